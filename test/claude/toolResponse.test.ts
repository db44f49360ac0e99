import { describe, expect, it } from "vitest"
import { replacementText, toolError, toolResponse } from "../../src/domain/tool/response.js"

describe("results in Claude's shape", () => {
  const bash = { name: "bash", args: { command: "a\nb" } }
  const patch = [{ oldStart: 1, oldLines: 1, newStart: 1, newLines: 1, lines: ["-one", "+two"] }]

  it.each([
    [
      bash,
      "$ a\nb\n\nout\n[exit 1]\n\n[exit 0]  Took 0.0s",
      undefined,
      { stdout: "out\n[exit 1]", stderr: "", interrupted: false },
    ],
    [bash, "$ a\nb\n\n[exit 0]  Took 0.0s", undefined, { stdout: "" }],
    [
      { name: "read", args: { path: "f", offset: 2 } },
      "b\n",
      "a\nb\nc\n",
      { type: "text", file: { filePath: "/p/f", content: "b\n", numLines: 1, startLine: 2, totalLines: 3 } },
    ],
    [
      { name: "write", args: { path: "f", content: "two\n" } },
      "",
      null,
      { type: "create", originalFile: null, structuredPatch: [] },
    ],
    [
      { name: "write", args: { path: "f", content: "two\n" } },
      "",
      "one\n",
      { type: "update", originalFile: "one\n", structuredPatch: patch },
    ],
    [
      { name: "edit", args: { path: "f", edits: [{ oldText: "one", newText: "two" }] } },
      "",
      "one\n",
      { oldString: "one", newString: "two", structuredPatch: patch },
    ],
    [
      { name: "glob", args: {} },
      "a.ts\nb.ts\n",
      undefined,
      { filenames: ["a.ts", "b.ts"], numFiles: 2, truncated: false },
    ],
    [
      { name: "glob", args: {} },
      "(auth)/page.tsx\n(truncated).md\nNo files.txt",
      undefined,
      { filenames: ["(auth)/page.tsx", "(truncated).md", "No files.txt"], truncated: false },
    ],
    [
      { name: "glob", args: {} },
      "a.ts\n\n(Truncated: showing first 500 matches)",
      undefined,
      { filenames: ["a.ts"], truncated: true },
    ],
    [{ name: "glob", args: {} }, "No files matched the pattern.", undefined, { filenames: [], numFiles: 0 }],
    [{ name: "skill", args: { name: "s" } }, "", undefined, { success: true, commandName: "s" }],
    [{ name: "mcp__a__b", args: {} }, "t", undefined, [{ type: "text", text: "t" }]],
  ])("%j", (call, text, original, shape) =>
    expect(toolResponse(call, { content: [{ type: "text", text }] }, text, "/p", original)).toMatchObject(shape),
  )

  it("words a failed command as Claude Code does", () =>
    expect(toolError(bash, "$ a\nb\n\nout\n\n[exit 3]  Took 0.0s")).toBe("Exit code 3\nout"))

  it.each([
    ["bash", { stdout: "o", stderr: "e" }, "o\ne"],
    ["bash", "plain", undefined],
    ["read", { file: { content: "c" } }, "c"],
    ["mcp__a__b", [{ type: "text", text: "t" }], "t"],
  ])("reads updatedToolOutput for %s %j", (name, output, text) =>
    expect(replacementText({ name, args: {} }, output)).toBe(text),
  )
})
