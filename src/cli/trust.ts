import { createInterface } from "node:readline"
import * as Command from "@effect/cli/Command"
import * as Options from "@effect/cli/Options"
import * as Effect from "effect/Effect"
import { line, WrongUse } from "../commands/output.js"
import { approve, reviewTrust, revoke } from "../commands/trust.js"
import { common, inProject, load } from "./project.js"
import { print, show } from "./terminal.js"

const config = {
  ...common,
  yes: Options.boolean("yes").pipe(Options.withDescription("Approve without asking.")),
  undo: Options.boolean("revoke").pipe(Options.withDescription("Take back all approvals for the project.")),
}

const confirm = Effect.async<boolean>((resume) => {
  const terminal = createInterface({ input: process.stdin, output: process.stdout })
  terminal.on("close", () => resume(Effect.succeed(false)))
  terminal.question("Approve these hooks? [y/N] ", (answer) => {
    resume(Effect.succeed(/^y(es)?$/i.test(answer.trim())))
    terminal.close()
  })
})

export const trustCommand = Command.make("trust", config, ({ project, json, yes, undo }) =>
  Effect.gen(function* () {
    if (yes && undo) return yield* new WrongUse({ message: "--yes and --revoke exclude each other." })
    if (undo) return yield* show(yield* revoke, json)
    const review = yield* reviewTrust(yield* load)
    if (json) return yield* show(yes ? yield* approve(review) : review, true)
    yield* print(review.lines)
    if (review.waiting === 0) return
    const approved = yes || (process.stdin.isTTY && (yield* confirm))
    yield* print(
      approved ? (yield* approve(review)).lines : [line("Nothing was approved. To approve them: trust --yes")],
    )
  }).pipe(inProject(project)),
).pipe(Command.withDescription("Review and approve the project's hooks."))
