import { after, type Field } from "../fields.js"

/** How a program reads its arguments. Each list is option names with spaces between them. */
export interface Syntax {
  /** Options with a value that is no file: a count, a pattern, a message. */
  readonly values?: string
  /** Options whose value is a file that is read. */
  readonly reads?: string
  /** Options whose value is a file or directory that is written. */
  readonly writes?: string
  /** The options that give an interpreter its code. */
  readonly code?: string
  /** Options with two values, of which the second is kept. */
  readonly pairs?: string
  /** Short options whose value is optional, and so only counts when it is attached: `sed -i.bak`. */
  readonly attached?: string
  /** Options end at the first operand. What follows belongs to another command or a script. */
  readonly stops?: boolean
  /** Options end after one of these: `python -m`. */
  readonly last?: string
  /** `-name` is one option, not four. */
  readonly singleDash?: true
}

export interface Option {
  readonly name: string
  readonly value: Field | undefined
  /** How many operands came before it. */
  readonly place: number
}

export interface Arguments {
  readonly options: ReadonlyArray<Option>
  readonly operands: ReadonlyArray<Field>
  /** How many operands came before `--`. All, when there is none. */
  readonly beforeDashes: number
  /** What follows the `last` option. */
  readonly rest?: ReadonlyArray<Field>
}

export const isListed = (list: string | undefined, name: string): boolean =>
  name !== "" && list?.includes(name) === true && list.split(/\s+/).includes(name)

export const optionIn = ({ options }: Arguments, list: string | undefined): Option | undefined =>
  options.findLast(({ name }) => isListed(list, name))

export const namesNoScript = ({ operands }: Arguments) => /^(-|\/dev\/(stdin|fd\/0))$/.test(operands[0]?.text ?? "-")

const valueCount = ({ values, reads, writes, code, pairs }: Syntax, name: string) =>
  isListed(pairs, name) ? 2 : [values, reads, writes, code].some((list) => isListed(list, name)) ? 1 : 0

/** Where we do not know which options take a value, text with spaces is a message that starts with a dash. */
const isOption = (text: string, syntax: Syntax) =>
  /^-[^\s]/.test(text) && (syntax.values !== undefined || !/^[^=\s]*\s/.test(text))

/** There too, five or more characters after one dash are a letter and its value, as in `-uroot`, and no bundle. */
const hasUnlistedValue = (text: string, syntax: Syntax) => syntax.values === undefined && text.length > 5

/** Reads arguments as `getopt` does: bundles, attached values, `--name=value` and `--`. */
export const readArguments = (args: ReadonlyArray<Field>, syntax: Syntax): Arguments => {
  const options: Array<Option> = []
  const operands: Array<Field> = []
  const add = (name: string, value: Field | undefined) => options.push({ name, value, place: operands.length })
  for (let at = 0; at <= args.length; at++) {
    if (isListed(syntax.last, options.at(-1)?.name ?? ""))
      return { options, operands, beforeDashes: operands.length, rest: args.slice(at) }
    const arg = args[at]
    if (arg === undefined) break
    const { text } = arg
    if (text === "--") return { options, operands: operands.concat(args.slice(at + 1)), beforeDashes: operands.length }
    if (!isOption(text, syntax)) {
      if (syntax.stops) return { options, operands: args.slice(at), beforeDashes: args.length - at }
      operands.push(arg)
    } else if (text.startsWith("--") || syntax.singleDash) {
      const equals = text.indexOf("=")
      const count = equals < 0 ? valueCount(syntax, text) : 0
      at += count
      if (equals < 0) add(text, count > 0 ? args[at] : undefined)
      else add(text.slice(0, equals), after(arg, equals + 1))
    } else
      for (let letter = 1; letter < text.length && /[\w#@?]/.test(text.charAt(letter)); letter++) {
        const name = `-${text[letter]}`
        const takesValue = valueCount(syntax, name) > 0
        const isLast = letter === text.length - 1
        const isAttached = !isLast && (takesValue || isListed(syntax.attached, name) || hasUnlistedValue(text, syntax))
        add(name, isAttached ? after(arg, letter + 1) : takesValue ? args[++at] : undefined)
        if (isAttached) break
      }
  }
  return { options, operands, beforeDashes: operands.length }
}
