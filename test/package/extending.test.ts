import { spawnSync } from "node:child_process"
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { beforeAll, describe, expect, it } from "vitest"
import { makeRepository, type Reply, runZot, withZot } from "../support/realZot.js"
import { CLAUDE_FILE, fromFixture, jsonLines, ROOT, type Sandbox, sandbox } from "../support/sandbox.js"
import { startExtension } from "../support/scriptedZot.mjs"
import { outside, pack, sh } from "./consumer.js"

const bash = (command: string) => ({ tool: "bash", args: { command } })

/** Runs one call past the extension in `directory`, under each host. `check` gets what the model was told. */
const underBothHosts = (
  directory: string,
  makeBox: () => Sandbox,
  call: Exclude<Reply, string>,
  check: (told: string, box: Sandbox) => void,
) => {
  it("guards under a scripted host", async () => {
    const box = makeBox()
    const zot = await startExtension(box, { directory })
    const { reason } = await zot.toolCall(call.tool, call.args)
    await zot.shutdown()
    check(reason, box)
  })

  withZot("in a real zot", () => {
    it("guards", () => {
      const box = makeBox()
      check(runZot(box, [call], { args: ["--ext", directory] }).lastRequest, box)
    })
  })
}

/** Builds an example against the packed package, and runs its own tests. The build checks its types. */
const builtExample = (name: string) => {
  const root = outside()
  const directory = join(root, name)
  beforeAll(async () => {
    const filter = (path: string) => !/\/(node_modules|dist)$/.test(path)
    cpSync(join(ROOT, "examples", name), directory, { recursive: true, filter })
    await sh(directory, `npm pkg set 'devDependencies.zot-cluade-hooks=file:${await pack(root)}'`)
    await sh(directory, "npm install; npm run build; npm test")
  })
  return directory
}

describe("the example policy-directory", () =>
  underBothHosts(builtExample("policy-directory"), sandbox, bash("git push --force"), (told) =>
    expect(told).toContain("Force pushes are against policy."),
  ))

describe("the example audited-runner", () =>
  underBothHosts(
    builtExample("audited-runner"),
    () => fromFixture("block-by-status"),
    bash("rm -rf x"),
    (told, box) => {
      expect(told).toContain("rm -rf is not allowed")
      expect(jsonLines(box, "home/hooks-audit.jsonl")).toMatchObject([{ event: "PreToolUse", exit: 2 }])
    },
  ))

describe("the example function-handler", () => {
  const directory = builtExample("function-handler")
  const group = [{ matcher: "Write", hooks: [{ type: "max-lines", limit: 2 }] }]
  const makeBox = () => sandbox({ [CLAUDE_FILE]: { hooks: { PreToolUse: group, PostToolUse: group } } })
  const args = { path: "a.txt", content: "1\n2\n3\n" }

  underBothHosts(directory, makeBox, { tool: "write", args }, (told) => expect(told).toContain("has 3 lines"))

  it.each([
    [["list"], 0, "at most 2 lines"],
    [["check"], 1, "max-lines can block only before the write"],
    [["run", "PreToolUse", "--tool", "write", "--input", JSON.stringify(args)], 2, "has 3 lines"],
  ])("has a command line whose %j knows the new type", (words, status, text) => {
    const { project: cwd, env } = makeBox()
    const result = spawnSync("node", [join(directory, "dist/cli.cjs"), ...words], { cwd, env, encoding: "utf8" })
    expect(result).toMatchObject({ status, stdout: expect.stringContaining(text) })
  })

  it("finds the secrets that only a format's own parser shows", () => {
    const { project: cwd, env } = sandbox({
      [CLAUDE_FILE]: { permissions: { deny: ["Read(/private/**)"] } },
      "project/private/.env": 'JWT_SECRET="two\nlines here"',
      "project/private/a.yaml": "dbPasswords:\n  - my-pass-1",
      "project/private/a.ini": "[tokens]\nstaging = my-pass-2",
    })
    const { stdout } = spawnSync("node", [join(directory, "dist/cli.cjs"), "secrets"], { cwd, env, encoding: "utf8" })
    for (const name of ["JWT_SECRET", "dbPasswords", "staging"]) expect(stdout).toContain(name)
  })
})

describe("a new directory that follows docs/extending.md", () => {
  const root = outside()
  const directory = join(root, "team-hooks")

  // A block with a name after its language is that file, and a shell block is run.
  beforeAll(async () => {
    mkdirSync(directory)
    const url = `git+${makeRepository(root)}`
    const page = readFileSync(join(ROOT, "docs/extending.md"), "utf8")
    for (const [, language, file, body = ""] of page.matchAll(/^```(\w+) ?(\S*)\n(.*?)^```$/gms))
      if (file) writeFileSync(join(directory, file), body)
      else if (language === "sh") await sh(directory, body.replace("<git-url>", `'${url}'`))
  })

  const makeBox = () => sandbox({ [CLAUDE_FILE]: { hooks: { PreToolUse: [{ hooks: [{ type: "no-rm" }] }] } } })
  underBothHosts(directory, makeBox, bash("rm notes.txt"), (told) => expect(told).toContain("Our team does not rm."))
})
