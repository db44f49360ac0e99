import { plainField } from "../fields.js"
import { isListed, namesNoScript } from "./options.js"
import type { Reading, Started } from "./program.js"

/** The code that the line itself gives to an interpreter, by an option or on its input. */
export const codeOf = (args: Reading, input: string | undefined): string => {
  if (args.program.code === undefined) return ""
  const given = args.options.filter(({ name }) => isListed(args.program.code, name)).map(({ value }) => value?.text)
  return given.length > 0 ? given.join("\n") : !args.rest && namesNoScript(args) ? (input ?? "") : ""
}

/** A string, or a comment, whose apostrophes must not start one. Near enough for Python, JavaScript, Ruby and Perl. */
const STRING = /("""|'''|["'`])((?:\\.|(?!\1)[^\\])*)\1|(?<!\S)(?:#|\/\/)[^\n]*/gs

/** Each string, with the end of the code between it and the string before. */
const stringsIn = (code: string) => {
  let end = 0
  return Array.from(code.matchAll(STRING)).flatMap(({ 0: all, 2: text, index }) => {
    const before = code.slice(Math.max(end, index - 80), index)
    end = index + all.length
    return text === undefined ? [] : [{ before, text: text.replace(/\\(["'\\])/g, "$1") }]
  })
}

const RUNS =
  /(\b(system|[pP]open|shell_exec|passthru|spawn\w*|check_(call|output)|subprocess\.\w+|exec(?!ute)\w+)|(?<!\/\.)\bexec)[\s([]*[rf]?$/

/** The strings that code gives to `system` and its kin: one is a line for a shell, and a list is a command's words. */
export const commandsInCode = (code: string): ReadonlyArray<Started> =>
  stringsIn(code).flatMap(({ before, text }, at, all): ReadonlyArray<Started> => {
    if (!RUNS.test(before)) return []
    const words = [text]
    for (let next = all[at + 1]; next && /^\s*,[\s[]*[rf]?$/.test(next.before); next = all[at + words.length])
      words.push(next.text)
    return [/\s/.test(text) ? { kind: "script", text } : { kind: "command", words: words.map(plainField) }]
  })

const WRITES =
  /\b(write_(text|bytes)|(write|append|copy)File|createWriteStream|(File|IO)\.(write|delete)|file_put_contents|unlink|truncate|rename|rm(Sync|tree|_rf)|os\.(remove|replace)|shutil\.(copy|move)|to_csv)|\bopen\w*\b[^\n;]{0,200}["'](([wax]|r\+)[bt+]*["']|>)/
const ON_DIRECTORY = /\b(rm(Sync|tree|_rf|dir)|listdir|readdir(Sync)?|walk)\s*\(\s*$/

/** Each costs a look at the disk, and a script full of data must not run into the time limit. */
const MAX_STRINGS = 2000

/** The strings that may be paths. A plain word such as `build` is a directory only where the code says so. */
export const pathsInCode = (code: string) => ({
  writes: WRITES.test(code),
  strings: stringsIn(code)
    .filter(({ text }) => /^[^\n]{1,255}$/.test(text) && /\w/.test(text))
    .slice(0, MAX_STRINGS)
    // Perl puts the mode before the name.
    .map(({ text, before }) => ({
      text: text.replace(/^[<>]+\s*/, ""),
      mayBeDirectory: text.includes("/") || ON_DIRECTORY.test(before),
    })),
})
