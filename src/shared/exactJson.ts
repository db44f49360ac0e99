export * from "./json.js"
