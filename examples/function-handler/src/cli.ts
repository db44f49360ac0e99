import { withHandlers } from "zot-cluade-hooks"
import { runCli } from "zot-cluade-hooks/cli"
import { maxLines } from "./maxLines.js"

runCli(withHandlers(maxLines), { name: "function-handler" })
