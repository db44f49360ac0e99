import { expect, it } from "vitest"
import { analyseCommand } from "../../src/domain/shell/scripts.js"

it.each([
  ["sh -c ./guard.sh", true],
  ["$UNKNOWN -c ./guard.sh", false],
])("finds the script of %s, and whether it is sure to run", (command, certain) =>
  expect(analyseCommand({ type: "command", command }, "/p", {}, {}).mentions).toContainEqual(
    expect.objectContaining({ role: "direct", path: "/p/guard.sh", certain }),
  ),
)
