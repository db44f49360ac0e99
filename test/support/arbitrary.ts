import * as Schema from "../../src/shared/schema.js"

/** Text glued together from these pieces and from noise, which reaches further into a parser than noise alone. */
export const soupOf = (first: string, ...pieces: ReadonlyArray<string>) => {
  const piece = Schema.Literal(first, ...pieces)
  const list = Schema.toArbitrary(Schema.Array(Schema.Union(piece, Schema.String)))
  return list.chain((start) => Schema.toArbitrary(Schema.Array(piece)).map((rest) => [...start, ...rest].join("")))
}

export const anyBytes = Schema.toArbitrary(Schema.Uint8ArrayFromSelf)
