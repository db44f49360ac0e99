import type { FileSystem } from "@effect/platform/FileSystem"
import * as Either from "effect/Either"
import type { Project } from "../shared/Project.js"
import * as Schema from "../shared/schema.js"
import type { BadField, HandlerType } from "./handlerType.js"

/** One of our own handler types. Its schema both reads the settings and describes them to editors. */
export interface BuiltInHandler<Config extends object = object> extends HandlerType<Config, FileSystem | Project> {
  readonly schema: { readonly fields: Schema.Struct.Fields }
}

export const NonBlank = Schema.String.pipe(Schema.pattern(/\S/))

export const described = <A, I>(schema: Schema.Schema<A, I>, description: string) =>
  Schema.maybe(schema).annotations({ description })

/** `fixes` says how to correct each field that the schema can reject. */
export const decoderOf = <A, I>(schema: Schema.Schema<A, I>, fixes: Readonly<Record<string, string>>) => {
  const decode = Schema.decodeUnknownEither(schema)
  return (entry: unknown): Either.Either<A, BadField> =>
    Either.mapLeft(decode(entry), (error) => {
      const [field = ""] = Schema.faultyFields(error)
      return { field, fix: fixes[field] ?? "" }
    })
}
