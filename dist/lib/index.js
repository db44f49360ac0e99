import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);
import {
  runExtension
} from "./chunk-5CCTIYH5.js";
import {
  ConfigSchema,
  CouldNotStart,
  DeadlineReached,
  Discovery,
  ExitedWithError,
  HttpFailed,
  InvalidRewrite,
  Killed,
  NeedsReview,
  NotChecked,
  OutputTooLarge,
  ProcessRunner,
  Protocol,
  SessionEnvironment,
  TimedOut,
  UncheckableCall,
  UnreadableOutput,
  UnusableFile,
  withHandlers
} from "./chunk-QJENTTJO.js";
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
  NeedsReview,
  NotChecked,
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
