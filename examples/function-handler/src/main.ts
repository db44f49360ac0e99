import { runExtension, withHandlers } from "zot-cluade-hooks"
import { maxLines } from "./maxLines.js"

runExtension(withHandlers(maxLines), { name: "function-handler" })
