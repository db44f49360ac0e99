import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as FiberId from "effect/FiberId"
import type { HookSet } from "../domain/hook/hookSet.js"
import { isShell, type ToolCall } from "../domain/tool/tools.js"
import type { Progress } from "../engine/dispatcher.js"
import type { HookResult } from "../engine/runHook.js"
import { finishesBy } from "../shared/waitGroup.js"
import { callKey } from "./approvals.js"

/** The guards of one call, while they run. */
export interface Check {
  readonly fiber: Fiber.RuntimeFiber<ReadonlyArray<HookResult>>
  readonly progress: Progress
  /** The hooks that it started with. After a reload, their verdict is worth nothing. */
  readonly hooks: HookSet
  /** The step in which it started. Checks that share one ran side by side. */
  readonly firstStep: number
}

const MAX_HELD = 64

const BARE_SLEEP = /^\s*(sleep|Start-Sleep)\s+[\d.]+[smh]?\s*$/

/** Whether what a slow guard looked at may be different after this call. */
const mayChangeFiles = (call: ToolCall) =>
  call.name === "write" || call.name === "edit" || (isShell(call) && !BARE_SLEEP.test(String(call.args.command)))

export const cancelCheck = ({ fiber }: Check): void => fiber.unsafeInterruptAsFork(FiberId.none)

/** The calls that were blocked at the deadline while a guard ran on. Each is kept until the model repeats it. */
export const makeHeldCalls = () => {
  const held = new Map<string, { readonly check: Check; readonly lastStep: number }>()
  let step = 0
  /** A check from before this step belongs to a prompt that is over. */
  let promptStep = 0

  const dropUnless = (keeps: (check: Check, key: string) => boolean) => {
    for (const [key, { check }] of held) if (!keeps(check, key) && held.delete(key)) cancelCheck(check)
  }

  return {
    step: () => step,
    nextStep: () => void step++,
    /** Takes the call's check out, so that its verdict serves once, and no other call ends it meanwhile. */
    take: (call: ToolCall): Check | undefined => {
      if (held.size === 0) return undefined
      const key = callKey(call)
      const check = held.get(key)?.check
      held.delete(key)
      return check
    },
    /** `lastStep` is that of the request that is being answered. */
    hold: (key: string, check: Check, lastStep: number) => {
      const [oldest] = held.keys()
      dropUnless((_, other) => other !== key && (other !== oldest || held.size < MAX_HELD))
      if (check.firstStep < promptStep) cancelCheck(check)
      else held.set(key, { check, lastStep })
    },
    /** Whether a call of this step is held, which later ones must not overtake. */
    holdsStep: () => [...held.values()].some(({ lastStep }) => lastStep === step),
    /** `own` is the call's check if it was held too: the calls that were held beside it keep their verdicts. */
    onAllowed: (call: ToolCall, own: Check | undefined) => {
      if (held.size > 0 && mayChangeFiles(call)) dropUnless(({ firstStep }) => firstStep === own?.firstStep)
    },
    dropAll: () => {
      promptStep = ++step
      dropUnless(() => false)
    },
    /** Waits for the verdicts, at most until that time on the clock. */
    waitUntil: (time: number): Effect.Effect<unknown> =>
      Effect.suspend(() => {
        const fibers = [...held.values()].map(({ check }) => check.fiber)
        return fibers.length === 0 ? Effect.void : finishesBy(Effect.forEach(fibers, Fiber.await), time)
      }),
  }
}

export type HeldCalls = ReturnType<typeof makeHeldCalls>
