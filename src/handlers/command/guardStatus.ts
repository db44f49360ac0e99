import { type Finding, warning } from "../../domain/hook/diagnostic.js"
import { startBudget } from "../../domain/shell/budget.js"
import { parseLine } from "../../domain/shell/parse.js"
import type { Script } from "./scripts.js"
import { statusHiddenBy } from "./shellSyntax.js"

const EXITS_2 = /\bexit[ (]+2\b|\bexitCode *= *2\b|SystemExit\(2\)/
const DECIDES_IN_JSON = /permissionDecision|\bdecision\b/
const PASSES_STATUS_ON = /\$\?|PIPESTATUS|pipefail|\bset +-\w*e/

const hiddenStatus = (command: Script, script: Script): ReadonlyArray<Finding> => {
  const mention = command.mentions.find(({ path }) => path === script.path)
  const isOnlyByStatus = EXITS_2.test(script.text) && !DECIDES_IN_JSON.test(script.text + command.text)
  if (!isOnlyByStatus || mention === undefined || mention.before + mention.after !== command.text) return []
  if (EXITS_2.test(mention.after) || PASSES_STATUS_ON.test(command.text)) return []
  const what = statusHiddenBy(parseLine(command.text, startBudget()), mention.before.length)
  const cause = `${script.where} blocks with exit 2, and ${what} hides that, so every call passes.`
  return what ? [warning("status-hidden", cause, "Make the script the last thing in the command.")] : []
}

/** Why a guard that runs without a fault could still never block. The first script is its command. */
export const diagnoseGuard = ([command, ...others]: ReadonlyArray<Script>): ReadonlyArray<Finding> => {
  const started = others.filter(({ path }) => command?.mentions.some((mention) => mention.path === path))
  const [only] = started
  if (only && started.length === 1 && only.text.trim() === "" && !EXITS_2.test(command?.text ?? ""))
    return [warning("empty-script", `${only.where} is empty, so every call passes.`, "Restore its content.")]
  return command ? started.flatMap((script) => hiddenStatus(command, script)) : []
}
