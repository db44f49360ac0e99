export type { TerminalSize } from "./Protocol.js"
