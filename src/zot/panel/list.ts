import * as Effect from "effect/Effect"
import { diagnoseHooks } from "../../check/findings.js"
import { ruleFindings } from "../../check/rules.js"
import { runSummary } from "../../commands/log.js"
import { untilWhen } from "../../commands/manage/remove.js"
import { pathShortener } from "../../commands/output.js"
import type { Policy } from "../../config/policy.js"
import type { Finding } from "../../domain/hook/diagnostic.js"
import { fileAndLine, type Hook } from "../../domain/hook/hook.js"
import { SCOPES } from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { historyName } from "../../engine/report.js"
import { History, type HistoryEntry } from "../../runtime/History.js"
import { Project } from "../../shared/Project.js"
import { count, oneLine } from "../../shared/text.js"
import { cutEnd, cutStart, wrap } from "../layout.js"
import { eventScreen } from "./forms.js"
import { BACK, edited, type Key, moved, type PanelState, pageOf, type Row, type Screen, type Step } from "./screen.js"

const LAST_RUNS = 5
const RUNS_READ = 2000

interface Own extends Omit<Row, "file" | "facts"> {
  readonly facts: ReadonlyArray<string | undefined>
  readonly problems: ReadonlyArray<Finding>
  readonly isItsRun: (run: HistoryEntry) => boolean
}

const ofHook = (hook: Hook, problems: ReadonlyArray<Finding> = [], off?: string): Own => ({
  is: "hook",
  id: hook.id,
  title: `${hook.event.padEnd(17)} ${cutEnd(oneLine(hook.matcher), 14).padEnd(14)} ${hook.description}`,
  facts: [`mode ${hook.mode}`, hook.id, off && "DISABLED"],
  details: [
    `Id       ${hook.id}${off ? `, disabled ${off}` : ""}`,
    `Event    ${hook.event}, mode ${hook.mode}`,
    `Matcher  ${hook.matcher}${hook.condition === undefined ? "" : `, if ${hook.condition}`}`,
    `Runs     ${hook.description}`,
    `Limits   ${hook.timeoutMs / 1000} s, on failure ${hook.onFailure}${hook.async ? ", async" : ""}`,
  ],
  isDisabled: off !== undefined,
  problems,
  isItsRun: (run) => (run.id ? run.id === hook.id : run.event === hook.event && run.hook === historyName(hook)),
})

const ofRule = (rule: RuleEntry): Own => ({
  is: "rule",
  id: rule.text,
  title: `${`${rule.kind} rule`.padEnd(17)} ${rule.text}`,
  facts: [],
  details: [`Rule     ${rule.kind} ${rule.text}`],
  problems: ruleFindings(rule),
  isItsRun: (run) => run.rule === true && run.hook === rule.text,
})

/** The hooks, then the rules. A disabled hook keeps its place in its file, so that the cursor stays on it. */
export const rowsOf = (policy: Policy) =>
  Effect.gen(function* () {
    const [found, history, shorten] = yield* Effect.all([diagnoseHooks(policy), History, pathShortener])
    const { entries } = yield* history.read(yield* Project, RUNS_READ, ({ verdict }) => verdict !== "skipped")
    const rowOf = ({ source, line }: Hook | RuleEntry, { problems, isItsRun, ...own }: Own): Row => {
      const origin = source.owner ? `owner ${source.owner.name}` : SCOPES[source.scope].label
      const error = problems.some(({ severity }) => severity === "error") && "ERROR"
      const runs = entries.filter((run) => run.file === source.path && isItsRun(run)).slice(-LAST_RUNS)
      const details = [
        ...own.details,
        `Source   ${fileAndLine({ source, line })} (${origin})`,
        ...problems.map(({ severity, cause, fix }) => `Check    ${severity}: ${cause} ${fix}`),
        "",
        runs.length > 0 ? "Last runs" : `It has not ${own.is === "rule" ? "matched" : "run"} lately.`,
        ...runs.reverse().map((run) => `  ${runSummary(run)}`),
      ]
      const facts = [`:${line}`, cutEnd(oneLine(origin), 24), ...own.facts, error].filter(Boolean).join(" · ")
      return { ...own, file: shorten(source.path), facts, details }
    }
    const fileOrder = new Map(policy.files.map(({ source }, n) => [source.path, n]))
    const rank = ({ source }: Hook) => fileOrder.get(source.path) ?? 0
    const off = new Map<Hook, string>(policy.disabled.map((hook) => [hook, untilWhen(hook.disabledUntil)]))
    const hooks = [...policy.hooks.all, ...policy.disabled].sort((a, b) => rank(a) - rank(b) || a.line - b.line)
    return [
      ...hooks.map((hook) => rowOf(hook, ofHook(hook, found.get(hook), off.get(hook)))),
      ...policy.rules.all.map((rule) => rowOf(rule, ofRule(rule))),
    ]
  })

/** What is not in the list and should be. */
export const omissions = ({ diagnostics, unapproved }: Policy) => {
  const faults = diagnostics.filter(({ severity }) => severity === "error").length
  if (unapproved.length > 0) return `${count(unapproved.length, "project hook")} not approved: see /hooks trust.`
  return faults > 0 ? `${count(faults, "fault")} in the settings: see /hooks check.` : ""
}

/** Each takes two lines, under two of heading. */
const rowsPerPage = ({ maxLines }: PanelState) => Math.floor((maxLines - 2) / 2)

export const visibleRows = ({ rows, filter }: PanelState): ReadonlyArray<Row> => {
  const words = filter.toLowerCase().split(/\s+/)
  return rows.filter(({ title, file, facts }) =>
    words.every((it) => `${title} ${file}${facts}`.toLowerCase().includes(it)),
  )
}

const rowLines = ({ title, file, facts }: Row, mark: string, width: number) => [
  mark + title,
  `    in ${cutStart(oneLine(file), Math.max(12, width - 8 - facts.length))}${facts}`,
]

const run = (name: string, { id }: Row, done: string): Step => ({
  ...BACK,
  action: { do: "command", name, args: [id], flags: {}, done },
})

const removeScreen = (row: Row): Screen => ({
  view: ({ width }) => ({
    title: "Remove this hook from its file?",
    lines: rowLines(row, "  ", width),
    footer: "y remove · any other key keeps it",
  }),
  onKey: ({ text }) => (text === "y" ? run("remove", row, "Removed.") : { ...BACK, status: "Not removed." }),
})

/** What a key does to the selected row, in the list and in its details. */
const changeRow = (row: Row | undefined, { key, text = "" }: Key): Step | undefined => {
  const say = (status: string) => ({ ...BACK, status })
  if (row === undefined || !(key === "delete" || /^[dex]$/.test(text))) return undefined
  if (row.is === "rule") return say(`To change a rule, edit ${row.file}.`)
  if (text === "e") return row.isDisabled ? run("enable", row, "Enabled.") : say("It is not disabled.")
  if (text !== "d") return { screen: removeScreen(row) }
  const hint = "Press e to enable it."
  return row.isDisabled ? say(`It is disabled. ${hint}`) : run("disable", row, `Disabled. ${hint}`)
}

const detailsScreen = (row: Row, scroll = 0): Screen => {
  const linesIn = ({ width }: PanelState) => row.details.flatMap((line) => wrap(oneLine(line), width - 1))
  return {
    view: (state) => ({
      title: "Details",
      lines: linesIn(state).slice(scroll),
      footer: "↑↓ scroll · ← back · esc close",
    }),
    onKey: (key, state) => {
      if (["esc", "enter", "left", "backspace"].includes(key.key)) return BACK
      const positions = linesIn(state).length - state.maxLines + 1
      return changeRow(row, key) ?? { screen: detailsScreen(row, moved(scroll, key, positions, state.maxLines)) }
    },
  }
}

const listView = (state: PanelState, isTyping: boolean) => {
  const rows = visibleRows(state)
  const current = rows[state.cursor]
  const alike = rows.filter(({ is }) => is === current?.is)
  const place = `${current?.is === "rule" ? "Rule" : "Hook"} ${current ? alike.indexOf(current) + 1 : 0} of ${alike.length}`
  const found = rows.length > 0 ? `${state.cursor + 1} of ${rows.length}` : "none"
  const heading = isTyping || state.filter ? `Filter: ${state.filter}${isTyping ? "▏" : ""}  (${found})` : place
  const page = pageOf(rows, state.cursor, rowsPerPage(state)).flatMap((it) => rowLines(it.item, it.mark, state.width))
  const rules = state.rows.filter(({ is }) => is === "rule").length
  const forHook = current?.is === "hook" ? `${current.isDisabled ? "e enable" : "d disable"} · x remove · ` : ""
  return {
    title: `Hooks (${state.rows.length - rules})${rules > 0 ? ` and rules (${rules})` : ""}`,
    lines: [state.rows.length === 0 ? "No hooks yet. Press a to add one." : heading, state.status, ...page],
    footer: `enter details · / filter · a add · ${forHook}r reload · esc close`,
  }
}

const cursorAfter = (key: Key, state: PanelState) =>
  moved(state.cursor, key, visibleRows(state).length, rowsPerPage(state))

const filterScreen: Screen = {
  view: (state) => ({ ...listView(state, true), footer: "type to filter · ↑↓ move · enter done" }),
  onKey: (key, state) => {
    if (key.key === "esc" || (key.key === "backspace" && state.filter === "")) return { ...BACK, filter: "", cursor: 0 }
    const filter = edited(state.filter, key)
    return key.key === "enter" ? BACK : { filter, cursor: filter === state.filter ? cursorAfter(key, state) : 0 }
  },
}

export const listScreen: Screen = {
  view: (state) => listView(state, false),
  onKey: (key, state) => {
    const row = visibleRows(state)[state.cursor]
    if (key.key === "esc") return { action: { do: "close" } }
    if (key.text === "r") return { action: { do: "reload" } }
    if (key.text === "a") return { screen: eventScreen() }
    if (key.text === "/") return { screen: filterScreen }
    if (row && (key.key === "enter" || key.key === "right")) return { screen: detailsScreen(row) }
    return changeRow(row, key) ?? { cursor: cursorAfter(key, state) }
  },
}
