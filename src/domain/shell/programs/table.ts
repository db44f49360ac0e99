import { type Field, plainField, programOf } from "../fields.js"
import { codeOf, commandsInCode } from "./code.js"
import { isListed, type Option, optionIn, readArguments } from "./options.js"
import type { Program, Reading, Started } from "./program.js"
import { tools } from "./tools.js"
import { utilities } from "./utilities.js"
import { command, wrappers } from "./wrappers.js"

let table: ReadonlyMap<string, Program> | undefined

/** A program's name, and then the same with less and less of its version: `pip3.12`, `pip3`, `pip`. */
export const versionsOf = (name: string): ReadonlyArray<string> => {
  const [, shorter] = /^((?:python|pip|ruby|perl|php|node|mkfs)\d*?)(?:\.[\w.]+|\d+|js)$/.exec(name) ?? []
  return shorter === undefined ? [name] : [name, ...versionsOf(shorter)]
}

/** The one table: a program, or a subcommand as in `git diff`. It is built when it is first needed. */
export const programNamed = (name: string): Program | undefined => {
  const rows = () => [utilities(), wrappers(), tools()].flatMap(Object.entries<Program>)
  table ??= new Map(rows().flatMap(([names, row]) => names.split(" ").map((one) => [one.replaceAll("/", " "), row])))
  return table.get(versionsOf(name).at(-1) ?? name)
}

export const isSystemProgram = (name: string): boolean => !!programNamed(name) && !programNamed(name)?.ofProject

/** The usual names of an option or a subcommand. */
const usualNames = ({ aliases }: Program, name: string): ReadonlyArray<string> => {
  const alias = aliases?.split(/\s+/).find((one) => one.startsWith(`${name}=`))
  return alias?.slice(name.length + 1).split(",") ?? [name]
}

const inheriting = (parent: Program, row: Program): Program => {
  const both = (key: "values" | "aliases") => `${row[key] ?? ""} ${parent[key] ?? ""}`
  const { chdir, dryRun, singleDash } = parent
  return { chdir, dryRun, singleDash, ...row, values: both("values"), aliases: both("aliases") }
}

/** A runner takes a subcommand that it does not have for a program: `yarn prisma migrate`. */
const passingOn = ({ runner }: Program, words: ReadonlyArray<Field>): Program =>
  runner ? { runner, starts: () => [command(words)] } : {}

/** The flags that a command has without naming them. */
const impliedFlags = ({ program: { implied }, operands, flags }: Reading) => {
  if (!implied) return []
  const given = [...flags.map(({ name, value }) => `${name}=${value?.text}`), ...operands.map(({ text }) => text)]
  return Object.entries(implied).flatMap(([name, sign]) => (sign.test(given.join("\n")) ? [{ name }] : []))
}

export const readCommand = ([first, ...given]: ReadonlyArray<Field>): Reading => {
  const name = versionsOf(programOf(first)).at(-1) ?? ""
  const subcommands: Array<string> = []
  const global: Array<Option> = []
  const flags: Array<Reading["flags"][number]> = []
  const moves: Array<Field> = []
  const read = (program: Program, words: ReadonlyArray<Field>): Reading => {
    const args = readArguments(words, program.subcommands ? { ...program, stops: true } : program)
    // git's own `-c` is another flag than that of `git switch`.
    const mark = program.subcommands === "apart" ? "global " : ""
    for (const { name, value } of args.options) {
      for (const one of usualNames(program, name)) flags.push({ name: mark + one, value })
      if (value && isListed(program.chdir, name)) moves.push(value)
    }
    if (!program.subcommands || !args.operands[0]) {
      // An object spread here would double the time for a long script.
      const reading = Object.assign(args, { program, subcommands, global, flags, moves })
      flags.push(...impliedFlags(reading))
      return reading
    }
    subcommands.push(...usualNames(program, args.operands[0].text))
    for (const option of args.options) global.push(option)
    const row = programNamed([name, ...subcommands].join(" ")) ?? passingOn(program, args.operands)
    return read(program.subcommands === "shared" ? inheriting(program, row) : row, args.operands.slice(1))
  }
  const program = programNamed(name) ?? {}
  return read(program, program.regular?.(given) ?? given)
}

/** Whether what a command starts is a program in the project's environment. Python is a runner only with `-m`. */
export const isRunner = (reading: Reading): boolean =>
  !!reading.program.runner && (!reading.program.code || !!optionIn(reading, "-m"))

export const commandsStarted = (reading: Reading, input: string | undefined): ReadonlyArray<Started> => {
  const { runner, runsNothing, starts } = reading.program
  if (optionIn(reading, runsNothing)) return []
  const ofPackages = (starts?.(reading, input) ?? []).flatMap((one) => {
    if (!runner || one.kind === "script" || one.words[0] === undefined) return [one]
    const name = one.words[0].text.replace(/(?<=.)(@|==)[^/]*$/, "")
    if (runner === "package" && isSystemProgram(name)) return []
    return [name === one.words[0].text ? one : command(one.words.with(0, plainField(name)))]
  })
  return [...ofPackages, ...commandsInCode(codeOf(reading, input))]
}
