import { type Command, type For, forEachChild, type ParsedScript, type Redirection, type SyntaxNode } from "unbash"
import { assign, expandWhole, expandWord, heredocText } from "./expand.js"
import { type Field, plainField } from "./fields.js"
import { printedByFind, runFind } from "./find.js"
import { afterStrayOperator, LEVEL, LINE_LIMITS, LimitReached, parseNested, TOO_DEEP, TOO_LONG } from "./parse.js"
import type { Reading } from "./programs/program.js"
import { commandsStarted, readCommand } from "./programs/table.js"
import { filledIn } from "./programs/wrappers.js"
import { applyBuiltin, directoryAfter, type Place, printedBy, type ShellState, subshell } from "./state.js"

/** A simple command. A wrapper and the command behind it are one each. */
export interface Invocation {
  readonly assignments: ReadonlyArray<Field>
  readonly words: ReadonlyArray<Field>
  readonly reading: Reading
  readonly directory: string | undefined
  /** Where it works, after an option such as `git -C`. */
  readonly runsIn: string | undefined
  /** The text on its standard input, if the line says what that is. */
  readonly input?: string
  /** The wrapper or shell that runs it. */
  readonly startedBy?: Invocation
  /** The text that it was parsed from: the line, or what a nested shell was given. */
  readonly source: string
}

export const wrappersOf = ({ startedBy }: Invocation): ReadonlyArray<Invocation> =>
  startedBy ? [startedBy, ...wrappersOf(startedBy)] : []

export interface Redirect {
  readonly access: "read" | "write"
  readonly destroys?: boolean
  readonly file: Field
  readonly directory: string | undefined
}

/** One step of a pipeline or list: what joins it to the step before, and which invocations it holds. */
export interface Step {
  readonly operator: string
  readonly from: number
  readonly to: number
}

export type Line = ReturnType<typeof walk>

/** Loops are followed once for each value, up to this many further rounds in a line. Then the variable is unknown. */
const MAX_ROUNDS = 512

interface Context extends Pick<Invocation, "startedBy" | "source" | "input"> {
  readonly shell: ShellState
  readonly depth: number
}

const deeper = (context: Context): Context => {
  if (context.depth >= LINE_LIMITS.depth) throw new LimitReached(TOO_DEEP)
  return { ...context, depth: context.depth + 1 }
}

/** Written out, since spreads here are the largest cost of a long script. */
const using = ({ depth, source, startedBy }: Context, shell: ShellState, input?: string): Context => ({
  depth,
  source,
  startedBy,
  shell,
  input,
})

const inSubshell = (context: Context): Context => using(context, subshell(context.shell), context.input)

const OWN_SHELL = /^(\w*CommandExpansion|ProcessSubstitution|Subshell|Coproc|Function)$/

/** bash evaluates arithmetic, subscripts and `${x@P}` a second time, and a variable such as PATH decides what runs. */
const isObscure = (node: SyntaxNode): boolean => {
  if (node.type === "Script") return (node.errors?.length ?? 0) > 0
  if (node.type === "ParameterExpansion") return /^\$\{(!|\w+(\[[^@*]|:?=|@|:[^-+?]))/.test(node.text)
  if (node.type === "For") return !/^[a-z]/.test(node.name.value)
  return /^(Arithmetic[CEF]|TestCommand|Select|Coproc|Function|FileDescriptorVariable|Unknown)/.test(node.type)
}

/** Everything that a line may run, whether or not a condition in it holds. Throws `LimitReached`. */
export const walk = (text: string, script: ParsedScript, start: Place) => {
  const invocations: Array<Invocation> = []
  const redirections: Array<Redirect> = []
  /** Each list of commands, with its pipelines laid out flat. The line's own is the last. */
  const lists: Array<ReadonlyArray<Step>> = []
  let rounds = 0
  /** It has a syntax error, or syntax that can run or redefine commands in ways that we do not follow. */
  let obscure = false
  let nestedLength = 0

  const invoke = (assignments: ReadonlyArray<Field>, words: ReadonlyArray<Field>, context: Context): void => {
    const { startedBy, source, input: fed } = context
    const { directory } = context.shell
    const reading = readCommand(words)
    const runsIn = directoryAfter(reading.moves, context.shell)
    const invocation = { assignments, words, reading, directory, runsIn, input: fed, startedBy, source }
    const { sameShell } = reading.program
    invocations.push(invocation)
    applyBuiltin(words, context.shell)
    const ofFind = runFind(words, context.shell, /^-(exec|ok)/).flatMap((run) => filledIn("{}", run.words, run.files))
    for (const started of [...commandsStarted(reading, fed), ...ofFind]) {
      const inner = { ...deeper(sameShell ? context : inSubshell(context)), startedBy: invocation }
      if (!sameShell) inner.shell.directory = runsIn
      if (started.kind === "command") {
        if (started.words.length > 0) invoke([], started.words, inner)
        continue
      }
      if (!sameShell) inner.shell.variables["@"] = started.args
      nestedLength += started.text.length
      if (nestedLength > LINE_LIMITS.bytes) throw new LimitReached(TOO_LONG)
      // A shell that reads its script from its input has used that input up.
      const input = started.text === inner.input ? undefined : inner.input
      visit(parseNested(started.text).script, { ...inner, source: started.text, input })
    }
  }

  /** Notes the files, and gives the command's input. */
  const redirect = (redirects: ReadonlyArray<Redirection>, { shell, input }: Context) => {
    let fed = input
    for (const to of redirects) {
      const isInput = !to.descriptor || (to.descriptor.type === "FileDescriptor" && to.descriptor.value === 0)
      if (to.type === "HereDoc") fed = isInput ? heredocText(to, shell) : fed
      else if (to.type === "HereString") fed = isInput && to.target ? expandWhole(to.target, shell).text : fed
      else if (to.target && to.operator !== "<&" && !(to.operator === ">&" && /^(\d+-?|-)$/.test(to.target.value))) {
        if (to.operator === "<" && isInput) fed = undefined
        for (const file of expandWord(to.target, shell)) {
          const [{ directory }, destroys] = [shell, !/>>|</.test(to.operator)]
          if (to.operator.includes("<")) redirections.push({ access: "read", file, directory })
          if (to.operator.includes(">")) redirections.push({ access: "write", file, directory, destroys })
        }
      }
    }
    return fed
  }

  /** Gives the command's words and input. */
  const simple = (node: Command, context: Context, timed = false) => {
    const { shell } = context
    forEachChild(node, (child) => visit(child, using(context, shell)))
    const words = timed ? [plainField("time")] : []
    for (const word of node.name ? [node.name, ...node.args] : []) {
      if (word.type === "Word") for (const field of expandWord(word, shell)) words.push(field)
      else {
        words.push(plainField(word.text))
        assign(word, shell)
      }
    }
    const input = redirect(node.redirects, context)
    const prefix = node.prefix.filter((part) => part.type === "Assignment")
    // Before a command, an assignment holds for that command alone.
    const own = node.name && prefix.length > 0 ? subshell(shell) : shell
    for (const assignment of prefix) assign(assignment, own)
    const assignments = prefix.map(({ text }) => ({ ...plainField(text.replace(/["']/g, "")), written: text }))
    invoke(assignments, words, using(context, own, input))
    if (own !== shell) shell.directory = own.directory
    return { words, input }
  }

  const steps = (node: SyntaxNode, operator: string, context: Context, into: Array<Step>): void => {
    if (node.type === "AndOr") {
      for (const [at, command] of node.commands.entries())
        steps(command, node.operators[at - 1] ?? operator, context, into)
      return
    }
    const commands = node.type === "Pipeline" ? node.commands : [node]
    const timed = node.type === "Pipeline" && node.prefixes.some(({ type }) => type === "Time")
    let { input } = context
    for (const [at, command] of commands.entries()) {
      const from = invocations.length
      const own = using(context, commands.length > 1 ? subshell(context.shell) : context.shell, input)
      input = undefined
      if (command.type === "Command") {
        const ran = simple(command, own, timed && at === 0)
        // Only xargs makes it worth looking at the disk.
        if (at < commands.length - 1)
          input =
            printedBy(ran.words, ran.input) ??
            (own.source.includes("xargs") ? printedByFind(ran.words, own.shell) : undefined)
      } else visit(command, own)
      into.push({ operator: at === 0 ? operator : "|", from, to: invocations.length })
    }
  }

  const loop = (node: For, context: Context) => {
    for (const word of node.wordlist ?? []) visit(word, context)
    const values = node.wordlist?.flatMap((word) => expandWord(word, context.shell)) ?? []
    const isFollowed = values.length > 0 && rounds + values.length <= MAX_ROUNDS
    if (isFollowed) rounds += values.length
    const { directory } = context.shell
    for (const value of isFollowed ? values : [undefined]) {
      context.shell.directory = directory
      context.shell.variables[node.name.value] = value && [value]
      visit(node.body, context)
    }
  }

  const visit = (node: SyntaxNode, outer: Context): void => {
    obscure ||= isObscure(node)
    if (node.type === "Literal" || (node.type === "Word" && !node.parts)) return
    const level = LEVEL.test(node.type) ? deeper(outer) : outer
    const context = OWN_SHELL.test(node.type) ? inSubshell(level) : level
    if (node.type === "Function") context.shell.variables["@"] = undefined
    if (node.type === "Script" || node.type === "CompoundList") {
      const list: Array<Step> = []
      for (const [at, { command, background }] of node.commands.entries())
        steps(command, node.commands[at - 1]?.background ? "&" : ";", background ? inSubshell(context) : context, list)
      lists.push(list)
    } else if (node.type === "Command") simple(node, context)
    else if (node.type === "For") loop(node, context)
    else if (node.type === "Redirected") {
      for (const to of node.redirects) visit(to, context)
      visit(node.command, { ...context, input: redirect(node.redirects, context) })
    } else forEachChild(node, (child) => visit(child, context))
  }

  const shell = { ...start, variables: Object.create(null) }
  for (let [source, parsed] = [text, script]; source; parsed = source ? parseNested(source).script : parsed) {
    visit(parsed, { shell, source, depth: 0 })
    source = afterStrayOperator(source, parsed)
  }
  return { text, invocations, redirections, lists, isObscure: obscure }
}
