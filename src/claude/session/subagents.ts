import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { readText, realPathOf } from "../../runtime/files.js"
import { objectOr, parseJson } from "../../shared/json.js"
import { Machine, type Variables } from "../../shared/Machine.js"
import { Project } from "../../shared/Project.js"
import { NAME } from "../../shared/product.js"

/** zot's sub-agents have no types. This is Claude Code's name for one that has every tool. */
export const AGENT_TYPE = "general-purpose"

/** Set in the process of a sub-agent. */
export const agentIdOf = (env: Variables): string | undefined => env.ZOT_SWARM_AGENT_ID || undefined

export const agentFields = (agent_id: string | undefined) => (agent_id ? { agent_id, agent_type: AGENT_TYPE } : {})

/** A sub-agent loads the installed extensions, but not one that its parent got with `--ext`. */
export const isInstalled = (extensionDir: string) =>
  Effect.gen(function* () {
    const [{ zotHome }, project, real] = yield* Effect.all([Machine, Project, realPathOf(extensionDir)])
    for (const parent of [Path.join(zotHome, "extensions"), Path.join(project, ".zot", "extensions")]) {
      if ((yield* realPathOf(Path.join(parent, Path.basename(extensionDir)))) === real) return true
      const text = yield* Effect.orElseSucceed(readText(Path.join(parent, NAME, "extension.json")), () => undefined)
      if (text !== undefined && objectOr(parseJson(text)).enabled !== false) return true
    }
    return false
  })
