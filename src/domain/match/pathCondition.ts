export { inside } from "./links.js"
