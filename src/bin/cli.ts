import * as Layer from "effect/Layer"
import { runCli } from "../cli/index.js"

runCli(Layer.empty)
