import * as Context from "effect/Context"

/** The model that zot says it calls. */
export interface ModelChoice {
  readonly provider?: string | undefined
  readonly model?: string | undefined
}

export const following = (choice: ModelChoice) => ({
  current: () => choice,
  use: (next: ModelChoice) => {
    choice = { provider: next.provider || choice.provider, model: next.model || choice.model }
  },
})

/** The session's provider and model. The command line has none, so zot's own default applies there. */
export class SessionModel extends Context.Reference<SessionModel>()("zot-cluade-hooks/SessionModel", {
  defaultValue: (): ReturnType<typeof following> => ({ current: () => ({}), use: () => {} }),
}) {}

const FAMILIES: ReadonlyArray<readonly [provider: RegExp, model: RegExp]> = [
  [/^anthropic$/, /^claude-/],
  [/^openai/, /^(gpt-|o\d)/],
  [/^google/, /^gemini-/],
]

const familyOf = (model: string) => /^[a-z]+[-/.]/i.exec(model)?.[0].toLowerCase()

/** A hook's `model` was chosen for Claude Code. It counts only where the session's provider has such models. */
export const modelFor = (wanted = "", { provider = "", model = "" }: ModelChoice = {}): string | undefined => {
  const isKnown = FAMILIES.some(([name, family]) => name.test(provider) && family.test(wanted))
  const isAlike = familyOf(wanted) !== undefined && familyOf(wanted) === familyOf(model)
  return isKnown || isAlike ? wanted : model || undefined
}
