import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);
import {
  serveOn
} from "./chunk-IDIBTSTC.js";
import {
  Discovery,
  Machine,
  NAME,
  ProcessRunner,
  Protocol,
  RunningTasks,
  incomingOf,
  logTo,
  machineOf,
  makeWaitGroup,
  objectOr,
  parseExactJson,
  parseJson,
  standardServices,
  stringifyJson
} from "./chunk-M7FACS3G.js";
import "./chunk-G362JSLH.js";

// src/testing/host.ts
import * as Fs from "node:fs";
import * as Os from "node:os";
import * as Path from "node:path";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Layer from "effect/Layer";
import * as Queue from "effect/Queue";
var temporaryDirectory = Effect.acquireRelease(
  Effect.sync(() => Fs.realpathSync(Fs.mkdtempSync(Path.join(Os.tmpdir(), "zot-hooks-test-")))),
  (path) => Effect.sync(() => Fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 }))
);
var makeTestHost = (options = {}) => Effect.gen(function* () {
  const home = options.env?.HOME ?? (yield* temporaryDirectory);
  const project = options.project === void 0 ? yield* temporaryDirectory : Path.resolve(options.project);
  const inbox = yield* Queue.unbounded();
  const frames = [];
  const waiters = /* @__PURE__ */ new Set();
  let log = "";
  let requests = 0;
  const running = makeWaitGroup();
  const unhandled = [];
  let endLast;
  const protocol = Layer.succeed(Protocol, {
    receive: Effect.suspend(() => {
      endLast?.();
      return Effect.tap(Queue.take(inbox), () => {
        endLast = unhandled.shift();
      });
    }),
    send: (sent) => Effect.sync(() => {
      const frame = parseExactJson(stringifyJson(sent));
      frames.push(frame);
      for (const waiter of [...waiters]) waiter(frame);
    })
  });
  const send = (frame) => Effect.flatMap(Clock.currentTimeMillis, (now) => {
    const text = typeof frame === "string" ? frame : stringifyJson(frame);
    if (typeof frame === "string" || frame.type !== "shutdown") unhandled.push(running.add());
    return Effect.asVoid(Queue.offer(inbox, incomingOf(text, Buffer.byteLength(text), now)));
  });
  const waitFor = (test) => Effect.async((resume) => {
    const past = frames.find(test);
    if (past !== void 0) return resume(Effect.succeed(past));
    const waiter = (frame) => {
      if (test(frame) && waiters.delete(waiter)) resume(Effect.succeed(frame));
    };
    waiters.add(waiter);
    return Effect.sync(() => waiters.delete(waiter));
  });
  const request = (frame) => Effect.suspend(() => {
    const id = `request-${++requests}`;
    return Effect.zipRight(
      send({ ...frame, id }),
      waitFor((answer) => answer.id === id)
    );
  });
  const extension = yield* serveOn(options.layer ?? Layer.empty, NAME).pipe(
    Effect.provide(protocol),
    Effect.provide(Layer.fresh(standardServices)),
    Effect.provide(
      logTo((line) => {
        log += line;
      })
    ),
    Effect.provideService(Machine, machineOf({ PATH: process.env.PATH, ...options.env, HOME: home })),
    Effect.provideService(RunningTasks, running),
    Effect.forkScoped
  );
  const capabilities = options.capabilities ?? ["request_transform", "prepend_user_context"];
  yield* send({
    type: "hello_ack",
    protocol_version: 1,
    provider: "openai",
    model: "gpt-4o",
    cwd: project,
    capabilities
  });
  yield* waitFor(({ type }) => type === "ready");
  const host = {
    project,
    home,
    send,
    request,
    waitFor,
    emit: (event, fields) => send({ ...fields, type: "event", event }),
    toolCall: (tool_name, tool_args) => Effect.suspend(
      () => request({ type: "event_intercept", event: "tool_call", tool_id: `call-${requests}`, tool_name, tool_args })
    ).pipe(
      Effect.map(({ block, reason, modified_args }) => ({
        blocked: block === true,
        reason,
        args: modified_args ?? tool_args
      }))
    ),
    command: (args) => request({ type: "command_invoked", name: "hooks", args }),
    frames: () => frames,
    notes: () => frames.filter(({ type, message }) => type === "notify" && message !== "").map(({ message }) => String(message)),
    log: () => log,
    idle: running.wait,
    shutdown: Effect.zipRight(send({ type: "shutdown" }), Fiber.join(extension))
  };
  return host;
});

// src/testing/mocks.ts
import * as Effect2 from "effect/Effect";
import * as Layer2 from "effect/Layer";
var mockDiscovery = (...files) => {
  const items = files.map(({ settings, ...source }, index) => ({
    kind: "file",
    path: `/mock/settings-${index + 1}.json`,
    family: "claude",
    scope: "project",
    ...source,
    text: typeof settings === "string" ? settings : JSON.stringify(settings, null, 2)
  }));
  return Layer2.succeed(Discovery, {
    locations: () => Effect2.succeed({ items, diagnostics: [] }),
    plugins: () => Effect2.succeed({ items: [], diagnostics: [] }),
    sources: (locations) => Effect2.succeed({ items: locations, diagnostics: [] })
  });
};
var mockProcessRunner = (respond) => Layer2.succeed(ProcessRunner, {
  run: (request) => Effect2.gen(function* () {
    const response = respond(request, objectOr(parseJson(request.stdin)));
    return {
      exit: 0,
      stdout: "",
      stderr: "",
      truncated: false,
      ...Effect2.isEffect(response) ? yield* response : response
    };
  })
});
export {
  makeTestHost,
  mockDiscovery,
  mockProcessRunner
};
