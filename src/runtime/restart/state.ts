import * as Fs from "node:fs"
import { type Entry, type Journal, openJournal } from "./journal.js"
import type { Launch } from "./launch.js"

/** What this process was left by the one that died before it, and what it leaves for the next. */
export interface RecoveryState {
  /** `undefined` without the launcher. */
  readonly launch: Launch | undefined
  /** The values that were kept when the last process died, as JSON. */
  readonly previous: ReadonlyMap<string, string>
  /** It is safe from a kill once this returns. `undefined` forgets the value. */
  readonly keep: (name: string, value: unknown) => void
  /** The Protocol's record of what came from zot and what was answered. `undefined` when nobody would read it. */
  readonly traffic: Journal | undefined
}

const VALUE = "value "
const STATE_FDS = [8, 9] as const
export const NOTHING_KEPT: RecoveryState = {
  launch: undefined,
  previous: new Map(),
  keep: () => {},
  traffic: undefined,
}

/** Values and traffic share the journal, so each replacement of the traffic writes the values again. */
export const recoveryOn = (launch: Launch, journal: Journal): RecoveryState => {
  const values = new Map<string, string>()
  const set = (name: string, json: string) => (json === "" ? values.delete(name) : values.set(name, json))
  const entryOf = (name: string, json: string): Entry => [VALUE + name, Buffer.from(json)]
  for (const [key, body] of journal.past) if (key.startsWith(VALUE)) set(key.slice(VALUE.length), body.toString())

  return {
    launch,
    previous: new Map(values),
    keep: (name, value) => {
      const json = JSON.stringify(value) ?? ""
      if (json === (values.get(name) ?? "")) return
      set(name, json)
      journal.append(entryOf(name, json))
    },
    traffic: {
      ...journal,
      past: journal.past.filter(([key]) => !key.startsWith(VALUE)),
      replace: (entries) => journal.replace([...Array.from(values, (value) => entryOf(...value)), ...entries]),
    },
  }
}

const isPrivateFile = (fd: number) => {
  try {
    const info = Fs.fstatSync(fd)
    return info.isFile() && info.uid === process.getuid?.() && (info.mode & 0o077) === 0
  } catch {
    return false
  }
}

/** Opens the files that the launcher holds for us. Node closes them in every process that it starts. */
export const openRecovery = (launch: Launch | undefined, onFault: (error: unknown) => void): RecoveryState =>
  launch !== undefined && launch.task !== "once" && STATE_FDS.every(isPrivateFile)
    ? recoveryOn(launch, openJournal(...STATE_FDS, onFault))
    : { ...NOTHING_KEPT, launch }
