import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);
import {
  runExtension
} from "./chunk-IDIBTSTC.js";
import {
  ConfigSchema,
  CouldNotStart,
  DeadlineReached,
  Discovery,
  ExitedWithError,
  HookHandlers,
  HttpFailed,
  InvalidRewrite,
  Killed,
  OutputTooLarge,
  ProcessRunner,
  Protocol,
  SessionEnvironment,
  TimedOut,
  UncheckableCall,
  UnreadableOutput,
  UnusableFile
} from "./chunk-M7FACS3G.js";
import "./chunk-G362JSLH.js";

// src/handlers/withHandlers.ts
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
var withHandlers = (...types) => Layer.effect(
  HookHandlers,
  Effect.flatMap(HookHandlers, (table) => {
    const taken = types.find(({ type }) => type === "command" || type === "http");
    return taken ? Effect.dieMessage(`The handler type ${taken.type} cannot be replaced.`) : Effect.succeed(new Map([...table, ...types.map((handler) => [handler.type, handler])]));
  })
);
export {
  ConfigSchema,
  CouldNotStart,
  DeadlineReached,
  Discovery,
  ExitedWithError,
  HttpFailed,
  InvalidRewrite,
  Killed,
  OutputTooLarge,
  ProcessRunner,
  Protocol,
  SessionEnvironment,
  TimedOut,
  UncheckableCall,
  UnreadableOutput,
  UnusableFile,
  runExtension,
  withHandlers
};
