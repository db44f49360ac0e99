import { expect, it } from "vitest"
import { ruleFindings } from "../../src/check/rules.js"
import { entriesOf, projectSource } from "./support.js"

const findingsFor = (text: string) =>
  entriesOf([text], projectSource("/p"))
    .flatMap(ruleFindings)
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
  ["Bsh(ls)", /^error: .*Did you mean Bash/],
  ["Read(*.{c,h})", /^error: .*braces/],
  ["Read(.env:*)", /^error: .*for commands/],
  ["Read([)", /^error: .*not complete/],
  ["Read(!~/a)", /^error: .*relative rules/],
  ["Edit($CLAUDE_PROJECT_DIR/a)", /^error: .*\$HOME/],
  ["Glob(secrets/**)", /^error: .*Write Read\(secrets/],
  ["Read(app/[id]/**)", /^warning: .*brackets/],
  ["Read(conf\\key)", /^warning: .*backslash/],
  ["WebFetch(domain:example.com)", /^note: .*no tool WebFetch/],
  ["NotebookEdit(a.ipynb)", /^note: /],
  ["Grep(secrets/**)", /^note: /],
  ["MultiEdit", /^note: .*Use Edit/],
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
  "Read($HOME/.ssh/**)",
  "Read(!.env.example)",
  "Read(b[0-9].txt)",
  "MultiEdit(a.txt)",
  "Skill(deploy)",
  "Task",
  "mcp__my-srv__*",
  "telegram_send_file",
])("has nothing to say of %s", (text) => expect(findingsFor(text)).toEqual([]))
