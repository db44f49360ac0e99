import * as Effect from "effect/Effect"
import { labelOf, type Secret } from "../domain/secrets/search.js"
import { findProtected, secretVariables } from "../secrets/Secrets.js"
import { Machine } from "../shared/Machine.js"
import { count } from "../shared/text.js"
import type { Command } from "./arguments.js"
import { withWarnings } from "./load.js"
import { line } from "./output.js"

const NOTHING = "No file is protected. A deny rule such as Read(.env), or a .claudeignore, protects one."
/** A protected folder may hold thousands of files without a secret. */
const MAX_PLAIN = 10

const namesOf = (secrets: ReadonlyArray<Secret>) => [...new Set(secrets.map((it) => labelOf(it).split(" in ")[0]))]

export const secretsCommand: Command = {
  name: "secrets",
  about: "List protected files and the names of hidden values",
  run: () =>
    withWarnings((policy) =>
      Effect.gen(function* () {
        const { files: found, leftOut = null } = yield* findProtected(policy)
        const files = found.map(({ secrets, ...file }) => ({ ...file, hidden: namesOf(secrets) }))
        const variables = policy.rules.hasProtected ? namesOf(secretVariables((yield* Machine).env)) : []
        const [full, plain] = [files.filter((it) => it.hidden.length > 0), files.filter((it) => it.hidden.length === 0)]
        const lines = full.map(({ path, hidden }) => line(`${path}: ${hidden.join(", ")}`))
        if (variables.length > 0) lines.push(line(`The environment: ${variables.join(", ")}`))
        for (const { path, isTooLarge } of plain.slice(0, MAX_PLAIN))
          lines.push(line(`${path}: ${isTooLarge ? "not read, since it is over 256 KiB" : "no secret value"}`, "dim"))
        if (leftOut) lines.push(line(leftOut, "warning"))
        const sum = `${count(files.length, "protected file")}, ${full.length} with values to hide from the model.`
        lines.push(policy.rules.hasProtected ? line(sum, "good") : line(NOTHING))
        return { data: { files, variables, leftOut }, lines }
      }),
    ),
}
