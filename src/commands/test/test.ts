import * as Path from "node:path"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { Discovery } from "../../config/Discovery.js"
import { standardLocations } from "../../config/discovery/locations.js"
import { repositoryOf } from "../../config/discovery/repository.js"
import { DEFAULT_OPTIONS, Options } from "../../config/Options.js"
import { PolicyLoader } from "../../config/PolicyLoader.js"
import type { Policy } from "../../config/policy.js"
import { onRequest } from "../../config/trust/applyTrust.js"
import type { Mode } from "../../domain/hook/hook.js"
import type { Location } from "../../domain/hook/source.js"
import { TOOLS } from "../../domain/tool/tools.js"
import { readText, statOf } from "../../runtime/files.js"
import { hideIn } from "../../secrets/Secrets.js"
import { stringOf } from "../../shared/json.js"
import { Machine, machineOf, StartDirectory } from "../../shared/Machine.js"
import { NAME } from "../../shared/product.js"
import { count, excerpt } from "../../shared/text.js"
import type { Given } from "../arguments.js"
import { loadWarnings } from "../check.js"
import { doubtAbout, sampleCall } from "../dryRun/samples.js"
import { onOwnEngine, type Simulation, simulate } from "../dryRun/simulate.js"
import { matchedRuleLines } from "../list.js"
import { readMode } from "../mode.js"
import { type FrontEnd, line, pathShortener } from "../output.js"
import { type CaseFault, readCases, type TestCase } from "./cases.js"
import { problemsOf, untriggered } from "./judge.js"

/** A user with no files and no variables. */
const NOBODY = machineOf({ HOME: "/dev/null" })

/** What a clone of the project has. Its `.local.json` files and a main checkout's private ones are not committed. */
const isShared = ({ scope, path, mainFolder }: Location) =>
  scope === "project" && !mainFolder && !path.endsWith(".local.json")

/** Leaves out the standard places that differ between machines. Those that a team's Layer adds are policy, and stay. */
const sharedOnly = Effect.gen(function* () {
  const discovery = yield* Discovery
  const context = yield* Effect.context<Effect.Effect.Context<ReturnType<typeof standardLocations>>>()
  const locations = (project: string, mode: Mode) =>
    Effect.gen(function* () {
      const standard = standardLocations(project, mode)
      const here = new Set((yield* standard).items.map(({ path }) => path))
      const anywhere = (yield* Effect.provideService(standard, Machine, NOBODY)).items.filter(isShared)
      const { items } = yield* discovery.locations(project, mode)
      const kept = items.filter(({ path }) => !here.has(path) || anywhere.some((shared) => shared.path === path))
      return { items: kept, diagnostics: [] }
    }).pipe(Effect.provide(context))
  return Discovery.of({ ...discovery, locations, plugins: () => Effect.succeed({ items: [], diagnostics: [] }) })
})

export const defaultTestFile = (project: string): string => Path.join(project, ".zot", `${NAME}.test.json`)

interface Result {
  readonly file: string
  readonly line: number
  readonly name: string
  /** `error` is a fault of the case or its file. */
  readonly status: "pass" | "fail" | "error"
  readonly expect?: TestCase["expect"]
  readonly got?: TestCase["expect"]
  readonly problems: ReadonlyArray<string>
  readonly warning?: string
  readonly outcome?: Simulation
}

const LABELS = { pass: "ok   ", fail: "FAIL ", error: "ERROR" }

/** In a longer report a failure would scroll away, so the failures come last. */
const LINES_IN_VIEW = 15

const faulty = (file: string, { line, problem }: CaseFault, name = ""): Result => ({
  file,
  line,
  name,
  status: "error",
  problems: [problem],
})

const nameOf = ({ name, event, tool, input = {} }: TestCase) => {
  const what = stringOf(Object.values(input)[0]) ?? ""
  return name?.trim() || [event === "PreToolUse" ? "" : event, tool, excerpt(what, 60)].filter(Boolean).join(" ")
}

/** The output may hold a secret, so the report never shows it. */
const runOutputCase = Effect.fnUntraced(function* (
  file: string,
  { output, outputOf = "", line, expect, ...wanted }: TestCase,
  policy: Policy,
) {
  const name = wanted.name?.trim() || `output ${outputOf ? `of ${outputOf}` : `on line ${line}`}`
  const read = readText(Path.resolve(yield* StartDirectory, outputOf))
  const text = output ?? (yield* Effect.orElseSucceed(read, () => undefined))
  if (text === undefined) return faulty(file, { line, problem: `${outputOf} is missing, or cannot be read.` }, name)
  const got = (yield* hideIn(policy, text)) === text ? "shown" : "hidden"
  const problems = got === expect ? [] : [`expected ${expect}, got ${got}`]
  return { file, line, name, status: got === expect ? "pass" : "fail", expect, got, problems } satisfies Result
})

const runCase = Effect.fnUntraced(function* (file: string, wanted: TestCase, policy: Policy, newSession: boolean) {
  const { event, tool, input, line, expect } = wanted
  if (expect === "hidden" || expect === "shown") return yield* runOutputCase(file, wanted, policy)
  const name = nameOf(wanted)
  const call = tool === undefined ? undefined : sampleCall(tool, input, yield* StartDirectory)
  const doubt = tool && call ? doubtAbout(tool, call, input) : undefined
  if (doubt?.isSlip) return faulty(file, { line, problem: doubt.text }, name)
  const fields = call ? {} : (input ?? {})
  const simulated = yield* Effect.either(simulate({ event, call, fields, policy, newSession }))
  if (Either.isLeft(simulated)) return faulty(file, { line, problem: simulated.left.message }, name)
  const outcome = simulated.right
  const problems = yield* problemsOf(wanted, call, outcome)
  // An extension's tool is unknown here too, so that alone fails no case.
  const warning = call && !TOOLS.has(call.name) ? doubt?.text : undefined
  const status = problems.length === 0 ? "pass" : "fail"
  return { file, line, name, status, expect, got: outcome.result, problems, warning, outcome } satisfies Result
})

/** A file's cases share a session, as calls do, so a SessionStart case can set variables for those after it. */
const runFile = Effect.fnUntraced(function* (file: string, policy: Policy) {
  const text = yield* Effect.either(readText(file))
  if (Either.isLeft(text)) return [faulty(file, { line: 1, problem: `${text.left.problem} ${text.left.fix}` })]
  if (text.right === undefined)
    return [faulty(file, { line: 1, problem: "There is no such file. `init` writes a starter policy with tests." })]
  return yield* Effect.forEach(readCases(file, text.right), (read, n) =>
    Either.isLeft(read)
      ? Effect.succeed(faulty(file, read.left))
      : runCase(file, read.right, policy, n === 0 || read.right.event === "SessionStart"),
  )
})

const runFiles = Effect.fnUntraced(function* (files: ReadonlyArray<string>) {
  const [policy, shorten] = yield* Effect.all([onRequest((yield* PolicyLoader).loadAllEnabled), pathShortener])
  // With a settings file lost, every case that expects "allow" would pass.
  const lost = policy.diagnostics
    .filter(({ code }) => code === "unusable-file")
    .map(({ file, line, cause }) => faulty(file, { line, problem: cause }))
  const results: Array<Result> = [...lost, ...(yield* Effect.forEach(files, (file) => runFile(file, policy))).flat()]
  const having = (status: Result["status"]) => results.filter((result) => result.status === status).length
  const [passed, failed, errors] = [having("pass"), having("fail"), having("error")]
  const ok = failed + errors === 0
  const outcomes = results.flatMap(({ outcome }) => outcome ?? [])
  const idle = untriggered(policy, outcomes, shorten)
  const isLong = results.length + idle.lines.length > LINES_IN_VIEW
  const rank = ({ status }: Result) => Number(isLong && status !== "pass")
  const inOrder = results.toSorted((a, b) => rank(a) - rank(b))
  const lines = inOrder.flatMap(({ file, line: at, name, status, problems, outcome }) => {
    const place = `${shorten(file)}:${at}`
    const title = status === "pass" ? name : name ? `${name}  (${place})` : place
    const rules = status === "pass" ? [] : (outcome?.rules ?? []).flatMap((rule) => matchedRuleLines(rule, shorten))
    const notes = [...problems, ...rules.map(({ text }) => text)]
    if (outcome?.exclusions) notes.push(`protected files left out: ${outcome.exclusions.join(" ")}`)
    const heading = line(`${LABELS[status]}  ${title}`, status === "pass" ? "good" : "error")
    return [heading, ...notes.map((note) => line(`       ${note}`))]
  })
  const tally = `${passed} passed, ${failed} failed${errors > 0 ? `, ${count(errors, "error")}` : ""}.`
  const doubts = new Set(results.flatMap(({ warning }) => warning ?? []))
  const tests = results.map(({ outcome, ...result }) => ({ ...result, reason: outcome?.reason }))
  return {
    data: { ok, passed, failed, errors, tests, untriggered: idle.data },
    lines: [...(isLong && !ok ? [idle.lines, lines] : [lines, idle.lines]).flat(), line(tally, ok ? "good" : "error")],
    warnings: [...(yield* loadWarnings(policy)), ...[...doubts].map((text) => line(text, "warning"))],
    status: ok ? 0 : 1,
  }
})

/** Runs stored cases against the project's hooks and rules, by the same code as a live session. */
export const test = Effect.fnUntraced(function* ({ args, flags }: Given, front: FrontEnd) {
  const [start, mode] = yield* Effect.all([StartDirectory, readMode(flags.mode ?? "auto")])
  // A folder without tests of its own takes the root's, whose paths start there.
  const isHere = args.length > 0 || (yield* statOf(defaultTestFile(start)))
  const project = isHere ? start : ((yield* repositoryOf(start))?.root ?? start)
  const files = yield* Effect.forEach(args, (name) =>
    Effect.map(statOf(front.resolve(name)), (found) => (found ? front.resolve(name) : Path.resolve(project, name))),
  )
  // Only the project's own policy counts, so that a laptop and CI agree. Of the options, that leaves `trust`.
  const options = { ...DEFAULT_OPTIONS, mode, trust: (yield* Options).trust }
  const running = onOwnEngine(project, options, runFiles(files.length > 0 ? files : [defaultTestFile(project)]))
  return yield* Effect.provideServiceEffect(running, Discovery, sharedOnly)
})
