import * as Path from "node:path"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { PolicyLoader } from "../../config/PolicyLoader.js"
import type { Policy } from "../../config/policy.js"
import { TOOLS } from "../../domain/tool/tools.js"
import { readText, statOf } from "../../runtime/files.js"
import { stringOf } from "../../shared/json.js"
import { StartDirectory } from "../../shared/Project.js"
import { NAME } from "../../shared/product.js"
import { count, excerpt } from "../../shared/text.js"
import type { Given } from "../arguments.js"
import { callDoubts, sampleCall } from "../dryRun/samples.js"
import { type Simulation, simulate } from "../dryRun/simulate.js"
import { loadWarnings } from "../load.js"
import { readMode } from "../mode.js"
import { type FrontEnd, line, pathShortener, type Tone } from "../output.js"
import { type CaseFault, readCases, type TestCase } from "./cases.js"
import { isolated } from "./isolation.js"
import { problemsOf } from "./judge.js"
import { untriggered } from "./untriggered.js"

export const defaultTestFile = (project: string): string => Path.join(project, ".zot", `${NAME}.test.json`)

interface Result {
  readonly file: string
  readonly line: number
  readonly name: string
  /** `error` is a fault of the case or its file. */
  readonly status: "pass" | "fail" | "error"
  readonly expect?: TestCase["expect"]
  readonly problems: ReadonlyArray<string>
  readonly warning?: string
  readonly outcome?: Simulation
}

const LABELS: Readonly<Record<Result["status"], readonly [string, Tone]>> = {
  pass: ["ok   ", "good"],
  fail: ["FAIL ", "error"],
  error: ["ERROR", "error"],
}

/** In a longer report a failure may have scrolled away, so the end names it again. */
const LINES_IN_VIEW = 20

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

const runCase = (file: string, wanted: TestCase, policy: Policy, newSession: boolean) =>
  Effect.gen(function* () {
    const { event, tool, input, line, expect } = wanted
    const name = nameOf(wanted)
    const call = tool === undefined ? undefined : sampleCall(tool, input, yield* StartDirectory)
    const doubts = tool && call ? callDoubts(tool, call, input) : []
    const slip = doubts.find(({ isSlip }) => isSlip)
    if (slip) return faulty(file, { line, problem: slip.text }, name)
    const outcome = yield* Effect.either(
      simulate({ event, call, fields: call ? {} : (input ?? {}), policy, newSession }),
    )
    if (Either.isLeft(outcome)) return faulty(file, { line, problem: outcome.left.message }, name)
    const problems = yield* problemsOf(wanted, call, outcome.right)
    // An extension's tool is unknown here too, so that alone fails no case.
    const warning = call && !TOOLS.has(call.name) ? doubts[0]?.text : undefined
    const status = problems.length === 0 ? "pass" : "fail"
    return { file, line, name, status, expect, problems, warning, outcome: outcome.right } satisfies Result
  })

/** A file's cases share a session, as calls do, so a SessionStart case can set variables for those after it. */
const runFile = (file: string, policy: Policy) =>
  Effect.gen(function* () {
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

const runFiles = (files: ReadonlyArray<string>) =>
  Effect.gen(function* () {
    const [policy, shorten] = yield* Effect.all([(yield* PolicyLoader).loadAllEnabled, pathShortener])
    // With a settings file lost, every case that expects "allow" would pass.
    const lost = policy.diagnostics
      .filter(({ code }) => code === "unusable-file")
      .map(({ file, line, cause }) => faulty(file, { line, problem: cause }))
    const results = [...lost, ...(yield* Effect.forEach(files, (file) => runFile(file, policy))).flat()]
    const having = (status: Result["status"]) => results.filter((result) => result.status === status).length
    const [passed, failed, errors] = [having("pass"), having("fail"), having("error")]
    const ok = failed + errors === 0
    const idle = untriggered(
      policy,
      results.flatMap(({ outcome }) => outcome ?? []),
      shorten,
    )
    const lines = results.flatMap(({ file, line: at, name, status, problems }) => {
      const [label, tone] = LABELS[status]
      const place = `${shorten(file)}:${at}`
      const title = status === "pass" ? name : name ? `${name}  (${place})` : place
      return [line(`${label}  ${title}`, tone), ...problems.map((problem) => line(`       ${problem}`))]
    })
    const bad = results
      .filter(({ status }) => status !== "pass")
      .map(({ file, line, name }) => name || `${shorten(file)}:${line}`)
    const isLong = lines.length + idle.lines.length > LINES_IN_VIEW
    const recap = isLong && !ok ? [line(`Did not pass: ${excerpt(bad.join("; "), 300)}`, "error")] : []
    const tally = `${passed} passed, ${failed} failed${errors > 0 ? `, ${count(errors, "error")}` : ""}.`
    const tests = results.map(({ outcome, ...result }) => ({
      ...result,
      got: outcome?.result,
      reason: outcome?.reason,
    }))
    return {
      data: { ok, passed, failed, errors, tests, untriggered: idle.data },
      lines: [...lines, ...idle.lines, ...recap, line(tally, ok ? "good" : "error")],
      warnings: [
        ...(yield* loadWarnings(policy)),
        ...[...new Set(results.flatMap(({ warning }) => warning ?? []))].map((text) => line(text, "warning")),
      ],
      status: ok ? 0 : 1,
    }
  })

/** Runs stored cases against the project's hooks and rules, by the same code as a live session. */
export const test = ({ args, flags }: Given, front: FrontEnd) =>
  Effect.gen(function* () {
    const [project, mode] = yield* Effect.all([StartDirectory, readMode(flags.mode ?? "zot")])
    const files = yield* Effect.forEach(args, (name) =>
      Effect.map(statOf(front.resolve(name)), (found) => (found ? front.resolve(name) : Path.resolve(project, name))),
    )
    return yield* isolated(mode, runFiles(files.length > 0 ? files : [defaultTestFile(project)]))
  })
