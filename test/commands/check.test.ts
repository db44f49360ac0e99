import { chmodSync, existsSync, realpathSync } from "node:fs"
import { describe, expect, it } from "vitest"
import type { Diagnostic } from "../../src/index.js"
import { CLAUDE_FILE, cli, fromFixture, hooksOn, sandbox, ZOT_FILE } from "../support/sandbox.js"

type Case = readonly [handler: string | Record<string, unknown>, finding?: string, event?: string]

const SCRIPTS = {
  "empty.sh": "",
  "blank.sh": "#!/bin/sh\n# To do.\n",
  "blocks.sh": "grep -q rm && exit 2\n",
  "bash.sh": "#!/bin/bash\n[[ -n a ]]\n",
  "posix.sh": "#!/bin/sh\nfunction f { :; }\n",
  "outer.sh": '. "$(dirname "$0")/bash.sh"\n',
  "needs.sh": "# needs no-such-program\nin=$(cat)\nname=$(echo $in | no-such-program)\n",
  "maybe.sh": "case $(uname) in Darwin) no-such-program;; esac\nlater\nlater() { :; }\n",
  "polite.sh": "if ! command -v no-such-program >/dev/null; then\n  exit 0\nfi\nno-such-program\n",
  "tested.sh": '[ -n "$CLAUDE_ENV_FILE" ] && echo A=1 >> "$CLAUDE_ENV_FILE"\n',
  "tested.py": 'import os\nif "CLAUDE_ENV_FILE" in os.environ: pass\n',
  "documented.py": '"""Gets transcript_path."""\nclass Input:\n  transcript_path: str\n',
  "reads.py": 'text = """\na\n"""\nopen(event["transcript_path"])\n"""Done."""\n',
  "nested.cjs": 'require("child_process").execFileSync("zot", ["-p", "Review"])\n',
}

const IS_DASH = realpathSync("/bin/sh").endsWith("/dash")

/** Checks all the cases in one run, each in a file of its own, in a project whose path has a space. */
const findingsOf = async (cases: ReadonlyArray<Case>) => {
  const project = "project/my app"
  const box = sandbox({
    [`${project}/ok.sh`]: "#!/bin/sh\ntouch ran\n",
    [`${project}/plain.sh`]: "touch ran\n",
    [`${project}/crlf.sh`]: "#!/bin/sh\r\nexit 0\r\n",
    [`${project}/crlf.cjs`]: "1\r\n",
    [`${project}/odd.sh`]: "#!/usr/bin/env no-such-interpreter\nrun\n",
    [`${project}/old.sh`]: "wc $CLAUDE_FILE_PATHS\n",
    [`${project}/sub/in.sh`]: "true",
    ...Object.fromEntries(Object.entries(SCRIPTS).map(([name, text]) => [`${project}/${name}`, text])),
  })
  for (const name of ["ok.sh", "crlf.sh", "odd.sh", "bash.sh", "posix.sh"])
    chmodSync(box.path(`${project}/${name}`), 0o755)
  const files = cases.map(([handler, , event = "PreToolUse"], n) =>
    box.write(`${project}/.zot/hooks/${n}.json`, hooksOn(event, handler)),
  )
  const { diagnostics } = (await cli(box, ["check", "--json", "--project", box.path(project)])).json() as {
    diagnostics: Array<Diagnostic>
  }
  expect(existsSync(box.path(`${project}/ran`))).toBe(false)
  expect(diagnostics.filter(({ line, cause, fix }) => !(line > 1 && cause && fix))).toEqual([])
  return cases.map(([handler], n) => [
    handler,
    diagnostics
      .filter(({ file }) => file === files[n])
      .map((it) => `${it.severity} ${it.code}`)
      .join(),
  ])
}

const expectFindings = async (cases: ReadonlyArray<Case>) =>
  expect(await findingsOf(cases)).toEqual(cases.map(([handler, finding = ""]) => [handler, finding]))

describe("check", () => {
  it("points out a no-break space, which looks like a plain one", async () => {
    const box = sandbox({ [CLAUDE_FILE]: hooksOn("PreToolUse", "sh\u00a0guard.sh", "sh\u00a0hooks/guard.sh") })
    expect((await cli(box, ["check"])).stdout.match(/no-break space/g)).toHaveLength(2)
  })

  it("points out a whole command in quotes", async () => {
    const box = sandbox({ [CLAUDE_FILE]: hooksOn("PreToolUse", '"sh guard.sh"', "'sh hooks/guard.sh'") })
    expect((await cli(box, ["check"])).stdout.match(/do not quote them/g)).toHaveLength(2)
  })

  it("explains every hook that cannot work, and runs none", () =>
    expectFindings([
      ["sh gone.sh", "error missing-script"],
      ['timeout 5 python3 -u "$CLAUDE_PROJECT_DIR/gone.py"', "error missing-script"],
      ["cd sub && sh ok.sh", "error missing-script"],
      ["cd web && sh g.sh", "error missing-directory"],
      ['cd "$CLAUDE_PROJECT_DIR/sub" && cd web && ls', "error missing-directory"],
      ["cd web || exit 0; ./g.sh", "warning missing-directory"],
      ["sh -c 'sh ~/gone.sh'", "error missing-script"],
      [{ command: "sh", args: ["${CLAUDE_PROJECT_DIR}/gone.sh"] }, "error missing-script"],
      ["cat | no-such-program", "error missing-program"],
      ["ok.sh", "error missing-program"],
      ["./odd.sh", "error missing-program"],
      ["no-such-program || true", "warning missing-program"],
      ["./plain.sh", "error not-executable"],
      ["./crlf.sh", "error crlf-script"],
      ["sh crlf.sh", "error crlf-script"],
      ["$CLAUDE_PROJECT_DIR/ok.sh", "error unquoted-variable"],
      ["wc $CLAUDE_FILE_PATHS", "error unset-variable"],
      ['sh "${CLAUDE_PLUGIN_ROOT}/x.sh"', "error unset-variable"],
      ["sh old.sh", "warning unset-variable"],
      ['echo A=1 >> "$CLAUDE_ENV_FILE"', "error claude-env-file", "SessionStart"],
      ["echo 'open", "error shell-syntax"],
      [{ command: "true", timeout: 5000 }, "warning timeout-in-milliseconds"],
      [{ command: "true", timeout: 30 }, "note timeout-cut-short"],
      [{ command: "true", matcher: "MultiEdit" }, "note absent-tool"],
      [{ command: "true", matcher: "bsah" }, "error unknown-tool"],
      [{ command: "true", matcher: "weather" }, "warning unknown-tool"],
      [{ command: "true", matcher: "Bash(git *)" }, "error rule-as-matcher"],
      [{ command: "true", matcher: "[" }, "error invalid-matcher"],
      [{ command: "true", if: "bash(git *)" }, "error bad-condition"],
      [{ command: "true", matcher: "Edit", if: "Bash(git *)" }, "error bad-condition"],
      [{ command: "true", if: "Bash(git push *) or Bash(rm *)" }, "warning bad-condition"],
      [{ command: "true", if: "Bash(git *)|Bash(rm *)" }, "error bad-condition"],
      [{ command: "true", if: "Bash" }, "error bad-condition", "Stop"],
      [{ type: "agent" }, "warning unsupported-type"],
      ["true", "error unknown-event", "PreTool"],
      ["true", "note foreign-event", "FileChanged"],
      ["true", "note needs-claude-mode", "PostToolUseFailure"],
    ]))

  it("names bash syntax where dash would read it", () =>
    expectFindings(
      [
        ...["sh bash.sh", "./posix.sh", "sh outer.sh", ". ./bash.sh", { command: "sh", args: ["bash.sh"] }],
        ...[
          "source ./plain.sh",
          "a=(1 2)",
          "cat <<< a",
          "true &> /dev/null",
          "[ a == a ]",
          "echo ${HOME//a/b}",
          "((1))",
        ],
        { command: "sh -c '[[ a ]]'", shell: "bash" },
      ].map((handler) => [handler, IS_DASH ? "error needs-bash" : ""]),
    ))

  it("looks into scripts, and tells what zot lacks from what is wrong", () =>
    expectFindings([
      ["sh needs.sh", "error missing-program"],
      ["sh maybe.sh", "note missing-program"],
      ["sh polite.sh", "warning missing-program"],
      ["sh polite.sh", "", "Stop"],
      ...["sh tested.sh", "node tested.py", 'test "$CLAUDE_ENV_FILE"', '[ "$CLAUDE_ENV_FILE" != "" ]'].map(
        (command): Case => [command, "note claude-env-file", "SessionStart"],
      ),
      ["node reads.py", "warning needs-transcript"],
      ['if [ "$(uname)" = Darwin ]; then no-such-program; fi', "note missing-program", "Stop"],
      ["no-such-program 2>/dev/null || printf a", "note missing-program", "Stop"],
      ["no-such-program || printf a", "error missing-program"],
      ["cd sub && no-such-program", "error missing-program", "Stop"],
      ['[ "$CLAUDE_CODE_REMOTE" = true ] && echo "$CLAUDE_HOOKS_DEBUG"'],
      ['[ "$CLAUDE_TOOL_NAME" = Bash ]', "error unset-variable"],
      ['PATH="$PATH:x" zot -p Review', "warning starts-zot", "Stop"],
      ["node nested.cjs", "warning starts-zot", "Stop"],
      ['PATH="$PATH:x" zot -p Review --no-ext', "", "Stop"],
      ['PATH="$PATH:x" zot --version', "", "Stop"],
      [{ command: "true", timeout: 180_000 }, "warning timeout-in-milliseconds"],
      [{ command: "true", timeout: 0 }, "warning timeout-too-short"],
      ["true || make test", expect.stringContaining("note timeout-cut-short")],
      [{ command: "true", timeout: 10 }],
      [{ command: "true", timeout: 30, onDeadline: "wait" }],
      [{ command: "true", matcher: "WebFetch|WebSearch" }, "note absent-tool"],
      [{ command: "true", if: "Grep(*.ts)" }, "note absent-tool"],
      [{ command: "true", matcher: "Bash|Wrtie" }, "warning unknown-tool"],
      [{ command: "true", matcher: "Bash|mcp__github" }, "warning unknown-tool"],
      [{ command: "true", matcher: "mcp__(\\w+_?)+__delete" }, "error slow-matcher"],
    ]))

  it("names a guard that can never block", () =>
    expectFindings([
      ["sh empty.sh", "warning empty-script"],
      ["sh blank.sh", "warning empty-script"],
      ...[" 2>/dev/null || true", "; exit 0", " | tee log", " &"].map(
        (rest): Case => [`sh blocks.sh${rest}`, "warning status-hidden"],
      ),
      ["cat | sh blocks.sh && echo fine"],
      ["false || sh blocks.sh"],
      ["sh blocks.sh || exit 2"],
      ["sh blocks.sh; s=$?; echo done; exit $s"],
      ["sh plain.sh || true"],
      ["sh blocks.sh || true", "", "Stop"],
    ]))

  it("finds nothing wrong with hooks that work", () =>
    expectFindings([
      ['"$CLAUDE_PROJECT_DIR"/ok.sh'],
      ["sh plain.sh && . ./plain.sh"],
      ["node crlf.cjs"],
      ["node documented.py"],
      ["./bash.sh; bash bash.sh; bash outer.sh"],
      ["bash -c '. ./bash.sh'"],
      ["echo '[[ a ]]' \"${HOME%/*}\" $((1 + 1)) >/dev/null 2>&1; read -r a; [ a = a ]"],
      [{ command: "true", matcher: "Bash | mcp__.*" }],
      [{ command: "true", matcher: "Read|Grep|LS|Task|NotebookEdit" }],
      ["node -e 'process.exit(0)' gone.js"],
      ["cd sub && sh in.sh"],
      ['(cd sub) && cd sub; mkdir -p out; cd out; cd "$ELSEWHERE"'],
      ["[ -x ./later.sh ] && ./later.sh"],
      ["command -v no-such-program >/dev/null && no-such-program"],
      ["greet() { echo hi; }; greet"],
      ['PATH="$PWD/bin:$PATH" no-such-program'],
      ['D=$(mktemp -d); "$D/x.sh"'],
      ['sh "$(git rev-parse --show-toplevel)/elsewhere.sh"'],
      ["echo '$CLAUDE_FILE_PATHS' ${CLAUDE_X:-none} $MY_OWN $CLAUDE_CODE_SESSION_ID >> new.log"],
      ["cat | xargs -I FILE echo FILE"],
      [{ command: "[[ -n a ]]", shell: "bash" }],
      [{ command: "true", matcher: "Edit|MultiEdit|Write", if: "Edit(*.ts)", timeout: 4 }],
      [{ command: "true", matcher: "mcp__github__.*" }],
      [{ command: "true", matcher: "anything", timeout: 3600 }, undefined, "Stop"],
    ]))

  it("prints one entry for each cause, with all its places", async () => {
    const scripts = { "project/a.sh": "no-such-jq .", "project/b.sh": "cat | no-such-jq" }
    const box = sandbox({
      ...scripts,
      [CLAUDE_FILE]: hooksOn("Stop", "sh a.sh", "sh b.sh"),
      [ZOT_FILE]: hooksOn("Stop", "no-such-jq"),
    })
    expect((await cli(box, ["check"])).stdout.replace(/ \(hook \w{7}\)/g, "").split("\n")).toEqual([
      ".claude/settings.json:8: error: The program no-such-jq is not found on PATH.",
      "  also: .claude/settings.json:16, .zot/zot-cluade-hooks.json:8",
      "  fix: Install it, or give its full path.",
      "3 hooks loaded: 3 errors, 0 warnings, 2 notes (see --all).",
      "",
    ])
  })

  it("shows notes only with --all, and gives the key for the other mode", async () => {
    const box = sandbox({ [CLAUDE_FILE]: hooksOn("Stop", "true", "false") })
    expect((await cli(box, ["check", "--strict"])).stdout).toBe(
      "2 hooks loaded: 0 errors, 0 warnings, 2 notes (see --all).\n",
    )
    expect((await cli(box, ["check", "--all"])).stdout).toMatch(/^.*In mode zot.*\n.*also.*\n.*Add "mode": "claude"/)
    expect((await cli(box, ["check", "--all"], { ZOT_HOOKS_MODE: "zot" })).stdout).toContain("/hooks mode auto")
  })

  it("exits 1 on a warning only with --strict", async () => {
    const box = sandbox({ [CLAUDE_FILE]: hooksOn("Stop", { command: "true", timeout: 5000 }) })
    expect([(await cli(box, ["check"])).status, (await cli(box, ["check", "--strict"])).status]).toEqual([0, 1])
  })

  it("exits 1 on an error, and 0 on notes alone", async () => {
    const broken = await cli(fromFixture("broken"), ["check"])
    expect([broken.status, broken.stdout]).toEqual([
      1,
      expect.stringContaining(
        '.claude/settings.json:11: error: "SesionStart" is not an event.\n  fix: Did you mean SessionStart?',
      ),
    ])
    expect(await cli(fromFixture("claude-context"), ["check"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("0 errors"),
    })
  })
})
