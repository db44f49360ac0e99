import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { hostIn } from "../support/host.js"
import { sandbox } from "../support/sandbox.js"
import { link } from "./support.js"

interface Case {
  readonly name: string
  readonly files: Record<string, string>
  readonly symlinks?: Record<string, string>
  readonly cwd?: string
  readonly calls: ReadonlyArray<{ tool: string; args: Record<string, unknown>; expect: string }>
}

const CASES: ReadonlyArray<Case> = JSON.parse(readFileSync("test/data/permission-cases.json", "utf8"))

const inSandbox = (name: string) => (name.startsWith("~/") ? `home/${name.slice(2)}` : `project/${name}`)

describe("the calls that were measured on Claude Code", () => {
  it("are all there", () => expect(CASES.flatMap(({ calls }) => calls)).toHaveLength(1150))

  for (const template of CASES)
    it.scopedLive(`${template.name}, in both modes`, ({ onTestFinished }) =>
      Effect.gen(function* () {
        const box = sandbox({}, onTestFinished)
        const filled = JSON.stringify(template).replaceAll("<PROJECT>", box.project).replaceAll("<HOME>", box.home)
        const { files, symlinks = {}, cwd = ".", calls }: Case = JSON.parse(filled)
        for (const [name, text] of Object.entries(files)) box.write(inSandbox(name), text)
        for (const [name, target] of Object.entries(symlinks)) link(box, inSandbox(name), target)

        for (const mode of ["zot", "claude"]) {
          const zot = yield* hostIn(box, { project: join(box.project, cwd), env: { ZOT_HOOKS_MODE: mode } })
          const wrong = []
          for (const call of calls) {
            const { blocked, reason = "" } = yield* zot.toolCall(call.tool, call.args)
            const got = !blocked ? "pass" : /approv/.test(reason) ? "ask" : "deny"
            if (got !== call.expect) wrong.push({ mode, ...call, got, reason })
          }
          expect(wrong).toEqual([])
        }
      }),
    )
})
