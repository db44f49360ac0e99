import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { type Hook, isGuard } from "../../domain/hook/hook.js"
import { SCOPES } from "../../domain/hook/source.js"
import { approvedDigests } from "./approvals.js"
import { approvalsOf } from "./olderApprovals.js"

const sameCalls = (a: Hook, b: Hook) => a.matcher === b.matcher && a.condition === b.condition

/** The hook that a guard most likely became: the same command, or else another one for the same calls. */
const successorOf = (guard: Hook, unapproved: ReadonlyArray<Hook>) => {
  const nearby = unapproved.filter((hook) => isGuard(hook) && hook.source.path === guard.source.path)
  return (
    nearby.find(({ id }) => id === guard.id) ??
    nearby.find(({ description }) => description === guard.description) ??
    nearby.find((hook) => sameCalls(hook, guard))
  )
}

/**
 * Sorts the hooks by approval. A guard of `approvedBefore` that has changed or gone keeps covering its calls, with
 * `needsReview`, for as long as its old approval is stored: a new approval replaces that, and so does revoking.
 */
export const applyTrust = (hooks: ReadonlyArray<Hook>, approvedBefore: ReadonlyArray<Hook>) =>
  Effect.gen(function* () {
    const stored = yield* Effect.either(approvedDigests)
    const digests = Either.getOrElse(stored, () => new Set<unknown>())
    const approvals = yield* approvalsOf(
      hooks.filter(({ source }) => SCOPES[source.scope].needsTrust),
      digests,
    )
    const approvedAs = new Map(approvals.flatMap(({ hook, digest, approved }) => (approved ? [[hook, digest]] : [])))
    const waiting = new Set(approvals.flatMap(({ hook, approved }) => (approved ? [] : [hook])))

    const current = new Set<unknown>(approvedAs.values())
    // A damaged list of approvals is no review.
    const changed = approvedBefore.filter(
      (guard) => !current.has(guard.approvedAs) && (Either.isLeft(stored) || digests.has(guard.approvedAs)),
    )
    const successors = new Map(changed.map((guard) => [guard, successorOf(guard, [...waiting])]))
    const edited = new Set(successors.values())

    const kept = hooks.flatMap((hook): ReadonlyArray<Hook> => {
      if (edited.has(hook)) return [{ ...hook, needsReview: true }]
      return waiting.has(hook) ? [] : [{ ...hook, approvedAs: approvedAs.get(hook) }]
    })
    const ids = new Set(hooks.map(({ id }) => id))
    const uncovered = [...successors].flatMap(([guard, next]): ReadonlyArray<Hook> => {
      const id = ids.has(guard.id) ? `${guard.id}-old` : guard.id
      return next && sameCalls(guard, next) ? [] : [{ ...guard, id, needsReview: true, removed: true }]
    })
    return {
      active: [...kept, ...uncovered],
      unapproved: [...waiting].filter((hook) => !edited.has(hook)),
      approvedGuards: [...kept.filter((hook) => hook.approvedAs !== undefined && isGuard(hook)), ...changed],
      diagnostics: Either.isLeft(stored) ? [stored.left.toDiagnostic("No project hook counts as approved.")] : [],
    }
  })
