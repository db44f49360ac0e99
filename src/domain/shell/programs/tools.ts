import { plainField } from "../fields.js"
import { optionIn } from "./options.js"
import type { Program, Rows } from "./program.js"
import { PATTERN, SEARCH } from "./utilities.js"
import { command, runsOperands, script } from "./wrappers.js"

/** A subcommand of git that takes paths, among which `:!name` and `:(exclude)name` leave files out. */
const onPaths = (operands: Program["operands"], values: string, more: Program = {}): Program => ({
  operands,
  values,
  noFile: /^:([!^]|\(.*exclude)/,
  ...more,
})

const SUMMARY = "--stat --shortstat --numstat --name-only --name-status --quiet -s --no-patch"
const DIFF: Program = { attached: "-U -M -C -B", writes: "--output", noFiles: SUMMARY, readsAfter: /^[^:]*:(?![/!^(])/ }
const HISTORY = "-n -S -G -L --grep --author --since --until"
const MESSAGE = "-m --message -F --file -s --strategy -X --sort"
const NEW_BRANCH = "-b -B -c -C --create --orphan"
const FORCE = "-f=--force"
const DRY = "-n --dry-run"
const NO_HOOKS = { "--no-verify": /^global -c=core\.hookspath=/im }

const git = (): Rows => ({
  git: {
    subcommands: "apart",
    values: "-C -c --git-dir --work-tree --namespace --super-prefix --config-env --attr-source",
    chdir: "-C",
  },
  "git/diff": onPaths("read", "-S -G -I -O", { ...DIFF, countsIf: "present" }),
  "git/grep": onPaths("read", `${SEARCH} --max-depth`, { ...PATTERN, countsIf: "present" }),
  "git/blame git/annotate": onPaths("read", "-L", { countsIf: "present" }),
  "git/show git/cat-file": onPaths("read", HISTORY, { ...DIFF, countsIf: "path", ranges: "-L" }),
  "git/log": onPaths("read", HISTORY, { countsIf: "path", attached: "-U", needs: "-p -u -U --patch", ranges: "-L" }),
  "git/archive git/format-patch": { writes: "-o --output --output-directory" },
  "git/apply git/am": { patches: true, values: "-p -C --directory --exclude", dryRun: "--check --stat --numstat" },
  "git/rm": onPaths("remove", "", { enters: "-r", noFiles: "--cached", dryRun: DRY }),
  "git/mv": { operands: "move", dryRun: DRY },
  "git/clean": onPaths("remove", "-e --exclude", { enters: true, startsHere: true, aliases: FORCE, dryRun: DRY }),
  "git/checkout": onPaths("overwrite", NEW_BRANCH, { countsIf: "path", aliases: FORCE, otherAct: NEW_BRANCH }),
  "git/switch": { values: NEW_BRANCH, aliases: `${FORCE} --discard-changes=--force`, otherAct: NEW_BRANCH },
  "git/restore": onPaths("overwrite", "-s --source", {
    aliases: "-S=--staged -W=--worktree",
    needs: "--worktree",
    implied: { "--worktree": /^(?!.*--staged=)/s },
  }),
  "git/commit": {
    values: "-m --message -F --file -C -c -t --author --date --fixup --squash --trailer",
    attached: "-S -u",
    aliases: "-n=--no-verify -a=--all -m=--message",
    implied: NO_HOOKS,
    dryRun: "--dry-run",
  },
  "git/merge git/rebase": { values: `${MESSAGE} --onto -x --exec`, aliases: "-i=--interactive", implied: NO_HOOKS },
  "git/stash git/notes git/tag": { values: MESSAGE, aliases: `${FORCE} -d=--delete` },
  "git/add git/worktree": { values: "-b -B", aliases: `${FORCE} -A=--all`, dryRun: DRY },
  "git/branch": {
    values: "-u --sort --format",
    aliases: `${FORCE} -d=--delete -D=--delete,--force -m=--move -M=--move,--force`,
  },
  "git/push": {
    values: "-o --push-option --repo --receive-pack",
    firstUnless: "--repo",
    refspecs: true,
    aliases: `${FORCE} -d=--delete -u=--set-upstream --mirror=--mirror,--force`,
    implied: { ...NO_HOOKS, "--force": /^\+./m, "--delete": /^:./m },
    dryRun: DRY,
  },
})

/** A program with subcommands, and the options that take a value before or after them. */
const suite = (values: string, more: Program = {}): Program => ({ subcommands: "shared", values, ...more })
const RUNNER: Program = { runner: "any", stops: true, starts: runsOperands() }
const runner = (values = "", more: Program = {}): Program => ({ ...RUNNER, values, ...more })
const INTERPRETER: Program = { stops: true, ofProject: true }

const npx: Program["starts"] = (args) => [command(args.operands), ...script(optionIn(args, "-c --call")?.value?.text)]
const pythonModule: Program["starts"] = (args) => {
  const module = optionIn(args, "-m")?.value
  return module ? [command([module, ...(args.rest ?? [])])] : []
}

const NPM_ALIASES = "-g=--global -f=--force i=install"
const YARN: Program = { runner: "package", aliases: NPM_ALIASES, dryRun: "--dry-run" }
const UV = `--directory --project --config-file --cache-dir --color -p --python -w --with --with-editable --with-requirements
  --from --extra --group --only-group --no-group --package --env-file --index --index-url`
const IN_PLACE: Program = { operands: "edit", needs: "-i", attached: "-i -M", firstUnless: "-e -E" }

const languages = (): Rows => ({
  python: runner("-m -W -X", { ...INTERPRETER, starts: pythonModule, code: "-c", last: "-c -m" }),
  node: { ...INTERPRETER, code: "-e --eval -p --print", values: "-r --require --import --input-type" },
  "perl ruby": { ...INTERPRETER, ...IN_PLACE, code: "-e -E", values: "-r -I" },
  php: { ...INTERPRETER, code: "-r", values: "-d" },

  npm: suite("-w --workspace -C --prefix --registry --userconfig --cache --loglevel --tag --access --otp", {
    aliases: `${NPM_ALIASES} add=install x=exec run-script=run rm=uninstall remove=uninstall un=uninstall`,
    chdir: "-C --prefix",
    dryRun: "--dry-run",
  }),
  pnpm: suite("-F --filter -C --dir --registry --reporter --loglevel", { ...YARN, chdir: "-C --dir" }),
  "yarn bun": suite("--cwd --filter --registry", { ...YARN, chdir: "--cwd" }),
  "yarn/workspace": { stops: true, starts: ({ operands }) => [command([plainField("yarn"), ...operands.slice(1)])] },
  "yarn/run bun/run": runner("", { runner: "package" }),
  "npx pnpx bunx npm/exec bun/x": runner("-p --package -c --call -w --workspace --registry", { starts: npx }),
  "pnpm/dlx pnpm/exec yarn/dlx yarn/exec": runner("-p --package"),
  pip: suite("--python --log --proxy --retries --timeout --trusted-host --cert --cache-dir"),
  "uv uv/tool": suite(UV, { chdir: "--directory" }),
  "uvx uv/run uv/tool/run": runner(UV),
  "poetry pdm pipx pipenv hatch pixi bundle asdf direnv mise": suite("-C --directory -P --project -e --env"),
  "conda mamba micromamba": suite("-n --name -p --prefix --cwd"),
  "poetry/run pdm/run pipenv/run hatch/run pixi/run conda/run mamba/run micromamba/run": runner(),
  "pipx/run": runner("--spec --python"),
  "bundle/exec asdf/exec corepack rtk/proxy rtk/err rtk/test rtk/summary": runner(),
  dotenv: runner("-e -c -v -p", { ofProject: true }),
  "direnv/exec": runner("", { starts: runsOperands(1) }),
  "mise/exec mise/x": { runner: "any", starts: (args) => [command(args.operands.slice(args.beforeDashes))] },
  rtk: { subcommands: "apart", values: "", runner: "any" },
  "rtk/read": { operands: "read", values: "-l --level -m --max-lines" },
  // `+nightly` chooses a toolchain.
  cargo: suite("--color --config -C -Z", { regular: (args) => args.slice(args[0]?.text.startsWith("+") ? 1 : 0) }),
  "make gmake": { values: "-C --directory -f --file -I -o -W", attached: "-j -l", chdir: "-C --directory" },
  alembic: suite("-c --config -n --name -x", { ofProject: true }),
  "cc gcc g++ c++ clang clang++ go": { singleDash: true, writes: "-o" },
  rustc: { writes: "-o --out-dir" },
  "java ffmpeg xcodebuild": { singleDash: true },
})

const KUBERNETES = "-n --namespace --kubeconfig --context -l --selector -o --output -f"
const KUBECTL = "--cluster --user -s --server --token --as --as-group --request-timeout -v -c --container --filename"
const DOCKER = "--config -c --context -H --host -l --log-level --tlscacert --tlscert --tlskey"
const COMPOSE = "-f --file -p --project-name --profile --env-file --project-directory"

const infrastructure = (): Rows => ({
  "kubectl oc": suite(`${KUBERNETES} ${KUBECTL}`, { aliases: "-n=--namespace -A=--all-namespaces" }),
  helm: suite(`${KUBERNETES} --kube-context --kube-token`, { aliases: "delete=uninstall del=uninstall un=uninstall" }),
  "docker podman": { subcommands: "apart", values: DOCKER },
  "docker/compose podman/compose docker-compose": suite(COMPOSE, { aliases: "-v=--volumes" }),
  "docker/rm docker/rmi docker/system docker/volume docker/image docker/container": { aliases: `${FORCE} -a=--all` },
  "terraform tofu": suite("", { singleDash: true, chdir: "-chdir" }),
  pulumi: suite("-C --cwd -s --stack --color"),
  gh: suite("-R --repo --hostname -X --method", { aliases: "-X=--method" }),
  aws: suite("--profile --region --endpoint-url --output --query --color --ca-bundle", { dryRun: "--dryrun" }),
  gcloud: suite("--project --account --configuration --format --verbosity --impersonate-service-account"),
  systemctl: suite("-H --host -M --machine -t --type -p --property -s --signal --root -n --lines -o --output --state"),
})

/** The programs that have subcommands, run code, or run a project's own programs. */
export const tools = (): Rows => ({ ...git(), ...languages(), ...infrastructure() })
