export * from "./traffic.js"
