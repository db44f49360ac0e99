import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);
import {
  Host,
  LIMITS,
  Machine,
  NAME,
  Options,
  VERSION,
  WrongUse,
  applyEdits,
  engineLayer,
  errorMessage,
  explain,
  findCommand,
  format,
  helpFor,
  layer,
  line,
  logTo,
  machineOf,
  notACommand,
  oneLine,
  overview,
  readArguments,
  standardServices,
  statOf,
  stringifyJson
} from "./chunk-M7FACS3G.js";
import "./chunk-G362JSLH.js";

// src/cli/index.ts
import * as Effect3 from "effect/Effect";
import * as Fiber from "effect/Fiber";

// src/cli/main.ts
import * as Path from "node:path";
import * as Cause from "effect/Cause";
import * as Effect2 from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import * as LogLevel from "effect/LogLevel";

// src/cli/terminal.ts
import { createInterface } from "node:readline";
import * as Effect from "effect/Effect";
var COLOURS = { error: 31, warning: 33, note: 36, good: 32, dim: 2 };
var write = (stream, text) => Effect.async((resume) => void stream.write(text, () => resume(Effect.void)));
var print = (terminal, to, lines) => {
  const coloured = terminal[to].isTTY && !terminal.env.NO_COLOR && terminal.env.TERM !== "dumb";
  const paint = ({ text, cells = [text], tone }) => {
    const safe = cells.map(oneLine).join("	");
    return tone && coloured ? `\x1B[${COLOURS[tone]}m${safe}\x1B[0m
` : `${safe}
`;
  };
  return write(terminal[to], lines.map(paint).join(""));
};
var confirm = (terminal) => (lines, question) => Effect.async((resume) => {
  const prompt = createInterface({ input: terminal.stdin, output: terminal.stdout });
  prompt.on("close", () => resume(Effect.succeed(false)));
  prompt.question(`${question} [y/N] `, (answer) => {
    resume(Effect.succeed(/^y(es)?$/i.test(answer.trim())));
    prompt.close();
  });
}).pipe((ask) => Effect.zipRight(print(terminal, "stdout", lines), ask));
var readStdin = ({ stdin }) => Effect.tryPromise({
  try: async () => {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of stdin) {
      bytes += chunk.length;
      if (bytes > LIMITS.frameBytes) throw new Error("it is over the limit of 128 MiB");
      chunks.push(Buffer.from(chunk));
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
  },
  catch: (error) => new WrongUse({ message: `stdin cannot be read: ${errorMessage(error)}.` })
});

// src/cli/main.ts
var COMMON = { project: ["The project. Default: the current directory.", "DIR"], json: ["Print JSON."] };
var prettyJson = (data) => {
  const exact = stringifyJson(data);
  if (exact === JSON.stringify(data)) return JSON.stringify(data, null, 2);
  return applyEdits(exact, format(exact, void 0, { insertSpaces: true, tabSize: 2, eol: "\n" }));
};
var shellWord = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
var restOf = (words) => words.length < 2 || /\s/.test(words[0] ?? "") || words.some((word) => /^--(json|project)(=|$)/.test(word)) ? void 0 : words.map(shellWord).join(" ");
var main = (words, terminal, layer2, name = NAME) => {
  const say = (text) => Effect2.as(write(terminal.stdout, text), 0);
  const fail2 = (message) => Effect2.as(print(terminal, "stderr", [line(message, "error")]), 1);
  const warn = (text) => print(terminal, "stderr", [line(text, "warning")]);
  const host = Layer.succeed(Host, {
    notify: (_, note) => Effect2.forEach(note.split("\n"), warn),
    submit: () => Effect2.void
  });
  const ownServices = Layer.catchAllCause(
    layer2,
    (cause) => Layer.fail(new Error(`${name} could not start its own services: ${errorMessage(Cause.squash(cause))}`))
  );
  const services = Layer.provideMerge(ownServices, standardServices);
  const [first = "help", ...rest] = words;
  const command = findCommand("cli", first === "help" ? rest[0] : first);
  const resolve2 = (path) => Path.isAbsolute(path) ? Path.resolve(path) : Path.resolve(terminal.cwd(), path);
  const front = {
    name: "cli",
    program: name,
    resolve: resolve2,
    stdin: readStdin(terminal),
    reload: () => Effect2.succeed(void 0)
  };
  return Effect2.gen(function* () {
    const has = (flag) => words.slice(0, [...words, "--"].indexOf("--")).includes(flag);
    if (first === "help" || has("--help") || has("-h"))
      return yield* say(`${(command ? helpFor(command, front, COMMON) : overview(front, COMMON)).join("\n")}
`);
    if (has("--version")) return yield* say(`${VERSION}
`);
    if (command === void 0) return yield* notACommand(first);
    const given = yield* readArguments(
      { ...command, flags: { ...command.flags, ...COMMON } },
      rest,
      (index) => restOf(rest.slice(index))
    );
    const { json, project: directory = "." } = given.flags;
    const project = resolve2(directory);
    if ((yield* statOf(project))?.type !== "Directory")
      return yield* new WrongUse({ message: `${project} is not a directory.` });
    const ask = !json && terminal.stdin.isTTY ? confirm(terminal) : void 0;
    const engine = Layer.provideMerge(engineLayer(project), Layer.merge(Options.layer, host));
    const running = command.run(given, { ...front, confirm: ask });
    const report = yield* Effect2.provide(running, engine).pipe(Effect2.provide(services));
    yield* print(terminal, "stderr", report.warnings ?? []);
    yield* json ? say(`${prettyJson(report.data)}
`) : print(terminal, "stdout", report.lines);
    return report.status ?? 0;
  }).pipe(
    Effect2.catchAll((error) => fail2(explain(error, front, first))),
    Effect2.catchAllDefect((defect) => fail2(`Internal error: ${errorMessage(defect)}`)),
    Logger.withMinimumLogLevel(LogLevel.Error),
    Effect2.provide([layer, logTo((text) => terminal.stderr.write(text))]),
    Effect2.provideService(Machine, machineOf({ ...terminal.env }))
  );
};

// src/cli/index.ts
var runCli = (layer2, options = {}) => {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
  });
  const fiber = Effect3.runFork(main(process.argv.slice(2), process, layer2, options.name));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => Effect3.runFork(Fiber.interrupt(fiber)));
  fiber.addObserver((exit) => process.exit(exit._tag === "Success" ? exit.value : 130));
};
export {
  runCli
};
