import { type Field, fieldOf, plainField, UNKNOWN } from "../fields.js"
import { isListed } from "./options.js"
import type { Program } from "./table.js"
import { splitFind } from "./wrappers.js"

type Fields = ReadonlyArray<Field>

/** Its starting points, and of its expression only what writes. */
const find = ({ writes, inPlace }: Program, args: Fields): Fields => {
  const own = splitFind(args).own.filter(({ text }) => !/^-([HLPE-]|O\d)$/.test(text))
  const end = own.findIndex(({ text }) => /^[-(!]/.test(text))
  const namesOutput = (at: number) => isListed(writes, own[at]?.text ?? "")
  return own.filter(({ text }, at) => end < 0 || at < end || text === inPlace || namesOutput(at) || namesOutput(at - 1))
}

/** `tar czf x.tgz`: the letters have no dash, and take their values in turn. */
const tar = ([letters, ...rest]: Fields): Fields => {
  let taken = 0
  const options = [...(letters?.text ?? "")].flatMap((letter) => [
    plainField(`-${letter}`),
    ...("fCTXb".includes(letter) ? rest.slice(taken, ++taken) : []),
  ])
  return options.concat(rest.slice(taken))
}

/** Puts the arguments of the programs that do not follow `getopt` into a form that does. */
export const regularArguments = (name: string, program: Program, args: Fields): Fields => {
  const first = args[0]?.text ?? ""
  if (program.operands === "find") return find(program, args)
  if (program.operands === "tar") return /^[a-zA-Z]+$/.test(first) ? tar(args) : args
  if (name === "yq") return isListed("e eval ea eval-all", first) ? args.slice(1) : args
  // All the names after zip's -x are patterns to leave out.
  const excluded = name === "zip" ? args.findIndex(({ text }) => isListed("-x --exclude", text)) : -1
  if (excluded >= 0) return args.slice(0, excluded)
  // macOS writes `sed -i ''` and `sed -i .bak`.
  if (name.endsWith("sed"))
    return args.filter(({ text }, at) => !(args[at - 1]?.text === "-i" && /^(\.(bak|orig|tmp))?$/.test(text)))
  // `:!name` and `:(exclude)name` leave files out.
  if (name === "git") return args.map((arg) => (/^:([!^]|\(.*exclude)/.test(arg.text) ? fieldOf(UNKNOWN) : arg))
  // awk's `name=value` sets a variable, and a pager's or an editor's `+/text` searches.
  const noFile = name.endsWith("awk") ? /^\w+=/ : /^\+\//
  return args.map((arg) => (noFile.test(arg.text) ? fieldOf(UNKNOWN) : arg))
}
