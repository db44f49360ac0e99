export { ConfigSchema } from "./config/ConfigSchema.js"
export { Discovery } from "./config/Discovery.js"
export type { EventName } from "./domain/event/eventName.js"
export type { HookEvent } from "./domain/event/hookEvent.js"
export type { Diagnostic, Finding } from "./domain/hook/diagnostic.js"
export type { CommandHandler, Handler, Hook, HookEntry, Mode } from "./domain/hook/hook.js"
export { type PluginSwitch, type Settings, UnusableFile } from "./domain/hook/settings.js"
export type { Found, Location, Owner, Scope, Source } from "./domain/hook/source.js"
export {
  CouldNotStart,
  DeadlineReached,
  ExitedWithError,
  type HookFailure,
  HttpFailed,
  InvalidRewrite,
  Killed,
  OutputTooLarge,
  TimedOut,
  UncheckableCall,
  UnreadableOutput,
} from "./domain/result/failure.js"
export type { ProcessResult } from "./domain/result/hookOutput.js"
export type { ToolCall } from "./domain/tool/tools.js"
export { withHandlers } from "./handlers/HookHandlers.js"
export type { BadField, HandlerRequest, HandlerType, HookInfo } from "./handlers/handlerType.js"
export { type ProcessRequest, ProcessRunner } from "./runtime/ProcessRunner.js"
export type { TerminalSize } from "./runtime/protocol/Protocol.js"
export { type Frame, type Incoming, Protocol } from "./runtime/protocol/Protocol.js"
export { SessionEnvironment, type SessionVariables } from "./runtime/SessionEnvironment.js"
export type { Services } from "./services.js"
export type { JsonObject } from "./shared/json.js"
export type { Variables } from "./shared/Machine.js"
export { type ExtensionOptions, runExtension } from "./zot/runExtension.js"
