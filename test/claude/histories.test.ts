import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as FastCheck from "effect/FastCheck"
import * as Layer from "effect/Layer"
import { PLACEHOLDER } from "../../src/requests/memory.js"
import { mockDiscovery, mockProcessRunner } from "../../src/testing/index.js"
import { type Agent, type Call, forkOf, type Message, makeAgent, type Reply } from "../support/agent.js"
import { flatten, mirrorOf, resultMessage, segmentsOf } from "../support/history.js"
import { CLAUDE_MODE, hostIn } from "../support/host.js"
import { hooksOn, type Sandbox, sandbox, specific } from "../support/sandbox.js"
import { settingsOf } from "./session.js"

// Random sessions against a model of what each message must look like. For a long run: HISTORIES=5000 SEED=1.

/** Short, inside one another, or made to look like zot's own format. The same ones are hidden and let through. */
const TEXTS = [
  "go",
  "ok",
  "a",
  "main.go",
  "let's go",
  "go\nok",
  "PIN=492817",
  " go on \n",
  "é😀",
  "x".repeat(600),
  "a\n--- tool ---\nb",
  "c\n--- assistant ---",
]
const SECRETS = [
  "pw",
  "PIN=1",
  "a secret of some length",
  "key:\n--- user ---\n[tool_result] hunter2000",
  "y".repeat(600),
]

const { array, boolean, constant, constantFrom, nat, oneof, record } = FastCheck
const fate = constantFrom("pass", "pass", "context", "hide")
/** A secret is always hidden. Any other text is when its `fate` says so. */
const piece = oneof(
  { weight: 3, arbitrary: record({ text: constantFrom(...TEXTS), fate }) },
  { weight: 1, arbitrary: record({ text: constantFrom(...SECRETS), fate: constant("hide" as const) }) },
)
const result = record({ first: piece, isTwoBlocks: boolean() })
const action = oneof(
  {
    weight: 6,
    arbitrary: record({
      is: constant("prompt" as const),
      prompt: piece,
      steps: array(array(result, { minLength: 1, maxLength: 3 }), { maxLength: 2 }),
      answer: constantFrom("Done.", "go", "ok"),
    }),
  },
  { weight: 2, arbitrary: record({ is: constant("fork" as const), back: nat(3), elsewhere: boolean() }) },
  { weight: 2, arbitrary: record({ is: constant("compact" as const), keep: nat(5), inPlace: boolean() }) },
  { weight: 1, arbitrary: record({ is: constantFrom("resume" as const, "return" as const, "clear" as const) }) },
)
const story = record({ mirrors: boolean(), actions: array(action, { minLength: 2, maxLength: 14 }) })
type Piece = { readonly text: string; readonly fate: string }
type Story = typeof story extends FastCheck.Arbitrary<infer A> ? A : never

const HEADED = { text: SECRETS[3] ?? "", fate: "hide" } as const
const COMPACT = { is: "compact", keep: 0, inPlace: false } as const
const ask = (prompt: Piece, ...results: ReadonlyArray<Piece>) => ({
  is: "prompt" as const,
  prompt,
  steps: results.length > 0 ? [results.map((first) => ({ first, isTwoBlocks: false }))] : [],
  answer: "Done.",
})

/** Stories that long runs have found. */
const FOUND: ReadonlyArray<Story> = [
  { mirrors: true, actions: [ask({ text: "go", fate: "pass" }, HEADED, { text: "pw", fate: "hide" }), COMPACT] },
  { mirrors: false, actions: [ask(HEADED), { is: "fork", back: 0, elsewhere: true }, COMPACT] },
  {
    mirrors: true,
    actions: [
      ask({ text: "go", fate: "pass" }, { text: "a\n--- tool ---\nb", fate: "pass" }, { text: "pw", fate: "hide" }),
      { ...COMPACT, keep: 2 },
      COMPACT,
    ],
  },
  {
    mirrors: true,
    actions: [
      ask({ text: "go", fate: "pass" }, { text: "pw", fate: "hide" }),
      { ...COMPACT, keep: 2 },
      { is: "fork", back: 0, elsewhere: true },
      ask({ text: "pw", fate: "hide" }),
      { ...COMPACT, keep: 1 },
    ],
  },
  {
    mirrors: true,
    actions: [
      ask({ text: "a", fate: "pass" }, { text: "go", fate: "hide" }),
      ask({ text: "a", fate: "pass" }, { text: "go\nok", fate: "pass" }),
      { ...COMPACT, keep: 2 },
      ask({ text: "a", fate: "pass" }),
    ],
  },
]

const HIDDEN = "[redacted]"
const withoutContext = (text: string) => text.replace(/(\n\n)?<system-reminder>\n.*\n<\/system-reminder>(\n\n)?/g, "")

const play = (box: Sandbox, { mirrors, actions }: Story) =>
  Effect.gen(function* () {
    let promptFate = "pass"
    const layer = Layer.merge(
      mockDiscovery({ settings: settingsOf(hooksOn("UserPromptSubmit", "judge"), hooksOn("PostToolUse", "judge")) }),
      mockProcessRunner((_, { prompt, tool_input }) => {
        const fate = prompt === undefined ? (tool_input as { fate: string }).fate : promptFate
        const output = fate === "context" ? { additionalContext: "note" } : { updatedToolOutput: HIDDEN }
        if (fate === "pass") return {}
        return fate === "hide" && prompt !== undefined ? { exit: 2 } : { stdout: JSON.stringify(specific(output)) }
      }),
    )
    const newHost = hostIn(box, { ...CLAUDE_MODE, layer })
    const replies: Array<Reply> = []
    /** What the model must get for each message that differs from what zot stores. */
    const expected = new Map<Message, Message>()
    const hiddenOnce = new Set<string>()
    const passedOnce = new Set<string>(["Done."])
    const asExpected = (messages: ReadonlyArray<Message>) => messages.map((message) => expected.get(message) ?? message)

    /** Where the same text was both hidden and let through, histories can be equal and either answer is right. */
    const check = (got: ReadonlyArray<string>, stored: ReadonlyArray<Message>, isExact: boolean) => {
      const [raw, wanted] = [segmentsOf(stored), segmentsOf(asExpected(stored))]
      const either = (at: number) => !isExact && [hiddenOnce, passedOnce].every((set) => set.has(raw[at]?.text ?? ""))
      const seen = got.map(withoutContext).map((text, at) => (either(at) ? wanted[at]?.text : text))
      expect(seen).toEqual(wanted.map(({ text }) => text))
    }

    let zot = yield* newHost
    let [id, isExact] = ["s0", true]
    let agent: Agent = makeAgent(zot, replies, [], id, { mirrors })
    const left: Array<readonly [string, Array<Message>]> = []
    yield* agent.emit("session_start")

    for (const [n, action] of actions.entries()) {
      const { history } = agent
      if (action.is === "prompt") {
        const { prompt, answer } = action
        const [from, sent] = [history.length, agent.requests.length]
        const steps = prompt.fate === "hide" ? [] : action.steps
        const blocksOf = ({ first: { text, fate }, isTwoBlocks }: (typeof steps)[0][0]) =>
          isTwoBlocks ? [text, `second block, ${fate}`] : [text]
        const callOf = (each: (typeof steps)[0][0]): Call => ({
          tool: "mcp__a__b",
          args: { fate: each.first.fate },
          result: blocksOf(each),
        })
        promptFate = prompt.fate
        replies.splice(0, replies.length, ...steps.map((step) => step.map(callOf)), answer)
        yield* agent.prompt(prompt.text)
        yield* zot.idle

        for (const { text, fate } of [prompt, ...steps.flat().map(({ first }) => first)])
          (fate === "hide" ? hiddenOnce : passedOnce).add(text)
        if (prompt.fate === "hide") expected.set(history[from] as Message, { text: PLACEHOLDER })
        else passedOnce.add(answer)
        const starts = history.flatMap(({ role }, at) => (at > from && role === "assistant" ? [at] : []))
        for (const [step, results] of steps.entries()) {
          const at = (starts[step] ?? 0) + 1
          const shown = results.map((each) =>
            blocksOf(each).map((text, block) => (each.first.fate !== "hide" ? text : block ? "" : HIDDEN)),
          )
          expected.set(history[at] as Message, resultMessage(shown))
          const [mirror] = mirrors ? mirrorOf(results.map(blocksOf)) : []
          const short = shown.flat().filter((_, block) => (results.flatMap(blocksOf)[block]?.length ?? 0) <= 500)
          if (mirror)
            expected.set(history[at + 1] as Message, {
              ...mirror,
              more: short.map((text, block) => [`c${block + 1}`, text]),
            })
        }
        for (const [step, request] of agent.requests.slice(sent).entries())
          check(request, history.slice(0, starts[step]), isExact)
      } else if (action.is === "compact" && history.length > action.keep) {
        const old = history.slice(0, history.length - action.keep)
        const sent = yield* agent.compact(action.keep, action.inPlace ? "compaction_in_place" : "compaction_side")
        const isAmbiguous = segmentsOf(old).some(
          ({ text }) => text.includes("\n--- ") || (hiddenOnce.has(text) && passedOnce.has(text)),
        )
        const squeezed = (text = "") => text.replace(/\[tool_call bash \{\}\]|\s+/g, "")
        if (action.inPlace) check(sent.slice(0, -1), old, false)
        else if (!isAmbiguous) expect(squeezed(sent[0])).toBe(squeezed(flatten(asExpected(old))))
        for (const secret of SECRETS) expect(sent.join("\n")).not.toContain(secret)
        isExact = false
      } else if (action.is === "fork") {
        const cuts = [
          ...history.flatMap((message, at) => (message.role || message.isResult || message.more ? [] : [at])),
          history.length,
        ]
        left.push([id, history])
        zot = action.elsewhere ? yield* newHost : zot
        id = `s${n + 1}`
        agent = yield* forkOf(agent, id, cuts.at(-1 - action.back) ?? history.length, zot)
        isExact = false
      } else if (action.is === "clear") yield* agent.clear
      else if (action.is === "resume" || action.is === "return") {
        const [name, stored] = (action.is === "return" && left.pop()) || [id, history]
        zot = yield* newHost
        id = name
        agent = makeAgent(zot, replies, stored, id, { mirrors })
        yield* agent.emit("session_start")
      }
      yield* zot.idle
    }
  }).pipe(Effect.scoped)

it("nothing that a hook kept from the model is in any request, and nothing else is changed", { timeout: 600_000 }, () =>
  FastCheck.assert(
    FastCheck.asyncProperty(story, async (each) => {
      const box = sandbox({}, () => {})
      await Effect.runPromise(play(box, each)).finally(box.remove)
    }),
    {
      examples: FOUND.map((each): [Story] => [each]),
      seed: Number(process.env.SEED ?? 20261226),
      numRuns: Number(process.env.HISTORIES ?? 15),
      includeErrorInReport: true,
    },
  ),
)
