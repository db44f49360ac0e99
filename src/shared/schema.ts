import * as ArrayFormatter from "@effect/schema/ArrayFormatter"
import type { ParseError } from "@effect/schema/ParseResult"
import * as Schema from "@effect/schema/Schema"
import * as Either from "effect/Either"

// The only door to @effect/schema, so that the move to effect/Schema is made here alone.
// Import it as a namespace: a re-exported namespace would keep all of the library in the bundle.

export { make as toArbitrary } from "@effect/schema/Arbitrary"
export { make as toJsonSchema } from "@effect/schema/JSONSchema"
export * from "@effect/schema/Schema"

/** A field for which `null` counts as absent. */
export const maybe = <A, I>(schema: Schema.Schema<A, I>) => Schema.optionalWith(schema, { nullable: true })

/** Names the faulty fields and nothing else: the library's own messages quote values, which may be private. */
export const faultyFields = (error: ParseError): ReadonlyArray<string> => [
  ...new Set(ArrayFormatter.formatErrorSync(error).map((issue) => String(issue.path[0] ?? ""))),
]

export const NonBlank = Schema.String.pipe(Schema.pattern(/\S/))

export const described = <A, I>(schema: Schema.Schema<A, I>, description: string) =>
  maybe(schema).annotations({ description })

/** `fixes` says how to correct each field that the schema can reject. */
export const decoderOf = <A, I>(schema: Schema.Schema<A, I>, fixes: Readonly<Record<string, string>>) => {
  const decode = Schema.decodeUnknownEither(schema)
  return (entry: unknown) =>
    Either.mapLeft(decode(entry), (error) => {
      const [field = ""] = faultyFields(error)
      return { field, fix: fixes[field] ?? "" }
    })
}
