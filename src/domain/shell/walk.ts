import { type Command, type For, forEachChild, type ParsedScript, type Redirection, type SyntaxNode } from "unbash"
import { LINE_LIMITS, LimitReached, TOO_DEEP, TOO_LONG } from "./budget.js"
import { applyBuiltin, directoryAfter, printedBy } from "./builtins.js"
import { assign, type Directories, expandWhole, expandWord, heredocText } from "./expand.js"
import { type Field, plainField } from "./fields.js"
import { afterStrayOperator, isLevel, parseNested } from "./parse.js"
import { startedBy } from "./programs/wrappers.js"
import { firstScope, type Scope, subshell } from "./scope.js"

/** A simple command. A wrapper and the command behind it are one each. */
export interface Invocation {
  readonly assignments: ReadonlyArray<Field>
  readonly words: ReadonlyArray<Field>
  readonly directory: string | undefined
}

export interface FileUse {
  readonly access: "read" | "write"
  readonly file: Field
  readonly directory: string | undefined
}

/** One step of a pipeline or list: what joins it to the step before, and which invocations it holds. */
export interface Step {
  readonly operator: string
  readonly from: number
  readonly to: number
}

/** Everything that a line may run, whether or not a condition in it holds. */
export interface Line {
  readonly invocations: ReadonlyArray<Invocation>
  readonly redirections: ReadonlyArray<FileUse>
  /** Each list of commands, with its pipelines laid out flat. The line's own is the last. */
  readonly lists: ReadonlyArray<ReadonlyArray<Step>>
}

/** Loops are followed once for each value, up to this many further rounds in a line. Then the variable is unknown. */
const MAX_ROUNDS = 512

/** Where a node runs, and the text on its standard input if the line says what that is. */
interface Context {
  readonly scope: Scope
  readonly depth: number
  readonly input?: string | undefined
}

const deeper = (context: Context): Context => {
  if (context.depth >= LINE_LIMITS.depth) throw new LimitReached(TOO_DEEP)
  return { ...context, depth: context.depth + 1 }
}

const inSubshell = ({ scope, depth, input }: Context): Context => ({ scope: subshell(scope), depth, input })

const OWN_SHELL = new Set([
  "CommandExpansion",
  "ArithmeticCommandExpansion",
  "ProcessSubstitution",
  "Subshell",
  "Coproc",
])

/** Throws `LimitReached`. */
export const walk = (text: string, script: ParsedScript, cwd: string, places: Directories): Line => {
  const invocations: Array<Invocation> = []
  const redirections: Array<FileUse> = []
  const lists: Array<ReadonlyArray<Step>> = []
  let rounds = 0
  let nestedLength = 0

  const invoke = (assignments: ReadonlyArray<Field>, words: ReadonlyArray<Field>, context: Context): void => {
    invocations.push({ assignments, words, directory: context.scope.directory })
    applyBuiltin(words, context.scope, places.home)
    for (const started of startedBy(words, context.input)) {
      const inner = deeper(started.sameShell ? context : inSubshell(context))
      const { scope } = inner
      if (started.directory) scope.directory = directoryAfter(started.directory, scope.directory, places.home)
      if (started.kind === "command") {
        if (started.words.length > 0) invoke([], started.words, inner)
        continue
      }
      if (!started.sameShell) {
        scope.variables.set(
          "@",
          started.args?.map(({ marked }) => marked),
        )
        scope.globs = !started.noGlobs
      }
      nestedLength += started.text.length
      if (nestedLength > LINE_LIMITS.bytes) throw new LimitReached(TOO_LONG)
      // A shell that reads its script from its input has used that input up.
      visit(parseNested(started.text), started.text === inner.input ? { ...inner, input: undefined } : inner)
    }
  }

  /** Notes the files, and gives the command's input. */
  const redirect = (redirects: ReadonlyArray<Redirection>, { scope, input }: Context) => {
    let fed = input
    for (const to of redirects) {
      const isInput = !to.descriptor || (to.descriptor.type === "FileDescriptor" && to.descriptor.value === 0)
      if (to.type === "HereDoc") fed = isInput ? heredocText(to, scope, places) : fed
      else if (to.type === "HereString") fed = isInput && to.target ? expandWhole(to.target, scope, places).text : fed
      else if (to.target && to.operator !== "<&" && !(to.operator === ">&" && /^(\d+-?|-)$/.test(to.target.value))) {
        if (to.operator === "<" && isInput) fed = undefined
        for (const file of expandWord(to.target, scope, places)) {
          if (to.operator.includes("<")) redirections.push({ access: "read", file, directory: scope.directory })
          if (to.operator.includes(">")) redirections.push({ access: "write", file, directory: scope.directory })
        }
      }
    }
    return fed
  }

  /** Gives the command's words and input. */
  const simple = (node: Command, context: Context, timed = false) => {
    const { scope } = context
    const withoutInput = { scope, depth: context.depth }
    forEachChild(node, (child) => visit(child, withoutInput))
    const words = timed ? [plainField("time")] : []
    for (const word of node.name ? [node.name, ...node.args] : []) {
      if (word.type === "Word") for (const field of expandWord(word, scope, places)) words.push(field)
      else {
        words.push(plainField(word.text))
        assign(word, scope, places)
      }
    }
    const input = redirect(node.redirects, context)
    const prefix = node.prefix.filter((part) => part.type === "Assignment")
    // Before a command, an assignment holds for that command alone.
    const own = node.name && prefix.length > 0 ? subshell(scope) : scope
    for (const assignment of prefix) assign(assignment, own, places)
    const assignments = prefix.map(({ text }) => ({ ...plainField(text.replace(/["']/g, "")), written: text }))
    invoke(assignments, words, { scope: own, depth: context.depth, input })
    if (own !== scope) scope.directory = own.directory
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
      const own = { scope: commands.length > 1 ? subshell(context.scope) : context.scope, depth: context.depth, input }
      input = undefined
      if (command.type === "Command") {
        const ran = simple(command, own, timed && at === 0)
        if (at < commands.length - 1) input = printedBy(ran.words, ran.input)
      } else visit(command, own)
      into.push({ operator: at === 0 ? operator : "|", from, to: invocations.length })
    }
  }

  const loop = (node: For, context: Context) => {
    for (const word of node.wordlist ?? []) visit(word, context)
    const values = node.wordlist?.flatMap((word) => expandWord(word, context.scope, places)) ?? []
    const isFollowed = values.length > 0 && rounds + values.length <= MAX_ROUNDS
    if (isFollowed) rounds += values.length
    const { directory } = context.scope
    for (const value of isFollowed ? values : [undefined]) {
      context.scope.directory = directory
      context.scope.variables.set(node.name.value, value && [value.marked])
      visit(node.body, context)
    }
  }

  const visit = (node: SyntaxNode, outer: Context): void => {
    if (node.type === "Literal" || (node.type === "Word" && !node.parts)) return
    const level = isLevel(node) ? deeper(outer) : outer
    const context = OWN_SHELL.has(node.type) || node.type === "Function" ? inSubshell(level) : level
    if (node.type === "Function") context.scope.variables.set("@", undefined)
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

  const context = { scope: firstScope(cwd), depth: 0 }
  visit(script, context)
  for (let rest = afterStrayOperator(text, script); rest; ) {
    const more = parseNested(rest)
    visit(more, context)
    rest = afterStrayOperator(rest, more)
  }
  return { invocations, redirections, lists }
}
