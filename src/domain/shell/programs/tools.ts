import { plainField } from "../fields.js"
import { optionIn } from "./options.js"
import type { Program, Rows } from "./program.js"
import { PATTERN, SEARCH } from "./utilities.js"
import { command, runsOperands, script } from "./wrappers.js"

/** git's `:!name` and `:(exclude)name` leave files out. */
const PATHS: Program = { operands: "read", countsIf: "present", noFile: /^:([!^]|\(.*exclude)/, values: "" }
const SUMMARY = "--stat --shortstat --numstat --name-only --name-status --quiet -s --no-patch"
const HISTORY = "-n -S -G --grep --author --since --until"
const FORCE = "-f=--force"
const DRY = "-n --dry-run"
const NO_HOOKS = { "--no-verify": /^-c=core\.hookspath=/i }
const MESSAGE = "-m --message -F --file -s --strategy -X --sort"

const git = (): Rows => ({
  git: {
    subcommands: "apart",
    values: "-C -c --git-dir --work-tree --namespace --super-prefix --config-env --attr-source",
    chdir: "-C",
  },
  "git/diff": { ...PATHS, values: "-S -G -I -O", attached: "-U -M -C -B", writes: "--output", noFiles: SUMMARY },
  "git/grep": { ...PATHS, ...PATTERN, values: `${SEARCH} --max-depth` },
  "git/blame git/annotate": { ...PATHS, values: "-L" },
  "git/show git/cat-file": {
    ...PATHS,
    countsIf: "path",
    readsAfter: /^[^:]*:(?![/!^(])/,
    values: HISTORY,
    writes: "--output",
    noFiles: SUMMARY,
  },
  "git/log": { ...PATHS, countsIf: "path", values: HISTORY, attached: "-U", needs: "-p -u -U --patch" },
  "git/archive git/format-patch": { writes: "-o --output --output-directory" },
  "git/apply git/am": { patches: true, values: "-p -C --directory --exclude", dryRun: "--check --stat --numstat" },
  "git/rm": { ...PATHS, operands: "remove", countsIf: undefined, enters: "-r", noFiles: "--cached", dryRun: DRY },
  "git/mv": { operands: "move", dryRun: DRY },
  "git/clean": {
    ...PATHS,
    operands: "remove",
    enters: true,
    startsHere: true,
    values: "-e --exclude",
    aliases: FORCE,
    dryRun: DRY,
  },
  "git/checkout": {
    ...PATHS,
    operands: "overwrite",
    countsIf: "path",
    values: "-b -B --orphan",
    aliases: FORCE,
    otherAct: "-b -B --orphan",
  },
  "git/switch": {
    values: "-c -C --create --orphan",
    aliases: "-f=--force --discard-changes=--force",
    otherAct: "-c -C",
  },
  "git/restore": {
    ...PATHS,
    operands: "overwrite",
    countsIf: undefined,
    values: "-s --source",
    aliases: "-S=--staged -W=--worktree",
    byDefault: ["--worktree", "--staged"],
  },
  "git/commit": {
    values: "-m --message -F --file -C -c -t --author --date --fixup --squash --trailer",
    attached: "-S -u",
    aliases: "-n=--no-verify -a=--all -m=--message",
    implied: NO_HOOKS,
    dryRun: "--dry-run",
  },
  "git/merge git/rebase": { values: `${MESSAGE} --onto -x --exec`, aliases: "-i=--interactive", implied: NO_HOOKS },
  "git/stash git/notes git/remote git/reflog": { values: MESSAGE },
  "git/tag": { values: MESSAGE, aliases: `${FORCE} -d=--delete` },
  "git/add git/worktree": { values: "-b -B", aliases: `${FORCE} -A=--all`, dryRun: DRY },
  "git/reset": { values: "" },
  "git/branch": {
    values: "-u --sort --format",
    aliases: `${FORCE} -d=--delete -D=--delete,--force -m=--move -M=--move,--force`,
  },
  "git/push": {
    values: "-o --push-option --repo --receive-pack",
    firstUnless: "--repo",
    refspecs: true,
    aliases: `${FORCE} -d=--delete -u=--set-upstream --mirror=--mirror,--force`,
    implied: { ...NO_HOOKS, "--force": /^\+./, "--delete": /^:./ },
    dryRun: DRY,
  },
})

/** A program with subcommands, and the options that take a value before or after them. */
const suite = (values: string, more: Program = {}): Program => ({ subcommands: "shared", values, ...more })
const runner = (values = "", more: Program = {}): Program => ({
  runner: "any",
  stops: true,
  values,
  starts: runsOperands(),
  ...more,
})
const interpreter = (code: string, values: string, more: Program = {}): Program => ({
  code,
  values: `${code} ${values}`,
  stops: true,
  ofProject: true,
  ...more,
})

const NPX = runner("-p --package -c --call -w --workspace --registry", {
  starts: (args) => {
    const call = optionIn(args, "-c --call")?.value
    return call ? script(call.text) : [command(args.operands)]
  },
})
const NODE_PACKAGES: Program = { aliases: "-g=--global -f=--force i=install", dryRun: "--dry-run" }
const UV = `--directory --project --config-file --cache-dir --color -p --python -w --with --with-editable --with-requirements
  --from --extra --group --only-group --no-group --package --env-file --index --index-url`
const IN_PLACE: Program = { operands: "edit", needs: "-i", attached: "-i -M", firstUnless: "-e -E" }

const languages = (): Rows => ({
  python: interpreter("-c", "-m -W -X", {
    last: "-c -m",
    runner: "any",
    starts: (args) => {
      const module = optionIn(args, "-m")?.value
      return module ? [command([module, ...(args.rest ?? [])])] : []
    },
  }),
  node: interpreter("-e --eval -p --print", "-r --require --import --input-type"),
  "perl ruby": interpreter("-e -E", "-r -I", IN_PLACE),
  php: interpreter("-r", "-d"),

  npm: suite("-w --workspace -C --prefix --registry --userconfig --cache --loglevel --tag --access --otp", {
    ...NODE_PACKAGES,
    aliases: `${NODE_PACKAGES.aliases} add=install x=exec run-script=run rm=uninstall remove=uninstall un=uninstall`,
    chdir: "-C --prefix",
  }),
  pnpm: suite("-F --filter -C --dir --registry --reporter --loglevel", {
    ...NODE_PACKAGES,
    runner: "package",
    chdir: "-C --dir",
  }),
  "yarn bun": suite("--cwd --filter --registry", { ...NODE_PACKAGES, runner: "package", chdir: "--cwd" }),
  "yarn/workspace": { stops: true, starts: ({ operands }) => [command([plainField("yarn"), ...operands.slice(1)])] },
  "yarn/run bun/run": runner("", { runner: "package" }),
  "npx pnpx bunx npm/exec bun/x": NPX,
  "pnpm/dlx pnpm/exec yarn/dlx yarn/exec": runner("-p --package"),
  pip: suite("--python --log --proxy --retries --timeout --trusted-host --cert --cache-dir", {
    aliases: "-U=--upgrade",
  }),
  uv: suite(UV, { chdir: "--directory" }),
  "uv/tool": suite(""),
  "uvx uv/run uv/tool/run": runner(UV),
  "poetry pdm pipx pipenv hatch rye pixi bundle asdf direnv mise": suite("-C --directory -P --project -e --env"),
  "conda mamba micromamba": suite("-n --name -p --prefix --cwd"),
  "poetry/run pdm/run pipenv/run hatch/run rye/run pixi/run conda/run mamba/run micromamba/run": runner(),
  "pipx/run": runner("--spec --python"),
  "bundle/exec asdf/exec corepack rtk/proxy rtk/err rtk/test rtk/summary": runner(),
  "direnv/exec": runner("", { starts: runsOperands(1) }),
  "mise/exec mise/x": runner("", {
    stops: false,
    starts: ({ operands, beforeDashes }) => [command(operands.slice(beforeDashes))],
  }),
  rtk: { subcommands: "apart", values: "", runner: "any" },
  "rtk/read": { operands: "read", values: "-l --level -m --max-lines" },
  cargo: suite("--color --config -C -Z --manifest-path", {
    dryRun: "--dry-run",
    // `+nightly` chooses a toolchain.
    regular: (args) => args.slice(args[0]?.text.startsWith("+") ? 1 : 0),
  }),
  "make gmake": { values: "-C --directory -f --file -I -o -W", attached: "-j -l", chdir: "-C --directory" },
  alembic: suite("-c --config -n --name -x", { ofProject: true }),
  "cc gcc g++ c++ clang clang++ go": { singleDash: true, writes: "-o" },
  rustc: { writes: "-o --out-dir" },
  "java ffmpeg xcodebuild": { singleDash: true },
})

const KUBERNETES = "-n --namespace --kubeconfig --context -l --selector -o --output"
const COMPOSE = suite("-f --file -p --project-name --profile --env-file --project-directory", {
  aliases: "-v=--volumes",
})

const infrastructure = (): Rows => ({
  "kubectl oc": suite(
    `${KUBERNETES} --cluster --user -s --server --token --as --as-group --request-timeout -v -c --container -f --filename`,
    { aliases: "-n=--namespace -A=--all-namespaces" },
  ),
  helm: suite(`${KUBERNETES} --kube-context --kube-token --kube-apiserver --registry-config -f --values --set`, {
    aliases: "delete=uninstall del=uninstall un=uninstall",
  }),
  "docker podman": suite("--config -c --context -H --host -l --log-level --tlscacert --tlscert --tlskey", {
    subcommands: "apart",
  }),
  "docker/compose podman/compose docker-compose": COMPOSE,
  "docker/rm docker/rmi docker/system docker/volume docker/image docker/container": { aliases: `${FORCE} -a=--all` },
  "terraform tofu": suite("", { singleDash: true, chdir: "-chdir" }),
  pulumi: suite("-C --cwd -s --stack --color", { chdir: "-C --cwd" }),
  gh: suite("-R --repo --hostname", { aliases: "-X=--method" }),
  "gh/api": { values: "-X --method -f -F -H -q --jq" },
  aws: suite("--profile --region --endpoint-url --output --query --color --ca-bundle --cli-read-timeout", {
    dryRun: "--dryrun --dry-run",
  }),
  gcloud: suite(
    "--project --account --configuration --format --verbosity --impersonate-service-account --zone --region",
  ),
  systemctl: suite("-H --host -M --machine -t --type -p --property -s --signal --root -n --lines -o --output --state"),
})

/** The programs that have subcommands, run code, or run a project's own programs. */
export const tools = (): Rows => ({ ...git(), ...languages(), ...infrastructure() })
