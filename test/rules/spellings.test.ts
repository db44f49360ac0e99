import { describe, expect, it } from "vitest"
import { denying, judging, link, misjudged, projectWith, sandbox } from "./support.js"

describe("the same act in another spelling", () => {
  it.each([
    {
      rule: "prisma migrate reset:*",
      deny: `yarn prisma migrate reset ¦ pnpm prisma migrate reset ¦ yarn run prisma migrate reset ¦ bun x prisma migrate reset
        pnpm -F api exec prisma migrate reset ¦ yarn dlx prisma@latest migrate reset ¦ npm x prisma migrate reset
        npx -p prisma@5 prisma migrate reset ¦ npx -c 'prisma migrate reset' ¦ yarn workspace api prisma migrate reset
        npx dotenv -e .env.test -- prisma migrate reset ¦ yarn dotenv -- prisma migrate reset
        mise exec node@20 -- prisma migrate reset ¦ rtk npx prisma migrate reset ¦ corepack pnpm prisma migrate reset
        ./node_modules/.bin/prisma migrate reset ¦ cross-env A=1 prisma migrate reset ¦ bunx --bun prisma migrate reset`,
      pass: `npm install prisma migrate reset ¦ pnpm add prisma ¦ npx -p prisma migrate reset ¦ npm run prisma
        mise exec prisma -- migrate reset ¦ yarn why prisma ¦ npx prisma migrate status`,
    },
    {
      rule: "alembic downgrade:*",
      deny: `uvx alembic@1.13 downgrade base ¦ uv run --with psycopg -p 3.12 alembic downgrade -1 ¦ uv tool run alembic downgrade x
        poetry -C api run alembic downgrade x ¦ python3.12 -u -m alembic -c a.ini downgrade x ¦ uv run python -m alembic downgrade x
        conda run -n app alembic downgrade x ¦ pipx run --spec alembic==1.13 alembic downgrade x ¦ uv run -m alembic downgrade x`,
      pass: "uv add alembic ¦ uv run --with alembic downgrade ¦ python x.py -m alembic downgrade ¦ alembic -n downgrade upgrade",
    },
    {
      rule: "rm:*",
      deny: "npx rm x ¦ rtk rm x ¦ pnpm exec rm x",
      pass: "pnpm rm x ¦ yarn run rm ¦ bun rm x ¦ npm rm x",
    },
    { rule: "pytest *", deny: ".venv/bin/pytest ¦ timeout 9 pytest", pass: "python -m pytest ¦ uv run env A=1 pytest" },
    {
      rule: "python:*",
      deny: "python3 x ¦ /usr/bin/python2.7 x",
      pass: "uv run python x.py ¦ python-config ¦ ipython",
    },
    { rule: "python2:*", deny: "python2.7 x", pass: "python3 x ¦ python x" },
    { rule: "pip:*", deny: "python3 -m pip list ¦ pip3.12 list", pass: "uv pip list ¦ pipx list ¦ pip-compile" },
    {
      rule: "npm install:*",
      deny: "npm i x ¦ npm add x ¦ npm --prefix a install",
      pass: "npm init ¦ pnpm install ¦ npm run install",
    },
    {
      rule: "gh pr merge:*",
      deny: "gh -R a/b pr merge 1 ¦ gh pr --repo a/b merge",
      pass: "gh pr view merge ¦ gh pr -R merge list",
    },
    {
      rule: "gcloud sql instances delete:*",
      deny: "gcloud --project p -q sql instances delete x",
      pass: "gcloud sql instances list",
    },
    {
      rule: "docker compose down:*",
      deny: "docker -H h compose -f a.yml down",
      pass: "docker compose -p down up ¦ docker run compose down",
    },
    {
      rule: "yarn publish:*",
      deny: "yarn --cwd a publish ¦ yarn workspace a publish",
      pass: "yarn --cwd publish test",
    },
    {
      rule: "git checkout main:*",
      deny: "git checkout -q main",
      pass: "git checkout -b topic main ¦ git checkout main.c",
    },
    { rule: "kubectl delete:*", deny: "kubectl -v 6 delete x", pass: "kubectl --help delete ¦ kubectl explain delete" },
    {
      rule: "git push origin main:*",
      deny: `git push origin HEAD:main ¦ git push origin x:refs/heads/main ¦ git push origin +main ¦ git push origin dev main
        git push origin HEAD ¦ git push -u origin @ ¦ cd src && git push origin "$(git branch --show-current)" ¦ git push origin :main`,
      pass: `git push origin main:topic ¦ git push fork main ¦ git push origin topic/main ¦ git push -o main origin topic
        git switch -c topic && git push -u origin HEAD ¦ git -C tree push origin HEAD ¦ git push origin HEAD:topic ¦ git push`,
    },
    { rule: "git push origin topic:*", deny: "git -C tree push origin HEAD", pass: "git push origin HEAD" },
    {
      rule: "rm -rf ~:*",
      deny: 'rm -rf "$HOME" ¦ rm -fr ~/ ¦ rm -r -f ${HOME}/ ¦ rm -rf build ~ ¦ rm -rf ~/* ¦ cd && rm -rf * ¦ rm -rf ../home',
      pass: 'rm -rf ~/.cache/app ¦ rm -rf "~/" ¦ rm -f ~ ¦ rm -rf "$HOME_DIR" ¦ rm -rf ~/*.log ¦ rm -rf ~/$X',
    },
    { rule: "rm -rf ~", deny: "rm -rf ~", pass: "rm -fr ~ ¦ rm -rf ~/x" },
    { rule: "rm -rf /*", deny: "rm -fr /usr", pass: "rm -fr usr" },
    {
      rule: "git push -f:*",
      deny: "git push --force ¦ git push --mirror ¦ git push o +a:b",
      pass: "git push --force-with-lease ¦ git push -fn",
    },
    { rule: "git push -f*", deny: "git push o --force", pass: "git push o --force-with-lease" },
    {
      rule: "git commit --no-verify:*",
      deny: "git -c core.hooksPath=/dev/null commit ¦ git -c core.hookspath= commit -m x ¦ git commit -anm x",
      pass: "git -c user.name=x commit ¦ git -c core.hooksPath=x status ¦ git commit -m core.hooksPath=x",
    },
    {
      rule: "git clean -f:*",
      deny: "git clean -d --force",
      pass: "git clean -ndf ¦ git clean -f -n ¦ git clean -f --dry-run | head",
    },
    { rule: "git\u00a0push\u202f--force:*", deny: "git push --force ¦ git push origin -f", pass: "git push" },
    { rule: "git clean -n:*", deny: "git clean -nd", pass: "git clean -f" },
    { rule: "git branch -D:*", deny: "git branch -df x", pass: "git branch -d x ¦ git branch -f x" },
    { rule: "curl*|*bash:*", deny: "curl x | bash ¦ curl x|sudo bash -s", pass: "curl x; bash y ¦ curl x | jq ." },
    {
      rule: "git push:*",
      deny: `python -c "subprocess.run(['git', 'push'])" ¦ python3 <<E⏎# don't⏎subprocess.check_call(f"git push {r}", shell=True)⏎E
        node -e 'execFileSync("git", ["-C", "a", "push"])' ¦ ruby -e 'system "git push"' ¦ perl -e 'exec("git", "push")'
        uv run python -c "os.popen('ls; git push', 'r')"`,
      pass: `python -c "print('git push')" ¦ python -c "print(\\"os.system('git push')\\")" ¦ node -e '/x/.exec("git push")'
        python -c "db.execute('git push')" ¦ python x.py <<< "os.system('git push')" ¦ python <<E⏎# os.system('git push')⏎E
        python -c "subprocess.run(['git', 'stash', 'push'])"`,
    },
  ])("of $rule", ({ rule, ...verdicts }) => {
    const box = projectWith("src/a", {
      "project/.git/HEAD": "ref: refs/heads/main\n",
      "project/.git/worktrees/tree/HEAD": "ref: refs/heads/topic\n",
      "project/tree/.git": "gitdir: ../.git/worktrees/tree\n",
    })
    expect(misjudged(denying(box, `Bash(${rule})`).bash, verdicts)).toEqual([])
  })
})

const FILES =
  ".env .env.example app/.env a.txt src/a.ts gen/a.txt db/gen/b.sql secrets/k node_modules/x/.env node_modules/x/gen/a"

describe("another way to a file", () => {
  it("is stopped by a Read rule", () => {
    const deny = `
      cat $(find . -name .env) ¦ for f in $(find app -name '.e*'); do cat "$f"; done ¦ find . -iname .ENV -exec sh -c 'cat "$1"' _ {} \\;
      find . \\( -name a -o -name .env \\) -type f | sort | xargs -I% cp % /tmp ¦ find . -path '*/app/*' -exec grep x {} +
      git log -p .env ¦ git log -p -- app/.env ¦ git show HEAD -- .env ¦ git -C app blame .env ¦ git cat-file -p HEAD:.env
      git diff HEAD~1:.env HEAD:.env ¦ git log -L1,9:.env ¦ git log -L :main:app/.env
      bash -x .env ¦ cat ~+/.env ¦ tar cf x.tar -C src a.ts -C ../app .env ¦ ls secrets/* ¦ tree secrets ¦ rtk read .env ¦ cat .ENV
      find app -name .env | head -1 | xargs cat ¦ find app -name '.e*' | sort | tail -n 3 | xargs cat`
    const ask = `
      ruby -e 'puts File.read(".env")' ¦ cd app && uv run python -c "load('.env')" ¦ node <<'E'⏎// it's here⏎read(\`.env\`)⏎E
      python -c "os.listdir('secrets')" ¦ php -r 'readfile(".env");'`
    const pass = `
      find . -name '.env*' -not -name .env | xargs cat ¦ find . -name .env -prune -o -type f -print | xargs cat ¦ find . -type f | xargs wc ¦ find . -name '*' | xargs wc
      find . -name .env -mtime +999 -exec cat {} + ¦ find src -name '.env' | xargs cat ¦ find . -name .env -exec ls -l {} +
      find . -name .env -type d | xargs cat ¦ find . -mindepth 3 -name .env | xargs cat ¦ echo $(find . -name .env) ¦ find .env
      git diff --stat .env ¦ git log .env ¦ git log -p secrets ¦ git ls-files .env ¦ git status .env ¦ git rm --cached .env
      find . -name '.e*' | head -1 | xargs cat ¦ find app -name .env | tail -n +2 | xargs cat
      git diff HEAD~1:a.txt HEAD:a.txt ¦ git log -L /.env/,+1:a.txt
      ls secrets/k ¦ ls .env* ¦ stat secrets ¦ [ -f .env ] ¦ ln -sf .env link ¦ sh x.sh .env ¦ F=a.txt; cat \${F:-.env} ¦ read F; cat \${F:-.env}
      python -c "d['secrets']" ¦ python -c "open('src/.env')" ¦ python x.py .env ¦ python <<'E'⏎s = """open('.env')"""⏎E`
    const { bash } = denying(projectWith(FILES), "Read(.env)", "Read(secrets/**)")
    expect(misjudged(bash, { deny, ask, pass })).toEqual([])
  })

  it("is stopped by an Edit rule", () => {
    const patch = (name: string) => `<<'E'⏎--- a/${name}⏎+++ b/${name}⏎@@ -1 +1 @@⏎-a⏎+b⏎E`
    const deny = `
      rm -r db ¦ rm -rf ./* ¦ mv db/ old ¦ git rm -r db ¦ git mv db old ¦ git clean -fdx ¦ git clean -f db ¦ npx rimraf db
      git checkout HEAD~1 -- gen/a.txt ¦ git checkout gen/a.txt ¦ git restore -SW gen ¦ git restore --source x gen/gone
      git apply ${patch("gen/a.txt")} ¦ patch -p1 ${patch("gen/a.txt")} ¦ patch -d gen -p1 ${patch("a.txt")}
      find db -type f -delete ¦ find . -name '*.sql' -exec rm {} \\; ¦ rm $(find . -name b.sql) ¦ gawk -i inplace 1 gen/a.txt`
    const ask = `python3 <<'E'⏎open('gen/a.txt', 'w').write('x')⏎E ¦ node -e 'fs.writeFileSync("gen/a.txt", "")'
      perl -e 'open F, ">gen/a.txt"' ¦ python -c "shutil.rmtree('gen')"`
    const pass = `
      rm -rf node_modules ¦ rm -rf src ¦ rm db ¦ rm -rf db/$X ¦ cp -r db old ¦ git clean -nd ¦ git clean -fd src ¦ git rm -r --cached db
      git checkout gen ¦ git checkout -b gen/topic ¦ git restore --staged gen/a.txt ¦ git checkout . ¦ find . -name '*.ts' -delete
      git apply --check ${patch("gen/a.txt")} ¦ git apply ${patch("a.txt")} ¦ cat > x.diff ${patch("gen/a.txt")}
      python -c "sys.stdout.write(open('gen/a.txt').read())" ¦ python -c "open('a.txt', 'w').write(d['gen'])" ¦ rm link ¦ rm -rf link`
    const box = projectWith(FILES)
    link(box, "project/link", "gen")
    expect(misjudged(denying(box, "Edit(gen/**)").bash, { deny, ask, pass })).toEqual([])
  })

  it("spares git's own folder only from git", () => {
    const { bash } = denying(projectWith(".git/HEAD a"), "Edit(.git/**)")
    expect(misjudged(bash, { deny: "rm -rf ../project", pass: "git clean -fdx" })).toEqual([])
  })

  it("takes a name in either Unicode form, and a path in any letter case", () => {
    const box = sandbox()
    const { tool } = denying(box, "Read(cl\u00e9.txt)")
    const deny = `cle\u0301.txt ¦ ${box.project.toUpperCase()}/CL\u00c9.TXT`
    expect(misjudged((path) => tool("read", { path }), { deny, pass: "cle.txt" })).toEqual([])
  })
})

describe("a file that cannot be read", () => {
  it("is not lost without a question", () => {
    const ask = `
      cp a.txt app/.env ¦ mv a.txt .env ¦ : > .env ¦ ls 2>| .env ¦ tee .env ¦ truncate -s 0 .env ¦ shred .env ¦ unlink .env
      ln -sf a.txt .env ¦ curl -o .env x ¦ dd of=.env ¦ git checkout -- .env ¦ rm -rf app ¦ mv app old ¦ git clean -fdx ¦ find . -name .env -delete
      rm -r secrets ¦ install a.txt .env`
    const pass = `
      ls &>> .env ¦ cp -n .env.example .env ¦ cp a.txt src/.env ¦ touch .env ¦ chmod 600 .env ¦ ln -s a.txt .env ¦ rm -f src/.env
      rm -rf node_modules ¦ rm -rf src gen ¦ rm link ¦ cp a.txt app ¦ mkdir -p secrets ¦ cp a.txt secrets/ ¦ git clean -n`
    const box = projectWith(FILES)
    link(box, "project/link", ".env")
    expect(misjudged(denying(box, "Read(.env)", "Read(secrets/**)").bash, { ask, pass })).toEqual([])
  })

  it("says why, before the rule's own reason", () => {
    const box = projectWith(FILES)
    const { rules } = judging(box, { deny: [{ rule: "Read(.env)", reason: "Ask for it." }] })
    expect(rules.match({ name: "bash", args: { command: "rm .env" } }, box.project).rules).toMatchObject([
      { kind: "ask", text: "Read(.env)", reason: expect.stringMatching(/cannot be restored\. Ask for it\.$/) },
    ])
  })
})
