import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { error, type Finding, warning } from "../../domain/hook/diagnostic.js"
import type { Mention } from "../../domain/shell/scripts.js"
import { disk } from "../../runtime/Disk.js"
import { statOf } from "../../runtime/files.js"
import type { Variables } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"

export const HEAD_BYTES = 64 * 1024

const BUILTINS = new Set(
  `. : [ alias bg break builtin cd command continue declare echo eval exec exit export false fg getopts hash jobs kill
  let local mapfile popd printf pushd pwd read readarray readonly return set shift shopt source test time times trap true
  type typeset ulimit umask unalias unset wait disown caller compgen complete dirs enable help history logout
  suspend print autoload emulate setopt unsetopt`.split(/\s+/),
)

const isOnPath = (program: string, env: Variables, project: string) => {
  const paths = (env.PATH ?? "/usr/bin:/bin")
    .split(Path.delimiter)
    .map((folder) => Path.resolve(project, folder, program))
  // A script names dozens of programs, and a miss costs far less this way.
  return Effect.exists(paths.filter(disk.entry), (path) => Effect.map(statOf(path), (info) => info?.type === "File"))
}

export const isAvailable = (program: string, env: Variables, project: string) =>
  BUILTINS.has(program) ? Effect.succeed(true) : isOnPath(program, env, project)

/** The start of a script, as far as checks look. */
export const headOf = (path: string) =>
  Effect.gen(function* () {
    if ((yield* statOf(path))?.type !== "File") return ""
    const file = yield* (yield* FileSystem).open(path)
    const head = Buffer.from(Option.getOrElse(yield* file.readAlloc(HEAD_BYTES), () => [])).toString()
    return head.includes("\0") ? "" : head
  }).pipe(
    Effect.scoped,
    Effect.orElseSucceed(() => ""),
  )

const scriptFault = ({ role, path }: Mention, shown: string, env: Variables, project: string) =>
  Effect.gen(function* () {
    const head = role === "interpreted" ? "" : yield* headOf(path)
    if (/^[^\n]*\r\n/.test(head))
      return error("crlf-script", `The script ${shown} has CRLF line ends.`, "Save it with LF line ends.")
    const [, interpreter, argument] = (role === "direct" && /^#![ \t]*(\S+)[ \t]*([\w.]\S*)?/.exec(head)) || []
    if (interpreter === undefined) return undefined
    const viaEnv = Path.basename(interpreter) === "env" && argument !== undefined
    if (viaEnv ? yield* isOnPath(argument, env, project) : yield* statOf(interpreter)) return undefined
    const cause = `The script ${shown} needs ${excerpt(viaEnv ? argument : interpreter)}, which is missing.`
    return error("missing-program", cause, "Install it, or change the script's first line.")
  })

const slipIn = (name: string) => {
  if (name.includes("\u00a0")) return "It holds a no-break space; type a plain one."
  return /^[\w.-]+ /.test(name) ? "If it is a program and its arguments, do not quote them as one name." : undefined
}

/** What is wrong with one program or script that a command names. */
export const diagnoseMention = (mention: Mention, env: Variables, project: string) =>
  Effect.gen(function* () {
    const { role, path, word, certain, before, after } = mention
    // An earlier mention is a test for it, a definition of it, or the step that makes it.
    if (role === "argument" || !certain || before.includes(Path.basename(path))) return undefined
    const shown = excerpt(word.value)
    const missing = /\|\|\s*(true|:|exit 0)(?![\w-])/.test(after) ? warning : error
    const slip = slipIn(word.value)
    if (role === "program") {
      const pathMayChange = /PATH=|(^|[\s;&|(])(source|\.|eval)\s/.test(before) || /^\s*PATH=/.test(after)
      if (pathMayChange || (yield* isAvailable(path, env, project))) return undefined
      const fix = (yield* statOf(Path.resolve(project, path)))
        ? `Write ./${shown}.`
        : "Install it, or give its full path."
      return missing("missing-program", `The program ${shown} is not found on PATH.`, slip ?? fix)
    }
    const info = yield* statOf(path)
    // Node and Python also take a directory, or a name without its extension.
    if (role === "interpreted" && (info || (Path.extname(path) === "" && (yield* statOf(`${path}.js`)))))
      return undefined
    if (info === undefined || info.type === "Directory") {
      const fix = "Create it or correct the path; a relative path starts at the project."
      return missing("missing-script", `The script ${shown} is missing.`, slip ?? fix)
    }
    const found: Finding | undefined =
      role === "direct" && (info.mode & 0o111) === 0
        ? error("not-executable", `The script ${shown} is not executable.`, "Give it its run bit with chmod +x.")
        : yield* scriptFault(mention, shown, env, project)
    return found
  })
