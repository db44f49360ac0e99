// dash starts its messages with `NAME: 3: `, bash with `NAME: line 3: ` or `bash: `, and zsh with `NAME:3: `.
const SHELL = String.raw`^(?:([^:\n]{1,300}):(?: -c:)? ?(?:line )?\d+|(?:\S{0,100}/)?(?:ba|da|z)?sh): `

const shellLine = (message: string) => new RegExp(`${SHELL}(?:[^:\\n]{1,300}: ){0,2}(?:${message})`, "m")

const MISSING = shellLine("(?:command )?not found|No such file or directory|Permission denied|cannot execute")
/** These end the shell, which then exits with status 2. */
const FATAL = shellLine(
  "[Ss]yntax error|unexpected EOF|[Bb]ad substitution|Illegal (?:option|number)|invalid option|parameter not set|" +
    "[Cc]an(?:not|'t) (?:open|create|cd)",
)
/** What dash says of bash's own syntax. */
const NEEDS_BASH =
  /^[^:\n]{1,300}: \d+: (?:(?:\[\[|source|declare|function|shopt|mapfile): not found|\w+: Illegal option|Bad substitution|\[: .*unexpected operator|Syntax error: (?:"\("|redirection) unexpected)/m
const BAD_TEST = shellLine("unexpected operator|(?:unary|binary) operator expected|too many arguments")
const NO_INTERPRETER = /^(?:\/usr\/bin\/)?env: .{1,100}: No such file or directory/m
const NO_SCRIPT = /^\S{0,100}python[\d.]*: can't open file /m
const JQ = /^(?:jq: (?:error|parse error|\d+ compile error)|parse error: .* at line \d+)/m

/** The end is where a shell says what stopped it, and a flood before that is not searched. */
const endsOf = (stderr: string) => (stderr.length > 8000 ? `${stderr.slice(0, 4000)}\n${stderr.slice(-4000)}` : stderr)

export const needsBash = (stderr: string): boolean => NEEDS_BASH.test(endsOf(stderr))

/** Why a guard that wrote this cannot have looked at the call. */
export const unreadCallCause = (stderr: string): string | undefined => {
  if (stderr === "") return undefined
  const text = endsOf(stderr)
  if (NEEDS_BASH.test(text)) return "it uses syntax that sh lacks; run it with bash"
  if (MISSING.test(text) || NO_INTERPRETER.test(text) || NO_SCRIPT.test(text)) return "a program or file is missing"
  if (FATAL.test(text) || BAD_TEST.test(text)) return "the shell reported an error"
  return JQ.test(text) ? `jq failed (under sh, echo damages JSON: use printf '%s' "$input")` : undefined
}

/** Whether an exit 2 is the hook's own shell giving up, and not the hook's answer. */
export const isShellsOwnError = (stderr: string, command: string): boolean => {
  // bash quotes the faulty line after its message.
  const last =
    endsOf(stderr)
      .replace(/\n.*: line \d+: `.*$/, "")
      .split("\n")
      .at(-1) ?? ""
  const found = FATAL.exec(last)
  if (found === null) return NO_SCRIPT.test(last)
  // A linter such as `sh -n` reports the errors of other scripts in the same form.
  const speaker = found[1]?.split("/").at(-1) ?? "sh"
  return /^(ba|da|z)?sh$/.test(speaker) || (command.includes(speaker) && !/sh -n /.test(command))
}
