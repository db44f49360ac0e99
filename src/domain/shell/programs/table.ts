import { type Field, plainField, programOf } from "../fields.js"
import { codeOf, commandsInCode } from "./code.js"
import { isListed, optionIn, readArguments } from "./options.js"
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
  table ??= new Map(
    [utilities(), wrappers(), tools()]
      .flatMap(Object.entries<Program>)
      .flatMap(([names, row]) => names.split(" ").map((one) => [one.replaceAll("/", " "), row])),
  )
  return table.get(versionsOf(name).at(-1) ?? name)
}

export const isSystemProgram = (name: string): boolean => {
  const program = programNamed(name)
  return program !== undefined && !program.ofProject
}

/** The usual names of an option or a subcommand. */
export const usualNames = ({ aliases }: Program, name: string): ReadonlyArray<string> => {
  const alias = aliases?.split(/\s+/).find((one) => one.startsWith(`${name}=`))
  return alias?.slice(name.length + 1).split(",") ?? [name]
}

const inheriting = (parent: Program, row: Program): Program => {
  const both = (key: "values" | "aliases") => `${row[key] ?? ""} ${parent[key] ?? ""}`
  const { chdir, dryRun, singleDash } = parent
  return { chdir, dryRun, singleDash, ...row, values: both("values"), aliases: both("aliases") }
}

export const readCommand = ([first, ...given]: ReadonlyArray<Field>): Reading => {
  const name = versionsOf(first ? programOf(first) : "").at(-1) ?? ""
  let program = programNamed(name) ?? {}
  let args = program.regular?.(given) ?? given
  let passedOn: Reading["passedOn"]
  const subcommands: Array<string> = []
  const global: Array<Reading["global"][number]> = []
  while (program.subcommands) {
    const { options, operands } = readArguments(args, { ...program, stops: true })
    if (operands[0] === undefined) break
    for (const option of options) global.push({ ...option, program })
    subcommands.push(...usualNames(program, operands[0].text))
    const row = programNamed([name, ...subcommands].join(" "))
    if (!row && program.runner) passedOn = { ...command(operands), runner: program.runner }
    program = program.subcommands === "shared" ? inheriting(program, row ?? {}) : (row ?? {})
    args = operands.slice(1)
  }
  return { ...readArguments(args, program), program, subcommands, global, passedOn }
}

/** An option under one of its usual names. git's own `-c` is another flag than that of `git switch`. */
export interface Flag {
  readonly name: string
  readonly value?: string
}

/** Every flag that a command has, by whatever name or other means it was given. */
export const flagsOf = ({ global, options, operands, program }: Reading): ReadonlyArray<Flag> => {
  const given = [...global, ...options.map((option) => ({ ...option, program }))].flatMap((option) => {
    const prefix = option.program.subcommands === "apart" ? "global " : ""
    return usualNames(prefix ? option.program : program, option.name).map((name) => ({
      name: prefix + name,
      value: option.value?.text,
    }))
  })
  const texts = [...global.map(({ name, value }) => `${name}=${value?.text}`), ...operands.map(({ text }) => text)]
  const implied = Object.entries(program.implied ?? {}).filter(([, sign]) => texts.some((text) => sign.test(text)))
  const [byDefault, unless] = program.byDefault ?? []
  const isDefault = byDefault && !given.some(({ name }) => name === unless)
  return [...given, ...implied.map(([name]) => ({ name })), ...(isDefault ? [{ name: byDefault }] : [])]
}

/** The directories that a command changes to, in order, before it does its work. */
export const movesOf = ({ global, options, program }: Reading): ReadonlyArray<Field> =>
  [...global, ...options.map((option) => ({ ...option, program }))].flatMap(({ name, value, program }) =>
    value && isListed(program.chdir, name) ? [value] : [],
  )

/** Whether what a command starts is a program in the project's environment. Python is a runner only with `-m`. */
export const isRunner = (reading: Reading): boolean =>
  reading.passedOn !== undefined || (!!reading.program.runner && (!reading.program.code || !!optionIn(reading, "-m")))

export const commandsStarted = (reading: Reading, input: string | undefined): ReadonlyArray<Started> => {
  const { program, passedOn } = reading
  if (optionIn(reading, program.runsNothing)) return []
  const runner = passedOn?.runner ?? program.runner
  const started = passedOn ? [passedOn] : (program.starts?.(reading, input) ?? [])
  const ofPackages = started.flatMap((one) => {
    if (!runner || one.kind === "script" || one.words[0] === undefined) return [one]
    const name = one.words[0].text.replace(/(?<=.)(@|==)[^/]*$/, "")
    if (runner === "package" && isSystemProgram(name)) return []
    return [name === one.words[0].text ? one : command(one.words.with(0, plainField(name)))]
  })
  return [...ofPackages, ...commandsInCode(codeOf(reading, input))]
}
