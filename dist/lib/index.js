import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);
import {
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
  runExtension
} from "./chunk-ABIWFOOQ.js";
import "./chunk-G362JSLH.js";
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
  runExtension
};
