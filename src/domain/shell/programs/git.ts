import { byName, type Syntax } from "./options.js"
import { PATTERN, type Program, SEARCH } from "./table.js"

/** git's subcommands. */
const gitCommands = (): Readonly<Record<string, Program>> => ({
  diff: { operands: "present", values: "-S -G -I -O", attached: "-U -M -C -B", writes: "--output" },
  grep: { operands: "present", values: `${SEARCH} --max-depth`, ...PATTERN },
  "blame annotate": { operands: "present", values: "-L" },
  "show cat-file": { operands: "objects", values: "-S -G --grep --author", writes: "--output" },
  "archive format-patch": { writes: "-o --output --output-directory" },
  rm: { operands: "write", values: "", noFiles: "--cached -n --dry-run" },
  mv: { operands: "move", noFiles: "-n --dry-run" },
  commit: { values: "-m --message -F --file -C -c -t --author --date --fixup --squash --trailer", attached: "-S -u" },
  "tag merge stash notes": { values: "-m --message -F --file -s --strategy -X --sort" },
  push: { values: "-o --push-option --repo --receive-pack" },
  "checkout switch": { values: "-b -B -c -C --orphan" },
  clean: { values: "-e --exclude" },
  log: { values: "-n -S -G --grep --author --since --until" },
})

export const gitCommandNamed = byName(gitCommands)

/** git's own options, which come before the subcommand. */
export const GIT: Syntax = {
  stops: true,
  values: "-C -c --git-dir --work-tree --namespace --super-prefix --config-env --attr-source",
}
