import { type Flags, flagForms } from "./arguments.js"
import type { FrontEnd } from "./output.js"
import { type Command, commandsOf } from "./table.js"

type Reader = Pick<FrontEnd, "name" | "program">

const columns = (rows: ReadonlyArray<{ readonly form: string; readonly about: string }>) => {
  const width = Math.max(...rows.map(({ form }) => form.length)) + 2
  return rows.map(({ form, about }) => `  ${form.padEnd(width)}${about}`)
}

/** Every command with an example. It fits 80 columns, also after the label that zot puts before each line. */
export const overview = ({ name, program }: Reader, common: Flags = {}): ReadonlyArray<string> => [
  `Use: ${program} COMMAND [FLAGS]`,
  "",
  ...columns(
    commandsOf(name).flatMap(({ name: form, about, example }) => [
      { form, about },
      // In zot, a longer answer would scroll its own start away.
      ...(name === "cli" ? [{ form: "", about: `Example: ${example}` }] : []),
    ]),
  ),
  ...(name === "cli" ? ["", "Every command takes:", ...columns(flagForms(common))] : []),
  "",
  "For a command's flags and an example: help COMMAND",
]

export const helpFor = (command: Command, { program }: Reader, common: Flags = {}): ReadonlyArray<string> => {
  const flags = flagForms({ ...command.flags, ...common })
  return [
    `Use: ${[program, command.name, ...(flags.length > 0 ? ["[FLAGS]"] : []), ...(command.args ?? [])].join(" ").replace("HOOK…", "HOOK")}`,
    "",
    command.about,
    ...(command.more ? [command.more] : []),
    ...(flags.length > 0 ? ["", ...columns(flags)] : []),
    "",
    "Example:",
    `  ${program} ${command.example}`,
  ]
}
