import { appendFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { runExtension } from "zot-cluade-hooks"
import { auditedRunner } from "./auditedRunner.js"

const file = process.env.HOOKS_AUDIT_FILE || join(homedir(), "hooks-audit.jsonl")

runExtension(
  auditedRunner((record) => appendFileSync(file, `${JSON.stringify(record)}\n`, { mode: 0o600 })),
  { name: "audited-runner" },
)
