import * as Effect from "effect/Effect"
import { Host } from "../Host.js"

/** Who wrote a prompt: the user, a Stop hook that continues the conversation, or we for another reason. */
export type PromptOrigin = "user" | "continuation" | "own"

const MAX_AWAITED = 32

/** Submits prompts, and knows them when they come back. */
export class Prompts extends Effect.Service<Prompts>()("zot-cluade-hooks/Prompts", {
  effect: Effect.gen(function* () {
    const host = yield* Host
    const awaited: Array<{ readonly text: string; readonly origin: PromptOrigin }> = []
    let lastPrompt: PromptOrigin | undefined

    /** Stops waiting for a prompt. `undefined` when it was not awaited. */
    const withdraw = (text: string): PromptOrigin | undefined => {
      const index = awaited.findIndex((prompt) => prompt.text === text.trim())
      return index < 0 ? undefined : awaited.splice(index, 1)[0]?.origin
    }

    return {
      submit: (text: string, origin: Exclude<PromptOrigin, "user">) =>
        Effect.suspend(() => {
          if (awaited.push({ text: text.trim(), origin }) > MAX_AWAITED) awaited.shift()
          return host.submit(text)
        }),
      /** Stops waiting for the prompts of one origin. Gives whether there were any. */
      withdrawAll: (origin: PromptOrigin): boolean =>
        awaited.filter((prompt) => prompt.origin === origin).map(({ text }) => withdraw(text)).length > 0,
      originOfPrompt: (text: string): PromptOrigin => {
        lastPrompt = withdraw(text) ?? "user"
        return lastPrompt
      },
      /** Asked at step 1. An older host reports no prompts, so there the run after a submit counts as ours. */
      originOfRun: (): PromptOrigin => {
        const origin = lastPrompt ?? awaited.shift()?.origin ?? "user"
        lastPrompt = undefined
        return origin
      },
    }
  }),
}) {}
