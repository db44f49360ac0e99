export { sessionFiles, sweepTranscripts } from "./sessionStore.js"
