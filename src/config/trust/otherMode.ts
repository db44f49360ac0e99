export { hooksNotLoaded } from "../resolve/resolveHooks.js"
