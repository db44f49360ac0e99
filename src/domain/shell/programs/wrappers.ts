import { type Field, literal, plainField, programOf, textOfWords, UNKNOWN } from "../fields.js"
import { type Arguments, byName, isListed, optionIn, readArguments, type Syntax } from "./options.js"

/** What a command starts in its turn: another command, or text for a shell. */
export type Started = (
  | { readonly kind: "command"; readonly words: ReadonlyArray<Field> }
  | { readonly kind: "script"; readonly text: string; readonly args?: ReadonlyArray<Field>; readonly noGlobs?: boolean }
) & {
  /** It runs in the shell itself, so that a `cd` or an assignment in it lasts. */
  readonly sameShell?: boolean
  /** Where it runs, if that is elsewhere. */
  readonly directory?: Field | undefined
}

interface Wrapper extends Syntax {
  /** How many operands of its own come before the command. */
  readonly skip?: number
  /** With one of these options it runs nothing. */
  readonly runsNothing?: string
  readonly chdir?: string
  readonly sameShell?: true
  /** For a program that does not simply run its operands. `input` is what a heredoc or the like feeds to it. */
  readonly starts?: (args: Arguments, input: string | undefined) => ReadonlyArray<Started>
}

const command = (words: ReadonlyArray<Field>): Started => ({ kind: "command", words })
const script = (text: string | undefined): ReadonlyArray<Started> => (text ? [{ kind: "script", text }] : [])

/** `env $(cat vars) make` is how people hand over a file of assignments. */
const withoutAssignments = (words: ReadonlyArray<Field>) => {
  const isAssignment = ({ text, written }: Field, at: number) =>
    text === "-" || /^\w+=/.test(text) || (at < words.length - 1 && /^\$\((cat|grep|xargs)\b/.test(written))
  const start = words.findIndex((word, at) => !isAssignment(word, at))
  return start < 0 ? [] : words.slice(start)
}

/** `find` and `xargs` put a name that we cannot know in place of `token`. */
const withUnknown = (token: string, words: ReadonlyArray<Field>) =>
  words.map((word) => {
    const spelling = word.marked.includes(token) ? token : literal(token)
    return { ...word, marked: word.marked.replace(spelling, () => UNKNOWN + spelling) }
  })

const STANDARD_INPUT = /^(-|\/dev\/stdin)$/

const SHELL: Wrapper = {
  values: "-o -O --rcfile --init-file",
  runsNothing: "-n --version --help",
  starts: (args, input) => {
    const [first, , ...rest] = args.operands
    const noGlobs = optionIn(args, "-f") !== undefined
    if (optionIn(args, "-c")) return first ? [{ kind: "script", text: first.text, args: rest, noGlobs }] : []
    return first === undefined || optionIn(args, "-s") || STANDARD_INPUT.test(first.text) ? script(input) : []
  },
}

const xargs: Wrapper["starts"] = (args, input) => {
  const replace = optionIn(args, "-I -i --replace")
  const token = replace?.value?.text || "{}"
  const asWritten = command(replace ? withUnknown(token, args.operands) : args.operands)
  if (input === undefined || args.operands.length === 0 || optionIn(args, "-a --arg-file -0 --null -d --delimiter"))
    return [asWritten]
  if (replace === undefined)
    return [asWritten, command(args.operands.concat((input.match(/\S+/g) ?? []).map(plainField)))]
  const filled = (line: string) =>
    args.operands.map((word) => (word.text.includes(token) ? plainField(word.text.split(token).join(line)) : word))
  return [asWritten, ...(input.match(/\S.*/g) ?? []).map((line) => command(filled(line)))]
}

const wrappers = (): Readonly<Record<string, Wrapper>> => ({
  "sh bash dash zsh ksh mksh ash fish": SHELL,
  "source .": {
    sameShell: true,
    starts: ({ operands }, input) => (STANDARD_INPUT.test(operands[0]?.text ?? "") ? script(input) : []),
  },
  "su runuser": {
    values: "-c --command --session-command -s --shell -g --group -G --supp-group -w -u --user",
    stops: false,
    starts: (args, input) =>
      optionIn(args, "-u --user")
        ? [command(args.operands)]
        : script(optionIn(args, "-c --command --session-command")?.value?.text ?? input),
  },
  "timeout gtimeout": { values: "-k --kill-after -s --signal", skip: 1 },
  "strace ltrace": {
    values: "-a -b -e -E -I -O -p -P -s -S -u -U -X --trace --signal --user",
    writes: "-o --output",
  },
  "nohup setsid noglob unbuffer busybox": {},
  builtin: { sameShell: true },
  command: { runsNothing: "-v -V", sameShell: true },
  time: { values: "-f --format", writes: "-o --output", sameShell: true },
  exec: { values: "-a" },
  nice: { values: "-n --adjustment" },
  ionice: { values: "-c --class -n --classdata", runsNothing: "-p --pid -P --pgid -u --uid" },
  "taskset chrt": { skip: 1, runsNothing: "-p --pid" },
  stdbuf: { values: "-i --input -o --output -e --error" },
  caffeinate: { values: "-t -w" },
  "doas pkexec": { values: "-u --user -a", runsNothing: "-C -L" },
  sudo: {
    values: `-u --user -g --group -h --host -p --prompt -C --close-from -D --chdir -R --chroot -r --role -t --type
      -T --command-timeout -U --other-user`,
    runsNothing: "-l --list -e --edit -v --validate -V --version -K",
    chdir: "-D --chdir",
    starts: (args, input) =>
      args.operands.length === 0 && optionIn(args, "-s --shell -i --login")
        ? script(input)
        : [command(withoutAssignments(args.operands))],
  },
  env: {
    values: "-u --unset -C --chdir -S --split-string -a --argv0 -P",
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
  flock: {
    values: "-w --wait --timeout -E --conflict-exit-code",
    starts: ({ operands: [, ...rest] }) =>
      isListed("-c --command", rest[0]?.text ?? "") ? script(rest[1]?.text) : [command(rest)],
  },
  script: {
    values: "-c --command -E -I -O -B -T -m -o",
    stops: false,
    starts: (args) => script(optionIn(args, "-c --command")?.value?.text),
  },
  eval: { sameShell: true, starts: ({ operands }) => script(textOfWords(operands)) },
  trap: { runsNothing: "-l -p", starts: ({ operands }) => (operands.length > 1 ? script(operands[0]?.text) : []) },
})

const wrapperNamed = byName(wrappers)

export const wrapperSyntax = (name: string): Wrapper | undefined => {
  const wrapper = wrapperNamed(name)
  return wrapper && { stops: true, ...wrapper }
}

/** Splits the arguments of `find` into its own and the commands that it runs. */
export const splitFind = (args: ReadonlyArray<Field>) => {
  const own: Array<Field> = []
  const commands: Array<Array<Field>> = []
  let into = own
  for (const arg of args) {
    if (into !== own && (arg.text === ";" || (arg.text === "+" && into.at(-1)?.text === "{}"))) into = own
    else into.push(arg)
    if (into === own && isListed("-exec -execdir -ok -okdir", arg.text)) {
      into = []
      commands.push(into)
    }
  }
  return { own, commands }
}

/** To a shell, `+e` and `+o name` are options too. Only whether they take a value matters here. */
const plusAsDash = (word: Field) =>
  /^\+[a-zA-Z]+$/.test(word.text) ? plainField(word.text.endsWith("o") ? "-o" : "-e") : word

export const commandsStarted = (words: ReadonlyArray<Field>, input: string | undefined): ReadonlyArray<Started> => {
  const name = words[0] ? programOf(words[0]) : ""
  if (name === "find") return splitFind(words.slice(1)).commands.map((one) => command(withUnknown("{}", one)))
  const wrapper = wrapperSyntax(name)
  if (wrapper === undefined) return []
  const given = words.slice(1)
  const args = readArguments(wrapper.starts === SHELL.starts ? given.map(plusAsDash) : given, wrapper)
  if (optionIn(args, wrapper.runsNothing)) return []
  const how = { sameShell: wrapper.sameShell === true, directory: optionIn(args, wrapper.chdir)?.value }
  const started = wrapper.starts?.(args, input) ?? [command(args.operands.slice(wrapper.skip))]
  return started.map((one) => ({ ...one, ...how }))
}
