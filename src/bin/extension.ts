import * as Layer from "effect/Layer"
import { runExtension } from "../zot/runExtension.js"

runExtension(Layer.empty)
