import * as Effect from "effect/Effect"
import starterPolicy from "../../../starter/policy.json"
import starterTests from "../../../starter/tests.json"
import { projectFile } from "../../config/discovery/locations.js"
import { repositoryOf } from "../../config/discovery/repository.js"
import { statOf, updateFile } from "../../runtime/files.js"
import { Project } from "../../shared/Machine.js"
import type { Command } from "../arguments.js"
import { line, pathShortener, Refused } from "../output.js"
import { defaultTestFile } from "../test/test.js"

/** A rule or a case to a line, as people write such files. */
const asText = (json: object) =>
  `${JSON.stringify(json, null, 2).replace(/^( +)\{\n.*?^\1\}/gms, (item, indent) => indent + item.trim().replace(/\n */g, " "))}\n`

/** Writes a starter policy with its tests. Those are of no use beside another policy, so it writes both or neither. */
const init: Command["run"] = (_, front) =>
  Effect.gen(function* () {
    const [project, shorten] = yield* Effect.all([Project, pathShortener])
    // A policy at the root holds wherever in the repository zot starts.
    const root = (yield* repositoryOf(project))?.root ?? project
    const [policy, tests] = [projectFile(root), defaultTestFile(root)]
    const files = Object.entries({ [policy]: asText(starterPolicy), [tests]: asText(starterTests) })
    const taken = (path: string) =>
      new Refused({ message: `${shorten(path)} already exists, so nothing was written. Move it away, or edit it.` })
    for (const [path] of files) if (yield* statOf(path)) return yield* taken(path)
    for (const [path, text] of files)
      yield* updateFile(path, "shared", (old) => (old === undefined ? Effect.succeed(text) : Effect.fail(taken(path))))
    return {
      data: { policy, tests },
      told: [policy],
      lines: [
        line(`Wrote ${shorten(policy)}.`, "good"),
        line("The agent may not read secrets or do what cannot be undone. It must ask"),
        line("before it throws work away, publishes, or writes outside the project."),
        line(`Wrote ${shorten(tests)}, with ${starterTests.tests.length} cases.`, "good"),
        line(`To run them: ${front.program} test`),
      ],
    }
  })

export const initCommand: Command = {
  name: "init",
  about: "Write a starter policy, with its tests.",
  more: "They go to the repository's root. It overwrites nothing.",
  reloads: true,
  run: init,
}
