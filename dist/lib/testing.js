import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);
import {
  serveOn
} from "./chunk-5CCTIYH5.js";
import {
  Discovery,
  Disk,
  FileSystem,
  NAME,
  ProcessRunner,
  Protocol,
  RunningTasks,
  Size,
  incomingOf,
  logTo,
  make,
  makeWaitGroup,
  objectOr,
  onPlatform,
  parseExactJson,
  parseJson,
  standardServices,
  stringifyJson,
  withVariables
} from "./chunk-QJENTTJO.js";
import "./chunk-G362JSLH.js";

// src/testing/index.ts
import * as Effect3 from "effect/Effect";
import * as Layer2 from "effect/Layer";

// src/testing/host.ts
import * as Path from "node:path";
import * as Clock from "effect/Clock";
import * as Effect2 from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Layer from "effect/Layer";
import * as Queue from "effect/Queue";

// src/testing/memory.ts
import { basename, dirname } from "node:path";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
var NEVER_CHANGED = { ino: 0, mtimeMs: 0, ctimeMs: 0, birthtimeMs: 0 };
var filesInMemory = Effect.fnUntraced(function* (files) {
  const [real, fs] = yield* Effect.all([Disk, FileSystem]);
  const covered = new Map([...files.keys()].map((path) => [path, real.info(path)?.ino]));
  const directories = /* @__PURE__ */ new Map();
  for (const file of files.keys())
    for (let path = file; path !== "/"; path = dirname(path))
      directories.set(dirname(path), (directories.get(dirname(path)) ?? /* @__PURE__ */ new Set()).add(basename(path)));
  const held = (path) => {
    const text = files.has(path) && real.info(path)?.ino === covered.get(path) ? files.get(path) : void 0;
    if (text === void 0 && (!directories.has(path) || real.entry(path))) return void 0;
    const [content, kind] = [Buffer.from(text ?? ""), text === void 0 ? "directory" : "file"];
    return { ...NEVER_CHANGED, content, kind, size: content.length, mode: 493, uid: process.getuid?.() ?? 0 };
  };
  const disk = {
    entry: (path) => held(path) ?? real.entry(path),
    info: (path, followsLinks) => held(path) ?? real.info(path, followsLinks),
    list: (path) => [.../* @__PURE__ */ new Set([...real.list(path), ...directories.get(path) ?? []])],
    realPath: (path) => held(path) ? path : real.realPath(path),
    text: (path, maxBytes) => held(path) && (held(path)?.size ?? 0) <= maxBytes ? files.get(path) : real.text(path, maxBytes),
    bytes: (path, from, length) => held(path)?.content.subarray(from).subarray(0, length) ?? real.bytes(path, from, length)
  };
  const root = yield* Effect.orDie(fs.stat("/"));
  const fileSystem = make({
    ...fs,
    stat: (path) => {
      const { kind, size = 0, mode = 0, uid } = held(path) ?? {};
      const info = { ...root, size: Size(size), mode, uid: Option.fromNullable(uid) };
      return kind ? Effect.succeed({ ...info, type: kind === "file" ? "File" : "Directory" }) : fs.stat(path);
    },
    access: (path, options) => held(path) ? Effect.void : fs.access(path, options),
    readFile: (path) => Effect.orElse(Effect.fromNullable(held(path)?.content), () => fs.readFile(path)),
    readDirectory: (path, options) => directories.has(path) ? Effect.succeed([...disk.list(path)]) : fs.readDirectory(path, options)
  });
  return Context.make(FileSystem, fileSystem).pipe(Context.add(Disk, disk));
});

// src/testing/host.ts
var HELLO_ACK = { type: "hello_ack", protocol_version: 1, provider: "openai", model: "gpt-4o" };
var temporaryDirectory = Effect2.flatMap(
  FileSystem,
  (fs) => Effect2.acquireRelease(
    Effect2.flatMap(fs.makeTempDirectory({ prefix: "zot-hooks-test-" }), fs.realPath),
    (path) => (
      // A hook's background child may still be writing there.
      Effect2.orDie(Effect2.retry(fs.remove(path, { recursive: true, force: true }), { times: 3 }))
    )
  )
).pipe(Effect2.orDie);
var makeTestHost = (options = {}) => Effect2.gen(function* () {
  const home = options.env?.HOME ?? (yield* temporaryDirectory);
  const project = options.project === void 0 ? yield* temporaryDirectory : Path.resolve(options.project);
  const files = Object.entries(options.files ?? {}).map(([path, content]) => [
    path.startsWith("~/") ? Path.join(home, path.slice(2)) : Path.resolve(project, path),
    typeof content === "string" ? content : JSON.stringify(content, null, 2)
  ]);
  const memory = yield* filesInMemory(new Map(files));
  const inbox = yield* Queue.unbounded();
  const frames = [];
  const waiters = /* @__PURE__ */ new Set();
  const log = [];
  let requests = 0;
  const running = makeWaitGroup();
  const unhandled = [];
  let endLast;
  const protocol = Protocol.of({
    receive: Effect2.suspend(() => {
      endLast?.();
      return Effect2.tap(Queue.take(inbox), () => {
        endLast = unhandled.shift();
      });
    }),
    send: (sent) => Effect2.sync(() => {
      const frame = parseExactJson(stringifyJson(sent));
      frames.push(frame);
      for (const waiter of [...waiters]) waiter(frame);
    })
  });
  const send = (frame) => Effect2.flatMap(Clock.currentTimeMillis, (now) => {
    const text = typeof frame === "string" ? frame : stringifyJson(frame);
    if (typeof frame === "string" || frame.type !== "shutdown") unhandled.push(running.add());
    return Effect2.asVoid(Queue.offer(inbox, incomingOf(text, Buffer.byteLength(text), now)));
  });
  const waitFor = (test) => Effect2.async((resume) => {
    const look = (frame) => test(frame) && waiters.delete(look) && resume(Effect2.succeed(frame));
    const past = frames.find(test);
    if (past) resume(Effect2.succeed(past));
    else waiters.add(look);
  });
  const request = (frame) => Effect2.suspend(() => {
    const id = `request-${++requests}`;
    return Effect2.zipRight(
      send({ ...frame, id }),
      waitFor((answer) => answer.id === id)
    );
  });
  const extension = yield* serveOn(options.layer ?? Layer.empty, NAME).pipe(
    Effect2.provideService(Protocol, protocol),
    Effect2.provide(standardServices),
    logTo((line) => log.push(line)),
    Effect2.provide(memory),
    withVariables({ PATH: process.env.PATH, ZOT_HOOKS_TRUST: "all", ...options.env, HOME: home }),
    Effect2.provideService(RunningTasks, running),
    Effect2.forkScoped
  );
  const { capabilities = ["request_transform", "prepend_user_context"] } = options;
  yield* send({ ...HELLO_ACK, cwd: project, capabilities });
  yield* waitFor(({ type }) => type === "ready");
  return {
    project,
    home,
    send,
    request,
    waitFor,
    emit: (event, fields) => send({ ...fields, type: "event", event }),
    toolCall: (tool_name, tool_args) => Effect2.suspend(
      () => request({ type: "event_intercept", event: "tool_call", tool_id: `call-${requests}`, tool_name, tool_args })
    ).pipe(
      Effect2.map(({ block, reason, modified_args }) => ({
        blocked: block === true,
        reason,
        args: modified_args ?? tool_args
      }))
    ),
    command: (args) => request({ type: "command_invoked", name: "hooks", args }),
    frames: () => frames,
    notes: () => frames.filter(({ type, message }) => type === "notify" && message !== "").map(({ message }) => String(message)),
    log: () => log.join(""),
    idle: running.wait,
    shutdown: Effect2.zipRight(send({ type: "shutdown" }), Fiber.join(extension))
  };
}).pipe(onPlatform);

// src/testing/index.ts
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
    locations: () => Effect3.succeed({ items, diagnostics: [] }),
    plugins: () => Effect3.succeed({ items: [], diagnostics: [] }),
    sources: (locations) => Effect3.succeed({ items: locations, diagnostics: [] })
  });
};
var SILENT_EXIT = { exit: 0, stdout: "", stderr: "", truncated: false };
var mockProcessRunner = (respond) => Layer2.succeed(ProcessRunner, {
  run: Effect3.fnUntraced(function* (request) {
    const response = respond(request, objectOr(parseJson(request.stdin)));
    return { ...SILENT_EXIT, ...Effect3.isEffect(response) ? yield* response : response };
  })
});
export {
  makeTestHost,
  mockDiscovery,
  mockProcessRunner
};
