// Everything here is released: programs written against it must keep working.

export { ConfigSchema } from "./config/ConfigSchema.js"
export { Discovery } from "./config/Discovery.js"
export type { Diagnostic } from "./domain/diagnostic.js"
export type { EventName } from "./domain/eventName.js"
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
} from "./domain/failure.js"
export type { CommandHandler, Handler, Hook, HookEntry, HttpHandler, Mode, Owner, Source } from "./domain/hook.js"
export type { HookEvent } from "./domain/hookEvent.js"
export type { JsonObject } from "./domain/json.js"
export type { Found, Location } from "./domain/location.js"
export type { ProcessResult } from "./domain/reply.js"
export { type PluginSwitch, type Settings, UnusableFile } from "./domain/settings.js"
export type { ToolCall } from "./domain/tools.js"
export type { Variables } from "./domain/variables.js"
export { type ProcessRequest, ProcessRunner } from "./runtime/ProcessRunner.js"
export { SessionEnvironment, type SessionVariables } from "./runtime/SessionEnvironment.js"
export { type Frame, type Incoming, Protocol } from "./zot/Protocol.js"
export { type ExtensionOptions, runExtension } from "./zot/runExtension.js"
export type { Services } from "./zot/serve.js"
export type { TerminalSize } from "./zot/terminal.js"
