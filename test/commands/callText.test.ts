import { expect, it } from "vitest"
import { callText } from "../../src/commands/callText.js"

const shown = (name: string, args: Record<string, unknown>) => {
  const { what, changes } = callText({ name, args }, (path) => path.replace("/p/", ""))
  return [...what, ...changes]
}

it.each([
  ["bash", { command: 'echo "a"\nrm b\n' }, ['bash: echo "a"', "  rm b"]],
  ["write", { path: "/p/a", content: "x\r\n\ty\r\n" }, ["write: a (2 lines)", "+ x", "+   y"]],
  [
    "edit",
    {
      path: "/p/a",
      edits: [
        { oldText: "1\n2\n3\n4", newText: "1\n2\n3\nfour" },
        { oldText: "z", newText: "y" },
      ],
    },
    ["edit: a", "  2", "  3", "- 4", "+ four", "⋮", "- z", "+ y"],
  ],
  ["edit", { path: "a", edits: [{ oldText: "x\n", newText: "x" }] }, ["edit: a", "- x", "+ x"]],
  ["edit", { path: "a", edits: "wrong" }, ["edit:", "  path: a", "  edits: wrong"]],
  ["mcp__db__query", { sql: "drop\ntable", ids: [1] }, ["mcp__db__query:", "  sql: drop", "    table", "  ids: [1]"]],
])("an ask shows %s %j as text", (name, args, lines) => expect(shown(name, args)).toEqual(lines))

it("an ask says how much of a long call it leaves out", () =>
  expect(shown("bash", { command: "true\n".repeat(1000) }).at(-1)).toBe("… and 700 lines, too many to show"))
