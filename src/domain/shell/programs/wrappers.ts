import * as Record from "effect/Record"
import { type Field, literal, plainField, textOfWords, UNKNOWN } from "../fields.js"
import { type Arguments, isListed, namesNoScript, optionIn } from "./options.js"
import type { Program, Rows, Started } from "./program.js"

export const command = (words: ReadonlyArray<Field>): Started => ({ kind: "command", words })
export const script = (text: string | undefined): ReadonlyArray<Started> => (text ? [{ kind: "script", text }] : [])

/** It runs its operands, after `skip` of its own. */
export const runsOperands =
  (skip = 0) =>
  (args: Arguments): ReadonlyArray<Started> => [command(args.operands.slice(skip))]

/** `env $(cat vars) make` is how people hand over a file of assignments. */
const withoutAssignments = (words: ReadonlyArray<Field>) => {
  const isAssignment = ({ text, written }: Field, at: number) =>
    text === "-" || /^\w+=/.test(text) || (at < words.length - 1 && /^\$\((cat|grep|xargs)\b/.test(written))
  const start = words.findIndex((word, at) => !isAssignment(word, at))
  return start < 0 ? [] : words.slice(start)
}

/** Past this many names, a command is followed once with all of them. */
const MAX_ROUNDS = 256

/** The command of `find` or `xargs` with an unknown name in place of `token`, and then with each name that we know. */
export const filledIn = (token: string, words: ReadonlyArray<Field>, names: ReadonlyArray<string>): Array<Started> => {
  const withUnknown = words.map((word) => {
    const spelling = word.marked.includes(token) ? token : literal(token)
    return { ...word, marked: word.marked.replace(spelling, () => UNKNOWN + spelling) }
  })
  const withNames = (some: ReadonlyArray<string>) =>
    words.flatMap((word) =>
      word.text.includes(token) ? some.map((name) => plainField(word.text.split(token).join(name))) : [word],
    )
  const rounds = names.length > MAX_ROUNDS ? [names] : names.map((name) => [name])
  return [withUnknown, ...rounds.map(withNames)].map(command)
}

const READS_SCRIPT: Program = { operands: "read", onlyFirst: true, silent: true }

const SHELL: Program = {
  ...READS_SCRIPT,
  noFiles: "-c -s",
  fromInput: "-s",
  // `+e` and `+o name` are options too. Only whether they take a value matters here.
  regular: (args) =>
    args.map((arg) => (/^\+[a-zA-Z]+$/.test(arg.text) ? plainField(arg.text.endsWith("o") ? "-o" : "-e") : arg)),
  values: "-o -O --rcfile --init-file",
  runsNothing: "-n --version --help",
  starts: (args, input) => {
    const [first, , ...rest] = args.operands
    if (optionIn(args, "-c")) return first ? [{ kind: "script", text: first.text, args: rest }] : []
    return optionIn(args, "-s") || namesNoScript(args) ? script(input) : []
  },
}

const xargs: Program["starts"] = (args, input = "") => {
  const { operands } = args
  const replace = optionIn(args, "-I -i -J --replace")
  const separator = optionIn(args, "-0 --null") ? "\0" : replace || optionIn(args, "-d --delimiter") ? "\n" : /\s+/
  const names = optionIn(args, "-a --arg-file") || operands.length === 0 ? [] : input.split(separator).filter(Boolean)
  if (replace) return filledIn(replace.value?.text || "{}", operands, names)
  return [command(operands), ...(names.length > 0 ? [command(operands.concat(names.map(plainField)))] : [])]
}

/** A file comes first, and then a command or `-c text`: `flock lock make`, or on macOS `script -q log make`. */
const afterFile: Program["starts"] = (args) => {
  const rest = args.operands.slice(1)
  const text = isListed("-c --command", rest[0]?.text ?? "") ? rest[1] : optionIn(args, "-c --command")?.value
  return text ? script(text.text) : [command(rest)]
}

const rows = (): Rows => ({
  "sh bash dash zsh ksh mksh ash fish": SHELL,
  "source .": {
    ...READS_SCRIPT,
    sameShell: true,
    starts: (args, input) => (namesNoScript(args) ? script(input) : []),
  },
  "su runuser": {
    values: "-c --command --session-command -s --shell -g --group -G --supp-group -w -u --user",
    stops: false,
    starts: (args, input) =>
      optionIn(args, "-u --user")
        ? [command(args.operands)]
        : script(optionIn(args, "-c --command --session-command")?.value?.text ?? input),
  },
  "timeout gtimeout": { values: "-k --kill-after -s --signal", starts: runsOperands(1) },
  "strace ltrace": { values: "-a -b -e -E -I -O -p -P -s -S -u -U -X --trace --signal --user", writes: "-o --output" },
  "nohup setsid unbuffer busybox": {},
  // Most are words of zsh or fish, which zot's `shell` setting can choose.
  "builtin noglob nocorrect and or not begin": { sameShell: true },
  "repeat lockf": { values: "-t", starts: runsOperands(1) },
  "arch xcrun sandbox-exec": { singleDash: true, values: "-arch -e -d -f -n -p -D --sdk", runsNothing: "--find" },
  command: { runsNothing: "-v -V", sameShell: true },
  time: { values: "-f --format", writes: "-o --output", sameShell: true },
  exec: { values: "-a" },
  nice: { values: "-n --adjustment" },
  ionice: { values: "-c --class -n --classdata", runsNothing: "-p --pid -P --pgid -u --uid" },
  "taskset chrt": { starts: runsOperands(1), runsNothing: "-p --pid" },
  stdbuf: { values: "-i --input -o --output -e --error" },
  caffeinate: { values: "-t -w" },
  "doas pkexec": { values: "-u --user -a", runsNothing: "-C -L" },
  sudo: {
    values: `-u --user -g --group -h --host -p --prompt -C --close-from -D --chdir -R --chroot -r --role -t --type
      -T --command-timeout -U --other-user`,
    runsNothing: "-l --list -e --edit -v --validate -V --version -K",
    chdir: "-D --chdir",
    operands: "edit",
    needs: "-e --edit",
    starts: (args, input) =>
      args.operands.length === 0 && optionIn(args, "-s --shell -i --login")
        ? script(input)
        : [command(withoutAssignments(args.operands))],
  },
  "env cross-env": {
    values: "-u --unset -C --chdir -S --split-string -a --argv0 -P -L -U",
    chdir: "-C --chdir",
    starts: (args) => {
      const split = optionIn(args, "-S --split-string")?.value
      if (split === undefined) return [command(withoutAssignments(args.operands))]
      return [{ kind: "script", text: `env ${split.text} "$@"`, args: args.operands }]
    },
  },
  xargs: {
    values: "-d --delimiter -E -I -J -L -n --max-args -P --max-procs -R -s --max-chars -S --process-slot-var",
    reads: "-a --arg-file",
    attached: "-e -i -l",
    starts: xargs,
  },
  watch: {
    values: "-n --interval -q --equexit",
    attached: "-d",
    starts: (args) => (optionIn(args, "-x --exec") ? [command(args.operands)] : script(textOfWords(args.operands))),
  },
  flock: { values: "-w --wait --timeout -E --conflict-exit-code", starts: afterFile },
  script: { values: "-c --command -E -I -O -B -T -m -o", starts: afterFile },
  eval: { sameShell: true, starts: ({ operands }) => script(textOfWords(operands)) },
  trap: { runsNothing: "-l -p", starts: ({ operands }) => (operands.length > 1 ? script(operands[0]?.text) : []) },
})

/** The programs that run another. Unless a row says otherwise, that is its operands. */
export const wrappers = (): Rows => Record.map(rows(), (row) => ({ stops: true, starts: runsOperands(), ...row }))
