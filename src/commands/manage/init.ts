import * as Effect from "effect/Effect"
import starterPolicy from "../../../starter/policy.json"
import starterTests from "../../../starter/tests.json"
import { projectFile } from "../../config/discovery/locations.js"
import { statOf, updateFile } from "../../runtime/files.js"
import { Project } from "../../shared/Project.js"
import { type FrontEnd, line, pathShortener, Refused } from "../output.js"
import { defaultTestFile } from "../test/test.js"

/** One item of a list to a line, as people write such files. */
const asText = (json: object) =>
  `${JSON.stringify(json, null, 2).replace(/(?<=^ {4})\{\n.*?^ {4}\}/gms, (item) => item.replace(/\n */g, " "))}\n`

/** Writes a starter policy with its tests. Those are of no use beside another policy, so it writes both or neither. */
export const init = (front: FrontEnd) =>
  Effect.gen(function* () {
    const [project, shorten] = yield* Effect.all([Project, pathShortener])
    const [policy, tests] = [projectFile(project), defaultTestFile(project)]
    const files = [
      [policy, asText(starterPolicy)],
      [tests, asText(starterTests)],
    ] as const
    const taken = (path: string) =>
      new Refused({
        message: `${shorten(path)} already exists, so nothing was written. Move it away, or edit it by hand.`,
      })
    for (const [path] of files) if (yield* statOf(path)) return yield* taken(path)
    for (const [path, text] of files)
      yield* updateFile(path, "shared", (old) => (old === undefined ? Effect.succeed(text) : Effect.fail(taken(path))))
    return {
      data: { policy, tests },
      told: [policy],
      lines: [
        line(`Wrote ${shorten(policy)}. The agent may not read secrets or`, "good"),
        line("force-push, and must ask before it edits hook settings.", "good"),
        line(`Wrote ${shorten(tests)}, with ${starterTests.tests.length} cases.`, "good"),
        line(`To run them: ${front.program} test`),
      ],
    }
  })
