import { describe, expect, it } from "@effect/vitest"
import { fingerprintOf, replaceIn } from "../../src/claude/request/fingerprint.js"
import { EMPTY_MEMORY, type Memory, type Pending, PLACEHOLDER } from "../../src/claude/request/memory.js"
import { messageSegments } from "../../src/claude/request/segments.js"
import { transformRequest } from "../../src/claude/request/transform.js"
import { toolError, toolResponse } from "../../src/claude/toolResponse.js"
import { replacementText } from "../../src/domain/tool/replacedOutput.js"
import { soupOf } from "../support/arbitrary.js"
import { SEEDED } from "../support/host.js"

const waiting = (kind: Pending["kind"], text: string, changes: Partial<Pending> = {}): Pending => ({
  kind,
  target: fingerprintOf(text),
  ...changes,
})

const send = (memory: Partial<Memory>, texts: Record<string, string>, purpose = "chat") =>
  transformRequest(
    { ...EMPTY_MEMORY, ...memory },
    purpose,
    messageSegments(Object.entries(texts).map(([id, text]) => ({ id, kind: "text", text }))),
  )

describe("anchoring text to a request", () => {
  const SECRET = "a secret of some length"

  it.each([
    [
      "a prompt, to its last copy",
      [waiting("prompt", "hi", { before: "C" })],
      { "m0.c0": "hi", "m2.c0": "hi", "m3.c0": "x" },
      { "m2.c0": "C\n\nhi" },
    ],
    [
      "the first of two equal results",
      [waiting("tool", "ok", { after: "C" }), waiting("tool", "ok")],
      { "m1.c0.r.c0": "ok", "m1.c1.r.c0": "ok" },
      { "m1.c0.r.c0": "ok\n\nC" },
    ],
    [
      "a result that was cut, by its start",
      [waiting("cut", "lo", { after: "C" })],
      { "m1.c0.r.c0": "long", "m2.c0": "long" },
      { "m1.c0.r.c0": "long\n\nC" },
    ],
    [
      "no match, to the last text",
      [waiting("tool", "gone", { after: "C" })],
      { system: "s", "m0.c0": "hi", "t0.description": "d" },
      { "m0.c0": "hi\n\nC" },
    ],
    [
      "a replacement, to every block and to the mirrored copy",
      [waiting("tool", SECRET, { replace: "R" })],
      { "m1.c0.r.c0": SECRET, "m1.c0.r.c1": "more", "m2.c0": `Output: ${SECRET}` },
      { "m1.c0.r.c0": "R", "m1.c0.r.c1": "", "m2.c0": "Output: R" },
    ],
    [
      "a short blocked prompt, to itself alone",
      [waiting("prompt", "rm", { replace: PLACEHOLDER }), waiting("prompt", "format")],
      { "m0.c0": "rm", "m1.c0": "format" },
      { "m0.c0": PLACEHOLDER },
    ],
  ])("%s, and again in the next request", (_, pending, texts, replacements) => {
    const first = send({ pending }, texts)
    expect(first.replacements).toEqual(replacements)
    expect(send(first.memory, { ...texts, "m9.c0": "hi", "m10.c0.r.c0": "ok" }).replacements).toEqual(replacements)
  })

  it("follows a message through a compaction, and forgets one that is gone", () => {
    const { memory } = send(
      { pending: [waiting("prompt", "old", { before: "A" }), waiting("prompt", "kept", { before: "B" })] },
      { "m0.c0": "old", "m8.c0": "kept" },
    )
    const after = send({ ...memory, compacted: true }, { "m0.c0": "summary", "m1.c0": "kept" })
    expect([after.replacements, after.memory.anchors.length]).toEqual([{ "m1.c0": "B\n\nkept" }, 1])
    expect(send(memory, { "m0.c0": "a side question" }).memory.anchors).toHaveLength(2)
  })

  it("takes blocked prompts and replaced results out of a flattened history", () => {
    const { memory } = send(
      { pending: [waiting("tool", SECRET, { replace: "R" })], blocked: [fingerprintOf("pw=1")] },
      { "m1.c0.r.c0": SECRET },
    )
    expect(send(memory, { "m0.c0": `user: pw=1 tool: ${SECRET} pw=1` }, "compaction_side").replacements).toEqual({
      "m0.c0": `user: ${PLACEHOLDER} tool: R ${PLACEHOLDER}`,
    })
  })

  it("never touches a skipped segment, and counts a replacement that found nothing", () => {
    expect(
      messageSegments([{ id: "m0.c0", kind: "text", skipped: "signed" }, { id: "m1.c0", kind: "json" }, null]),
    ).toEqual([])
    expect(send({ pending: [waiting("tool", "gone", { replace: "R" })] }, { "m0.c0": "hi" })).toMatchObject({
      replacements: {},
      lost: 1,
    })
  })

  it.prop(
    "finds a text by its fingerprint just as by the text",
    [soupOf("a", "😀"), soupOf("a", "😀", "$&")],
    ([needle, hay]) => {
      const text = `${hay}x${needle}${hay}`
      expect(replaceIn(fingerprintOf(`x${needle}`), text, "$&")).toBe(text.split(`x${needle}`).join("$&"))
    },
    SEEDED,
  )
})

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
