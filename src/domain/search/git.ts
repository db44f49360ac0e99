import * as Path from "node:path"
import { checkoutAround, kindOf, realPath } from "../match/links.js"
import { type Field, isKnown, textOfWords } from "../shell/fields.js"
import { isListed, optionIn } from "../shell/programs/options.js"
import { type Exclusion, globsOf, type SearchReader } from "./search.js"

const PATCH = `-p -u --patch -U --unified -c --cc --dd --binary --patch-with-stat --patch-with-raw --remerge-diff
  --diff-merges --check`
const SUMMARY = "--stat --numstat --shortstat --dirstat --raw --summary --compact-summary -s --no-patch"
/** With these git prints no content, or only that of the files which the command names. */
const NO_SEARCH = "--name-only --name-status --quiet --follow -L -h --help"
/** The subcommands that can print a patch. */
const DIFFS = /^(show|log|whatchanged|reflog( show)?|stash (show|list)|diff(-tree|-index|-files)?|format-patch)$/

const NAMES_ONLY = ["--name-only", "-z", "--format=", "--no-renames", "--no-textconv", "--no-relative"]
/** Options that write a file, run a program, or change how a name is printed. */
const NOT_FOR_LISTING = /^-([MC]|-(ou|ext|textc|graph|check|one|form|pretty|relative(=|$)|line-p|show-sig|find-[rc]))/
const GREP_PLACES = /^--(cached|untracked|no-index|no-exclude-standard|recurse-submodules)$/
const WITHOUT_EFFECTS = ["--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "log.showSignature=false"]

/** After one of these a revision may mean another commit, or the repository may have files that it lacks now. */
const MOVES_REVISIONS = /git .*\b(checkout|switch|merge|rebase|reset|revert|cherry-pick|stash)( |$)/m
const BRINGS_FILES = /git .*\b(fetch|pull|clone|add .*(-\w*f\w*|--force))( |$)/m

/** git takes a word with this magic for a path even without `--`, so the words before it keep their meaning. */
const pathspecs = (skipped: Exclusion) => globsOf(skipped).map((glob) => `:(top,exclude,glob,icase)${glob}`)

const texts = (fields: ReadonlyArray<Field>) => fields.map(({ text }) => text)

export const gitSearch: SearchReader = ({ words, assignments, reading, runsIn }, { disk, earlier, isOpenEnded }) => {
  const [main, global] = [reading.subcommands[0], reading.global]
  const at = words.findIndex((word) => word.text === main && !global.some(({ value }) => value === word))
  const start = DIFFS.test(textOfWords(words.slice(at, at + 2))) && words[at + 1] ? at + 1 : at
  const name = textOfWords(words.slice(at, start + 1))
  if (name !== "grep" && !DIFFS.test(name)) return undefined
  const first = name === "grep" && !optionIn(reading, "-e -f") ? 1 : 0
  const operands = reading.operands.slice(first, reading.beforeDashes)
  const paths = reading.operands.slice(Math.max(first, reading.beforeDashes))
  const objects = operands.filter((it) => name !== "log" && isKnown(it) && /^[^:{]+:|^:\w/.test(it.text))
  const forPatch = name === "format-patch" ? "--stdout" : PATCH
  const hasPatch = optionIn(reading, forPatch) || (isListed("diff show", name) && !optionIn(reading, SUMMARY))
  const showsOnlyFiles = objects.length > 0 && objects.length === operands.length
  if (name !== "grep" && (!hasPatch || showsOnlyFiles || optionIn(reading, NO_SEARCH))) return undefined

  const settings = [...global.map(({ name }) => name), ...texts(assignments)].join(" ")
  const directory = runsIn && !/git.dir|work.tree/i.test(settings) ? realPath(disk, runsIn) : undefined
  const comparesFolders = name === "diff" && optionIn(reading, "--no-index") !== undefined
  const isFolder = ({ text }: Field) => kindOf(disk, Path.resolve(directory ?? "/", text)) === "directory"
  if (comparesFolders && !reading.operands.some(isFolder)) return undefined
  const top = directory && ((!comparesFolders && checkoutAround(directory, disk.entry)) || directory)
  const git = (...args: Array<string>) => ["git", "-C", `${directory}`, ...WITHOUT_EFFECTS, ...args]
  const before = earlier()
    .map(({ words }) => textOfWords(words))
    .join("\n")

  const listings = () => {
    if (top === undefined || BRINGS_FILES.test(before)) return undefined
    // A file that only the first folder has is listed as /dev/null, so both ways are needed.
    const between = (folders: Array<string>) => git("diff", "--no-index", "--name-only", "-z", "--", ...folders)
    if (comparesFolders) return [texts(reading.operands), texts(reading.operands).reverse()].map(between)
    // An earlier command can change, add or commit any file.
    const untracked = / add\b/.test(before) ? ["-o", "--exclude-standard"] : []
    const inIndex = git("ls-files", "-cz", "--full-name", ...untracked, ":/")
    const given = name === "grep" ? [...operands, ...paths] : words.slice(start + 1)
    // `format-patch` cannot list names.
    if (name === "format-patch" || isOpenEnded || !given.every(isKnown) || MOVES_REVISIONS.test(before))
      return [git("log", ...NAMES_ONLY, "--all", "--reflog", "-m"), inIndex]
    const places = reading.options.map(({ name }) => name).filter((name) => GREP_PLACES.test(name))
    const afterDashes = paths.length > 0 ? ["--", ...texts(paths)] : []
    const own =
      name === "grep"
        ? git("grep", "-alz", "--full-name", "-e", "", ...places, ...texts(operands), ...afterDashes)
        : git(...name.split(" "), ...NAMES_ONLY, ...texts(given).filter((text) => !NOT_FOR_LISTING.test(text)))
    return before !== "" ? [own, inIndex] : [own]
  }

  // With a pathspec git drops the commits that touch nothing in it, which only the command's own are meant to do.
  const isPath = ({ text }: Field) => /^:[^/]|[*?]/.test(text) || disk.entry(Path.resolve(directory ?? "/", text))
  const isLimited = [...operands.filter(isPath), ...paths].some(({ text }) => text !== "." || directory !== top)
  const listsAll = name === "show" || (/log|patch/.test(name) && !isLimited && !isOpenEnded)
  const allCommits = listsAll ? ["--full-history", "--sparse"] : []
  // What `xargs` adds may be a revision, which cannot follow a path.
  const endsInPaths = isOpenEnded ? texts(words).includes("--") : name !== "grep" || !objects[0]
  const takesPathspecs = endsInPaths && main !== "stash" && !comparesFolders && !/literal.pathspecs/i.test(settings)
  return {
    place: top ? { directory: top, roots: [""] } : undefined,
    listings: listings(),
    // Outside a repository git fails, unless an earlier command makes one.
    worstStatus: before === "" && !disk.entry(`${top}/.git`) ? 255 : 1,
    // `git grep` puts the revision before a path, and `git show` a tag's message before the first.
    pathIn: (entry) => {
      const revision = operands.find(({ text }) => entry.startsWith(`${text}:`))
      return revision ? entry.slice(revision.text.length + 1) : entry.replace(/^tag .*\n/s, "")
    },
    add: ({ skip }) => {
      const options = { after: words[start] as Field, words: allCommits }
      return takesPathspecs ? [options, { after: words.at(-1) as Field, words: skip.flatMap(pathspecs) }] : undefined
    },
  }
}
