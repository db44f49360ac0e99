import { plainField } from "../fields.js"
import { isListed } from "./options.js"
import type { Program, Rows } from "./program.js"

const read = (values = "", more: Program = {}): Program => ({ operands: "read", values, ...more })
const scan = (values = "", more: Program = {}): Program => read(values, { silent: true, ...more })
const change = (values = "", more: Program = {}): Program => ({ operands: "change", values, ...more })
const overwrite = (values = "", more: Program = {}): Program => ({ operands: "overwrite", values, ...more })

export const SEARCH = "-e --regexp -A --after-context -B --before-context -C --context -m --max-count"
export const PATTERN: Program = { firstUnless: "-e --regexp -f --file", reads: "-f --file" }
const TARGET: Program = {
  values: "-t --target-directory -S --suffix",
  keeps: "-n --no-clobber -b --backup",
  aliases: "-R=-r --recursive=-r --force=-f",
}
const OUTPUT: Program = { writes: "-o --output" }
const CURL_DATA = "-d --data --data-ascii --data-binary --data-urlencode --json -F --form -H --header"

/** `+/text` has a pager or an editor search. */
const JUMP = /^\+\//
const PAGER: Program = { writes: "-o -O", noFile: JUMP }
const EDITOR: Program = { operands: "edit", values: "-c --cmd -u -S --eval", noFile: JUMP }

/** `tar czf x.tgz`: the letters have no dash, and take their values in turn. */
const tarArguments: Program["regular"] = (args) => {
  const [letters = ""] = /^[a-zA-Z]+$/.exec(args[0]?.text ?? "") ?? []
  const rest = args.slice(letters ? 1 : 0)
  const option = (letter: string) => [plainField(`-${letter}`), ...rest.splice(0, "fCTXb".includes(letter) ? 1 : 0)]
  return [...[...letters].flatMap(option), ...rest]
}

/** The system's programs that work on files. */
export const utilities = (): Rows => ({
  // They show a file or a directory.
  "cat rev comm zcat bzcat xzcat zstdcat": read(),
  "md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum cksum sum": scan(),
  "cd pushd": scan("", { enters: true }),
  "head tail": read("-n --lines -c --bytes -s --sleep-interval --pid"),
  "less more most zless": read("-p --pattern -P --prompt -t --tag -x --tabs -b -h -j -y -z", PAGER),
  "bat batcat": read("-l --language -r --line-range -H --highlight-line --style --theme --file-name --paging --color"),
  view: read("-c --cmd", { noFile: JUMP }),
  nl: read("-b -d -f -h -i -l -n -s -v -w"),
  tac: read("-s --separator"),
  wc: scan("", { reads: "--files0-from" }),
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
  "shasum md5": scan("-a --algorithm -s"),
  file: scan("-e -F -P", { reads: "-f -m" }),
  ls: {
    operands: "list",
    values: "-I --ignore --hide -w --width -T --tabsize --sort --time --time-style --format --block-size",
    noFiles: "-d --directory",
  },
  tree: { operands: "list", values: "-I -P -L -H -T --filelimit --charset --sort", writes: "-o" },
  "diff sdiff colordiff": read("-x --exclude -I --ignore-matching-lines -F -L --label -U -C -W --width -S -D", {
    reads: "-X --exclude-from --from-file --to-file",
    enters: true,
  }),
  cmp: scan("-i --ignore-initial -n --bytes"),
  sort: read("-k --key -t --field-separator -S --buffer-size -T --parallel", OUTPUT),
  shuf: read("-n --head-count -i --input-range", { ...OUTPUT, noFiles: "-e --echo" }),
  iconv: read("-f --from-code -t --to-code", OUTPUT),
  split: scan("-a -b --bytes -C -l --lines -n --number -t", { onlyFirst: true }),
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
      args.filter((arg, at) => args[at - 1]?.text !== "-i" || !/^(\.bak|\.orig|\.tmp|)$/.test(arg.text)),
  }),
  "awk gawk mawk nawk": read("-F --field-separator -v --assign -e --source -i --include", {
    firstUnless: "-e --source -f --file",
    reads: "-f --file",
    stops: true,
    noFile: /^\w+=/,
    inPlace: "--inplace",
    // gawk loads a library of that name, which makes it edit in place.
    implied: { "--inplace": /^-i=inplace$/m },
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
    singleDash: true,
    values: "-name -iname -path -ipath -wholename -regex -iregex -lname -printf -type -perm -size -mtime -mmin -newer",
    writes: "-fprint -fprint0 -fprintf -fls",
  },

  // They change files.
  rm: { operands: "remove", values: "", enters: "-r -R --recursive", aliases: "-R=-r --recursive=-r --force=-f" },
  "unlink rimraf trash trash-put": { operands: "remove", values: "", enters: true },
  tee: overwrite("", { keeps: "-a --append" }),
  shred: overwrite("-n --iterations -s --size"),
  truncate: overwrite("-s --size -r --reference"),
  "mkfs mke2fs mkswap blkdiscard": overwrite("-t --type -L -n -b -U -O -E"),
  wipefs: overwrite("-t -o", { needs: "-a --all -o", dryRun: "-n --no-act" }),
  touch: change("-d --date -t -r --reference"),
  "mkdir rmdir": change("-m --mode"),
  // A mode such as `-x` looks like an option.
  chmod: change("--reference", { firstUnless: "--reference -r -w -x", aliases: "--recursive=-R" }),
  "chown chgrp": change("--from --reference", { firstUnless: "--reference", aliases: "--recursive=-R" }),
  "vi vim nvim ex nano emacs ed sudoedit dos2unix unix2dos": EDITOR,
  patch: change("-p --strip -d --directory -F -B -z", {
    ...OUTPUT,
    reads: "-i --input",
    onlyFirst: true,
    patches: true,
    chdir: "-d --directory",
    dryRun: "--dry-run",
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
  "7z 7za 7zz": { operands: "read", silent: true, countsIf: "present" },
  unzip: scan("-P -x", { writes: "-d", onlyFirst: true }),
  "gzip gunzip bzip2 bunzip2 xz unxz": {
    operands: "edit",
    values: "-S --suffix -T --threads",
    keeps: "-c --stdout --to-stdout -k --keep -l --list -t --test",
  },
  "zstd lz4": scan("", { writes: "-o" }),
  scp: { operands: "copy", values: "-c -F -i -J -l -o -P -S" },
  rsync: {
    operands: "copy",
    slashMeansContents: true,
    dryRun: "-n --dry-run",
    values: "-e --rsh --exclude --include -f --filter --chmod --chown --port --timeout --bwlimit --rsync-path",
    reads: "--files-from --exclude-from --include-from",
  },
  curl: {
    readsAfter: /^file:\/\/(?=\/)/,
    values: `${CURL_DATA} --data-raw --form-string -X --request -u --user -A --user-agent -e --referer -b --cookie
      -m --max-time -w --write-out -x --proxy -r --range -C -E --retry --connect-timeout`,
    uploads: CURL_DATA,
    aliases: "-k=--insecure -X=--request -d=--data -F=--form -T=--upload-file",
    reads: "-T --upload-file -K --config",
    writes: "-o --output --output-dir -D --dump-header -c --cookie-jar --trace --trace-ascii --stderr",
  },
  wget: {
    values: "-e -t -T -U -w -l -A -R --header --post-data --body-data",
    reads: "-i --input-file --post-file --body-file",
    writes: "-O --output-document -o --output-file -a --append-output -P --directory-prefix",
  },

  // Only their options matter.
  openssl: { singleDash: true, reads: "-in", writes: "-out -keyout" },
  gpg: scan("-r --recipient -u --local-user --passphrase", { countsIf: "present", ...OUTPUT }),
  pandoc: read("-f --from -t --to -M --metadata -V --variable", OUTPUT),
  kill: { singleDash: true, values: "-s -n", aliases: "-KILL=-9 -SIGKILL=-9" },
})
