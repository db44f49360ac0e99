export { settingsJsonSchema } from "./settingsSchema.js"
