import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);
import {
  AGENT_TYPE,
  ActivePolicy,
  AgentWork,
  Array$,
  BASE_EVENTS,
  Boolean$,
  CLAUDE_MODE,
  DEADLINE_MS,
  Disk,
  EVENTS,
  FileSystem,
  HALF_DEADLINE_MS,
  History,
  Host,
  Int,
  LIMITS,
  Literal,
  Machine,
  NAME,
  Notifier,
  Number$,
  Options,
  PolicyLoader,
  Project,
  Protocol,
  QuickLRU,
  Recovery,
  SCOPES,
  SHUTDOWN,
  Secret,
  Secrets,
  SessionModel,
  Sessions,
  StartDirectory,
  String$,
  Struct,
  Tasks,
  Union,
  VERSION,
  WrongUse,
  ZOT_MODE,
  absolutePath,
  allFindings,
  answerUnchecked,
  appendPrivate,
  applyEdits,
  asReminder,
  askQuestions,
  attempt,
  awaitsContinuation,
  byCause,
  callOf,
  canonicalArguments,
  commandNamed,
  compactionSucceeded,
  count,
  countLoaded,
  decideCall,
  decodeUnknownSync,
  decodeZotEvent,
  describeChanges,
  describeRun,
  diagnoseHooks,
  dispatch,
  dispatchAll,
  engineLayer,
  errorMessage,
  eventsOf,
  excerpt,
  explain,
  featuresOff,
  fileAndLine,
  finishesBy,
  fitsSystemPrompt,
  following,
  fromHome,
  help,
  hideInJson,
  isGuard,
  isManaged,
  isOff,
  jsonAt,
  keepingNothing,
  kept,
  keyOf,
  labelOf,
  launchOf,
  listOr,
  logLine,
  logTo,
  makeHookSet,
  makeSubagentNote,
  makeTranscript,
  makeWaitGroup,
  nameOf,
  objectOr,
  onPlatform,
  oneLine,
  openRecovery,
  optional,
  outlastSignals,
  parseJson,
  pathShortener,
  privateDirectory,
  readArguments,
  readOptions,
  removeLeftovers,
  renderText,
  requestInPieces,
  requestOf,
  restoreEnvironment,
  resultTexts,
  rewakeText,
  ruleFindings,
  ruleProblem,
  runSummary,
  runningHooks,
  sentence,
  sha256,
  shortNote,
  splitWords,
  standardServices,
  statOf,
  stepOf,
  stringOf,
  suspend,
  tallyOf,
  timeLimitOf,
  toolResponse,
  traceOf,
  trustQuestion,
  unfinishedIn,
  untilWhen,
  zotCommandLine,
  zotDirectory
} from "./chunk-QJENTTJO.js";

// src/zot/runExtension.ts
import * as Cause2 from "effect/Cause";
import * as Effect20 from "effect/Effect";

// src/zot/handshake.ts
import * as Path from "node:path";
import * as Effect from "effect/Effect";

// src/zot/greeting.ts
var TRANSFORM_TIMEOUT_MS = 3e5;
var SAID = "said";
var helloFrame = (name) => ({
  type: "hello",
  name,
  version: VERSION,
  // It must be declared before the project is known. With zot's default, "fail", any fault of ours would abort the request.
  capabilities: ["commands", "panels", "events", "panel_resize", "request_transform"],
  request_transform: { timeout_ms: TRANSFORM_TIMEOUT_MS, on_timeout: "pass" }
});
var readyFrames = () => [
  { type: "register_command", name: "hooks", description: "See, add, check and approve hooks" },
  {
    type: "subscribe",
    events: Object.keys(ZOT_MODE.raises),
    intercept: ["tool_call", "before_agent_start", "turn_start"]
  },
  { type: "ready" }
];

// src/zot/handshake.ts
var keptHandshake = kept("handshake");
var handshake = Effect.fnUntraced(function* (name) {
  const [{ send, receive }, options, { previous, keep }] = yield* Effect.all([Protocol, Options, keptHandshake]);
  if (previous?.helloAck) return previous.helloAck;
  const said = yield* kept(SAID);
  if (said.previous === void 0) {
    yield* send(helloFrame(name));
    said.keep("hello");
  }
  keep({ options });
  for (; ; ) {
    const incoming = yield* receive;
    if (incoming.kind === "end") return void 0;
    const frame = incoming.kind === "frame" ? incoming.frame : void 0;
    if (frame?.type === "shutdown") return yield* Effect.as(send({ type: "shutdown_ack" }), void 0);
    if (frame?.type !== "hello_ack") {
      yield* Effect.logWarning("Ignored a line that came before hello_ack.");
      continue;
    }
    if (said.previous !== "ready") yield* Effect.forEach(readyFrames(), send);
    said.keep("ready");
    const cwd = stringOf(frame.cwd) ?? "";
    const base = Path.isAbsolute(cwd) ? cwd : zotDirectory() ?? process.cwd();
    const helloAck = {
      project: Path.resolve(base, cwd),
      base,
      extensionDir: Path.resolve(base, stringOf(frame.extension_dir) || process.cwd()),
      provider: stringOf(frame.provider) ?? "",
      model: stringOf(frame.model) ?? "",
      capabilities: listOr(frame.capabilities)
    };
    keep({ options, helloAck });
    return helloAck;
  }
});

// src/zot/host.ts
import * as Effect2 from "effect/Effect";

// node_modules/get-east-asian-width/lookup-data.js
var ambiguousMinimalCodePoint = 161;
var ambiguousMaximumCodePoint = 1114109;
var ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];
var fullwidthMinimalCodePoint = 12288;
var fullwidthMaximumCodePoint = 65510;
var fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];
var wideMinimalCodePoint = 4352;
var wideMaximumCodePoint = 262141;
var wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

// node_modules/get-east-asian-width/utilities.js
var isInRange = (ranges, codePoint) => {
  let low = 0;
  let high = Math.floor(ranges.length / 2) - 1;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    const i = mid * 2;
    if (codePoint < ranges[i]) {
      high = mid - 1;
    } else if (codePoint > ranges[i + 1]) {
      low = mid + 1;
    } else {
      return true;
    }
  }
  return false;
};

// node_modules/get-east-asian-width/lookup.js
var commonCjkCodePoint = 19968;
var [wideFastPathStart, wideFastPathEnd] = /* @__PURE__ */ findWideFastPathRange(wideRanges);
function findWideFastPathRange(ranges) {
  let fastPathStart = ranges[0];
  let fastPathEnd = ranges[1];
  for (let index = 0; index < ranges.length; index += 2) {
    const start = ranges[index];
    const end = ranges[index + 1];
    if (commonCjkCodePoint >= start && commonCjkCodePoint <= end) {
      return [start, end];
    }
    if (end - start > fastPathEnd - fastPathStart) {
      fastPathStart = start;
      fastPathEnd = end;
    }
  }
  return [fastPathStart, fastPathEnd];
}
var isAmbiguous = (codePoint) => {
  if (codePoint < ambiguousMinimalCodePoint || codePoint > ambiguousMaximumCodePoint) {
    return false;
  }
  return isInRange(ambiguousRanges, codePoint);
};
var isFullwidth = (codePoint) => {
  if (codePoint < fullwidthMinimalCodePoint || codePoint > fullwidthMaximumCodePoint) {
    return false;
  }
  return isInRange(fullwidthRanges, codePoint);
};
var isWide = (codePoint) => {
  if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) {
    return true;
  }
  if (codePoint < wideMinimalCodePoint || codePoint > wideMaximumCodePoint) {
    return false;
  }
  return isInRange(wideRanges, codePoint);
};

// node_modules/get-east-asian-width/index.js
function validate(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}

// src/zot/layout.ts
var columnsOf = (char) => /[\p{Mn}\p{Cf}]/u.test(char) ? 0 : eastAsianWidth(char.codePointAt(0) ?? 0);
var fitting = (text, width) => {
  let [taken, used] = ["", 0];
  for (const char of text) {
    used += columnsOf(char);
    if (used > width && taken !== "") break;
    taken += char;
  }
  return taken;
};
var fits = (text, width) => fitting(text, width) === text;
var cutEnd = (text, width) => fits(text, width) ? text : `${fitting(text, width - 1)}\u2026`;
var backwards = (text) => [...text].reverse().join("");
var cutStart = (text, width) => backwards(cutEnd(backwards(text), width));
var wrap = (text, width, maxRows = 200) => {
  const indent = `${/^ {0,8}/.exec(text)?.[0]}  `;
  const rows = [];
  let rest = text;
  while (!fits(rest, width) && rows.length < maxRows - 1) {
    const head = fitting(rest, width);
    const space = rest.lastIndexOf(" ", head.length);
    const end = space > indent.length + 4 ? space : head.length;
    rows.push(rest.slice(0, end));
    rest = indent + rest.slice(end).trimStart();
  }
  return [...rows, cutEnd(rest, width)];
};
var fitNote = (text, label, terminal) => {
  if (terminal === void 0) return text;
  const width = Math.max(20, terminal.width - label.length - 4);
  return text.split("\n").flatMap((line) => wrap(line, width)).join("\n");
};

// src/zot/host.ts
var NOTE = { lines: 2, columns: 80 };
var KEPT_NOTES = 5;
var THE_REST = " /hooks why";
var isPrintMode = () => zotCommandLine().some((word) => /^(-p|--print|--json)$/.test(word));
var briefNote = (text, width) => {
  const brief = text.replace(/^(.*\.) ([^.\n]{1,24}\.)(?=\n|$)/, "$2 $1").replace(/ \(\/[^()\n]*:\d+\)/g, "").replace(/The \w+ hook `([^`\n]*)`/, (_, command) => `Hook \`${cutStart(command, 24)}\``).replace(/\s*\n\s*/g, " ");
  const [first = "", ...rest] = wrap(brief, width).map((row) => row.trim());
  return `${first}
${cutEnd(rest.join(" "), width - THE_REST.length)}${THE_REST}`;
};
var makeHost = (name, { capabilities, extensionDir }) => Effect2.map(Protocol, ({ send, terminal }) => {
  const cutNotes = [];
  const forScreen = (text) => {
    const size = terminal?.();
    const width = Math.max(size?.width ?? 0, NOTE.columns);
    const lines = fitNote(text, name, size && { ...size, width }).split("\n").length;
    if (size === void 0 || lines <= NOTE.lines || isPrintMode()) return fitNote(text, name, size);
    cutNotes.unshift(text);
    cutNotes.splice(KEPT_NOTES);
    return fitNote(briefNote(text, width - `[${name}] `.length - 1), name, size);
  };
  return Host.of({
    notify: (level, text, startup) => Effect2.suspend(() => send({ type: "notify", level, message: forScreen(text), ...startup && { startup } })),
    submit: (text) => send({ type: "submit", text }),
    transforms: capabilities.includes("request_transform"),
    prepends: capabilities.includes("prepend_user_context"),
    zot: { extensionDir, isOlder: false },
    cutNotes
  });
});

// src/zot/router.ts
import * as Path6 from "node:path";
import * as Effect19 from "effect/Effect";
import * as Either2 from "effect/Either";

// src/session/driver.ts
import * as Path4 from "node:path";
import * as Effect13 from "effect/Effect";

// src/requests/requests.ts
import { isDeepStrictEqual } from "node:util";
import * as Effect4 from "effect/Effect";
import * as Runtime from "effect/Runtime";

// src/requests/sessionStore.ts
import { randomUUID } from "node:crypto";
import * as Path2 from "node:path";
import { setImmediate } from "node:timers/promises";
import * as Effect3 from "effect/Effect";
import * as Either from "effect/Either";

// src/requests/fingerprint.ts
var Fingerprint = suspend(
  () => Struct({ length: Int, hash: String$, roll: Int })
);
var isDistinctive = ({ length }) => length >= 16;
var BASE = 16777619;
var fingerprintOf = (whole) => {
  const text = whole.trim();
  let roll = 0;
  for (let at = 0; at < text.length; at++) roll = Math.imul(roll, BASE) + text.charCodeAt(at) | 0;
  return { length: text.length, hash: sha256(text), roll };
};
var isText = (print, text) => text.length === print.length && sha256(text) === print.hash;
var startsText = (print, text) => isText(print, text.trimStart().slice(0, print.length)) || isText(print, text.slice(0, print.length));
var EDGES = {
  lines: { opens: /(?<![^\n])(?:\[tool_result\] )?[ \t]*/g, closes: /[ \t\r]*(?:\n|$)/y },
  words: { opens: /(?<![\p{L}\p{N}_])(?=\S)/gu, closes: /(?![\p{L}\p{N}_])/uy }
};
var BLOCK_START = /(?:^--- \w+ ---\n|^\[tool_result\] )\s*/gm;
var MAX_COMPARISONS = 5e6;
var findTexts = (text, wanted, edges) => {
  const possible = wanted.filter(({ print }) => print.length > 0 && print.length <= text.length).sort((a, b) => a.print.length - b.print.length);
  if (possible.length === 0) return [];
  const rolls = new Int32Array(text.length + 1);
  for (let at = 0; at < text.length; at++) rolls[at + 1] = Math.imul(rolls[at] ?? 0, BASE) + text.charCodeAt(at);
  const { opens, closes } = EDGES[edges];
  const endsOf = (pattern) => Array.from(text.matchAll(pattern), (match) => match.index + match[0].length);
  const [everywhere, atBlocks] = [endsOf(opens), endsOf(BLOCK_START)];
  return possible.flatMap(({ print, replace }, n) => {
    const starts = n * everywhere.length < MAX_COMPARISONS ? everywhere : atBlocks;
    let weight = 1;
    for (let left = print.length; left > 0; left--) weight = Math.imul(weight, BASE);
    const standsAt = (start) => {
      const end = start + print.length;
      if (end > text.length || ((rolls[end] ?? 0) - Math.imul(rolls[start] ?? 0, weight) | 0) !== print.roll)
        return false;
      closes.lastIndex = end;
      return closes.test(text) && isText(print, text.slice(start, end));
    };
    return starts.filter(standsAt).map((start) => ({ start, end: start + print.length, replace }));
  });
};

// src/requests/logEntry.ts
var CHANGE = {
  before: optional(String$),
  after: optional(String$),
  /** Stands in for the text, which a hook kept from the model. */
  replace: optional(String$)
};
var PendingKind = Literal("prompt", "tool", "cut", "last");
var Texts = Array$(String$);
var Pending = suspend(
  () => Struct({
    key: String$,
    /** Hooks end in any order. This is that of their events. */
    order: Number$,
    kind: PendingKind,
    target: optional(Fingerprint),
    /** The further blocks of a result that is replaced. */
    rest: optional(Array$(Fingerprint)),
    /** A queued prompt may join the history later, or never. */
    queued: optional(Boolean$),
    /** The head of the last request before it, if we saw one. */
    since: optional(String$),
    ...CHANGE
  })
);
var Anchor = suspend(
  () => Struct({
    chain: String$,
    place: Literal("message", "result", "mirror"),
    print: Fingerprint,
    /** Its chain before the history changed in front of it. */
    was: optional(String$),
    ...CHANGE
  })
);
var Entry = suspend(
  () => Union(
    /** SessionStart context: `front` goes before the whole conversation, `opening` must be somewhere in it. */
    Struct({ is: Literal("front", "opening"), texts: Texts }),
    Struct({ is: Literal("pending"), pending: Pending }),
    /** A secret value that was hidden, by its fingerprints. */
    Struct({ is: Literal("secret"), ...Secret.fields }),
    /** `restarted`: zot prepared the agent again, so the history may have been cleared. */
    Struct({ is: Literal("compacted", "restarted") }),
    /** `sent` is a request that went out. `noted` is what we learnt otherwise, such as from the session of a fork. */
    Struct({
      is: Literal("sent", "noted"),
      /** The chain of the last text: all up to it is decided. */
      head: optional(String$),
      anchors: optional(Array$(Anchor)),
      /** The keys of the pending changes that no longer wait. */
      done: optional(Texts),
      /** Those that keep something from the model, and found no segment. */
      missed: optional(Texts)
    })
  )
);

// src/requests/memory.ts
var PLACEHOLDER = "[A hook blocked this message, and its text was removed.]";
var joined = (...parts) => parts.filter(Boolean).join("\n\n") || void 0;
var hides = (change) => change?.replace !== void 0;
var changesText = ({ before, after, replace }) => (before ?? after ?? replace) !== void 0;
var MAX_PENDING = 1e4;
var isHookRecord = (entry) => entry.is === "sent" || entry.is === "noted" ? Boolean(entry.anchors?.length) || entry.is === "noted" && !entry.head && !entry.done && !entry.missed : entry.is === "pending" && changesText(entry.pending) || "texts" in entry;
var makeMemory = (entries) => {
  let summary = {
    front: [],
    opening: [],
    /** Whether a request has gone out. After that, `front` must not change, or the provider's cache misses. */
    served: false,
    head: void 0,
    /** What happened to the history since the last request. */
    history: "grown",
    everCompacted: false
  };
  let [hasHidden, hasHookRecords] = [false, false];
  const secrets = /* @__PURE__ */ new Map();
  const pending = /* @__PURE__ */ new Map();
  const missed = /* @__PURE__ */ new Set();
  const heads = /* @__PURE__ */ new Set();
  const anchors = /* @__PURE__ */ new Map();
  const moved2 = /* @__PURE__ */ new Set();
  const byHash = /* @__PURE__ */ new Map();
  const addAnchor = (anchor) => {
    if (anchor.was !== void 0) moved2.add(anchor.was);
    moved2.delete(anchor.chain);
    anchors.delete(anchor.chain);
    anchors.set(anchor.chain, anchor);
    if (byHash.get(anchor.print.hash)?.push(anchor) === void 0) byHash.set(anchor.print.hash, [anchor]);
    hasHidden ||= hides(anchor);
  };
  const addPending = (added) => {
    if (pending.set(added.key, added).size - missed.size <= MAX_PENDING) return;
    for (const oldest of pending.values()) if (!hides(oldest)) return void pending.delete(oldest.key);
  };
  const isCurrent = (anchor) => anchors.get(anchor.chain) === anchor && !moved2.has(anchor.chain);
  const apply = (entry) => {
    hasHookRecords ||= isHookRecord(entry);
    if (entry.is === "secret") secrets.set(keyOf(entry), entry);
    if (entry.is === "front" || entry.is === "opening") summary = { ...summary, [entry.is]: entry.texts };
    if (entry.is === "pending") addPending(entry.pending);
    if (entry.is === "compacted") summary = { ...summary, history: "compacted", everCompacted: true, opening: [] };
    if (entry.is === "restarted" && summary.history === "grown") summary = { ...summary, history: "restarted" };
    if (entry.is === "sent") summary = { ...summary, served: true, history: "grown", head: entry.head ?? summary.head };
    if (entry.is !== "sent" && entry.is !== "noted") return;
    entry.anchors?.forEach(addAnchor);
    for (const key of entry.missed ?? []) missed.add(key);
    for (const key of entry.done ?? []) for (const set of [pending, missed]) set.delete(key);
    if (entry.head !== void 0) heads.add(entry.head);
  };
  for (const entry of entries) apply(entry);
  const waiting = (isMissed) => [...pending.values()].filter(({ key }) => missed.has(key) === isMissed).sort((a, b) => a.order - b.order);
  return {
    apply,
    summary: () => summary,
    /** The changes that no request has looked for yet, in the order of their events. */
    fresh: () => waiting(false),
    missed: () => waiting(true),
    waiting: () => [...waiting(true), ...waiting(false)],
    waitingToHide: () => [...waiting(true), ...waiting(false)].filter(hides),
    secrets: () => secrets,
    /** Until it has, its requests are not followed, and nothing is stored of them. */
    hasHookRecords: () => hasHookRecords,
    hidesSomething: () => hasHidden || secrets.size > 0 || [...pending.values()].some(hides),
    knowsText: (hash) => byHash.has(hash) || [...pending.values()].some(({ target }) => target?.hash === hash),
    /** How many of these segments an earlier request held too. */
    depthIn: (segments) => segments.findLastIndex(({ chain }) => heads.has(chain)) + 1,
    /** The anchor of this very segment, after these very messages. */
    anchorAt: (segment) => anchors.get(segment.chain),
    /** Oldest first, without those that a later one has succeeded. */
    anchors: () => [...anchors.values()].filter(isCurrent),
    /** The same for one text. */
    anchorsLike: ({ hash, place: place2 }) => (byHash.get(hash) ?? []).filter((it) => it.place === place2 && isCurrent(it))
  };
};
var movedTo = (anchor, { chain, place: place2 }) => ({ ...anchor, chain, place: place2, was: anchor.chain });
var holds = ({ kind, target }, segment) => target !== void 0 && segment.place === (kind === "prompt" ? "message" : "result") && (kind === "cut" ? startsText(target, segment.text) : segment.hash === target.hash);
var hiddenTexts = (memory, only) => {
  const textsOf = ({ kind, target, rest = [], replace }) => [
    ...target ? [{ isResult: kind !== "prompt", print: target, replace }] : [],
    ...rest.map((print) => ({ isResult: true, print, replace: "" }))
  ];
  const waiting = memory.waiting().flatMap(textsOf);
  const anchored = memory.anchors().map((anchor) => ({ ...anchor, isResult: anchor.place !== "message" }));
  const latest = new Map([...anchored, ...waiting].map((text) => [`${text.isResult} ${text.print.hash}`, text]));
  return [...latest.values()].filter(({ isResult }) => isResult || only === void 0).filter(hides);
};

// src/requests/firstFormat.ts
var FIRST_EXTENSION = ".json";
var MADE_UP = "released";
var Stored = suspend(
  () => Struct({
    served: Boolean$,
    compacted: Boolean$,
    front: Array$(String$),
    pending: Array$(Struct({ kind: PendingKind, target: optional(Fingerprint), ...CHANGE })),
    anchors: Array$(Struct({ id: String$, print: Fingerprint, ...CHANGE })),
    blocked: Array$(Fingerprint)
  })
);
var readFirstFormat = (text) => {
  const { served, compacted, front, pending, anchors, blocked } = decodeUnknownSync(Stored)(JSON.parse(text));
  const placed = /* @__PURE__ */ new Set([...anchors.map(({ print }) => print.hash), ...pending.map(({ target }) => target?.hash)]);
  const unplaced = blocked.filter(({ hash }) => !placed.has(hash));
  const pendings = [
    ...unplaced.map((target) => ({ kind: "prompt", target, replace: PLACEHOLDER })),
    ...pending
  ].map((each, order) => ({ ...each, key: `${MADE_UP} ${order} ${each.target?.hash}`, order }));
  const anchorOf = ({ id, ...anchor }) => ({
    ...anchor,
    chain: `${MADE_UP} ${id} ${anchor.print.hash}`,
    place: id.includes(".r.") ? "result" : "message"
  });
  const missed = pendings.slice(0, unplaced.length).map(({ key }) => key);
  return [
    { is: "front", texts: front },
    ...pendings.map((pending2) => ({ is: "pending", pending: pending2 })),
    { is: served ? "sent" : "noted", anchors: anchors.map(anchorOf), missed },
    ...compacted ? [{ is: "compacted" }] : []
  ];
};
var tieFirstFormat = (memory, segments, isOwn) => {
  const withSpace = segments.filter(({ text }) => text !== text.trim());
  const spaced = (print) => withSpace.find(({ text }) => isText(print, text));
  const byId = new Map(segments.map((segment) => [segment.id, segment]));
  const pendings = memory.waiting().flatMap((pending) => {
    const segment = pending.target && spaced(pending.target);
    return segment ? [{ is: "pending", pending: { ...pending, target: fingerprintOf(segment.text) } }] : [];
  });
  let isSameHistory = true;
  const anchors = memory.anchors().flatMap((old) => {
    const text = spaced(old.print)?.text;
    const anchor = text === void 0 ? old : { ...old, print: fingerprintOf(text) };
    const there = byId.get(old.chain.split(" ")[1] ?? "");
    const segment = there?.hash === anchor.print.hash ? there : void 0;
    isSameHistory &&= segment !== void 0;
    const applies = isOwn || isSameHistory || hides(anchor) && isDistinctive(anchor.print);
    return segment && applies ? [movedTo(anchor, segment)] : anchor === old ? [] : [anchor];
  });
  return anchors.length > 0 ? [...pendings, { is: "noted", anchors }] : pendings;
};

// src/requests/sessionStore.ts
var RECENT_SESSIONS = 8;
var MAX_BYTES = 256 * 1024 * 1024;
var TRANSCRIPT_KEEP_MS = 7 * 24 * 60 * 60 * 1e3;
var sessionFiles = (stateDir, id) => {
  const name = /^\w[\w.-]{0,99}$/.test(id) ? id : sha256(id);
  const inside = (folder) => Path2.join(stateDir, folder, `${name}.jsonl`);
  return { name, transcript: inside("transcripts"), log: inside("sessions") };
};
var sweepTranscripts = Effect3.gen(function* () {
  yield* Effect3.promise(() => setImmediate());
  const [fs, disk, folder] = [yield* FileSystem, yield* Disk, `${(yield* Machine).stateDir}/transcripts`];
  for (const path of disk.list(folder).map((name) => Path2.join(folder, name)))
    if (Date.now() - (disk.info(path)?.mtimeMs ?? 0) > TRANSCRIPT_KEEP_MS) yield* Effect3.ignore(fs.remove(path));
});
var fromOtherProcess = (entry) => {
  if (entry.is === "secret") return [entry];
  if (entry.is === "pending") return hides(entry.pending) ? [entry, { is: "noted", missed: [entry.pending.key] }] : [];
  return entry.is === "sent" || entry.is === "noted" ? [{ is: "noted", head: entry.head, anchors: entry.anchors }] : [];
};
var makeSessionStore = (stateDir, warn, hide) => {
  const disk = Disk.defaultValue();
  const [directory, index] = [Path2.join(stateDir, "sessions"), Path2.join(stateDir, "sessions", "by-text")];
  const recent = /* @__PURE__ */ new Map();
  const unsaved = (error) => warn(`Hook context and blocked prompts will not survive a resume: ${errorMessage(error)}`);
  const append = (path, line) => Either.try({ try: () => appendPrivate(path, `${line}
`), catch: unsaved });
  const damaged = (path) => {
    warn(`${path} is damaged or unreadable: earlier hook context may be lost, and blocked prompts may reach the model.`);
    return [];
  };
  const read = (name) => {
    const [log, older] = [sessionFiles(stateDir, name).log, Path2.join(directory, name + FIRST_EXTENSION)];
    let offset = 0;
    const added = (ownStart) => {
      const size = disk.info(log)?.size ?? offset;
      const bytes = size <= offset ? Buffer.alloc(0) : size <= MAX_BYTES && disk.bytes(log, offset, size - offset);
      if (!bytes) return damaged(log);
      const length = bytes.lastIndexOf("\n") + 1;
      offset += length;
      const lines = bytes.toString("utf8", 0, length).split("\n");
      return lines.filter((line) => line !== "" && !(ownStart && line.startsWith(ownStart))).flatMap((line) => attempt(() => decodeUnknownSync(Entry)(parseJson(line))) ?? damaged(log));
    };
    const isOlder = disk.info(older) !== void 0;
    const first = isOlder ? attempt(() => readFirstFormat(disk.text(older, MAX_BYTES) ?? "")) ?? damaged(older) : [];
    const memory = makeMemory([...first, ...added()]);
    const upgrade = (segments, isOwn) => isOlder ? tieFirstFormat(memory, segments, isOwn) : [];
    return { memory, added, upgrade, exists: isOlder || offset > 0 };
  };
  return (id) => {
    const writer = randomUUID().slice(0, 8);
    const { name, log } = sessionFiles(stateDir, id ?? writer);
    const { memory, added, upgrade, exists } = read(name);
    const seenBefore = recent.delete(name) || exists;
    if (recent.set(name, memory).size > RECENT_SESSIONS) recent.delete([...recent.keys()][0] ?? "");
    const published = /* @__PURE__ */ new Set();
    const record = (given) => {
      const entry = given.is === "secret" ? given : hideInJson(hide, given);
      memory.apply(entry);
      if (id !== void 0 && (memory.hasHookRecords() || entry.is === "secret"))
        append(log, JSON.stringify({ writer, ...entry }));
    };
    return {
      memory,
      seenBefore,
      record,
      /** Takes in what other processes on this session have recorded. Gives whether there was any. */
      catchUp: (segments) => {
        const entries = added(`{"writer":"${writer}"`).flatMap(fromOtherProcess);
        entries.forEach(memory.apply);
        upgrade(segments, true).forEach(record);
        return entries.length > 0;
      },
      /** Lets a fork that holds one of these texts find this session. */
      publish: (hashes) => {
        for (const hash of id === void 0 ? [] : hashes)
          if (published.size < published.add(hash).size) append(Path2.join(index, hash), name);
      },
      /** Whether no other session has anything that this one could take over. */
      isAlone: () => disk.list(directory).length === 0 && ![...recent.values()].some((it) => it.hidesSomething() || it.hasHookRecords()),
      /** The other sessions that published one of these texts, most recent first. */
      relatives: (segments) => {
        const indexed = new Set(disk.list(index));
        const listed = [...new Set(segments.map(({ hash }) => hash))].filter((hash) => indexed.has(hash)).flatMap((hash) => disk.text(Path2.join(index, hash), MAX_BYTES)?.split("\n") ?? []);
        const unlisted = disk.list(directory).filter((file) => file.endsWith(FIRST_EXTENSION));
        const names = [...unlisted.map((file) => Path2.parse(file).name), ...listed, ...recent.keys()];
        return [...new Set(names.toReversed())].filter((other) => other !== "" && other !== name).map((other) => {
          const stored = read(other);
          stored.upgrade(segments, false).forEach(stored.memory.apply);
          return stored.exists ? stored.memory : recent.get(other) ?? stored.memory;
        });
      }
    };
  };
};

// src/requests/segments.ts
var MIRROR_START = "Tool output included the following image content:";
var isEmpty = ({ text }) => !/\S/.test(text);
var nextSegment = (previous, id, text) => {
  const [message, nested, hash] = [Number.parseInt(id.slice(1), 10), id.indexOf(".r."), sha256(text.trim())];
  const isMirror = previous?.message === message ? previous.place === "mirror" : text.startsWith(MIRROR_START);
  const place2 = nested >= 0 ? "result" : isMirror ? "mirror" : "message";
  const counts = place2 !== "mirror" && !isEmpty({ text });
  const before = previous?.link ?? "";
  const chain = sha256(`${before} ${place2} ${hash} ${counts ? "" : id}`).slice(0, 32);
  const result = nested < 0 ? void 0 : id.slice(0, nested);
  return { id, text, message, place: place2, result, hash, chain, link: counts ? chain : before };
};
var messageSegments = (raw, known = []) => {
  const segments = [];
  let shared = 0;
  for (const each of raw) {
    if (each?.kind !== "text" || each.skipped) continue;
    const { id, text = "" } = each;
    const old = shared === segments.length ? known[shared] : void 0;
    if (old !== void 0 && old.id === id && old.text === text) shared = segments.push(old);
    else if (typeof id === "string" && /^m\d/.test(id) && typeof text === "string")
      segments.push(nextSegment(segments.at(-1), id, text));
  }
  return { segments, shared };
};
var repeatedIn = ({ place: place2, text }) => (place2 === "mirror" ? [text.slice(MIRROR_START.length), ...text.split("\n")] : []).map(
  (part) => nextSegment(void 0, "m0.c0", part)
);
var resultsBefore = (segments, at) => {
  const message = segments[at].message - 1;
  const positions = [];
  for (let before = at - 1; segments[before]?.message === message; before--)
    if (segments[before]?.place === "result") positions.unshift(before);
  return positions;
};
var mirrorChanges = (segments, from, replacementAt, hiddenResults) => {
  const changes = [];
  let hidden;
  for (let first = from; first < segments.length; first++) {
    const { place: place2, message } = segments[first];
    if (place2 !== "mirror" || segments[first - 1]?.message === message) continue;
    const blocks = [];
    for (let at = first; segments[at]?.message === message; at++)
      blocks.push({ text: segments[at].text, edits: [] });
    const results = resultsBefore(segments, first);
    for (const { text, edits } of results.length === 0 ? blocks : []) {
      hidden ??= hiddenResults();
      const fits2 = ({ print }) => blocks.length === 1 || isDistinctive(print) || isText(print, text.trim());
      edits.push(...findTexts(text, hidden.filter(fits2), "lines"));
    }
    let [block2, offset] = [0, MIRROR_START.length];
    for (const at of results.some((at2) => replacementAt(at2) !== void 0) ? results : []) {
      const [wanted, replace] = [segments[at].text.trim(), replacementAt(at)];
      const starts = blocks.map(({ text }, n) => n < block2 ? -1 : text.indexOf(wanted, n === block2 ? offset : 0));
      const found = starts.findIndex((start) => start >= 0);
      if (found < 0 || wanted === "") continue;
      block2 = found;
      offset = (starts[found] ?? 0) + wanted.length;
      if (replace !== void 0) blocks[found]?.edits.push({ start: offset - wanted.length, end: offset, replace });
    }
    for (const [n, { text, edits }] of blocks.entries())
      if (edits.length > 0)
        changes.push({ at: first + n, replace: applyEdits(text, edits).trim(), isAlone: results.length === 0 });
  }
  return changes;
};

// src/requests/anchors.ts
var startsResult = (segments, at) => {
  const { result } = segments[at];
  for (let before = at - 1; result !== void 0 && segments[before]?.result === result; before--)
    if (!isEmpty(segments[before])) return false;
  return true;
};
var changeWithin = (pending, { place: place2, text }) => {
  const { kind, target: print, replace } = pending;
  if (kind !== "prompt" || print === void 0 || place2 !== "message" || !changesText(pending)) return void 0;
  const edits = findTexts(text, [{ print, replace: replace ?? "" }], isDistinctive(print) ? "words" : "lines");
  if (edits.length === 0) return void 0;
  return { ...pending, replace: replace === void 0 ? void 0 : applyEdits(text, edits) };
};
var claimSegments = (pendings, segments, from, isFree = () => true) => {
  const claims = /* @__PURE__ */ new Map();
  const search = (pending, first, changeAt) => {
    for (let at = segments.length - 1; at >= first; at--) {
      const change = claims.has(at) || !isFree(at) ? void 0 : changeAt(segments[at], at);
      if (change !== void 0) return claims.set(at, { pending, change }).has(at);
    }
    return false;
  };
  const whole = (pending) => (segment, at) => holds(pending, segment) && startsResult(segments, at) ? pending : void 0;
  const left = pendings.toReversed().filter((pending) => pending.target && !search(pending, from, whole(pending)));
  for (const pending of left.filter(changesText)) {
    if (search(pending, from, (segment) => changeWithin(pending, segment))) continue;
    if (!pending.queued) search(pending, 0, whole(pending));
  }
  return claims;
};
var holdsContext = (text, context4) => {
  const withoutSource = (it) => it.replace(/^SessionStart:\w+/gm, "");
  return text !== void 0 && withoutSource(text).includes(withoutSource(context4));
};
var place = (memory, segments, decided, earlier) => {
  const from = earlier.segments.length;
  const changes = /* @__PURE__ */ new Map();
  const added = /* @__PURE__ */ new Map();
  const segmentAt = (at) => segments[at];
  const changeAt = (at) => changes.get(at) ?? earlier.changes.get(at);
  const anchor = (at, made) => {
    changes.set(at, made);
    added.set(at, made);
  };
  const add = (at, { before, after, replace }) => {
    const [{ chain, place: place2, text }, old] = [segmentAt(at), changeAt(at)];
    const merged = { before: joined(old?.before, before), after: joined(old?.after, after) };
    const print = fingerprintOf(text);
    anchor(at, { chain, place: place2, print, was: added.get(at)?.was, ...merged, replace: replace ?? old?.replace });
  };
  const fresh = memory.fresh();
  const claims = claimSegments(fresh, segments, decided);
  const taken = /* @__PURE__ */ new Set();
  const lastKnown = /* @__PURE__ */ new Map();
  for (let at = from; at < segments.length; at++) {
    if (claims.has(at) && at >= decided) continue;
    const found2 = memory.anchorAt(segmentAt(at));
    if (found2 === void 0) continue;
    taken.add(found2);
    lastKnown.set(segmentAt(at).hash, at);
    changes.set(at, found2);
  }
  for (const [at, { change }] of claims) if (changesText(change)) add(at, change);
  const isFree = (at) => !claims.has(at) && !changes.has(at);
  for (let at = from === 0 ? segments.length - 1 : -1; at >= decided; at--) {
    const found2 = isFree(at) ? memory.anchorsLike(segmentAt(at)).findLast((each) => !taken.has(each)) : void 0;
    if (found2 === void 0 || found2.place === "mirror") continue;
    taken.add(found2);
    anchor(at, movedTo(found2, segmentAt(at)));
  }
  const stillWaiting = memory.missed().map((pending) => ({ ...pending, queued: true }));
  const lateClaims = claimSegments(stillWaiting, segments, decided, isFree);
  for (const [at, { change }] of lateClaims) add(at, change);
  for (const at of [...changes.keys()].filter((at2) => hides(changes.get(at2))))
    for (let next = at + 1; segmentAt(at).result && segments[next]?.result === segmentAt(at).result; next++)
      if (!hides(changeAt(next))) add(next, { replace: "" });
  const found = new Set([...claims.values(), ...lateClaims.values()].map(({ pending }) => pending.key));
  const unplaced = fresh.filter(({ key }) => !found.has(key));
  const last = segments.findLastIndex(({ place: place2 }) => place2 !== "mirror");
  if (last >= 0) {
    const isAbsent = (text) => ![...earlier.changes.values(), ...changes.values()].some(({ before }) => holdsContext(before, text));
    const opening = from === 0 ? memory.summary().opening.filter(isAbsent) : [];
    if (opening.length > 0) add(last, { before: joined(...opening) });
    for (const { before, after } of unplaced) if (before ?? after) add(last, { before, after });
  }
  const hashes = new Set([...added.values()].map(({ print }) => print.hash));
  for (let at = decided; at < segments.length; at++) {
    const { hash, place: place2 } = segmentAt(at);
    const isTwin = hashes.has(hash) || memory.anchorsLike(segmentAt(at)).length > 0 || memory.anchorAt(segmentAt(at));
    if (isTwin && place2 !== "mirror" && !changes.has(at) && at > (lastKnown.get(hash) ?? -1)) add(at, {});
  }
  const [start, hiddenResults] = [Math.min(from, ...added.keys()), () => hiddenTexts(memory, "results")];
  for (const { at, replace, isAlone } of mirrorChanges(segments, start, (at2) => changeAt(at2)?.replace, hiddenResults))
    if (!isAlone) changes.set(at, { replace });
    else if (!hides(changeAt(at))) add(at, { replace });
  const settled = last < 0 ? [] : unplaced;
  return {
    changes,
    anchors: [...added].sort(([a], [b]) => a - b).map(([, made]) => made),
    done: [...found, ...settled.filter((pending) => !hides(pending)).map(({ key }) => key)],
    missed: settled.filter(hides).map(({ key }) => key),
    lost: settled.filter((pending) => hides(pending) && pending.kind !== "prompt").length
  };
};

// src/requests/compaction.ts
var HEADING = /^--- (user|assistant|tool) ---$/gm;
var RESULT = /^\[tool_result\] /gm;
var NOT_TEXT = /^\[(?:tool_call |image: )/m;
var END = "\n</conversation>";
var readFlattened = (text) => {
  const segments = [];
  const add = (id, from, block2) => {
    const start = from + block2.length - block2.trimStart().length;
    if (block2.trim() !== "") segments.push({ ...nextSegment(segments.at(-1), id, block2.trim()), start });
  };
  const headings = [...text.matchAll(HEADING)];
  const [lastStart, closing] = [headings.at(-1)?.index ?? 0, text.lastIndexOf(END)];
  const end = closing > lastStart ? closing : text.length;
  let confusedFrom = text.length;
  for (const [message, heading] of headings.entries()) {
    const from = heading.index + heading[0].length + 1;
    const body = text.slice(from, headings[message + 1]?.index ?? end);
    const marks = [...body.matchAll(RESULT)];
    const [isTool, followsTool] = [heading[1] === "tool", headings[message - 1]?.[1] === "tool"];
    const isStrayMirror = body.startsWith(MIRROR_START) && !followsTool;
    if (isStrayMirror || (isTool ? followsTool : marks.length > 0)) {
      const results = headings.slice(0, message).findLast((earlier) => earlier[1] === "tool") ?? heading;
      confusedFrom = Math.min(confusedFrom, results.index);
    }
    if (!isTool) {
      add(`m${message}.c0`, from, body.slice(0, NOT_TEXT.exec(body)?.index));
      continue;
    }
    for (const [block2, mark] of marks.entries()) {
      const start = mark.index + mark[0].length;
      add(`m${message}.c${block2}.r.c0`, from + start, body.slice(start, marks[block2 + 1]?.index));
    }
  }
  return { segments, confusedFrom, unknownFrom: closing > lastStart ? text.length : lastStart };
};
var hashesOfMessage = (text) => [
  sha256(text.trim()),
  ...readFlattened(`--- user ---
${text}`).segments.slice(0, 1).map(({ hash }) => hash)
];
var compactionChanges = (memory, segments) => {
  const [decided, waiting] = [memory.depthIn(segments), memory.waiting()];
  const changes = /* @__PURE__ */ new Map();
  const takePending = (segment, at) => {
    const index = waiting.findIndex((pending2) => holds(pending2, segment));
    const [pending] = index < 0 ? [] : waiting.splice(index, 1);
    if (!hides(pending) || pending.kind === "prompt") return pending && { replace: pending.replace };
    const blocks = pending.kind === "cut" ? segments.length : pending.rest?.length ?? 0;
    for (let next = at + 1; next <= at + blocks && segments[next]?.message === segment.message; next++) {
      if (pending.kind === "cut" && waiting.some((other) => holds(other, segments[next]))) break;
      changes.set(next, { replace: "" });
    }
    return { replace: pending.replace };
  };
  for (const [at, segment] of segments.entries()) {
    if (changes.has(at) || segment.place === "mirror") continue;
    const followsHidden = segment.result && segment.result === segments[at - 1]?.result && hides(changes.get(at - 1));
    const change = (at < decided ? void 0 : takePending(segment, at)) ?? memory.anchorAt(segment) ?? (followsHidden ? { replace: "" } : void 0) ?? (at < decided ? void 0 : memory.anchorsLike(segment).at(-1));
    if (change !== void 0) changes.set(at, change);
  }
  const hiddenResults = () => hiddenTexts(memory, "results");
  for (const mirror of mirrorChanges(segments, 0, (at) => changes.get(at)?.replace, hiddenResults))
    changes.set(mirror.at, mirror);
  return { changes, decided };
};
var unseenTexts = (memory, segments) => {
  const seen = new Set(segments.map(({ hash }) => hash));
  return hiddenTexts(memory).filter(({ print }) => !seen.has(print.hash));
};
var distinctiveOnes = (texts) => texts.filter(({ print }) => isDistinctive(print));
var isCutApart = (memory, segments, text) => findTexts(text, distinctiveOnes(unseenTexts(memory, segments)), "lines").length > 0;
var hideInFlattened = (text, history, memory) => {
  const { segments, unknownFrom, confusedFrom } = history;
  const { changes, decided } = compactionChanges(memory, segments);
  const startOf = (at) => segments[at]?.start ?? 0;
  const endOf = (at) => startOf(at) + (segments[at]?.text.length ?? 0);
  const edits = [...changes].flatMap(
    ([at, { replace }]) => replace === void 0 ? [] : [{ start: startOf(at), end: endOf(at), replace }]
  );
  const unseen = unseenTexts(memory, segments);
  const search = (offset, wanted, edges = "lines") => {
    const from = Math.max(offset, endOf(decided - 1));
    for (const { start, end, replace } of findTexts(text.slice(from), wanted, edges))
      edits.push({ start: from + start, end: from + end, replace });
  };
  search(0, distinctiveOnes(unseen), segments.length === 0 ? "words" : "lines");
  search(unknownFrom, unseen);
  search(confusedFrom, hiddenTexts(memory, "results"));
  return applyEdits(text, edits);
};

// src/requests/forks.ts
var SUMMARY_START = "## Context Summary";
var SHELL_ESCAPE = "$ ";
var everythingOf = (relative) => {
  const pendings = relative.waitingToHide();
  return [
    ...pendings.map((pending) => ({ is: "pending", pending })),
    { is: "noted", anchors: relative.anchors(), missed: pendings.map(({ key }) => key) }
  ];
};
var sharesText = (relative, segments) => segments.some(({ hash }) => relative.knowsText(hash));
var depthOf = (relative, segments, newFrom) => {
  const at = segments.slice(0, newFrom).findLastIndex((segment2) => relative.anchorAt(segment2) !== void 0);
  const segment = segments[at];
  const isBlocked = segment?.place === "message" && hides(relative.anchorAt(segment));
  const byAnchor = isBlocked ? at + (at + 1 === newFrom ? 1.5 : 0.5) : at + 1;
  return Math.max(byAnchor, relative.depthIn(segments.slice(0, newFrom)));
};
var waitingAnchors = (relatives, segments, newFrom) => {
  const waiting = relatives.flatMap((relative) => relative.waitingToHide().map((pending) => ({ pending, relative })));
  const isWaiting = (segment) => waiting.some(({ pending }) => holds(pending, segment));
  const isAnswer = (segment) => segment.place === "message" && !segment.text.startsWith(SHELL_ESCAPE) && !isWaiting(segment);
  const [firstAnswer, lastAnswer] = [segments.findIndex(isAnswer), segments.slice(0, newFrom).findLastIndex(isAnswer)];
  const fits2 = (pending, relative, at) => {
    const isFirst = firstAnswer < 0 || at < firstAnswer;
    const isAnswered = at === segments.length - 2 && pending.target !== void 0 && isDistinctive(pending.target);
    if (pending.since === void 0) return isFirst || at > lastAnswer || isAnswered;
    const since = segments.findIndex(({ chain }) => chain === pending.since);
    return since < 0 ? isFirst && relative.summary().history === "restarted" : at > since;
  };
  const found = /* @__PURE__ */ new Map();
  for (const { pending, relative } of waiting.toReversed()) {
    const at = segments.findLastIndex(
      (segment2, at2) => at2 < newFrom && !found.has(at2) && holds(pending, segment2) && fits2(pending, relative, at2)
    );
    const segment = segments[at];
    if (segment === void 0) continue;
    const [{ chain, place: place2, text }, { before, after, replace }] = [segment, pending];
    found.set(at, { chain, place: place2, print: fingerprintOf(text), before, after, replace });
  }
  return found;
};
var inherit = (memory, relatives, segments, newFrom) => {
  const depths = relatives.map((relative) => depthOf(relative, segments, newFrom));
  const best = Math.max(0, ...depths);
  const [nearest, depth] = [best > 0 ? relatives[depths.indexOf(best)] : void 0, Math.min(Math.ceil(best), newFrom)];
  const anchors = waitingAnchors(relatives, segments, newFrom);
  for (const [at, segment] of segments.entries()) {
    const anchor = at < newFrom ? nearest?.anchorAt(segment) : void 0;
    if (anchor !== void 0) anchors.set(at, { ...anchor, was: void 0 });
    else if (at < depth || at >= newFrom) anchors.delete(at);
  }
  const isSummary = segments[0]?.text.startsWith(SUMMARY_START) === true;
  const wasCompacted = (relative) => {
    const { history, everCompacted } = relative.summary();
    return history === "compacted" || everCompacted && isSummary || memory.summary().history === "compacted";
  };
  const kept2 = segments.slice(Math.max(1, depth), newFrom);
  const compacted = depth > 1 ? [] : relatives.filter((relative) => wasCompacted(relative) && sharesText(relative, kept2));
  const inOrder = [...anchors].sort(([a], [b]) => a - b).map(([, anchor]) => anchor);
  const noted = { is: "noted", head: segments[depth - 1]?.link, anchors: inOrder };
  return [...compacted.toReversed().flatMap(everythingOf), ...depth + inOrder.length > 0 ? [noted] : []];
};
var inheritAtCompaction = (relatives, segments, isRelated) => {
  const depths = relatives.map((relative) => depthOf(relative, segments, segments.length));
  const best = Math.max(0, ...depths.map(Math.floor));
  const isNear = (relative, depth = 0) => depth > 0 ? depth >= best : sharesText(relative, segments.slice(best));
  const nearest = relatives.filter((relative, n) => isNear(relative, depths[n]) || isRelated(relative)).toReversed();
  return nearest.flatMap((relative) => {
    const anchors = segments.flatMap((segment) => relative.anchorAt(segment) ?? []);
    return [...everythingOf(relative), { is: "noted", head: segments[relative.depthIn(segments) - 1]?.chain, anchors }];
  });
};

// src/requests/transform.ts
var START_SEGMENTS = 8;
var render = (segments, changes) => {
  const replacements = {};
  for (const [at, { before, replace, after }] of changes) {
    const { id, text } = segments[at];
    const changed = joined(before, replace ?? text, after) ?? "";
    if (changed !== text) replacements[id] = changed;
  }
  return replacements;
};
var makeTransformer = (log) => {
  const { memory } = log;
  let last;
  let [hasLookedForRelatives, isVolatile] = [false, false];
  const relativesOf = (segments, isNew = false) => {
    const relatives = log.relatives(segments);
    for (const [key, secret] of isNew ? [] : relatives.flatMap((relative) => [...relative.secrets()]))
      if (!memory.secrets().has(key)) log.record({ ...secret, is: "secret" });
    return relatives;
  };
  const ownFrom = (segments) => {
    const claims = claimSegments(memory.fresh(), segments, 0);
    return segments.findLastIndex((segment, at) => !claims.has(at) && !isEmpty(segment)) + 1;
  };
  const wasCleared = (segments) => memory.summary().history === "restarted" && segments.length > 0 && ownFrom(segments) === 0;
  const chat = (raw) => {
    const { segments, shared } = messageSegments(raw, last?.segments);
    const othersWrote = log.catchUp(segments);
    const { history, head: lastHead } = memory.summary();
    const grown = !othersWrote && history === "grown" && shared === last?.segments.length ? last : void 0;
    const earlier = grown ?? { segments: [], changes: /* @__PURE__ */ new Map(), replacements: {} };
    const from = earlier.segments.length;
    const isCleared = wasCleared(segments);
    const isUnknown = from === 0 && memory.depthIn(segments) === 0;
    const wasRewritten = isUnknown && lastHead !== void 0;
    isVolatile = wasRewritten && last?.wasRewritten === true && history === "grown";
    if (isUnknown && !isVolatile) {
      const newFrom = wasRewritten && history === "compacted" ? 0 : ownFrom(segments);
      if (newFrom > 0)
        inherit(memory, relativesOf(segments, segments.length === 1), segments, newFrom).forEach(log.record);
    }
    const decided = isCleared ? 0 : from || memory.depthIn(segments);
    const placement = place(memory, segments, decided, earlier);
    const anchors = placement.anchors.filter(({ was }) => !isVolatile || was === void 0);
    log.record({ is: "sent", head: segments.at(-1)?.link, anchors, done: placement.done, missed: placement.missed });
    for (const [at, change] of placement.changes) earlier.changes.set(at, change);
    const replacements = Object.assign(earlier.replacements, render(segments, placement.changes));
    last = { segments, changes: earlier.changes, replacements, wasRewritten };
    return { replacements, lost: history === "compacted" ? 0 : placement.lost };
  };
  const compaction = (raw) => {
    const given = messageSegments(raw, last?.segments).segments;
    const only = given.length === 1 ? given[0] : void 0;
    const flattened = only && readFlattened(only.text);
    const segments = flattened?.segments ?? given;
    log.catchUp(segments);
    last = void 0;
    if (memory.summary().head === void 0) {
      const results = segments.flatMap(repeatedIn);
      const isRelated = (relative) => sharesText(relative, results) || isCutApart(relative, segments, only?.text ?? "");
      inheritAtCompaction(relativesOf([...segments, ...results]), segments, isRelated).forEach(log.record);
    }
    if (!flattened) return { lost: 0, replacements: render(segments, compactionChanges(memory, segments).changes) };
    const text = hideInFlattened(only.text, flattened, memory);
    return { lost: 0, replacements: text === only.text ? {} : { [only.id]: text } };
  };
  const transform = (purpose, raw) => {
    if (!memory.hasHookRecords()) log.catchUp([]);
    const isIdle = !memory.hasHookRecords() && (hasLookedForRelatives || log.isAlone());
    const changes = isIdle ? { replacements: {}, lost: 0 } : purpose === "chat" ? chat(raw) : compaction(raw);
    hasLookedForRelatives ||= purpose === "chat";
    if (isIdle && purpose === "chat") log.record({ is: "sent", done: memory.fresh().map(({ key }) => key) });
    if (!memory.hasHookRecords()) last = void 0;
    return changes;
  };
  return {
    transform,
    /** Lets a fork find this session by its first message, once there is anything to take over. */
    publishStart: (raw) => {
      const isWanted = (memory.hasHookRecords() || memory.hidesSomething()) && !isVolatile;
      const first = isWanted && messageSegments(raw.slice(0, START_SEGMENTS), last?.segments).segments.find((it) => !isEmpty(it));
      if (first) log.publish(hashesOfMessage(first.text));
    },
    showsClear: (raw) => memory.summary().history === "restarted" && wasCleared(messageSegments(raw, last?.segments).segments),
    /** Makes the next request look for the context that must be somewhere in it. */
    reset: () => {
      last = void 0;
    }
  };
};

// src/requests/requests.ts
var LAST_CHANCE_MS = 400;
var UNCHECKED = "[This text could not be checked for secrets, and is left out of this request.]";
var FAILED = "A request could not be checked, so the model got placeholders for its new text. See `zot ext logs zot-cluade-hooks`.";
var contentsOf = (segments) => segments.map(objectOr).filter(({ id, skipped }) => typeof id === "string" && !skipped).map(({ id, kind, text = "", value }) => [String(id), kind === "text" ? text : value]);
var makeRequests = Effect4.gen(function* () {
  const [secrets, active, notifier, { stateDir }] = yield* Effect4.all([Secrets, ActivePolicy, Notifier, Machine]);
  const runtime3 = yield* Effect4.runtime();
  const warn = (text) => void Runtime.runFork(runtime3, notifier.warnOnce(text));
  const openLog = makeSessionStore(stateDir, warn, secrets.hide);
  return (sessionId) => {
    const log = openLog(sessionId);
    const { memory } = log;
    const transformer = makeTransformer(log);
    const untold = /* @__PURE__ */ new Set();
    let checked = /* @__PURE__ */ new Map();
    const keep = (secret) => {
      log.record({ is: "secret", ...secret });
      untold.add(labelOf(secret));
    };
    secrets.startSession({ hidden: memory.secrets(), keep });
    const hideSecrets = (segments, changes) => {
      const hider = secrets.hider();
      if (hider === void 0 && !memory.hidesSomething()) return changes;
      const replacements = hider ? { ...changes } : changes;
      const next = /* @__PURE__ */ new Map();
      for (const [id, sent] of contentsOf(segments)) {
        const [changed, old] = [changes[id] ?? sent, hider && checked.get(id)];
        const isKnown = hider && old?.hider === hider && isDeepStrictEqual(old.changed, changed);
        const result = isKnown || !hider ? changed : hideInJson(hider, changed);
        const hidden = isKnown ? old.hidden : isDeepStrictEqual(result, changed) ? void 0 : result;
        next.set(id, { sent, changed, hidden, hider });
        if (hidden !== void 0) replacements[id] = hidden;
        if (hidden && !isKnown && typeof sent === "string" && id.startsWith("m")) log.publish([sha256(sent.trim())]);
      }
      checked = next;
      return replacements;
    };
    const withPlaceholders = (segments) => {
      const mayHide = memory.hidesSomething() || !memory.summary().served || active.lastLoaded()?.rules.hasProtected;
      const entries = contentsOf(mayHide ? segments : []).flatMap(([id, sent]) => {
        const old = checked.get(id);
        if (old && isDeepStrictEqual(old.sent, sent)) return [[id, old.hidden ?? old.changed]];
        return id.startsWith("t") ? [] : [[id, hideInJson((text) => text && UNCHECKED, sent)]];
      });
      return { replacements: Object.fromEntries(entries), lost: 0 };
    };
    const transform = (purpose, segments, dueAt) => Effect4.gen(function* () {
      if (!(yield* finishesBy(secrets.refresh, dueAt + LAST_CHANCE_MS))) yield* Effect4.die("The search was too slow.");
      const { replacements, lost } = transformer.transform(purpose, segments);
      const answer = { replacements: hideSecrets(segments, replacements), lost };
      if (purpose === "chat") transformer.publishStart(segments);
      const names = [...untold];
      untold.clear();
      const more = names.length > 3 ? ` and ${names.length - 3} more (see /hooks secrets)` : "";
      if (names.length > 0)
        yield* notifier.notify("info", `Hidden from the model: ${names.slice(0, 3).join(", ")}${more}.`);
      return answer;
    }).pipe(
      Effect4.catchAllDefect(
        (defect) => Effect4.as(Effect4.zipRight(Effect4.logError(defect), notifier.warnOnce(FAILED)), withPlaceholders(segments))
      )
    );
    return { ...log, ...transformer, transform };
  };
});

// src/session/eventQueue.ts
import * as Effect5 from "effect/Effect";
import * as Fiber from "effect/Fiber";
var DROP_REPORT_MS = 1e3;
var makeEventQueue = Effect5.gen(function* () {
  const [tasks, notifier] = yield* Effect5.all([Tasks, Notifier]);
  const [waiting, busy] = [/* @__PURE__ */ new Set(), makeWaitGroup()];
  let current;
  let [bytes, dropped, isWorking] = [0, 0, false];
  const remove = (job) => {
    waiting.delete(job);
    bytes -= job.bytes;
  };
  const warn = (text) => Effect5.zipRight(Effect5.logWarning(text), notifier.notify("warn", text));
  const reportDrops = Effect5.suspend(() => {
    const lost = dropped;
    dropped = 0;
    return lost > 0 ? warn(`Hooks cannot keep up: ${count(lost, "queued event")} dropped, oldest first.`) : Effect5.void;
  });
  const work = Effect5.gen(function* () {
    for (let [job] = waiting; job; [job] = waiting) {
      remove(job);
      current = { job, fiber: yield* Effect5.fork(tasks.catchDefects(job.work)) };
      yield* Fiber.await(current.fiber);
    }
    current = void 0;
    isWorking = false;
  });
  const drain = Effect5.gen(function* () {
    if (yield* busy.waitUntil((yield* tasks.closing) + SHUTDOWN.backlogMs)) return;
    const abandoned = [...waiting].filter((job) => !job.final).map(remove).length;
    if (abandoned > 0) yield* warn(`zot is closing: the hooks of ${count(abandoned, "queued event")} did not run.`);
    if (current && !current.job.final) yield* Fiber.interruptFork(current.fiber);
  });
  yield* tasks.forkBackground(drain);
  yield* Effect5.addFinalizer(() => reportDrops);
  return (job) => Effect5.gen(function* () {
    waiting.add(job);
    bytes += job.bytes;
    for (const oldest of waiting) {
      if (waiting.size <= LIMITS.queuedEvents && bytes <= LIMITS.queuedBytes) break;
      if (oldest.essential) continue;
      remove(oldest);
      if (dropped++ === 0) yield* tasks.forkBackground(Effect5.delay(reportDrops, DROP_REPORT_MS));
    }
    if (isWorking) return;
    isWorking = true;
    yield* tasks.spawn(work, busy, tasks.final);
  });
});

// src/session/follow.ts
import * as Effect12 from "effect/Effect";

// src/session/conversation.ts
import { randomUUID as randomUUID3 } from "node:crypto";
import * as Path3 from "node:path";
import * as Effect7 from "effect/Effect";
import * as FiberHandle from "effect/FiberHandle";
import * as Runtime2 from "effect/Runtime";
import * as Scope from "effect/Scope";

// src/session/sessionRequests.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import * as Effect6 from "effect/Effect";
var MAX_SEGMENTS = 1e4;
var KEPT_TEXTS = 24;
var KEPT_OUT = "secrets, blocked prompts and replaced tool output";
var TOO_LARGE = "A request was too large for zot to show to extensions (10,000 parts or 16 MiB)";
var makeSessionRequests = (log, notifier, host) => {
  const [{ memory }, { transforms = false, prepends = false }] = [log, host];
  const warnInPrompt = (text) => notifier.isNewInPrompt(text) ? notifier.notify("warn", text) : Effect6.void;
  let isCompactionUnseen = false;
  let order = 0;
  const reserve = () => {
    order = Math.max(order + 1, Date.now() * 1e3);
    const place2 = { key: randomUUID2().slice(0, 13), order, since: memory.summary().head };
    const fill = (change) => {
      if (transforms || hides(change)) log.record({ is: "pending", pending: { ...place2, ...change } });
    };
    return { key: place2.key, fill };
  };
  const warnUnsupported = (what) => notifier.warnOnce(`This zot cannot change model requests, so ${what}. A newer zot can.`);
  const onMissing = Effect6.suspend(() => {
    if (memory.hidesSomething()) return warnInPrompt(`${TOO_LARGE}, so ${KEPT_OUT} reached the model. Use /clear.`);
    const hasContext = memory.summary().front.length > 0 || [...memory.fresh(), ...memory.anchors()].some(changesText);
    return hasContext ? notifier.warnOnce(`${TOO_LARGE}, so it had no context from hooks. Use /compact.`) : Effect6.void;
  });
  return {
    log,
    transforms,
    prepends,
    reserve,
    warnUnsupported,
    onMissing,
    /** Gives the model text that belongs to no message in particular. */
    addToNext: (after) => Effect6.suspend(() => {
      if (after === void 0) return Effect6.void;
      if (!transforms) return warnUnsupported("context from hooks does not reach the model");
      return Effect6.sync(() => reserve().fill({ kind: "last", after }));
    }),
    /** The fields of our answer to a request. */
    transform: Effect6.fnUntraced(function* (purpose, segments, dueAt) {
      isCompactionUnseen = false;
      const { replacements, lost } = yield* log.transform(purpose, segments, dueAt);
      if (lost > 0)
        yield* notifier.warnOnce("A hook replaced a tool's output, but the request holds no such output to replace.");
      if (segments.length > MAX_SEGMENTS * 0.9 && memory.hidesSomething())
        yield* notifier.warnOnce(`This session will soon be too long to keep ${KEPT_OUT} out of it. Use /compact.`);
      const front = purpose === "chat" && prepends ? joined(...memory.summary().front) : void 0;
      return { replacements, prepend_user_context: front };
    }),
    onSideQuestion: Effect6.suspend(
      () => memory.hidesSomething() ? warnInPrompt(`zot shows a side question (/btw) to no extension, so ${KEPT_OUT} reached the model with it.`) : Effect6.void
    ),
    /** A reply that equals a blocked prompt must not be taken for it. */
    onMessage: (text) => {
      const target = memory.hasHookRecords() && fingerprintOf(text);
      if (target && memory.knowsText(target.hash)) reserve().fill({ kind: "prompt", target });
    },
    /** zot asks for the system prompt again after `/clear`, which has no event of its own. */
    onAgentStart: () => {
      const { served, history } = memory.summary();
      if (served && history === "grown") log.record({ is: "restarted" });
    },
    beforeCompaction: () => {
      isCompactionUnseen = transforms;
    },
    afterCompaction: Effect6.suspend(() => {
      const isLeak = isCompactionUnseen && memory.hidesSomething();
      isCompactionUnseen = false;
      log.record({ is: "compacted" });
      const waiting = memory.fresh().flatMap(({ target, rest = [] }) => target ? [target, ...rest] : []);
      const anchored = memory.anchors().filter(changesText);
      log.publish([...anchored.map(({ print }) => print), ...waiting].slice(-KEPT_TEXTS).map(({ hash }) => hash));
      return isLeak ? onMissing : Effect6.void;
    })
  };
};

// src/session/conversation.ts
var withoutSpaces = (path) => Effect7.gen(function* () {
  if (!/\s/.test(path)) return path;
  const link = Path3.join(yield* privateDirectory((yield* Machine).temporary), Path3.basename(path));
  return yield* Effect7.as((yield* FileSystem).symlink(path, link), link);
}).pipe(Effect7.orElseSucceed(() => path));
var openConversation = Effect7.fnUntraced(function* (session, openLog, react) {
  const services = [Machine, Notifier, SessionModel, ActivePolicy, Tasks, Secrets];
  const [{ stateDir, env }, notifier, models, active, tasks, secrets] = yield* Effect7.all(services);
  const runFork4 = Runtime2.runFork(yield* Effect7.runtime());
  const timer = yield* Scope.extend(FiberHandle.make(), session.scope);
  const requests = makeSessionRequests(openLog(session.id), notifier, yield* Host);
  const session_id = session.id ?? randomUUID3();
  const path = sessionFiles(stateDir, session_id).transcript;
  const transcript_path = yield* withoutSpaces(path).pipe(Scope.extend(session.scope));
  const agentId = env.ZOT_SWARM_AGENT_ID || void 0;
  const model = () => models.current().model ?? "";
  const transcript = makeTranscript(
    {
      path,
      sessionId: session_id,
      cwd: session.cwd,
      model,
      hide: secrets.hide,
      isWanted: () => active.settled()?.hooks.has("any", "claude"),
      onFault: (why) => void runFork4(notifier.warnOnce(`The transcript for hooks cannot be written: ${why}`))
    },
    yield* Disk
  );
  const known = (more = {}) => ({
    sessionId: session.id,
    cwd: session.cwd,
    common: {
      session_id,
      transcript_path,
      model: model(),
      ...agentId && { agent_id: agentId, agent_type: AGENT_TYPE }
    },
    agentId,
    stopHookActive: session.state.stopHookActive,
    lastMessage: session.state.lastMessage,
    ...more
  });
  const tell = (input) => Effect7.gen(function* () {
    const before = session.state;
    const step = stepOf(before, input);
    const { phase, compacting } = step.state;
    session.state = step.state;
    if (phase !== before.phase || compacting !== before.compacting) {
      const limit = timeLimitOf(step.state);
      const timeout2 = Effect7.suspend(() => session.state.phase === phase ? tell({ event: "timeout" }) : Effect7.void);
      if (limit !== void 0) yield* FiberHandle.run(timer, Effect7.delay(tasks.spawn(timeout2), limit));
      else if (timeLimitOf(before) !== void 0) yield* FiberHandle.clear(timer);
    }
    for (const shown of step.shows ?? []) if (shown) yield* react[shown](before);
    return step;
  });
  const beforeRequest = makeWaitGroup();
  const onAsyncRun = (run3, context4) => Effect7.zipRight(requests.addToNext(context4), react.async_run(run3));
  return {
    session,
    tasks,
    notifier,
    active,
    /** Set in a sub-agent's process. */
    agentId,
    requests,
    transcript,
    known,
    tell,
    onAsyncRun,
    /** Held by every hook that the next model request waits for. */
    beforeRequest,
    /** Held by the hooks that the next tool call waits for. */
    beforeTool: makeWaitGroup(),
    /** Runs the hooks whose answers count, which are those of mode `claude`. The payloads are as things stand now. */
    raise: (fact, more, loading = active.current()) => {
      const facts = known(more);
      return Effect7.flatMap(loading, (policy) => {
        const isHeard = policy.hooks.has("any", "claude");
        const events = isHeard ? eventsOf(CLAUDE_MODE, fact, facts) : [];
        const run3 = Effect7.suspend(() => dispatchAll(events, { session, policy, onAsyncRun }));
        if (!isHeard) return run3;
        if (!policy.rules.hasProtected) return Effect7.zipRight(Effect7.sync(transcript.save), run3);
        const save2 = Effect7.map(secrets.catchUp, transcript.save);
        const isWaited = events.some((event) => policy.hooks.select(event).matched.length > 0);
        return Effect7.zipRight(isWaited ? save2 : tasks.spawn(save2, beforeRequest), run3);
      });
    },
    /** Ends a run at its next turn. zot's terminal drops the reason of a blocked turn, so it is a note too. */
    halt: (run3, reason) => reason === void 0 ? Effect7.void : Effect7.zipRight(
      tell({ event: "halted", run: run3, reason }),
      notifier.notify("warn", `A hook ends the run: ${reason}`)
    )
  };
});

// src/session/prompting.ts
import * as Clock from "effect/Clock";
import * as Deferred from "effect/Deferred";
import * as Effect8 from "effect/Effect";
var NOT_STOPPED = "A hook cannot stop a side question (/btw): the model got the blocked prompt.";
var makePrompting = (conversation) => {
  const { session, requests, transcript, agentId, beforeRequest, raise, tell, tasks, notifier, active } = conversation;
  const { log, transforms } = requests;
  let last;
  const refuse = Effect8.fnUntraced(function* ({ queued, image_count }, why, before) {
    const reason = `A hook blocked your prompt: ${why}`;
    const isLate = queued === true || session.state.runs !== before.runs;
    if (!transforms)
      yield* requests.warnUnsupported("a blocked prompt reaches the model with your next one unless you /clear");
    if (!isLate) yield* tell({ event: "refused", prompt: before.prompts, reason });
    if (!isLate) yield* notifier.notify("warn", reason);
    else if (!transforms) yield* notifier.notify("error", `Too late to stop it. ${reason}`);
    else yield* notifier.notify("warn", `The model gets a placeholder and the turn goes on. ${reason}`);
    if (image_count) yield* notifier.notify("warn", "Images in a blocked prompt still reach the model. Use /clear.");
  });
  const onPrompt = Effect8.fnUntraced(function* (prompt, origin) {
    const [{ text = "", queued }, before, loading] = [prompt, session.state, active.current()];
    const [target, { key, fill }] = [fingerprintOf(text), requests.reserve()];
    const [isBlocked, arrivedAt] = yield* Effect8.all([Deferred.make(), Clock.currentTimeMillis]);
    if (!queued) last = { key, isBlocked };
    const allow = (context4) => {
      transcript.prompt(text, origin !== "user");
      fill({ kind: "prompt", target, before: context4, queued });
      const done = log.memory.missed().filter((pending) => pending.target?.hash === target.hash);
      if (done.length > 0) log.record({ is: "noted", done: done.map(({ key: key2 }) => key2) });
      return Deferred.succeed(isBlocked, false);
    };
    if (origin !== "user" || agentId) return yield* allow();
    const work = Effect8.gen(function* () {
      if (!(yield* loading).hooks.has("UserPromptSubmit", "claude")) return yield* allow();
      yield* session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS);
      const { blocked, context: context4 } = yield* raise(prompt, {}, loading);
      if (context4 !== void 0 && !transforms)
        yield* requests.warnUnsupported("context for a prompt does not reach the model");
      if (blocked === void 0) return yield* allow(context4);
      fill({ kind: "prompt", target, replace: PLACEHOLDER, queued });
      log.publish(hashesOfMessage(text));
      yield* refuse(prompt, blocked, before);
      yield* Deferred.succeed(isBlocked, true);
    });
    yield* tasks.spawn(Effect8.ensuring(work, Deferred.succeed(isBlocked, false)), beforeRequest);
  });
  const onSideQuestion = Effect8.suspend(() => {
    if (last === void 0) return requests.onSideQuestion;
    const [{ key, isBlocked }, { prompts }] = [last, session.state];
    const work = Effect8.gen(function* () {
      const blocked = yield* isBlocked;
      log.record(blocked ? { is: "noted", missed: [key] } : { is: "noted", done: [key] });
      if (session.state.prompts === prompts) transcript.dropPrompt();
      if (blocked) yield* notifier.notify("error", NOT_STOPPED);
      yield* requests.onSideQuestion;
    });
    return tasks.spawn(work, beforeRequest);
  });
  return { onPrompt, onSideQuestion };
};

// src/session/starting.ts
import * as Effect9 from "effect/Effect";
var NO_START_CONTEXT = "SessionStart context does not reach the model";
var makeStarting = ({ session, requests, agentId, beforeRequest, raise, tasks, active }) => {
  const { log, transforms, prepends, warnUnsupported } = requests;
  let frontDelivered = transforms;
  const deliver = (text, source) => {
    const { served, ...old } = log.memory.summary();
    const { front, opening } = source === "clear" ? { front: [], opening: [] } : old;
    if ([...front, ...opening].some((earlier) => holdsContext(earlier, text))) return Effect9.void;
    if (!transforms && !session.id) return warnUnsupported(NO_START_CONTEXT);
    const goesInFront = !transforms || prepends && (!served || source === "clear");
    log.record({ is: "front", texts: goesInFront ? [...front, text] : front });
    log.record({ is: "opening", texts: goesInFront ? opening : [...opening, text] });
    return Effect9.sync(log.reset);
  };
  const start = (source, loading) => Effect9.flatMap(
    raise({ event: "session_start" }, { source }, loading),
    ({ context: context4 }) => context4 ? deliver(context4, source) : Effect9.void
  );
  const holding = (work) => tasks.spawn(work, beforeRequest, session.starting);
  return {
    /** `from` is the directory of the session before. */
    onSessionStart: (from, loading = active.current()) => holding(
      Effect9.gen(function* () {
        if (!log.seenBefore && (yield* loading).hooks.has("any", "claude")) log.record({ is: "noted" });
        yield* start(log.seenBefore ? "resume" : "startup", loading);
        if (from !== void 0 && from !== session.cwd)
          yield* raise({ event: "directory_changed", from }, {}, loading);
      })
    ),
    /** For the hooks that were approved after the start. */
    late: (policy) => holding(start(log.seenBefore ? "resume" : "startup", Effect9.succeed(policy))),
    /** A sub-agent starts only once. */
    again: (source) => agentId ? Effect9.void : holding(start(source)),
    /** Without transforms, the system prompt is the nearest way in for the context. */
    systemPrompt: Effect9.fnUntraced(function* (prompt, arrivedAt) {
      if (transforms || !active.mayHave("any", "claude")) return prompt;
      yield* session.starting.waitUntil(arrivedAt + DEADLINE_MS);
      const extended = joined(prompt, ...log.memory.summary().front) ?? "";
      frontDelivered = extended !== prompt && fitsSystemPrompt(extended);
      if (frontDelivered) yield* warnUnsupported("SessionStart context goes into the system prompt instead");
      return frontDelivered ? extended : prompt;
    }),
    warnIfUndelivered: Effect9.gen(function* () {
      if (!frontDelivered && log.memory.summary().front.length > 0) yield* warnUnsupported(NO_START_CONTEXT);
      if (!transforms && log.seenBefore && log.memory.hidesSomething())
        yield* warnUnsupported("what hooks kept from the model in this session now reaches it");
    })
  };
};

// src/session/stopping.ts
import * as Effect10 from "effect/Effect";
var DEFAULT_CAP = 8;
var STRAGGLER_MS = 40;
var NOT_CONTINUED = "A hook asked to continue, but zot did not take the prompt. Sub-agents, and print, JSON and RPC modes, cannot be continued.";
var makeStopping = Effect10.fnUntraced(function* ({
  session,
  transcript,
  raise,
  tell,
  tasks,
  notifier,
  active
}) {
  const [host, { env }] = yield* Effect10.all([Host, Machine]);
  const alarms = [];
  const takeAlarms = () => alarms.splice(0).map(({ text }) => text);
  const continueWith = (text, hookEnv = {}) => Effect10.gen(function* () {
    const stated = hookEnv.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? "";
    const cap = /^\d+$/.test(stated) ? Number(stated) : DEFAULT_CAP;
    if (session.state.continuations >= cap)
      return yield* notifier.notify(
        "warn",
        `Hooks continued ${cap} times in a row, so this block is overridden: ${text}`
      );
    if (session.state.phase.is === "ended") return yield* notifier.warnOnce(NOT_CONTINUED);
    yield* tell({ event: "submitted", text, origin: "continuation" });
    yield* host.submit(text);
  });
  const wakeIfIdle = Effect10.suspend(() => {
    const [[first], { is }] = [alarms, session.state.phase];
    return first && (is === "idle" || is === "stopped") ? continueWith(takeAlarms().join("\n\n"), first.env) : Effect10.void;
  });
  const onRunEnded = Effect10.suspend(() => {
    const [{ activity }, loading] = [session.state, active.current()];
    const work = Effect10.gen(function* () {
      if (session.id === void 0 && active.mayHave("any", "claude")) yield* Effect10.sleep(STRAGGLER_MS);
      transcript.endMessage();
      const { runs, halt, continueWith: feedback } = yield* raise({ event: "run_ended" }, {}, loading);
      const hasMovedOn = session.state.activity !== activity;
      if (!hasMovedOn) yield* tell({ event: "stop_hooks_done" });
      if (halt !== void 0) return yield* notifier.notify("info", halt);
      if (feedback !== void 0)
        yield* hasMovedOn ? notifier.notify("info", `The conversation has moved on, so this Stop feedback is dropped: ${feedback}`) : continueWith(`Stop hook feedback:
${feedback}`, runs[0]?.hook.env);
      yield* wakeIfIdle;
    });
    return tasks.spawn(work);
  });
  const onAsyncRun = Effect10.fnUntraced(function* (run3) {
    const text = yield* renderText(rewakeText(run3), asReminder);
    if (text !== void 0 && alarms.push({ text, env: run3.hook.env })) yield* wakeIfIdle;
  });
  return { onRunEnded, onAsyncRun, takeAlarms };
});

// src/session/toolUse.ts
import * as Clock2 from "effect/Clock";
import * as Effect11 from "effect/Effect";
var MAX_ORIGINAL_BYTES = 1024 * 1024;
var MAX_OPEN_CALLS = 256;
var REPEAT = "The call was refused because of a line that a hook put in front of it. Repeat the call.";
var targetOf = (sent, isReplaced) => {
  const isCut = objectOr(sent.result).truncated === true;
  const texts = resultTexts(sent).map((text) => isCut ? text.replace(/\uFFFD{1,3}$/, "") : text);
  const filled = texts.filter((text) => text.trim() !== "");
  const [target = fingerprintOf(""), ...rest] = (isReplaced ? filled : filled.slice(0, 1)).map(fingerprintOf);
  return { kind: isCut ? "cut" : "tool", target, rest: rest.length > 0 ? rest : void 0 };
};
var makeToolUse = Effect11.fnUntraced(function* (conversation) {
  const [tasks, sessions, notifier, active, disk] = yield* Effect11.all([Tasks, Sessions, Notifier, ActivePolicy, Disk]);
  const { session, requests, transcript, beforeRequest, beforeTool, raise, halt } = conversation;
  const { log, transforms, warnUnsupported } = requests;
  const calls = new QuickLRU({ maxSize: MAX_OPEN_CALLS });
  let ended = /* @__PURE__ */ new Map();
  const open = (call, isSide) => {
    if (call === void 0 || calls.has(call.id)) return;
    calls.set(call.id, { args: call.args });
    if (!isSide) transcript.call(call);
  };
  const originalOf = ({ name, args: { path } }) => {
    if (typeof path !== "string" || !["read", "write", "edit"].includes(name)) return void 0;
    const file = absolutePath(session.cwd, path);
    return disk.info(file) ? disk.text(file, MAX_ORIGINAL_BYTES) : null;
  };
  const guard = Effect11.fnUntraced(function* (proposed, policy, arrivedAt, isSide) {
    const { hooks } = policy;
    const sent = { ...proposed, args: canonicalArguments(proposed.name, proposed.args).args };
    open(sent, isSide);
    yield* beforeTool.waitUntil(arrivedAt + HALF_DEADLINE_MS);
    const [modeFields, { onAsyncRun }] = [{ claude: conversation.known().common }, conversation];
    if (hooks.select({ name: "PreToolUse", call: sent }).matched.some(({ hook }) => hook.mode === "claude"))
      transcript.save();
    const outcome = yield* decideCall({ call: proposed, policy, arrivedAt, session, modeFields, onAsyncRun });
    const { call, blocked, context: context4 } = outcome;
    const isReported = !blocked && hooks.select({ name: "PostToolUse", mode: "claude", call }).matched.length > 0;
    if (!isSide) yield* halt(session.state.runs, outcome.halt);
    const canAdd = transforms && !isSide;
    calls.set(call.id, {
      args: call.args,
      wrapped: stringOf(outcome.rewrite?.command),
      context: canAdd ? context4 : void 0,
      original: isReported ? originalOf(call) : void 0,
      startedAt: yield* Clock2.currentTimeMillis
    });
    if (context4 === void 0 || canAdd) return outcome;
    if (blocked !== void 0) return { ...outcome, blocked: `${blocked}

${context4}` };
    if (!isSide) yield* warnUnsupported("PreToolUse context reaches the model only with a block");
    return outcome;
  });
  const unwrapped = (sent) => {
    if (!("tool_name" in sent) || sent.tool_name !== "bash") return sent;
    const { args, wrapped } = calls.get(sent.tool_id) ?? {};
    const restore = (text) => session.envPrefix.remove(wrapped ? text.replace(wrapped, () => String(args?.command)) : text);
    const withText = (key) => (value) => {
      const text = stringOf(objectOr(value)[key]);
      return text === void 0 ? value : { ...objectOr(value), [key]: restore(text) };
    };
    if (sent.event !== "tool_result") return withText("tool_preview")(sent);
    const content = listOr(objectOr(sent.result).content).map(withText("text"));
    return {
      ...sent,
      tool_args: withText("command")(sent.tool_args),
      result: sent.result && { ...sent.result, content }
    };
  };
  const withoutTransforms = Effect11.fnUntraced(function* (after, isReplaced) {
    if (isReplaced) yield* warnUnsupported("updatedToolOutput is ignored and the model gets the original");
    if (after === void 0) return;
    yield* warnUnsupported("tool feedback is sent as a prompt, which print mode ignores");
    yield* sessions.submit(after);
  });
  const onResult = Effect11.fnUntraced(function* (result, sent, isSide) {
    const [now, call, text] = [yield* Clock2.currentTimeMillis, callOf(result), resultTexts(result).join("\n")];
    const { context: context4, original, startedAt = now } = calls.get(result.tool_id) ?? {};
    calls.delete(result.tool_id);
    const isNested = calls.has(result.tool_id?.replace(/\/\d+$/, ""));
    const batch = call && !isSide && !isNested && active.mayHave("PostToolBatch") ? ended.set(call, text) : void 0;
    const isDone = (result.status ?? (objectOr(result.result).is_error ? "failed" : "completed")) === "completed";
    const response = () => call && isDone ? toolResponse(call, objectOr(result.result), text, session.cwd, original) : text;
    if (!isSide) transcript.result(result.tool_id, text, !isDone, response);
    const [{ runs }, { fill }] = [session.state, requests.reserve()];
    const raised = raise(result, { original, durationMs: now - startedAt });
    const work = Effect11.gen(function* () {
      const { halt: reason, context: feedback, toolOutput: replace } = yield* raised;
      const after = isSide ? void 0 : joined(context4, feedback);
      if (!isSide) yield* halt(runs, reason);
      if (!transforms) return yield* withoutTransforms(after, replace !== void 0);
      if (replace !== void 0 && (isSide || isNested)) {
        const where = isSide ? "in a side question (/btw)" : "for a call that codemode makes";
        yield* notifier.warnOnce(`updatedToolOutput cannot hold ${where}, which gets the original.`);
      }
      if (isNested) return yield* requests.addToNext(after);
      const target = targetOf(sent, replace !== void 0);
      fill({ ...target, after, replace, queued: isSide || void 0 });
      if (replace === void 0) return;
      if (call) batch?.set(call, replace);
      if (log.memory.summary().head === void 0) log.publish([target.target.hash]);
    });
    yield* tasks.spawn(work, beforeRequest, beforeTool);
    if (yield* session.envPrefix.wasRefused(resultTexts(sent)[0])) yield* requests.addToNext(REPEAT);
  });
  const endStep = Effect11.fnUntraced(function* (isFollowed) {
    const [unanswered, batch, { runs }] = [[...calls.entriesAscending()], ended, session.state];
    calls.clear();
    ended = /* @__PURE__ */ new Map();
    for (const [, { context: context4 }] of unanswered) yield* requests.addToNext(context4);
    if (batch.size === 0 || !isFollowed) return;
    const work = Effect11.gen(function* () {
      yield* beforeTool.wait;
      const outcome = yield* raise({ event: "calls_ended", calls: [...batch] });
      yield* requests.addToNext(outcome.context);
      yield* halt(runs, outcome.halt);
    });
    yield* tasks.spawn(work, beforeRequest);
  });
  return { open, guard, unwrapped, onResult, endStep, argsOf: (id) => calls.get(id)?.args };
});

// src/session/follow.ts
var fileAt = ({ files }, path) => files.find(({ source }) => source.path === path);
var makeSettingsChanges = ({ raise, notifier }) => Effect12.map(PolicyLoader, (loader) => {
  const refused = /* @__PURE__ */ new Map();
  const isBlocked = Effect12.fnUntraced(function* (source, last, next) {
    const content = JSON.stringify(fileAt(next, source.path) ?? null);
    if (refused.get(source.path) === content) return true;
    const { blocked } = yield* raise({ event: "settings_changed", source }, {}, Effect12.succeed(last));
    if (blocked === void 0) return false;
    refused.set(source.path, content);
    yield* notifier.notify("warn", `A hook blocked the change to ${source.path}, so its old hooks stay: ${blocked}`);
    return true;
  });
  return {
    forgetRefusals: () => refused.clear(),
    /** Gives the policy that comes into force, in which a file whose change is blocked stays as it was. */
    review: Effect12.fnUntraced(function* (last, next) {
      const changed = describeChanges(last, next).files.filter(({ family }) => family === "claude");
      const blocked = yield* Effect12.filter(changed, (file) => isBlocked(file, last, next), {
        concurrency: "unbounded"
      });
      if (blocked.length === 0) return next;
      loader.remember(last);
      return yield* loader.loadKeeping(new Map(blocked.map(({ path }) => [path, fileAt(last, path)])));
    })
  };
});
var ANSWERED_ZOT = "answered zot's own permission prompt, which only you can do. To block a call, use PreToolUse.";
var WENT_WITHOUT = "Some hooks were still running when the model request had to go, so it went without their answers.";
var follow = Effect12.fnUntraced(function* (session, openLog, from) {
  const [models, work] = yield* Effect12.all([SessionModel, AgentWork]);
  const conversation = yield* openConversation(session, openLog, {
    side_question: () => prompting.onSideQuestion,
    no_request: () => requests.onMissing,
    run_ended: () => stopping.onRunEnded,
    run_failed: ({ phase }) => Effect12.zipRight(
      work.runEnded,
      observe({ event: "run_failed", error: "error" in phase ? phase.error : void 0 })
    ),
    idle: () => observe({ event: "idle" }),
    not_continued: () => notifier.warnOnce(NOT_CONTINUED),
    async_run: (run3) => stopping.onAsyncRun(run3)
  });
  const { requests, transcript, beforeRequest, tell, tasks, notifier, active } = conversation;
  const [starting, prompting] = [makeStarting(conversation), makePrompting(conversation)];
  const tools = yield* makeToolUse(conversation);
  const stopping = yield* makeStopping(conversation);
  const settings = yield* makeSettingsChanges(conversation);
  const observe = (fact, more) => {
    if (!active.mayHave("any", "claude")) return Effect12.void;
    const work2 = Effect12.tap(
      conversation.raise(fact, more),
      ({ runs }) => Effect12.forEach(
        runs.filter(({ output }) => objectOr(output.specific.decision).behavior !== void 0),
        (run3) => notifier.warnOnce(`${describeRun(run3)} ${ANSWERED_ZOT}`)
      )
    );
    return fact.event === "session_end" ? tasks.spawn(work2, tasks.final) : tasks.spawn(work2);
  };
  const onEvent = Effect12.fnUntraced(function* (event, sent, { origin, isSide = false }) {
    switch (event.event) {
      case "session_start":
        return yield* starting.onSessionStart(from);
      case "user_prompt_submit":
        return yield* prompting.onPrompt(event, origin);
      case "assistant_message":
        if (isSide) return;
        requests.onMessage(event.text ?? "");
        return transcript.message(event.text ?? "");
      case "tool_call":
        return tools.open(callOf(event), isSide);
      case "tool_confirmation_requested":
        return yield* observe(event, { args: tools.argsOf(event.tool_id) });
      case "tool_result":
        return yield* tools.onResult(event, sent, isSide);
      case "turn_end":
        if (event.stop === "length" && !isSide) transcript.endMessage("max_tokens");
        return settings.forgetRefusals();
      case "pre_compact":
        requests.beforeCompaction();
        return yield* observe(event);
      case "post_compact":
        if (compactionSucceeded(event)) yield* Effect12.zipRight(requests.afterCompaction, starting.again("compact"));
        return yield* observe(event);
      case "session_end":
      case "subagent_start":
      case "subagent_stop":
        return yield* observe(event);
    }
  });
  const turnStart = Effect12.fnUntraced(function* (step, arrivedAt) {
    const { prompts } = session.state;
    session.heldCalls.nextStep();
    yield* tell({ event: "turn_asked" });
    yield* Effect12.zipRight(session.envPrefix.onTurn(step), tools.endStep(step > 1));
    yield* session.heldCalls.waitUntil(arrivedAt + DEADLINE_MS);
    const finished = yield* beforeRequest.waitUntil(arrivedAt + DEADLINE_MS);
    if (step === 1 && session.state.prompts !== prompts) return void 0;
    if (!finished && !requests.transforms) yield* requests.warnUnsupported("the model does not wait for slow hooks");
    yield* starting.warnIfUndelivered;
    transcript.keepPrompt();
    return (yield* tell({ event: "turn_answered", step })).state.halt?.reason;
  });
  const transform = Effect12.fnUntraced(function* ({ purpose, segments, dueAt, ...model }) {
    const isChat = purpose === "chat";
    if (isChat) {
      models.use(model);
      yield* Effect12.zipRight(tell({ event: "request" }), tools.endStep(true));
    }
    yield* session.heldCalls.waitUntil(dueAt);
    const finished = yield* beforeRequest.waitUntil(dueAt);
    if (isChat && requests.log.showsClear(segments)) yield* starting.again("clear");
    if (!finished || !(yield* beforeRequest.waitUntil(dueAt))) yield* notifier.warnOnce(WENT_WITHOUT);
    if (isChat) yield* Effect12.forEach(stopping.takeAlarms(), requests.addToNext);
    return yield* requests.transform(purpose, segments, dueAt);
  });
  const systemPrompt = (prompt, arrivedAt, model) => Effect12.suspend(() => {
    models.use(model);
    requests.onAgentStart();
    return starting.systemPrompt(prompt, arrivedAt);
  });
  return { ...conversation, id: session.id, tools, settings, starting, onEvent, turnStart, systemPrompt, transform };
});

// src/session/driver.ts
var isInstalled = (extensionDir) => Effect13.map(
  Effect13.all([Machine, Project, Disk]),
  ([{ zotHome }, project, disk]) => [Path4.join(zotHome, "extensions"), Path4.join(project, ".zot", "extensions")].some((parent) => {
    const real = disk.realPath(Path4.join(parent, Path4.basename(extensionDir)));
    const { name, enabled } = jsonAt(disk, Path4.join(parent, NAME, "extension.json"));
    return real && real === disk.realPath(extensionDir) || name && enabled !== false;
  })
);
var makeDriver = Effect13.fnUntraced(function* (extensionDir) {
  const [active, sessions, notifier, tasks] = yield* Effect13.all([ActivePolicy, Sessions, Notifier, Tasks]);
  const [loader, work, secrets, start] = yield* Effect13.all([PolicyLoader, AgentWork, Secrets, StartDirectory]);
  const [queue, openLog, context4] = yield* Effect13.all([makeEventQueue, makeRequests, Effect13.context()]);
  const { previous, keep } = yield* kept("session");
  if (previous) Object.assign(sessions.current(), { cwd: previous.cwd, id: previous.id });
  let [ended, hostGivesIds, starts] = [previous?.ended ?? false, previous?.id !== void 0, 0];
  let followed = yield* follow(sessions.current(), openLog, void 0);
  let lastCwd;
  let waitingAtStart = Effect13.succeed(/* @__PURE__ */ new Set());
  const current = (id) => Effect13.suspend(() => {
    const session = sessions.current();
    hostGivesIds ||= Boolean(id);
    if (id && !ended) session.id = id;
    if (followed.session === session && followed.id === session.id) return Effect13.succeed(followed);
    keep({ id: session.id, cwd: session.cwd, ended });
    if (followed.id) lastCwd = followed.session.cwd;
    return Effect13.map(follow(session, openLog, lastCwd), (next) => followed = next);
  });
  const startSession = Effect13.fnUntraced(function* (id, cwd) {
    const { close } = sessions.current();
    yield* sessions.replace(id, cwd);
    yield* queue({ work: close, bytes: 0, essential: true });
    ended = false;
    if (starts++ > 0) notifier.newSession();
    loader.enter(cwd);
  });
  const enqueue = Effect13.fnUntraced(function* (event, session, loading, bytes) {
    const run3 = Effect13.flatMap(loading, (policy) => dispatch({ event, session, policy }));
    if (event.name === "SessionEnd")
      return yield* queue({ work: Effect13.ensuring(run3, session.close), bytes, essential: true, final: true });
    if (active.settled()?.hooks.select(event).matched.length === 0) return;
    if (event.name !== "SessionStart") return yield* queue({ work: run3, bytes, essential: false });
    const whileQueued = session.starting.add();
    const waitLimit = Effect13.flatMap(
      loading,
      ({ hooks }) => hooks.select(event).matched.length > 0 ? Effect13.sleep(HALF_DEADLINE_MS) : Effect13.void
    );
    yield* tasks.forkBackground(Effect13.map(waitLimit, whileQueued));
    const work2 = Effect13.suspend(() => {
      const whileRunning = session.starting.add();
      whileQueued();
      return Effect13.ensuring(run3, Effect13.sync(whileRunning));
    });
    yield* queue({ work: work2, bytes, essential: true });
  });
  const startApproved = Effect13.gen(function* () {
    const [{ session, starting, known }, waiting] = [followed, waitingAtStart];
    const [ids, now] = [yield* waiting, yield* active.current()];
    const due = now.hooks.all.filter(({ event, id }) => event === "SessionStart" && ids.delete(id));
    if (due.length === 0) return;
    const policy = { ...now, hooks: makeHookSet(due) };
    yield* starting.late(policy);
    for (const event of eventsOf(ZOT_MODE, { event: "session_start" }, known()))
      yield* enqueue(event, session, Effect13.succeed(policy), 0);
  });
  const onEvent = Effect13.fnUntraced(function* (sent, bytes) {
    const { event } = sent;
    if (event === "session_start") yield* startSession(sent.session_id || void 0, sent.cwd || start);
    const isOfSubagent = event.startsWith("subagent_");
    const { session, tools, settings, ...conversation } = yield* current(isOfSubagent ? void 0 : sent.session_id);
    const zotEvent = tools.unwrapped(sent);
    const known = conversation.known({ args: "tool_id" in sent ? tools.argsOf(sent.tool_id) : void 0 });
    const step = yield* conversation.tell(zotEvent);
    if (event === "turn_start") session.heldCalls.nextStep();
    if (step.typed || event === "session_end") session.heldCalls.dropAll();
    if (step.typed) {
      notifier.newPrompt();
      settings.forgetRefusals();
    }
    const reloaded = event === "session_start" || step.origin === "user" && !("queued" in sent && sent.queued);
    if (reloaded) yield* Effect13.zipRight(work.beforeReload, active.reload);
    const policy = active.current();
    if (event === "session_start") {
      waitingAtStart = yield* Effect13.cached(Effect13.map(policy, (it) => new Set(it.unapproved.map(({ id }) => id))));
      yield* tasks.forkBackground(secrets.refresh);
    }
    if (event === "turn_start") yield* work.stepBegan(reloaded ? policy : void 0);
    else if (["idle", "stopping", "ended"].includes(step.state.phase.is)) yield* work.runEnded;
    if (!isOfSubagent || !(yield* isInstalled(extensionDir)))
      yield* tasks.catchDefects(conversation.onEvent(zotEvent, sent, step));
    for (const raised of eventsOf(ZOT_MODE, zotEvent, known)) yield* enqueue(raised, session, policy, bytes);
    if (event === "session_end") {
      ended = true;
      keep({ cwd: (yield* sessions.replace(void 0, session.cwd)).cwd, ended });
    }
    const received = { zotEvent, policy, reloaded };
    return received;
  });
  active.reviewWith(
    (last, next) => Effect13.gen(function* () {
      if (last.unapproved.length > 0) yield* tasks.spawn(startApproved);
      return last.hooks.has("ConfigChange") ? yield* followed.settings.review(last, next) : next;
    }).pipe(Effect13.provide(context4))
  );
  if (previous) yield* tasks.forkBackground(secrets.refresh);
  yield* tasks.forkBackground(Effect13.zipRight(active.current(), sweepTranscripts));
  return {
    current,
    onEvent,
    /** zot is leaving. A newer one that asks us to stop without ending the session only reloads its extensions. */
    leave: Effect13.fnUntraced(function* (askedToStop, isPrintMode2) {
      if (isPrintMode2 && !hostGivesIds && followed.session.state.phase.is === "working")
        yield* onEvent({ event: "turn_end", stop: "end" }, 0);
      if (awaitsContinuation(followed.session.state)) yield* notifier.warnOnce(NOT_CONTINUED);
      const end = { event: "session_end", reason: "shutdown" };
      yield* !ended && !(hostGivesIds && askedToStop) ? onEvent(end, 0) : followed.tell(end);
    })
  };
});

// src/zot/announce.ts
import { setImmediate as setImmediate2 } from "node:timers/promises";
import * as Effect14 from "effect/Effect";

// src/zot/loadNotes.ts
var WIDTH = 60;
var inTwoLines = (...wordings) => {
  const rowsOf2 = ([text2, ending2]) => {
    const rows = wrap(text2, WIDTH, 3);
    const joined2 = `${rows.at(-1)} ${ending2}`.trimEnd();
    return cutEnd(joined2, WIDTH) === joined2 ? [...rows.slice(0, -1), joined2] : [...rows, ...wrap(ending2, WIDTH)];
  };
  const [text, ending] = wordings.at(-1) ?? ["", ""];
  const [first, second = ""] = wrap(text, WIDTH, 2);
  const cut = [first, `${cutEnd(second, WIDTH - ending.length - 1)} ${ending}`];
  return (wordings.map(rowsOf2).find((rows) => rows.length <= 2) ?? cut).join("\n");
};
var isGrave = ({ severity }) => severity !== "note";
var SEE_CHECK = "See /hooks check.";
var findingNote = (findings, shorten) => {
  const told = byCause(findings.filter((found) => isGrave(found) || isOff(found))).map(([first2]) => first2);
  const first = told.find((found) => isOff(found) && isGrave(found)) ?? told[0];
  const features = featuresOff(findings.filter((found) => found !== first));
  const level = first && isGrave(first) ? "warn" : "info";
  if (first === void 0) return features ? [{ level, text: inTwoLines([features, SEE_CHECK]) }] : [];
  const place2 = `${cutStart(oneLine(shorten(first.file)), 40)}:${first.line}: `;
  const [, command] = /`(\/hooks [^`]{1,30})`/.exec(first.fix) ?? [];
  const pointer = command ? `Run ${command}.` : SEE_CHECK;
  const more = command ? pointer : `${told.length - 1} more in /hooks check.`;
  const ending = told.length > 1 ? more : first.fix.replaceAll("`", "");
  const rows = [place2.trimEnd(), ...wrap(`${first.cause} ${pointer}`, WIDTH)];
  if (first.severity === "error" && rows.length === 2 && (place2 + first.cause).length > WIDTH)
    return [{ level, text: rows.join("\n") }];
  const texts = isOff(first) || first.feature ? [place2 + first.cause, first.cause] : [place2 + first.cause];
  const endingIn = (end, some = texts) => some.map((text) => [text, end]);
  const withFeatures = [
    ...texts.map((text) => `${text} ${features}`),
    ...first.feature ? [featuresOff(findings)] : []
  ];
  const fullest = features ? endingIn(pointer, withFeatures) : endingIn(ending);
  const barest = [texts[1] ?? place2.replace(/^.*\//, "") + first.cause, command ?? "/hooks check"];
  return [{ level, text: inTwoLines(...fullest, ...endingIn(pointer), barest) }];
};
var startNotes = (policy, findings, shorten) => {
  const sources = [...policy.hooks.all, ...policy.rules.all].map(({ source }) => source);
  const [more] = findingNote(findings, shorten);
  if (more && sources.length === 0 && findings.length === 1 && findings[0]?.severity === "error") return [more];
  const managed = sources.some(isManaged) ? `, ${sources.filter(isManaged).length} managed` : "";
  const whose = `, ${sources.filter(({ scope }) => scope === "project").length} from this project${managed}`;
  const tally = tallyOf(findings).filter((part) => !part.startsWith("0 "));
  const text = cutEnd(`${countLoaded(policy)} loaded${more ? `: ${tally.join(", ")}` : whose}.`, WIDTH);
  const summary = { level: more?.level ?? "info", text };
  return more ? [summary, more] : sources.length > 0 ? [summary] : [];
};
var namesOf = (hooks, rules = []) => [
  ...hooks.filter(isGuard).map((hook) => `${nameOf(hook)} on ${excerpt(hook.condition ?? hook.matcher, 60)}`),
  ...rules.map(({ kind, text }) => `${kind} rule ${excerpt(text, 80)}`),
  ...hooks.filter((hook) => !isGuard(hook)).map(nameOf)
];
var changeNote = ({ hooks, rules }) => {
  const lists = Object.entries({
    Removed: namesOf(hooks.removed, rules.removed),
    "No longer a guard": namesOf(hooks.noLongerGuards),
    Added: namesOf(hooks.added, rules.added),
    Changed: namesOf(hooks.changed.filter((hook) => !hooks.noLongerGuards.includes(hook)))
  }).filter(([, names]) => names.length > 0);
  const sentences = lists.map(([verb, names]) => `${verb}: ${names.slice(0, 10).join(", ")}.`);
  const counts = lists.map(([verb, names]) => `${verb} ${names.length}`).join(", ");
  const text = inTwoLines([sentences.join(" "), ""], [`${counts}. ${sentences[0]}`, "See /hooks list."]);
  const isLoss = hooks.removed.length + rules.removed.length + hooks.noLongerGuards.length > 0;
  return lists.length > 0 ? [{ level: isLoss ? "warn" : "info", text }] : [];
};

// src/zot/announce.ts
var INTERFACE_READY_MS = 400;
var NO_SESSION_START_MS = 500;
var MAX_LOGGED = 1e3;
var keyOf2 = ({ file, code, id, cause }) => `${file} ${code} ${id} ${cause}`;
var makeAnnouncer = Effect14.fnUntraced(function* (warning, afterNotes) {
  const [active, tasks, notifier, { zot }] = yield* Effect14.all([ActivePolicy, Tasks, Notifier, Host]);
  const [shorten, inTurn] = yield* Effect14.all([pathShortener, Effect14.makeSemaphore(1)]);
  let greeting = "due";
  let last;
  const announce = (loading, occasion, told = []) => Effect14.gen(function* () {
    const [policy, isStart] = [yield* loading, occasion === "start"];
    yield* Effect14.promise(() => setImmediate2());
    const [before, findings] = [last, yield* allFindings(policy)];
    last = { policy, findings };
    const known = new Set(occasion === "reload" ? before?.findings.map(keyOf2) : []);
    const news = findings.filter((found) => !known.has(keyOf2(found)) && !told.includes(found.id ?? ""));
    for (const fault of news.filter(({ severity }) => severity === "error").slice(0, MAX_LOGGED))
      yield* Effect14.logWarning(sentence(fault));
    const notes = [
      ...before ? changeNote(describeChanges(before.policy, policy, told)) : [],
      ...isStart ? startNotes(policy, findings, shorten) : findingNote(news, shorten)
    ];
    if (isStart && warning) notes.unshift({ level: "error", text: warning });
    notes.splice(1, notes.length - 2);
    for (const { level, text } of notes) yield* notifier.notify(level, text, isStart);
    if (!isPrintMode()) yield* afterNotes();
  }).pipe(inTurn.withPermits(1));
  const greetWhen = (expected, next) => Effect14.suspend(() => {
    const isDue = expected.includes(greeting);
    if (isDue) greeting = next;
    return isDue ? tasks.spawn(announce(active.current(), "start")) : Effect14.void;
  });
  const greetNow = Effect14.suspend(() => {
    if (greeting === "unsure") greeting = "given";
    return greetWhen(["due", "delayed"], "given");
  });
  const onSessionStart = (policy) => {
    if ((greeting === "unsure" || greeting === "given") && isPrintMode()) {
      greeting = "given";
      return tasks.spawn(announce(policy, "reload"));
    }
    if (greeting === "given") return tasks.spawn(announce(policy, "session"));
    greeting = "delayed";
    return tasks.forkBackground(Effect14.delay(greetWhen(["delayed"], "given"), INTERFACE_READY_MS));
  };
  yield* tasks.forkBackground(Effect14.delay(greetWhen(["due"], "unsure"), NO_SESSION_START_MS));
  yield* Effect14.addFinalizer(() => greetNow);
  return {
    onRequest: greetNow,
    onEvent: ({ zotEvent, reloaded, policy }) => {
      if (zotEvent.event === "session_start") {
        if (zot) zot.isOlder = !zotEvent.session_id;
        return onSessionStart(policy);
      }
      return Effect14.zipRight(greetNow, reloaded ? tasks.spawn(announce(policy, "reload")) : Effect14.void);
    },
    /** Reads the files again at the user's request. What a command has `told` the user is not said again. */
    reload: (told) => Effect14.zipRight(
      greetNow,
      Effect14.tap(active.fresh, (fresh) => announce(Effect14.succeed(fresh), "reload", told))
    )
  };
});

// src/zot/interceptions.ts
import * as Cause from "effect/Cause";
import * as Effect15 from "effect/Effect";
import * as Exit from "effect/Exit";
var TRANSFORM_MARGIN_MS = 1e3;
var MAX_GUARDED_CALLS = 256;
var block = (reason) => ({ block: true, reason });
var modelOf = ({ provider, model }) => ({ provider: stringOf(provider), model: stringOf(model) });
var makeInterceptions = Effect15.gen(function* () {
  const [{ send }, active, tasks, notifier] = yield* Effect15.all([Protocol, ActivePolicy, Tasks, Notifier]);
  const spawn = yield* tasks.spawnerFor();
  const notChecked = Effect15.fnUntraced(function* (why) {
    const note = `A call was blocked unchecked: ${why}.`;
    if (notifier.isNewInPrompt(why)) yield* Effect15.zipRight(Effect15.logWarning(note), notifier.notify("error", note));
    return block(`No hook could check this call, so nothing ran: ${why}. Repeat the identical call.`);
  });
  const readyPolicy = ({ followed: { session }, arrivedAt }) => {
    const [loading, settled] = [active.current(), active.settled()];
    if (settled && session.starting.isEmpty()) return Effect15.succeed(settled);
    return Effect15.gen(function* () {
      const waitLimit = arrivedAt + (active.lastLoaded() ? HALF_DEADLINE_MS : DEADLINE_MS);
      const loaded = settled !== void 0 || (yield* finishesBy(loading, waitLimit));
      yield* session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS);
      if (!loaded && active.lastLoaded())
        yield* notifier.warnOnce("Reading the hooks is slow, so the earlier ones were used.");
      return loaded ? yield* loading : active.lastLoaded();
    });
  };
  const toolCall = (request) => {
    const [{ frame, arrivedAt }, { tools, session }] = [request, request.followed];
    const [name, isSide] = [stringOf(frame.tool_name), session.state.phase.is === "side"];
    if (name === void 0) return notChecked("zot's request names no tool");
    const call = { id: stringOf(frame.tool_id), name, args: frame.tool_args };
    return Effect15.flatMap(
      readyPolicy(request),
      (policy) => policy === void 0 ? notChecked("the hooks were still loading at zot's deadline") : Effect15.map(
        tools.guard(call, policy, arrivedAt, isSide),
        ({ blocked, rewrite }) => blocked === void 0 ? { modified_args: rewrite } : block(blocked)
      )
    );
  };
  const agentStart = (request) => Effect15.flatMap(
    readyPolicy(request),
    (policy) => Effect15.gen(function* () {
      const [{ frame, arrivedAt }, { session, systemPrompt }] = [request, request.followed];
      const prompt = frame.system_prompt ?? "";
      if (typeof prompt !== "string")
        return yield* Effect15.as(Effect15.logWarning("Skipped a system_prompt that is no text."), {});
      if (policy === void 0)
        return yield* Effect15.as(
          notifier.warnOnce("The hooks were still loading, so the system prompt stays as it was."),
          {}
        );
      const fields = { system_prompt: prompt, agent_run_id: stringOf(frame.agent_run_id), ...modelOf(frame) };
      const cwd = stringOf(frame.cwd) || session.cwd;
      const event = { name: "BeforeAgentStart", cwd, sessionId: session.id, fields };
      const { systemPrompt: replaced } = yield* dispatch({ event, session, policy, arrivedAt });
      const last = yield* systemPrompt(replaced ?? prompt, arrivedAt, fields);
      return replaced === void 0 && last === prompt ? {} : { system_prompt: last };
    })
  );
  const decide = (request) => {
    const { frame, arrivedAt, followed } = request;
    if (frame.type === "request_transform") {
      if (!Array.isArray(frame.segments ?? [])) return Effect15.succeed({ replacements: {} });
      const dueAt = (Number(frame.deadline_ms) || arrivedAt + TRANSFORM_TIMEOUT_MS) - TRANSFORM_MARGIN_MS;
      const [purpose, segments] = [stringOf(frame.purpose) ?? "chat", listOr(frame.segments)];
      return followed.transform({ purpose, segments, dueAt, ...modelOf(frame) });
    }
    if (frame.event === "tool_call") return toolCall(request);
    if (frame.event === "before_agent_start") return agentStart(request);
    if (frame.event !== "turn_start") return Effect15.succeed({});
    return Effect15.map(followed.turnStart(Number(frame.step), arrivedAt), (why) => why ? block(shortNote(why)) : {});
  };
  const afterFault = (frame, cause, session) => {
    if (frame.type === "request_transform" && session)
      return session.requests.transform(stringOf(frame.purpose) ?? "chat", listOr(frame.segments), Date.now());
    if (frame.event !== "tool_call") return Effect15.succeed({});
    return notChecked(Cause.isInterruptedOnly(cause) ? "zot closed first" : "an internal error");
  };
  const mayBeGuarded = ({ event, tool_name }) => {
    const call = { id: void 0, name: String(tool_name), args: {} };
    return event === "tool_call" && active.settled()?.hooks.select({ name: "PreToolUse", call }).matched.length !== 0;
  };
  let guardedCalls = 0;
  return (frame, arrivedAt, opening) => {
    const reply = (fields) => send({ type: `${frame.type}_response`, id: frame.id, ...fields });
    const isGuarded = mayBeGuarded(frame);
    if (isGuarded && guardedCalls >= MAX_GUARDED_CALLS)
      return Effect15.flatMap(notChecked("the guards were too busy"), reply);
    if (isGuarded) guardedCalls++;
    return Effect15.map(Effect15.exit(opening), (opened) => {
      const session = Exit.isSuccess(opened) ? opened.value : void 0;
      const decision = session ? decide({ followed: session, frame, arrivedAt }) : Effect15.as(opened, {});
      spawn(
        Effect15.onExit(decision, (exit2) => {
          if (isGuarded) guardedCalls--;
          return Exit.isSuccess(exit2) ? reply(exit2.value) : Effect15.flatMap(afterFault(frame, exit2.cause, session), reply);
        })
      );
    });
  };
});

// src/zot/panel/controller.ts
import * as Effect17 from "effect/Effect";

// src/zot/panel/screen.ts
var BACK = { screen: void 0 };
var OTHER_LINES = 13;
var resized = (state, width, height) => ({
  ...state,
  width: width >= 20 ? Math.min(width, 500) : state.width,
  maxLines: height > 0 ? Math.max(2, Math.min(26, height - OTHER_LINES)) : state.maxLines,
  isLow: height > 0 ? height <= OTHER_LINES : state.isLow
});
var INITIAL = { rows: [], cursor: 0, filter: "", status: "", width: 80, maxLines: 11 };
var draw = (screen, state) => {
  const { title, lines, footer, shortFooter = footer } = screen.view(state);
  const fit = (line) => cutEnd(oneLine(line.slice(0, 2e3)), state.width - 1);
  const [keys, body] = [
    fit(footer.length < state.width ? footer : shortFooter),
    lines.slice(0, state.maxLines).map(fit)
  ];
  const drawn = { title: cutEnd(title, state.width - 6), lines: body, footer: keys };
  return state.isLow ? { ...drawn, lines: [drawn.title, ...body, keys], footer: "" } : drawn;
};
var rowsOfText = (text, width) => wrap(oneLine(text), width - 1, 500).map((row) => row.replace(/^( *)[▸●\u200b]/, "$1\xB7"));
var moved = (cursor, { key }, length, page) => {
  const by = { up: -1, down: 1, pageup: -page, pagedown: page, home: -length, end: length };
  return Math.max(0, Math.min(length - 1, cursor + (new Map(Object.entries(by)).get(key) ?? 0)));
};
var edited = (text, key) => {
  if (key.key === "backspace") return [...text].slice(0, -1).join("");
  return key.key === "rune" ? text + (key.text ?? "").replace(new RegExp("\\p{Cc}", "gu"), "") : text;
};
var pageOf = (items, cursor, size) => {
  const first = Math.floor(cursor / size) * size;
  return items.slice(first, first + size).map((item, n) => ({ item, mark: first + n === cursor ? "\u25B8 " : "  " }));
};

// src/zot/panel/forms.ts
var NO_PASTING = "Pasting does not work here. Use /hooks add EVENT COMMAND, or /hooks deny RULE.";
var textScreen = (title, label, about, next, text = "") => ({
  view: ({ width, maxLines, status }) => {
    const typed = rowsOfText(`${label}: ${text}\u258F`, width).slice(-maxLines + (status ? 1 : 0));
    return { title, lines: [...typed, ...rowsOfText(status || about, width)], footer: "enter confirm \xB7 esc cancel" };
  },
  onKey: (key) => {
    const screen = textScreen(title, label, about, next, edited(text, key));
    if (key.key === "esc") return BACK;
    if (key.key === "unknown") return { status: NO_PASTING };
    return key.key === "enter" ? next(text.trim(), screen) : { screen };
  }
});
var save = (name, args, flags, retry) => ({
  ...BACK,
  filter: "",
  status: "Adding\u2026",
  action: { do: "command", name, args, flags, retry }
});
var commandStep = (event, matcher) => {
  const next = (text, retry) => text ? save("add", [event, text], { matcher }, retry) : { status: "Type a command first." };
  const about = `Event: ${event}${matcher ? `, for ${matcher}` : ""}`;
  return { screen: textScreen("Add a hook: type the command", "Command", about, next) };
};
var NAMES = /^(([A-Z]\w*|mcp__[^\s,|]*|bash|read|edit|write|glob)([\s,|]+|$))+$/;
var isCommand = (text) => /^[^(|]*[\s/][^|]/.test(text);
var toolsStep = (event) => {
  const next = (text, retry) => {
    if (NAMES.test(text)) return commandStep(event, text.match(/[^\s,|]+/g)?.join("|"));
    return isCommand(text) ? save("add", [event, text], {}, retry) : commandStep(event, text);
  };
  const about = "Such as Bash, Edit|Write, Read, Agent or mcp__.*. Enter for all tools.";
  return { screen: textScreen("Add a hook: choose the tools", "Tools", about, next) };
};
var ruleStep = (kind) => {
  const title = kind === "deny" ? "Add a deny rule" : "Add an ask rule";
  const afterRule = (rule) => {
    const status = ruleProblem(rule);
    const next = (text, retry) => save(kind, [rule], { reason: text || void 0 }, retry);
    const about = `What the model is told about ${rule}. Enter for none.`;
    return status ? { status } : { screen: textScreen(title, "Reason", about, next) };
  };
  return { screen: textScreen(title, "Rule", "Such as Bash(git push:*) or Read(.env).", afterRule) };
};
var KINDS = [
  ...BASE_EVENTS.map((name) => {
    const { summary, hasTool } = EVENTS[name];
    return { name, summary, next: hasTool && name !== "Notification" ? toolsStep(name) : commandStep(name) };
  }),
  { name: "deny rule", summary: "Block the calls that match", next: ruleStep("deny") },
  { name: "ask rule", summary: "Ask you before the calls that match", next: ruleStep("ask") }
];
var addScreen = (query = "", cursor = 0) => {
  const place2 = ({ name }) => name.toLowerCase().indexOf(query.trim().toLowerCase());
  const kinds = [...KINDS.filter((it) => place2(it) === 0), ...KINDS.filter((it) => place2(it) > 0)];
  return {
    view: ({ maxLines }) => {
      const rows = pageOf(kinds, cursor, maxLines - 1).map((it) => it.mark + it.item.name.padEnd(18) + it.item.summary);
      const lines = [`Event (or deny, ask): ${query}\u258F`, ...rows.length > 0 ? rows : ["Nothing matches."]];
      return { title: "Add a hook: choose the event", lines, footer: "type or \u2191\u2193 \xB7 enter next \xB7 esc cancel" };
    },
    onKey: (key) => {
      const typed = edited(query, key);
      if (key.key === "esc" || key.key === "left") return BACK;
      if (key.key === "enter") return kinds[cursor]?.next ?? {};
      return { screen: addScreen(typed, typed === query ? moved(cursor, key, kinds.length, 5) : 0) };
    }
  };
};

// src/zot/panel/list.ts
var rowsPerPage = ({ maxLines }, heading = 1) => Math.max(1, Math.floor((maxLines - heading) / 2));
var visibleRows = ({ rows, filter: filter2 }) => {
  const words = filter2.toLowerCase().split(/\s+/);
  const textOf2 = ({ title, file, facts }) => `${title} ${file}${facts}`.toLowerCase();
  return rows.filter((row) => words.every((word) => textOf2(row).includes(word)));
};
var placeOf = ({ file, facts }, width) => `in ${cutStart(oneLine(file), Math.max(Math.ceil(width * 0.4), width - 4 - facts.length))}${facts}`;
var run2 = (name, { id, at }) => ({
  ...BACK,
  action: { do: "command", name, args: [id], flags: { at } }
});
var removeScreen = (row) => ({
  view: ({ width, maxLines }) => ({
    title: `Remove this ${row.is} from its file?`,
    lines: [...rowsOfText(`The ${row.name}`, width).slice(0, maxLines - 1), placeOf(row, width)],
    footer: "y remove \xB7 any other key keeps it"
  }),
  onKey: ({ text }) => text === "y" ? run2("remove", row) : { ...BACK, status: "Not removed." }
});
var changeRow = (row, { key, text = "" }) => {
  const say = (status) => ({ ...BACK, status });
  if (row === void 0 || !(key === "delete" || /^[dex]$/.test(text))) return void 0;
  if (key === "delete" || text === "x") return { screen: removeScreen(row) };
  if (row.is === "rule") return say("A rule cannot be disabled. Press x to remove it.");
  if (text === "e") return run2("enable", row);
  return row.isDisabled ? say("It is disabled. Press e to enable it.") : run2("disable", row);
};
var detailsScreen = (row, scroll = 0) => {
  const linesIn = ({ width }) => row.details.flatMap((line) => rowsOfText(line, width));
  return {
    view: (state) => ({
      title: "Details",
      lines: linesIn(state).slice(scroll),
      footer: "\u2191\u2193 scroll \xB7 esc back"
    }),
    onKey: (key, state) => {
      if (["esc", "enter", "left", "backspace"].includes(key.key)) return BACK;
      const positions = linesIn(state).length - state.maxLines + 1;
      return changeRow(row, key) ?? { screen: detailsScreen(row, moved(scroll, key, positions, state.maxLines)) };
    }
  };
};
var listView = (state, isTyping) => {
  const rows = visibleRows(state);
  const current = rows[state.cursor];
  const place2 = rows.length > 0 ? `${state.cursor + 1} of ${rows.length}` : "none";
  const heading = isTyping || state.filter ? `Filter: ${state.filter}${isTyping ? "\u258F" : ""}  (${place2})` : place2;
  const message = state.status || (state.rows.length === 0 ? "Nothing yet. Press a to add a hook or a rule." : heading);
  const top = rowsOfText(message, state.width).slice(0, Math.ceil(state.maxLines / 3));
  const page = pageOf(rows, state.cursor, rowsPerPage(state, top.length));
  const lines = page.flatMap(({ item, mark }) => [mark + item.title, `    ${placeOf(item, state.width - 4)}`]);
  const rules = state.rows.filter(({ is }) => is === "rule").length;
  const toggle = current?.is === "hook" ? current.isDisabled ? "e enable \xB7 " : "d disable \xB7 " : "";
  return {
    title: `Hooks (${state.rows.length - rules})${rules > 0 ? ` and rules (${rules})` : ""}`,
    lines: [...top, ...lines],
    footer: `enter details \xB7 / filter \xB7 a add \xB7 ${toggle}${current ? "x remove \xB7 " : ""}r reload \xB7 esc close`,
    shortFooter: `enter / a:add ${toggle && (current?.isDisabled ? "e:on " : "d:off ")}x:del r:reload esc`
  };
};
var cursorAfter = (key, state) => moved(state.cursor, key, visibleRows(state).length, rowsPerPage(state));
var filterScreen = {
  view: (state) => ({ ...listView(state, true), footer: "type \xB7 \u2191\u2193 move \xB7 enter done" }),
  onKey: (key, state) => {
    if (key.key === "esc" || key.key === "backspace" && state.filter === "") return { ...BACK, filter: "", cursor: 0 };
    const filter2 = edited(state.filter, key);
    return key.key === "enter" ? BACK : { filter: filter2, cursor: filter2 === state.filter ? cursorAfter(key, state) : 0 };
  }
};
var listScreen = {
  view: (state) => listView(state, false),
  onKey: (key, state) => {
    const row = visibleRows(state)[state.cursor];
    if (key.key === "esc") return { action: { do: "close" } };
    if (key.text === "r") return { action: { do: "reload" } };
    if (key.text === "a") return { screen: addScreen() };
    if (key.text === "/") return { screen: filterScreen };
    if (row && (key.key === "enter" || key.key === "right")) return { screen: detailsScreen(row) };
    return changeRow(row, key) ?? { cursor: cursorAfter(key, state) };
  }
};

// src/zot/panel/question.ts
var ARROWS = { up: "up", left: "up", down: "down", right: "down" };
var questionScreen = (question, cursor = 0, scroll = 0, typed = false) => {
  const { title, text: lines, choices, later } = question;
  const choice = choices[cursor];
  const layout = ({ width, maxLines }) => {
    const page = pageOf(choices, cursor, Math.floor(maxLines / 2));
    const text = (choice?.text ?? lines).flatMap(({ text: text2 }) => rowsOfText(text2, width - 2));
    const gap = maxLines > 5 ? 1 : 0;
    return { page, text, gap, room: maxLines - page.length - gap };
  };
  return {
    question,
    view: (state) => {
      const { page, text, gap, room } = layout(state);
      const [shown, more] = [text.slice(scroll, scroll + room), text.length - room];
      if (gap) shown.push(more > 0 ? `\u2026 ${count(more, "more line")}: Page Up and Page Down scroll` : "");
      else if (scroll < more) shown.push(`${shown.pop()} \u2026`);
      return {
        title,
        lines: [...shown, ...page.map(({ item, mark }) => mark + item.label)],
        footer: `\u2191\u2193 choose \xB7 enter confirm \xB7 esc decide later with ${later}`,
        shortFooter: "\u2191\u2193 choose \xB7 pgdn more \xB7 enter \xB7 esc"
      };
    },
    onKey: (pressed, state) => {
      const { text, room } = layout(state);
      const arrow = ARROWS[pressed.key];
      if (arrow)
        return {
          screen: questionScreen(question, moved(cursor, { key: arrow }, choices.length, 1), choice?.text ? 0 : scroll)
        };
      if (pressed.key.startsWith("page"))
        return { screen: questionScreen(question, cursor, moved(scroll, pressed, text.length - room + 1, room), typed) };
      if (pressed.key === "enter" && choice && !typed) return { action: { do: "answer", choice } };
      if (pressed.key === "enter" || pressed.key === "esc") return { action: { do: "close" } };
      return { screen: questionScreen(question, 0, scroll, true) };
    }
  };
};

// src/zot/panel/rows.ts
import * as Effect16 from "effect/Effect";
var LAST_RUNS = 5;
var RUNS_READ = 2e3;
var isRunOf = (it, run3) => "kind" in it ? run3.rule === true && run3.hook === it.text : run3.id === it.id;
var hookDetails = (hook, off, file) => [
  `Id       ${hook.id}${off ? `, disabled ${off}` : ""}`,
  `Event    ${hook.event}`,
  `Matcher  ${hook.matcher}${hook.condition === void 0 ? "" : `, if ${hook.condition}`}`,
  `Runs     ${hook.description}`,
  `Limits   ${hook.timeoutMs / 1e3} s, on failure ${hook.onFailure}${hook.async ? ", async" : ""}`,
  `Mode     ${hook.mode}${file?.mode === hook.mode ? `${file.line ? `, by line ${file.line}` : ""}: ${file.because}` : ""}`
];
var ruleDetails = ({ kind, text, reason, except = [] }) => [
  `Rule     ${kind} ${text}`,
  ...reason ? [`Reason   ${reason}`] : [],
  ...except.map((it) => `Except   ${it}`)
];
var rowsOf = Effect16.fnUntraced(function* (policy) {
  const [found, history, shorten] = yield* Effect16.all([diagnoseHooks(policy), History, pathShortener]);
  const { entries } = yield* history.read(yield* Project, RUNS_READ, ({ verdict }) => verdict !== "skipped");
  const common = (it, facts, details) => {
    const { source, line } = it;
    const problems = "kind" in it ? ruleFindings(it) : found.get(it) ?? [];
    const origin = source.owner ? `owner ${source.owner.name}` : SCOPES[source.scope].label;
    const error = problems.some(({ severity }) => severity === "error") && "ERROR";
    const runs = entries.filter((run3) => run3.file === source.path && isRunOf(it, run3)).slice(-LAST_RUNS);
    const more = [
      `Source   ${fileAndLine(it)} (${origin})`,
      ...problems.map(({ severity, cause, fix }) => `Check    ${severity}: ${cause} ${fix}`),
      "",
      runs.length > 0 ? "Last runs" : `It has not ${"kind" in it ? "matched" : "run"} lately.`,
      ...runs.reverse().map((run3) => `  ${runSummary(run3)}`)
    ];
    const all16 = [`:${line}`, error, cutEnd(oneLine(origin), 24), ...facts].filter(Boolean).join(" \xB7 ");
    return { at: fileAndLine(it), file: shorten(source.path), facts: all16, details: [...details, ...more] };
  };
  const hookRow = (hook) => {
    const { id, event, matcher, description, mode, source } = hook;
    const off = policy.disabled.includes(hook) ? untilWhen(hook.disabledUntil) : void 0;
    const title = `${event} ${cutEnd(oneLine(matcher), 20)}  ${description}`;
    const rest = common(
      hook,
      [off && "DISABLED", `mode ${mode}`, id],
      hookDetails(hook, off, policy.modes[source.path])
    );
    return { is: "hook", id, name: nameOf(hook), title, isDisabled: off !== void 0, ...rest };
  };
  const ruleRow = (rule) => {
    const name = `${rule.kind} rule ${rule.text}`;
    const facts = [rule.except && count(rule.except.length, "exception"), rule.reason];
    return { is: "rule", id: rule.text, name, title: name, ...common(rule, facts, ruleDetails(rule)) };
  };
  const rank = (hook) => policy.files.findIndex(({ source }) => source.path === hook.source.path);
  const hooks = [...policy.hooks.all, ...policy.disabled].sort((a, b) => rank(a) - rank(b) || a.line - b.line);
  return [...hooks.map(hookRow), ...policy.rules.all.map(ruleRow)];
});
var omissions = ({ diagnostics, unapproved }) => {
  const faults = diagnostics.filter(({ severity }) => severity === "error").length;
  if (unapproved.length > 0) return `${count(unapproved.length, "project hook")} not approved: see /hooks trust.`;
  return faults > 0 ? `${count(faults, "fault")} in the settings: see /hooks check.` : "";
};

// src/zot/panel/controller.ts
var PANEL_ID = "hooks";
var makePanel = Effect17.fnUntraced(function* (front) {
  const [{ send, terminal }, active, tasks] = yield* Effect17.all([Protocol, ActivePolicy, Tasks]);
  const [notifier, sessions, engine] = yield* Effect17.all([Notifier, Sessions, Effect17.context()]);
  let state = INITIAL;
  let isOpen = false;
  let seen = /* @__PURE__ */ new Set();
  const bothKinds = Effect17.zipWith(trustQuestion(front), askQuestions, (trust, asks) => [trust ?? [], asks].flat());
  const questions = Effect17.provide(bothKinds, engine);
  const drawn = () => draw(state.screen ?? listScreen, state);
  const show = (change) => Effect17.suspend(() => {
    state = { ...state, ...change };
    return isOpen ? send({ type: "panel_render", panel_id: PANEL_ID, ...drawn() }) : Effect17.void;
  });
  const opened = (content) => {
    const size = terminal?.();
    state = { ...state, ...BACK, cursor: 0, filter: "", status: "", ...content };
    if (size) state = resized(state, size.width, size.height);
    isOpen = true;
    return { id: PANEL_ID, ...drawn() };
  };
  const close = Effect17.suspend(() => {
    isOpen = false;
    return send({ type: "panel_close", panel_id: PANEL_ID });
  });
  const showQuestions = Effect17.flatMap(questions, (waiting) => {
    const shown = state.screen?.question?.key;
    seen = new Set(waiting.map(({ key }) => key).filter((key) => seen.has(key)));
    const next = waiting.find(({ key }) => !seen.has(key));
    if (isOpen && !shown) return Effect17.void;
    if (isOpen && shown && seen.has(shown))
      return next ? send({ type: "open_panel", panel: opened(state) }) : Effect17.void;
    if (next === void 0) return isOpen ? close : Effect17.void;
    seen.add(next.key);
    return send({ type: "open_panel", panel: opened({ screen: questionScreen(next) }) });
  });
  const putOff = (question) => Effect17.map(questions, (waiting) => {
    for (const { key, later } of waiting) if (later === question?.later) seen.add(key);
  });
  sessions.onAsk(
    ({ key }) => Effect17.suspend(() => {
      seen.delete(key);
      return showQuestions;
    })
  );
  const reload = Effect17.fnUntraced(function* (status, told) {
    const policy = (yield* front.reload(told)) ?? (yield* active.current());
    const rows = yield* rowsOf(policy);
    const filter2 = visibleRows({ ...state, rows }).length > 0 ? state.filter : "";
    const visible = visibleRows({ ...state, rows, filter: filter2 });
    const wanted = visible.findLastIndex(({ id }) => told?.includes(id));
    const cursor = wanted >= 0 ? wanted : Math.max(0, Math.min(state.cursor, visible.length - 1));
    yield* show({ rows, cursor, filter: filter2, status: `${status} ${omissions(policy)}`.trim() });
  });
  const perform = Effect17.fnUntraced(function* (action) {
    if (action.do === "reload") return yield* tasks.spawn(reload("Reloaded."));
    if (action.do === "command") {
      const running = Effect17.flatMap(commandNamed("zot", action.name), ({ run: run3 }) => run3(action, front));
      const reported = Effect17.matchEffect(running, {
        onSuccess: ({ lines, told }) => reload(lines.flatMap(({ text, tone }) => tone ? text : []).join(" "), told),
        onFailure: ({ message }) => show({ screen: state.screen ?? action.retry, status: message })
      });
      return yield* tasks.spawn(reported);
    }
    yield* close;
    if (action.do === "answer")
      yield* Effect17.matchEffect(action.choice.run, {
        onSuccess: (note) => notifier.notify("info", note),
        onFailure: ({ message }) => notifier.notify("error", message)
      }).pipe(tasks.spawn);
  });
  return {
    showQuestions,
    /** Gives the panel for a `command_response`. */
    open: Effect17.fnUntraced(function* (screen) {
      const policy = yield* active.current();
      yield* putOff(screen?.question);
      const rows = screen?.question ? [] : yield* rowsOf(policy);
      return opened({ screen, rows, status: omissions(policy) });
    }),
    onFrame: Effect17.fnUntraced(function* (frame) {
      if (frame.type === "panel_resize") return yield* show(resized(state, Number(frame.width), Number(frame.height)));
      if (!isOpen) return;
      const screen = state.screen ?? listScreen;
      const key = { key: stringOf(frame.key) ?? "", text: stringOf(frame.text) };
      isOpen = frame.type !== "panel_close";
      const { action, ...change } = isOpen ? screen.onKey(key, state) : {};
      if (action?.do !== "close") yield* show({ status: "", ...change });
      if (action) yield* perform(action);
      if (isOpen) return;
      if (action?.do !== "answer") yield* putOff(screen.question);
      yield* showQuestions;
    })
  };
});

// src/zot/slashCommand.ts
import * as Path5 from "node:path";
import * as Effect18 from "effect/Effect";
import * as Fiber2 from "effect/Fiber";
import { flow } from "effect/Function";
var FAILED2 = "The command failed; see the log.";
var MAX_DISPLAY_LINES = 400;
var ANSWER_WITHIN_MS = 2e4;
var REDRAW_AFTER_MS = 50;
var textOf = (lines) => {
  const cut = lines.length > MAX_DISPLAY_LINES ? ["\u2026 the command line shows all."] : [];
  return [...cut, ...lines.slice(-MAX_DISPLAY_LINES).map((line) => excerpt(line, 4e3))].join("\n") || "There are none.";
};
var makeSlashCommand = Effect18.fnUntraced(function* (extensionDir, reload) {
  const [{ send, terminal }, tasks, start] = yield* Effect18.all([Protocol, Tasks, StartDirectory]);
  const provided = Effect18.provide(yield* keepingNothing(Effect18.context()));
  const front = {
    name: "zot",
    program: "/hooks",
    resolve: (path) => Path5.resolve(start, path),
    stdin: new WrongUse({ message: "There is no stdin here. Give the JSON itself." }),
    reload: (told) => provided(reload(told))
  };
  const panel = yield* provided(makePanel(front));
  const open = (screen) => Effect18.map(panel.open(screen), (panel2) => ({ panel: panel2 }));
  const helpOn = Effect18.fnUntraced(function* (topic) {
    const [path, size] = [Path5.join(extensionDir, NAME), terminal?.()];
    const launcher = (yield* statOf(path)) ? [`Command line: ${size ? fromHome(yield* Machine, path) : path}`] : [];
    const more = topic ? [] : ["With no command, /hooks opens the panel.", ...launcher];
    return { text: textOf([...help(front, topic, size && Math.max(4, size.height - 12)), ...more]) };
  });
  const answer = (typed) => {
    const [first, ...rest] = splitWords(typed);
    const name = first?.text.toLowerCase() ?? "";
    const words = rest.map(({ text }) => text);
    return Effect18.gen(function* () {
      if (/^(help|--help|-h)$/.test(name)) return yield* helpOn(words[0]?.toLowerCase());
      if (/^(--help|-h)$/.test(words[0] ?? "")) return yield* helpOn(name);
      if (name === "--version" || words[0] === "--version") return { text: VERSION };
      if (name === "" || name === "add" && words.length === 0) return yield* open(name ? addScreen() : void 0);
      const command = yield* commandNamed("zot", name);
      const given = yield* readArguments(command, words, (index) => typed.slice(rest[index]?.index));
      const { warnings = [], lines, needsRestart, told, question } = yield* command.run(given, front);
      if (question) return yield* open(questionScreen(question));
      if (command.reloads) yield* front.reload(told);
      if (name === "approve") yield* panel.showQuestions;
      return { text: textOf([...warnings, ...lines].map(({ text }) => text)), needsRestart };
    }).pipe(
      Effect18.catchAll((error) => Effect18.succeed({ error: oneLine(explain(error, front, name)) })),
      Effect18.catchAllDefect((defect) => Effect18.as(tasks.catchDefects(Effect18.die(defect)), { error: FAILED2 }))
    );
  };
  const note = (level, message) => send({ type: "notify", level, message: fitNote(message, NAME, terminal?.()) });
  const respond = Effect18.fnUntraced(function* (id, done) {
    const reply = (fields) => send({ type: "command_response", id, ...fields });
    if ("panel" in done) return yield* reply({ action: "open_panel", open_panel: done.panel });
    const thenNote = (level, message) => tasks.forkBackground(Effect18.delay(note(level, message), REDRAW_AFTER_MS));
    const text = "error" in done ? done.error : done.text;
    if ("error" in done && fitNote(text, NAME, terminal?.()).split("\n").length <= 2) {
      yield* reply({ action: "noop", error: text });
      return yield* terminal?.() ? thenNote("error", text) : Effect18.void;
    }
    yield* reply({ action: "display", display: fitNote(text, "hooks", terminal?.()) });
    yield* thenNote("info", "");
    if ("text" in done && done.needsRestart) yield* send({ type: "submit_slash", text: "/reload-ext" });
  });
  const invoke = Effect18.fnUntraced(function* (frame) {
    const running = yield* Effect18.fork(answer(stringOf(frame.args) ?? ""));
    const inTime = yield* Effect18.timeoutOption(Fiber2.join(running), ANSWER_WITHIN_MS);
    if (inTime._tag === "Some") return yield* respond(frame.id, inTime.value);
    yield* respond(frame.id, { text: "Still running. The answer will follow." });
    const late = yield* Fiber2.join(running);
    if ("text" in late) yield* note("info", late.text);
    if ("error" in late) yield* note("error", late.error);
  });
  return {
    showQuestions: provided(panel.showQuestions),
    onPanelFrame: flow(panel.onFrame, provided),
    invoke: flow(invoke, provided)
  };
});

// src/zot/router.ts
var LAST_READ_MS = 50;
var OVERSIZED = "A frame from zot was over the limit of 128 MiB and was dropped. No hook saw it.";
var lossesOf = (requests, hooks) => {
  const calls = requests.filter(({ event }) => event === "tool_call").length;
  const has = (kind) => requests.some(({ type, event }) => (event ?? type) === kind);
  return [
    calls > 0 && `Blocked ${count(calls, "unchecked call")}, for the model to repeat.`,
    has("turn_start") && "A turn started without waiting for its hooks.",
    has("before_agent_start") && "The system prompt went out unchanged.",
    hooks > 0 && `Ended ${count(hooks, "running hook")}.`
  ].filter((line) => line !== false);
};
var announceRestart = Effect19.gen(function* () {
  const [{ launch, traffic }, notifier, hooks] = yield* Effect19.all([Recovery, Notifier, runningHooks]);
  if (launch?.ending === void 0) return;
  const { requests, halfRead } = unfinishedIn(traffic?.past ?? []);
  const cut = halfRead.length > 64 * 1024 ? requestInPieces(halfRead.toString()) : void 0;
  const text = [
    `The extension died (${launch.ending}) and was restarted. The same guards are in force.`,
    ...lossesOf(cut ? [...requests, cut] : requests, hooks.previous.length),
    "Events that were waiting for their hooks, and unused approvals, are lost."
  ].join(" ");
  yield* (yield* Protocol).send({ type: "panel_close", panel_id: PANEL_ID });
  yield* Effect19.logWarning(text);
  yield* notifier.notify("warn", text);
});
var answerWhatIsOpen = Effect19.flatMap(
  Protocol,
  ({ receive, send }) => Effect19.flatMap(receive, (incoming) => {
    const request = incoming.kind === "frame" ? requestOf(incoming.frame) : void 0;
    return request ? send(answerUnchecked(request)) : Effect19.void;
  }).pipe(Effect19.forever, Effect19.timeout(LAST_READ_MS), Effect19.ignore)
);
var route = (helloAck, warning) => Effect19.gen(function* () {
  const [protocol, active, tasks, notifier] = yield* Effect19.all([Protocol, ActivePolicy, Tasks, Notifier]);
  yield* active.start;
  const [driver, answer, announcer] = yield* Effect19.all([
    makeDriver(helloAck.extensionDir),
    makeInterceptions,
    makeAnnouncer(warning, () => slashCommand.showQuestions)
  ]);
  const slashCommand = yield* makeSlashCommand(helloAck.extensionDir, announcer.reload);
  const subagentNote = makeSubagentNote();
  let hasSubagents = false;
  yield* announceRestart;
  const onEvent = Effect19.fnUntraced(function* (zotEvent, bytes) {
    yield* announcer.onEvent(yield* driver.onEvent(zotEvent, bytes));
    hasSubagents ||= zotEvent.event === "subagent_start" || "tool_name" in zotEvent && zotEvent.tool_name === "swarm_spawn";
    if (hasSubagents && /^(turn_end|subagent_stop)$/.test(zotEvent.event)) yield* tasks.spawn(subagentNote);
  });
  const onFrame = ({ frame: sent, bytes, arrivedAt }) => {
    const cwd = stringOf(sent.cwd);
    const frame = cwd ? { ...sent, cwd: Path6.resolve(helloAck.base, cwd) } : sent;
    switch (frame.type) {
      case "event": {
        const zotEvent = decodeZotEvent(frame);
        if (zotEvent === void 0) return Effect19.void;
        if (Either2.isRight(zotEvent)) return onEvent(zotEvent.right, bytes);
        return Effect19.logWarning(
          `Skipped the event ${stringOf(frame.event)}: missing or wrongly typed ${zotEvent.left}.`
        );
      }
      case "event_intercept":
      case "request_transform":
        return Effect19.zipRight(
          answer(frame, arrivedAt, driver.current(stringOf(frame.session_id))),
          announcer.onRequest
        );
      case "command_invoked":
        return tasks.spawn(slashCommand.invoke(frame));
      case "panel_key":
      case "panel_close":
      case "panel_resize":
        return slashCommand.onPanelFrame(frame);
      default:
        return Effect19.void;
    }
  };
  for (; ; ) {
    const incoming = yield* protocol.receive;
    if (incoming.kind === "junk")
      yield* Effect19.logWarning(`Ignored a line of ${incoming.bytes} bytes that is not a frame.`);
    else if (incoming.kind === "oversized") yield* notifier.notify("error", OVERSIZED);
    else if (incoming.kind === "frame" && incoming.frame.type !== "shutdown")
      yield* tasks.catchDefects(Effect19.suspend(() => onFrame(incoming)));
    else {
      const asked = incoming.kind !== "end";
      return yield* Effect19.as(tasks.catchDefects(driver.leave(asked, isPrintMode())), asked);
    }
  }
}).pipe(Effect19.scoped);

// src/zot/runExtension.ts
var optionsInForce = Effect20.flatMap(
  keptHandshake,
  ({ previous }) => previous ? Effect20.succeed(previous.options) : readOptions
);
var serve = (name = NAME, warning) => Effect20.gen(function* () {
  const { send } = yield* Protocol;
  const helloAck = yield* handshake(name);
  if (helloAck === void 0) return;
  const asked = yield* Effect20.provide(route(helloAck, warning), engineLayer(helloAck.project)).pipe(
    Effect20.provideServiceEffect(Host, makeHost(name, helloAck)),
    Effect20.provideService(SessionModel, following(helloAck))
  );
  if (asked) yield* send({ type: "shutdown_ack" });
}).pipe(Effect20.provideServiceEffect(Options, optionsInForce), onPlatform);
var serveOn = (layer, name) => Effect20.suspend(() => {
  let built = false;
  const program = Effect20.suspend(() => {
    built = true;
    return serve(name);
  });
  return Effect20.catchAllCause(Effect20.provide(program, layer), (cause) => {
    const logged = Effect20.logError("The extension failed:", cause);
    const why = excerpt(errorMessage(Cause2.squash(cause)), 200);
    const warning = `${name} could not start its own services, so only the standard hooks run: ${why}`;
    return built || Cause2.isInterruptedOnly(cause) ? logged : Effect20.zipRight(logged, serve(name, warning));
  });
});
var runExtension = (layer, options = {}) => {
  const log = (line) => void process.stderr.write(line);
  process.stderr.on("error", () => {
  });
  process.on("uncaughtException", (error) => log(logLine("ERROR", `Uncaught: ${traceOf(error)}`)));
  outlastSignals();
  const launch = launchOf(process.argv);
  if (launch) restoreEnvironment(launch);
  let isFaultLogged = false;
  const recovery = openRecovery(launch, (error) => {
    if (!isFaultLogged) log(logLine("WARN", `The state for a restart cannot be saved: ${errorMessage(error)}`));
    isFaultLogged = true;
  });
  const program = removeLeftovers.pipe(
    Effect20.zipRight(launch?.task === "clean-up" ? answerWhatIsOpen : serveOn(layer, options.name ?? NAME)),
    Effect20.provide(standardServices),
    Effect20.provideService(Recovery, recovery),
    logTo(log)
  );
  Effect20.runFork(program).addObserver((exit2) => process.exit(exit2._tag === "Success" ? 0 : 1));
};

export {
  serveOn,
  runExtension
};
