import { FileSystem } from "@effect/platform/FileSystem"
import type { Path } from "@effect/platform/Path"
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem"
import * as NodePath from "@effect/platform-node/NodePath"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"

export type Platform = FileSystem | Path

type AnyLayer = Layer.Layer<never, never, unknown>
/** What the Layers need and those before them do not provide. */
type Needs<Layers> = Layers extends readonly [infer First extends AnyLayer, ...infer Rest]
  ? Layer.Layer.Context<First> | Exclude<Needs<Rest>, Layer.Layer.Success<First>>
  : never

/** `Layer.build` keeps a record for sharing a Layer, which ours never need. Those came to a twentieth of the start. */
const build = (layer: AnyLayer & { readonly effect?: Effect.Effect<Context.Context<never>> }) =>
  layer.effect ?? Layer.build(layer)

/** Builds each Layer on those before it, and releases them in reverse. */
export const inOrder = <const Layers extends ReadonlyArray<AnyLayer>>(...layers: Layers) =>
  Layer.scopedContext(
    Effect.gen(function* () {
      let all = Context.empty()
      for (const layer of layers) all = Context.merge(all, yield* Effect.provide(build(layer), all))
      return all
    }),
  ) as Layer.Layer<{ [At in keyof Layers]: Layer.Layer.Success<Layers[At]> }[number], never, Needs<Layers>>

const NODE = Effect.runSync(Effect.scoped(Layer.build(inOrder(NodeFileSystem.layer, NodePath.layerPosix))))

/** Provides Node's services, unless a test has provided a `FileSystem` of its own. */
export const onPlatform = <A, E, R>(effect: Effect.Effect<A, E, R>) =>
  Effect.flatMap(Effect.serviceOption(FileSystem), (given) =>
    Effect.provide(effect, Option.isSome(given) ? Context.add(NODE, FileSystem, given.value) : NODE),
  )
