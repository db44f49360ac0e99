export { runningHooks } from "../ProcessRunner.js"
