import { expect, it } from "vitest"
import { ruleFault, ruleFindings } from "../../src/check/rules.js"
import { entriesOf, projectSource } from "./support.js"

const findingsFor = (text: string, ...except: ReadonlyArray<string>) =>
  entriesOf([text], projectSource("/p"))
    .flatMap((entry) => ruleFindings({ ...entry, except }))
    .map(({ severity, cause, fix }) => `${severity}: ${cause} ${fix}`)

it.each([
  ["Bash(git push *", /^error: .*not of the form/],
  ["", /^error: .*not of the form/],
  ["Bash()", /^error: .*no pattern/],
  ["Bash(:*)", /^error: .*no pattern/],
  ["Bash(a *), Bash(b *)", /^error: .*several rules/],
  ["Bash(* > /etc/*)", /^error: .*Edit\(path\)/],
  ["Bash(docker * rm:*)", /^error: .*only a star/],
  ["Bash(git:* push)", /^error: .*only at the end/],
  ["Bash(git push:* --force)", /^warning: .*only at the end/],
  ["Bsh(ls)", /^error: .*Did you mean Bash/],
  ["Read(*.{c,h})", /^error: .*braces/],
  ["Read(.env:*)", /^error: .*for commands/],
  ["Read([)", /^error: .*not complete/],
  ["Read(!~/a)", /^error: .*relative rules/],
  ["Edit($CLAUDE_PROJECT_DIR/a)", /^error: .*\$HOME/],
  ["Glob(secrets/**)", /^error: .*Write Read\(secrets/],
  ["Read(app/[id]/**)", /^warning: .*brackets/],
  ["Read(conf\\key)", /^warning: .*backslash/],
  ["Read(my\u00a0keys/**)", /^warning: .*no-break space/],
  ["Bash(git\u200b push:*)", /^warning: .*invisible/],
  ["WebFetch(domain:example.com)", /^note: .*no tool WebFetch/],
  ["NotebookEdit(a.ipynb)", /^note: /],
  ["Grep(secrets/**)", /^note: /],
  ["MultiEdit", /^note: /],
  ["Agent(Explore)", /^note: .*sub-agents/],
  ["Bash(run_in_background:true)", /^note: .*argument/],
])("names %s", (text, finding) => expect(findingsFor(text)).toEqual([expect.stringMatching(finding)]))

it.each([
  "*",
  "B*",
  " bash(git  push:*) ",
  "Bash(curl * | sh)",
  'Bash(echo ">" *)',
  "Bash(pnpm run db:* *)",
  "Bash(npm run test:* --watch)",
  "Read($HOME/.ssh/**)",
  "Read(!.env.example)",
  "Read(b[0-9].txt)",
  "MultiEdit(a.txt)",
  "Skill(deploy)",
  "Task",
  "Bash(curl*|*bash:*)",
  "Read($ZOT_HOME/auth.json)",
  "mcp__my-srv__*",
  "telegram_send_file",
])("has nothing to say of %s", (text) => expect(findingsFor(text)).toEqual([]))

it.each([
  ["Bash", "Bash(ls", /not of the form/],
  ["Bash", "Bash(ls && pwd)", /one command at a time/],
  ["Bash", "Skill(x)", /nothing that its rule covers/],
  ["Edit", "Bash(ls:*)", /nothing that its rule covers/],
  ["Bash(git push:*)", "Bash(git pull:*)", /nothing that its rule covers/],
  ["Bash(git push:*)", "Bash(ls:*)", /nothing that its rule covers/],
  ["Bash(git push:*)", "Bash(npm test:*)", /nothing that its rule covers/],
  ["Bash(rm:*)", "Edit(//tmp/**)", /nothing that its rule covers/],
  ["Edit(/src/**)", "Edit(/docs/**)", /nothing that its rule covers/],
  ["Edit(src/**)", "Edit(docs/api/**)", undefined],
  ["Edit(/src/**)", "Read(/src/a)", /nothing that its rule covers/],
  ["Read(*.pem)", "Read(*.key)", /nothing that its rule covers/],
  ["Read(.env.*)", "Read(!.env.example)", /Leave out the !/],
  ["mcp__db", "mcp__docs__search", /nothing that its rule covers/],
  ["mcp__db", "mcp__db__query", undefined],
  ["*", "Read", undefined],
  ["Skill", "Skill(review)", undefined],
  ["Bash", "Edit(//tmp/**)", undefined],
  ["Write", "Edit(/docs/**)", undefined],
  ["Edit(gen/**)", "Bash(make gen)", undefined],
  ["Edit(/src/**)", "Edit(/src/gen/**)", undefined],
  ["Bash(git push --force:*)", "Bash(git push -f origin wip:*)", undefined],
  ["Bash(git push:*)", "Bash(git -C docs push:*)", undefined],
  ["Bash(npm install:*)", "Bash(npm i --dry-run:*)", undefined],
  ["Bash(pip install:*)", "Bash(python3 -m pip install -e .)", undefined],
  ["Bash(prisma migrate:*)", "Bash(npx prisma migrate status)", undefined],
  ["Bash(git push:*)", "Bash(* --dry-run)", undefined],
])("looks at the exception to %s that is %s", (rule, exception, finding) =>
  expect(findingsFor(rule, exception)).toEqual(finding ? [expect.stringMatching(finding)] : []),
)

it.each([
  ["Bash(git push *", "Bash(git push *)"],
  ["git push", "Bash(git push:*)"],
  ["Bash git push", "Bash(git push)"],
  [".env", "Read(.env)"],
  ["secrets/**", "Read(secrets/**)"],
  ["Bash()", "Bash"],
  ["Bsh(ls)", "Bash(ls)"],
  ["Bash(docker * rm:*)", "Bash(docker * rm *)"],
  ["Bash(echo * > .bashrc)", "Edit(.bashrc)"],
  ["Glob(secrets/**)", "Read(secrets/**)"],
  ["Read(.env:*)", "Read(.env*)"],
  ["Edit($CLAUDE_PROJECT_DIR/a)", "Edit(/a)"],
  ["Read([)", undefined],
])("refuses %s, and suggests %s", (text, meant) => expect(ruleFault(text)).toMatchObject({ meant }))

it("refuses no rule that can match, even if zot lacks its tool", () =>
  expect(["Bash(ls)", "Read(app/[id]/**)", "WebFetch"].map(ruleFault)).toEqual([undefined, undefined, undefined]))
