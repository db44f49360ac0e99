import { readFileSync } from "node:fs"
import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { start } from "../support/host.js"
import { ZOT_FILE } from "../support/sandbox.js"

const [, section = ""] = readFileSync("docs/rules.md", "utf8").split(/^## (?:Recipes|How a call is decided)$/m)
const RECIPES = Array.from(section.matchAll(/^\*\*(.+?)\*\*.*?```json\n(.*?)```\n\n([^\n]+)/gms))

it("finds the manual's five recipes", () => expect(RECIPES).toHaveLength(5))

for (const [, name, policy = "", claims = ""] of RECIPES)
  it.scopedLive(`does what the manual says: ${name}`, () =>
    Effect.gen(function* () {
      const { zot } = yield* start({ [ZOT_FILE]: policy, "project/.env": "A=1", "project/src/gen/api.ts": "" })
      const sentences = claims.split(/(?=Denies|Asks before|Allows)/)
      expect(sentences.length).toBeGreaterThan(1)
      for (const sentence of sentences)
        for (const [, command] of sentence.matchAll(/`(.+?)`/g)) {
          const { blocked, reason = "" } = yield* zot.toolCall("bash", { command })
          const verdict = !blocked ? "Allows" : /approv/.test(reason) ? "Asks" : "Denies"
          expect(`${verdict} ${command}`).toBe(`${sentence.split(" ")[0]} ${command}`)
          if (verdict === "Denies" && policy.includes('"reason"')) expect(policy).toContain(reason.split("). ").at(-1))
        }
    }),
  )
