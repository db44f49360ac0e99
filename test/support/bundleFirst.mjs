import { build } from "esbuild"
import { PROGRAMS } from "../../scripts/targets.mjs"

/** Tests of the whole run the programs in dist/, which must therefore be those of the current source. */
export default async () => void (await build(PROGRAMS))
