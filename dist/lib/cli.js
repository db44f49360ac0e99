import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);
import {
  BadArgument,
  CLI_FLAGS,
  FileSystem,
  NAME,
  Path,
  VERSION,
  WrongUse,
  commandNamed,
  commandsOf,
  errorMessage,
  explain,
  help,
  line,
  logTo,
  onOwnEngine,
  onPlatform,
  oneLine,
  readArguments,
  readOptions,
  shellQuote,
  standardServices,
  statOf,
  stringifyJson,
  withVariables
} from "./chunk-QJENTTJO.js";
import "./chunk-G362JSLH.js";

// src/cli/index.ts
import * as Effect22 from "effect/Effect";
import * as Fiber from "effect/Fiber";

// src/cli/main.ts
import { createInterface as createInterface2 } from "node:readline";
import { buffer } from "node:stream/consumers";

// node_modules/@effect/cli/dist/esm/internal/args.js
import * as Arr14 from "effect/Array";
import * as ConfigError from "effect/ConfigError";
import * as Console from "effect/Console";
import * as Effect15 from "effect/Effect";
import * as Either from "effect/Either";
import { dual as dual15, pipe as pipe8 } from "effect/Function";
import * as Inspectable from "effect/Inspectable";
import * as Option10 from "effect/Option";
import * as ParseResult from "effect/ParseResult";
import { pipeArguments as pipeArguments4 } from "effect/Pipeable";
import * as Predicate from "effect/Predicate";
import * as Ref from "effect/Ref";

// node_modules/@effect/cli/dist/esm/internal/completion.js
var escapeSingleQuoted = (string7) => string7.replaceAll("'", "'\\''");

// node_modules/@effect/typeclass/dist/esm/Semigroup.js
import { dual } from "effect/Function";

// node_modules/@effect/typeclass/dist/esm/internal/Iterable.js
function reduce(b, f) {
  return function(iterable) {
    if (Array.isArray(iterable)) {
      return iterable.reduce(f, b);
    }
    let result = b;
    for (const n of iterable) {
      result = f(result, n);
    }
    return result;
  };
}
function map(f) {
  return function(iterable) {
    if (Array.isArray(iterable)) {
      return iterable.map(f);
    }
    return (function* () {
      for (const n of iterable) {
        yield f(n);
      }
    })();
  };
}

// node_modules/@effect/typeclass/dist/esm/Product.js
var struct = (F) => (fields) => {
  const keys = Object.keys(fields);
  return F.imap(F.productAll(keys.map((k) => fields[k])), (values) => {
    const out = {};
    for (let i = 0; i < values.length; i++) {
      out[keys[i]] = values[i];
    }
    return out;
  }, (r) => keys.map((k) => r[k]));
};

// node_modules/@effect/typeclass/dist/esm/Semigroup.js
var make = (combine7, combineMany = (self, collection) => reduce(self, combine7)(collection)) => ({
  combine: combine7,
  combineMany
});
var constant = (a) => make(() => a, () => a);
var first = () => make((a) => a, (a) => a);
var imap = /* @__PURE__ */ dual(3, (S, to, from) => make((self, that) => to(S.combine(from(self), from(that))), (self, collection) => to(S.combineMany(from(self), map(from)(collection)))));
var product = (self, that) => make(([xa, xb], [ya, yb]) => [self.combine(xa, ya), that.combine(xb, yb)]);
var productAll = (collection) => {
  return make((x, y) => {
    const len = Math.min(x.length, y.length);
    const out = [];
    let collectionLength = 0;
    for (const s of collection) {
      if (collectionLength >= len) {
        break;
      }
      out.push(s.combine(x[collectionLength], y[collectionLength]));
      collectionLength++;
    }
    return out;
  });
};
var productMany = (self, collection) => {
  const semigroup = productAll(collection);
  return make((x, y) => [self.combine(x[0], y[0]), ...semigroup.combine(x.slice(1), y.slice(1))]);
};
var of = constant;
var Product = {
  of,
  imap,
  product,
  productMany,
  productAll
};
var array = () => make((self, that) => self.concat(that));
var struct2 = /* @__PURE__ */ struct(Product);

// node_modules/@effect/typeclass/dist/esm/Monoid.js
var fromSemigroup = (S, empty14) => ({
  combine: S.combine,
  combineMany: S.combineMany,
  empty: empty14,
  combineAll: (collection) => S.combineMany(empty14, collection)
});
var array2 = () => fromSemigroup(array(), []);
var struct3 = (fields) => {
  const empty14 = {};
  for (const k in fields) {
    if (Object.prototype.hasOwnProperty.call(fields, k)) {
      empty14[k] = fields[k].empty;
    }
  }
  return fromSemigroup(struct2(fields), empty14);
};

// node_modules/@effect/printer-ansi/dist/esm/internal/ansi.js
import * as Arr from "effect/Array";
import { dual as dual2 } from "effect/Function";
import * as Option from "effect/Option";

// node_modules/@effect/printer-ansi/dist/esm/internal/color.js
var black = {
  _tag: "Black"
};
var red = {
  _tag: "Red"
};
var green = {
  _tag: "Green"
};
var magenta = {
  _tag: "Magenta"
};
var cyan = {
  _tag: "Cyan"
};
var white = {
  _tag: "White"
};
var toCode = (color3) => {
  switch (color3._tag) {
    case "Black": {
      return 0;
    }
    case "Red": {
      return 1;
    }
    case "Green": {
      return 2;
    }
    case "Yellow": {
      return 3;
    }
    case "Blue": {
      return 4;
    }
    case "Magenta": {
      return 5;
    }
    case "Cyan": {
      return 6;
    }
    case "White": {
      return 7;
    }
  }
};

// node_modules/@effect/printer-ansi/dist/esm/internal/sgr.js
var reset = {
  _tag: "Reset"
};
var setBold = (bold3) => ({
  _tag: "SetBold",
  bold: bold3
});
var setColor = (color3, vivid, layer4) => ({
  _tag: "SetColor",
  color: color3,
  vivid,
  layer: layer4
});
var setItalicized = (italicized3) => ({
  _tag: "SetItalicized",
  italicized: italicized3
});
var setStrikethrough = (strikethrough3) => ({
  _tag: "SetStrikethrough",
  strikethrough: strikethrough3
});
var setUnderlined = (underlined3) => ({
  _tag: "SetUnderlined",
  underlined: underlined3
});
var toCode2 = (self) => {
  switch (self._tag) {
    case "Reset": {
      return 0;
    }
    case "SetBold": {
      return self.bold ? 1 : 22;
    }
    case "SetColor": {
      switch (self.layer) {
        case "foreground": {
          return self.vivid ? 90 + toCode(self.color) : 30 + toCode(self.color);
        }
        case "background": {
          return self.vivid ? 100 + toCode(self.color) : 40 + toCode(self.color);
        }
      }
    }
    case "SetItalicized": {
      return self.italicized ? 3 : 23;
    }
    case "SetStrikethrough": {
      return self.strikethrough ? 9 : 29;
    }
    case "SetUnderlined": {
      return self.underlined ? 4 : 24;
    }
  }
};
var toEscapeSequence = (sgrs) => csi("m", sgrs);
var csi = (controlFunction, sgrs) => {
  const params = Array.from(sgrs).map((sgr) => `${toCode2(sgr)}`).join(";");
  return `\x1B[${params}${controlFunction}`;
};

// node_modules/@effect/printer-ansi/dist/esm/internal/ansi.js
var AnsiSymbolKey = "@effect/printer-ansi/Ansi";
var AnsiTypeId = /* @__PURE__ */ Symbol.for(AnsiSymbolKey);
var make2 = (params) => ({
  ...AnsiMonoid.empty,
  ...params
});
var typeIdSemigroup = /* @__PURE__ */ first();
var getFirstSomeSemigroup = /* @__PURE__ */ make((self, that) => Option.isSome(self) ? self : that);
var AnsiSemigroup = /* @__PURE__ */ struct2({
  [AnsiTypeId]: typeIdSemigroup,
  commands: /* @__PURE__ */ array(),
  foreground: getFirstSomeSemigroup,
  background: getFirstSomeSemigroup,
  bold: getFirstSomeSemigroup,
  italicized: getFirstSomeSemigroup,
  strikethrough: getFirstSomeSemigroup,
  underlined: getFirstSomeSemigroup
});
var typeIdMonoid = /* @__PURE__ */ fromSemigroup(typeIdSemigroup, AnsiTypeId);
var monoidOrElse = /* @__PURE__ */ fromSemigroup(getFirstSomeSemigroup, /* @__PURE__ */ Option.none());
var AnsiMonoid = /* @__PURE__ */ struct3({
  [AnsiTypeId]: typeIdMonoid,
  commands: /* @__PURE__ */ array2(),
  foreground: monoidOrElse,
  background: monoidOrElse,
  bold: monoidOrElse,
  italicized: monoidOrElse,
  strikethrough: monoidOrElse,
  underlined: monoidOrElse
});
var none2 = AnsiMonoid.empty;
var ESC = "\x1B[";
var BEL = "\x07";
var SEP = ";";
var bold = /* @__PURE__ */ make2({
  bold: /* @__PURE__ */ Option.some(/* @__PURE__ */ setBold(true))
});
var italicized = /* @__PURE__ */ make2({
  italicized: /* @__PURE__ */ Option.some(/* @__PURE__ */ setItalicized(true))
});
var strikethrough = /* @__PURE__ */ make2({
  strikethrough: /* @__PURE__ */ Option.some(/* @__PURE__ */ setStrikethrough(true))
});
var underlined = /* @__PURE__ */ make2({
  underlined: /* @__PURE__ */ Option.some(/* @__PURE__ */ setUnderlined(true))
});
var brightColor = (color3) => make2({
  foreground: Option.some(setColor(color3, true, "foreground"))
});
var color = (color3) => make2({
  foreground: Option.some(setColor(color3, false, "foreground"))
});
var red2 = /* @__PURE__ */ color(red);
var green2 = /* @__PURE__ */ color(green);
var white2 = /* @__PURE__ */ color(white);
var blackBright = /* @__PURE__ */ brightColor(black);
var cyanBright = /* @__PURE__ */ brightColor(cyan);
var beep = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(BEL)
});
var cursorTo = (column3, row) => {
  if (row === void 0) {
    const command2 = `${ESC}${Math.max(column3 + 1, 0)}G`;
    return make2({
      commands: Arr.of(command2)
    });
  }
  const command = `${ESC}${row + 1}${SEP}${Math.max(column3 + 1, 0)}H`;
  return make2({
    commands: Arr.of(command)
  });
};
var cursorMove = (column3, row = 0) => {
  let command = "";
  if (row < 0) {
    command += `${ESC}${-row}A`;
  }
  if (row > 0) {
    command += `${ESC}${row}B`;
  }
  if (column3 > 0) {
    command += `${ESC}${column3}C`;
  }
  if (column3 < 0) {
    command += `${ESC}${-column3}D`;
  }
  return make2({
    commands: Arr.of(command)
  });
};
var cursorDown = (lines2 = 1) => {
  const command = `${ESC}${lines2}B`;
  return make2({
    commands: Arr.of(command)
  });
};
var cursorLeft = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}G`)
});
var cursorSavePosition = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}s`)
});
var cursorRestorePosition = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}u`)
});
var cursorHide = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}?25l`)
});
var cursorShow = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}?25h`)
});
var eraseLines = (rows) => {
  let command = "";
  for (let i = 0; i < rows; i++) {
    command += `${ESC}2K` + (i < rows - 1 ? `${ESC}1A` : "");
  }
  if (rows > 0) {
    command += `${ESC}G`;
  }
  return make2({
    commands: Arr.of(command)
  });
};
var eraseEndLine = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}K`)
});
var eraseStartLine = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}1K`)
});
var eraseLine = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}2K`)
});
var eraseDown = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}J`)
});
var eraseUp = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}1J`)
});
var eraseScreen = /* @__PURE__ */ make2({
  commands: /* @__PURE__ */ Arr.of(`${ESC}2J`)
});
var stringify = (self) => stringifyInternal(self);
var combine = /* @__PURE__ */ dual2(2, (self, that) => combineInternal(self, that));
var combineInternal = (self, that) => AnsiSemigroup.combine(self, that);
var stringifyInternal = (self) => {
  const displaySequence = toEscapeSequence(Arr.getSomes([Option.some(reset), self.foreground, self.background, self.bold, self.italicized, self.strikethrough, self.underlined]));
  const commandSequence = Arr.join(self.commands, "");
  return `${displaySequence}${commandSequence}`;
};

// node_modules/@effect/printer-ansi/dist/esm/Ansi.js
var bold2 = bold;
var italicized2 = italicized;
var strikethrough2 = strikethrough;
var underlined2 = underlined;
var color2 = color;
var red3 = red2;
var green3 = green2;
var white3 = white2;
var blackBright2 = blackBright;
var cyanBright2 = cyanBright;
var combine2 = combine;

// node_modules/@effect/printer/dist/esm/internal/doc.js
import * as Arr2 from "effect/Array";
import * as Effect from "effect/Effect";
import * as Equal2 from "effect/Equal";
import { dual as dual4, pipe } from "effect/Function";
import * as Hash2 from "effect/Hash";
import { pipeArguments } from "effect/Pipeable";

// node_modules/@effect/printer/dist/esm/internal/flatten.js
import * as Equal from "effect/Equal";
import { dual as dual3 } from "effect/Function";
import * as Hash from "effect/Hash";
var FlattenSymbolKey = "@effect/printer/Flatten";
var FlattenTypeId = /* @__PURE__ */ Symbol.for(FlattenSymbolKey);
var protoHash = {
  Flattened: (self) => Hash.combine(Hash.hash(self.value))(Hash.string(FlattenSymbolKey)),
  AlreadyFlat: (_) => Hash.combine(Hash.string("@effect/printer/Flattened/AlreadyFlat"))(Hash.string(FlattenSymbolKey)),
  NeverFlat: (_) => Hash.combine(Hash.string("@effect/printer/Flattened/NeverFlat"))(Hash.string(FlattenSymbolKey))
};
var protoEqual = {
  Flattened: (self, that) => isFlatten(that) && that._tag === "Flattened" && Equal.equals(self.value, that.value),
  AlreadyFlat: (_, that) => isFlatten(that) && that._tag === "AlreadyFlat",
  NeverFlat: (_, that) => isFlatten(that) && that._tag === "NeverFlat"
};
var proto = {
  [FlattenTypeId]: {
    _A: (_) => _
  },
  [Hash.symbol]() {
    return Hash.cached(this, protoHash[this._tag](this));
  },
  [Equal.symbol](that) {
    return protoEqual[this._tag](this, that);
  }
};
var isFlatten = (u) => typeof u === "object" && u != null && FlattenTypeId in u;
var isFlattened = (self) => self._tag === "Flattened";
var isAlreadyFlat = (self) => self._tag === "AlreadyFlat";
var isNeverFlat = (self) => self._tag === "NeverFlat";
var flattened = (value2) => (() => {
  const op = Object.create(proto);
  op._tag = "Flattened";
  op.value = value2;
  return op;
})();
var alreadyFlat = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto);
  op._tag = "AlreadyFlat";
  return op;
})();
var neverFlat = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto);
  op._tag = "NeverFlat";
  return op;
})();
var map2 = /* @__PURE__ */ dual3(2, (self, f) => {
  switch (self._tag) {
    case "Flattened": {
      return flattened(f(self.value));
    }
    case "AlreadyFlat": {
      return alreadyFlat;
    }
    case "NeverFlat": {
      return neverFlat;
    }
  }
});

// node_modules/@effect/printer/dist/esm/internal/doc.js
var DocSymbolKey = "@effect/printer/Doc";
var DocTypeId = /* @__PURE__ */ Symbol.for(DocSymbolKey);
var protoHash2 = {
  Fail: (_) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.hash("@effect/printer/Doc/Fail")),
  Empty: (_) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.hash("@effect/printer/Doc/Empty")),
  Char: (self) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.string(self.char)),
  Text: (self) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.string(self.text)),
  Line: (_) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.hash("@effect/printer/Doc/Line")),
  FlatAlt: (self) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.combine(Hash2.hash(self.left))(Hash2.hash(self.right))),
  Cat: (self) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.combine(Hash2.hash(self.left))(Hash2.hash(self.right))),
  Nest: (self) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.combine(Hash2.hash(self.indent))(Hash2.hash(self.doc))),
  Union: (self) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.combine(Hash2.hash(self.left))(Hash2.hash(self.right))),
  Column: (self) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.hash(self.react)),
  WithPageWidth: (self) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.hash(self.react)),
  Nesting: (self) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.hash(self.react)),
  Annotated: (self) => Hash2.combine(Hash2.hash(DocSymbolKey))(Hash2.combine(Hash2.hash(self.annotation))(Hash2.hash(self.doc)))
};
var protoEqual2 = {
  Fail: (_, that) => isDoc(that) && that._tag === "Fail",
  Empty: (_, that) => isDoc(that) && that._tag === "Empty",
  Char: (self, that) => isDoc(that) && that._tag === "Char" && self.char === that.char,
  Text: (self, that) => isDoc(that) && that._tag === "Text" && self.text === that.text,
  Line: (_, that) => isDoc(that) && that._tag === "Line",
  FlatAlt: (self, that) => isDoc(that) && that._tag === "FlatAlt" && Equal2.equals(that.left)(self.left) && Equal2.equals(that.right)(self.right),
  Cat: (self, that) => isDoc(that) && that._tag === "Cat" && Equal2.equals(that.left)(self.left) && Equal2.equals(that.right)(self.right),
  Nest: (self, that) => isDoc(that) && that._tag === "Nest" && self.indent === that.indent && Equal2.equals(that.doc)(self.doc),
  Union: (self, that) => isDoc(that) && that._tag === "Union" && Equal2.equals(that.left)(self.left) && Equal2.equals(that.right)(self.right),
  Column: (self, that) => isDoc(that) && that._tag === "Column" && Equal2.equals(that.react)(self.react),
  WithPageWidth: (self, that) => isDoc(that) && that._tag === "WithPageWidth" && Equal2.equals(that.react)(self.react),
  Nesting: (self, that) => isDoc(that) && that._tag === "Nesting" && Equal2.equals(that.react)(self.react),
  Annotated: (self, that) => isDoc(that) && that._tag === "Annotated" && Equal2.equals(that.annotation)(self.annotation) && Equal2.equals(that.doc)(self.doc)
};
var proto2 = {
  [DocTypeId]: {
    _A: (_) => _
  },
  [Hash2.symbol]() {
    return Hash2.cached(this, protoHash2[this._tag](this));
  },
  [Equal2.symbol](that) {
    return protoEqual2[this._tag](this, that);
  },
  pipe() {
    return pipeArguments(this, arguments);
  }
};
var isDoc = (u) => typeof u === "object" && u != null && DocTypeId in u;
var isEmpty = (self) => self._tag === "Empty";
var isChar = (self) => self._tag === "Char";
var isText = (self) => self._tag === "Text";
var isCat = (self) => self._tag === "Cat";
var isNest = (self) => self._tag === "Nest";
var char = (char4) => {
  const op = Object.create(proto2);
  op._tag = "Char";
  op.char = char4;
  return op;
};
var text = (text11) => {
  const op = Object.create(proto2);
  op._tag = "Text";
  op.text = text11;
  return op;
};
var flatAlt = /* @__PURE__ */ dual4(2, (self, that) => {
  const op = Object.create(proto2);
  op._tag = "FlatAlt";
  op.left = self;
  op.right = that;
  return op;
});
var union = /* @__PURE__ */ dual4(2, (self, that) => {
  const op = Object.create(proto2);
  op._tag = "Union";
  op.left = self;
  op.right = that;
  return op;
});
var cat = /* @__PURE__ */ dual4(2, (self, that) => {
  const op = Object.create(proto2);
  op._tag = "Cat";
  op.left = self;
  op.right = that;
  return op;
});
var empty = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto2);
  op._tag = "Empty";
  return op;
})();
var fail = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto2);
  op._tag = "Fail";
  return op;
})();
var hardLine = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto2);
  op._tag = "Line";
  return op;
})();
var line2 = /* @__PURE__ */ flatAlt(hardLine, /* @__PURE__ */ char(" "));
var lineBreak = /* @__PURE__ */ flatAlt(hardLine, empty);
var space = /* @__PURE__ */ char(" ");
var cats = (docs) => group(vcat(docs));
var catWithLine = /* @__PURE__ */ dual4(2, (self, that) => cat(self, cat(line2, that)));
var catWithLineBreak = /* @__PURE__ */ dual4(2, (self, that) => cat(self, cat(lineBreak, that)));
var catWithSpace = /* @__PURE__ */ dual4(2, (self, that) => cat(self, cat(space, that)));
var concatWith = /* @__PURE__ */ dual4(2, (docs, f) => Arr2.matchRight(Arr2.fromIterable(docs), {
  onEmpty: () => empty,
  onNonEmpty: (init, last) => Arr2.reduceRight(init, last, (curr, acc) => f(acc, curr))
}));
var vcat = (docs) => concatWith(docs, (left3, right4) => catWithLineBreak(left3, right4));
var hsep = (docs) => concatWith(docs, (left3, right4) => catWithSpace(left3, right4));
var vsep = (docs) => concatWith(docs, (left3, right4) => catWithLine(left3, right4));
var group = (self) => {
  switch (self._tag) {
    case "FlatAlt": {
      const flattened2 = changesUponFlattening(self.right);
      switch (flattened2._tag) {
        case "Flattened": {
          return union(flattened2.value, self.left);
        }
        case "AlreadyFlat": {
          return union(self.right, self.left);
        }
        case "NeverFlat": {
          return self.left;
        }
      }
    }
    case "Union": {
      return self;
    }
    default: {
      const flattened2 = changesUponFlattening(self);
      return isFlattened(flattened2) ? union(flattened2.value, self) : self;
    }
  }
};
var column = (react) => {
  const op = Object.create(proto2);
  op._tag = "Column";
  op.react = react;
  return op;
};
var nesting = (react) => {
  const op = Object.create(proto2);
  op._tag = "Nesting";
  op.react = react;
  return op;
};
var pageWidth = (react) => {
  const op = Object.create(proto2);
  op._tag = "WithPageWidth";
  op.react = react;
  return op;
};
var nest = /* @__PURE__ */ dual4(2, (self, indent3) => indent3 === 0 ? self : (() => {
  const op = Object.create(proto2);
  op._tag = "Nest";
  op.indent = indent3;
  op.doc = self;
  return op;
})());
var align = (self) => column((position) => nesting((level) => nest(self, position - level)));
var hang = /* @__PURE__ */ dual4(2, (self, indent3) => align(nest(self, indent3)));
var indent = /* @__PURE__ */ dual4(2, (self, indent3) => hang(cat(spaces(indent3), self), indent3));
var flatten = (self) => Effect.runSync(flattenSafe(self));
var flattenSafe = (self) => Effect.gen(function* () {
  switch (self._tag) {
    case "Fail": {
      return self;
    }
    case "Empty": {
      return self;
    }
    case "Char": {
      return self;
    }
    case "Text": {
      return self;
    }
    case "Line": {
      return fail;
    }
    case "FlatAlt": {
      return yield* flattenSafe(self.right);
    }
    case "Cat": {
      const left3 = yield* flattenSafe(self.left);
      const right4 = yield* flattenSafe(self.right);
      return cat(left3, right4);
    }
    case "Nest": {
      const doc = yield* flattenSafe(self.doc);
      return nest(doc, self.indent);
    }
    case "Union": {
      return yield* flattenSafe(self.left);
    }
    case "Column": {
      return column((position) => flatten(self.react(position)));
    }
    case "WithPageWidth": {
      return pageWidth((pageWidth3) => flatten(self.react(pageWidth3)));
    }
    case "Nesting": {
      return nesting((level) => flatten(self.react(level)));
    }
    case "Annotated": {
      const doc = yield* flattenSafe(self.doc);
      return annotate(doc, self.annotation);
    }
  }
});
var changesUponFlattening = (self) => Effect.runSync(changesUponFlatteningSafe(self));
var changesUponFlatteningSafe = (self) => Effect.gen(function* () {
  switch (self._tag) {
    case "Fail":
    case "Line": {
      return neverFlat;
    }
    case "Empty":
    case "Char":
    case "Text": {
      return alreadyFlat;
    }
    case "FlatAlt": {
      const doc = yield* flattenSafe(self.right);
      return flattened(doc);
    }
    case "Cat": {
      const left3 = yield* changesUponFlatteningSafe(self.left);
      const right4 = yield* changesUponFlatteningSafe(self.right);
      if (isNeverFlat(left3) || isNeverFlat(right4)) {
        return neverFlat;
      }
      if (isFlattened(left3) && isFlattened(right4)) {
        return flattened(cat(left3.value, right4.value));
      }
      if (isFlattened(left3) && isAlreadyFlat(right4)) {
        return flattened(cat(left3.value, self.right));
      }
      if (isAlreadyFlat(left3) && isFlattened(right4)) {
        return flattened(cat(self.left, right4.value));
      }
      if (isAlreadyFlat(left3) && isAlreadyFlat(right4)) {
        return alreadyFlat;
      }
      throw new Error("[BUG]: Doc.changesUponFlattening - unable to flatten a Cat document - please open an issue at https://github.com/IMax153/contentlayer/issues/new");
    }
    case "Nest": {
      return yield* pipe(changesUponFlatteningSafe(self.doc), Effect.map(map2((doc) => nest(doc, self.indent))));
    }
    case "Union": {
      return flattened(self.left);
    }
    case "Column": {
      const doc = column((position) => Effect.runSync(flattenSafe(self.react(position))));
      return flattened(doc);
    }
    case "WithPageWidth": {
      const doc = pageWidth((pageWidth3) => Effect.runSync(flattenSafe(self.react(pageWidth3))));
      return flattened(doc);
    }
    case "Nesting": {
      const doc = nesting((level) => Effect.runSync(flattenSafe(self.react(level))));
      return flattened(doc);
    }
    case "Annotated": {
      return yield* pipe(changesUponFlatteningSafe(self.doc), Effect.map(map2((doc) => annotate(doc, self.annotation))));
    }
  }
});
var annotate = /* @__PURE__ */ dual4(2, (self, annotation) => {
  const op = Object.create(proto2);
  op._tag = "Annotated";
  op.doc = self;
  op.annotation = annotation;
  return op;
});
var spaces = (n) => {
  if (n <= 0) {
    return empty;
  }
  if (n === 1) {
    return char(" ");
  }
  return text(textSpaces(n));
};
var textSpaces = (n) => {
  let s = "";
  for (let i = 0; i < n; i++) {
    s = s += " ";
  }
  return s;
};

// node_modules/@effect/printer/dist/esm/internal/layout.js
import * as Effect3 from "effect/Effect";
import { dual as dual6 } from "effect/Function";
import * as List2 from "effect/List";
import * as Option3 from "effect/Option";

// node_modules/@effect/printer/dist/esm/internal/docStream.js
import * as Effect2 from "effect/Effect";
import * as Equal3 from "effect/Equal";
import { dual as dual5, pipe as pipe2 } from "effect/Function";
import * as Hash3 from "effect/Hash";
import * as List from "effect/List";
import * as Option2 from "effect/Option";
var DocStreamSymbolKey = "@effect/printer/DocStream";
var DocStreamTypeId = /* @__PURE__ */ Symbol.for(DocStreamSymbolKey);
var protoHash3 = {
  FailedStream: (_) => pipe2(Hash3.string("@effect/printer/DocStream/FailedStream"), Hash3.combine(Hash3.string(DocStreamSymbolKey))),
  EmptyStream: (_) => pipe2(Hash3.string("@effect/printer/DocStream/EmptyStream"), Hash3.combine(Hash3.string(DocStreamSymbolKey))),
  CharStream: (self) => pipe2(Hash3.hash("@effect/printer/DocStream/CharStream"), Hash3.combine(Hash3.string(DocStreamSymbolKey)), Hash3.combine(Hash3.string(self.char)), Hash3.combine(Hash3.hash(self.stream))),
  TextStream: (self) => pipe2(Hash3.string("@effect/printer/DocStream/TextStream"), Hash3.combine(Hash3.string(DocStreamSymbolKey)), Hash3.combine(Hash3.string(self.text)), Hash3.combine(Hash3.hash(self.stream))),
  LineStream: (self) => pipe2(Hash3.string("@effect/printer/DocStream/LineStream"), Hash3.combine(Hash3.string(DocStreamSymbolKey)), Hash3.combine(Hash3.hash(self.stream))),
  PushAnnotationStream: (self) => pipe2(Hash3.string("@effect/printer/DocStream/PopAnnotationStream"), Hash3.combine(Hash3.string(DocStreamSymbolKey)), Hash3.combine(Hash3.hash(self.annotation)), Hash3.combine(Hash3.hash(self.stream))),
  PopAnnotationStream: (self) => pipe2(Hash3.string("@effect/printer/DocStream/PopAnnotationStream"), Hash3.combine(Hash3.string(DocStreamSymbolKey)), Hash3.combine(Hash3.hash(self.stream)))
};
var protoEqual3 = {
  FailedStream: (self, that) => isDocStream(that) && that._tag === "FailedStream",
  EmptyStream: (self, that) => isDocStream(that) && that._tag === "EmptyStream",
  CharStream: (self, that) => isDocStream(that) && that._tag === "CharStream" && self.char === that.char && Equal3.equals(self.stream, that.stream),
  TextStream: (self, that) => isDocStream(that) && that._tag === "TextStream" && self.text === that.text && Equal3.equals(self.stream, that.stream),
  LineStream: (self, that) => isDocStream(that) && that._tag === "LineStream" && Equal3.equals(self.stream, that.stream),
  PushAnnotationStream: (self, that) => isDocStream(that) && that._tag === "PushAnnotationStream" && Equal3.equals(self.annotation, that.annotation) && Equal3.equals(self.stream, that.stream),
  PopAnnotationStream: (self, that) => isDocStream(that) && that._tag === "PopAnnotationStream" && Equal3.equals(self.stream, that.stream)
};
var proto3 = {
  [DocStreamTypeId]: {
    _A: (_) => _
  },
  [Hash3.symbol]() {
    return Hash3.cached(this, protoHash3[this._tag](this));
  },
  [Equal3.symbol](that) {
    return protoEqual3[this._tag](this, that);
  }
};
var isDocStream = (u) => typeof u === "object" && u != null && DocStreamTypeId in u;
var isEmptyStream = (self) => self._tag === "EmptyStream";
var isLineStream = (self) => self._tag === "LineStream";
var failed = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto3);
  op._tag = "FailedStream";
  return op;
})();
var empty2 = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto3);
  op._tag = "EmptyStream";
  return op;
})();
var char2 = /* @__PURE__ */ dual5(2, (self, char4) => {
  const op = Object.create(proto3);
  op._tag = "CharStream";
  op.char = char4;
  op.stream = self;
  return op;
});
var text2 = /* @__PURE__ */ dual5(2, (self, text11) => {
  const op = Object.create(proto3);
  op._tag = "TextStream";
  op.text = text11;
  op.stream = self;
  return op;
});
var line3 = /* @__PURE__ */ dual5(2, (self, indentation) => {
  const op = Object.create(proto3);
  op._tag = "LineStream";
  op.indentation = indentation;
  op.stream = self;
  return op;
});
var pushAnnotation = /* @__PURE__ */ dual5(2, (self, annotation) => {
  const op = Object.create(proto3);
  op._tag = "PushAnnotationStream";
  op.annotation = annotation;
  op.stream = self;
  return op;
});
var popAnnotation = (stream) => {
  const op = Object.create(proto3);
  op._tag = "PopAnnotationStream";
  op.stream = stream;
  return op;
};

// node_modules/@effect/printer/dist/esm/internal/layoutPipeline.js
var nil2 = {
  _tag: "Nil"
};
var cons = (indent3, document, pipeline) => ({
  _tag: "Cons",
  indent: indent3,
  document,
  pipeline
});
var undoAnnotation = (pipeline) => ({
  _tag: "UndoAnnotation",
  pipeline
});

// node_modules/@effect/printer/dist/esm/internal/pageWidth.js
import * as Equal4 from "effect/Equal";
import { pipe as pipe3 } from "effect/Function";
import * as Hash4 from "effect/Hash";
var PageWidthSymbolKey = "@effect/printer/PageWidth";
var PageWidthTypeId = /* @__PURE__ */ Symbol.for(PageWidthSymbolKey);
var protoHash4 = {
  AvailablePerLine: (self) => pipe3(Hash4.hash("@effect/printer/PageWidth/AvailablePerLine"), Hash4.combine(Hash4.hash(PageWidthSymbolKey)), Hash4.combine(Hash4.hash(self.lineWidth)), Hash4.combine(Hash4.hash(self.ribbonFraction))),
  Unbounded: (_) => pipe3(Hash4.hash("@effect/printer/PageWidth/Unbounded"), Hash4.combine(Hash4.hash(PageWidthSymbolKey)))
};
var protoEqual4 = {
  AvailablePerLine: (self, that) => isPageWidth(that) && that._tag === "AvailablePerLine" && self.lineWidth === that.lineWidth && self.ribbonFraction === that.ribbonFraction,
  Unbounded: (self, that) => isPageWidth(that) && that._tag === "Unbounded"
};
var proto4 = {
  [PageWidthTypeId]: PageWidthTypeId,
  [Hash4.symbol]() {
    return Hash4.cached(this, protoHash4[this._tag](this));
  },
  [Equal4.symbol](that) {
    return protoEqual4[this._tag](this, that);
  }
};
var isPageWidth = (u) => typeof u === "object" && u != null && PageWidthTypeId in u;
var availablePerLine = (lineWidth, ribbonFraction) => {
  const op = Object.create(proto4);
  op._tag = "AvailablePerLine";
  op.lineWidth = lineWidth;
  op.ribbonFraction = ribbonFraction;
  return op;
};
var unbounded = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto4);
  op._tag = "Unbounded";
  return op;
})();
var defaultPageWidth = /* @__PURE__ */ availablePerLine(80, 1);
var remainingWidth = (pageWidth3, ribbonFraction, indentation, currentColumn) => {
  const columnsLeftInLine = pageWidth3 - currentColumn;
  const ribbonWidth = Math.max(0, Math.min(pageWidth3, Math.floor(pageWidth3 * ribbonFraction)));
  const columnsLeftInRibbon = indentation + ribbonWidth - currentColumn;
  return Math.min(columnsLeftInLine, columnsLeftInRibbon);
};

// node_modules/@effect/printer/dist/esm/internal/layout.js
var options = (pageWidth3) => ({
  pageWidth: pageWidth3
});
var wadlerLeijen = /* @__PURE__ */ dual6(3, (self, fits, options3) => Effect3.runSync(wadlerLeijenSafe(cons(0, self, nil2), 0, 0, fits, options3)));
var wadlerLeijenSafe = (self, nestingLevel, currentColumn, fits, options3) => {
  const best = (self2, nl, cc) => Effect3.gen(function* () {
    switch (self2._tag) {
      case "Nil": {
        return empty2;
      }
      case "Cons": {
        switch (self2.document._tag) {
          case "Fail": {
            return failed;
          }
          case "Empty": {
            return yield* best(self2.pipeline, nl, cc);
          }
          case "Char": {
            const stream = yield* best(self2.pipeline, nl, cc + 1);
            return char2(stream, self2.document.char);
          }
          case "Text": {
            const length = self2.document.text.length;
            const stream = yield* best(self2.pipeline, nl, cc + length);
            return text2(stream, self2.document.text);
          }
          case "Line": {
            const stream = yield* best(self2.pipeline, self2.indent, self2.indent);
            const nextIndent = isEmptyStream(stream) || isLineStream(stream) ? 0 : self2.indent;
            return line3(stream, nextIndent);
          }
          case "FlatAlt": {
            const next = cons(self2.indent, self2.document.left, self2.pipeline);
            return yield* best(next, nl, cc);
          }
          case "Cat": {
            const inner = cons(self2.indent, self2.document.right, self2.pipeline);
            const outer = cons(self2.indent, self2.document.left, inner);
            return yield* best(outer, nl, cc);
          }
          case "Nest": {
            const indent3 = self2.indent + self2.document.indent;
            const next = cons(indent3, self2.document.doc, self2.pipeline);
            return yield* best(next, nl, cc);
          }
          case "Union": {
            const leftPipeline = cons(self2.indent, self2.document.left, self2.pipeline);
            const rightPipeline = cons(self2.indent, self2.document.right, self2.pipeline);
            const left3 = best(leftPipeline, nl, cc);
            const right4 = best(rightPipeline, nl, cc);
            return selectNicer(fits, nl, cc, left3, right4);
          }
          case "Column": {
            const doc = self2.document.react(cc);
            const next = cons(self2.indent, doc, self2.pipeline);
            return yield* best(next, nl, cc);
          }
          case "WithPageWidth": {
            const doc = self2.document.react(options3.pageWidth);
            const next = cons(self2.indent, doc, self2.pipeline);
            return yield* best(next, nl, cc);
          }
          case "Nesting": {
            const doc = self2.document.react(self2.indent);
            const next = cons(self2.indent, doc, self2.pipeline);
            return yield* best(next, nl, cc);
          }
          case "Annotated": {
            const undo = undoAnnotation(self2.pipeline);
            const next = cons(self2.indent, self2.document.doc, undo);
            const stream = yield* best(next, nl, cc);
            return pushAnnotation(stream, self2.document.annotation);
          }
        }
      }
      case "UndoAnnotation": {
        const stream = yield* best(self2.pipeline, nestingLevel, currentColumn);
        return popAnnotation(stream);
      }
    }
  });
  return best(self, nestingLevel, currentColumn);
};
var selectNicer = (fits, lineIndent, currentColumn, left3, right4) => {
  const leftStream = Effect3.runSync(left3);
  let rightStream = void 0;
  return fits(leftStream, lineIndent, currentColumn, () => rightStream ?? (rightStream = Effect3.runSync(right4), rightStream)) ? leftStream : rightStream ?? Effect3.runSync(right4);
};
var compact = (self) => Effect3.runSync(compactSafe(List2.of(self), 0));
var compactSafe = (docs, i) => Effect3.gen(function* () {
  if (List2.isNil(docs)) {
    return empty2;
  }
  const head3 = docs.head;
  const tail = docs.tail;
  switch (head3._tag) {
    case "Fail": {
      return failed;
    }
    case "Empty": {
      return yield* compactSafe(tail, i);
    }
    case "Char": {
      const stream = yield* compactSafe(tail, i + 1);
      return char2(stream, head3.char);
    }
    case "Text": {
      const stream = yield* compactSafe(tail, i + head3.text.length);
      return text2(stream, head3.text);
    }
    case "Line": {
      const stream = yield* compactSafe(tail, 0);
      return line3(stream, 0);
    }
    case "FlatAlt": {
      return yield* compactSafe(List2.cons(head3.left, tail), i);
    }
    case "Cat": {
      const list4 = List2.cons(head3.left, List2.cons(head3.right, tail));
      return yield* compactSafe(list4, i);
    }
    case "Nest": {
      return yield* compactSafe(List2.cons(head3.doc, tail), i);
    }
    case "Union": {
      return yield* compactSafe(List2.cons(head3.right, tail), i);
    }
    case "Column": {
      return yield* compactSafe(List2.cons(head3.react(i), tail), i);
    }
    case "WithPageWidth": {
      return yield* compactSafe(List2.cons(head3.react(unbounded), tail), i);
    }
    case "Nesting": {
      return yield* compactSafe(List2.cons(head3.react(0), tail), i);
    }
    case "Annotated": {
      return yield* compactSafe(List2.cons(head3.doc, tail), i);
    }
  }
});
var pretty = /* @__PURE__ */ dual6(2, (self, options3) => {
  const width3 = options3.pageWidth;
  if (width3._tag === "AvailablePerLine") {
    return wadlerLeijen(self, (stream, indentation, currentColumn) => {
      const remainingWidth2 = remainingWidth(width3.lineWidth, width3.ribbonFraction, indentation, currentColumn);
      return fitsPretty(stream, remainingWidth2);
    }, options3);
  }
  return unbounded2(self);
});
var fitsPretty = (self, width3) => {
  let w = width3;
  let stream = self;
  while (w >= 0) {
    switch (stream._tag) {
      case "FailedStream": {
        return false;
      }
      case "EmptyStream": {
        return true;
      }
      case "CharStream": {
        w = w - 1;
        stream = stream.stream;
        break;
      }
      case "TextStream": {
        w = w - stream.text.length;
        stream = stream.stream;
        break;
      }
      case "LineStream": {
        return true;
      }
      case "PushAnnotationStream": {
        stream = stream.stream;
        break;
      }
      case "PopAnnotationStream": {
        stream = stream.stream;
        break;
      }
    }
  }
  return false;
};
var smart = /* @__PURE__ */ dual6(2, (self, options3) => {
  const width3 = options3.pageWidth;
  if (width3._tag === "AvailablePerLine") {
    return wadlerLeijen(self, fitsSmart(width3.lineWidth, width3.ribbonFraction), options3);
  }
  return unbounded2(self);
});
var fitsSmart = (pageWidth3, ribbonFraction) => {
  return (stream, indentation, currentColumn, comparator) => {
    const availableWidth = remainingWidth(pageWidth3, ribbonFraction, indentation, currentColumn);
    return fitsSmartLoop(stream, comparator, pageWidth3, currentColumn, availableWidth);
  };
};
var fitsSmartLoop = (self, comparator, pageWidth3, currentColumn, availableWidth) => {
  let minNestingLevel;
  let stream = self;
  let w = availableWidth;
  while (w >= 0) {
    switch (stream._tag) {
      case "FailedStream": {
        return false;
      }
      case "EmptyStream": {
        return true;
      }
      case "CharStream": {
        w = w - 1;
        stream = stream.stream;
        break;
      }
      case "TextStream": {
        w = w - stream.text.length;
        stream = stream.stream;
        break;
      }
      case "LineStream": {
        if (!minNestingLevel) {
          minNestingLevel = Option3.match(getInitialIndentation(comparator()), {
            // Definitely not a hanging layout. Return the same `minNestingLevel` that
            // subsequent lines with the same indentation use
            onNone: () => currentColumn,
            // Could be a (less wide) hanging layout, so take the minimum of the indent
            // and the current column
            onSome: (value2) => Math.min(value2, currentColumn)
          });
        }
        if (minNestingLevel < stream.indentation) {
          return false;
        }
        w = pageWidth3 - stream.indentation;
        stream = stream.stream;
        break;
      }
      case "PushAnnotationStream": {
        stream = stream.stream;
        break;
      }
      case "PopAnnotationStream": {
        stream = stream.stream;
        break;
      }
    }
  }
  return false;
};
var getInitialIndentation = (self) => {
  let stream = self;
  while (stream._tag === "LineStream" || stream._tag === "PushAnnotationStream" || stream._tag === "PopAnnotationStream") {
    if (stream._tag === "LineStream") {
      return Option3.some(stream.indentation);
    }
    stream = stream.stream;
  }
  return Option3.none();
};
var unbounded2 = (self) => wadlerLeijen(self, (stream) => !failsOnFirstLine(stream), {
  pageWidth: unbounded
});
var failsOnFirstLine = (self) => {
  let stream = self;
  while (1) {
    switch (stream._tag) {
      case "FailedStream": {
        return true;
      }
      case "EmptyStream": {
        return false;
      }
      case "CharStream": {
        stream = stream.stream;
        break;
      }
      case "TextStream": {
        stream = stream.stream;
        break;
      }
      case "LineStream": {
        return false;
      }
      case "PushAnnotationStream": {
        stream = stream.stream;
        break;
      }
      case "PopAnnotationStream": {
        stream = stream.stream;
        break;
      }
    }
  }
  throw new Error("bug");
};

// node_modules/@effect/printer/dist/esm/Doc.js
var char3 = char;
var text3 = text;
var empty3 = empty;
var hardLine2 = hardLine;
var space2 = space;
var cat2 = cat;
var cats2 = cats;
var hsep2 = hsep;
var vsep2 = vsep;
var nest2 = nest;
var align2 = align;
var indent2 = indent;
var annotate2 = annotate;

// node_modules/@effect/printer-ansi/dist/esm/internal/ansiDoc.js
var beep2 = /* @__PURE__ */ annotate2(empty3, beep);
var cursorTo2 = (column3, row) => annotate2(empty3, cursorTo(column3, row));
var cursorMove2 = (column3, row) => annotate2(empty3, cursorMove(column3, row));
var cursorDown2 = (lines2 = 1) => annotate2(empty3, cursorDown(lines2));
var cursorLeft2 = /* @__PURE__ */ annotate2(empty3, cursorLeft);
var cursorSavePosition2 = /* @__PURE__ */ annotate2(empty3, cursorSavePosition);
var cursorRestorePosition2 = /* @__PURE__ */ annotate2(empty3, cursorRestorePosition);
var cursorHide2 = /* @__PURE__ */ annotate2(empty3, cursorHide);
var cursorShow2 = /* @__PURE__ */ annotate2(empty3, cursorShow);
var eraseLines2 = (rows) => annotate2(empty3, eraseLines(rows));
var eraseLine2 = /* @__PURE__ */ annotate2(empty3, eraseLine);

// node_modules/@effect/printer/dist/esm/PageWidth.js
var defaultPageWidth2 = defaultPageWidth;

// node_modules/@effect/printer/dist/esm/Layout.js
var options2 = options;
var compact2 = compact;
var pretty2 = pretty;
var smart2 = smart;

// node_modules/@effect/printer-ansi/dist/esm/internal/ansiRender.js
import * as Effect4 from "effect/Effect";
import { dual as dual7 } from "effect/Function";
import * as List3 from "effect/List";
var render = /* @__PURE__ */ dual7(2, (self, config2) => {
  switch (config2.style) {
    case "compact": {
      return renderStream(compact2(self));
    }
    case "pretty": {
      const width3 = Object.assign({}, defaultPageWidth2, config2.options);
      return renderStream(pretty2(self, options2(width3)));
    }
    case "smart": {
      const width3 = Object.assign({}, defaultPageWidth2, config2.options);
      return renderStream(smart2(self, options2(width3)));
    }
  }
});
var renderStream = (self) => Effect4.runSync(renderSafe(self, List3.of(none2)));
var unsafePeek = (stack) => {
  if (List3.isNil(stack)) {
    throw new Error("BUG: AnsiRender.unsafePeek - peeked at an empty stack - please report an issue at https://github.com/Effect-TS/printer/issues");
  }
  return stack.head;
};
var unsafePop = (stack) => {
  if (List3.isNil(stack)) {
    throw new Error("BUG: AnsiRender.unsafePop - popped from an empty stack - please report an issue at https://github.com/Effect-TS/printer/issues");
  }
  return [stack.head, stack.tail];
};
var renderSafe = (self, stack) => {
  switch (self._tag) {
    case "FailedStream": {
      return Effect4.dieMessage("BUG: AnsiRender.renderSafe - attempted to render a failed doc stream - please report an issue at https://github.com/Effect-TS/printer/issues");
    }
    case "EmptyStream": {
      return Effect4.succeed("");
    }
    case "CharStream": {
      return Effect4.map(Effect4.suspend(() => renderSafe(self.stream, stack)), (rest) => self.char + rest);
    }
    case "TextStream": {
      return Effect4.map(Effect4.suspend(() => renderSafe(self.stream, stack)), (rest) => self.text + rest);
    }
    case "LineStream": {
      let indent3 = "\n";
      for (let i = 0; i < self.indentation; i++) {
        indent3 = indent3 += " ";
      }
      return Effect4.map(Effect4.suspend(() => renderSafe(self.stream, stack)), (rest) => indent3 + rest);
    }
    case "PushAnnotationStream": {
      const currentStyle = unsafePeek(stack);
      const nextStyle = combine(self.annotation, currentStyle);
      return Effect4.map(Effect4.suspend(() => renderSafe(self.stream, List3.cons(self.annotation, stack))), (rest) => stringify(nextStyle) + rest);
    }
    case "PopAnnotationStream": {
      const [, styles] = unsafePop(stack);
      const nextStyle = unsafePeek(styles);
      return Effect4.map(Effect4.suspend(() => renderSafe(self.stream, styles)), (rest) => stringify(nextStyle) + rest);
    }
  }
};

// node_modules/@effect/printer-ansi/dist/esm/AnsiDoc.js
var beep3 = beep2;
var cursorTo3 = cursorTo2;
var cursorMove3 = cursorMove2;
var cursorDown3 = cursorDown2;
var cursorLeft3 = cursorLeft2;
var cursorSavePosition3 = cursorSavePosition2;
var cursorRestorePosition3 = cursorRestorePosition2;
var cursorHide3 = cursorHide2;
var cursorShow3 = cursorShow2;
var eraseLines3 = eraseLines2;
var eraseLine3 = eraseLine2;
var render2 = render;

// node_modules/@effect/printer/dist/esm/internal/optimize.js
import * as Effect5 from "effect/Effect";
import { dual as dual8 } from "effect/Function";
var optimize = /* @__PURE__ */ dual8(2, (self, depth) => Effect5.runSync(optimizeSafe(self, depth)));
var optimizeSafe = (self, depth) => {
  const optimize3 = (self2) => Effect5.gen(function* () {
    switch (self2._tag) {
      case "Fail":
      case "Empty":
      case "Char":
      case "Text":
      case "Line": {
        return self2;
      }
      case "FlatAlt": {
        const left3 = yield* optimize3(self2.left);
        const right4 = yield* optimize3(self2.right);
        return flatAlt(left3, right4);
      }
      case "Cat": {
        if (isEmpty(self2.left)) {
          return yield* optimize3(self2.right);
        }
        if (isEmpty(self2.right)) {
          return yield* optimize3(self2.left);
        }
        if (isChar(self2.left) && isChar(self2.right)) {
          return text(self2.left.char + self2.right.char);
        }
        if (isText(self2.left) && isChar(self2.right)) {
          return text(self2.left.text + self2.right.char);
        }
        if (isChar(self2.left) && isText(self2.right)) {
          return text(self2.left.char + self2.right.text);
        }
        if (isText(self2.left) && isText(self2.right)) {
          return text(self2.left.text + self2.right.text);
        }
        if (isChar(self2.left) && isCat(self2.right) && isChar(self2.right.left) || isChar(self2.left) && isCat(self2.right) && isText(self2.right.left) || isText(self2.left) && isCat(self2.right) && isChar(self2.right.left) || isText(self2.left) && isCat(self2.right) && isText(self2.right.left)) {
          const inner = yield* optimize3(cat(self2.left, self2.right.left));
          return yield* optimize3(cat(inner, self2.right.right));
        }
        if (isCat(self2.left) && isChar(self2.left.right) || isCat(self2.left) && isText(self2.left.right)) {
          const inner = yield* optimize3(cat(self2.left.right, self2.right));
          return yield* optimize3(cat(self2.left.left, inner));
        }
        const left3 = yield* optimize3(self2.left);
        const right4 = yield* optimize3(self2.right);
        return cat(left3, right4);
      }
      case "Nest": {
        if (self2.indent === 0) {
          return yield* optimize3(self2.doc);
        }
        if (isEmpty(self2.doc) || isChar(self2.doc) || isText(self2.doc)) {
          return self2.doc;
        }
        if (isNest(self2.doc)) {
          const indent3 = self2.indent + self2.doc.indent;
          return yield* optimize3(nest(self2.doc.doc, indent3));
        }
        return nest(yield* optimize3(self2.doc), self2.indent);
      }
      case "Union": {
        const left3 = yield* optimize3(self2.left);
        const right4 = yield* optimize3(self2.right);
        return union(left3, right4);
      }
      case "Column": {
        return depth._tag === "Shallow" ? self2 : column((position) => Effect5.runSync(optimizeSafe(self2.react(position), depth)));
      }
      case "WithPageWidth": {
        return depth._tag === "Shallow" ? self2 : pageWidth((pageWidth3) => Effect5.runSync(optimizeSafe(self2.react(pageWidth3), depth)));
      }
      case "Nesting": {
        return depth._tag === "Shallow" ? self2 : nesting((level) => Effect5.runSync(optimizeSafe(self2.react(level), depth)));
      }
      case "Annotated": {
        return annotate(yield* optimize3(self2.doc), self2.annotation);
      }
    }
  });
  return optimize3(self);
};

// node_modules/@effect/printer/dist/esm/Optimize.js
var Deep = {
  _tag: "Deep"
};
var optimize2 = optimize;

// node_modules/@effect/cli/dist/esm/internal/helpDoc.js
import * as Arr4 from "effect/Array";
import { dual as dual10, pipe as pipe4 } from "effect/Function";

// node_modules/@effect/printer-ansi/dist/esm/Color.js
var red4 = red;
var magenta3 = magenta;
var cyan3 = cyan;
var white4 = white;

// node_modules/@effect/cli/dist/esm/internal/helpDoc/span.js
import * as Arr3 from "effect/Array";
import { dual as dual9 } from "effect/Function";
var text4 = (value2) => ({
  _tag: "Text",
  value: value2
});
var empty4 = /* @__PURE__ */ text4("");
var space3 = /* @__PURE__ */ text4(" ");
var code = (value2) => highlight(value2, white4);
var error = (value2) => highlight(value2, red4);
var highlight = (value2, color3) => ({
  _tag: "Highlight",
  value: typeof value2 === "string" ? text4(value2) : value2,
  color: color3
});
var strong = (value2) => ({
  _tag: "Strong",
  value: typeof value2 === "string" ? text4(value2) : value2
});
var weak = (value2) => ({
  _tag: "Weak",
  value: typeof value2 === "string" ? text4(value2) : value2
});
var isText3 = (self) => self._tag === "Text";
var concat = /* @__PURE__ */ dual9(2, (self, that) => ({
  _tag: "Sequence",
  left: self,
  right: that
}));
var getText = (self) => {
  switch (self._tag) {
    case "Text":
    case "URI": {
      return self.value;
    }
    case "Highlight":
    case "Weak":
    case "Strong": {
      return getText(self.value);
    }
    case "Sequence": {
      return getText(self.left) + getText(self.right);
    }
  }
};
var spans = (spans2) => {
  const elements = Arr3.fromIterable(spans2);
  if (Arr3.isNonEmptyReadonlyArray(elements)) {
    return elements.slice(1).reduce(concat, elements[0]);
  }
  return empty4;
};
var isEmpty3 = (self) => size(self) === 0;
var size = (self) => {
  switch (self._tag) {
    case "Text":
    case "URI": {
      return self.value.length;
    }
    case "Highlight":
    case "Strong":
    case "Weak": {
      return size(self.value);
    }
    case "Sequence": {
      return size(self.left) + size(self.right);
    }
  }
};
var toAnsiDoc = (self) => {
  switch (self._tag) {
    case "Highlight": {
      return annotate2(toAnsiDoc(self.value), color2(self.color));
    }
    case "Sequence": {
      return cat2(toAnsiDoc(self.left), toAnsiDoc(self.right));
    }
    case "Strong": {
      return annotate2(toAnsiDoc(self.value), bold2);
    }
    case "Text": {
      return text3(self.value);
    }
    case "URI": {
      return annotate2(text3(self.value), underlined2);
    }
    case "Weak": {
      return annotate2(toAnsiDoc(self.value), blackBright2);
    }
  }
};

// node_modules/@effect/cli/dist/esm/internal/helpDoc.js
var isEmpty4 = (helpDoc) => helpDoc._tag === "Empty";
var isHeader = (helpDoc) => helpDoc._tag === "Header";
var isParagraph = (helpDoc) => helpDoc._tag === "Paragraph";
var isDescriptionList = (helpDoc) => helpDoc._tag === "DescriptionList";
var empty5 = {
  _tag: "Empty"
};
var sequence = /* @__PURE__ */ dual10(2, (self, that) => {
  if (isEmpty4(self)) {
    return that;
  }
  if (isEmpty4(that)) {
    return self;
  }
  return {
    _tag: "Sequence",
    left: self,
    right: that
  };
});
var blocks = (helpDocs) => {
  const elements = Arr4.fromIterable(helpDocs);
  if (Arr4.isNonEmptyReadonlyArray(elements)) {
    return elements.slice(1).reduce(sequence, elements[0]);
  }
  return empty5;
};
var getSpan = (self) => isHeader(self) || isParagraph(self) ? self.value : empty4;
var descriptionList = (definitions) => ({
  _tag: "DescriptionList",
  definitions
});
var enumeration = (elements) => ({
  _tag: "Enumeration",
  elements
});
var h1 = (value2) => ({
  _tag: "Header",
  value: typeof value2 === "string" ? text4(value2) : value2,
  level: 1
});
var p = (value2) => ({
  _tag: "Paragraph",
  value: typeof value2 === "string" ? text4(value2) : value2
});
var mapDescriptionList = /* @__PURE__ */ dual10(2, (self, f) => isDescriptionList(self) ? descriptionList(Arr4.map(self.definitions, ([span3, helpDoc]) => f(span3, helpDoc))) : self);
var toAnsiDoc2 = (self) => optimize2(toAnsiDocInternal(self), Deep);
var toAnsiText = (self) => render2(toAnsiDoc2(self), {
  style: "pretty"
});
var toAnsiDocInternal = (self) => {
  switch (self._tag) {
    case "Empty": {
      return empty3;
    }
    case "Header": {
      return pipe4(annotate2(toAnsiDoc(self.value), bold2), cat2(hardLine2));
    }
    case "Paragraph": {
      return pipe4(toAnsiDoc(self.value), cat2(hardLine2));
    }
    case "DescriptionList": {
      const definitions = self.definitions.map(([span3, doc]) => cats2([annotate2(toAnsiDoc(span3), bold2), empty3, indent2(toAnsiDocInternal(doc), 2)]));
      return vsep2(definitions);
    }
    case "Enumeration": {
      const elements = self.elements.map((doc) => cat2(text3("- "), toAnsiDocInternal(doc)));
      return indent2(vsep2(elements), 2);
    }
    case "Sequence": {
      return vsep2([toAnsiDocInternal(self.left), toAnsiDocInternal(self.right)]);
    }
  }
};

// node_modules/@effect/cli/dist/esm/internal/primitive.js
import * as Arr12 from "effect/Array";
import * as Effect14 from "effect/Effect";
import { dual as dual13, pipe as pipe6 } from "effect/Function";
import * as Option8 from "effect/Option";
import { pipeArguments as pipeArguments3 } from "effect/Pipeable";
import * as EffectRedacted from "effect/Redacted";
import * as Schema2 from "effect/Schema";
import * as EffectSecret from "effect/Secret";

// node_modules/@effect/cli/dist/esm/internal/cliConfig.js
import * as Context from "effect/Context";
import { dual as dual11 } from "effect/Function";
import * as Layer from "effect/Layer";
var Tag = /* @__PURE__ */ Context.GenericTag("@effect/cli/CliConfig");
var defaultConfig = {
  isCaseSensitive: false,
  autoCorrectLimit: 2,
  finalCheckBuiltIn: false,
  showAllNames: true,
  showBuiltIns: true,
  showTypes: true
};
var normalizeCase = /* @__PURE__ */ dual11(2, (self, text11) => self.isCaseSensitive ? text11 : text11.toLowerCase());

// node_modules/@effect/platform/dist/esm/Terminal.js
import { TaggedError } from "effect/Data";

// node_modules/@effect/platform/dist/esm/internal/terminal.js
import { GenericTag as GenericTag2 } from "effect/Context";
var tag = /* @__PURE__ */ GenericTag2("@effect/platform/Terminal");

// node_modules/@effect/platform/dist/esm/Terminal.js
var QuitException = class extends (/* @__PURE__ */ TaggedError("QuitException")) {
};
var isQuitException = (u) => typeof u === "object" && u != null && "_tag" in u && u._tag === "QuitException";
var Terminal = tag;

// node_modules/@effect/cli/dist/esm/internal/prompt.js
import * as Effect6 from "effect/Effect";
import * as Effectable from "effect/Effectable";
import { dual as dual12 } from "effect/Function";
import * as Pipeable from "effect/Pipeable";

// node_modules/@effect/cli/dist/esm/internal/prompt/action.js
import * as Data from "effect/Data";
var Action = /* @__PURE__ */ Data.taggedEnum();

// node_modules/@effect/cli/dist/esm/internal/prompt.js
var PromptSymbolKey = "@effect/cli/Prompt";
var PromptTypeId = /* @__PURE__ */ Symbol.for(PromptSymbolKey);
var proto5 = {
  ...Effectable.CommitPrototype,
  [PromptTypeId]: {
    _Output: (_) => _
  },
  commit() {
    return run(this);
  },
  pipe() {
    return Pipeable.pipeArguments(this, arguments);
  }
};
var isPrompt = (u) => typeof u === "object" && u != null && PromptTypeId in u;
var custom = (initialState3, handlers) => {
  const op = Object.create(proto5);
  op._tag = "Loop";
  op.initialState = initialState3;
  op.render = handlers.render;
  op.process = handlers.process;
  op.clear = handlers.clear;
  return op;
};
var map10 = /* @__PURE__ */ dual12(2, (self, f) => flatMap2(self, (a) => succeed6(f(a))));
var flatMap2 = /* @__PURE__ */ dual12(2, (self, f) => {
  const op = Object.create(proto5);
  op._tag = "OnSuccess";
  op.prompt = self;
  op.onSuccess = f;
  return op;
});
var run = /* @__PURE__ */ Effect6.fnUntraced(function* (self) {
  const terminal = yield* Terminal;
  const input = yield* terminal.readInput;
  return yield* runWithInput(self, terminal, input);
}, /* @__PURE__ */ Effect6.mapError(() => new QuitException()), Effect6.scoped);
var runWithInput = (prompt3, terminal, input) => Effect6.suspend(() => {
  const op = prompt3;
  switch (op._tag) {
    case "Loop": {
      return runLoop(op, terminal, input);
    }
    case "OnSuccess": {
      return Effect6.flatMap(runWithInput(op.prompt, terminal, input), (a) => runWithInput(op.onSuccess(a), terminal, input));
    }
    case "Succeed": {
      return Effect6.succeed(op.value);
    }
  }
});
var runLoop = /* @__PURE__ */ Effect6.fnUntraced(function* (loop, terminal, input) {
  let state = Effect6.isEffect(loop.initialState) ? yield* loop.initialState : loop.initialState;
  let action = Action.NextFrame({
    state
  });
  while (true) {
    const msg = yield* loop.render(state, action);
    yield* Effect6.orDie(terminal.display(msg));
    const event = yield* input.take;
    action = yield* loop.process(event, state);
    switch (action._tag) {
      case "Beep":
        continue;
      case "NextFrame": {
        yield* Effect6.orDie(terminal.display(yield* loop.clear(state, action)));
        state = action.state;
        continue;
      }
      case "Submit": {
        yield* Effect6.orDie(terminal.display(yield* loop.clear(state, action)));
        const msg2 = yield* loop.render(state, action);
        yield* Effect6.orDie(terminal.display(msg2));
        return action.value;
      }
    }
  }
}, (effect, _, terminal) => Effect6.ensuring(effect, Effect6.orDie(terminal.display(render2(cursorShow3, {
  style: "pretty"
})))));
var succeed6 = (value2) => {
  const op = Object.create(proto5);
  op._tag = "Succeed";
  op.value = value2;
  return op;
};

// node_modules/@effect/cli/dist/esm/internal/prompt/date.js
import * as Arr6 from "effect/Array";
import * as Effect8 from "effect/Effect";
import * as Match from "effect/Match";
import * as Option4 from "effect/Option";

// node_modules/@effect/cli/dist/esm/internal/prompt/ansi-utils.js
import * as Arr5 from "effect/Array";
import * as Effect7 from "effect/Effect";
import { pipe as pipe5 } from "effect/Function";
var defaultFigures = {
  arrowUp: /* @__PURE__ */ text3("\u2191"),
  arrowDown: /* @__PURE__ */ text3("\u2193"),
  arrowLeft: /* @__PURE__ */ text3("\u2190"),
  arrowRight: /* @__PURE__ */ text3("\u2192"),
  radioOn: /* @__PURE__ */ text3("\u25C9"),
  radioOff: /* @__PURE__ */ text3("\u25EF"),
  checkboxOn: /* @__PURE__ */ text3("\u2612"),
  checkboxOff: /* @__PURE__ */ text3("\u2610"),
  tick: /* @__PURE__ */ text3("\u2714"),
  cross: /* @__PURE__ */ text3("\u2716"),
  ellipsis: /* @__PURE__ */ text3("\u2026"),
  pointerSmall: /* @__PURE__ */ text3("\u203A"),
  line: /* @__PURE__ */ text3("\u2500"),
  pointer: /* @__PURE__ */ text3("\u276F")
};
var windowsFigures = {
  arrowUp: defaultFigures.arrowUp,
  arrowDown: defaultFigures.arrowDown,
  arrowLeft: defaultFigures.arrowLeft,
  arrowRight: defaultFigures.arrowRight,
  radioOn: /* @__PURE__ */ text3("(*)"),
  radioOff: /* @__PURE__ */ text3("( )"),
  checkboxOn: /* @__PURE__ */ text3("[*]"),
  checkboxOff: /* @__PURE__ */ text3("[ ]"),
  tick: /* @__PURE__ */ text3("\u221A"),
  cross: /* @__PURE__ */ text3("\xD7"),
  ellipsis: /* @__PURE__ */ text3("..."),
  pointerSmall: /* @__PURE__ */ text3("\xBB"),
  line: /* @__PURE__ */ text3("\u2500"),
  pointer: /* @__PURE__ */ text3(">")
};
var figures = /* @__PURE__ */ Effect7.map(/* @__PURE__ */ Effect7.sync(() => process.platform === "win32"), (isWindows) => isWindows ? windowsFigures : defaultFigures);
function eraseText(text11, columns) {
  if (columns === 0) {
    return cat2(eraseLine3, cursorTo3(0));
  }
  let rows = 0;
  const lines2 = text11.split(/\r?\n/);
  for (const line5 of lines2) {
    rows += 1 + Math.floor(Math.max(line5.length - 1, 0) / columns);
  }
  return eraseLines3(rows);
}
function lines(prompt3, columns) {
  const lines2 = prompt3.split(/\r?\n/);
  return columns === 0 ? lines2.length : pipe5(Arr5.map(lines2, (line5) => Math.ceil(line5.length / columns)), Arr5.reduce(0, (left3, right4) => left3 + right4));
}

// node_modules/@effect/cli/dist/esm/internal/prompt/date.js
var renderBeep = /* @__PURE__ */ render2(beep3, {
  style: "pretty"
});
function handleClear(options3) {
  return (state, _) => {
    return Effect8.gen(function* () {
      const terminal = yield* Terminal;
      const columns = yield* terminal.columns;
      const resetCurrentLine = cat2(eraseLine3, cursorLeft3);
      const clearError = Option4.match(state.error, {
        onNone: () => empty3,
        onSome: (error3) => cursorDown3(lines(error3, columns)).pipe(cat2(eraseText(`
${error3}`, columns)))
      });
      const clearOutput = eraseText(options3.message, columns);
      return clearError.pipe(cat2(clearOutput), cat2(resetCurrentLine), optimize2(Deep), render2({
        style: "pretty",
        options: {
          lineWidth: columns
        }
      }));
    });
  };
}
var NEWLINE_REGEX = /\r?\n/;
function renderError(state, pointer) {
  return Option4.match(state.error, {
    onNone: () => empty3,
    onSome: (error3) => {
      const errorLines = error3.split(NEWLINE_REGEX);
      if (Arr6.isNonEmptyReadonlyArray(errorLines)) {
        const annotateLine = (line5) => annotate2(text3(line5), combine2(italicized2, red3));
        const prefix = cat2(annotate2(pointer, red3), space2);
        const lines2 = Arr6.map(errorLines, (str) => annotateLine(str));
        return cursorSavePosition3.pipe(cat2(hardLine2), cat2(prefix), cat2(align2(vsep2(lines2))), cat2(cursorRestorePosition3));
      }
      return empty3;
    }
  });
}
function renderParts(state, submitted = false) {
  return Arr6.reduce(state.dateParts, empty3, (doc, part, currentIndex) => {
    const partDoc = text3(part.toString());
    if (currentIndex === state.cursor && !submitted) {
      const annotation = combine2(underlined2, cyanBright2);
      return cat2(doc, annotate2(partDoc, annotation));
    }
    return cat2(doc, partDoc);
  });
}
function renderOutput(leadingSymbol, trailingSymbol, parts, options3) {
  const annotateLine = (line5) => annotate2(text3(line5), bold2);
  const prefix = cat2(leadingSymbol, space2);
  return Arr6.match(options3.message.split(/\r?\n/), {
    onEmpty: () => hsep2([prefix, trailingSymbol, parts]),
    onNonEmpty: (promptLines) => {
      const lines2 = Arr6.map(promptLines, (line5) => annotateLine(line5));
      return prefix.pipe(cat2(nest2(vsep2(lines2), 2)), cat2(space2), cat2(trailingSymbol), cat2(space2), cat2(parts));
    }
  });
}
function renderNextFrame(state, options3) {
  return Effect8.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const figures2 = yield* figures;
    const leadingSymbol = annotate2(text3("?"), cyanBright2);
    const trailingSymbol = annotate2(figures2.pointerSmall, blackBright2);
    const parts = renderParts(state);
    const promptMsg = renderOutput(leadingSymbol, trailingSymbol, parts, options3);
    const errorMsg = renderError(state, figures2.pointerSmall);
    return cursorHide3.pipe(cat2(promptMsg), cat2(errorMsg), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function renderSubmission(state, options3) {
  return Effect8.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const figures2 = yield* figures;
    const leadingSymbol = annotate2(figures2.tick, green3);
    const trailingSymbol = annotate2(figures2.ellipsis, blackBright2);
    const parts = renderParts(state, true);
    const promptMsg = renderOutput(leadingSymbol, trailingSymbol, parts, options3);
    return promptMsg.pipe(cat2(hardLine2), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function processUp(state) {
  state.dateParts[state.cursor].increment();
  return Action.NextFrame({
    state: {
      ...state,
      typed: ""
    }
  });
}
function processDown(state) {
  state.dateParts[state.cursor].decrement();
  return Action.NextFrame({
    state: {
      ...state,
      typed: ""
    }
  });
}
function processCursorLeft(state) {
  const previousPart = state.dateParts[state.cursor].previousPart();
  return Option4.match(previousPart, {
    onNone: () => Action.Beep(),
    onSome: (previous) => Action.NextFrame({
      state: {
        ...state,
        typed: "",
        cursor: state.dateParts.indexOf(previous)
      }
    })
  });
}
function processCursorRight(state) {
  const nextPart = state.dateParts[state.cursor].nextPart();
  return Option4.match(nextPart, {
    onNone: () => Action.Beep(),
    onSome: (next) => Action.NextFrame({
      state: {
        ...state,
        typed: "",
        cursor: state.dateParts.indexOf(next)
      }
    })
  });
}
function processNext(state) {
  const nextPart = state.dateParts[state.cursor].nextPart();
  const cursor = Option4.match(nextPart, {
    onNone: () => state.dateParts.findIndex((part) => !part.isToken()),
    onSome: (next) => state.dateParts.indexOf(next)
  });
  return Action.NextFrame({
    state: {
      ...state,
      cursor
    }
  });
}
function defaultProcessor(value2, state) {
  if (/\d/.test(value2)) {
    const typed = state.typed + value2;
    state.dateParts[state.cursor].setValue(typed);
    return Action.NextFrame({
      state: {
        ...state,
        typed
      }
    });
  }
  return Action.Beep();
}
var defaultLocales = {
  months: ["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"],
  monthsShort: ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
  weekdays: ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"],
  weekdaysShort: ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"]
};
function handleRender(options3) {
  return (state, action) => {
    return Action.$match(action, {
      Beep: () => Effect8.succeed(renderBeep),
      NextFrame: ({
        state: state2
      }) => renderNextFrame(state2, options3),
      Submit: () => renderSubmission(state, options3)
    });
  };
}
function handleProcess(options3) {
  return (input, state) => {
    switch (input.key.name) {
      case "left": {
        return Effect8.succeed(processCursorLeft(state));
      }
      case "right": {
        return Effect8.succeed(processCursorRight(state));
      }
      case "k":
      case "up": {
        return Effect8.succeed(processUp(state));
      }
      case "j":
      case "down": {
        return Effect8.succeed(processDown(state));
      }
      case "tab": {
        return Effect8.succeed(processNext(state));
      }
      case "enter":
      case "return": {
        return Effect8.match(options3.validate(state.value), {
          onFailure: (error3) => Action.NextFrame({
            state: {
              ...state,
              error: Option4.some(error3)
            }
          }),
          onSuccess: (value2) => Action.Submit({
            value: value2
          })
        });
      }
      default: {
        const value2 = Option4.getOrElse(input.input, () => "");
        return Effect8.succeed(defaultProcessor(value2, state));
      }
    }
  };
}
var date = (options3) => {
  const opts = {
    initial: /* @__PURE__ */ new Date(),
    dateMask: "YYYY-MM-DD HH:mm:ss",
    validate: Effect8.succeed,
    ...options3,
    locales: {
      ...defaultLocales,
      ...options3.locales
    }
  };
  const dateParts = makeDateParts(opts.dateMask, opts.initial, opts.locales);
  const initialCursorPosition = dateParts.findIndex((part) => !part.isToken());
  const initialState3 = {
    dateParts,
    typed: "",
    cursor: initialCursorPosition,
    value: opts.initial,
    error: Option4.none()
  };
  return custom(initialState3, {
    render: handleRender(opts),
    process: handleProcess(opts),
    clear: handleClear(opts)
  });
};
var DATE_PART_REGEX = /\\(.)|"((?:\\["\\]|[^"])+)"|(D[Do]?|d{3,4}|d)|(M{1,4})|(YY(?:YY)?)|([aA])|([Hh]{1,2})|(m{1,2})|(s{1,2})|(S{1,4})|./g;
var regexGroups = {
  1: ({
    token,
    ...opts
  }) => new Token({
    token: token.replace(/\\(.)/g, "$1"),
    ...opts
  }),
  2: (opts) => new Day(opts),
  3: (opts) => new Month(opts),
  4: (opts) => new Year(opts),
  5: (opts) => new Meridiem(opts),
  6: (opts) => new Hours(opts),
  7: (opts) => new Minutes(opts),
  8: (opts) => new Seconds(opts),
  9: (opts) => new Milliseconds(opts)
};
var makeDateParts = (dateMask, date5, locales) => {
  const parts = [];
  let result = null;
  while (result = DATE_PART_REGEX.exec(dateMask)) {
    const match23 = result.shift();
    const index = result.findIndex((group3) => group3 !== void 0);
    if (index in regexGroups) {
      const token = result[index] || match23;
      parts.push(regexGroups[index]({
        token,
        date: date5,
        parts,
        locales
      }));
    } else {
      parts.push(new Token({
        token: result[index] || match23,
        date: date5,
        parts,
        locales
      }));
    }
  }
  const orderedParts = parts.reduce((array3, element) => {
    const lastElement = array3[array3.length - 1];
    if (element.isToken() && lastElement !== void 0 && lastElement.isToken()) {
      lastElement.setValue(element.token);
    } else {
      array3.push(element);
    }
    return array3;
  }, Arr6.empty());
  parts.splice(0, parts.length, ...orderedParts);
  return parts;
};
var DatePart = class {
  token;
  date;
  parts;
  locales;
  constructor(params) {
    this.token = params.token;
    this.locales = params.locales;
    this.date = params.date || /* @__PURE__ */ new Date();
    this.parts = params.parts || [this];
  }
  /**
   * Returns `true` if this `DatePart` is a `Token`, `false` otherwise.
   */
  isToken() {
    return false;
  }
  /**
   * Retrieves the next date part in the list of parts.
   */
  nextPart() {
    return Arr6.findFirstIndex(this.parts, (part) => part === this).pipe(Option4.flatMap((currentPartIndex) => Arr6.findFirst(this.parts.slice(currentPartIndex + 1), (part) => !part.isToken())));
  }
  /**
   * Retrieves the previous date part in the list of parts.
   */
  previousPart() {
    return Arr6.findFirstIndex(this.parts, (part) => part === this).pipe(Option4.flatMap((currentPartIndex) => Arr6.findLast(this.parts.slice(0, currentPartIndex), (part) => !part.isToken())));
  }
  toString() {
    return String(this.date);
  }
};
var Token = class extends DatePart {
  increment() {
  }
  decrement() {
  }
  setValue(value2) {
    this.token = this.token + value2;
  }
  isToken() {
    return true;
  }
  toString() {
    return this.token;
  }
};
var Milliseconds = class extends DatePart {
  increment() {
    this.date.setMilliseconds(this.date.getMilliseconds() + 1);
  }
  decrement() {
    this.date.setMilliseconds(this.date.getMilliseconds() - 1);
  }
  setValue(value2) {
    this.date.setMilliseconds(Number.parseInt(value2.slice(-this.token.length)));
  }
  toString() {
    const millis = `${this.date.getMilliseconds()}`;
    return millis.padStart(4, "0").substring(0, this.token.length);
  }
};
var Seconds = class extends DatePart {
  increment() {
    this.date.setSeconds(this.date.getSeconds() + 1);
  }
  decrement() {
    this.date.setSeconds(this.date.getSeconds() - 1);
  }
  setValue(value2) {
    this.date.setSeconds(Number.parseInt(value2.slice(-2)));
  }
  toString() {
    const seconds = `${this.date.getSeconds()}`;
    return this.token.length > 1 ? seconds.padStart(2, "0") : seconds;
  }
};
var Minutes = class extends DatePart {
  increment() {
    this.date.setMinutes(this.date.getMinutes() + 1);
  }
  decrement() {
    this.date.setMinutes(this.date.getMinutes() - 1);
  }
  setValue(value2) {
    this.date.setMinutes(Number.parseInt(value2.slice(-2)));
  }
  toString() {
    const minutes = `${this.date.getMinutes()}`;
    return this.token.length > 1 ? minutes.padStart(2, "0") : minutes;
  }
};
var Hours = class extends DatePart {
  increment() {
    this.date.setHours(this.date.getHours() + 1);
  }
  decrement() {
    this.date.setHours(this.date.getHours() - 1);
  }
  setValue(value2) {
    this.date.setHours(Number.parseInt(value2.slice(-2)));
  }
  toString() {
    const hours = /h/.test(this.token) ? this.date.getHours() % 12 || 12 : this.date.getHours();
    return this.token.length > 1 ? `${hours}`.padStart(2, "0") : `${hours}`;
  }
};
var Day = class extends DatePart {
  increment() {
    this.date.setDate(this.date.getDate() + 1);
  }
  decrement() {
    this.date.setDate(this.date.getDate() - 1);
  }
  setValue(value2) {
    this.date.setDate(Number.parseInt(value2.slice(-2)));
  }
  toString() {
    const date5 = this.date.getDate();
    const day = this.date.getDay();
    return Match.value(this.token).pipe(Match.when("DD", () => `${date5}`.padStart(2, "0")), Match.when("Do", () => `${date5}${this.ordinalIndicator(date5)}`), Match.when("d", () => `${day + 1}`), Match.when("ddd", () => this.locales.weekdaysShort[day]), Match.when("dddd", () => this.locales.weekdays[day]), Match.orElse(() => `${date5}`));
  }
  ordinalIndicator(day) {
    return Match.value(day % 10).pipe(Match.when(1, () => "st"), Match.when(2, () => "nd"), Match.when(3, () => "rd"), Match.orElse(() => "th"));
  }
};
var Month = class extends DatePart {
  increment() {
    this.date.setMonth(this.date.getMonth() + 1);
  }
  decrement() {
    this.date.setMonth(this.date.getMonth() - 1);
  }
  setValue(value2) {
    const month = Number.parseInt(value2.slice(-2)) - 1;
    this.date.setMonth(month < 0 ? 0 : month);
  }
  toString() {
    const month = this.date.getMonth();
    return Match.value(this.token.length).pipe(Match.when(2, () => `${month + 1}`.padStart(2, "0")), Match.when(3, () => this.locales.monthsShort[month]), Match.when(4, () => this.locales.months[month]), Match.orElse(() => `${month + 1}`));
  }
};
var Year = class extends DatePart {
  increment() {
    this.date.setFullYear(this.date.getFullYear() + 1);
  }
  decrement() {
    this.date.setFullYear(this.date.getFullYear() - 1);
  }
  setValue(value2) {
    this.date.setFullYear(Number.parseInt(value2.slice(-4)));
  }
  toString() {
    const year = `${this.date.getFullYear()}`.padStart(4, "0");
    return this.token.length === 2 ? year.substring(-2) : year;
  }
};
var Meridiem = class extends DatePart {
  increment() {
    this.date.setHours((this.date.getHours() + 12) % 24);
  }
  decrement() {
    this.increment();
  }
  setValue(_value) {
  }
  toString() {
    const meridiem = this.date.getHours() > 12 ? "pm" : "am";
    return /A/.test(this.token) ? meridiem.toUpperCase() : meridiem;
  }
};

// node_modules/@effect/cli/dist/esm/internal/prompt/file.js
import * as Arr7 from "effect/Array";
import * as Data2 from "effect/Data";
import * as Effect9 from "effect/Effect";
import { identity } from "effect/Function";
import * as Option5 from "effect/Option";

// node_modules/@effect/cli/dist/esm/internal/prompt/utils.js
var entriesToDisplay = (cursor, total, maxVisible) => {
  const max2 = maxVisible === void 0 ? total : maxVisible;
  let startIndex = Math.min(total - max2, cursor - Math.floor(max2 / 2));
  if (startIndex < 0) {
    startIndex = 0;
  }
  const endIndex = Math.min(startIndex + max2, total);
  return {
    startIndex,
    endIndex
  };
};

// node_modules/@effect/cli/dist/esm/internal/prompt/file.js
var CONFIRM_MESSAGE = "The selected directory contains files. Would you like to traverse the selected directory?";
var Confirm = /* @__PURE__ */ Data2.taggedEnum();
var showConfirmation = /* @__PURE__ */ Confirm.$is("Show");
var renderBeep2 = /* @__PURE__ */ render2(beep3, {
  style: "pretty"
});
function resolveCurrentPath(path3, options3) {
  return Option5.match(path3, {
    onNone: () => Option5.match(options3.startingPath, {
      onNone: () => Effect9.sync(() => process.cwd()),
      onSome: (path4) => Effect9.flatMap(FileSystem, (fs) => (
        // Ensure the user provided starting path exists
        Effect9.orDie(fs.exists(path4)).pipe(Effect9.filterOrDieMessage(identity, `The provided starting path '${path4}' does not exist`), Effect9.as(path4))
      ))
    }),
    onSome: (path4) => Effect9.succeed(path4)
  });
}
function getFileList(directory3, options3) {
  return Effect9.gen(function* () {
    const fs = yield* FileSystem;
    const path3 = yield* Path;
    const files = yield* Effect9.orDie(fs.readDirectory(directory3)).pipe(
      // Always prepend the `".."` option to the file list but allow it
      // to be filtered out if the user so desires
      Effect9.map((files2) => ["..", ...files2])
    );
    return yield* Effect9.filter(files, (file4) => {
      const result = options3.filter(file4);
      const userDefinedFilter = Effect9.isEffect(result) ? result : Effect9.succeed(result);
      const directoryFilter = options3.type === "directory" ? Effect9.map(Effect9.orDie(fs.stat(path3.join(directory3, file4))), (info) => info.type === "Directory") : Effect9.succeed(true);
      return Effect9.zipWith(userDefinedFilter, directoryFilter, (a, b) => a && b);
    }, {
      concurrency: files.length
    });
  });
}
function handleClear2(options3) {
  return (state, _) => {
    return Effect9.gen(function* () {
      const terminal = yield* Terminal;
      const columns = yield* terminal.columns;
      const currentPath = yield* resolveCurrentPath(state.path, options3);
      const text11 = "\n".repeat(Math.min(state.files.length, options3.maxPerPage));
      const clearPath = eraseText(currentPath, columns);
      const message = showConfirmation(state.confirm) ? CONFIRM_MESSAGE : options3.message;
      const clearPrompt = eraseText(`
${message}`, columns);
      const clearOptions = eraseText(text11, columns);
      return clearOptions.pipe(cat2(clearPath), cat2(clearPrompt), optimize2(Deep), render2({
        style: "pretty",
        options: {
          lineWidth: columns
        }
      }));
    });
  };
}
var NEWLINE_REGEX2 = /\r?\n/;
function renderPrompt(confirm2, message, leadingSymbol, trailingSymbol) {
  const annotateLine = (line5) => annotate2(text3(line5), bold2);
  const prefix = cat2(leadingSymbol, space2);
  return Arr7.match(message.split(NEWLINE_REGEX2), {
    onEmpty: () => hsep2([prefix, trailingSymbol, confirm2]),
    onNonEmpty: (promptLines) => {
      const lines2 = Arr7.map(promptLines, (line5) => annotateLine(line5));
      return prefix.pipe(cat2(nest2(vsep2(lines2), 2)), cat2(space2), cat2(trailingSymbol), cat2(space2), cat2(confirm2));
    }
  });
}
function renderPrefix(state, toDisplay, currentIndex, length, figures2) {
  let prefix = space2;
  if (currentIndex === toDisplay.startIndex && toDisplay.startIndex > 0) {
    prefix = figures2.arrowUp;
  } else if (currentIndex === toDisplay.endIndex - 1 && toDisplay.endIndex < length) {
    prefix = figures2.arrowDown;
  }
  return state.cursor === currentIndex ? figures2.pointer.pipe(annotate2(cyanBright2), cat2(prefix)) : prefix.pipe(cat2(space2));
}
function renderFileName(file4, isSelected) {
  return isSelected ? annotate2(text3(file4), combine2(underlined2, cyanBright2)) : text3(file4);
}
function renderFiles(state, files, figures2, options3) {
  const length = files.length;
  const toDisplay = entriesToDisplay(state.cursor, length, options3.maxPerPage);
  const documents = [];
  for (let index = toDisplay.startIndex; index < toDisplay.endIndex; index++) {
    const isSelected = state.cursor === index;
    const prefix = renderPrefix(state, toDisplay, index, length, figures2);
    const fileName = renderFileName(files[index], isSelected);
    documents.push(cat2(prefix, fileName));
  }
  return vsep2(documents);
}
function renderNextFrame2(state, options3) {
  return Effect9.gen(function* () {
    const path3 = yield* Path;
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const figures2 = yield* figures;
    const currentPath = yield* resolveCurrentPath(state.path, options3);
    const selectedPath = state.files[state.cursor];
    const resolvedPath = path3.resolve(currentPath, selectedPath);
    const resolvedPathMsg = figures2.pointerSmall.pipe(cat2(space2), cat2(text3(resolvedPath)), annotate2(blackBright2));
    if (showConfirmation(state.confirm)) {
      const leadingSymbol2 = annotate2(text3("?"), cyanBright2);
      const trailingSymbol2 = annotate2(figures2.pointerSmall, blackBright2);
      const confirm2 = annotate2(text3("(Y/n)"), blackBright2);
      const promptMsg2 = renderPrompt(confirm2, CONFIRM_MESSAGE, leadingSymbol2, trailingSymbol2);
      return cursorHide3.pipe(cat2(promptMsg2), cat2(hardLine2), cat2(resolvedPathMsg), optimize2(Deep), render2({
        style: "pretty",
        options: {
          lineWidth: columns
        }
      }));
    }
    const leadingSymbol = annotate2(figures2.tick, green3);
    const trailingSymbol = annotate2(figures2.ellipsis, blackBright2);
    const promptMsg = renderPrompt(empty3, options3.message, leadingSymbol, trailingSymbol);
    const files = renderFiles(state, state.files, figures2, options3);
    return cursorHide3.pipe(cat2(promptMsg), cat2(hardLine2), cat2(resolvedPathMsg), cat2(hardLine2), cat2(files), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function renderSubmission2(value2, options3) {
  return Effect9.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const figures2 = yield* figures;
    const leadingSymbol = annotate2(figures2.tick, green3);
    const trailingSymbol = annotate2(figures2.ellipsis, blackBright2);
    const promptMsg = renderPrompt(empty3, options3.message, leadingSymbol, trailingSymbol);
    return promptMsg.pipe(cat2(space2), cat2(annotate2(text3(value2), white3)), cat2(hardLine2), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function handleRender2(options3) {
  return (_, action) => {
    return Action.$match(action, {
      Beep: () => Effect9.succeed(renderBeep2),
      NextFrame: ({
        state
      }) => renderNextFrame2(state, options3),
      Submit: ({
        value: value2
      }) => renderSubmission2(value2, options3)
    });
  };
}
function processCursorUp(state) {
  const cursor = state.cursor - 1;
  return Effect9.succeed(Action.NextFrame({
    state: {
      ...state,
      cursor: cursor < 0 ? state.files.length - 1 : cursor
    }
  }));
}
function processCursorDown(state) {
  return Effect9.succeed(Action.NextFrame({
    state: {
      ...state,
      cursor: (state.cursor + 1) % state.files.length
    }
  }));
}
function processSelection(state, options3) {
  return Effect9.gen(function* () {
    const fs = yield* FileSystem;
    const path3 = yield* Path;
    const currentPath = yield* resolveCurrentPath(state.path, options3);
    const selectedPath = state.files[state.cursor];
    const resolvedPath = path3.resolve(currentPath, selectedPath);
    const info = yield* Effect9.orDie(fs.stat(resolvedPath));
    if (info.type === "Directory") {
      const files = yield* getFileList(resolvedPath, options3);
      const filesWithoutParent = files.filter((file4) => file4 !== "..");
      if (options3.type === "directory" || options3.type === "either") {
        return filesWithoutParent.length === 0 ? Action.Submit({
          value: resolvedPath
        }) : Action.NextFrame({
          state: {
            ...state,
            confirm: Confirm.Show()
          }
        });
      }
      return Action.NextFrame({
        state: {
          cursor: 0,
          files,
          path: Option5.some(resolvedPath),
          confirm: Confirm.Hide()
        }
      });
    }
    return Action.Submit({
      value: resolvedPath
    });
  });
}
function handleProcess2(options3) {
  return (input, state) => Effect9.gen(function* () {
    switch (input.key.name) {
      case "k":
      case "up": {
        return yield* processCursorUp(state);
      }
      case "j":
      case "down":
      case "tab": {
        return yield* processCursorDown(state);
      }
      case "enter":
      case "return": {
        return yield* processSelection(state, options3);
      }
      case "y":
      case "t": {
        if (showConfirmation(state.confirm)) {
          const path3 = yield* Path;
          const currentPath = yield* resolveCurrentPath(state.path, options3);
          const selectedPath = state.files[state.cursor];
          const resolvedPath = path3.resolve(currentPath, selectedPath);
          const files = yield* getFileList(resolvedPath, options3);
          return Action.NextFrame({
            state: {
              cursor: 0,
              files,
              path: Option5.some(resolvedPath),
              confirm: Confirm.Hide()
            }
          });
        }
        return Action.Beep();
      }
      case "n":
      case "f": {
        if (showConfirmation(state.confirm)) {
          const path3 = yield* Path;
          const currentPath = yield* resolveCurrentPath(state.path, options3);
          const selectedPath = state.files[state.cursor];
          const resolvedPath = path3.resolve(currentPath, selectedPath);
          return Action.Submit({
            value: resolvedPath
          });
        }
        return Action.Beep();
      }
      default: {
        return Action.Beep();
      }
    }
  });
}
var file = (options3 = {}) => {
  const opts = {
    type: options3.type ?? "file",
    message: options3.message ?? `Choose a file`,
    startingPath: Option5.fromNullable(options3.startingPath),
    maxPerPage: options3.maxPerPage ?? 10,
    filter: options3.filter ?? (() => Effect9.succeed(true))
  };
  const initialState3 = Effect9.gen(function* () {
    const path3 = Option5.none();
    const currentPath = yield* resolveCurrentPath(path3, opts);
    const files = yield* getFileList(currentPath, opts);
    const confirm2 = Confirm.Hide();
    return {
      cursor: 0,
      files,
      path: path3,
      confirm: confirm2
    };
  });
  return custom(initialState3, {
    render: handleRender2(opts),
    process: handleProcess2(opts),
    clear: handleClear2(opts)
  });
};

// node_modules/@effect/cli/dist/esm/internal/prompt/number.js
import * as Arr8 from "effect/Array";
import * as Effect10 from "effect/Effect";
import * as EffectNumber from "effect/Number";
import * as Option6 from "effect/Option";
import * as Schema from "effect/Schema";
var parseInt = /* @__PURE__ */ Schema.NumberFromString.pipe(/* @__PURE__ */ Schema.int(), Schema.decodeUnknown);
var parseFloat = /* @__PURE__ */ Schema.decodeUnknown(Schema.NumberFromString);
var renderBeep3 = /* @__PURE__ */ render2(beep3, {
  style: "pretty"
});
function handleClear3(options3) {
  return (state, _) => {
    return Effect10.gen(function* () {
      const terminal = yield* Terminal;
      const columns = yield* terminal.columns;
      const resetCurrentLine = cat2(eraseLine3, cursorLeft3);
      const clearError = Option6.match(state.error, {
        onNone: () => empty3,
        onSome: (error3) => cursorDown3(lines(error3, columns)).pipe(cat2(eraseText(`
${error3}`, columns)))
      });
      const clearOutput = eraseText(options3.message, columns);
      return clearError.pipe(cat2(clearOutput), cat2(resetCurrentLine), optimize2(Deep), render2({
        style: "pretty",
        options: {
          lineWidth: columns
        }
      }));
    });
  };
}
function renderInput(state, submitted) {
  const annotation = Option6.match(state.error, {
    onNone: () => combine2(underlined2, cyanBright2),
    onSome: () => red3
  });
  const value2 = state.value === "" ? empty3 : text3(`${state.value}`);
  return submitted ? value2 : annotate2(value2, annotation);
}
var NEWLINE_REGEX3 = /\r?\n/;
function renderError2(state, pointer) {
  return Option6.match(state.error, {
    onNone: () => empty3,
    onSome: (error3) => Arr8.match(error3.split(NEWLINE_REGEX3), {
      onEmpty: () => empty3,
      onNonEmpty: (errorLines) => {
        const annotateLine = (line5) => annotate2(text3(line5), combine2(italicized2, red3));
        const prefix = cat2(annotate2(pointer, red3), space2);
        const lines2 = Arr8.map(errorLines, (str) => annotateLine(str));
        return cursorSavePosition3.pipe(cat2(hardLine2), cat2(prefix), cat2(align2(vsep2(lines2))), cat2(cursorRestorePosition3));
      }
    })
  });
}
function renderOutput2(state, leadingSymbol, trailingSymbol, options3, submitted = false) {
  const annotateLine = (line5) => annotate2(text3(line5), bold2);
  const prefix = cat2(leadingSymbol, space2);
  return Arr8.match(options3.message.split(/\r?\n/), {
    onEmpty: () => hsep2([prefix, trailingSymbol, renderInput(state, submitted)]),
    onNonEmpty: (promptLines) => {
      const lines2 = Arr8.map(promptLines, (line5) => annotateLine(line5));
      return prefix.pipe(cat2(nest2(vsep2(lines2), 2)), cat2(space2), cat2(trailingSymbol), cat2(space2), cat2(renderInput(state, submitted)));
    }
  });
}
function renderNextFrame3(state, options3) {
  return Effect10.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const figures2 = yield* figures;
    const leadingSymbol = annotate2(text3("?"), cyanBright2);
    const trailingSymbol = annotate2(figures2.pointerSmall, blackBright2);
    const errorMsg = renderError2(state, figures2.pointerSmall);
    const promptMsg = renderOutput2(state, leadingSymbol, trailingSymbol, options3);
    return promptMsg.pipe(cat2(errorMsg), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function renderSubmission3(nextState, options3) {
  return Effect10.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const figures2 = yield* figures;
    const leadingSymbol = annotate2(figures2.tick, green3);
    const trailingSymbol = annotate2(figures2.ellipsis, blackBright2);
    const promptMsg = renderOutput2(nextState, leadingSymbol, trailingSymbol, options3, true);
    return promptMsg.pipe(cat2(hardLine2), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function processBackspace(state) {
  if (state.value.length <= 0) {
    return Effect10.succeed(Action.Beep());
  }
  const value2 = state.value.slice(0, state.value.length - 1);
  return Effect10.succeed(Action.NextFrame({
    state: {
      ...state,
      value: value2,
      error: Option6.none()
    }
  }));
}
function defaultIntProcessor(state, input) {
  if (state.value.length === 0 && input === "-") {
    return Effect10.succeed(Action.NextFrame({
      state: {
        ...state,
        value: "-",
        error: Option6.none()
      }
    }));
  }
  return Effect10.match(parseInt(state.value + input), {
    onFailure: () => Action.Beep(),
    onSuccess: (value2) => Action.NextFrame({
      state: {
        ...state,
        value: `${value2}`,
        error: Option6.none()
      }
    })
  });
}
function defaultFloatProcessor(state, input) {
  if (input === "." && state.value.includes(".")) {
    return Effect10.succeed(Action.Beep());
  }
  if (state.value.length === 0 && input === "-") {
    return Effect10.succeed(Action.NextFrame({
      state: {
        ...state,
        value: "-",
        error: Option6.none()
      }
    }));
  }
  return Effect10.match(parseFloat(state.value + input), {
    onFailure: () => Action.Beep(),
    onSuccess: (value2) => Action.NextFrame({
      state: {
        ...state,
        value: input === "." ? `${value2}.` : `${value2}`,
        error: Option6.none()
      }
    })
  });
}
var initialState = {
  cursor: 0,
  value: "",
  error: /* @__PURE__ */ Option6.none()
};
function handleRenderInteger(options3) {
  return (state, action) => {
    return Action.$match(action, {
      Beep: () => Effect10.succeed(renderBeep3),
      NextFrame: ({
        state: state2
      }) => renderNextFrame3(state2, options3),
      Submit: () => renderSubmission3(state, options3)
    });
  };
}
function handleProcessInteger(options3) {
  return (input, state) => {
    switch (input.key.name) {
      case "backspace": {
        return processBackspace(state);
      }
      case "k":
      case "up": {
        return Effect10.succeed(Action.NextFrame({
          state: {
            ...state,
            value: state.value === "" || state.value === "-" ? `${options3.incrementBy}` : `${Number.parseInt(state.value) + options3.incrementBy}`,
            error: Option6.none()
          }
        }));
      }
      case "j":
      case "down": {
        return Effect10.succeed(Action.NextFrame({
          state: {
            ...state,
            value: state.value === "" || state.value === "-" ? `-${options3.decrementBy}` : `${Number.parseInt(state.value) - options3.decrementBy}`,
            error: Option6.none()
          }
        }));
      }
      case "enter":
      case "return": {
        return Effect10.matchEffect(parseInt(state.value), {
          onFailure: () => Effect10.succeed(Action.NextFrame({
            state: {
              ...state,
              error: Option6.some("Must provide an integer value")
            }
          })),
          onSuccess: (n) => Effect10.match(options3.validate(n), {
            onFailure: (error3) => Action.NextFrame({
              state: {
                ...state,
                error: Option6.some(error3)
              }
            }),
            onSuccess: (value2) => Action.Submit({
              value: value2
            })
          })
        });
      }
      default: {
        const value2 = Option6.getOrElse(input.input, () => "");
        return defaultIntProcessor(state, value2);
      }
    }
  };
}
var integer = (options3) => {
  const opts = {
    min: Number.NEGATIVE_INFINITY,
    max: Number.POSITIVE_INFINITY,
    incrementBy: 1,
    decrementBy: 1,
    validate: (n) => {
      if (n < opts.min) {
        return Effect10.fail(`${n} must be greater than or equal to ${opts.min}`);
      }
      if (n > opts.max) {
        return Effect10.fail(`${n} must be less than or equal to ${opts.max}`);
      }
      return Effect10.succeed(n);
    },
    ...options3
  };
  return custom(initialState, {
    render: handleRenderInteger(opts),
    process: handleProcessInteger(opts),
    clear: handleClear3(opts)
  });
};
function handleRenderFloat(options3) {
  return (state, action) => {
    return Action.$match(action, {
      Beep: () => Effect10.succeed(renderBeep3),
      NextFrame: ({
        state: state2
      }) => renderNextFrame3(state2, options3),
      Submit: () => renderSubmission3(state, options3)
    });
  };
}
function handleProcessFloat(options3) {
  return (input, state) => {
    switch (input.key.name) {
      case "backspace": {
        return processBackspace(state);
      }
      case "k":
      case "up": {
        return Effect10.succeed(Action.NextFrame({
          state: {
            ...state,
            value: state.value === "" || state.value === "-" ? `${options3.incrementBy}` : `${Number.parseFloat(state.value) + options3.incrementBy}`,
            error: Option6.none()
          }
        }));
      }
      case "j":
      case "down": {
        return Effect10.succeed(Action.NextFrame({
          state: {
            ...state,
            value: state.value === "" || state.value === "-" ? `-${options3.decrementBy}` : `${Number.parseFloat(state.value) - options3.decrementBy}`,
            error: Option6.none()
          }
        }));
      }
      case "enter":
      case "return": {
        return Effect10.matchEffect(parseFloat(state.value), {
          onFailure: () => Effect10.succeed(Action.NextFrame({
            state: {
              ...state,
              error: Option6.some("Must provide a floating point value")
            }
          })),
          onSuccess: (n) => Effect10.flatMap(Effect10.sync(() => EffectNumber.round(n, options3.precision)), (rounded) => Effect10.match(options3.validate(rounded), {
            onFailure: (error3) => Action.NextFrame({
              state: {
                ...state,
                error: Option6.some(error3)
              }
            }),
            onSuccess: (value2) => Action.Submit({
              value: value2
            })
          }))
        });
      }
      default: {
        const value2 = Option6.getOrElse(input.input, () => "");
        return defaultFloatProcessor(state, value2);
      }
    }
  };
}
var float = (options3) => {
  const opts = {
    min: Number.NEGATIVE_INFINITY,
    max: Number.POSITIVE_INFINITY,
    incrementBy: 1,
    decrementBy: 1,
    precision: 2,
    validate: (n) => {
      if (n < opts.min) {
        return Effect10.fail(`${n} must be greater than or equal to ${opts.min}`);
      }
      if (n > opts.max) {
        return Effect10.fail(`${n} must be less than or equal to ${opts.max}`);
      }
      return Effect10.succeed(n);
    },
    ...options3
  };
  return custom(initialState, {
    render: handleRenderFloat(opts),
    process: handleProcessFloat(opts),
    clear: handleClear3(opts)
  });
};

// node_modules/@effect/cli/dist/esm/internal/prompt/select.js
import * as Arr9 from "effect/Array";
import * as Effect11 from "effect/Effect";
var renderBeep4 = /* @__PURE__ */ render2(beep3, {
  style: "pretty"
});
var NEWLINE_REGEX4 = /\r?\n/;
function renderOutput3(leadingSymbol, trailingSymbol, options3) {
  const annotateLine = (line5) => annotate2(text3(line5), bold2);
  const prefix = cat2(leadingSymbol, space2);
  return Arr9.match(options3.message.split(NEWLINE_REGEX4), {
    onEmpty: () => hsep2([prefix, trailingSymbol]),
    onNonEmpty: (promptLines) => {
      const lines2 = Arr9.map(promptLines, (line5) => annotateLine(line5));
      return prefix.pipe(cat2(nest2(vsep2(lines2), 2)), cat2(space2), cat2(trailingSymbol), cat2(space2));
    }
  });
}
function renderChoicePrefix(state, choices, toDisplay, currentIndex, figures2) {
  let prefix = space2;
  if (currentIndex === toDisplay.startIndex && toDisplay.startIndex > 0) {
    prefix = figures2.arrowUp;
  } else if (currentIndex === toDisplay.endIndex - 1 && toDisplay.endIndex < choices.length) {
    prefix = figures2.arrowDown;
  }
  if (choices[currentIndex].disabled) {
    const annotation = combine2(bold2, blackBright2);
    return state === currentIndex ? figures2.pointer.pipe(annotate2(annotation), cat2(prefix)) : prefix.pipe(cat2(space2));
  }
  return state === currentIndex ? figures2.pointer.pipe(annotate2(cyanBright2), cat2(prefix)) : prefix.pipe(cat2(space2));
}
function renderChoiceTitle(choice4, isSelected) {
  const title = text3(choice4.title);
  if (isSelected) {
    return choice4.disabled ? annotate2(title, combine2(underlined2, blackBright2)) : annotate2(title, combine2(underlined2, cyanBright2));
  }
  return choice4.disabled ? annotate2(title, combine2(strikethrough2, blackBright2)) : title;
}
function renderChoiceDescription(choice4, isSelected) {
  if (!choice4.disabled && choice4.description && isSelected) {
    return char3("-").pipe(cat2(space2), cat2(text3(choice4.description)), annotate2(blackBright2));
  }
  return empty3;
}
function renderChoices(state, options3, figures2) {
  const choices = options3.choices;
  const toDisplay = entriesToDisplay(state, choices.length, options3.maxPerPage);
  const documents = [];
  for (let index = toDisplay.startIndex; index < toDisplay.endIndex; index++) {
    const choice4 = choices[index];
    const isSelected = state === index;
    const prefix = renderChoicePrefix(state, choices, toDisplay, index, figures2);
    const title = renderChoiceTitle(choice4, isSelected);
    const description = renderChoiceDescription(choice4, isSelected);
    documents.push(prefix.pipe(cat2(title), cat2(space2), cat2(description)));
  }
  return vsep2(documents);
}
function renderNextFrame4(state, options3) {
  return Effect11.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const figures2 = yield* figures;
    const choices = renderChoices(state, options3, figures2);
    const leadingSymbol = annotate2(text3("?"), cyanBright2);
    const trailingSymbol = annotate2(figures2.pointerSmall, blackBright2);
    const promptMsg = renderOutput3(leadingSymbol, trailingSymbol, options3);
    return cursorHide3.pipe(cat2(promptMsg), cat2(hardLine2), cat2(choices), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function renderSubmission4(state, options3) {
  return Effect11.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const figures2 = yield* figures;
    const selected = text3(options3.choices[state].title);
    const leadingSymbol = annotate2(figures2.tick, green3);
    const trailingSymbol = annotate2(figures2.ellipsis, blackBright2);
    const promptMsg = renderOutput3(leadingSymbol, trailingSymbol, options3);
    return promptMsg.pipe(cat2(space2), cat2(annotate2(selected, white3)), cat2(hardLine2), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function processCursorUp2(state, choices) {
  if (state === 0) {
    return Effect11.succeed(Action.NextFrame({
      state: choices.length - 1
    }));
  }
  return Effect11.succeed(Action.NextFrame({
    state: state - 1
  }));
}
function processCursorDown2(state, choices) {
  if (state === choices.length - 1) {
    return Effect11.succeed(Action.NextFrame({
      state: 0
    }));
  }
  return Effect11.succeed(Action.NextFrame({
    state: state + 1
  }));
}
function processNext2(state, choices) {
  return Effect11.succeed(Action.NextFrame({
    state: (state + 1) % choices.length
  }));
}
function handleRender3(options3) {
  return (state, action) => {
    return Action.$match(action, {
      Beep: () => Effect11.succeed(renderBeep4),
      NextFrame: ({
        state: state2
      }) => renderNextFrame4(state2, options3),
      Submit: () => renderSubmission4(state, options3)
    });
  };
}
function handleClear4(options3) {
  return Effect11.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const clearPrompt = cat2(eraseLine3, cursorLeft3);
    const text11 = "\n".repeat(Math.min(options3.choices.length, options3.maxPerPage)) + options3.message;
    const clearOutput = eraseText(text11, columns);
    return clearOutput.pipe(cat2(clearPrompt), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function handleProcess3(options3) {
  return (input, state) => {
    switch (input.key.name) {
      case "k":
      case "up": {
        return processCursorUp2(state, options3.choices);
      }
      case "j":
      case "down": {
        return processCursorDown2(state, options3.choices);
      }
      case "tab": {
        return processNext2(state, options3.choices);
      }
      case "enter":
      case "return": {
        const selected = options3.choices[state];
        if (selected.disabled) {
          return Effect11.succeed(Action.Beep());
        }
        return Effect11.succeed(Action.Submit({
          value: selected.value
        }));
      }
      default: {
        return Effect11.succeed(Action.Beep());
      }
    }
  };
}
var select = (options3) => {
  const opts = {
    maxPerPage: 10,
    ...options3
  };
  let initialIndex = 0;
  let seenSelected = -1;
  for (let i = 0; i < opts.choices.length; i++) {
    const choice4 = opts.choices[i];
    if (choice4.selected === true) {
      if (seenSelected !== -1) {
        throw new Error("InvalidArgumentException: only a single choice can be selected by default for Prompt.select");
      }
      seenSelected = i;
    }
  }
  if (seenSelected !== -1) {
    initialIndex = seenSelected;
  }
  return custom(initialIndex, {
    render: handleRender3(opts),
    process: handleProcess3(opts),
    clear: () => handleClear4(opts)
  });
};

// node_modules/@effect/cli/dist/esm/internal/prompt/text.js
import * as Arr10 from "effect/Array";
import * as Effect12 from "effect/Effect";
import * as Option7 from "effect/Option";
import * as Redacted from "effect/Redacted";
function getValue(state, options3) {
  return state.value.length > 0 ? state.value : options3.default;
}
var renderBeep5 = /* @__PURE__ */ render2(beep3, {
  style: "pretty"
});
function renderClearScreen(state, options3) {
  return Effect12.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const resetCurrentLine = cat2(eraseLine3, cursorLeft3);
    const clearError = Option7.match(state.error, {
      onNone: () => empty3,
      onSome: (error3) => (
        // If there was an error, move the cursor down to the final error line and
        // then clear all lines of error output
        cursorDown3(lines(error3, columns)).pipe(
          // Add a leading newline to the error message to ensure that the corrrect
          // number of error lines are erased
          cat2(eraseText(`
${error3}`, columns))
        )
      )
    });
    const inputValue = state.value.length > 0 ? state.value : options3.default;
    const fullLine = `? ${options3.message} \u203A ${inputValue}`;
    const clearOutput = eraseText(fullLine, columns);
    return clearError.pipe(cat2(clearOutput), cat2(resetCurrentLine), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function renderInput2(nextState, options3, submitted) {
  const text11 = getValue(nextState, options3);
  const annotation = Option7.match(nextState.error, {
    onNone: () => {
      if (submitted) {
        return white3;
      }
      if (nextState.value.length === 0) {
        return blackBright2;
      }
      return combine2(underlined2, cyanBright2);
    },
    onSome: () => red3
  });
  switch (options3.type) {
    case "hidden": {
      return empty3;
    }
    case "password": {
      return annotate2(text3("*".repeat(text11.length)), annotation);
    }
    case "text": {
      return annotate2(text3(text11), annotation);
    }
  }
}
function renderError3(nextState, pointer) {
  return Option7.match(nextState.error, {
    onNone: () => empty3,
    onSome: (error3) => Arr10.match(error3.split(/\r?\n/), {
      onEmpty: () => empty3,
      onNonEmpty: (errorLines) => {
        const annotateLine = (line5) => text3(line5).pipe(annotate2(combine2(italicized2, red3)));
        const prefix = cat2(annotate2(pointer, red3), space2);
        const lines2 = Arr10.map(errorLines, (str) => annotateLine(str));
        return cursorSavePosition3.pipe(cat2(hardLine2), cat2(prefix), cat2(align2(vsep2(lines2))), cat2(cursorRestorePosition3));
      }
    })
  });
}
function renderOutput4(nextState, leadingSymbol, trailingSymbol, options3, submitted = false) {
  const annotateLine = (line5) => annotate2(text3(line5), bold2);
  const promptLines = options3.message.split(/\r?\n/);
  const prefix = cat2(leadingSymbol, space2);
  if (Arr10.isNonEmptyReadonlyArray(promptLines)) {
    const lines2 = Arr10.map(promptLines, (line5) => annotateLine(line5));
    return prefix.pipe(cat2(nest2(vsep2(lines2), 2)), cat2(space2), cat2(trailingSymbol), cat2(space2), cat2(renderInput2(nextState, options3, submitted)));
  }
  return hsep2([prefix, trailingSymbol, renderInput2(nextState, options3, submitted)]);
}
function renderNextFrame5(state, options3) {
  return Effect12.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const figures2 = yield* figures;
    const leadingSymbol = annotate2(text3("?"), cyanBright2);
    const trailingSymbol = annotate2(figures2.pointerSmall, blackBright2);
    const promptMsg = renderOutput4(state, leadingSymbol, trailingSymbol, options3);
    const errorMsg = renderError3(state, figures2.pointerSmall);
    const offset = state.cursor - state.value.length;
    return promptMsg.pipe(cat2(errorMsg), cat2(cursorMove3(offset)), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function renderSubmission5(state, options3) {
  return Effect12.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const figures2 = yield* figures;
    const leadingSymbol = annotate2(figures2.tick, green3);
    const trailingSymbol = annotate2(figures2.ellipsis, blackBright2);
    const promptMsg = renderOutput4(state, leadingSymbol, trailingSymbol, options3, true);
    return promptMsg.pipe(cat2(hardLine2), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function processBackspace2(state) {
  if (state.cursor <= 0) {
    return Effect12.succeed(Action.Beep());
  }
  const beforeCursor = state.value.slice(0, state.cursor - 1);
  const afterCursor = state.value.slice(state.cursor);
  const cursor = state.cursor - 1;
  const value2 = `${beforeCursor}${afterCursor}`;
  return Effect12.succeed(Action.NextFrame({
    state: {
      ...state,
      cursor,
      value: value2,
      error: Option7.none()
    }
  }));
}
function processCursorLeft2(state) {
  if (state.cursor <= 0) {
    return Effect12.succeed(Action.Beep());
  }
  const cursor = state.cursor - 1;
  return Effect12.succeed(Action.NextFrame({
    state: {
      ...state,
      cursor,
      error: Option7.none()
    }
  }));
}
function processCursorRight2(state) {
  if (state.cursor >= state.value.length) {
    return Effect12.succeed(Action.Beep());
  }
  const cursor = Math.min(state.cursor + 1, state.value.length);
  return Effect12.succeed(Action.NextFrame({
    state: {
      ...state,
      cursor,
      error: Option7.none()
    }
  }));
}
function processTab(state, options3) {
  if (state.value === options3.default) {
    return Effect12.succeed(Action.Beep());
  }
  const value2 = getValue(state, options3);
  const cursor = value2.length;
  return Effect12.succeed(Action.NextFrame({
    state: {
      ...state,
      value: value2,
      cursor,
      error: Option7.none()
    }
  }));
}
function defaultProcessor2(input, state) {
  const beforeCursor = state.value.slice(0, state.cursor);
  const afterCursor = state.value.slice(state.cursor);
  const value2 = `${beforeCursor}${input}${afterCursor}`;
  const cursor = state.cursor + input.length;
  return Effect12.succeed(Action.NextFrame({
    state: {
      ...state,
      cursor,
      value: value2,
      error: Option7.none()
    }
  }));
}
var initialState2 = {
  cursor: 0,
  value: "",
  error: /* @__PURE__ */ Option7.none()
};
function handleRender4(options3) {
  return (state, action) => {
    return Action.$match(action, {
      Beep: () => Effect12.succeed(renderBeep5),
      NextFrame: ({
        state: state2
      }) => renderNextFrame5(state2, options3),
      Submit: () => renderSubmission5(state, options3)
    });
  };
}
function handleProcess4(options3) {
  return (input, state) => {
    switch (input.key.name) {
      case "backspace": {
        return processBackspace2(state);
      }
      case "left": {
        return processCursorLeft2(state);
      }
      case "right": {
        return processCursorRight2(state);
      }
      case "enter":
      case "return": {
        const value2 = getValue(state, options3);
        return Effect12.match(options3.validate(value2), {
          onFailure: (error3) => Action.NextFrame({
            state: {
              ...state,
              value: value2,
              error: Option7.some(error3)
            }
          }),
          onSuccess: (value3) => Action.Submit({
            value: value3
          })
        });
      }
      case "tab": {
        return processTab(state, options3);
      }
      default: {
        const value2 = Option7.getOrElse(input.input, () => "");
        return defaultProcessor2(value2, state);
      }
    }
  };
}
function handleClear5(options3) {
  return (state, _) => {
    return renderClearScreen(state, options3);
  };
}
function basePrompt(options3, type) {
  const opts = {
    default: "",
    type,
    validate: Effect12.succeed,
    ...options3
  };
  return custom(initialState2, {
    render: handleRender4(opts),
    process: handleProcess4(opts),
    clear: handleClear5(opts)
  });
}
var hidden = (options3) => basePrompt(options3, "hidden").pipe(map10(Redacted.make));
var text5 = (options3) => basePrompt(options3, "text");

// node_modules/@effect/cli/dist/esm/internal/prompt/toggle.js
import * as Arr11 from "effect/Array";
import * as Effect13 from "effect/Effect";
var renderBeep6 = /* @__PURE__ */ render2(beep3, {
  style: "pretty"
});
function handleClear6(options3) {
  return Effect13.gen(function* () {
    const terminal = yield* Terminal;
    const columns = yield* terminal.columns;
    const clearPrompt = cat2(eraseLine3, cursorLeft3);
    const clearOutput = eraseText(options3.message, columns);
    return clearOutput.pipe(cat2(clearPrompt), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function renderToggle(value2, options3, submitted = false) {
  const separator = annotate2(char3("/"), blackBright2);
  const selectedAnnotation = combine2(underlined2, submitted ? white3 : cyanBright2);
  const inactive = value2 ? text3(options3.inactive) : annotate2(text3(options3.inactive), selectedAnnotation);
  const active = value2 ? annotate2(text3(options3.active), selectedAnnotation) : text3(options3.active);
  return hsep2([active, separator, inactive]);
}
function renderOutput5(toggle2, leadingSymbol, trailingSymbol, options3) {
  const annotateLine = (line5) => annotate2(text3(line5), bold2);
  const promptLines = options3.message.split(/\r?\n/);
  const prefix = cat2(leadingSymbol, space2);
  if (Arr11.isNonEmptyReadonlyArray(promptLines)) {
    const lines2 = Arr11.map(promptLines, (line5) => annotateLine(line5));
    return prefix.pipe(cat2(nest2(vsep2(lines2), 2)), cat2(space2), cat2(trailingSymbol), cat2(space2), cat2(toggle2));
  }
  return hsep2([prefix, trailingSymbol, toggle2]);
}
function renderNextFrame6(state, options3) {
  return Effect13.gen(function* () {
    const terminal = yield* Terminal;
    const figures2 = yield* figures;
    const columns = yield* terminal.columns;
    const leadingSymbol = annotate2(text3("?"), cyanBright2);
    const trailingSymbol = annotate2(figures2.pointerSmall, blackBright2);
    const toggle2 = renderToggle(state, options3);
    const promptMsg = renderOutput5(toggle2, leadingSymbol, trailingSymbol, options3);
    return cursorHide3.pipe(cat2(promptMsg), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
function renderSubmission6(value2, options3) {
  return Effect13.gen(function* () {
    const terminal = yield* Terminal;
    const figures2 = yield* figures;
    const columns = yield* terminal.columns;
    const leadingSymbol = annotate2(figures2.tick, green3);
    const trailingSymbol = annotate2(figures2.ellipsis, blackBright2);
    const toggle2 = renderToggle(value2, options3, true);
    const promptMsg = renderOutput5(toggle2, leadingSymbol, trailingSymbol, options3);
    return promptMsg.pipe(cat2(hardLine2), optimize2(Deep), render2({
      style: "pretty",
      options: {
        lineWidth: columns
      }
    }));
  });
}
var activate = /* @__PURE__ */ Effect13.succeed(/* @__PURE__ */ Action.NextFrame({
  state: true
}));
var deactivate = /* @__PURE__ */ Effect13.succeed(/* @__PURE__ */ Action.NextFrame({
  state: false
}));
function handleRender5(options3) {
  return (state, action) => {
    switch (action._tag) {
      case "Beep": {
        return Effect13.succeed(renderBeep6);
      }
      case "NextFrame": {
        return renderNextFrame6(state, options3);
      }
      case "Submit": {
        return renderSubmission6(state, options3);
      }
    }
  };
}
function handleProcess5(input, state) {
  switch (input.key.name) {
    case "0":
    case "j":
    case "delete":
    case "right":
    case "down": {
      return deactivate;
    }
    case "1":
    case "k":
    case "left":
    case "up": {
      return activate;
    }
    case " ":
    case "tab": {
      return state ? deactivate : activate;
    }
    case "enter":
    case "return": {
      return Effect13.succeed(Action.Submit({
        value: state
      }));
    }
    default: {
      return Effect13.succeed(Action.Beep());
    }
  }
}
var toggle = (options3) => {
  const opts = {
    initial: false,
    active: "on",
    inactive: "off",
    ...options3
  };
  return custom(opts.initial, {
    render: handleRender5(opts),
    process: handleProcess5,
    clear: () => handleClear6(opts)
  });
};

// node_modules/@effect/cli/dist/esm/internal/primitive.js
var PrimitiveSymbolKey = "@effect/cli/Primitive";
var PrimitiveTypeId = /* @__PURE__ */ Symbol.for(PrimitiveSymbolKey);
var proto6 = {
  [PrimitiveTypeId]: {
    _A: (_) => _
  },
  pipe() {
    return pipeArguments3(this, arguments);
  }
};
var isPrimitive = (u) => typeof u === "object" && u != null && PrimitiveTypeId in u;
var isBool = (self) => isPrimitive(self) && isBoolType(self);
var isBoolType = (self) => self._tag === "Bool";
var trueValues = /* @__PURE__ */ Schema2.Literal("true", "1", "y", "yes", "on");
var isTrueValue = /* @__PURE__ */ Schema2.is(trueValues);
var falseValues = /* @__PURE__ */ Schema2.Literal("false", "0", "n", "no", "off");
var isFalseValue = /* @__PURE__ */ Schema2.is(falseValues);
var boolean = (defaultValue) => {
  const op = Object.create(proto6);
  op._tag = "Bool";
  op.defaultValue = defaultValue;
  return op;
};
var choice = (alternatives) => {
  const op = Object.create(proto6);
  op._tag = "Choice";
  op.alternatives = alternatives;
  return op;
};
var text6 = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto6);
  op._tag = "Text";
  return op;
})();
var getChoices = (self) => getChoicesInternal(self);
var getHelp = (self) => getHelpInternal(self);
var getTypeName = (self) => getTypeNameInternal(self);
var validate = /* @__PURE__ */ dual13(3, (self, value2, config2) => validateInternal(self, value2, config2));
var wizard = /* @__PURE__ */ dual13(2, (self, help2) => wizardInternal(self, help2));
var getChoicesInternal = (self) => {
  switch (self._tag) {
    case "Bool": {
      return Option8.some("true | false");
    }
    case "Choice": {
      const choices = pipe6(Arr12.map(self.alternatives, ([choice4]) => choice4), Arr12.join(" | "));
      return Option8.some(choices);
    }
    case "DateTime": {
      return Option8.some("date");
    }
    case "Float":
    case "Integer":
    case "Path":
    case "Redacted":
    case "Secret":
    case "Text": {
      return Option8.none();
    }
  }
};
var getHelpInternal = (self) => {
  switch (self._tag) {
    case "Bool": {
      return text4("A true or false value.");
    }
    case "Choice": {
      const choices = pipe6(Arr12.map(self.alternatives, ([choice4]) => choice4), Arr12.join(", "));
      return text4(`One of the following: ${choices}`);
    }
    case "DateTime": {
      return text4("A date without a time-zone in the ISO-8601 format, such as 2007-12-03T10:15:30.");
    }
    case "Float": {
      return text4("A floating point number.");
    }
    case "Integer": {
      return text4("An integer.");
    }
    case "Path": {
      if (self.pathType === "either" && self.pathExists === "yes") {
        return text4("An existing file or directory.");
      }
      if (self.pathType === "file" && self.pathExists === "yes") {
        return text4("An existing file.");
      }
      if (self.pathType === "directory" && self.pathExists === "yes") {
        return text4("An existing directory.");
      }
      if (self.pathType === "either" && self.pathExists === "no") {
        return text4("A file or directory that must not exist.");
      }
      if (self.pathType === "file" && self.pathExists === "no") {
        return text4("A file that must not exist.");
      }
      if (self.pathType === "directory" && self.pathExists === "no") {
        return text4("A directory that must not exist.");
      }
      if (self.pathType === "either" && self.pathExists === "either") {
        return text4("A file or directory.");
      }
      if (self.pathType === "file" && self.pathExists === "either") {
        return text4("A file.");
      }
      if (self.pathType === "directory" && self.pathExists === "either") {
        return text4("A directory.");
      }
      throw new Error(`[BUG]: Path.help - encountered invalid combination of path type ('${self.pathType}') and path existence ('${self.pathExists}')`);
    }
    case "Secret":
    case "Redacted": {
      return text4("A user-defined piece of text that is confidential.");
    }
    case "Text": {
      return text4("A user-defined piece of text.");
    }
  }
};
var getTypeNameInternal = (self) => {
  switch (self._tag) {
    case "Bool": {
      return "boolean";
    }
    case "Choice": {
      return "choice";
    }
    case "DateTime": {
      return "date";
    }
    case "Float": {
      return "float";
    }
    case "Integer": {
      return "integer";
    }
    case "Path": {
      if (self.pathType === "either") {
        return "path";
      }
      return self.pathType;
    }
    case "Redacted": {
      return "redacted";
    }
    case "Secret": {
      return "secret";
    }
    case "Text": {
      return "text";
    }
  }
};
var validateInternal = (self, value2, config2) => {
  switch (self._tag) {
    case "Bool": {
      return Option8.map(value2, (str) => normalizeCase(config2, str)).pipe(Option8.match({
        onNone: () => Effect14.orElseFail(self.defaultValue, () => `Missing default value for boolean parameter`),
        onSome: (value3) => isTrueValue(value3) ? Effect14.succeed(true) : isFalseValue(value3) ? Effect14.succeed(false) : Effect14.fail(`Unable to recognize '${value3}' as a valid boolean`)
      }));
    }
    case "Choice": {
      return Effect14.orElseFail(value2, () => `Choice options to not have a default value`).pipe(Effect14.flatMap((value3) => Arr12.findFirst(self.alternatives, ([choice4]) => choice4 === value3)), Effect14.mapBoth({
        onFailure: () => {
          const choices = pipe6(Arr12.map(self.alternatives, ([choice4]) => choice4), Arr12.join(", "));
          return `Expected one of the following cases: ${choices}`;
        },
        onSuccess: ([, value3]) => value3
      }));
    }
    case "DateTime": {
      return attempt(value2, getTypeNameInternal(self), Schema2.decodeUnknown(Schema2.Date));
    }
    case "Float": {
      return attempt(value2, getTypeNameInternal(self), Schema2.decodeUnknown(Schema2.NumberFromString));
    }
    case "Integer": {
      const intFromString = Schema2.compose(Schema2.NumberFromString, Schema2.Int);
      return attempt(value2, getTypeNameInternal(self), Schema2.decodeUnknown(intFromString));
    }
    case "Path": {
      return Effect14.flatMap(FileSystem, (fileSystem) => {
        const errorMsg = "Path options do not have a default value";
        return Effect14.orElseFail(value2, () => errorMsg).pipe(Effect14.tap((path3) => Effect14.orDie(fileSystem.exists(path3)).pipe(Effect14.tap((pathExists) => validatePathExistence(path3, self.pathExists, pathExists).pipe(Effect14.zipRight(validatePathType(path3, self.pathType, fileSystem).pipe(Effect14.when(() => self.pathExists !== "no" && pathExists))))))));
      });
    }
    case "Redacted": {
      return attempt(value2, getTypeNameInternal(self), Schema2.decodeUnknown(Schema2.String)).pipe(Effect14.map((value3) => EffectRedacted.make(value3)));
    }
    case "Secret": {
      return attempt(value2, getTypeNameInternal(self), Schema2.decodeUnknown(Schema2.String)).pipe(Effect14.map((value3) => EffectSecret.fromString(value3)));
    }
    case "Text": {
      return attempt(value2, getTypeNameInternal(self), Schema2.decodeUnknown(Schema2.String));
    }
  }
};
var attempt = (option, typeName, parse4) => Effect14.orElseFail(option, () => `${typeName} options do not have a default value`).pipe(Effect14.flatMap((value2) => Effect14.orElseFail(parse4(value2), () => `'${value2}' is not a ${typeName}`)));
var validatePathExistence = (path3, shouldPathExist, pathExists) => {
  if (shouldPathExist === "no" && pathExists) {
    return Effect14.fail(`Path '${path3}' must not exist`);
  }
  if (shouldPathExist === "yes" && !pathExists) {
    return Effect14.fail(`Path '${path3}' must exist`);
  }
  return Effect14.void;
};
var validatePathType = (path3, pathType, fileSystem) => {
  switch (pathType) {
    case "file": {
      const checkIsFile = fileSystem.stat(path3).pipe(Effect14.map((info) => info.type === "File"), Effect14.orDie);
      return Effect14.fail(`Expected path '${path3}' to be a regular file`).pipe(Effect14.unlessEffect(checkIsFile), Effect14.asVoid);
    }
    case "directory": {
      const checkIsDirectory = fileSystem.stat(path3).pipe(Effect14.map((info) => info.type === "Directory"), Effect14.orDie);
      return Effect14.fail(`Expected path '${path3}' to be a directory`).pipe(Effect14.unlessEffect(checkIsDirectory), Effect14.asVoid);
    }
    case "either": {
      return Effect14.void;
    }
  }
};
var wizardInternal = (self, help2) => {
  switch (self._tag) {
    case "Bool": {
      const primitiveHelp = p("Select true or false");
      const message = sequence(help2, primitiveHelp);
      const initial = Option8.getOrElse(self.defaultValue, () => false);
      return toggle({
        message: toAnsiText(message).trimEnd(),
        initial,
        active: "true",
        inactive: "false"
      }).pipe(map10((bool) => `${bool}`));
    }
    case "Choice": {
      const primitiveHelp = p("Select one of the following choices");
      const message = sequence(help2, primitiveHelp);
      return select({
        message: toAnsiText(message).trimEnd(),
        choices: Arr12.map(self.alternatives, ([title]) => ({
          title,
          value: title
        }))
      });
    }
    case "DateTime": {
      const primitiveHelp = p("Enter a date");
      const message = sequence(help2, primitiveHelp);
      return date({
        message: toAnsiText(message).trimEnd()
      }).pipe(map10((date5) => date5.toISOString()));
    }
    case "Float": {
      const primitiveHelp = p("Enter a floating point value");
      const message = sequence(help2, primitiveHelp);
      return float({
        message: toAnsiText(message).trimEnd()
      }).pipe(map10((value2) => `${value2}`));
    }
    case "Integer": {
      const primitiveHelp = p("Enter an integer");
      const message = sequence(help2, primitiveHelp);
      return integer({
        message: toAnsiText(message).trimEnd()
      }).pipe(map10((value2) => `${value2}`));
    }
    case "Path": {
      const primitiveHelp = p("Select a file system path");
      const message = sequence(help2, primitiveHelp);
      return file({
        type: self.pathType,
        message: toAnsiText(message).trimEnd()
      });
    }
    case "Redacted": {
      const primitiveHelp = p("Enter some text (value will be redacted)");
      const message = sequence(help2, primitiveHelp);
      return hidden({
        message: toAnsiText(message).trimEnd()
      });
    }
    case "Secret": {
      const primitiveHelp = p("Enter some text (value will be redacted)");
      const message = sequence(help2, primitiveHelp);
      return hidden({
        message: toAnsiText(message).trimEnd()
      });
    }
    case "Text": {
      const primitiveHelp = p("Enter some text");
      const message = sequence(help2, primitiveHelp);
      return text5({
        message: toAnsiText(message).trimEnd()
      });
    }
  }
};
var getBashCompletions = (self) => {
  switch (self._tag) {
    case "Bool": {
      return '"${cur}"';
    }
    case "DateTime":
    case "Float":
    case "Integer":
    case "Secret":
    case "Redacted":
    case "Text": {
      return '$(compgen -f "${cur}")';
    }
    case "Path": {
      switch (self.pathType) {
        case "file": {
          return self.pathExists === "yes" || self.pathExists === "either" ? '$(compgen -f "${cur}")' : "";
        }
        case "directory": {
          return self.pathExists === "yes" || self.pathExists === "either" ? '$(compgen -d "${cur}")' : "";
        }
        case "either": {
          return self.pathExists === "yes" || self.pathExists === "either" ? '$(compgen -f "${cur}")' : "";
        }
      }
    }
    case "Choice": {
      const choices = pipe6(Arr12.map(self.alternatives, ([choice4]) => choice4), Arr12.join(","));
      return `$(compgen -W "${choices}" -- "\${cur}")`;
    }
  }
};
var getFishCompletions = (self) => {
  switch (self._tag) {
    case "Bool": {
      return Arr12.empty();
    }
    case "DateTime":
    case "Float":
    case "Integer":
    case "Redacted":
    case "Secret":
    case "Text": {
      return Arr12.make("-r", "-f");
    }
    case "Path": {
      switch (self.pathType) {
        case "file": {
          return self.pathExists === "yes" || self.pathExists === "either" ? Arr12.make("-r", "-F") : Arr12.make("-r");
        }
        case "directory": {
          return self.pathExists === "yes" || self.pathExists === "either" ? Arr12.make("-r", "-f", "-a", `"(__fish_complete_directories (commandline -ct))"`) : Arr12.make("-r");
        }
        case "either": {
          return self.pathExists === "yes" || self.pathExists === "either" ? Arr12.make("-r", "-F") : Arr12.make("-r");
        }
      }
    }
    case "Choice": {
      const choices = pipe6(Arr12.map(self.alternatives, ([choice4]) => `${choice4}''`), Arr12.join(","));
      return Arr12.make("-r", "-f", "-a", `"{${choices}}"`);
    }
  }
};
var getZshCompletions = (self) => {
  switch (self._tag) {
    case "Bool": {
      return "";
    }
    case "Choice": {
      const choices = pipe6(Arr12.map(self.alternatives, ([name]) => name), Arr12.join(" "));
      return `:CHOICE:(${choices})`;
    }
    case "DateTime": {
      return "";
    }
    case "Float": {
      return "";
    }
    case "Integer": {
      return "";
    }
    case "Path": {
      switch (self.pathType) {
        case "file": {
          return self.pathExists === "yes" || self.pathExists === "either" ? ":PATH:_files" : "";
        }
        case "directory": {
          return self.pathExists === "yes" || self.pathExists === "either" ? ":PATH:_files -/" : "";
        }
        case "either": {
          return self.pathExists === "yes" || self.pathExists === "either" ? ":PATH:_files" : "";
        }
      }
    }
    case "Redacted":
    case "Secret":
    case "Text": {
      return "";
    }
  }
};

// node_modules/@effect/cli/dist/esm/internal/usage.js
import * as Arr13 from "effect/Array";
import { dual as dual14, pipe as pipe7 } from "effect/Function";
import * as Option9 from "effect/Option";
var empty8 = {
  _tag: "Empty"
};
var mixed = {
  _tag: "Empty"
};
var named = (names, acceptedValues) => ({
  _tag: "Named",
  names,
  acceptedValues
});
var optional = (self) => ({
  _tag: "Optional",
  usage: self
});
var repeated = (self) => ({
  _tag: "Repeated",
  usage: self
});
var alternation = /* @__PURE__ */ dual14(2, (self, that) => ({
  _tag: "Alternation",
  left: self,
  right: that
}));
var concat2 = /* @__PURE__ */ dual14(2, (self, that) => ({
  _tag: "Concat",
  left: self,
  right: that
}));
var getHelp2 = (self) => {
  const spans2 = enumerate(self, defaultConfig);
  if (Arr13.isNonEmptyReadonlyArray(spans2)) {
    const head3 = Arr13.headNonEmpty(spans2);
    const tail = Arr13.tailNonEmpty(spans2);
    if (Arr13.isNonEmptyReadonlyArray(tail)) {
      return pipe7(Arr13.map(spans2, (span3) => p(span3)), Arr13.reduceRight(empty5, (left3, right4) => sequence(left3, right4)));
    }
    return p(head3);
  }
  return empty5;
};
var enumerate = /* @__PURE__ */ dual14(2, (self, config2) => render3(simplify(self, config2), config2));
var simplify = (self, config2) => {
  switch (self._tag) {
    case "Empty": {
      return empty8;
    }
    case "Mixed": {
      return mixed;
    }
    case "Named": {
      if (Option9.isNone(Arr13.head(render3(self, config2)))) {
        return empty8;
      }
      return self;
    }
    case "Optional": {
      if (self.usage._tag === "Empty") {
        return empty8;
      }
      const usage = simplify(self.usage, config2);
      return usage._tag === "Empty" ? empty8 : usage._tag === "Optional" ? usage : optional(usage);
    }
    case "Repeated": {
      const usage = simplify(self.usage, config2);
      return usage._tag === "Empty" ? empty8 : repeated(usage);
    }
    case "Alternation": {
      const leftUsage = simplify(self.left, config2);
      const rightUsage = simplify(self.right, config2);
      return leftUsage._tag === "Empty" ? rightUsage : rightUsage._tag === "Empty" ? leftUsage : alternation(leftUsage, rightUsage);
    }
    case "Concat": {
      const leftUsage = simplify(self.left, config2);
      const rightUsage = simplify(self.right, config2);
      return leftUsage._tag === "Empty" ? rightUsage : rightUsage._tag === "Empty" ? leftUsage : concat2(leftUsage, rightUsage);
    }
  }
};
var render3 = (self, config2) => {
  switch (self._tag) {
    case "Empty": {
      return Arr13.of(text4(""));
    }
    case "Mixed": {
      return Arr13.of(text4("<command>"));
    }
    case "Named": {
      const typeInfo = config2.showTypes ? Option9.match(self.acceptedValues, {
        onNone: () => empty4,
        onSome: (s) => concat(space3, text4(s))
      }) : empty4;
      const namesToShow = config2.showAllNames ? self.names : self.names.length > 1 ? pipe7(Arr13.filter(self.names, (name) => name.startsWith("--")), Arr13.head, Option9.map(Arr13.of), Option9.getOrElse(() => self.names)) : self.names;
      const nameInfo = text4(Arr13.join(namesToShow, ", "));
      return config2.showAllNames && self.names.length > 1 ? Arr13.of(spans([text4("("), nameInfo, typeInfo, text4(")")])) : Arr13.of(concat(nameInfo, typeInfo));
    }
    case "Optional": {
      return Arr13.map(render3(self.usage, config2), (span3) => spans([text4("["), span3, text4("]")]));
    }
    case "Repeated": {
      return Arr13.map(render3(self.usage, config2), (span3) => concat(span3, text4("...")));
    }
    case "Alternation": {
      if (self.left._tag === "Repeated" || self.right._tag === "Repeated" || self.left._tag === "Concat" || self.right._tag === "Concat") {
        return Arr13.appendAll(render3(self.left, config2), render3(self.right, config2));
      }
      return Arr13.flatMap(render3(self.left, config2), (left3) => Arr13.map(render3(self.right, config2), (right4) => spans([left3, text4("|"), right4])));
    }
    case "Concat": {
      const leftSpan = render3(self.left, config2);
      const rightSpan = render3(self.right, config2);
      const separator = Arr13.isNonEmptyReadonlyArray(leftSpan) && Arr13.isNonEmptyReadonlyArray(rightSpan) ? space3 : empty4;
      return Arr13.flatMap(leftSpan, (left3) => Arr13.map(rightSpan, (right4) => spans([left3, separator, right4])));
    }
  }
};

// node_modules/@effect/cli/dist/esm/internal/validationError.js
var ValidationErrorSymbolKey = "@effect/cli/ValidationError";
var ValidationErrorTypeId = /* @__PURE__ */ Symbol.for(ValidationErrorSymbolKey);
var proto7 = {
  [ValidationErrorTypeId]: ValidationErrorTypeId
};
var isValidationError = (u) => typeof u === "object" && u != null && ValidationErrorTypeId in u;
var isCommandMismatch = (self) => self._tag === "CommandMismatch";
var isHelpRequested = (self) => self._tag === "HelpRequested";
var isMultipleValuesDetected = (self) => self._tag === "MultipleValuesDetected";
var isMissingValue = (self) => self._tag === "MissingValue";
var commandMismatch = (error3) => {
  const op = Object.create(proto7);
  op._tag = "CommandMismatch";
  op.error = error3;
  return op;
};
var correctedFlag = (error3) => {
  const op = Object.create(proto7);
  op._tag = "CorrectedFlag";
  op.error = error3;
  return op;
};
var invalidArgument = (error3) => {
  const op = Object.create(proto7);
  op._tag = "InvalidArgument";
  op.error = error3;
  return op;
};
var invalidValue = (error3) => {
  const op = Object.create(proto7);
  op._tag = "InvalidValue";
  op.error = error3;
  return op;
};
var missingFlag = (error3) => {
  const op = Object.create(proto7);
  op._tag = "MissingFlag";
  op.error = error3;
  return op;
};
var missingValue = (error3) => {
  const op = Object.create(proto7);
  op._tag = "MissingValue";
  op.error = error3;
  return op;
};
var multipleValuesDetected = (error3, values) => {
  const op = Object.create(proto7);
  op._tag = "MultipleValuesDetected";
  op.error = error3;
  op.values = values;
  return op;
};
var noBuiltInMatch = (error3) => {
  const op = Object.create(proto7);
  op._tag = "NoBuiltInMatch";
  op.error = error3;
  return op;
};
var unclusteredFlag = (error3, unclustered, rest) => {
  const op = Object.create(proto7);
  op._tag = "UnclusteredFlag";
  op.error = error3;
  op.unclustered = unclustered;
  op.rest = rest;
  return op;
};

// node_modules/@effect/cli/dist/esm/internal/args.js
var ArgsSymbolKey = "@effect/cli/Args";
var ArgsTypeId = /* @__PURE__ */ Symbol.for(ArgsSymbolKey);
var proto8 = {
  [ArgsTypeId]: {
    _A: (_) => _
  },
  pipe() {
    return pipeArguments4(this, arguments);
  }
};
var isArgs = (u) => typeof u === "object" && u != null && ArgsTypeId in u;
var isEmpty5 = (self) => self._tag === "Empty";
var all = function() {
  if (arguments.length === 1) {
    if (isArgs(arguments[0])) {
      return map26(arguments[0], (x) => [x]);
    } else if (Arr14.isArray(arguments[0])) {
      return allTupled(arguments[0]);
    } else {
      const entries = Object.entries(arguments[0]);
      let result = map26(entries[0][1], (value2) => ({
        [entries[0][0]]: value2
      }));
      if (entries.length === 1) {
        return result;
      }
      const rest = entries.slice(1);
      for (const [key, options3] of rest) {
        result = map26(makeBoth(result, options3), ([record, value2]) => ({
          ...record,
          [key]: value2
        }));
      }
      return result;
    }
  }
  return allTupled(arguments[0]);
};
var none10 = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto8);
  op._tag = "Empty";
  return op;
})();
var text7 = (config2) => makeSingle(Option10.fromNullable(config2?.name), text6);
var getHelp3 = (self) => getHelpInternal2(self);
var getUsage = (self) => getUsageInternal(self);
var map26 = /* @__PURE__ */ dual15(2, (self, f) => mapEffect(self, (a) => Effect15.succeed(f(a))));
var mapEffect = /* @__PURE__ */ dual15(2, (self, f) => makeMap(self, f));
var repeated2 = (self) => makeVariadic(self, Option10.none(), Option10.none());
var validate2 = /* @__PURE__ */ dual15(3, (self, args, config2) => validateInternal2(self, args, config2));
var wizard2 = /* @__PURE__ */ dual15(2, (self, config2) => wizardInternal2(self, config2));
var allTupled = (arg) => {
  if (arg.length === 0) {
    return none10;
  }
  if (arg.length === 1) {
    return map26(arg[0], (x) => [x]);
  }
  let result = map26(arg[0], (x) => [x]);
  for (let i = 1; i < arg.length; i++) {
    const curr = arg[i];
    result = map26(makeBoth(result, curr), ([a, b]) => [...a, b]);
  }
  return result;
};
var getHelpInternal2 = (self) => {
  switch (self._tag) {
    case "Empty": {
      return empty5;
    }
    case "Single": {
      return descriptionList([[weak(self.name), sequence(p(getHelp(self.primitiveType)), self.description)]]);
    }
    case "Map": {
      return getHelpInternal2(self.args);
    }
    case "Both": {
      return sequence(getHelpInternal2(self.left), getHelpInternal2(self.right));
    }
    case "Variadic": {
      const help2 = getHelpInternal2(self.args);
      return mapDescriptionList(help2, (oldSpan, oldBlock) => {
        const min2 = getMinSizeInternal(self);
        const max2 = getMaxSizeInternal(self);
        const newSpan = text4(Option10.isSome(self.max) ? ` ${min2} - ${max2}` : min2 === 0 ? "..." : ` ${min2}+`);
        const newBlock = p(Option10.isSome(self.max) ? `This argument must be repeated at least ${min2} times and may be repeated up to ${max2} times.` : min2 === 0 ? "This argument may be repeated zero or more times." : `This argument must be repeated at least ${min2} times.`);
        return [concat(oldSpan, newSpan), sequence(oldBlock, newBlock)];
      });
    }
    case "WithDefault": {
      return mapDescriptionList(getHelpInternal2(self.args), (span3, block) => {
        const optionalDescription = Option10.isOption(self.fallback) ? Option10.match(self.fallback, {
          onNone: () => p("This setting is optional."),
          onSome: (fallbackValue) => {
            const inspectableValue = Predicate.isObject(fallbackValue) ? fallbackValue : String(fallbackValue);
            const displayValue = Inspectable.toStringUnknown(inspectableValue, 0);
            return p(`This setting is optional. Defaults to: ${displayValue}`);
          }
        }) : p("This setting is optional.");
        return [span3, sequence(block, optionalDescription)];
      });
    }
    case "WithFallbackConfig": {
      return mapDescriptionList(getHelpInternal2(self.args), (span3, block) => [span3, sequence(block, p("This argument can be set from environment variables."))]);
    }
  }
};
var getMinSizeInternal = (self) => {
  switch (self._tag) {
    case "Empty":
    case "WithDefault":
    case "WithFallbackConfig": {
      return 0;
    }
    case "Single": {
      return 1;
    }
    case "Map": {
      return getMinSizeInternal(self.args);
    }
    case "Both": {
      const leftMinSize = getMinSizeInternal(self.left);
      const rightMinSize = getMinSizeInternal(self.right);
      return leftMinSize + rightMinSize;
    }
    case "Variadic": {
      const argsMinSize = getMinSizeInternal(self.args);
      return Math.floor(Option10.getOrElse(self.min, () => 0) * argsMinSize);
    }
  }
};
var getMaxSizeInternal = (self) => {
  switch (self._tag) {
    case "Empty": {
      return 0;
    }
    case "Single": {
      return 1;
    }
    case "Map":
    case "WithDefault":
    case "WithFallbackConfig": {
      return getMaxSizeInternal(self.args);
    }
    case "Both": {
      const leftMaxSize = getMaxSizeInternal(self.left);
      const rightMaxSize = getMaxSizeInternal(self.right);
      return leftMaxSize + rightMaxSize;
    }
    case "Variadic": {
      const argsMaxSize = getMaxSizeInternal(self.args);
      return Math.floor(Option10.getOrElse(self.max, () => Number.MAX_SAFE_INTEGER / 2) * argsMaxSize);
    }
  }
};
var getUsageInternal = (self) => {
  switch (self._tag) {
    case "Empty": {
      return empty8;
    }
    case "Single": {
      return named(Arr14.of(self.name), getChoices(self.primitiveType));
    }
    case "Map": {
      return getUsageInternal(self.args);
    }
    case "Both": {
      return concat2(getUsageInternal(self.left), getUsageInternal(self.right));
    }
    case "Variadic": {
      return repeated(getUsageInternal(self.args));
    }
    case "WithDefault":
    case "WithFallbackConfig": {
      return optional(getUsageInternal(self.args));
    }
  }
};
var makeSingle = (pseudoName, primitiveType, description = empty5) => {
  const op = Object.create(proto8);
  op._tag = "Single";
  op.name = `<${Option10.getOrElse(pseudoName, () => getTypeName(primitiveType))}>`;
  op.pseudoName = pseudoName;
  op.primitiveType = primitiveType;
  op.description = description;
  return op;
};
var makeMap = (self, f) => {
  const op = Object.create(proto8);
  op._tag = "Map";
  op.args = self;
  op.f = f;
  return op;
};
var makeBoth = (left3, right4) => {
  const op = Object.create(proto8);
  op._tag = "Both";
  op.left = left3;
  op.right = right4;
  return op;
};
var makeVariadic = (args, min2, max2) => {
  const op = Object.create(proto8);
  op._tag = "Variadic";
  op.args = args;
  op.min = min2;
  op.max = max2;
  return op;
};
var validateInternal2 = (self, args, config2) => {
  switch (self._tag) {
    case "Empty": {
      return Effect15.succeed([args, void 0]);
    }
    case "Single": {
      return Effect15.suspend(() => {
        return Arr14.matchLeft(args, {
          onEmpty: () => {
            const choices = getChoices(self.primitiveType);
            if (Option10.isSome(self.pseudoName) && Option10.isSome(choices)) {
              return Effect15.fail(missingValue(p(`Missing argument <${self.pseudoName.value}> with choices ${choices.value}`)));
            }
            if (Option10.isSome(self.pseudoName)) {
              return Effect15.fail(missingValue(p(`Missing argument <${self.pseudoName.value}>`)));
            }
            if (Option10.isSome(choices)) {
              return Effect15.fail(missingValue(p(`Missing argument ${getTypeName(self.primitiveType)} with choices ${choices.value}`)));
            }
            return Effect15.fail(missingValue(p(`Missing argument ${getTypeName(self.primitiveType)}`)));
          },
          onNonEmpty: (head3, tail) => validate(self.primitiveType, Option10.some(head3), config2).pipe(Effect15.mapBoth({
            onFailure: (text11) => invalidArgument(p(text11)),
            onSuccess: (a) => [tail, a]
          }))
        });
      });
    }
    case "Map": {
      return validateInternal2(self.args, args, config2).pipe(Effect15.flatMap(([leftover, a]) => Effect15.matchEffect(self.f(a), {
        onFailure: (doc) => Effect15.fail(invalidArgument(doc)),
        onSuccess: (b) => Effect15.succeed([leftover, b])
      })));
    }
    case "Both": {
      return validateInternal2(self.left, args, config2).pipe(Effect15.flatMap(([args2, a]) => validateInternal2(self.right, args2, config2).pipe(Effect15.map(([args3, b]) => [args3, [a, b]]))));
    }
    case "Variadic": {
      const min1 = Option10.getOrElse(self.min, () => 0);
      const max1 = Option10.getOrElse(self.max, () => Number.MAX_SAFE_INTEGER);
      const loop = (args2, acc) => {
        if (acc.length >= max1) {
          return Effect15.succeed([args2, acc]);
        }
        return validateInternal2(self.args, args2, config2).pipe(Effect15.matchEffect({
          onFailure: (failure) => acc.length >= min1 && Arr14.isEmptyReadonlyArray(args2) ? Effect15.succeed([args2, acc]) : Effect15.fail(failure),
          onSuccess: ([args3, a]) => loop(args3, Arr14.append(acc, a))
        }));
      };
      return loop(args, Arr14.empty()).pipe(Effect15.map(([args2, acc]) => [args2, acc]));
    }
    case "WithDefault": {
      return validateInternal2(self.args, args, config2).pipe(Effect15.catchTag("MissingValue", () => Effect15.succeed([args, self.fallback])));
    }
    case "WithFallbackConfig": {
      return validateInternal2(self.args, args, config2).pipe(Effect15.catchTag("MissingValue", (e) => Effect15.map(Effect15.catchAll(self.config, (e2) => {
        if (ConfigError.isMissingDataOnly(e2)) {
          const help2 = p(String(e2));
          const error3 = invalidValue(help2);
          return Effect15.fail(error3);
        }
        return Effect15.fail(e);
      }), (value2) => [args, value2])));
    }
  }
};
var wizardInternal2 = (self, config2) => {
  switch (self._tag) {
    case "Empty": {
      return Effect15.succeed(Arr14.empty());
    }
    case "Single": {
      const help2 = getHelpInternal2(self);
      return wizard(self.primitiveType, help2).pipe(Effect15.zipLeft(Console.log()), Effect15.flatMap((input) => {
        const args = Arr14.of(input);
        return validateInternal2(self, args, config2).pipe(Effect15.as(args));
      }));
    }
    case "Map": {
      return wizardInternal2(self.args, config2).pipe(Effect15.tap((args) => validateInternal2(self.args, args, config2)));
    }
    case "Both": {
      return Effect15.zipWith(wizardInternal2(self.left, config2), wizardInternal2(self.right, config2), (left3, right4) => Arr14.appendAll(left3, right4)).pipe(Effect15.tap((args) => validateInternal2(self, args, config2)));
    }
    case "Variadic": {
      const repeatHelp = p("How many times should this argument should be repeated?");
      const message = pipe8(getHelpInternal2(self), sequence(repeatHelp));
      return integer({
        message: toAnsiText(message).trimEnd(),
        min: getMinSizeInternal(self),
        max: getMaxSizeInternal(self)
      }).pipe(Effect15.zipLeft(Console.log()), Effect15.flatMap((n) => n <= 0 ? Effect15.succeed(Arr14.empty()) : Ref.make(Arr14.empty()).pipe(Effect15.flatMap((ref) => wizardInternal2(self.args, config2).pipe(Effect15.flatMap((args) => Ref.update(ref, Arr14.appendAll(args))), Effect15.repeatN(n - 1), Effect15.zipRight(Ref.get(ref)), Effect15.tap((args) => validateInternal2(self, args, config2)))))));
    }
    case "WithDefault": {
      const defaultHelp = p(`This argument is optional - use the default?`);
      const message = pipe8(getHelpInternal2(self.args), sequence(defaultHelp));
      return select({
        message: toAnsiText(message).trimEnd(),
        choices: [{
          title: `Default ['${JSON.stringify(self.fallback)}']`,
          value: true
        }, {
          title: "Custom",
          value: false
        }]
      }).pipe(Effect15.zipLeft(Console.log()), Effect15.flatMap((useFallback) => useFallback ? Effect15.succeed(Arr14.empty()) : wizardInternal2(self.args, config2)));
    }
    case "WithFallbackConfig": {
      const defaultHelp = p(`Try load this option from the environment?`);
      const message = pipe8(getHelpInternal2(self.args), sequence(defaultHelp));
      return select({
        message: toAnsiText(message).trimEnd(),
        choices: [{
          title: `Use environment variables`,
          value: true
        }, {
          title: "Custom",
          value: false
        }]
      }).pipe(Effect15.zipLeft(Console.log()), Effect15.flatMap((useFallback) => useFallback ? Effect15.succeed(Arr14.empty()) : wizardInternal2(self.args, config2)));
    }
  }
};
var getShortDescription = (self) => {
  switch (self._tag) {
    case "Empty":
    case "Both": {
      return "";
    }
    case "Single": {
      return getText(getSpan(self.description));
    }
    case "Map":
    case "Variadic":
    case "WithDefault":
    case "WithFallbackConfig": {
      return getShortDescription(self.args);
    }
  }
};
var getFishCompletions2 = (self) => {
  switch (self._tag) {
    case "Empty": {
      return Arr14.empty();
    }
    case "Single": {
      const description = getShortDescription(self);
      return pipe8(getFishCompletions(self.primitiveType), Arr14.appendAll(description.length === 0 ? Arr14.empty() : Arr14.of(`-d '${escapeSingleQuoted(description)}'`)), Arr14.join(" "), Arr14.of);
    }
    case "Both": {
      return pipe8(getFishCompletions2(self.left), Arr14.appendAll(getFishCompletions2(self.right)));
    }
    case "Map":
    case "Variadic":
    case "WithDefault":
    case "WithFallbackConfig": {
      return getFishCompletions2(self.args);
    }
  }
};
var getZshCompletions2 = (self, state = {
  multiple: false,
  optional: false
}) => {
  switch (self._tag) {
    case "Empty": {
      return Arr14.empty();
    }
    case "Single": {
      const multiple = state.multiple ? "*" : "";
      const optional4 = state.optional ? "::" : ":";
      const shortDescription = getShortDescription(self);
      const description = shortDescription.length > 0 ? ` -- ${escapeSingleQuoted(shortDescription)}` : "";
      const possibleValues = getZshCompletions(self.primitiveType);
      return possibleValues.length === 0 ? Arr14.empty() : Arr14.of(`${multiple}${optional4}${self.name}${description}${possibleValues}`);
    }
    case "Map": {
      return getZshCompletions2(self.args, state);
    }
    case "Both": {
      const left3 = getZshCompletions2(self.left, state);
      const right4 = getZshCompletions2(self.right, state);
      return Arr14.appendAll(left3, right4);
    }
    case "Variadic": {
      return Option10.isSome(self.max) && self.max.value > 1 ? getZshCompletions2(self.args, {
        ...state,
        multiple: true
      }) : getZshCompletions2(self.args, state);
    }
    case "WithDefault":
    case "WithFallbackConfig": {
      return getZshCompletions2(self.args, {
        ...state,
        optional: true
      });
    }
  }
};

// node_modules/@effect/cli/dist/esm/Args.js
var repeated3 = repeated2;
var text8 = text7;

// node_modules/@effect/cli/dist/esm/internal/command.js
import * as Arr18 from "effect/Array";
import * as Context3 from "effect/Context";
import * as Effect19 from "effect/Effect";
import * as Effectable2 from "effect/Effectable";
import { dual as dual20, identity as identity2 } from "effect/Function";
import { globalValue } from "effect/GlobalValue";
import { pipeArguments as pipeArguments8 } from "effect/Pipeable";

// node_modules/@effect/cli/dist/esm/internal/commandDescriptor.js
import * as Arr16 from "effect/Array";
import * as Console3 from "effect/Console";
import * as Effect17 from "effect/Effect";
import * as Either3 from "effect/Either";
import { dual as dual18, pipe as pipe10 } from "effect/Function";
import * as HashMap2 from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import * as Option13 from "effect/Option";
import * as Order2 from "effect/Order";
import { pipeArguments as pipeArguments6 } from "effect/Pipeable";
import * as Ref3 from "effect/Ref";
import * as SynchronizedRef from "effect/SynchronizedRef";

// node_modules/@effect/cli/dist/esm/HelpDoc.js
var p2 = p;

// node_modules/@effect/cli/dist/esm/internal/options.js
import * as Arr15 from "effect/Array";
import * as Config from "effect/Config";
import * as ConfigError2 from "effect/ConfigError";
import * as Console2 from "effect/Console";
import * as Effect16 from "effect/Effect";
import * as Either2 from "effect/Either";
import { dual as dual16, pipe as pipe9 } from "effect/Function";
import * as HashMap from "effect/HashMap";
import * as Inspectable2 from "effect/Inspectable";
import * as Option11 from "effect/Option";
import * as Order from "effect/Order";
import * as ParseResult2 from "effect/ParseResult";
import { pipeArguments as pipeArguments5 } from "effect/Pipeable";
import * as Predicate2 from "effect/Predicate";
import * as Ref2 from "effect/Ref";

// node_modules/@effect/cli/dist/esm/internal/autoCorrect.js
var levensteinDistance = (first2, second, config2) => {
  if (first2.length === 0 && second.length === 0) {
    return 0;
  }
  if (first2.length === 0) {
    return second.length;
  }
  if (second.length === 0) {
    return first2.length;
  }
  const rowCount = first2.length;
  const columnCount = second.length;
  const matrix = new Array(rowCount);
  const normalFirst = normalizeCase(config2, first2);
  const normalSecond = normalizeCase(config2, second);
  for (let x = 0; x <= rowCount; x++) {
    matrix[x] = new Array(columnCount);
    matrix[x][0] = x;
  }
  for (let y = 0; y <= columnCount; y++) {
    matrix[0][y] = y;
  }
  for (let row = 1; row <= rowCount; row++) {
    for (let col = 1; col <= columnCount; col++) {
      const cost = normalFirst.charAt(row - 1) === normalSecond.charAt(col - 1) ? 0 : 1;
      matrix[row][col] = Math.min(matrix[row][col - 1] + 1, Math.min(matrix[row - 1][col] + 1, matrix[row - 1][col - 1] + cost));
    }
  }
  return matrix[rowCount][columnCount];
};

// node_modules/@effect/cli/dist/esm/internal/prompt/list.js
var list3 = (options3) => text5(options3).pipe(map10((output) => output.split(options3.delimiter || ",")));

// node_modules/@effect/cli/dist/esm/internal/options.js
var OptionsSymbolKey = "@effect/cli/Options";
var OptionsTypeId = /* @__PURE__ */ Symbol.for(OptionsSymbolKey);
var proto9 = {
  [OptionsTypeId]: {
    _A: (_) => _
  },
  pipe() {
    return pipeArguments5(this, arguments);
  }
};
var isOptions = (u) => typeof u === "object" && u != null && OptionsTypeId in u;
var isEmpty7 = (self) => self._tag === "Empty";
var isSingle = (self) => self._tag === "Single";
var all2 = function() {
  if (arguments.length === 1) {
    if (isOptions(arguments[0])) {
      return map30(arguments[0], (x) => [x]);
    } else if (Arr15.isArray(arguments[0])) {
      return allTupled2(arguments[0]);
    } else {
      const entries = Object.entries(arguments[0]);
      let result = map30(entries[0][1], (value2) => ({
        [entries[0][0]]: value2
      }));
      if (entries.length === 1) {
        return result;
      }
      const rest = entries.slice(1);
      for (const [key, options3] of rest) {
        result = map30(makeBoth2(result, options3), ([record, value2]) => ({
          ...record,
          [key]: value2
        }));
      }
      return result;
    }
  }
  return allTupled2(arguments[0]);
};
var defaultBooleanOptions = {
  ifPresent: true,
  negationNames: [],
  aliases: []
};
var boolean4 = (name, options3) => {
  const {
    aliases,
    ifPresent,
    negationNames
  } = {
    ...defaultBooleanOptions,
    ...options3
  };
  const option = makeSingle2(name, aliases, boolean(Option11.some(ifPresent)));
  if (Arr15.isNonEmptyReadonlyArray(negationNames)) {
    const head3 = Arr15.headNonEmpty(negationNames);
    const tail = Arr15.tailNonEmpty(negationNames);
    const negationOption = makeSingle2(head3, tail, boolean(Option11.some(!ifPresent)));
    return withDefault2(orElse4(option, negationOption), !ifPresent);
  }
  return withDefault2(option, !ifPresent);
};
var choiceWithValue = (name, choices) => makeSingle2(name, Arr15.empty(), choice(choices));
var none12 = /* @__PURE__ */ (() => {
  const op = /* @__PURE__ */ Object.create(proto9);
  op._tag = "Empty";
  return op;
})();
var text9 = (name) => makeSingle2(name, Arr15.empty(), text6);
var getHelp4 = (self) => getHelpInternal3(self);
var getUsage2 = (self) => getUsageInternal2(self);
var map30 = /* @__PURE__ */ dual16(2, (self, f) => makeMap2(self, (a) => Either2.right(f(a))));
var optional3 = (self) => withDefault2(map30(self, Option11.some), Option11.none());
var orElse4 = /* @__PURE__ */ dual16(2, (self, that) => orElseEither(self, that).pipe(map30(Either2.merge)));
var orElseEither = /* @__PURE__ */ dual16(2, (self, that) => makeOrElse(self, that));
var processCommandLine = /* @__PURE__ */ dual16(3, (self, args, config2) => matchOptions(args, toParseableInstruction(self), config2).pipe(Effect16.flatMap(([error3, commandArgs, matchedOptions]) => parseInternal(self, matchedOptions, config2).pipe(Effect16.catchAll((e) => Option11.match(error3, {
  onNone: () => Effect16.fail(e),
  onSome: (err) => Effect16.fail(err)
})), Effect16.map((a) => [error3, commandArgs, a])))));
var withAlias = /* @__PURE__ */ dual16(2, (self, alias) => modifySingle(self, (single) => {
  const aliases = Arr15.append(single.aliases, alias);
  return makeSingle2(single.name, aliases, single.primitiveType, single.description, single.pseudoName);
}));
var withDefault2 = /* @__PURE__ */ dual16(2, (self, fallback) => makeWithDefault(self, fallback));
var withDescription2 = /* @__PURE__ */ dual16(2, (self, desc) => modifySingle(self, (single) => {
  const description = sequence(single.description, p(desc));
  return makeSingle2(single.name, single.aliases, single.primitiveType, description, single.pseudoName);
}));
var wizard3 = /* @__PURE__ */ dual16(2, (self, config2) => wizardInternal3(self, config2));
var allTupled2 = (arg) => {
  if (arg.length === 0) {
    return none12;
  }
  if (arg.length === 1) {
    return map30(arg[0], (x) => [x]);
  }
  let result = map30(arg[0], (x) => [x]);
  for (let i = 1; i < arg.length; i++) {
    const curr = arg[i];
    result = map30(makeBoth2(result, curr), ([a, b]) => [...a, b]);
  }
  return result;
};
var getHelpInternal3 = (self) => {
  switch (self._tag) {
    case "Empty": {
      return empty5;
    }
    case "Single": {
      return descriptionList(Arr15.of([getSpan(getHelp2(getUsageInternal2(self))), sequence(p(getHelp(self.primitiveType)), self.description)]));
    }
    case "KeyValueMap": {
      const identifier = Option11.getOrThrow(getIdentifierInternal(self.argumentOption));
      return mapDescriptionList(getHelpInternal3(self.argumentOption), (span3, oldBlock) => {
        const header = p("This setting is a property argument which:");
        const single = `${identifier} key1=value key2=value2`;
        const multiple = `${identifier} key1=value ${identifier} key2=value2`;
        const description = enumeration([p(`May be specified a single time:  '${single}'`), p(`May be specified multiple times: '${multiple}'`)]);
        const newBlock = pipe9(oldBlock, sequence(header), sequence(description));
        return [span3, newBlock];
      });
    }
    case "Map": {
      return getHelpInternal3(self.options);
    }
    case "Both":
    case "OrElse": {
      return sequence(getHelpInternal3(self.left), getHelpInternal3(self.right));
    }
    case "Variadic": {
      const help2 = getHelpInternal3(self.argumentOption);
      return mapDescriptionList(help2, (oldSpan, oldBlock) => {
        const min2 = getMinSizeInternal2(self);
        const max2 = getMaxSizeInternal2(self);
        const newSpan = text4(Option11.isSome(self.max) ? ` ${min2} - ${max2}` : min2 === 0 ? "..." : ` ${min2}+`);
        const newBlock = p(Option11.isSome(self.max) ? `This option must be repeated at least ${min2} times and may be repeated up to ${max2} times.` : min2 === 0 ? "This option may be repeated zero or more times." : `This option must be repeated at least ${min2} times.`);
        return [concat(oldSpan, newSpan), sequence(oldBlock, newBlock)];
      });
    }
    case "WithDefault": {
      return mapDescriptionList(getHelpInternal3(self.options), (span3, block) => {
        const optionalDescription = Option11.isOption(self.fallback) ? Option11.match(self.fallback, {
          onNone: () => p("This setting is optional."),
          onSome: (fallbackValue) => {
            const inspectableValue = Predicate2.isObject(fallbackValue) ? fallbackValue : String(fallbackValue);
            const displayValue = Inspectable2.toStringUnknown(inspectableValue, 0);
            return p(`This setting is optional. Defaults to: ${displayValue}`);
          }
        }) : p("This setting is optional.");
        return [span3, sequence(block, optionalDescription)];
      });
    }
    case "WithFallback": {
      const helpDoc = Config.isConfig(self.effect) ? p("This option can be set from environment variables.") : isPrompt(self.effect) ? p("Will prompt the user for input if this option is not provided.") : empty5;
      return mapDescriptionList(getHelpInternal3(self.options), (span3, block) => [span3, sequence(block, helpDoc)]);
    }
  }
};
var getIdentifierInternal = (self) => {
  switch (self._tag) {
    case "Empty": {
      return Option11.none();
    }
    case "Single": {
      return Option11.some(self.fullName);
    }
    case "Both":
    case "OrElse": {
      const ids = Arr15.getSomes([getIdentifierInternal(self.left), getIdentifierInternal(self.right)]);
      return Arr15.match(ids, {
        onEmpty: () => Option11.none(),
        onNonEmpty: (ids2) => Option11.some(Arr15.join(ids2, ", "))
      });
    }
    case "KeyValueMap":
    case "Variadic": {
      return getIdentifierInternal(self.argumentOption);
    }
    case "Map":
    case "WithFallback":
    case "WithDefault": {
      return getIdentifierInternal(self.options);
    }
  }
};
var getMinSizeInternal2 = (self) => {
  switch (self._tag) {
    case "Empty":
    case "WithDefault":
    case "WithFallback": {
      return 0;
    }
    case "Single":
    case "KeyValueMap": {
      return 1;
    }
    case "Map": {
      return getMinSizeInternal2(self.options);
    }
    case "Both": {
      const leftMinSize = getMinSizeInternal2(self.left);
      const rightMinSize = getMinSizeInternal2(self.right);
      return leftMinSize + rightMinSize;
    }
    case "OrElse": {
      const leftMinSize = getMinSizeInternal2(self.left);
      const rightMinSize = getMinSizeInternal2(self.right);
      return Math.min(leftMinSize, rightMinSize);
    }
    case "Variadic": {
      const selfMinSize = Option11.getOrElse(self.min, () => 0);
      const argumentOptionMinSize = getMinSizeInternal2(self.argumentOption);
      return selfMinSize * argumentOptionMinSize;
    }
  }
};
var getMaxSizeInternal2 = (self) => {
  switch (self._tag) {
    case "Empty": {
      return 0;
    }
    case "Single": {
      return 1;
    }
    case "KeyValueMap": {
      return Number.MAX_SAFE_INTEGER;
    }
    case "Map":
    case "WithDefault":
    case "WithFallback": {
      return getMaxSizeInternal2(self.options);
    }
    case "Both": {
      const leftMaxSize = getMaxSizeInternal2(self.left);
      const rightMaxSize = getMaxSizeInternal2(self.right);
      return leftMaxSize + rightMaxSize;
    }
    case "OrElse": {
      const leftMin = getMaxSizeInternal2(self.left);
      const rightMin = getMaxSizeInternal2(self.right);
      return Math.min(leftMin, rightMin);
    }
    case "Variadic": {
      const selfMaxSize = Option11.getOrElse(self.max, () => Number.MAX_SAFE_INTEGER / 2);
      const optionsMaxSize = getMaxSizeInternal2(self.argumentOption);
      return Math.floor(selfMaxSize * optionsMaxSize);
    }
  }
};
var getUsageInternal2 = (self) => {
  switch (self._tag) {
    case "Empty": {
      return empty8;
    }
    case "Single": {
      const acceptedValues = isBool(self.primitiveType) ? Option11.none() : Option11.orElse(getChoices(self.primitiveType), () => Option11.some(self.placeholder));
      return named(getNames(self), acceptedValues);
    }
    case "KeyValueMap": {
      return getUsageInternal2(self.argumentOption);
    }
    case "Map": {
      return getUsageInternal2(self.options);
    }
    case "Both": {
      return concat2(getUsageInternal2(self.left), getUsageInternal2(self.right));
    }
    case "OrElse": {
      return alternation(getUsageInternal2(self.left), getUsageInternal2(self.right));
    }
    case "Variadic": {
      return repeated(getUsageInternal2(self.argumentOption));
    }
    case "WithDefault":
    case "WithFallback": {
      return optional(getUsageInternal2(self.options));
    }
  }
};
var isBoolInternal = (self) => {
  switch (self._tag) {
    case "Single": {
      return isBool(self.primitiveType);
    }
    case "Map": {
      return isBoolInternal(self.options);
    }
    case "WithDefault": {
      return isBoolInternal(self.options);
    }
    default: {
      return false;
    }
  }
};
var makeBoth2 = (left3, right4) => {
  const op = Object.create(proto9);
  op._tag = "Both";
  op.left = left3;
  op.right = right4;
  return op;
};
var makeFullName = (str) => str.length === 1 ? [true, `-${str}`] : [false, `--${str}`];
var makeKeyValueMap = (argumentOption) => {
  const op = Object.create(proto9);
  op._tag = "KeyValueMap";
  op.argumentOption = argumentOption;
  return op;
};
var makeMap2 = (options3, f) => {
  const op = Object.create(proto9);
  op._tag = "Map";
  op.options = options3;
  op.f = f;
  return op;
};
var makeOrElse = (left3, right4) => {
  const op = Object.create(proto9);
  op._tag = "OrElse";
  op.left = left3;
  op.right = right4;
  return op;
};
var makeSingle2 = (name, aliases, primitiveType, description = empty5, pseudoName = Option11.none()) => {
  const op = Object.create(proto9);
  op._tag = "Single";
  op.name = name;
  op.fullName = makeFullName(name)[1];
  op.placeholder = `${Option11.getOrElse(pseudoName, () => getTypeName(primitiveType))}`;
  op.aliases = aliases;
  op.primitiveType = primitiveType;
  op.description = description;
  op.pseudoName = pseudoName;
  return op;
};
var makeVariadic2 = (argumentOption, min2, max2) => {
  if (!isSingle(argumentOption)) {
    throw new Error("InvalidArgumentException: only single options can be variadic");
  }
  const op = Object.create(proto9);
  op._tag = "Variadic";
  op.argumentOption = argumentOption;
  op.min = min2;
  op.max = max2;
  return op;
};
var makeWithDefault = (options3, fallback) => {
  const op = Object.create(proto9);
  op._tag = "WithDefault";
  op.options = options3;
  op.fallback = fallback;
  return op;
};
var makeWithFallback = (options3, effect) => {
  const op = Object.create(proto9);
  op._tag = "WithFallback";
  op.options = options3;
  op.effect = effect;
  return op;
};
var modifySingle = (self, f) => {
  switch (self._tag) {
    case "Empty": {
      return none12;
    }
    case "Single": {
      return f(self);
    }
    case "KeyValueMap": {
      return makeKeyValueMap(f(self.argumentOption));
    }
    case "Map": {
      return makeMap2(modifySingle(self.options, f), self.f);
    }
    case "Both": {
      return makeBoth2(modifySingle(self.left, f), modifySingle(self.right, f));
    }
    case "OrElse": {
      return makeOrElse(modifySingle(self.left, f), modifySingle(self.right, f));
    }
    case "Variadic": {
      return makeVariadic2(f(self.argumentOption), self.min, self.max);
    }
    case "WithDefault": {
      return makeWithDefault(modifySingle(self.options, f), self.fallback);
    }
    case "WithFallback": {
      return makeWithFallback(modifySingle(self.options, f), self.effect);
    }
  }
};
var getNames = (self) => {
  const loop = (self2) => {
    switch (self2._tag) {
      case "Empty": {
        return Arr15.empty();
      }
      case "Single": {
        return Arr15.prepend(self2.aliases, self2.name);
      }
      case "KeyValueMap":
      case "Variadic": {
        return loop(self2.argumentOption);
      }
      case "Map":
      case "WithDefault":
      case "WithFallback": {
        return loop(self2.options);
      }
      case "Both":
      case "OrElse": {
        const left3 = loop(self2.left);
        const right4 = loop(self2.right);
        return Arr15.appendAll(left3, right4);
      }
    }
  };
  const order = Order.mapInput(Order.boolean, (tuple3) => !tuple3[0]);
  return pipe9(loop(self), Arr15.map((str) => makeFullName(str)), Arr15.sort(order), Arr15.map((tuple3) => tuple3[1]));
};
var toParseableInstruction = (self) => {
  switch (self._tag) {
    case "Empty": {
      return Arr15.empty();
    }
    case "Single":
    case "KeyValueMap":
    case "Variadic": {
      return Arr15.of(self);
    }
    case "Map":
    case "WithDefault":
    case "WithFallback": {
      return toParseableInstruction(self.options);
    }
    case "Both":
    case "OrElse": {
      return Arr15.appendAll(toParseableInstruction(self.left), toParseableInstruction(self.right));
    }
  }
};
var keyValueSplitter = /=(.*)/;
var parseInternal = (self, args, config2) => {
  switch (self._tag) {
    case "Empty": {
      return Effect16.void;
    }
    case "Single": {
      const singleNames = Arr15.filterMap(getNames(self), (name) => HashMap.get(args, name));
      if (Arr15.isNonEmptyReadonlyArray(singleNames)) {
        const head3 = Arr15.headNonEmpty(singleNames);
        const tail = Arr15.tailNonEmpty(singleNames);
        if (Arr15.isEmptyReadonlyArray(tail)) {
          if (Arr15.isEmptyReadonlyArray(head3)) {
            return validate(self.primitiveType, Option11.none(), config2).pipe(Effect16.mapError((e) => invalidValue(p(e))));
          }
          if (Arr15.isNonEmptyReadonlyArray(head3) && Arr15.isEmptyReadonlyArray(Arr15.tailNonEmpty(head3))) {
            const value2 = Arr15.headNonEmpty(head3);
            return validate(self.primitiveType, Option11.some(value2), config2).pipe(Effect16.mapError((e) => invalidValue(p(e))));
          }
          return Effect16.fail(multipleValuesDetected(empty5, head3));
        }
        const error4 = p(`More than one reference to option '${self.fullName}' detected`);
        return Effect16.fail(invalidValue(error4));
      }
      const error3 = p(`Expected to find option: '${self.fullName}'`);
      return Effect16.fail(missingValue(error3));
    }
    case "KeyValueMap": {
      const extractKeyValue = (value2) => {
        const split = value2.trim().split(keyValueSplitter, 2);
        if (Arr15.isNonEmptyReadonlyArray(split) && split.length === 2 && split[1] !== "") {
          return Effect16.succeed(split);
        }
        const error3 = p(`Expected a key/value pair but received '${value2}'`);
        return Effect16.fail(invalidArgument(error3));
      };
      return parseInternal(self.argumentOption, args, config2).pipe(Effect16.matchEffect({
        onFailure: (e) => isMultipleValuesDetected(e) ? Effect16.forEach(e.values, (kv) => extractKeyValue(kv)).pipe(Effect16.map(HashMap.fromIterable)) : Effect16.fail(e),
        onSuccess: (kv) => extractKeyValue(kv).pipe(Effect16.map(HashMap.make))
      }));
    }
    case "Map": {
      return parseInternal(self.options, args, config2).pipe(Effect16.flatMap((a) => self.f(a)));
    }
    case "Both": {
      return parseInternal(self.left, args, config2).pipe(Effect16.catchAll((err1) => parseInternal(self.right, args, config2).pipe(Effect16.matchEffect({
        onFailure: (err2) => {
          const error3 = sequence(err1.error, err2.error);
          return Effect16.fail(missingValue(error3));
        },
        onSuccess: () => Effect16.fail(err1)
      }))), Effect16.zip(parseInternal(self.right, args, config2)));
    }
    case "OrElse": {
      return parseInternal(self.left, args, config2).pipe(Effect16.matchEffect({
        onFailure: (err1) => parseInternal(self.right, args, config2).pipe(Effect16.mapBoth({
          onFailure: (err2) => (
            // orElse option is only missing in case neither option was given
            isMissingValue(err1) && isMissingValue(err2) ? missingValue(sequence(err1.error, err2.error)) : invalidValue(sequence(err1.error, err2.error))
          ),
          onSuccess: (b) => Either2.right(b)
        })),
        onSuccess: (a) => parseInternal(self.right, args, config2).pipe(Effect16.matchEffect({
          onFailure: () => Effect16.succeed(Either2.left(a)),
          onSuccess: () => {
            const leftUid = Option11.getOrElse(getIdentifierInternal(self.left), () => "???");
            const rightUid = Option11.getOrElse(getIdentifierInternal(self.right), () => "???");
            const error3 = p(`Collision between two options detected - you can only specify one of either: ['${leftUid}', '${rightUid}']`);
            return Effect16.fail(invalidValue(error3));
          }
        }))
      }));
    }
    case "Variadic": {
      const min2 = Option11.getOrElse(self.min, () => 0);
      const max2 = Option11.getOrElse(self.max, () => Number.MAX_SAFE_INTEGER);
      const matchedArgument = Arr15.filterMap(getNames(self), (name) => HashMap.get(args, name));
      const validateMinMax = (values) => {
        if (values.length < min2) {
          const name = self.argumentOption.fullName;
          const error3 = `Expected at least ${min2} value(s) for option: '${name}'`;
          return Effect16.fail(invalidValue(p(error3)));
        }
        if (values.length > max2) {
          const name = self.argumentOption.fullName;
          const error3 = `Expected at most ${max2} value(s) for option: '${name}'`;
          return Effect16.fail(invalidValue(p(error3)));
        }
        const primitive = self.argumentOption.primitiveType;
        const validatePrimitive = (value2) => validate(primitive, Option11.some(value2), config2).pipe(Effect16.mapError((e) => invalidValue(p(e))));
        return Effect16.forEach(values, (value2) => validatePrimitive(value2));
      };
      if (Arr15.every(matchedArgument, Arr15.isEmptyReadonlyArray)) {
        return validateMinMax(Arr15.empty());
      }
      return parseInternal(self.argumentOption, args, config2).pipe(Effect16.matchEffect({
        onFailure: (error3) => isMultipleValuesDetected(error3) ? validateMinMax(error3.values) : Effect16.fail(error3),
        onSuccess: (value2) => validateMinMax(Arr15.of(value2))
      }));
    }
    case "WithDefault": {
      return parseInternal(self.options, args, config2).pipe(Effect16.catchTag("MissingValue", () => Effect16.succeed(self.fallback)));
    }
    case "WithFallback": {
      return parseInternal(self.options, args, config2).pipe(Effect16.catchTag("MissingValue", (e) => self.effect.pipe(Effect16.catchAll((e2) => {
        if (Predicate2.isTagged(e2, "QuitException")) {
          return Effect16.die(e2);
        }
        if (ConfigError2.isConfigError(e2) && !ConfigError2.isMissingDataOnly(e2)) {
          const help2 = p(String(e2));
          const error3 = invalidValue(help2);
          return Effect16.fail(error3);
        }
        return Effect16.fail(e);
      }))));
    }
  }
};
var wizardInternal3 = (self, config2) => {
  switch (self._tag) {
    case "Empty": {
      return Effect16.succeed(Arr15.empty());
    }
    case "Single": {
      const help2 = getHelpInternal3(self);
      return wizard(self.primitiveType, help2).pipe(Effect16.flatMap((input) => {
        const args = Arr15.make(getNames(self)[0], input);
        return parseCommandLine(self, args, config2).pipe(Effect16.as(args));
      }), Effect16.zipLeft(Console2.log()));
    }
    case "KeyValueMap": {
      const message = p("Enter `key=value` pairs separated by spaces");
      return list3({
        message: toAnsiText(message).trim(),
        delimiter: " "
      }).pipe(Effect16.flatMap((args) => {
        const identifier = Option11.getOrElse(getIdentifierInternal(self), () => "");
        return parseInternal(self, HashMap.make([identifier, args]), config2).pipe(Effect16.as(Arr15.prepend(args, identifier)));
      }), Effect16.zipLeft(Console2.log()));
    }
    case "Map": {
      return wizardInternal3(self.options, config2);
    }
    case "Both": {
      return Effect16.zipWith(wizardInternal3(self.left, config2), wizardInternal3(self.right, config2), (left3, right4) => Arr15.appendAll(left3, right4));
    }
    case "OrElse": {
      const alternativeHelp = p("Select which option you would like to use");
      const message = pipe9(getHelpInternal3(self), sequence(alternativeHelp));
      const makeChoice = (title, value2) => ({
        title,
        value: value2
      });
      const choices = Arr15.getSomes([Option11.map(getIdentifierInternal(self.left), (title) => makeChoice(title, self.left)), Option11.map(getIdentifierInternal(self.right), (title) => makeChoice(title, self.right))]);
      return select({
        message: toAnsiText(message).trimEnd(),
        choices
      }).pipe(Effect16.flatMap((option) => wizardInternal3(option, config2)));
    }
    case "Variadic": {
      const repeatHelp = p("How many times should this argument be repeated?");
      const message = pipe9(getHelpInternal3(self), sequence(repeatHelp));
      return integer({
        message: toAnsiText(message).trimEnd(),
        min: getMinSizeInternal2(self),
        max: getMaxSizeInternal2(self)
      }).pipe(Effect16.flatMap((n) => n <= 0 ? Effect16.succeed(Arr15.empty()) : Ref2.make(Arr15.empty()).pipe(Effect16.flatMap((ref) => wizardInternal3(self.argumentOption, config2).pipe(Effect16.flatMap((args) => Ref2.update(ref, Arr15.appendAll(args))), Effect16.repeatN(n - 1), Effect16.zipRight(Ref2.get(ref)))))));
    }
    case "WithDefault": {
      if (isBoolInternal(self.options)) {
        return wizardInternal3(self.options, config2);
      }
      const defaultHelp = p(`This option is optional - use the default?`);
      const message = pipe9(getHelpInternal3(self.options), sequence(defaultHelp));
      return select({
        message: toAnsiText(message).trimEnd(),
        choices: [{
          title: "Yes",
          value: true,
          description: `use the default ${Option11.isOption(self.fallback) ? Option11.match(self.fallback, {
            onNone: () => "",
            onSome: (a) => `(${JSON.stringify(a)})`
          }) : `(${JSON.stringify(self.fallback)})`}`
        }, {
          title: "No",
          value: false,
          description: "use a custom value"
        }]
      }).pipe(Effect16.zipLeft(Console2.log()), Effect16.flatMap((useFallback) => useFallback ? Effect16.succeed(Arr15.empty()) : wizardInternal3(self.options, config2)));
    }
    case "WithFallback": {
      if (isBoolInternal(self.options)) {
        return wizardInternal3(self.options, config2);
      }
      if (isPrompt(self.effect)) {
        return wizardInternal3(self.options, config2);
      }
      const defaultHelp = p(`Try load this option from the environment?`);
      const message = pipe9(getHelpInternal3(self.options), sequence(defaultHelp));
      return select({
        message: toAnsiText(message).trimEnd(),
        choices: [{
          title: `Use environment variables`,
          value: true
        }, {
          title: "Custom",
          value: false
        }]
      }).pipe(Effect16.zipLeft(Console2.log()), Effect16.flatMap((useFallback) => useFallback ? Effect16.succeed(Arr15.empty()) : wizardInternal3(self.options, config2)));
    }
  }
};
var matchOptions = (input, options3, config2) => {
  if (Arr15.isNonEmptyReadonlyArray(options3)) {
    return findOptions(input, options3, config2).pipe(Effect16.flatMap(([otherArgs, otherOptions, map1]) => {
      if (HashMap.isEmpty(map1)) {
        return Effect16.succeed([Option11.none(), input, map1]);
      }
      return matchOptions(otherArgs, otherOptions, config2).pipe(Effect16.map(([error3, otherArgs2, map210]) => [error3, otherArgs2, merge2(map1, Arr15.fromIterable(map210))]));
    }), Effect16.catchAll((e) => Effect16.succeed([Option11.some(e), input, HashMap.empty()])));
  }
  return Arr15.isEmptyReadonlyArray(input) ? Effect16.succeed([Option11.none(), Arr15.empty(), HashMap.empty()]) : Effect16.succeed([Option11.none(), input, HashMap.empty()]);
};
var findOptions = (input, options3, config2) => Arr15.matchLeft(options3, {
  onEmpty: () => Effect16.succeed([input, Arr15.empty(), HashMap.empty()]),
  onNonEmpty: (head3, tail) => parseCommandLine(head3, input, config2).pipe(Effect16.flatMap(({
    leftover,
    parsed
  }) => Option11.match(parsed, {
    onNone: () => findOptions(leftover, tail, config2).pipe(Effect16.map(([nextArgs, nextOptions, map39]) => [nextArgs, Arr15.prepend(nextOptions, head3), map39])),
    onSome: ({
      name,
      values
    }) => Effect16.succeed([leftover, tail, HashMap.make([name, values])])
  })), Effect16.catchTags({
    CorrectedFlag: (e) => findOptions(input, tail, config2).pipe(Effect16.catchSome(() => Option11.some(Effect16.fail(e))), Effect16.flatMap(([otherArgs, otherOptions, map39]) => Effect16.fail(e).pipe(Effect16.when(() => HashMap.isEmpty(map39)), Effect16.as([otherArgs, Arr15.prepend(otherOptions, head3), map39])))),
    MissingFlag: () => findOptions(input, tail, config2).pipe(Effect16.map(([otherArgs, otherOptions, map39]) => [otherArgs, Arr15.prepend(otherOptions, head3), map39])),
    UnclusteredFlag: (e) => matchUnclustered(e.unclustered, e.rest, options3, config2).pipe(Effect16.catchAll(() => Effect16.fail(e)))
  }))
});
var CLUSTERED_REGEX = /^-{1}([^-]{2,}$)/;
var FLAG_REGEX = /^(--[^=]+)(?:=(.+))?$/;
var processArgs = (args) => Arr15.matchLeft(args, {
  onEmpty: () => Effect16.succeed(Arr15.empty()),
  onNonEmpty: (head3, tail) => {
    const value2 = head3.trim();
    if (CLUSTERED_REGEX.test(value2)) {
      const unclustered = value2.substring(1).split("").map((c) => `-${c}`);
      return Effect16.fail(unclusteredFlag(empty5, unclustered, tail));
    }
    if (FLAG_REGEX.test(value2)) {
      const result = FLAG_REGEX.exec(value2);
      if (result !== null && result[2] !== void 0) {
        return Effect16.succeed(Arr15.appendAll([result[1], result[2]], tail));
      }
    }
    return Effect16.succeed(args);
  }
});
var parseCommandLine = (self, args, config2) => {
  switch (self._tag) {
    case "Single": {
      return processArgs(args).pipe(Effect16.flatMap((args2) => Arr15.matchLeft(args2, {
        onEmpty: () => {
          const error3 = p(`Expected to find option: '${self.fullName}'`);
          return Effect16.fail(missingFlag(error3));
        },
        onNonEmpty: (head3, tail) => {
          const normalize = (value2) => normalizeCase(config2, value2);
          const normalizedHead = normalize(head3);
          const normalizedNames = Arr15.map(getNames(self), (name) => normalize(name));
          if (Arr15.contains(normalizedNames, normalizedHead)) {
            if (isBool(self.primitiveType)) {
              return Arr15.matchLeft(tail, {
                onEmpty: () => {
                  const parsed2 = Option11.some({
                    name: head3,
                    values: Arr15.empty()
                  });
                  return Effect16.succeed({
                    parsed: parsed2,
                    leftover: tail
                  });
                },
                onNonEmpty: (value2, leftover2) => {
                  if (isTrueValue(value2)) {
                    const parsed3 = Option11.some({
                      name: head3,
                      values: Arr15.of("true")
                    });
                    return Effect16.succeed({
                      parsed: parsed3,
                      leftover: leftover2
                    });
                  }
                  if (isFalseValue(value2)) {
                    const parsed3 = Option11.some({
                      name: head3,
                      values: Arr15.of("false")
                    });
                    return Effect16.succeed({
                      parsed: parsed3,
                      leftover: leftover2
                    });
                  }
                  const parsed2 = Option11.some({
                    name: head3,
                    values: Arr15.empty()
                  });
                  return Effect16.succeed({
                    parsed: parsed2,
                    leftover: tail
                  });
                }
              });
            }
            return Arr15.matchLeft(tail, {
              onEmpty: () => {
                const error3 = p(`Expected a value following option: '${self.fullName}'`);
                return Effect16.fail(missingValue(error3));
              },
              onNonEmpty: (value2, leftover2) => {
                const parsed2 = Option11.some({
                  name: head3,
                  values: Arr15.of(value2)
                });
                return Effect16.succeed({
                  parsed: parsed2,
                  leftover: leftover2
                });
              }
            });
          }
          if (head3.startsWith("-")) {
            if (self.name.length > config2.autoCorrectLimit + 1 && levensteinDistance(head3, self.fullName, config2) <= config2.autoCorrectLimit) {
              const error4 = p(`The flag '${head3}' is not recognized. Did you mean '${self.fullName}'?`);
              return Effect16.fail(correctedFlag(error4));
            }
            const error3 = p(`Expected to find option: '${self.fullName}'`);
            return Effect16.fail(missingFlag(error3));
          }
          let optionIndex = -1;
          let equalsValue = void 0;
          for (let i = 0; i < tail.length; i++) {
            const arg = tail[i];
            const normalizedArg = normalize(arg);
            if (Arr15.contains(normalizedNames, normalizedArg)) {
              optionIndex = i;
              break;
            }
            const flagMatch = FLAG_REGEX.exec(arg);
            if (flagMatch !== null) {
              const normalizedFlag = normalize(flagMatch[1]);
              if (Arr15.contains(normalizedNames, normalizedFlag)) {
                optionIndex = i;
                equalsValue = flagMatch[2];
                break;
              }
            }
          }
          if (optionIndex === -1) {
            const error3 = p(`Expected to find option: '${self.fullName}'`);
            return Effect16.fail(missingFlag(error3));
          }
          const rawArg = tail[optionIndex];
          const optionName = equalsValue !== void 0 ? FLAG_REGEX.exec(rawArg)[1] : rawArg;
          const beforeOption = Arr15.prepend(tail.slice(0, optionIndex), head3);
          const afterOption = tail.slice(optionIndex + 1);
          if (isBool(self.primitiveType)) {
            if (equalsValue !== void 0) {
              if (isTrueValue(equalsValue)) {
                const parsed3 = Option11.some({
                  name: optionName,
                  values: Arr15.of("true")
                });
                const leftover3 = Arr15.appendAll(beforeOption, afterOption);
                return Effect16.succeed({
                  parsed: parsed3,
                  leftover: leftover3
                });
              }
              if (isFalseValue(equalsValue)) {
                const parsed3 = Option11.some({
                  name: optionName,
                  values: Arr15.of("false")
                });
                const leftover3 = Arr15.appendAll(beforeOption, afterOption);
                return Effect16.succeed({
                  parsed: parsed3,
                  leftover: leftover3
                });
              }
            }
            if (afterOption.length > 0) {
              const nextValue = afterOption[0];
              if (isTrueValue(nextValue)) {
                const parsed3 = Option11.some({
                  name: optionName,
                  values: Arr15.of("true")
                });
                const leftover3 = Arr15.appendAll(beforeOption, afterOption.slice(1));
                return Effect16.succeed({
                  parsed: parsed3,
                  leftover: leftover3
                });
              }
              if (isFalseValue(nextValue)) {
                const parsed3 = Option11.some({
                  name: optionName,
                  values: Arr15.of("false")
                });
                const leftover3 = Arr15.appendAll(beforeOption, afterOption.slice(1));
                return Effect16.succeed({
                  parsed: parsed3,
                  leftover: leftover3
                });
              }
            }
            const parsed2 = Option11.some({
              name: optionName,
              values: Arr15.empty()
            });
            const leftover2 = Arr15.appendAll(beforeOption, afterOption);
            return Effect16.succeed({
              parsed: parsed2,
              leftover: leftover2
            });
          }
          if (equalsValue !== void 0) {
            const parsed2 = Option11.some({
              name: optionName,
              values: Arr15.of(equalsValue)
            });
            const leftover2 = Arr15.appendAll(beforeOption, afterOption);
            return Effect16.succeed({
              parsed: parsed2,
              leftover: leftover2
            });
          }
          if (afterOption.length === 0) {
            const error3 = p(`Expected a value following option: '${self.fullName}'`);
            return Effect16.fail(missingValue(error3));
          }
          const optionValue = afterOption[0];
          const parsed = Option11.some({
            name: optionName,
            values: Arr15.of(optionValue)
          });
          const leftover = Arr15.appendAll(beforeOption, afterOption.slice(1));
          return Effect16.succeed({
            parsed,
            leftover
          });
        }
      })));
    }
    case "KeyValueMap": {
      const normalizedNames = Arr15.map(getNames(self.argumentOption), (name) => normalizeCase(config2, name));
      return Arr15.matchLeft(args, {
        onEmpty: () => Effect16.succeed({
          parsed: Option11.none(),
          leftover: args
        }),
        onNonEmpty: (head3, tail) => {
          const loop = (args2) => {
            let keyValues = Arr15.empty();
            let leftover2 = args2;
            while (Arr15.isNonEmptyReadonlyArray(leftover2)) {
              const name = Arr15.headNonEmpty(leftover2).trim();
              const normalizedName2 = normalizeCase(config2, name);
              if (leftover2.length >= 2 && Arr15.contains(normalizedNames, normalizedName2)) {
                const keyValue = leftover2[1].trim();
                const [key, value2] = keyValue.split("=");
                if (key !== void 0 && value2 !== void 0 && value2.length > 0) {
                  keyValues = Arr15.append(keyValues, keyValue);
                  leftover2 = leftover2.slice(2);
                  continue;
                }
              }
              if (name.includes("=")) {
                const [key, value2] = name.split("=");
                if (key !== void 0 && value2 !== void 0 && value2.length > 0) {
                  keyValues = Arr15.append(keyValues, name);
                  leftover2 = leftover2.slice(1);
                  continue;
                }
              }
              break;
            }
            return [keyValues, leftover2];
          };
          const normalizedName = normalizeCase(config2, head3);
          if (Arr15.contains(normalizedNames, normalizedName)) {
            const [values2, leftover2] = loop(tail);
            return Effect16.succeed({
              parsed: Option11.some({
                name: head3,
                values: values2
              }),
              leftover: leftover2
            });
          }
          if (head3.startsWith("-")) {
            return Effect16.succeed({
              parsed: Option11.none(),
              leftover: args
            });
          }
          let optionIndex = -1;
          for (let i = 0; i < tail.length; i++) {
            const arg = tail[i];
            const normalizedArg = normalizeCase(config2, arg);
            if (Arr15.contains(normalizedNames, normalizedArg)) {
              optionIndex = i;
              break;
            }
          }
          if (optionIndex === -1) {
            return Effect16.succeed({
              parsed: Option11.none(),
              leftover: args
            });
          }
          const optionName = tail[optionIndex];
          const beforeOption = Arr15.prepend(tail.slice(0, optionIndex), head3);
          const afterOption = tail.slice(optionIndex + 1);
          const [values, remaining] = loop(afterOption);
          const leftover = Arr15.appendAll(beforeOption, remaining);
          return Effect16.succeed({
            parsed: Option11.some({
              name: optionName,
              values
            }),
            leftover
          });
        }
      });
    }
    case "Variadic": {
      const normalizedNames = Arr15.map(getNames(self.argumentOption), (name) => normalizeCase(config2, name));
      let optionName = void 0;
      let values = Arr15.empty();
      let unparsed = args;
      let leftover = Arr15.empty();
      while (Arr15.isNonEmptyReadonlyArray(unparsed)) {
        const name = Arr15.headNonEmpty(unparsed);
        const normalizedName = normalizeCase(config2, name);
        if (Arr15.contains(normalizedNames, normalizedName)) {
          if (optionName === void 0) {
            optionName = name;
          }
          const value2 = unparsed[1];
          if (value2 !== void 0 && value2.length > 0) {
            values = Arr15.append(values, value2.trim());
          }
          unparsed = unparsed.slice(2);
        } else {
          leftover = Arr15.append(leftover, Arr15.headNonEmpty(unparsed));
          unparsed = unparsed.slice(1);
        }
      }
      const parsed = Option11.fromNullable(optionName).pipe(Option11.orElse(() => Option11.some(self.argumentOption.fullName)), Option11.map((name) => ({
        name,
        values
      })));
      return Effect16.succeed({
        parsed,
        leftover
      });
    }
  }
};
var matchUnclustered = (input, tail, options3, config2) => {
  if (Arr15.isNonEmptyReadonlyArray(input)) {
    const flag = Arr15.headNonEmpty(input);
    const otherFlags = Arr15.tailNonEmpty(input);
    return findOptions(Arr15.of(flag), options3, config2).pipe(Effect16.flatMap(([_, opts1, map1]) => {
      if (HashMap.isEmpty(map1)) {
        return Effect16.fail(unclusteredFlag(empty5, Arr15.empty(), tail));
      }
      return matchUnclustered(otherFlags, tail, opts1, config2).pipe(Effect16.map(([_2, opts2, map210]) => [tail, opts2, merge2(map1, Arr15.fromIterable(map210))]));
    }));
  }
  return Effect16.succeed([tail, options3, HashMap.empty()]);
};
var merge2 = (map1, map210) => {
  if (Arr15.isNonEmptyReadonlyArray(map210)) {
    const head3 = Arr15.headNonEmpty(map210);
    const tail = Arr15.tailNonEmpty(map210);
    const newMap = Option11.match(HashMap.get(map1, head3[0]), {
      onNone: () => HashMap.set(map1, head3[0], head3[1]),
      onSome: (elems) => HashMap.set(map1, head3[0], Arr15.appendAll(elems, head3[1]))
    });
    return merge2(newMap, tail);
  }
  return map1;
};
var escape = (string7) => escapeSingleQuoted(string7.replaceAll("\\", "\\\\")).replaceAll("[", "\\[").replaceAll("]", "\\]").replaceAll(":", "\\:").replaceAll("$", "\\$").replaceAll("`", "\\`").replaceAll("(", "\\(").replaceAll(")", "\\)");
var getShortDescription2 = (self) => {
  switch (self._tag) {
    case "Empty":
    case "Both":
    case "OrElse": {
      return "";
    }
    case "Single": {
      return getText(getSpan(self.description));
    }
    case "KeyValueMap":
    case "Variadic": {
      return getShortDescription2(self.argumentOption);
    }
    case "Map":
    case "WithDefault":
    case "WithFallback": {
      return getShortDescription2(self.options);
    }
  }
};
var getBashCompletions2 = (self) => {
  switch (self._tag) {
    case "Empty": {
      return Arr15.empty();
    }
    case "Single": {
      const names = getNames(self);
      const cases = Arr15.join(names, "|");
      const compgen = getBashCompletions(self.primitiveType);
      return Arr15.make(`${cases})`, `    COMPREPLY=( ${compgen} )`, `    return 0`, `    ;;`);
    }
    case "KeyValueMap":
    case "Variadic": {
      return getBashCompletions2(self.argumentOption);
    }
    case "Map":
    case "WithDefault":
    case "WithFallback": {
      return getBashCompletions2(self.options);
    }
    case "Both":
    case "OrElse": {
      const left3 = getBashCompletions2(self.left);
      const right4 = getBashCompletions2(self.right);
      return Arr15.appendAll(left3, right4);
    }
  }
};
var getFishCompletions3 = (self) => {
  switch (self._tag) {
    case "Empty": {
      return Arr15.empty();
    }
    case "Single": {
      const description = getShortDescription2(self);
      const order = Order.mapInput(Order.boolean, (tuple3) => !tuple3[0]);
      return pipe9(Arr15.prepend(self.aliases, self.name), Arr15.map((name) => [name.length === 1, name]), Arr15.sort(order), Arr15.flatMap(([isShort, name]) => Arr15.make(isShort ? "-s" : "-l", name)), Arr15.appendAll(getFishCompletions(self.primitiveType)), Arr15.appendAll(description.length === 0 ? Arr15.empty() : Arr15.of(`-d '${escapeSingleQuoted(description)}'`)), Arr15.join(" "), Arr15.of);
    }
    case "KeyValueMap":
    case "Variadic": {
      return getFishCompletions3(self.argumentOption);
    }
    case "Map":
    case "WithDefault":
    case "WithFallback": {
      return getFishCompletions3(self.options);
    }
    case "Both":
    case "OrElse": {
      return pipe9(getFishCompletions3(self.left), Arr15.appendAll(getFishCompletions3(self.right)));
    }
  }
};
var getZshCompletions3 = (self, state = {
  conflicts: Arr15.empty(),
  multiple: false
}) => {
  switch (self._tag) {
    case "Empty": {
      return Arr15.empty();
    }
    case "Single": {
      const names = getNames(self);
      const description = getShortDescription2(self);
      const possibleValues = getZshCompletions(self.primitiveType);
      const multiple = state.multiple ? "*" : "";
      const conflicts = Arr15.isNonEmptyReadonlyArray(state.conflicts) ? `(${Arr15.join(state.conflicts, " ")})` : "";
      return Arr15.map(names, (name) => `${conflicts}${multiple}${name}[${escape(description)}]${possibleValues}`);
    }
    case "KeyValueMap": {
      return getZshCompletions3(self.argumentOption, {
        ...state,
        multiple: true
      });
    }
    case "Map":
    case "WithDefault":
    case "WithFallback": {
      return getZshCompletions3(self.options, state);
    }
    case "Both": {
      const left3 = getZshCompletions3(self.left, state);
      const right4 = getZshCompletions3(self.right, state);
      return Arr15.appendAll(left3, right4);
    }
    case "OrElse": {
      const leftNames = getNames(self.left);
      const rightNames = getNames(self.right);
      const left3 = getZshCompletions3(self.left, {
        ...state,
        conflicts: Arr15.appendAll(state.conflicts, rightNames)
      });
      const right4 = getZshCompletions3(self.right, {
        ...state,
        conflicts: Arr15.appendAll(state.conflicts, leftNames)
      });
      return Arr15.appendAll(left3, right4);
    }
    case "Variadic": {
      return Option11.isSome(self.max) && self.max.value > 1 ? getZshCompletions3(self.argumentOption, {
        ...state,
        multiple: true
      }) : getZshCompletions3(self.argumentOption, state);
    }
  }
};

// node_modules/@effect/cli/dist/esm/Options.js
var all3 = all2;
var boolean5 = boolean4;
var text10 = text9;
var map31 = map30;
var withDefault3 = withDefault2;
var withDescription3 = withDescription2;

// node_modules/@effect/cli/dist/esm/internal/builtInOptions.js
import * as LogLevel from "effect/LogLevel";
import * as Option12 from "effect/Option";
var setLogLevel = (level) => ({
  _tag: "SetLogLevel",
  level
});
var showCompletions = (shellType) => ({
  _tag: "ShowCompletions",
  shellType
});
var showHelp = (usage, helpDoc) => ({
  _tag: "ShowHelp",
  usage,
  helpDoc
});
var showWizard = (command) => ({
  _tag: "ShowWizard",
  command
});
var showVersion = {
  _tag: "ShowVersion"
};
var isShowHelp = (self) => self._tag === "ShowHelp";
var isShowWizard = (self) => self._tag === "ShowWizard";
var completionsOptions = /* @__PURE__ */ choiceWithValue("completions", [["sh", "bash"], ["bash", "bash"], ["fish", "fish"], ["zsh", "zsh"]]).pipe(optional3, /* @__PURE__ */ withDescription2("Generate a completion script for a specific shell."));
var logLevelOptions = /* @__PURE__ */ choiceWithValue("log-level", LogLevel.allLevels.map((level) => [level._tag.toLowerCase(), level])).pipe(optional3, /* @__PURE__ */ withDescription2("Sets the minimum log level for a command."));
var helpOptions = /* @__PURE__ */ boolean4("help").pipe(/* @__PURE__ */ withAlias("h"), /* @__PURE__ */ withDescription2("Show the help documentation for a command."));
var versionOptions = /* @__PURE__ */ boolean4("version").pipe(/* @__PURE__ */ withDescription2("Show the version of the application."));
var wizardOptions = /* @__PURE__ */ boolean4("wizard").pipe(/* @__PURE__ */ withDescription2("Start wizard mode for a command."));
var builtIns = /* @__PURE__ */ all2({
  completions: completionsOptions,
  logLevel: logLevelOptions,
  help: helpOptions,
  wizard: wizardOptions,
  version: versionOptions
});
var builtInOptions = (command, usage, helpDoc) => map30(builtIns, (builtIn2) => {
  if (Option12.isSome(builtIn2.completions)) {
    return Option12.some(showCompletions(builtIn2.completions.value));
  }
  if (Option12.isSome(builtIn2.logLevel)) {
    return Option12.some(setLogLevel(builtIn2.logLevel.value));
  }
  if (builtIn2.help) {
    return Option12.some(showHelp(usage, helpDoc));
  }
  if (builtIn2.wizard) {
    return Option12.some(showWizard(command));
  }
  if (builtIn2.version) {
    return Option12.some(showVersion);
  }
  return Option12.none();
});

// node_modules/@effect/cli/dist/esm/internal/commandDirective.js
import { dual as dual17 } from "effect/Function";
var builtIn = (option) => ({
  _tag: "BuiltIn",
  option
});
var userDefined = (leftover, value2) => ({
  _tag: "UserDefined",
  leftover,
  value: value2
});
var isBuiltIn = (self) => self._tag === "BuiltIn";
var isUserDefined = (self) => self._tag === "UserDefined";

// node_modules/@effect/cli/dist/esm/internal/commandDescriptor.js
var CommandDescriptorSymbolKey = "@effect/cli/CommandDescriptor";
var TypeId = /* @__PURE__ */ Symbol.for(CommandDescriptorSymbolKey);
var proto10 = {
  [TypeId]: {
    _A: (_) => _
  },
  pipe() {
    return pipeArguments6(this, arguments);
  }
};
var isCommand = (u) => typeof u === "object" && u != null && TypeId in u;
var isStandard = (self) => self._tag === "Standard";
var make13 = (name, options3 = none12, args = none10) => {
  const op = Object.create(proto10);
  op._tag = "Standard";
  op.name = name;
  op.description = empty5;
  op.options = options3;
  op.args = args;
  return op;
};
var getHelp5 = (self, config2) => getHelpInternal4(self, config2);
var getNames2 = (self) => HashSet.fromIterable(getNamesInternal(self));
var getBashCompletions3 = (self, executable) => getBashCompletionsInternal(self, executable);
var getFishCompletions4 = (self, executable) => getFishCompletionsInternal(self, executable);
var getZshCompletions4 = (self, executable) => getZshCompletionsInternal(self, executable);
var getSubcommands = (self) => HashMap2.fromIterable(getSubcommandsInternal(self));
var getUsage3 = (self) => getUsageInternal3(self);
var map34 = /* @__PURE__ */ dual18(2, (self, f) => mapEffect3(self, (a) => Either3.right(f(a))));
var mapEffect3 = /* @__PURE__ */ dual18(2, (self, f) => {
  const op = Object.create(proto10);
  op._tag = "Map";
  op.command = self;
  op.f = f;
  return op;
});
var parse2 = /* @__PURE__ */ dual18(3, (self, args, config2) => parseInternal2(self, args, config2));
var withDescription4 = /* @__PURE__ */ dual18(2, (self, help2) => withDescriptionInternal(self, help2));
var withSubcommands = /* @__PURE__ */ dual18(2, (self, subcommands) => {
  const op = Object.create(proto10);
  op._tag = "Subcommands";
  op.parent = self;
  op.children = Arr16.map(subcommands, ([id, command]) => map34(command, (a) => [id, a]));
  return op;
});
var wizard4 = /* @__PURE__ */ dual18(3, (self, prefix, config2) => wizardInternal4(self, prefix, config2));
var getHelpInternal4 = (self, config2) => {
  switch (self._tag) {
    case "Standard": {
      const header = isEmpty4(self.description) ? empty5 : sequence(h1("DESCRIPTION"), self.description);
      const argsHelp = getHelp3(self.args);
      const argsSection = isEmpty4(argsHelp) ? empty5 : sequence(h1("ARGUMENTS"), argsHelp);
      const options3 = config2.showBuiltIns ? all3([self.options, builtIns]) : self.options;
      const optionsHelp = getHelp4(options3);
      const optionsSection = isEmpty4(optionsHelp) ? empty5 : sequence(h1("OPTIONS"), optionsHelp);
      return sequence(header, sequence(argsSection, optionsSection));
    }
    case "GetUserInput": {
      return isEmpty4(self.description) ? empty5 : sequence(h1("DESCRIPTION"), self.description);
    }
    case "Map": {
      return getHelpInternal4(self.command, config2);
    }
    case "Subcommands": {
      const getUsage5 = (command, preceding) => {
        switch (command._tag) {
          case "Standard":
          case "GetUserInput": {
            const usage = getSpan(getHelp2(getUsageInternal3(command)));
            const usages = Arr16.append(preceding, usage);
            const finalUsage = Arr16.reduce(usages, empty4, (acc, next) => isText3(acc) && acc.value === "" ? next : isText3(next) && next.value === "" ? acc : spans([acc, space3, next]));
            const description = getSpan(command.description);
            return Arr16.of([finalUsage, description]);
          }
          case "Map": {
            return getUsage5(command.command, preceding);
          }
          case "Subcommands": {
            const parentUsage = getUsage5(command.parent, preceding);
            return Option13.match(Arr16.head(parentUsage), {
              onNone: () => Arr16.flatMap(command.children, (child) => getUsage5(child, preceding)),
              onSome: ([usage]) => {
                const childrenUsage = Arr16.flatMap(command.children, (child) => getUsage5(child, Arr16.append(preceding, usage)));
                return Arr16.appendAll(parentUsage, childrenUsage);
              }
            });
          }
        }
      };
      const printSubcommands = (subcommands) => {
        const maxUsageLength = Arr16.reduceRight(subcommands, 0, (max2, [usage]) => Math.max(size(usage), max2));
        const documents = Arr16.map(subcommands, ([usage, desc]) => p(spans([usage, text4(" ".repeat(maxUsageLength - size(usage) + 2)), desc])));
        if (Arr16.isNonEmptyReadonlyArray(documents)) {
          return enumeration(documents);
        }
        throw new Error("[BUG]: Subcommands.usage - received empty list of subcommands to print");
      };
      return sequence(getHelpInternal4(self.parent, config2), sequence(h1("COMMANDS"), printSubcommands(Arr16.flatMap(self.children, (child) => getUsage5(child, Arr16.empty())))));
    }
  }
};
var getNamesInternal = (self) => {
  switch (self._tag) {
    case "Standard":
    case "GetUserInput": {
      return Arr16.of(self.name);
    }
    case "Map": {
      return getNamesInternal(self.command);
    }
    case "Subcommands": {
      return getNamesInternal(self.parent);
    }
  }
};
var getSubcommandsInternal = (self) => {
  const loop = (self2, isSubcommand) => {
    switch (self2._tag) {
      case "Standard":
      case "GetUserInput": {
        return Arr16.of([self2.name, self2]);
      }
      case "Map": {
        return loop(self2.command, isSubcommand);
      }
      case "Subcommands": {
        return isSubcommand ? loop(self2.parent, false) : Arr16.flatMap(self2.children, (child) => loop(child, true));
      }
    }
  };
  return loop(self, false);
};
var getUsageInternal3 = (self) => {
  switch (self._tag) {
    case "Standard": {
      return concat2(named(Arr16.of(self.name), Option13.none()), concat2(getUsage2(self.options), getUsage(self.args)));
    }
    case "GetUserInput": {
      return named(Arr16.of(self.name), Option13.none());
    }
    case "Map": {
      return getUsageInternal3(self.command);
    }
    case "Subcommands": {
      return concat2(getUsageInternal3(self.parent), mixed);
    }
  }
};
var parseInternal2 = (self, args, config2) => {
  const parseCommandLine2 = (self2, args2) => Arr16.matchLeft(args2, {
    onEmpty: () => {
      const error3 = p(`Missing command name: '${self2.name}'`);
      return Effect17.fail(commandMismatch(error3));
    },
    onNonEmpty: (head3, tail) => {
      const normalizedArgv0 = normalizeCase(config2, head3);
      const normalizedCommandName = normalizeCase(config2, self2.name);
      return Effect17.succeed(tail).pipe(Effect17.when(() => normalizedArgv0 === normalizedCommandName), Effect17.flatten, Effect17.catchTag("NoSuchElementException", () => {
        const error3 = p(`Missing command name: '${self2.name}'`);
        return Effect17.fail(commandMismatch(error3));
      }));
    }
  });
  switch (self._tag) {
    case "Standard": {
      const parseBuiltInArgs = (args2) => Arr16.matchLeft(args2, {
        onEmpty: () => {
          const error3 = p(`Missing command name: '${self.name}'`);
          return Effect17.fail(commandMismatch(error3));
        },
        onNonEmpty: (argv0) => {
          const normalizedArgv0 = normalizeCase(config2, argv0);
          const normalizedCommandName = normalizeCase(config2, self.name);
          if (normalizedArgv0 === normalizedCommandName) {
            const help2 = getHelpInternal4(self, config2);
            const usage = getUsageInternal3(self);
            const options3 = builtInOptions(self, usage, help2);
            const argsWithoutCommand = Arr16.drop(args2, 1);
            return processCommandLine(options3, argsWithoutCommand, config2).pipe(Effect17.flatMap((tuple3) => tuple3[2]), Effect17.catchTag("NoSuchElementException", () => {
              const error4 = p("No built-in option was matched");
              return Effect17.fail(noBuiltInMatch(error4));
            }), Effect17.map(builtIn));
          }
          const error3 = p(`Missing command name: '${self.name}'`);
          return Effect17.fail(commandMismatch(error3));
        }
      });
      const parseUserDefinedArgs = (args2) => parseCommandLine2(self, args2).pipe(Effect17.flatMap((commandOptionsAndArgs) => {
        const [optionsAndArgs, forcedCommandArgs] = splitForcedArgs(commandOptionsAndArgs);
        return processCommandLine(self.options, optionsAndArgs, config2).pipe(Effect17.flatMap(([error3, commandArgs, optionsType]) => validate2(self.args, Arr16.appendAll(commandArgs, forcedCommandArgs), config2).pipe(Effect17.catchAll((e) => Option13.match(error3, {
          onNone: () => Effect17.fail(e),
          onSome: (err) => Effect17.fail(err)
        })), Effect17.map(([argsLeftover, argsType]) => userDefined(argsLeftover, {
          name: self.name,
          options: optionsType,
          args: argsType
        })))));
      }));
      const exhaustiveSearch = (args2) => {
        if (Arr16.contains(args2, "--help") || Arr16.contains(args2, "-h")) {
          return parseBuiltInArgs(Arr16.make(self.name, "--help"));
        }
        if (Arr16.contains(args2, "--wizard")) {
          return parseBuiltInArgs(Arr16.make(self.name, "--wizard"));
        }
        if (Arr16.contains(args2, "--version")) {
          return parseBuiltInArgs(Arr16.make(self.name, "--version"));
        }
        const error3 = p(`Missing command name: '${self.name}'`);
        return Effect17.fail(commandMismatch(error3));
      };
      return parseBuiltInArgs(args).pipe(Effect17.orElse(() => parseUserDefinedArgs(args)), Effect17.catchSome((e) => {
        if (isValidationError(e)) {
          if (config2.finalCheckBuiltIn) {
            return Option13.some(exhaustiveSearch(args).pipe(Effect17.catchSome((_) => isValidationError(_) ? Option13.some(Effect17.fail(e)) : Option13.none())));
          }
          return Option13.some(Effect17.fail(e));
        }
        return Option13.none();
      }));
    }
    case "GetUserInput": {
      return parseCommandLine2(self, args).pipe(Effect17.zipRight(run(self.prompt)), Effect17.catchTag("QuitException", (e) => Effect17.die(e)), Effect17.map((value2) => userDefined(Arr16.drop(args, 1), {
        name: self.name,
        value: value2
      })));
    }
    case "Map": {
      return parseInternal2(self.command, args, config2).pipe(Effect17.flatMap((directive) => {
        if (isUserDefined(directive)) {
          return self.f(directive.value).pipe(Effect17.map((value2) => userDefined(directive.leftover, value2)));
        }
        return Effect17.succeed(directive);
      }));
    }
    case "Subcommands": {
      const names = getNamesInternal(self);
      const subcommands = getSubcommandsInternal(self);
      const [parentArgs, childArgs] = Arr16.span(args, (arg) => !Arr16.some(subcommands, ([name]) => name === arg));
      const parseChildrenWith = (argsForChildren) => Effect17.suspend(() => {
        const iterator = self.children[Symbol.iterator]();
        const loop = (next) => {
          return parseInternal2(next, argsForChildren, config2).pipe(Effect17.catchIf(isCommandMismatch, (e) => {
            const next2 = iterator.next();
            return next2.done ? Effect17.fail(e) : loop(next2.value);
          }));
        };
        return loop(iterator.next().value);
      });
      const parseChildren = parseChildrenWith(childArgs);
      const helpDirectiveForParent = Effect17.sync(() => {
        return builtIn(showHelp(getUsageInternal3(self), getHelpInternal4(self, config2)));
      });
      const helpDirectiveForChild = parseChildren.pipe(Effect17.flatMap((directive) => {
        if (isBuiltIn(directive) && isShowHelp(directive.option)) {
          const parentName = Option13.getOrElse(Arr16.head(names), () => "");
          const newDirective = builtIn(showHelp(concat2(named(Arr16.of(parentName), Option13.none()), directive.option.usage), directive.option.helpDoc));
          return Effect17.succeed(newDirective);
        }
        return Effect17.fail(invalidArgument(empty5));
      }));
      const wizardDirectiveForParent = Effect17.sync(() => builtIn(showWizard(self)));
      const wizardDirectiveForChild = parseChildren.pipe(Effect17.flatMap((directive) => {
        if (isBuiltIn(directive) && isShowWizard(directive.option)) {
          return Effect17.succeed(directive);
        }
        return Effect17.fail(invalidArgument(empty5));
      }));
      return Effect17.suspend(() => parseInternal2(self.parent, parentArgs, config2).pipe(Effect17.flatMap((directive) => {
        switch (directive._tag) {
          case "BuiltIn": {
            if (isShowHelp(directive.option)) {
              return Arr16.isNonEmptyReadonlyArray(childArgs) ? Effect17.orElse(helpDirectiveForChild, () => helpDirectiveForParent) : helpDirectiveForParent;
            }
            if (isShowWizard(directive.option)) {
              return Effect17.orElse(wizardDirectiveForChild, () => wizardDirectiveForParent);
            }
            return Effect17.succeed(directive);
          }
          case "UserDefined": {
            const args2 = Arr16.appendAll(directive.leftover, childArgs);
            if (Arr16.isNonEmptyReadonlyArray(args2)) {
              return parseChildrenWith(args2).pipe(Effect17.flatMap((childDirective) => {
                if (!isUserDefined(childDirective)) {
                  return Effect17.succeed(childDirective);
                }
                const childLeftover = childDirective.leftover;
                if (Arr16.isEmptyReadonlyArray(childLeftover)) {
                  return Effect17.succeed(userDefined(childLeftover, {
                    ...directive.value,
                    subcommand: Option13.some(childDirective.value)
                  }));
                }
                const parentArgsWithLeftover = Arr16.appendAll(parentArgs, childLeftover);
                return parseInternal2(self.parent, parentArgsWithLeftover, config2).pipe(Effect17.flatMap((reParsedParentDirective) => {
                  if (!isUserDefined(reParsedParentDirective)) {
                    return Effect17.succeed(userDefined(childLeftover, {
                      ...directive.value,
                      subcommand: Option13.some(childDirective.value)
                    }));
                  }
                  return Effect17.succeed(userDefined(reParsedParentDirective.leftover, {
                    ...reParsedParentDirective.value,
                    subcommand: Option13.some(childDirective.value)
                  }));
                }), Effect17.catchAll(() => Effect17.succeed(userDefined(childLeftover, {
                  ...directive.value,
                  subcommand: Option13.some(childDirective.value)
                }))));
              }), Effect17.catchAll((err) => {
                if (isCommandMismatch(err)) {
                  const parentName = Option13.getOrElse(Arr16.head(names), () => "");
                  const childNames = Arr16.map(subcommands, ([name]) => `'${name}'`);
                  const oneOf = childNames.length === 1 ? "" : " one of";
                  const error3 = p(`Invalid subcommand for ${parentName} - use${oneOf} ${Arr16.join(childNames, ", ")}`);
                  return Effect17.fail(commandMismatch(error3));
                }
                return Effect17.fail(err);
              }));
            }
            return Effect17.succeed(userDefined(directive.leftover, {
              ...directive.value,
              subcommand: Option13.none()
            }));
          }
        }
      }), Effect17.catchSome(() => Arr16.isEmptyReadonlyArray(args) ? Option13.some(helpDirectiveForParent) : Option13.none())));
    }
  }
};
var splitForcedArgs = (args) => {
  const [remainingArgs, forcedArgs] = Arr16.span(args, (str) => str !== "--");
  return [remainingArgs, Arr16.drop(forcedArgs, 1)];
};
var withDescriptionInternal = (self, description) => {
  switch (self._tag) {
    case "Standard": {
      const helpDoc = typeof description === "string" ? p2(description) : description;
      const op = Object.create(proto10);
      op._tag = "Standard";
      op.name = self.name;
      op.description = helpDoc;
      op.options = self.options;
      op.args = self.args;
      return op;
    }
    case "GetUserInput": {
      const helpDoc = typeof description === "string" ? p2(description) : description;
      const op = Object.create(proto10);
      op._tag = "GetUserInput";
      op.name = self.name;
      op.description = helpDoc;
      op.prompt = self.prompt;
      return op;
    }
    case "Map": {
      return mapEffect3(withDescriptionInternal(self.command, description), self.f);
    }
    case "Subcommands": {
      const op = Object.create(proto10);
      op._tag = "Subcommands";
      op.parent = withDescriptionInternal(self.parent, description);
      op.children = self.children.slice();
      return op;
    }
  }
};
var argsWizardHeader = /* @__PURE__ */ code("Args Wizard - ");
var optionsWizardHeader = /* @__PURE__ */ code("Options Wizard - ");
var wizardInternal4 = (self, prefix, config2) => {
  const loop = (self2, commandLineRef) => {
    switch (self2._tag) {
      case "GetUserInput":
      case "Standard": {
        return Effect17.gen(function* () {
          const logCurrentCommand = Ref3.get(commandLineRef).pipe(Effect17.flatMap((commandLine) => {
            const currentCommand = p(pipe10(strong(highlight("COMMAND:", cyan3)), concat(space3), concat(highlight(Arr16.join(commandLine, " "), magenta3))));
            return Console3.log(toAnsiText(currentCommand));
          }));
          if (isStandard(self2)) {
            yield* logCurrentCommand;
            const commandName = highlight(self2.name, magenta3);
            if (!isEmpty7(self2.options)) {
              const message = p(concat(optionsWizardHeader, commandName));
              yield* Console3.log(toAnsiText(message));
              const options3 = yield* wizard3(self2.options, config2);
              yield* Ref3.updateAndGet(commandLineRef, Arr16.appendAll(options3));
              yield* logCurrentCommand;
            }
            if (!isEmpty5(self2.args)) {
              const message = p(concat(argsWizardHeader, commandName));
              yield* Console3.log(toAnsiText(message));
              const options3 = yield* wizard2(self2.args, config2);
              yield* Ref3.updateAndGet(commandLineRef, Arr16.appendAll(options3));
              yield* logCurrentCommand;
            }
          }
          return yield* Ref3.get(commandLineRef);
        });
      }
      case "Map": {
        return loop(self2.command, commandLineRef);
      }
      case "Subcommands": {
        const description = p("Select which command you would like to execute");
        const message = toAnsiText(description).trimEnd();
        const makeChoice = (title, index) => ({
          title,
          value: [title, index]
        });
        const choices = pipe10(getSubcommandsInternal(self2), Arr16.map(([name], index) => makeChoice(name, index)));
        return loop(self2.parent, commandLineRef).pipe(Effect17.zipRight(select({
          message,
          choices
        }).pipe(Effect17.tap(([name]) => Ref3.update(commandLineRef, Arr16.append(name))), Effect17.zipLeft(Console3.log()), Effect17.flatMap(([, nextIndex]) => loop(self2.children[nextIndex], commandLineRef)))));
      }
    }
  };
  return Ref3.make(prefix).pipe(Effect17.flatMap((commandLineRef) => loop(self, commandLineRef).pipe(Effect17.zipRight(Ref3.get(commandLineRef)))));
};
var getShortDescription3 = (self) => {
  switch (self._tag) {
    case "Standard": {
      return getText(getSpan(self.description));
    }
    case "GetUserInput": {
      return getText(getSpan(self.description));
    }
    case "Map": {
      return getShortDescription3(self.command);
    }
    case "Subcommands": {
      return "";
    }
  }
};
var traverseCommand = (self, initialState3, f) => SynchronizedRef.make(initialState3).pipe(Effect17.flatMap((ref) => {
  const loop = (self2, parentCommands, subcommands, level) => {
    switch (self2._tag) {
      case "Standard": {
        const info = {
          command: self2,
          parentCommands,
          subcommands,
          level
        };
        return SynchronizedRef.updateEffect(ref, (state) => f(state, info));
      }
      case "GetUserInput": {
        const info = {
          command: self2,
          parentCommands,
          subcommands,
          level
        };
        return SynchronizedRef.updateEffect(ref, (state) => f(state, info));
      }
      case "Map": {
        return loop(self2.command, parentCommands, subcommands, level);
      }
      case "Subcommands": {
        const parentNames = getNamesInternal(self2.parent);
        const nextSubcommands = getSubcommandsInternal(self2);
        const nextParentCommands = Arr16.appendAll(parentCommands, parentNames);
        return loop(self2.parent, parentCommands, nextSubcommands, level).pipe(Effect17.zipRight(Effect17.forEach(self2.children, (child) => (
          // Traverse the child command using next parent names and old subcommands
          loop(child, nextParentCommands, subcommands, level + 1)
        ))));
      }
    }
  };
  return Effect17.suspend(() => loop(self, Arr16.empty(), Arr16.empty(), 0)).pipe(Effect17.zipRight(SynchronizedRef.get(ref)));
}));
var indentAll = /* @__PURE__ */ dual18(2, (self, indent3) => {
  const indentation = Arr16.allocate(indent3 + 1).join(" ");
  return Arr16.map(self, (line5) => `${indentation}${line5}`);
});
var getBashCompletionsInternal = (self, executable) => traverseCommand(self, Arr16.empty(), (state, info) => {
  const options3 = isStandard(info.command) ? all3([info.command.options, builtIns]) : builtIns;
  const optionNames = getNames(options3);
  const optionCases = isStandard(info.command) ? getBashCompletions2(info.command.options) : Arr16.empty();
  const subcommandNames = pipe10(info.subcommands, Arr16.map(([name]) => name), Arr16.sort(Order2.string));
  const wordList = Arr16.appendAll(optionNames, subcommandNames);
  const preformatted = Arr16.isEmptyReadonlyArray(info.parentCommands) ? Arr16.of(info.command.name) : pipe10(info.parentCommands, Arr16.append(info.command.name), Arr16.map((command) => command.replaceAll("-", "__")));
  const caseName = Arr16.join(preformatted, ",");
  const funcName = Arr16.join(preformatted, "__");
  const funcLines = Arr16.isEmptyReadonlyArray(info.parentCommands) ? Arr16.empty() : [`${caseName})`, `    cmd="${funcName}"`, "    ;;"];
  const cmdLines = [`${funcName})`, `    opts="${Arr16.join(wordList, " ")}"`, `    if [[ \${cur} == -* || \${COMP_CWORD} -eq ${info.level + 1} ]] ; then`, '        COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )', "        return 0", "    fi", '    case "${prev}" in', ...indentAll(optionCases, 8), "    *)", "        COMPREPLY=()", "        ;;", "    esac", '    COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )', "    return 0", "    ;;"];
  const lines2 = Arr16.append(state, [funcLines, cmdLines]);
  return Effect17.succeed(lines2);
}).pipe(Effect17.map((lines2) => {
  const rootCommand = Arr16.unsafeGet(getNamesInternal(self), 0);
  const scriptName = `_${rootCommand}_bash_completions`;
  const funcCases = Arr16.flatMap(lines2, ([funcLines]) => funcLines);
  const cmdCases = Arr16.flatMap(lines2, ([, cmdLines]) => cmdLines);
  return [`function ${scriptName}() {`, "    local i cur prev opts cmd", "    COMPREPLY=()", '    cur="${COMP_WORDS[COMP_CWORD]}"', '    prev="${COMP_WORDS[COMP_CWORD-1]}"', '    cmd=""', '    opts=""', '    for i in "${COMP_WORDS[@]}"; do', '        case "${cmd},${i}" in', '            ",$1")', `                cmd="${executable}"`, "                ;;", ...indentAll(funcCases, 12), "            *)", "                ;;", "        esac", "    done", '    case "${cmd}" in', ...indentAll(cmdCases, 8), "    esac", "}", `complete -F ${scriptName} -o nosort -o bashdefault -o default ${rootCommand}`];
}));
var getFishCompletionsInternal = (self, executable) => traverseCommand(self, Arr16.empty(), (state, info) => {
  const baseTemplate = Arr16.make("complete", "-c", executable);
  const options3 = isStandard(info.command) ? all2([builtIns, info.command.options]) : builtIns;
  const optionsCompletions = getFishCompletions3(options3);
  const argsCompletions = isStandard(info.command) ? getFishCompletions2(info.command.args) : Arr16.empty();
  const rootCompletions = (conditionals2) => pipe10(Arr16.map(optionsCompletions, (option) => pipe10(baseTemplate, Arr16.appendAll(conditionals2), Arr16.append(option), Arr16.join(" "))), Arr16.appendAll(Arr16.map(argsCompletions, (option) => pipe10(baseTemplate, Arr16.appendAll(conditionals2), Arr16.append(option), Arr16.join(" ")))));
  const subcommandCompletions = (conditionals2) => Arr16.map(info.subcommands, ([name, subcommand]) => {
    const description = getShortDescription3(subcommand);
    return pipe10(baseTemplate, Arr16.appendAll(conditionals2), Arr16.appendAll(Arr16.make("-f", "-a", `"${name}"`)), Arr16.appendAll(description.length === 0 ? Arr16.empty() : Arr16.make("-d", `'${escapeSingleQuoted(description)}'`)), Arr16.join(" "));
  });
  if (Arr16.isEmptyReadonlyArray(info.parentCommands)) {
    const conditionals2 = Arr16.make("-n", '"__fish_use_subcommand"');
    return Effect17.succeed(pipe10(state, Arr16.appendAll(rootCompletions(conditionals2)), Arr16.appendAll(subcommandCompletions(conditionals2))));
  }
  const parentConditionals = pipe10(
    info.parentCommands,
    // Drop the root command name from the subcommand conditionals
    Arr16.drop(1),
    Arr16.append(info.command.name),
    Arr16.map((command) => `__fish_seen_subcommand_from ${command}`)
  );
  const subcommandConditionals = Arr16.map(info.subcommands, ([name]) => `not __fish_seen_subcommand_from ${name}`);
  const baseConditionals = pipe10(Arr16.appendAll(parentConditionals, subcommandConditionals), Arr16.join("; and "));
  const conditionals = Arr16.make("-n", `"${baseConditionals}"`);
  return Effect17.succeed(pipe10(state, Arr16.appendAll(rootCompletions(conditionals)), Arr16.appendAll(subcommandCompletions(conditionals))));
});
var getZshCompletionsInternal = (self, executable) => traverseCommand(self, Arr16.empty(), (state, info) => {
  const preformatted = Arr16.isEmptyReadonlyArray(info.parentCommands) ? Arr16.of(info.command.name) : pipe10(info.parentCommands, Arr16.append(info.command.name), Arr16.map((command) => command.replaceAll("-", "__")));
  const underscoreName = Arr16.join(preformatted, "__");
  const spaceName = Arr16.join(preformatted, " ");
  const subcommands = pipe10(info.subcommands, Arr16.map(([name, subcommand]) => {
    const desc = getShortDescription3(subcommand);
    return `'${name}:${escapeSingleQuoted(desc)}' \\`;
  }));
  const commands = Arr16.isEmptyReadonlyArray(subcommands) ? `commands=()` : `commands=(
${Arr16.join(indentAll(subcommands, 8), "\n")}
    )`;
  const handlerLines = [`(( $+functions[_${underscoreName}_commands] )) ||`, `_${underscoreName}_commands() {`, `    local commands; ${commands}`, `    _describe -t commands '${spaceName} commands' commands "$@"`, "}"];
  return Effect17.succeed(Arr16.appendAll(state, handlerLines));
}).pipe(Effect17.map((handlers) => {
  const rootCommand = Arr16.unsafeGet(getNamesInternal(self), 0);
  const cases = getZshSubcommandCases(self, Arr16.empty(), Arr16.empty());
  const scriptName = `_${rootCommand}_zsh_completions`;
  return [`#compdef ${executable}`, "", "autoload -U is-at-least", "", `function ${scriptName}() {`, "    typeset -A opt_args", "    typeset -a _arguments_options", "    local ret=1", "", "    if is-at-least 5.2; then", "        _arguments_options=(-s -S -C)", "    else", "        _arguments_options=(-s -C)", "    fi", "", '    local context curcontext="$curcontext" state line', ...indentAll(cases, 4), "}", "", ...handlers, "", `if [ "$funcstack[1]" = "${scriptName}" ]; then`, `    ${scriptName} "$@"`, "else", `    compdef ${scriptName} ${rootCommand}`, "fi"];
}));
var getZshSubcommandCases = (self, parentCommands, subcommands) => {
  switch (self._tag) {
    case "Standard":
    case "GetUserInput": {
      const options3 = isStandard(self) ? all2([builtIns, self.options]) : builtIns;
      const args = isStandard(self) ? self.args : none10;
      const optionCompletions = pipe10(getZshCompletions3(options3), Arr16.map((completion) => `'${completion}' \\`));
      const argCompletions = pipe10(getZshCompletions2(args), Arr16.map((completion) => `'${completion}' \\`));
      if (Arr16.isEmptyReadonlyArray(parentCommands)) {
        return ['_arguments "${_arguments_options[@]}" \\', ...indentAll(optionCompletions, 4), ...indentAll(argCompletions, 4), `    ":: :_${self.name}_commands" \\`, `    "*::: :->${self.name}" \\`, "    && ret=0"];
      }
      if (Arr16.isEmptyReadonlyArray(subcommands)) {
        return [`(${self.name})`, '_arguments "${_arguments_options[@]}" \\', ...indentAll(optionCompletions, 4), ...indentAll(argCompletions, 4), "    && ret=0", ";;"];
      }
      return [`(${self.name})`, '_arguments "${_arguments_options[@]}" \\', ...indentAll(optionCompletions, 4), ...indentAll(argCompletions, 4), `    ":: :_${Arr16.append(parentCommands, self.name).join("__")}_commands" \\`, `    "*::: :->${self.name}" \\`, "    && ret=0"];
    }
    case "Map": {
      return getZshSubcommandCases(self.command, parentCommands, subcommands);
    }
    case "Subcommands": {
      const nextSubcommands = getSubcommandsInternal(self);
      const parentNames = getNamesInternal(self.parent);
      const parentLines = getZshSubcommandCases(self.parent, parentCommands, Arr16.appendAll(subcommands, nextSubcommands));
      const childCases = pipe10(self.children, Arr16.flatMap((child) => getZshSubcommandCases(child, Arr16.appendAll(parentCommands, parentNames), subcommands)));
      const hyphenName = pipe10(Arr16.appendAll(parentCommands, parentNames), Arr16.join("-"));
      const childLines = pipe10(parentNames, Arr16.flatMap((parentName) => ["case $state in", `    (${parentName})`, `    words=($line[1] "\${words[@]}")`, "    (( CURRENT += 1 ))", `    curcontext="\${curcontext%:*:*}:${hyphenName}-command-$line[1]:"`, `    case $line[1] in`, ...indentAll(childCases, 8), "    esac", "    ;;", "esac"]), Arr16.appendAll(Arr16.isEmptyReadonlyArray(parentCommands) ? Arr16.empty() : Arr16.of(";;")));
      return Arr16.appendAll(parentLines, childLines);
    }
  }
};
var helpRequestedError = (command) => {
  const op = Object.create(proto7);
  op._tag = "HelpRequested";
  op.error = empty5;
  op.command = command;
  return op;
};

// node_modules/@effect/cli/dist/esm/ValidationError.js
var helpRequested = helpRequestedError;

// node_modules/@effect/cli/dist/esm/internal/cliApp.js
import * as Arr17 from "effect/Array";
import * as Console4 from "effect/Console";
import * as Context2 from "effect/Context";
import * as Effect18 from "effect/Effect";
import { dual as dual19, pipe as pipe11 } from "effect/Function";
import * as HashMap3 from "effect/HashMap";
import * as Logger from "effect/Logger";
import * as Option14 from "effect/Option";
import { pipeArguments as pipeArguments7 } from "effect/Pipeable";
import * as Unify from "effect/Unify";
var proto11 = {
  pipe() {
    return pipeArguments7(this, arguments);
  }
};
var make14 = (config2) => {
  const op = Object.create(proto11);
  op.name = config2.name;
  op.version = config2.version;
  op.executable = config2.executable;
  op.command = config2.command;
  op.summary = config2.summary || empty4;
  op.footer = config2.footer || empty5;
  return op;
};
var run2 = /* @__PURE__ */ dual19(3, (self, args, execute) => Effect18.contextWithEffect((context) => {
  const config2 = Option14.getOrElse(Context2.getOption(context, Tag), () => defaultConfig);
  const [executable, filteredArgs] = splitExecutable(self, args);
  const prefixedArgs = Arr17.appendAll(prefixCommand(self.command), filteredArgs);
  return Effect18.matchEffect(parse2(self.command, prefixedArgs, config2), {
    onFailure: (e) => Effect18.zipRight(printDocs(e.error), Effect18.fail(e)),
    onSuccess: Unify.unify((directive) => {
      switch (directive._tag) {
        case "UserDefined": {
          return Arr17.matchLeft(directive.leftover, {
            onEmpty: () => execute(directive.value).pipe(Effect18.catchSome((e) => isValidationError(e) && isHelpRequested(e) ? Option14.some(handleBuiltInOption(self, executable, filteredArgs, showHelp(getUsage3(e.command), getHelp5(e.command, config2)), execute, config2, args)) : Option14.none())),
            onNonEmpty: (head3) => {
              const error3 = p(`Received unknown argument: '${head3}'`);
              return Effect18.zipRight(printDocs(error3), Effect18.fail(invalidValue(error3)));
            }
          });
        }
        case "BuiltIn": {
          return handleBuiltInOption(self, executable, filteredArgs, directive.option, execute, config2, args).pipe(Effect18.catchSome((e) => isValidationError(e) ? Option14.some(Effect18.zipRight(printDocs(e.error), Effect18.fail(e))) : Option14.none()));
        }
      }
    })
  });
}));
var splitExecutable = (self, args) => {
  if (self.executable !== void 0) {
    return [self.executable, Arr17.drop(args, 2)];
  }
  const [[runtime, script], optionsAndArgs] = Arr17.splitAt(args, 2);
  return [`${runtime} ${script}`, optionsAndArgs];
};
var printDocs = (error3) => Console4.error(toAnsiText(error3));
var handleBuiltInOption = (self, executable, args, builtIn2, execute, config2, originalArgs) => {
  switch (builtIn2._tag) {
    case "SetLogLevel": {
      const baseArgs = Arr17.take(originalArgs, 2);
      const filteredArgs = [];
      for (let i = 0; i < args.length; i++) {
        if (isLogLevelArg(args[i]) || args[i - 1] === "--log-level") {
          continue;
        }
        filteredArgs.push(args[i]);
      }
      const nextArgs = Arr17.appendAll(baseArgs, filteredArgs);
      return run2(self, nextArgs, execute).pipe(Logger.withMinimumLogLevel(builtIn2.level));
    }
    case "ShowHelp": {
      const banner = h1(code(self.name));
      const header = p(spans([text4(`${self.name} ${self.version}`), isEmpty3(self.summary) ? empty4 : spans([space3, text4("--"), space3, self.summary])]));
      const usage = sequence(h1("USAGE"), pipe11(enumerate(builtIn2.usage, config2), Arr17.map((span3) => p(concat(text4("$ "), span3))), Arr17.reduceRight(empty5, (left3, right4) => sequence(left3, right4))));
      const helpDoc = pipe11(banner, sequence(header), sequence(usage), sequence(builtIn2.helpDoc), sequence(self.footer));
      return Console4.log(toAnsiText(helpDoc));
    }
    case "ShowCompletions": {
      const command = Arr17.fromIterable(getNames2(self.command))[0];
      switch (builtIn2.shellType) {
        case "bash": {
          return getBashCompletions3(self.command, command).pipe(Effect18.flatMap((completions) => Console4.log(Arr17.join(completions, "\n"))));
        }
        case "fish": {
          return getFishCompletions4(self.command, command).pipe(Effect18.flatMap((completions) => Console4.log(Arr17.join(completions, "\n"))));
        }
        case "zsh":
          return getZshCompletions4(self.command, command).pipe(Effect18.flatMap((completions) => Console4.log(Arr17.join(completions, "\n"))));
      }
    }
    case "ShowWizard": {
      const summary = isEmpty3(self.summary) ? empty4 : spans([space3, text4("--"), space3, self.summary]);
      const instructions = sequence(p(spans([text4("The wizard mode will assist you with constructing commands for"), space3, code(`${self.name} (${self.version})`), text4(".")])), p("Please answer all prompts provided by the wizard."));
      const description = descriptionList([[text4("Instructions"), instructions]]);
      const header = h1(spans([code("Wizard Mode for CLI Application:"), space3, code(self.name), space3, code(`(${self.version})`), summary]));
      const help2 = sequence(header, description);
      const text11 = toAnsiText(help2);
      const command = Arr17.fromIterable(getNames2(self.command))[0];
      const wizardPrefix = getWizardPrefix(builtIn2, command, args);
      return Console4.log(text11).pipe(Effect18.zipRight(wizard4(builtIn2.command, wizardPrefix, config2)), Effect18.tap((args2) => Console4.log(toAnsiText(renderWizardArgs(args2)))), Effect18.flatMap((args2) => toggle({
        message: "Would you like to run the command?",
        initial: true,
        active: "yes",
        inactive: "no"
      }).pipe(Effect18.flatMap((shouldRunCommand) => {
        const baseArgs = Arr17.take(originalArgs, 2);
        const wizardArgs = Arr17.drop(args2, 1);
        const finalArgs = Arr17.appendAll(baseArgs, wizardArgs);
        return shouldRunCommand ? Console4.log().pipe(Effect18.zipRight(run2(self, finalArgs, execute))) : Effect18.void;
      }))), Effect18.catchAll((e) => {
        if (isQuitException(e)) {
          const message = p(error("\n\nQuitting wizard mode..."));
          return Console4.log(toAnsiText(message));
        }
        return Effect18.fail(e);
      }));
    }
    case "ShowVersion": {
      const help2 = p(self.version);
      return Console4.log(toAnsiText(help2));
    }
  }
};
var prefixCommand = (self) => {
  let command = self;
  let prefix = Arr17.empty();
  while (command !== void 0) {
    switch (command._tag) {
      case "Standard": {
        prefix = Arr17.of(command.name);
        command = void 0;
        break;
      }
      case "GetUserInput": {
        prefix = Arr17.of(command.name);
        command = void 0;
        break;
      }
      case "Map": {
        command = command.command;
        break;
      }
      case "Subcommands": {
        command = command.parent;
        break;
      }
    }
  }
  return prefix;
};
var getWizardPrefix = (builtIn2, rootCommand, commandLineArgs) => {
  const subcommands = getSubcommands(builtIn2.command);
  const [parentArgs, childArgs] = Arr17.span(commandLineArgs, (name) => !HashMap3.has(subcommands, name));
  const args = Arr17.matchLeft(childArgs, {
    onEmpty: () => Arr17.filter(parentArgs, (arg) => arg !== "--wizard"),
    onNonEmpty: (head3) => Arr17.append(parentArgs, head3)
  });
  return Arr17.appendAll(rootCommand.split(/\s+/), args);
};
var renderWizardArgs = (args) => {
  const params = pipe11(Arr17.filter(args, (param) => param.length > 0), Arr17.join(" "));
  const executeMsg = text4("You may now execute your command directly with the following options and arguments:");
  return blocks([p(strong(code("Wizard Mode Complete!"))), p(executeMsg), p(concat(text4("    "), highlight(params, cyan3)))]);
};
var isLogLevelArg = (arg) => {
  return arg && (arg === "--log-level" || arg.startsWith("--log-level="));
};

// node_modules/@effect/cli/dist/esm/internal/command.js
var CommandSymbolKey = "@effect/cli/Command";
var TypeId2 = /* @__PURE__ */ Symbol.for(CommandSymbolKey);
var parseConfig = (config2) => {
  const args = [];
  let argsIndex = 0;
  const options3 = [];
  let optionsIndex = 0;
  function parse4(config3) {
    const tree = {};
    for (const key in config3) {
      tree[key] = parseValue(config3[key]);
    }
    return tree;
  }
  function parseValue(value2) {
    if (Arr18.isArray(value2)) {
      return {
        _tag: "Array",
        children: Arr18.map(value2, parseValue)
      };
    } else if (isArgs(value2)) {
      args.push(value2);
      return {
        _tag: "Args",
        index: argsIndex++
      };
    } else if (isOptions(value2)) {
      options3.push(value2);
      return {
        _tag: "Options",
        index: optionsIndex++
      };
    } else {
      return {
        _tag: "ParsedConfig",
        tree: parse4(value2)
      };
    }
  }
  return {
    args,
    options: options3,
    tree: parse4(config2)
  };
};
var reconstructConfigTree = (tree, args, options3) => {
  const output = {};
  for (const key in tree) {
    output[key] = nodeValue(tree[key]);
  }
  return output;
  function nodeValue(node) {
    if (node._tag === "Args") {
      return args[node.index];
    } else if (node._tag === "Options") {
      return options3[node.index];
    } else if (node._tag === "Array") {
      return Arr18.map(node.children, nodeValue);
    } else {
      return reconstructConfigTree(node.tree, args, options3);
    }
  }
};
var Prototype = {
  ...Effectable2.CommitPrototype,
  [TypeId2]: TypeId2,
  commit() {
    return this.tag;
  },
  pipe() {
    return pipeArguments8(this, arguments);
  }
};
var registeredDescriptors = /* @__PURE__ */ globalValue("@effect/cli/Command/registeredDescriptors", () => /* @__PURE__ */ new WeakMap());
var getDescriptor = (self) => registeredDescriptors.get(self.tag) ?? self.descriptor;
var makeProto = (descriptor, handler, tag2, transform = identity2) => {
  const self = Object.create(Prototype);
  self.descriptor = descriptor;
  self.handler = handler;
  self.transform = transform;
  self.tag = tag2;
  return self;
};
var makeDerive = (self, options3) => {
  const command = Object.create(Prototype);
  command.descriptor = options3.descriptor ?? self.descriptor;
  command.handler = options3.handler ?? self.handler;
  command.transform = options3.transform ? (effect, opts) => options3.transform(self.transform(effect, opts), opts) : self.transform;
  command.tag = self.tag;
  return command;
};
var fromDescriptor = /* @__PURE__ */ dual20((args) => isCommand(args[0]), (descriptor, handler) => {
  const self = makeProto(descriptor, handler ?? ((_) => Effect19.failSync(() => helpRequested(getDescriptor(self)))), Context3.GenericTag(`@effect/cli/Command/(${Arr18.fromIterable(getNames2(descriptor)).join("|")})`));
  return self;
});
var makeDescriptor = (name, config2) => {
  const {
    args,
    options: options3,
    tree
  } = parseConfig(config2);
  return map34(make13(name, all2(options3), all(args)), ({
    args: args2,
    options: options4
  }) => reconstructConfigTree(tree, args2, options4));
};
var make15 = (name, config2 = {}, handler) => fromDescriptor(makeDescriptor(name, config2), handler);
var mapDescriptor = /* @__PURE__ */ dual20(2, (self, f) => makeDerive(self, {
  descriptor: f(self.descriptor)
}));
var withDescription5 = /* @__PURE__ */ dual20(2, (self, help2) => mapDescriptor(self, withDescription4(help2)));
var withSubcommands2 = /* @__PURE__ */ dual20(2, (self, subcommands) => {
  const command = withSubcommands(self.descriptor, Arr18.map(subcommands, (_) => [_.tag, _.descriptor]));
  const subcommandMap = Arr18.reduce(subcommands, /* @__PURE__ */ new Map(), (handlers, subcommand) => {
    handlers.set(subcommand.tag, subcommand);
    registeredDescriptors.set(subcommand.tag, subcommand.descriptor);
    return handlers;
  });
  function handler(args) {
    if (args.subcommand._tag === "Some") {
      const [tag2, value2] = args.subcommand.value;
      const subcommand = subcommandMap.get(tag2);
      const subcommandEffect = subcommand.transform(subcommand.handler(value2), value2);
      return Effect19.provideService(subcommandEffect, self.tag, args);
    }
    return self.handler(args);
  }
  return makeDerive(self, {
    descriptor: command,
    handler
  });
});
var run3 = /* @__PURE__ */ dual20(2, (self, config2) => {
  const app = make14({
    ...config2,
    command: self.descriptor
  });
  registeredDescriptors.set(self.tag, self.descriptor);
  const handler = (args) => self.transform(self.handler(args), args);
  return (args) => run2(app, args, handler);
});

// node_modules/@effect/cli/dist/esm/Command.js
var make16 = make15;
var withDescription6 = withDescription5;
var withSubcommands3 = withSubcommands2;
var run4 = run3;

// node_modules/@effect/platform-node-shared/dist/esm/internal/terminal.js
import * as Effect20 from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Layer2 from "effect/Layer";
import * as Mailbox from "effect/Mailbox";
import * as Option15 from "effect/Option";
import * as RcRef from "effect/RcRef";
import * as readline from "node:readline";
var defaultShouldQuit = (input) => input.key.ctrl && (input.key.name === "c" || input.key.name === "d");
var make19 = /* @__PURE__ */ Effect20.fnUntraced(function* (shouldQuit = defaultShouldQuit) {
  const stdin = process.stdin;
  const stdout = process.stdout;
  const rlRef = yield* RcRef.make({
    acquire: Effect20.acquireRelease(Effect20.sync(() => {
      const rl = readline.createInterface({
        input: stdin,
        escapeCodeTimeout: 50
      });
      readline.emitKeypressEvents(stdin, rl);
      if (stdin.isTTY) {
        stdin.setRawMode(true);
      }
      return rl;
    }), (rl) => Effect20.sync(() => {
      if (stdin.isTTY) {
        stdin.setRawMode(false);
      }
      rl.close();
    }))
  });
  const columns = Effect20.sync(() => stdout.columns ?? 0);
  const rows = Effect20.sync(() => stdout.rows ?? 0);
  const isTTY = Effect20.sync(() => Boolean(stdout.isTTY));
  const readInput = Effect20.gen(function* () {
    yield* RcRef.get(rlRef);
    const mailbox = yield* Mailbox.make();
    const handleKeypress = (s, k) => {
      const userInput = {
        input: Option15.fromNullable(s),
        key: {
          name: k.name ?? "",
          ctrl: !!k.ctrl,
          meta: !!k.meta,
          shift: !!k.shift
        }
      };
      mailbox.unsafeOffer(userInput);
      if (shouldQuit(userInput)) {
        mailbox.unsafeDone(Exit.void);
      }
    };
    yield* Effect20.addFinalizer(() => Effect20.sync(() => stdin.off("keypress", handleKeypress)));
    stdin.on("keypress", handleKeypress);
    return mailbox;
  });
  const readLine = RcRef.get(rlRef).pipe(Effect20.flatMap((readlineInterface) => Effect20.async((resume) => {
    const onLine = (line5) => resume(Effect20.succeed(line5));
    readlineInterface.once("line", onLine);
    return Effect20.sync(() => readlineInterface.off("line", onLine));
  })), Effect20.scoped);
  const display = (prompt3) => Effect20.uninterruptible(Effect20.async((resume) => {
    stdout.write(prompt3, (err) => err ? resume(Effect20.fail(new BadArgument({
      module: "Terminal",
      method: "display",
      description: "Failed to write prompt to stdout",
      cause: err
    }))) : resume(Effect20.void));
  }));
  return Terminal.of({
    columns,
    rows,
    isTTY,
    readInput,
    readLine,
    display
  });
});
var layer = /* @__PURE__ */ Layer2.scoped(Terminal, /* @__PURE__ */ make19(defaultShouldQuit));

// node_modules/@effect/platform-node-shared/dist/esm/NodeTerminal.js
var layer2 = layer;

// node_modules/@effect/platform-node/dist/esm/NodeTerminal.js
var layer3 = layer2;

// src/cli/main.ts
import * as Cause from "effect/Cause";
import * as Console5 from "effect/Console";
import * as Effect21 from "effect/Effect";
import * as Layer3 from "effect/Layer";
import * as Logger2 from "effect/Logger";
import * as LogLevel2 from "effect/LogLevel";
import * as Record from "effect/Record";

// node_modules/lossless-json/lib/esm/utils.js
function isInteger(value2) {
  return INTEGER_REGEX.test(value2);
}
var INTEGER_REGEX = /^-?[0-9]+$/;
function isNumber(value2) {
  return NUMBER_REGEX.test(value2);
}
var NUMBER_REGEX = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
function isSafeNumber(value2, config2) {
  if (isInteger(value2)) {
    return Number.isSafeInteger(Number.parseInt(value2, 10));
  }
  const num = Number.parseFloat(value2);
  if (Number.isInteger(num) && !Number.isSafeInteger(num)) {
    return false;
  }
  const parsed = String(num);
  if (value2 === parsed) {
    return true;
  }
  const valueDigits = extractSignificantDigits(value2);
  const parsedDigits = extractSignificantDigits(parsed);
  if (valueDigits === parsedDigits) {
    return true;
  }
  if (config2?.approx === true) {
    const requiredDigits = 14;
    if (parsedDigits.length >= requiredDigits && valueDigits.startsWith(parsedDigits.substring(0, requiredDigits))) {
      return true;
    }
  }
  return false;
}
var UnsafeNumberReason = /* @__PURE__ */ (function(UnsafeNumberReason2) {
  UnsafeNumberReason2["underflow"] = "underflow";
  UnsafeNumberReason2["overflow"] = "overflow";
  UnsafeNumberReason2["truncate_integer"] = "truncate_integer";
  UnsafeNumberReason2["truncate_float"] = "truncate_float";
  return UnsafeNumberReason2;
})({});
function getUnsafeNumberReason(value2) {
  if (isSafeNumber(value2, {
    approx: false
  })) {
    return void 0;
  }
  if (isInteger(value2)) {
    return UnsafeNumberReason.truncate_integer;
  }
  const num = Number.parseFloat(value2);
  if (!Number.isFinite(num)) {
    return UnsafeNumberReason.overflow;
  }
  if (num === 0) {
    return UnsafeNumberReason.underflow;
  }
  return UnsafeNumberReason.truncate_float;
}
function extractSignificantDigits(value2) {
  const {
    start,
    end
  } = getSignificantDigitRange(value2);
  const digits = value2.substring(start, end);
  const dot3 = digits.indexOf(".");
  if (dot3 === -1) {
    return digits;
  }
  return digits.substring(0, dot3) + digits.substring(dot3 + 1);
}
function getSignificantDigitRange(value2) {
  let start = 0;
  if (value2[0] === "-") {
    start++;
  }
  while (value2[start] === "0" || value2[start] === ".") {
    start++;
  }
  let end = value2.lastIndexOf("e");
  if (end === -1) {
    end = value2.lastIndexOf("E");
  }
  if (end === -1) {
    end = value2.length;
  }
  while ((value2[end - 1] === "0" || value2[end - 1] === ".") && end > start) {
    end--;
  }
  return {
    start,
    end
  };
}

// node_modules/lossless-json/lib/esm/LosslessNumber.js
var losslessNumberMarker = /* @__PURE__ */ Symbol.for("lossless-json.LosslessNumber");
var LosslessNumber = class {
  // numeric value as string
  value;
  /**
   * @deprecated Use the isLosslessNumber(value) function instead.
   *
   * Ordinary objects may also have an isLosslessNumber property, so this
   * field cannot reliably identify lossless numbers.
   */
  isLosslessNumber = true;
  get [losslessNumberMarker]() {
    return true;
  }
  constructor(value2) {
    if (!isNumber(value2)) {
      throw new Error(`Invalid number (value: "${value2}")`);
    }
    this.value = value2;
  }
  /**
   * Get the value of the LosslessNumber as number or bigint.
   *
   * - a number is returned for safe numbers and decimal values that only lose some insignificant digits
   * - a bigint is returned for big integer numbers
   * - an Error is thrown for values that will overflow or underflow
   *
   * Note that you can implement your own strategy for conversion by just getting the value as string
   * via .toString(), and using util functions like isInteger, isSafeNumber, getUnsafeNumberReason,
   * and toSafeNumberOrThrow to convert it to a numeric value.
   */
  valueOf() {
    const unsafeReason = getUnsafeNumberReason(this.value);
    if (unsafeReason === void 0 || unsafeReason === UnsafeNumberReason.truncate_float) {
      return Number.parseFloat(this.value);
    }
    if (isInteger(this.value)) {
      return BigInt(this.value);
    }
    throw new Error(`Cannot safely convert to number: the value '${this.value}' would ${unsafeReason} and become ${Number.parseFloat(this.value)}`);
  }
  /**
   * Get the value of the LosslessNumber as string.
   */
  toString() {
    return this.value;
  }
  // Note: we do NOT implement a .toJSON() method, and you should not implement
  // or use that, it cannot safely turn the numeric value in the string into
  // stringified JSON since it has to be parsed into a number first.
};
function isLosslessNumber(value2) {
  return value2 !== null && typeof value2 === "object" && value2[losslessNumberMarker] === true;
}

// node_modules/lossless-json/lib/esm/numberParsers.js
function parseLosslessNumber(value2) {
  return new LosslessNumber(value2);
}

// node_modules/lossless-json/lib/esm/revive.js
function revive(json, reviver) {
  return reviveValue({
    "": json
  }, "", json, reviver);
}
function reviveValue(context, key, value2, reviver) {
  if (Array.isArray(value2)) {
    return reviver.call(context, key, reviveArray(value2, reviver));
  }
  if (value2 && typeof value2 === "object" && !isLosslessNumber(value2)) {
    return reviver.call(context, key, reviveObject(value2, reviver));
  }
  return reviver.call(context, key, value2);
}
function reviveObject(object, reviver) {
  for (const key of Object.keys(object)) {
    const value2 = reviveValue(object, key, object[key], reviver);
    if (value2 !== void 0) {
      object[key] = value2;
    } else {
      delete object[key];
    }
  }
  return object;
}
function reviveArray(array3, reviver) {
  for (let i = 0; i < array3.length; i++) {
    const value2 = reviveValue(array3, String(i), array3[i], reviver);
    if (value2 === void 0) {
      delete array3[i];
    } else {
      array3[i] = value2;
    }
  }
  return array3;
}

// node_modules/lossless-json/lib/esm/parse.js
function parse3(text11, reviver, options3) {
  const optionsObj = typeof options3 === "function" ? {
    parseNumber: options3
  } : options3;
  const parseNumber = optionsObj?.parseNumber ?? parseLosslessNumber;
  const onDuplicateKey = optionsObj?.onDuplicateKey ?? throwDuplicateKey;
  let i = 0;
  const value2 = parseValue();
  expectValue(value2);
  expectEndOfInput();
  return reviver ? revive(value2, reviver) : value2;
  function parseObject() {
    if (text11.charCodeAt(i) === codeOpeningBrace) {
      i++;
      skipWhitespace();
      const object = {};
      let initial = true;
      while (i < text11.length && text11.charCodeAt(i) !== codeClosingBrace) {
        if (!initial) {
          eatComma();
          skipWhitespace();
        } else {
          initial = false;
        }
        const start = i;
        const key = parseString();
        if (key === void 0) {
          throwObjectKeyExpected();
          return;
        }
        skipWhitespace();
        eatColon();
        const value3 = parseValue();
        if (value3 === void 0) {
          throwObjectValueExpected();
          return;
        }
        if (Object.prototype.hasOwnProperty.call(object, key) && !isDeepEqual(value3, object[key])) {
          const returnedValue = onDuplicateKey({
            key,
            position: start + 1,
            oldValue: object[key],
            newValue: value3
          });
          if (returnedValue !== void 0) {
            setObjectKey(object, key, returnedValue);
          }
        } else {
          setObjectKey(object, key, value3);
        }
      }
      if (text11.charCodeAt(i) !== codeClosingBrace) {
        throwObjectKeyOrEndExpected();
      }
      i++;
      return object;
    }
  }
  function parseArray() {
    if (text11.charCodeAt(i) === codeOpeningBracket) {
      i++;
      skipWhitespace();
      const array3 = [];
      let initial = true;
      while (i < text11.length && text11.charCodeAt(i) !== codeClosingBracket) {
        if (!initial) {
          eatComma();
        } else {
          initial = false;
        }
        const value3 = parseValue();
        expectArrayItem(value3);
        array3.push(value3);
      }
      if (text11.charCodeAt(i) !== codeClosingBracket) {
        throwArrayItemOrEndExpected();
      }
      i++;
      return array3;
    }
  }
  function parseValue() {
    skipWhitespace();
    const value3 = parseString() ?? parseNumeric() ?? parseObject() ?? parseArray() ?? parseKeyword("true", true) ?? parseKeyword("false", false) ?? parseKeyword("null", null);
    skipWhitespace();
    return value3;
  }
  function parseKeyword(name, value3) {
    if (text11.slice(i, i + name.length) === name) {
      i += name.length;
      return value3;
    }
  }
  function skipWhitespace() {
    while (isWhitespace(text11.charCodeAt(i))) {
      i++;
    }
  }
  function parseString() {
    if (text11.charCodeAt(i) === codeDoubleQuote) {
      i++;
      let result = "";
      while (i < text11.length && text11.charCodeAt(i) !== codeDoubleQuote) {
        if (text11.charCodeAt(i) === codeBackslash) {
          const char4 = text11[i + 1];
          const escapeChar = escapeCharacters[char4];
          if (escapeChar !== void 0) {
            result += escapeChar;
            i++;
          } else if (char4 === "u") {
            if (isHex(text11.charCodeAt(i + 2)) && isHex(text11.charCodeAt(i + 3)) && isHex(text11.charCodeAt(i + 4)) && isHex(text11.charCodeAt(i + 5))) {
              result += String.fromCharCode(Number.parseInt(text11.slice(i + 2, i + 6), 16));
              i += 5;
            } else {
              throwInvalidUnicodeCharacter(i);
            }
          } else {
            throwInvalidEscapeCharacter(i);
          }
        } else {
          if (isValidStringCharacter(text11.charCodeAt(i))) {
            result += text11[i];
          } else {
            throwInvalidCharacter(text11[i]);
          }
        }
        i++;
      }
      expectEndOfString();
      i++;
      return result;
    }
  }
  function parseNumeric() {
    const start = i;
    if (text11.charCodeAt(i) === codeMinus) {
      i++;
      expectDigit(start);
    }
    if (text11.charCodeAt(i) === codeZero) {
      i++;
    } else if (isNonZeroDigit(text11.charCodeAt(i))) {
      i++;
      while (isDigit(text11.charCodeAt(i))) {
        i++;
      }
    } else {
      return void 0;
    }
    if (text11.charCodeAt(i) === codeDot) {
      i++;
      expectDigit(start);
      while (isDigit(text11.charCodeAt(i))) {
        i++;
      }
    }
    if (text11.charCodeAt(i) === codeLowercaseE || text11.charCodeAt(i) === codeUppercaseE) {
      i++;
      if (text11.charCodeAt(i) === codeMinus || text11.charCodeAt(i) === codePlus) {
        i++;
      }
      expectDigit(start);
      while (isDigit(text11.charCodeAt(i))) {
        i++;
      }
    }
    if (i > start) {
      return parseNumber(text11.slice(start, i));
    }
  }
  function eatComma() {
    if (text11.charCodeAt(i) !== codeComma) {
      throw new SyntaxError(`Comma ',' expected after value ${gotAt()}`);
    }
    i++;
  }
  function eatColon() {
    if (text11.charCodeAt(i) !== codeColon) {
      throw new SyntaxError(`Colon ':' expected after property name ${gotAt()}`);
    }
    i++;
  }
  function expectValue(value3) {
    if (value3 === void 0) {
      throw new SyntaxError(`JSON value expected ${gotAt()}`);
    }
  }
  function expectArrayItem(value3) {
    if (value3 === void 0) {
      throw new SyntaxError(`Array item expected ${gotAt()}`);
    }
  }
  function expectEndOfInput() {
    if (i < text11.length) {
      throw new SyntaxError(`Expected end of input ${gotAt()}`);
    }
  }
  function expectDigit(start) {
    if (!isDigit(text11.charCodeAt(i))) {
      const numSoFar = text11.slice(start, i);
      throw new SyntaxError(`Invalid number '${numSoFar}', expecting a digit ${gotAt()}`);
    }
  }
  function expectEndOfString() {
    if (text11.charCodeAt(i) !== codeDoubleQuote) {
      throw new SyntaxError(`End of string '"' expected ${gotAt()}`);
    }
  }
  function throwObjectKeyExpected() {
    throw new SyntaxError(`Quoted object key expected ${gotAt()}`);
  }
  function throwDuplicateKey({
    key,
    position
  }) {
    throw new SyntaxError(`Duplicate key '${key}' encountered at position ${position}`);
  }
  function throwObjectKeyOrEndExpected() {
    throw new SyntaxError(`Quoted object key or end of object '}' expected ${gotAt()}`);
  }
  function throwArrayItemOrEndExpected() {
    throw new SyntaxError(`Array item or end of array ']' expected ${gotAt()}`);
  }
  function throwInvalidCharacter(char4) {
    throw new SyntaxError(`Invalid character '${char4}' ${pos()}`);
  }
  function throwInvalidEscapeCharacter(start) {
    const chars = text11.slice(start, start + 2);
    throw new SyntaxError(`Invalid escape character '${chars}' ${pos()}`);
  }
  function throwObjectValueExpected() {
    throw new SyntaxError(`Object value expected after ':' ${pos()}`);
  }
  function throwInvalidUnicodeCharacter(start) {
    const chars = text11.slice(start, start + 6);
    throw new SyntaxError(`Invalid unicode character '${chars}' ${pos()}`);
  }
  function pos() {
    return `at position ${i}`;
  }
  function got() {
    return i < text11.length ? `but got '${text11[i]}'` : "but reached end of input";
  }
  function gotAt() {
    return `${got()} ${pos()}`;
  }
}
function setObjectKey(object, key, value2) {
  if (key === "__proto__") {
    Object.defineProperty(object, key, {
      value: value2,
      writable: true,
      enumerable: true,
      configurable: true
    });
  } else {
    object[key] = value2;
  }
}
function isWhitespace(code2) {
  return code2 === codeSpace || code2 === codeNewline || code2 === codeTab || code2 === codeReturn;
}
function isHex(code2) {
  return code2 >= codeZero && code2 <= codeNine || code2 >= codeUppercaseA && code2 <= codeUppercaseF || code2 >= codeLowercaseA && code2 <= codeLowercaseF;
}
function isDigit(code2) {
  return code2 >= codeZero && code2 <= codeNine;
}
function isNonZeroDigit(code2) {
  return code2 >= codeOne && code2 <= codeNine;
}
function isValidStringCharacter(code2) {
  return code2 >= 32 && code2 <= 1114111;
}
function isDeepEqual(a, b) {
  if (a === b) {
    return true;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isDeepEqual(item, b[index]));
  }
  if (isObject3(a) && isObject3(b)) {
    const keys = [.../* @__PURE__ */ new Set([...Object.keys(a), ...Object.keys(b)])];
    return keys.every((key) => isDeepEqual(a[key], b[key]));
  }
  return false;
}
function isObject3(value2) {
  return typeof value2 === "object" && value2 !== null;
}
var escapeCharacters = {
  '"': '"',
  "\\": "\\",
  "/": "/",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "	"
  // note that \u is handled separately in parseString()
};
var codeBackslash = 92;
var codeOpeningBrace = 123;
var codeClosingBrace = 125;
var codeOpeningBracket = 91;
var codeClosingBracket = 93;
var codeSpace = 32;
var codeNewline = 10;
var codeTab = 9;
var codeReturn = 13;
var codeDoubleQuote = 34;
var codePlus = 43;
var codeMinus = 45;
var codeZero = 48;
var codeOne = 49;
var codeNine = 57;
var codeComma = 44;
var codeDot = 46;
var codeColon = 58;
var codeUppercaseA = 65;
var codeLowercaseA = 97;
var codeUppercaseE = 69;
var codeLowercaseE = 101;
var codeUppercaseF = 70;
var codeLowercaseF = 102;

// node_modules/lossless-json/lib/esm/stringify.js
function stringify2(value2, replacer, space4, numberStringifiers) {
  const resolvedSpace = resolveSpace(space4);
  const replacedValue = typeof replacer === "function" ? replacer.call({
    "": value2
  }, "", value2) : value2;
  return stringifyValue(replacedValue, "");
  function stringifyValue(value3, indent3) {
    if (Array.isArray(numberStringifiers)) {
      const stringifier = numberStringifiers.find((item) => item.test(value3));
      if (stringifier) {
        const str = stringifier.stringify(value3);
        if (typeof str !== "string" || !isNumber(str)) {
          throw new Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${str})`);
        }
        return str;
      }
    }
    if (typeof value3 === "boolean" || typeof value3 === "number" || typeof value3 === "string" || value3 === null || value3 instanceof Date || value3 instanceof Boolean || value3 instanceof Number || value3 instanceof String) {
      return JSON.stringify(value3);
    }
    if (isLosslessNumber(value3)) {
      return value3.toString();
    }
    if (typeof value3 === "bigint") {
      return value3.toString();
    }
    if (Array.isArray(value3)) {
      return stringifyArray(value3, indent3);
    }
    if (value3 && typeof value3 === "object") {
      return stringifyObject(value3, indent3);
    }
    return void 0;
  }
  function stringifyArray(array3, indent3) {
    if (array3.length === 0) {
      return "[]";
    }
    const childIndent = resolvedSpace ? indent3 + resolvedSpace : void 0;
    let str = resolvedSpace ? "[\n" : "[";
    for (let i = 0; i < array3.length; i++) {
      const item = typeof replacer === "function" ? replacer.call(array3, String(i), array3[i]) : array3[i];
      if (resolvedSpace) {
        str += childIndent;
      }
      if (typeof item !== "undefined" && typeof item !== "function") {
        const serialized = stringifyValue(item, childIndent);
        str += serialized === void 0 ? "null" : serialized;
      } else {
        str += "null";
      }
      if (i < array3.length - 1) {
        str += resolvedSpace ? ",\n" : ",";
      }
    }
    str += resolvedSpace ? `
${indent3}]` : "]";
    return str;
  }
  function stringifyObject(object, indent3) {
    if (typeof object.toJSON === "function") {
      return stringifyValue(object.toJSON(), indent3);
    }
    const keys = Array.isArray(replacer) ? [...new Set(replacer.map(String))] : Object.keys(object);
    if (keys.length === 0) {
      return "{}";
    }
    const childIndent = resolvedSpace ? indent3 + resolvedSpace : void 0;
    let first2 = true;
    let str = resolvedSpace ? "{\n" : "{";
    for (const key of keys) {
      const value3 = typeof replacer === "function" ? replacer.call(object, key, object[key]) : object[key];
      if (includeProperty(key, value3)) {
        const serialized = stringifyValue(value3, childIndent);
        if (serialized === void 0) {
          continue;
        }
        if (first2) {
          first2 = false;
        } else {
          str += resolvedSpace ? ",\n" : ",";
        }
        const keyStr = JSON.stringify(key);
        str += resolvedSpace ? `${childIndent + keyStr}: ` : `${keyStr}:`;
        str += serialized;
      }
    }
    str += resolvedSpace ? `
${indent3}}` : "}";
    return str;
  }
  function includeProperty(_key, value3) {
    return typeof value3 !== "undefined" && typeof value3 !== "function" && typeof value3 !== "symbol";
  }
}
var MAX_SPACE_LENGTH = 10;
function resolveSpace(space4) {
  if (typeof space4 === "number") {
    const count = Math.min(Math.trunc(space4), MAX_SPACE_LENGTH);
    return count >= 1 ? " ".repeat(count) : void 0;
  }
  if (typeof space4 === "string" && space4 !== "") {
    return space4.slice(0, MAX_SPACE_LENGTH);
  }
  return void 0;
}

// src/cli/main.ts
var COLOURS = { error: 31, warning: 33, note: 36, good: 32, dim: 2 };
var write = (stream, text11) => Effect21.async((resume) => void stream.write(text11, () => resume(Effect21.void)));
var print = (terminal, to, lines2) => {
  const coloured = terminal[to].isTTY && !terminal.env.NO_COLOR && terminal.env.TERM !== "dumb";
  const paint = ({ text: text11, cells = [text11], tone }) => {
    const safe = cells.map(oneLine).join("	");
    return tone && coloured ? `\x1B[${COLOURS[tone]}m${safe}\x1B[0m
` : `${safe}
`;
  };
  return write(terminal[to], lines2.map(paint).join(""));
};
var confirm = (terminal) => (lines2, question) => Effect21.gen(function* () {
  yield* print(terminal, "stdout", lines2);
  yield* write(terminal.stdout, `${question} [y/N] `);
  const { value: value2 = "" } = yield* Effect21.promise(() => createInterface2(terminal.stdin)[Symbol.asyncIterator]().next());
  return /^y(es)?$/i.test(value2.trim());
});
var readStdin = ({ stdin }) => Effect21.tryPromise({
  try: async () => new TextDecoder().decode(await buffer(stdin)),
  catch: (error3) => new WrongUse({ message: `stdin cannot be read: ${errorMessage(error3)}.` })
});
var prettyJson = (data) => stringify2(parse3(stringifyJson(data)), null, 2);
var restOf = (words3) => words3.length < 2 || /\s/.test(words3[0] ?? "") || words3.some((word) => /^--(json|project)(=|$)/.test(word)) ? void 0 : words3.map(shellQuote).join(" ");
var flagsFirst = Effect21.fnUntraced(function* ([name = "", ...words3]) {
  if (name === "--completions" && /^(bash|zsh|fish)$/.test(words3.join(" "))) return [name, ...words3];
  const command = yield* commandNamed("cli", name);
  const syntax = { ...command, flags: { ...command.flags, ...CLI_FLAGS } };
  const { args, flags } = yield* readArguments(syntax, words3, (index) => restOf(words3.slice(index)));
  return [name, ...Object.entries(flags).flatMap(([flag, value2 = ""]) => [`--${flag}`, value2]), "--", ...args];
});
var optionOf = ([about, value2], name) => {
  const option = value2 ? withDefault3(text10(name), void 0) : map31(boolean5(name), (isOn) => isOn ? "on" : void 0);
  return withDescription3(option, about);
};
var main = (words3, terminal, layer4, name = NAME) => {
  const say = (text11) => write(terminal.stdout, `${text11}
`);
  const fail12 = (message) => Effect21.as(print(terminal, "stderr", [line(message, "error")]), 1);
  const ownServices = Layer3.catchAllCause(
    layer4,
    (cause) => Layer3.fail(new Error(`${name} could not start its own services: ${errorMessage(Cause.squash(cause))}`))
  );
  const [first2 = "help", ...rest] = words3;
  const reader = { name: "cli", program: name };
  let status = 0;
  const run5 = Effect21.fnUntraced(function* (command, given) {
    const [paths, { json, project: directory3 = "." }] = [yield* Path, given.flags];
    const resolve = (path3) => paths.resolve(paths.isAbsolute(path3) ? "/" : terminal.cwd(), path3);
    const project = resolve(directory3);
    if ((yield* statOf(project))?.type !== "Directory")
      return yield* new WrongUse({ message: `${project} is not a directory.` });
    const ask = !json && terminal.stdin.isTTY ? confirm(terminal) : void 0;
    const front = { ...reader, resolve, stdin: readStdin(terminal), reload: () => Effect21.succeed(void 0) };
    const running = onOwnEngine(project, yield* readOptions, command.run(given, { ...front, confirm: ask }));
    const report = yield* Effect21.provide(running, Layer3.provideMerge(ownServices, standardServices));
    yield* print(terminal, "stderr", report.warnings ?? []);
    yield* json ? say(prettyJson(report.data)) : print(terminal, "stdout", report.lines);
    status = report.status ?? 0;
  });
  const subcommand = (command) => {
    const flags = Record.map({ ...command.flags, ...CLI_FLAGS }, optionOf);
    const made = make16(command.name, { flags, args: repeated3(text8()) }, (it) => run5(command, it));
    return withDescription6(made, command.about);
  };
  const helpOrFail = (error3) => {
    if (first2 === "help" || words3.includes("--help") || words3.includes("-h"))
      return say(help(reader, first2 === "help" ? rest[0] : first2).join("\n"));
    return words3.includes("--version") ? say(VERSION) : Effect21.fail(error3);
  };
  const runApp = (argv) => {
    const [one, ...others] = commandsOf("cli").filter(({ name: name2 }) => [name2, "--completions"].includes(argv[0] ?? "")).map(subcommand);
    const root = one && withSubcommands3(make16(name), [one, ...others]);
    const running = root ? run4(root, { name, version: VERSION })(["node", name, ...argv]) : Effect21.void;
    return Console5.consoleWith((plain) => Effect21.withConsole(running, { ...plain, log: say }));
  };
  return Effect21.matchEffect(flagsFirst(words3), { onFailure: helpOrFail, onSuccess: runApp }).pipe(
    Effect21.map(() => status),
    Effect21.catchAll((error3) => fail12(error3 instanceof Error ? explain(error3, reader, first2) : `Use: ${name} help`)),
    Effect21.catchAllDefect((defect) => fail12(`Internal error: ${errorMessage(defect)}`)),
    Logger2.withMinimumLogLevel(LogLevel2.Error),
    Effect21.provide(layer3),
    onPlatform,
    logTo((text11) => terminal.stderr.write(text11)),
    withVariables({ ...terminal.env })
  );
};

// src/cli/index.ts
var runCli = (layer4, options3 = {}) => {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
  });
  const fiber = Effect22.runFork(main(process.argv.slice(2), process, layer4, options3.name));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => Effect22.runFork(Fiber.interrupt(fiber)));
  fiber.addObserver((exit) => process.exit(exit._tag === "Success" ? exit.value : 130));
};
export {
  runCli
};
