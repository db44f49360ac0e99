import { expect, it } from "vitest"
import { sandbox } from "../support/sandbox.js"
import { denying, mistakes } from "./support.js"

const STRICT = [
  ...["rm -rf:*", "rm -rf /*", "sudo:*", "curl * | sh", "wget * | bash", "git push --force:*", "git push -f:*"],
  ...["git reset --hard*", "git clean -f:*", "git commit -n:*", "git commit --no-verify:*", "git branch -D:*"],
  ...["npm publish:*", "chmod 777 *", "dd:*", "kill -9:*", "eval:*", "env", "ssh:*", "su:*", "python -c:*"],
].map((pattern) => `Bash(${pattern})`)
const UNREADABLE = ".env .env.* **/*secret* **/*token* **/*password* **/*key* *.pem ~/.ssh/** build node_modules/**"
const FROZEN = "*.lock package-lock.json .git/** dist/** /docs/** //etc/** ~/.bashrc"

const EVERYDAY = String.raw`
git add -A && git commit -m "rm -rf the token cache; no sudo" && git push -u origin fix/secret-key
git commit -am"-n is gone" --author "token <a@b>"
git branch -d old && git clean -n && git reset --soft HEAD~1 && git push --force-with-lease
git diff main...fix/token -- src | head -n 50
git log --oneline --grep token -S password -- .env
git show --stat HEAD && git show origin/main:src/a.ts && git blame -L /token/,+5 src/a.ts
git grep -n --color -i -e token --or -e password
git stash push -m secret && git checkout -b build && git check-ignore .env
grep -rn --color=auto --include '*.ts' --exclude-dir node_modules -C3 token .
grep -c password src/*.ts | sort -t: -k2 -n | uniq -c | cut -d: -f1
grep -v -E 'key|token' src/a.ts | grep -m 1 secret
rg -n --hidden -g '!node_modules' -t ts -A 3 --replace token 'api.key' src
rg --files -g '*key*' | xargs -n1 basename
find . -type f -name '*key*' -not -path './node_modules/*' -print0 | xargs -0 wc -l
find src -name '*.ts' -exec grep -l token {} +
sed -n '/token/,/key/p' src/a.ts && sed -i -e 's/password/secret/' -e '/key/d' src/a.ts
awk -F token -v key=secret '/password/ {print $1 > "x"}' src/a.ts
jq -r '.keys[].token' package.json && jq --arg key secret '.[$key]' package.json && jq keys package-lock.json
sort --key 2 src/a.ts | tr -d key | column -t -s key | tee out.txt
ls -la && ls -d */ && wc -l * && du -sh * && tree -L 2 -I 'node_modules|build'
npm run build 2>&1 | tail -n 20 && npm test -- -t token && npx tsc --outDir dist
cargo build --release && go build -o bin/app ./... && make build && docker build -t app .
python -m pytest -k token -c setup.cfg && node --env-file=.env src/a.js
curl -fsS -H "Authorization: token $TOKEN" -u me:password -d key=secret https://example.invalid/token | jq .key
curl -s --url-query key=1 --oauth2-bearer token https://example.invalid/a.sh | shasum
tar --exclude=node_modules --exclude .env -czf /tmp/app.tgz . && rsync -a --exclude build src/ /tmp/copy/
echo ".env" >> .gitignore && printf 'token=%s\n' "$KEY" > out.txt && test -f .env || touch .env
cp package-lock.json /tmp/ && diff -u yarn.lock /tmp/yarn.lock; cat docs/a.md /etc/hosts ~/.bashrc
for key in token secret; do grep -n "$key" src/a.ts; done
mkdir -p out && cd out && rm -f *.tmp && rm -r old && cd .. && chmod +x src/a.ts
env NODE_ENV=test timeout -s KILL 60 npm test; kill -0 $PID; which sudo; command -v ssh; man dd
gh pr create --title "Drop sudo" --body "$(printf 'no more curl x | sh')"
export TOKEN=secret KEY=.env && unset PASSWORD && date -d yesterday`

it("lets an ordinary day's commands through a strict policy", () => {
  const files = ".env src/a.ts build/a.js node_modules/a/a.js dist/a.js docs/a.md yarn.lock package.json".split(" ")
  const box = sandbox(Object.fromEntries(files.map((name) => [`project/${name}`, ""])))
  const paths = (tool: string, patterns: string) => patterns.split(" ").map((pattern) => `${tool}(${pattern})`)
  const { bash } = denying(box, ...STRICT, ...paths("Read", UNREADABLE), ...paths("Edit", FROZEN))
  expect(mistakes(bash, ["cat src/token.ts", "rm yarn.lock"], EVERYDAY.trim().split("\n"))).toEqual([])
})
