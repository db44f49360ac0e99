import { FileSystem } from "@effect/platform/FileSystem"
import type { Path } from "@effect/platform/Path"
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem"
import * as NodePath from "@effect/platform-node/NodePath"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"

export type Platform = FileSystem | Path

/** Node's services, unless a test has provided a `FileSystem` of its own. */
export const platformLayer: Layer.Layer<Platform> = Layer.unwrapEffect(
  Effect.map(Effect.serviceOption(FileSystem), (given) =>
    Layer.merge(
      Option.isSome(given) ? Layer.succeed(FileSystem, given.value) : NodeFileSystem.layer,
      NodePath.layerPosix,
    ),
  ),
)
