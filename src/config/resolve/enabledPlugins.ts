import { at, warning } from "../../domain/hook/diagnostic.js"
import type { PluginSwitch, Settings } from "../../domain/hook/settings.js"
import type { Found } from "../../domain/hook/source.js"
import { SCOPES } from "../../domain/hook/source.js"
import { excerpt } from "../../shared/text.js"
import { countsInModeClaude, filesOfScope } from "./switches.js"

const lastOfEach = (files: ReadonlyArray<Settings>) =>
  new Map(files.flatMap((file) => file.plugins ?? []).map((plugin) => [plugin.id, plugin]))

/**
 * The plugins that mode `claude` runs. The last file to name one decides, and one that the user turned on stays the
 * user's. After them come those that only a file outside the project turns on, whose source says that they are off.
 */
export const enabledPlugins = (files: ReadonlyArray<Settings>): Found<PluginSwitch> => {
  const counted = files.filter(({ source }) => countsInModeClaude(source))
  const decided = lastOfEach(SCOPES.project.settingsFrom.flatMap((scope) => filesOfScope(counted, scope)))
  const users = lastOfEach(filesOfScope(counted, "user"))
  const usersOwn = ({ id, source }: PluginSwitch) =>
    SCOPES[source.scope].label === "project" && users.get(id)?.enabled ? users.get(id) : undefined
  const last = [...decided.values()]
  const outside = lastOfEach(files.filter(({ source }) => /^(repository|start-directory)$/.test(source.hooksOff ?? "")))
  return {
    items: [
      ...last.filter(({ enabled }) => enabled).map((plugin) => usersOwn(plugin) ?? plugin),
      ...[...outside.values()].filter(({ id, enabled }) => enabled && !decided.has(id)),
    ],
    diagnostics: last
      .filter((plugin) => !plugin.enabled && usersOwn(plugin))
      .map(({ id, source, line }) => {
        const cause = `This project turns off your plugin ${excerpt(id)}, and any hooks that it has.`
        return at(source.path, line, warning("disabled", cause, "Remove this line to run them."))
      }),
  }
}
