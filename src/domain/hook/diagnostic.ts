/** Something to tell the user about their setup. */
export interface Diagnostic {
  /** An error will not work as written, a warning may not do what was meant, and a note is for information. */
  readonly severity: "error" | "warning" | "note"
  /** A stable name for the kind of finding. */
  readonly code: string
  readonly file: string
  readonly line: number
  readonly cause: string
  readonly fix: string
  /** A few words for what zot lacks, when the finding is about a feature of Claude Code's. The start note lists them. */
  readonly feature?: string
  /** The cause without the name of the script that has it, under which `check` lists all that share it. */
  readonly sharedCause?: string
}

export const SEVERITIES = ["error", "warning", "note"] as const

export type Finding = Omit<Diagnostic, "file" | "line">

export const gravestFirst = <A extends Finding>(findings: ReadonlyArray<A>): ReadonlyArray<A> =>
  SEVERITIES.flatMap((severity) => findings.filter((found) => found.severity === severity))

const finding =
  (severity: Diagnostic["severity"]) =>
  (code: string, cause: string, fix: string): Finding => ({ severity, code, cause, fix })

export const error = finding("error")
export const warning = finding("warning")
export const note = finding("note")

/** Valid in Claude Code and absent here. That is only a note, unless a guard is off because of it. */
export const unsupported = (feature: string, isGuard: boolean, code: string, cause: string, fix: string): Finding => ({
  ...(isGuard ? warning : note)(code, cause, fix),
  feature,
})

export const NO_FIX = "Nothing to do."

export const USE_MODE_CLAUDE = 'Add "mode": "claude" to this file.'

export const at = (file: string, line: number, found: Finding): Diagnostic => ({ ...found, file, line })

/** Puts a finding at the line of a hook or a rule. */
export const about = (it: { readonly source: { readonly path: string }; readonly line: number }, found: Finding) =>
  at(it.source.path, it.line, found)

export const sentence = ({ file, line, cause, fix }: Diagnostic): string => `${file}:${line}: ${cause} ${fix}`
