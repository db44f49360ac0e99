import { type Field, plainField } from "../fields.js"
import { byName, isListed, type Syntax } from "./options.js"
import { splitFind, wrapperSyntax } from "./wrappers.js"

/**
 * What a program does with its operands.
 * - `read`, `write`, `edit` (both): each is a file.
 * - `convert`: reads the first and writes the second. `pack`: writes the first and reads the rest.
 * - `copy`, `move`, `link`: the last is where the others go.
 * - `present`: those that are on the disk, or come after `--`, are read. The rest name a branch or a key.
 * - `script`: they belong to a script, and count only when an option has them edited in place.
 * - `tar` and `find` have a syntax of their own.
 */
type Role = "read" | "write" | "edit" | "convert" | "pack" | "copy" | "move" | "link" | "present" | "script"

export interface Program extends Syntax {
  /** Without this, no operand is taken for a file. */
  readonly operands?: Role | "tar" | "find"
  /** The first operand is a pattern, a script or a mode, unless one of these options gives that. */
  readonly firstUnless?: string
  /** It looks into the directories that it is given: always, or with one of these options. */
  readonly enters?: true | string
  /** With one of these options it does not, after all. */
  readonly staysOut?: string
  /** Only the first operand is a file. */
  readonly onlyFirst?: true
  /** With one of these options the files that it reads are changed as well. */
  readonly inPlace?: string
  /** With one of these options, it leaves the files as they are. */
  readonly keeps?: string
  /** With one of these options, no operand is a file. */
  readonly noFiles?: string
  /** Options whose value names a file to read after `@`, as in `-d @file` and `-F name=@file`. */
  readonly uploads?: string
  /** A source that ends in `/` stands for what is in it. */
  readonly slashMeansContents?: true
  /** The option that names the directory into which all the operands go. */
  readonly into?: string
  /** An operand that starts like this names a file after that, as in dd's `if=`. */
  readonly readsAfter?: RegExp
  readonly writesAfter?: RegExp
  /** An operand that looks like this is no file, such as awk's `name=value`. */
  readonly noFile?: RegExp
  /** Puts arguments that do not follow `getopt` into a form that does. */
  readonly regular?: (args: ReadonlyArray<Field>) => ReadonlyArray<Field>
}

const read = (values = "", more: Program = {}): Program => ({ operands: "read", values, ...more })
const write = (values = "", more: Program = {}): Program => ({ operands: "write", values, ...more })

const SEARCH = "-e --regexp -A --after-context -B --before-context -C --context -m --max-count"
const PATTERN: Program = { firstUnless: "-e --regexp -f --file", reads: "-f --file" }
const TARGET: Program = { values: "-t --target-directory -S --suffix", into: "-t --target-directory" }
const OUTPUT: Program = { writes: "-o --output" }
const CURL_DATA = "-d --data --data-ascii --data-binary --data-urlencode --json -F --form -H --header"

/** `+/text` has a pager or an editor search. */
const JUMP = /^\+\//
/** git's `:!name` and `:(exclude)name` leave files out. */
const PATHSPECS: Program = { operands: "present", noFile: /^:([!^]|\(.*exclude)/ }

const FIND_OUTPUTS = "-fprint -fprint0 -fprintf -fls"

/** Its starting points, and of its expression only what writes. */
const findArguments: Program["regular"] = (args) => {
  const own = splitFind(args).own.filter(({ text }) => !/^-([HLPE-]|O\d)$/.test(text))
  const end = own.findIndex(({ text }) => /^[-(!]/.test(text))
  const namesOutput = (at: number) => isListed(FIND_OUTPUTS, own[at]?.text ?? "")
  return own.filter(
    ({ text }, at) => end < 0 || at < end || text === "-delete" || namesOutput(at) || namesOutput(at - 1),
  )
}

/** `tar czf x.tgz`: the letters have no dash, and take their values in turn. */
const tarArguments: Program["regular"] = (args) => {
  const [letters = ""] = /^[a-zA-Z]+$/.exec(args[0]?.text ?? "") ?? []
  const rest = args.slice(letters ? 1 : 0)
  const option = (letter: string) => [plainField(`-${letter}`), ...rest.splice(0, "fCTXb".includes(letter) ? 1 : 0)]
  return [...[...letters].flatMap(option), ...rest]
}

/** Every program whose files rules can see, and those whose options are needed to tell a flag from a value. */
const programs = (): Readonly<Record<string, Program>> => ({
  // They show a file or a directory.
  "cat rev comm zcat bzcat xzcat zstdcat md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum cksum sum":
    read(),
  "cd pushd": read("", { enters: true }),
  "source .": read("", { onlyFirst: true, stops: true }),
  "head tail": read("-n --lines -c --bytes -s --sleep-interval --pid"),
  "less more most zless": read("-p --pattern -P --prompt -t --tag -x --tabs -b -h -j -y -z", {
    writes: "-o -O",
    noFile: JUMP,
  }),
  "bat batcat": read("-l --language -r --line-range -H --highlight-line --style --theme --file-name --paging --color"),
  view: read("-c --cmd", { noFile: JUMP }),
  nl: read("-b -d -f -h -i -l -n -s -v -w"),
  tac: read("-s --separator"),
  wc: read("", { reads: "--files0-from" }),
  cut: read("-b --bytes -c --characters -d --delimiter -f --fields --output-delimiter"),
  paste: read("-d --delimiters"),
  join: read("-1 -2 -a -e -j -o -t -v"),
  column: read("-c -s --separator -o --output-separator -N --table-columns -R -H -W -l"),
  "fold fmt": read("-w --width -p --prefix"),
  "expand unexpand": read("-t --tabs"),
  pr: read("-h --header -l -o -w -W -N"),
  od: read("-A -j -N -S -t --format"),
  "hexdump hd": read("-e -n -s", { reads: "-f" }),
  strings: read("-n --bytes -t --radix -e --encoding"),
  "base64 base32": read("-w --wrap -b", OUTPUT),
  "shasum md5": read("-a --algorithm -s"),
  file: read("-e -F -P", { reads: "-f -m" }),
  stat: read("-c --format --printf"),
  ls: read("-I --ignore --hide -w --width -T --tabsize --sort --time --time-style --format --block-size", {
    enters: true,
    staysOut: "-d --directory",
  }),
  tree: read("-I -P -L -H -T --filelimit --charset --sort", { writes: "-o", enters: true }),
  "diff sdiff colordiff": read("-x --exclude -I --ignore-matching-lines -F -L --label -U -C -W --width -S -D", {
    reads: "-X --exclude-from --from-file --to-file",
    enters: true,
  }),
  cmp: read("-i --ignore-initial -n --bytes"),
  sort: read("-k --key -t --field-separator -S --buffer-size -T --parallel", OUTPUT),
  shuf: read("-n --head-count -i --input-range", { ...OUTPUT, noFiles: "-e --echo" }),
  iconv: read("-f --from-code -t --to-code", OUTPUT),
  split: read("-a -b --bytes -C -l --lines -n --number -t", { onlyFirst: true }),
  uniq: { operands: "convert", values: "-f --skip-fields -s --skip-chars -w --check-chars" },
  xxd: { operands: "convert", values: "-c -cols -g -l -len -n -name -o -s -seek", singleDash: true },

  // They take a pattern or a script, and then files.
  "grep egrep fgrep zgrep": read(`${SEARCH} -d -D --include --exclude --exclude-dir --label --binary-files`, {
    ...PATTERN,
    reads: "-f --file --exclude-from",
    enters: "-r -R --recursive --dereference-recursive",
  }),
  rg: read(
    `${SEARCH} -g --glob --iglob -t --type -T --type-not --type-add -r --replace -E --encoding -j --threads -d
      --max-depth -M --max-columns --max-filesize --color --colors --sort --sortr --engine --pre --pre-glob
      --ignore-file --context-separator --path-separator --field-match-separator`,
    { ...PATTERN, firstUnless: "-e --regexp -f --file --files", enters: true },
  ),
  "ag ack": read("-A -B -C -m -G -g --ignore --ignore-dir --depth -t --type", { firstUnless: "-g", enters: true }),
  "sed gsed": read("-e --expression -l --line-length", {
    firstUnless: "-e --expression -f --file",
    reads: "-f --file",
    attached: "-i",
    inPlace: "-i --in-place",
    // macOS writes `sed -i ''` and `sed -i .bak`.
    regular: (args) =>
      args.filter(({ text }, at) => args[at - 1]?.text !== "-i" || !/^(\.(bak|orig|tmp))?$/.test(text)),
  }),
  "awk gawk mawk nawk": read("-F --field-separator -v --assign -e --source -i --include", {
    firstUnless: "-e --source -f --file",
    reads: "-f --file",
    stops: true,
    noFile: /^\w+=/,
  }),
  jq: read("--indent -L", {
    firstUnless: "-f --from-file",
    pairs: "--arg --argjson --slurpfile --rawfile",
    reads: "--slurpfile --rawfile",
    noFiles: "--args --jsonargs",
  }),
  yq: read("-o --output-format -p --input-format -I --indent", {
    firstUnless: "",
    inPlace: "-i --inplace --in-place",
    regular: (args) => args.slice(isListed("e eval ea eval-all", args[0]?.text ?? "") ? 1 : 0),
  }),
  find: {
    operands: "find",
    enters: true,
    inPlace: "-delete",
    singleDash: true,
    values: "-name -iname -path -ipath -wholename -regex -iregex -lname -printf -type -perm -size -mtime -mmin -newer",
    writes: FIND_OUTPUTS,
    regular: findArguments,
  },

  // They change files.
  rm: write("", { aliases: { "-R": "-r", "--recursive": "-r", "--force": "-f" } }),
  "rmdir unlink tee": write(),
  shred: write("-n --iterations -s --size"),
  touch: write("-d --date -t -r --reference"),
  mkdir: write("-m --mode"),
  truncate: write("-s --size -r --reference"),
  // A mode such as `-x` looks like an option.
  chmod: write("--reference", { firstUnless: "--reference -r -w -x" }),
  "chown chgrp": write("--from --reference", { firstUnless: "--reference" }),
  "vi vim nvim ex nano emacs ed sudoedit dos2unix unix2dos": {
    operands: "edit",
    values: "-c --cmd -u -S --eval",
    noFile: JUMP,
  },
  "perl ruby": {
    operands: "script",
    stops: true,
    values: "-e -E -r -I",
    attached: "-i -M",
    firstUnless: "-e -E",
    inPlace: "-i",
  },
  patch: write("-p --strip -d --directory -F -B -z", {
    ...OUTPUT,
    reads: "-i --input",
    onlyFirst: true,
    noFiles: "--dry-run",
  }),
  cp: { operands: "copy", ...TARGET },
  install: { operands: "copy", ...TARGET, values: `${TARGET.values} -m --mode -o --owner -g --group` },
  mv: { operands: "move", ...TARGET },
  ln: { operands: "link", ...TARGET },
  dd: { readsAfter: /^if=/, writesAfter: /^of=/ },

  // They archive or upload.
  "tar gtar bsdtar": {
    operands: "tar",
    regular: tarArguments,
    values: `-f --file -C --directory --exclude -b -H --format -I --use-compress-program --transform
      --strip-components --owner --group --mode --mtime`,
    reads: "-T --files-from -X --exclude-from",
  },
  zip: { operands: "pack", values: "-b -n -P --password -t -Z", last: "-x --exclude" },
  "7z 7za 7zz": { operands: "present" },
  unzip: read("-P -x", { writes: "-d", onlyFirst: true }),
  "gzip gunzip bzip2 bunzip2 xz unxz": {
    operands: "edit",
    values: "-S --suffix -T --threads",
    keeps: "-c --stdout --to-stdout -k --keep -l --list -t --test",
  },
  "zstd lz4": read("", { writes: "-o" }),
  scp: { operands: "copy", values: "-c -F -i -J -l -o -P -S" },
  rsync: {
    operands: "copy",
    slashMeansContents: true,
    values: "-e --rsh --exclude --include -f --filter --chmod --chown --port --timeout --bwlimit --rsync-path",
    reads: "--files-from --exclude-from --include-from",
  },
  curl: {
    readsAfter: /^file:\/\/(?=\/)/,
    values: `${CURL_DATA} --data-raw --form-string -X --request -u --user -A --user-agent -e --referer -b --cookie
      -m --max-time -w --write-out -x --proxy -r --range -C -E --retry --connect-timeout`,
    uploads: CURL_DATA,
    reads: "-T --upload-file -K --config",
    writes: "-o --output --output-dir -D --dump-header -c --cookie-jar --trace --trace-ascii --stderr",
  },
  wget: {
    values: "-e -t -T -U -w -l -A -R --header --post-data --body-data",
    reads: "-i --input-file --post-file --body-file",
    writes: "-O --output-document -o --output-file -a --append-output -P --directory-prefix",
  },

  // They have an output option.
  openssl: { singleDash: true, reads: "-in", writes: "-out -keyout" },
  gpg: { operands: "present", values: "-r --recipient -u --local-user --passphrase", ...OUTPUT },
  pandoc: read("-f --from -t --to -M --metadata -V --variable", OUTPUT),
  "cc gcc g++ c++ clang clang++ go": { singleDash: true, writes: "-o" },
  rustc: { writes: "-o --out-dir" },

  git: { stops: true, values: "-C -c --git-dir --work-tree --namespace --super-prefix --config-env --attr-source" },
  "git/diff": { ...PATHSPECS, values: "-S -G -I -O", attached: "-U -M -C -B", writes: "--output" },
  "git/grep": { ...PATHSPECS, values: `${SEARCH} --max-depth`, ...PATTERN },
  "git/blame git/annotate": { ...PATHSPECS, values: "-L" },
  "git/show git/cat-file": { readsAfter: /^[^:]*:(?![/!^(])/, values: "-S -G --grep --author", writes: "--output" },
  "git/archive git/format-patch": { writes: "-o --output --output-directory" },
  "git/rm": { ...PATHSPECS, operands: "write", values: "", noFiles: "--cached -n --dry-run" },
  "git/mv": { operands: "move", noFiles: "-n --dry-run" },
  "git/commit": {
    values: "-m --message -F --file -C -c -t --author --date --fixup --squash --trailer",
    attached: "-S -u",
  },
  "git/tag git/merge git/stash git/notes": { values: "-m --message -F --file -s --strategy -X --sort" },
  "git/push": { values: "-o --push-option --repo --receive-pack" },
  "git/checkout git/switch": { values: "-b -B -c -C --orphan" },
  "git/clean": { values: "-e --exclude" },
  "git/log": { values: "-n -S -G --grep --author --since --until" },

  // Only their options matter, for rules that end in flags.
  "terraform tofu java ffmpeg xcodebuild": { singleDash: true },
  "python python2 python3": { stops: true, values: "-c -m -W -X", last: "-c -m" },
  node: { stops: true, values: "-e --eval -p --print -r --require --import" },
  php: { stops: true, values: "-r -d" },
  kill: { singleDash: true, values: "-s -n" },
  kubectl: { values: "-n --namespace -l --selector -o --output -c --container --context" },
})

const named = byName(programs)

/** A program, or one of its subcommands, as in `git diff`. */
export const programNamed = (name: string): Program | undefined => named(name.replace(" ", "/")) ?? wrapperSyntax(name)
