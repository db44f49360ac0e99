import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { originOf } from "../../src/config/trust/origin.js"
import { Machine, machineOf } from "../../src/shared/Machine.js"
import { sandbox } from "../support/sandbox.js"
import { exists, sh } from "./support.js"

const FILE = ".claude/settings.json"
const OLD = `touch -t 202001010000 ${FILE}`
const MONITOR = `git config core.fsmonitor "touch $PWD/../monitored"`
const IN_SUBMODULE = `git -C .claude init -q; (cd .claude; commit); mv .claude ../sub; git init -q
  git -c protocol.file.allow=always submodule -q add "$PWD/../sub" .claude`

describe("a settings file", () => {
  it.effect.each([
    ["outside version control", "", "yours"],
    ["that git does not track", "git init -q", "yours"],
    ["behind a link of the user's", `git init -q; mv .claude ../mine; ln -s ../mine .claude`, "yours"],
    ["that git tracks", "git init -q; git add -A", "tracked"],
    ["of a repository above the project", "git init -q ..; git add -A", "tracked"],
    ["behind a tracked link", `mv ${FILE} ..; ln -s ../../settings.json ${FILE}; git init -q; git add -A`, "tracked"],
    ["in a folder behind a tracked link", "mv .claude ../c; ln -s ../c .claude; git init -q; git add -A", "tracked"],
    ["that is tracked behind an untracked link", "mv .claude c; git init -q; git add -A; ln -s c .claude", "tracked"],
    ["in a submodule", IN_SUBMODULE, "tracked"],
    ["of a repository that git cannot read", "git init -q ..; mkdir .git", "tracked"],
    ["whose repository names another work tree", "git init -q; git add -A; git config core.worktree /", "tracked"],
    ["under Mercurial", "mkdir .hg", "tracked"],
    ["under Jujutsu, beside git", "git init -q; mkdir .jj", "tracked"],
    ["under Subversion", "mkdir ../.svn", "tracked"],
    ["from a tar file", `${OLD}; tar cf ../a.tar .; rm -r .claude; tar xf ../a.tar`, "unpacked"],
    ["from a zip file", `${OLD}; zip -qr ../a.zip .; rm -r .claude; unzip -q ../a.zip`, "unpacked"],
    ["that is dated in the future", `touch -t 209901010000 ${FILE}`, "unpacked"],
    ["of an unpacked repository", `git init -q; ${MONITOR}; ${OLD}; tar cf ../a.tar .; tar xf ../a.tar`, "unpacked"],
    ["of a copied repository that names a program", `git init -q; git add -A; ${MONITOR}`, "tracked"],
  ] as const)("%s", ([, script, origin]) =>
    Effect.gen(function* () {
      const box = sandbox({ [`project/${FILE}`]: "{}" })
      sh(box, script)
      expect(yield* originOf(box.project, box.path(`project/${FILE}`))).toBe(origin)
      expect(exists(box, "monitored")).toBe(false)
    }),
  )

  it.effect("counts as tracked without git, and the project's own `git` is not started", () =>
    Effect.gen(function* () {
      const box = sandbox({ [`project/${FILE}`]: "{}" })
      sh(box, "git init -q")
      box.write("project/git", `#!/bin/sh\n: > ${box.path("ran")}`, 0o755)
      const origin = originOf(box.project, box.path(`project/${FILE}`))
      expect(yield* Effect.provideService(origin, Machine, machineOf({ ...box.env, PATH: "." }))).toBe("tracked")
      expect(exists(box, "ran")).toBe(false)
    }),
  )
})
