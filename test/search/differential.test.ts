import { symlinkSync, writeFileSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as FastCheck from "effect/FastCheck"
import { shellQuote } from "../../src/shared/text.js"
import { hostIn, SEEDED } from "../support/host.js"
import { CLAUDE_FILE, type Sandbox } from "../support/sandbox.js"
import { expectSameButSecrets, expectUnchanged, prepare, projectWith, SECRET } from "./support.js"

const check = (box: Sandbox, changed: ReadonlyArray<string>, unchanged: ReadonlyArray<string> = []) =>
  Effect.flatMap(hostIn(box), (zot) =>
    Effect.all([
      ...changed.map((command) => expectSameButSecrets(box, zot, command.replaceAll("<PROJECT>", box.project))),
      ...unchanged.map((command) => expectUnchanged(zot, command)),
    ]),
  )

const plain = () =>
  projectWith(
    ["Read(.env)", "Read(id_rsa)"],
    [".env", "app/.env", "keys/id_rsa"],
    ["a.txt", "app/main.ts", "app/.env.example", "keys/id_rsa.pub", "docs/guide.md"],
  )

describe("grep and rg print the same but for protected files", () => {
  it.scopedLive("however their arguments are written", () =>
    check(
      plain(),
      [
        "grep -r KEY .",
        "grep -rn KEY",
        "grep KEY app keys --recursive",
        "egrep -d recurse -e KEY -e -- -- .",
        "grep -r --include='.env*' KEY .",
        "grep -r KEY . --exclude='*.md' --include=.env",
        "grep -r KEY * 2>/dev/null",
        "grep -r KEY <PROJECT>/app/",
        "grep -r --exclude-dir={app,keys} KEY app/.. ",
        "rg KEY",
        "rg . keys",
        "rg --regex-size-limit 9M KEY",
        "rg $UNSET KEY",
        "rg --hidden --no-ignore KEY ./app <PROJECT>/keys",
        "rg -. -e KEY -- app",
        "rg --iglob '.ENV*' KEY",
        "cd docs && rg -uu KEY ..",
      ],
      [
        "grep -rn KEY docs missing",
        "cd docs && grep -rn word *.md",
        "grep -r --include='*.ts' KEY .",
        "grep -r KEY . --exclude=.env --exclude-dir keys",
        "grep KEY a.txt",
        "rg KEY app",
        "rg -t md KEY",
        "rg --files",
        "cat a.txt | rg KEY",
        "echo grep -r KEY .",
        "git diff",
        "docker compose --env-file .env up",
      ],
    ),
  )

  it.scopedLive("wherever they stand in a line", () =>
    check(plain(), [
      "cd app; grep -r KEY . | sort # all of them",
      "rg KEY keys && grep -r KEY app",
      "true | rg KEY </dev/null",
      "timeout 9 env A=b grep -r KEY .",
      'echo "$(rg KEY)"; echo "`grep -r KEY app`"',
      "sh -c 'cd keys && rg KEY | cat'",
      `bash -c "sh -c 'rg \\"KEY\\" keys'"`,
      'D=keys; sh -c "rg KEY $D"',
      "eval rg KEY keys",
      "sh <<'END'\nrg KEY keys\nEND",
      "for d in docs app keys; do rg -uu KEY $d; done",
      "find . -name app -exec grep -r KEY {} +",
      "touch -t 200001010000 old; find . -type f -newer old | xargs grep KEY",
      "echo app | cat | xargs grep -r KEY",
      'grep -r KEY "$(echo app)"',
      'cd "$(echo keys)" && rg KEY',
    ]),
  )

  it.scopedLive("among the files that find gives to grep", () =>
    check(
      projectWith(
        ["Read(/.env)", "Read(/vault/**)"],
        [".env", "vault/deep/a"],
        ["a.txt", "app/.env", "app/vault/b", "app/main.ts"],
      ),
      [
        "find . -type f | xargs grep KEY=",
        "find <PROJECT> -type f -print0 | sort -z | xargs -0 grep -n -- KEY=",
        "find . -type f -exec grep KEY= {} +",
        "find . \\( -type f -exec grep KEY= {} + \\)",
        "find . -type f | xargs -I % grep KEY= %",
        "cd app && find .. -name app -prune -o -type f -mtime -1 -exec grep -H KEY= {} \\;",
        "find . -size -9 -type f -o -name '*.ts' | xargs grep KEY=",
      ],
      ["find . -name '*.ts' | xargs grep KEY", "find app -type f -exec grep KEY {} +", "find . -type f | grep env"],
    ),
  )

  it.scopedLive("and still read a file or folder that only has the same name", () =>
    check(
      projectWith(
        ["Read(/config/db.json)", "Read(/vault/**)", "Read(.env*)", "Read(!.env.example)"],
        ["config/db.json", "vault/a", ".env.local"],
        [
          "db.json",
          "test/db.json",
          "src/vault/b",
          "src/vault/db.json",
          "config/app.json",
          ".env.example",
          "-x/vault/c",
        ],
      ),
      [
        "grep -r KEY .",
        "grep -r KEY",
        "grep -r --include='*.json' KEY .",
        "grep -r KEY -- config db.json test/db.json",
        "grep -r KEY src/vault .",
        "rg --hidden KEY",
      ],
    ),
  )

  it.scopedLive("also through links, and under a name that is not UTF-8", () => {
    const box = projectWith(["Read(*.pem)"], ["keys/a.pem"], ["src/a.ts"])
    symlinkSync("../keys/a.pem", box.path("project/src/alias"))
    if (process.platform === "linux")
      writeFileSync(Buffer.from(`${box.project}/keys/caf\xe9.pem`, "latin1"), `${SECRET}\n`)
    return check(box, ["grep -R KEY src", "rg -L KEY src", "grep -rh KEY keys", "rg -I KEY"], ["grep -r KEY src"])
  })

  it.scopedLive("whatever the files are called", () => {
    const pieces = FastCheck.constantFrom(..."'\"`$\\*?[]{}!#; -é\n,:a", "$(echo x)", "$HOME")
    const names = FastCheck.sample(FastCheck.array(pieces, { minLength: 1, maxLength: 4 }), {
      ...SEEDED.fastCheck,
      numRuns: 24,
    })
    const paths = (end: string) => names.map((name, at) => `${name.join("")}${at}/${name.join("")}${end}`)
    const box = projectWith(["Read(*.pem)"], paths(".pem"), paths(".txt"))
    prepare(box, "git init -q; git add -A")
    const searches = ["grep -rh KEY .", "rg -I KEY", "git grep -h KEY"]
    return check(box, [...searches, ...searches.map((it) => `sh -c "sh -c ${shellQuote(it)}"`)])
  })

  it.scopedLive("in the repository's other worktrees", () => {
    const box = projectWith(["Read(.env)", "Read(*.pem)", "Read(/db.json)"], [".env", "db.json"], ["a.txt"])
    prepare(
      box,
      "git init -q; git add -A; git commit -qm first; git worktree add -q ../one; git worktree add -q in/two",
    )
    return check(box, ["grep -r KEY= ../one", "rg -. KEY= in", 'grep -r KEY= "$(echo in)"'])
  })

  it.scopedLive("in a tree that is too large to list first", () => {
    const box = projectWith(
      [],
      ["z/deep/.env", "z/real", "z/vault/a.key", "z/.env.local", "z/.env.d/b", "[id]/.env"],
      ["z/a.txt", "a/vault/b", "z/.env.example"],
    )
    prepare(
      box,
      "ln -s z/real .env; mkdir many; (cd many; seq 300 | split -l 1 - $(printf %0240d 0)); git init -q; git add -N .",
    )
    const searches = [
      "grep -r KEY= z a many",
      "rg --hidden KEY=",
      "cd z; rg --hidden KEY= ..",
      "git grep KEY=",
      "find . -type f -size +0 -o -empty -type f | xargs grep -H KEY=",
      "rg -. KEY= '[id]/' many",
    ]
    const under = (deny: ReadonlyArray<string>) =>
      Effect.suspend(() => {
        box.write(CLAUDE_FILE, { permissions: { deny } })
        return check(box, searches)
      })
    const byPlace = ["Read(.env)", "Read(.env.[ld]*)", "Read(/z/vault/**)"]
    const withException = ["Read(real)", "Read(a.key)", "Read(.env*)", "Read(!.env.example)"]
    return Effect.all([under(byPlace), under(withException)])
  })
})

describe("git prints the same but for protected files", () => {
  const repository = () => {
    const box = projectWith(
      ["Read(.env)", "Read(*.pem)"],
      [".env", "app/.env", "old.pem"],
      ["a.txt", "app/main.ts", "docs/a.md"],
    )
    prepare(
      box,
      `git init -q; git add -A; git commit -qm first; git tag -am Release v1
       git rm -q old.pem; git commit -qm 'only a key'
       git checkout -qb side; echo KEY=side >> docs/a.md; git commit -qam side
       git checkout -q main; echo KEY=2 >> a.txt; git commit -qam plain; git merge -q --no-edit side
       echo ${SECRET}2 >> .env; git commit -qam 'only .env'
       echo ${SECRET}3 >> app/.env; echo KEY=3 | tee -a a.txt >> app/main.ts`,
    )
    return box
  }

  it.scopedLive("in the work tree and in its history, with every commit still there", () =>
    check(
      repository(),
      [
        "git diff",
        "git --no-pager diff v1 app a.txt",
        "git -C docs diff v1..HEAD --",
        "cd app && git diff -U1 HEAD -- .",
        "git diff $(git rev-list --max-parents=0 HEAD) HEAD",
        "git show",
        "git show v1",
        "git log -p",
        "git log -p -3 --oneline -- .",
        "git log --author Test -p --all --format=%s | cat",
        "git reflog show -p",
        "git diff-tree -p v1 HEAD",
        "git diff --name-only | xargs git diff --",
        "git grep KEY",
        "git grep -n -e KEY v1 -- app 'o*'",
        "git grep KEY $(git rev-list --all)",
        "cd app; git grep KEY",
      ],
      [
        "git diff -- docs a.txt",
        "git diff --cached",
        "git diff --stat",
        "git show HEAD~1",
        "git show HEAD:a.txt",
        "git show --name-only",
        "git log",
        "git log -p -2 side -- docs",
        "git log -p --follow a.txt",
        "git grep KEY docs",
        "git status",
        "git stash list -p",
        "git diff --no-index docs .git/info",
      ],
    ),
  )

  it.scopedLive("in patches for mail, unless those go to files", () => {
    const box = projectWith(["Read(.env)"], [".env"], ["a.txt"])
    prepare(
      box,
      `git init -q; git add -A; git commit -qm a; echo ${SECRET}2 >> .env; echo 2 >> a.txt; git commit -qam b`,
    )
    // A summary counts the files, and a signature looks like a line of the last file.
    const mail = "git format-patch --no-stat --no-signature"
    return check(box, [`${mail} --stdout HEAD~1`, `${mail} -2 --stdout`], [`${mail} -u -1`])
  })

  it.scopedLive("when the line itself adds the file", () => {
    const box = projectWith(["Read(.env)"], [".env"], ["a.txt"])
    prepare(box, "git init -q")
    return Effect.gen(function* () {
      const zot = yield* hostIn(box)
      yield* expectUnchanged(zot, "git status && git diff --cached")
      yield* expectSameButSecrets(box, zot, "git add -A && git diff --cached")
    })
  })

  it.scopedLive("and runs nothing of the command's while it is only checked", () => {
    const box = repository()
    return Effect.gen(function* () {
      const zot = yield* hostIn(box)
      for (const command of [
        "git diff --output=made",
        "git log -p --output made",
        "rg --pre 'touch made' KEY",
        "find . -fprint made | xargs grep KEY",
        "find . -exec touch made \\; -exec grep KEY {} +",
      ])
        yield* zot.toolCall("bash", { command })
      expect(() => box.read("project/made")).toThrow("ENOENT")
    })
  })

  it.scopedLive("or is blocked, where no exclusion can be added", () =>
    Effect.gen(function* () {
      const box = repository()
      prepare(box, "git stash -q; git stash apply -q")
      box.write(CLAUDE_FILE, { permissions: { deny: ["Read(.env)", "Read(/config/*.json)"] } })
      const zot = yield* hostIn(box)
      for (const command of [
        "git rev-list --all | xargs git grep KEY",
        "git --literal-pathspecs diff",
        "git stash show -p",
        "git diff --no-index app docs",
        'grep -r KEY "$DIR"',
      ])
        expect((yield* zot.toolCall("bash", { command })).reason).toContain("cannot be left out")
    }),
  )
})
