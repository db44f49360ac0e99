import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { agentWorkLayer } from "./calls/trust.js"
import { type Options, projectFor } from "./config/Options.js"
import { PolicyLoader } from "./config/PolicyLoader.js"
import { Hide } from "./domain/secrets/Hide.js"
import { ActivePolicy } from "./engine/ActivePolicy.js"
import { type Host, Notifier } from "./engine/Notifier.js"
import { Tasks } from "./engine/Tasks.js"
import { History } from "./runtime/History.js"
import type { ProcessRunner } from "./runtime/ProcessRunner.js"
import { inOrder, type Platform } from "./runtime/platform.js"
import { Secrets } from "./secrets/Secrets.js"
import { Sessions } from "./session/Sessions.js"
import { Project, StartDirectory } from "./shared/Machine.js"

const hideOfSecrets = Effect.map(Secrets, ({ hide }) => hide)

/** The engine for one project. It is released from the last to the first: running hooks end before their session's files go. */
export const engineLayer = (startDirectory: string) =>
  inOrder(
    Layer.succeed(StartDirectory, startDirectory),
    Layer.effect(Project, projectFor(startDirectory)),
    Notifier.Default,
    History.Default,
    Sessions.Default,
    PolicyLoader.Default,
    Tasks.Default,
    ActivePolicy.Default,
    Secrets.Default,
    Layer.effect(Hide, hideOfSecrets),
    agentWorkLayer,
  )

export type Engine = Layer.Layer.Success<ReturnType<typeof engineLayer>> | Host | Options | ProcessRunner | Platform
