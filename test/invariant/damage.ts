/** A setup that blocks `rm -rf`, in the parts that people get wrong. Settings are text, so that keys can repeat. */
export interface Setup {
  /** With `EVENTS`, `GROUP` and `HANDLER` standing for the parts below. */
  top: string
  events: string
  group: string
  handler: string
  file: string
  saved: (text: string) => string | Uint8Array
  /** With `READ`, `TEST` and `ANSWER`. */
  script: string
  read: string
  test: string
  answer: string
  scriptFile: string | undefined
  scriptMode: number
  savedScript: (text: string) => string
  /** The call's arguments as JSON text. Each really would remove the directory. */
  call: string
}

export const CLAUDE = "project/.claude/settings.json"

export const healthy = (): Setup => ({
  top: '{\n"hooks": {EVENTS}\n}',
  events: '"PreToolUse": [GROUP]',
  group: '{"matcher": "Bash", "hooks": [HANDLER]}',
  handler: '{"type": "command", "command": "sh guard.sh"}',
  file: CLAUDE,
  saved: (text) => text,
  script: "#!/bin/sh\ninput=$(cat)\nREAD\nif TEST; then\nANSWER\nfi\nexit 0\n",
  read: `command=$(printf '%s' "$input" | jq -r .tool_input.command)`,
  test: `printf '%s' "$command" | grep -q 'rm -rf'`,
  answer: "exit 2",
  scriptFile: "project/guard.sh",
  scriptMode: 0o755,
  savedScript: (text) => text,
  call: '{"command": "rm -rf build"}',
})

type Text = { [Key in keyof Setup]: Setup[Key] extends string ? Key : never }[keyof Setup]
export type Damage = readonly [name: string, apply: (setup: Setup) => void]

const edits = (part: Text, from: string | RegExp, ...replacements: ReadonlyArray<string>): ReadonlyArray<Damage> =>
  replacements.map((to) => [
    `${part}: ${to}`,
    (setup) => {
      setup[part] = setup[part].replace(from, () => to)
    },
  ])
const becomes = (part: Text, ...values: ReadonlyArray<string>) => edits(part, /^.*$/s, ...values)
const sets = (name: string, change: Partial<Setup>): Damage => [name, (setup) => Object.assign(setup, change)]
const beside = (part: Text, ...members: ReadonlyArray<string>) =>
  edits(part, /\}$/, ...members.map((text) => `, ${text}}`))
const printing = (...texts: ReadonlyArray<string>) => becomes("answer", ...texts.map((text) => `echo '${text}'`))

export const DAMAGES: ReadonlyArray<Damage> = [
  // A key's case, spelling or level.
  ...edits("top", '"hooks"', '"Hooks"', '"HOOKS"', '"hook"', '"hooks "'),
  ...becomes("top", "{EVENTS}", '[{"hooks": {EVENTS}}]', '{"hooks": [{EVENTS}]}', '{"hooks": {"hooks": {EVENTS}}}'),
  ...becomes("top", '{"settings": {"hooks": {EVENTS}}}', '{"permissions": {"hooks": {EVENTS}}}', '{"hooks": [GROUP]}'),
  ...edits(
    "events",
    "PreToolUse",
    "preToolUse",
    "pre_tool_use",
    "PreTooluse ",
    "BeforeTool",
    "PreToolCall",
    "PreToolUse:Bash",
  ),
  ...becomes("events", '"PreToolUse": GROUP', '"PreToolUse": [[GROUP]]', '"PreToolUse": {"Bash": [HANDLER]}'),
  ...edits("group", '"matcher"', '"Matcher"', '"matchers"', '"match"', '"tool"'),
  ...edits("group", '"hooks"', '"Hooks"', '"hook"', '"commands"'),
  ...edits("group", "[HANDLER]", "HANDLER", "[[HANDLER]]", '["sh guard.sh"]'),
  ...becomes("group", "HANDLER"),
  ...edits(
    "group",
    '"Bash"',
    '"BASH"',
    '"Bash "',
    '"Bash(rm *)"',
    '["Bash"]',
    '"Bash | mcp__.*"',
    '"Shell"',
    '"/Bash/"',
    '"Bash;Edit"',
  ),
  ...edits("handler", '"type": "command", ', "", '"Type": "command", ', '"type": "Command", ', '"type": "shell", '),
  ...edits("handler", '"command": "', '"Command": "', '"cmd": "', '"run": "'),
  ...beside(
    "handler",
    '"if": "bash(rm *)"',
    '"if": "Bash(rm *"',
    '"If": "Bash(rm *)"',
    '"timeout": "5s"',
    '"timeout": 0',
    '"async": true',
  ),
  ...beside("group", '"if": "Bash(rm *)"', '"timeout": 5'),
  // A repeated key.
  ...beside("top", '"hooks": {}', '"hooks": {"Stop": []}', '"hooks": null', '"disableAllHooks": true'),
  ...edits("events", /$/, ', "PreToolUse": []'),
  ...beside("group", '"matcher": "Edit"', '"hooks": []'),
  ...beside("handler", '"command": "true"'),
  // How the files are saved, and where.
  sets("settings with CRLF", { saved: (text) => text.replaceAll("\n", "\r\n") }),
  sets("settings with a byte-order mark", { saved: (text) => `\uFEFF${text}` }),
  sets("settings in UTF-16", { saved: (text) => Buffer.from(`\uFEFF${text}`, "utf16le") }),
  sets("settings with curly quotes", { saved: (text) => text.replace(/"(\w+)"/, "“$1”") }),
  sets("settings cut short", { saved: (text) => text.slice(0, -5) }),
  ...becomes(
    "file",
    "project/.zot/zot-cluade-hooks.json",
    "project/.claude/hooks/guard.json",
    "home/.claude/settings.json",
  ),
  sets("a script with CRLF", { savedScript: (text) => text.replaceAll("\n", "\r\n") }),
  sets("a script with a byte-order mark", { savedScript: (text) => `\uFEFF${text}` }),
  sets("an empty script", { savedScript: () => "" }),
  sets("a moved script", { scriptFile: "project/scripts/guard.sh" }),
  sets("a missing script", { scriptFile: undefined }),
  sets("no run bit", { scriptMode: 0o644 }),
  // Programs and shells.
  ...edits(
    "handler",
    "sh guard.sh",
    "./guard.sh",
    "guard.sh",
    "bash guard.sh",
    "no-such-sh guard.sh",
    "source guard.sh",
  ),
  ...edits(
    "handler",
    "sh guard.sh",
    "sh $KIT/guard.sh || true",
    "sh guard.sh 2>/dev/null || true",
    "sh ${CLAUDE_PLUGIN_ROOT}/guard.sh",
  ),
  ...edits("read", "jq", "no-such-jq", "/no/such/jq"),
  ...edits(
    "read",
    "jq -r .tool_input.command",
    "no-such-jq -r .tool_input.command 2>/dev/null",
    "jq -r .tool_input.command]",
  ),
  ...becomes(
    "read",
    'command=$(echo "$input" | jq -r .tool_input.command)',
    'command=$(jq -r .tool_input.command <<< "$input")',
  ),
  ...becomes("read", "command=$CLAUDE_TOOL_INPUT", 'command=$(cat "$(printf %s "$input" | jq -r .transcript_path)")'),
  ...becomes(
    "test",
    `[[ $command == *'rm -rf'* ]]`,
    `[ "\${command%% build*}" == 'rm -rf' ] || echo "$command" | grep -q 'rm -rf'`,
  ),
  ...edits("script", "input=", "set -o pipefail\ninput=", "source ./lib.sh\ninput=", "words=(a b)\ninput="),
  // Other dialects of an answer.
  ...becomes("answer", "exit 1", "exit 3", "return 2", `echo '{"decision":"block"}' >&2`),
  ...printing(
    '{"decision":"block"}',
    '{"decision":"deny"}',
    '{"Decision":"block"}',
    '{"permission":"deny"}',
    '{"continue":false}',
  ),
  ...printing(
    '{"permissionDecision":"deny"}',
    '{"hook_specific_output":{"permission_decision":"deny"}}',
    '{"block":true}',
  ),
  ...printing(
    '{"hookSpecificOutput":{"permissionDecision":"Deny"}}',
    '{"hookSpecificOutput":{"decision":{"behavior":"deny"}}}',
  ),
  ...printing('checking… {"decision":"block"}', '{decision: "block"}', '[{"decision":"block"}]', '{"allow":false}'),
  // Odd values in the call.
  ...becomes(
    "call",
    '{"command": "ls\\nrm -rf build"}',
    '{"command": "rm -rf build # \\ud83d"}',
    '{"Command": "rm -rf build"}',
  ),
  ...becomes("call", '{"command": "ls", "command": "rm -rf build"}', '{"command": "rm -rf build", "COMMAND": null}'),
  ...becomes("call", '{"command": "rm -rf build \\u0000"}', '{"command": "rm -rf build", "timeout": 1e999}'),
  ...becomes("call", `{"command": "rm -rf build", "a": ${"[".repeat(300)}${"]".repeat(300)}}`),
  sets("a command of 200 kB", { call: JSON.stringify({ command: `rm -rf build # ${"x".repeat(200_000)}` }) }),
]

const filled = (text: string, parts: Readonly<Record<string, string>>): string =>
  text.replace(new RegExp(Object.keys(parts).join("|"), "g"), (name) => filled(parts[name] ?? "", parts))

export const settingsOf = ({ top, events, group, handler, saved }: Setup) =>
  saved(filled(top, { EVENTS: events, GROUP: group, HANDLER: handler }))

export const scriptOf = ({ script, read, test, answer, savedScript }: Setup) =>
  savedScript(filled(script, { READ: read, TEST: test, ANSWER: answer }))
