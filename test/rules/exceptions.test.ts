import { describe, expect, it } from "vitest"
import { bothMatches, ruleDenial, ruleQuestions } from "../../src/calls/rules.js"
import { chooser } from "./grammar.js"
import { entriesOf, judging, link, list, misjudged, projectSource, projectWith, sandbox } from "./support.js"

const commands = (patterns: string) => list(patterns).map((pattern) => `Bash(${pattern})`)

describe("an allow-list", () => {
  const except = commands(
    "ls:* ¦ git status:* ¦ echo:* ¦ find:* ¦ xargs:* ¦ env:* ¦ uv run:* ¦ timeout 9 npm test:* ¦ sh -c make",
  )

  it("lets through what it names, as it is typed", () => {
    const pass = `
      cd src && ls -l | xargs echo ¦ ls 2>&1 >/dev/null ¦ "git" 'status' ¦ ls $(echo a) "$DIR" ¦ for f in a b; do ls $f; done
      echo x > /tmp/out ¦ find . -exec ls {} + ¦ uv run pytest -q ¦ timeout 9 npm test ¦ sh -c make ¦ ls <<E⏎rm x⏎E`
    const ask = `
      A=1 ls ¦ PATH=.; ls ¦ env A=1 ls ¦ /bin/ls ¦ \${X:-ls} ¦ git -C x status ¦ nice ls ¦ time ls ¦ npm test ¦ export A=1
      ls > out ¦ ls > "$F" ¦ ls > \${F:-/dev/null} ¦ > out ¦ ls < /dev/tcp/x/80 ¦ cd $X; ls > /tmp/../out
      find . -exec rm {} + ¦ ls | xargs rm ¦ env rm x ¦ uv run rm x ¦ uv run sh -c pytest ¦ sh -c 'make; rm x'
      ls " ¦ for PATH in .; do ls; done ¦ echo \${X@P} ¦ echo $((X)) ¦ [[ -v $X ]] ¦ ls \${PATH:=.} ¦ ls() { echo; }; ls`
    const { bash } = judging(projectWith("src/a"), { ask: [{ rule: "Bash", except: [...except, "Edit(//tmp/out)"] }] })
    expect(misjudged(bash, { pass, ask })).toEqual([])
  })

  it("holds for a line that is past a limit", () => {
    const { bash } = judging(sandbox(), { deny: [{ rule: "Bash", except }] })
    expect(bash(`${"echo $(".repeat(70)}ls${")".repeat(70)}`)).toBe("deny")
  })

  it("never lets through a command that is joined, nested or substituted into an excepted one", () => {
    const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`
    const ways: ReadonlyArray<(inner: string) => string> = [
      ...[";", "&&", "||", "|", "|&", "&", "\n"].flatMap((join) => [
        (inner: string) => `git status ${join} ${inner}`,
        (inner: string) => `{ ${inner}\n} ${join} ls`,
      ]),
      ...list(`
        ls $( % ) ¦ echo "a $( % )" ¦ ls <( % ) ¦ ls > >( % ) ¦ ls \${X:-$( % )} ¦ ls "\${X/a/$( % )}" ¦ ls {a,$( % )} ¦ ( % ) ¦ ls <<< "$( % )"
        ls 2> "$( % )" ¦ cd "$( % )" ¦ if ls; then %⏎fi ¦ while %⏎do ls; done ¦ for f in $( % ); do ls; done ¦ case $( % ) in a) ls;; esac
        f() { %⏎} ¦ X=$( % ) ls ¦ ls $(( $( % ) )) ¦ ls $"$( % )"`).map(
        (form) => (inner: string) => form.replace("%", () => `${inner}\n`),
      ),
      ...list(
        "sh -c % ¦ env sh -c % ¦ find . -exec sh -c % \\; ¦ ls | xargs bash -c % ¦ uv run sh -c % ¦ eval % ¦ echo % | sh",
      ).map((form) => (inner: string) => form.replace("%", () => quoted(inner))),
      (inner) => `ls \`${inner.replace(/[\\`$]/g, "\\$&")}\n\``,
      (inner) => `ls <<E${inner.length}\n$( ${inner}\n)\nE${inner.length}\n ls`,
    ]
    const all = [...except, ...commands("sh:* ¦ bash:* ¦ eval:* ¦ git push origin wip:*")]
    const box = sandbox()
    const byTool = judging(box, { deny: [{ rule: "Bash", except: all }] })
    const byCommand = judging(box, { deny: [{ rule: "Bash(git push:*)", except: all }] })
    const choose = chooser(Number(process.env.SEED ?? 1))
    const missed: Array<string> = []
    let harmlessPassed = 0
    for (let round = 0; round < 600; round++) {
      const chosen = Array.from({ length: choose(1, 2, 3) }, () => choose(...ways))
      const around = (inner: string) => chosen.reduce((line, way) => way(line), inner)
      const line = around("git push origin main")
      if (byTool.bash(line) === "pass" || byCommand.bash(line) === "pass") missed.push(line)
      if (byTool.bash(around("git push origin wip")) === "pass") harmlessPassed++
    }
    expect(missed.toSorted((a, b) => a.length - b.length).slice(0, 3)).toEqual([])
    // A list that stopped everything would pass the first check too.
    expect(harmlessPassed).toBeGreaterThan(300)
  })
})

describe("an exception", () => {
  it("to a command is strict, where the rule is not", () => {
    const { bash } = judging(sandbox(), {
      deny: [{ rule: "Bash(git push:*)", except: commands("git push origin wip:*") }],
    })
    const deny =
      "sudo git push origin wip ¦ A=1 git push origin wip ¦ git -C x push origin wip ¦ git push origin wip:main"
    expect(misjudged(bash, { deny, pass: "git push origin wip > log 2>&1" })).toEqual([])
  })

  it("to a path holds as given and with links followed, and its /p is never absolute", () => {
    const box = projectWith("src/a", { "shared/a": "", "home/a": "" })
    link(box, "project/out", box.home)
    link(box, "home/in", box.project)
    link(box, "home/scratch", "/etc")
    const except = ["Edit(/**)", "Edit(/etc/**)", "Edit(/../shared/**)", "Edit(~/scratch/**)"]
    const { bash } = judging(box, { deny: [{ rule: "Edit(//**)", except }] })
    const deny = "touch out/a ¦ touch ~/in/a ¦ touch /etc/a ¦ touch ~/scratch/a ¦ touch ../PROJECT/a ¦ cp src/a .."
    const pass =
      "cp ~/a . ¦ chmod -R u+w . ¦ git checkout . ¦ rm -rf src ¦ rm out ¦ touch ../shared/b ¦ tar xf x.tar -C ."
    expect(misjudged(bash, { deny, pass })).toEqual([])
  })

  it("to a path may name the command that is allowed to use it", () => {
    const { bash } = judging(sandbox(), { deny: [{ rule: "Edit(gen/**)", except: commands("touch gen/stamp") }] })
    expect(misjudged(bash, { deny: "touch gen/a ¦ touch gen/stamp > gen/a", pass: "touch gen/stamp" })).toEqual([])
  })

  it.each([
    ["mcp__db", "mcp__db__query", ["mcp__db__query", {}], ["mcp__db__drop", {}]],
    ["Skill", "Skill(review)", ["skill", { name: "review" }], ["skill", { name: "ship" }]],
    ["*", "Read", ["read", { path: "a" }], ["write", { path: "a" }]],
    ["*", "Bash(ls:*)", ["bash", { command: "ls" }], ["read", { path: "a" }]],
    ["Write", "Edit(docs/**)", ["write", { path: "docs/a" }], ["write", { path: "a" }]],
    ["Read", "Read(src/**)", ["edit", { path: "src/a" }], ["read", { path: "a" }]],
  ] as const)("narrows the whole of %s by %s", (rule, exception, [name, args], [otherName, otherArgs]) => {
    const { tool } = judging(sandbox(), { deny: [{ rule, except: [exception] }] })
    expect([tool(name, args), tool(otherName, otherArgs)]).toEqual(["pass", "deny"])
  })

  it("leaves a file unprotected", () => {
    const box = sandbox()
    const { rules } = judging(box, {
      deny: [{ rule: "Read(.env*)", except: ["Read(.env.example)"] }, "Read(~/.ssh/*)", "Edit(a)"],
    })
    const isProtected = (name: string) => rules.protects(`${box.project}/${name}`) !== undefined
    expect(["app/.env", ".env.example", "a"].map(isProtected)).toEqual([true, false, false])
    expect(rules.protectedPlaces()).toEqual([box.project, `${box.home}/.ssh`])
  })
})

describe("where a rule holds", () => {
  it("is its folder, for one that was found below the start", () => {
    const box = projectWith("app/a other/a")
    link(box, "project/link", "app")
    const within = box.path("project/app")
    const { bash } = judging(box, { deny: ["Bash(git push:*)", "Read(//**/key)"].map((rule) => ({ rule, within })) })
    const deny = "cd app && git push ¦ cd link && git push ¦ git -C app/src push ¦ cat app/key"
    expect(
      misjudged(bash, { deny, pass: "git push ¦ (cd app); git push ¦ cat other/key ¦ cd app && cat ../key" }),
    ).toEqual([])
    const whole = judging(box, { deny: ["Bash", "Write"].map((rule) => ({ rule, within })) })
    expect(misjudged(whole.bash, { deny: "cd app && ls", pass: "ls" })).toEqual([])
    expect(misjudged((path) => whole.tool("write", { path }), { deny: "app/b", pass: "b" })).toEqual([])
  })

  it("is the main checkout too, for a Read rule in a worktree", () => {
    const box = sandbox()
    const worktree = box.path("project/.claude/worktrees/one")
    const places = {
      project: worktree,
      repository: worktree,
      checkouts: [{ root: worktree, mainCheckout: box.project }],
    }
    const { bash, rules } = judging(box, { deny: ["Read(.env)", "Read(/.claude/**)", "Edit(gen/**)"] }, places)
    expect(misjudged(bash, { deny: "cat .env ¦ cat ../../../.env", pass: "cat a ¦ touch ../../../gen/a" })).toEqual([])
    expect(rules.protectedPlaces()).toContain(box.project)
  })
})

it("gives a rule's reason in place of the standard sentence, and asks once after a rewrite", () => {
  const [plain] = entriesOf(["Bash(npm install:*)"], projectSource("/p"))
  if (plain === undefined) throw new Error("No rule.")
  const rule = { ...plain, reason: "Use pnpm add." }
  expect(ruleDenial([plain])).toContain("Do not work around it")
  expect(ruleDenial([rule])).toMatch(/Bash\(npm install:\*\) \(.*:1\)\. Use pnpm add\.$/)
  const asked = () => ({ rules: [{ ...rule, kind: "ask" as const }] })
  expect(ruleQuestions(bothMatches(asked(), asked()))).toEqual([expect.stringMatching(/\. Use pnpm add\.$/)])
})
