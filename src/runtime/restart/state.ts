export * from "./journal.js"
