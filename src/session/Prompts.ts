import * as Effect from "effect/Effect"
import type { ZotEvent } from "../domain/event/zotEvent.js"
import { Host } from "../engine/Notifier.js"

/**
 * Who started a run: the user, a hook that continues the conversation, we for another reason, or zot, with a prompt
 * of its own or with a retry that has none.
 */
export type PromptOrigin = "user" | "continuation" | "own" | "zot" | "retry"

export interface RunStart {
  readonly origin: PromptOrigin
  /** True once for each prompt that the user typed. */
  readonly typed: boolean
}

const MAX_AWAITED = 32
const SWARM_UPDATE = "[auto-swarm update]"

/** Submits prompts, and knows whose each prompt and each run is. */
export class Prompts extends Effect.Service<Prompts>()("zot-cluade-hooks/Prompts", {
  effect: Effect.gen(function* () {
    const host = yield* Host
    const awaited: Array<{ readonly text: string; readonly origin: PromptOrigin }> = []
    /** The last prompt, until its run starts. An older zot reports none. */
    let lastPrompt: PromptOrigin | "started" | "unreported" = "unreported"
    /** zot may start again by itself after an error or a compaction. After both, it does so before any queued prompt. */
    let lastTurn: "fine" | "failed" | "compacted" | "overflowed" = "fine"

    /** Stops waiting for a prompt. `undefined` when it was not awaited. */
    const withdraw = (text: string): PromptOrigin | undefined => {
      const index = awaited.findIndex((prompt) => prompt.text === text.trim())
      return index < 0 ? undefined : awaited.splice(index, 1)[0]?.origin
    }

    const onPrompt = (text: string, queued: boolean): RunStart => {
      const origin = withdraw(text) ?? (text.startsWith(SWARM_UPDATE) ? "zot" : "user")
      lastPrompt = origin
      if (!queued) lastTurn = "fine"
      return { origin, typed: origin === "user" }
    }

    const onFirstStep = (): RunStart => {
      const isRetry = lastTurn === "overflowed" || (lastPrompt === "started" && lastTurn !== "fine")
      lastTurn = "fine"
      if (isRetry) return { origin: "retry", typed: false }
      if (lastPrompt === "unreported") {
        const origin = awaited.shift()?.origin ?? "user"
        return { origin, typed: origin === "user" }
      }
      // Of several prompts that were queued, each may start a run of its own.
      const origin = lastPrompt === "started" ? "user" : lastPrompt
      lastPrompt = "started"
      return { origin, typed: false }
    }

    return {
      submit: (text: string, origin: "continuation" | "own") =>
        Effect.suspend(() => {
          if (awaited.push({ text: text.trim(), origin }) > MAX_AWAITED) awaited.shift()
          return host.submit(text)
        }),
      /**
       * Gives whether a prompt of this origin has not come back. It is still known by its text if it comes late, except
       * on a zot that reports no prompts, where it would be taken for the user's next one.
       */
      giveUp: (origin: PromptOrigin): boolean => {
        const late = awaited.filter((prompt) => prompt.origin === origin)
        if (lastPrompt === "unreported") for (const { text } of late) withdraw(text)
        return late.length > 0
      },
      /** Must hear of every event. Answers for a prompt and for step 1. */
      follow: (zotEvent: ZotEvent): RunStart | undefined => {
        if (zotEvent.event === "user_prompt_submit") return onPrompt(zotEvent.text ?? "", zotEvent.queued === true)
        if (zotEvent.event === "turn_start" && zotEvent.step === 1) return onFirstStep()
        if (zotEvent.event === "turn_end") lastTurn = zotEvent.stop === "error" ? "failed" : "fine"
        if (zotEvent.event === "post_compact") lastTurn = lastTurn === "failed" ? "overflowed" : "compacted"
        return undefined
      },
    }
  }),
}) {}
