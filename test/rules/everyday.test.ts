import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { denying, mistakes, sandbox } from "./support.js"

const STRICT = [
  ...["rm -rf:*", "rm -rf /*", "sudo:*", "curl * | sh", "wget * | bash", "git push --force:*", "git push -f:*"],
  ...["git reset --hard*", "git clean -f:*", "git commit -n:*", "git commit --no-verify:*", "git branch -D:*"],
  ...["npm publish:*", "chmod 777 *", "dd:*", "kill -9:*", "eval:*", "env", "ssh:*", "su:*", "python -c:*"],
  ...["git rebase -i:*", "git tag -d:*", "git add -f:*", "crontab -r:*", "npm install -g:*", "curl -k:*", "nc:*"],
  ...["docker run --privileged:*", "docker rm -f:*", "docker compose down -v:*", "kubectl delete:*", "mkfs*"],
].map((pattern) => `Bash(${pattern})`)
const UNREADABLE =
  ".env .env.* **/*secret* **/*token* **/*password* **/*key* *.pem *.log ~/.ssh/** build node_modules/**"
const FROZEN = "*.lock package-lock.json .git/** dist/** /docs/** //etc/** ~/.bashrc"

/** One command to a line, with ⏎ for a line break inside it. */
const EVERYDAY = readFileSync("test/data/everyday-commands.txt", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.replaceAll("⏎", "\n"))

it("lets an ordinary day's commands through a strict policy", () => {
  const files = ".env src/a.ts build/a.js node_modules/a/a.js dist/a.js docs/a.md yarn.lock package.json".split(" ")
  const box = sandbox(Object.fromEntries(files.map((name) => [`project/${name}`, ""])))
  const paths = (tool: string, patterns: string) => patterns.split(" ").map((pattern) => `${tool}(${pattern})`)
  const { bash } = denying(box, ...STRICT, ...paths("Read", UNREADABLE), ...paths("Edit", FROZEN))
  expect(mistakes(bash, ["cat src/token.ts", "rm yarn.lock"], EVERYDAY)).toEqual([])
})
