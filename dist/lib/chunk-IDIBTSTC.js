import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);
import {
  ActiveHooks,
  Array$,
  BASE_EVENTS,
  Boolean$,
  ConfigSchema,
  DEADLINE_MS,
  Discovery,
  Dispatcher,
  EVENTS,
  EventQueue,
  FileSystem,
  HALF_DEADLINE_MS,
  History,
  HookLoader,
  Host,
  INTERCEPTIONS,
  Int,
  LIMITS,
  Literal,
  Machine,
  NAME,
  NotChecked,
  Notifier,
  Number$,
  Options,
  Project,
  Prompts,
  Protocol,
  Recovery,
  SUBSCRIBED_EVENTS,
  SessionEnvironment,
  SessionModel,
  Sessions,
  ShuttingDown,
  StartDirectory,
  String$,
  Struct,
  Tasks,
  Union,
  VERSION,
  WrongUse,
  absolutePath,
  add,
  agentFields,
  agentIdOf,
  answerUnchecked,
  appendPrivate,
  approveCall,
  asReminder,
  blocksOn,
  callOf,
  canonicalArguments,
  changeNote,
  claudeEvents,
  compactionSucceeded,
  configChange,
  count,
  cwdChanged,
  declare,
  decodeUnknownEither,
  decodeUnknownSync,
  decodeZotEvent,
  describeChanges,
  describeHook,
  describeRule,
  describeRun,
  diagnoseHooks,
  disable,
  dispatchAll,
  enable,
  engineLayer,
  errorKind,
  errorMessage,
  eventOf,
  excerpt,
  explain,
  extentOf,
  faultyFields,
  findCommand,
  findingNotes,
  findingsOf,
  finishesBy,
  fitsSystemPrompt,
  fromHome,
  handlerTypeOf,
  helpFor,
  historyName,
  hookInfo,
  isCancellation,
  isGuard,
  isInstalled,
  keepingNothing,
  kept,
  labelOf,
  launchOf,
  layer,
  listDirectory,
  listOr,
  logLine,
  logTo,
  makeEnvFiles,
  makePacer,
  makeTranscript,
  makeWaitGroup,
  maybe,
  notACommand,
  notification,
  objectOr,
  oneLine,
  openRecovery,
  optional,
  outlastSignals,
  overview,
  parseJson,
  pathShortener,
  pendingAsks,
  postToolBatch,
  readArguments,
  readSmallFile,
  refuseCall,
  remember,
  rememberCall,
  remove,
  removeLeftovers,
  renderText,
  requestInPieces,
  requestOf,
  restoreEnvironment,
  resultTexts,
  ruleFindings,
  runSummary,
  runningHooks,
  scopeOf,
  sentence,
  sha256,
  shortNote,
  splitWords,
  standardServices,
  startNotes,
  statOf,
  stringOf,
  traceOf,
  unfinishedIn,
  untilWhen,
  withCommonFields,
  zotCommandLine
} from "./chunk-M7FACS3G.js";

// src/zot/runExtension.ts
import * as Cause2 from "effect/Cause";
import * as Effect28 from "effect/Effect";
import * as RuntimeFlags from "effect/RuntimeFlags";

// src/zot/restart.ts
import * as Effect3 from "effect/Effect";

// src/zot/panel/controller.ts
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
var fitting = (chars, width) => {
  const taken = [];
  let used = 0;
  for (const char of chars) {
    used += columnsOf(char);
    if (used > width && taken.length > 0) break;
    taken.push(char);
  }
  return taken;
};
var fits = (text3, width) => fitting(text3, width).join("").length === text3.length;
var cutEnd = (text3, width) => fits(text3, width) ? text3 : `${fitting(text3, width - 1).join("")}\u2026`;
var cutStart = (text3, width) => fits(text3, width) ? text3 : `\u2026${fitting([...text3].reverse(), width - 1).reverse().join("")}`;
var wrap = (text3, width, maxRows = 200) => {
  const indent = `${/^ {0,8}/.exec(text3)?.[0]}  `;
  const rows = [];
  let rest = text3;
  while (!fits(rest, width) && rows.length < maxRows - 1) {
    const head = fitting(rest, width).join("");
    const space = rest.lastIndexOf(" ", head.length);
    const end = space > indent.length + 4 ? space : head.length;
    rows.push(rest.slice(0, end));
    rest = indent + rest.slice(end).trimStart();
  }
  return [...rows, cutEnd(rest, width)];
};
var fitNote = (text3, label, terminal) => {
  if (terminal === void 0) return text3;
  const width = Math.max(20, terminal.width - label.length - 4);
  return text3.split("\n").flatMap((line) => wrap(line, width)).join("\n");
};

// src/zot/panel/state.ts
var LIST = { name: "list" };
var CHOOSE_EVENT = { name: "event", query: "", cursor: 0 };
var INITIAL = {
  screen: LIST,
  rows: [],
  cursor: 0,
  filter: "",
  status: "",
  width: 80,
  maxLines: 16
};
var resized = (state, width, height) => ({
  ...state,
  width: width >= 20 ? Math.min(width, 500) : state.width,
  maxLines: height > 0 ? Math.max(6, Math.min(26, height - 8)) : state.maxLines
});
var rowsPerPage = ({ maxLines }) => Math.floor((maxLines - 2) / 2);
var visibleRows = ({ rows, filter: filter2 }) => {
  const words = filter2.toLowerCase().split(/\s+/);
  return rows.filter((row) => {
    const own = row.is === "rule" ? [row.kind, "rule", row.rule] : [row.event, row.matcher, row.command, row.owner, row.off && "disabled"];
    const text3 = [...own, row.shortSource].join(" ").toLowerCase();
    return words.every((word) => text3.includes(word) || row.is === "hook" && row.id === word);
  });
};
var matchingEvents = (query) => {
  const wanted = query.trim().toLowerCase();
  const place2 = (name) => name.toLowerCase().indexOf(wanted);
  return [...BASE_EVENTS.filter((name) => place2(name) === 0), ...BASE_EVENTS.filter((name) => place2(name) > 0)];
};
var moved = (cursor, { key }, length, page) => {
  const by = { up: -1, down: 1, pageup: -page, pagedown: page, home: -length, end: length };
  return Math.max(0, Math.min(length - 1, cursor + (new Map(Object.entries(by)).get(key) ?? 0)));
};
var marked = (selected) => selected ? "\u25B8 " : "  ";
var pageOf = (items, cursor, size) => {
  const first = Math.floor(cursor / size) * size;
  return items.slice(first, first + size).map((item, index) => ({ item, selected: first + index === cursor }));
};

// src/zot/panel/approval.ts
var CHOICES = [
  { extent: void 0, label: "No" },
  { extent: "once", label: "Yes, once" },
  { extent: "session", label: "Yes, always in this session for this rule or hook" }
];
var choicesFor = ({ offersAlways }) => CHOICES.slice(0, offersAlways ? 3 : 2);
var askScreen = (ask) => ({ name: "ask", ask, choice: 0, scroll: 0, typed: false });
var aboutAsk = ({ call, reason, askers }, width) => [
  ...wrap(oneLine(`Call to ${call}`), width - 1),
  ...wrap(oneLine(`Reason: ${reason}`), width - 1, 20),
  ...askers.flatMap((asker) => wrap(oneLine(`Asked by ${asker}`), width - 1, 3))
];
var roomFor = ({ maxLines }) => maxLines - CHOICES.length - 1;
var updateAsk = (state, screen, key) => {
  const show = (change) => ({ state: { ...state, screen: { ...screen, ...change } } });
  const choices = choicesFor(screen.ask);
  switch (key.key) {
    case "up":
    case "left":
      return show({ choice: Math.max(0, screen.choice - 1), typed: false });
    case "down":
    case "right":
      return show({ choice: Math.min(choices.length - 1, screen.choice + 1), typed: false });
    case "pageup":
    case "pagedown": {
      const hidden = aboutAsk(screen.ask, state.width).length - roomFor(state);
      return show({ scroll: moved(screen.scroll, key, hidden + 1, roomFor(state)) });
    }
    case "esc":
      return { state, action: { do: "close" } };
    case "enter": {
      if (screen.typed) return { state, action: { do: "close" } };
      const extent = choices[screen.choice]?.extent;
      return {
        state,
        action: extent ? { do: "approve", key: screen.ask.key, extent } : { do: "refuse", key: screen.ask.key }
      };
    }
    default:
      return show({ choice: 0, typed: true });
  }
};
var askView = (state, { ask, choice, scroll }) => {
  const text3 = aboutAsk(ask, state.width);
  const shown = text3.slice(scroll, scroll + roomFor(state));
  const more = text3.length - shown.length;
  return {
    title: "Allow this call?",
    lines: [
      ...shown,
      more > 0 ? `\u2026 ${count(more, "more line")}: Page Up and Page Down scroll` : "",
      ...choicesFor(ask).map(({ label }, n) => `${marked(n === choice)}${label}`)
    ],
    footer: "\u2191\u2193 choose \xB7 enter confirm \xB7 esc decide later with /hooks approve"
  };
};
var updatePick = (state, screen, key) => {
  const ask = screen.asks[screen.cursor];
  if (key.key === "esc") return { state, action: { do: "close" } };
  if (key.key === "enter" && ask) return { state, action: { do: "approve", key: ask.key, extent: screen.extent } };
  return { state: { ...state, screen: { ...screen, cursor: moved(screen.cursor, key, screen.asks.length, 5) } } };
};
var pickView = (state, { asks, cursor, extent }) => {
  const ask = asks[cursor];
  const rows = pageOf(asks, cursor, Math.floor(state.maxLines / 3)).map(
    ({ item, selected }) => `${marked(selected)}${item.call}`
  );
  const reason = wrap(oneLine(`Reason: ${ask?.reason}`), state.width - 1, 2);
  const call = wrap(oneLine(`Call to ${ask?.call}`), state.width - 1, state.maxLines - rows.length - reason.length - 1);
  return {
    title: `Approve one of ${count(asks.length, "call")}`,
    lines: [...rows, "", ...call, ...reason],
    footer: `\u2191\u2193 choose \xB7 enter approve ${extent === "once" ? "once" : "for this session"} \xB7 esc close`
  };
};

// src/zot/panel/rows.ts
import * as Effect from "effect/Effect";
var LAST_RUNS = 5;
var RUNS_READ = 2e3;
var rowsOf = (snapshot) => Effect.gen(function* () {
  const [found, history, shorten] = yield* Effect.all([diagnoseHooks(snapshot), History, pathShortener]);
  const { entries } = yield* history.read(yield* Project, RUNS_READ, ({ verdict }) => verdict !== "skipped");
  const details = (source, problems, isIts) => ({
    shortSource: shorten(source.path),
    origin: source.owner ? `owner ${source.owner.name}` : scopeOf(source),
    problems: problems.map(({ severity, cause, fix }) => `${severity}: ${cause} ${fix}`),
    hasError: problems.some(({ severity }) => severity === "error"),
    lastRuns: entries.filter((run2) => run2.file === source.path && isIts(run2)).slice(-LAST_RUNS).reverse().map(runSummary)
  });
  const hookRow = (hook, off) => {
    const name = historyName(hook);
    const isIts = (run2) => run2.id ? run2.id === hook.id : run2.hook === name && run2.event === hook.event;
    return { is: "hook", ...describeHook(hook), off, ...details(hook.source, found.get(hook) ?? [], isIts) };
  };
  const fileOrder = new Map(snapshot.files.map(({ source }, n) => [source.path, n]));
  const hooks = [
    ...snapshot.hooks.all.map((hook) => hookRow(hook)),
    ...snapshot.disabled.map((hook) => hookRow(hook, untilWhen(hook.disabledUntil)))
  ].sort((a, b) => (fileOrder.get(a.source) ?? 0) - (fileOrder.get(b.source) ?? 0) || a.line - b.line);
  const rules = snapshot.rules.all.map(
    (rule) => ({
      is: "rule",
      ...describeRule(rule),
      ...details(rule.source, ruleFindings(rule), (run2) => run2.rule === true && run2.hook === rule.text)
    })
  );
  return [...hooks, ...rules];
});
var omissions = ({ diagnostics, unapproved }) => {
  const faults = diagnostics.filter(({ severity }) => severity === "error").length;
  if (unapproved.length > 0) return `${count(unapproved.length, "project hook")} not approved: see /hooks trust.`;
  return faults > 0 ? `${count(faults, "fault")} in the settings: see /hooks check.` : "";
};

// src/zot/panel/view.ts
var rowLines = (row, selected, width) => {
  const facts = row.is === "hook" ? [`mode ${row.mode}`, row.id, row.off && "DISABLED"] : [];
  const tail = [`:${row.line}`, cutEnd(oneLine(row.origin), 24), ...facts, row.hasError && "ERROR"].filter(Boolean).join(" \xB7 ");
  const what = row.is === "hook" ? `${row.event.padEnd(17)} ${cutEnd(oneLine(row.matcher), 14).padEnd(14)} ${row.command}` : `${`${row.kind} rule`.padEnd(17)} ${row.rule}`;
  return [
    `${marked(selected)}${what}`,
    `    in ${cutStart(oneLine(row.shortSource), Math.max(12, width - 8 - tail.length))}${tail}`
  ];
};
var listView = (state) => {
  const rows = visibleRows(state);
  const typing = state.screen.name === "filter";
  const position = rows.length > 0 ? `${state.cursor + 1} of ${rows.length}` : "none";
  const current = rows[state.cursor];
  const alike = rows.filter(({ is }) => is === current?.is);
  const plain = `${current?.is === "rule" ? "Rule" : "Hook"} ${current ? alike.indexOf(current) + 1 : 0} of ${alike.length}`;
  const forHook = current?.is === "hook" ? `${current.off ? "e enable" : "d disable"} \xB7 x remove \xB7 ` : "";
  const heading = typing || state.filter ? `Filter: ${state.filter}${typing ? "\u258F" : ""}  (${position})` : plain;
  const page = pageOf(rows, state.cursor, rowsPerPage(state)).flatMap(
    ({ item, selected }) => rowLines(item, selected, state.width)
  );
  const rules = state.rows.filter(({ is }) => is === "rule").length;
  return {
    title: `Hooks (${state.rows.length - rules})${rules > 0 ? ` and rules (${rules})` : ""}`,
    lines: [state.rows.length === 0 ? "No hooks yet. Press a to add one." : heading, state.status, ...page],
    footer: typing ? "type to filter \xB7 \u2191\u2193 move \xB7 enter done" : `enter details \xB7 / filter \xB7 a add \xB7 ${forHook}r reload \xB7 esc close`
  };
};
var detailLines = (state) => {
  const row = visibleRows(state)[state.cursor];
  if (row === void 0) return [];
  const own = row.is === "rule" ? [`Rule     ${row.kind} ${row.rule}`] : [
    `Id       ${row.id}${row.off ? `, disabled ${row.off}` : ""}`,
    `Event    ${row.event}, mode ${row.mode}`,
    `Matcher  ${row.matcher}${row.if === null ? "" : `, if ${row.if}`}`,
    `Runs     ${row.command}`,
    `Limits   ${row.timeout} s, on failure ${row.onFailure}${row.async ? ", async" : ""}`
  ];
  const lines = [
    ...own,
    `Source   ${row.source}:${row.line} (${row.origin})`,
    ...row.problems.map((problem) => `Check    ${problem}`),
    "",
    row.lastRuns.length > 0 ? "Last runs" : `It has not ${row.is === "rule" ? "matched" : "run"} lately.`,
    ...row.lastRuns.map((run2) => `  ${run2}`)
  ];
  return lines.flatMap((line) => wrap(oneLine(line), state.width - 1));
};
var maxScroll = (state) => Math.max(0, detailLines(state).length - state.maxLines);
var screenView = (state) => {
  const { screen, maxLines } = state;
  switch (screen.name) {
    case "list":
    case "filter":
      return listView(state);
    case "details":
      return {
        title: "Details",
        lines: detailLines(state).slice(screen.scroll),
        footer: "\u2191\u2193 scroll \xB7 \u2190 back \xB7 esc close"
      };
    case "event": {
      const rows = pageOf(matchingEvents(screen.query), screen.cursor, maxLines - 2).map(
        ({ item, selected }) => `${marked(selected)}${item.padEnd(18)}${EVENTS[item].summary}`
      );
      return {
        title: "Add a hook: choose the event",
        lines: [`Event: ${screen.query}\u258F`, "", ...rows.length > 0 ? rows : ["No event matches."]],
        footer: "type to narrow \xB7 \u2191\u2193 choose \xB7 enter next \xB7 esc cancel"
      };
    }
    case "command": {
      const typed = wrap(oneLine(`Command: ${screen.text}\u258F`), state.width - 1).slice(3 - maxLines);
      return {
        title: "Add a hook: type the command",
        lines: [`Event: ${screen.event}`, ...typed, "", state.status],
        footer: "enter save \xB7 backspace edit \xB7 esc cancel"
      };
    }
    case "remove":
      return {
        title: "Remove this hook from its file?",
        lines: rowLines(screen.hook, false, state.width),
        footer: "y remove \xB7 any other key keeps it"
      };
    case "approve":
      return pickView(state, screen);
    case "ask":
      return askView(state, screen);
  }
};
var view = (state) => {
  const { title, lines, footer } = screenView(state);
  const fit = (line) => cutEnd(oneLine(line.slice(0, 2e3)), state.width - 1);
  return { title, lines: lines.slice(0, state.maxLines).map(fit), footer: fit(footer) };
};

// src/zot/panel/update.ts
var edited = (text3, key) => {
  if (key.key === "backspace") return [...text3].slice(0, -1).join("");
  return key.key === "rune" ? text3 + (key.text ?? "").replace(new RegExp("\\p{Cc}", "gu"), "") : text3;
};
var PASTE_HINT = "Pasting does not work here. Use /hooks add EVENT COMMAND.";
var changeRow = (state, row, letter) => {
  const say = (status) => ({ state: { ...state, screen: LIST, status } });
  if (row.is === "rule") return say(`To change a rule, edit ${row.shortSource}:${row.line}.`);
  if (letter === "d")
    return row.off ? say("It is disabled. Press e to enable it.") : { ...say(""), action: { do: "disable", id: row.id } };
  if (letter === "e") return row.off ? { ...say(""), action: { do: "enable", id: row.id } } : say("It is not disabled.");
  return { state: { ...state, screen: { name: "remove", hook: row } } };
};
var update = (before, key) => {
  const state = { ...before, status: "" };
  const { screen } = state;
  const show = (next, more = {}) => ({ state: { ...state, screen: next, ...more } });
  const [enter, esc] = [key.key === "enter", key.key === "esc"];
  const letter = key.key === "rune" ? key.text : void 0;
  const rows = visibleRows(state);
  const cursor = moved(state.cursor, key, rows.length, rowsPerPage(state));
  const selected = rows[state.cursor];
  const isChange = letter === "d" || letter === "e" || letter === "x" || key.key === "delete";
  if (isChange && selected && (screen.name === "list" || screen.name === "details"))
    return changeRow(state, selected, letter);
  switch (screen.name) {
    case "list":
      if (esc) return { state, action: { do: "close" } };
      if (letter === "r") return { state, action: { do: "reload" } };
      if (letter === "a") return show(CHOOSE_EVENT);
      if (letter === "/") return show({ name: "filter" });
      if ((enter || key.key === "right") && rows.length > 0) return show({ name: "details", scroll: 0 });
      return show(LIST, { cursor });
    case "filter": {
      if (esc || key.key === "backspace" && state.filter === "") return show(LIST, { filter: "", cursor: 0 });
      const filter2 = edited(state.filter, key);
      return show(enter ? LIST : screen, { filter: filter2, cursor: filter2 === state.filter ? cursor : 0 });
    }
    case "details":
      if (esc || enter || key.key === "left" || key.key === "backspace") return show(LIST);
      return show({ ...screen, scroll: moved(screen.scroll, key, maxScroll(state) + 1, state.maxLines) });
    case "event": {
      const events = matchingEvents(screen.query);
      const event = events[screen.cursor];
      if (esc || key.key === "left") return show(LIST);
      if (enter && event) return show({ name: "command", event, text: "" });
      const query = edited(screen.query, key);
      return show({
        name: "event",
        query,
        cursor: query === screen.query ? moved(screen.cursor, key, events.length, 5) : 0
      });
    }
    case "command": {
      const command = screen.text.trim();
      if (esc) return show(LIST);
      if (key.key === "unknown") return show(screen, { status: PASTE_HINT });
      if (!enter) return show({ ...screen, text: edited(screen.text, key) });
      if (command === "") return show(screen, { status: "Type a command first." });
      return { ...show(LIST, { filter: "", status: "Adding\u2026" }), action: { do: "add", event: screen.event, command } };
    }
    case "remove":
      return letter === "y" ? { ...show(LIST), action: { do: "remove", id: screen.hook.id } } : show(LIST, { status: "Not removed." });
    case "approve":
      return updatePick(state, screen, key);
    case "ask":
      return updateAsk(state, screen, key);
  }
};

// src/zot/panel/controller.ts
var PANEL_ID = "hooks";
var makePanel = (front) => Effect2.gen(function* () {
  const [{ send, terminal }, active, tasks] = yield* Effect2.all([Protocol, ActiveHooks, Tasks]);
  const [notifier, sessions] = yield* Effect2.all([Notifier, Sessions]);
  let state = INITIAL;
  let isOpen = false;
  const unseen = /* @__PURE__ */ new Set();
  const show = (next) => Effect2.suspend(() => {
    state = next;
    return isOpen ? send({ type: "panel_render", panel_id: PANEL_ID, ...view(state) }) : Effect2.void;
  });
  const opened = (content) => {
    state = { ...INITIAL, width: state.width, maxLines: state.maxLines, ...content };
    const size = terminal?.();
    if (size) state = resized(state, size.width, size.height);
    isOpen = true;
    return { id: PANEL_ID, ...view(state) };
  };
  const showNextAsk = Effect2.flatMap(pendingAsks, (asks) => {
    const { screen } = state;
    for (const key of unseen) if (!asks.some((ask) => ask.key === key)) unseen.delete(key);
    const isBusy = screen.name === "ask" ? asks.some(({ key }) => key === screen.ask.key) : true;
    const next = asks.findLast(({ key }) => unseen.has(key));
    if (isOpen && isBusy)
      return screen.name === "ask" ? send({ type: "open_panel", panel: opened(state) }) : Effect2.void;
    if (next === void 0) return isOpen ? close : Effect2.void;
    unseen.delete(next.key);
    return send({ type: "open_panel", panel: opened({ screen: askScreen(next) }) });
  });
  const close = Effect2.suspend(() => {
    isOpen = false;
    return send({ type: "panel_close", panel_id: PANEL_ID });
  });
  const context5 = yield* Effect2.context();
  sessions.onAsk(
    ({ key }) => Effect2.suspend(() => {
      unseen.add(key);
      return Effect2.provide(showNextAsk, context5);
    })
  );
  const reload = (status, isWanted = () => false, told) => Effect2.gen(function* () {
    const snapshot = (yield* front.reload(told)) ?? (yield* active.snapshot());
    const rows = yield* rowsOf(snapshot);
    const visible = visibleRows({ ...state, rows });
    const wanted = visible.findLastIndex(isWanted);
    const cursor = wanted >= 0 ? wanted : Math.max(0, Math.min(state.cursor, visible.length - 1));
    yield* show({ ...state, rows, cursor, status: `${status} ${omissions(snapshot)}`.trim() });
  });
  const failed = (message, change2 = {}) => Effect2.zipRight(notifier.notify("error", message), show({ ...state, status: message, ...change2 }));
  const change = (done, id, command) => tasks.spawn(
    Effect2.matchEffect(command, {
      onSuccess: ({ told }) => reload(done, (row) => row.is === "hook" && row.id === id, told),
      onFailure: ({ message }) => failed(message)
    })
  );
  const perform = (action) => Effect2.gen(function* () {
    switch (action.do) {
      case "close":
        return yield* close;
      case "reload":
        return yield* tasks.spawn(reload("Reloaded."));
      case "approve":
      case "refuse": {
        yield* close;
        const answer = action.do === "approve" ? approveCall(action.key, action.extent) : refuseCall(action.key);
        return yield* notifier.notify("info", yield* answer);
      }
      case "disable":
        return yield* change("Disabled. Press e to enable it.", action.id, disable(action.id, void 0, front));
      case "enable":
        return yield* change("Enabled.", action.id, enable(action.id));
      case "remove":
        return yield* change("Removed.", action.id, remove(action.id));
      case "add": {
        const { event, command } = action;
        const saving = Effect2.matchEffect(add({ args: [event, command], flags: {} }), {
          onSuccess: ({ data, lines }) => reload(
            lines[1]?.text ?? (data.added ? "Added." : "It is already there."),
            (row) => row.is === "hook" && row.event === event && row.command === command
          ),
          // The typed command is kept, so that a refused write loses nothing.
          onFailure: ({ message }) => failed(message, { screen: { name: "command", event, text: command }, status: `Not added: ${message}` })
        });
        return yield* tasks.spawn(saving);
      }
    }
  });
  return {
    showNextAsk,
    /** The fields of the `command_response` that opens it. */
    open: (screen) => Effect2.gen(function* () {
      const snapshot = yield* active.snapshot();
      if (screen.name === "approve") unseen.clear();
      const rows = screen.name === "approve" ? [] : yield* rowsOf(snapshot);
      return { action: "open_panel", open_panel: opened({ screen, rows, status: omissions(snapshot) }) };
    }),
    onFrame: (frame) => Effect2.gen(function* () {
      if (frame.type === "panel_resize")
        return yield* show(resized(state, Number(frame.width), Number(frame.height)));
      if (!isOpen) return;
      const wasAsking = state.screen.name === "ask";
      const step = frame.type === "panel_close" ? void 0 : update(state, { key: stringOf(frame.key) ?? "", text: stringOf(frame.text) });
      if (step === void 0) isOpen = false;
      else if (step.action?.do !== "close") yield* show(step.state);
      if (step?.action) yield* perform(step.action);
      if (wasAsking && (step === void 0 || step.action?.do === "close")) unseen.clear();
      if (!isOpen) yield* showNextAsk;
    })
  };
});

// src/zot/restart.ts
var LAST_READ_MS = 50;
var resumeSession = (lifecycle) => Effect3.gen(function* () {
  const [sessions, { previous, keep }] = yield* Effect3.all([Sessions, kept("session")]);
  let ended = previous?.ended ?? false;
  if (previous) {
    Object.assign(sessions.current(), { cwd: previous.cwd });
    lifecycle.noteId(previous.id);
    if (ended) yield* lifecycle.enter({ event: "session_end", reason: "shutdown" });
  }
  let last = previous;
  return (event) => {
    if (event === "session_start" || event === "session_end") ended = event === "session_end";
    const { id, cwd } = sessions.current();
    if (last?.id === id && last?.cwd === cwd && last.ended === ended) return;
    last = { id, cwd, ended };
    keep(last);
  };
});
var lossesOf = (requests, hooks) => {
  const calls = requests.filter(({ event }) => event === "tool_call").length;
  const has = (kind) => requests.some(({ type, event }) => (event ?? type) === kind);
  return [
    calls > 0 && `Blocked ${count(calls, "unchecked call")}, for the model to repeat.`,
    has("request_transform") && "A model request went out unchanged, even if a hook had kept something out of it.",
    has("turn_start") && "A turn started without waiting for its hooks.",
    has("before_agent_start") && "The system prompt went out unchanged.",
    hooks > 0 && `Ended ${count(hooks, "running hook")}.`
  ].filter((line) => line !== false);
};
var announceRestart = Effect3.gen(function* () {
  const [{ launch, traffic }, notifier, hooks] = yield* Effect3.all([Recovery, Notifier, runningHooks]);
  if (launch?.ending === void 0) return;
  const { requests, halfRead } = unfinishedIn(traffic?.past ?? []);
  const cut = halfRead.includes(0) ? requestInPieces(halfRead.toString()) : void 0;
  const text3 = [
    `The extension died (${launch.ending}) and was restarted. The same guards are in force.`,
    ...lossesOf(cut ? [...requests, cut] : requests, hooks.previous.length),
    "Events that were waiting for their hooks, and unused approvals, are lost."
  ].join(" ");
  yield* (yield* Protocol).send({ type: "panel_close", panel_id: PANEL_ID });
  yield* Effect3.logWarning(text3);
  yield* notifier.notify("warn", text3);
});
var answerWhatIsOpen = Effect3.flatMap(
  Protocol,
  ({ receive, send }) => Effect3.flatMap(receive, (incoming) => {
    const request = incoming.kind === "frame" ? requestOf(incoming.frame) : void 0;
    return request ? send(answerUnchecked(request)) : Effect3.void;
  }).pipe(Effect3.forever, Effect3.timeout(LAST_READ_MS), Effect3.ignore)
);

// src/zot/serve.ts
import * as Effect27 from "effect/Effect";
import * as Layer2 from "effect/Layer";

// src/claude/mode.ts
import * as Effect18 from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Runtime2 from "effect/Runtime";

// src/engine/session/Modes.ts
import * as Context from "effect/Context";
import * as Effect4 from "effect/Effect";
var ADDS_NOTHING = {
  asProposed: (zotEvent) => zotEvent,
  onEvent: () => Effect4.void,
  seesEveryCall: false,
  toolCall: (request) => Effect4.flatMap(Dispatcher, ({ toolCall }) => toolCall(request)),
  turnStart: () => Effect4.succeed(void 0),
  systemPrompt: (prompt) => Effect4.succeed(prompt),
  transform: () => Effect4.succeed({ replacements: {} })
};
var Modes = class extends Context.Tag("zot-cluade-hooks/Modes")() {
};

// src/claude/hooks/configChange.ts
import * as Effect5 from "effect/Effect";
var fileAt = ({ files }, path) => files.find(({ source }) => source.path === path);
var reviewChanges = (conversation, raise, refused, [last, next]) => Effect5.gen(function* () {
  const [notifier, loader] = yield* Effect5.all([Notifier, HookLoader]);
  const { id: sessionId, cwd } = conversation.session;
  const isBlocked = (source) => Effect5.gen(function* () {
    const content = JSON.stringify(fileAt(next, source.path) ?? null);
    if (refused.get(source.path) === content) return true;
    const event = configChange(conversation.payloadInfo({ sessionId, cwd }), source);
    const { blocked: blocked2 } = yield* raise({ snapshot: Effect5.succeed(last) }, [event]);
    if (blocked2 === void 0) return false;
    refused.set(source.path, content);
    yield* notifier.notify("warn", `A hook blocked the change to ${source.path}, so its old hooks stay: ${blocked2}`);
    return true;
  });
  const changed = describeChanges(last, next).files.filter(({ family }) => family === "claude");
  const blocked = yield* Effect5.filter(changed, isBlocked, { concurrency: "unbounded" });
  if (blocked.length === 0) return next;
  const kept2 = new Map(blocked.map(({ path }) => [path, fileAt(last, path)]));
  loader.remember(last);
  return yield* loader.loadKeeping(kept2);
});

// src/claude/session/conversation.ts
import { randomUUID } from "node:crypto";
import * as Effect7 from "effect/Effect";
import * as Runtime from "effect/Runtime";

// src/claude/request/fingerprint.ts
var isDistinctive = ({ length }) => length >= 16;
var BASE = 16777619;
var fingerprintOf = (whole) => {
  const text3 = whole.trim();
  let roll = 0;
  for (let at = 0; at < text3.length; at++) roll = Math.imul(roll, BASE) + text3.charCodeAt(at) | 0;
  return { length: text3.length, hash: sha256(text3), roll };
};
var isText = (print, text3) => text3.length === print.length && sha256(text3) === print.hash;
var startsText = (print, text3) => isText(print, text3.trimStart().slice(0, print.length)) || isText(print, text3.slice(0, print.length));
var applyEdits = (text3, edits) => {
  let [result, from] = ["", 0];
  for (const { start, end, replace } of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start >= from) result += text3.slice(from, start) + replace;
    from = Math.max(from, end);
  }
  return result + text3.slice(from);
};
var EDGES = {
  lines: { start: /(?<![^\n])(?:\[tool_result\] )?[ \t]*/g, end: /[ \t\r]*(?:\n|$)/y },
  words: { start: /(?<![\p{L}\p{N}_])(?=\S)/gu, end: /(?![\p{L}\p{N}_])/uy }
};
var BLOCK_START = /(?:^--- \w+ ---\n|^\[tool_result\] )\s*/gm;
var MAX_COMPARISONS = 5e6;
var power = (exponent) => {
  let [result, factor] = [1, BASE];
  for (let rest = exponent; rest > 0; rest >>>= 1) {
    if (rest & 1) result = Math.imul(result, factor);
    factor = Math.imul(factor, factor);
  }
  return result;
};
var findTexts = (text3, wanted, edges) => {
  const possible = wanted.filter(({ print }) => print.length > 0 && print.length <= text3.length).sort((a, b) => a.print.length - b.print.length);
  if (possible.length === 0) return [];
  const rolls = new Int32Array(text3.length + 1);
  for (let at = 0; at < text3.length; at++) rolls[at + 1] = Math.imul(rolls[at] ?? 0, BASE) + text3.charCodeAt(at);
  const { start: opens, end: closes } = EDGES[edges];
  const endsOf = (pattern) => Array.from(text3.matchAll(pattern), (match) => match.index + match[0].length);
  const [everywhere, atBlocks] = [endsOf(opens), endsOf(BLOCK_START)];
  return possible.flatMap(({ print, replace }, n) => {
    const starts = n * everywhere.length < MAX_COMPARISONS ? everywhere : atBlocks;
    const weight = power(print.length);
    const standsAt = (start) => {
      const end = start + print.length;
      if (end > text3.length || ((rolls[end] ?? 0) - Math.imul(rolls[start] ?? 0, weight) | 0) !== print.roll)
        return false;
      closes.lastIndex = end;
      return closes.test(text3) && isText(print, text3.slice(start, end));
    };
    return starts.filter(standsAt).map((start) => ({ start, end: start + print.length, replace }));
  });
};

// src/claude/request/segments.ts
var MIRROR_START = "Tool output included the following image content:";
var isEmpty = ({ text: text3 }) => !/\S/.test(text3);
var hasPrint = (segment, print) => segment.hash === print.hash || /^\s|\s$/.test(segment.text) && isText(print, segment.text);
var nextSegment = (previous, id, text3) => {
  const [message, nested, hash] = [Number.parseInt(id.slice(1), 10), id.indexOf(".r."), sha256(text3.trim())];
  const isMirror = previous?.message === message ? previous.place === "mirror" : text3.startsWith(MIRROR_START);
  const place2 = nested >= 0 ? "result" : isMirror ? "mirror" : "message";
  const counts = place2 !== "mirror" && !isEmpty({ text: text3 });
  const before = previous?.link ?? "";
  const chain = sha256(`${before} ${place2} ${hash} ${counts ? "" : id}`).slice(0, 32);
  const result = nested < 0 ? void 0 : id.slice(0, nested);
  return { id, text: text3, message, place: place2, result, hash, chain, link: counts ? chain : before };
};
var messageSegments = (raw, known = []) => {
  const segments = [];
  let shared = 0;
  for (const each of raw) {
    if (each?.kind !== "text" || each.skipped) continue;
    const { id, text: text3 = "" } = each;
    const old = shared === segments.length ? known[shared] : void 0;
    if (old !== void 0 && old.id === id && old.text === text3) shared = segments.push(old);
    else if (typeof id === "string" && /^m\d/.test(id) && typeof text3 === "string")
      segments.push(nextSegment(segments.at(-1), id, text3));
  }
  return { segments, shared };
};

// src/claude/request/memory.ts
var PLACEHOLDER = "[A hook blocked this message, and its text was removed.]";
var joined = (...parts) => parts.filter(Boolean).join("\n\n") || void 0;
var hides = (change) => change?.replace !== void 0;
var changesText = ({ before, after, replace }) => (before ?? after ?? replace) !== void 0;
var MAX_PENDING = 1e4;
var makeMemory = (entries = []) => {
  let summary = {
    front: [],
    opening: [],
    served: false,
    head: void 0,
    history: "grown",
    everCompacted: false,
    hasAnchoredSecret: false
  };
  const pending = /* @__PURE__ */ new Map();
  const missed = /* @__PURE__ */ new Set();
  const heads = /* @__PURE__ */ new Set();
  const anchors = /* @__PURE__ */ new Map();
  const moved2 = /* @__PURE__ */ new Set();
  const byHash = /* @__PURE__ */ new Map();
  const byId = /* @__PURE__ */ new Map();
  const index = (map13, key, anchor) => {
    if (map13.get(key)?.push(anchor) === void 0) map13.set(key, [anchor]);
  };
  const addAnchor = (anchor) => {
    if (anchor.was !== void 0) moved2.add(anchor.was);
    moved2.delete(anchor.chain);
    anchors.delete(anchor.chain);
    anchors.set(anchor.chain, anchor);
    index(byHash, anchor.print.hash, anchor);
    if (anchor.id !== void 0) index(byId, anchor.id, anchor);
    if (hides(anchor)) summary = { ...summary, hasAnchoredSecret: true };
  };
  const addPending = (added) => {
    if (pending.set(added.key, added).size - missed.size <= MAX_PENDING) return;
    for (const oldest of pending.values()) if (!hides(oldest)) return void pending.delete(oldest.key);
  };
  const isCurrent = (anchor) => anchors.get(anchor.chain) === anchor && !moved2.has(anchor.chain);
  const apply = (entry) => {
    switch (entry.is) {
      case "front":
      case "opening":
        summary = { ...summary, [entry.is]: entry.texts };
        return;
      case "pending":
        return void addPending(entry.pending);
      case "compacted":
        summary = { ...summary, history: "compacted", everCompacted: true, opening: [] };
        return;
      case "restarted":
        if (summary.history === "grown") summary = { ...summary, history: "restarted" };
        return;
      default:
        entry.anchors?.forEach(addAnchor);
        for (const key of entry.missed ?? []) missed.add(key);
        for (const key of entry.done ?? []) for (const set of [pending, missed]) set.delete(key);
        if (entry.head !== void 0) heads.add(entry.head);
        if (entry.is === "sent")
          summary = { ...summary, served: true, history: "grown", head: entry.head ?? summary.head };
    }
  };
  for (const entry of entries) apply(entry);
  const waiting = (isMissed) => [...pending.values()].filter(({ key }) => missed.has(key) === isMissed).sort((a, b) => a.order - b.order);
  return {
    apply,
    summary: () => summary,
    /** The changes that no request has looked for yet, in the order of their events. */
    fresh: () => waiting(false),
    missed: () => waiting(true),
    hidesSomething: () => summary.hasAnchoredSecret || [...pending.values()].some(hides),
    knowsText: (hash) => byHash.has(hash) || [...pending.values()].some(({ target }) => target?.hash === hash),
    /** How many of these segments an earlier request held too. */
    depthIn: (segments) => segments.findLastIndex(({ chain }) => heads.has(chain)) + 1,
    /** The anchor of this very segment, after these very messages. */
    anchorAt: (segment) => anchors.get(segment.chain),
    /** The same by position, for what the first release stored. */
    releasedAt: (segment) => byId.get(segment.id)?.find(({ print }) => hasPrint(segment, print)),
    released: () => [...byId.values()].flat(),
    /** Oldest first, without those that a later one has succeeded. */
    anchors: () => [...anchors.values()].filter(isCurrent),
    /** The same for one text. */
    anchorsLike: ({ hash, text: text3, place: place2 }) => {
      const spaced = byId.size > 0 && text3 !== text3.trim() ? byHash.get(sha256(text3)) ?? [] : [];
      return [...spaced, ...byHash.get(hash) ?? []].filter((anchor) => anchor.place === place2 && isCurrent(anchor));
    }
  };
};
var changeOf = ({ before, after, replace }) => ({ before, after, replace });
var movedTo = (anchor, { chain, place: place2 }) => ({
  chain,
  place: place2,
  print: anchor.print,
  was: anchor.chain,
  ...changeOf(anchor)
});

// src/claude/request/claims.ts
var holds = ({ kind, target }, segment) => target !== void 0 && segment.place === (kind === "prompt" ? "message" : "result") && (kind === "cut" ? startsText(target, segment.text) : hasPrint(segment, target));
var startsResult = (segments, at) => {
  const { result } = segments[at];
  for (let before = at - 1; result !== void 0 && segments[before]?.result === result; before--)
    if (!isEmpty(segments[before])) return false;
  return true;
};
var changeWithin = (pending, { place: place2, text: text3 }) => {
  const { kind, target: print, replace } = pending;
  if (kind !== "prompt" || print === void 0 || place2 !== "message" || !changesText(pending)) return void 0;
  const edits = findTexts(text3, [{ print, replace: replace ?? "" }], isDistinctive(print) ? "words" : "lines");
  if (edits.length === 0) return void 0;
  return { ...changeOf(pending), replace: replace === void 0 ? void 0 : applyEdits(text3, edits) };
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
  const whole = (pending) => (segment, at) => holds(pending, segment) && startsResult(segments, at) ? changeOf(pending) : void 0;
  const left = pendings.toReversed().filter((pending) => pending.target && !search(pending, from, whole(pending)));
  for (const pending of left.filter(changesText)) {
    if (search(pending, from, (segment) => changeWithin(pending, segment))) continue;
    if (!pending.queued) search(pending, 0, whole(pending));
  }
  return claims;
};

// src/claude/request/mirror.ts
var hiddenTexts = (memories, only) => {
  const latest = /* @__PURE__ */ new Map();
  for (const memory of memories) {
    const waiting = [...memory.missed(), ...memory.fresh()].flatMap(({ kind, target, rest = [], replace }) => [
      ...target ? [{ isResult: kind !== "prompt", print: target, replace }] : [],
      ...rest.map((print) => ({ isResult: true, print, replace: "" }))
    ]);
    const anchored = memory.anchors().map((anchor) => ({ ...anchor, isResult: anchor.place !== "message" }));
    for (const { isResult, print, replace } of [...anchored, ...waiting])
      if (isResult || only === void 0)
        latest.set(`${isResult} ${print.hash}`, replace === void 0 ? void 0 : { print, replace });
  }
  return [...latest.values()].filter((text3) => text3 !== void 0);
};
var resultsBefore = (segments, at) => {
  const message = segments[at].message - 1;
  const positions = [];
  for (let before = at - 1; segments[before]?.message === message; before--)
    if (segments[before]?.place === "result") positions.unshift(before);
  return positions;
};
var mirrorChanges = (segments, from, changeAt, memories) => {
  const changes = [];
  let hidden;
  for (let first = from; first < segments.length; first++) {
    const { place: place2, message } = segments[first];
    if (place2 !== "mirror" || segments[first - 1]?.message === message) continue;
    const blocks = [];
    for (let at = first; segments[at]?.message === message; at++)
      blocks.push({ text: segments[at].text, edits: [] });
    const results = resultsBefore(segments, first);
    if (results.length === 0) {
      hidden ??= hiddenTexts(memories, "results");
      for (const { text: text3, edits } of blocks) edits.push(...findTexts(text3, hidden, "lines"));
    }
    let [block2, offset] = [0, MIRROR_START.length];
    for (const at of results.some((at2) => hides(changeAt(at2))) ? results : []) {
      const [wanted, replace] = [segments[at].text.trim(), changeAt(at)?.replace];
      const starts = blocks.map(({ text: text3 }, n) => n < block2 ? -1 : text3.indexOf(wanted, n === block2 ? offset : 0));
      const found = starts.findIndex((start) => start >= 0);
      if (found < 0 || wanted === "") continue;
      block2 = found;
      offset = (starts[found] ?? 0) + wanted.length;
      if (replace !== void 0) blocks[found]?.edits.push({ start: offset - wanted.length, end: offset, replace });
    }
    for (const [n, { text: text3, edits }] of blocks.entries())
      if (edits.length > 0)
        changes.push({ at: first + n, replace: applyEdits(text3, edits).trim(), isAlone: results.length === 0 });
  }
  return changes;
};

// src/claude/request/anchors.ts
var holdsContext = (text3, context5) => {
  const withoutSource = (it) => it.replace(/^SessionStart:\w+/gm, "");
  return text3 !== void 0 && withoutSource(text3).includes(withoutSource(context5));
};
var place = (memory, segments, { from, decided }, earlier) => {
  const changes = /* @__PURE__ */ new Map();
  const added = /* @__PURE__ */ new Map();
  const segmentAt = (at) => segments[at];
  const changeAt = (at) => changes.get(at) ?? earlier.get(at);
  const anchor = (at, made) => {
    changes.set(at, made);
    added.set(at, made);
  };
  const add2 = (at, { before, after, replace }) => {
    const [{ chain, place: place2, text: text3 }, old] = [segmentAt(at), changeAt(at)];
    const merged = { before: joined(old?.before, before), after: joined(old?.after, after) };
    const print = fingerprintOf(text3);
    anchor(at, { chain, place: place2, print, was: added.get(at)?.was, ...merged, replace: replace ?? old?.replace });
  };
  const fresh = memory.fresh();
  const claims = claimSegments(fresh, segments, decided);
  const taken = /* @__PURE__ */ new Set();
  const lastKnown = /* @__PURE__ */ new Map();
  for (let at = from; at < segments.length; at++) {
    if (claims.has(at) && at >= decided) continue;
    const [segment, exact] = [segmentAt(at), memory.anchorAt(segmentAt(at))];
    const found2 = exact ?? memory.releasedAt(segment);
    if (found2 === void 0) continue;
    taken.add(found2);
    lastKnown.set(segment.hash, at);
    if (exact) changes.set(at, exact);
    else anchor(at, movedTo(found2, segment));
  }
  for (const [at, { change }] of claims) if (changesText(change)) add2(at, change);
  const isFree = (at) => !claims.has(at) && !changes.has(at);
  for (let at = from === 0 ? segments.length - 1 : -1; at >= decided; at--) {
    const found2 = isFree(at) ? memory.anchorsLike(segmentAt(at)).findLast((each) => !taken.has(each)) : void 0;
    if (found2 === void 0 || found2.place === "mirror") continue;
    taken.add(found2);
    anchor(at, movedTo(found2, segmentAt(at)));
  }
  const stillWaiting = memory.missed().map((pending) => ({ ...pending, queued: true }));
  const lateClaims = claimSegments(stillWaiting, segments, decided, isFree);
  for (const [at, { change }] of lateClaims) add2(at, change);
  for (const at of [...changes.keys()].filter((at2) => hides(changes.get(at2))))
    for (let next = at + 1; segmentAt(at).result && segments[next]?.result === segmentAt(at).result; next++)
      if (!hides(changeAt(next))) add2(next, { replace: "" });
  const found = new Set([...claims.values(), ...lateClaims.values()].map(({ pending }) => pending.key));
  const unplaced = fresh.filter(({ key }) => !found.has(key));
  const last = segments.findLastIndex(({ place: place2 }) => place2 !== "mirror");
  if (last >= 0) {
    const isAbsent = (text3) => ![...earlier.values(), ...changes.values()].some(({ before }) => holdsContext(before, text3));
    const opening = from === 0 ? memory.summary().opening.filter(isAbsent) : [];
    if (opening.length > 0) add2(last, { before: joined(...opening) });
    for (const { before, after } of unplaced) if (before ?? after) add2(last, { before, after });
  }
  const hashes = new Set([...added.values()].map(({ print }) => print.hash));
  for (let at = decided; at < segments.length; at++) {
    const { hash, place: place2 } = segmentAt(at);
    const isTwin = hashes.has(hash) || memory.anchorsLike(segmentAt(at)).length > 0 || memory.anchorAt(segmentAt(at));
    if (isTwin && place2 !== "mirror" && !changes.has(at) && at > (lastKnown.get(hash) ?? -1)) add2(at, {});
  }
  for (const { at, replace, isAlone } of mirrorChanges(segments, Math.min(from, ...added.keys()), changeAt, [memory]))
    if (!isAlone) changes.set(at, { replace });
    else if (!hides(changeAt(at))) add2(at, { replace });
  const settled = last < 0 ? [] : unplaced;
  return {
    changes,
    anchors: [...added].sort(([a], [b]) => a - b).map(([, made]) => made),
    outcome: {
      done: [...found, ...settled.filter((pending) => !hides(pending)).map(({ key }) => key)],
      missed: settled.filter(hides).map(({ key }) => key)
    },
    lost: settled.filter((pending) => hides(pending) && pending.kind !== "prompt")
  };
};

// src/claude/request/compaction.ts
var compactionChanges = (memories, segments) => {
  const decided = Math.max(0, ...memories.map((memory) => memory.depthIn(segments)));
  const first = (read) => memories.map(read).findLast((found) => found !== void 0);
  const waiting = memories.flatMap((memory) => [...memory.missed(), ...memory.fresh()]);
  const changes = /* @__PURE__ */ new Map();
  const takePending = (at) => {
    const { message } = segments[at];
    const index = waiting.findIndex((pending2) => holds(pending2, segments[at]));
    const [pending] = index < 0 ? [] : waiting.splice(index, 1);
    if (!hides(pending) || pending.kind === "prompt") return pending && { replace: pending.replace };
    const blocks = pending.kind === "cut" ? segments.length : pending.rest?.length ?? 0;
    for (let next = at + 1; next <= at + blocks && segments[next]?.message === message; next++) {
      if (pending.kind === "cut" && waiting.some((other) => holds(other, segments[next]))) break;
      changes.set(next, { replace: "" });
    }
    return { replace: pending.replace };
  };
  for (const [at, segment] of segments.entries()) {
    if (changes.has(at) || segment.place === "mirror") continue;
    const previous = segments[at - 1];
    const change = (at < decided ? void 0 : takePending(at)) ?? first((memory) => memory.anchorAt(segment)) ?? (segment.result && segment.result === previous?.result && hides(changes.get(at - 1)) ? { replace: "" } : void 0) ?? (at < decided ? void 0 : first((memory) => memory.releasedAt(segment) ?? memory.anchorsLike(segment).at(-1)));
    if (change !== void 0) changes.set(at, change);
  }
  for (const { at, replace } of mirrorChanges(segments, 0, (at2) => changes.get(at2), memories))
    changes.set(at, { replace });
  return { changes, decided };
};
var unseenTexts = (memories, segments) => {
  const seen = new Set(segments.map(({ hash }) => hash));
  return hiddenTexts(memories).filter(({ print }) => !seen.has(print.hash));
};
var distinctiveOnes = (texts) => texts.filter(({ print }) => isDistinctive(print));
var isCutApart = (memory, segments, text3) => findTexts(text3, distinctiveOnes(unseenTexts([memory], segments)), "lines").length > 0;
var hideInFlattened = (text3, history, memories) => {
  const { segments, starts, unknownFrom, confusedFrom } = history;
  const { changes, decided } = compactionChanges(memories, segments);
  const endOf = (at) => (starts[at] ?? 0) + (segments[at]?.text.length ?? 0);
  const edits = [...changes].flatMap(
    ([at, { replace }]) => replace === void 0 ? [] : [{ start: starts[at] ?? 0, end: endOf(at), replace }]
  );
  const unseen = unseenTexts(memories, segments);
  const search = (offset, wanted, edges = "lines") => {
    const from = Math.max(offset, endOf(decided - 1));
    for (const { start, end, replace } of findTexts(text3.slice(from), wanted, edges))
      edits.push({ start: from + start, end: from + end, replace });
  };
  search(0, distinctiveOnes(unseen), segments.length === 0 ? "words" : "lines");
  search(unknownFrom, unseen);
  search(confusedFrom, hiddenTexts(memories, "results"));
  return applyEdits(text3, edits);
};

// src/claude/request/flattened.ts
var HEADING = /^--- (user|assistant|tool) ---$/gm;
var RESULT = /^\[tool_result\] /gm;
var NOT_TEXT = /^\[(?:tool_call |image: )/m;
var END = "\n</conversation>";
var readFlattened = (text3) => {
  const segments = [];
  const starts = [];
  const add2 = (id, from, block2) => {
    if (block2.trim() === "") return;
    segments.push(nextSegment(segments.at(-1), id, block2.trim()));
    starts.push(from + block2.length - block2.trimStart().length);
  };
  const headings = [...text3.matchAll(HEADING)];
  const [lastStart, closing] = [headings.at(-1)?.index ?? 0, text3.lastIndexOf(END)];
  const end = closing > lastStart ? closing : text3.length;
  let confusedFrom = text3.length;
  for (const [message, heading] of headings.entries()) {
    const from = heading.index + heading[0].length + 1;
    const body = text3.slice(from, headings[message + 1]?.index ?? end);
    const marks = [...body.matchAll(RESULT)];
    const [isTool, followsTool] = [heading[1] === "tool", headings[message - 1]?.[1] === "tool"];
    const isStrayMirror = body.startsWith(MIRROR_START) && !followsTool;
    if (isStrayMirror || (isTool ? followsTool : marks.length > 0)) {
      const results = headings.slice(0, message).findLast((earlier) => earlier[1] === "tool") ?? heading;
      confusedFrom = Math.min(confusedFrom, results.index);
    }
    if (!isTool) {
      add2(`m${message}.c0`, from, body.slice(0, NOT_TEXT.exec(body)?.index));
      continue;
    }
    for (const [block2, mark] of marks.entries()) {
      const start = mark.index + mark[0].length;
      add2(`m${message}.c${block2}.r.c0`, from + start, body.slice(start, marks[block2 + 1]?.index));
    }
  }
  return { segments, starts, confusedFrom, unknownFrom: closing > lastStart ? text3.length : lastStart };
};
var hashesOfMessage = (text3) => [
  sha256(text3.trim()),
  ...readFlattened(`--- user ---
${text3}`).segments.slice(0, 1).map(({ hash }) => hash)
];

// src/claude/request/forks.ts
var SUMMARY_START = "## Context Summary";
var SHELL_ESCAPE = "$ ";
var hiddenPendings = (memory) => [...memory.missed(), ...memory.fresh()].filter(hides);
var everythingOf = (relative) => {
  const pendings = hiddenPendings(relative);
  return [
    ...pendings.map((pending) => ({ is: "pending", pending })),
    {
      is: "noted",
      anchors: relative.anchors().map((anchor) => ({ ...anchor, id: void 0 })),
      missed: pendings.map(({ key }) => key)
    }
  ];
};
var sharesText = (relative, segments) => segments.some((segment) => relative.knowsText(segment.hash) || relative.anchorsLike(segment).length > 0);
var depthOf = (relative, segments, newFrom) => {
  const at = segments.slice(0, newFrom).findLastIndex((segment2) => relative.anchorAt(segment2) !== void 0);
  const segment = segments[at];
  const isBlocked = segment?.place === "message" && hides(relative.anchorAt(segment));
  const byAnchor = isBlocked ? at + (at + 1 === newFrom ? 1.5 : 0.5) : at + 1;
  return Math.max(byAnchor, relative.depthIn(segments.slice(0, newFrom)));
};
var releasedAnchors = (relative, segments) => {
  const all20 = relative.released();
  if (all20.length === 0) return [];
  const matches = segments.flatMap((segment, at) => {
    const anchor = relative.releasedAt(segment);
    return anchor ? [{ at, anchor }] : [];
  });
  return matches.filter(({ anchor }, n) => all20[n] === anchor || hides(anchor) && isDistinctive(anchor.print)).map(({ at, anchor }) => [at, movedTo(anchor, segments[at])]);
};
var waitingAnchors = (relatives, segments, newFrom) => {
  const waiting = relatives.flatMap((relative) => hiddenPendings(relative).map((pending) => ({ pending, relative })));
  const isWaiting = (segment) => waiting.some(({ pending }) => holds(pending, segment));
  const isAnswer = (segment) => segment.place === "message" && !segment.text.startsWith(SHELL_ESCAPE) && !isWaiting(segment);
  const [firstAnswer, lastAnswer] = [segments.findIndex(isAnswer), segments.slice(0, newFrom).findLastIndex(isAnswer)];
  const fits2 = (pending, relative, at) => {
    const isFirst = firstAnswer < 0 || at < firstAnswer;
    if (pending.since === void 0)
      return isFirst || at > lastAnswer || at === segments.length - 2 && isDistinctive(fingerprintOf(segments[at]?.text ?? ""));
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
    found.set(at, {
      chain: segment.chain,
      place: segment.place,
      print: fingerprintOf(segment.text),
      ...changeOf(pending)
    });
  }
  return [...found];
};
var inherit = (memory, relatives, segments, newFrom) => {
  const depths = relatives.map((relative) => depthOf(relative, segments, newFrom));
  const best = Math.max(0, ...depths);
  const [nearest, depth] = [best > 0 ? relatives[depths.indexOf(best)] : void 0, Math.min(Math.ceil(best), newFrom)];
  const anchors = new Map([
    ...relatives.flatMap((relative) => releasedAnchors(relative, segments)),
    ...waitingAnchors(relatives, segments, newFrom)
  ]);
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

// src/claude/request/transform.ts
var render = (into, segments, changes) => {
  for (const [at, { before, replace, after }] of changes) {
    const { id, text: text3 } = segments[at];
    const changed = joined(before, replace ?? text3, after) ?? "";
    if (changed !== text3) into[id] = changed;
  }
  return into;
};
var makeTransformer = (log) => {
  const { memory } = log;
  let last;
  const relativesOf = (segments) => log.relatives(segments.map(({ hash }) => hash));
  const ownFrom = (segments) => {
    const claims = claimSegments(memory.fresh(), segments, 0);
    const at = segments.findLastIndex((segment, at2) => !claims.has(at2) && !isEmpty(segment));
    return at + 1;
  };
  const wasCleared = (segments) => memory.summary().history === "restarted" && segments.length > 0 && ownFrom(segments) === 0;
  const chat = (raw) => {
    const othersWrote = log.catchUp();
    const { segments, shared } = messageSegments(raw, last?.segments);
    const { history, head: lastHead } = memory.summary();
    const grown = !othersWrote && history === "grown" && shared === last?.segments.length ? last : void 0;
    const from = grown ? shared : 0;
    const isCleared = wasCleared(segments);
    const isUnknown = from === 0 && memory.depthIn(segments) === 0;
    const wasRewritten = isUnknown && lastHead !== void 0;
    const isVolatile = wasRewritten && last?.wasRewritten === true && history === "grown";
    if (isUnknown && !isVolatile) {
      const newFrom = wasRewritten && history === "compacted" ? 0 : ownFrom(segments);
      if (newFrom > 0) inherit(memory, relativesOf(segments), segments, newFrom).forEach(log.record);
      const first = segments.find((segment) => !isEmpty(segment));
      if (first) log.publish(hashesOfMessage(first.text));
    }
    const { changes, replacements } = grown ?? { changes: /* @__PURE__ */ new Map(), replacements: {} };
    const decided = isCleared ? 0 : from || memory.depthIn(segments);
    const placement = place(memory, segments, { from, decided }, changes);
    const anchors = placement.anchors.filter(({ was }) => !isVolatile || was === void 0);
    log.record({ is: "sent", head: segments.at(-1)?.link, anchors, ...placement.outcome });
    for (const [at, change] of placement.changes) changes.set(at, change);
    last = { segments, changes, replacements: render(replacements, segments, placement.changes), wasRewritten };
    return { replacements, lost: history === "compacted" ? 0 : placement.lost.length };
  };
  const memoriesFor = (segments, flattened = "") => {
    if (memory.summary().head !== void 0) return [memory];
    const relatives = relativesOf(segments);
    const depths = relatives.map((relative) => depthOf(relative, segments, segments.length));
    const best = Math.max(0, ...depths.map(Math.floor));
    const nearest = relatives.filter((relative, n) => {
      const depth = depths[n] ?? 0;
      return (depth > 0 ? depth >= best : sharesText(relative, segments.slice(best))) || isCutApart(relative, segments, flattened);
    });
    for (const relative of nearest.toReversed()) everythingOf(relative).forEach(log.record);
    return [memory, ...nearest.toReversed()];
  };
  const compaction = (raw) => {
    log.catchUp();
    const { segments } = messageSegments(raw, last?.segments);
    last = void 0;
    const [only] = segments;
    if (only === void 0 || segments.length > 1)
      return { lost: 0, replacements: render({}, segments, compactionChanges(memoriesFor(segments), segments).changes) };
    const history = readFlattened(only.text);
    const text3 = hideInFlattened(only.text, history, memoriesFor(history.segments, only.text));
    return { lost: 0, replacements: text3 === only.text ? {} : { [only.id]: text3 } };
  };
  return {
    transform: (purpose, raw) => purpose === "chat" ? chat(raw) : compaction(raw),
    showsClear: (raw) => memory.summary().history === "restarted" && wasCleared(messageSegments(raw, last?.segments).segments),
    /** Makes the next request look for the context that must be somewhere in it. */
    reset: () => {
      last = void 0;
    }
  };
};

// src/claude/stored/sessionFiles.ts
import * as Path from "node:path";
import * as Effect6 from "effect/Effect";
import * as Option from "effect/Option";
var KEEP_MS = 7 * 24 * 60 * 60 * 1e3;
var sessionsDirectory = (stateDir) => Path.join(stateDir, "sessions");
var sessionFiles = (stateDir, id) => {
  const name = /^\w[\w.-]{0,99}$/.test(id) ? id : sha256(id);
  return {
    name,
    transcript: Path.join(stateDir, "transcripts", `${name}.jsonl`),
    log: Path.join(sessionsDirectory(stateDir), `${name}.jsonl`),
    /** What the first release stored in place of the log. */
    released: Path.join(sessionsDirectory(stateDir), `${name}.json`)
  };
};
var sweepTranscripts = (stateDir) => Effect6.gen(function* () {
  const fs = yield* FileSystem;
  for (const path of (yield* listDirectory(Path.join(stateDir, "transcripts"))).items) {
    const changed = Option.getOrUndefined((yield* statOf(path))?.mtime ?? Option.none());
    if (changed && Date.now() - changed.getTime() > KEEP_MS) yield* Effect6.ignore(fs.remove(path));
  }
});

// src/claude/session/agentRun.ts
var FIRST_RUN = { number: 0, prompts: 0, phase: { is: "running" } };
var stepRun = (state, input) => {
  switch (input.on) {
    case "prompt":
      return { ...state, prompts: state.prompts + 1, refusal: void 0 };
    case "refuse":
      return input.prompt === state.prompts ? { ...state, refusal: input.reason } : state;
    case "halt": {
      const { run: run2, reason } = input;
      return run2 === state.number && state.phase.is === "running" ? { ...state, phase: { is: "halting", reason } } : state;
    }
    case "turn": {
      const { number, prompts, phase, refusal: reason } = state;
      if (input.step !== 1) return phase.is === "halting" ? { ...state, phase: { ...phase, is: "halted" } } : state;
      return { number: number + 1, prompts, phase: reason === void 0 ? FIRST_RUN.phase : { is: "halted", reason } };
    }
  }
};

// src/claude/session/conversation.ts
var openConversation = (session, host, store) => Effect7.gen(function* () {
  const [{ stateDir, env }, notifier, models] = yield* Effect7.all([Machine, Notifier, SessionModel]);
  const runFork4 = Runtime.runFork(yield* Effect7.runtime());
  const id = session.id ?? randomUUID();
  const path = sessionFiles(stateDir, id).transcript;
  const log = store.open(session.id);
  const agentId = agentIdOf(env);
  const model = () => models.current().model ?? "";
  const common = () => ({ session_id: id, transcript_path: path, model: model(), ...agentFields(agentId) });
  let run2 = FIRST_RUN;
  let order = 0;
  const reserve = () => {
    order = Math.max(order + 1, Date.now() * 1e3);
    const place2 = { key: randomUUID().slice(0, 13), order, since: log.memory.summary().head };
    const fill = (change) => {
      if (host.transforms || hides(change)) log.record({ is: "pending", pending: { ...place2, ...change } });
    };
    return { key: place2.key, fill };
  };
  const tellRun = (input) => {
    run2 = stepRun(run2, input);
  };
  const warnUnsupported = (what) => notifier.warnOnce(`This zot cannot change model requests, so ${what}. A newer zot can.`);
  return {
    session,
    sessionId: session.id,
    /** Set in a sub-agent's process. */
    agentId,
    host,
    log,
    transformer: makeTransformer(log),
    envFiles: yield* makeEnvFiles(session),
    transcript: makeTranscript({
      path,
      sessionId: id,
      cwd: session.cwd,
      model,
      onFault: (why) => void runFork4(notifier.warnOnce(`The transcript for hooks cannot be written: ${why}`))
    }),
    common,
    payloadInfo: (sessionInfo, more = {}) => ({
      ...sessionInfo,
      common: common(),
      agentId,
      ...more
    }),
    /** Held by every hook that the next model request waits for. */
    beforeRequest: makeWaitGroup(),
    /** Held by the hooks that the next tool call waits for. */
    beforeTool: makeWaitGroup(),
    run: () => run2,
    tellRun,
    /** Ends a run at its next turn. zot's terminal drops the reason of a blocked turn, so it is a note too. */
    halt: (number, reason) => Effect7.suspend(() => {
      if (reason === void 0) return Effect7.void;
      tellRun({ on: "halt", run: number, reason });
      return notifier.notify("warn", `A hook ends the run: ${reason}`);
    }),
    reserve,
    /** Gives the model text that belongs to no message in particular. */
    addToNextRequest: (after) => Effect7.suspend(() => {
      if (after === void 0) return Effect7.void;
      if (!host.transforms) return warnUnsupported("context from hooks does not reach the model");
      return Effect7.sync(() => reserve().fill({ kind: "last", after }));
    }),
    warnUnsupported
  };
});

// src/claude/session/sessionMode.ts
import * as Effect17 from "effect/Effect";

// src/claude/hooks/observers.ts
import * as Effect8 from "effect/Effect";
var runObservers = (conversation, raise, received) => Effect8.gen(function* () {
  const { zotEvent, sessionInfo } = received;
  if (zotEvent.event.startsWith("subagent_") && (yield* conversation.host.reachesSubagents)) return;
  const { runs } = yield* raise(received, claudeEvents(zotEvent, conversation.payloadInfo(sessionInfo)));
  const notifier = yield* Notifier;
  for (const run2 of runs)
    if (objectOr(run2.output.specific.decision).behavior !== void 0)
      yield* notifier.warnOnce(
        `${describeRun(run2)} answered zot's own permission prompt, which only you can do. To block a call, use PreToolUse.`
      );
});

// src/claude/hooks/prompt.ts
import * as Clock from "effect/Clock";
import * as Deferred from "effect/Deferred";
import * as Effect9 from "effect/Effect";
var makePrompting = (conversation, raise) => Effect9.map(Effect9.all([Tasks, Notifier]), ([tasks, notifier]) => {
  const { host, log, transcript } = conversation;
  let last;
  const refuse = ({ queued, image_count }, reason, before) => Effect9.gen(function* () {
    const headline = `A hook blocked your prompt: ${reason}`;
    const isLate = queued === true || conversation.run().number !== before.number;
    if (!host.transforms)
      yield* conversation.warnUnsupported("a blocked prompt reaches the model with your next one unless you /clear");
    if (!isLate) conversation.tellRun({ on: "refuse", prompt: before.prompts, reason: headline });
    if (!isLate) yield* notifier.notify("warn", headline);
    else if (!host.transforms) yield* notifier.notify("error", `Too late to stop it. ${headline}`);
    else yield* notifier.notify("warn", `The model gets a placeholder and the turn goes on. ${headline}`);
    if (image_count) yield* notifier.notify("warn", "Images in a blocked prompt still reach the model. Use /clear.");
  });
  const onPrompt = (received, zotEvent) => Effect9.gen(function* () {
    const { text: text3 = "", queued } = zotEvent;
    const [target, { key, fill }] = [fingerprintOf(text3), conversation.reserve()];
    const isBlocked = yield* Deferred.make();
    if (!queued) {
      conversation.tellRun({ on: "prompt" });
      last = { key, isBlocked };
    }
    const [run2, arrivedAt] = [conversation.run(), yield* Clock.currentTimeMillis];
    const allow = (before) => {
      transcript.prompt(text3, received.origin !== "user");
      fill({ kind: "prompt", target, before, queued });
      const done = log.memory.missed().filter((pending) => pending.target?.hash === target.hash);
      if (done.length > 0) log.record({ is: "noted", done: done.map(({ key: key2 }) => key2) });
      return Deferred.succeed(isBlocked, false);
    };
    if (received.origin !== "user" || conversation.agentId) return yield* allow();
    const work = Effect9.gen(function* () {
      yield* conversation.session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS);
      const events = claudeEvents(zotEvent, conversation.payloadInfo(received.sessionInfo));
      const { blocked, context: context5 } = yield* raise(received, events);
      if (context5 !== void 0 && !host.transforms)
        yield* conversation.warnUnsupported("context for a prompt does not reach the model");
      if (blocked === void 0) return yield* allow(context5);
      fill({ kind: "prompt", target, replace: PLACEHOLDER, queued });
      log.publish(hashesOfMessage(text3));
      yield* refuse(zotEvent, blocked, run2);
      yield* Deferred.succeed(isBlocked, true);
    });
    yield* tasks.spawn(Effect9.ensuring(work, Deferred.succeed(isBlocked, false)), conversation.beforeRequest);
  });
  const onSideQuestion = (otherwise) => Effect9.suspend(() => {
    if (last === void 0) return otherwise;
    const { key, isBlocked } = last;
    const { prompts } = conversation.run();
    const work = Effect9.gen(function* () {
      const blocked = yield* isBlocked;
      log.record(blocked ? { is: "noted", missed: [key] } : { is: "noted", done: [key] });
      if (conversation.run().prompts === prompts) {
        conversation.tellRun({ on: "prompt" });
        transcript.dropPrompt();
      }
      if (blocked)
        yield* notifier.notify(
          "error",
          "A hook cannot stop a side question (/btw): the model got the blocked prompt."
        );
      yield* otherwise;
    });
    return tasks.spawn(work, conversation.beforeRequest);
  });
  return { onPrompt, onSideQuestion };
});

// src/claude/hooks/start.ts
import * as Effect10 from "effect/Effect";
var NO_START_CONTEXT = "SessionStart context does not reach the model";
var makeStarting = (conversation, raise) => Effect10.map(Effect10.all([Tasks, ActiveHooks]), ([tasks, active]) => {
  const { session, host, log, transformer } = conversation;
  const payloadInfo = (source) => conversation.payloadInfo({ sessionId: session.id, cwd: session.cwd }, { source });
  let frontDelivered = host.transforms;
  const deliver = (text3, source) => {
    const { served, ...old } = log.memory.summary();
    const { front, opening } = source === "clear" ? { front: [], opening: [] } : old;
    if ([...front, ...opening].some((earlier) => holdsContext(earlier, text3))) return Effect10.void;
    if (!host.transforms && !session.id) return conversation.warnUnsupported(NO_START_CONTEXT);
    const goesInFront = !host.transforms || host.prepends && (!served || source === "clear");
    log.record({ is: "front", texts: goesInFront ? [...front, text3] : front });
    log.record({ is: "opening", texts: goesInFront ? opening : [...opening, text3] });
    return Effect10.sync(transformer.reset);
  };
  const start = (received, source, directory) => {
    const events = claudeEvents({ event: "session_start", cwd: directory }, payloadInfo(source));
    return Effect10.flatMap(
      raise(received, events),
      ({ context: context5 }) => context5 ? deliver(context5, source) : Effect10.void
    );
  };
  const holding = (work) => tasks.spawn(work, conversation.beforeRequest, session.starting);
  return {
    onSessionStart: (received, previousCwd) => Effect10.gen(function* () {
      if (!log.seenBefore) log.record({ is: "noted" });
      const started = start(received, log.seenBefore ? "resume" : "startup", received.zotEvent.cwd);
      const hasMoved = previousCwd !== void 0 && previousCwd !== session.cwd;
      const moved2 = hasMoved ? raise(received, [cwdChanged(payloadInfo(), previousCwd)]) : Effect10.void;
      yield* holding(Effect10.zipRight(started, moved2));
    }),
    /** A sub-agent starts only once. */
    again: (source) => conversation.agentId ? Effect10.void : holding(start({ snapshot: active.snapshot() }, source, session.cwd)),
    /** Without transforms, the system prompt is the nearest way in for the context. */
    systemPrompt: (prompt, arrivedAt) => Effect10.gen(function* () {
      if (host.transforms) return prompt;
      yield* session.starting.waitUntil(arrivedAt + DEADLINE_MS);
      const extended = joined(prompt, ...log.memory.summary().front) ?? "";
      frontDelivered = extended !== prompt && fitsSystemPrompt(extended);
      if (frontDelivered)
        yield* conversation.warnUnsupported("SessionStart context goes into the system prompt instead");
      return frontDelivered ? extended : prompt;
    }),
    warnIfUndelivered: Effect10.gen(function* () {
      if (!frontDelivered && log.memory.summary().front.length > 0)
        yield* conversation.warnUnsupported(NO_START_CONTEXT);
      if (!host.transforms && log.seenBefore && log.memory.hidesSomething())
        yield* conversation.warnUnsupported("what hooks kept from the model in this session now reaches it");
    })
  };
});

// src/claude/hooks/stop.ts
import * as Effect12 from "effect/Effect";
import * as FiberHandle from "effect/FiberHandle";
import * as Scope from "effect/Scope";

// src/claude/session/raise.ts
import * as Effect11 from "effect/Effect";

// src/engine/events/rewake.ts
var NOT_THE_USER = "This comes from a hook that ran in the background. It is not user input.";
var rewakeText = (run2) => {
  const { hook, exit, output, faults } = run2;
  if (!hook.asyncRewake || exit !== 2 || faults?.length) return [];
  const prefix = hook.rewakeMessage ?? `Stop hook blocking error from command "${labelOf(run2)}":`;
  return [
    { prefix: `${NOT_THE_USER}
${prefix} `, text: output.stderr || output.reason || output.stdout || "No output." }
  ];
};

// src/claude/session/raise.ts
var makeRaise = (conversation, wake) => Effect11.map(Effect11.context(), (context5) => {
  const { envFiles } = conversation;
  const onAsyncRun = (run2, text3) => Effect11.gen(function* () {
    yield* envFiles.freeze(run2);
    yield* conversation.addToNextRequest(text3);
    const alarm = yield* renderText(rewakeText(run2), asReminder);
    if (alarm !== void 0) yield* wake(alarm, run2);
  }).pipe(Effect11.provide(context5));
  const raise = (received, events) => Effect11.gen(function* () {
    const snapshot = yield* received.snapshot;
    const outcome = yield* dispatchAll(events, { session: envFiles.session(), snapshot, onAsyncRun });
    yield* Effect11.forEach(outcome.runs, envFiles.freeze, { discard: true });
    return outcome;
  });
  return { raise, onAsyncRun };
});

// src/claude/hooks/stopState.ts
var RETRY = { attempts: 3, firstDelayMs: 2e3 };
var COMPACTION_STARTS_MS = 1e3;
var retryWindowMs = (error, attempt, seesRequests) => {
  const kind = errorKind(error);
  if (kind === "invalid_request") return COMPACTION_STARTS_MS;
  if (kind === "authentication_failed" || kind === "billing_error" || attempt >= RETRY.attempts) return 0;
  return RETRY.firstDelayMs * 2 ** attempt + (seesRequests || kind === "unknown" ? 1e3 : 6e4);
};
var WORKING = { is: "working" };
var IDLE = { is: "idle" };
var FIRST_STOP_STATE = {
  phase: IDLE,
  compacting: false,
  lastMessage: "",
  stopHookActive: false,
  continuations: 0,
  failedAttempts: 0,
  activity: 0
};
var stepStop = (state, input) => {
  const { phase } = state;
  if (phase.is === "ended") return state;
  const retried = phase.is === "failed" ? WORKING : phase;
  switch (input.on) {
    case "activity": {
      const { origin } = input;
      const stopHookActive = origin === void 0 || origin === "retry" ? state.stopHookActive : origin === "continuation";
      const continuations = origin === "user" ? 0 : state.continuations;
      return {
        ...state,
        phase: WORKING,
        compacting: false,
        activity: state.activity + 1,
        failedAttempts: 0,
        stopHookActive,
        continuations
      };
    }
    case "message":
      return { ...state, phase: retried, lastMessage: input.text || state.lastMessage };
    case "request":
      return { ...state, phase: retried };
    // As in Claude Code, real work resets the cap.
    case "toolCall":
      return { ...state, continuations: 0 };
    case "stop":
      return { ...state, phase: { is: "stopping" } };
    case "stopHooksDone":
      return phase.is === "stopping" ? { ...state, phase: { is: "stopped" } } : state;
    case "abort":
      return { ...state, phase: IDLE };
    case "compaction":
      return { ...state, compacting: input.running };
    case "continue":
      return { ...state, phase: { is: "continuing" }, continuations: state.continuations + 1 };
    case "error":
      return { ...state, phase: { is: "failed", error: input.error }, failedAttempts: state.failedAttempts + 1 };
    case "timeout":
      return { ...state, phase: phase.is === "continuing" ? { is: "stopped" } : IDLE };
    case "end":
      return { ...state, phase: { is: "ended" } };
  }
};

// src/claude/hooks/stop.ts
var DEFAULT_CAP = 8;
var WAIT_MS = { continuing: 5e3, stopped: 6e4 };
var STRAGGLER_MS = 40;
var NEVER_CAME_BACK = "A hook asked to continue, but zot did not take the prompt. Sub-agents, and print, JSON and RPC modes, cannot be continued.";
var makeStopping = (conversation) => Effect12.gen(function* () {
  const [tasks, notifier, prompts, { env }] = yield* Effect12.all([Tasks, Notifier, Prompts, Machine]);
  const timer = yield* Scope.extend(FiberHandle.make(), conversation.session.scope);
  let state = FIRST_STOP_STATE;
  let lastTurn;
  const alarms = [];
  const turnEvents = ({ zotEvent, sessionInfo }, { stopHookActive, lastMessage }) => claudeEvents(zotEvent, conversation.payloadInfo(sessionInfo, { stopHookActive, lastMessage }));
  const warnIfNotTaken = Effect12.suspend(
    () => prompts.giveUp("continuation") ? notifier.warnOnce(NEVER_CAME_BACK) : Effect12.void
  );
  const onLeaving = (before, input, turn) => {
    const { on } = input;
    const idle = notification("idle_prompt", "zot is waiting for your input");
    if (before.phase.is === "failed" && (on === "timeout" || on === "end" || on === "activity" && input.origin !== "retry"))
      return tasks.spawn(raise(turn, turnEvents(turn, before)));
    if (on !== "timeout") return Effect12.void;
    if (before.phase.is === "continuing") return warnIfNotTaken;
    return tasks.spawn(
      raise(turn, [withCommonFields(turn.zotEvent, conversation.payloadInfo(turn.sessionInfo), idle)])
    );
  };
  const tell = (input) => Effect12.gen(function* () {
    const before = state;
    state = stepStop(before, input);
    const { phase } = state;
    if (phase === before.phase && state.compacting === before.compacting) return;
    if (lastTurn && phase !== before.phase) yield* onLeaving(before, input, lastTurn);
    const waitMs = phase.is === "failed" ? retryWindowMs(phase.error, before.failedAttempts, conversation.host.transforms) : WAIT_MS[phase.is];
    const timeout2 = Effect12.suspend(
      () => state.phase === phase ? tasks.spawn(tell({ on: "timeout" })) : Effect12.void
    );
    yield* waitMs === void 0 || state.compacting ? FiberHandle.clear(timer) : FiberHandle.run(timer, Effect12.delay(timeout2, waitMs));
  });
  const continueWith = (text3, hookEnv = {}) => Effect12.gen(function* () {
    const stated = hookEnv.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? "";
    const cap = /^\d+$/.test(stated) ? Number(stated) : DEFAULT_CAP;
    if (state.continuations >= cap)
      return yield* notifier.notify(
        "warn",
        `Hooks continued ${cap} times in a row, so this block is overridden: ${text3}`
      );
    if (state.phase.is === "ended") return yield* notifier.warnOnce(NEVER_CAME_BACK);
    yield* tell({ on: "continue" });
    yield* prompts.submit(text3, "continuation");
  });
  const takeAlarms = () => alarms.splice(0).map(({ text: text3 }) => text3);
  const wakeIfIdle = Effect12.suspend(() => {
    const [first] = alarms;
    const isIdle = state.phase.is === "idle" || state.phase.is === "stopped";
    return first && isIdle ? continueWith(takeAlarms().join("\n\n"), first.env) : Effect12.void;
  });
  const { raise, onAsyncRun } = yield* makeRaise(conversation, (text3, { hook }) => {
    alarms.push({ text: text3, env: hook.env });
    return wakeIfIdle;
  });
  const afterStopHooks = ({ runs, halt, continueWith: feedback }, since) => Effect12.gen(function* () {
    const hasMovedOn = state.activity !== since;
    if (!hasMovedOn) yield* tell({ on: "stopHooksDone" });
    if (halt !== void 0) return yield* notifier.notify("info", halt);
    if (feedback !== void 0)
      yield* hasMovedOn ? notifier.notify("info", `The conversation has moved on, so this Stop feedback is dropped: ${feedback}`) : continueWith(`Stop hook feedback:
${feedback}`, runs[0]?.hook.env);
    yield* wakeIfIdle;
  });
  const onTurnEnd = (received, zotEvent) => Effect12.gen(function* () {
    const { stop, error } = zotEvent;
    yield* tell({ on: "request" });
    lastTurn = received;
    if (isCancellation(zotEvent) || stop === "error" && conversation.run().phase.is === "halted")
      return yield* tell({ on: "abort" });
    if (stop === "error") return yield* tell({ on: "error", error });
    if (stop !== "end" && stop !== "length") return;
    const since = state.activity;
    yield* tell({ on: "stop" });
    const work = Effect12.gen(function* () {
      if (conversation.sessionId === void 0) yield* Effect12.sleep(STRAGGLER_MS);
      conversation.transcript.endMessage(stop === "length" ? "max_tokens" : "end_turn");
      yield* afterStopHooks(yield* raise(received, turnEvents(received, state)), since);
    });
    yield* tasks.spawn(work);
  });
  return { raise, onAsyncRun, tell, onTurnEnd, takeAlarms, warnIfNotTaken };
});

// src/claude/hooks/tools.ts
import * as Clock2 from "effect/Clock";
import * as Effect14 from "effect/Effect";
import * as Either from "effect/Either";

// src/claude/hooks/batch.ts
import * as Effect13 from "effect/Effect";
var makeBatch = (conversation, raise) => Effect13.map(Effect13.all([Tasks, ActiveHooks]), ([tasks, active]) => {
  let calls = /* @__PURE__ */ new Map();
  return {
    /** Gives a function that takes the result which a PostToolUse hook has put in place of this one. */
    add: (call, result) => {
      const batch = calls;
      const set = (text3) => void (active.settled()?.hooks.has("PostToolBatch") !== false && batch.set(call, text3));
      set(result);
      return set;
    },
    /** No request follows a step that the user interrupted. */
    end: (isFollowed) => Effect13.suspend(() => {
      const batch = calls;
      if (batch.size === 0) return Effect13.void;
      calls = /* @__PURE__ */ new Map();
      const [{ session }, run2, snapshot] = [conversation, conversation.run().number, active.snapshot()];
      const work = Effect13.gen(function* () {
        yield* conversation.beforeTool.wait;
        const event = postToolBatch(conversation.payloadInfo({ sessionId: session.id, cwd: session.cwd }), [
          ...batch
        ]);
        const { context: context5, halt } = yield* raise({ snapshot }, [event]);
        yield* conversation.addToNextRequest(context5);
        yield* conversation.halt(run2, halt);
      });
      return isFollowed ? tasks.spawn(work, conversation.beforeRequest) : Effect13.void;
    })
  };
});

// src/claude/hooks/tools.ts
var MAX_ORIGINAL_BYTES = 1024 * 1024;
var originalOf = (call, cwd) => {
  const path = stringOf(call.args.path);
  if (path === void 0 || !["read", "write", "edit"].includes(call.name)) return void 0;
  return Either.getOrUndefined(Either.try(() => readSmallFile(absolutePath(cwd, path), MAX_ORIGINAL_BYTES) ?? null));
};
var targetOf = (sent, isReplaced) => {
  const isCut = objectOr(sent.result).truncated === true;
  const texts = resultTexts(sent).map((text3) => isCut ? text3.replace(/\uFFFD{1,3}$/, "") : text3);
  const filled = texts.filter((text3) => text3.trim() !== "");
  const [target, ...rest] = (isReplaced ? filled : filled.slice(0, 1)).map(fingerprintOf);
  return {
    kind: isCut ? "cut" : "tool",
    target: target ?? fingerprintOf(""),
    rest: rest.length > 0 ? rest : void 0
  };
};
var makeTools = (conversation, { raise, onAsyncRun, tell }) => Effect14.gen(function* () {
  const [tasks, prompts, notifier] = yield* Effect14.all([Tasks, Prompts, Notifier]);
  const { host, transcript, log } = conversation;
  const batch = yield* makeBatch(conversation, raise);
  const calls = /* @__PURE__ */ new Map();
  const open = (call, isSide) => Effect14.suspend(() => {
    if (calls.has(call.id ?? "")) return Effect14.void;
    remember(calls, call.id ?? "", {});
    if (isSide) return Effect14.void;
    transcript.call(call);
    return tell({ on: "toolCall" });
  });
  const isNested = (id = "") => calls.has(id.replace(/\/\d+$/, ""));
  const guard = (request, isSide) => Effect14.gen(function* () {
    yield* open({ ...request.call, args: canonicalArguments(request.call.name, request.call.args).args }, isSide);
    yield* conversation.beforeTool.waitUntil(request.arrivedAt + HALF_DEADLINE_MS);
    const modeFields = { claude: conversation.common() };
    const outcome = yield* (yield* Dispatcher).toolCall({ ...request, modeFields, onAsyncRun });
    const { call, blocked, context: context5, halt } = outcome;
    const isReported = blocked === void 0 && request.snapshot.hooks.select({ name: "PostToolUse", mode: "claude", call }).matched.length > 0;
    const original = isReported ? originalOf(call, conversation.session.cwd) : void 0;
    if (!isSide) yield* conversation.halt(conversation.run().number, halt);
    const canAdd = host.transforms && !isSide;
    const startedAt = yield* Clock2.currentTimeMillis;
    remember(calls, call.id ?? "", { original, startedAt, context: canAdd ? context5 : void 0 });
    if (context5 === void 0 || canAdd) return outcome;
    if (blocked !== void 0) return { ...outcome, blocked: `${blocked}

${context5}` };
    if (!isSide) yield* conversation.warnUnsupported("PreToolUse context reaches the model only with a block");
    return outcome;
  });
  const withoutTransforms = (after, isReplaced) => Effect14.gen(function* () {
    if (isReplaced)
      yield* conversation.warnUnsupported("updatedToolOutput is ignored and the model gets the original");
    if (after === void 0) return;
    yield* conversation.warnUnsupported("tool feedback is sent as a prompt, which print mode ignores");
    yield* prompts.submit(after, "own");
  });
  const onResult = (received, zotEvent, isSide) => Effect14.gen(function* () {
    const [now, id = ""] = [yield* Clock2.currentTimeMillis, zotEvent.tool_id];
    const { context: context5, original, startedAt = now } = calls.get(id) ?? {};
    calls.delete(id);
    const payloadInfo = conversation.payloadInfo(received.sessionInfo, { original, durationMs: now - startedAt });
    const [events, text3] = [claudeEvents(zotEvent, payloadInfo), resultTexts(zotEvent).join("\n")];
    const response = events[0]?.fields.tool_response;
    if (!isSide) transcript.result(zotEvent.tool_id, text3, response === void 0, response ?? text3);
    const [call, nested] = [callOf(zotEvent), isNested(id)];
    const setResult = call && !isSide && !nested ? batch.add(call, text3) : void 0;
    const [run2, { fill }] = [conversation.run().number, conversation.reserve()];
    const sent = received.asSent.event === "tool_result" ? received.asSent : zotEvent;
    const work = Effect14.gen(function* () {
      const { halt, context: feedback, toolOutput: replace } = yield* raise(received, events);
      const after = isSide ? void 0 : joined(context5, feedback);
      if (!isSide) yield* conversation.halt(run2, halt);
      if (!host.transforms) return yield* withoutTransforms(after, replace !== void 0);
      if (replace !== void 0 && (isSide || nested)) {
        const where = isSide ? "in a side question (/btw)" : "for a call that codemode makes";
        yield* notifier.warnOnce(`updatedToolOutput cannot hold ${where}, which gets the original.`);
      }
      if (nested) return yield* conversation.addToNextRequest(after);
      const target = targetOf(sent, replace !== void 0);
      fill({ ...target, after, replace, queued: isSide || void 0 });
      if (replace === void 0) return;
      setResult?.(replace);
      if (log.memory.summary().head === void 0) log.publish([target.target.hash]);
    });
    yield* tasks.spawn(work, conversation.beforeRequest, conversation.beforeTool);
  });
  return {
    guard,
    onResult,
    onProposal: (zotEvent, isSide) => {
      const call = callOf(zotEvent);
      return call ? open(call, isSide) : Effect14.void;
    },
    endBatch: batch.end,
    /** Closes the calls that got no result, and gives their context. */
    takeContext: () => {
      const texts = [...calls.values()].flatMap(({ context: context5 }) => context5 ?? []);
      calls.clear();
      return texts;
    }
  };
});

// src/claude/session/envPrefix.ts
import * as Fs from "node:fs";
import * as Path2 from "node:path";
import * as Effect15 from "effect/Effect";
import * as Either2 from "effect/Either";
var CONSEQUENCE = "Commands run without its variables for the rest of this session.";
var JAILED = `zot's /jail refuses to source CLAUDE_ENV_FILE. ${CONSEQUENCE}`;
var NOT_RUN = `A command that sources CLAUDE_ENV_FILE did not run, as happens under /jail. ${CONSEQUENCE}`;
var REPEAT = "The call was refused because of a line that a hook put in front of it. Repeat the call.";
var quoted = (path) => `'${path.replaceAll("'", "'\\''")}'`;
var makeEnvPrefix = (conversation) => Effect15.map(Notifier, (notifier) => {
  const { envFiles } = conversation;
  const needsMark = conversation.sessionId === void 0;
  let state = "ready";
  let copy;
  const markOf = (path) => `${path}.ran`;
  const drop = (why) => {
    state = "dropped";
    return notifier.warnOnce(why);
  };
  const verifiedLine = Effect15.gen(function* () {
    const directory = yield* envFiles.directory;
    if (directory === void 0) return void 0;
    const path = Path2.join(directory, "env.sh");
    const text3 = `${needsMark ? `: > ${quoted(markOf(path))}
` : ""}${envFiles.text()}
`;
    const onDisk = Either2.getOrUndefined(Either2.try(() => readSmallFile(path, Buffer.byteLength(text3))));
    if (onDisk === text3) return copy?.line;
    if (copy?.text === text3) yield* notifier.warnOnce("The copy of CLAUDE_ENV_FILE was changed, and is restored.");
    copy = { path, text: text3, line: `. ${quoted(path)}` };
    const written = Either2.try(() => {
      Fs.mkdirSync(directory, { recursive: true, mode: 448 });
      Fs.rmSync(path, { recursive: true, force: true });
      Fs.writeFileSync(path, text3, { flag: "wx", mode: 384 });
    });
    if (Either2.isRight(written)) return copy.line;
    return yield* Effect15.as(drop(`The copy of CLAUDE_ENV_FILE cannot be written. ${CONSEQUENCE}`), void 0);
  });
  const add2 = (outcome) => Effect15.gen(function* () {
    const { name, args } = outcome.call;
    const command = name === "bash" && outcome.blocked === void 0 ? stringOf(args.command) : void 0;
    if (state === "dropped" || !command?.trim() || envFiles.text() === "") return outcome;
    if (JSON.stringify(args).length > LIMITS.envFileBytes) return outcome;
    const line = yield* verifiedLine;
    if (line === void 0) return outcome;
    state = "tried";
    return { ...outcome, rewrite: { ...args, command: `${line}
${command}` } };
  });
  const remove2 = (zotEvent) => {
    if (copy === void 0 || !("tool_name" in zotEvent) || zotEvent.tool_name !== "bash") return zotEvent;
    const { line, path } = copy;
    const without = (text3) => text3.replace(`${line}
`, "").replaceAll(path, "$CLAUDE_ENV_FILE");
    if (zotEvent.event === "tool_confirmation_requested")
      return { ...zotEvent, tool_preview: zotEvent.tool_preview?.replace(line, "").trimStart() };
    if (zotEvent.event !== "tool_result") return zotEvent;
    const args = objectOr(zotEvent.tool_args);
    const command = stringOf(args.command);
    const content = listOr(objectOr(zotEvent.result).content).map(objectOr).map((block2) => typeof block2.text === "string" ? { ...block2, text: without(block2.text) } : block2);
    return {
      ...zotEvent,
      ...command?.startsWith(`${line}
`) && { tool_args: { ...args, command: command.slice(line.length + 1) } },
      ...zotEvent.result && { result: { ...zotEvent.result, content } }
    };
  };
  return {
    add: add2,
    remove: remove2,
    /** Takes the event as zot sent it. */
    onResult: (sent) => {
      const [text3 = ""] = sent.event === "tool_result" ? resultTexts(sent) : [];
      if (copy === void 0 || !text3.startsWith("jailed") || !text3.includes(copy.path)) return Effect15.void;
      return Effect15.zipRight(drop(JAILED), conversation.addToNextRequest(REPEAT));
    },
    onTurn: (step) => Effect15.suspend(() => {
      if (state !== "tried" || copy === void 0 || !needsMark) return Effect15.void;
      const mark = markOf(copy.path);
      state = "ready";
      const ran = Either2.isRight(Either2.try(() => Fs.rmSync(mark)));
      return ran || step === 1 ? Effect15.void : drop(NOT_RUN);
    })
  };
});

// src/claude/session/requests.ts
import * as Effect16 from "effect/Effect";
var MAX_SEGMENTS = 1e4;
var KEPT_TEXTS = 24;
var KEPT_OUT = "blocked prompts and replaced tool output";
var TOO_LARGE = "A request was too large for zot to show to extensions (10,000 parts or 16 MiB)";
var makeRequests = (conversation) => Effect16.map(Notifier, (notifier) => {
  const { log, transformer, host } = conversation;
  const { memory } = log;
  const warnInPrompt = (text3) => notifier.isNewInPrompt(text3) ? notifier.notify("warn", text3) : Effect16.void;
  let compaction = "none";
  const transform = ({ purpose, segments }) => Effect16.gen(function* () {
    compaction = "none";
    const { replacements, lost } = transformer.transform(purpose, segments);
    if (lost > 0)
      yield* notifier.warnOnce("A hook replaced a tool's output, but the request holds no such output to replace.");
    if (segments.length > MAX_SEGMENTS * 0.9 && memory.hidesSomething())
      yield* notifier.warnOnce(`This session will soon be too long to keep ${KEPT_OUT} out of it. Use /compact.`);
    const front = purpose === "chat" && host.prepends ? joined(...memory.summary().front) : void 0;
    return { replacements, front };
  });
  const onMissingTransform = Effect16.suspend(() => {
    if (memory.hidesSomething()) return warnInPrompt(`${TOO_LARGE}, so ${KEPT_OUT} reached the model. Use /clear.`);
    const hasContext = memory.summary().front.length > 0 || [...memory.fresh(), ...memory.anchors()].some(changesText);
    return hasContext ? notifier.warnOnce(`${TOO_LARGE}, so it had no context from hooks. Use /compact.`) : Effect16.void;
  });
  return {
    transform,
    onMissingTransform,
    onSideQuestion: Effect16.suspend(
      () => memory.hidesSomething() ? warnInPrompt(`zot shows a side question (/btw) to no extension, so ${KEPT_OUT} reached the model with it.`) : Effect16.void
    ),
    /** A reply that equals a blocked prompt must not be taken for it. */
    onMessage: (text3) => {
      const target = fingerprintOf(text3);
      if (memory.knowsText(target.hash)) conversation.reserve().fill({ kind: "prompt", target });
    },
    /** zot asks for the system prompt again after `/clear`, which has no event of its own. */
    onAgentStart: () => {
      const { served, history } = memory.summary();
      if (served && history === "grown") log.record({ is: "restarted" });
    },
    beforeCompaction: () => {
      compaction = "announced";
    },
    afterCompaction: Effect16.suspend(() => {
      const unseen = compaction === "announced" && host.transforms && memory.hidesSomething();
      compaction = "none";
      log.record({ is: "compacted" });
      const waiting = memory.fresh().flatMap(({ target, rest = [] }) => target ? [target, ...rest] : []);
      const anchored = memory.anchors().filter(changesText);
      log.publish([...anchored.map(({ print }) => print), ...waiting].slice(-KEPT_TEXTS).map(({ hash }) => hash));
      return unseen ? onMissingTransform : Effect16.void;
    })
  };
});

// src/claude/session/turn.ts
var stepTurn = (turn, input) => {
  switch (input) {
    case "prompt":
      return { turn: "prompted" };
    case "firstStep":
      return { turn: turn === "prompted" ? "announced" : turn };
    case "allow":
      return { turn: "allowed" };
    case "intercept":
    case "request":
    case "cancel":
      return { turn: "idle" };
    case "answer":
    case "lastAnswer": {
      const side = input === "answer" ? "side" : "idle";
      if (turn === "announced") return { turn: side, shows: "sideQuestion" };
      if (turn === "allowed") return { turn: "idle", shows: "noTransform" };
      return { turn: turn === "side" ? side : turn };
    }
  }
};

// src/claude/session/sessionMode.ts
var turnInputOf = (zotEvent) => {
  switch (zotEvent.event) {
    case "user_prompt_submit":
      return zotEvent.queued ? void 0 : "prompt";
    case "turn_start":
      return zotEvent.step === 1 ? "firstStep" : void 0;
    case "assistant_message":
    case "tool_call":
      return "answer";
    case "turn_end":
      if (isCancellation(zotEvent) || zotEvent.stop === "error" && errorKind(zotEvent.error) === "unknown")
        return "cancel";
      return zotEvent.stop === "tool_use" ? "answer" : "lastAnswer";
    default:
      return void 0;
  }
};
var makeSessionMode = (conversation, previousCwd) => Effect17.gen(function* () {
  const [tasks, notifier, models] = yield* Effect17.all([Tasks, Notifier, SessionModel]);
  const { host, transcript, beforeRequest } = conversation;
  const stopping = yield* makeStopping(conversation);
  const { raise } = stopping;
  const [requests, envPrefix, starting, prompting, tools] = yield* Effect17.all([
    makeRequests(conversation),
    makeEnvPrefix(conversation),
    makeStarting(conversation, raise),
    makePrompting(conversation, raise),
    makeTools(conversation, stopping)
  ]);
  let turn = "idle";
  const refusedChanges = /* @__PURE__ */ new Map();
  const follow = (input) => Effect17.gen(function* () {
    if (input === void 0 || !host.transforms) return turn === "side";
    const [before, { turn: next, shows }] = [turn, stepTurn(turn, input)];
    turn = next;
    if (shows === "noTransform") yield* requests.onMissingTransform;
    if (shows === "sideQuestion") yield* prompting.onSideQuestion(requests.onSideQuestion);
    return shows === "sideQuestion" || before === "side" && input !== "prompt";
  });
  const onEvent = (received) => Effect17.gen(function* () {
    const { zotEvent, origin } = received;
    const isSide = yield* follow(turnInputOf(zotEvent));
    if (received.typed || zotEvent.event === "turn_end") refusedChanges.clear();
    switch (zotEvent.event) {
      case "session_start":
        return yield* starting.onSessionStart(received, previousCwd);
      case "session_end":
        yield* stopping.tell({ on: "end" });
        return yield* tasks.spawn(runObservers(conversation, raise, received), tasks.final);
      case "user_prompt_submit":
        yield* stopping.tell({ on: "activity", origin });
        return yield* prompting.onPrompt(received, zotEvent);
      case "turn_start":
        return yield* stopping.tell({ on: "activity", origin });
      case "assistant_message":
        if (isSide) return;
        yield* stopping.tell({ on: "message", text: zotEvent.text ?? "" });
        requests.onMessage(zotEvent.text ?? "");
        return transcript.message(zotEvent.text ?? "");
      case "tool_call":
        return yield* tools.onProposal(zotEvent, isSide);
      case "tool_result":
        yield* tools.onResult(received, zotEvent, isSide);
        return yield* envPrefix.onResult(received.asSent);
      case "turn_end":
        if (!isSide) return yield* stopping.onTurnEnd(received, zotEvent);
        return yield* turn === "side" ? Effect17.void : stopping.tell({ on: "abort" });
      case "pre_compact":
        requests.beforeCompaction();
        yield* stopping.tell({ on: "compaction", running: true });
        break;
      case "post_compact":
        yield* stopping.tell({ on: "compaction", running: false });
        if (!compactionSucceeded(zotEvent)) return;
        yield* requests.afterCompaction;
        yield* starting.again("compact");
    }
    yield* tasks.spawn(runObservers(conversation, raise, received));
  });
  const turnStart = (step, arrivedAt) => Effect17.gen(function* () {
    const { prompts } = conversation.run();
    yield* follow("intercept");
    yield* envPrefix.onTurn(step);
    yield* tools.endBatch(step > 1);
    const finished = yield* beforeRequest.waitUntil(arrivedAt + DEADLINE_MS);
    if (step === 1 && conversation.run().prompts !== prompts) return void 0;
    if (!finished && !host.transforms) yield* conversation.warnUnsupported("the model does not wait for slow hooks");
    yield* starting.warnIfUndelivered;
    transcript.flush();
    conversation.tellRun({ on: "turn", step });
    const { phase } = conversation.run();
    if (phase.is !== "running") return phase.reason;
    if (turn === "idle") yield* follow("allow");
    return void 0;
  });
  const systemPrompt = (prompt, arrivedAt, choice = {}) => Effect17.suspend(() => {
    models.use(choice);
    requests.onAgentStart();
    return starting.systemPrompt(prompt, arrivedAt);
  });
  const transform = (request) => Effect17.gen(function* () {
    const isChat = request.purpose === "chat";
    if (isChat) {
      models.use(request);
      yield* follow("request");
      yield* stopping.tell({ on: "request" });
      yield* tools.endBatch(true);
    }
    const finished = yield* beforeRequest.waitUntil(request.dueAt);
    const isCleared = isChat && conversation.transformer.showsClear(request.segments);
    if (isCleared) yield* starting.again("clear");
    if (!finished || !(yield* beforeRequest.waitUntil(request.dueAt)))
      yield* notifier.warnOnce(
        "Some hooks were still running when the model request had to go, so it went without their answers."
      );
    if (isChat)
      yield* Effect17.forEach([...tools.takeContext(), ...stopping.takeAlarms()], conversation.addToNextRequest);
    return yield* requests.transform(request);
  });
  const mode = {
    asProposed: envPrefix.remove,
    onEvent,
    seesEveryCall: true,
    toolCall: (request) => Effect17.flatMap(tools.guard(request, turn === "side"), envPrefix.add),
    turnStart,
    systemPrompt,
    transform
  };
  return { conversation, stopping, refusedChanges, mode };
});

// src/claude/stored/sessionStore.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import * as Fs3 from "node:fs";
import * as Path3 from "node:path";
import * as Either4 from "effect/Either";

// src/claude/stored/logFile.ts
import * as Fs2 from "node:fs";
import * as Either3 from "effect/Either";

// src/claude/request/entries.ts
var Print = Struct({ length: Int, hash: String$, roll: Int });
var CHANGE = {
  before: optional(String$),
  after: optional(String$),
  /** Stands in for the text, which a hook kept from the model. */
  replace: optional(String$)
};
var PendingKind = Literal("prompt", "tool", "cut", "last");
var Texts = Array$(String$);
var Pending = Struct({
  key: String$,
  /** Hooks end in any order. This is that of their events. */
  order: Number$,
  kind: PendingKind,
  target: optional(Print),
  /** The further blocks of a result that is replaced. */
  rest: optional(Array$(Print)),
  /** A queued prompt may join the history later, or never. */
  queued: optional(Boolean$),
  /** The head of the last request before it, if we saw one. */
  since: optional(String$),
  ...CHANGE
});
var Anchor = Struct({
  chain: String$,
  place: Literal("message", "result", "mirror"),
  print: Print,
  /** Its chain before the history changed in front of it. */
  was: optional(String$),
  /** The first release knew a segment by its position. */
  id: optional(String$),
  ...CHANGE
});
var Entry = Union(
  /** SessionStart context: `front` goes before the whole conversation, `opening` must be somewhere in it. */
  Struct({ is: Literal("front", "opening"), texts: Texts }),
  Struct({ is: Literal("pending"), pending: Pending }),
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
);

// src/claude/stored/released.ts
var decode = (text3) => decodeUnknownSync(
  Struct({
    version: Literal(1),
    served: Boolean$,
    compacted: Boolean$,
    front: Array$(String$),
    pending: Array$(Struct({ kind: PendingKind, target: optional(Print), ...CHANGE })),
    anchors: Array$(Struct({ id: String$, print: Print, ...CHANGE })),
    blocked: Array$(Print)
  })
)(JSON.parse(text3));
var releasedEntries = (text3) => {
  const { served, compacted, front, pending, anchors, blocked } = decode(text3);
  const placed = /* @__PURE__ */ new Set([...anchors.map(({ print }) => print.hash), ...pending.map(({ target }) => target?.hash)]);
  const unplaced = blocked.filter(({ hash }) => !placed.has(hash));
  const pendings = [
    ...unplaced.map((target) => ({ kind: "prompt", target, replace: PLACEHOLDER })),
    ...pending
  ].map((each, order) => ({ ...each, key: `released ${order} ${each.target?.hash}`, order }));
  return [
    { is: "front", texts: front },
    ...pendings.map((pending2) => ({ is: "pending", pending: pending2 })),
    {
      is: served ? "sent" : "noted",
      anchors: anchors.map((anchor) => ({
        ...anchor,
        chain: `released ${anchor.id} ${anchor.print.hash}`,
        place: anchor.id.includes(".r.") ? "result" : "message"
      })),
      missed: pendings.slice(0, unplaced.length).map(({ key }) => key)
    },
    ...compacted ? [{ is: "compacted" }] : []
  ];
};

// src/claude/stored/logFile.ts
var MAX_BYTES = 256 * 1024 * 1024;
var NEWLINE = 10;
var decodeEntry = decodeUnknownEither(Entry);
var linesFrom = (path, offset) => {
  if (!Fs2.existsSync(path)) return { lines: [], end: offset };
  const fd = Fs2.openSync(path, Fs2.constants.O_RDONLY | Fs2.constants.O_NONBLOCK);
  try {
    const info = Fs2.fstatSync(fd);
    if (!info.isFile() || info.size > MAX_BYTES) throw new Error("it is too large, or not a regular file");
    const buffer = Buffer.allocUnsafe(Math.max(0, info.size - offset));
    const bytes = buffer.subarray(0, Fs2.readSync(fd, buffer, 0, buffer.length, offset));
    const length = bytes.lastIndexOf(NEWLINE) + 1;
    return { lines: bytes.toString("utf8", 0, length).split("\n").filter(Boolean), end: offset + length };
  } finally {
    Fs2.closeSync(fd);
  }
};
var makeLogReader = (files, onDamage) => {
  let offset = 0;
  const attempt = (path, read) => Either3.getOrElse(Either3.try(read), () => {
    onDamage(path);
    return [];
  });
  const added = (isOwn = () => false) => attempt(files.log, () => {
    const { lines, end } = linesFrom(files.log, offset);
    offset = end;
    const decoded = lines.filter((line) => !isOwn(line)).map((line) => decodeEntry(parseJson(line)));
    if (decoded.some(Either3.isLeft)) onDamage(files.log);
    return decoded.filter(Either3.isRight).map(({ right }) => right);
  });
  const released = () => attempt(files.released, () => {
    const text3 = readSmallFile(files.released, MAX_BYTES);
    return text3 === void 0 ? [] : releasedEntries(text3);
  });
  return { all: () => [...released(), ...added()], added };
};

// src/claude/stored/sessionStore.ts
var RECENT_SESSIONS = 8;
var damaged = (path) => `${path} is damaged or unreadable: earlier hook context may be lost, and blocked prompts may reach the model.`;
var namesIn = (directory) => Either4.getOrElse(
  Either4.try(() => Fs3.readdirSync(directory)),
  () => []
);
var fromOtherProcess = (entry) => {
  if (entry.is === "pending") return hides(entry.pending) ? [entry, { is: "noted", missed: [entry.pending.key] }] : [];
  if (entry.is !== "sent" && entry.is !== "noted") return [];
  return [{ is: "noted", head: entry.head, anchors: entry.anchors }];
};
var makeSessionStore = (stateDir, warn) => {
  const directory = sessionsDirectory(stateDir);
  const indexDirectory = Path3.join(directory, "by-text");
  const recent = /* @__PURE__ */ new Map();
  const append = (path, line) => Either4.mapLeft(
    Either4.try(() => appendPrivate(path, `${line}
`)),
    (error) => warn(`Hook context and blocked prompts will not survive a resume: ${errorMessage(error)}`)
  );
  const read = (name) => makeMemory(makeLogReader(sessionFiles(stateDir, name), (path) => warn(damaged(path))).all());
  const relatives = (own, hashes) => {
    const published = new Set(namesIn(indexDirectory));
    const listed = [...new Set(hashes)].filter((hash) => published.has(hash)).flatMap(
      (hash) => Either4.getOrElse(
        Either4.try(() => Fs3.readFileSync(Path3.join(indexDirectory, hash), "utf8")),
        () => ""
      ).split("\n")
    );
    const released = namesIn(directory).flatMap((name) => name.endsWith(".json") ? [name.slice(0, -5)] : []);
    const names = new Set([...released, ...listed, ...recent.keys()].toReversed());
    const isStored = (name) => Fs3.existsSync(sessionFiles(stateDir, name).log);
    return [...names].filter((name) => name !== "" && name !== own).map((name) => (isStored(name) ? void 0 : recent.get(name)) ?? read(name));
  };
  const open = (id) => {
    const writer = randomUUID2().slice(0, 8);
    const files = sessionFiles(stateDir, id ?? writer);
    const reader = makeLogReader(files, (path) => warn(damaged(path)));
    const seenBefore = [files.log, files.released].some((path) => Fs3.existsSync(path)) || recent.has(files.name);
    const memory = makeMemory(reader.all());
    recent.delete(files.name);
    recent.set(files.name, memory);
    if (recent.size > RECENT_SESSIONS) recent.delete([...recent.keys()][0] ?? "");
    const published = /* @__PURE__ */ new Set();
    return {
      memory,
      seenBefore,
      record: (entry) => {
        memory.apply(entry);
        if (id !== void 0) append(files.log, JSON.stringify({ writer, ...entry }));
      },
      catchUp: () => {
        const entries = reader.added((line) => line.startsWith(`{"writer":"${writer}"`)).flatMap(fromOtherProcess);
        entries.forEach(memory.apply);
        return entries.length > 0;
      },
      publish: (hashes) => {
        for (const hash of id === void 0 ? [] : hashes)
          if (published.size < published.add(hash).size) append(Path3.join(indexDirectory, hash), files.name);
      },
      relatives: (hashes) => relatives(files.name, hashes)
    };
  };
  return { open };
};

// src/claude/mode.ts
var makeModes = ({ capabilities, extensionDir }) => Effect18.gen(function* () {
  const services = [Tasks, Machine, Notifier, Sessions, ActiveHooks];
  const [tasks, { stateDir }, notifier, sessions, active] = yield* Effect18.all(services);
  const runtime3 = yield* Effect18.runtime();
  const store = makeSessionStore(stateDir, (text3) => void Runtime2.runFork(runtime3, notifier.warnOnce(text3)));
  const host = {
    transforms: capabilities.includes("request_transform"),
    prepends: capabilities.includes("prepend_user_context"),
    reachesSubagents: isInstalled(extensionDir)
  };
  yield* tasks.forkBackground(sweepTranscripts(stateDir));
  let current;
  let previousCwd;
  yield* Effect18.addFinalizer(
    (exit) => Effect18.gen(function* () {
      if (current) yield* current.stopping.tell({ on: "end" });
      yield* tasks.finish(exit);
      if (current) yield* current.stopping.warnIfNotTaken;
    })
  );
  const open = (session) => Effect18.gen(function* () {
    if (current?.conversation.session === session && current.conversation.sessionId === session.id) return current;
    if (current?.conversation.sessionId) previousCwd = current.conversation.session.cwd;
    current = yield* makeSessionMode(yield* openConversation(session, host, store), previousCwd);
    return current;
  });
  active.reviewWith(
    (last, next) => last.hooks.has("ConfigChange") ? Effect18.flatMap(
      open(sessions.current()),
      ({ conversation, stopping, refusedChanges }) => reviewChanges(conversation, stopping.raise, refusedChanges, [last, next])
    ).pipe(Effect18.provide(runtime3.context)) : Effect18.succeed(next)
  );
  return { forSession: (session) => Effect18.map(open(session), ({ mode }) => mode) };
});
var claudeMode = (zot) => Layer.provideMerge(Layer.scoped(Modes, makeModes(zot)), SessionModel.startingWith(zot));
var NOT_KEPT_OUT = "In this session, hooks blocked a prompt or replaced a tool's output. Only mode claude keeps those from the model, so your next prompt may send them, in a fork too. Use /hooks mode claude, or start a new session.";
var zotMode = Layer.effect(
  Modes,
  Effect18.map(Effect18.all([Machine, Notifier]), ([{ stateDir }, notifier]) => {
    const mode = {
      ...ADDS_NOTHING,
      onEvent: ({ zotEvent: { event, session_id } }) => {
        if (event !== "session_start" || !session_id) return Effect18.void;
        const { memory } = makeSessionStore(stateDir, () => {
        }).open(session_id);
        return memory.hidesSomething() ? notifier.notify("warn", NOT_KEPT_OUT, true) : Effect18.void;
      }
    };
    return { forSession: () => Effect18.succeed(mode) };
  })
);

// src/zot/handshake.ts
import * as Path4 from "node:path";
import * as Effect19 from "effect/Effect";

// src/zot/greeting.ts
var TRANSFORM_TIMEOUT_MS = 3e5;
var MAX_PLAIN_OPTIONS_BYTES = 64 * 1024;
var SAID = "said";
var helloFrame = (name, mode) => ({
  type: "hello",
  name,
  version: VERSION,
  capabilities: ["commands", "panels", "events", "panel_resize", ...mode === "claude" ? ["request_transform"] : []],
  // With zot's default, "fail", any fault of ours would abort the user's request.
  ...mode === "claude" && { request_transform: { timeout_ms: TRANSFORM_TIMEOUT_MS, on_timeout: "pass" } }
});
var readyFrames = (mode) => [
  { type: "register_command", name: "hooks", description: "See, add, check and approve hooks" },
  {
    type: "subscribe",
    events: SUBSCRIBED_EVENTS,
    intercept: [...INTERCEPTIONS, ...mode === "claude" ? ["turn_start"] : []]
  },
  { type: "ready" }
];

// src/zot/handshake.ts
var keptHandshake = kept("handshake");
var handshake = (name) => Effect19.gen(function* () {
  const [{ send, receive }, options, { previous, keep }] = yield* Effect19.all([Protocol, Options, keptHandshake]);
  if (previous?.helloAck) return previous.helloAck;
  const said = yield* kept(SAID);
  if (said.previous === void 0) {
    yield* send(helloFrame(name, options.mode));
    said.keep("hello");
  }
  keep({ options });
  for (; ; ) {
    const incoming = yield* receive;
    if (incoming.kind === "end") return void 0;
    const frame = incoming.kind === "frame" ? incoming.frame : void 0;
    if (frame?.type === "shutdown") return yield* Effect19.as(send({ type: "shutdown_ack" }), void 0);
    if (frame?.type !== "hello_ack") {
      yield* Effect19.logWarning("Ignored a line that came before hello_ack.");
      continue;
    }
    if (said.previous !== "ready") yield* Effect19.forEach(readyFrames(options.mode), send);
    said.keep("ready");
    const helloAck = {
      project: Path4.resolve(stringOf(frame.cwd) ?? ""),
      extensionDir: Path4.resolve(stringOf(frame.extension_dir) ?? ""),
      provider: stringOf(frame.provider) ?? "",
      model: stringOf(frame.model) ?? "",
      capabilities: listOr(frame.capabilities)
    };
    keep({ options, helloAck });
    return helloAck;
  }
});

// src/zot/router.ts
import * as Effect26 from "effect/Effect";
import * as Either7 from "effect/Either";

// src/engine/session/lifecycle.ts
import * as Effect20 from "effect/Effect";
var makeLifecycle = Effect20.gen(function* () {
  const services = [Project, ActiveHooks, Sessions, EventQueue, Prompts, Notifier, Tasks, Dispatcher];
  const [project, active, sessions, queue, prompts, notifier, tasks, dispatcher] = yield* Effect20.all(services);
  const [context5, modes, startDirectory] = yield* Effect20.all([Effect20.context(), Modes, StartDirectory]);
  let starts = 0;
  let hostGivesIds = false;
  let ended = false;
  const enqueue = (work, bytes, kind) => queue.push({ work: Effect20.provide(work, context5), bytes, essential: kind !== void 0, final: kind === "end" });
  const startSession = (id, cwd) => Effect20.gen(function* () {
    const previous = sessions.current();
    yield* sessions.replace(id, cwd);
    yield* enqueue(previous.close, 0, "start");
    ended = false;
    if (starts++ > 0) notifier.newSession();
    if (cwd !== project && cwd !== startDirectory)
      yield* notifier.warnOnce(
        `The hooks of ${cwd} are not loaded; those of ${project} stay. Restart zot there to load them.`
      );
  });
  const noteId = (id) => {
    hostGivesIds ||= Boolean(id);
    if (id && !ended) sessions.current().id = id;
  };
  const enter = (zotEvent) => Effect20.gen(function* () {
    const { event } = zotEvent;
    if (event === "session_start")
      yield* startSession(zotEvent.session_id || void 0, zotEvent.cwd || startDirectory);
    if (!event.startsWith("subagent_")) noteId(zotEvent.session_id);
    const session = sessions.current();
    if (event === "turn_start") {
      session.calls.clear();
      session.heldCalls.nextStep();
    }
    const call = event === "tool_call" && active.settled()?.hooks.has("PermissionRequest") !== false && callOf(zotEvent);
    if (call) rememberCall(session, call);
    const { origin, typed = false } = prompts.follow(zotEvent) ?? {};
    if (typed) yield* session.onUserPrompt;
    const reloaded = event === "session_start" || origin === "user" && !(event === "user_prompt_submit" && zotEvent.queued);
    if (reloaded) yield* active.reload;
    if (event === "session_end") {
      ended = true;
      session.heldCalls.dropAll();
      yield* sessions.replace(void 0, session.cwd);
    }
    const args = "tool_id" in zotEvent ? session.calls.get(zotEvent.tool_id ?? "") : void 0;
    const sessionInfo = { sessionId: session.id, cwd: session.cwd, args };
    const snapshot = active.snapshot();
    const seen = "tool_name" in zotEvent ? (yield* modes.forSession(session)).asProposed(zotEvent) : zotEvent;
    const received = {
      zotEvent: seen,
      asSent: zotEvent,
      session,
      sessionInfo,
      snapshot,
      origin,
      typed,
      reloaded
    };
    return received;
  });
  const dispatch = ({ zotEvent, session, sessionInfo, snapshot }, bytes) => Effect20.gen(function* () {
    const event = eventOf(zotEvent, sessionInfo);
    const run2 = Effect20.flatMap(snapshot, (snapshot2) => dispatcher.dispatch({ event, session, snapshot: snapshot2 }));
    if (event.name === "SessionEnd") return yield* enqueue(Effect20.ensuring(run2, session.close), bytes, "end");
    if (event.name !== "SessionStart")
      return active.settled()?.hooks.select(event).matched.length === 0 ? void 0 : yield* enqueue(run2, bytes);
    const whileQueued = session.starting.add();
    const waitLimit = Effect20.flatMap(
      snapshot,
      ({ hooks }) => hooks.select(event).matched.length > 0 ? Effect20.sleep(HALF_DEADLINE_MS) : Effect20.void
    );
    yield* tasks.forkBackground(Effect20.map(waitLimit, whileQueued));
    const held = Effect20.suspend(() => {
      const whileRunning = session.starting.add();
      whileQueued();
      return Effect20.ensuring(run2, Effect20.sync(whileRunning));
    });
    yield* enqueue(held, bytes, "start");
  });
  return {
    enter,
    dispatch,
    noteId,
    /**
     * Whether SessionEnd is ours to raise as we stop. A newer host that asks us to stop without ending the session
     * is reloading its extensions, and the session goes on.
     */
    owesSessionEnd: (askedToStop) => !ended && !(hostGivesIds && askedToStop)
  };
});

// src/zot/announce.ts
import * as Effect22 from "effect/Effect";

// src/config/findings/scriptWatch.ts
import * as Effect21 from "effect/Effect";
var MAX_GUARDS = 100;
var watchScripts = ({ hooks }) => Effect21.gen(function* () {
  const paths = /* @__PURE__ */ new Set();
  for (const hook of hooks.all.filter(isGuard).slice(0, MAX_GUARDS)) {
    const [type, info] = yield* Effect21.all([handlerTypeOf(hook), hookInfo(hook)]);
    const files = Effect21.suspend(() => type.files?.(hook.handler, info) ?? Effect21.succeed([]));
    for (const path of yield* Effect21.catchAllDefect(files, () => Effect21.succeed([]))) paths.add(path);
  }
  const stamp = Effect21.map(
    Effect21.forEach(paths, statOf, { concurrency: 8 }),
    (infos) => infos.map((info) => `${info?.size} ${info?.mode} ${JSON.stringify(info?.mtime)}`).join()
  );
  const before = yield* stamp;
  return Effect21.map(stamp, (now) => now !== before);
});

// src/zot/announce.ts
var OLDER_EVENTS = [
  "PreToolUse",
  "SessionStart",
  "SessionEnd",
  "TurnStart",
  "Stop",
  "StopFailure",
  "Notification"
];
var announceOlderHost = ({ hooks }) => Effect22.flatMap(Notifier, (notifier) => {
  const silent = hooks.all.filter(
    ({ event, mode }) => !OLDER_EVENTS.includes(event) || event === "Notification" && mode === "claude"
  );
  const names = [...new Set(silent.map(({ event }) => event))].join(", ");
  return silent.length > 0 ? notifier.warnOnce(
    `This zot is too old to send ${names}, so ${count(silent.length, "hook")} may never run. Update zot.`
  ) : Effect22.void;
});
var INTERFACE_READY_MS = 400;
var NO_SESSION_START_MS = 500;
var isPrintMode = () => zotCommandLine().some((word) => /^(-p|--print|--json)$/.test(word));
var MAX_LOGGED = 1e3;
var keyOf = ({ file, code, id, cause }) => `${file} ${code} ${id} ${code === "user-disabled" || cause}`;
var stateOf = ({ hooks, unapproved, disabled, diagnostics }) => JSON.stringify([
  hooks.all.map(({ id, needsReview }) => [id, needsReview]),
  unapproved.length,
  disabled.length,
  diagnostics
]);
var isUnchanged = (before, after) => before.files.length === after.files.length && before.files.every((file, n) => file === after.files[n]) && stateOf(before) === stateOf(after);
var makeAnnouncer = (warning) => Effect22.gen(function* () {
  const [active, tasks, notifier, { modeChosen }] = yield* Effect22.all([ActiveHooks, Tasks, Notifier, Options]);
  const [shorten, inTurn] = yield* Effect22.all([pathShortener, Effect22.makeSemaphore(1)]);
  let greeting = "due";
  let isOlderHost = false;
  let last;
  const notesOn = (snapshot, occasion, told) => Effect22.gen(function* () {
    const before = last;
    const isSame = before !== void 0 && isUnchanged(before.snapshot, snapshot) && !(yield* before.scriptsChanged);
    if (isSame && occasion === "reload") return [];
    const [scriptsChanged, findings] = yield* Effect22.all([watchScripts(snapshot), findingsOf(snapshot)]);
    last = { snapshot, findings, scriptsChanged };
    const known = new Set(occasion === "reload" ? before?.findings.map(keyOf) : []);
    const news = findings.filter((found) => !known.has(keyOf(found)) && !told.includes(found.id ?? ""));
    for (const fault of news.filter(({ severity }) => severity === "error").slice(0, MAX_LOGGED))
      yield* Effect22.logWarning(sentence(fault));
    return [
      ...before && !isSame ? changeNote(describeChanges(before.snapshot, snapshot, told)) : [],
      ...occasion === "start" ? startNotes(snapshot, findings, modeChosen, shorten) : findingNotes(news, shorten)
    ];
  });
  const announce = (loading, occasion, told = []) => Effect22.gen(function* () {
    const [snapshot, isStart] = [yield* loading, occasion === "start"];
    if (isStart && warning) yield* notifier.notify("error", warning, true);
    for (const { level, text: text3 } of yield* notesOn(snapshot, occasion, told))
      yield* notifier.notify(level, text3, isStart);
    if (isOlderHost) yield* announceOlderHost(snapshot);
  }).pipe(inTurn.withPermits(1));
  const greetWhen = (expected, next) => Effect22.suspend(() => {
    const isDue = expected.includes(greeting);
    if (isDue) greeting = next;
    return isDue ? tasks.spawn(announce(active.snapshot(), "start")) : Effect22.void;
  });
  const greetNow = Effect22.suspend(() => {
    if (greeting === "unsure") greeting = "given";
    return greetWhen(["due", "delayed"], "given");
  });
  const onSessionStart = (snapshot) => {
    if ((greeting === "unsure" || greeting === "given") && isPrintMode()) {
      greeting = "given";
      return tasks.spawn(announce(snapshot, "reload"));
    }
    if (greeting === "given") return tasks.spawn(announce(snapshot, "session"));
    greeting = "delayed";
    return tasks.forkBackground(Effect22.delay(greetWhen(["delayed"], "given"), INTERFACE_READY_MS));
  };
  yield* tasks.forkBackground(Effect22.delay(greetWhen(["due"], "unsure"), NO_SESSION_START_MS));
  yield* Effect22.addFinalizer(() => greetNow);
  return {
    onRequest: greetNow,
    onEvent: ({ zotEvent, reloaded, snapshot }) => {
      if (zotEvent.event === "session_start") {
        isOlderHost = !zotEvent.session_id;
        return onSessionStart(snapshot);
      }
      return Effect22.zipRight(greetNow, reloaded ? tasks.spawn(announce(snapshot, "reload")) : Effect22.void);
    },
    /** Reads the files again at the user's request. What a command has `told` the user is not said again. */
    reload: (told) => Effect22.zipRight(
      greetNow,
      Effect22.tap(active.fresh, (fresh) => announce(Effect22.succeed(fresh), "reload", told))
    )
  };
});

// src/zot/interceptions.ts
import * as Cause from "effect/Cause";
import * as Effect24 from "effect/Effect";
import * as Either6 from "effect/Either";

// src/zot/admission.ts
import * as Clock3 from "effect/Clock";
import * as Effect23 from "effect/Effect";
var CROWD = 16;
var GIVE_UP_MS = 2;
var UNREAD_MS = 1e3;
var makeAdmission = () => {
  const turn = makePacer();
  let open = 0;
  let queued = 0;
  const countsFrom = (arrivedAt, now) => {
    queued--;
    const hasTime = now + open * GIVE_UP_MS + UNREAD_MS < arrivedAt + DEADLINE_MS;
    return hasTime ? arrivedAt - Math.max(0, open - queued - CROWD) * GIVE_UP_MS : now - DEADLINE_MS;
  };
  return (arrivedAt, decide) => {
    const leave = Effect23.sync(() => open--);
    if (++open <= CROWD) return Effect23.ensuring(decide(arrivedAt), leave);
    queued++;
    return Effect23.zipRight(turn, Clock3.currentTimeMillis).pipe(
      Effect23.flatMap((now) => decide(countsFrom(arrivedAt, now))),
      Effect23.ensuring(leave)
    );
  };
};

// src/zot/frames.ts
import * as Either5 from "effect/Either";
var text = maybe(String$);
var decoder = (fields) => {
  const decode2 = decodeUnknownEither(Struct(fields));
  return (frame) => Either5.mapLeft(decode2(frame), (error) => faultyFields(error).join(", "));
};
var decodeToolCall = decoder({ tool_name: String$ });
var decodeAgentStart = decoder({
  system_prompt: text,
  agent_run_id: text,
  cwd: text,
  provider: text,
  model: text
});
var decodeTransform = decoder({
  purpose: text,
  provider: text,
  model: text,
  deadline_ms: maybe(Number$),
  // Schema.Array would visit each of thousands.
  segments: maybe(declare((value) => Array.isArray(value)))
});

// src/zot/interceptions.ts
var TRANSFORM_MARGIN_MS = 1e3;
var block = (reason) => ({ block: true, reason });
var makeInterceptions = Effect24.gen(function* () {
  const [{ send }, active, tasks, notifier, options] = yield* Effect24.all([
    Protocol,
    ActiveHooks,
    Tasks,
    Notifier,
    Options
  ]);
  const [admit, dispatcher] = [makeAdmission(), yield* Dispatcher];
  const interceptTurns = yield* Effect24.once(send({ type: "subscribe", events: [], intercept: ["turn_start"] }));
  const answer = (type, { frame }, decision, otherwise) => tasks.spawn(
    Effect24.onExit(
      decision,
      (exit) => Effect24.flatMap(
        exit._tag === "Success" ? exit : otherwise(Cause.isInterruptedOnly(exit.cause)),
        (fields) => send({ type, id: frame.id, ...fields })
      )
    )
  );
  const unchanged = () => Effect24.succeed({});
  const unguarded = (failure) => {
    const why = failure._tag === "NotChecked" ? failure.message : "zot closed first";
    const blocks = blocksOn(failure, options);
    const note = `No hook checked a tool call: ${why}. The call ${blocks ? "was blocked" : "went ahead"}.`;
    return Effect24.as(
      Effect24.zipRight(Effect24.logWarning(`A call was not checked: ${why}.`), notifier.notify("error", note)),
      blocks ? block(`No hook could check this call: ${why}.`) : {}
    );
  };
  const notChecked = (message) => unguarded(new NotChecked({ message }));
  const readyHooks = ({ session, arrivedAt }) => {
    const [snapshot, settled] = [active.snapshot(), active.settled()];
    return Effect24.gen(function* () {
      const waitLimit = arrivedAt + (active.lastLoaded() ? HALF_DEADLINE_MS : DEADLINE_MS);
      const loaded = settled !== void 0 || (yield* finishesBy(snapshot, waitLimit));
      yield* session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS);
      if (!loaded && active.lastLoaded())
        yield* notifier.warnOnce("Reading the hooks is slow, so the earlier ones were used.");
      return loaded ? yield* snapshot : active.lastLoaded();
    });
  };
  const check = (request, call) => Effect24.flatMap(
    readyHooks(request),
    (snapshot) => Effect24.gen(function* () {
      const { session, mode } = request;
      if (snapshot === void 0) return yield* notChecked("the hooks were still loading at zot's deadline");
      const outcome = yield* admit(
        request.arrivedAt,
        (arrivedAt) => mode.toolCall({ call, session, snapshot, arrivedAt })
      );
      if (snapshot.hooks.has("PermissionRequest")) rememberCall(session, outcome.call);
      if (!session.heldCalls.isEmpty()) yield* interceptTurns;
      return outcome.blocked === void 0 ? { modified_args: outcome.rewrite } : block(outcome.blocked);
    })
  );
  const toolCall = (request) => {
    const { frame, session, mode } = request;
    const failed = (interrupted) => interrupted ? unguarded(new ShuttingDown()) : notChecked("an internal error");
    const reply = (decision) => answer("event_intercept_response", request, decision, failed);
    const decoded = decodeToolCall(frame);
    if (Either6.isLeft(decoded)) return reply(notChecked("zot's request names no tool"));
    const call = { id: stringOf(frame.tool_id), name: decoded.right.tool_name, args: frame.tool_args };
    const snapshot = !mode.seesEveryCall && session.starting.isEmpty() ? active.settled() : void 0;
    if (snapshot && Either6.getOrElse(
      Either6.try(() => dispatcher.passUnchecked({ call, session, snapshot })),
      () => false
    )) {
      if (snapshot.hooks.has("PermissionRequest"))
        rememberCall(session, { ...call, args: canonicalArguments(call.name, call.args).args });
      return send({ type: "event_intercept_response", id: frame.id });
    }
    return reply(check(request, call));
  };
  const skip = ({ frame }, fields) => Effect24.as(Effect24.logWarning(`Skipped a ${frame.type} with missing or wrongly typed fields: ${fields}.`), {});
  const agentStart = (request) => Effect24.flatMap(
    readyHooks(request),
    (snapshot) => Effect24.gen(function* () {
      const decoded = decodeAgentStart(request.frame);
      if (Either6.isLeft(decoded)) return yield* skip(request, decoded.left);
      if (snapshot === void 0)
        return yield* Effect24.as(
          notifier.warnOnce("The hooks were still loading, so the system prompt stays as it was."),
          {}
        );
      const { system_prompt: prompt = "", cwd, ...fields } = decoded.right;
      const { session, arrivedAt, mode } = request;
      const event = {
        name: "BeforeAgentStart",
        cwd: cwd || session.cwd,
        sessionId: session.id,
        fields: { ...fields, system_prompt: prompt }
      };
      const { systemPrompt: replaced } = yield* dispatcher.dispatch({ event, session, snapshot, arrivedAt });
      const last = yield* mode.systemPrompt(replaced ?? prompt, arrivedAt, fields);
      return replaced === void 0 && last === prompt ? {} : { system_prompt: last };
    })
  );
  const turnStart = ({ frame, arrivedAt, mode, session }) => Effect24.sync(session.heldCalls.nextStep).pipe(
    Effect24.zipRight(session.heldCalls.waitUntil(arrivedAt + DEADLINE_MS)),
    Effect24.zipRight(mode.turnStart(Number(frame.step), arrivedAt)),
    Effect24.map((reason) => reason === void 0 ? {} : block(shortNote(reason)))
  );
  const transform = (request) => Effect24.gen(function* () {
    const decoded = decodeTransform(request.frame);
    if (Either6.isLeft(decoded)) return yield* skip(request, decoded.left);
    const { purpose = "chat", provider, model, segments = [], deadline_ms } = decoded.right;
    const dueAt = (deadline_ms || request.arrivedAt + TRANSFORM_TIMEOUT_MS) - TRANSFORM_MARGIN_MS;
    yield* request.session.heldCalls.waitUntil(dueAt);
    const { replacements, front } = yield* request.mode.transform({ purpose, provider, model, segments, dueAt });
    return { replacements, prepend_user_context: front };
  });
  return {
    intercept: (request) => {
      const { frame } = request;
      if (frame.event === "tool_call") return toolCall(request);
      const decision = frame.event === "before_agent_start" ? agentStart(request) : frame.event === "turn_start" ? turnStart(request) : unchanged();
      return answer("event_intercept_response", request, decision, unchanged);
    },
    transform: (request) => answer(
      "request_transform_response",
      request,
      Effect24.map(transform(request), (fields) => ({ replacements: {}, ...fields })),
      () => Effect24.succeed({ replacements: {} })
    )
  };
});

// src/zot/slashCommand.ts
import * as Path5 from "node:path";
import * as Context2 from "effect/Context";
import * as Effect25 from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Option2 from "effect/Option";
var MAX_DISPLAY_LINES = 400;
var ANSWER_WITHIN_MS = 2e4;
var REDRAW_AFTER_MS = 50;
var text2 = (lines, needsRestart) => ({ kind: "text", lines, needsRestart });
var cutShort = (lines) => {
  const more = lines.length - MAX_DISPLAY_LINES;
  const kept2 = more > 1 ? [
    ...lines.slice(0, MAX_DISPLAY_LINES),
    `\u2026 ${more - 1} more lines; the command line shows all.`,
    ...lines.slice(-1)
  ] : lines;
  return kept2.map((line) => excerpt(line, 4e3)).join("\n");
};
var makeSlashCommand = (extensionDir, reload) => Effect25.gen(function* () {
  const [{ send, terminal }, tasks, start] = yield* Effect25.all([Protocol, Tasks, StartDirectory]);
  const engine = yield* Effect25.context();
  const front = {
    name: "zot",
    program: "/hooks",
    resolve: (path) => Path5.resolve(start, path),
    stdin: new WrongUse({ message: "There is no stdin here. Give the JSON itself." }),
    reload: (told) => Effect25.provide(reload(told), engine)
  };
  const panel = yield* makePanel(front);
  const open = (screen) => Effect25.map(panel.open(screen), (response) => ({ kind: "panel", response }));
  const help = (topic) => Effect25.gen(function* () {
    const command = findCommand("zot", topic);
    if (command) return text2(helpFor(command, front));
    const path = Path5.join(extensionDir, NAME);
    const shown = fitNote(`  ${path}`, "hooks", terminal?.()).includes("\n") ? fromHome(yield* Machine, path) : path;
    const launcher = (yield* statOf(path)) ? [`Command line: ${shown}`] : [];
    return text2([...overview(front), "With no command, /hooks opens the panel.", ...launcher]);
  });
  const answer = (typed) => {
    const [first, ...rest] = splitWords(typed);
    const name = first?.text.toLowerCase() ?? "list";
    const words = rest.map(({ text: text3 }) => name === "trust" ? text3.replace(/^(?=yes$|revoke$)/, "--") : text3);
    return Effect25.gen(function* () {
      if (/^(help|--help|-h)$/.test(name)) return yield* help(words[0]?.toLowerCase());
      if (/^(--help|-h)$/.test(words[0] ?? "")) return yield* help(name);
      if (words.length === 0 && (name === "list" || name === "add"))
        return yield* open(name === "add" ? CHOOSE_EVENT : LIST);
      const command = findCommand("zot", name) ?? (yield* notACommand(name));
      const given = yield* readArguments(command, words, (index) => typed.slice(rest[index]?.index));
      const asks = name === "approve" ? yield* pendingAsks : [];
      if (asks.length > 1) return yield* open({ name: "approve", asks, cursor: 0, extent: extentOf(given) });
      const { warnings = [], lines, needsRestart, told } = yield* command.run(given, front);
      if (command.reloads) yield* front.reload(told);
      if (name === "approve") yield* panel.showNextAsk;
      const all20 = [...warnings, ...lines].map((line) => line.text);
      return text2(all20.length > 0 ? all20 : ["There are none."], needsRestart);
    }).pipe(
      Effect25.catchAll(
        (error) => Effect25.succeed({ kind: "error", message: oneLine(explain(error, front, name)) })
      ),
      Effect25.catchAllDefect(
        (defect) => Effect25.as(tasks.catchDefects(Effect25.die(defect)), {
          kind: "error",
          message: "The command failed; see the log."
        })
      )
    );
  };
  const note = (level, message) => send({ type: "notify", level, message: fitNote(message, NAME, terminal?.()) });
  const respond = (id, done) => Effect25.gen(function* () {
    const reply = (fields) => send({ type: "command_response", id, ...fields });
    if (done.kind === "panel") return yield* reply(done.response);
    const thenNote = (level, message) => tasks.forkBackground(Effect25.delay(note(level, message), REDRAW_AFTER_MS));
    if (done.kind === "error") {
      yield* reply({ action: "noop", error: done.message });
      return yield* terminal?.() ? thenNote("error", done.message) : Effect25.void;
    }
    yield* reply({ action: "display", display: fitNote(cutShort(done.lines), "hooks", terminal?.()) });
    yield* thenNote("info", "");
    if (done.needsRestart) yield* send({ type: "submit_slash", text: "/reload-ext" });
  });
  const invoke = (frame) => Effect25.gen(function* () {
    const running = yield* Effect25.fork(answer(stringOf(frame.args) ?? ""));
    const inTime = yield* Effect25.timeoutOption(Fiber.join(running), ANSWER_WITHIN_MS);
    yield* respond(
      frame.id,
      Option2.getOrElse(inTime, () => text2(["Still running. The answer will follow."]))
    );
    const late = Option2.isNone(inTime) ? yield* Fiber.join(running) : void 0;
    if (late?.kind === "text") yield* note("info", cutShort(late.lines));
    if (late?.kind === "error") yield* note("error", late.message);
  });
  const services = Context2.pick(ConfigSchema, Discovery, SessionEnvironment)(yield* Effect25.context());
  return {
    panel: { onFrame: (frame) => Effect25.provide(panel.onFrame(frame), services) },
    invoke: (frame) => Effect25.provide(invoke(frame), services)
  };
});

// src/zot/router.ts
var route = (helloAck, warning) => Effect26.gen(function* () {
  const services = [Protocol, Modes, ActiveHooks, Sessions, Tasks, Notifier];
  const [protocol, modes, active, sessions, tasks, notifier] = yield* Effect26.all(services);
  yield* active.start;
  const [lifecycle, interceptions, announcer] = yield* Effect26.all([
    makeLifecycle,
    makeInterceptions,
    makeAnnouncer(warning)
  ]);
  const slashCommand = yield* keepingNothing(makeSlashCommand(helloAck.extensionDir, announcer.reload));
  const keepSession = yield* resumeSession(lifecycle);
  yield* announceRestart;
  const onEvent = (zotEvent, bytes) => Effect26.gen(function* () {
    const received = yield* lifecycle.enter(zotEvent);
    keepSession(zotEvent.event);
    yield* announcer.onEvent(received);
    yield* tasks.catchDefects(Effect26.flatMap(modes.forSession(received.session), (mode) => mode.onEvent(received)));
    yield* lifecycle.dispatch(received, bytes);
  });
  const onRequest = (frame, arrivedAt) => {
    lifecycle.noteId(stringOf(frame.session_id));
    keepSession();
    const session = sessions.current();
    const answer = frame.type === "request_transform" ? interceptions.transform : interceptions.intercept;
    const answered = Effect26.flatMap(modes.forSession(session), (mode) => answer({ frame, arrivedAt, session, mode }));
    return Effect26.flatMap(answered, () => announcer.onRequest);
  };
  const onIncoming = (incoming) => {
    if (incoming.kind !== "frame")
      return incoming.kind === "junk" ? Effect26.logWarning(`Ignored a line of ${incoming.bytes} bytes that is not a frame.`) : notifier.notify("error", "A frame from zot was over the limit of 128 MiB and was dropped. No hook saw it.");
    const { frame, bytes, arrivedAt } = incoming;
    switch (frame.type) {
      case "event": {
        const zotEvent = decodeZotEvent(frame);
        if (zotEvent === void 0) return Effect26.void;
        return Either7.isRight(zotEvent) ? onEvent(zotEvent.right, bytes) : Effect26.logWarning(
          `Skipped the event ${excerpt(stringOf(frame.event) ?? "", 40)}: missing or wrongly typed ${zotEvent.left}.`
        );
      }
      case "event_intercept":
      case "request_transform":
        return onRequest(frame, arrivedAt);
      case "command_invoked":
        return tasks.spawn(keepingNothing(slashCommand.invoke(frame)));
      case "panel_key":
      case "panel_close":
      case "panel_resize":
        return keepingNothing(slashCommand.panel.onFrame(frame));
      default:
        return Effect26.void;
    }
  };
  for (; ; ) {
    const incoming = yield* protocol.receive;
    const asked = incoming.kind === "frame" && incoming.frame.type === "shutdown";
    if (incoming.kind !== "end" && !asked) {
      yield* tasks.catchDefects(Effect26.suspend(() => onIncoming(incoming)));
      continue;
    }
    if (lifecycle.owesSessionEnd(asked))
      yield* tasks.catchDefects(onEvent({ event: "session_end", reason: "shutdown" }, 0));
    return asked;
  }
}).pipe(Effect26.scoped);

// src/zot/serve.ts
var MODE_LAYERS = {
  zot: () => zotMode,
  claude: claudeMode
};
var optionsLayer = Layer2.unwrapEffect(
  Effect27.map(keptHandshake, ({ previous }) => previous ? Layer2.succeed(Options, previous.options) : Options.layer)
);
var serve = (name = NAME, warning) => Effect27.gen(function* () {
  const { send, terminal } = yield* Protocol;
  const helloAck = yield* handshake(name);
  if (helloAck === void 0) return;
  const host = Layer2.succeed(Host, {
    notify: (level, message, startup) => send({ type: "notify", level, message: fitNote(message, name, terminal?.()), ...startup && { startup } }),
    submit: (text3) => send({ type: "submit", text: text3 })
  });
  const engine = Layer2.provide(engineLayer(helloAck.project), host);
  const modes = MODE_LAYERS[(yield* Options).mode](helloAck);
  const asked = yield* Effect27.provide(route(helloAck, warning), Layer2.provideMerge(modes, engine));
  if (asked) yield* send({ type: "shutdown_ack" });
}).pipe(Effect27.provide(Layer2.provideMerge(optionsLayer, layer)));

// src/zot/runExtension.ts
var serveOn = (layer2, name) => Effect28.suspend(() => {
  let built = false;
  const program = Effect28.suspend(() => {
    built = true;
    return serve(name);
  });
  return Effect28.catchAllCause(Effect28.provide(program, layer2), (cause) => {
    const logged = Effect28.logError("The extension failed:", cause);
    const why = excerpt(errorMessage(Cause2.squash(cause)), 200);
    const warning = `${name} could not start its own services, so only the standard hooks run: ${why}`;
    return built || Cause2.isInterruptedOnly(cause) ? logged : Effect28.zipRight(logged, serve(name, warning));
  });
});
var runExtension = (layer2, options = {}) => {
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
    Effect28.zipRight(launch?.task === "clean-up" ? answerWhatIsOpen : serveOn(layer2, options.name ?? NAME)),
    Effect28.provide(standardServices),
    Effect28.provideService(Recovery, recovery),
    Effect28.provide(logTo(log)),
    // Counting every fiber is a measurable part of a hook's cost.
    Effect28.provide(RuntimeFlags.disableRuntimeMetrics)
  );
  Effect28.runFork(program).addObserver((exit) => process.exit(exit._tag === "Success" ? 0 : 1));
};

export {
  serveOn,
  runExtension
};
