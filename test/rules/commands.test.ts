import { readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { denying, mistakes, sandbox } from "./support.js"

describe("a Bash rule", () => {
  it.each([
    {
      rule: "git push:*",
      stops: [
        "trap 'git push' EXIT",
        ...["npx git push", "rtk git push", "script -q /dev/null git push", "arch -arm64 git push", "xcrun git push"],
        ...["echo push | xargs -J % git %", "true; and git push", "repeat 3 git push", "${GIT:-git} push"],
        "find . -name x -exec ls {} + -execdir git push {} \\;",
        "sudo -iu bob bash -o pipefail -ec 'git push'",
        "su - bob --command='git push'",
        "runuser -u bob -- git push",
        "env -S 'A=1 git' push",
        "env -i - PATH=/bin git push",
        "flock -w 3 lock -c 'git push'",
        "watch -n 1 'ls; git push'",
        "taskset -c 0 ionice -c3 setsid noglob exec -a x git push",
        "time -v git push",
        "xargs -I % sh -c 'git push %'",
        "echo push | xargs git",
        "echo 'git push' | sh",
        "cat <<EOF | sudo bash -s\ngit push\nEOF",
        "bash <<-EOF\n\tgit push\n\tEOF",
        "eval git push",
        "/usr/bin/git --git-dir .git --work-tree=. -P push",
        "git -C $DIR push",
        "git $OPTIONS -C . push",
        "env $(cat vars) git push",
        "git {push,origin}",
        'a=(git push); "${a[@]}"',
        "X=pu; X+=sh; git $X",
        "X=push bash -c 'git $X'",
        "for v in pull push; do git $v; done",
        "coproc name { git push; }",
        "echo ${X:-$(git push)}",
        "ls > >(git push)",
        ...[
          "git push )",
          "git push &&",
          "git push |",
          "if git push",
          "echo $(git push",
          "ls; ; git push",
          "&& git push",
        ],
        ...["echo `git push", "(git push", "{ git push", "done; git push", "git push >", "git push <<E"],
      ],
      passes: [
        "$CMD git push",
        "git $VERB",
        "$(which git) status push",
        "git --help push",
        "git -C push status",
        "git -C $DIR stash push",
        "X=push; X=pull; git $X",
        "(X=push); git $X",
        "X=push git $X",
        "X=push; read X; git $X",
        "bash -n -c 'git push'",
        "bash script.sh -c 'git push'",
        "bash script.sh <<< 'git push'",
        "sh -c 'echo $0' 'git push'",
        "python <<EOF\ngit push\nEOF",
        "find . -name 'git push'",
        "sudo -l git push",
        "sudo -u git push",
        "trap -p 'git push' EXIT",
      ],
    },
    { rule: "git push", stops: ["git -C x push >log"], passes: ["git push $REMOTE"] },
    { rule: "time *", stops: ["time ls | wc"], passes: ["echo time"] },
    {
      rule: "rm -rf:*",
      stops: [
        "rm -r -f x",
        "rm x -f -v -r",
        "rm -Rf x",
        "rm --recursive --force x",
        "sudo /bin/rm -vfr x",
        "find . -exec rm -fr {} +",
      ],
      passes: ["rm -r x", "rm -f x", "rm -r -- -f", "rm -r x; ls -f", "git rm -rf x", "rm --force x"],
    },
    { rule: "rm -rf build", stops: ["rm -rf build"], passes: ["rm -fr build"] },
    {
      rule: "git push -f *",
      stops: ["git push origin -uf", "git -C x push main -f"],
      passes: ["git push -o -f", "git push --follow-tags", "git fetch -f push"],
    },
    { rule: "git push --force*", stops: ["git push x --force-with-lease=a"], passes: ["git push x --no-force"] },
    {
      rule: "git reset --hard*",
      stops: ["git reset HEAD~1 -q --hard"],
      passes: ["git reset --soft", "git log --hard"],
    },
    { rule: "git commit -n:*", stops: ["git commit -anm x"], passes: ["git commit -mnote", "git commit -am -n"] },
    { rule: "git commit --no-verify:*", stops: ["git commit -m x --no-verify"], passes: ["git commit -m --no-verify"] },
    {
      rule: "npm install -g:*",
      stops: ["npm -g install x", "npm install x -g"],
      passes: ["npm install g", "npm ls -g"],
    },
    { rule: "find -delete:*", stops: ["find . -name x -delete"], passes: ["find . -depth -ls -name -delete"] },
    { rule: "git -c:*", stops: ["git -P -c a=b log"], passes: ["git switch -c x", "git grep -c x"] },
    { rule: "git rebase -i:*", stops: ["git rebase main -qi"], passes: ["git rebase -Xignore-space-change main"] },
    { rule: "git tag -d:*", stops: ["git tag v1 -d"], passes: ["git tag --sort -creatordate"] },
    { rule: "mysql -e:*", stops: ["mysql -uroot -e x"], passes: ["mysql -psecret"] },
    { rule: "sudo -i:*", stops: ["sudo -u bob -i"], passes: ["sudo sed -i s/a/b/ x"] },
    { rule: "python -c:*", stops: ["python -u -c 1"], passes: ["python x.py -c conf", "python -m pytest -c conf"] },
    { rule: "npm run test:*", stops: ["npm run test:unit -- -u"], passes: ["npm run tests", "npm run test-all"] },
    { rule: "yarn db:*", stops: ["yarn db:drop"], passes: ["yarn dbx"] },
    {
      rule: "curl * | sh",
      stops: ["ls | curl x | tee f |& sudo /bin/sh | wc", "(curl x) | sh", "echo $(curl x|sh)", "sh -c 'curl x | sh'"],
      passes: ["curl x || sh", "curl x; ls | sh", "curl x | wc && ls | sh", "curl x | shasum", "curl 'x | sh'"],
    },
    {
      rule: "cd * && docker *",
      stops: ["ls; cd x&&docker ps"],
      passes: ["cd x; docker ps", "cd x && ls && docker ps"],
    },
    { rule: "aws*prod*", stops: ["aws ls | grep prod"], passes: ["aws ls; echo prod", "aws ls\necho prod"] },
    { rule: 'grep "a|b" *', stops: ['grep "a|b" x'], passes: ["grep a | b x"] },
    { rule: ":(){ :|:& };:", stops: [":(){ :|:& };:"], passes: [": | :"] },
    { rule: "* > out.txt", stops: [], passes: ["ls > out.txt", "echo 'a > out.txt'"] },
    { rule: "rm -rf ~/*", stops: ["sudo rm -rf ~/x"], passes: ["rm -rf x"] },
  ])("$rule", ({ rule, stops, passes }) =>
    expect(mistakes(denying(sandbox(), `Bash(${rule})`).bash, stops, passes)).toEqual([]),
  )
})

it("matches commands as the manual's table says", () => {
  const [, section = ""] = readFileSync("docs/rules.md", "utf8").split(/^## (?:Commands|Paths)$/m)
  const codeIn = (cell: string) => Array.from(cell.matchAll(/`(.+?)`/g), ([, code = ""]) => code.replaceAll("\\|", "|"))
  const rows = (section.match(/^\| `.*/gm) ?? []).map((row) => row.split(/(?<!\\)\|/).map(codeIn))
  expect(rows.length).toBeGreaterThan(5)
  const box = sandbox()
  for (const [, patterns = [], stops = [], passes = []] of rows)
    for (const pattern of patterns) expect(mistakes(denying(box, `Bash(${pattern})`).bash, stops, passes)).toEqual([])
})

describe("a rule for another tool", () => {
  it.each([
    ["BASH", "bash", {}, "deny"],
    ["swarm_spawn", "swarm_spawn", {}, "deny"],
    ["Agent", "subagent", {}, "deny"],
    ["mcp__db", "mcp__read_resource", { server: "db", uri: "x" }, "deny"],
    ["mcp__my-db__*", "mcp__list_resources", { Server: "my-db" }, "deny"],
    ["mcp__db", "mcp__read_resource", { server: "docs", uri: "x" }, "pass"],
    ["mcp__db__drop", "mcp__read_resource", { server: "db", uri: "x" }, "pass"],
    [`mcp__db__${"x".repeat(60)}`, `mcp__db__${"x".repeat(46)}_1f0c9e2a`, {}, "deny"],
    [`mcp__db__y${"x".repeat(60)}`, `mcp__db__${"x".repeat(46)}_1f0c9e2a`, {}, "pass"],
    ["task", "swarm_spawn", {}, "deny"],
    ["Agent(Explore)", "swarm_spawn", { task: "Explore" }, "pass"],
    ["Agent(general-purpose)", "swarm_spawn", { task: "x" }, "deny"],
    ["Agent(model:op*)", "swarm_spawn", { task: "x", model: "opus" }, "deny"],
    ["Skill(deploy)", "skill", { name: "deploy" }, "deny"],
    ["Skill(deploy *)", "skill", { name: "deploy" }, "deny"],
    ["Skill(deploy)", "skill", { name: "deployer" }, "pass"],
    ["Skill(kit:*)", "skill", { name: "kit:deploy" }, "deny"],
    ["Bash(timeout:5000)", "bash", { command: "ls", timeout: 5 }, "deny"],
    ["Bash(timeout:*)", "bash", { command: "ls", timeout: 5 }, "pass"],
    ["Bash(run_in_background:true)", "bash", { command: "ls" }, "pass"],
    ["Bash(command:ls)", "bash", { command: "ls" }, "pass"],
    ["PowerShell(Remove-Item *)", "powershell", { command: "ls; remove-item C:\\x" }, "deny"],
    ["Bash(rm *)", "mcp__box__run", { command: "rm x" }, "pass"],
    ["mcp__my-srv", "mcp__my_srv__get", {}, "deny"],
    ["mcp__my", "mcp__my_srv__get", {}, "pass"],
    ["mcp__my-srv__*", "mcp__my_srv__get", {}, "deny"],
    ["mcp__srv__get-it", "mcp__srv__get_it", {}, "deny"],
    ["mcp__srv__get", "mcp__srv__get_it", {}, "pass"],
    ["mcp__srv__ge*", "mcp__srv__get_it", {}, "deny"],
    ["mcp__*", "mcp__srv__get", {}, "deny"],
    ["mcp__db__run(table:users)", "mcp__db__run", { table: "users" }, "deny"],
    ["Read", "glob", { pattern: "*" }, "pass"],
    ["Read", "telegram_send_file", { path: "a" }, "deny"],
    ["Read(.env)", "matrix_send_file", { path: ".env" }, "deny"],
    ["Read(.env)", "telegram_send_image", { path: ".env" }, "deny"],
    ["Read(secrets/**)", "glob", { pattern: "*", path: "secrets" }, "deny"],
    ["Read(secrets/**)", "glob", { pattern: "secrets/**/*.key" }, "deny"],
    ["Read(secrets/**)", "glob", { pattern: "**/*" }, "pass"],
    ["Edit(secrets/**)", "glob", { pattern: "*", path: "secrets" }, "pass"],
    ["MultiEdit(a.txt)", "write", { path: "a.txt" }, "deny"],
  ])("%s on %s %j", (rule, name, args, verdict) => {
    const { rules, tool } = denying(sandbox(), rule)
    expect(tool(name, args)).toBe(verdict)
    if (verdict === "deny") expect(rules.appliesTo(name)).toBe(true)
  })

  it("leaves other tools on the fast path", () => {
    const { rules } = denying(sandbox(), "Edit(a)", "Skill(x)")
    expect(["bash", "write", "read", "glob", "mcp__a__b"].map(rules.appliesTo)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ])
  })
})
