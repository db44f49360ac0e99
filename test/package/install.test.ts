import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { beforeAll, describe, expect, it } from "vitest"
import { bash, makeRepository, runZot, withZot } from "../support/realZot.js"
import { fromFixture, ROOT } from "../support/sandbox.js"
import { startExtension } from "../support/scriptedZot.mjs"
import { outside, pack, sh } from "./consumer.js"

const PROGRAM = `
import * as Effect from "effect/Effect"
import { ConfigSchema, Discovery, ProcessRunner, Protocol, SessionEnvironment, TimedOut } from "zot-cluade-hooks"
import { makeTestHost } from "zot-cluade-hooks/testing"

const keys = [Discovery, ConfigSchema, SessionEnvironment, ProcessRunner, Protocol].map(({ key }) => key.split("/")[1])
const answer = await makeTestHost({ project: process.argv[2] }).pipe(
  Effect.flatMap((zot) => zot.toolCall("bash", { command: "rm -rf x" })),
  Effect.scoped,
  Effect.runPromise,
)
// @ts-expect-error This fails to compile only while the types are real.
const wrong: string = answer.blocked
console.log(JSON.stringify([keys, wrong, new TimedOut({ afterMs: 1000 })._tag]))
`

describe.each([
  ["npm pack's tarball", pack],
  ["a git URL", async (directory: string) => `git+${makeRepository(directory)}`],
])("an install from %s", (_, source) => {
  const root = outside()
  const app = join(root, "app")
  const installed = join(app, "node_modules/zot-cluade-hooks")
  const fixture = join(ROOT, "fixtures/block-by-status")

  beforeAll(async () => {
    mkdirSync(app)
    await sh(app, `npm init -y; npm install '${await source(root)}' typescript@5.9.3 @types/node@20.19.43`)
  })

  it("gives a working command", async () => {
    const run = `npx zot-cluade-hooks run PreToolUse --project '${fixture}' --input '{"command":"rm -rf x"}'`
    const output = await sh(app, `HOME='${root}' ZOT_HOME='${root}' ${run} || echo "status $?"`)
    expect(output).toMatch(/rm -rf is not allowed.*status 2/s)
  })

  it("gives a working import, whose types check in full", async () => {
    writeFileSync(join(app, "program.mts"), PROGRAM)
    await sh(app, "npx tsc --strict --module nodenext --target es2023 --skipLibCheck false program.mts")
    expect(JSON.parse(await sh(app, `node program.mjs '${fixture}'`))).toEqual([
      ["Discovery", "ConfigSchema", "SessionEnvironment", "ProcessRunner", "Protocol"],
      true,
      "TimedOut",
    ])
  })

  it("shares the consumer's copy of effect", async () => {
    expect(await sh(app, "find node_modules -type d -path '*node_modules/effect'")).toBe("node_modules/effect\n")
    const scripts = readdirSync(join(installed, "dist/lib")).filter((name) => name.endsWith(".js"))
    const code = scripts.map((name) => readFileSync(join(installed, "dist/lib", name), "utf8")).join("\n")
    expect(code).toContain('from "effect/Effect"')
    expect(code).not.toContain("// node_modules/effect/")
  })

  it("holds only what it needs, with the licences of what is bundled", () => {
    expect(readdirSync(installed).sort()).toEqual([
      "README.md",
      "dist",
      "docs",
      "extension.json",
      "launcher.sh",
      "package.json",
      "zot-cluade-hooks",
    ])
    const notices = readFileSync(join(installed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8")
    for (const name of ["effect", "@effect/schema", "jsonc-parser", "proper-lockfile"])
      expect(notices).toMatch(new RegExp(`^${name} \\d`, "m"))
  })

  it("is an extension by its manifest", async () => {
    const zot = await startExtension(fromFixture("block-by-status"), { directory: installed })
    expect([(await zot.toolCall("bash", { command: "rm -rf x" })).block, await zot.shutdown()]).toEqual([true, 0])
  })

  withZot("in a real zot", () => {
    it("is loaded by --ext", () => {
      const { lastRequest } = runZot(fromFixture("block-by-status"), [bash("rm -rf x")], { args: ["--ext", installed] })
      expect(lastRequest).toContain("rm -rf is not allowed")
    })
  })
})
