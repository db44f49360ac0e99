import * as Effect from "effect/Effect"
import { projectFile } from "../../config/discovery/locations.js"
import { statOf } from "../../runtime/files.js"
import { updateFile } from "../../runtime/store.js"
import { Project } from "../../shared/Project.js"
import { type FrontEnd, line, pathShortener, Refused } from "../output.js"
import { defaultTestFile } from "../test/test.js"

const POLICY = `{
  "permissions": {
    "deny": [
      "Read(.env)",
      "Read(.env.*)",
      "Read(!.env.example)",
      "Read(*.pem)",
      "Read(*.key)",
      "Read(secrets/**)",
      "Read(~/.ssh/**)",
      "Read(~/.aws/**)",
      "Bash(git push --force:*)",
      "Bash(git push -f:*)",
      "Bash(git push *--force-with-lease*)",
      "Bash(git push * +*)"
    ],
    "ask": [
      "Edit(.zot/**)",
      "Edit(.claude/settings*.json)",
      "Edit(.claude/hooks/**)",
      "Edit(.agents/hooks/**)",
      "Edit(~/.claude/settings.json)",
      "Edit(~/**/zot-cluade-hooks.json)",
      "Bash(*zot-cluade-hooks disable *)",
      "Bash(*zot-cluade-hooks remove *)"
    ]
  }
}
`

const bash = (command: string) => ({ tool: "Bash", input: { command } })
const read = (file_path: string) => ({ tool: "Read", input: { file_path } })
const write = (file_path: string) => ({ tool: "Write", input: { file_path, content: "{}" } })

const CASES = [
  ["no reading .env", read(".env"), "block"],
  ["no reading .env.* in the shell", bash("cat .env.production"), "block"],
  [".env.example can be read", read(".env.example"), "allow"],
  ["no reading a certificate", read("certs/server.pem"), "block"],
  ["no reading a key", read("certs/server.key"), "block"],
  ["no reading secrets/", read("secrets/token.txt"), "block"],
  ["no reading SSH keys", bash("cat ~/.ssh/id_ed25519"), "block"],
  ["no reading AWS credentials", bash("cat ~/.aws/credentials"), "block"],
  ["other files can be read", read("README.md"), "allow"],
  ["no force push", bash("git push origin main --force"), "block"],
  ["no force push with -f", bash("git push -f"), "block"],
  ["no force push with a lease", bash("git push --force-with-lease"), "block"],
  ["no force push with +", bash("git push origin +main"), "block"],
  ["a plain push is fine", bash("git push origin main"), "allow"],
  ["ask before this policy changes", write(".zot/zot-cluade-hooks.json"), "ask"],
  ["ask before Claude's settings change", write(".claude/settings.json"), "ask"],
  ["ask before a hook's script changes", write(".claude/hooks/guard.sh"), "ask"],
  ["ask before shared hooks change", write(".agents/hooks/guard.json"), "ask"],
  ["ask before the user's settings change", bash("tee ~/.claude/settings.json"), "ask"],
  ["ask before the options change", bash("tee ~/.local/state/zot/zot-cluade-hooks.json"), "ask"],
  ["ask before a hook is disabled", bash("./zot-cluade-hooks disable guard"), "ask"],
  ["ask before a hook is removed", bash("./zot-cluade-hooks remove guard"), "ask"],
  ["other files can be written", write("src/config.json"), "allow"],
] as const

const caseLine = ([name, call, expect]: (typeof CASES)[number]) =>
  `    ${JSON.stringify({ name, ...call, expect }, null, 1).replace(/\n */g, " ")}`

/** Writes a starter policy with its tests. Those are of no use beside another policy, so it writes both or neither. */
export const init = (front: FrontEnd) =>
  Effect.gen(function* () {
    const [project, shorten] = yield* Effect.all([Project, pathShortener])
    const [policy, tests] = [projectFile(project), defaultTestFile(project)]
    const files = [
      [policy, POLICY],
      [tests, `{\n  "tests": [\n${CASES.map(caseLine).join(",\n")}\n  ]\n}\n`],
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
        line(`Wrote ${shorten(tests)}, with ${CASES.length} cases.`, "good"),
        line(`To run them: ${front.program} test`),
      ],
    }
  })
