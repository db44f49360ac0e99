export { decoderOf, described, NonBlank } from "../shared/schema.js"
