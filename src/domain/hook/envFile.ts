export * from "./variables.js"
