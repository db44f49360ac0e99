export { hashesOfMessage } from "./compaction.js"
