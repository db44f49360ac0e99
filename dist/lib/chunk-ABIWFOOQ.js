import { createRequire as __createRequire } from "node:module"; const require = __createRequire(process.execPath);
import {
  __commonJS,
  __toESM
} from "./chunk-G362JSLH.js";

// node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/ignore/index.js"(exports, module) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE = " ";
    var ESCAPE = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM2 = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = /* @__PURE__ */ Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object, key, value2) => {
      Object.defineProperty(object, key, { value: value2 });
      return value2;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern2, start) => {
      const { length } = pattern2;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern2[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern2[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped = pattern2[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern2[index + 1] !== "]") {
          index++;
          let to = pattern2[index];
          if (to === ESCAPE) {
            to = pattern2[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern2[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern2[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern2[end - 1] === ":") {
            const name = pattern2.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            prev = EMPTY;
            index = end;
          } else {
            body += escapeMember("[");
            prev = "[";
            index = nameStart - 2;
          }
        } else {
          body += escapeMember(char);
          prev = char;
        }
        index++;
        if (pattern2[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER2 = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER2}(\\d+)${PLACEHOLDER2}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved = (char) => char === PLACEHOLDER2 || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern2) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER2}${sources.push(source) - 1}${PLACEHOLDER2}`;
      const { length } = pattern2;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern2[index];
        if (char === ESCAPE) {
          const escaped = pattern2[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern2.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern2, index);
          if (scanned === null) {
            out += hold(NEVER_MATCH);
            index = length;
          } else {
            out += hold(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped tab or other whitespace is already a literal by
      //   the time it reaches here, and a bare tab must be left as one, not turned
      //   into a space.
      // (\ ) -> ' '
      // (\\ ) -> '\\ '
      // (\\\ ) -> '\\ '
      [
        // A run of backslashes is taken whole, from its first one, so no match
        //   ever starts again inside it -- `(\\+?) ` did, which made a long run
        //   quadratic.
        /(\\+)( ?)/g,
        (_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE : run,
        ESCAPE + SPACE
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start) => `${start}**`,
        "*"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match12) => `\\${match12}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern2) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern2) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
        //   own character, so a longer run can never form. This runs while the
        //   two are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match12, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match12,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // Every real bracket expression -- POSIX classes included -- has already
        //   been held aside by `extractBrackets`, so the only `[` left in the
        //   pattern is an escaped, literal one.
        // A backslash could only stand at the end of the range if it quoted the
        //   `]`, and `\]` is held aside long before this.
        /\\\[([^\]/]*?)($|\])/g,
        // '\\[bar]' -> '\\\\[bar]'
        (match12, range, close3) => `\\[${range}${close3}`,
        "["
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last = source[source.length - 1];
          if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix = p1 ? `${p1}[^/]+` : "[^/]*";
      return `${prefix}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run, at2) => {
      let separator = EMPTY;
      for (let index = at2 + 1; index < run.length && !run[index].wildcard; index++) {
        separator += run[index].single;
      }
      return separator;
    };
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          tokens.push({ wildcard: true });
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          if (source[end] === "]") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      let out = EMPTY;
      let run = [];
      const flush = () => {
        let lastWildcard;
        run.forEach((token, at2) => {
          if (token.wildcard) {
            lastWildcard = at2;
          }
        });
        run.forEach((token, at2) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at2 === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at2)})[^\\/])*`;
        });
        run = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run.push(token);
          return;
        }
        flush();
        out += token.boundary;
      });
      flush();
      return out;
    };
    var makeRegexPrefix = (pattern2) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern2)) {
        pattern2 = "**";
      }
      const { source, sources } = extractBrackets(pattern2);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required2]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern2);
          }
          if (required2 !== UNDEFINED && prev.indexOf(required2) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern2)) : prev;
        },
        source
      );
      return sources.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match12, index) => sources[index]
      ) : replaced;
    };
    var checkSourceOf = (body, prefix) => {
      if (body[body.length - 1] === SLASH) {
        prefix = makeRegexPrefix(body.slice(0, -1));
      }
      const head2 = prefix.slice(0, -1);
      const last = prefix[prefix.length - 1];
      return last === TRAILING_WILDCARD ? `${head2}$` : last === TRAILING_DOUBLESTAR ? head2 : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path2) => {
      const end = path2.length - 1;
      const index = path2.lastIndexOf(
        SLASH,
        path2[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path2 : path2.slice(index + 1);
    };
    var parentOf = (path2) => {
      if (path2.charCodeAt(0) === SLASH_CODE || path2.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path2.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path2.length - 1;
      const cut = path2.lastIndexOf(
        SLASH,
        path2.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path2.slice(0, cut + 1);
    };
    var isString6 = (subject) => typeof subject === "string";
    var checkPattern = (pattern2) => pattern2 && isString6(pattern2);
    var splitPattern = (pattern2) => (pattern2[pattern2.length - 1] === "\r" ? pattern2.slice(0, -1) : pattern2).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern2, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern2;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode2, key) {
        const str = pinWildcards(
          mode2 === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count2 = 0;
      while (str[str.length - count2 - 1] === ESCAPE) {
        count2++;
      }
      return count2 % 2 === 1;
    };
    var trimEnd2 = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
    };
    var createRule = (pattern2, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern2[0] === BOM2 ? pattern2.slice(1) : pattern2;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last = body[body.length - 1];
      if (last === SPACE || stripLineEnd && (last === "\r" || last === "\n")) {
        body = trimEnd2(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern2,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern2, index) {
        if (pattern2 && pattern2[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern2._rules._rules);
          this._basenameCount += pattern2._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString6(pattern2);
        const raw = isStr ? pattern2 : pattern2.pattern;
        const rule = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern2.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule) {
          this._added = true;
          this._rules.push(rule);
          if (matchesBasename(rule.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern2) {
        this._added = false;
        this._split = isString6(pattern2);
        this._stripBOM = !this._split || pattern2[0] === BOM2;
        makeArray(
          this._split ? splitPattern(pattern2) : pattern2
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path2) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path2)) {
            ignored = !rule.negative;
            unignored = rule.negative;
            matchedRule = rule.negative ? UNDEFINED : rule;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path2, mode2) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename4 = shortcut ? basenameOf(path2) : path2;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode2].test(
            shortcut && rule._basenameOnly ? basename4 : path2
          )) {
            const { negative } = rule;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path2, originalPath, doThrow) => {
      if (!isString6(path2)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path2) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path2)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path2) => {
      const first = path2.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path2.length === 1) {
        return true;
      }
      const second = path2.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path2.length === 2 || path2.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p) => p;
    var convertPath = (target) => isString6(target) && checkPath.convert(target);
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = /* @__PURE__ */ Object.create(null);
        this._testCache = /* @__PURE__ */ Object.create(null);
      }
      add(pattern2) {
        if (this._rules.add(pattern2)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern2) {
        return this.add(pattern2);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path2) {
        checkPath(
          path2,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path2 ? this._t(path2, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path2 = convertPath(target);
        if (!path2 || path2.charCodeAt(path2.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path2);
        }
        const dir = this._t(path2, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path2);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path2, cache) {
        const cached2 = cache[path2];
        if (cached2) {
          return cached2;
        }
        const parentPath = parentOf(path2);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path2] = parent && parent.ignored ? parent : this._rules.test(path2, MODE_IGNORE);
      }
      ignores(path2) {
        return this._test(path2, this._ignoreCache, convertPath(path2)).ignored;
      }
      createFilter() {
        return (path2) => !this.ignores(path2);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path2) {
        return this._test(path2, this._testCache, convertPath(path2));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path2) => checkPath(convertPath(path2), path2, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path2) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path2) || isNotRelative(path2);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module.exports = factory;
    factory.default = factory;
    module.exports.isPathValid = isPathValid;
    define(module.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});

// src/domain/settings.ts
import * as Data from "effect/Data";

// src/domain/diagnostic.ts
var finding = (severity) => (code, cause, fix) => ({ severity, code, cause, fix });
var error = finding("error");
var warning = finding("warning");
var note = finding("note");
var at = (file2, line2, found) => ({ ...found, file: file2, line: line2 });
var about = (hook, found) => at(hook.source.path, hook.line, found);
var sentence = ({ file: file2, line: line2, cause, fix }) => `${file2}:${line2}: ${cause} ${fix}`;

// src/domain/settings.ts
var UnusableFile = class extends Data.TaggedError("UnusableFile") {
  get message() {
    return `${this.path}:${this.line}: ${this.problem} ${this.fix}`;
  }
  /** `consequence` is a sentence that says what the fault cost. */
  toDiagnostic(consequence) {
    return at(this.path, this.line, error("unusable-file", `${this.problem} ${consequence}`, this.fix));
  }
};

// node_modules/@effect/platform/dist/esm/internal/effectify.js
import * as Effect from "effect/Effect";
var effectify = (fn, onError, onSyncError) => (...args) => Effect.async((resume) => {
  try {
    fn(...args, (err, result2) => {
      if (err) {
        resume(Effect.fail(onError ? onError(err, args) : err));
      } else {
        resume(Effect.succeed(result2));
      }
    });
  } catch (err) {
    resume(onSyncError ? Effect.fail(onSyncError(err, args)) : Effect.die(err));
  }
});

// node_modules/@effect/platform/dist/esm/Effectify.js
var effectify2 = effectify;

// node_modules/@effect/platform/dist/esm/Error.js
import * as Data2 from "effect/Data";
import * as Predicate from "effect/Predicate";
import * as Schema from "effect/Schema";
var TypeId = /* @__PURE__ */ Symbol.for("@effect/platform/Error");
var Module = /* @__PURE__ */ Schema.Literal("Clipboard", "Command", "FileSystem", "KeyValueStore", "Path", "Stream", "Terminal");
var BadArgument = class extends (/* @__PURE__ */ Schema.TaggedError("@effect/platform/Error/BadArgument")("BadArgument", {
  module: Module,
  method: Schema.String,
  description: /* @__PURE__ */ Schema.optional(Schema.String),
  cause: /* @__PURE__ */ Schema.optional(Schema.Defect)
})) {
  /**
   * @since 1.0.0
   */
  [TypeId] = TypeId;
  /**
   * @since 1.0.0
   */
  get message() {
    return `${this.module}.${this.method}${this.description ? `: ${this.description}` : ""}`;
  }
};
var SystemErrorReason = /* @__PURE__ */ Schema.Literal("AlreadyExists", "BadResource", "Busy", "InvalidData", "NotFound", "PermissionDenied", "TimedOut", "UnexpectedEof", "Unknown", "WouldBlock", "WriteZero");
var SystemError = class extends (/* @__PURE__ */ Schema.TaggedError("@effect/platform/Error/SystemError")("SystemError", {
  reason: SystemErrorReason,
  module: Module,
  method: Schema.String,
  description: /* @__PURE__ */ Schema.optional(Schema.String),
  syscall: /* @__PURE__ */ Schema.optional(Schema.String),
  pathOrDescriptor: /* @__PURE__ */ Schema.optional(/* @__PURE__ */ Schema.Union(Schema.String, Schema.Number)),
  cause: /* @__PURE__ */ Schema.optional(Schema.Defect)
})) {
  /**
   * @since 1.0.0
   */
  [TypeId] = TypeId;
  /**
   * @since 1.0.0
   */
  get message() {
    return `${this.reason}: ${this.module}.${this.method}${this.pathOrDescriptor !== void 0 ? ` (${this.pathOrDescriptor})` : ""}${this.description ? `: ${this.description}` : ""}`;
  }
};

// node_modules/@effect/platform/dist/esm/FileSystem.js
import * as Brand from "effect/Brand";
import * as Context from "effect/Context";
import * as Data3 from "effect/Data";

// node_modules/@effect/platform/dist/esm/internal/fileSystem.js
import * as Channel from "effect/Channel";
import * as Chunk from "effect/Chunk";
import { GenericTag } from "effect/Context";
import * as Effect2 from "effect/Effect";
import { identity, pipe } from "effect/Function";
import * as Layer from "effect/Layer";
import * as Option from "effect/Option";
import * as Sink from "effect/Sink";
import * as Stream from "effect/Stream";
var tag = /* @__PURE__ */ GenericTag("@effect/platform/FileSystem");
var Size = (bytes) => typeof bytes === "bigint" ? bytes : BigInt(bytes);
var bigint1024 = /* @__PURE__ */ BigInt(1024);
var bigintPiB = bigint1024 * bigint1024 * bigint1024 * bigint1024 * bigint1024;
var make = (impl) => {
  return tag.of({
    ...impl,
    exists: (path2) => pipe(impl.access(path2), Effect2.as(true), Effect2.catchTag("SystemError", (e) => e.reason === "NotFound" ? Effect2.succeed(false) : Effect2.fail(e))),
    readFileString: (path2, encoding) => Effect2.tryMap(impl.readFile(path2), {
      try: (_) => new TextDecoder(encoding).decode(_),
      catch: (cause) => new BadArgument({
        module: "FileSystem",
        method: "readFileString",
        description: "invalid encoding",
        cause
      })
    }),
    stream: (path2, options) => pipe(impl.open(path2, {
      flag: "r"
    }), options?.offset ? Effect2.tap((file2) => file2.seek(options.offset, "start")) : identity, Effect2.map((file2) => stream(file2, options)), Stream.unwrapScoped),
    sink: (path2, options) => pipe(impl.open(path2, {
      flag: "w",
      ...options
    }), Effect2.map((file2) => Sink.forEach((_) => file2.writeAll(_))), Sink.unwrapScoped),
    writeFileString: (path2, data, options) => Effect2.flatMap(Effect2.try({
      try: () => new TextEncoder().encode(data),
      catch: (cause) => new BadArgument({
        module: "FileSystem",
        method: "writeFileString",
        description: "could not encode string",
        cause
      })
    }), (_) => impl.writeFile(path2, _, options))
  });
};
var stream = (file2, {
  bufferSize = 16,
  bytesToRead: bytesToRead_,
  chunkSize: chunkSize_ = Size(64 * 1024)
} = {}) => {
  const bytesToRead = bytesToRead_ !== void 0 ? Size(bytesToRead_) : void 0;
  const chunkSize = Size(chunkSize_);
  function loop(totalBytesRead) {
    if (bytesToRead !== void 0 && bytesToRead <= totalBytesRead) {
      return Channel.void;
    }
    const toRead = bytesToRead !== void 0 && bytesToRead - totalBytesRead < chunkSize ? bytesToRead - totalBytesRead : chunkSize;
    return Channel.flatMap(file2.readAlloc(toRead), Option.match({
      onNone: () => Channel.void,
      onSome: (buf) => Channel.flatMap(Channel.write(Chunk.of(buf)), (_) => loop(totalBytesRead + BigInt(buf.length)))
    }));
  }
  return Stream.bufferChunks(Stream.fromChannel(loop(BigInt(0))), {
    capacity: bufferSize
  });
};

// node_modules/@effect/platform/dist/esm/FileSystem.js
var Size2 = Size;
var FileSystem = tag;
var make2 = make;
var FileTypeId = /* @__PURE__ */ Symbol.for("@effect/platform/FileSystem/File");
var FileDescriptor = /* @__PURE__ */ Brand.nominal();
var WatchEventCreate = /* @__PURE__ */ Data3.tagged("Create");
var WatchEventUpdate = /* @__PURE__ */ Data3.tagged("Update");
var WatchEventRemove = /* @__PURE__ */ Data3.tagged("Remove");
var WatchBackend = class extends (/* @__PURE__ */ Context.Tag("@effect/platform/FileSystem/WatchBackend")()) {
};

// node_modules/@effect/platform-node-shared/dist/esm/internal/fileSystem.js
import * as Effect3 from "effect/Effect";
import { pipe as pipe2 } from "effect/Function";
import * as Layer2 from "effect/Layer";
import * as Option2 from "effect/Option";
import * as Stream2 from "effect/Stream";
import * as Crypto from "node:crypto";
import * as NFS from "node:fs";
import * as OS from "node:os";
import * as Path from "node:path";

// node_modules/@effect/platform-node-shared/dist/esm/internal/error.js
var handleErrnoException = (module, method) => (err, [path2]) => {
  let reason = "Unknown";
  switch (err.code) {
    case "ENOENT":
      reason = "NotFound";
      break;
    case "EACCES":
      reason = "PermissionDenied";
      break;
    case "EEXIST":
      reason = "AlreadyExists";
      break;
    case "EISDIR":
      reason = "BadResource";
      break;
    case "ENOTDIR":
      reason = "BadResource";
      break;
    case "EBUSY":
      reason = "Busy";
      break;
    case "ELOOP":
      reason = "BadResource";
      break;
  }
  return new SystemError({
    reason,
    module,
    method,
    pathOrDescriptor: path2,
    syscall: err.syscall,
    description: err.message,
    cause: err
  });
};

// node_modules/@effect/platform-node-shared/dist/esm/internal/fileSystem.js
var handleBadArgument = (method) => (cause) => new BadArgument({
  module: "FileSystem",
  method,
  cause
});
var access2 = /* @__PURE__ */ (() => {
  const nodeAccess = /* @__PURE__ */ effectify2(NFS.access, /* @__PURE__ */ handleErrnoException("FileSystem", "access"), /* @__PURE__ */ handleBadArgument("access"));
  return (path2, options) => {
    let mode2 = NFS.constants.F_OK;
    if (options?.readable) {
      mode2 |= NFS.constants.R_OK;
    }
    if (options?.writable) {
      mode2 |= NFS.constants.W_OK;
    }
    return nodeAccess(path2, mode2);
  };
})();
var copy = /* @__PURE__ */ (() => {
  const nodeCp = /* @__PURE__ */ effectify2(NFS.cp, /* @__PURE__ */ handleErrnoException("FileSystem", "copy"), /* @__PURE__ */ handleBadArgument("copy"));
  return (fromPath, toPath, options) => nodeCp(fromPath, toPath, {
    force: options?.overwrite ?? false,
    preserveTimestamps: options?.preserveTimestamps ?? false,
    recursive: true
  });
})();
var copyFile2 = /* @__PURE__ */ (() => {
  const nodeCopyFile = /* @__PURE__ */ effectify2(NFS.copyFile, /* @__PURE__ */ handleErrnoException("FileSystem", "copyFile"), /* @__PURE__ */ handleBadArgument("copyFile"));
  return (fromPath, toPath) => nodeCopyFile(fromPath, toPath);
})();
var chmod2 = /* @__PURE__ */ (() => {
  const nodeChmod = /* @__PURE__ */ effectify2(NFS.chmod, /* @__PURE__ */ handleErrnoException("FileSystem", "chmod"), /* @__PURE__ */ handleBadArgument("chmod"));
  return (path2, mode2) => nodeChmod(path2, mode2);
})();
var chown2 = /* @__PURE__ */ (() => {
  const nodeChown = /* @__PURE__ */ effectify2(NFS.chown, /* @__PURE__ */ handleErrnoException("FileSystem", "chown"), /* @__PURE__ */ handleBadArgument("chown"));
  return (path2, uid, gid) => nodeChown(path2, uid, gid);
})();
var link2 = /* @__PURE__ */ (() => {
  const nodeLink = /* @__PURE__ */ effectify2(NFS.link, /* @__PURE__ */ handleErrnoException("FileSystem", "link"), /* @__PURE__ */ handleBadArgument("link"));
  return (existingPath, newPath) => nodeLink(existingPath, newPath);
})();
var makeDirectory = /* @__PURE__ */ (() => {
  const nodeMkdir = /* @__PURE__ */ effectify2(NFS.mkdir, /* @__PURE__ */ handleErrnoException("FileSystem", "makeDirectory"), /* @__PURE__ */ handleBadArgument("makeDirectory"));
  return (path2, options) => nodeMkdir(path2, {
    recursive: options?.recursive ?? false,
    mode: options?.mode
  });
})();
var makeTempDirectoryFactory = (method) => {
  const nodeMkdtemp = effectify2(NFS.mkdtemp, handleErrnoException("FileSystem", method), handleBadArgument(method));
  return (options) => Effect3.suspend(() => {
    const prefix = options?.prefix ?? "";
    const directory2 = typeof options?.directory === "string" ? Path.join(options.directory, ".") : OS.tmpdir();
    return nodeMkdtemp(prefix ? Path.join(directory2, prefix) : directory2 + "/");
  });
};
var makeTempDirectory = /* @__PURE__ */ makeTempDirectoryFactory("makeTempDirectory");
var removeFactory = (method) => {
  const nodeRm = effectify2(NFS.rm, handleErrnoException("FileSystem", method), handleBadArgument(method));
  return (path2, options) => nodeRm(path2, {
    recursive: options?.recursive ?? false,
    force: options?.force ?? false
  });
};
var remove = /* @__PURE__ */ removeFactory("remove");
var makeTempDirectoryScoped = /* @__PURE__ */ (() => {
  const makeDirectory2 = /* @__PURE__ */ makeTempDirectoryFactory("makeTempDirectoryScoped");
  const removeDirectory = /* @__PURE__ */ removeFactory("makeTempDirectoryScoped");
  return (options) => Effect3.acquireRelease(makeDirectory2(options), (directory2) => Effect3.orDie(removeDirectory(directory2, {
    recursive: true
  })));
})();
var openFactory = (method) => {
  const nodeOpen = effectify2(NFS.open, handleErrnoException("FileSystem", method), handleBadArgument(method));
  const nodeClose = effectify2(NFS.close, handleErrnoException("FileSystem", method), handleBadArgument(method));
  return (path2, options) => pipe2(Effect3.acquireRelease(nodeOpen(path2, options?.flag ?? "r", options?.mode), (fd) => Effect3.orDie(nodeClose(fd))), Effect3.map((fd) => makeFile(FileDescriptor(fd), options?.flag?.startsWith("a") ?? false)));
};
var open2 = /* @__PURE__ */ openFactory("open");
var makeFile = /* @__PURE__ */ (() => {
  const nodeReadFactory = (method) => effectify2(NFS.read, handleErrnoException("FileSystem", method), handleBadArgument(method));
  const nodeRead = /* @__PURE__ */ nodeReadFactory("read");
  const nodeReadAlloc = /* @__PURE__ */ nodeReadFactory("readAlloc");
  const nodeStat = /* @__PURE__ */ effectify2(NFS.fstat, /* @__PURE__ */ handleErrnoException("FileSystem", "stat"), /* @__PURE__ */ handleBadArgument("stat"));
  const nodeTruncate = /* @__PURE__ */ effectify2(NFS.ftruncate, /* @__PURE__ */ handleErrnoException("FileSystem", "truncate"), /* @__PURE__ */ handleBadArgument("truncate"));
  const nodeSync = /* @__PURE__ */ effectify2(NFS.fsync, /* @__PURE__ */ handleErrnoException("FileSystem", "sync"), /* @__PURE__ */ handleBadArgument("sync"));
  const nodeWriteFactory = (method) => effectify2(NFS.write, handleErrnoException("FileSystem", method), handleBadArgument(method));
  const nodeWrite = /* @__PURE__ */ nodeWriteFactory("write");
  const nodeWriteAll = /* @__PURE__ */ nodeWriteFactory("writeAll");
  class FileImpl {
    fd;
    append;
    [FileTypeId];
    semaphore = /* @__PURE__ */ Effect3.unsafeMakeSemaphore(1);
    position = 0n;
    constructor(fd, append) {
      this.fd = fd;
      this.append = append;
      this[FileTypeId] = FileTypeId;
    }
    get stat() {
      return Effect3.map(nodeStat(this.fd), makeFileInfo);
    }
    get sync() {
      return nodeSync(this.fd);
    }
    seek(offset, from) {
      const offsetSize = Size2(offset);
      return this.semaphore.withPermits(1)(Effect3.sync(() => {
        if (from === "start") {
          this.position = offsetSize;
        } else if (from === "current") {
          this.position = this.position + offsetSize;
        }
        return this.position;
      }));
    }
    read(buffer) {
      return this.semaphore.withPermits(1)(Effect3.map(Effect3.suspend(() => nodeRead(this.fd, {
        buffer,
        position: this.position
      })), (bytesRead) => {
        const sizeRead = Size2(bytesRead);
        this.position = this.position + sizeRead;
        return sizeRead;
      }));
    }
    readAlloc(size) {
      const sizeNumber = Number(size);
      return this.semaphore.withPermits(1)(Effect3.flatMap(Effect3.sync(() => Buffer.allocUnsafeSlow(sizeNumber)), (buffer) => Effect3.map(nodeReadAlloc(this.fd, {
        buffer,
        position: this.position
      }), (bytesRead) => {
        if (bytesRead === 0) {
          return Option2.none();
        }
        this.position = this.position + BigInt(bytesRead);
        if (bytesRead === sizeNumber) {
          return Option2.some(buffer);
        }
        const dst = Buffer.allocUnsafeSlow(bytesRead);
        buffer.copy(dst, 0, 0, bytesRead);
        return Option2.some(dst);
      })));
    }
    truncate(length) {
      return this.semaphore.withPermits(1)(Effect3.map(nodeTruncate(this.fd, length ? Number(length) : void 0), () => {
        if (!this.append) {
          const len = BigInt(length ?? 0);
          if (this.position > len) {
            this.position = len;
          }
        }
      }));
    }
    write(buffer) {
      return this.semaphore.withPermits(1)(Effect3.map(Effect3.suspend(() => nodeWrite(this.fd, buffer, void 0, void 0, this.append ? void 0 : Number(this.position))), (bytesWritten) => {
        const sizeWritten = Size2(bytesWritten);
        if (!this.append) {
          this.position = this.position + sizeWritten;
        }
        return sizeWritten;
      }));
    }
    writeAllChunk(buffer) {
      return Effect3.flatMap(Effect3.suspend(() => nodeWriteAll(this.fd, buffer, void 0, void 0, this.append ? void 0 : Number(this.position))), (bytesWritten) => {
        if (bytesWritten === 0) {
          return Effect3.fail(new SystemError({
            module: "FileSystem",
            method: "writeAll",
            reason: "WriteZero",
            pathOrDescriptor: this.fd,
            description: "write returned 0 bytes written"
          }));
        }
        if (!this.append) {
          this.position = this.position + BigInt(bytesWritten);
        }
        return bytesWritten < buffer.length ? this.writeAllChunk(buffer.subarray(bytesWritten)) : Effect3.void;
      });
    }
    writeAll(buffer) {
      return this.semaphore.withPermits(1)(this.writeAllChunk(buffer));
    }
  }
  return (fd, append) => new FileImpl(fd, append);
})();
var makeTempFileFactory = (method) => {
  const makeDirectory2 = makeTempDirectoryFactory(method);
  const open3 = openFactory(method);
  const randomHexString = (bytes) => Effect3.sync(() => Crypto.randomBytes(bytes).toString("hex"));
  return (options) => pipe2(Effect3.zip(makeDirectory2(options), randomHexString(6)), Effect3.map(([directory2, random]) => Path.join(directory2, random + (options?.suffix ?? ""))), Effect3.tap((path2) => Effect3.scoped(open3(path2, {
    flag: "w+"
  }))));
};
var makeTempFile = /* @__PURE__ */ makeTempFileFactory("makeTempFile");
var makeTempFileScoped = /* @__PURE__ */ (() => {
  const makeFile2 = /* @__PURE__ */ makeTempFileFactory("makeTempFileScoped");
  const removeDirectory = /* @__PURE__ */ removeFactory("makeTempFileScoped");
  return (options) => Effect3.acquireRelease(makeFile2(options), (file2) => Effect3.orDie(removeDirectory(Path.dirname(file2), {
    recursive: true
  })));
})();
var readDirectory = (path2, options) => Effect3.tryPromise({
  try: () => NFS.promises.readdir(path2, options),
  catch: (err) => handleErrnoException("FileSystem", "readDirectory")(err, [path2])
});
var readFile2 = (path2) => Effect3.async((resume, signal) => {
  try {
    NFS.readFile(path2, {
      signal
    }, (err, data) => {
      if (err) {
        resume(Effect3.fail(handleErrnoException("FileSystem", "readFile")(err, [path2])));
      } else {
        resume(Effect3.succeed(data));
      }
    });
  } catch (err) {
    resume(Effect3.fail(handleBadArgument("readFile")(err)));
  }
});
var readLink = /* @__PURE__ */ (() => {
  const nodeReadLink = /* @__PURE__ */ effectify2(NFS.readlink, /* @__PURE__ */ handleErrnoException("FileSystem", "readLink"), /* @__PURE__ */ handleBadArgument("readLink"));
  return (path2) => nodeReadLink(path2);
})();
var realPath = /* @__PURE__ */ (() => {
  const nodeRealPath = /* @__PURE__ */ effectify2(NFS.realpath, /* @__PURE__ */ handleErrnoException("FileSystem", "realPath"), /* @__PURE__ */ handleBadArgument("realPath"));
  return (path2) => nodeRealPath(path2);
})();
var rename2 = /* @__PURE__ */ (() => {
  const nodeRename = /* @__PURE__ */ effectify2(NFS.rename, /* @__PURE__ */ handleErrnoException("FileSystem", "rename"), /* @__PURE__ */ handleBadArgument("rename"));
  return (oldPath, newPath) => nodeRename(oldPath, newPath);
})();
var makeFileInfo = (stat3) => ({
  type: stat3.isFile() ? "File" : stat3.isDirectory() ? "Directory" : stat3.isSymbolicLink() ? "SymbolicLink" : stat3.isBlockDevice() ? "BlockDevice" : stat3.isCharacterDevice() ? "CharacterDevice" : stat3.isFIFO() ? "FIFO" : stat3.isSocket() ? "Socket" : "Unknown",
  mtime: Option2.fromNullable(stat3.mtime),
  atime: Option2.fromNullable(stat3.atime),
  birthtime: Option2.fromNullable(stat3.birthtime),
  dev: stat3.dev,
  rdev: Option2.fromNullable(stat3.rdev),
  ino: Option2.fromNullable(stat3.ino),
  mode: stat3.mode,
  nlink: Option2.fromNullable(stat3.nlink),
  uid: Option2.fromNullable(stat3.uid),
  gid: Option2.fromNullable(stat3.gid),
  size: Size2(stat3.size),
  blksize: Option2.map(Option2.fromNullable(stat3.blksize), Size2),
  blocks: Option2.fromNullable(stat3.blocks)
});
var stat2 = /* @__PURE__ */ (() => {
  const nodeStat = /* @__PURE__ */ effectify2(NFS.stat, /* @__PURE__ */ handleErrnoException("FileSystem", "stat"), /* @__PURE__ */ handleBadArgument("stat"));
  return (path2) => Effect3.map(nodeStat(path2), makeFileInfo);
})();
var symlink2 = /* @__PURE__ */ (() => {
  const nodeSymlink = /* @__PURE__ */ effectify2(NFS.symlink, /* @__PURE__ */ handleErrnoException("FileSystem", "symlink"), /* @__PURE__ */ handleBadArgument("symlink"));
  return (target, path2) => nodeSymlink(target, path2);
})();
var truncate2 = /* @__PURE__ */ (() => {
  const nodeTruncate = /* @__PURE__ */ effectify2(NFS.truncate, /* @__PURE__ */ handleErrnoException("FileSystem", "truncate"), /* @__PURE__ */ handleBadArgument("truncate"));
  return (path2, length) => nodeTruncate(path2, length !== void 0 ? Number(length) : void 0);
})();
var utimes2 = /* @__PURE__ */ (() => {
  const nodeUtimes = /* @__PURE__ */ effectify2(NFS.utimes, /* @__PURE__ */ handleErrnoException("FileSystem", "utime"), /* @__PURE__ */ handleBadArgument("utime"));
  return (path2, atime, mtime) => nodeUtimes(path2, atime, mtime);
})();
var watchNode = (path2, options) => Stream2.asyncScoped((emit) => Effect3.acquireRelease(Effect3.sync(() => {
  const watcher = NFS.watch(path2, {
    recursive: options?.recursive
  }, (event, path3) => {
    if (!path3) return;
    switch (event) {
      case "rename": {
        emit.fromEffect(Effect3.matchEffect(stat2(path3), {
          onSuccess: (_) => Effect3.succeed(WatchEventCreate({
            path: path3
          })),
          onFailure: (err) => err._tag === "SystemError" && err.reason === "NotFound" ? Effect3.succeed(WatchEventRemove({
            path: path3
          })) : Effect3.fail(err)
        }));
        return;
      }
      case "change": {
        emit.single(WatchEventUpdate({
          path: path3
        }));
        return;
      }
    }
  });
  watcher.on("error", (error2) => {
    emit.fail(new SystemError({
      module: "FileSystem",
      reason: "Unknown",
      method: "watch",
      pathOrDescriptor: path2,
      cause: error2
    }));
  });
  watcher.on("close", () => {
    emit.end();
  });
  return watcher;
}), (watcher) => Effect3.sync(() => watcher.close())));
var watch2 = (backend, path2, options) => stat2(path2).pipe(Effect3.map((stat3) => backend.pipe(Option2.flatMap((_) => _.register(path2, stat3, options)), Option2.getOrElse(() => watchNode(path2, options)))), Stream2.unwrap);
var writeFile2 = (path2, data, options) => Effect3.async((resume, signal) => {
  try {
    NFS.writeFile(path2, data, {
      signal,
      flag: options?.flag,
      mode: options?.mode
    }, (err) => {
      if (err) {
        resume(Effect3.fail(handleErrnoException("FileSystem", "writeFile")(err, [path2])));
      } else {
        resume(Effect3.void);
      }
    });
  } catch (err) {
    resume(Effect3.fail(handleBadArgument("writeFile")(err)));
  }
});
var makeFileSystem = /* @__PURE__ */ Effect3.map(/* @__PURE__ */ Effect3.serviceOption(WatchBackend), (backend) => make2({
  access: access2,
  chmod: chmod2,
  chown: chown2,
  copy,
  copyFile: copyFile2,
  link: link2,
  makeDirectory,
  makeTempDirectory,
  makeTempDirectoryScoped,
  makeTempFile,
  makeTempFileScoped,
  open: open2,
  readDirectory,
  readFile: readFile2,
  readLink,
  realPath,
  remove,
  rename: rename2,
  stat: stat2,
  symlink: symlink2,
  truncate: truncate2,
  utimes: utimes2,
  watch(path2, options) {
    return watch2(backend, path2, options);
  },
  writeFile: writeFile2
}));
var layer = /* @__PURE__ */ Layer2.effect(FileSystem, makeFileSystem);

// node_modules/@effect/platform-node-shared/dist/esm/NodeFileSystem.js
var layer2 = layer;

// node_modules/@effect/platform-node/dist/esm/NodeFileSystem.js
var layer3 = layer2;

// src/config/ConfigSchema.ts
import * as Context2 from "effect/Context";
import * as Effect10 from "effect/Effect";
import * as Layer3 from "effect/Layer";

// src/config/files.ts
import * as Effect4 from "effect/Effect";

// src/domain/json.ts
var isObject = (value2) => typeof value2 === "object" && value2 !== null && !Array.isArray(value2);
var objectOr = (value2) => isObject(value2) ? value2 : {};
var listOr = (value2) => Array.isArray(value2) ? value2 : [];
var stringOf = (value2) => typeof value2 === "string" ? value2 : void 0;
var parseJson = (text4) => {
  try {
    return JSON.parse(text4);
  } catch {
    return void 0;
  }
};
var stableJson = (value2) => JSON.stringify(
  value2,
  (_key, item) => isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => a < b ? -1 : 1)) : item
);

// src/domain/limits.ts
var KiB2 = 1024;
var MiB2 = 1024 * KiB2;
var LIMITS = {
  settingsBytes: 5 * MiB2,
  settingsDepth: 64,
  settingsValues: 25e4,
  settingsHooks: 2e4,
  settingsFaults: 1e3,
  outputBytes: 2 * MiB2,
  reasonBytes: 32 * KiB2,
  frameBytes: 128 * MiB2,
  /** zot drops the connection, and with it every guard, on a frame of this size. */
  outgoingFrameBytes: 4 * MiB2,
  systemPromptBytes: MiB2,
  queuedEvents: 1e4,
  queuedBytes: 64 * MiB2,
  envFileBytes: MiB2,
  /** Linux refuses to start a process with one longer variable. */
  envEntryBytes: 128 * KiB2,
  /** Leaves room for the inherited variables under the 1 MiB that macOS allows a process. */
  envTotalBytes: 512 * KiB2
};
var DEADLINE_MS = 4550;
var HALF_DEADLINE_MS = 2350;
var SHUTDOWN = { backlogMs: 1e3, sessionEndMs: 1650 };

// src/config/files.ts
var errorCode = (error2) => stringOf(objectOr(error2.cause).code) ?? error2.message;
var isMissing = (error2) => ["ENOENT", "ENOTDIR"].includes(errorCode(error2));
var statOf = (path2) => Effect4.flatMap(FileSystem, (fs) => fs.stat(path2)).pipe(Effect4.orElseSucceed(() => void 0));
var realPathOf = (path2) => Effect4.flatMap(FileSystem, (fs) => fs.realPath(path2)).pipe(Effect4.orElseSucceed(() => path2));
var readText = (path2, maxBytes = LIMITS.settingsBytes) => {
  const unusable = (problem, fix) => new UnusableFile({ path: path2, line: 1, problem, fix });
  return Effect4.gen(function* () {
    const fs = yield* FileSystem;
    const info = yield* fs.stat(path2);
    if (info.type !== "File") return yield* unusable("This is not a regular file.", "Replace it with one.");
    if (info.size > maxBytes)
      return yield* unusable(`The file is over the limit of ${maxBytes / 2 ** 20} MiB.`, "Make it smaller.");
    const bytes = yield* fs.readFile(path2);
    return yield* Effect4.try({
      try: () => new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes),
      catch: () => unusable("The file is not UTF-8 text.", "Save it as UTF-8.")
    });
  }).pipe(
    Effect4.catchAll((error2) => {
      if (error2._tag === "UnusableFile") return Effect4.fail(error2);
      if (isMissing(error2)) return Effect4.succeed(void 0);
      return Effect4.fail(unusable(`The file cannot be read (${errorCode(error2)}).`, "Check its permissions."));
    })
  );
};

// src/config/settings.ts
import * as Either4 from "effect/Either";

// src/domain/eventName.ts
var BASE_EVENTS = [
  "PreToolUse",
  "PostToolUse",
  "SessionStart",
  "SessionEnd",
  "UserPromptSubmit",
  "BeforeAgentStart",
  "TurnStart",
  "Stop",
  "PermissionRequest",
  "Notification",
  "PreCompact",
  "PostCompact",
  "SubagentStart",
  "SubagentStop"
];
var EVENT_NAMES = [...BASE_EVENTS, "PostToolUseFailure", "StopFailure"];
var FOREIGN_EVENTS = `UserPromptExpansion PostToolBatch CwdChanged InstructionsLoaded PermissionDenied
  PreSkillShellCommand Interrupt Setup PreModelSwitch PostModelSwitch TaskCreated TaskCompleted TeammateIdle Elicitation
  ElicitationResult ConfigChange FileChanged DirectoryAdded WorktreeCreate WorktreeRemove MessageDisplay`;
var eventNamed = (text4) => EVENT_NAMES.find((name) => name.toLowerCase() === text4.trim().toLowerCase());
var isForeignEvent = (text4) => FOREIGN_EVENTS.toLowerCase().split(/\s+/).includes(text4.toLowerCase());

// src/domain/product.ts
var NAME = "zot-cluade-hooks";
var VERSION = "0.1.0";

// src/config/entries.ts
import * as Either3 from "effect/Either";

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};

// src/domain/nearest.ts
var nearest = (typed, names) => {
  const wanted = typed.slice(0, 64).toLowerCase();
  const completions = names.filter((name) => wanted.length >= 3 && name.toLowerCase().startsWith(wanted));
  return (completions.length > 0 ? completions : names).map((name) => ({ name, edits: distance(wanted, name.toLowerCase()) })).reduce((best, next) => next.edits < best.edits ? next : best);
};

// node_modules/@effect/schema/dist/esm/ArrayFormatter.js
import * as array_3 from "effect/Array";
import * as Effect6 from "effect/Effect";

// node_modules/@effect/schema/dist/esm/internal/util.js
import * as array_ from "effect/Array";
import * as Predicate2 from "effect/Predicate";
var getKeysForIndexSignature = (input, parameter) => {
  switch (parameter._tag) {
    case "StringKeyword":
    case "TemplateLiteral":
      return Object.keys(input);
    case "SymbolKeyword":
      return Object.getOwnPropertySymbols(input);
    case "Refinement":
      return getKeysForIndexSignature(input, parameter.from);
  }
};
var ownKeys = (o) => Object.keys(o).concat(Object.getOwnPropertySymbols(o));
var memoizeThunk = (f) => {
  let done = false;
  let a;
  return () => {
    if (done) {
      return a;
    }
    a = f();
    done = true;
    return a;
  };
};
var formatDate = (date) => {
  try {
    return date.toISOString();
  } catch (e) {
    return String(date);
  }
};
var formatUnknown = (u) => {
  if (Predicate2.isString(u)) {
    return JSON.stringify(u);
  } else if (Predicate2.isNumber(u) || u == null || Predicate2.isBoolean(u) || Predicate2.isSymbol(u)) {
    return String(u);
  } else if (Predicate2.isDate(u)) {
    return formatDate(u);
  } else if (Predicate2.isBigInt(u)) {
    return String(u) + "n";
  } else if (!array_.isArray(u) && Predicate2.hasProperty(u, "toString") && Predicate2.isFunction(u["toString"]) && u["toString"] !== Object.prototype.toString) {
    return u["toString"]();
  }
  try {
    JSON.stringify(u);
    if (array_.isArray(u)) {
      return `[${u.map(formatUnknown).join(",")}]`;
    } else {
      return `{${ownKeys(u).map((k) => `${Predicate2.isString(k) ? JSON.stringify(k) : String(k)}:${formatUnknown(u[k])}`).join(",")}}`;
    }
  } catch (e) {
    return String(u);
  }
};
var formatPropertyKey = (name) => typeof name === "string" ? JSON.stringify(name) : String(name);
var isNonEmpty = (x) => Array.isArray(x);
var isSingle = (x) => !Array.isArray(x);
var formatPathKey = (key) => `[${formatPropertyKey(key)}]`;
var formatPath = (path2) => isNonEmpty(path2) ? path2.map(formatPathKey).join("") : formatPathKey(path2);

// node_modules/@effect/schema/dist/esm/TreeFormatter.js
import * as Effect5 from "effect/Effect";
import * as Option4 from "effect/Option";
import * as Predicate4 from "effect/Predicate";

// node_modules/@effect/schema/dist/esm/AST.js
import * as Arr from "effect/Array";
import { dual, identity as identity2 } from "effect/Function";
import { globalValue } from "effect/GlobalValue";
import * as Number3 from "effect/Number";
import * as Option3 from "effect/Option";
import * as Order2 from "effect/Order";
import * as Predicate3 from "effect/Predicate";
import * as regexp from "effect/RegExp";

// node_modules/@effect/schema/dist/esm/internal/errors.js
import * as array_2 from "effect/Array";
var getErrorMessage = (reason, details, path2, ast) => {
  let out = reason;
  if (path2 && array_2.isNonEmptyReadonlyArray(path2)) {
    out += `
at path: ${formatPath(path2)}`;
  }
  if (details !== void 0) {
    out += `
details: ${details}`;
  }
  if (ast) {
    out += `
schema (${ast._tag}): ${ast}`;
  }
  return out;
};
var getASTUnsupportedKeySchema = (ast) => getErrorMessage("Unsupported key schema", void 0, void 0, ast);
var getASTUnsupportedLiteral = (literal) => getErrorMessage("Unsupported literal", `literal value: ${formatUnknown(literal)}`);
var getASTDuplicateIndexSignatureErrorMessage = (type) => getErrorMessage("Duplicate index signature", `${type} index signature`);
var getASTIndexSignatureParameterErrorMessage = /* @__PURE__ */ getErrorMessage("Unsupported index signature parameter", "An index signature parameter type must be `string`, `symbol`, a template literal type or a refinement of the previous types");
var getASTRequiredElementFollowinAnOptionalElementErrorMessage = /* @__PURE__ */ getErrorMessage("Invalid element", "A required element cannot follow an optional element. ts(1257)");
var getASTDuplicatePropertySignatureTransformationErrorMessage = (key) => getErrorMessage("Duplicate property signature transformation", `Duplicate key ${formatUnknown(key)}`);
var getASTDuplicatePropertySignatureErrorMessage = (key) => getErrorMessage("Duplicate property signature", `Duplicate key ${formatUnknown(key)}`);

// node_modules/@effect/schema/dist/esm/AST.js
var TypeAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Type");
var MessageAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Message");
var MissingMessageAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/MissingMessage");
var IdentifierAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Identifier");
var TitleAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Title");
var DescriptionAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Description");
var ExamplesAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Examples");
var DefaultAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Default");
var JSONSchemaAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/JSONSchema");
var DocumentationAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Documentation");
var ConcurrencyAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Concurrency");
var BatchingAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Batching");
var ParseIssueTitleAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/ParseIssueTitle");
var ParseOptionsAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/ParseOptions");
var DecodingFallbackAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/DecodingFallback");
var SurrogateAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/Surrogate");
var StableFilterAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/StableFilter");
var getAnnotation = /* @__PURE__ */ dual(2, (annotated, key) => Object.prototype.hasOwnProperty.call(annotated.annotations, key) ? Option3.some(annotated.annotations[key]) : Option3.none());
var getMessageAnnotation = /* @__PURE__ */ getAnnotation(MessageAnnotationId);
var getMissingMessageAnnotation = /* @__PURE__ */ getAnnotation(MissingMessageAnnotationId);
var getTitleAnnotation = /* @__PURE__ */ getAnnotation(TitleAnnotationId);
var getIdentifierAnnotation = /* @__PURE__ */ getAnnotation(IdentifierAnnotationId);
var getDescriptionAnnotation = /* @__PURE__ */ getAnnotation(DescriptionAnnotationId);
var getConcurrencyAnnotation = /* @__PURE__ */ getAnnotation(ConcurrencyAnnotationId);
var getBatchingAnnotation = /* @__PURE__ */ getAnnotation(BatchingAnnotationId);
var getParseIssueTitleAnnotation = /* @__PURE__ */ getAnnotation(ParseIssueTitleAnnotationId);
var getParseOptionsAnnotation = /* @__PURE__ */ getAnnotation(ParseOptionsAnnotationId);
var getDecodingFallbackAnnotation = /* @__PURE__ */ getAnnotation(DecodingFallbackAnnotationId);
var getSurrogateAnnotation = /* @__PURE__ */ getAnnotation(SurrogateAnnotationId);
var getStableFilterAnnotation = /* @__PURE__ */ getAnnotation(StableFilterAnnotationId);
var hasStableFilter = (annotated) => Option3.exists(getStableFilterAnnotation(annotated), (b) => b === true);
var JSONIdentifierAnnotationId = /* @__PURE__ */ Symbol.for("@effect/schema/annotation/JSONIdentifier");
var getJSONIdentifierAnnotation = /* @__PURE__ */ getAnnotation(JSONIdentifierAnnotationId);
var Declaration = class {
  typeParameters;
  decodeUnknown;
  encodeUnknown;
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "Declaration";
  constructor(typeParameters, decodeUnknown2, encodeUnknown2, annotations2 = {}) {
    this.typeParameters = typeParameters;
    this.decodeUnknown = decodeUnknown2;
    this.encodeUnknown = encodeUnknown2;
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return Option3.getOrElse(getExpected(this), () => "<declaration schema>");
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      typeParameters: this.typeParameters.map((ast) => ast.toJSON()),
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var createASTGuard = (tag2) => (ast) => ast._tag === tag2;
var Literal2 = class {
  literal;
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "Literal";
  constructor(literal, annotations2 = {}) {
    this.literal = literal;
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return Option3.getOrElse(getExpected(this), () => formatUnknown(this.literal));
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      literal: Predicate3.isBigInt(this.literal) ? String(this.literal) : this.literal,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var isLiteral = /* @__PURE__ */ createASTGuard("Literal");
var $null = /* @__PURE__ */ new Literal2(null);
var UniqueSymbol = class {
  symbol;
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "UniqueSymbol";
  constructor(symbol, annotations2 = {}) {
    this.symbol = symbol;
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return Option3.getOrElse(getExpected(this), () => formatUnknown(this.symbol));
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      symbol: String(this.symbol),
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var UndefinedKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "UndefinedKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var undefinedKeyword = /* @__PURE__ */ new UndefinedKeyword({
  [TitleAnnotationId]: "undefined"
});
var VoidKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "VoidKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var voidKeyword = /* @__PURE__ */ new VoidKeyword({
  [TitleAnnotationId]: "void"
});
var NeverKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "NeverKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var neverKeyword = /* @__PURE__ */ new NeverKeyword({
  [TitleAnnotationId]: "never"
});
var UnknownKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "UnknownKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var unknownKeyword = /* @__PURE__ */ new UnknownKeyword({
  [TitleAnnotationId]: "unknown"
});
var AnyKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "AnyKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var anyKeyword = /* @__PURE__ */ new AnyKeyword({
  [TitleAnnotationId]: "any"
});
var StringKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "StringKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var stringKeyword = /* @__PURE__ */ new StringKeyword({
  [TitleAnnotationId]: "string",
  [DescriptionAnnotationId]: "a string"
});
var isStringKeyword = /* @__PURE__ */ createASTGuard("StringKeyword");
var NumberKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "NumberKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var numberKeyword = /* @__PURE__ */ new NumberKeyword({
  [TitleAnnotationId]: "number",
  [DescriptionAnnotationId]: "a number"
});
var isNumberKeyword = /* @__PURE__ */ createASTGuard("NumberKeyword");
var BooleanKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "BooleanKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var booleanKeyword = /* @__PURE__ */ new BooleanKeyword({
  [TitleAnnotationId]: "boolean",
  [DescriptionAnnotationId]: "a boolean"
});
var BigIntKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "BigIntKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var bigIntKeyword = /* @__PURE__ */ new BigIntKeyword({
  [TitleAnnotationId]: "bigint",
  [DescriptionAnnotationId]: "a bigint"
});
var SymbolKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "SymbolKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var symbolKeyword = /* @__PURE__ */ new SymbolKeyword({
  [TitleAnnotationId]: "symbol",
  [DescriptionAnnotationId]: "a symbol"
});
var isSymbolKeyword = /* @__PURE__ */ createASTGuard("SymbolKeyword");
var ObjectKeyword = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "ObjectKeyword";
  constructor(annotations2 = {}) {
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatKeyword(this);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var objectKeyword = /* @__PURE__ */ new ObjectKeyword({
  [TitleAnnotationId]: "object",
  [DescriptionAnnotationId]: "an object in the TypeScript meaning, i.e. the `object` type"
});
var Type = class {
  type;
  annotations;
  constructor(type, annotations2 = {}) {
    this.type = type;
    this.annotations = annotations2;
  }
  /**
   * @since 0.68.0
   */
  toJSON() {
    return {
      type: this.type.toJSON(),
      annotations: toJSONAnnotations(this.annotations)
    };
  }
  /**
   * @since 0.68.0
   */
  toString() {
    return String(this.type);
  }
};
var OptionalType = class extends Type {
  isOptional;
  constructor(type, isOptional, annotations2 = {}) {
    super(type, annotations2);
    this.isOptional = isOptional;
  }
  /**
   * @since 0.68.0
   */
  toJSON() {
    return {
      type: this.type.toJSON(),
      isOptional: this.isOptional,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
  /**
   * @since 0.68.0
   */
  toString() {
    return String(this.type) + (this.isOptional ? "?" : "");
  }
};
var getRestASTs = (rest) => rest.map((annotatedAST) => annotatedAST.type);
var TupleType = class {
  elements;
  rest;
  isReadonly;
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "TupleType";
  constructor(elements, rest, isReadonly, annotations2 = {}) {
    this.elements = elements;
    this.rest = rest;
    this.isReadonly = isReadonly;
    this.annotations = annotations2;
    let hasOptionalElement = false;
    let hasIllegalRequiredElement = false;
    for (const e of elements) {
      if (e.isOptional) {
        hasOptionalElement = true;
      } else if (hasOptionalElement) {
        hasIllegalRequiredElement = true;
        break;
      }
    }
    if (hasIllegalRequiredElement || hasOptionalElement && rest.length > 1) {
      throw new Error(getASTRequiredElementFollowinAnOptionalElementErrorMessage);
    }
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return Option3.getOrElse(getExpected(this), () => formatTuple(this));
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      elements: this.elements.map((e) => e.toJSON()),
      rest: this.rest.map((ast) => ast.toJSON()),
      isReadonly: this.isReadonly,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var formatTuple = (ast) => {
  const formattedElements = ast.elements.map(String).join(", ");
  return Arr.matchLeft(ast.rest, {
    onEmpty: () => `readonly [${formattedElements}]`,
    onNonEmpty: (head2, tail) => {
      const formattedHead = String(head2);
      const wrappedHead = formattedHead.includes(" | ") ? `(${formattedHead})` : formattedHead;
      if (tail.length > 0) {
        const formattedTail = tail.map(String).join(", ");
        if (ast.elements.length > 0) {
          return `readonly [${formattedElements}, ...${wrappedHead}[], ${formattedTail}]`;
        } else {
          return `readonly [...${wrappedHead}[], ${formattedTail}]`;
        }
      } else {
        if (ast.elements.length > 0) {
          return `readonly [${formattedElements}, ...${wrappedHead}[]]`;
        } else {
          return `ReadonlyArray<${formattedHead}>`;
        }
      }
    }
  });
};
var PropertySignature = class extends OptionalType {
  name;
  isReadonly;
  constructor(name, type, isOptional, isReadonly, annotations2) {
    super(type, isOptional, annotations2);
    this.name = name;
    this.isReadonly = isReadonly;
  }
  /**
   * @since 0.68.18
   */
  toString() {
    return (this.isReadonly ? "readonly " : "") + String(this.name) + (this.isOptional ? "?" : "") + ": " + this.type;
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      name: String(this.name),
      type: this.type.toJSON(),
      isOptional: this.isOptional,
      isReadonly: this.isReadonly,
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var isParameter = (ast) => {
  switch (ast._tag) {
    case "StringKeyword":
    case "SymbolKeyword":
    case "TemplateLiteral":
      return true;
    case "Refinement":
      return isParameter(ast.from);
  }
  return false;
};
var IndexSignature = class {
  type;
  isReadonly;
  /**
   * @since 0.67.0
   */
  parameter;
  constructor(parameter, type, isReadonly) {
    this.type = type;
    this.isReadonly = isReadonly;
    if (isParameter(parameter)) {
      this.parameter = parameter;
    } else {
      throw new Error(getASTIndexSignatureParameterErrorMessage);
    }
  }
  /**
   * @since 0.68.18
   */
  toString() {
    return (this.isReadonly ? "readonly " : "") + `[x: ${this.parameter}]: ${this.type}`;
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      parameter: this.parameter.toJSON(),
      type: this.type.toJSON(),
      isReadonly: this.isReadonly
    };
  }
};
var TypeLiteral = class {
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "TypeLiteral";
  /**
   * @since 0.67.0
   */
  propertySignatures;
  /**
   * @since 0.67.0
   */
  indexSignatures;
  constructor(propertySignatures, indexSignatures, annotations2 = {}) {
    this.annotations = annotations2;
    const keys = {};
    for (let i = 0; i < propertySignatures.length; i++) {
      const name = propertySignatures[i].name;
      if (Object.prototype.hasOwnProperty.call(keys, name)) {
        throw new Error(getASTDuplicatePropertySignatureErrorMessage(name));
      }
      keys[name] = null;
    }
    const parameters = {
      string: false,
      symbol: false
    };
    for (let i = 0; i < indexSignatures.length; i++) {
      const parameter = getParameterBase(indexSignatures[i].parameter);
      if (isStringKeyword(parameter)) {
        if (parameters.string) {
          throw new Error(getASTDuplicateIndexSignatureErrorMessage("string"));
        }
        parameters.string = true;
      } else if (isSymbolKeyword(parameter)) {
        if (parameters.symbol) {
          throw new Error(getASTDuplicateIndexSignatureErrorMessage("symbol"));
        }
        parameters.symbol = true;
      }
    }
    this.propertySignatures = propertySignatures;
    this.indexSignatures = indexSignatures;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return Option3.getOrElse(getExpected(this), () => formatTypeLiteral(this));
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      propertySignatures: this.propertySignatures.map((ps) => ps.toJSON()),
      indexSignatures: this.indexSignatures.map((ps) => ps.toJSON()),
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var formatIndexSignatures = (iss) => iss.map(String).join("; ");
var formatTypeLiteral = (ast) => {
  if (ast.propertySignatures.length > 0) {
    const pss = ast.propertySignatures.map(String).join("; ");
    if (ast.indexSignatures.length > 0) {
      return `{ ${pss}; ${formatIndexSignatures(ast.indexSignatures)} }`;
    } else {
      return `{ ${pss} }`;
    }
  } else {
    if (ast.indexSignatures.length > 0) {
      return `{ ${formatIndexSignatures(ast.indexSignatures)} }`;
    } else {
      return "{}";
    }
  }
};
var sortCandidates = /* @__PURE__ */ Arr.sort(/* @__PURE__ */ Order2.mapInput(Number3.Order, (ast) => {
  switch (ast._tag) {
    case "AnyKeyword":
      return 0;
    case "UnknownKeyword":
      return 1;
    case "ObjectKeyword":
      return 2;
    case "StringKeyword":
    case "NumberKeyword":
    case "BooleanKeyword":
    case "BigIntKeyword":
    case "SymbolKeyword":
      return 3;
  }
  return 4;
}));
var literalMap = {
  string: "StringKeyword",
  number: "NumberKeyword",
  boolean: "BooleanKeyword",
  bigint: "BigIntKeyword"
};
var flatten = (candidates) => Arr.flatMap(candidates, (ast) => isUnion(ast) ? flatten(ast.types) : [ast]);
var unify = (candidates) => {
  const cs = sortCandidates(candidates);
  const out = [];
  const uniques = {};
  const literals = [];
  for (const ast of cs) {
    switch (ast._tag) {
      case "NeverKeyword":
        break;
      case "AnyKeyword":
        return [anyKeyword];
      case "UnknownKeyword":
        return [unknownKeyword];
      // uniques
      case "ObjectKeyword":
      case "UndefinedKeyword":
      case "VoidKeyword":
      case "StringKeyword":
      case "NumberKeyword":
      case "BooleanKeyword":
      case "BigIntKeyword":
      case "SymbolKeyword": {
        if (!uniques[ast._tag]) {
          uniques[ast._tag] = ast;
          out.push(ast);
        }
        break;
      }
      case "Literal": {
        const type = typeof ast.literal;
        switch (type) {
          case "string":
          case "number":
          case "bigint":
          case "boolean": {
            const _tag = literalMap[type];
            if (!uniques[_tag] && !literals.includes(ast.literal)) {
              literals.push(ast.literal);
              out.push(ast);
            }
            break;
          }
          // null
          case "object": {
            if (!literals.includes(ast.literal)) {
              literals.push(ast.literal);
              out.push(ast);
            }
            break;
          }
        }
        break;
      }
      case "UniqueSymbol": {
        if (!uniques["SymbolKeyword"] && !literals.includes(ast.symbol)) {
          literals.push(ast.symbol);
          out.push(ast);
        }
        break;
      }
      case "TupleType": {
        if (!uniques["ObjectKeyword"]) {
          out.push(ast);
        }
        break;
      }
      case "TypeLiteral": {
        if (ast.propertySignatures.length === 0 && ast.indexSignatures.length === 0) {
          if (!uniques["{}"]) {
            uniques["{}"] = ast;
            out.push(ast);
          }
        } else if (!uniques["ObjectKeyword"]) {
          out.push(ast);
        }
        break;
      }
      default:
        out.push(ast);
    }
  }
  return out;
};
var Union2 = class _Union {
  types;
  annotations;
  static make = (types, annotations2) => {
    return isMembers(types) ? new _Union(types, annotations2) : types.length === 1 ? types[0] : neverKeyword;
  };
  /** @internal */
  static unify = (candidates, annotations2) => {
    return _Union.make(unify(flatten(candidates)), annotations2);
  };
  /**
   * @since 0.67.0
   */
  _tag = "Union";
  constructor(types, annotations2 = {}) {
    this.types = types;
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return Option3.getOrElse(getExpected(this), () => this.types.map(String).join(" | "));
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      types: this.types.map((ast) => ast.toJSON()),
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var mapMembers = (members, f) => members.map(f);
var isMembers = (as8) => as8.length > 1;
var isUnion = /* @__PURE__ */ createASTGuard("Union");
var toJSONMemoMap = /* @__PURE__ */ globalValue(/* @__PURE__ */ Symbol.for("@effect/schema/AST/toJSONMemoMap"), () => /* @__PURE__ */ new WeakMap());
var Suspend = class {
  f;
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "Suspend";
  constructor(f, annotations2 = {}) {
    this.f = f;
    this.annotations = annotations2;
    this.f = memoizeThunk(f);
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return getExpected(this).pipe(Option3.orElse(() => Option3.flatMap(Option3.liftThrowable(this.f)(), (ast) => getExpected(ast))), Option3.getOrElse(() => "<suspended schema>"));
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    const ast = this.f();
    let out = toJSONMemoMap.get(ast);
    if (out) {
      return out;
    }
    toJSONMemoMap.set(ast, {
      _tag: this._tag
    });
    out = {
      _tag: this._tag,
      ast: ast.toJSON(),
      annotations: toJSONAnnotations(this.annotations)
    };
    toJSONMemoMap.set(ast, out);
    return out;
  }
};
var Refinement = class {
  from;
  filter;
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "Refinement";
  constructor(from, filter4, annotations2 = {}) {
    this.from = from;
    this.filter = filter4;
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return Option3.getOrElse(getExpected(this), () => `{ ${this.from} | filter }`);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      from: this.from.toJSON(),
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var isRefinement = /* @__PURE__ */ createASTGuard("Refinement");
var defaultParseOption = {};
var Transformation = class {
  from;
  to;
  transformation;
  annotations;
  /**
   * @since 0.67.0
   */
  _tag = "Transformation";
  constructor(from, to, transformation, annotations2 = {}) {
    this.from = from;
    this.to = to;
    this.transformation = transformation;
    this.annotations = annotations2;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return Option3.getOrElse(getExpected(this), () => `(${String(this.from)} <-> ${String(this.to)})`);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _tag: this._tag,
      from: this.from.toJSON(),
      to: this.to.toJSON(),
      annotations: toJSONAnnotations(this.annotations)
    };
  }
};
var isTransformation = /* @__PURE__ */ createASTGuard("Transformation");
var PropertySignatureTransformation = class {
  from;
  to;
  decode;
  encode;
  constructor(from, to, decode2, encode) {
    this.from = from;
    this.to = to;
    this.decode = decode2;
    this.encode = encode;
  }
};
var TypeLiteralTransformation = class {
  propertySignatureTransformations;
  /**
   * @since 0.67.0
   */
  _tag = "TypeLiteralTransformation";
  constructor(propertySignatureTransformations) {
    this.propertySignatureTransformations = propertySignatureTransformations;
    const fromKeys = {};
    const toKeys = {};
    for (const pst of propertySignatureTransformations) {
      const from = pst.from;
      if (fromKeys[from]) {
        throw new Error(getASTDuplicatePropertySignatureTransformationErrorMessage(from));
      }
      fromKeys[from] = true;
      const to = pst.to;
      if (toKeys[to]) {
        throw new Error(getASTDuplicatePropertySignatureTransformationErrorMessage(to));
      }
      toKeys[to] = true;
    }
  }
};
var annotations = (ast, annotations2) => {
  const d = Object.getOwnPropertyDescriptors(ast);
  d.annotations.value = {
    ...ast.annotations,
    ...annotations2
  };
  return Object.create(Object.getPrototypeOf(ast), d);
};
var STRING_KEYWORD_PATTERN = ".*";
var NUMBER_KEYWORD_PATTERN = "[+-]?\\d*\\.?\\d+(?:[Ee][+-]?\\d+)?";
var getTemplateLiteralRegExp = (ast) => {
  let pattern2 = `^${regexp.escape(ast.head)}`;
  for (const span2 of ast.spans) {
    if (isStringKeyword(span2.type)) {
      pattern2 += STRING_KEYWORD_PATTERN;
    } else if (isNumberKeyword(span2.type)) {
      pattern2 += NUMBER_KEYWORD_PATTERN;
    }
    pattern2 += regexp.escape(span2.literal);
  }
  pattern2 += "$";
  return new RegExp(pattern2);
};
var record = (key, value2) => {
  const propertySignatures = [];
  const indexSignatures = [];
  const go4 = (key2) => {
    switch (key2._tag) {
      case "NeverKeyword":
        break;
      case "StringKeyword":
      case "SymbolKeyword":
      case "TemplateLiteral":
      case "Refinement":
        indexSignatures.push(new IndexSignature(key2, value2, true));
        break;
      case "Literal":
        if (Predicate3.isString(key2.literal) || Predicate3.isNumber(key2.literal)) {
          propertySignatures.push(new PropertySignature(key2.literal, value2, false, true));
        } else {
          throw new Error(getASTUnsupportedLiteral(key2.literal));
        }
        break;
      case "Enums": {
        for (const [_, name] of key2.enums) {
          propertySignatures.push(new PropertySignature(name, value2, false, true));
        }
        break;
      }
      case "UniqueSymbol":
        propertySignatures.push(new PropertySignature(key2.symbol, value2, false, true));
        break;
      case "Union":
        key2.types.forEach(go4);
        break;
      default:
        throw new Error(getASTUnsupportedKeySchema(key2));
    }
  };
  go4(key);
  return {
    propertySignatures,
    indexSignatures
  };
};
var typeAST = (ast) => {
  switch (ast._tag) {
    case "Declaration": {
      const typeParameters = changeMap(ast.typeParameters, typeAST);
      return typeParameters === ast.typeParameters ? ast : new Declaration(typeParameters, ast.decodeUnknown, ast.encodeUnknown, ast.annotations);
    }
    case "TupleType": {
      const elements = changeMap(ast.elements, (e) => {
        const type = typeAST(e.type);
        return type === e.type ? e : new OptionalType(type, e.isOptional);
      });
      const restASTs = getRestASTs(ast.rest);
      const rest = changeMap(restASTs, typeAST);
      return elements === ast.elements && rest === restASTs ? ast : new TupleType(elements, rest.map((type) => new Type(type)), ast.isReadonly, ast.annotations);
    }
    case "TypeLiteral": {
      const propertySignatures = changeMap(ast.propertySignatures, (p) => {
        const type = typeAST(p.type);
        return type === p.type ? p : new PropertySignature(p.name, type, p.isOptional, p.isReadonly);
      });
      const indexSignatures = changeMap(ast.indexSignatures, (is2) => {
        const type = typeAST(is2.type);
        return type === is2.type ? is2 : new IndexSignature(is2.parameter, type, is2.isReadonly);
      });
      return propertySignatures === ast.propertySignatures && indexSignatures === ast.indexSignatures ? ast : new TypeLiteral(propertySignatures, indexSignatures, ast.annotations);
    }
    case "Union": {
      const types = changeMap(ast.types, typeAST);
      return types === ast.types ? ast : Union2.make(types, ast.annotations);
    }
    case "Suspend":
      return new Suspend(() => typeAST(ast.f()), ast.annotations);
    case "Refinement": {
      const from = typeAST(ast.from);
      return from === ast.from ? ast : new Refinement(from, ast.filter, ast.annotations);
    }
    case "Transformation":
      return typeAST(ast.to);
  }
  return ast;
};
var getJSONIdentifier = (annotated) => Option3.orElse(getJSONIdentifierAnnotation(annotated), () => getIdentifierAnnotation(annotated));
var createJSONIdentifierAnnotation = (annotated) => Option3.match(getJSONIdentifier(annotated), {
  onNone: () => void 0,
  onSome: (identifier) => ({
    [JSONIdentifierAnnotationId]: identifier
  })
});
function changeMap(as8, f) {
  let changed2 = false;
  const out = Arr.allocate(as8.length);
  for (let i = 0; i < as8.length; i++) {
    const a = as8[i];
    const fa = f(a);
    if (fa !== a) {
      changed2 = true;
    }
    out[i] = fa;
  }
  return changed2 ? out : as8;
}
var encodedAST_ = (ast, isBound) => {
  switch (ast._tag) {
    case "Declaration": {
      const typeParameters = changeMap(ast.typeParameters, (ast2) => encodedAST_(ast2, isBound));
      return typeParameters === ast.typeParameters ? ast : new Declaration(typeParameters, ast.decodeUnknown, ast.encodeUnknown, ast.annotations);
    }
    case "TupleType": {
      const elements = changeMap(ast.elements, (e) => {
        const type = encodedAST_(e.type, isBound);
        return type === e.type ? e : new OptionalType(type, e.isOptional);
      });
      const restASTs = getRestASTs(ast.rest);
      const rest = changeMap(restASTs, (ast2) => encodedAST_(ast2, isBound));
      return elements === ast.elements && rest === restASTs ? ast : new TupleType(elements, rest.map((ast2) => new Type(ast2)), ast.isReadonly, createJSONIdentifierAnnotation(ast));
    }
    case "TypeLiteral": {
      const propertySignatures = changeMap(ast.propertySignatures, (ps) => {
        const type = encodedAST_(ps.type, isBound);
        return type === ps.type ? ps : new PropertySignature(ps.name, type, ps.isOptional, ps.isReadonly);
      });
      const indexSignatures = changeMap(ast.indexSignatures, (is2) => {
        const type = encodedAST_(is2.type, isBound);
        return type === is2.type ? is2 : new IndexSignature(is2.parameter, type, is2.isReadonly);
      });
      return propertySignatures === ast.propertySignatures && indexSignatures === ast.indexSignatures ? ast : new TypeLiteral(propertySignatures, indexSignatures, createJSONIdentifierAnnotation(ast));
    }
    case "Union": {
      const types = changeMap(ast.types, (ast2) => encodedAST_(ast2, isBound));
      return types === ast.types ? ast : Union2.make(types, createJSONIdentifierAnnotation(ast));
    }
    case "Suspend":
      return new Suspend(() => encodedAST_(ast.f(), isBound), createJSONIdentifierAnnotation(ast));
    case "Refinement": {
      const from = encodedAST_(ast.from, isBound);
      if (isBound) {
        if (from === ast.from) {
          return ast;
        }
        if (!isTransformation(ast.from) && hasStableFilter(ast)) {
          return new Refinement(from, ast.filter);
        }
      }
      return from;
    }
    case "Transformation":
      return encodedAST_(ast.from, isBound);
  }
  return ast;
};
var encodedAST = (ast) => encodedAST_(ast, false);
var toJSONAnnotations = (annotations2) => {
  const out = {};
  for (const k of Object.getOwnPropertySymbols(annotations2)) {
    out[String(k)] = annotations2[k];
  }
  return out;
};
var getParameterBase = (ast) => {
  switch (ast._tag) {
    case "StringKeyword":
    case "SymbolKeyword":
    case "TemplateLiteral":
      return ast;
    case "Refinement":
      return getParameterBase(ast.from);
  }
};
var formatKeyword = (ast) => Option3.getOrElse(getExpected(ast), () => ast._tag);
var getExpected = (ast) => {
  return getIdentifierAnnotation(ast).pipe(Option3.orElse(() => getTitleAnnotation(ast)), Option3.orElse(() => getDescriptionAnnotation(ast)));
};

// node_modules/@effect/schema/dist/esm/TreeFormatter.js
var make3 = (value2, forest = []) => ({
  value: value2,
  forest
});
var formatIssue = (issue) => Effect5.map(go(issue), (tree) => drawTree(tree));
var formatIssueSync = (issue) => Effect5.runSync(formatIssue(issue));
var drawTree = (tree) => tree.value + draw("\n", tree.forest);
var draw = (indentation, forest) => {
  let r = "";
  const len = forest.length;
  let tree;
  for (let i = 0; i < len; i++) {
    tree = forest[i];
    const isLast = i === len - 1;
    r += indentation + (isLast ? "\u2514" : "\u251C") + "\u2500 " + tree.value;
    r += draw(indentation + (len > 1 && !isLast ? "\u2502  " : "   "), tree.forest);
  }
  return r;
};
var formatTransformationKind = (kind) => {
  switch (kind) {
    case "Encoded":
      return "Encoded side transformation failure";
    case "Transformation":
      return "Transformation process failure";
    case "Type":
      return "Type side transformation failure";
  }
};
var formatRefinementKind = (kind) => {
  switch (kind) {
    case "From":
      return "From side refinement failure";
    case "Predicate":
      return "Predicate refinement failure";
  }
};
var getAnnotated = (issue) => "ast" in issue ? Option4.some(issue.ast) : Option4.none();
var getCurrentMessage = (issue) => getAnnotated(issue).pipe(Option4.flatMap(getMessageAnnotation), Effect5.flatMap((annotation) => {
  const out = annotation(issue);
  return Predicate4.isString(out) ? Effect5.succeed({
    message: out,
    override: false
  }) : Effect5.isEffect(out) ? Effect5.map(out, (message) => ({
    message,
    override: false
  })) : Predicate4.isString(out.message) ? Effect5.succeed({
    message: out.message,
    override: out.override
  }) : Effect5.map(out.message, (message) => ({
    message,
    override: out.override
  }));
}));
var createParseIssueGuard = (tag2) => (issue) => issue._tag === tag2;
var isComposite = /* @__PURE__ */ createParseIssueGuard("Composite");
var isRefinement2 = /* @__PURE__ */ createParseIssueGuard("Refinement");
var isTransformation2 = /* @__PURE__ */ createParseIssueGuard("Transformation");
var getMessage = (issue) => getCurrentMessage(issue).pipe(Effect5.flatMap((currentMessage) => {
  const useInnerMessage = !currentMessage.override && (isComposite(issue) || isRefinement2(issue) && issue.kind === "From" || isTransformation2(issue) && issue.kind !== "Transformation");
  return useInnerMessage ? isTransformation2(issue) || isRefinement2(issue) ? getMessage(issue.issue) : Option4.none() : Effect5.succeed(currentMessage.message);
}));
var getParseIssueTitleAnnotation2 = (issue) => getAnnotated(issue).pipe(Option4.flatMap(getParseIssueTitleAnnotation), Option4.filterMap((annotation) => Option4.fromNullable(annotation(issue))));
var formatTypeMessage = (e) => getMessage(e).pipe(Effect5.orElse(() => getParseIssueTitleAnnotation2(e)), Effect5.catchAll(() => Effect5.succeed(e.message ?? `Expected ${String(e.ast)}, actual ${formatUnknown(e.actual)}`)));
var getParseIssueTitle = (issue) => Option4.getOrElse(getParseIssueTitleAnnotation2(issue), () => String(issue.ast));
var formatForbiddenMessage = (e) => e.message ?? "is forbidden";
var formatUnexpectedMessage = (e) => e.message ?? "is unexpected";
var formatMissingMessage = (e) => getMissingMessageAnnotation(e.ast).pipe(Effect5.flatMap((annotation) => {
  const out = annotation();
  return Predicate4.isString(out) ? Effect5.succeed(out) : out;
}), Effect5.catchAll(() => Effect5.succeed(e.message ?? "is missing")));
var getTree = (issue, onFailure) => Effect5.matchEffect(getMessage(issue), {
  onFailure,
  onSuccess: (message) => Effect5.succeed(make3(message))
});
var go = (e) => {
  switch (e._tag) {
    case "Type":
      return Effect5.map(formatTypeMessage(e), make3);
    case "Forbidden":
      return Effect5.succeed(make3(getParseIssueTitle(e), [make3(formatForbiddenMessage(e))]));
    case "Unexpected":
      return Effect5.succeed(make3(formatUnexpectedMessage(e)));
    case "Missing":
      return Effect5.map(formatMissingMessage(e), make3);
    case "Transformation":
      return getTree(e, () => Effect5.map(go(e.issue), (tree) => make3(getParseIssueTitle(e), [make3(formatTransformationKind(e.kind), [tree])])));
    case "Refinement":
      return getTree(e, () => Effect5.map(go(e.issue), (tree) => make3(getParseIssueTitle(e), [make3(formatRefinementKind(e.kind), [tree])])));
    case "Pointer":
      return Effect5.map(go(e.issue), (tree) => make3(formatPath(e.path), [tree]));
    case "Composite": {
      const parseIssueTitle = getParseIssueTitle(e);
      return getTree(e, () => isNonEmpty(e.issues) ? Effect5.map(Effect5.forEach(e.issues, go), (forest) => make3(parseIssueTitle, forest)) : Effect5.map(go(e.issues), (tree) => make3(parseIssueTitle, [tree])));
    }
  }
};

// node_modules/@effect/schema/dist/esm/ArrayFormatter.js
var formatIssue2 = (issue) => go2(issue);
var formatIssueSync2 = (issue) => Effect6.runSync(formatIssue2(issue));
var formatErrorSync = (error2) => formatIssueSync2(error2.issue);
var succeed8 = (issue) => Effect6.succeed([issue]);
var getArray = (issue, path2, onFailure) => Effect6.matchEffect(getMessage(issue), {
  onFailure,
  onSuccess: (message) => succeed8({
    _tag: issue._tag,
    path: path2,
    message
  })
});
var go2 = (e, path2 = []) => {
  const _tag = e._tag;
  switch (_tag) {
    case "Type":
      return Effect6.map(formatTypeMessage(e), (message) => [{
        _tag,
        path: path2,
        message
      }]);
    case "Forbidden":
      return succeed8({
        _tag,
        path: path2,
        message: formatForbiddenMessage(e)
      });
    case "Unexpected":
      return succeed8({
        _tag,
        path: path2,
        message: formatUnexpectedMessage(e)
      });
    case "Missing":
      return Effect6.map(formatMissingMessage(e), (message) => [{
        _tag,
        path: path2,
        message
      }]);
    case "Pointer":
      return go2(e.issue, path2.concat(e.path));
    case "Composite":
      return getArray(e, path2, () => isNonEmpty(e.issues) ? Effect6.map(Effect6.forEach(e.issues, (issue) => go2(issue, path2)), array_3.flatten) : go2(e.issues, path2));
    case "Refinement":
    case "Transformation":
      return getArray(e, path2, () => go2(e.issue, path2));
  }
};

// node_modules/@effect/schema/dist/esm/Schema.js
import * as array_5 from "effect/Array";
import * as bigDecimal_ from "effect/BigDecimal";
import * as bigInt_ from "effect/BigInt";
import * as boolean_ from "effect/Boolean";
import * as cause_ from "effect/Cause";
import * as chunk_ from "effect/Chunk";
import * as config_ from "effect/Config";
import * as configError_ from "effect/ConfigError";
import * as data_ from "effect/Data";
import * as dateTime from "effect/DateTime";
import * as duration_ from "effect/Duration";
import * as Effect8 from "effect/Effect";
import * as either_ from "effect/Either";
import * as Encoding from "effect/Encoding";
import * as Equal2 from "effect/Equal";
import * as Equivalence5 from "effect/Equivalence";
import * as exit_ from "effect/Exit";
import * as fiberId_ from "effect/FiberId";
import { dual as dual3, identity as identity3 } from "effect/Function";
import * as hashMap_ from "effect/HashMap";
import * as hashSet_ from "effect/HashSet";
import * as list_ from "effect/List";
import * as number_ from "effect/Number";
import * as option_ from "effect/Option";
import { pipeArguments } from "effect/Pipeable";
import * as Predicate7 from "effect/Predicate";
import * as record_ from "effect/Record";
import * as redacted_ from "effect/Redacted";
import * as Request from "effect/Request";
import * as sortedSet_ from "effect/SortedSet";
import * as string_ from "effect/String";
import * as struct_ from "effect/Struct";

// node_modules/@effect/schema/dist/esm/Arbitrary.js
import * as Arr2 from "effect/Array";
import * as Option5 from "effect/Option";
import * as Predicate5 from "effect/Predicate";

// node_modules/@effect/schema/dist/esm/internal/filters.js
var GreaterThanOrEqualToTypeId = /* @__PURE__ */ Symbol.for("@effect/schema/TypeId/GreaterThanOrEqualTo");
var IntTypeId = /* @__PURE__ */ Symbol.for("@effect/schema/TypeId/Int");

// node_modules/@effect/schema/dist/esm/Arbitrary.js
var ArbitraryHookId = /* @__PURE__ */ Symbol.for("@effect/schema/ArbitraryHookId");

// node_modules/@effect/schema/dist/esm/Equivalence.js
import * as Arr3 from "effect/Array";
import * as Equal from "effect/Equal";
import * as Equivalence from "effect/Equivalence";
import * as Option7 from "effect/Option";

// node_modules/@effect/schema/dist/esm/ParseResult.js
import * as array_4 from "effect/Array";
import { TaggedError as TaggedError3 } from "effect/Data";
import * as Effect7 from "effect/Effect";
import * as Either from "effect/Either";
import { dual as dual2 } from "effect/Function";
import { globalValue as globalValue2 } from "effect/GlobalValue";
import * as Inspectable from "effect/Inspectable";
import * as Option6 from "effect/Option";
import * as Predicate6 from "effect/Predicate";
var Pointer = class {
  path;
  actual;
  issue;
  /**
   * @since 0.68.0
   */
  _tag = "Pointer";
  constructor(path2, actual, issue) {
    this.path = path2;
    this.actual = actual;
    this.issue = issue;
  }
};
var Unexpected = class {
  actual;
  message;
  /**
   * @since 0.67.0
   */
  _tag = "Unexpected";
  constructor(actual, message) {
    this.actual = actual;
    this.message = message;
  }
};
var Missing = class {
  ast;
  message;
  /**
   * @since 0.67.0
   */
  _tag = "Missing";
  /**
   * @since 0.68.0
   */
  actual = void 0;
  constructor(ast, message) {
    this.ast = ast;
    this.message = message;
  }
};
var Composite = class {
  ast;
  actual;
  issues;
  output;
  /**
   * @since 0.68.0
   */
  _tag = "Composite";
  constructor(ast, actual, issues, output) {
    this.ast = ast;
    this.actual = actual;
    this.issues = issues;
    this.output = output;
  }
};
var Refinement2 = class {
  ast;
  actual;
  kind;
  issue;
  /**
   * @since 0.67.0
   */
  _tag = "Refinement";
  constructor(ast, actual, kind, issue) {
    this.ast = ast;
    this.actual = actual;
    this.kind = kind;
    this.issue = issue;
  }
};
var Transformation2 = class {
  ast;
  actual;
  kind;
  issue;
  /**
   * @since 0.67.0
   */
  _tag = "Transformation";
  constructor(ast, actual, kind, issue) {
    this.ast = ast;
    this.actual = actual;
    this.kind = kind;
    this.issue = issue;
  }
};
var Type2 = class {
  ast;
  actual;
  message;
  /**
   * @since 0.67.0
   */
  _tag = "Type";
  constructor(ast, actual, message) {
    this.ast = ast;
    this.actual = actual;
    this.message = message;
  }
};
var Forbidden = class {
  ast;
  actual;
  message;
  /**
   * @since 0.67.0
   */
  _tag = "Forbidden";
  constructor(ast, actual, message) {
    this.ast = ast;
    this.actual = actual;
    this.message = message;
  }
};
var ParseErrorTypeId = /* @__PURE__ */ Symbol.for("@effect/schema/ParseErrorTypeId");
var ParseError = class extends (/* @__PURE__ */ TaggedError3("ParseError")) {
  /**
   * @since 0.68.0
   */
  [ParseErrorTypeId] = ParseErrorTypeId;
  get message() {
    return this.toString();
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return formatIssueSync(this.issue);
  }
  /**
   * @since 0.67.0
   */
  toJSON() {
    return {
      _id: "ParseError",
      message: this.toString()
    };
  }
  /**
   * @since 0.67.0
   */
  [Inspectable.NodeInspectSymbol]() {
    return this.toJSON();
  }
};
var parseError = (issue) => new ParseError({
  issue
});
var succeed9 = Either.right;
var fail7 = Either.left;
var flatMap11 = /* @__PURE__ */ dual2(2, (self, f) => {
  const s = self;
  if (s["_tag"] === "Left") {
    return s;
  }
  if (s["_tag"] === "Right") {
    return f(s.right);
  }
  return Effect7.flatMap(self, f);
});
var map7 = /* @__PURE__ */ dual2(2, (self, f) => {
  const s = self;
  if (s["_tag"] === "Left") {
    return s;
  }
  if (s["_tag"] === "Right") {
    return Either.right(f(s.right));
  }
  return Effect7.map(self, f);
});
var mapError2 = /* @__PURE__ */ dual2(2, (self, f) => {
  const s = self;
  if (s["_tag"] === "Left") {
    return Either.left(f(s.left));
  }
  if (s["_tag"] === "Right") {
    return s;
  }
  return Effect7.mapError(self, f);
});
var eitherOrUndefined = (self) => {
  const s = self;
  if (s["_tag"] === "Left" || s["_tag"] === "Right") {
    return s;
  }
};
var mapBoth2 = /* @__PURE__ */ dual2(2, (self, options) => {
  const s = self;
  if (s["_tag"] === "Left") {
    return Either.left(options.onFailure(s.left));
  }
  if (s["_tag"] === "Right") {
    return Either.right(options.onSuccess(s.right));
  }
  return Effect7.mapBoth(self, options);
});
var orElse4 = /* @__PURE__ */ dual2(2, (self, f) => {
  const s = self;
  if (s["_tag"] === "Left") {
    return f(s.left);
  }
  if (s["_tag"] === "Right") {
    return s;
  }
  return Effect7.catchAll(self, f);
});
var mergeInternalOptions = (options, overrideOptions) => {
  if (overrideOptions === void 0 || Predicate6.isNumber(overrideOptions)) {
    return options;
  }
  if (options === void 0) {
    return overrideOptions;
  }
  return {
    ...options,
    ...overrideOptions
  };
};
var getEither = (ast, isDecoding, options) => {
  const parser = goMemo(ast, isDecoding);
  return (u, overrideOptions) => parser(u, mergeInternalOptions(options, overrideOptions));
};
var getSync = (ast, isDecoding, options) => {
  const parser = getEither(ast, isDecoding, options);
  return (input, overrideOptions) => Either.getOrThrowWith(parser(input, overrideOptions), parseError);
};
var getEffect = (ast, isDecoding, options) => {
  const parser = goMemo(ast, isDecoding);
  return (input, overrideOptions) => parser(input, {
    ...mergeInternalOptions(options, overrideOptions),
    isEffectAllowed: true
  });
};
var decodeUnknownSync = (schema, options) => getSync(schema.ast, true, options);
var decodeUnknownEither = (schema, options) => getEither(schema.ast, true, options);
var decodeUnknown = (schema, options) => getEffect(schema.ast, true, options);
var encodeUnknown = (schema, options) => getEffect(schema.ast, false, options);
var validateSync = (schema, options) => getSync(typeAST(schema.ast), true, options);
var is = (schema, options) => {
  const parser = goMemo(typeAST(schema.ast), true);
  return (u, overrideOptions) => Either.isRight(parser(u, {
    exact: true,
    ...mergeInternalOptions(options, overrideOptions)
  }));
};
var decodeMemoMap = /* @__PURE__ */ globalValue2(/* @__PURE__ */ Symbol.for("@effect/schema/Parser/decodeMemoMap"), () => /* @__PURE__ */ new WeakMap());
var encodeMemoMap = /* @__PURE__ */ globalValue2(/* @__PURE__ */ Symbol.for("@effect/schema/Parser/encodeMemoMap"), () => /* @__PURE__ */ new WeakMap());
var goMemo = (ast, isDecoding) => {
  const memoMap = isDecoding ? decodeMemoMap : encodeMemoMap;
  const memo = memoMap.get(ast);
  if (memo) {
    return memo;
  }
  const raw = go3(ast, isDecoding);
  const parseOptionsAnnotation = getParseOptionsAnnotation(ast);
  const parserWithOptions = Option6.isSome(parseOptionsAnnotation) ? (i, options) => raw(i, mergeInternalOptions(options, parseOptionsAnnotation.value)) : raw;
  const decodingFallbackAnnotation = getDecodingFallbackAnnotation(ast);
  const parser = isDecoding && Option6.isSome(decodingFallbackAnnotation) ? (i, options) => handleForbidden(orElse4(parserWithOptions(i, options), decodingFallbackAnnotation.value), ast, i, options) : parserWithOptions;
  memoMap.set(ast, parser);
  return parser;
};
var getConcurrency = (ast) => Option6.getOrUndefined(getConcurrencyAnnotation(ast));
var getBatching = (ast) => Option6.getOrUndefined(getBatchingAnnotation(ast));
var go3 = (ast, isDecoding) => {
  switch (ast._tag) {
    case "Refinement": {
      if (isDecoding) {
        const from = goMemo(ast.from, true);
        return (i, options) => {
          options = options ?? defaultParseOption;
          const allErrors = options?.errors === "all";
          const result2 = flatMap11(orElse4(from(i, options), (ef) => {
            const issue = new Refinement2(ast, i, "From", ef);
            if (allErrors && hasStableFilter(ast)) {
              return Option6.match(ast.filter(i, options, ast), {
                onNone: () => Either.left(issue),
                onSome: (ep) => Either.left(new Composite(ast, i, [issue, new Refinement2(ast, i, "Predicate", ep)]))
              });
            }
            return Either.left(issue);
          }), (a) => Option6.match(ast.filter(a, options, ast), {
            onNone: () => Either.right(a),
            onSome: (ep) => Either.left(new Refinement2(ast, i, "Predicate", ep))
          }));
          return handleForbidden(result2, ast, i, options);
        };
      } else {
        const from = goMemo(typeAST(ast), true);
        const to = goMemo(dropRightRefinement(ast.from), false);
        return (i, options) => handleForbidden(flatMap11(from(i, options), (a) => to(a, options)), ast, i, options);
      }
    }
    case "Transformation": {
      const transform = getFinalTransformation(ast.transformation, isDecoding);
      const from = isDecoding ? goMemo(ast.from, true) : goMemo(ast.to, false);
      const to = isDecoding ? goMemo(ast.to, true) : goMemo(ast.from, false);
      return (i, options) => handleForbidden(flatMap11(mapError2(from(i, options), (e) => new Transformation2(ast, i, isDecoding ? "Encoded" : "Type", e)), (a) => flatMap11(mapError2(transform(a, options ?? defaultParseOption, ast, i), (e) => new Transformation2(ast, i, "Transformation", e)), (i2) => mapError2(to(i2, options), (e) => new Transformation2(ast, i, isDecoding ? "Type" : "Encoded", e)))), ast, i, options);
    }
    case "Declaration": {
      const parse4 = isDecoding ? ast.decodeUnknown(...ast.typeParameters) : ast.encodeUnknown(...ast.typeParameters);
      return (i, options) => handleForbidden(parse4(i, options ?? defaultParseOption, ast), ast, i, options);
    }
    case "Literal":
      return fromRefinement(ast, (u) => u === ast.literal);
    case "UniqueSymbol":
      return fromRefinement(ast, (u) => u === ast.symbol);
    case "UndefinedKeyword":
      return fromRefinement(ast, Predicate6.isUndefined);
    case "NeverKeyword":
      return fromRefinement(ast, Predicate6.isNever);
    case "UnknownKeyword":
    case "AnyKeyword":
    case "VoidKeyword":
      return Either.right;
    case "StringKeyword":
      return fromRefinement(ast, Predicate6.isString);
    case "NumberKeyword":
      return fromRefinement(ast, Predicate6.isNumber);
    case "BooleanKeyword":
      return fromRefinement(ast, Predicate6.isBoolean);
    case "BigIntKeyword":
      return fromRefinement(ast, Predicate6.isBigInt);
    case "SymbolKeyword":
      return fromRefinement(ast, Predicate6.isSymbol);
    case "ObjectKeyword":
      return fromRefinement(ast, Predicate6.isObject);
    case "Enums":
      return fromRefinement(ast, (u) => ast.enums.some(([_, value2]) => value2 === u));
    case "TemplateLiteral": {
      const regex = getTemplateLiteralRegExp(ast);
      return fromRefinement(ast, (u) => Predicate6.isString(u) && regex.test(u));
    }
    case "TupleType": {
      const elements = ast.elements.map((e) => goMemo(e.type, isDecoding));
      const rest = ast.rest.map((annotatedAST) => goMemo(annotatedAST.type, isDecoding));
      let requiredTypes = ast.elements.filter((e) => !e.isOptional);
      if (ast.rest.length > 0) {
        requiredTypes = requiredTypes.concat(ast.rest.slice(1));
      }
      const requiredLen = requiredTypes.length;
      const expectedIndexes = ast.elements.length > 0 ? ast.elements.map((_, i) => i).join(" | ") : "never";
      const concurrency = getConcurrency(ast);
      const batching = getBatching(ast);
      return (input, options) => {
        if (!array_4.isArray(input)) {
          return Either.left(new Type2(ast, input));
        }
        const allErrors = options?.errors === "all";
        const es = [];
        let stepKey = 0;
        const output = [];
        const len = input.length;
        for (let i2 = len; i2 <= requiredLen - 1; i2++) {
          const e = new Pointer(i2, input, new Missing(requiredTypes[i2 - len]));
          if (allErrors) {
            es.push([stepKey++, e]);
            continue;
          } else {
            return Either.left(new Composite(ast, input, e, output));
          }
        }
        if (ast.rest.length === 0) {
          for (let i2 = ast.elements.length; i2 <= len - 1; i2++) {
            const e = new Pointer(i2, input, new Unexpected(input[i2], `is unexpected, expected: ${expectedIndexes}`));
            if (allErrors) {
              es.push([stepKey++, e]);
              continue;
            } else {
              return Either.left(new Composite(ast, input, e, output));
            }
          }
        }
        let i = 0;
        let queue = void 0;
        for (; i < elements.length; i++) {
          if (len < i + 1) {
            if (ast.elements[i].isOptional) {
              continue;
            }
          } else {
            const parser = elements[i];
            const te = parser(input[i], options);
            const eu = eitherOrUndefined(te);
            if (eu) {
              if (Either.isLeft(eu)) {
                const e = new Pointer(i, input, eu.left);
                if (allErrors) {
                  es.push([stepKey++, e]);
                  continue;
                } else {
                  return Either.left(new Composite(ast, input, e, sortByIndex(output)));
                }
              }
              output.push([stepKey++, eu.right]);
            } else {
              const nk = stepKey++;
              const index = i;
              if (!queue) {
                queue = [];
              }
              queue.push(({
                es: es2,
                output: output2
              }) => Effect7.flatMap(Effect7.either(te), (t) => {
                if (Either.isLeft(t)) {
                  const e = new Pointer(index, input, t.left);
                  if (allErrors) {
                    es2.push([nk, e]);
                    return Effect7.void;
                  } else {
                    return Either.left(new Composite(ast, input, e, sortByIndex(output2)));
                  }
                }
                output2.push([nk, t.right]);
                return Effect7.void;
              }));
            }
          }
        }
        if (array_4.isNonEmptyReadonlyArray(rest)) {
          const [head2, ...tail] = rest;
          for (; i < len - tail.length; i++) {
            const te = head2(input[i], options);
            const eu = eitherOrUndefined(te);
            if (eu) {
              if (Either.isLeft(eu)) {
                const e = new Pointer(i, input, eu.left);
                if (allErrors) {
                  es.push([stepKey++, e]);
                  continue;
                } else {
                  return Either.left(new Composite(ast, input, e, sortByIndex(output)));
                }
              } else {
                output.push([stepKey++, eu.right]);
              }
            } else {
              const nk = stepKey++;
              const index = i;
              if (!queue) {
                queue = [];
              }
              queue.push(({
                es: es2,
                output: output2
              }) => Effect7.flatMap(Effect7.either(te), (t) => {
                if (Either.isLeft(t)) {
                  const e = new Pointer(index, input, t.left);
                  if (allErrors) {
                    es2.push([nk, e]);
                    return Effect7.void;
                  } else {
                    return Either.left(new Composite(ast, input, e, sortByIndex(output2)));
                  }
                } else {
                  output2.push([nk, t.right]);
                  return Effect7.void;
                }
              }));
            }
          }
          for (let j = 0; j < tail.length; j++) {
            i += j;
            if (len < i + 1) {
              continue;
            } else {
              const te = tail[j](input[i], options);
              const eu = eitherOrUndefined(te);
              if (eu) {
                if (Either.isLeft(eu)) {
                  const e = new Pointer(i, input, eu.left);
                  if (allErrors) {
                    es.push([stepKey++, e]);
                    continue;
                  } else {
                    return Either.left(new Composite(ast, input, e, sortByIndex(output)));
                  }
                }
                output.push([stepKey++, eu.right]);
              } else {
                const nk = stepKey++;
                const index = i;
                if (!queue) {
                  queue = [];
                }
                queue.push(({
                  es: es2,
                  output: output2
                }) => Effect7.flatMap(Effect7.either(te), (t) => {
                  if (Either.isLeft(t)) {
                    const e = new Pointer(index, input, t.left);
                    if (allErrors) {
                      es2.push([nk, e]);
                      return Effect7.void;
                    } else {
                      return Either.left(new Composite(ast, input, e, sortByIndex(output2)));
                    }
                  }
                  output2.push([nk, t.right]);
                  return Effect7.void;
                }));
              }
            }
          }
        }
        const computeResult = ({
          es: es2,
          output: output2
        }) => array_4.isNonEmptyArray(es2) ? Either.left(new Composite(ast, input, sortByIndex(es2), sortByIndex(output2))) : Either.right(sortByIndex(output2));
        if (queue && queue.length > 0) {
          const cqueue = queue;
          return Effect7.suspend(() => {
            const state = {
              es: array_4.copy(es),
              output: array_4.copy(output)
            };
            return Effect7.flatMap(Effect7.forEach(cqueue, (f) => f(state), {
              concurrency,
              batching,
              discard: true
            }), () => computeResult(state));
          });
        }
        return computeResult({
          output,
          es
        });
      };
    }
    case "TypeLiteral": {
      if (ast.propertySignatures.length === 0 && ast.indexSignatures.length === 0) {
        return fromRefinement(ast, Predicate6.isNotNullable);
      }
      const propertySignatures = [];
      const expectedKeysMap = {};
      const expectedKeys = [];
      for (const ps of ast.propertySignatures) {
        propertySignatures.push([goMemo(ps.type, isDecoding), ps]);
        expectedKeysMap[ps.name] = null;
        expectedKeys.push(ps.name);
      }
      const indexSignatures = ast.indexSignatures.map((is2) => [goMemo(is2.parameter, isDecoding), goMemo(is2.type, isDecoding), is2.parameter]);
      const expectedAST = Union2.make(ast.indexSignatures.map((is2) => is2.parameter).concat(expectedKeys.map((key) => Predicate6.isSymbol(key) ? new UniqueSymbol(key) : new Literal2(key))));
      const expected = goMemo(expectedAST, isDecoding);
      const concurrency = getConcurrency(ast);
      const batching = getBatching(ast);
      return (input, options) => {
        if (!Predicate6.isRecord(input)) {
          return Either.left(new Type2(ast, input));
        }
        const allErrors = options?.errors === "all";
        const es = [];
        let stepKey = 0;
        const onExcessPropertyError = options?.onExcessProperty === "error";
        const onExcessPropertyPreserve = options?.onExcessProperty === "preserve";
        const output = {};
        let inputKeys;
        if (onExcessPropertyError || onExcessPropertyPreserve) {
          inputKeys = ownKeys(input);
          for (const key of inputKeys) {
            const eu = eitherOrUndefined(expected(key, options));
            if (Either.isLeft(eu)) {
              if (onExcessPropertyError) {
                const e = new Pointer(key, input, new Unexpected(input[key], `is unexpected, expected: ${String(expectedAST)}`));
                if (allErrors) {
                  es.push([stepKey++, e]);
                  continue;
                } else {
                  return Either.left(new Composite(ast, input, e, output));
                }
              } else {
                output[key] = input[key];
              }
            }
          }
        }
        let queue = void 0;
        const isExact = options?.exact === true;
        for (let i = 0; i < propertySignatures.length; i++) {
          const ps = propertySignatures[i][1];
          const name = ps.name;
          const hasKey = Object.prototype.hasOwnProperty.call(input, name);
          if (!hasKey) {
            if (ps.isOptional) {
              continue;
            } else if (isExact) {
              const e = new Pointer(name, input, new Missing(ps));
              if (allErrors) {
                es.push([stepKey++, e]);
                continue;
              } else {
                return Either.left(new Composite(ast, input, e, output));
              }
            }
          }
          const parser = propertySignatures[i][0];
          const te = parser(input[name], options);
          const eu = eitherOrUndefined(te);
          if (eu) {
            if (Either.isLeft(eu)) {
              const e = new Pointer(name, input, hasKey ? eu.left : new Missing(ps));
              if (allErrors) {
                es.push([stepKey++, e]);
                continue;
              } else {
                return Either.left(new Composite(ast, input, e, output));
              }
            }
            output[name] = eu.right;
          } else {
            const nk = stepKey++;
            const index = name;
            if (!queue) {
              queue = [];
            }
            queue.push(({
              es: es2,
              output: output2
            }) => Effect7.flatMap(Effect7.either(te), (t) => {
              if (Either.isLeft(t)) {
                const e = new Pointer(index, input, hasKey ? t.left : new Missing(ps));
                if (allErrors) {
                  es2.push([nk, e]);
                  return Effect7.void;
                } else {
                  return Either.left(new Composite(ast, input, e, output2));
                }
              }
              output2[index] = t.right;
              return Effect7.void;
            }));
          }
        }
        for (let i = 0; i < indexSignatures.length; i++) {
          const indexSignature = indexSignatures[i];
          const parameter = indexSignature[0];
          const type = indexSignature[1];
          const keys = getKeysForIndexSignature(input, indexSignature[2]);
          for (const key of keys) {
            const keu = eitherOrUndefined(parameter(key, options));
            if (keu && Either.isRight(keu)) {
              const vpr = type(input[key], options);
              const veu = eitherOrUndefined(vpr);
              if (veu) {
                if (Either.isLeft(veu)) {
                  const e = new Pointer(key, input, veu.left);
                  if (allErrors) {
                    es.push([stepKey++, e]);
                    continue;
                  } else {
                    return Either.left(new Composite(ast, input, e, output));
                  }
                } else {
                  if (!Object.prototype.hasOwnProperty.call(expectedKeysMap, key)) {
                    output[key] = veu.right;
                  }
                }
              } else {
                const nk = stepKey++;
                const index = key;
                if (!queue) {
                  queue = [];
                }
                queue.push(({
                  es: es2,
                  output: output2
                }) => Effect7.flatMap(Effect7.either(vpr), (tv) => {
                  if (Either.isLeft(tv)) {
                    const e = new Pointer(index, input, tv.left);
                    if (allErrors) {
                      es2.push([nk, e]);
                      return Effect7.void;
                    } else {
                      return Either.left(new Composite(ast, input, e, output2));
                    }
                  } else {
                    if (!Object.prototype.hasOwnProperty.call(expectedKeysMap, key)) {
                      output2[key] = tv.right;
                    }
                    return Effect7.void;
                  }
                }));
              }
            }
          }
        }
        const computeResult = ({
          es: es2,
          output: output2
        }) => {
          if (array_4.isNonEmptyArray(es2)) {
            return Either.left(new Composite(ast, input, sortByIndex(es2), output2));
          }
          if (options?.propertyOrder === "original") {
            const keys = inputKeys || ownKeys(input);
            for (const name of expectedKeys) {
              if (keys.indexOf(name) === -1) {
                keys.push(name);
              }
            }
            const out = {};
            for (const key of keys) {
              if (Object.prototype.hasOwnProperty.call(output2, key)) {
                out[key] = output2[key];
              }
            }
            return Either.right(out);
          }
          return Either.right(output2);
        };
        if (queue && queue.length > 0) {
          const cqueue = queue;
          return Effect7.suspend(() => {
            const state = {
              es: array_4.copy(es),
              output: Object.assign({}, output)
            };
            return Effect7.flatMap(Effect7.forEach(cqueue, (f) => f(state), {
              concurrency,
              batching,
              discard: true
            }), () => computeResult(state));
          });
        }
        return computeResult({
          es,
          output
        });
      };
    }
    case "Union": {
      const searchTree = getSearchTree(ast.types, isDecoding);
      const ownKeys2 = ownKeys(searchTree.keys);
      const len = ownKeys2.length;
      const map31 = /* @__PURE__ */ new Map();
      for (let i = 0; i < ast.types.length; i++) {
        map31.set(ast.types[i], goMemo(ast.types[i], isDecoding));
      }
      const concurrency = getConcurrency(ast) ?? 1;
      const batching = getBatching(ast);
      return (input, options) => {
        const es = [];
        let stepKey = 0;
        let candidates = [];
        if (len > 0) {
          if (isObject3(input)) {
            for (let i = 0; i < len; i++) {
              const name = ownKeys2[i];
              const buckets = searchTree.keys[name].buckets;
              if (Object.prototype.hasOwnProperty.call(input, name)) {
                const literal = String(input[name]);
                if (Object.prototype.hasOwnProperty.call(buckets, literal)) {
                  candidates = candidates.concat(buckets[literal]);
                } else {
                  const literals = Union2.make(searchTree.keys[name].literals);
                  es.push([stepKey++, new Composite(new TypeLiteral([new PropertySignature(name, literals, false, true)], []), input, new Pointer(name, input, new Type2(literals, input[name])))]);
                }
              } else {
                const literals = Union2.make(searchTree.keys[name].literals);
                const fakeps = new PropertySignature(name, literals, false, true);
                es.push([stepKey++, new Composite(new TypeLiteral([fakeps], []), input, new Pointer(name, input, new Missing(fakeps)))]);
              }
            }
          } else {
            es.push([stepKey++, new Type2(ast, input)]);
          }
        }
        if (searchTree.otherwise.length > 0) {
          candidates = candidates.concat(searchTree.otherwise);
        }
        let queue = void 0;
        for (let i = 0; i < candidates.length; i++) {
          const candidate = candidates[i];
          const pr = map31.get(candidate)(input, options);
          const eu = !queue || queue.length === 0 ? eitherOrUndefined(pr) : void 0;
          if (eu) {
            if (Either.isRight(eu)) {
              return eu;
            } else {
              es.push([stepKey++, eu.left]);
            }
          } else {
            const nk = stepKey++;
            if (!queue) {
              queue = [];
            }
            queue.push((state) => Effect7.suspend(() => {
              if ("finalResult" in state) {
                return Effect7.void;
              } else {
                return Effect7.flatMap(Effect7.either(pr), (t) => {
                  if (Either.isRight(t)) {
                    state.finalResult = t;
                  } else {
                    state.es.push([nk, t.left]);
                  }
                  return Effect7.void;
                });
              }
            }));
          }
        }
        const computeResult = (es2) => array_4.isNonEmptyArray(es2) ? es2.length === 1 && es2[0][1]._tag === "Type" ? Either.left(es2[0][1]) : Either.left(new Composite(ast, input, sortByIndex(es2))) : (
          // this should never happen
          Either.left(new Type2(ast, input))
        );
        if (queue && queue.length > 0) {
          const cqueue = queue;
          return Effect7.suspend(() => {
            const state = {
              es: array_4.copy(es)
            };
            return Effect7.flatMap(Effect7.forEach(cqueue, (f) => f(state), {
              concurrency,
              batching,
              discard: true
            }), () => {
              if ("finalResult" in state) {
                return state.finalResult;
              }
              return computeResult(state.es);
            });
          });
        }
        return computeResult(es);
      };
    }
    case "Suspend": {
      const get = memoizeThunk(() => goMemo(annotations(ast.f(), ast.annotations), isDecoding));
      return (a, options) => get()(a, options);
    }
  }
};
var isObject3 = (input) => typeof input === "object" && input !== null;
var fromRefinement = (ast, refinement) => (u) => refinement(u) ? Either.right(u) : Either.left(new Type2(ast, u));
var getLiterals = (ast, isDecoding) => {
  switch (ast._tag) {
    case "Declaration": {
      const annotation = getSurrogateAnnotation(ast);
      if (Option6.isSome(annotation)) {
        return getLiterals(annotation.value, isDecoding);
      }
      break;
    }
    case "TypeLiteral": {
      const out = [];
      for (let i = 0; i < ast.propertySignatures.length; i++) {
        const propertySignature = ast.propertySignatures[i];
        const type = isDecoding ? encodedAST(propertySignature.type) : typeAST(propertySignature.type);
        if (isLiteral(type) && !propertySignature.isOptional) {
          out.push([propertySignature.name, type]);
        }
      }
      return out;
    }
    case "TupleType": {
      const out = [];
      for (let i = 0; i < ast.elements.length; i++) {
        const element = ast.elements[i];
        const type = isDecoding ? encodedAST(element.type) : typeAST(element.type);
        if (isLiteral(type) && !element.isOptional) {
          out.push([i, type]);
        }
      }
      return out;
    }
    case "Refinement":
      return getLiterals(ast.from, isDecoding);
    case "Suspend":
      return getLiterals(ast.f(), isDecoding);
    case "Transformation":
      return getLiterals(isDecoding ? ast.from : ast.to, isDecoding);
  }
  return [];
};
var getSearchTree = (members, isDecoding) => {
  const keys = {};
  const otherwise = [];
  for (let i = 0; i < members.length; i++) {
    const member = members[i];
    const tags = getLiterals(member, isDecoding);
    if (tags.length > 0) {
      for (let j = 0; j < tags.length; j++) {
        const [key, literal] = tags[j];
        const hash = String(literal.literal);
        keys[key] = keys[key] || {
          buckets: {},
          literals: []
        };
        const buckets = keys[key].buckets;
        if (Object.prototype.hasOwnProperty.call(buckets, hash)) {
          if (j < tags.length - 1) {
            continue;
          }
          buckets[hash].push(member);
          keys[key].literals.push(literal);
        } else {
          buckets[hash] = [member];
          keys[key].literals.push(literal);
          break;
        }
      }
    } else {
      otherwise.push(member);
    }
  }
  return {
    keys,
    otherwise
  };
};
var dropRightRefinement = (ast) => isRefinement(ast) ? dropRightRefinement(ast.from) : ast;
var handleForbidden = (effect6, ast, actual, options) => {
  const eu = eitherOrUndefined(effect6);
  if (eu) {
    return eu;
  }
  if (options?.isEffectAllowed === true) {
    return effect6;
  }
  try {
    return Effect7.runSync(Effect7.either(effect6));
  } catch (e) {
    return Either.left(new Forbidden(ast, actual, "cannot be be resolved synchronously, this is caused by using runSync on an effect that performs async work"));
  }
};
var compare = ([a], [b]) => a > b ? 1 : a < b ? -1 : 0;
function sortByIndex(es) {
  return es.sort(compare).map((t) => t[1]);
}
var getFinalTransformation = (transformation, isDecoding) => {
  switch (transformation._tag) {
    case "FinalTransformation":
      return isDecoding ? transformation.decode : transformation.encode;
    case "ComposeTransformation":
      return Either.right;
    case "TypeLiteralTransformation":
      return (input) => {
        let out = Either.right(input);
        for (const pst of transformation.propertySignatureTransformations) {
          const [from, to] = isDecoding ? [pst.from, pst.to] : [pst.to, pst.from];
          const transformation2 = isDecoding ? pst.decode : pst.encode;
          const f = (input2) => {
            const o = transformation2(Object.prototype.hasOwnProperty.call(input2, from) ? Option6.some(input2[from]) : Option6.none());
            delete input2[from];
            if (Option6.isSome(o)) {
              input2[to] = o.value;
            }
            return input2;
          };
          out = map7(out, f);
        }
        return out;
      };
  }
};

// node_modules/@effect/schema/dist/esm/Equivalence.js
var EquivalenceHookId = /* @__PURE__ */ Symbol.for("@effect/schema/EquivalenceHookId");

// node_modules/@effect/schema/dist/esm/Pretty.js
import * as Arr4 from "effect/Array";
import * as Option8 from "effect/Option";
var PrettyHookId = /* @__PURE__ */ Symbol.for("@effect/schema/PrettyHookId");

// node_modules/@effect/schema/dist/esm/Schema.js
var TypeId2 = /* @__PURE__ */ Symbol.for("@effect/schema/Schema");
var make8 = (ast) => class SchemaClass {
  [TypeId2] = variance;
  static Type;
  static Encoded;
  static Context;
  static [TypeId2] = variance;
  static ast = ast;
  static annotations(annotations2) {
    return make8(mergeSchemaAnnotations(this.ast, annotations2));
  }
  static pipe() {
    return pipeArguments(this, arguments);
  }
  static toString() {
    return String(ast);
  }
};
var variance = {
  /* c8 ignore next */
  _A: (_) => _,
  /* c8 ignore next */
  _I: (_) => _,
  /* c8 ignore next */
  _R: (_) => _
};
var toASTAnnotations = (annotations2) => {
  if (!annotations2) {
    return {};
  }
  const out = {};
  const custom = Object.getOwnPropertySymbols(annotations2);
  for (const sym of custom) {
    out[sym] = annotations2[sym];
  }
  if (annotations2.typeId !== void 0) {
    const typeId = annotations2.typeId;
    if (typeof typeId === "object") {
      out[TypeAnnotationId] = typeId.id;
      out[typeId.id] = typeId.annotation;
    } else {
      out[TypeAnnotationId] = typeId;
    }
  }
  const move = (from, to) => {
    if (annotations2[from] !== void 0) {
      out[to] = annotations2[from];
    }
  };
  move("message", MessageAnnotationId);
  move("missingMessage", MissingMessageAnnotationId);
  move("identifier", IdentifierAnnotationId);
  move("title", TitleAnnotationId);
  move("description", DescriptionAnnotationId);
  move("examples", ExamplesAnnotationId);
  move("default", DefaultAnnotationId);
  move("documentation", DocumentationAnnotationId);
  move("jsonSchema", JSONSchemaAnnotationId);
  move("arbitrary", ArbitraryHookId);
  move("pretty", PrettyHookId);
  move("equivalence", EquivalenceHookId);
  move("concurrency", ConcurrencyAnnotationId);
  move("batching", BatchingAnnotationId);
  move("parseIssueTitle", ParseIssueTitleAnnotationId);
  move("parseOptions", ParseOptionsAnnotationId);
  move("decodingFallback", DecodingFallbackAnnotationId);
  return out;
};
var mergeSchemaAnnotations = (ast, annotations2) => annotations(ast, toASTAnnotations(annotations2));
var format2 = (schema) => String(schema.ast);
var typeSchema = (schema) => make8(typeAST(schema.ast));
var decodeUnknownEither2 = (schema, options) => {
  const decodeUnknownEither3 = decodeUnknownEither(schema, options);
  return (u, overrideOptions) => either_.mapLeft(decodeUnknownEither3(u, overrideOptions), parseError);
};
var isSchema = (u) => Predicate7.hasProperty(u, TypeId2) && Predicate7.isObject(u[TypeId2]);
var getDefaultLiteralAST = (literals) => isMembers(literals) ? Union2.make(mapMembers(literals, (literal) => new Literal2(literal))) : new Literal2(literals[0]);
var makeLiteralClass = (literals, ast = getDefaultLiteralAST(literals)) => class LiteralClass extends make8(ast) {
  static annotations(annotations2) {
    return makeLiteralClass(this.literals, mergeSchemaAnnotations(this.ast, annotations2));
  }
  static literals = [...literals];
};
function Literal3(...literals) {
  return array_5.isNonEmptyReadonlyArray(literals) ? makeLiteralClass(literals) : Never;
}
var declareConstructor = (typeParameters, options, annotations2) => make8(new Declaration(typeParameters.map((tp) => tp.ast), (...typeParameters2) => options.decode(...typeParameters2.map(make8)), (...typeParameters2) => options.encode(...typeParameters2.map(make8)), toASTAnnotations(annotations2)));
var declarePrimitive = (is2, annotations2) => {
  const decodeUnknown2 = () => (input, _, ast) => is2(input) ? succeed9(input) : fail7(new Type2(ast, input));
  const encodeUnknown2 = decodeUnknown2;
  return make8(new Declaration([], decodeUnknown2, encodeUnknown2, toASTAnnotations(annotations2)));
};
var declare = function() {
  if (Array.isArray(arguments[0])) {
    const typeParameters = arguments[0];
    const options = arguments[1];
    const annotations3 = arguments[2];
    return declareConstructor(typeParameters, options, annotations3);
  }
  const is2 = arguments[0];
  const annotations2 = arguments[1];
  return declarePrimitive(is2, annotations2);
};
var Undefined = class extends (/* @__PURE__ */ make8(undefinedKeyword)) {
};
var Null = class extends (/* @__PURE__ */ make8($null)) {
};
var Never = class extends (/* @__PURE__ */ make8(neverKeyword)) {
};
var Unknown = class extends (/* @__PURE__ */ make8(unknownKeyword)) {
};
var String$ = class extends (/* @__PURE__ */ make8(stringKeyword)) {
};
var Number$ = class extends (/* @__PURE__ */ make8(numberKeyword)) {
};
var Boolean$ = class extends (/* @__PURE__ */ make8(booleanKeyword)) {
};
var Object$ = class extends (/* @__PURE__ */ make8(objectKeyword)) {
};
var getDefaultUnionAST = (members) => Union2.make(members.map((m) => m.ast));
var makeUnionClass = (members, ast = getDefaultUnionAST(members)) => class UnionClass extends make8(ast) {
  static annotations(annotations2) {
    return makeUnionClass(this.members, mergeSchemaAnnotations(this.ast, annotations2));
  }
  static members = [...members];
};
function Union3(...members) {
  return isMembers(members) ? makeUnionClass(members) : array_5.isNonEmptyReadonlyArray(members) ? members[0] : Never;
}
var NullOr = (self) => Union3(self, Null);
var UndefinedOr = (self) => Union3(self, Undefined);
var NullishOr = (self) => Union3(self, Null, Undefined);
var ElementImpl = class _ElementImpl {
  ast;
  from;
  [TypeId2];
  _Token;
  constructor(ast, from) {
    this.ast = ast;
    this.from = from;
  }
  annotations(annotations2) {
    return new _ElementImpl(new OptionalType(this.ast.type, this.ast.isOptional, {
      ...this.ast.annotations,
      ...toASTAnnotations(annotations2)
    }), this.from);
  }
  toString() {
    return `${this.ast.type}${this.ast.isOptional ? "?" : ""}`;
  }
};
var getDefaultTupleTypeAST = (elements, rest) => new TupleType(elements.map((el) => isSchema(el) ? new OptionalType(el.ast, false) : el.ast), rest.map((el) => isSchema(el) ? new Type(el.ast) : el.ast), true);
var makeTupleTypeClass = (elements, rest, ast = getDefaultTupleTypeAST(elements, rest)) => class TupleTypeClass extends make8(ast) {
  static annotations(annotations2) {
    return makeTupleTypeClass(this.elements, this.rest, mergeSchemaAnnotations(this.ast, annotations2));
  }
  static elements = [...elements];
  static rest = [...rest];
};
function Tuple(...args) {
  return Array.isArray(args[0]) ? makeTupleTypeClass(args[0], args.slice(1)) : makeTupleTypeClass(args, []);
}
var makeArrayClass = (value2, ast) => class ArrayClass extends makeTupleTypeClass([], [value2], ast) {
  static annotations(annotations2) {
    return makeArrayClass(this.value, mergeSchemaAnnotations(this.ast, annotations2));
  }
  static value = value2;
};
var Array$ = (value2) => makeArrayClass(value2);
var formatPropertySignatureToken = (isOptional) => isOptional ? '"?:"' : '":"';
var PropertySignatureDeclaration = class extends OptionalType {
  isReadonly;
  defaultValue;
  /**
   * @since 0.67.0
   */
  _tag = "PropertySignatureDeclaration";
  constructor(type, isOptional, isReadonly, annotations2, defaultValue) {
    super(type, isOptional, annotations2);
    this.isReadonly = isReadonly;
    this.defaultValue = defaultValue;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    const token = formatPropertySignatureToken(this.isOptional);
    const type = String(this.type);
    return `PropertySignature<${token}, ${type}, never, ${token}, ${type}>`;
  }
};
var FromPropertySignature = class extends OptionalType {
  isReadonly;
  fromKey;
  constructor(type, isOptional, isReadonly, annotations2, fromKey) {
    super(type, isOptional, annotations2);
    this.isReadonly = isReadonly;
    this.fromKey = fromKey;
  }
};
var ToPropertySignature = class extends OptionalType {
  isReadonly;
  defaultValue;
  constructor(type, isOptional, isReadonly, annotations2, defaultValue) {
    super(type, isOptional, annotations2);
    this.isReadonly = isReadonly;
    this.defaultValue = defaultValue;
  }
};
var formatPropertyKey2 = (p) => {
  if (p === void 0) {
    return "never";
  }
  if (Predicate7.isString(p)) {
    return JSON.stringify(p);
  }
  return String(p);
};
var PropertySignatureTransformation2 = class {
  from;
  to;
  decode;
  encode;
  /**
   * @since 0.67.0
   */
  _tag = "PropertySignatureTransformation";
  constructor(from, to, decode2, encode) {
    this.from = from;
    this.to = to;
    this.decode = decode2;
    this.encode = encode;
  }
  /**
   * @since 0.67.0
   */
  toString() {
    return `PropertySignature<${formatPropertySignatureToken(this.to.isOptional)}, ${this.to.type}, ${formatPropertyKey2(this.from.fromKey)}, ${formatPropertySignatureToken(this.from.isOptional)}, ${this.from.type}>`;
  }
};
var mergeSignatureAnnotations = (ast, annotations2) => {
  switch (ast._tag) {
    case "PropertySignatureDeclaration": {
      return new PropertySignatureDeclaration(ast.type, ast.isOptional, ast.isReadonly, {
        ...ast.annotations,
        ...annotations2
      }, ast.defaultValue);
    }
    case "PropertySignatureTransformation": {
      return new PropertySignatureTransformation2(new FromPropertySignature(ast.from.type, ast.from.isOptional, ast.from.isReadonly, ast.from.annotations), new ToPropertySignature(ast.to.type, ast.to.isOptional, ast.to.isReadonly, {
        ...ast.to.annotations,
        ...annotations2
      }, ast.to.defaultValue), ast.decode, ast.encode);
    }
  }
};
var PropertySignatureTypeId = /* @__PURE__ */ Symbol.for("@effect/schema/PropertySignature");
var isPropertySignature = (u) => Predicate7.hasProperty(u, PropertySignatureTypeId);
var PropertySignatureImpl = class _PropertySignatureImpl {
  ast;
  [TypeId2];
  [PropertySignatureTypeId] = null;
  _TypeToken;
  _Key;
  _EncodedToken;
  _HasDefault;
  constructor(ast) {
    this.ast = ast;
  }
  pipe() {
    return pipeArguments(this, arguments);
  }
  annotations(annotations2) {
    return new _PropertySignatureImpl(mergeSignatureAnnotations(this.ast, toASTAnnotations(annotations2)));
  }
  toString() {
    return String(this.ast);
  }
};
var makePropertySignature = (ast) => new PropertySignatureImpl(ast);
var PropertySignatureWithFromImpl = class _PropertySignatureWithFromImpl extends PropertySignatureImpl {
  from;
  constructor(ast, from) {
    super(ast);
    this.from = from;
  }
  annotations(annotations2) {
    return new _PropertySignatureWithFromImpl(mergeSignatureAnnotations(this.ast, toASTAnnotations(annotations2)), this.from);
  }
};
var withConstructorDefault = /* @__PURE__ */ dual3(2, (self, defaultValue) => {
  const ast = self.ast;
  switch (ast._tag) {
    case "PropertySignatureDeclaration":
      return makePropertySignature(new PropertySignatureDeclaration(ast.type, ast.isOptional, ast.isReadonly, ast.annotations, defaultValue));
    case "PropertySignatureTransformation":
      return makePropertySignature(new PropertySignatureTransformation2(ast.from, new ToPropertySignature(ast.to.type, ast.to.isOptional, ast.to.isReadonly, ast.to.annotations, defaultValue), ast.decode, ast.encode));
  }
});
var optionalToRequired = (from, to, options) => makePropertySignature(new PropertySignatureTransformation2(new FromPropertySignature(from.ast, true, true, {}, void 0), new ToPropertySignature(to.ast, false, true, {}, void 0), (o) => option_.some(options.decode(o)), option_.flatMap(options.encode)));
var optionalToOptional = (from, to, options) => makePropertySignature(new PropertySignatureTransformation2(new FromPropertySignature(from.ast, true, true, {}, void 0), new ToPropertySignature(to.ast, true, true, {}, void 0), options.decode, options.encode));
var optionalPropertySignatureAST = (self, options) => {
  const isExact = options?.exact;
  const defaultValue = options?.default;
  const isNullable = options?.nullable;
  const asOption = options?.as == "Option";
  const asOptionEncode = options?.onNoneEncoding ? option_.orElse(options.onNoneEncoding) : identity3;
  if (isExact) {
    if (defaultValue) {
      if (isNullable) {
        return withConstructorDefault(optionalToRequired(NullOr(self), typeSchema(self), {
          decode: option_.match({
            onNone: defaultValue,
            onSome: (a) => a === null ? defaultValue() : a
          }),
          encode: option_.some
        }), defaultValue).ast;
      } else {
        return withConstructorDefault(optionalToRequired(self, typeSchema(self), {
          decode: option_.match({
            onNone: defaultValue,
            onSome: identity3
          }),
          encode: option_.some
        }), defaultValue).ast;
      }
    } else if (asOption) {
      if (isNullable) {
        return optionalToRequired(NullOr(self), OptionFromSelf(typeSchema(self)), {
          decode: option_.filter(Predicate7.isNotNull),
          encode: asOptionEncode
        }).ast;
      } else {
        return optionalToRequired(self, OptionFromSelf(typeSchema(self)), {
          decode: identity3,
          encode: identity3
        }).ast;
      }
    } else {
      if (isNullable) {
        return optionalToOptional(NullOr(self), typeSchema(self), {
          decode: option_.filter(Predicate7.isNotNull),
          encode: identity3
        }).ast;
      } else {
        return new PropertySignatureDeclaration(self.ast, true, true, {}, void 0);
      }
    }
  } else {
    if (defaultValue) {
      if (isNullable) {
        return withConstructorDefault(optionalToRequired(NullishOr(self), typeSchema(self), {
          decode: option_.match({
            onNone: defaultValue,
            onSome: (a) => a == null ? defaultValue() : a
          }),
          encode: option_.some
        }), defaultValue).ast;
      } else {
        return withConstructorDefault(optionalToRequired(UndefinedOr(self), typeSchema(self), {
          decode: option_.match({
            onNone: defaultValue,
            onSome: (a) => a === void 0 ? defaultValue() : a
          }),
          encode: option_.some
        }), defaultValue).ast;
      }
    } else if (asOption) {
      if (isNullable) {
        return optionalToRequired(NullishOr(self), OptionFromSelf(typeSchema(self)), {
          decode: option_.filter((a) => a != null),
          encode: asOptionEncode
        }).ast;
      } else {
        return optionalToRequired(UndefinedOr(self), OptionFromSelf(typeSchema(self)), {
          decode: option_.filter(Predicate7.isNotUndefined),
          encode: asOptionEncode
        }).ast;
      }
    } else {
      if (isNullable) {
        return optionalToOptional(NullishOr(self), UndefinedOr(typeSchema(self)), {
          decode: option_.filter(Predicate7.isNotNull),
          encode: identity3
        }).ast;
      } else {
        return new PropertySignatureDeclaration(UndefinedOr(self).ast, true, true, {}, void 0);
      }
    }
  }
};
var optional2 = (self) => {
  const ast = self.ast === undefinedKeyword || self.ast === neverKeyword ? undefinedKeyword : UndefinedOr(self).ast;
  return new PropertySignatureWithFromImpl(new PropertySignatureDeclaration(ast, true, true, {}, void 0), self);
};
var optionalWith = /* @__PURE__ */ dual3((args) => isSchema(args[0]), (self, options) => {
  return new PropertySignatureWithFromImpl(optionalPropertySignatureAST(self, options), self);
});
var getDefaultTypeLiteralAST = (fields, records) => {
  const ownKeys2 = ownKeys(fields);
  const pss = [];
  if (ownKeys2.length > 0) {
    const from = [];
    const to = [];
    const transformations = [];
    for (let i = 0; i < ownKeys2.length; i++) {
      const key = ownKeys2[i];
      const field = fields[key];
      if (isPropertySignature(field)) {
        const ast = field.ast;
        switch (ast._tag) {
          case "PropertySignatureDeclaration": {
            const type = ast.type;
            const isOptional = ast.isOptional;
            const toAnnotations = ast.annotations;
            from.push(new PropertySignature(key, type, isOptional, true));
            to.push(new PropertySignature(key, typeAST(type), isOptional, true, toAnnotations));
            pss.push(new PropertySignature(key, type, isOptional, true, toAnnotations));
            break;
          }
          case "PropertySignatureTransformation": {
            const fromKey = ast.from.fromKey ?? key;
            from.push(new PropertySignature(fromKey, ast.from.type, ast.from.isOptional, true, ast.from.annotations));
            to.push(new PropertySignature(key, ast.to.type, ast.to.isOptional, true, ast.to.annotations));
            transformations.push(new PropertySignatureTransformation(fromKey, key, ast.decode, ast.encode));
            break;
          }
        }
      } else {
        from.push(new PropertySignature(key, field.ast, false, true));
        to.push(new PropertySignature(key, typeAST(field.ast), false, true));
        pss.push(new PropertySignature(key, field.ast, false, true));
      }
    }
    if (array_5.isNonEmptyReadonlyArray(transformations)) {
      const issFrom = [];
      const issTo = [];
      for (const r of records) {
        const {
          indexSignatures,
          propertySignatures
        } = record(r.key.ast, r.value.ast);
        propertySignatures.forEach((ps) => {
          from.push(ps);
          to.push(new PropertySignature(ps.name, typeAST(ps.type), ps.isOptional, ps.isReadonly, ps.annotations));
        });
        indexSignatures.forEach((is2) => {
          issFrom.push(is2);
          issTo.push(new IndexSignature(is2.parameter, typeAST(is2.type), is2.isReadonly));
        });
      }
      return new Transformation(new TypeLiteral(from, issFrom, {
        [TitleAnnotationId]: "Struct (Encoded side)"
      }), new TypeLiteral(to, issTo, {
        [TitleAnnotationId]: "Struct (Type side)"
      }), new TypeLiteralTransformation(transformations));
    }
  }
  const iss = [];
  for (const r of records) {
    const {
      indexSignatures,
      propertySignatures
    } = record(r.key.ast, r.value.ast);
    propertySignatures.forEach((ps) => pss.push(ps));
    indexSignatures.forEach((is2) => iss.push(is2));
  }
  return new TypeLiteral(pss, iss);
};
var lazilyMergeDefaults = (fields, out) => {
  const ownKeys2 = ownKeys(fields);
  for (const key of ownKeys2) {
    const field = fields[key];
    if (out[key] === void 0 && isPropertySignature(field)) {
      const ast = field.ast;
      const defaultValue = ast._tag === "PropertySignatureDeclaration" ? ast.defaultValue : ast.to.defaultValue;
      if (defaultValue !== void 0) {
        out[key] = defaultValue();
      }
    }
  }
  return out;
};
var makeTypeLiteralClass = (fields, records, ast = getDefaultTypeLiteralAST(fields, records)) => {
  return class TypeLiteralClass extends make8(ast) {
    static annotations(annotations2) {
      return makeTypeLiteralClass(this.fields, this.records, mergeSchemaAnnotations(this.ast, annotations2));
    }
    static fields = {
      ...fields
    };
    static records = [...records];
    static make = (props, options) => {
      const propsWithDefaults = lazilyMergeDefaults(fields, {
        ...props
      });
      return getDisableValidationMakeOption(options) ? propsWithDefaults : validateSync(this)(propsWithDefaults);
    };
    static pick(...keys) {
      return Struct(struct_.pick(fields, ...keys));
    }
    static omit(...keys) {
      return Struct(struct_.omit(fields, ...keys));
    }
  };
};
function Struct(fields, ...records) {
  return makeTypeLiteralClass(fields, records);
}
var makeRecordClass = (key, value2, ast) => class RecordClass extends makeTypeLiteralClass({}, [{
  key,
  value: value2
}], ast) {
  static annotations(annotations2) {
    return makeRecordClass(key, value2, mergeSchemaAnnotations(this.ast, annotations2));
  }
  static key = key;
  static value = value2;
};
var Record = (options) => makeRecordClass(options.key, options.value);
var refineTypeId = /* @__PURE__ */ Symbol.for("@effect/schema/refine");
var makeRefineClass = (from, filter4, ast) => class RefineClass extends make8(ast) {
  static annotations(annotations2) {
    return makeRefineClass(this.from, this.filter, mergeSchemaAnnotations(this.ast, annotations2));
  }
  static [refineTypeId] = from;
  static from = from;
  static filter = filter4;
  static make = (a, options) => {
    return getDisableValidationMakeOption(options) ? a : validateSync(this)(a);
  };
};
var fromFilterPredicateReturnTypeItem = (item, ast, input) => {
  if (Predicate7.isBoolean(item)) {
    return item ? option_.none() : option_.some(new Type2(ast, input));
  }
  if (Predicate7.isString(item)) {
    return option_.some(new Type2(ast, input, item));
  }
  if (item !== void 0) {
    if ("_tag" in item) {
      return option_.some(item);
    }
    const issue = new Type2(ast, input, item.message);
    return option_.some(array_5.isNonEmptyReadonlyArray(item.path) ? new Pointer(item.path, input, issue) : issue);
  }
  return option_.none();
};
var toFilterParseIssue = (out, ast, input) => {
  if (isSingle(out)) {
    return fromFilterPredicateReturnTypeItem(out, ast, input);
  }
  if (array_5.isNonEmptyReadonlyArray(out)) {
    const issues = array_5.filterMap(out, (issue) => fromFilterPredicateReturnTypeItem(issue, ast, input));
    if (array_5.isNonEmptyReadonlyArray(issues)) {
      return option_.some(issues.length === 1 ? issues[0] : new Composite(ast, input, issues));
    }
  }
  return option_.none();
};
function filter2(predicate, annotations2) {
  return (self) => {
    function filter4(input, options, ast2) {
      return toFilterParseIssue(predicate(input, options, ast2), ast2, input);
    }
    const ast = new Refinement(self.ast, filter4, toASTAnnotations(annotations2));
    return makeRefineClass(self, filter4, ast);
  };
}
var PatternTypeId = /* @__PURE__ */ Symbol.for("@effect/schema/TypeId/Pattern");
var pattern = (regex, annotations2) => (self) => {
  const pattern2 = regex.source;
  return self.pipe(filter2((a) => {
    regex.lastIndex = 0;
    return regex.test(a);
  }, {
    typeId: {
      id: PatternTypeId,
      annotation: {
        regex
      }
    },
    description: `a string matching the pattern ${pattern2}`,
    jsonSchema: {
      pattern: pattern2
    },
    arbitrary: () => (fc) => fc.stringMatching(regex),
    ...annotations2
  }));
};
var JsonString = /* @__PURE__ */ String$.annotations({
  [IdentifierAnnotationId]: "JsonString",
  [TitleAnnotationId]: "JsonString",
  [DescriptionAnnotationId]: "a JSON string"
});
var FiniteTypeId = /* @__PURE__ */ Symbol.for("@effect/schema/TypeId/Finite");
var finite = (annotations2) => (self) => self.pipe(filter2((a) => Number.isFinite(a), {
  typeId: FiniteTypeId,
  description: "a finite number",
  ...annotations2
}));
var GreaterThanOrEqualToTypeId2 = GreaterThanOrEqualToTypeId;
var greaterThanOrEqualTo3 = (min, annotations2) => (self) => self.pipe(filter2((a) => a >= min, {
  typeId: GreaterThanOrEqualToTypeId2,
  description: min === 0 ? "a non-negative number" : `a number greater than or equal to ${min}`,
  jsonSchema: {
    minimum: min
  },
  ...annotations2
}));
var IntTypeId2 = IntTypeId;
var int = (annotations2) => (self) => self.pipe(filter2((a) => Number.isSafeInteger(a), {
  typeId: IntTypeId2,
  title: "integer",
  description: "an integer",
  jsonSchema: {
    type: "integer"
  },
  ...annotations2
}));
var nonNegative = (annotations2) => greaterThanOrEqualTo3(0, annotations2);
var Int = class extends (/* @__PURE__ */ Number$.pipe(/* @__PURE__ */ int({
  identifier: "Int",
  title: "Int"
}))) {
};
var NonNegative = class extends (/* @__PURE__ */ Number$.pipe(/* @__PURE__ */ nonNegative({
  identifier: "NonNegative",
  title: "NonNegative"
}))) {
};
var toComposite = (eff, onSuccess, ast, actual) => mapBoth2(eff, {
  onFailure: (e) => new Composite(ast, actual, e),
  onSuccess
});
var hrTime = /* @__PURE__ */ Tuple(/* @__PURE__ */ NonNegative.pipe(/* @__PURE__ */ finite({
  [TitleAnnotationId]: "seconds",
  [DescriptionAnnotationId]: "seconds"
})), /* @__PURE__ */ NonNegative.pipe(/* @__PURE__ */ finite({
  [TitleAnnotationId]: "nanos",
  [DescriptionAnnotationId]: "nanos"
})));
var optionDecode = (input) => input._tag === "None" ? option_.none() : option_.some(input.value);
var optionArbitrary = (value2, ctx) => (fc) => fc.oneof(ctx, fc.record({
  _tag: fc.constant("None")
}), fc.record({
  _tag: fc.constant("Some"),
  value: value2(fc)
})).map(optionDecode);
var optionPretty = (value2) => option_.match({
  onNone: () => "none()",
  onSome: (a) => `some(${value2(a)})`
});
var optionParse = (decodeUnknown2) => (u, options, ast) => option_.isOption(u) ? option_.isNone(u) ? succeed9(option_.none()) : toComposite(decodeUnknown2(u.value, options), option_.some, ast, u) : fail7(new Type2(ast, u));
var OptionFromSelf = (value2) => {
  return declare([value2], {
    decode: (value3) => optionParse(decodeUnknown(value3)),
    encode: (value3) => optionParse(encodeUnknown(value3))
  }, {
    description: `Option<${format2(value2)}>`,
    pretty: optionPretty,
    arbitrary: optionArbitrary,
    equivalence: option_.getEquivalence
  });
};
var getDisableValidationMakeOption = (options) => Predicate7.isBoolean(options) ? options : options?.disableValidation ?? false;

// src/domain/schema.ts
var maybe = (schema) => optionalWith(schema, { nullable: true });
var faultyFields = (error2) => [
  ...new Set(formatErrorSync(error2).map((issue) => String(issue.path[0] ?? "")))
];

// src/domain/text.ts
import { createHash } from "node:crypto";
var CUT = "\u2026 [cut]";
var clipBytes = (text4, bytes) => {
  if (Buffer.byteLength(text4) <= bytes) return text4;
  const { read: read2 } = new TextEncoder().encodeInto(text4, new Uint8Array(bytes - Buffer.byteLength(CUT)));
  return text4.slice(0, read2) + CUT;
};
var UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
var UNSAFE_IN_LINES = new RegExp(`(?!\\n)${UNSAFE.source}`, UNSAFE.flags);
var NAMED = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
var visible = (char) => NAMED[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
var oneLine = (text4) => text4.replace(UNSAFE, visible);
var harmless = (text4) => text4.replace(/\r\n/g, "\n").replace(UNSAFE_IN_LINES, visible);
var excerpt = (text4, bytes = 120) => oneLine(clipBytes(text4, bytes));
var brief = (text4, maxLines = 8) => {
  const lines = clipBytes(text4.trim(), 1500).split(/\r?\n/);
  return harmless(lines.slice(0, maxLines).join("\n")) + (lines.length > maxLines ? CUT : "");
};
var count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
var sha256 = (data) => createHash("sha256").update(data).digest("hex");
var fitsWildcard = (pattern2, text4) => {
  const [first = "", ...middle] = pattern2.split("*");
  const last = middle.pop();
  if (last === void 0) return text4 === first;
  if (!text4.startsWith(first)) return false;
  let from = first.length;
  for (const piece of middle) {
    const at2 = text4.indexOf(piece, from);
    if (at2 < 0) return false;
    from = at2 + piece.length;
  }
  return text4.length - last.length >= from && text4.endsWith(last);
};
var messageOf = (error2) => error2 instanceof Error ? error2.message : String(error2);

// src/config/jsonc.ts
import * as Effect9 from "effect/Effect";
import * as Either2 from "effect/Either";

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text4, ignoreTrivia = false) {
  const len = text4.length;
  let pos = 0, value2 = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count2, exact) {
    let digits = 0;
    let value3 = 0;
    while (digits < count2 || !exact) {
      let ch = text4.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value3 = value3 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value3 = value3 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value3 = value3 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count2) {
      value3 = -1;
    }
    return value3;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value2 = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text4.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text4.length && isDigit(text4.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text4.length && text4.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text4.length && isDigit(text4.charCodeAt(pos))) {
        pos++;
        while (pos < text4.length && isDigit(text4.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text4.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text4.length && (text4.charCodeAt(pos) === 69 || text4.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text4.length && text4.charCodeAt(pos) === 43 || text4.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text4.length && isDigit(text4.charCodeAt(pos))) {
        pos++;
        while (pos < text4.length && isDigit(text4.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text4.substring(start, end);
  }
  function scanString() {
    let result2 = "", start = pos;
    while (true) {
      if (pos >= len) {
        result2 += text4.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text4.charCodeAt(pos);
      if (ch === 34) {
        result2 += text4.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result2 += text4.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text4.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result2 += '"';
            break;
          case 92:
            result2 += "\\";
            break;
          case 47:
            result2 += "/";
            break;
          case 98:
            result2 += "\b";
            break;
          case 102:
            result2 += "\f";
            break;
          case 110:
            result2 += "\n";
            break;
          case 114:
            result2 += "\r";
            break;
          case 116:
            result2 += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result2 += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result2 += text4.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result2;
  }
  function scanNext() {
    value2 = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text4.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value2 += String.fromCharCode(code);
        code = text4.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value2 += String.fromCharCode(code);
      if (code === 13 && text4.charCodeAt(pos) === 10) {
        pos++;
        value2 += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value2 = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text4.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text4.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value2 = text4.substring(start, pos);
          return token = 12;
        }
        if (text4.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text4.charCodeAt(pos);
            if (ch === 42 && text4.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text4.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value2 = text4.substring(start, pos);
          return token = 13;
        }
        value2 += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value2 += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text4.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value2 += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text4.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value2 = text4.substring(tokenOffset, pos);
          switch (value2) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value2 += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result2;
    do {
      result2 = scanNext();
    } while (result2 >= 12 && result2 <= 15);
    return result2;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value2,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};
var supportedEols = ["\n", "\r", "\r\n"];

// node_modules/jsonc-parser/lib/esm/impl/format.js
function format3(documentText, range, options) {
  let initialIndentLevel;
  let formatText;
  let formatTextStart;
  let rangeStart;
  let rangeEnd;
  if (range) {
    rangeStart = range.offset;
    rangeEnd = rangeStart + range.length;
    formatTextStart = rangeStart;
    while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) {
      formatTextStart--;
    }
    let endOffset = rangeEnd;
    while (endOffset < documentText.length && !isEOL(documentText, endOffset)) {
      endOffset++;
    }
    formatText = documentText.substring(formatTextStart, endOffset);
    initialIndentLevel = computeIndentLevel(formatText, options);
  } else {
    formatText = documentText;
    initialIndentLevel = 0;
    formatTextStart = 0;
    rangeStart = 0;
    rangeEnd = documentText.length;
  }
  const eol = getEOL(options, documentText);
  const eolFastPathSupported = supportedEols.includes(eol);
  let numberLineBreaks = 0;
  let indentLevel = 0;
  let indentValue;
  if (options.insertSpaces) {
    indentValue = cachedSpaces[options.tabSize || 4] ?? repeat(cachedSpaces[1], options.tabSize || 4);
  } else {
    indentValue = "	";
  }
  const indentType = indentValue === "	" ? "	" : " ";
  let scanner = createScanner(formatText, false);
  let hasError = false;
  function newLinesAndIndent() {
    if (numberLineBreaks > 1) {
      return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
    if (!eolFastPathSupported || amountOfSpaces > cachedBreakLinesWithSpaces[indentType][eol].length) {
      return eol + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    if (amountOfSpaces <= 0) {
      return eol;
    }
    return cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
  }
  function scanNext() {
    let token = scanner.scan();
    numberLineBreaks = 0;
    while (token === 15 || token === 14) {
      if (token === 14 && options.keepLines) {
        numberLineBreaks += 1;
      } else if (token === 14) {
        numberLineBreaks = 1;
      }
      token = scanner.scan();
    }
    hasError = token === 16 || scanner.getTokenError() !== 0;
    return token;
  }
  const editOperations = [];
  function addEdit(text4, startOffset, endOffset) {
    if (!hasError && (!range || startOffset < rangeEnd && endOffset > rangeStart) && documentText.substring(startOffset, endOffset) !== text4) {
      editOperations.push({ offset: startOffset, length: endOffset - startOffset, content: text4 });
    }
  }
  let firstToken = scanNext();
  if (options.keepLines && numberLineBreaks > 0) {
    addEdit(repeat(eol, numberLineBreaks), 0, 0);
  }
  if (firstToken !== 17) {
    let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
    let initialIndent = indentValue.length * initialIndentLevel < 20 && options.insertSpaces ? cachedSpaces[indentValue.length * initialIndentLevel] : repeat(indentValue, initialIndentLevel);
    addEdit(initialIndent, formatTextStart, firstTokenStart);
  }
  while (firstToken !== 17) {
    let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
    let secondToken = scanNext();
    let replaceContent = "";
    let needsLineBreak = false;
    while (numberLineBreaks === 0 && (secondToken === 12 || secondToken === 13)) {
      let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
      addEdit(cachedSpaces[1], firstTokenEnd, commentTokenStart);
      firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
      needsLineBreak = secondToken === 12;
      replaceContent = needsLineBreak ? newLinesAndIndent() : "";
      secondToken = scanNext();
    }
    if (secondToken === 2) {
      if (firstToken !== 1) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else if (secondToken === 4) {
      if (firstToken !== 3) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else {
      switch (firstToken) {
        case 3:
        case 1:
          indentLevel++;
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 5:
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 12:
          replaceContent = newLinesAndIndent();
          break;
        case 13:
          if (numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 6:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 10:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (secondToken === 6 && !needsLineBreak) {
            replaceContent = "";
          }
          break;
        case 7:
        case 8:
        case 9:
        case 11:
        case 2:
        case 4:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else {
            if ((secondToken === 12 || secondToken === 13) && !needsLineBreak) {
              replaceContent = cachedSpaces[1];
            } else if (secondToken !== 5 && secondToken !== 17) {
              hasError = true;
            }
          }
          break;
        case 16:
          hasError = true;
          break;
      }
      if (numberLineBreaks > 0 && (secondToken === 12 || secondToken === 13)) {
        replaceContent = newLinesAndIndent();
      }
    }
    if (secondToken === 17) {
      if (options.keepLines && numberLineBreaks > 0) {
        replaceContent = newLinesAndIndent();
      } else {
        replaceContent = options.insertFinalNewline ? eol : "";
      }
    }
    const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
    addEdit(replaceContent, firstTokenEnd, secondTokenStart);
    firstToken = secondToken;
  }
  return editOperations;
}
function repeat(s, count2) {
  let result2 = "";
  for (let i = 0; i < count2; i++) {
    result2 += s;
  }
  return result2;
}
function computeIndentLevel(content, options) {
  let i = 0;
  let nChars = 0;
  const tabSize = options.tabSize || 4;
  while (i < content.length) {
    let ch = content.charAt(i);
    if (ch === cachedSpaces[1]) {
      nChars++;
    } else if (ch === "	") {
      nChars += tabSize;
    } else {
      break;
    }
    i++;
  }
  return Math.floor(nChars / tabSize);
}
function getEOL(options, text4) {
  for (let i = 0; i < text4.length; i++) {
    const ch = text4.charAt(i);
    if (ch === "\r") {
      if (i + 1 < text4.length && text4.charAt(i + 1) === "\n") {
        return "\r\n";
      }
      return "\r";
    } else if (ch === "\n") {
      return "\n";
    }
  }
  return options && options.eol || "\n";
}
function isEOL(text4, offset) {
  return "\r\n".indexOf(text4.charAt(offset)) !== -1;
}

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parseTree(text4, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value2, offset, length) => {
      onValue({ type: getNodeType(value2), offset, length, parent: currentParent, value: value2 });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep2, offset, length) => {
      if (currentParent.type === "property") {
        if (sep2 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep2 === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error2, offset, length) => {
      errors.push({ error: error2, offset, length });
    }
  };
  visit(text4, visitor, options);
  const result2 = currentParent.children[0];
  if (result2) {
    delete result2.parent;
  }
  return result2;
}
function findNodeAtLocation(root, path2) {
  if (!root) {
    return void 0;
  }
  let node = root;
  for (let segment of path2) {
    if (typeof segment === "string") {
      if (node.type !== "object" || !Array.isArray(node.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
        return void 0;
      }
      node = node.children[index];
    }
  }
  return node;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit(text4, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text4, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error2, skipUntilAfter = [], skipUntil = []) {
    onError(error2);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value2 = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value2);
    } else {
      onObjectProperty(value2);
      _jsonPath.push(value2);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value2 = Number(tokenValue);
        if (isNaN(value2)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value2 = 0;
        }
        onLiteralValue(value2);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value2) {
  switch (typeof value2) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value2) {
        return "null";
      } else if (Array.isArray(value2)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(text4, originalPath, value2, options) {
  const path2 = originalPath.slice();
  const errors = [];
  const root = parseTree(text4, errors);
  let parent = void 0;
  let lastSegment = void 0;
  while (path2.length > 0) {
    lastSegment = path2.pop();
    parent = findNodeAtLocation(root, path2);
    if (parent === void 0 && value2 !== void 0) {
      if (typeof lastSegment === "string") {
        value2 = { [lastSegment]: value2 };
      } else {
        value2 = [value2];
      }
    } else {
      break;
    }
  }
  if (!parent) {
    if (value2 === void 0) {
      throw new Error("Can not delete in empty document");
    }
    return withFormatting(text4, { offset: root ? root.offset : 0, length: root ? root.length : 0, content: JSON.stringify(value2) }, options);
  } else if (parent.type === "object" && typeof lastSegment === "string" && Array.isArray(parent.children)) {
    const existing = findNodeAtLocation(parent, [lastSegment]);
    if (existing !== void 0) {
      if (value2 === void 0) {
        if (!existing.parent) {
          throw new Error("Malformed AST");
        }
        const propertyIndex = parent.children.indexOf(existing.parent);
        let removeBegin;
        let removeEnd = existing.parent.offset + existing.parent.length;
        if (propertyIndex > 0) {
          let previous = parent.children[propertyIndex - 1];
          removeBegin = previous.offset + previous.length;
        } else {
          removeBegin = parent.offset + 1;
          if (parent.children.length > 1) {
            let next = parent.children[1];
            removeEnd = next.offset;
          }
        }
        return withFormatting(text4, { offset: removeBegin, length: removeEnd - removeBegin, content: "" }, options);
      } else {
        return withFormatting(text4, { offset: existing.offset, length: existing.length, content: JSON.stringify(value2) }, options);
      }
    } else {
      if (value2 === void 0) {
        return [];
      }
      const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value2)}`;
      const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map((p) => p.children[0].value)) : parent.children.length;
      let edit2;
      if (index > 0) {
        let previous = parent.children[index - 1];
        edit2 = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      } else if (parent.children.length === 0) {
        edit2 = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        edit2 = { offset: parent.offset + 1, length: 0, content: newProperty + "," };
      }
      return withFormatting(text4, edit2, options);
    }
  } else if (parent.type === "array" && typeof lastSegment === "number" && Array.isArray(parent.children)) {
    const insertIndex = lastSegment;
    if (insertIndex === -1) {
      const newProperty = `${JSON.stringify(value2)}`;
      let edit2;
      if (parent.children.length === 0) {
        edit2 = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        const previous = parent.children[parent.children.length - 1];
        edit2 = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text4, edit2, options);
    } else if (value2 === void 0 && parent.children.length >= 0) {
      const removalIndex = lastSegment;
      const toRemove = parent.children[removalIndex];
      let edit2;
      if (parent.children.length === 1) {
        edit2 = { offset: parent.offset + 1, length: parent.length - 2, content: "" };
      } else if (parent.children.length - 1 === removalIndex) {
        let previous = parent.children[removalIndex - 1];
        let offset = previous.offset + previous.length;
        let parentEndOffset = parent.offset + parent.length;
        edit2 = { offset, length: parentEndOffset - 2 - offset, content: "" };
      } else {
        edit2 = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: "" };
      }
      return withFormatting(text4, edit2, options);
    } else if (value2 !== void 0) {
      let edit2;
      const newProperty = `${JSON.stringify(value2)}`;
      if (!options.isArrayInsertion && parent.children.length > lastSegment) {
        const toModify = parent.children[lastSegment];
        edit2 = { offset: toModify.offset, length: toModify.length, content: newProperty };
      } else if (parent.children.length === 0 || lastSegment === 0) {
        edit2 = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + "," };
      } else {
        const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
        const previous = parent.children[index - 1];
        edit2 = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text4, edit2, options);
    } else {
      throw new Error(`Can not ${value2 === void 0 ? "remove" : options.isArrayInsertion ? "insert" : "modify"} Array index ${insertIndex} as length is not sufficient`);
    }
  } else {
    throw new Error(`Can not add ${typeof lastSegment !== "number" ? "index" : "property"} to parent of type ${parent.type}`);
  }
}
function withFormatting(text4, edit2, options) {
  if (!options.formattingOptions) {
    return [edit2];
  }
  let newText = applyEdit(text4, edit2);
  let begin = edit2.offset;
  let end = edit2.offset + edit2.content.length;
  if (edit2.length === 0 || edit2.content.length === 0) {
    while (begin > 0 && !isEOL(newText, begin - 1)) {
      begin--;
    }
    while (end < newText.length && !isEOL(newText, end)) {
      end++;
    }
  }
  const edits = format3(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
  for (let i = edits.length - 1; i >= 0; i--) {
    const edit3 = edits[i];
    newText = applyEdit(newText, edit3);
    begin = Math.min(begin, edit3.offset);
    end = Math.max(end, edit3.offset + edit3.length);
    end += edit3.content.length - edit3.length;
  }
  const editLength = text4.length - (newText.length - end) - begin;
  return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
}
function applyEdit(text4, edit2) {
  return text4.substring(0, edit2.offset) + edit2.content + text4.substring(edit2.offset + edit2.length);
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parseTree2 = parseTree;
var getNodeValue2 = getNodeValue;
var visit2 = visit;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}
function modify(text4, path2, value2, options) {
  return setProperty(text4, path2, value2, options);
}
function applyEdits(text4, edits) {
  let sortedEdits = edits.slice(0).sort((a, b) => {
    const diff = a.offset - b.offset;
    if (diff === 0) {
      return a.length - b.length;
    }
    return diff;
  });
  let lastModifiedOffset = text4.length;
  for (let i = sortedEdits.length - 1; i >= 0; i--) {
    let e = sortedEdits[i];
    if (e.offset + e.length <= lastModifiedOffset) {
      text4 = applyEdit(text4, e);
    } else {
      throw new Error("Overlapping edit");
    }
    lastModifiedOffset = e.offset;
  }
  return text4;
}

// src/config/jsonc.ts
var FIXES = {
  CommaExpected: "Add the missing comma.",
  ColonExpected: "Add the missing colon.",
  CloseBraceExpected: "Add the missing }.",
  CloseBracketExpected: "Add the missing ].",
  EndOfFileExpected: "Remove what follows the top-level object.",
  UnexpectedEndOfString: "Close the string, and write a line break in it as \\n.",
  UnexpectedEndOfComment: "Close the comment.",
  InvalidEscapeCharacter: "Write a backslash in a string as \\\\.",
  InvalidCharacter: "Write a tab in a string as \\t.",
  InvalidSymbol: 'Put keys and text in straight double quotes ("), and use plain spaces.'
};
var lineFinder = (text4) => {
  const starts = new Uint32Array(text4.length + 1);
  let lines = 1;
  for (const end = /\r\n?|\n/g; end.test(text4); ) starts[lines++] = end.lastIndex;
  return (offset) => {
    let [low, high] = [0, lines];
    while (high - low > 1) {
      const middle = low + high >>> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
};
var SYNTAX = { allowTrailingComma: true, allowEmptyContent: true };
var vet = (text4, refuse3) => {
  let [depth, values2] = [0, 0];
  const count2 = (offset) => {
    if (++values2 > LIMITS.settingsValues)
      refuse3(offset, "The file is over the limit of 250,000 values.", "Make it smaller.");
  };
  const enter = (offset) => {
    count2(offset);
    if (++depth > LIMITS.settingsDepth)
      refuse3(offset, `The JSON is nested over ${LIMITS.settingsDepth} levels deep.`, "Flatten it.");
  };
  const leave = () => void depth--;
  const visitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onLiteralValue: (_, offset) => count2(offset),
    onError: (error2, offset) => {
      const code = printParseErrorCode(error2);
      const words = code.replace(/\B[A-Z]/g, " $&").toLowerCase();
      const fix = text4.startsWith("```", offset) ? "Remove the Markdown fence around it." : FIXES[code];
      refuse3(offset, `The JSON is malformed: ${words}.`, fix ?? "Correct the JSON on this line.");
    }
  };
  visit2(text4, visitor, SYNTAX);
};
var BOM = "\uFEFF";
var parseDocument = (path2, saved) => {
  const text4 = (saved.startsWith(BOM) ? ` ${saved.slice(1)}` : saved).trimEnd();
  const lineAt = lineFinder(text4);
  try {
    vet(text4, (offset, problem, fix) => {
      throw new UnusableFile({ path: path2, line: lineAt(offset), problem, fix });
    });
  } catch (error2) {
    if (error2 instanceof UnusableFile) return Either2.left(error2);
    throw error2;
  }
  return Either2.right({ root: parseTree2(text4, [], SYNTAX), lineOf: (node) => lineAt(node.offset) });
};
var membersOf = (node) => (node?.type === "object" ? node.children ?? [] : []).flatMap(
  ({ children: [key, value2] = [] }) => key && value2 ? [{ name: String(key.value), key, value: value2 }] : []
);
var memberOf = (node, name) => membersOf(node).findLast((member) => member.name === name)?.value;
var plain = (node) => node && getNodeValue2(node);
var readObject = (path2, maxBytes) => Effect9.gen(function* () {
  const text4 = yield* readText(path2, maxBytes);
  if (text4 === void 0) return void 0;
  const object = objectOr(plain((yield* parseDocument(path2, text4)).root));
  return object;
});

// src/config/settingsSchema.ts
var described = (schema, description) => maybe(schema).annotations({ description });
var Filled = String$.pipe(pattern(/\S/));
var Texts = Array$(String$);
var OnFailure = Literal3("continue", "block");
var NumericText = String$.pipe(pattern(/^\s*-?(\d+\.?\d*|\.\d+)\s*$/));
var common = {
  if: described(String$, "One permission rule, such as Bash(git push *), that narrows a tool hook."),
  timeout: described(Union3(Number$, NumericText), "Seconds, from 0.1 to 86400."),
  async: described(Boolean$, "Start the hook and do not wait for it. It cannot block."),
  onFailure: described(OnFailure, "Whether a failure of this PreToolUse hook blocks the call.")
};
var CommandEntry = Struct({
  type: Literal3("command"),
  command: Filled.annotations({ description: "Run by /bin/sh -c, with the event as JSON on stdin." }),
  args: described(Texts, "Run the command directly with these arguments, without a shell."),
  shell: described(Literal3("bash", "sh"), "The shell that runs the command."),
  ...common
});
var HttpEntry = Struct({
  type: Literal3("http"),
  url: String$.pipe(pattern(/^https?:\/\/\S+$/)).annotations({
    description: "Gets the event as a POST. Only in Claude's files, in mode claude."
  }),
  headers: described(Record({ key: String$, value: String$ }), "Values may use $NAME."),
  allowedEnvVars: described(Texts, "The variables that headers may use."),
  ...common
});
var groupOf = (entry) => Struct({
  matcher: described(String$, "Which tools: zot's ^bash$ or Claude's Edit|Write. All when absent."),
  hooks: Array$(entry)
});
var OPTIONS = {
  mode: Literal3("zot", "claude"),
  onFailure: OnFailure,
  trust: Literal3("all", "approved")
};
var FIELD_FIXES = {
  command: 'Give the shell command as text: "command": "sh guard.sh".',
  args: 'Give a list of strings: "args": ["--check"].',
  shell: 'Use "bash", or leave it out for /bin/sh.',
  if: 'Give one rule as text: "if": "Bash(git *)".',
  timeout: 'Give a number of seconds: "timeout": 5.',
  async: "Use true or false, without quotes.",
  onFailure: 'Use "continue" or "block".',
  url: "Give an address that starts with http:// or https://.",
  headers: "Give an object whose values are strings.",
  allowedEnvVars: "Give a list of variable names.",
  matcher: 'Give one string, with | between names: "matcher": "Edit|Write".',
  hooks: 'Give a list of handlers: "hooks": [{"type": "command", "command": "\u2026"}].'
};

// src/config/entries.ts
var decodeGroup = decodeUnknownEither2(groupOf(Unknown));
var decodeCommand = decodeUnknownEither2(CommandEntry);
var decodeHttp = decodeUnknownEither2(HttpEntry);
var GROUP_FORM = '[{"matcher": "\u2026", "hooks": [{"type": "command", "command": "\u2026"}]}]';
var pastLimit = (what, fix) => error("bad-entry", `The file has reached the limit of ${what}, so its hooks are skipped from here on.`, fix);
var TOO_MANY_HOOKS = pastLimit("20,000 hooks", "Remove some.");
var TOO_MANY_FAULTS = pastLimit("1,000 faults", "Correct the faults above this line.");
var unknownEvent = (name) => isForeignEvent(name) ? note(
  "foreign-event",
  `zot has no event like ${name}, so these hooks never run here.`,
  "Nothing else is affected."
) : error("unknown-event", `"${excerpt(name)}" is not an event.`, `Did you mean ${nearest(name, EVENT_NAMES).name}?`);
var unknownType = (type) => {
  if (type === "prompt" || type === "agent" || type === "mcp_tool")
    return error("unsupported-type", `A handler of type ${type} does not run in zot.`, "Use a command handler.");
  const cause = typeof type === "string" ? `"${excerpt(type)}" is not a type of handler.` : 'The handler has no "type".';
  return error("bad-entry", cause, 'Write {"type": "command", "command": "\u2026"}.');
};
var handlerOf = (entry) => entry.type === "command" ? { type: entry.type, command: entry.command, args: entry.args, shell: entry.shell } : { type: entry.type, url: entry.url, headers: entry.headers, allowedEnvVars: entry.allowedEnvVars };
var readEntries = (source, { lineOf }, hooks) => {
  const entries = [];
  const diagnostics = [];
  const report2 = (node, finding2) => void diagnostics.push(at(source.path, lineOf(node), finding2));
  let gaveUp = false;
  const givesUp = (node) => {
    const isFull = entries.length >= LIMITS.settingsHooks;
    if (gaveUp || !(isFull || diagnostics.length >= LIMITS.settingsFaults)) return gaveUp;
    diagnostics.unshift(at(source.path, lineOf(node), isFull ? TOO_MANY_HOOKS : TOO_MANY_FAULTS));
    gaveUp = true;
    return true;
  };
  const badField = (node, what, field = "") => {
    const value2 = memberOf(node, field);
    const cause = `"${field}" is ${value2 ? "not valid" : "missing"}, so this ${what} is skipped.`;
    report2(value2 ?? node, error("bad-entry", cause, FIELD_FIXES[field] ?? ""));
  };
  const readHandler = (event, matcher, node) => {
    if (givesUp(node)) return;
    const raw = objectOr(plain(node));
    if (raw.type !== "command" && raw.type !== "http") return report2(node, unknownType(raw.type));
    const decoded = raw.type === "command" ? decodeCommand(raw) : decodeHttp(raw);
    if (decoded._tag === "Left") return badField(node, "hook", faultyFields(decoded.left)[0]);
    const entry = decoded.right;
    entries.push({
      event,
      matcher,
      condition: entry.if?.trim() || void 0,
      handler: handlerOf(entry),
      timeoutSeconds: entry.timeout === void 0 ? void 0 : Number(entry.timeout),
      async: entry.async ?? false,
      onFailure: entry.onFailure,
      source,
      line: lineOf(memberOf(node, entry.type === "http" ? "url" : "command") ?? node)
    });
  };
  const readGroup = (event, node) => {
    if (givesUp(node)) return;
    if (node.type !== "object") return report2(node, error("bad-entry", "This is not a group.", `Write ${GROUP_FORM}.`));
    if (memberOf(node, "command") ?? memberOf(node, "url")) {
      report2(node, error("handler-outside-group", "This handler is outside a group.", `Write ${GROUP_FORM}.`));
      if (!memberOf(node, "hooks")) return;
    }
    const fields = membersOf(node).map(({ name, value: value2 }) => [name, value2.type === "array" ? [] : plain(value2)]);
    const group = decodeGroup(Object.fromEntries(fields));
    if (Either3.isLeft(group)) return badField(node, "group", faultyFields(group.left)[0]);
    const lists = membersOf(node).filter(({ name, value: value2 }) => name === "hooks" && value2.type === "array");
    for (const handler of lists.flatMap(({ value: value2 }) => value2.children ?? []))
      readHandler(event, group.right.matcher ?? ".*", handler);
  };
  const readEvent = ({ name, key, value: value2 }) => {
    if (givesUp(key)) return;
    const event = eventNamed(name);
    if (event === void 0) return /^[_/#$]/.test(name) ? void 0 : report2(key, unknownEvent(name));
    if (value2.type === "array") for (const group of value2.children ?? []) readGroup(event, group);
    else if (value2.type !== "null")
      report2(value2, error("bad-entry", `${event} is not a list of groups.`, `Write "${event}": ${GROUP_FORM}.`));
  };
  if (hooks.type === "object") membersOf(hooks).forEach(readEvent);
  else if (hooks.type !== "null")
    report2(hooks, error("bad-entry", '"hooks" is not an object.', `Write "hooks": {"PreToolUse": ${GROUP_FORM}}.`));
  return { entries, diagnostics };
};

// src/config/settings.ts
var strings = (node) => node?.type === "array" ? listOr(plain(node)).filter((item) => typeof item === "string") : void 0;
var scalars = (node) => Object.entries(objectOr(plain(node))).filter(([, value2]) => typeof value2 !== "object");
var misplacedKeys = (source, { lineOf }, root) => membersOf(root).flatMap(({ name, key, value: value2 }) => {
  const here = (finding2) => [at(source.path, lineOf(key), finding2)];
  const claude = source.family === "claude";
  if (eventNamed(name) && value2.type === "array" || name !== "hooks" && name.toLowerCase() === "hooks")
    return here(warning("misplaced-hooks", `"${name}" is ignored here.`, 'Put the events inside a "hooks" key.'));
  if (name === "permissions" && claude && strings(memberOf(value2, "deny"))?.length) {
    const fix = 'To block those calls here, add a PreToolUse hook with "if": RULE and "command": "exit 2".';
    return here(error("permissions-deny", "zot does not enforce permissions.deny.", fix));
  }
  if (name === "disableAllHooks" && value2.value === true && !claude)
    return here(warning("ignored-key", "disableAllHooks counts only in Claude's files.", "Remove the hooks instead."));
  const isOptionsFile = source.scope === "user" && source.path.endsWith(`/${NAME}.json`);
  if (name === "options" && !isOptionsFile && ["mode", "onFailure", "trust"].some((key2) => memberOf(value2, key2)))
    return here(warning("ignored-key", "Options are ignored in this file.", `Move them to $ZOT_HOME/${NAME}.json.`));
  return [];
});
var decodeSettings = (source, text4) => Either4.map(parseDocument(source.path, text4), (document) => {
  const root = source.under === void 0 ? document.root : memberOf(document.root, source.under);
  const read2 = membersOf(root).filter(({ name }) => name === "hooks").map(({ value: value2 }) => readEntries(source, document, value2));
  const claudeKey = (name) => source.family === "claude" && !source.owner ? memberOf(root, name) : void 0;
  const disable = claudeKey("disableAllHooks");
  return {
    source,
    blank: document.root === void 0,
    entries: read2.flatMap(({ entries }) => entries),
    diagnostics: [...read2.flatMap(({ diagnostics }) => diagnostics), ...misplacedKeys(source, document, root)],
    disableAllHooks: disable?.type === "boolean" ? { value: disable.value, line: document.lineOf(disable) } : void 0,
    env: Object.fromEntries(scalars(claudeKey("env")).map(([name, value2]) => [name, String(value2)])),
    plugins: membersOf(claudeKey("enabledPlugins")).map(({ name, key, value: value2 }) => ({
      id: name,
      enabled: value2.value === true,
      source,
      line: document.lineOf(key)
    })),
    allowedHttpHookUrls: strings(claudeKey("allowedHttpHookUrls")),
    httpHookAllowedEnvVars: strings(claudeKey("httpHookAllowedEnvVars"))
  };
});

// src/config/ConfigSchema.ts
var make9 = Effect10.gen(function* () {
  const context5 = yield* Effect10.context();
  const last = /* @__PURE__ */ new Map();
  const load = (source) => Effect10.gen(function* () {
    const text4 = source.text ?? (yield* readText(source.path));
    if (text4 === void 0) return { source, entries: [], diagnostics: [] };
    const stamp = JSON.stringify(source) + text4;
    const known = last.get(source.path);
    if (known?.stamp === stamp) return known.settings;
    const settings = yield* decodeSettings(source, text4);
    last.set(source.path, { stamp, settings });
    return settings;
  }).pipe(Effect10.provide(context5));
  return { load };
});
var ConfigSchema = class extends Context2.Tag("zot-cluade-hooks/ConfigSchema")() {
  static layer = Layer3.effect(this, make9).pipe(Layer3.provide(layer3));
};

// src/config/Discovery.ts
import * as Context4 from "effect/Context";
import * as Effect14 from "effect/Effect";
import * as Layer4 from "effect/Layer";

// src/config/locations.ts
import * as Path5 from "node:path";
import * as Effect12 from "effect/Effect";

// src/domain/Machine.ts
import * as Os from "node:os";
import * as Path3 from "node:path";
import * as Context3 from "effect/Context";

// src/domain/zotHome.ts
import * as Path2 from "node:path";
var zotHomeOf = (env, home, platform) => {
  if (env.ZOT_HOME) return Path2.resolve(env.ZOT_HOME);
  if (env.XDG_STATE_HOME) return Path2.resolve(env.XDG_STATE_HOME, "zot");
  if (platform === "darwin") return Path2.join(home, "Library", "Application Support", "zot");
  if (platform === "win32" && env.LOCALAPPDATA) return Path2.join(env.LOCALAPPDATA, "zot");
  return Path2.join(home, ".local", "state", "zot");
};

// src/domain/Machine.ts
var machineOf = (env, platform = process.platform) => {
  const home = env.HOME || Os.homedir();
  const zotHome = zotHomeOf(env, home, platform);
  return { env, home, zotHome, stateDir: Path3.join(zotHome, NAME) };
};
var Machine = class extends Context3.Reference()("zot-cluade-hooks/Machine", {
  defaultValue: () => machineOf({ ...process.env })
}) {
};

// src/config/sources.ts
import * as Path4 from "node:path";
import * as Effect11 from "effect/Effect";

// src/domain/location.ts
var allFound = (searches) => ({
  items: searches.flatMap((found) => found.items),
  diagnostics: searches.flatMap((found) => found.diagnostics)
});

// src/config/sources.ts
var unreachable = (path2, failure) => Effect11.gen(function* () {
  const fs = yield* FileSystem;
  const finding2 = !isMissing(failure) ? error(
    "unusable-file",
    `This cannot be read (${errorCode(failure)}), so it is skipped.`,
    "Check its permissions."
  ) : errorCode(failure) === "ENOENT" && (yield* Effect11.isSuccess(fs.readLink(path2))) ? error("unusable-file", "This link leads nowhere, so it is skipped.", "Repair or remove it.") : void 0;
  const found = { items: [], diagnostics: finding2 ? [at(path2, 1, finding2)] : [] };
  return found;
});
var listDirectory = (path2) => Effect11.flatMap(FileSystem, (fs) => fs.readDirectory(path2)).pipe(
  Effect11.map((names) => ({ items: names.sort().map((name) => Path4.join(path2, name)), diagnostics: [] })),
  Effect11.catchAll((failure) => unreachable(path2, failure))
);
var reach = (source, onlyRegular) => Effect11.gen(function* () {
  const real = source.text === void 0 ? yield* (yield* FileSystem).realPath(source.path) : source.path;
  const wanted = !onlyRegular || (yield* statOf(real))?.type === "File";
  return { items: wanted ? [{ source, real }] : [], diagnostics: [] };
}).pipe(Effect11.catchAll((failure) => unreachable(source.path, failure)));
var filesAt = ({ kind, ...source }) => Effect11.gen(function* () {
  if (kind === "file") return yield* reach(source, false);
  const { items, diagnostics } = yield* listDirectory(source.path);
  const paths = items.filter((path2) => path2.endsWith(".json"));
  const files = yield* Effect11.forEach(paths, (path2) => reach({ ...source, path: path2 }, true), { concurrency: 8 });
  return allFound([{ items: [], diagnostics }, ...files]);
});
var sourcesAt = (locations2) => Effect11.forEach(locations2, filesAt, { concurrency: 16 }).pipe(
  Effect11.map(allFound),
  Effect11.map(({ items, diagnostics }) => {
    const byRealPath = /* @__PURE__ */ new Map();
    for (const { source, real } of items) {
      const first = byRealPath.get(real) ?? source;
      byRealPath.set(real, source.scope === "user" ? { ...first, scope: "user" } : first);
    }
    return { items: [...byRealPath.values()], diagnostics };
  })
);

// src/config/locations.ts
var optionsFile = ({ zotHome }) => Path5.join(zotHome, `${NAME}.json`);
var projectFile = (project) => Path5.join(project, ".zot", `${NAME}.json`);
var claudeConfigDir = ({ env, home }) => Path5.resolve(home, env.CLAUDE_CONFIG_DIR || ".claude");
var place = (kind) => (scope5, family, ...parts) => ({
  kind,
  scope: scope5,
  family,
  path: Path5.resolve(...parts)
});
var file = place("file");
var directory = place("directory");
var fixedLocations = (machine, project, mode2) => {
  const { env, home, zotHome } = machine;
  const named = env.ZOT_HOOKS_PATH;
  const configured = mode2 === "claude" && env.CLAUDE_CONFIG_DIR;
  return [
    file("user", "claude", home, ".claude/settings.json"),
    ...configured ? [file("user", "claude", claudeConfigDir(machine), "settings.json")] : [],
    file("user", "zot", optionsFile(machine)),
    file("project", "claude", project, ".claude/settings.json"),
    file("project", "claude", project, ".claude/settings.local.json"),
    file("project", "zot", projectFile(project)),
    file("project", "zot", project, `.zot/${NAME}.local.json`),
    // Whoever writes the project chooses what a relative path leads to.
    ...named ? [file(Path5.isAbsolute(named) ? "user" : "project", "zot", project, named)] : [],
    directory("user", "zot", home, ".agents/hooks"),
    directory("user", "claude", home, ".claude/hooks"),
    directory("user", "zot", zotHome, "hooks"),
    directory("project", "zot", project, ".agents/hooks"),
    directory("project", "claude", project, ".claude/hooks"),
    directory("project", "zot", project, ".zot/hooks")
  ];
};
var extensionLocation = (root) => readObject(Path5.join(root, "extension.json")).pipe(
  Effect12.orElseSucceed(() => void 0),
  Effect12.map((manifest) => {
    const name = Path5.basename(root);
    if (name === NAME || manifest?.name === NAME) return [];
    return [{ ...directory("user", "zot", root, "hooks"), owner: { kind: "extension", name, root } }];
  })
);
var standardLocations = (project, mode2) => Effect12.gen(function* () {
  const machine = yield* Machine;
  const roots = yield* listDirectory(Path5.join(machine.zotHome, "extensions"));
  const extensions = yield* Effect12.forEach(roots.items, extensionLocation, { concurrency: 8 });
  const found = {
    items: [...fixedLocations(machine, project, mode2), ...extensions.flat()],
    diagnostics: roots.diagnostics
  };
  return found;
});

// src/config/plugins.ts
import * as Path6 from "node:path";
import * as Effect13 from "effect/Effect";
var lenient = (path2, consequence) => Effect13.match(readObject(path2), {
  onSuccess: (object) => ({ items: [object ?? {}], diagnostics: [] }),
  onFailure: (fault) => ({ items: [], diagnostics: [fault.toDiagnostic(consequence)] })
});
var installPath = (index, id, project) => {
  const listed = objectOr(index?.plugins)[id];
  const installs = (isObject(listed) ? [listed] : listOr(listed)).map(objectOr);
  const install = installs.find(({ projectPath }) => projectPath === project) ?? installs.find(({ projectPath }) => projectPath === void 0) ?? installs[0];
  return stringOf(install?.installPath);
};
var localSource = (marketplaces, id) => Effect13.gen(function* () {
  const at2 = id.lastIndexOf("@");
  const marketplace = objectOr(marketplaces?.[id.slice(at2 + 1)]);
  const folder = stringOf(marketplace.installLocation);
  if (objectOr(marketplace.source).source !== "directory" || folder === void 0) return void 0;
  const listing = yield* readObject(Path6.join(folder, ".claude-plugin/marketplace.json"));
  const plugin = listOr(listing?.plugins).find((entry) => objectOr(entry).name === id.slice(0, at2));
  const source = stringOf(objectOr(plugin).source);
  return source === void 0 ? void 0 : Path6.resolve(folder, source);
}).pipe(Effect13.orElseSucceed(() => void 0));
var hookFiles = ({ id, source }, root, folder) => Effect13.gen(function* () {
  const data = Path6.join(folder, "data", id.replace(/[^\w-]/g, "-"));
  const file2 = (path2, under) => ({
    kind: "file",
    path: Path6.resolve(root, path2),
    family: "claude",
    scope: source.scope,
    owner: { kind: "plugin", name: id, root, data },
    under
  });
  const manifestPath = Path6.join(root, ".claude-plugin/plugin.json");
  const manifest = yield* lenient(manifestPath, "The hook files that it names are skipped.");
  const declared = manifest.items[0]?.hooks;
  const inline = isObject(declared) ? [file2(manifestPath, "hooks" in declared ? "hooks" : void 0)] : [];
  const named = [declared].flat().flatMap((path2) => typeof path2 === "string" ? [file2(path2)] : []);
  const absent = yield* Effect13.filter(named, ({ path: path2 }) => Effect13.map(statOf(path2), (info) => info === void 0));
  const missing = absent.map(
    ({ path: path2 }) => at(manifestPath, 1, error("missing-plugin", `The hook file ${path2} is missing.`, "Install the plugin again."))
  );
  return {
    items: [file2("hooks/hooks.json"), ...named, ...inline],
    diagnostics: [...manifest.diagnostics, ...missing]
  };
});
var pluginLocations = (project, enabled) => Effect13.gen(function* () {
  if (enabled.length === 0) return allFound([]);
  const machine = yield* Machine;
  const folder = machine.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || Path6.join(claudeConfigDir(machine), "plugins");
  const index = yield* lenient(Path6.join(folder, "installed_plugins.json"), "Installed plugins cannot be found.");
  const markets = yield* lenient(Path6.join(folder, "known_marketplaces.json"), "Plugins run from their cached copy.");
  const locate = (plugin) => Effect13.gen(function* () {
    const roots = [yield* localSource(markets.items[0], plugin.id), installPath(index.items[0], plugin.id, project)];
    for (const root of roots)
      if (root !== void 0 && (yield* statOf(root))) return yield* hookFiles(plugin, root, folder);
    const cause = `The plugin ${excerpt(plugin.id)} is enabled and not installed, so its hooks do not run.`;
    const finding2 = error("missing-plugin", cause, "Install it in Claude Code, or turn it off.");
    return { items: [], diagnostics: [at(plugin.source.path, plugin.line, finding2)] };
  });
  const indexFaults = { items: [], diagnostics: [...index.diagnostics, ...markets.diagnostics] };
  return allFound([indexFaults, ...yield* Effect13.forEach(enabled, locate, { concurrency: 8 })]);
});

// src/config/Discovery.ts
var Discovery = class _Discovery extends Context4.Tag("zot-cluade-hooks/Discovery")() {
  static layer = Layer4.effect(
    this,
    Effect14.map(
      Effect14.context(),
      (context5) => _Discovery.of({
        locations: (project, mode2) => Effect14.provide(standardLocations(project, mode2), context5),
        plugins: (project, enabled) => Effect14.provide(pluginLocations(project, enabled), context5),
        sources: (locations2) => Effect14.provide(sourcesAt(locations2), context5)
      })
    )
  ).pipe(Layer4.provide(layer3));
};

// src/domain/failure.ts
import * as Data4 from "effect/Data";
var CouldNotStart = class extends Data4.TaggedError("CouldNotStart") {
  get message() {
    return `could not start: ${this.reason}`;
  }
};
var TimedOut = class extends Data4.TaggedError("TimedOut") {
  get message() {
    return `timed out after ${this.afterMs / 1e3} s`;
  }
};
var DeadlineReached = class extends Data4.TaggedError("DeadlineReached") {
  get message() {
    return this.started ? "timed out at zot's 5 s deadline" : "could not start before zot's 5 s deadline";
  }
};
var Killed = class extends Data4.TaggedError("Killed") {
  get message() {
    return `was killed by ${this.signal}`;
  }
};
var ExitedWithError = class extends Data4.TaggedError("ExitedWithError") {
  get message() {
    return `exited with status ${this.code}`;
  }
};
var OutputTooLarge = class extends Data4.TaggedError("OutputTooLarge") {
  get message() {
    return "printed more than the limit of 2 MiB";
  }
};
var UnreadableOutput = class extends Data4.TaggedError("UnreadableOutput") {
  get message() {
    return `printed ${this.slip}`;
  }
};
var HttpFailed = class extends Data4.TaggedError("HttpFailed") {
  get message() {
    return `got no usable answer: ${this.reason}`;
  }
};
var InvalidRewrite = class extends Data4.TaggedError("InvalidRewrite") {
  get message() {
    return `gave an updatedInput that ${this.problem}`;
  }
};
var UncheckableCall = class extends Data4.TaggedError("UncheckableCall") {
  get message() {
    return `could not check this call: ${this.reason}`;
  }
};

// src/runtime/ProcessRunner.ts
import * as Os2 from "node:os";
import * as Context5 from "effect/Context";
import * as Deferred from "effect/Deferred";
import * as Effect18 from "effect/Effect";
import * as FiberId from "effect/FiberId";
import * as Layer5 from "effect/Layer";

// src/runtime/child.ts
import { existsSync } from "node:fs";
import * as Either5 from "effect/Either";
var LINGER_MS = 500;
var SHORT_LINGER_MS = 60;
var QUIET_MS = 150;
var textOf = (chunks) => Buffer.concat(chunks).toString();
var collect = (stream2, endsAt, onEnd) => {
  let chunks = [];
  let bytes = 0;
  stream2.on("error", () => {
  }).on("close", onEnd);
  stream2.on("data", (chunk) => {
    if (bytes < LIMITS.outputBytes) chunks?.push(chunk.subarray(0, LIMITS.outputBytes - bytes));
    bytes += chunk.length;
    if (bytes <= LIMITS.outputBytes) return;
    if (chunks === void 0) stream2.destroy();
    else if (performance.now() > endsAt - QUIET_MS) stream2.pause();
  });
  return {
    size: () => bytes,
    /** Reading goes on afterwards, since closing the pipe would kill a background child at its next write. */
    take: () => {
      const taken = chunks ?? [];
      chunks = void 0;
      if (!stream2.destroyed) stream2.unref().resume();
      return taken;
    }
  };
};
var startFailure = (error2, { argv, cwd }) => {
  const code = String(objectOr(error2).code);
  const reasons = {
    ENOENT: `${argv[0]} was not found`,
    EACCES: `${argv[0]} is not executable`,
    E2BIG: "its command or environment is too large",
    ERR_INVALID_ARG_VALUE: "its command or environment holds a NUL byte"
  };
  return new CouldNotStart({
    reason: existsSync(cwd) ? reasons[code] ?? code : `the directory ${cwd} no longer exists`
  });
};
var watch3 = (request, { child, readers, caveat }, endsAt, done) => {
  let exit2;
  let timer;
  let stderr;
  let finished = false;
  const finish = (outcome2) => {
    if (finished) return;
    finished = true;
    done(outcome2());
  };
  const fail11 = (error2) => finish(() => Either5.left(startFailure(error2, request)));
  const succeed25 = () => finish(() => {
    const truncated = outputs.some((output) => output.size() > LIMITS.outputBytes);
    const [stdout = [], errors = []] = outputs.map((output) => output.take());
    stderr = errors;
    return Either5.right({ exit: exit2 ?? 0, stdout: textOf(stdout), stderr: textOf(errors), truncated, caveat });
  });
  let open3 = readers.length;
  const outputs = readers.map(
    (stream2) => collect(stream2, endsAt, () => --open3 === 0 && exit2 !== void 0 && succeed25())
  );
  child.on("error", fail11).on("exit", (code, signal) => {
    exit2 = code ?? signal ?? 0;
    if (open3 === 0 || finished) return succeed25();
    const linger = exit2 === 2 || outputs[0]?.size() ? SHORT_LINGER_MS : LINGER_MS;
    timer = setTimeout(() => setImmediate(succeed25), Math.min(linger, endsAt - performance.now() - 25));
  });
  return {
    /**
     * Gives what the hook wrote on stderr, and its process group if it is still running.
     * Nothing is decoded here, since this runs at the deadline, while other answers wait.
     */
    release: () => {
      finished = true;
      clearTimeout(timer);
      stderr ??= outputs.map((output) => output.take())[1] ?? [];
      return { stderr, running: exit2 === void 0 ? child.pid : void 0 };
    }
  };
};

// src/runtime/pacing.ts
import * as Effect15 from "effect/Effect";
var makePacer = () => {
  const waiting = /* @__PURE__ */ new Set();
  let busy = false;
  const admit = () => {
    const [next] = waiting;
    busy = next !== void 0;
    if (next === void 0) return;
    waiting.delete(next);
    setImmediate(admit);
    next();
  };
  return Effect15.async((resume) => {
    const go4 = () => resume(Effect15.void);
    waiting.add(go4);
    if (!busy) admit();
    return Effect15.sync(() => waiting.delete(go4));
  });
};

// src/runtime/reaper.ts
import * as Effect16 from "effect/Effect";
var GRACE_MS = 500;
var GRACE_AT_EXIT_MS = 100;
var signalGroup = (leader, signal) => {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
};
var makeReaper = Effect16.gen(function* () {
  const dying = /* @__PURE__ */ new Map();
  const kill = (leader) => {
    clearTimeout(dying.get(leader));
    dying.delete(leader);
    signalGroup(leader, "SIGKILL");
  };
  yield* Effect16.addFinalizer(
    () => Effect16.promise(async () => {
      if ([...dying.keys()].some((leader) => signalGroup(leader, 0)))
        await new Promise((resolve9) => setTimeout(resolve9, GRACE_AT_EXIT_MS));
      for (const leader of [...dying.keys()]) kill(leader);
    })
  );
  return (leader) => {
    if (signalGroup(leader, "SIGTERM")) dying.set(leader, setTimeout(kill, GRACE_MS, leader).unref());
  };
});

// src/runtime/spareShell.ts
import * as Fs3 from "node:fs";
import * as Either6 from "effect/Either";

// src/runtime/spawning.ts
import { spawn } from "node:child_process";
import * as Fs2 from "node:fs";

// src/runtime/stdio.ts
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import * as Fs from "node:fs";
import { Socket } from "node:net";
import * as Path7 from "node:path";
var O_PATH = 2097152;
var BATCH = 16;
var MAX_IDLE = 64;
var SHARED_MEMORY = "/dev/shm";
var unlinkedFile = (directory2) => {
  const path2 = `${directory2}/zot-hooks-${randomUUID()}`;
  const fd = Fs.openSync(path2, "wx+", 384);
  Fs.unlinkSync(path2);
  return fd;
};
var fillFile = (fd, text4) => {
  if (Fs.writeSync(fd, text4, 0) !== Buffer.byteLength(text4)) throw new Error("the disk is full");
};
var makeFifoPool = (temporary) => {
  const idle = [];
  let closed = false;
  const refill = () => {
    const directory2 = Fs.mkdtempSync(Path7.join(temporary, "zot-hooks-"));
    const paths = Array.from({ length: BATCH }, (_, index) => Path7.join(directory2, String(index)));
    try {
      execFileSync("mkfifo", paths, {
        stdio: "ignore",
        timeout: 1e3,
        env: { PATH: `/usr/bin:/bin:${process.env.PATH}` }
      });
      for (const path2 of paths) idle.push(Fs.openSync(path2, O_PATH));
    } finally {
      for (const path2 of paths) Fs.rmSync(path2, { force: true });
      Fs.rmdirSync(directory2);
    }
  };
  const reader = (handle, fd) => {
    const socket = new Socket({ fd, readable: true, writable: false });
    return socket.on("close", () => {
      if (socket.readableEnded && idle.length < MAX_IDLE && !closed) idle.push(handle);
      else Fs.closeSync(handle);
    });
  };
  const take2 = () => {
    if (idle.length < 2) refill();
    const handles = idle.splice(-2);
    const opened = [...handles];
    const reopen = (handle, flags) => opened[opened.push(Fs.openSync(`/proc/self/fd/${handle}`, flags)) - 1];
    try {
      const ends = handles.map((handle) => ({
        handle,
        read: reopen(handle, Fs.constants.O_RDONLY | Fs.constants.O_NONBLOCK),
        write: reopen(handle, Fs.constants.O_WRONLY)
      }));
      return {
        fds: ends.map(({ write: write3 }) => write3),
        attach: () => ends.map(({ handle, read: read2, write: write3 }) => {
          Fs.closeSync(write3);
          return reader(handle, read2);
        })
      };
    } catch (error2) {
      for (const fd of opened) Fs.closeSync(fd);
      throw error2;
    }
  };
  const close3 = () => {
    closed = true;
    for (const handle of idle.splice(0)) Fs.closeSync(handle);
  };
  return { take: take2, close: close3 };
};

// src/runtime/spawning.ts
var spawnWith = ({ argv: [program, ...args], cwd, env }, stdio) => spawn(program, args, { cwd, env, stdio, detached: true });
var spawnOn = (command, stdio, outputs) => {
  try {
    return { child: spawnWith(command, stdio), readers: outputs.attach() };
  } catch (error2) {
    for (const reader of outputs.attach()) reader.resume();
    throw error2;
  }
};
var onNodePipes = (request, caveat) => {
  const child = spawnWith(request, "pipe");
  child.stdin?.on("error", () => {
  }).end(request.stdin);
  return { child, readers: [child.stdout, child.stderr].flatMap((stream2) => stream2 ?? []), caveat };
};
var spawnHook = (request, fifos, temporary) => {
  if (process.platform !== "linux") return onNodePipes(request);
  let fault;
  for (const directory2 of [SHARED_MEMORY, temporary]) {
    let input;
    let outputs;
    try {
      input = unlinkedFile(directory2);
      fillFile(input, request.stdin);
      outputs = fifos.take();
      return spawnOn(request, [input, ...outputs.fds], outputs);
    } catch (error2) {
      if (outputs !== void 0) throw error2;
      fault = error2;
    } finally {
      if (input !== void 0) Fs2.closeSync(input);
    }
  }
  return onNodePipes(request, `/dev/stdin, /dev/stdout and /dev/stderr cannot be opened by name: ${messageOf(fault)}`);
};

// src/runtime/spareShell.ts
var SHELL = "/bin/sh";
var MAX_COMMAND_LENGTH = 8192;
var shellCommand = ({ argv: [program, flag2, command, ...rest] }) => program === SHELL && flag2 === "-c" && rest.length === 0 && command?.length && command.length <= MAX_COMMAND_LENGTH && !command.includes("\0") ? command : void 0;
var fits = ({ child, cwd, env, inode }, request) => {
  const names = Object.keys(request.env);
  return child.pid !== void 0 && (child.exitCode ?? child.signalCode) === null && cwd === request.cwd && names.length === Object.keys(env).length && names.every((name) => env[name] === request.env[name]) && // The directory may have been deleted, or deleted and made again.
  Fs3.statSync(cwd).ino === inode;
};
var makeSpareShell = (fifos) => {
  let spare;
  let closed = false;
  const discard = () => {
    if (spare === void 0) return;
    spare.child.kill("SIGKILL");
    spare.child.stdin?.destroy();
    for (const reader of spare.readers) reader.resume();
    Fs3.closeSync(spare.input);
    spare = void 0;
  };
  return {
    close: () => {
      closed = true;
      discard();
    },
    /** `undefined` when this hook must start in the ordinary way. */
    use: (request) => {
      const [ready, command] = [spare, shellCommand(request)];
      if (ready === void 0 || command === void 0) return void 0;
      const isFilled = Either6.try(() => fits(ready, request) && fillFile(ready.input, request.stdin) === void 0);
      if (!Either6.getOrElse(isFilled, () => false)) return void discard();
      spare = void 0;
      ready.child.stdin?.end(`exec ${SHELL} -c '${command.replaceAll("'", "'\\''")}' <&3 3<&-
`);
      Fs3.closeSync(ready.input);
      return ready;
    },
    /** Forks the next spare, like this hook. Without one, the next hook is only slower. */
    prepare: (request) => {
      if (closed || spare !== void 0 || process.platform !== "linux" || shellCommand(request) === void 0) return;
      const { cwd, env } = request;
      let input;
      try {
        const inode = Fs3.statSync(cwd).ino;
        input = unlinkedFile(SHARED_MEMORY);
        const outputs = fifos.take();
        const spawned = spawnOn({ argv: [SHELL], cwd, env }, ["pipe", ...outputs.fds, input], outputs);
        spawned.child.on("error", () => {
        }).stdin?.on("error", () => {
        });
        spare = { ...spawned, cwd, env, input, inode };
      } catch {
        if (input !== void 0) Fs3.closeSync(input);
      }
    }
  };
};

// src/runtime/stderrLog.ts
import { StringDecoder } from "node:string_decoder";
import * as Effect17 from "effect/Effect";

// src/domain/hook.ts
var quoted = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
var commandText = (handler) => handler.type === "http" ? handler.url : [handler.command, ...(handler.args ?? []).map(quoted)].join(" ");
var placeOf = (hook) => `${hook.source.path}:${hook.line}`;
var nameOf = (hook) => `${hook.event} hook \`${excerpt(commandText(hook.handler), 80)}\``;

// src/runtime/stderrLog.ts
var PIECE_BYTES = 4 * 1024;
var MAX_WAITING = 16;
function* piecesOf(chunks) {
  const decoder2 = new StringDecoder();
  let piece = "";
  for (const chunk of chunks)
    for (let at2 = 0; at2 < chunk.length; at2 += PIECE_BYTES) {
      piece += decoder2.write(chunk.subarray(at2, at2 + PIECE_BYTES));
      if (piece.length < PIECE_BYTES) continue;
      yield piece;
      piece = "";
    }
  piece += decoder2.end();
  if (piece !== "") yield piece;
}
var makeStderrLog = Effect17.map(Effect17.scope, (scope5) => {
  const turn = makePacer();
  let waiting = 0;
  return (hook, stderr) => {
    if (stderr.length === 0) return Effect17.void;
    const log2 = (piece) => Effect17.logInfo(`stderr of ${placeOf(hook)}: ${piece.trimEnd()}`);
    const pieces = piecesOf(stderr);
    const first = pieces.next().value ?? "";
    if (first.length < PIECE_BYTES) return log2(first);
    if (waiting >= MAX_WAITING) return log2(`${first}\u2026 [cut, since the log is behind]`);
    waiting++;
    const later = Effect17.gen(function* () {
      for (const piece of pieces) yield* Effect17.zipRight(turn, log2(piece));
    }).pipe(Effect17.interruptible, Effect17.ensuring(Effect17.sync(() => waiting--)));
    return Effect17.zipLeft(log2(first), Effect17.forkIn(later, scope5));
  };
});

// src/runtime/ProcessRunner.ts
var BACK_TO_BACK_MS = 8;
var make10 = Effect18.gen(function* () {
  const { env } = yield* Machine;
  const temporary = env.TMPDIR || Os2.tmpdir();
  const fifos = makeFifoPool(temporary);
  const spare = makeSpareShell(fifos);
  const reap = yield* makeReaper;
  const logStderr = yield* makeStderrLog;
  const turn = makePacer();
  const live = /* @__PURE__ */ new Set();
  let lastEnd = Number.NEGATIVE_INFINITY;
  let afterAnswer;
  const stop = (child) => {
    const { stderr, running } = child.release();
    if (live.delete(child) && running !== void 0) reap(running);
    return stderr;
  };
  yield* Effect18.addFinalizer(
    () => Effect18.sync(() => {
      live.forEach(stop);
      spare.close();
      fifos.close();
    })
  );
  const start = (request, endsAt) => {
    const result2 = Deferred.unsafeMake(FiberId.none);
    const spawned = spare.use(request) ?? spawnHook(request, fifos, temporary);
    const child = watch3(request, spawned, endsAt, (outcome2) => Deferred.unsafeDone(result2, outcome2));
    live.add(child);
    if (live.size === 1 && performance.now() - lastEnd < BACK_TO_BACK_MS) spare.prepare(request);
    return { child, result: result2 };
  };
  const run = (request) => Effect18.suspend(() => {
    const endsAt = performance.now() + request.timeoutMs;
    return Effect18.zipRight(
      turn,
      Effect18.acquireUseRelease(
        Effect18.try({ try: () => start(request, endsAt), catch: (error2) => startFailure(error2, request) }),
        ({ result: result2 }) => Deferred.await(result2),
        ({ child }) => {
          const stderr = stop(child);
          lastEnd = performance.now();
          clearTimeout(afterAnswer);
          afterAnswer = setTimeout(() => live.size === 0 && spare.prepare(request), 1);
          return logStderr(request.hook, stderr);
        }
      )
    );
  });
  return { run };
});
var ProcessRunner = class extends Context5.Tag("zot-cluade-hooks/ProcessRunner")() {
  static layer = Layer5.scoped(this, make10);
};

// src/runtime/SessionEnvironment.ts
import * as Path8 from "node:path";
import * as Context6 from "effect/Context";
import * as Effect19 from "effect/Effect";
import * as Layer6 from "effect/Layer";
import * as Scope from "effect/Scope";

// src/domain/envFile.ts
var RESERVED_VARIABLES = /* @__PURE__ */ new Set([
  "ZOT_PROJECT_DIR",
  "CLAUDE_PROJECT_DIR",
  "ZOT_SESSION_ID",
  "CLAUDE_CODE_SESSION_ID",
  "ZOT_CHILD_SESSION",
  "ZOT_EXTENSION_ROOT",
  "ZOT_ENV_FILE",
  "CLAUDE_ENV_FILE"
]);
var ASSIGNMENT = /^(?:export[ \t]+)?([A-Za-z_]\w*)=(.*)$/s;
var cost = (name, value2) => value2 === void 0 ? 0 : name.length + Buffer.byteLength(value2) + 10;
var unusableVariable = (name, value2) => {
  if (RESERVED_VARIABLES.has(name)) return "that variable is reserved";
  if (`${name}${value2}`.includes("\0")) return "the value holds a NUL byte";
  return cost(name, value2) > LIMITS.envEntryBytes ? "the value is over 128 KiB" : void 0;
};
var parseEnvFile = (text4, accepted = /* @__PURE__ */ new Map()) => {
  const values2 = new Map(accepted);
  const ignored = [];
  let total = [...values2].reduce((sum, [name, value2]) => sum + cost(name, value2), 0);
  const accept = (line2) => {
    const [, name, raw = ""] = ASSIGNMENT.exec(line2) ?? [];
    if (name === void 0) return "it is not NAME=VALUE";
    if (/[$`;&|<>]/.test(raw)) return "the value holds one of $ ` ; & | < >";
    const value2 = /^(["'])(.*)\1$/s.exec(raw)?.[2] ?? raw;
    if (value2 === raw && /^(["'])(?!.*\1)/s.test(raw)) return "the quote is not closed";
    const unusable = unusableVariable(name, value2);
    if (unusable !== void 0) return unusable;
    const next = total - cost(name, values2.get(name)) + cost(name, value2);
    if (next > LIMITS.envTotalBytes) return "the variables add up to over 512 KiB";
    total = next;
    values2.set(name, value2);
    return void 0;
  };
  text4.split("\n").forEach((raw, index) => {
    const line2 = raw.trim();
    const why = line2 === "" || line2.startsWith("#") ? void 0 : accept(line2);
    if (why !== void 0) ignored.push({ line: index + 1, why });
  });
  return { values: values2, ignored };
};

// src/domain/variables.ts
var placeVariables = ({ source: { owner } }, project) => ({
  ZOT_PROJECT_DIR: project,
  CLAUDE_PROJECT_DIR: project,
  ...owner?.kind === "extension" && { ZOT_EXTENSION_ROOT: owner.root },
  ...owner?.kind === "plugin" && { CLAUDE_PLUGIN_ROOT: owner.root, CLAUDE_PLUGIN_DATA: owner.data }
});
var argvOf = (handler, places) => {
  if (handler.args === void 0) return [handler.shell === "bash" ? "bash" : "/bin/sh", "-c", handler.command];
  const fill = (word) => word.replace(/\$\{([A-Z_]+)\}/g, (whole, name) => places[name] ?? whole);
  return [fill(handler.command), ...handler.args.map(fill)];
};

// src/runtime/SessionEnvironment.ts
var make11 = Effect19.gen(function* () {
  const [fs, { env }] = yield* Effect19.all([FileSystem, Machine]);
  const createFile = (scope5) => Effect19.gen(function* () {
    const directory2 = yield* Effect19.acquireRelease(
      fs.makeTempDirectory({ directory: env.TMPDIR || void 0, prefix: "zot-hooks-env-" }),
      (path3) => Effect19.ignore(fs.remove(path3, { recursive: true }))
    );
    const path2 = Path8.join(directory2, "env");
    yield* fs.writeFileString(path2, "", { mode: 384 });
    return path2;
  }).pipe(
    Scope.extend(scope5),
    Effect19.orElseSucceed(() => void 0)
  );
  const open3 = (project) => Effect19.gen(function* () {
    const file2 = yield* Effect19.cached(createFile(yield* Effect19.scope));
    let values2 = /* @__PURE__ */ new Map();
    let fromFile = {};
    const variables = (hook, { sessionId, childSession }, envFile) => ({
      ...env,
      ...hook.env,
      ...fromFile,
      ...placeVariables(hook, project),
      ...sessionId && { ZOT_SESSION_ID: sessionId, CLAUDE_CODE_SESSION_ID: sessionId },
      ...childSession && { ZOT_CHILD_SESSION: childSession },
      ...envFile && { ZOT_ENV_FILE: envFile }
    });
    const absorb = Effect19.gen(function* () {
      const path2 = yield* file2;
      if (path2 === void 0) return ["ZOT_ENV_FILE could not be created in the temporary directory."];
      const { type, size } = yield* fs.stat(path2);
      if (type !== "File") return ["ZOT_ENV_FILE is ignored: it is no longer a regular file."];
      if (size > LIMITS.envFileBytes) return ["ZOT_ENV_FILE is ignored: it is over the limit of 1 MiB."];
      const parsed = parseEnvFile(yield* fs.readFileString(path2), values2);
      values2 = parsed.values;
      fromFile = Object.fromEntries(values2);
      return parsed.ignored.map(({ line: line2, why }) => `ZOT_ENV_FILE line ${line2} is ignored: ${why}.`);
    }).pipe(Effect19.orElseSucceed(() => ["ZOT_ENV_FILE is ignored: it can no longer be read."]));
    const session = {
      forHook: (hook, event) => event.name === "SessionStart" ? Effect19.map(file2, (path2) => variables(hook, event, path2)) : Effect19.sync(() => variables(hook, event)),
      absorb
    };
    return session;
  });
  return { open: open3 };
});
var SessionEnvironment = class extends Context6.Tag("zot-cluade-hooks/SessionEnvironment")() {
  static layer = Layer6.effect(this, make11).pipe(
    Layer6.provide(layer3)
  );
};

// src/zot/Protocol.ts
import * as Context7 from "effect/Context";
import * as Effect20 from "effect/Effect";
import * as Layer7 from "effect/Layer";
import * as Queue from "effect/Queue";

// src/zot/lines.ts
var NEWLINE = 10;
var makeLineSplitter = (maxBytes, onLine) => {
  let parts = [];
  let bytes = 0;
  const add2 = (part) => {
    bytes += part.length;
    if (bytes > maxBytes) parts = [];
    else parts.push(part);
  };
  const emit = () => {
    const [whole, size] = [parts.length === 1 ? parts[0] : Buffer.concat(parts), bytes];
    parts = [];
    bytes = 0;
    if (size > 0) onLine(size > maxBytes ? void 0 : whole?.toString(), size);
  };
  return {
    write: (chunk) => {
      let from = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
        add2(chunk.subarray(from, end));
        emit();
        from = end + 1;
      }
      if (from < chunk.length) add2(chunk.subarray(from));
    },
    end: emit
  };
};

// src/zot/terminal.ts
import { spawnSync } from "node:child_process";
import { closeSync as closeSync4, openSync as openSync2 } from "node:fs";
var FRESH_MS = 1e3;
var measure = () => {
  try {
    const terminal = openSync2("/dev/tty", "r");
    const { stdout } = spawnSync("stty", ["size"], { stdio: [terminal, "pipe", "ignore"], timeout: 200 });
    closeSync4(terminal);
    const [height = 0, width = 0] = String(stdout).split(" ").map(Number);
    return width > 0 ? { width, height } : void 0;
  } catch {
    return void 0;
  }
};
var makeTerminalSize = () => {
  let last;
  return () => {
    if (last === void 0 || performance.now() - last.at > FRESH_MS) last = { size: measure(), at: performance.now() };
    return last.size;
  };
};

// src/zot/Protocol.ts
var FLUSH_MS = 150;
var SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"];
var incomingOf = (text4, bytes, arrivedAt) => {
  const frame = text4 === void 0 ? void 0 : parseJson(text4);
  if (isObject(frame) && typeof frame.type === "string")
    return { kind: "frame", frame, bytes, arrivedAt };
  return { kind: text4 === void 0 ? "oversized" : "junk", bytes };
};
var make12 = Effect20.gen(function* () {
  const inbox = yield* Queue.unbounded();
  let connected = false;
  const connect = () => {
    connected = true;
    const end = () => void inbox.unsafeOffer({ kind: "end" });
    const lines = makeLineSplitter(
      LIMITS.frameBytes,
      (text4, bytes) => inbox.unsafeOffer(incomingOf(text4, bytes, Date.now()))
    );
    process.stdin.on("data", lines.write).on("end", lines.end).on("end", end).on("error", end);
    process.stdout.on("error", end);
    for (const signal of SIGNALS) process.on(signal, end);
  };
  const flush = Effect20.async((resume) => void process.stdout.write("", () => resume(Effect20.void)));
  yield* Effect20.addFinalizer(
    () => connected ? Effect20.ignore(Effect20.timeout(Effect20.interruptible(flush), FLUSH_MS)) : Effect20.void
  );
  return {
    receive: Queue.take(inbox),
    terminal: makeTerminalSize(),
    send: (frame) => Effect20.sync(() => {
      if (!connected) connect();
      process.stdout.write(`${JSON.stringify(frame)}
`);
    })
  };
});
var Protocol = class extends Context7.Tag("zot-cluade-hooks/Protocol")() {
  static layer = Layer7.scoped(this, make12);
};

// src/zot/runExtension.ts
import * as Cause5 from "effect/Cause";
import * as Effect70 from "effect/Effect";
import * as RuntimeFlags from "effect/RuntimeFlags";

// src/runtime/logger.ts
import * as Cause from "effect/Cause";
import * as Logger from "effect/Logger";
var traceOf = (defect) => defect instanceof Error ? [defect.name, ...(defect.stack ?? "").split("\n").filter((line2) => /^\s+at .*:\d+\)?$/.test(line2))].join("\n") : typeof defect;
var logLine = (level, text4) => `${(/* @__PURE__ */ new Date()).toISOString()} ${level} ${harmless(text4).replace(/\n/g, "\n  ")}
`;
var logTo = (write3) => Logger.replace(
  Logger.defaultLogger,
  Logger.make(({ logLevel, message, cause }) => {
    const trace = Cause.isEmpty(cause) ? [] : [traceOf(Cause.squash(cause))];
    write3(logLine(logLevel.label, [message, trace].flat().join(" ")));
  })
);

// src/zot/serve.ts
import * as Effect69 from "effect/Effect";
import * as Layer10 from "effect/Layer";

// src/config/Options.ts
import * as Context8 from "effect/Context";
import * as Effect21 from "effect/Effect";
import * as Layer8 from "effect/Layer";
var OPTION_VARIABLES = {
  mode: "ZOT_HOOKS_MODE",
  onFailure: "ZOT_HOOKS_ON_FAILURE",
  trust: "ZOT_HOOKS_TRUST"
};
var readOptions = Effect21.gen(function* () {
  const machine = yield* Machine;
  const path2 = optionsFile(machine);
  const diagnostics = [];
  const document = yield* readText(path2).pipe(
    Effect21.flatMap((text4) => parseDocument(path2, text4 ?? "")),
    Effect21.catchAll(
      (fault) => Effect21.sync(() => void diagnostics.push(fault.toDiagnostic("Its options are ignored.")))
    )
  );
  const stored = memberOf(document?.root, "options");
  const choose = (name, values3) => {
    const variable = OPTION_VARIABLES[name];
    const node = memberOf(stored, name);
    const offers = [
      { said: machine.env[variable] || void 0, file: `$${variable}`, line: 1 },
      { said: plain(node) ?? void 0, file: path2, line: node && document ? document.lineOf(node) : 1 }
    ];
    for (const { said, file: file2, line: line2 } of offers) {
      if (said === void 0) continue;
      const value2 = values3.find((value3) => typeof said === "string" && said.trim().toLowerCase() === value3);
      if (value2 !== void 0) return value2;
      const cause = `This value of the option ${name} is not valid, so it is ignored.`;
      diagnostics.push(at(file2, line2, error("bad-option", cause, `Use ${values3.join(" or ")}.`)));
    }
    return void 0;
  };
  const mode2 = choose("mode", OPTIONS.mode.literals);
  const values2 = {
    mode: mode2 ?? "zot",
    modeChosen: mode2 !== void 0,
    onFailure: choose("onFailure", OPTIONS.onFailure.literals) ?? "continue",
    trust: choose("trust", OPTIONS.trust.literals) ?? "all",
    diagnostics
  };
  return values2;
});
var Options = class extends Context8.Tag("zot-cluade-hooks/Options")() {
  static layer = Layer8.effect(this, readOptions);
};

// src/engine/Host.ts
import * as Context9 from "effect/Context";
var Host = class extends Context9.Tag("zot-cluade-hooks/Host")() {
};

// src/engine/services.ts
import * as Layer9 from "effect/Layer";

// src/config/Catalog.ts
import * as Effect24 from "effect/Effect";

// src/domain/tools.ts
var text = { kind: "text", required: true };
var path = { kind: "file", required: true, claude: "file_path" };
var shell = { command: text, timeout: { kind: "seconds" } };
var REPLACEMENT = {
  oldText: { ...text, claude: "old_string" },
  newText: { ...text, claude: "new_string" }
};
var TOOLS = /* @__PURE__ */ new Map([
  ["bash", { claude: ["Bash"], args: shell }],
  ["powershell", { claude: ["PowerShell"], args: shell }],
  ["read", { claude: ["Read"], args: { path, offset: { kind: "number" }, limit: { kind: "number" } } }],
  ["write", { claude: ["Write"], args: { path, content: text } }],
  ["edit", { claude: ["Edit"], args: { path, edits: { kind: "edits", required: true } } }],
  ["glob", { claude: ["Glob"], args: { pattern: text, path: { kind: "text" }, hidden: { kind: "flag" } } }],
  ["skill", { claude: ["Skill"], args: { name: { ...text, claude: "skill" } } }],
  [
    "swarm_spawn",
    {
      claude: ["Agent", "Task"],
      args: { task: { ...text, claude: "prompt" }, model: { kind: "text" }, provider: { kind: "text" } }
    }
  ],
  ["codemode", { claude: ["codemode"], args: { code: text } }]
]);
var claudeNames = (zotName) => TOOLS.get(zotName)?.claude ?? [zotName];

// src/domain/matcher.ts
var NAME_LIST = /^[\w\- ,|]*$/;
var hasCapital = (matcher) => /[A-Z]/.test(matcher);
var matchesEverything = (matcher) => matcher === "" || matcher === "*" || matcher === ".*";
var withMcpDashes = (source) => source.includes("mcp__") ? source.replace(/\\.|\[(?:\\.|[^\]\\])*\]|-/g, (piece) => piece === "-" || piece === "\\-" ? "[-_]" : piece) : source;
var expression = (matcher) => {
  try {
    const pattern2 = new RegExp(withMcpDashes(matcher));
    return (name) => pattern2.test(name);
  } catch {
    return void 0;
  }
};
var nameList = (matcher) => {
  const names = matcher.split(/[|,]/).map((name) => name.trim());
  const all26 = names.flatMap((name) => name.startsWith("mcp__") ? [name, name.replaceAll("-", "_")] : [name]);
  return (name) => name !== "" && all26.includes(name);
};
var compile = (matcher, claudeRule) => {
  if (matchesEverything(matcher)) return () => true;
  return claudeRule && NAME_LIST.test(matcher) ? nameList(matcher) : expression(matcher);
};
var isValidMatcher = (matcher) => compile(matcher, hasCapital(matcher)) !== void 0;
var matchTool = (matcher, family, tool2) => {
  const claudeRule = hasCapital(matcher);
  const test = compile(matcher, claudeRule);
  if (test === void 0) return void 0;
  const claude = claudeNames(tool2).some(test);
  const zot = !(claudeRule && matcher.includes("(?!")) && test(tool2);
  if (zot) return claude ? family : "zot";
  return claude && claudeRule ? "claude" : void 0;
};
var matchValue = (matcher, exactValues, values2) => {
  const test = compile(matcher, exactValues || hasCapital(matcher));
  return test !== void 0 && values2.some(test);
};

// src/domain/modes.ts
var CLAUDE_SECONDS = { UserPromptSubmit: 30, SessionEnd: 1.5 };
var MODES = {
  zot: { together: false, exactValues: false, readsOutput: false, defaultSeconds: () => 10 },
  claude: {
    together: true,
    exactValues: true,
    readsOutput: true,
    defaultSeconds: (event) => CLAUDE_SECONDS[event] ?? 600
  }
};
var timeoutMs = (mode2, event, seconds2) => Math.min(Math.max(seconds2 ?? MODES[mode2].defaultSeconds(event), 0.1), 86400) * 1e3;

// src/domain/hookSet.ts
var MAX_REMEMBERED = 512;
var matchHook = (hook, { call, subjects }) => {
  if (call !== void 0) return matchTool(hook.matcher, hook.source.family, call.name);
  const matches = subjects === void 0 || matchValue(hook.matcher, MODES[hook.mode].exactValues, subjects);
  return matches ? hook.source.family : void 0;
};
var identity4 = ({ handler, condition: condition2, source }) => JSON.stringify([
  handler.type === "http" ? handler.url : [handler.command, handler.args],
  condition2,
  source.owner?.root
]);
var withoutDuplicates = (candidates) => {
  const kept = /* @__PURE__ */ new Map();
  for (const { hook } of candidates) {
    if (!MODES[hook.mode].together) continue;
    const first = kept.get(identity4(hook));
    if (first === void 0 || first.async && !hook.async) kept.set(identity4(hook), hook);
  }
  return candidates.filter(({ hook }) => !MODES[hook.mode].together || kept.get(identity4(hook)) === hook);
};
var makeHookSet = (all26) => {
  const events = new Set(all26.map((hook) => hook.event));
  const remembered = /* @__PURE__ */ new Map();
  const search = (event) => withoutDuplicates(
    all26.flatMap((hook) => {
      if (hook.event !== event.name || event.mode !== void 0 && hook.mode !== event.mode) return [];
      const spelling = matchHook(hook, event);
      return spelling === void 0 ? [] : [{ hook, spelling }];
    })
  );
  return {
    all: all26,
    has: (event) => events.has(event),
    select: (event) => {
      if (!events.has(event.name)) return [];
      const key = `${event.name} ${event.mode} ${event.call ? `tool ${event.call.name}` : event.subjects}`;
      const known = remembered.get(key);
      if (known !== void 0) return known;
      if (remembered.size >= MAX_REMEMBERED) remembered.clear();
      const found = search(event);
      remembered.set(key, found);
      return found;
    }
  };
};

// src/domain/Project.ts
import * as Context10 from "effect/Context";
var Project = class extends Context10.Tag("zot-cluade-hooks/Project")() {
};

// src/domain/arguments.ts
var fold = (key) => key.toLowerCase().replaceAll("\u017F", "s");
var canonicalKeys = (known, raw) => {
  const names = Object.keys(known);
  const args = /* @__PURE__ */ new Map();
  let exact = true;
  for (const [key, value2] of Object.entries(raw)) {
    const name = names.includes(key) ? key : names.find((candidate) => fold(candidate) === fold(key));
    if (name === void 0) {
      args.set(key, value2);
      continue;
    }
    exact &&= name === key && value2 !== null;
    if (value2 === null) continue;
    if (known[name]?.kind === "edits" && Array.isArray(value2)) {
      const edits = value2.map((edit2) => canonicalKeys(REPLACEMENT, objectOr(edit2)));
      exact &&= edits.every((edit2) => edit2.exact);
      args.set(
        name,
        edits.map((edit2) => edit2.args)
      );
    } else args.set(name, value2);
  }
  exact &&= names.every((name) => !known[name]?.required || args.has(name));
  return { args: Object.fromEntries(args), exact };
};
var canonicalArguments = (tool2, raw) => {
  const known = TOOLS.get(tool2)?.args;
  return known === void 0 ? { args: objectOr(raw), exact: true } : canonicalKeys(known, objectOr(raw));
};
var fits2 = ({ kind }, value2) => {
  switch (kind) {
    case "text":
    case "file":
      return typeof value2 === "string";
    case "number":
    case "seconds":
      return typeof value2 === "number";
    case "flag":
      return typeof value2 === "boolean";
    case "edits":
      return Array.isArray(value2) && value2.every((edit2) => isObject(edit2) && !firstUnfit(REPLACEMENT, edit2));
  }
};
var firstUnfit = (known, args) => Object.entries(known).find(
  ([name, argument]) => args[name] === void 0 ? argument.required : !fits2(argument, args[name])
);
var unfitArgument = (tool2, args) => firstUnfit(TOOLS.get(tool2)?.args ?? {}, args);

// src/domain/events.ts
var NO_CONTEXT = "context does not reach the model";
var result = (text4, is_error) => ({ content: [{ type: "text", text: text4 }], is_error });
var sampleCompaction = { compaction_id: "compaction-1", message_count: 40, token_estimate: 12e4 };
var sampleAgent = { agent_id: "agent-1", agent_run_id: "run-1", name: "reviewer" };
var compaction = (n) => ({
  compaction_id: n.compaction_id ?? "",
  message_count: n.message_count ?? 0,
  token_estimate: n.token_estimate ?? 0
});
var subagent = (n, more = {}) => ({
  fields: { agent_id: n.agent_id, agent_run_id: n.agent_run_id, agent_name: n.name, ...more },
  childSession: n.agent_id || void 0
});
var EVENTS = {
  PreToolUse: {
    summary: "Before a tool runs; can block or rewrite the call",
    hasTool: true,
    intercepts: "tool_call",
    sample: { event: "tool_call" }
  },
  PostToolUse: {
    summary: "After a tool call",
    hasTool: true,
    from: {
      tool_result: (n) => ({
        fields: {
          tool_status: n.status,
          tool_executed: n.executed ?? false,
          tool_input_raw: n.tool_args_raw,
          tool_result: n.result ?? {},
          tool_response: n.result ?? {}
        }
      })
    },
    differs: "tool feedback does not reach the model",
    sample: { event: "tool_result", status: "completed", executed: true, result: result("ok", false) }
  },
  SessionStart: {
    summary: "A session starts; can set variables for later hooks",
    from: { session_start: () => ({ fields: {}, subjects: ["startup"] }) },
    differs: NO_CONTEXT,
    sample: { event: "session_start" }
  },
  SessionEnd: {
    summary: "A session ends",
    from: { session_end: (n) => ({ fields: { reason: n.reason ?? "" } }) },
    sample: { event: "session_end", reason: "shutdown" }
  },
  UserPromptSubmit: {
    summary: "A prompt is sent",
    from: {
      user_prompt_submit: ({ text: text4 = "", queued, image_count }) => ({
        fields: { message: text4, prompt: text4, queued, image_count }
      })
    },
    differs: "a prompt cannot be blocked or given context",
    sample: { event: "user_prompt_submit", text: "Explain this project." }
  },
  BeforeAgentStart: {
    summary: "Before the first model call; can replace the system prompt",
    only: "zot",
    intercepts: "before_agent_start",
    sample: { system_prompt: "You are a coding agent.", agent_run_id: "run-1", provider: "openai", model: "gpt-4o" }
  },
  TurnStart: {
    summary: "A model step starts",
    only: "zot",
    from: { turn_start: (n) => ({ fields: { step: n.step } }) },
    sample: { event: "turn_start", step: 1 }
  },
  Stop: {
    summary: "A model step ends",
    from: { turn_end: (n) => ({ fields: { stop_reason: n.stop ?? "", error: n.error } }) },
    differs: "Stop runs after every step and cannot continue the conversation",
    sample: { event: "turn_end", stop: "end" }
  },
  PermissionRequest: {
    summary: "zot asks for, or records, permission for a call",
    hasTool: true,
    from: {
      tool_confirmation_requested: (n) => ({ fields: { tool_preview: n.tool_preview ?? "" } }),
      permission_decision: ({ decision, source, stage, reason }) => ({ fields: { decision, source, stage, reason } })
    },
    differs: "PermissionRequest runs for every permission decision",
    sample: { event: "tool_confirmation_requested", tool_preview: "a made-up call" }
  },
  Notification: {
    summary: "The model proposes a call or sends a message",
    hasTool: true,
    from: {
      tool_call: () => ({ fields: {} }),
      assistant_message: (n) => ({ fields: { message: n.text ?? "" }, subjects: [""] })
    },
    differs: "Notification runs for every message and call",
    sample: { event: "assistant_message", text: "The work is done." }
  },
  PreCompact: {
    summary: "Before the history is compacted",
    from: { pre_compact: (n) => ({ fields: compaction(n) }) },
    sample: { event: "pre_compact", ...sampleCompaction }
  },
  PostCompact: {
    summary: "After the history is compacted",
    from: {
      post_compact: (n) => ({ fields: { ...compaction(n), status: n.status, tool_status: n.status, error: n.error } })
    },
    sample: { event: "post_compact", ...sampleCompaction, status: "completed" }
  },
  SubagentStart: {
    summary: "A sub-agent starts",
    from: { subagent_start: (n) => subagent(n) },
    sample: { event: "subagent_start", ...sampleAgent }
  },
  SubagentStop: {
    summary: "A sub-agent stops",
    from: { subagent_stop: (n) => subagent(n, { status: n.status, error: n.error }) },
    sample: { event: "subagent_stop", ...sampleAgent, status: "completed" }
  },
  PostToolUseFailure: {
    summary: "After a tool call that failed",
    hasTool: true,
    only: "claude",
    sample: { event: "tool_result", status: "failed", executed: true, result: result("it failed", true) }
  },
  StopFailure: {
    summary: "A run ends on an error from the provider",
    only: "claude",
    sample: { event: "turn_end", stop: "error", error: "429 rate limit reached" }
  }
};
var RAISES = new Map(EVENT_NAMES.flatMap((name) => Object.keys(EVENTS[name].from ?? {}).map((from) => [from, name])));
var SUBSCRIBED_NOTICES = [...RAISES.keys()];
var INTERCEPTIONS = EVENT_NAMES.flatMap((name) => EVENTS[name].intercepts ?? []);
var callOf = (notice, remembered) => {
  if (!("tool_name" in notice)) return void 0;
  const raw = "tool_args" in notice ? notice.tool_args : remembered;
  return { id: notice.tool_id, name: notice.tool_name, args: canonicalArguments(notice.tool_name, raw).args };
};
var circumstances = (notice, known) => ({
  call: callOf(notice, known.args),
  sessionId: notice.session_id || known.sessionId,
  cwd: notice.cwd || known.cwd,
  directory: notice.cwd || void 0
});
var eventOf = (notice, known) => {
  const name = RAISES.get(notice.event);
  const describe = EVENTS[name].from?.[notice.event];
  const { fields, ...rest } = describe(notice);
  return {
    name,
    mode: "zot",
    ...circumstances(notice, known),
    ...rest,
    fields: { sequence: notice.sequence, ...fields }
  };
};

// src/config/assemble.ts
var SWITCH_TO_CLAUDE = "Switch with `/hooks mode claude`.";
var governing = (files, { scope: scope5, owner }) => ["user", ...scope5 === "project" && !owner ? ["project"] : []].flatMap(
  (level) => files.filter(({ source }) => source.scope === level)
);
var disabler = (files, source) => source.family === "zot" ? void 0 : ["user", source.scope].map((scope5) => files.findLast((file2) => file2.source.scope === scope5 && file2.disableAllHooks)).find((file2) => file2?.disableAllHooks?.value);
var union = (lists) => lists.some((list) => list !== void 0) ? lists.flatMap((list) => list ?? []) : void 0;
var claudeSettings = (files) => ({
  env: Object.fromEntries(
    files.flatMap((file2) => Object.entries(file2.env ?? {})).filter(([name, value2]) => !unusableVariable(name, value2))
  ),
  allowedUrls: union(files.map((file2) => file2.allowedHttpHookUrls)),
  allowedVariables: union(files.map((file2) => file2.httpHookAllowedEnvVars))
});
var modeOf = (entry, chosen) => entry.source.family === "claude" && EVENTS[entry.event].only !== "zot" ? chosen : "zot";
var dormant = (entry, mode2) => {
  const isHttp = entry.handler.type === "http";
  if (isHttp && entry.event === "SessionStart")
    return about(entry, error("unsupported-type", "SessionStart takes no http handler.", "Use a command handler."));
  if (mode2 === "claude" || !isHttp && EVENTS[entry.event].only !== "claude") return void 0;
  const cause = `${isHttp ? "An http handler" : entry.event} runs only in mode claude, and only from Claude's files.`;
  const fix = entry.source.family === "claude" ? SWITCH_TO_CLAUDE : "Move it to .claude/settings.json.";
  return about(entry, note("needs-claude-mode", cause, fix));
};
var assemble = (files, options) => {
  const hooks = [];
  const diagnostics = [];
  const turnedOff = /* @__PURE__ */ new Map();
  for (const { source, entries } of files) {
    if (entries.length === 0) continue;
    const off = disabler(files, source);
    if (off !== void 0) {
      turnedOff.set(off, (turnedOff.get(off) ?? 0) + entries.length);
      continue;
    }
    const shared = claudeSettings(governing(files, source));
    for (const entry of entries) {
      const mode2 = modeOf(entry, options.mode);
      const idle = dormant(entry, mode2);
      if (idle !== void 0) {
        diagnostics.push(idle);
        continue;
      }
      const { handler } = entry;
      const narrowed = (names = []) => names.filter((name) => shared.allowedVariables?.includes(name) ?? true);
      hooks.push({
        ...entry,
        handler: handler.type === "http" ? { ...handler, allowedEnvVars: narrowed(handler.allowedEnvVars) } : handler,
        mode: mode2,
        timeoutMs: timeoutMs(mode2, entry.event, entry.timeoutSeconds),
        onFailure: entry.onFailure ?? options.onFailure,
        env: mode2 === "claude" ? shared.env : {},
        allowedUrls: shared.allowedUrls
      });
    }
  }
  for (const [{ source, disableAllHooks }, n] of turnedOff) {
    const cause = `disableAllHooks turns off ${count(n, "hook")}.`;
    diagnostics.push(at(source.path, disableAllHooks?.line ?? 1, note("disabled", cause, "Remove it to run them.")));
  }
  return { items: hooks, diagnostics };
};
var enabledPlugins = (files) => {
  const decided = /* @__PURE__ */ new Map();
  const users = /* @__PURE__ */ new Map();
  for (const plugin of files.flatMap((file2) => file2.plugins ?? [])) {
    decided.set(plugin.id, plugin);
    if (plugin.source.scope === "user") users.set(plugin.id, plugin);
  }
  const last = [...decided.values()];
  const usersOwn = ({ id }) => users.get(id)?.enabled ? users.get(id) : void 0;
  return {
    items: last.filter(({ enabled }) => enabled).map((plugin) => usersOwn(plugin) ?? plugin),
    diagnostics: last.filter((plugin) => !plugin.enabled && usersOwn(plugin)).map(({ id, source, line: line2 }) => {
      const cause = `This project turns off your plugin ${excerpt(id)}, and any hooks that it has.`;
      return at(source.path, line2, warning("disabled", cause, "Remove this line to run them."));
    })
  };
};

// src/config/trust.ts
import * as Path12 from "node:path";
import * as Effect23 from "effect/Effect";

// src/domain/pathRule.ts
var import_ignore = __toESM(require_ignore());
import * as Path9 from "node:path";
var MAX_PATH_LENGTH = 1024;
var MAX_WILDCARDS = 6;
var inside = (root, path2) => {
  const relative2 = Path9.relative(root, path2);
  return relative2 === "" || relative2.split(Path9.sep)[0] === ".." || Path9.isAbsolute(relative2) ? void 0 : relative2;
};
var fitsUnder = (root, pattern2, file2, ignorecase = true) => {
  const relative2 = inside(root, file2);
  const rule = pattern2.replace(/^[!#]/, "\\$&");
  return relative2 !== void 0 && (0, import_ignore.default)({ ignorecase, allowRelativePaths: true }).add(rule).ignores(relative2);
};
var pathMayFit = (specifier, file2, { project, home }) => {
  if (file2.length > MAX_PATH_LENGTH || specifier.split(/\*+/).length > MAX_WILDCARDS + 1) return true;
  if (specifier.startsWith("//")) return fitsUnder("/", specifier.slice(1), file2);
  if (specifier.startsWith("~/")) return fitsUnder(home, specifier.slice(1), file2);
  const pattern2 = specifier.replace(/^\.\//, "");
  if (inside(project, file2) !== void 0) return fitsUnder(project, pattern2, file2);
  const atAnyDepth = !pattern2.includes("/") || pattern2.startsWith("**/");
  return atAnyDepth && fitsUnder("/", pattern2, file2, false);
};

// src/domain/scripts.ts
import * as Path10 from "node:path";

// node_modules/unbash/dist/traversal.js
function forEachChild(node, callback) {
  switch (node.type) {
    case "Script":
    case "CompoundList":
    case "AndOr":
      for (const command of node.commands)
        callback(command);
      return;
    case "Statement":
      callback(node.command);
      return;
    case "Command":
      for (const child of node.prefix)
        callback(child);
      if (node.name)
        callback(node.name);
      for (const child of node.suffix)
        callback(child);
      return;
    case "Pipeline":
      for (const prefix of node.prefixes)
        callback(prefix);
      for (const command of node.commands)
        callback(command);
      return;
    case "Redirected":
      callback(node.command);
      for (const redirect of node.redirects)
        callback(redirect);
      return;
    case "If":
      callback(node.clause);
      callback(node.then);
      for (const branch of node.elif)
        callback(branch);
      if (node.else)
        callback(node.else);
      return;
    case "Elif":
      callback(node.clause);
      callback(node.then);
      return;
    case "For":
    case "Select":
      callback(node.name);
      if (node.wordlist)
        for (const word of node.wordlist)
          callback(word);
      callback(node.body);
      return;
    case "While":
      callback(node.clause);
      callback(node.body);
      return;
    case "Function":
    case "Coproc":
      if (node.name)
        callback(node.name);
      callback(node.body);
      return;
    case "Subshell":
    case "BraceGroup":
      callback(node.body);
      return;
    case "Case":
      callback(node.word);
      for (const item of node.items)
        callback(item);
      return;
    case "CaseItem":
      for (const pattern2 of node.pattern)
        callback(pattern2);
      callback(node.body);
      return;
    case "ArithmeticFor": {
      const initialize = node.initialize;
      if (initialize)
        callback(initialize);
      const test = node.test;
      if (test)
        callback(test);
      const update2 = node.update;
      if (update2)
        callback(update2);
      callback(node.body);
      return;
    }
    case "Word":
    case "Glob":
    case "ArithmeticWord":
    case "HereDocBody":
    case "BraceExpansion":
    case "ExtendedGlob": {
      const parts = node.parts;
      if (parts)
        for (const part of parts)
          callback(part);
      return;
    }
    case "DoubleQuoted":
    case "LocaleString":
      for (const part of node.parts)
        callback(part);
      return;
    case "ParameterExpansion":
      if (node.index)
        callback(node.index);
      if (node.operation)
        callback(node.operation);
      return;
    case "Default":
    case "Remove":
    case "Transform":
      callback(node.operand);
      return;
    case "CaseModification":
      if (node.operand)
        callback(node.operand);
      return;
    case "Replace":
      callback(node.pattern);
      callback(node.replacement);
      return;
    case "Slice":
      callback(node.offset);
      if (node.length)
        callback(node.length);
      return;
    case "Assignment": {
      const index = node.index;
      if (index)
        callback(index);
      callback(node.value);
      return;
    }
    case "ArrayValue":
      for (const element of node.elements)
        callback(element);
      return;
    case "Redirect":
    case "HereString":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.target)
        callback(node.target);
      return;
    case "HereDoc":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.delimiter)
        callback(node.delimiter);
      callback(node.body);
      return;
    case "CommandExpansion":
    case "ProcessSubstitution":
    case "ArithmeticCommandExpansion": {
      const script = node.script;
      if (script)
        callback(script);
      return;
    }
    case "ArithmeticExpansion":
    case "ArithmeticCommand":
    case "ArithmeticGroup":
    case "TestCommand":
    case "TestGroup": {
      const expression2 = node.expression;
      if (expression2)
        callback(expression2);
      return;
    }
    case "ArithmeticBinary":
    case "TestBinary":
      callback(node.left);
      callback(node.right);
      return;
    case "ArithmeticUnary":
    case "TestUnary":
      callback(node.operand);
      return;
    case "ArithmeticTernary":
      callback(node.test);
      callback(node.consequent);
      callback(node.alternate);
      return;
    case "TestLogical":
      for (const operand of node.operands)
        callback(operand);
      return;
    case "TestNot":
      for (const negation of node.negations)
        callback(negation);
      callback(node.operand);
      return;
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
    case "SimpleExpansion":
    case "Names":
    case "Unknown":
    case "FileDescriptor":
    case "FileDescriptorVariable":
    case "HereDocDelimiter":
    case "Time":
    case "Negation":
      return;
    default: {
      const exhaustive = node;
      throw new TypeError(`Unexpected syntax node: ${exhaustive}`);
    }
  }
}

// node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
  return code >= 48 && code <= 55;
}
function isHex(code) {
  return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
  if (point <= 1114111)
    return String.fromCodePoint(point);
  if (point > 2147483647)
    return "";
  return "\uFFFD".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
var utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
function decodeBytes(bytes) {
  return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
  if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
    return void 0;
  const escaped = source.charCodeAt(pos + 1);
  const digitsStart = pos + 2;
  let end = digitsStart;
  if (escaped === 120) {
    if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
      end++;
      while (end < limit && isHex(source.charCodeAt(end)))
        end++;
      const value2 = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
      return { value: value2, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
    }
    while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
      end++;
    if (end === digitsStart)
      return void 0;
    return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
  }
  if (!isOctal(escaped))
    return void 0;
  while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
    end++;
  return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 255, end };
}
function decodeAnsiCQuoted(source, start, limit) {
  let pos = start;
  let value2 = "";
  let bytes = [];
  let nul = -1;
  while (pos < limit && source.charCodeAt(pos) !== 39) {
    const escapeStart = pos;
    const byte = readByteEscape(source, pos, limit);
    if (byte && byte.value >= 128) {
      bytes.push(byte.value);
      pos = byte.end;
      continue;
    }
    if (bytes.length > 0) {
      value2 += decodeBytes(bytes);
      bytes = [];
    }
    if (byte) {
      if (byte.value === 0 && nul === -1)
        nul = value2.length;
      value2 += String.fromCharCode(byte.value);
      pos = byte.end;
      continue;
    }
    if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
      const runStart = pos;
      while (pos < limit) {
        const code = source.charCodeAt(pos);
        if (code === 39 || code === 92 && pos + 1 < limit)
          break;
        pos++;
      }
      value2 += source.slice(runStart, pos);
      continue;
    }
    pos++;
    const escaped = source[pos++];
    switch (escaped) {
      case "a":
        value2 += "\x07";
        break;
      case "b":
        value2 += "\b";
        break;
      case "e":
      case "E":
        value2 += "\x1B";
        break;
      case "f":
        value2 += "\f";
        break;
      case "n":
        value2 += "\n";
        break;
      case "r":
        value2 += "\r";
        break;
      case "t":
        value2 += "	";
        break;
      case "v":
        value2 += "\v";
        break;
      case "\\":
        value2 += "\\";
        break;
      case "'":
        value2 += "'";
        break;
      case '"':
        value2 += '"';
        break;
      case "?":
        value2 += "?";
        break;
      case "\n":
        break;
      case "c": {
        const code = pos < limit ? source.charCodeAt(pos) : 39;
        if (code === 39) {
          value2 += source.slice(escapeStart, pos);
          break;
        }
        pos++;
        if (code === 92) {
          const pair = pos < limit && source.charCodeAt(pos) === 92;
          if (pair)
            pos++;
          value2 += "";
          if (!pair && pos < limit) {
            value2 += source[pos];
            pos++;
          }
          break;
        }
        const control = code === 63 ? 127 : code & 31;
        if (control === 0 && code < 128 && nul === -1)
          nul = value2.length;
        value2 += String.fromCharCode(control);
        break;
      }
      case "u":
      case "U": {
        const digitsStart = pos;
        const maxDigits = escaped === "u" ? 4 : 8;
        while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
          pos++;
        if (pos === digitsStart) {
          value2 += `\\${escaped}`;
          break;
        }
        const point = Number.parseInt(source.slice(digitsStart, pos), 16);
        if (point === 0 && nul === -1)
          nul = value2.length;
        value2 += unicodeEscape(point);
        break;
      }
      default:
        value2 += `\\${escaped}`;
        break;
    }
  }
  if (bytes.length > 0)
    value2 += decodeBytes(bytes);
  if (nul !== -1)
    value2 = value2.slice(0, nul);
  const closed = pos < limit;
  if (closed)
    pos++;
  return { value: value2, end: pos, closed };
}

// node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl = class _ScriptExpansionImpl {
  static _resolveScript;
  type;
  pos;
  end;
  text;
  #window;
  #script = void 0;
  constructor(type, pos, end, text4, window) {
    this.type = type;
    this.pos = pos;
    this.end = end;
    this.text = text4;
    this.#window = window;
  }
  get script() {
    const window = this.#window;
    if (window !== void 0) {
      const script = _ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
      if (window.context === void 0)
        script.source = window.source;
      this.script = script;
    }
    return this.#script;
  }
  set script(script) {
    this.#script = script;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
  }
};
var ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
  operator;
  constructor(pos, end, text4, operator, window) {
    super("ProcessSubstitution", pos, end, text4, window);
    this.operator = operator;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      operator: this.operator,
      script: this.script
    };
  }
};
var ArithmeticExpansionImpl = class _ArithmeticExpansionImpl {
  static _resolveExpression;
  type = "ArithmeticExpansion";
  pos;
  end;
  text;
  #window;
  #expression = void 0;
  constructor(pos, end, text4, window) {
    this.pos = pos;
    this.end = end;
    this.text = text4;
    this.#window = window;
  }
  get expression() {
    const window = this.#window;
    if (window !== void 0) {
      this.expression = _ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
    }
    return this.#expression;
  }
  set expression(expression2) {
    this.#expression = expression2;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
  }
};

// node_modules/unbash/dist/limits.js
var MAX_SYNTAX_NESTING = 256;

// node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
  let s = "";
  for (const c of parts)
    s += c.type === "Literal" ? c.value : c.text;
  return s;
}
function unescapeBareValue(text4) {
  const first = text4.indexOf("\\");
  if (first === -1)
    return text4;
  let s = "";
  let start = 0;
  for (let i = first; i < text4.length; i++) {
    if (text4.charCodeAt(i) !== 92)
      continue;
    s += text4.slice(start, i);
    i++;
    if (i >= text4.length) {
      s += "\\";
      start = i;
      break;
    }
    if (text4.charCodeAt(i) !== 10)
      s += text4[i];
    start = i + 1;
  }
  return s + text4.slice(start);
}
function continuedExpansionValue(text4) {
  let pos = 1;
  while (text4[pos] === "\\" && text4[pos + 1] === "\n")
    pos += 2;
  return pos === 1 || text4[pos] !== "(" ? text4 : text4[0] + text4.slice(pos);
}
function wordPartsValue(parts) {
  let value2 = "";
  for (const part of parts) {
    switch (part.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        value2 += part.value;
        break;
      case "DoubleQuoted":
      case "LocaleString":
        value2 += dequoteValue(part.parts);
        break;
      case "CommandExpansion":
        value2 += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
        break;
      case "ExtendedGlob":
        value2 += continuedExpansionValue(part.text);
        break;
      default:
        value2 += part.text;
        break;
    }
  }
  return value2;
}

// node_modules/unbash/dist/word.js
var WordImpl = class {
  type = "Word";
  text;
  pos;
  end;
  #source;
  #resolver;
  #depth;
  #parts;
  #value = null;
  constructor(text4, pos, end, source, resolver, depth = 0) {
    this.text = text4;
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#resolver = resolver;
    this.#depth = depth;
    this.#parts = resolver === void 0 ? void 0 : null;
  }
  get value() {
    if (this.#value === null) {
      const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
      this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
    }
    return this.#value;
  }
  get parts() {
    if (this.#parts === null) {
      this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
    }
    return this.#parts;
  }
  set parts(v) {
    this.#parts = v ?? void 0;
  }
  toJSON() {
    return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
  }
};

// node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
  const boundaries = parent === void 0 ? void 0 : substitutionBoundaries(parent);
  const failures = parent === void 0 ? void 0 : substitutionFailures(parent);
  return { boundaries, failures, wordParts: void 0, embeddedParts: void 0, arrayParts: void 0 };
}
function substitutionBoundaries(context5) {
  return context5.boundaries ?? (context5.boundaries = /* @__PURE__ */ new Map());
}
function substitutionFailures(context5) {
  return context5.failures ?? (context5.failures = /* @__PURE__ */ new Map());
}

// node_modules/unbash/dist/chars.js
var CH_TAB = 9;
var CH_NL = 10;
var CH_SPACE = 32;
var CH_BANG = 33;
var CH_DQUOTE = 34;
var CH_HASH = 35;
var CH_DOLLAR = 36;
var CH_PERCENT = 37;
var CH_AMP = 38;
var CH_SQUOTE = 39;
var CH_LPAREN = 40;
var CH_RPAREN = 41;
var CH_STAR = 42;
var CH_PLUS = 43;
var CH_COMMA = 44;
var CH_DASH = 45;
var CH_DOT = 46;
var CH_SLASH = 47;
var CH_0 = 48;
var CH_9 = 57;
var CH_COLON = 58;
var CH_SEMI = 59;
var CH_LT = 60;
var CH_EQ = 61;
var CH_GT = 62;
var CH_QUESTION = 63;
var CH_AT = 64;
var CH_A = 65;
var CH_Z = 90;
var CH_LBRACKET = 91;
var CH_BACKSLASH = 92;
var CH_RBRACKET = 93;
var CH_CARET = 94;
var CH_UNDERSCORE = 95;
var CH_BACKTICK = 96;
var CH_a = 97;
var CH_z = 122;
var CH_LBRACE = 123;
var CH_PIPE = 124;
var CH_RBRACE = 125;
var CH_TILDE = 126;
function skipLineContinuations(source, pos, end) {
  while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
    pos += 2;
  return pos;
}

// node_modules/unbash/dist/glob.js
function hasGlobCharacters(text4) {
  return /[*?[]/.test(text4);
}
var bracketSyntax = new Uint8Array(128);
bracketSyntax[CH_BANG] = 1;
bracketSyntax[CH_CARET] = 1;
bracketSyntax[CH_LBRACKET] = 1;
bracketSyntax[CH_RBRACKET] = 1;
bracketSyntax[CH_COLON] = 1;
bracketSyntax[CH_DOT] = 1;
bracketSyntax[CH_EQ] = 1;
bracketSyntax[CH_DASH] = 1;
bracketSyntax[CH_BACKSLASH] = 1;
function bracketEnds(source, start, end, parts, offset) {
  let close3 = end - 1;
  while (close3 > start && source.charCodeAt(close3) !== CH_RBRACKET)
    close3--;
  if (close3 === start)
    return null;
  const positions = [];
  const kinds = [];
  const members = [];
  let partIndex = 0;
  let symbols = false;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    const tokenPos = pos;
    let kind = 0;
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
    } else {
      kind = source.charCodeAt(pos);
      if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
        pos++;
        continue;
      }
      if (kind >= 128 || !bracketSyntax[kind])
        kind = 0;
    }
    const last = kinds.length - 1;
    if (kind === 0 && last >= 0 && kinds[last] === 0) {
      members[last]++;
      continue;
    }
    if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
      symbols = true;
    }
    positions.push(tokenPos);
    kinds.push(kind);
    members.push(1);
  }
  const count2 = kinds.length;
  let symbolEnd;
  if (symbols) {
    symbolEnd = new Int32Array(count2).fill(-1);
    let close4 = -1;
    let colon = -1;
    let eq = -1;
    let dot = -1;
    for (let i = count2 - 1; i >= 0; i--) {
      const kind = kinds[i + 2];
      if (kind === CH_RBRACKET)
        close4 = i + 2;
      else if (kinds[i + 3] === CH_RBRACKET) {
        if (kind === CH_COLON)
          colon = i + 2;
        else if (kind === CH_EQ)
          eq = i + 2;
        else if (kind === CH_DOT)
          dot = i + 2;
      }
      if (kinds[i] !== CH_LBRACKET)
        continue;
      const type = kinds[i + 1];
      const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
      if (found !== -1 && (type === CH_DOT || close4 === -1 || close4 > found))
        symbolEnd[i] = found + 2;
    }
  }
  const subBracket = (open3) => symbolEnd === void 0 ? -1 : symbolEnd[open3];
  const endFrom = new Int32Array(count2 + 2).fill(-1);
  const resume = (next, range) => {
    if (next >= count2)
      return -1;
    if (range && kinds[next] === CH_DASH && next + 1 < count2 && kinds[next + 1] !== CH_RBRACKET) {
      let last = next + 1;
      if (kinds[last] === CH_BACKSLASH) {
        if (last + 1 >= count2)
          return -1;
        last++;
      }
      let after = last + 1;
      if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
        const symbol = subBracket(last);
        if (symbol !== -1)
          after = symbol;
      } else if (kinds[last] === 0 && members[last] > 1) {
        return endFrom[last];
      }
      if (after >= count2)
        return -1;
      return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
    }
    return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
  };
  for (let t = count2 - 1; t >= 0; t--) {
    const kind = kinds[t];
    let after = t + 1;
    let range = true;
    if (kind === CH_BACKSLASH) {
      if (t + 1 >= count2)
        continue;
      after = t + 2;
    } else if (kind === CH_LBRACKET) {
      const type = kinds[t + 1];
      if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
        const symbol = subBracket(t);
        if (symbol !== -1) {
          after = symbol;
          range = type === CH_DOT;
        }
      }
    }
    endFrom[t] = resume(after, range);
  }
  const ends = /* @__PURE__ */ new Map();
  for (let t = 0; t < count2; t++) {
    if (kinds[t] !== CH_LBRACKET)
      continue;
    let first = t + 1;
    if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
      first++;
    if (first >= count2)
      continue;
    const close4 = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
    if (close4 !== -1)
      ends.set(positions[t], positions[close4 - 1] + 1);
  }
  return ends;
}
function appendRange(source, start, end, parts, index, offset, result2) {
  while (start < end) {
    while (parts && index < parts.length && parts[index].end <= start + offset)
      index++;
    const part = parts?.[index];
    if (part && part.pos === start + offset && part.end <= end + offset) {
      result2.push(part);
      start = part.end - offset;
      index++;
      continue;
    }
    const stop = part ? Math.min(end, (part.pos > start + offset ? part.pos : part.end) - offset) : end;
    const text4 = source.slice(start, stop);
    result2.push({ type: "Literal", pos: start + offset, end: stop + offset, text: text4, value: unescapeBareValue(text4) });
    start = stop;
  }
  return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
  let result2;
  let brackets;
  let partIndex = 0;
  let emittedIndex = 0;
  let literalStart = start;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
      continue;
    }
    const character = source.charCodeAt(pos);
    if (character === CH_BACKSLASH) {
      pos++;
      continue;
    }
    let globEnd;
    if (character === CH_STAR || character === CH_QUESTION) {
      const limit = part ? Math.min(end, part.end - offset) : end;
      const next = skipLineContinuations(source, pos + 1, limit);
      if (next < limit && source.charCodeAt(next) === CH_LPAREN)
        continue;
      globEnd = pos + 1;
      if (character === CH_STAR) {
        while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
          const next2 = skipLineContinuations(source, globEnd + 1, limit);
          if (next2 < limit && source.charCodeAt(next2) === CH_LPAREN)
            break;
          globEnd++;
        }
      }
    } else if (character === CH_LBRACKET) {
      if (brackets === void 0)
        brackets = bracketEnds(source, pos, end, parts, offset);
      const close3 = brackets?.get(pos);
      if (close3 === void 0)
        continue;
      globEnd = close3;
    } else {
      continue;
    }
    if (!result2)
      result2 = [];
    emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result2);
    const text4 = source.slice(pos, globEnd);
    let glob;
    if (character === CH_LBRACKET) {
      const interior = [];
      emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
      glob = {
        type: "Glob",
        kind: "bracket",
        pos: pos + offset,
        end: globEnd + offset,
        text: text4,
        value: "[" + wordPartsValue(interior) + "]",
        parts: interior
      };
    } else {
      glob = {
        type: "Glob",
        kind: character === CH_STAR ? "star" : "question",
        pos: pos + offset,
        end: globEnd + offset,
        text: text4,
        value: text4,
        parts: void 0
      };
    }
    result2.push(glob);
    literalStart = globEnd;
    pos = globEnd - 1;
  }
  if (!result2)
    return parts ?? void 0;
  appendRange(source, literalStart, end, parts, emittedIndex, offset, result2);
  return result2;
}

// node_modules/unbash/dist/lexer.js
var Token = {
  Word: 0,
  Assignment: 1,
  Semi: 2,
  Newline: 3,
  Pipe: 4,
  And: 5,
  Or: 6,
  Amp: 7,
  LParen: 8,
  RParen: 9,
  LBrace: 10,
  RBrace: 11,
  Bang: 12,
  If: 13,
  Then: 14,
  Else: 15,
  Elif: 16,
  Fi: 17,
  Do: 18,
  Done: 19,
  For: 20,
  While: 21,
  Until: 22,
  In: 23,
  Case: 24,
  Esac: 25,
  Function: 26,
  DoubleSemi: 27,
  SemiAmp: 28,
  DoubleSemiAmp: 29,
  Select: 30,
  DblLBracket: 31,
  DblRBracket: 32,
  EOF: 33,
  ArithCmd: 34,
  Coproc: 35,
  Redirect: 36
};
var TokenValue = class {
  token = Token.EOF;
  // Materialized token value, or null for word tokens whose value has not been
  // requested yet (computed from [pos, end) on demand via the owning lexer).
  _value = "";
  _owner;
  pos = 0;
  end = 0;
  fileDescriptor = void 0;
  variableName = void 0;
  descriptorEnd = 0;
  delimiterQuoted = false;
  content = void 0;
  targetPos = 0;
  targetEnd = 0;
  assignmentOperatorPos = -1;
  // True when `value` is exactly the raw source span [pos, end) — lets consumers
  // reuse the string instead of slicing the source again.
  raw = false;
  // True when a word contains no quoting, escaped characters, or expansions.
  // Backslash-newline continuations preserve keyword eligibility.
  keywordEligible = false;
  constructor(owner = null) {
    this._owner = owner;
  }
  get value() {
    return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
  }
  set value(v) {
    this._value = v;
  }
  reset() {
    this.token = Token.EOF;
    this._value = "";
    this.pos = 0;
    this.end = 0;
    this.fileDescriptor = void 0;
    this.variableName = void 0;
    this.descriptorEnd = 0;
    this.delimiterQuoted = false;
    this.content = void 0;
    this.targetPos = 0;
    this.targetEnd = 0;
    this.assignmentOperatorPos = -1;
    this.raw = false;
    this.keywordEligible = false;
  }
  copyFrom(other) {
    this.token = other.token;
    this._value = other._value;
    this.pos = other.pos;
    this.end = other.end;
    this.fileDescriptor = other.fileDescriptor;
    this.variableName = other.variableName;
    this.descriptorEnd = other.descriptorEnd;
    this.delimiterQuoted = other.delimiterQuoted;
    this.content = other.content;
    this.targetPos = other.targetPos;
    this.targetEnd = other.targetEnd;
    this.assignmentOperatorPos = other.assignmentOperatorPos;
    this.raw = other.raw;
    this.keywordEligible = other.keywordEligible;
  }
};
var RESERVED_WORDS = /* @__PURE__ */ new Map([
  ["if", Token.If],
  ["then", Token.Then],
  ["else", Token.Else],
  ["elif", Token.Elif],
  ["fi", Token.Fi],
  ["do", Token.Do],
  ["done", Token.Done],
  ["for", Token.For],
  ["while", Token.While],
  ["until", Token.Until],
  ["in", Token.In],
  ["case", Token.Case],
  ["esac", Token.Esac],
  ["function", Token.Function],
  ["select", Token.Select],
  ["coproc", Token.Coproc],
  ["!", Token.Bang],
  ["{", Token.LBrace],
  ["}", Token.RBrace]
]);
var charType = new Uint8Array(128);
charType[CH_PIPE] = 1;
charType[CH_AMP] = 1;
charType[CH_SEMI] = 1;
charType[CH_LPAREN] = 1;
charType[CH_RPAREN] = 1;
charType[CH_LT] = 1;
charType[CH_GT] = 1;
charType[CH_SPACE] = 1;
charType[CH_TAB] = 1;
charType[CH_NL] = 1;
charType[CH_BACKSLASH] = 2;
charType[CH_SQUOTE] = 2;
charType[CH_DQUOTE] = 2;
charType[CH_DOLLAR] = 2;
charType[CH_BACKTICK] = 2;
charType[CH_LBRACE] = 2;
function skipBlanks(source, pos, end) {
  while (pos < end) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_SPACE || ch === CH_TAB)
      pos++;
    else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
      pos += 2;
    else
      break;
  }
  return pos;
}
function isMetachar(ch) {
  return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
  let p = skipLineContinuations(src, pos, end);
  if (p < end && !isMetachar(src.charCodeAt(p)))
    return false;
  const subject = p = skipBlanks(src, p, end);
  while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
    p++;
  if (p >= end)
    return true;
  const next = src.charCodeAt(p);
  if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
    return false;
  if (p === subject)
    return next !== CH_NL;
  if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
    return true;
  for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL; )
    p = skipBlanks(src, p + 1, end);
  if (p >= end || src.charCodeAt(p) === CH_HASH)
    return true;
  const after = skipLineContinuations(src, p + 2, end);
  return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
var arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
  CH_TAB,
  CH_NL,
  CH_SPACE,
  CH_BANG,
  CH_PERCENT,
  CH_AMP,
  CH_LPAREN,
  CH_RPAREN,
  CH_STAR,
  CH_PLUS,
  CH_COMMA,
  CH_DASH,
  CH_SLASH,
  CH_COLON,
  CH_LT,
  CH_EQ,
  CH_GT,
  CH_QUESTION,
  CH_CARET,
  CH_PIPE
]) {
  arithmeticWordDelimiter[ch] = 1;
}
function hasEmbeddedWordStructure(source, start, end) {
  for (let pos = start; pos < end; pos++) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_BACKSLASH || ch === CH_SQUOTE || ch === CH_DQUOTE || ch === CH_DOLLAR || ch === CH_BACKTICK || (ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN) {
      return true;
    }
  }
  return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
  let depth = 0;
  let ternaryDepth = 0;
  for (let i = 0; i < s.length; i++) {
    const c = s.charCodeAt(i);
    if (c === CH_BACKSLASH) {
      i++;
      continue;
    }
    if (c === CH_LBRACE) {
      depth++;
      continue;
    }
    if (c === CH_RBRACE) {
      if (depth > 0)
        depth--;
      continue;
    }
    if (c === CH_SQUOTE) {
      i++;
      while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
        i++;
      continue;
    }
    if (c === CH_DQUOTE) {
      i++;
      while (i < s.length) {
        const quoted2 = s.charCodeAt(i);
        if (quoted2 === CH_DQUOTE)
          break;
        if (quoted2 === CH_BACKSLASH) {
          i += 2;
          continue;
        }
        const nestedEnd2 = findNestedEnd?.(i, true) ?? i;
        if (nestedEnd2 > i) {
          i = nestedEnd2;
          continue;
        }
        i++;
      }
      continue;
    }
    const nestedEnd = findNestedEnd?.(i, false) ?? i;
    if (nestedEnd > i) {
      i = nestedEnd - 1;
      continue;
    }
    if (pairTernaries && depth === 0) {
      if (c === CH_QUESTION) {
        ternaryDepth++;
        continue;
      }
      if (c === CH_COLON && ternaryDepth > 0) {
        ternaryDepth--;
        continue;
      }
    }
    if (c === target && depth === 0)
      return i;
  }
  return -1;
}
var isIdChar = new Uint8Array(128);
for (let i = CH_a; i <= CH_z; i++)
  isIdChar[i] = 3;
for (let i = CH_A; i <= CH_Z; i++)
  isIdChar[i] = 3;
for (let i = CH_0; i <= CH_9; i++)
  isIdChar[i] = 2;
isIdChar[CH_UNDERSCORE] = 3;
var extglobPrefix = new Uint8Array(128);
extglobPrefix[CH_QUESTION] = 1;
extglobPrefix[CH_AT] = 1;
extglobPrefix[CH_STAR] = 1;
extglobPrefix[CH_PLUS] = 1;
extglobPrefix[CH_BANG] = 1;
extglobPrefix[CH_EQ] = 1;
function isExtglobOpen(prefix) {
  return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
var extglobOp = {
  [CH_QUESTION]: "?",
  [CH_AT]: "@",
  [CH_STAR]: "*",
  [CH_PLUS]: "+",
  [CH_BANG]: "!"
};
function isDQChild(p) {
  const t = p.type;
  return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start, end) {
  for (let i = start; i < end; i++) {
    const c = src.charCodeAt(i);
    if (c < CH_0 || c > CH_9)
      return false;
  }
  return end > start;
}
var ASSIGNMENT_INVALID = -1;
var ASSIGNMENT_NAME_START = 0;
var ASSIGNMENT_NAME = 1;
var ASSIGNMENT_AFTER_INDEX = 2;
var ASSIGNMENT_AFTER_PLUS = 3;
var ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head2, tail) {
  const last = head2[head2.length - 1];
  const first = tail[0];
  let start = 0;
  if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
    head2[head2.length - 1] = {
      type: "Literal",
      pos: last.pos,
      end: first.end,
      text: last.text + first.text,
      value: last.value + first.value
    };
    start = 1;
  }
  for (let i = start; i < tail.length; i++)
    head2.push(tail[i]);
  return head2;
}
function isMatchedAssignment(state) {
  return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
  return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
  let state = initialState;
  for (let i = start; i < end && state >= 0; i++) {
    const c = src.charCodeAt(i);
    if (state >= ASSIGNMENT_INDEX_BASE) {
      if (c === CH_LBRACKET)
        state++;
      else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
        state = ASSIGNMENT_AFTER_INDEX;
    } else if (state === ASSIGNMENT_NAME_START) {
      state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_NAME) {
      if (c < 128 && isIdChar[c] & 2)
        continue;
      if (c === CH_LBRACKET)
        state = ASSIGNMENT_INDEX_BASE + 1;
      else if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_AFTER_INDEX) {
      if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else {
      state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    }
  }
  return state;
}
function setToken(out, token, value2, pos = 0, end = 0) {
  out.token = token;
  out._value = value2;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = false;
  out.keywordEligible = false;
}
function setSpanToken(out, token, pos, end, raw) {
  out.token = token;
  out._value = null;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = raw;
  out.keywordEligible = false;
}
function matchReservedWord(src, start, len) {
  switch (src.charCodeAt(start)) {
    case CH_BANG:
      return len === 1 ? Token.Bang : void 0;
    case CH_LBRACE:
      return len === 1 ? Token.LBrace : void 0;
    case CH_RBRACE:
      return len === 1 ? Token.RBrace : void 0;
    case 105: {
      if (len !== 2)
        return void 0;
      const c = src.charCodeAt(start + 1);
      return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
    }
    case 102:
      if (len === 2)
        return src.charCodeAt(start + 1) === 105 ? Token.Fi : void 0;
      if (len === 3)
        return src.startsWith("for", start) ? Token.For : void 0;
      if (len === 8)
        return src.startsWith("function", start) ? Token.Function : void 0;
      return void 0;
    case 116:
      return len === 4 && src.startsWith("then", start) ? Token.Then : void 0;
    case 101:
      if (len !== 4)
        return void 0;
      if (src.startsWith("else", start))
        return Token.Else;
      if (src.startsWith("elif", start))
        return Token.Elif;
      if (src.startsWith("esac", start))
        return Token.Esac;
      return void 0;
    case 100:
      if (len === 2)
        return src.charCodeAt(start + 1) === 111 ? Token.Do : void 0;
      if (len === 4)
        return src.startsWith("done", start) ? Token.Done : void 0;
      return void 0;
    case 99:
      if (len === 4)
        return src.startsWith("case", start) ? Token.Case : void 0;
      if (len === 6)
        return src.startsWith("coproc", start) ? Token.Coproc : void 0;
      return void 0;
    case 119:
      return len === 5 && src.startsWith("while", start) ? Token.While : void 0;
    case 117:
      return len === 5 && src.startsWith("until", start) ? Token.Until : void 0;
    case 115:
      return len === 6 && src.startsWith("select", start) ? Token.Select : void 0;
    default:
      return void 0;
  }
}
var LexContext = {
  Normal: 0,
  CommandStart: 1,
  TestMode: 2,
  // After a prefix element: assignments still recognized, reserved words not.
  CommandPrefix: 3,
  // Assignment arguments retain ordinary word boundaries inside subscripts.
  Declaration: 4,
  ArrayElement: 5,
  FunctionName: 6,
  CasePattern: 7,
  // Arguments of eval and let: ordinary words, but `name=(…)` keeps its array value as in Bash.
  EvalArgument: 8
};
function isBraceCommandOpener(after) {
  return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
var Lexer = class _Lexer {
  static _findSubstitutionEnd;
  src;
  srcEnd;
  parenBoundary;
  pos;
  current;
  nextState;
  hasPeek;
  pendingHereDocs;
  substitutionContext;
  _errors = null;
  _buildParts = false;
  // Build processed text while scanning. Off on the normal token path (values
  // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
  // command bodies, and bounded value re-lexes. _buildParts implies it.
  _buildValue = false;
  // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
  // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
  _nestingDepth = 0;
  // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
  // parsed in place against the original source — every position is then absolute, with
  // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
  constructor(src, start = 0, end = src.length, parenBoundary = false, context5 = createSubstitutionContext()) {
    this.src = src;
    this.srcEnd = end;
    this.parenBoundary = parenBoundary;
    this.pos = start;
    this.current = new TokenValue(this);
    this.nextState = new TokenValue(this);
    this.hasPeek = false;
    this.pendingHereDocs = null;
    this.substitutionContext = context5;
    if (start === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
      const nl = src.indexOf("\n");
      this.pos = nl === -1 ? this.srcEnd : nl + 1;
    }
  }
  getSource() {
    return this.src;
  }
  // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
  fork(start, end, parenBoundary = false) {
    const lexer = new _Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
    lexer._nestingDepth = this._nestingDepth;
    return lexer;
  }
  getSubstitutionContext() {
    return this.substitutionContext;
  }
  get errors() {
    return this._errors ?? (this._errors = []);
  }
  // A substitution's script parses lazily, one level below the window it was found in, in
  // place over `inner` at `start`, sharing this scan's substitution boundaries.
  commandExpansion(pos, text4, start, inner, parenBoundary = false) {
    const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text4, window);
  }
  // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
  // substring of the source: that script parses the decoded body as its own source.
  decodedCommandExpansion(pos, text4, inner) {
    const window = this.scriptWindow(inner, 0, inner.length, false, true);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text4, window);
  }
  processSubstitution(pos, text4, operator, inner) {
    const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
    return new ProcessSubstitutionImpl(pos, this.pos, text4, operator, window);
  }
  // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
  scriptWindow(source, start, end, parenBoundary, decoded = false) {
    if (this._nestingDepth > MAX_SYNTAX_NESTING)
      return void 0;
    const context5 = decoded ? void 0 : this.substitutionContext;
    return { source, start, end, depth: this._nestingDepth + 1, parenBoundary, context: context5 };
  }
  getPos() {
    return this.pos;
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    if (_Lexer._findSubstitutionEnd === void 0)
      return -1;
    return _Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
  }
  /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
  _tokenValue(pos, end, raw) {
    return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
  }
  // Re-lex [start, end) in value mode to produce the processed word text. Bounded
  // to the span, so every expansion the original scan consumed closes within it.
  // Errors were already reported by the original scan; suppress duplicates.
  wordValueOf(start, end) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedBuildValue = this._buildValue;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    this.pos = start;
    this.srcEnd = end;
    this._buildValue = true;
    this.readWordText();
    if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = start;
      this.readWordText(true);
    }
    const value2 = this._wordText;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._buildValue = savedBuildValue;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    return value2;
  }
  /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
  findClosingBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._bracketWindow;
    if (!window || window.limit !== limit) {
      window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
      this._bracketWindow = window;
    }
    if (start > window.last)
      return -1;
    if (window.depth !== this._nestingDepth) {
      window = { limit, depth: this._nestingDepth, last: window.last };
      this._bracketWindow = window;
    }
    if (window.failed?.has(start))
      return -1;
    const unmatched = [];
    const close3 = this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, true, unmatched);
    if (close3 === -1) {
      const failed = window.failed ?? (window.failed = /* @__PURE__ */ new Set());
      for (const starts of unmatched)
        for (const pos of starts)
          failed.add(pos);
    }
    return close3;
  }
  /** Find the closing bracket of `$[ … ]`, which unlike a subscript does not recurse into `${ }`. */
  findClosingArithmeticBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._arithmeticBracketWindow;
    if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
      window = { end: limit, depth: this._nestingDepth, failed: /* @__PURE__ */ new Set() };
      this._arithmeticBracketWindow = window;
    }
    if (window.failed.has(start))
      return -1;
    return this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, false, void 0, window.failed);
  }
  /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
  findClosingBrace(start, end = this.srcEnd) {
    return this.findClosingShellDelimiter(start, end, CH_RBRACE);
  }
  /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
  findClosingParenthesis(start, end = this.srcEnd) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.pos = start;
    this.srcEnd = Math.min(end, this.srcEnd);
    this.extractBalanced();
    const close3 = this._unbalanced ? -1 : this.pos - 1;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return close3;
  }
  /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
  findArithmeticExpansionEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start + 1;
    scanner.scanArithmeticBody();
    return scanner.pos;
  }
  /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
  findArithmeticWordEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start;
    return scanner.scanArithmeticWordEnd();
  }
  scanArithmeticWordEnd() {
    while (this.pos < this.srcEnd) {
      const ch = this.src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += 2;
        continue;
      }
      if (ch === CH_LBRACKET) {
        const close3 = this.findClosingBracket(this.pos + 1);
        if (close3 !== -1) {
          this.pos = close3 + 1;
          continue;
        }
      }
      if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
        continue;
      }
      if (ch < 128 && arithmeticWordDelimiter[ch])
        break;
      this.pos++;
    }
    return this.pos;
  }
  // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
  // quotes and backslashes are opaque, so a `)` inside `${…}`, `$(…)` or `<(…)` can close the group.
  findExtglobEnd(start) {
    const src = this.src;
    const len = this.srcEnd;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    let depth = 1;
    let pos = start;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_RPAREN && --depth === 0)
        break;
      if (ch === CH_LPAREN)
        depth++;
      if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
        this.pos = pos + 1;
        if (ch === CH_SQUOTE)
          this.skipSQ();
        else
          this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else {
        pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    return pos < len ? pos : -1;
  }
  // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
  findClosingShellDelimiter(start, end, closing, array2 = false, braces = true, bracketStarts, failedBrackets) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.srcEnd = Math.min(end, this.srcEnd);
    const delimiters = [closing];
    bracketStarts?.push([]);
    const failedStarts = failedBrackets ? [start] : void 0;
    let pos = start;
    let wordStart = true;
    let invalid = -1;
    while (pos < this.srcEnd) {
      const expected = delimiters[delimiters.length - 1];
      if (bracketStarts && expected === CH_RBRACKET)
        bracketStarts[bracketStarts.length - 1].push(pos);
      const ch = this.src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
          wordStart = false;
        pos += 2;
        continue;
      }
      if (ch === CH_HASH && array2 && delimiters.length === 1 && wordStart) {
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
          pos++;
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_BACKTICK) {
        pos++;
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
          if (this.src.charCodeAt(pos) === CH_BACKSLASH)
            pos++;
          pos++;
        }
        if (pos < this.srcEnd)
          pos++;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN || (ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
        const after = this.src.charCodeAt(pos + 1);
        if (after === CH_SQUOTE) {
          pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
          wordStart = false;
          continue;
        }
        if (after === CH_DOLLAR) {
          pos += 2;
          wordStart = false;
          continue;
        }
        if (after === CH_LBRACE && braces) {
          delimiters.push(CH_RBRACE);
          bracketStarts?.push([]);
          pos += 2;
          wordStart = false;
          continue;
        }
      }
      if (array2 && delimiters.length === 1) {
        if (ch === CH_LBRACKET && wordStart) {
          delimiters.push(CH_RBRACKET);
          bracketStarts?.push([]);
        } else if (invalid === -1 && (ch === CH_SEMI || ch === CH_AMP || ch === CH_PIPE || ch === CH_LT || ch === CH_GT || ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) {
          invalid = pos;
        }
      }
      if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
        delimiters.push(CH_RBRACKET);
        bracketStarts?.push([]);
        failedStarts?.push(pos + 1);
      } else if (expected === CH_RPAREN && ch === CH_LPAREN) {
        delimiters.push(CH_RPAREN);
        bracketStarts?.push([]);
      } else if (ch === expected) {
        delimiters.pop();
        failedStarts?.pop();
        bracketStarts?.pop();
        if (delimiters.length === 0) {
          this.pos = savedPos;
          this.srcEnd = savedEnd;
          this._bracketWindow = savedBracketWindow;
          this._arithmeticBracketWindow = savedArithmeticBracketWindow;
          this._unbalanced = savedUnbalanced;
          if (invalid !== -1)
            this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
          return pos;
        }
        wordStart = false;
        pos++;
        continue;
      }
      wordStart = ch < 128 && (charType[ch] & 1) !== 0;
      pos++;
    }
    if (failedStarts)
      for (const start2 of failedStarts)
        failedBrackets.add(start2);
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return -1;
  }
  // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
  // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
  // ends the word before the brace closes. The word scan reports errors in the skipped text.
  scanBraceExpansion(start, results) {
    const src = this.src;
    const len = this.srcEnd;
    const cached2 = results.get(start);
    if (cached2 !== void 0)
      return cached2;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    const frames = [start, 0];
    let pos = start + 1;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      const type = ch < 128 ? charType[ch] : 0;
      if (type === 0) {
        pos++;
        if (ch === CH_RBRACE) {
          const hasSep = frames.pop();
          results.set(frames.pop(), hasSep ? pos : -1);
          if (frames.length === 0)
            break;
        } else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) {
          frames[frames.length - 1] = 1;
        }
        continue;
      }
      const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
      if (type & 1) {
        if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
          this.pos = pos + 2;
          this.extractBalanced();
          pos = this.pos;
        } else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
          const close3 = this.findExtglobEnd(pos + 1);
          if (close3 === -1)
            break;
          pos = close3 + 1;
        } else {
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
      } else if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_LBRACE) {
        frames.push(pos, 0);
        pos++;
      } else if (next === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else if (next === CH_LBRACE) {
        const close3 = this.findClosingBrace(pos + 2, len);
        if (close3 === -1)
          break;
        pos = close3 + 1;
      } else if (next === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
      } else {
        pos++;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    for (let index = 0; index < frames.length; index += 2)
      results.set(frames[index], -1);
    return results.get(start);
  }
  skipSubshellBody() {
    this.extractBalanced(false);
    return this._unbalanced ? -1 : this.pos;
  }
  skipCompoundBody(closeToken) {
    const frames = [
      { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" }
    ];
    let commandStart = true;
    for (; ; ) {
      const phase = frames[frames.length - 1].phase;
      let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
      if (phase === "function-name")
        ctx = LexContext.FunctionName;
      else if (phase === "case-pattern" && commandStart)
        ctx = LexContext.CasePattern;
      const value2 = this.next(ctx);
      const token = value2.token;
      if (token === Token.EOF)
        return -1;
      const last = frames.length - 1;
      const frame = frames[last];
      if (frame.phase === "function-name") {
        if (token === Token.Newline)
          continue;
        frame.phase = "function-body";
        commandStart = true;
        continue;
      } else if (frame.phase === "function-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = "commands";
        commandStart = true;
        if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
          this.next(LexContext.Normal);
          frame.phase = "function-body";
          continue;
        }
      } else if (frame.phase === "coproc-command") {
        if (token === Token.Newline)
          continue;
        if (token === Token.Word) {
          frame.phase = "coproc-body";
          commandStart = true;
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "coproc-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = token === Token.Word && value2.keywordEligible && value2.value === "time" ? "time-command" : "commands";
        commandStart = true;
        if (frame.phase === "time-command")
          continue;
      } else if (frame.phase === "time-command") {
        if (token === Token.Word && value2.keywordEligible && value2.value === "-p") {
          frame.phase = "time-command-after-p";
          continue;
        }
        if (token === Token.Word && value2.keywordEligible && value2.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "time-command-after-p") {
        if (token === Token.Word && value2.keywordEligible && value2.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "for-header") {
        if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
          commandStart = true;
          continue;
        }
        if (token === Token.Do || token === Token.LBrace) {
          frame.close = token === Token.Do ? Token.Done : Token.RBrace;
          frame.phase = "commands";
          commandStart = true;
          continue;
        }
      } else if (frame.phase === "case-word") {
        if (token === Token.Newline)
          continue;
        frame.phase = "case-in";
        commandStart = false;
        continue;
      } else if (frame.phase === "case-in") {
        if (token === Token.Newline) {
          commandStart = true;
          continue;
        }
        frame.phase = "case-pattern";
        commandStart = true;
        continue;
      } else if (frame.phase === "case-pattern") {
        if (token === Token.Esac && commandStart) {
          frames.pop();
          if (frames.length === 0)
            return value2.end;
          commandStart = false;
          continue;
        }
        if (token === Token.RParen) {
          frame.phase = "commands";
          commandStart = true;
        } else {
          commandStart = token === Token.Newline;
        }
        continue;
      }
      if (token === frame.close) {
        frames.pop();
        if (frames.length === 0)
          return value2.end;
        commandStart = false;
        continue;
      }
      if (commandStart) {
        switch (token) {
          case Token.LParen:
            frames.push({ close: Token.RParen, phase: "commands" });
            break;
          case Token.LBrace:
            frames.push({ close: Token.RBrace, phase: "commands" });
            break;
          case Token.If:
            frames.push({ close: Token.Fi, phase: "commands" });
            break;
          case Token.For:
            frames.push({ close: Token.Done, phase: "for-header" });
            break;
          case Token.While:
          case Token.Until:
          case Token.Select:
            frames.push({ close: Token.Done, phase: "commands" });
            break;
          case Token.Case:
            frames.push({ close: Token.Esac, phase: "case-word" });
            break;
          case Token.DblLBracket:
            if (!this.skipTestCommandBody())
              return -1;
            commandStart = false;
            continue;
          case Token.Assignment:
          case Token.Redirect:
          case Token.Bang:
          case Token.Then:
          case Token.Else:
          case Token.Elif:
          case Token.Do:
          case Token.In:
            break;
          case Token.Semi:
          case Token.Newline:
          case Token.Pipe:
          case Token.And:
          case Token.Or:
          case Token.Amp:
          case Token.DoubleSemi:
          case Token.SemiAmp:
          case Token.DoubleSemiAmp:
            break;
          case Token.Function:
            frame.phase = "function-name";
            break;
          case Token.Coproc:
            frame.phase = "coproc-command";
            break;
          default:
            if (token === Token.Word && value2.keywordEligible && value2.value === "time") {
              frame.phase = "time-command";
              commandStart = true;
            } else {
              commandStart = false;
            }
            continue;
        }
      }
      switch (token) {
        case Token.Semi:
        case Token.Newline:
        case Token.Pipe:
        case Token.And:
        case Token.Or:
        case Token.Amp:
          commandStart = true;
          break;
        case Token.DoubleSemi:
        case Token.SemiAmp:
        case Token.DoubleSemiAmp:
          if (frame.close === Token.Esac)
            frame.phase = "case-pattern";
          commandStart = true;
          break;
        case Token.RParen:
          commandStart = true;
          break;
      }
    }
  }
  skipTestGroup() {
    let depth = 1;
    for (; ; ) {
      const value2 = this.next(LexContext.TestMode);
      if (value2.token === Token.EOF)
        return -1;
      if (value2.token === Token.DblRBracket) {
        this.unshift(value2);
        return -1;
      }
      if (value2.token === Token.LParen)
        depth++;
      else if (value2.token === Token.RParen && --depth === 0)
        return value2.end;
    }
  }
  skipTestCommandBody() {
    for (; ; ) {
      const token = this.next(LexContext.TestMode).token;
      if (token === Token.DblRBracket)
        return true;
      if (token === Token.EOF)
        return false;
    }
  }
  /** Set position and scan a word, building parts. Used by computeWordParts. */
  buildWordParts(startPos) {
    this._buildParts = true;
    this.pos = startPos;
    this.readWordText();
    if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = startPos;
      this.readWordText(true);
    }
    return this._wordParts;
  }
  /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
  buildEmbeddedWordParts(startPos, arithmetic = false) {
    this._buildParts = true;
    this.pos = startPos;
    this.readInnerWordText(false, arithmetic);
    return this._wordParts;
  }
  buildArrayElementParts(startPos) {
    const close3 = this.findClosingBracket(startPos + 1);
    if (close3 === -1)
      return this.buildWordParts(startPos);
    const src = this.src;
    this._buildParts = true;
    const head2 = hasEmbeddedWordStructure(src, startPos, close3 + 1) ? this.parseSubFieldWord(startPos, close3 + 1, "embedded") : void 0;
    this.pos = close3 + 1;
    this.readWordText(false, LexContext.ArrayElement);
    const end = this.pos;
    const operator = skipLineContinuations(src, close3 + 1, end);
    const after = src.charCodeAt(operator);
    const keyed = after === CH_EQ || after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ;
    let headParts = head2?.parts;
    let tailParts = this._wordParts;
    if (keyed)
      tailParts = parseGlobParts(src, close3 + 1, end, tailParts) ?? tailParts;
    if (!headParts && !tailParts)
      return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
    const headText = src.slice(startPos, close3 + 1);
    if (!headParts)
      headParts = [{ type: "Literal", pos: startPos, end: close3 + 1, text: headText, value: head2?.value ?? headText }];
    if (!tailParts)
      tailParts = end > close3 + 1 ? [{ type: "Literal", pos: close3 + 1, end, text: src.slice(close3 + 1, end), value: this._wordText }] : [];
    let parts = joinWordParts(headParts, tailParts);
    if (!keyed)
      parts = parseGlobParts(src, startPos, end, parts) ?? parts;
    return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
  }
  /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
  buildHereDocParts(bodyPos, bodyEnd) {
    this._buildParts = true;
    const src = this.src;
    const parts = [];
    let hasExpansion = false;
    let litBuf = "";
    let litStart = bodyPos;
    let i = bodyPos;
    const flushLit = () => {
      if (i > litStart) {
        parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
        litBuf = "";
      }
    };
    while (i < bodyEnd) {
      const ch = src.charCodeAt(i);
      if (ch === 92) {
        if (i + 1 < bodyEnd) {
          const nc = src.charCodeAt(i + 1);
          if (nc === CH_NL) {
            i += 2;
            continue;
          }
          if (nc === 36 || nc === 96 || nc === 92) {
            litBuf += String.fromCharCode(nc);
            i += 2;
            continue;
          }
        }
        litBuf += "\\";
        i++;
        continue;
      }
      if (ch === 36 && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readDollar();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      if (ch === 96) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readBacktickExpansion();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      litBuf += src[i];
      i++;
    }
    flushLit();
    return hasExpansion ? parts : null;
  }
  registerHereDocTarget(target) {
    if (this.pendingHereDocs === null)
      return;
    for (const hd of this.pendingHereDocs) {
      if (!hd.target) {
        hd.target = target;
        return;
      }
    }
  }
  // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
  // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
  // process substitution and `|` never delimits). An unquoted `(` opens a
  // group that consumes everything — `]]`, newlines, and metacharacters
  // included — until its matching `)`; inside a group only quotes stay opaque
  // and expansion parens count naively, matching bash. Quotes and expansions
  // at depth zero skip via the same readers normal words use, so their errors
  // and spans stay identical. The token is the raw source span; value and
  // parts resolve lazily like every other word.
  readTestRegexWord() {
    this.hasPeek = false;
    this.skipSpacesAndTabs();
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    let depth = 0;
    while (this.pos < len) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_LPAREN) {
        depth++;
        this.pos++;
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
        continue;
      }
      if (ch === CH_SQUOTE) {
        const quotePos = this.pos++;
        const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({
            message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
            pos: quotePos
          });
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.readDoubleQuoted();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (depth > 0) {
        if (ch === CH_RPAREN)
          depth--;
        this.pos++;
        continue;
      }
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const subPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated process substitution", pos: subPos });
        continue;
      }
      if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
        break;
      this.pos++;
    }
    setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
    return this.current;
  }
  // Read C-style for expressions: called after first '(' consumed by parser.
  // Expects pos at second '('. Returns [init, test, update] raw text.
  readCStyleForExprs() {
    this.hasPeek = false;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
      this.pos++;
    const openPos = this.pos;
    if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
      this.pos++;
    const starts = [this.pos, 0, 0];
    const parts = ["", "", "", 0, 0, 0];
    let partIdx = 0;
    let depth = 1;
    let partStart = this.pos;
    let extra = false;
    const setPart = (end) => {
      const raw = src.slice(partStart, end);
      parts[partIdx] = raw.trim();
      parts[3 + partIdx] = starts[partIdx] + raw.length - raw.trimStart().length;
    };
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LPAREN) {
        depth++;
        this.pos++;
      } else if (c === CH_RPAREN) {
        depth--;
        if (depth === 0) {
          if (!extra)
            setPart(this.pos);
          if (partIdx < 2)
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          this.pos++;
          while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
            this.pos++;
          if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
            this.pos++;
          break;
        }
        this.pos++;
      } else if (c === CH_SEMI && depth === 1) {
        if (partIdx === 2) {
          if (!extra) {
            setPart(this.pos);
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          }
          extra = true;
          this.pos++;
          continue;
        }
        setPart(this.pos);
        partIdx++;
        this.pos++;
        partStart = this.pos;
        starts[partIdx] = partStart;
      } else if (c === CH_DOLLAR) {
        this.readDollar();
      } else if (c === CH_BACKTICK) {
        this.readBacktickExpansion();
      } else if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else {
        this.pos++;
      }
    }
    if (depth > 0) {
      if (!extra)
        setPart(this.pos);
      this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
    }
    return parts;
  }
  peek(ctx = LexContext.Normal) {
    if (!this.hasPeek) {
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
  // token is cached, so the caller's context must only be derived when a read actually happens.
  peekFollow(closers) {
    if (!this.hasPeek) {
      const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  next(ctx = LexContext.Normal) {
    if (this.hasPeek) {
      this.hasPeek = false;
      const temp = this.current;
      this.current = this.nextState;
      this.nextState = temp;
      return this.current;
    }
    this.readNext(this.current, ctx);
    return this.current;
  }
  unshift(tok) {
    this.nextState.copyFrom(tok);
    this.hasPeek = true;
  }
  readNext(out, ctx) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    let ch = 0;
    while (true) {
      pos = skipBlanks(src, pos, len);
      if (pos >= len)
        break;
      ch = src.charCodeAt(pos);
      if (ch === CH_NL && ctx === LexContext.TestMode) {
        this.pos = pos + 1;
        this.consumePendingHereDocs();
        pos = this.pos;
        continue;
      }
      if (ch !== CH_HASH)
        break;
      do
        pos++;
      while (pos < len && src.charCodeAt(pos) !== CH_NL);
    }
    this.pos = pos;
    if (pos >= len) {
      this.consumePendingHereDocs();
      setToken(out, Token.EOF, "", pos, pos);
      return;
    }
    const tokenStart = pos;
    if (ch === CH_NL) {
      this.pos++;
      this.consumePendingHereDocs();
      setToken(out, Token.Newline, "\n", tokenStart, this.pos);
      return;
    }
    if (ctx === LexContext.TestMode && (ch === CH_LT || ch === CH_GT) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
      this.pos++;
      setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
      out.keywordEligible = true;
      return;
    }
    if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
      return;
    if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
      return;
    this.readWord(out, ctx, tokenStart);
  }
  tryReadOperator(out, ch, ctx, tokenStart) {
    const src = this.src;
    const pos = this.pos;
    switch (ch) {
      case CH_LPAREN:
        if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const savedErrors = this.errors.length;
          this.readArithmeticCommand(out, tokenStart);
          if (!this._notArithmetic)
            return true;
          this.errors.length = savedErrors;
          this.pos = tokenStart;
        }
        this.pos++;
        setToken(out, Token.LParen, "(", tokenStart, this.pos);
        return true;
      case CH_RPAREN:
        this.pos++;
        setToken(out, Token.RParen, ")", tokenStart, this.pos);
        return true;
      case CH_LT:
      case CH_GT:
        return this.readRedirection(out, ch, tokenStart);
    }
    const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    switch (ch) {
      case CH_SEMI:
        if (next === CH_SEMI) {
          const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
          if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
            this.pos = thirdPos + 1;
            setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
            return true;
          }
          this.pos = nextPos + 1;
          setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Semi, ";", tokenStart, this.pos);
        return true;
      case CH_PIPE:
        if (next === CH_PIPE) {
          this.pos = nextPos + 1;
          setToken(out, Token.Or, "||", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Pipe, "|", tokenStart, this.pos);
        return true;
      case CH_AMP:
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.And, "&&", tokenStart, this.pos);
          return true;
        }
        if (next === CH_GT) {
          this.pos = nextPos + 1;
          const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
          const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
          if (append)
            this.pos = thirdPos + 1;
          return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
        }
        this.pos++;
        setToken(out, Token.Amp, "&", tokenStart, this.pos);
        return true;
      default:
        return false;
    }
  }
  readHereOperator(secondLessThan) {
    this.pos = secondLessThan + 1;
    const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
    const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
    if (third !== CH_LT && third !== CH_DASH)
      return "<<";
    this.pos = thirdPos + 1;
    return third === CH_LT ? "<<<" : "<<-";
  }
  readRedirection(out, ch, tokenStart) {
    const src = this.src;
    this.pos++;
    const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    if (next === CH_LPAREN && nextPos === this.pos) {
      this.readProcessSubstitution(out, tokenStart);
      return true;
    }
    let op = "";
    if (ch === CH_LT) {
      if (next === CH_LT) {
        op = this.readHereOperator(nextPos);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          const targetPos = this.pos;
          if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
            this.readHereDocDelimiter();
          const hasTarget = this.pos > targetPos;
          if (hasTarget) {
            (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
          setToken(out, Token.Redirect, op, tokenStart, this.pos);
          out.content = hasTarget ? this._hereDelim : void 0;
          out.delimiterQuoted = hasTarget && this._hereQuoted;
          out.targetPos = targetPos;
          out.targetEnd = hasTarget ? this.pos : targetPos;
          return true;
        }
      } else if (next === CH_GT) {
        op = "<>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = "<&";
        this.pos = nextPos + 1;
      } else {
        op = "<";
      }
    } else {
      if (next === CH_GT) {
        op = ">>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = ">&";
        this.pos = nextPos + 1;
      } else if (next === CH_PIPE) {
        op = ">|";
        this.pos = nextPos + 1;
      } else {
        op = ">";
      }
    }
    return this.readRedirectTarget(out, op, tokenStart);
  }
  readRedirectTarget(out, op, tokenStart) {
    const src = this.src;
    this.skipSpacesAndTabs();
    if (this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      const targetPos = this.pos;
      if (nc !== CH_NL && nc !== CH_HASH)
        this.readRedirectTargetText();
      this.redirectToken(out, op, tokenStart, targetPos);
      return true;
    }
    this.redirectToken(out, op, tokenStart, this.pos);
    return true;
  }
  // Redirect targets keep their processed text eagerly (it becomes the target
  // word's content), so scan them in value mode.
  readRedirectTargetText() {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    this.readWordText();
    this._buildValue = savedBuildValue;
  }
  redirectToken(out, operator, tokenStart, targetPos) {
    const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
    setToken(out, Token.Redirect, operator, tokenStart, this.pos);
    out.content = hasTarget ? this._wordText : void 0;
    out.targetPos = targetPos;
    out.targetEnd = hasTarget ? this.pos : targetPos;
  }
  readProcessSubstitution(out, tokenStart) {
    this.pos = tokenStart;
    this.readWordText(false, LexContext.Normal, true);
    setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
  }
  // The delimiter is the word after quote removal: quote and escape segments may
  // appear anywhere in the word, any of them makes the heredoc quoted, and inside
  // double quotes a backslash is removed only before $ ` " \.
  readHereDocDelimiter() {
    const src = this.src;
    const len = this.srcEnd;
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    let delimiter2 = "";
    let quoted2 = false;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_SQUOTE) {
        quoted2 = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          delimiter2 += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DQUOTE) {
        quoted2 = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
            const next = src.charCodeAt(this.pos + 1);
            if (next === CH_NL) {
              this.pos += 2;
              continue;
            }
            if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
              this.pos++;
          }
          delimiter2 += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_BACKSLASH) {
        if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
          this.pos += 2;
          continue;
        }
        quoted2 = true;
        this.pos++;
        if (this.pos < len) {
          delimiter2 += src[this.pos];
          this.pos++;
        } else {
          delimiter2 += "\\";
        }
      } else if (c === CH_BACKTICK) {
        const btStart = this.pos;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        delimiter2 += src.slice(btStart, this.pos);
      } else if (c === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted2 = true;
        this.readDollar();
        delimiter2 += this._resultText;
      } else if (c < 128 && charType[c] & 1) {
        break;
      } else {
        delimiter2 += src[this.pos];
        this.pos++;
      }
    }
    this._buildValue = savedBuildValue;
    this._hereDelim = delimiter2;
    this._hereQuoted = quoted2;
  }
  consumePendingHereDocs() {
    const pending = this.pendingHereDocs;
    if (pending === null || pending.length === 0)
      return;
    for (const hd of pending) {
      const bodyPos = this.pos;
      const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
      if (hd.target) {
        hd.target.body.pos = bodyPos;
        hd.target.body.end = bodyEnd;
        hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
        if (this.hereDocClosingPos !== -1)
          hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
      }
    }
    pending.length = 0;
  }
  hereDocClosingPos = -1;
  hereDocClosingEnd = -1;
  // Advance past the heredoc body and its delimiter line; return the body end
  // (start of the delimiter line, or srcEnd when delimited by end-of-input).
  // With parenEnds (inside $(...)), a line starting with the delimiter directly
  // followed by ")" also terminates the body, resuming at the ")" — bash treats
  // the substitution's closing paren as end-of-file for its heredocs.
  // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
  matchHereDocDelimiter(delimiter2, lineStart, end, join15) {
    const src = this.src;
    let pos = lineStart;
    for (let i = 0; i < delimiter2.length; ) {
      if (join15 && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
        pos += 2;
        continue;
      }
      if (pos >= end || src.charCodeAt(pos) !== delimiter2.charCodeAt(i))
        return -1;
      pos++;
      i++;
    }
    return pos;
  }
  // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
  logicalLineEnd(from, end, join15) {
    const src = this.src;
    let lineEnd = src.indexOf("\n", from);
    while (lineEnd !== -1 && lineEnd < end) {
      if (!join15)
        return lineEnd;
      let backslashes = lineEnd;
      while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
        backslashes--;
      if ((lineEnd - backslashes) % 2 === 0)
        return lineEnd;
      from = lineEnd + 1;
      lineEnd = src.indexOf("\n", from);
    }
    return end;
  }
  skipHereDocBody(delimiter2, strip, parenEnds = false, quoted2 = false) {
    this.hereDocClosingPos = -1;
    this.hereDocClosingEnd = -1;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len) {
      let lineStart = this.pos;
      const lineEnd = this.logicalLineEnd(lineStart, len, !quoted2);
      for (; ; ) {
        const before = lineStart;
        if (strip)
          while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
            lineStart++;
        if (!quoted2)
          lineStart = skipLineContinuations(src, lineStart, lineEnd);
        if (lineStart === before)
          break;
      }
      let afterDelim = this.matchHereDocDelimiter(delimiter2, lineStart, lineEnd, !quoted2);
      if (afterDelim !== -1 && !quoted2)
        afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
      if (afterDelim === lineEnd) {
        const bodyEnd = this.pos;
        if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
          this.hereDocClosingPos = lineStart;
          this.hereDocClosingEnd = lineEnd;
        }
        this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        return bodyEnd;
      }
      if (parenEnds && afterDelim !== -1) {
        let paren = afterDelim;
        while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
          paren++;
        if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
          const bodyEnd = this.pos;
          this.pos = afterDelim;
          return bodyEnd;
        }
      }
      this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
    }
    return this.pos;
  }
  _wordText = "";
  _wordRaw = false;
  _wordQuoted = false;
  _wordHasExpansions = false;
  _wordKeywordEligible = false;
  _wordAssignmentState;
  _bracketWindow;
  _arithmeticBracketWindow;
  _wordParts = null;
  _resultText = "";
  // True when the last $-construct's value is exactly its raw source span.
  _resultIsRaw = true;
  _resultHasExpansion = false;
  _resultPart;
  // Set by extractBalanced when the input ended before the closing paren, so
  // callers can report the construct they were scanning.
  _unbalanced = false;
  // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
  // caller can re-read it as a subshell or command substitution instead.
  _notArithmetic = false;
  _arithUnterminated = false;
  _dqText = "";
  _dqHasExpansions = false;
  _dqParts = null;
  // Content end (before the closing quote, or end of input when unterminated).
  _dqEnd = 0;
  _hereDelim = "";
  _hereQuoted = false;
  readWord(out, ctx, tokenStart = 0) {
    const errorStart = this._errors === null ? 0 : this._errors.length;
    this.readWordText(false, ctx, true);
    if (ctx === LexContext.Normal) {
      const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
      if (!this._wordRaw || next !== CH_LT && next !== CH_GT) {
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
        out.keywordEligible = this._wordKeywordEligible;
        return;
      }
    }
    this.classifyWord(out, ctx, tokenStart, errorStart);
  }
  isRedirectVariable(start, end) {
    const src = this.src;
    for (let i = start; i < end; i++) {
      const c = src.charCodeAt(i);
      if (c === CH_LBRACKET && i > start) {
        return i + 2 < end && src.charCodeAt(end - 1) === CH_RBRACKET && this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1;
      }
      if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2)))
        return false;
    }
    return end > start;
  }
  readArrayElement(out, tokenStart) {
    const close3 = this.findClosingBracket(tokenStart + 1);
    if (close3 === -1)
      return false;
    this.pos = close3 + 1;
    this.readWordText();
    setSpanToken(out, Token.Word, tokenStart, this.pos, true);
    return true;
  }
  classifyWord(out, ctx, tokenStart, errorStart) {
    const src = this.src;
    const raw = this._wordRaw;
    const hasExpansions = this._wordHasExpansions;
    const quoted2 = this._wordQuoted;
    const keywordEligible = this._wordKeywordEligible;
    let assignmentState = this._wordAssignmentState;
    const wordEnd = this.pos;
    const wordLen = wordEnd - tokenStart;
    if (ctx === LexContext.CasePattern) {
      let token = Token.Word;
      if (keywordEligible) {
        const reserved = raw ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
        if (reserved === Token.Esac)
          token = reserved;
      }
      setSpanToken(out, token, tokenStart, wordEnd, raw);
      out.keywordEligible = keywordEligible;
      return;
    }
    let value2 = null;
    if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
      const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
      if (!quoted2 || nextCh === CH_LT || nextCh === CH_GT) {
        value2 = this.wordValueOf(tokenStart, wordEnd);
      }
    }
    if (ctx === LexContext.CommandStart && keywordEligible) {
      if (raw) {
        if (wordLen <= 8) {
          const reserved = matchReservedWord(src, tokenStart, wordLen);
          if (reserved !== void 0) {
            setSpanToken(out, reserved, tokenStart, wordEnd, true);
            return;
          }
        }
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_LBRACKET && src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
          setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value2 !== null && value2.length > 0) {
        const fc = value2.charCodeAt(0);
        if (fc >= CH_a && fc <= CH_z && value2.length <= 8 || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
          const reserved = RESERVED_WORDS.get(value2);
          if (reserved !== void 0) {
            setToken(out, reserved, value2, tokenStart, wordEnd);
            return;
          }
        }
        if (fc === CH_LBRACKET && value2 === "[[") {
          setToken(out, Token.DblLBracket, value2, tokenStart, wordEnd);
          return;
        }
      }
    }
    if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
      if (assignmentState === void 0) {
        let eq = -1;
        let bracket = false;
        for (let i = tokenStart + 1; i < wordEnd; i++) {
          const c = src.charCodeAt(i);
          if (c === CH_EQ) {
            eq = i;
            break;
          }
          if (c === CH_LBRACKET)
            bracket = true;
        }
        if (eq !== -1 || ctx !== LexContext.Declaration && bracket) {
          assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
        }
      }
      if (assignmentState !== void 0) {
        if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          if (wordEnd < this.srcEnd) {
            if (this._errors !== null)
              this._errors.length = errorStart;
            this.pos = tokenStart;
            this.readWordText(true, ctx, true);
            if (this.pos > wordEnd) {
              this.classifyWord(out, ctx, tokenStart, errorStart);
              return;
            }
          }
          if (this._errors === null || this._errors.length === errorStart) {
            this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
          }
        }
        if (isMatchedAssignment(assignmentState)) {
          setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
          if (value2 !== null)
            out._value = value2;
          out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
          return;
        }
      }
    }
    if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
      if (raw) {
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_RBRACKET && src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
          setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value2 === "]]") {
        setToken(out, Token.DblRBracket, value2, tokenStart, wordEnd);
        return;
      }
    }
    if (!hasExpansions && this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      if (nc === CH_LT || nc === CH_GT) {
        if (raw) {
          const fc = src.charCodeAt(tokenStart);
          if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
            const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.fileDescriptor = fd;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
          if (fc === CH_LBRACE && src.charCodeAt(wordEnd - 1) === CH_RBRACE && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
            const varname = src.slice(tokenStart + 1, wordEnd - 1);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.variableName = varname;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
        }
      }
    }
    setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
    if (value2 !== null)
      out._value = value2;
    out.keywordEligible = keywordEligible;
  }
  // `subscripts` re-reads a word known to stop inside an array subscript, where
  // metacharacters are ordinary text.
  // `scanning` marks the first scan of a token, which decides where the word ends.
  readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const fastStart = pos;
    let exitCh = 0;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c < 128 && charType[c]) {
        exitCh = c;
        break;
      }
      pos++;
    }
    if (pos >= len || charType[exitCh] & 1 && !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) && !subscripts) {
      this.pos = pos;
      this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
      this._wordRaw = true;
      this._wordQuoted = false;
      this._wordHasExpansions = false;
      this._wordKeywordEligible = true;
      this._wordAssignmentState = void 0;
      if (this._buildParts) {
        this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
      }
      return;
    }
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    let text4 = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
    let quoted2 = false;
    let hasExpansions = false;
    let keywordEligible = true;
    let valueIsRaw = true;
    let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
    let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
    let parts;
    let litBuf = "";
    let litStart = 0;
    let hasGlobs = false;
    let braceResults;
    if (bp) {
      parts = [];
      litBuf = text4;
      litStart = fastStart;
      hasGlobs = text4.length > 0 && hasGlobCharacters(text4);
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch >= 128 || !charType[ch]) {
        const runStart = pos;
        pos++;
        while (pos < len) {
          const c = src.charCodeAt(pos);
          if (c < 128 && charType[c])
            break;
          pos++;
        }
        lastValueChar = src.charCodeAt(pos - 1);
        assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
        if (bt) {
          const chunk = src.slice(runStart, pos);
          text4 += chunk;
          if (bp) {
            litBuf += chunk;
            hasGlobs = hasGlobs || hasGlobCharacters(chunk);
          }
        }
        continue;
      }
      if (charType[ch] & 1) {
        if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          const close3 = this.findClosingBracket(pos);
          if (close3 !== -1) {
            const spanEnd = close3 + 1;
            assignmentState = assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
            lastValueChar = src.charCodeAt(close3);
            if (bt) {
              const chunk = src.slice(pos, spanEnd);
              text4 += chunk;
              if (bp) {
                litBuf += chunk;
                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
              }
            }
            pos = spanEnd;
            continue;
          }
        }
        if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
          if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix))
            break;
          if (ctx === LexContext.CommandStart && lastValueChar === CH_BANG && keywordEligible && src.charCodeAt(fastStart) === CH_BANG && skipLineContinuations(src, fastStart + 1, len) === pos)
            break;
          const prefixChar = lastValueChar;
          if (prefixChar === CH_EQ && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
            break;
          const innerStart = pos + 1;
          const close3 = prefixChar === CH_EQ ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true) : this.findExtglobEnd(innerStart);
          if (close3 === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
            break;
          if (ctx === LexContext.CommandStart && prefixChar !== CH_EQ && close3 !== -1 && skipBlanks(src, innerStart, close3) === close3)
            break;
          keywordEligible = false;
          const patternEnd = close3 === -1 ? len : close3;
          pos = close3 === -1 ? len : close3 + 1;
          if (close3 === -1)
            this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const eg = "(" + src.slice(innerStart, pos);
            text4 += eg;
            if (bp && prefixChar !== CH_EQ) {
              let prefixPos = innerStart - 2;
              while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                prefixPos -= 2;
              }
              if (litBuf.length > 0) {
                const trimmed = litBuf.slice(0, -1);
                if (prefixPos > litStart)
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: prefixPos,
                    value: trimmed,
                    text: src.slice(litStart, prefixPos)
                  });
                litBuf = "";
              }
              const op = extglobOp[prefixChar];
              parts.push({
                type: "ExtendedGlob",
                pos: prefixPos,
                end: pos,
                text: src.slice(prefixPos, pos),
                operator: op,
                pattern: src.slice(innerStart, patternEnd),
                parts: this.subFieldParts(innerStart, patternEnd)
              });
              litStart = pos;
            } else if (bp) {
              litBuf += eg;
              hasGlobs = hasGlobs || hasGlobCharacters(eg);
            }
          }
          continue;
        }
        if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const psStart = pos;
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          keywordEligible = false;
          hasExpansions = true;
          this.pos = pos + 2;
          const inner = this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated process substitution", pos: psStart });
          pos = this.pos;
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const raw = src.slice(psStart, pos);
            text4 += raw;
            if (bp) {
              if (psStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: psStart,
                  value: litBuf,
                  text: src.slice(litStart, psStart)
                });
                litBuf = "";
              }
              parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
              litStart = pos;
            }
          }
          continue;
        }
        break;
      }
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
            valueIsRaw = false;
          } else {
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted2 = true;
            keywordEligible = false;
            valueIsRaw = false;
            lastValueChar = src.charCodeAt(pos);
            if (bt) {
              text4 += src[pos];
              if (bp)
                litBuf += src[pos];
            }
            pos++;
          }
        } else {
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          quoted2 = true;
          keywordEligible = false;
          lastValueChar = CH_BACKSLASH;
          if (bt) {
            text4 += "\\";
            if (bp)
              litBuf += "\\";
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE) {
        const sqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted2 = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        const start = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        if (pos > start)
          lastValueChar = src.charCodeAt(pos - 1);
        const value2 = bt ? src.slice(start, pos) : "";
        if (bt)
          text4 += value2;
        if (pos < len)
          pos++;
        else
          this.errors.push({ message: "unterminated single quote", pos: start - 1 });
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value: value2, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted2 = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted();
        pos = this.pos;
        if (this._dqEnd > dqStart + 1)
          lastValueChar = src.charCodeAt(this._dqEnd - 1);
        if (this._dqHasExpansions)
          hasExpansions = true;
        if (bt)
          text4 += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        keywordEligible = false;
        const dollarStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted2 = true;
        this.pos = pos;
        this.readDollar();
        pos = this.pos;
        if (!this._resultIsRaw)
          valueIsRaw = false;
        if (pos > dollarStart)
          lastValueChar = src.charCodeAt(pos - 1);
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bt)
          text4 += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        keywordEligible = false;
        const btStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        this.pos = pos;
        this.readBacktickExpansion();
        pos = this.pos;
        valueIsRaw = false;
        lastValueChar = src.charCodeAt(pos - 1);
        hasExpansions = true;
        if (bt)
          text4 += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_LBRACE) {
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        const braceEnd = first <= CH_SPACE || first === CH_RBRACE ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = /* @__PURE__ */ new Map()));
        if (braceEnd > 0) {
          keywordEligible = false;
          lastValueChar = src.charCodeAt(braceEnd - 1);
          if (bt) {
            const braceText = src.slice(pos, braceEnd);
            text4 += braceText;
            if (bp) {
              if (pos > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: pos,
                  value: litBuf,
                  text: src.slice(litStart, pos)
                });
                litBuf = "";
              }
              parts.push({
                type: "BraceExpansion",
                pos,
                end: braceEnd,
                text: braceText,
                parts: this.subFieldParts(pos + 1, braceEnd - 1)
              });
              litStart = braceEnd;
            }
          }
          pos = braceEnd;
          continue;
        }
        lastValueChar = CH_LBRACE;
        if (bt) {
          text4 += "{";
          if (bp)
            litBuf += "{";
        }
        pos++;
        continue;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text4;
    this._wordRaw = valueIsRaw;
    this._wordQuoted = quoted2;
    this._wordHasExpansions = hasExpansions;
    this._wordKeywordEligible = keywordEligible;
    this._wordAssignmentState = assignmentState;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
      if (hasGlobs && ctx !== LexContext.ArrayElement)
        this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
    }
  }
  // Arithmetic text gets expansions and quote removal but no process substitution.
  readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const start = pos;
    let text4 = "";
    const bp = this._buildParts;
    let parts;
    let litBuf = "";
    let litStart = 0;
    let preserveLiteral = false;
    let hasGlobs = false;
    let singleQuoted = false;
    if (bp) {
      parts = [];
      litStart = pos;
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
          } else {
            const next = src.charCodeAt(pos);
            if (insideDoubleQuotes && next !== CH_DOLLAR && next !== CH_BACKTICK && next !== CH_DQUOTE && next !== CH_BACKSLASH && next !== CH_RBRACE) {
              text4 += "\\";
              if (bp)
                litBuf += "\\";
              preserveLiteral = true;
            }
            const escaped = src[pos++];
            text4 += escaped;
            if (bp)
              litBuf += escaped;
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE && !insideDoubleQuotes) {
        const sqStart = pos;
        pos++;
        const start2 = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        const value2 = src.slice(start2, pos);
        text4 += value2;
        if (pos < len)
          pos++;
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value: value2, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted(insideDoubleQuotes);
        pos = this.pos;
        text4 += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
        const dollarStart = pos;
        this.pos = pos;
        this.readDollar(insideDoubleQuotes);
        pos = this.pos;
        text4 += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = pos;
        this.pos = pos;
        this.readBacktickExpansion(insideDoubleQuotes);
        pos = this.pos;
        text4 += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (!insideDoubleQuotes && !arithmetic && (ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const psStart = pos;
        this.pos = pos + 2;
        const inner = this.extractBalanced();
        pos = this.pos;
        const raw = src.slice(psStart, pos);
        text4 += raw;
        if (bp) {
          if (psStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: psStart,
              value: litBuf,
              text: src.slice(litStart, psStart)
            });
            litBuf = "";
          }
          parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_SQUOTE)
        singleQuoted = !singleQuoted;
      text4 += src[pos];
      if (bp) {
        litBuf += src[pos];
        if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
          hasGlobs = true;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text4;
    this._wordRaw = false;
    this._wordQuoted = false;
    this._wordHasExpansions = false;
    this._wordKeywordEligible = false;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
      if (hasGlobs)
        this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
    }
  }
  subFieldParts(start, end) {
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return void 0;
    return hasEmbeddedWordStructure(this.src, start, end) ? this.parseSubFieldWord(start, end).parts : parseGlobParts(this.src, start, end, void 0);
  }
  // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
  // the window [start, end) of the original source. Parsing in place — rather than against a
  // detached slice — gives the word and any nested substitutions absolute offsets, and
  // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
  // source, so every sub-field offset maps straight back.
  parseSubFieldWord(start, end, context5 = "word", arithmetic = false) {
    if (start >= end)
      return new WordImpl("", start, start);
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return new WordImpl(this.src.slice(start, end), start, end);
    this._nestingDepth++;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedPos = this.pos;
    const savedText = this._wordText;
    const savedParts = this._wordParts;
    const savedQuoted = this._wordQuoted;
    const savedKeywordEligible = this._wordKeywordEligible;
    this.srcEnd = end;
    this.pos = start;
    this.readInnerWordText(context5 === "quoted", arithmetic, context5 === "word");
    const word = new WordImpl(this.src.slice(start, end), start, end);
    if (this._buildParts) {
      word.parts = this._wordParts ?? void 0;
    }
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this.pos = savedPos;
    this._wordText = savedText;
    this._wordParts = savedParts;
    this._wordQuoted = savedQuoted;
    this._wordKeywordEligible = savedKeywordEligible;
    this._nestingDepth--;
    return word;
  }
  skipSQ() {
    while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
      this.pos++;
    if (this.pos < this.srcEnd)
      this.pos++;
  }
  skipAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result2 = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result2.end;
    if (!result2.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
  }
  // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
  // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
  skipDQ() {
    const src = this.src;
    const len = this.srcEnd;
    this._unbalanced = false;
    if (this._nestingDepth < MAX_SYNTAX_NESTING) {
      while (this.pos < len) {
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_DQUOTE) {
          this.pos++;
          return;
        }
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === CH_BACKTICK)
          break;
        if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
            break;
        }
        this.pos++;
      }
    }
    this.extractBalanced(true, true);
  }
  skipSpacesAndTabs() {
    this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
  }
  readDoubleQuoted(unescapeAll = false) {
    const src = this.src;
    const len = this.srcEnd;
    const contentStart = this.pos;
    let hasExpansions = false;
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    if (!bp) {
      let p = this.pos;
      while (p < len) {
        const c = src.charCodeAt(p);
        if (c === CH_DQUOTE) {
          this._dqText = bt ? src.slice(contentStart, p) : "";
          this._dqEnd = p;
          this.pos = p + 1;
          this._dqHasExpansions = false;
          this._dqParts = null;
          return;
        }
        if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
          break;
        p++;
      }
    }
    let text4 = "";
    let parts = null;
    let litBuf = "";
    let litStart = bp ? this.pos : 0;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
      const runStart = this.pos;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
          break;
        this.pos++;
      }
      if (bt && this.pos > runStart) {
        const chunk = src.slice(runStart, this.pos);
        text4 += chunk;
        if (bp)
          litBuf += chunk;
      }
      if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
        break;
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_BACKSLASH) {
        this.pos++;
        if (this.pos < len) {
          const next = src.charCodeAt(this.pos);
          if (next === CH_NL) {
            this.pos++;
            continue;
          }
          if (bt) {
            if (unescapeAll || next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH) {
              const c = src[this.pos];
              text4 += c;
              if (bp)
                litBuf += c;
            } else {
              const pair = "\\" + src[this.pos];
              text4 += pair;
              if (bp)
                litBuf += pair;
            }
          }
          this.pos++;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
          if (bt) {
            text4 += "$";
            if (bp)
              litBuf += "$";
          }
          this.pos++;
          continue;
        }
        const expStart = this.pos;
        this.readDollar(true);
        if (bt)
          text4 += this._resultText;
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bp) {
          const rp = this._resultPart;
          if (rp && isDQChild(rp)) {
            if (!parts)
              parts = [];
            if (expStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: expStart,
                value: litBuf,
                text: src.slice(litStart, expStart)
              });
              litBuf = "";
            }
            parts.push(rp);
            litStart = this.pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = this.pos;
        this.readBacktickExpansion(true);
        if (bt)
          text4 += this._resultText;
        hasExpansions = true;
        if (bp && this._resultPart && isDQChild(this._resultPart)) {
          if (!parts)
            parts = [];
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = this.pos;
        }
        continue;
      }
    }
    if (bp && parts && this.pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
    this._dqEnd = this.pos;
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
    this._dqText = text4;
    this._dqHasExpansions = hasExpansions;
    this._dqParts = parts;
  }
  readDollar(insideDoubleQuotes = false) {
    const dollarPos = this.pos;
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    if (this.pos >= len) {
      this._resultText = "$";
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = void 0;
      return;
    }
    const logicalPos = skipLineContinuations(src, this.pos, len);
    if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
      this.pos = logicalPos;
    const ch = src.charCodeAt(this.pos);
    if (ch === CH_LPAREN) {
      if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const savedPos = this.pos;
        const savedErrors = this.errors.length;
        this.readArithmeticExpansion(dollarPos);
        if (!this._notArithmetic)
          return;
        this.errors.length = savedErrors;
        this.pos = savedPos;
      }
      this.readCommandSubstitution(dollarPos);
      return;
    }
    if (ch === CH_LBRACE) {
      const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
      if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
        this.readBraceCommandSubstitution();
        return;
      }
      if (after === CH_PIPE) {
        this.readValueSubstitution();
        return;
      }
      this.readParameterExpansion(insideDoubleQuotes);
      return;
    }
    if (ch === CH_SQUOTE) {
      this.pos++;
      if (bt) {
        const value2 = this.readAnsiCQuoted();
        this._resultText = value2;
        this._resultPart = this._buildParts ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value: value2 } : void 0;
      } else {
        this.skipAnsiCQuoted();
        this._resultText = "";
        this._resultPart = void 0;
      }
      this._resultIsRaw = false;
      this._resultHasExpansion = false;
      return;
    }
    if (ch === CH_DQUOTE) {
      this.pos++;
      this.readDoubleQuoted(insideDoubleQuotes);
      this._resultText = this._dqText;
      this._resultIsRaw = false;
      this._resultHasExpansion = this._dqHasExpansions;
      if (this._buildParts) {
        const text4 = src.slice(dollarPos, this.pos);
        this._resultPart = {
          type: "LocaleString",
          pos: dollarPos,
          end: this.pos,
          text: text4,
          parts: this._dqParts ?? [
            {
              type: "Literal",
              pos: dollarPos + 2,
              end: this._dqEnd,
              value: this._dqText,
              text: src.slice(dollarPos + 2, this._dqEnd)
            }
          ]
        };
      } else {
        this._resultPart = void 0;
      }
      return;
    }
    if (ch === CH_AT || ch === CH_STAR || ch === CH_HASH || ch === CH_QUESTION || ch === CH_DASH || ch === CH_DOLLAR || ch === CH_BANG || ch >= CH_0 && ch <= CH_9) {
      this.pos++;
      const text4 = bt ? src.slice(this.pos - 2, this.pos) : "";
      this._resultText = text4;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text: text4 } : void 0;
      return;
    }
    if (ch < 128 && isIdChar[ch] & 1) {
      const namePos = this.pos - 1;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c < 128 && isIdChar[c] & 2)
          this.pos++;
        else
          break;
      }
      const text4 = bt ? src.slice(namePos, this.pos) : "";
      this._resultText = text4;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text: text4 } : void 0;
      return;
    }
    if (ch === CH_LBRACKET) {
      const errorCount = this._errors === null ? 0 : this._errors.length;
      const close3 = this.findClosingArithmeticBracket(this.pos + 1);
      if (close3 !== -1) {
        const bodyStart = this.pos + 1;
        const body = src.slice(bodyStart, close3);
        this.pos = close3 + 1;
        const text4 = bt ? src.slice(dollarPos, this.pos) : "";
        this._resultText = text4;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text4, body, bodyStart) : void 0;
        return;
      }
      if (this._errors !== null)
        this._errors.length = errorCount;
    }
    this._resultText = "$";
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = void 0;
  }
  scanArithmeticBody() {
    this._notArithmetic = false;
    this._arithUnterminated = false;
    this.pos += 2;
    let depth = 1;
    let parenDepth = 0;
    let parentParenDepth = 0;
    let parenDepths;
    let reported = false;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else if (c === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DOLLAR && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN && src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
        const dollarPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
      } else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
        const close3 = this.findClosingBrace(this.pos + 2, len);
        this.pos = close3 === -1 ? len : close3 + 1;
      } else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
      } else if (c === CH_LPAREN) {
        if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          if (depth === 1)
            parentParenDepth = parenDepth;
          else
            (parenDepths ?? (parenDepths = [])).push(parenDepth);
          depth++;
          parenDepth = 0;
          if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
            reported = true;
          }
          this.pos += 2;
        } else {
          if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos++;
        }
      } else if (c === CH_RPAREN && parenDepth > 0) {
        parenDepth--;
        this.pos++;
      } else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
        if (--depth === 0) {
          this.pos += 2;
          break;
        }
        parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
        this.pos += 2;
      } else if (c === CH_RPAREN && depth === 1) {
        this._notArithmetic = true;
        return "";
      } else {
        this.pos++;
      }
    }
    const bt = this._buildParts || this._buildValue;
    if (depth > 0) {
      this._arithUnterminated = true;
      return bt ? src.slice(start, this.pos) : "";
    }
    return bt ? src.slice(start, this.pos - 2) : "";
  }
  readArithmeticExpansion(dollarPos) {
    const bodyStart = this.pos + 2;
    const body = this.scanArithmeticBody();
    if (this._notArithmetic)
      return;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
    const text4 = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
    this._resultText = text4;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text4, body, bodyStart) : void 0;
  }
  arithmeticExpansion(pos, text4, body, bodyStart) {
    return new ArithmeticExpansionImpl(pos, this.pos, text4, {
      source: this.src,
      body,
      offset: bodyStart,
      depth: this._nestingDepth,
      context: this.substitutionContext
    });
  }
  readArithmeticCommand(out, tokenStart) {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    const body = this.scanArithmeticBody();
    this._buildValue = savedBuildValue;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
    setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
  }
  readCommandSubstitution(dollarPos) {
    const openPos = this.pos;
    this.pos++;
    const inner = this.extractBalanced();
    if (this._unbalanced)
      this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
    const bt = this._buildParts || this._buildValue;
    const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
    const text4 = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
    this._resultText = text4;
    this._resultIsRaw = openPos === dollarPos + 1;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
    } else {
      this._resultPart = void 0;
    }
  }
  readBraceCommandSubstitution() {
    this.readBraceSubstitution(1);
  }
  readValueSubstitution() {
    this.readBraceSubstitution(2);
  }
  readBraceSubstitution(skip) {
    const dollarPos = this.pos - 1;
    this.pos += skip;
    const src = this.src;
    const len = this.srcEnd;
    let depth = 1;
    const start = this.pos;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LBRACE)
        depth++;
      else if (c === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      } else if (c === CH_BACKSLASH)
        this.pos++;
      this.pos++;
    }
    this._resultIsRaw = true;
    this._resultHasExpansion = true;
    if (this._buildParts || this._buildValue) {
      const rawInner = src.slice(start, this.pos - 1);
      const inner = rawInner.trim();
      const text4 = src.slice(dollarPos, this.pos);
      this._resultText = text4;
      if (this._buildParts) {
        const innerStart = start + (rawInner.length - rawInner.trimStart().length);
        this._resultPart = this.commandExpansion(dollarPos, text4, innerStart, inner);
      } else {
        this._resultPart = void 0;
      }
    } else {
      this._resultText = "";
      this._resultPart = void 0;
    }
  }
  readBacktickExpansion(insideDoubleQuotes = false) {
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    if (!this._buildParts && !this._buildValue) {
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
          this.pos++;
        this.pos++;
      }
      if (this.pos < len)
        this.pos++;
      else
        this.errors.push({ message: "unterminated backtick", pos: start - 1 });
      this._resultText = "";
      this._resultIsRaw = false;
      this._resultHasExpansion = true;
      this._resultPart = void 0;
      return;
    }
    let inner = "";
    let hasEscapes = false;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
      if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
        hasEscapes = true;
        break;
      }
      this.pos++;
    }
    if (!hasEscapes) {
      inner = src.slice(start, this.pos);
    } else {
      inner = src.slice(start, this.pos);
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
          this.pos++;
          if (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || insideDoubleQuotes && c === CH_DQUOTE) {
              inner += src[this.pos];
            } else {
              inner += "\\" + src[this.pos];
            }
            this.pos++;
          }
        } else {
          const runStart = this.pos;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKTICK || c === CH_BACKSLASH)
              break;
            this.pos++;
          }
          inner += src.slice(runStart, this.pos);
        }
      }
    }
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated backtick", pos: start - 1 });
    const text4 = src.slice(start - 1, this.pos);
    this._resultText = inner;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = hasEscapes ? this.decodedCommandExpansion(start - 1, text4, inner) : this.commandExpansion(start - 1, text4, start, inner);
    } else {
      this._resultPart = void 0;
    }
  }
  readParameterExpansion(insideDoubleQuotes) {
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    this.pos++;
    let depth = 1;
    let reported = false;
    while (this.pos < len && depth > 0) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_LBRACE) {
          depth++;
          if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos += 2;
          continue;
        }
        if (next === CH_DOLLAR) {
          this.pos += 2;
          continue;
        }
        if (next === CH_LPAREN) {
          const dollarPos = this.pos;
          this.pos += 2;
          this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
          continue;
        }
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        continue;
      } else if (ch === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        if (this.pos + 1 < len)
          this.pos++;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
          this.skipAnsiCQuoted();
        else
          this.skipSQ();
        continue;
      } else if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      this.pos++;
    }
    const closed = depth === 0;
    if (!closed)
      this.errors.push({ message: "unterminated parameter expansion", pos: start - 1 });
    const text4 = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
    this._resultText = text4;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    if (this._buildParts) {
      const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
      this._resultPart = this.parseParamInner(text4, inner, start + 1, insideDoubleQuotes);
    } else {
      this._resultPart = void 0;
    }
  }
  // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
  // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
  // that absolute window.
  parseParamInner(text4, inner, innerStart, insideDoubleQuotes) {
    const result2 = {
      type: "ParameterExpansion",
      pos: innerStart - 2,
      end: this.pos,
      text: text4,
      parameter: "",
      parameterPos: innerStart,
      parameterEnd: innerStart,
      prefix: void 0,
      index: void 0,
      operation: void 0
    };
    const ilen = inner.length;
    if (ilen === 0)
      return result2;
    const sub = (a, b, context5 = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context5);
    const closeBracket = (start) => {
      const close3 = this.findClosingBracket(innerStart + start, innerStart + ilen);
      return close3 === -1 ? -1 : close3 - innerStart;
    };
    let i = 0;
    if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
      result2.prefix = "!";
      i = 1;
    }
    if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
      const nameEnd = this.scanParamName(inner, 1);
      let parameterEnd = nameEnd;
      let indexEnd = -1;
      if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
        indexEnd = closeBracket(parameterEnd + 1);
        if (indexEnd !== -1)
          parameterEnd = indexEnd + 1;
      }
      if (nameEnd > 1 && parameterEnd === ilen) {
        result2.prefix = "#";
        result2.parameter = inner.slice(1, nameEnd);
        result2.parameterPos = innerStart + 1;
        result2.parameterEnd = innerStart + nameEnd;
        if (indexEnd !== -1)
          result2.index = sub(nameEnd + 1, indexEnd, "embedded");
        return result2;
      }
    }
    const nameStart = i;
    i = this.scanParamName(inner, i);
    result2.parameter = inner.slice(nameStart, i);
    result2.parameterPos = innerStart + nameStart;
    result2.parameterEnd = innerStart + i;
    if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
      const closeB = closeBracket(i + 1);
      if (closeB !== -1) {
        result2.index = sub(i + 1, closeB, "embedded");
        i = closeB + 1;
      }
    }
    if (i >= ilen)
      return result2;
    const pos = innerStart + i;
    const end = innerStart + ilen;
    const opChar = inner.charCodeAt(i);
    const nextChar = inner.charCodeAt(i + 1);
    const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
    if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
      const operandStart = i + (opChar === CH_COLON ? 2 : 1);
      result2.operation = {
        type: "Default",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
        operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
      };
      return result2;
    }
    if (opChar === CH_COLON) {
      i++;
      const sliceStart = innerStart + i;
      const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted2) => {
        return this.findNestedShellEnd(sliceStart + index, end, quoted2) - sliceStart;
      });
      result2.operation = {
        type: "Slice",
        pos,
        end,
        operatorEnd: sliceStart,
        operator: ":",
        offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
        length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
      };
      return result2;
    }
    if (opChar === CH_HASH || opChar === CH_PERCENT) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_HASH ? doubled ? "##" : "#" : doubled ? "%%" : "%";
      const operandStart = i + (doubled ? 2 : 1);
      result2.operation = {
        type: "Remove",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: sub(operandStart, ilen)
      };
      return result2;
    }
    if (opChar === CH_SLASH) {
      i++;
      let operator = "/";
      if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
        operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
        i++;
      }
      let separatorStart = i;
      if (nextChar === CH_SLASH) {
        separatorStart = skipLineContinuations(inner, i, ilen);
        if (inner.charCodeAt(separatorStart) === CH_SLASH)
          separatorStart++;
      }
      const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
      const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
      result2.operation = {
        type: "Replace",
        pos,
        end,
        operatorEnd: innerStart + i,
        operator,
        pattern: sub(i, patternEnd),
        replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
      };
      return result2;
    }
    if (opChar === CH_CARET || opChar === CH_COMMA) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_CARET ? doubled ? "^^" : "^" : doubled ? ",," : ",";
      const operandStart = i + (doubled ? 2 : 1);
      result2.operation = {
        type: "CaseModification",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
      };
      return result2;
    }
    if (result2.prefix === "!" && result2.index === void 0 && i + 1 === ilen && (opChar === CH_AT || opChar === CH_STAR)) {
      result2.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
      return result2;
    }
    if (opChar === CH_AT) {
      result2.operation = {
        type: "Transform",
        pos,
        end,
        operatorEnd: pos + 1,
        operator: "@",
        operand: sub(i + 1, ilen)
      };
      return result2;
    }
    result2.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
    return result2;
  }
  findNestedShellEnd(start, end, quoted2) {
    const ch = this.src.charCodeAt(start);
    if (ch === CH_BACKTICK) {
      let pos = start + 1;
      while (pos < end) {
        const current = this.src.charCodeAt(pos);
        if (current === CH_BACKSLASH) {
          pos += 2;
          continue;
        }
        pos++;
        if (current === CH_BACKTICK)
          return pos;
      }
      return end;
    }
    let close3;
    if (ch === CH_DOLLAR) {
      const next = start + 1;
      if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
        close3 = this.findClosingBrace(next + 1, end);
      } else {
        const open3 = skipLineContinuations(this.src, next, end);
        if (open3 >= end || this.src.charCodeAt(open3) !== CH_LPAREN)
          return start;
        close3 = this.findClosingParenthesis(open3 + 1, end);
      }
    } else {
      const open3 = start + 1;
      if (quoted2 || ch !== CH_LT && ch !== CH_GT || open3 >= end || this.src.charCodeAt(open3) !== CH_LPAREN) {
        return start;
      }
      close3 = this.findClosingParenthesis(open3 + 1, end);
    }
    return close3 === -1 ? end : close3 + 1;
  }
  scanParamName(s, start) {
    let i = start;
    if (i >= s.length)
      return i;
    const c = s.charCodeAt(i);
    if (c === CH_AT || c === CH_STAR || c === CH_HASH || c === CH_QUESTION || c === CH_DASH || c === CH_DOLLAR || c === CH_BANG) {
      return i + 1;
    }
    if (c >= CH_0 && c <= CH_9) {
      while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
        i++;
      return i;
    }
    if (c >= CH_a && c <= CH_z || c >= CH_A && c <= CH_Z || c === CH_UNDERSCORE) {
      i++;
      while (i < s.length) {
        const ch = s.charCodeAt(i);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          i++;
        else
          break;
      }
    }
    return i;
  }
  readAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result2 = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result2.end;
    if (!result2.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
    return result2.value;
  }
  // Quotes resume when a nested substitution returns to their parenthesis depth.
  extractBalanced(useGrammar = true, quoteOnly = false) {
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    let depth = quoteOnly ? 0 : 1;
    const start = this.pos;
    this._unbalanced = false;
    const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : void 0;
    if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
      this.pos = knownEnd;
      return bt ? src.slice(start, knownEnd - 1) : "";
    }
    let wordStart = true;
    while (!quoteOnly && this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_RPAREN) {
        const result2 = bt ? src.slice(start, this.pos) : "";
        this.pos++;
        return result2;
      } else if (c === CH_LPAREN || c === CH_BACKSLASH || c === CH_SQUOTE || c === CH_DQUOTE || c === CH_BACKTICK || c === CH_DOLLAR && (src.charCodeAt(this.pos + 1) === CH_SQUOTE || src.charCodeAt(this.pos + 1) === CH_DOLLAR || src.charCodeAt(this.pos + 1) === CH_LBRACE)) {
        break;
      } else if (c === CH_HASH && wordStart) {
        break;
      } else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) {
        break;
      } else {
        if (c === CH_LT && this.pos + 1 < len) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LT || next === CH_BACKSLASH)
            break;
        }
        wordStart = c < 128 && (charType[c] & 1) !== 0;
        this.pos++;
      }
    }
    const errorCount = this._errors?.length ?? 0;
    let caseDepth = 0;
    let caseParens = 0;
    let argumentCases = 0;
    const wordStartAfterParen = [];
    let pendingDelims = null;
    let scripts;
    let arithBase = -1;
    let arithExtent = start >= 2 && src.charCodeAt(start) === CH_LPAREN && src.charCodeAt(start - 1) === CH_LPAREN && src.charCodeAt(start - 2) === CH_DOLLAR;
    let substitutions = 0;
    let reported = false;
    const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
    let quotedDepth = quoteOnly ? 1 : 0;
    let parameterDepth = 0;
    let arithmeticOpens;
    let continuedDollarPos = -1;
    let continuedParenPos = -1;
    let escapedEnd = -1;
    let lastParenEnd = -1;
    let checkedGrammar = false;
    while (this.pos < len && (depth > 0 || quotes.length > 0)) {
      let ch = src.charCodeAt(this.pos);
      const quote = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
      if (quote !== void 0 && quote.depth === depth) {
        let commandOpen = false;
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === quote.close) {
          quotes.pop();
          if (ch === CH_DQUOTE)
            quotedDepth--;
          else
            parameterDepth--;
          this.pos++;
          if (quoteOnly && depth === 0 && quotes.length === 0)
            return "";
          continue;
        }
        if (ch === CH_DQUOTE) {
          quotes.push({ close: CH_DQUOTE, depth });
          quotedDepth++;
        } else if (ch === CH_SQUOTE && quote.close === CH_RBRACE) {
          this.pos++;
          this.skipSQ();
          continue;
        } else if (ch === CH_BACKTICK) {
          this.pos++;
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH)
              this.pos++;
            if (this.pos < len)
              this.pos++;
          }
          if (this.pos < len)
            this.pos++;
          continue;
        } else if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_SQUOTE && quote.close === CH_RBRACE) {
            this.pos += 2;
            this.skipAnsiCQuoted();
            continue;
          }
          if (next === CH_LBRACE) {
            quotes.push({ close: CH_RBRACE, depth });
            parameterDepth++;
            this.pos++;
          } else if (next === CH_LPAREN) {
            this.pos++;
            ch = CH_LPAREN;
            commandOpen = true;
          } else if (next === CH_DOLLAR) {
            this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
            continue;
          }
        }
        if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
          this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
          reported = true;
        }
        if (!commandOpen) {
          this.pos++;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKSLASH || c === CH_DQUOTE || c === CH_DOLLAR || c === CH_BACKTICK || c === CH_RBRACE || c === CH_SQUOTE)
              break;
            this.pos++;
          }
          continue;
        }
      }
      if (ch === CH_HASH && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING && skipBlanks(src, lastParenEnd, len) === this.pos) {
        checkedGrammar = true;
        const scope5 = scripts?.[scripts.length - 1];
        const end = this.findSubstitutionEnd(scope5?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
        if (end !== -1) {
          if (scope5 === void 0) {
            this.pos = end;
            return bt ? src.slice(start, end - 1) : "";
          }
          this.pos = end - 1;
          depth = scope5.depth + 1;
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          wordStartAfterParen.length = scope5.parens + 1;
          ch = CH_RPAREN;
        }
      }
      if (ch === CH_LPAREN) {
        const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
        const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
        const wordParen = commandDollarPos !== -1 || prev === CH_LT || prev === CH_GT || prev === CH_EQ || prev === CH_AT || prev === CH_QUESTION || prev === CH_STAR || prev === CH_PLUS || prev === CH_BANG || prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start;
        const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN || (prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent;
        if (script) {
          (scripts ?? (scripts = [])).push({
            start: this.pos + 1,
            dollar: commandDollarPos,
            depth,
            parens: wordStartAfterParen.length,
            caseDepth,
            caseParens,
            argumentCases,
            arithBase,
            arithExtent,
            substitutions,
            checkedGrammar,
            pendingDelims
          });
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          arithBase = -1;
          arithExtent = false;
          checkedGrammar = false;
          pendingDelims = null;
        }
        wordStartAfterParen.push(!wordParen);
        wordStart = true;
        if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          arithBase = depth;
        }
        if (commandDollarPos !== -1) {
          if (script)
            substitutions++;
          else
            (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
          if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
            reported = true;
          }
        }
        continuedDollarPos = -1;
        continuedParenPos = -1;
        depth++;
        if (caseDepth > 0)
          caseParens++;
        this.pos++;
      } else if (ch === CH_RPAREN) {
        if (caseDepth > 0 && caseParens === 0) {
          this.pos++;
          wordStart = true;
        } else {
          if (caseDepth > 0)
            caseParens--;
          depth--;
          if (depth === 0 && !quoteOnly) {
            const result2 = bt ? src.slice(start, this.pos) : "";
            this.pos++;
            return result2;
          }
          if (depth <= arithBase)
            arithBase = -1;
          if (arithmeticOpens !== void 0) {
            while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
              arithmeticOpens.pop();
          }
          wordStart = wordStartAfterParen.pop() ?? true;
          this.pos++;
          const scope5 = scripts?.[scripts.length - 1];
          if (scope5 !== void 0 && scope5.depth === depth) {
            scripts.pop();
            caseDepth = scope5.caseDepth;
            caseParens = scope5.caseParens;
            argumentCases = scope5.argumentCases;
            arithBase = scope5.arithBase;
            arithExtent = scope5.arithExtent;
            substitutions = scope5.substitutions;
            checkedGrammar = scope5.checkedGrammar;
            pendingDelims = scope5.pendingDelims;
          }
        }
        lastParenEnd = this.pos;
      } else if (ch === CH_BACKSLASH) {
        if (this.pos > start && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
          const logicalPos = skipLineContinuations(src, this.pos, len);
          if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
            continuedDollarPos = this.pos - 1;
            continuedParenPos = logicalPos;
          }
        }
        this.pos++;
        if (this.pos < len) {
          if (src.charCodeAt(this.pos) !== CH_NL) {
            wordStart = false;
          }
          this.pos++;
        }
        escapedEnd = this.pos;
      } else if (ch === CH_DOLLAR) {
        const next = src.charCodeAt(++this.pos);
        if (next === CH_SQUOTE) {
          this.pos++;
          this.skipAnsiCQuoted();
        } else if (next === CH_DOLLAR) {
          this.pos++;
        } else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
          quotes.push({ close: CH_RBRACE, depth });
          parameterDepth++;
          this.pos++;
        }
        wordStart = false;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        wordStart = false;
      } else if (ch === CH_DQUOTE) {
        quotes.push({ close: CH_DQUOTE, depth });
        quotedDepth++;
        this.pos++;
        wordStart = false;
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          if (this.pos < len)
            this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        wordStart = false;
      } else if (ch === CH_LT && arithBase < 0) {
        const second = skipLineContinuations(src, this.pos + 1, len);
        if (second >= len || src.charCodeAt(second) !== CH_LT) {
          this.pos++;
          wordStart = true;
          continue;
        }
        const op = this.readHereOperator(second);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          this.readHereDocDelimiter();
          if (this._hereDelim || this._hereQuoted) {
            (pendingDelims ?? (pendingDelims = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
        }
        wordStart = false;
      } else if (ch === CH_NL && pendingDelims) {
        this.pos++;
        for (const hd of pendingDelims)
          this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
        pendingDelims = null;
        wordStart = true;
      } else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
          this.pos++;
      } else {
        const wStart = this.pos;
        while (this.pos < len) {
          const wc = src.charCodeAt(this.pos);
          if (wc < 128 && charType[wc])
            break;
          this.pos++;
        }
        if (this.pos > wStart) {
          const wLen = this.pos - wStart;
          if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
            const c0 = src.charCodeAt(wStart);
            if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
              if (opensCaseStatement(src, this.pos, len))
                caseDepth++;
              else
                argumentCases++;
            } else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
              if (argumentCases > 0)
                argumentCases--;
              else if (caseDepth > 0 && --caseDepth === 0)
                caseParens = 0;
            }
          }
          wordStart = false;
        } else {
          const wc = src.charCodeAt(this.pos);
          wordStart = wc < 128 && (charType[wc] & 1) !== 0;
          this.pos++;
        }
      }
    }
    if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
      const end = this.findSubstitutionEnd(start, len);
      if (end !== -1) {
        const errors = this._errors;
        if (errors !== null && errors.length > errorCount) {
          const kept = errors.slice(errorCount).filter((error2) => error2.pos < end);
          errors.length = errorCount;
          errors.push(...kept);
        }
        this.pos = end;
        return bt ? src.slice(start, end - 1) : "";
      }
    }
    this._unbalanced = true;
    if (quoteOnly && scripts !== void 0 && scripts.length > 0) {
      this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
    }
    return bt ? src.slice(start, this.pos) : "";
  }
};

// node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
  switch (op) {
    case ",":
      return 1;
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
      return 2;
    case "||":
      return 4;
    case "&&":
      return 5;
    case "|":
      return 6;
    case "^":
      return 7;
    case "&":
      return 8;
    case "==":
    case "!=":
      return 9;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 10;
    case "<<":
    case ">>":
      return 11;
    case "+":
    case "-":
      return 12;
    case "*":
    case "/":
    case "%":
      return 13;
    case "**":
      return 14;
    case "?":
      return 3;
    default:
      return -1;
  }
}
function trimEnd(src, start, end) {
  while (end > start) {
    const c = src.charCodeAt(end - 1);
    if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
      break;
    end--;
  }
  return end;
}
function opRightAssoc(op) {
  switch (op) {
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
    case "**":
      return true;
    default:
      return false;
  }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
  let pos = 0;
  const len = src.length;
  const initialWordCount = collector?.embeddedWords.length ?? 0;
  function makeWord(start2, end, embedded = false) {
    const node = {
      type: "ArithmeticWord",
      pos: start2 + offset,
      end: end + offset,
      value: src.slice(start2, end),
      parts: void 0
    };
    if (embedded)
      collector?.embeddedWords.push(node);
    return node;
  }
  function skipWS() {
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
        pos++;
      else
        break;
    }
  }
  function tryReadBinOp() {
    if (pos >= len)
      return null;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
    switch (c) {
      case CH_COMMA:
        pos++;
        return ",";
      case CH_EQ:
        if (nc === CH_EQ) {
          pos += 2;
          return "==";
        }
        pos++;
        return "=";
      case CH_BANG:
        if (nc === CH_EQ) {
          pos += 2;
          return "!=";
        }
        return null;
      // unary
      case CH_LT:
        if (nc === CH_LT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return "<<=";
          }
          pos += 2;
          return "<<";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "<=";
        }
        pos++;
        return "<";
      case CH_GT:
        if (nc === CH_GT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return ">>=";
          }
          pos += 2;
          return ">>";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return ">=";
        }
        pos++;
        return ">";
      case CH_PLUS:
        if (nc === CH_EQ) {
          pos += 2;
          return "+=";
        }
        if (nc === CH_PLUS)
          return null;
        pos++;
        return "+";
      case CH_DASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "-=";
        }
        if (nc === CH_DASH)
          return null;
        pos++;
        return "-";
      case CH_STAR:
        if (nc === CH_STAR) {
          pos += 2;
          return "**";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "*=";
        }
        pos++;
        return "*";
      case CH_SLASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "/=";
        }
        pos++;
        return "/";
      case CH_PERCENT:
        if (nc === CH_EQ) {
          pos += 2;
          return "%=";
        }
        pos++;
        return "%";
      case CH_PIPE:
        if (nc === CH_PIPE) {
          pos += 2;
          return "||";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "|=";
        }
        pos++;
        return "|";
      case CH_AMP:
        if (nc === CH_AMP) {
          pos += 2;
          return "&&";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "&=";
        }
        pos++;
        return "&";
      case CH_CARET:
        if (nc === CH_EQ) {
          pos += 2;
          return "^=";
        }
        pos++;
        return "^";
      case CH_QUESTION:
        pos++;
        return "?";
      default:
        return null;
    }
  }
  function skipTruncatedUnary() {
    skipWS();
    while (pos < len) {
      const c2 = src.charCodeAt(pos);
      if (c2 !== CH_BANG && c2 !== CH_TILDE && c2 !== CH_PLUS && c2 !== CH_DASH)
        break;
      if (src.charCodeAt(pos + 1) === CH_EQ)
        break;
      pos++;
      skipWS();
    }
    if (src.charCodeAt(pos) === CH_LPAREN) {
      let groups = 1;
      pos++;
      while (pos < len && groups > 0) {
        const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
          pos = wordEnd - offset;
          continue;
        }
        const c2 = src.charCodeAt(pos++);
        if (c2 === CH_LPAREN)
          groups++;
        else if (c2 === CH_RPAREN)
          groups--;
      }
    } else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
      parseAtom(0);
    }
    skipWS();
    const c = src.charCodeAt(pos);
    if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
      pos += 2;
  }
  function recoverExpression(minPrec) {
    skipWS();
    const start2 = pos;
    if (start2 === len)
      return makeWord(start2, start2);
    const wordCount = collector?.embeddedWords.length ?? 0;
    let ternaries = 0;
    for (; ; ) {
      skipTruncatedUnary();
      skipWS();
      if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
        ternaries--;
        pos++;
        continue;
      }
      const saved = pos;
      const op = tryReadBinOp();
      if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
        pos = saved;
        break;
      }
      if (op === "?")
        ternaries++;
    }
    if (collector)
      collector.embeddedWords.length = wordCount;
    return makeWord(start2, trimEnd(src, start2, pos));
  }
  function parseBinExpr(minPrec, depth) {
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(minPrec);
    let left8 = parseUnaryExpr(depth);
    while (true) {
      skipWS();
      if (pos >= len)
        break;
      const saved = pos;
      const op = tryReadBinOp();
      if (!op)
        break;
      if (op === "?") {
        if (opPrec(op) < minPrec) {
          pos = saved;
          break;
        }
        const consequent = parseBinExpr(1, depth + 1);
        skipWS();
        if (pos < len && src.charCodeAt(pos) === CH_COLON)
          pos++;
        const alternate = parseBinExpr(3, depth + 1);
        left8 = { type: "ArithmeticTernary", pos: left8.pos, end: alternate.end, test: left8, consequent, alternate };
        continue;
      }
      const prec = opPrec(op);
      if (prec < minPrec) {
        pos = saved;
        break;
      }
      const nextPrec = opRightAssoc(op) ? prec : prec + 1;
      const right7 = parseBinExpr(nextPrec, depth + 1);
      left8 = { type: "ArithmeticBinary", pos: left8.pos, end: right7.end, operator: op, left: left8, right: right7 };
    }
    return left8;
  }
  function parseUnaryExpr(depth) {
    skipWS();
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(15);
    if (pos >= len)
      return makeWord(pos, pos);
    const start2 = pos;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    if (c === CH_PLUS && nc === CH_PLUS) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "++", operand, prefix: true };
    }
    if (c === CH_DASH && nc === CH_DASH) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "--", operand, prefix: true };
    }
    if (c === CH_BANG) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "!", operand, prefix: true };
    }
    if (c === CH_TILDE) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "~", operand, prefix: true };
    }
    if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "+", operand, prefix: true };
    }
    if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "-", operand, prefix: true };
    }
    return parsePostfixExpr(depth);
  }
  function parsePostfixExpr(depth) {
    const operand = parseAtom(depth);
    skipWS();
    if (pos + 1 < len) {
      const c = src.charCodeAt(pos);
      const nc = src.charCodeAt(pos + 1);
      if (c === CH_PLUS && nc === CH_PLUS) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
      }
      if (c === CH_DASH && nc === CH_DASH) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
      }
    }
    return operand;
  }
  function parseAtom(depth) {
    skipWS();
    if (pos >= len)
      return makeWord(pos, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      const start3 = pos;
      pos++;
      const expr = parseBinExpr(0, depth + 1);
      skipWS();
      if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
        pos++;
      return { type: "ArithmeticGroup", pos: start3 + offset, end: pos + offset, expression: expr };
    }
    if (c === CH_DOLLAR) {
      const start3 = pos;
      const wordCount2 = collector?.embeddedWords.length ?? 0;
      const atom2 = readDollarAtom();
      const wordEnd2 = collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? pos + offset;
      if (wordEnd2 > pos + offset) {
        if (collector)
          collector.embeddedWords.length = wordCount2;
        pos = wordEnd2 - offset;
        return makeWord(start3, pos, true);
      }
      return atom2;
    }
    if (c === 96 || c === 34 || c === 39) {
      const start3 = pos;
      pos = (collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? start3 + offset + 1) - offset;
      return makeWord(start3, pos, true);
    }
    const start2 = pos;
    const wordCount = collector?.embeddedWords.length ?? 0;
    const atom = readWordAtom();
    const wordEnd = collector?.findArithmeticWordEnd?.(start2 + offset, offset + len) ?? pos + offset;
    if (wordEnd > pos + offset) {
      if (collector)
        collector.embeddedWords.length = wordCount;
      pos = wordEnd - offset;
      return makeWord(start2, pos, true);
    }
    return atom;
  }
  function readDollarAtom() {
    const start2 = pos;
    pos++;
    if (pos >= len)
      return makeWord(start2, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const expansionEnd = collector?.findArithmeticExpansionEnd(start2 + offset, offset + len) ?? -1;
        if (expansionEnd !== -1) {
          pos = expansionEnd - offset;
        } else {
          pos += 2;
          let depth = 1;
          while (pos < len && depth > 0) {
            if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
              depth++;
              pos += 2;
            } else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
              depth--;
              pos += 2;
            } else {
              pos++;
            }
          }
        }
      } else {
        pos++;
        const close3 = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
        if (close3 !== -1) {
          pos = close3 - offset + 1;
        } else {
          let depth = 1;
          while (pos < len && depth > 0) {
            const ch = src.charCodeAt(pos++);
            if (ch === CH_LPAREN)
              depth++;
            else if (ch === CH_RPAREN)
              depth--;
          }
        }
        const text4 = src.slice(start2, pos);
        return collector ? collector.commandExpansion(start2 + offset, pos + offset, text4) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start2 + offset, pos + offset, text4);
      }
    } else if (c === CH_LBRACE) {
      const close3 = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
      if (close3 !== -1) {
        pos = close3 - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const ch = src.charCodeAt(pos++);
          if (ch === CH_LBRACE)
            depth++;
          else if (ch === CH_RBRACE)
            depth--;
        }
      }
    } else {
      while (pos < len) {
        const ch = src.charCodeAt(pos);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          pos++;
        else
          break;
      }
    }
    return makeWord(start2, pos, c === CH_LPAREN || c === CH_LBRACE);
  }
  function readWordAtom() {
    const start2 = pos;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c >= CH_0 && c <= CH_9 || c >= CH_A && c <= CH_Z || c >= CH_a && c <= CH_z || c === CH_UNDERSCORE || c === 35) {
        pos++;
      } else
        break;
    }
    if (pos > start2 && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
      const close3 = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
      if (close3 !== -1) {
        pos = close3 - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const c = src.charCodeAt(pos);
          if (c === CH_LBRACKET)
            depth++;
          else if (c === CH_RBRACKET)
            depth--;
          pos++;
        }
      }
      return makeWord(start2, pos, true);
    }
    if (pos === start2) {
      pos++;
      return makeWord(start2, pos);
    }
    return makeWord(start2, pos);
  }
  skipWS();
  if (pos >= len)
    return null;
  const start = pos;
  const result2 = parseBinExpr(0, nestingDepth);
  skipWS();
  if (pos < len) {
    if (collector)
      collector.embeddedWords.length = initialWordCount;
    return makeWord(start, trimEnd(src, start, len), collector !== void 0);
  }
  return result2;
}

// node_modules/unbash/dist/parts.js
var computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, void 0, word.pos) : void 0;
function wordPartsResolver(context5) {
  return context5.wordParts ?? (context5.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context5));
}
function embeddedPartsResolver(context5) {
  return context5.embeddedParts ?? (context5.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context5));
}
function arrayPartsResolver(context5) {
  return context5.arrayParts ?? (context5.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context5));
}
function computeWordParts(source, word, depth = 0, context5 = createSubstitutionContext()) {
  const lexer = new Lexer(source, word.pos, word.end, false, context5);
  lexer._nestingDepth = depth;
  const parts = lexer.buildWordParts(word.pos);
  return parts ?? void 0;
}
function computeEmbeddedWordParts(source, word, depth = 0, context5, arithmetic = false) {
  if (!hasEmbeddedWordStructure(source, word.pos, word.end))
    return void 0;
  const lexer = new Lexer(source, word.pos, word.end, false, context5);
  lexer._nestingDepth = depth;
  const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
  return parts ?? void 0;
}
function computeArrayElementParts(source, word, depth = 0, context5) {
  const lexer = new Lexer(source, word.pos, word.end, false, context5);
  lexer._nestingDepth = depth;
  const parts = lexer.buildArrayElementParts(word.pos);
  return parts ?? void 0;
}
function computeHereDocBodyParts(source, word, depth = 0, context5) {
  const lexer = new Lexer(source, word.pos, word.end, false, context5);
  lexer._nestingDepth = depth;
  const parts = lexer.buildHereDocParts(word.pos, word.end);
  return parts ?? void 0;
}

// node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context5, embeddedDepth = depth) {
  if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
    return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
  }
  const embeddedWords = [];
  const lexer = new Lexer(source, 0, source.length, false, context5);
  lexer._nestingDepth = depth;
  const expression2 = parseArithmeticExpression(body, offset, {
    embeddedWords,
    commandExpansion: (pos, end, text4) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text4, {
      source,
      start: pos + 2,
      end: end - 1,
      depth: depth + 1,
      parenBoundary: true,
      context: context5
    }),
    findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
    findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
    findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
    findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
    findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end)
  }, depth) ?? void 0;
  if (embeddedDepth <= MAX_SYNTAX_NESTING) {
    for (const node of embeddedWords)
      node.parts = computeEmbeddedWordParts(source, node, embeddedDepth, context5, true);
  }
  return expression2;
}

// node_modules/unbash/dist/assignment.js
var ArrayValueImpl = class {
  type = "ArrayValue";
  pos;
  end;
  #source;
  #depth;
  #context;
  #elements;
  constructor(source, pos, end, depth, context5) {
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#depth = depth;
    this.#context = context5;
  }
  get elements() {
    if (this.#elements)
      return this.#elements;
    const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
    lexer._nestingDepth = this.#depth;
    const elements = [];
    while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
      const token = lexer.next(LexContext.ArrayElement);
      if (token.token !== Token.Word && token.token !== Token.Assignment)
        continue;
      const text4 = token.raw ? token.value : this.#source.slice(token.pos, token.end);
      const indexed = text4.charCodeAt(0) === 91;
      const context5 = lexer.getSubstitutionContext();
      const source = !indexed && token.raw && token.keywordEligible ? void 0 : this.#source;
      const resolver = source === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context5) : wordPartsResolver(context5);
      elements.push(new WordImpl(text4, token.pos, token.end, source, resolver, this.#depth));
    }
    this.#elements = elements;
    return elements;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
  }
};
var AssignmentImpl = class {
  type = "Assignment";
  pos;
  end;
  text;
  #source;
  #depth;
  #context;
  #operatorPos;
  #name = null;
  #append;
  #index;
  #value = null;
  constructor(text4, pos, end, source, operatorPos, depth, context5) {
    this.pos = pos;
    this.end = end;
    this.text = text4;
    this.#source = source;
    this.#operatorPos = operatorPos;
    this.#depth = depth;
    this.#context = context5;
  }
  get name() {
    return this.#name ?? this.resolveTarget();
  }
  get append() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#append;
  }
  get index() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#index;
  }
  get value() {
    if (this.#value !== null)
      return this.#value;
    const start = this.#operatorPos + 1;
    const arrayStart = skipLineContinuations(this.#source, start, this.end);
    this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
    return this.#value;
  }
  resolveTarget() {
    const equal = this.#operatorPos - this.pos;
    let nameEnd = equal;
    let appendPos = equal;
    while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
      appendPos -= 2;
    if (this.text.charCodeAt(appendPos - 1) === 43) {
      this.#append = true;
      nameEnd = appendPos - 1;
    }
    const bracket = this.text.indexOf("[");
    if (bracket > 0 && bracket < nameEnd) {
      const close3 = this.text.lastIndexOf("]", equal);
      if (close3 > bracket) {
        const start = this.pos + bracket + 1;
        const end = this.pos + close3;
        this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
        nameEnd = bracket;
      }
    }
    const name = this.text.slice(0, nameEnd);
    return this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      name: this.name,
      append: this.append,
      index: this.index,
      value: this.value
    };
  }
};

// node_modules/unbash/dist/command.js
var isArgument = (item) => item.type === "Word" || item.type === "Assignment";
var CommandImpl = class {
  type = "Command";
  pos;
  end;
  name;
  prefix;
  suffix;
  #args;
  #redirects;
  constructor(pos, end, name, prefix, suffix) {
    this.pos = pos;
    this.end = end;
    this.name = name;
    this.prefix = prefix;
    this.suffix = suffix;
  }
  get args() {
    if (this.#args === void 0) {
      const suffix = this.suffix;
      this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
    }
    return this.#args;
  }
  get redirects() {
    if (this.#redirects === void 0) {
      const redirects = [];
      for (const item of this.prefix)
        if (item.type !== "Assignment")
          redirects.push(item);
      for (const item of this.suffix)
        if (!isArgument(item))
          redirects.push(item);
      this.#redirects = redirects;
    }
    return this.#redirects;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
  }
};

// node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl = class {
  type = "HereDocBody";
  pos;
  end;
  text = "";
  #source;
  #depth;
  #context;
  #parts;
  constructor(source, pos, quoted2, depth, context5) {
    this.pos = pos;
    this.end = pos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context5;
    this.#parts = quoted2 ? void 0 : null;
  }
  get parts() {
    if (this.#parts === null)
      this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
    return this.#parts;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
  }
};

// node_modules/unbash/dist/parser.js
Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
  switch (name.length) {
    case 5:
      return name === "local" || name === "alias";
    case 6:
      return name === "export";
    case 7:
      return name === "declare" || name === "typeset";
    case 8:
      return name === "readonly";
    default:
      return false;
  }
}
var ArithmeticCommandImpl = class {
  type = "ArithmeticCommand";
  pos;
  end;
  body;
  #source;
  #depth;
  #context;
  #expression = null;
  constructor(pos, end, body, source, depth, context5) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#source = source;
    this.#depth = depth;
    this.#context = context5;
  }
  get expression() {
    if (this.#expression === null) {
      this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
    }
    return this.#expression;
  }
  set expression(v) {
    this.#expression = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      expression: this.expression,
      body: this.body
    };
  }
};
var ArithmeticForImpl = class {
  type = "ArithmeticFor";
  pos;
  end;
  body;
  #initStr;
  #testStr;
  #updateStr;
  #initPos;
  #testPos;
  #updatePos;
  #source;
  #depth;
  #context;
  #initialize = null;
  #test = null;
  #update = null;
  constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context5) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#initStr = initStr;
    this.#testStr = testStr;
    this.#updateStr = updateStr;
    this.#initPos = initPos;
    this.#testPos = testPos;
    this.#updatePos = updatePos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context5;
  }
  get initialize() {
    if (this.#initialize === null) {
      if (this.#initStr) {
        this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
      } else {
        this.#initialize = void 0;
      }
    }
    return this.#initialize;
  }
  set initialize(v) {
    this.#initialize = v ?? void 0;
  }
  get test() {
    if (this.#test === null) {
      if (this.#testStr) {
        this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
      } else {
        this.#test = void 0;
      }
    }
    return this.#test;
  }
  set test(v) {
    this.#test = v ?? void 0;
  }
  get update() {
    if (this.#update === null) {
      if (this.#updateStr) {
        this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
      } else {
        this.#update = void 0;
      }
    }
    return this.#update;
  }
  set update(v) {
    this.#update = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      initialize: this.initialize,
      test: this.test,
      update: this.update,
      body: this.body
    };
  }
};
var CASE_TERMINATORS = {
  [Token.DoubleSemi]: ";;",
  [Token.SemiAmp]: ";&",
  [Token.DoubleSemiAmp]: ";;&"
};
var REDIRECT_OPS = {
  ">": ">",
  ">>": ">>",
  "<": "<",
  "<>": "<>",
  "<&": "<&",
  ">&": ">&",
  ">|": ">|",
  "&>": "&>",
  "&>>": "&>>"
};
var listTerminators = new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
var compoundClosers = new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
function isTestNegation(t) {
  return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
var commandStarts = new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
var UNARY_TEST_OPS = {
  "-a": 1,
  "-b": 1,
  "-c": 1,
  "-d": 1,
  "-e": 1,
  "-f": 1,
  "-g": 1,
  "-h": 1,
  "-k": 1,
  "-p": 1,
  "-r": 1,
  "-s": 1,
  "-t": 1,
  "-u": 1,
  "-v": 1,
  "-w": 1,
  "-x": 1,
  "-z": 1,
  "-n": 1,
  "-o": 1,
  "-N": 1,
  "-S": 1,
  "-L": 1,
  "-G": 1,
  "-O": 1,
  "-R": 1
};
var BINARY_TEST_OPS = {
  "==": 1,
  "!=": 1,
  "=~": 1,
  "=": 1,
  "-eq": 1,
  "-ne": 1,
  "-lt": 1,
  "-le": 1,
  "-gt": 1,
  "-ge": 1,
  "-nt": 1,
  "-ot": 1,
  "-ef": 1,
  "<": 1,
  ">": 1
};
var EMPTY_REDIRECTS = [];
var EMPTY_PREFIXES = [];
var EMPTY_ELIFS = [];
function parse3(source) {
  return new Parser(source, 0, source.length).run();
}
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context5) {
  return new Parser(source, start, end, depth, parenBoundary, void 0, context5).run();
}
var SubstitutionLexer = class _SubstitutionLexer extends Lexer {
  boundaries;
  pending;
  context;
  constructor(source, boundary, boundaries, pending, context5, parenBoundary = true) {
    super(source, boundary.start, boundary.end, parenBoundary, context5);
    this._nestingDepth = boundary.depth;
    this.boundaries = boundaries;
    this.pending = pending;
    this.context = context5;
  }
  // Keep child boundary requests on this worklist so nested scans stay iterative.
  fork(start, end, parenBoundary = false) {
    return new _SubstitutionLexer(this.getSource(), { start, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    const known = this.context.boundaries?.get(start);
    if (known !== void 0)
      return known <= end ? known : -1;
    const boundary = this.boundaries.get(start);
    if (boundary !== void 0)
      return boundary <= end ? boundary : -1;
    if (!this.boundaries.has(start)) {
      this.boundaries.set(start, void 0);
      this.pending.push({ start, end, depth });
    }
    return -1;
  }
};
function findSubstitutionEnd(source, start, end, depth, context5) {
  if (end <= (context5.failures?.get(start) ?? -1))
    return -1;
  const boundaries = /* @__PURE__ */ new Map([[start, void 0]]);
  const pending = [{ start, end, depth }];
  while (pending.length > 0) {
    const count2 = pending.length;
    const boundary = pending[count2 - 1];
    const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context5);
    const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
    if (pending.length === count2) {
      boundaries.set(boundary.start, found);
      if (found !== -1)
        substitutionBoundaries(context5).set(boundary.start, found);
      else {
        const failures = substitutionFailures(context5);
        failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
      }
      pending.pop();
    }
  }
  return boundaries.get(start) ?? -1;
}
var Parser = class {
  tok;
  source;
  start;
  end;
  depth;
  errors = null;
  syntaxDepth = 0;
  // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
  // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
  constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context5) {
    this.tok = lexer ?? new Lexer(source, start, end, parenBoundary, createSubstitutionContext(context5));
    this.tok._nestingDepth = depth;
    this.source = source;
    this.start = start;
    this.end = end;
    this.depth = depth;
  }
  run() {
    const start = this.start;
    if (this.depth > MAX_SYNTAX_NESTING)
      this.error("maximum substitution nesting depth exceeded", start);
    let shebang;
    if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
      const nl = this.source.indexOf("\n");
      shebang = nl === -1 ? this.source : this.source.slice(0, nl);
    }
    const commands = this.list();
    for (; ; ) {
      const unexpected = this.tok.peek(LexContext.CommandStart);
      if (unexpected.token === Token.EOF)
        break;
      this.unexpectedToken(unexpected);
      if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
        break;
      this.tok.next(LexContext.CommandStart);
      let separator = this.tok.peek(LexContext.CommandStart).token;
      if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
        break;
      while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
        this.tok.next(LexContext.CommandStart);
        separator = this.tok.peek(LexContext.CommandStart).token;
      }
      const recovered = this.list();
      for (let i = 0; i < recovered.length; i++)
        commands.push(recovered[i]);
    }
    const lexerErrors = this.tok._errors;
    if (lexerErrors !== null && lexerErrors.length > 0) {
      const errors = this.errors ?? (this.errors = []);
      for (let i = 0; i < lexerErrors.length; i++)
        errors.push(lexerErrors[i]);
    }
    if (this.errors !== null && this.errors.length > 1)
      this.errors.sort((a, b) => a.pos - b.pos);
    return { type: "Script", pos: start, end: this.end, shebang, commands, errors: this.errors ?? void 0 };
  }
  error(message, pos) {
    (this.errors ?? (this.errors = [])).push({ message, pos });
  }
  unexpectedToken(t) {
    this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
  }
  findSubstitutionEnd() {
    this.list();
    return this.acceptEnd(Token.RParen);
  }
  skipSemi() {
    if (this.tok.peek(LexContext.Normal).token === Token.Semi)
      this.tok.next(LexContext.Normal);
  }
  accept(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx);
    return null;
  }
  acceptEnd(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx).end;
    return -1;
  }
  skipNewlines(ctx = LexContext.Normal) {
    while (this.tok.peek(ctx).token === Token.Newline)
      this.tok.next(ctx);
  }
  doBody(hasDo) {
    const body = this.list();
    const emptyPos = hasDo ? this.emptyListPos(body) : -1;
    if (emptyPos >= 0)
      this.error("expected command after 'do'", emptyPos);
    return body;
  }
  // Where an empty compound list stopped, or -1. An empty condition is reported only
  // once `then` or `do` follows, so a missing keyword is not reported twice.
  emptyListPos(commands) {
    return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
  }
  makeStatement(command) {
    return {
      type: "Statement",
      pos: command.pos,
      end: command.end,
      command,
      background: void 0
    };
  }
  // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
  list() {
    const commands = [];
    this.skipNewlines(LexContext.CommandStart);
    let t = this.tok.peek(LexContext.CommandStart).token;
    if (listTerminators[t] || !commandStarts[t])
      return commands;
    const first = this.andOr();
    if (first)
      commands.push(this.makeStatement(first));
    for (; ; ) {
      t = this.tok.peekFollow(compoundClosers).token;
      if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
        break;
      const isBackground = t === Token.Amp;
      const sepEnd = this.tok.next(LexContext.Normal).end;
      if (isBackground) {
        const stmt = commands[commands.length - 1];
        stmt.background = true;
        stmt.end = sepEnd;
      }
      this.skipNewlines(LexContext.CommandStart);
      t = this.tok.peek(LexContext.CommandStart).token;
      if (listTerminators[t] || !commandStarts[t])
        break;
      const node = this.andOr();
      if (node)
        commands.push(this.makeStatement(node));
    }
    return commands;
  }
  // and_or := pipeline (('&&' | '||') newlines pipeline)*
  andOr() {
    const first = this.pipeline();
    if (!first)
      return null;
    let t = this.tok.peek(LexContext.Normal).token;
    if (t !== Token.And && t !== Token.Or)
      return first;
    const commands = [first];
    const operators = [];
    do {
      const operatorToken = this.tok.next(LexContext.Normal);
      const operator = operatorToken.token === Token.And ? "&&" : "||";
      this.skipNewlines(LexContext.CommandStart);
      const next = this.pipeline();
      if (!next) {
        this.error(`expected command after '${operator}'`, operatorToken.end);
        break;
      }
      operators.push(operator);
      commands.push(next);
      t = this.tok.peek(LexContext.Normal).token;
    } while (t === Token.And || t === Token.Or);
    return {
      type: "AndOr",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      commands,
      operators
    };
  }
  withRedirects(command) {
    const redirects = this.collectTrailingRedirects();
    if (redirects.length === 0)
      return command;
    return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
  }
  pipeline() {
    let prefixes;
    for (; ; ) {
      const token = this.tok.peek(LexContext.CommandStart);
      const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
      if (token.token !== Token.Bang && !isTime)
        break;
      const prefix = this.tok.next(LexContext.CommandStart);
      const pos2 = prefix.pos;
      const keywordEnd = prefix.end;
      let posix;
      let endOfOptions;
      if (isTime) {
        let flag2 = this.tok.peek(LexContext.CommandStart);
        if (flag2.token === Token.Word && flag2.keywordEligible && flag2.value === "-p") {
          this.tok.next(LexContext.CommandStart);
          posix = { pos: flag2.pos, end: flag2.end };
          flag2 = this.tok.peek(LexContext.CommandStart);
        }
        if (flag2.token === Token.Word && flag2.keywordEligible && flag2.value === "--") {
          this.tok.next(LexContext.CommandStart);
          endOfOptions = { pos: flag2.pos, end: flag2.end };
        }
      }
      if (prefixes === void 0)
        prefixes = [];
      prefixes.push(isTime ? { type: "Time", pos: pos2, end: endOfOptions?.end ?? posix?.end ?? keywordEnd, keywordEnd, posix, endOfOptions } : { type: "Negation", pos: pos2, end: keywordEnd });
    }
    const command = this.pipelineCommands();
    if (!prefixes)
      return command;
    const pos = prefixes[0].pos;
    if (command?.type === "Pipeline") {
      command.prefixes = prefixes;
      command.pos = pos;
      return command;
    }
    return {
      type: "Pipeline",
      pos,
      end: command ? command.end : prefixes[prefixes.length - 1].end,
      prefixes,
      commands: command ? [command] : [],
      operators: []
    };
  }
  pipelineCommands() {
    const first = this.command();
    if (!first)
      return null;
    if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
      return first;
    const commands = [first];
    const operators = [];
    while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
      const pipeToken = this.tok.next(LexContext.Normal);
      const operator = pipeToken.value === "|&" ? "|&" : "|";
      this.skipNewlines(LexContext.CommandStart);
      const cmd = this.command();
      if (!cmd) {
        this.error(`expected command after '${operator}'`, pipeToken.end);
        break;
      }
      operators.push(operator);
      commands.push(cmd);
    }
    if (commands.length === 1) {
      return commands[0];
    }
    const pipeline = {
      type: "Pipeline",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      prefixes: EMPTY_PREFIXES,
      commands,
      operators
    };
    return pipeline;
  }
  // command := compound_command | function_def | simple_command
  command() {
    let compound;
    switch (this.tok.peek(LexContext.CommandStart).token) {
      case Token.LParen:
        compound = this.subshell();
        break;
      case Token.LBrace:
        compound = this.braceGroup();
        break;
      case Token.If:
        compound = this.ifClause();
        break;
      case Token.For:
        compound = this.forClause();
        break;
      case Token.While:
        compound = this.whileClause();
        break;
      case Token.Until:
        compound = this.untilClause();
        break;
      case Token.Case:
        compound = this.caseClause();
        break;
      case Token.Function:
        return this.functionDef();
      case Token.Select:
        compound = this.selectClause();
        break;
      case Token.DblLBracket:
        compound = this.testCommand();
        break;
      case Token.ArithCmd:
        compound = this.arithCommand();
        break;
      case Token.Coproc:
        return this.coprocCommand();
      case Token.Word:
      case Token.Assignment:
      case Token.Redirect:
        return this.simpleCommandOrFunction(false);
      default:
        return null;
    }
    return this.withRedirects(compound);
  }
  collectTrailingRedirects() {
    let redirects = EMPTY_REDIRECTS;
    while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
      if (redirects === EMPTY_REDIRECTS)
        redirects = [];
      redirects.push(this.readRedirect(LexContext.Normal));
    }
    return redirects;
  }
  // arith_command := (( expr ))
  arithCommand() {
    const tok = this.tok.next(LexContext.CommandStart);
    return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  // coproc := COPROC ([name] compound_command [redirections] | simple_command)
  coprocCommand() {
    const start = this.tok.next(LexContext.CommandStart);
    const pos = start.pos;
    const first = this.tok.peek(LexContext.CommandStart);
    let name;
    if (first.token === Token.Word) {
      const lookahead = this.tok.fork(first.end, this.end);
      switch (lookahead.peek(LexContext.CommandStart).token) {
        case Token.LParen:
          lookahead.next(LexContext.CommandStart);
          if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
            name = this.readWord(LexContext.CommandStart);
          break;
        case Token.LBrace:
        case Token.If:
        case Token.For:
        case Token.While:
        case Token.Until:
        case Token.Case:
        case Token.Select:
        case Token.DblLBracket:
        case Token.ArithCmd:
          name = this.readWord(LexContext.CommandStart);
      }
    }
    const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
    if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
      return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
    }
    this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
    const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : { type: "CompoundList", pos: start.end, end: start.end, commands: [] };
    return { type: "Coproc", pos, end: body.end, name, body };
  }
  // subshell := '(' list ')'
  subshell() {
    return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
  }
  // Continues a subshell whose '(' the caller already consumed.
  subshellBody(pos) {
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum subshell nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipSubshellBody();
      if (closeEnd2 < 0)
        this.error("expected ')' to close subshell", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Subshell", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in subshell", pos);
    const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected ')' to close subshell", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
  }
  // brace_group := '{' list '}'
  braceGroup() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum brace group nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.RBrace);
      if (closeEnd2 < 0)
        this.error("expected '}' to close brace group", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "BraceGroup", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in brace group", pos);
    const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected '}' to close brace group", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
  }
  // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
  ifClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum if nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Fi);
      if (closeEnd2 < 0)
        this.error("expected 'fi' to close 'if'", this.tok.getPos());
      const end = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "If",
        pos,
        end,
        clause: this.makeCompoundList([]),
        then: this.makeCompoundList([]),
        elif: EMPTY_ELIFS,
        else: void 0
      };
    }
    this.syntaxDepth++;
    let command;
    let branchPos = pos;
    for (; ; ) {
      const clauseCommands = this.list();
      const emptyClausePos = this.emptyListPos(clauseCommands);
      const clause = this.makeCompoundList(clauseCommands);
      this.skipSemi();
      const thenToken = this.accept(Token.Then, LexContext.CommandStart);
      if (!thenToken)
        this.error("expected 'then'", this.tok.getPos());
      else if (emptyClausePos >= 0)
        this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
      const thenCommands = this.list();
      const then_ = this.makeCompoundList(thenCommands);
      if (thenToken && thenCommands.length === 0) {
        this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
        then_.pos = thenToken.end;
        then_.end = thenToken.end;
      }
      if (command) {
        if (command.elif === EMPTY_ELIFS)
          command.elif = [];
        command.elif.push({
          type: "Elif",
          pos: branchPos,
          end: then_.end,
          clause,
          then: then_
        });
      } else {
        command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: void 0 };
      }
      this.skipSemi();
      const elif = this.accept(Token.Elif, LexContext.CommandStart);
      if (!elif)
        break;
      branchPos = elif.pos;
    }
    if (this.accept(Token.Else, LexContext.CommandStart)) {
      const elseCommands = this.list();
      const emptyElsePos = this.emptyListPos(elseCommands);
      if (emptyElsePos >= 0)
        this.error("expected command after 'else'", emptyElsePos);
      command.else = this.makeCompoundList(elseCommands);
      this.skipSemi();
    }
    const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'fi' to close 'if'", this.tok.getPos());
    command.end = closeEnd >= 0 ? closeEnd : branchPos;
    this.syntaxDepth--;
    return command;
  }
  // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
  //            | FOR '((' expr '))' [';'|NL] DO list DONE
  forClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
      return this.cStyleFor(pos);
    }
    const name = this.readRequiredWord("for");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "For", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
  cStyleFor(pos) {
    const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
    if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
      this.tok.next(LexContext.CommandStart);
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return new ArithmeticForImpl(pos, end2, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  whileClause() {
    return this.whileOrUntil("while");
  }
  untilClause() {
    return this.whileOrUntil("until");
  }
  whileOrUntil(kind) {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error(`maximum ${kind} nesting depth exceeded`, pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "While",
        pos,
        end: end2,
        kind,
        clause: this.makeCompoundList([]),
        body: this.makeCompoundList([])
      };
    }
    this.syntaxDepth++;
    const clauseCommands = this.list();
    const emptyClausePos = this.emptyListPos(clauseCommands);
    const clause = this.makeCompoundList(clauseCommands);
    this.skipSemi();
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    else if (emptyClausePos >= 0)
      this.error(`expected command after '${kind}'`, emptyClausePos);
    const body = this.doBody(hasDo);
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
  }
  // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
  caseClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const word = this.readRequiredWord("case");
    this.skipNewlines(LexContext.CommandStart);
    if (!this.accept(Token.In, LexContext.CommandStart))
      this.error("expected 'in' after 'case' word", this.tok.getPos());
    this.skipNewlines(LexContext.CasePattern);
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum case nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Esac);
      if (closeEnd2 < 0)
        this.error("expected 'esac' to close 'case'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Case", pos, end: end2, word, items: [] };
    }
    this.syntaxDepth++;
    const items = [];
    let invalid = false;
    let t = this.tok.peek(LexContext.CasePattern).token;
    while (t !== Token.Esac && t !== Token.EOF) {
      const itemPos = this.tok.peek(LexContext.Normal).pos;
      this.accept(Token.LParen, LexContext.Normal);
      const pattern2 = [];
      let expectWord = true;
      let next = this.tok.peek(LexContext.Normal);
      while (next.token !== Token.RParen && next.token !== Token.EOF) {
        const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
        if (valid)
          expectWord = !expectWord;
        else if (!invalid) {
          this.unexpectedToken(next);
          invalid = true;
        }
        const tok = this.tok.next(LexContext.Normal);
        if (tok.token === Token.Word)
          pattern2.push(this.toWord(tok));
        next = this.tok.peek(LexContext.Normal);
      }
      if (expectWord && next.token === Token.RParen && !invalid) {
        this.unexpectedToken(next);
        invalid = true;
      }
      const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
      const cmds = this.list();
      const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern2.length > 0 ? pattern2[pattern2.length - 1].end : itemPos;
      const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
      const item = {
        type: "CaseItem",
        pos: itemPos,
        end: itemEnd,
        pattern: pattern2,
        body: cmds.length > 0 ? this.makeCompoundList(cmds) : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
        terminator: void 0
      };
      const after = this.tok.peek(LexContext.CommandStart);
      t = after.token;
      if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
        const termTok = this.tok.next(LexContext.CommandStart);
        item.terminator = CASE_TERMINATORS[termTok.token];
        item.end = termTok.end;
      } else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
        this.unexpectedToken(after);
        invalid = true;
      }
      items.push(item);
      this.skipNewlines(LexContext.CasePattern);
      t = this.tok.peek(LexContext.CasePattern).token;
    }
    const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'esac' to close 'case'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "Case", pos, end, word, items };
  }
  // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
  selectClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readRequiredWord("select");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum select nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'select'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Select", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'select'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // test_command := [[ test_expr ]]
  testCommand() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const expr = this.parseTestOr();
    const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
    if (closeEnd < 0)
      this.error("expected ']]' to close '[['", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "TestCommand", pos, end, expression: expr };
  }
  // test_or := test_and ('||' test_and)*
  parseTestOr() {
    const first = this.parseTestAnd();
    if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestAnd());
    } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "||",
      operands
    };
  }
  // test_and := test_not ('&&' test_not)*
  parseTestAnd() {
    const first = this.parseTestNot();
    if (this.tok.peek(LexContext.TestMode).token !== Token.And)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestNot());
    } while (this.tok.peek(LexContext.TestMode).token === Token.And);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "&&",
      operands
    };
  }
  // test_not := '!' test_not | test_primary
  parseTestNot() {
    let t = this.tok.peek(LexContext.TestMode);
    if (!isTestNegation(t))
      return this.parseTestPrimary();
    const negations = [];
    while (isTestNegation(t)) {
      const bang = this.tok.next(LexContext.TestMode);
      negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
      t = this.tok.peek(LexContext.TestMode);
    }
    const operand = this.parseTestPrimary();
    return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
  }
  // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
  parseTestPrimary() {
    if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.TestMode).pos;
      if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
        this.error("maximum test group nesting depth exceeded", openPos);
        const closeEnd2 = this.tok.skipTestGroup();
        if (closeEnd2 < 0)
          this.error("expected ')' to close test group", this.tok.getPos());
        const end2 = closeEnd2 >= 0 ? closeEnd2 : openPos;
        const operand = new WordImpl("", openPos, openPos);
        const expression2 = {
          type: "TestUnary",
          pos: openPos,
          end: openPos,
          operator: "-n",
          operand
        };
        return { type: "TestGroup", pos: openPos, end: end2, expression: expression2 };
      }
      this.syntaxDepth++;
      const expr = this.parseTestOr();
      this.syntaxDepth--;
      const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
      if (closeEnd < 0)
        this.error("expected ')' to close test group", this.tok.getPos());
      const end = closeEnd >= 0 ? closeEnd : openPos;
      return { type: "TestGroup", pos: openPos, end, expression: expr };
    }
    const first = this.tok.next(LexContext.TestMode);
    if (first.token === Token.And || first.token === Token.Or)
      this.unexpectedToken(first);
    const val = first.value;
    const firstPos = first.pos;
    const firstEnd = first.end;
    if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
      if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
        const operand2 = this.readTestOperand();
        return {
          type: "TestUnary",
          pos: firstPos,
          end: operand2.end,
          operator: val,
          operand: operand2
        };
      }
      this.error("expected operand after unary test operator", firstEnd);
      const operand = new WordImpl("", firstEnd, firstEnd);
      return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
    }
    const nt = this.tok.peek(LexContext.TestMode);
    if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
      const op = this.tok.next(LexContext.TestMode).value;
      let right7;
      if (op === "=~") {
        const token = this.tok.readTestRegexWord();
        right7 = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      } else {
        right7 = this.readTestOperand();
      }
      const left8 = this.toWordFromPosEnd(first, firstPos, firstEnd);
      return {
        type: "TestBinary",
        pos: firstPos,
        end: right7.end,
        operator: op,
        left: left8,
        right: right7
      };
    }
    const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
    return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
  }
  // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
  readTestOperand() {
    const t = this.tok.next(LexContext.TestMode);
    if (t.keywordEligible && (t.value === "<" || t.value === ">"))
      this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
    return this.toWord(t);
  }
  // function_def with 'function' keyword
  functionDef() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readWord(LexContext.FunctionName);
    let body;
    if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.CommandStart).pos;
      if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
        this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        body = this.commandAsBody();
      } else {
        body = this.withRedirects(this.subshellBody(openPos));
      }
    } else {
      this.skipNewlines(LexContext.CommandStart);
      body = this.commandAsBody();
    }
    return { type: "Function", pos, end: body.end, name, body };
  }
  // simple_command or function_def (word '(' ')' body)
  simpleCommandOrFunction(coproc) {
    const prefix = [];
    const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
    let lastEnd = cmdPos;
    let ctx = LexContext.CommandStart;
    for (; ; ) {
      const t = this.tok.peek(ctx).token;
      if (t === Token.Assignment) {
        const assignment = this.tok.next(ctx);
        lastEnd = assignment.end;
        prefix.push(this.parseAssignment(assignment));
      } else if (t === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        prefix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
      ctx = LexContext.CommandPrefix;
    }
    if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
      return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
    }
    const nameToken = this.tok.next(LexContext.Normal);
    const keyword = nameToken.keywordEligible ? nameToken.value : "";
    const name = this.toWord(nameToken);
    ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
    lastEnd = name.end;
    const suffix = [];
    if (coproc) {
      while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
        const token = this.tok.next(LexContext.CommandPrefix);
        const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(word);
        lastEnd = word.end;
      }
    }
    if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
      this.tok.next(LexContext.Normal);
      if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
        this.tok.next(LexContext.Normal);
        this.skipNewlines(LexContext.CommandStart);
        const body = this.commandAsBody();
        return {
          type: "Function",
          pos: name.pos,
          end: body.end,
          name,
          body
        };
      }
    }
    for (; ; ) {
      const st = this.tok.peek(ctx).token;
      if (st === Token.Word || st === Token.Assignment) {
        const token = this.tok.next(ctx);
        const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(w);
        lastEnd = w.end;
      } else if (st === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        suffix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
    }
    return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
  }
  readRedirect(ctx) {
    const t = this.tok.next(ctx);
    const tPos = t.pos;
    const tEnd = t.end;
    const descriptor = t.fileDescriptor !== void 0 ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor } : t.variableName !== void 0 ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName } : void 0;
    const hasTarget = t.targetEnd > t.targetPos;
    if (!hasTarget)
      this.error("expected redirect target", t.targetPos);
    if (t.value === "<<" || t.value === "<<-") {
      const r = {
        type: "HereDoc",
        pos: tPos,
        end: tEnd,
        operator: t.value,
        descriptor,
        delimiter: hasTarget ? {
          type: "HereDocDelimiter",
          pos: t.targetPos,
          end: t.targetEnd,
          text: this.source.slice(t.targetPos, t.targetEnd),
          value: t.content ?? "",
          quoted: t.delimiterQuoted
        } : void 0,
        body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
        closing: void 0
      };
      if (hasTarget)
        this.tok.registerHereDocTarget(r);
      return r;
    }
    const target = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
    return t.value === "<<<" ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target } : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target };
  }
  commandAsBody() {
    const cmd = this.command();
    if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
      return cmd;
    this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
    return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
  }
  readWord(ctx) {
    return this.toWord(this.tok.next(ctx));
  }
  // A missing word stays empty and leaves its token to the rest of the clause.
  readRequiredWord(keyword) {
    const t = this.tok.peek(LexContext.Normal);
    if (t.token === Token.Word)
      return this.toWord(this.tok.next(LexContext.Normal));
    if (t.token !== Token.EOF)
      this.error(`expected word after '${keyword}'`, t.pos);
    return new WordImpl("", t.pos, t.pos);
  }
  toWord(tok) {
    const text4 = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
    const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
    return new WordImpl(text4, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  toWordFromPosEnd(tok, pos, end) {
    if (tok.pos === pos && tok.end === end)
      return this.toWord(tok);
    return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  parseAssignment(token) {
    const text4 = token.raw ? token.value : this.source.slice(token.pos, token.end);
    return new AssignmentImpl(text4, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
  }
  makeCompoundList(commands) {
    const p = this.tok.getPos();
    const pos = commands.length > 0 ? commands[0].pos : p;
    const end = commands.length > 0 ? commands[commands.length - 1].end : p;
    return { type: "CompoundList", pos, end, commands };
  }
};

// src/domain/shell.ts
var WRAPPERS = new Set(
  "timeout env sudo doas xargs nohup nice ionice stdbuf setsid time command builtin exec".split(" ")
);
var piecesOf2 = (part, quoted2) => {
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return [{ kind: "text", value: part.value }];
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.flatMap((inner) => piecesOf2(inner, true));
    case "SimpleExpansion":
      return [{ kind: "variable", name: part.text.slice(1), quoted: quoted2, value: part.text }];
    case "ParameterExpansion":
      return part.operation || part.prefix || part.index ? [{ kind: "unknown", value: part.text }] : [{ kind: "variable", name: part.parameter, quoted: quoted2, value: part.text }];
    case "Glob":
      return [{ kind: "glob", value: part.text }];
    default:
      return [{ kind: "unknown", value: part.text }];
  }
};
var plainWord = (value2) => ({ value: value2, pieces: [{ kind: "text", value: value2 }], tilde: false });
var wordOf = (word) => ({
  value: word.value,
  pieces: word.parts?.flatMap((part) => piecesOf2(part, false)) ?? plainWord(word.value).pieces,
  tilde: word.text === "~" || word.text.startsWith("~/")
});
var BASHISMS = {
  TestCommand: "[[ \u2026 ]]",
  HereString: "<<<",
  ProcessSubstitution: "<( \u2026 )",
  ArrayValue: "an array"
};
var analyseShell = (script) => {
  const commands = [];
  const variables = [];
  let syntaxError;
  let bashism;
  let hasSubstitution = false;
  let hasExpandingHeredoc = false;
  const visit3 = (node) => {
    bashism ??= BASHISMS[node.type];
    if (node.type === "Script") syntaxError ??= node.errors?.[0]?.message;
    else if (node.type === "CommandExpansion" || node.type === "ProcessSubstitution") hasSubstitution = true;
    else if (node.type === "HereDoc") hasExpandingHeredoc ||= !node.delimiter?.quoted;
    else if (node.type === "SimpleExpansion") variables.push(node.text.slice(1));
    else if (node.type === "ParameterExpansion" && node.operation?.type !== "Default") variables.push(node.parameter);
    else if (node.type === "Command" && node.name !== void 0) {
      commands.push({
        words: [node.name, ...node.args].map((word) => word.type === "Word" ? wordOf(word) : plainWord(word.text)),
        inputs: node.redirects.flatMap((to) => to.operator === "<" && to.target ? [wordOf(to.target)] : []),
        text: script.slice(node.pos, node.end),
        offset: node.pos
      });
    }
    forEachChild(node, visit3);
  };
  try {
    visit3(parse3(script));
  } catch {
    syntaxError = "it is nested too deeply";
  }
  return { commands, variables, syntaxError, hasSubstitution, hasExpandingHeredoc, bashism };
};

// src/domain/scripts.ts
var SHELLS = /^(sh|bash|dash|zsh|ksh|source|\.)$/;
var INTERPRETERS = /^(python[\d.]*|node|ruby|perl|php|tsx|ts-node|pwsh)$/;
var LAUNCHERS = /^(uv|bun|deno|npx|bunx|poetry|pipx)$/;
var INLINE_CODE = /^(-[a-z]*[cemp]|-E|--eval|--print|-Command)$/;
var MAX_NESTING = 4;
var SCRIPT_NAME = /\.(sh|bash|zsh|py|[cm]?[jt]s|rb|pl|php|ps1|awk|jq|lua)$/;
var expand = ({ pieces, tilde }, variables) => {
  let value2 = "";
  let certain = true;
  for (const piece of pieces) {
    const known = piece.kind === "text" ? piece.value : piece.kind === "variable" ? variables[piece.name] : void 0;
    value2 = typeof known === "string" ? value2 + known : ".";
    certain &&= typeof known === "string";
  }
  return { value: tilde ? `${variables.HOME}${value2.slice(1)}` : value2, certain };
};
var isOption2 = ({ value: value2 }) => value2.startsWith("-");
var unwrap2 = (words) => {
  if (!WRAPPERS.has(words[0]?.value ?? "")) return { words, sure: true };
  const start = words.findIndex(({ value: value2 }) => !WRAPPERS.has(value2) && !/^(-|\d|\w+=)/.test(value2));
  return { words: start < 0 ? [] : words.slice(start), sure: !words.slice(0, start).some(isOption2) };
};
var scriptOperand = (program, args) => {
  if (LAUNCHERS.test(program))
    return args[0]?.value === "run" ? args.find(({ value: value2 }) => SCRIPT_NAME.test(value2)) : void 0;
  if (!SHELLS.test(program) && !INTERPRETERS.test(program)) return void 0;
  const first = args.findIndex((word) => !isOption2(word));
  const isInline = ({ value: value2 }) => (SHELLS.test(program) ? /^-[a-z]*[cs]/ : INLINE_CODE).test(value2);
  if (first < 0 || args.slice(0, first).some(isInline)) return void 0;
  return first === 0 ? args[0] : args.slice(first).find(({ value: value2 }) => SCRIPT_NAME.test(value2));
};
var mentionsIn = (script, facts, cwd, given, depth) => {
  const assigned = Array.from(script.matchAll(/(?<![\w$-])([A-Za-z_]\w{0,63})=/g), ([, name]) => [name, void 0]);
  const variables = { ...given, ...Object.fromEntries(assigned) };
  const mentions = [];
  let directory2 = { value: cwd, certain: true };
  for (const command of facts.commands) {
    const { words, sure } = unwrap2(command.words);
    const [name, ...args] = words;
    if (name === void 0) continue;
    const locate = (word) => {
      const { value: value2, certain } = expand(word, variables);
      const anchored = Path10.isAbsolute(value2) || directory2.certain;
      return { value: Path10.resolve(directory2.value, value2), certain: certain && anchored };
    };
    const mention = (role, word, { value: value2, certain } = locate(word)) => {
      const [before, after] = [script.slice(0, command.offset), script.slice(command.offset)];
      mentions.push({ role, word, path: value2, certain: certain && sure, before, after });
    };
    if (name.value === "cd") {
      directory2 = args[0] ? locate(args[0]) : { ...directory2, certain: false };
      continue;
    }
    const called = expand(name, variables);
    if (called.value.includes("/")) mention("direct", name);
    else mention("program", name, called);
    const program = Path10.basename(called.value);
    const operand = scriptOperand(program, args);
    if (operand) mention(SHELLS.test(program) ? "shell" : "interpreted", operand);
    for (const word of [...args, ...command.inputs]) if (word !== operand) mention("argument", word);
    const inner = SHELLS.test(program) ? args.find((_, at2) => /^-[a-z]*c$/.test(args[at2 - 1]?.value ?? "")) : void 0;
    if (inner && depth < MAX_NESTING)
      mentions.push(...mentionsIn(inner.value, analyseShell(inner.value), directory2.value, variables, depth + 1));
  }
  return mentions;
};
var analyseCommand = (handler, project, places, env) => {
  const facts = analyseShell(handler.args === void 0 ? handler.command : "");
  const direct = { words: argvOf(handler, places).map(plainWord), inputs: [], text: "", offset: 0 };
  const variables = { ...env, ...places, PWD: project };
  const mentions = handler.args === void 0 ? mentionsIn(handler.command, facts, project, variables, 0) : mentionsIn("", { ...facts, commands: [direct] }, project, variables, 0);
  return { facts, mentions };
};

// src/config/store.ts
import * as Path11 from "node:path";
import * as Effect22 from "effect/Effect";
var MAX_LINKS = 40;
var LOCK = {
  realpath: false,
  stale: 4e3,
  retries: { retries: 200, factor: 1.2, minTimeout: 10, maxTimeout: 60, randomize: true },
  // The default throws from a timer, which would end the process.
  onCompromised: () => {
  }
};
var unwritable = (path2) => (cause) => {
  const code = stringOf(objectOr(cause).code ?? objectOr(objectOr(cause).cause).code) ?? messageOf(cause);
  const fix = code === "ELOCKED" ? "Try again." : "Check its permissions and the free space.";
  return new UnusableFile({ path: path2, line: 1, problem: `The file cannot be written (${code}).`, fix });
};
var linkTarget = (path2, hops = 0) => Effect22.gen(function* () {
  const fs = yield* FileSystem;
  const next = Path11.resolve(yield* fs.realPath(Path11.dirname(path2)), yield* fs.readLink(path2));
  return hops < MAX_LINKS ? yield* linkTarget(next, hops + 1) : path2;
}).pipe(Effect22.orElseSucceed(() => path2));
var makeParent = (path2, privacy) => Effect22.flatMap(
  FileSystem,
  (fs) => fs.makeDirectory(Path11.dirname(path2), { recursive: true, mode: privacy === "private" ? 448 : void 0 })
).pipe(Effect22.mapError(unwritable(path2)));
var replaceFile = (path2, text4, privacy) => makeParent(path2, privacy).pipe(
  Effect22.andThen(
    Effect22.tryPromise({
      try: async () => (await import("./lib-DCGRFOQA.js")).default(path2, text4, privacy === "private" ? { mode: 384 } : {}),
      catch: unwritable(path2)
    })
  )
);
var updateFile = (path2, privacy, change) => Effect22.gen(function* () {
  const fs = yield* FileSystem;
  const target = yield* linkTarget(path2);
  yield* makeParent(target, privacy);
  yield* Effect22.acquireRelease(
    Effect22.tryPromise({
      try: async () => (await import("./proper-lockfile-CQV2SDJJ.js")).default.lock(target, LOCK),
      catch: unwritable(path2)
    }),
    (release) => Effect22.ignore(Effect22.tryPromise(() => release()))
  );
  const before = yield* readText(target);
  const after = yield* change(before);
  if (after === before) return false;
  if (before !== void 0) yield* Effect22.mapError(fs.access(target, { writable: true }), unwritable(path2));
  yield* Effect22.uninterruptible(replaceFile(target, after, privacy));
  return true;
}).pipe(Effect22.scoped);

// src/config/trust.ts
var MAX_HASHED_BYTES = 64 * 1024 * 1024;
var storePath = Effect23.map(Machine, ({ stateDir }) => Path12.join(stateDir, "trust.json"));
var projectScripts = (hook) => Effect23.gen(function* () {
  const scripts = /* @__PURE__ */ new Map();
  if (hook.handler.type === "http") return scripts;
  const [fs, project, { env, home }] = yield* Effect23.all([FileSystem, Project, Machine]);
  const variables = { ...env, HOME: home, ...hook.env };
  const realProject = yield* realPathOf(project);
  for (const { role, path: path2 } of analyseCommand(hook.handler, project, placeVariables(hook, project), variables).mentions) {
    const info = role === "program" ? void 0 : yield* statOf(path2);
    if (info?.type !== "File") continue;
    const name = inside(project, path2) ?? inside(realProject, yield* realPathOf(path2));
    if (name === void 0 || role === "argument" && !SCRIPT_NAME.test(path2) && (info.mode & 73) === 0) continue;
    const content = info.size > MAX_HASHED_BYTES ? Effect23.succeed(`${info.size} ${info.mtime}`) : fs.readFile(path2);
    scripts.set(
      name,
      sha256(yield* Effect23.orElseSucceed(content, () => ""))
    );
  }
  return scripts;
});
var digestOf = (hook) => Effect23.map(projectScripts(hook), (scripts) => {
  const { event, matcher, condition: condition2, handler, timeoutSeconds, async: async5, onFailure, env, source } = hook;
  const definition = { event, matcher, condition: condition2, handler, timeoutSeconds, async: async5, onFailure, env };
  return sha256(stableJson({ definition, root: source.owner?.root, scripts: [...scripts] }));
});
var projectsIn = (path2, text4) => {
  const { projects = void 0 } = text4 === void 0 ? { projects: {} } : objectOr(parseJson(text4));
  const fix = "Delete it and approve your projects again.";
  return isObject(projects) ? Effect23.succeed(projects) : Effect23.fail(new UnusableFile({ path: path2, line: 1, problem: "The list of approvals is damaged.", fix }));
};
var approvedDigests = Effect23.gen(function* () {
  const path2 = yield* storePath;
  const projects = yield* projectsIn(path2, yield* readText(path2));
  return new Set(listOr(projects[yield* realPathOf(yield* Project)]));
});
var changeApprovals = (change) => Effect23.gen(function* () {
  const path2 = yield* storePath;
  const project = yield* realPathOf(yield* Project);
  yield* updateFile(
    path2,
    "private",
    (text4) => Effect23.map(projectsIn(path2, text4), (projects) => {
      const digests = [...new Set(change(listOr(projects[project])))];
      const changed2 = { ...projects, [project]: digests.length > 0 ? digests : void 0 };
      return `${JSON.stringify({ version: 1, projects: changed2 }, null, 2)}
`;
    })
  );
});

// src/config/Catalog.ts
var applyTrust = (hooks) => Effect24.gen(function* () {
  const diagnostics = [];
  const approved = yield* Effect24.catchAll(approvedDigests, (fault) => {
    diagnostics.push(fault.toDiagnostic("No project hook counts as approved."));
    return Effect24.succeed(/* @__PURE__ */ new Set());
  });
  const active = [];
  const unapproved = [];
  for (const hook of hooks) {
    const approvedAs = hook.source.scope === "project" ? yield* digestOf(hook) : void 0;
    if (approvedAs === void 0 || approved.has(approvedAs)) active.push({ ...hook, approvedAs });
    else unapproved.push(hook);
  }
  return { active, unapproved, diagnostics };
});
var Catalog = class extends Effect24.Service()("zot-cluade-hooks/Catalog", {
  effect: Effect24.gen(function* () {
    const [project, options, discovery, schema] = yield* Effect24.all([Project, Options, Discovery, ConfigSchema]);
    const lastGood = /* @__PURE__ */ new Map();
    const loadFile = (source) => schema.load(source).pipe(
      Effect24.filterOrFail(
        ({ blank }) => !blank || !lastGood.get(source.path)?.entries.length,
        () => new UnusableFile({ path: source.path, line: 1, problem: "The file is empty.", fix: "Write {} in it." })
      ),
      Effect24.match({
        onSuccess: (settings) => {
          lastGood.set(source.path, settings);
          return { items: [settings], diagnostics: settings.diagnostics };
        },
        onFailure: (fault) => {
          const kept = lastGood.get(source.path);
          const consequence = kept?.entries.length ? "Its last good hooks stay in use." : "Its hooks are skipped.";
          return { items: kept ? [kept] : [], diagnostics: [fault.toDiagnostic(consequence)] };
        }
      })
    );
    const loadAll = (locations2) => Effect24.gen(function* () {
      const sources = yield* discovery.sources(locations2.items);
      const files = yield* Effect24.forEach(sources.items, loadFile, { concurrency: 8 });
      return allFound([{ items: [], diagnostics: [...locations2.diagnostics, ...sources.diagnostics] }, ...files]);
    });
    const load = Effect24.gen(function* () {
      let locations2 = yield* discovery.locations(project, options.mode);
      let files = yield* loadAll(locations2);
      const enabled = enabledPlugins(options.mode === "claude" ? files.items : []);
      if (enabled.items.length > 0) {
        locations2 = allFound([locations2, yield* discovery.plugins(project, enabled.items)]);
        files = yield* loadAll(locations2);
      }
      const hooks = assemble(files.items, options);
      const trust = options.trust === "approved" ? yield* applyTrust(hooks.items) : { active: hooks.items, unapproved: [], diagnostics: [] };
      const snapshot = {
        hooks: makeHookSet(trust.active),
        unapproved: trust.unapproved,
        locations: locations2.items,
        files: files.items,
        diagnostics: [options, files, enabled, hooks, trust].flatMap((part) => part.diagnostics)
      };
      return snapshot;
    });
    return { load };
  })
}) {
};

// src/runtime/History.ts
import * as Fs5 from "node:fs";
import * as Path14 from "node:path";
import * as Effect25 from "effect/Effect";
import * as Either7 from "effect/Either";
import * as Runtime from "effect/Runtime";

// src/runtime/privateFile.ts
import * as Fs4 from "node:fs";
import * as Path13 from "node:path";
var { O_APPEND, O_CREAT, O_NONBLOCK, O_WRONLY } = Fs4.constants;
var appendPrivate = (path2, text4) => {
  Fs4.mkdirSync(Path13.dirname(path2), { recursive: true, mode: 448 });
  const fd = Fs4.openSync(path2, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK, 384);
  try {
    Fs4.writeFileSync(fd, text4);
    return Fs4.fstatSync(fd).size;
  } finally {
    Fs4.closeSync(fd);
  }
};
var readSmallFile = (path2, maxBytes) => {
  if (!Fs4.existsSync(path2)) return void 0;
  const info = Fs4.statSync(path2);
  if (!info.isFile() || info.size > maxBytes) throw new Error("it is too large, or not a regular file");
  return Fs4.readFileSync(path2, "utf8");
};

// src/runtime/History.ts
var Entry = Struct({
  time: String$,
  project: String$,
  event: String$,
  tool: optional2(String$),
  /** The command as the settings state it, cut short. */
  hook: String$,
  file: String$,
  line: Number$,
  durationMs: Number$,
  status: String$,
  verdict: String$
});
var SEGMENT_BYTES = 256 * 1024;
var KEPT_SEGMENTS = 2;
var FLUSH_MS2 = 25;
var MAX_BATCH = 100;
var History = class extends Effect25.Service()("zot-cluade-hooks/History", {
  scoped: Effect25.gen(function* () {
    const directory2 = Path14.join((yield* Machine).stateDir, "history");
    const current = Path14.join(directory2, "current.jsonl");
    const runFork4 = Runtime.runFork(yield* Effect25.runtime());
    const unwritten = [];
    let timer;
    let writeFault;
    const segments = () => Fs5.readdirSync(directory2).filter((name) => /^\d+-\d+\.jsonl$/.test(name)).sort().map((name) => Path14.join(directory2, name));
    const rotate = () => {
      Fs5.renameSync(current, Path14.join(directory2, `${Date.now()}-${process.pid}.jsonl`));
      for (const old of segments().slice(0, -KEPT_SEGMENTS)) Fs5.rmSync(old, { force: true });
    };
    const flush = () => {
      clearTimeout(timer);
      timer = void 0;
      if (unwritten.length === 0) return;
      const lines = unwritten.splice(0).map((entry) => `${JSON.stringify(entry)}
`);
      try {
        if (appendPrivate(current, lines.join("")) > SEGMENT_BYTES) Either7.try(rotate);
        writeFault = void 0;
      } catch (error2) {
        if (writeFault === void 0) runFork4(Effect25.logWarning(`The history cannot be written: ${messageOf(error2)}`));
        writeFault = messageOf(error2);
      }
    };
    const linesOf3 = (path2) => Either7.getOrUndefined(Either7.try(() => readSmallFile(path2, 16 * SEGMENT_BYTES)))?.split("\n") ?? [];
    yield* Effect25.addFinalizer(() => Effect25.sync(flush));
    return {
      record: (entry) => {
        if (unwritten.push(entry) >= MAX_BATCH) flush();
        else timer ??= setTimeout(flush, FLUSH_MS2).unref();
      },
      /** Oldest first. A line that a crash cut short is skipped. */
      read: Effect25.sync(() => {
        flush();
        const paths = [...Either7.getOrElse(Either7.try(segments), () => []), current];
        return { entries: paths.flatMap(linesOf3).map(parseJson).filter(is(Entry)), writeFault };
      })
    };
  })
}) {
};

// src/engine/ActiveHooks.ts
import * as Deferred2 from "effect/Deferred";
import * as Effect29 from "effect/Effect";
import * as FiberId2 from "effect/FiberId";

// src/engine/Tasks.ts
import * as Cause2 from "effect/Cause";
import * as Effect28 from "effect/Effect";

// src/engine/holds.ts
import * as Clock from "effect/Clock";
import * as Effect26 from "effect/Effect";
var finishesBy = (effect6, time) => Effect26.flatMap(Clock.currentTimeMillis, (now) => Effect26.isSuccess(Effect26.timeout(effect6, Math.max(0, time - now))));
var makeHolds = () => {
  const held = /* @__PURE__ */ new Set();
  const free = Effect26.unsafeMakeLatch(true);
  return {
    hold: () => {
      const token = {};
      held.add(token);
      free.unsafeClose();
      return () => {
        if (held.delete(token) && held.size === 0) free.unsafeOpen();
      };
    },
    isFree: () => held.size === 0,
    waitUntil: (time) => Effect26.suspend(() => held.size === 0 ? Effect26.succeed(true) : finishesBy(free.await, time))
  };
};

// src/engine/Notes.ts
import * as Effect27 from "effect/Effect";
var MAX_REMEMBERED2 = 1e4;
var Notes = class extends Effect27.Service()("zot-cluade-hooks/Notes", {
  effect: Effect27.gen(function* () {
    const host = yield* Host;
    const said = /* @__PURE__ */ new Set();
    const say = (level, text4, startup = false) => host.notify(level, brief(text4), startup);
    const isNew = (key) => {
      if (said.size >= MAX_REMEMBERED2) said.clear();
      return said.size < said.add(key).size;
    };
    return {
      say,
      isNew,
      /** A warning that is given once in a session. */
      warnOnce: (text4) => Effect27.suspend(() => isNew(text4) ? say("warn", text4) : Effect27.void),
      newSession: () => said.clear()
    };
  })
}) {
};

// src/engine/Tasks.ts
var Tasks = class extends Effect28.Service()("zot-cluade-hooks/Tasks", {
  scoped: Effect28.gen(function* () {
    const [scope5, notes] = yield* Effect28.all([Effect28.scope, Notes]);
    const running = makeHolds();
    const contain = (effect6) => Effect28.catchAllCause(
      effect6,
      (cause) => Cause2.isInterruptedOnly(cause) ? Effect28.void : Effect28.zipRight(
        Effect28.logError("Internal error:", cause),
        notes.warnOnce("An internal error kept some hooks from acting. See `zot ext logs zot-cluade-hooks`.")
      )
    );
    const fork4 = (effect6, after) => Effect28.forkIn(Effect28.ensuring(Effect28.interruptible(contain(effect6)), Effect28.sync(after)), scope5);
    return {
      contain,
      /** Shutdown waits for these a while. */
      running,
      /** Starts work, and keeps each of `holds` until it ends. */
      spawn: (effect6, ...holds) => Effect28.suspend(() => {
        const releases = [running, ...holds].map(({ hold }) => hold());
        return Effect28.asVoid(
          fork4(effect6, () => {
            for (const release of releases) release();
          })
        );
      }),
      /** Starts work that shutdown does not wait for, such as a timer. */
      aside: (effect6) => fork4(effect6, () => {
      })
    };
  })
}) {
};

// src/engine/ActiveHooks.ts
var LOAD_TIMEOUT_MS = 1e4;
var NOTHING = { hooks: makeHookSet([]), unapproved: [], locations: [], files: [], diagnostics: [] };
var ActiveHooks = class extends Effect29.Service()("zot-cluade-hooks/ActiveHooks", {
  effect: Effect29.gen(function* () {
    const [catalog, tasks, project] = yield* Effect29.all([Catalog, Tasks, Project]);
    let loaded;
    let latest = Effect29.succeed(NOTHING);
    let unfinished = 0;
    let unstarted = false;
    const failed = () => {
      const cause = `Loading the hooks failed, so ${loaded ? "the earlier ones stay in use" : "none are in use"}.`;
      const fault = at(project, 1, error("load-failed", cause, "See the extension's log, then `/hooks reload`."));
      return { ...loaded ?? NOTHING, diagnostics: [fault] };
    };
    const load = catalog.load.pipe(
      Effect29.timeout(LOAD_TIMEOUT_MS),
      Effect29.catchAllCause((cause) => Effect29.map(Effect29.logError("Loading the hooks failed:", cause), failed))
    );
    const reload = Effect29.suspend(() => {
      if (unstarted) return Effect29.void;
      const [previous, next] = [latest, Deferred2.unsafeMake(FiberId2.none)];
      latest = Deferred2.await(next);
      unstarted = true;
      unfinished++;
      return tasks.spawn(
        Effect29.gen(function* () {
          yield* previous;
          unstarted = false;
          loaded = yield* load;
          unfinished--;
          yield* Deferred2.succeed(next, loaded);
        })
      );
    });
    return {
      reload,
      /** The hooks as of now, which a later reload does not change. */
      snapshot: () => latest,
      /** The same without waiting, or `undefined` while a load is in progress. */
      settled: () => unfinished === 0 ? loaded : void 0,
      lastLoaded: () => loaded,
      fresh: Effect29.flatMap(reload, () => latest)
    };
  })
}) {
};

// src/engine/EventQueue.ts
import * as Effect30 from "effect/Effect";
import * as Fiber from "effect/Fiber";

// src/engine/backlog.ts
var makeBacklog = (maxEntries, maxBytes) => {
  const entries = /* @__PURE__ */ new Set();
  let bytes = 0;
  const remove2 = (entry) => {
    entries.delete(entry);
    bytes -= entry.bytes;
  };
  const drop = (may, needed = () => true) => {
    const before = entries.size;
    for (const entry of entries) {
      if (!needed()) break;
      if (may(entry)) remove2(entry);
    }
    return before - entries.size;
  };
  return {
    drop,
    /** Gives how many entries were dropped to make room. */
    push: (entry) => {
      entries.add(entry);
      bytes += entry.bytes;
      return drop(
        ({ essential }) => !essential,
        () => entries.size > maxEntries || bytes > maxBytes
      );
    },
    shift: () => {
      const [first] = entries;
      if (first !== void 0) remove2(first);
      return first;
    }
  };
};

// src/engine/EventQueue.ts
var DROP_REPORT_MS = 1e3;
var EventQueue = class extends Effect30.Service()("zot-cluade-hooks/EventQueue", {
  effect: Effect30.gen(function* () {
    const [tasks, notes] = yield* Effect30.all([Tasks, Notes]);
    const backlog = makeBacklog(LIMITS.queuedEvents, LIMITS.queuedBytes);
    const busy = makeHolds();
    let current;
    let working = false;
    let dropped = 0;
    const warn = (text4) => Effect30.zipRight(Effect30.logWarning(text4), notes.say("warn", text4));
    const reportDrops = Effect30.suspend(() => {
      const text4 = `Hooks cannot keep up: ${count(dropped, "queued event")} dropped, oldest first.`;
      const any = dropped > 0;
      dropped = 0;
      return any ? warn(text4) : Effect30.void;
    });
    const work = (release) => Effect30.gen(function* () {
      for (let job = backlog.shift(); job !== void 0; job = backlog.shift()) {
        current = { job, fiber: yield* Effect30.fork(tasks.contain(job.work)) };
        yield* Fiber.await(current.fiber);
      }
      current = void 0;
      working = false;
      release();
    });
    return {
      push: (job) => Effect30.gen(function* () {
        const before = dropped;
        dropped += backlog.push(job);
        if (before === 0 && dropped > 0) yield* tasks.aside(Effect30.delay(reportDrops, DROP_REPORT_MS));
        if (working) return;
        working = true;
        yield* tasks.aside(work(busy.hold()));
      }),
      /** Finishes what it can of the backlog, then the final jobs, counting from `since`. */
      drain: (since) => Effect30.gen(function* () {
        yield* reportDrops;
        if (yield* busy.waitUntil(since + SHUTDOWN.backlogMs)) return;
        const abandoned = backlog.drop((job) => !job.final);
        if (current?.job.final === false) yield* Fiber.interruptFork(current.fiber);
        if (abandoned > 0)
          yield* warn(`zot is closing: the hooks of ${count(abandoned, "queued event")} did not run.`);
        yield* busy.waitUntil(since + SHUTDOWN.sessionEndMs);
      })
    };
  })
}) {
};

// src/engine/Prompts.ts
import * as Effect31 from "effect/Effect";
var MAX_AWAITED = 32;
var Prompts = class extends Effect31.Service()("zot-cluade-hooks/Prompts", {
  effect: Effect31.gen(function* () {
    const host = yield* Host;
    const awaited = [];
    let lastPrompt;
    const withdraw = (text4) => {
      const index = awaited.findIndex((prompt) => prompt.text === text4.trim());
      return index < 0 ? void 0 : awaited.splice(index, 1)[0]?.origin;
    };
    return {
      submit: (text4, origin) => Effect31.suspend(() => {
        if (awaited.push({ text: text4.trim(), origin }) > MAX_AWAITED) awaited.shift();
        return host.submit(text4);
      }),
      withdraw,
      originOfPrompt: (text4) => {
        lastPrompt = withdraw(text4) ?? "user";
        return lastPrompt;
      },
      /** Asked at step 1. An older host reports no prompts, so there the run after a submit counts as ours. */
      originOfRun: () => {
        const origin = lastPrompt ?? awaited.shift()?.origin ?? "user";
        lastPrompt = void 0;
        return origin;
      }
    };
  })
}) {
};

// src/engine/Sessions.ts
import * as Effect32 from "effect/Effect";
import * as ExecutionStrategy from "effect/ExecutionStrategy";
import * as Exit from "effect/Exit";
import * as Scope2 from "effect/Scope";

// src/engine/approvals.ts
var MAX_PENDING = 20;
var callKey = ({ name, args }) => sha256(stableJson([name, args]));
var describeCall = ({ name, args }) => {
  const { command, ...rest } = args;
  const isPlain = typeof command === "string" && Object.keys(rest).every((key) => key === "timeout");
  return `${name}: ${isPlain ? command : JSON.stringify(args)}`;
};
var makeApprovals = () => {
  let pending = [];
  const granted = /* @__PURE__ */ new Set();
  return {
    pending: () => pending,
    ask: (ask) => {
      pending = [...pending.filter(({ key }) => key !== ask.key), ask].slice(-MAX_PENDING);
    },
    /** False when the ask is no longer waiting. */
    grant: (key) => {
      if (!pending.some((ask) => ask.key === key)) return false;
      pending = pending.filter((ask) => ask.key !== key);
      granted.add(key);
      return true;
    },
    /** True once for each approval. */
    use: (key) => granted.delete(key)
  };
};

// src/engine/Sessions.ts
var MAX_CALLS = 256;
var remember = (map31, key, value2) => {
  map31.set(key, value2);
  const [oldest = ""] = map31.keys();
  if (map31.size > MAX_CALLS) map31.delete(oldest);
  return value2;
};
var rememberCall = (session, { id, args }) => {
  if (id !== void 0) remember(session.calls, id, args);
};
var Sessions = class extends Effect32.Service()("zot-cluade-hooks/Sessions", {
  scoped: Effect32.gen(function* () {
    const [parent, project, environment] = yield* Effect32.all([Effect32.scope, Project, SessionEnvironment]);
    const open3 = (id, cwd) => Effect32.gen(function* () {
      const scope5 = yield* Scope2.fork(parent, ExecutionStrategy.sequential);
      const session = {
        id,
        cwd,
        variables: yield* Scope2.extend(environment.open(project), scope5),
        starting: makeHolds(),
        approvals: makeApprovals(),
        calls: /* @__PURE__ */ new Map(),
        close: Scope2.close(scope5, Exit.void)
      };
      return session;
    });
    let current = yield* open3(void 0, project);
    return {
      current: () => current,
      /** Makes a new session the current one. Closing the old one is left to the caller. */
      replace: (id, cwd) => Effect32.tap(open3(id, cwd), (session) => {
        current = session;
      })
    };
  })
}) {
};

// src/engine/services.ts
var engineLayer = (project) => Layer9.merge(ActiveHooks.Default, EventQueue.Default).pipe(
  Layer9.provideMerge(Tasks.Default),
  Layer9.provideMerge(
    Layer9.mergeAll(Catalog.Default, Sessions.Default, History.Default, Notes.Default, Prompts.Default)
  ),
  Layer9.provideMerge(Layer9.succeed(Project, project))
);

// src/zot/handshake.ts
import * as Path15 from "node:path";
import * as Effect33 from "effect/Effect";
var TRANSFORM_TIMEOUT_MS = 3e5;
var handshake = (name) => Effect33.gen(function* () {
  const [{ send, receive }, { mode: mode2 }] = yield* Effect33.all([Protocol, Options]);
  const claude = mode2 === "claude";
  yield* send({
    type: "hello",
    name,
    version: VERSION,
    capabilities: ["commands", "panels", "events", "panel_resize", ...claude ? ["request_transform"] : []],
    // With zot's default, "fail", any fault of ours would abort the user's request.
    ...claude && { request_transform: { timeout_ms: TRANSFORM_TIMEOUT_MS, on_timeout: "pass" } }
  });
  for (; ; ) {
    const incoming = yield* receive;
    if (incoming.kind === "end") return void 0;
    const frame = incoming.kind === "frame" ? incoming.frame : void 0;
    if (frame?.type === "shutdown") return yield* Effect33.as(send({ type: "shutdown_ack" }), void 0);
    if (frame?.type !== "hello_ack") {
      yield* Effect33.logWarning("Ignored a line that came before hello_ack.");
      continue;
    }
    yield* send({ type: "register_command", name: "hooks", description: "See, add, check and approve hooks" });
    yield* send({
      type: "subscribe",
      events: SUBSCRIBED_NOTICES,
      intercept: [...INTERCEPTIONS, ...claude ? ["turn_start"] : []]
    });
    yield* send({ type: "ready" });
    const greeting = {
      project: Path15.resolve(stringOf(frame.cwd) ?? ""),
      extensionDir: Path15.resolve(stringOf(frame.extension_dir) ?? ""),
      model: stringOf(frame.model) ?? "",
      capabilities: listOr(frame.capabilities)
    };
    return greeting;
  }
});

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
function validate2(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate2(codePoint);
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
var fits3 = (text4, width) => fitting(text4, width).join("").length === text4.length;
var cutEnd = (text4, width) => fits3(text4, width) ? text4 : `${fitting(text4, width - 1).join("")}\u2026`;
var cutStart = (text4, width) => fits3(text4, width) ? text4 : `\u2026${fitting([...text4].reverse(), width - 1).reverse().join("")}`;
var wrap = (text4, width, maxRows = 200) => {
  const indent = `${/^ {0,8}/.exec(text4)?.[0]}  `;
  const rows = [];
  let rest = text4;
  while (!fits3(rest, width) && rows.length < maxRows - 1) {
    const head2 = fitting(rest, width).join("");
    const space = rest.lastIndexOf(" ", head2.length);
    const end = space > indent.length + 4 ? space : head2.length;
    rows.push(rest.slice(0, end));
    rest = indent + rest.slice(end).trimStart();
  }
  return [...rows, cutEnd(rest, width)];
};
var fitNote = (text4, label, terminal) => {
  if (terminal === void 0) return text4;
  const width = Math.max(20, terminal.width - label.length - 4);
  return text4.split("\n").flatMap((line2) => wrap(line2, width)).join("\n");
};

// src/zot/router.ts
import * as Clock7 from "effect/Clock";
import * as Effect68 from "effect/Effect";
import * as Either18 from "effect/Either";

// src/claude/mode.ts
import * as Effect53 from "effect/Effect";

// src/engine/guard.ts
import * as Clock3 from "effect/Clock";
import * as Effect44 from "effect/Effect";

// src/domain/verdict.ts
var PASS = { kind: "pass" };
var objection = (kind, reason) => ({ kind, reason: clipBytes(reason, LIMITS.reasonBytes) });
var blocksOn = (failure, hook) => {
  switch (failure._tag) {
    case "CouldNotStart":
    case "TimedOut":
    case "DeadlineReached":
    case "Killed":
    case "ExitedWithError":
    case "OutputTooLarge":
    case "UnreadableOutput":
    case "HttpFailed":
      return hook.onFailure === "block";
    // Going ahead would run the very arguments that the hook wanted changed.
    case "InvalidRewrite":
    // Going ahead would let the model shape a call that no guard can read.
    case "UncheckableCall":
      return true;
  }
};
var reasonOf = (hook, reply) => reply.reason ?? `The ${nameOf(hook)} (${placeOf(hook)}) objected and gave no reason.`;
var verdictOf = (hook, reply) => {
  const { failure, decision, stderr } = reply;
  if (failure !== void 0 && blocksOn(failure, hook))
    return objection("deny", `Blocked because the ${nameOf(hook)} ${failure.message}.${stderr && `
${stderr}`}`);
  return decision === void 0 ? PASS : objection(decision, reasonOf(hook, reply));
};
var RANK = { pass: 0, ask: 1, defer: 2, deny: 3 };
var mergeVerdicts = (first, next) => {
  if (first.kind === "ask" && next.kind === "ask" && !first.reason.includes(next.reason))
    return objection("ask", `${first.reason}
${next.reason}`);
  return RANK[next.kind] > RANK[first.kind] ? next : first;
};

// src/engine/chain.ts
import * as Effect43 from "effect/Effect";
import * as Fiber2 from "effect/Fiber";

// src/engine/consult.ts
import * as Effect38 from "effect/Effect";
import * as Either9 from "effect/Either";

// src/domain/rewrite.ts
import * as Either8 from "effect/Either";

// src/domain/spelling.ts
import * as Path16 from "node:path";
var absolutePath = (cwd, path2) => Path16.resolve(cwd, path2);
var replacement = (edit2) => {
  const { oldText, newText } = objectOr(edit2);
  return { old_string: oldText, new_string: newText, replace_all: false };
};
var defined = (entries) => Object.fromEntries([...entries].filter(([, value2]) => value2 !== void 0 && value2 !== null));
var claudeInputs = (call, cwd) => {
  const tool2 = TOOLS.get(call.name);
  if (tool2 === void 0) return [call.args];
  const input = new Map(Object.entries(call.args));
  for (const [name, { kind, claude = name }] of Object.entries(tool2.args)) {
    const value2 = call.args[name];
    if (kind === "file") input.set(claude, typeof value2 === "string" ? absolutePath(cwd, value2) : void 0);
    else if (kind === "seconds") input.set(name, typeof value2 === "number" ? value2 * 1e3 : value2);
    else {
      input.delete(name);
      if (kind !== "edits") input.set(claude, value2);
    }
  }
  if (call.name === "swarm_spawn") input.set("description", /^.{0,60}/u.exec(String(call.args.task ?? ""))?.[0]);
  if (call.name !== "edit") return [defined(input)];
  const edits = listOr(call.args.edits);
  return (edits.length > 0 ? edits : [{}]).map((edit2) => defined([...input, ...Object.entries(replacement(edit2))]));
};
var claudeInput = (call, cwd) => {
  if (call.name !== "edit") return claudeInputs(call, cwd)[0] ?? {};
  const edits = listOr(call.args.edits);
  const first = claudeInputs({ ...call, args: { ...call.args, edits: edits.slice(0, 1) } }, cwd)[0];
  return { ...first, edits: edits.map(replacement) };
};
var zotEdits = (input) => {
  const translate = (edit2) => ({
    oldText: edit2.old_string ?? edit2.oldText,
    newText: edit2.new_string ?? edit2.newText
  });
  if (input.old_string !== void 0 || input.new_string !== void 0) return [translate(input)];
  return Array.isArray(input.edits) ? input.edits.map((edit2) => translate(objectOr(edit2))) : void 0;
};
var zotArguments = (original, input, cwd) => {
  const tool2 = TOOLS.get(original.name);
  if (tool2 === void 0) return input;
  const args = new Map(Object.entries(input).filter(([key]) => Object.hasOwn(original.args, key)));
  for (const [name, { kind, claude = name }] of Object.entries(tool2.args)) {
    const value2 = input[claude] ?? input[name];
    const { path: path2 } = input;
    if (kind === "edits") args.set(name, zotEdits(input));
    else if (kind === "seconds" && typeof value2 === "number") args.set(name, Math.ceil(value2 / 1e3));
    else if (kind === "file" && typeof path2 === "string" && absolutePath(cwd, path2) === value2) args.set(name, path2);
    else args.set(name, value2);
  }
  return defined(args);
};

// src/domain/rewrite.ts
var readRewrite = (call, spelling, input, cwd) => {
  if (!isObject(input)) return Either8.left(new InvalidRewrite({ problem: "is not an object" }));
  const claude = spelling === "claude";
  const { args } = canonicalArguments(call.name, claude ? zotArguments(call, input, cwd) : input);
  const unfit = unfitArgument(call.name, args);
  if (unfit === void 0) return Either8.right(args);
  const [name, argument] = unfit;
  const theirs = argument.kind === "edits" ? "old_string and new_string" : argument.claude ?? name;
  return Either8.left(new InvalidRewrite({ problem: `lacks a valid ${claude ? theirs : name}` }));
};
var joinRewrites = (call, rewrites, cwd) => {
  const last = rewrites.findLast((rewrite) => rewrite !== void 0);
  if (last === void 0 || rewrites.length === 1) return Either8.right(last);
  const file2 = (args) => absolutePath(cwd, String(args.path));
  if (rewrites.some((rewrite) => file2(rewrite ?? call.args) !== file2(last)))
    return Either8.left(new InvalidRewrite({ problem: "sends the replacements of one edit to different files" }));
  const edits = listOr(call.args.edits).flatMap((edit2, index) => {
    const rewrite = rewrites[index];
    return rewrite === void 0 ? [edit2] : listOr(rewrite.edits);
  });
  return Either8.right({ ...last, edits });
};

// src/engine/invoke.ts
import * as Cause3 from "effect/Cause";
import * as Clock2 from "effect/Clock";
import * as Effect37 from "effect/Effect";

// src/domain/commandRule.ts
var MAX_COMMAND_LENGTH2 = 64 * 1024;
var MAX_WRAPPED_WORDS = 32;
var PREDICTABLE = /* @__PURE__ */ new Set(["HOME", "PWD", "OLDPWD", "USER", "LOGNAME", "SHELL", "PATH", "TMPDIR", "?", "$"]);
var isOpen = (word) => word.pieces.some((piece) => piece.kind === "unknown" || piece.kind === "variable" && !PREDICTABLE.has(piece.name));
var fits4 = (pattern2, text4) => fitsWildcard(pattern2, text4) || pattern2.endsWith(" *") && fitsWildcard(pattern2.slice(0, -2), text4);
var mayFit = (pattern2, namesOnly, { words, text: text4 }) => {
  const [name] = words;
  if (name === void 0) return false;
  if (name.value !== "[" && name.pieces.some((piece) => piece.kind !== "text")) return true;
  const wrapped = WRAPPERS.has(name.value);
  if ((wrapped || !namesOnly) && words.some(isOpen)) return true;
  if (wrapped && words.length > MAX_WRAPPED_WORDS) return true;
  const values2 = words.map((word) => word.value);
  const starts = wrapped ? [...values2.keys()] : [0];
  return fits4(pattern2, text4) || starts.some((start) => fits4(pattern2, values2.slice(start).join(" ")));
};
var commandMayFit = (specifier, line2) => {
  if (line2.length > MAX_COMMAND_LENGTH2) return true;
  const pattern2 = specifier.trim().replace(/:\*$/, " *");
  const namesOnly = /^[^\s*]+ ?\*$/.test(pattern2);
  const facts = analyseShell(line2);
  if (facts.syntaxError !== void 0 || facts.hasExpandingHeredoc) return true;
  if (facts.hasSubstitution && !namesOnly) return true;
  return facts.commands.some((command) => mayFit(pattern2, namesOnly, command));
};

// src/domain/condition.ts
var parseRule = (text4) => {
  const [, tool2, specifier = ""] = /^([\w*-]+)(?:\((.*)\))?$/s.exec(text4.trim()) ?? [];
  return tool2 === void 0 ? void 0 : { tool: tool2, specifier };
};
var ruleNames = ({ tool: tool2 }, zotName) => {
  if (!tool2.startsWith("mcp__")) return claudeNames(zotName).includes(tool2);
  return [tool2, tool2.replaceAll("-", "_")].some(
    (name) => fitsWildcard(name, zotName) || zotName.startsWith(`${name}__`)
  );
};
var conditionHolds = (condition2, call, places) => {
  if (condition2 === void 0) return true;
  const rule = parseRule(condition2);
  if (call === void 0 || rule === void 0 || !ruleNames(rule, call.name)) return false;
  if (rule.specifier === "" || rule.specifier === "*") return true;
  const { command, path: path2 } = call.args;
  try {
    if (call.name === "bash" && typeof command === "string") return commandMayFit(rule.specifier, command);
    if (TOOLS.get(call.name)?.args.path?.kind === "file" && typeof path2 === "string")
      return pathMayFit(rule.specifier, absolutePath(places.cwd, path2), places);
  } catch {
  }
  return true;
};

// src/domain/diagnoseDefinition.ts
var ZOT_NAMES = [...TOOLS.keys()];
var CLAUDE_NAMES = ZOT_NAMES.flatMap(claudeNames);
var DEADLINE_SECONDS = 4.7;
var toolMatcher = ({ matcher, source, event, mode: mode2 }) => {
  const shown2 = `"${excerpt(matcher)}"`;
  const isKnown = ZOT_NAMES.some((tool2) => matchTool(matcher, source.family, tool2));
  const rule = parseRule(matcher);
  if (!isKnown && rule?.specifier && [...CLAUDE_NAMES, ...ZOT_NAMES].includes(rule.tool)) {
    const tool2 = claudeNames(rule.tool)[0];
    const fix2 = `Write "matcher": "${tool2}", and put "if": "${tool2}(${excerpt(rule.specifier)})" on the handler.`;
    return error("rule-as-matcher", `The matcher ${shown2} is a permission rule, which matches no tool.`, fix2);
  }
  if (!isValidMatcher(matcher))
    return error(
      "invalid-matcher",
      `The matcher ${shown2} is not a valid regular expression.`,
      "Correct it; .* is any text."
    );
  if (isKnown || matcher.includes("mcp_")) return void 0;
  if (event === "Notification") {
    if (mode2 === "claude" || matchValue(matcher, false, [""])) return void 0;
    if (/_(prompt|success|dialog)/.test(matcher))
      return note("needs-claude-mode", `The matcher ${shown2} names a kind of notification.`, "Use mode claude for it.");
  }
  const capital = /[A-Z]/.test(matcher);
  const closest = nearest(matcher.replace(/[^\w]/g, ""), capital ? CLAUDE_NAMES : ZOT_NAMES);
  const hint = /MultiEdit/.test(matcher) ? "Use Edit." : closest.edits <= 2 ? `Did you mean ${closest.name}?` : void 0;
  const severity = capital || hint || !/[a-z]/.test(matcher) ? error : warning;
  const fix = hint ?? `zot's tools are ${ZOT_NAMES.join(", ")}, and those that extensions add.`;
  return severity("unknown-tool", `The matcher ${shown2} matches no known tool.`, fix);
};
var otherMatcher = ({ matcher, event, mode: mode2, source }) => {
  const shown2 = `"${excerpt(matcher)}"`;
  if (!isValidMatcher(matcher))
    return (event === "SessionStart" ? error : warning)(
      "invalid-matcher",
      `The matcher ${shown2} is not a valid regular expression.`,
      "Correct or remove it."
    );
  if (event !== "SessionStart") return void 0;
  if (matchValue(matcher, mode2 === "claude", mode2 === "claude" ? ["startup", "resume", "compact"] : ["startup"]))
    return void 0;
  if (source.family === "claude" && mode2 === "zot" && matchValue(matcher, true, ["resume", "compact"]))
    return note(
      "needs-claude-mode",
      `In mode zot every session is a startup, so ${shown2} never matches.`,
      "Use mode claude."
    );
  const severity = source.family === "claude" && matchValue(matcher, true, ["clear", "fork"]) ? note : error;
  return severity(
    "unknown-source",
    `The matcher ${shown2} matches no session start in zot.`,
    "Use startup, or remove it."
  );
};
var condition = ({ condition: condition2, event, matcher, source }) => {
  if (condition2 === void 0) return void 0;
  const never = (why, fix) => error("bad-condition", `This hook never runs: ${why}.`, fix);
  if (!EVENTS[event].hasTool) return never(`"if" tests a tool call, and ${event} has none`, 'Remove "if".');
  const rule = parseRule(condition2);
  if (rule === void 0 || /\)\s*[|,]\s*[A-Z]\w*\(/.test(condition2))
    return never('"if" is not one rule', "Write one rule, such as Bash(git *), for each handler.");
  if (rule.tool.startsWith("mcp__")) return void 0;
  const tool2 = ZOT_NAMES.find((name) => ruleNames(rule, name));
  if (tool2 === void 0 && (TOOLS.has(rule.tool) || /^[A-Z]/.test(rule.tool)))
    return never(`"if" names the unknown tool ${rule.tool}`, `Did you mean ${nearest(rule.tool, CLAUDE_NAMES).name}?`);
  if (tool2 !== void 0 && isValidMatcher(matcher) && !matchTool(matcher, source.family, tool2))
    return never(`"if" is about ${rule.tool}, which the matcher leaves out`, "Change one of them.");
  if (tool2 !== "bash" && /\{[^{}]*,[^{}]*\}/.test(rule.specifier))
    return error("bad-condition", 'Braces are not expanded in "if".', "Write one handler for each pattern.");
  return void 0;
};
var diagnoseTimeout = ({ timeoutSeconds: seconds2, event, async: async5 }) => {
  if (seconds2 === void 0) return void 0;
  if (seconds2 >= 1e3 && seconds2 % 500 === 0 && seconds2 % 1800 !== 0) {
    const cause2 = `The timeout ${seconds2} looks like milliseconds, but it is in seconds.`;
    return warning("timeout-in-milliseconds", cause2, `Write "timeout": ${seconds2 / 1e3}.`);
  }
  if (seconds2 <= DEADLINE_SECONDS || async5 || !EVENTS[event].intercepts) return void 0;
  const cause = `zot's deadline cuts this timeout of ${seconds2} s short, to under ${DEADLINE_SECONDS} s.`;
  return note("timeout-cut-short", cause, 'Keep the hook quick, or add "onFailure": "block".');
};
var cannotAct = (hook) => {
  const { handler, allowedUrls } = hook;
  if (handler.type === "http" && !urlAllowed(handler.url, allowedUrls))
    return error("url-not-allowed", "allowedHttpHookUrls does not list this address.", "Add it there.");
  return hook.async && hook.event === "PreToolUse" ? note("async-guard", "An async hook cannot block or rewrite a call.", 'Remove "async" if this is a guard.') : void 0;
};
var urlAllowed = (url, patterns) => patterns?.some((pattern2) => fitsWildcard(pattern2, url)) ?? true;
var diagnoseDefinition = (hook) => {
  const checkMatcher = EVENTS[hook.event].hasTool ? toolMatcher : otherMatcher;
  const matcher = matchesEverything(hook.matcher) ? void 0 : checkMatcher(hook);
  return [matcher, matcher ? void 0 : condition(hook), diagnoseTimeout(hook), cannotAct(hook)].flatMap(
    (found) => found ?? []
  );
};

// src/domain/hookEvent.ts
var toolFields = (call, spelling, cwd, input) => ({
  ...spelling === "zot" ? { tool_name: call.name, tool_input: call.args } : {
    tool_name: claudeNames(call.name)[0],
    tool_input: input ?? claudeInput(call, cwd),
    zot_tool_name: call.name,
    zot_tool_input: call.args
  },
  tool_id: call.id,
  tool_use_id: call.id
});
var payloadOf = (event, mode2, spelling, input) => ({
  hook_event_name: event.name,
  cwd: event.cwd,
  session_id: event.sessionId,
  transcript_path: "",
  ...event.call && toolFields(event.call, spelling, event.cwd, input),
  ...event.fields,
  ...event.modeFields?.[mode2]
});

// src/domain/reply.ts
var failedReply = (failure) => ({ failure, json: {}, specific: {}, stderr: "" });
var nonBlank = (value2) => stringOf(value2)?.trim() || void 0;
var DENIAL = /["'](?:permissionD|d)ecision\\?["']\s*:\s*\\?["'](?:deny|block|ask|defer)/i;
var withoutLiteralNewlines = (text4) => {
  let rest = text4;
  while (rest.endsWith("\\n")) rest = rest.slice(0, -2).trimEnd();
  return rest;
};
var isOneOf = (value2, ...allowed) => value2 === void 0 || value2 === null || allowed.includes(value2);
var shown = (value2) => typeof value2 === "string" ? `"${excerpt(value2, 40)}"` : `a ${typeof value2}`;
var slipIn = (json, specific) => {
  if (!isOneOf(json.decision, "block", "allow", "approve", "replace"))
    return `decision: ${shown(json.decision)}, which is not a decision; to block, print decision: "block"`;
  if (!isOneOf(specific.permissionDecision, "allow", "deny", "defer", "ask"))
    return `permissionDecision: ${shown(specific.permissionDecision)}; use "deny", "ask" or "allow"`;
  if (!isOneOf(json.permissionDecision, "allow") && !specific.permissionDecision)
    return "a top-level permissionDecision, which belongs inside hookSpecificOutput";
  if (typeof specific.decision === "string" && !isOneOf(specific.decision, "allow", "approve"))
    return "decision inside hookSpecificOutput, where the key is permissionDecision";
  if (json.hookSpecificOutput != null && !isObject(json.hookSpecificOutput))
    return "a hookSpecificOutput that is not an object";
  return void 0;
};
var slipAround = (stdout, stderr) => {
  if (DENIAL.test(stdout))
    return "a decision in broken JSON, or with text around the JSON; stdout must hold one JSON object and nothing else";
  if (stdout.startsWith("{") && (stdout.endsWith("}") || /^\{\s*(["']|$)/.test(stdout))) return "broken JSON";
  if (stderr.startsWith("{") && DENIAL.test(stderr)) return "its decision on stderr; JSON is read from stdout only";
  return void 0;
};
var decisionIn = (json, specific) => {
  const { permissionDecision: said } = specific;
  const modern = nonBlank(specific.permissionDecisionReason);
  if (said === "deny") return { decision: said, reason: modern ?? nonBlank(json.reason) };
  if (json.decision === "block") return { decision: "deny", reason: nonBlank(json.reason) };
  return said === "defer" || said === "ask" ? { decision: said, reason: modern ?? nonBlank(json.reason) } : {};
};
var exitFailure = (exit2) => typeof exit2 === "string" ? new Killed({ signal: exit2 }) : exit2 === 0 ? void 0 : new ExitedWithError({ code: exit2 });
var readReply = ({ exit: exit2, truncated, ...output }) => {
  const stdout = output.stdout.trim();
  const stderr = output.stderr.trim();
  if (truncated && exit2 !== 2) return { ...failedReply(new OutputTooLarge()), stderr };
  const parsed = stdout.startsWith("{") ? parseJson(withoutLiteralNewlines(stdout)) : void 0;
  const json = objectOr(parsed);
  const specific = objectOr(json.hookSpecificOutput);
  const base = { json, specific, stderr };
  const { decision, reason } = decisionIn(json, specific);
  const because = reason ?? nonBlank(stderr) ?? nonBlank(json.systemMessage);
  if (exit2 === 2) return { ...base, decision: "deny", reason: because };
  if (decision === "deny" || decision === "defer") return { ...base, decision, reason: because };
  const slip = parsed === void 0 ? slipAround(stdout, stderr) : slipIn(json, specific);
  const gaveVerdict = (json.decision ?? specific.permissionDecision ?? specific.updatedInput) != null;
  const failure = slip ? new UnreadableOutput({ slip }) : gaveVerdict && !isSignal(exit2) ? void 0 : exitFailure(exit2);
  const isText2 = exit2 === 0 && !(stdout.startsWith("{") && stdout.endsWith("}")) && parsed === void 0;
  return { ...base, decision, reason: decision && because, failure, text: isText2 ? nonBlank(stdout) : void 0 };
};
var isSignal = (exit2) => typeof exit2 === "string";

// src/runtime/http.ts
import * as Effect34 from "effect/Effect";
var headersOf = ({ headers = {}, allowedEnvVars = [] }, env) => {
  const fill = (_, braced, bare = "") => allowedEnvVars.includes(braced ?? bare) ? env[braced ?? bare] ?? "" : "";
  const all26 = new Headers({ "content-type": "application/json" });
  for (const [name, value2] of Object.entries(headers))
    all26.set(name, value2.replace(/\$\{([A-Za-z_]\w*)\}|\$([A-Za-z_]\w*)/g, fill).replace(/[\r\n\0]/g, ""));
  return all26;
};
var post = async (handler, body, env, signal) => {
  const response = await fetch(handler.url, {
    method: "POST",
    headers: headersOf(handler, env),
    body,
    redirect: "manual",
    signal
  });
  const chunks = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > LIMITS.outputBytes) break;
    chunks.push(chunk);
  }
  return { response, stdout: Buffer.concat(chunks).toString().trim(), truncated: bytes > LIMITS.outputBytes };
};
var postHook = (handler, body, env) => Effect34.tryPromise({
  try: (signal) => post(handler, body, env, signal),
  // The error's own message can quote a header, and with it a secret.
  catch: (error2) => new HttpFailed({
    reason: stringOf(objectOr(objectOr(error2).cause).code) ?? "its address or a header is not valid"
  })
}).pipe(
  Effect34.flatMap(({ response, stdout, truncated }) => {
    if (!response.ok) return new HttpFailed({ reason: `HTTP status ${response.status}` });
    if (stdout !== "" && !stdout.startsWith("{")) return new HttpFailed({ reason: "the body is not a JSON object" });
    return Effect34.succeed({ exit: 0, stdout, stderr: "", truncated });
  })
);

// src/engine/spans.ts
import * as Effect35 from "effect/Effect";
var span = (name, attributes) => (effect6) => Effect35.suspend(() => {
  let result2;
  const kept = Effect35.map(effect6, (value2) => {
    result2 = value2;
  });
  return Effect35.map(Effect35.withSpan(kept, name, { attributes, captureStackTrace: false }), () => result2);
});
var eventSpan = ({ name, call }) => span("hook.event", { "hook.event": name, ...call && { "hook.tool": call.name } });
var runSpan = (hook) => span("hook.run", { "hook.event": hook.event, "hook.source": placeOf(hook) });

// src/engine/within.ts
import * as Deferred3 from "effect/Deferred";
import * as Effect36 from "effect/Effect";
import * as Exit2 from "effect/Exit";
import * as FiberId3 from "effect/FiberId";
var within = (work, ms, onTimeout) => Effect36.uninterruptibleMask((restore) => {
  const result2 = Deferred3.unsafeMake(FiberId3.none);
  const timer = Effect36.zipRight(Effect36.sleep(ms), Effect36.failSync(onTimeout));
  return Effect36.flatMap(
    Effect36.forkDaemon(restore(work)),
    (worker) => Effect36.flatMap(Effect36.forkDaemon(restore(timer)), (clock) => {
      worker.addObserver((exit2) => Deferred3.unsafeDone(result2, exit2));
      clock.addObserver((exit2) => Deferred3.unsafeDone(result2, exit2));
      return Effect36.flatMap(Effect36.exit(restore(Deferred3.await(result2))), (exit2) => {
        if (!Exit2.isSuccess(exit2)) worker.unsafeInterruptAsFork(FiberId3.none);
        clock.unsafeInterruptAsFork(FiberId3.none);
        return exit2;
      });
    })
  );
});

// src/engine/invoke.ts
var MAX_LOGGED_LINES = 20;
var refuse = (reason) => new CouldNotStart({ reason });
var execute = ({ hook, event, session }, payload, timeoutMs2) => Effect37.gen(function* () {
  const { handler, source } = hook;
  if (hook.approvedAs !== void 0 && hook.approvedAs !== (yield* digestOf(hook)))
    return yield* refuse("its script changed after you approved it; see `/hooks trust`");
  const env = yield* session.variables.forHook(hook, event);
  if (handler.type === "http")
    return yield* urlAllowed(handler.url, hook.allowedUrls) ? postHook(handler, payload, env) : refuse("allowedHttpHookUrls does not list its address");
  if (source.owner?.kind === "plugin")
    yield* Effect37.ignore((yield* FileSystem).makeDirectory(source.owner.data, { recursive: true }));
  const project = yield* Project;
  const argv = argvOf(handler, placeVariables(hook, project));
  const cwd = event.directory ?? project;
  return yield* (yield* ProcessRunner).run({ hook, argv, cwd, env, stdin: `${payload}
`, timeoutMs: timeoutMs2 });
});
var absorbEnvFile = (session) => Effect37.gen(function* () {
  const notes = yield* Notes;
  const ignored = (yield* session.variables.absorb).slice(0, MAX_LOGGED_LINES).filter(notes.isNew);
  yield* Effect37.forEach(ignored, (problem) => Effect37.logWarning(problem));
  if (ignored.length > 0) yield* notes.say("warn", ignored.join("\n"));
});
var STATUS = {
  TimedOut: "timeout",
  DeadlineReached: "deadline",
  HttpFailed: "http error"
};
var invoke = (invocation) => Effect37.gen(function* () {
  const { hook, event, spelling, input, deadline = Number.POSITIVE_INFINITY } = invocation;
  const notes = yield* Notes;
  const startedAt = yield* Clock2.currentTimeMillis;
  const limit = Math.min(hook.timeoutMs, deadline - startedAt);
  let payload = "";
  const attempt = Effect37.gen(function* () {
    if (limit <= 0) return yield* new DeadlineReached({ started: false });
    payload = yield* Effect37.try({
      try: () => JSON.stringify(payloadOf(event, hook.mode, spelling, input)),
      catch: () => new UncheckableCall({ reason: "its arguments are nested too deeply" })
    });
    return yield* within(
      execute(invocation, payload, limit),
      limit,
      () => limit < hook.timeoutMs ? new DeadlineReached({ started: true }) : new TimedOut({ afterMs: hook.timeoutMs })
    );
  });
  const { reply, status } = yield* attempt.pipe(
    Effect37.catchAllDefect(
      (defect) => Effect37.zipRight(
        Effect37.logError("Internal error:", Cause3.die(defect)),
        refuse("an internal error; see the log")
      )
    ),
    Effect37.tap(({ caveat }) => caveat === void 0 ? Effect37.void : notes.warnOnce(`For hooks, ${caveat}`)),
    Effect37.match({
      onSuccess: (result2) => ({
        reply: readReply(result2),
        status: typeof result2.exit === "number" ? `exit ${result2.exit}` : result2.exit
      }),
      onFailure: (failure) => ({ reply: failedReply(failure), status: STATUS[failure._tag] ?? "not started" })
    }),
    Effect37.onInterrupt(() => notes.warnOnce(`The ${nameOf(hook)} (${placeOf(hook)}) was cancelled at shutdown.`))
  );
  if (event.name === "SessionStart") yield* absorbEnvFile(invocation.session);
  yield* Effect37.annotateCurrentSpan("hook.status", status);
  const run = { hook, event, payload, reply, status, durationMs: (yield* Clock2.currentTimeMillis) - startedAt };
  return run;
}).pipe(runSpan(invocation.hook));

// src/engine/consult.ts
var REPLACEMENTS_AT_ONCE = 8;
var failing = (run, failure) => ({ ...run, reply: { ...run.reply, failure } });
var outcomeOf = (run) => {
  const { kind } = verdictOf(run.hook, run.reply);
  if (kind !== "pass") return kind === "ask" ? "ask" : "block";
  return run.reply.failure ? "failure" : run.reply.specific.updatedInput == null ? "pass" : "rewrite";
};
var consult = (invocation, call) => Effect38.gen(function* () {
  const { spelling, event } = invocation;
  const inputs = spelling === "claude" ? claudeInputs(call, event.cwd) : [void 0];
  const rewrites = inputs.map(() => void 0);
  let settled = false;
  let someFinished = false;
  const runOne = (input, index) => settled ? Effect38.succeed([]) : Effect38.map(invoke({ ...invocation, input }), (run) => {
    const { failure, decision, specific } = run.reply;
    const late = failure?._tag === "DeadlineReached";
    someFinished ||= !late;
    settled ||= decision === "deny" || late && !failure.started;
    if (late && someFinished)
      return [failing(run, new UncheckableCall({ reason: "it has too many replacements; split the edit" }))];
    if (specific.updatedInput == null || decision === "deny" || decision === "defer") return [run];
    const rewrite = readRewrite(call, spelling, specific.updatedInput, event.cwd);
    if (Either9.isLeft(rewrite)) return [failing(run, rewrite.left)];
    rewrites[index] = rewrite.right;
    return [run];
  });
  const concurrency = inputs.length > 1 ? REPLACEMENTS_AT_ONCE : 1;
  const each = yield* Effect38.forEach(inputs, (input, index) => Effect38.suspend(() => runOne(input, index)), {
    concurrency
  });
  const joined2 = joinRewrites(call, rewrites, event.cwd);
  const runs = each.flat().map((run, index) => index === 0 && Either9.isLeft(joined2) ? failing(run, joined2.left) : run);
  const opinion = {
    verdict: runs.map((run) => verdictOf(run.hook, run.reply)).reduce(mergeVerdicts, PASS),
    rewrite: Either9.getOrUndefined(joined2),
    runs: runs.map((run) => ({ ...run, outcome: outcomeOf(run) }))
  };
  return opinion;
});

// src/engine/observe.ts
import * as Effect42 from "effect/Effect";

// src/engine/report.ts
import * as Effect41 from "effect/Effect";

// src/config/diagnoseCommand.ts
import * as Effect40 from "effect/Effect";

// src/config/diagnoseFiles.ts
import * as Path17 from "node:path";
import * as Effect39 from "effect/Effect";
import * as Option9 from "effect/Option";
var HEAD_BYTES = 64 * 1024;
var BUILTINS = new Set(
  `. : [ alias bg break builtin cd command continue declare echo eval exec exit export false fg getopts hash jobs kill
  let local mapfile popd printf pushd pwd read readarray readonly return set shift shopt source test time times trap true
  type typeset ulimit umask unalias unset wait disown`.split(/\s+/)
);
var isOnPath = (program, env, project) => Effect39.exists(
  (env.PATH ?? "/usr/bin:/bin").split(Path17.delimiter),
  (directory2) => Effect39.map(statOf(Path17.resolve(project, directory2, program)), (info) => info?.type === "File")
);
var headOf = (path2) => Effect39.gen(function* () {
  if ((yield* statOf(path2))?.type !== "File") return "";
  const file2 = yield* (yield* FileSystem).open(path2);
  const head2 = Buffer.from(Option9.getOrElse(yield* file2.readAlloc(HEAD_BYTES), () => [])).toString();
  return head2.includes("\0") ? "" : head2;
}).pipe(
  Effect39.scoped,
  Effect39.orElseSucceed(() => "")
);
var scriptFault = ({ role, path: path2 }, shown2, env, project) => Effect39.gen(function* () {
  const head2 = role === "interpreted" ? "" : yield* headOf(path2);
  if (/^[^\n]*\r\n/.test(head2))
    return error("crlf-script", `The script ${shown2} has CRLF line ends.`, "Save it with LF line ends.");
  const [, interpreter, argument] = role === "direct" && /^#![ \t]*(\S+)[ \t]*([\w.]\S*)?/.exec(head2) || [];
  if (interpreter === void 0) return void 0;
  const viaEnv = Path17.basename(interpreter) === "env" && argument !== void 0;
  if (viaEnv ? yield* isOnPath(argument, env, project) : yield* statOf(interpreter)) return void 0;
  const cause = `The script ${shown2} needs ${excerpt(viaEnv ? argument : interpreter)}, which is missing.`;
  return error("missing-program", cause, "Install it, or change the script's first line.");
});
var diagnoseMention = (mention, env, project) => Effect39.gen(function* () {
  const { role, path: path2, word, certain, before, after } = mention;
  if (role === "argument" || !certain || before.includes(Path17.basename(path2))) return void 0;
  const shown2 = excerpt(word.value);
  const missing = /\|\|\s*(true|:|exit 0)(?![\w-])/.test(after) ? warning : error;
  const pasted = word.value.includes("\xA0") ? "It holds a no-break space; type a plain one." : void 0;
  if (role === "program") {
    const pathMayChange = /PATH=|(^|[\s;&|(])(source|\.|eval)\s/.test(before) || /^\s*PATH=/.test(after);
    if (BUILTINS.has(path2) || pathMayChange || (yield* isOnPath(path2, env, project))) return void 0;
    const fix = (yield* statOf(Path17.resolve(project, path2))) ? `Write ./${shown2}.` : "Install it, or give its full path.";
    return missing("missing-program", `The program ${shown2} is not found on PATH.`, pasted ?? fix);
  }
  const info = yield* statOf(path2);
  if (role === "interpreted" && (info || Path17.extname(path2) === "" && (yield* statOf(`${path2}.js`))))
    return void 0;
  if (info === void 0 || info.type === "Directory") {
    const fix = "Create it or correct the path; a relative path starts at the project.";
    return missing("missing-script", `The script ${shown2} is missing.`, pasted ?? fix);
  }
  const found = role === "direct" && (info.mode & 73) === 0 ? error("not-executable", `The script ${shown2} is not executable.`, "Give it its run bit with chmod +x.") : yield* scriptFault(mention, shown2, env, project);
  return found;
});

// src/config/diagnoseCommand.ts
var AGENT_VARIABLE = /^(CLAUDE_|ZOT_(TOOL|FILE|EXTENSION_ROOT)|TOOL_(INPUT|NAME|OUTPUT)|FILE_PATHS?$)/;
var ENV_FILE = error(
  "claude-env-file",
  "CLAUDE_ENV_FILE is never set in zot.",
  "A SessionStart hook can write to $ZOT_ENV_FILE, whose variables reach later hooks."
);
var unsetVariables = (text4, facts, env, where, severity) => [...new Set(facts.variables)].flatMap((name) => {
  const isOurs = RESERVED_VARIABLES.has(name) && name !== "ZOT_EXTENSION_ROOT";
  const isHandled = () => new RegExp(`\\b${name}=|(read|for) [\\w -]*\\b${name}\\b|-[nz] "?\\$\\{?${name}\\b`).test(text4);
  if (!AGENT_VARIABLE.test(name) || isOurs || env[name] !== void 0 || isHandled()) return [];
  const fix = /_ROOT$|_DATA$/.test(name) ? "It is set only for the hooks of a plugin or an extension; use $CLAUDE_PROJECT_DIR." : "Read the event from stdin, as in jq -r .tool_input.file_path.";
  return [severity("unset-variable", `${where} uses $${name}, which nobody sets.`, fix)];
});
var unquotedPlaces = ({ commands }, places) => commands.filter(({ words }) => words[0]?.value !== "echo").flatMap(({ words }) => words.flatMap((word) => word.pieces)).flatMap((piece) => {
  if (piece.kind !== "variable" || piece.quoted || !/\s/.test(places[piece.name] ?? "")) return [];
  const cause = `${piece.value} is unquoted, and its path has a space, so the shell splits it.`;
  return [error("unquoted-variable", cause, `Write "${piece.value}", with the quotes.`)];
});
var shellFaults = (handler, facts, env, project) => Effect40.gen(function* () {
  if (facts.syntaxError !== void 0)
    return [error("shell-syntax", `The command has a syntax error: ${excerpt(facts.syntaxError)}.`, "Correct it.")];
  if (handler.shell === "bash")
    return (yield* isOnPath("bash", env, project)) ? [] : [error("missing-program", "bash is missing.", "Install it.")];
  if (facts.bashism === void 0 || !(yield* realPathOf("/bin/sh")).endsWith("/dash")) return [];
  return [error("needs-bash", `The command uses ${facts.bashism}, which /bin/sh lacks here.`, 'Add "shell": "bash".')];
});
var diagnoseCommand = (hook) => Effect40.gen(function* () {
  const { handler } = hook;
  if (handler.type === "http") return [];
  const [project, machine] = yield* Effect40.all([Project, Machine]);
  const places = placeVariables(hook, project);
  const env = { ...machine.env, HOME: machine.home, ...hook.env, ...places };
  const { facts, mentions } = analyseCommand(handler, project, places, env);
  const usesEnvFile = (text4) => /\bCLAUDE_ENV_FILE\b/.test(text4) && !text4.includes("ZOT_ENV_FILE");
  const findings = [
    ...yield* shellFaults(handler, facts, env, project),
    ...unquotedPlaces(facts, places),
    ...unsetVariables(handler.command, facts, env, "The command", error),
    ...usesEnvFile(handler.command) ? [ENV_FILE] : []
  ];
  for (const mention of facts.syntaxError === void 0 ? mentions : []) {
    const fault = yield* diagnoseMention(mention, env, project);
    if (fault !== void 0) findings.push(fault);
    if (mention.role === "program" || mention.role === "argument") continue;
    const head2 = yield* headOf(mention.path);
    if (hook.event === "SessionStart" && usesEnvFile(head2)) findings.push(ENV_FILE);
    const isShell2 = mention.role === "shell" || /^#![^\n]*\b(ba|z|da)?sh\b/.test(head2);
    const where = `The script ${excerpt(mention.word.value)}`;
    if (isShell2) findings.push(...unsetVariables(head2, analyseShell(head2), env, where, warning));
  }
  return [...new Map(findings.map((finding2) => [finding2.cause, finding2])).values()];
});

// src/engine/report.ts
var EXPLAIN_MS = 250;
var ACCIDENT = /No such file|cannot open|can't open|not found|syntax error|illegal|invalid option/i;
var subjectOf = ({ hook }) => `The ${nameOf(hook)} (${placeOf(hook)})`;
var explain = ({ hook }, withinMs) => diagnoseCommand(hook).pipe(
  Effect41.timeout(Math.max(0, Math.min(withinMs, EXPLAIN_MS))),
  Effect41.orElseSucceed(() => [])
);
var accidentsOf = (run, withinMs = EXPLAIN_MS) => run.status === "exit 2" && (run.reply.stderr === "" || ACCIDENT.test(run.reply.stderr)) ? Effect41.map(explain(run, withinMs), (findings) => findings.filter(({ severity }) => severity === "error")) : Effect41.succeed([]);
var asLines = (findings) => findings.slice(0, 2).map(({ cause, fix }) => `${cause} ${fix}`);
var reportFailure = (run, consequence, withinMs = EXPLAIN_MS) => Effect41.gen(function* () {
  const { failure, stderr } = run.reply;
  if (failure === void 0) return;
  const notes = yield* Notes;
  const headline = `${subjectOf(run)} ${failure.message}. ${consequence}`.trim();
  yield* Effect41.logWarning(`${placeOf(run.hook)}: ${run.event.name} hook failed: ${failure._tag}, ${run.status}`);
  if (!notes.isNew(headline)) return;
  const findings = failure._tag === "DeadlineReached" ? [diagnoseTimeout(run.hook) ?? []].flat() : yield* explain(run, withinMs);
  yield* notes.say("warn", [headline, ...asLines(findings), ...stderr ? [`stderr: ${stderr}`] : []].join("\n"));
});
var reportAccident = (run, consequence, withinMs = EXPLAIN_MS) => Effect41.gen(function* () {
  const notes = yield* Notes;
  if (run.status !== "exit 2" || !notes.isNew(`${subjectOf(run)} ${ACCIDENT.test(run.reply.stderr)}`)) return;
  const findings = yield* accidentsOf(run, withinMs);
  const headline = `${subjectOf(run)} exited with status 2, but it looks broken. ${consequence}`;
  if (findings.length > 0) yield* notes.say("warn", [headline, ...asLines(findings)].join("\n"));
});
var showSystemMessage = ({ hook, reply }) => {
  const message = nonBlank(reply.json.systemMessage);
  return message === void 0 ? Effect41.void : Effect41.flatMap(Notes, (notes) => notes.say("warn", `The ${nameOf(hook)} says: ${message}`));
};
var historyName = (hook) => clipBytes(commandText(hook.handler), 200);
var record2 = ({ hook, event, durationMs, status }, verdict) => Effect41.gen(function* () {
  const history = yield* History;
  history.record({
    time: (/* @__PURE__ */ new Date()).toISOString(),
    project: yield* Project,
    event: event.name,
    tool: event.call && clipBytes(event.call.name, 100),
    hook: historyName(hook),
    file: hook.source.path,
    line: hook.line,
    durationMs,
    status,
    verdict
  });
});

// src/engine/observe.ts
var passesCondition = (hook, { call, cwd }) => Effect42.zipWith(Project, Machine, (project, { home }) => conditionHolds(hook.condition, call, { project, home, cwd }));
var judge = (run) => Effect42.gen(function* () {
  const { hook, event, reply } = run;
  const { readsOutput } = MODES[hook.mode];
  const isGuard = event.name === "PreToolUse";
  const failed = reply.failure !== void 0 && (readsOutput || isGuard || reply.failure._tag !== "UnreadableOutput");
  const blocks = reply.decision === "deny" && event.canBlock === true && !hook.async;
  const outcome2 = blocks ? "block" : failed ? "failure" : reply.decision ? "ignored" : "pass";
  yield* record2(run, outcome2);
  if (failed) yield* reportFailure(run, isGuard ? "The call went ahead." : "");
  if (readsOutput || isGuard) yield* showSystemMessage(run);
  yield* reportAccident(run, "");
  if (outcome2 === "ignored") {
    const why = hook.async ? "an async hook cannot block" : `${event.name} cannot block in mode ${hook.mode}`;
    const headline = `${subjectOf(run)} objected, but ${why}.`;
    const notes = yield* Notes;
    if (notes.isNew(headline)) yield* notes.say("warn", `${headline}
${reply.reason ?? ""}`);
  }
  const judged = { ...run, outcome: outcome2 };
  return judged;
});
var startAsync = (invocation, onLate) => Effect42.flatMap(
  Tasks,
  (tasks) => tasks.spawn(
    invoke({ ...invocation, deadline: void 0 }).pipe(
      Effect42.flatMap(judge),
      Effect42.tap((run) => onLate?.(run))
    )
  )
);
var observe = (event, session, hooks, onLate) => Effect42.forEach(
  hooks.select(event),
  (candidate) => Effect42.gen(function* () {
    const invocation = { ...candidate, event, session };
    if (!(yield* passesCondition(candidate.hook, event))) return [];
    if (!candidate.hook.async) return [yield* judge(yield* invoke(invocation))];
    return yield* Effect42.as(startAsync(invocation, onLate), []);
  }),
  { concurrency: MODES[event.mode ?? "zot"].together ? "unbounded" : 1 }
).pipe(
  Effect42.map((runs) => runs.flat()),
  eventSpan(event)
);

// src/engine/chain.ts
var SILENT = { verdict: PASS, rewrite: void 0, runs: [] };
var runChain = (candidates, { event, session, arrivedAt, onLate }) => Effect43.gen(function* () {
  const started = /* @__PURE__ */ new Map();
  let merged = SILENT;
  const opinionOf = (candidate) => {
    const call = { ...event.call, args: merged.rewrite ?? event.call.args };
    const invocation = { ...candidate, event: { ...event, call }, session, deadline: arrivedAt + DEADLINE_MS };
    return Effect43.flatMap(passesCondition(candidate.hook, invocation.event), (passes) => {
      if (!passes) return Effect43.succeed(SILENT);
      return candidate.hook.async ? Effect43.as(startAsync(invocation, onLate), SILENT) : consult(invocation, call);
    });
  };
  const start = (some6) => Effect43.forEach(
    some6.filter((candidate) => !started.has(candidate)),
    (candidate) => Effect43.map(Effect43.fork(opinionOf(candidate)), (fiber) => started.set(candidate, fiber))
  );
  if (candidates.length === 1 && candidates[0]) return yield* opinionOf(candidates[0]);
  yield* start(candidates.filter(({ hook }) => MODES[hook.mode].together));
  for (const candidate of candidates) {
    const denied = merged.verdict.kind === "deny";
    if (!denied) yield* start([candidate]);
    const fiber = started.get(candidate);
    if (fiber === void 0) continue;
    const othersWait = !denied && started.size < candidates.length;
    if (othersWait && !(yield* finishesBy(Fiber2.await(fiber), arrivedAt + HALF_DEADLINE_MS))) yield* start(candidates);
    const { verdict, rewrite, runs } = yield* Fiber2.join(fiber);
    merged = {
      verdict: mergeVerdicts(merged.verdict, verdict),
      rewrite: rewrite ?? merged.rewrite,
      runs: [...merged.runs, ...runs]
    };
  }
  return merged;
});

// src/engine/guard.ts
var WAIT_FOR_USER = "\n\nThis call needs the user's approval. Stop and wait for the user; do not retry it or work around it until then.";
var settleAsk = (session, proposed, call, reason) => Effect44.gen(function* () {
  const key = callKey(proposed);
  if (session.approvals.use(key)) return PASS;
  session.approvals.ask({ key, call, reason });
  const lines = ["A hook asks before this call:", excerpt(describeCall(call), 600), `Reason: ${excerpt(reason, 400)}`];
  yield* (yield* Notes).say("warn", [...lines, "To let it run once: /hooks approve"].join("\n"));
  const verdict = {
    kind: "ask",
    reason: clipBytes(reason, LIMITS.reasonBytes - WAIT_FOR_USER.length) + WAIT_FOR_USER
  };
  return verdict;
});
var report = (runs, verdict, arrivedAt) => Effect44.gen(function* () {
  const consequence = verdict.kind === "pass" ? "The call went ahead." : "The call was blocked.";
  for (const run of runs) {
    yield* record2(run, run.outcome);
    if (run.outcome === "pass" && run.reply.json.systemMessage === void 0) continue;
    const withinMs = arrivedAt + DEADLINE_MS - (yield* Clock3.currentTimeMillis);
    yield* reportFailure(run, consequence, withinMs);
    yield* reportAccident(run, consequence, withinMs);
    yield* showSystemMessage(run);
  }
});
var guard = ({ session, hooks, arrivedAt, modeFields, onLate, ...request }) => {
  const { args, exact } = canonicalArguments(request.call.name, request.call.args);
  const proposed = { ...request.call, args };
  const fields = { permission_mode: "default" };
  const event = {
    name: "PreToolUse",
    call: proposed,
    cwd: session.cwd,
    sessionId: session.id,
    fields,
    modeFields
  };
  return Effect44.gen(function* () {
    const candidates = hooks.select(event);
    const { verdict: said, rewrite, runs } = yield* runChain(candidates, { event, session, arrivedAt, onLate });
    const call = { ...proposed, args: rewrite ?? args };
    const verdict = said.kind === "ask" ? yield* settleAsk(session, proposed, call, said.reason) : said;
    yield* report(runs, verdict, arrivedAt);
    const pinned = rewrite !== void 0 || !exact && candidates.length > 0;
    const guarded = { verdict, call, modifiedArgs: pinned ? call.args : void 0, runs };
    return guarded;
  }).pipe(eventSpan(event));
};

// src/engine/systemPrompt.ts
import * as Effect45 from "effect/Effect";
var fitsSystemPrompt = (prompt) => Buffer.byteLength(JSON.stringify(prompt)) <= LIMITS.systemPromptBytes;
var readReplacement = ({ reply, status }) => {
  const { decision, system_prompt: prompt } = reply.json;
  const slip = (text4) => new UnreadableOutput({ slip: text4 });
  if (reply.failure !== void 0) return reply.failure;
  if (status !== "exit 0") return new ExitedWithError({ code: Number(status.slice("exit ".length)) });
  if (reply.text !== void 0) return slip("text where one JSON object was expected");
  if (decision === "replace") {
    if (typeof prompt !== "string") return slip("a replacement whose system_prompt is not a string");
    return fitsSystemPrompt(prompt) ? prompt : slip("a system_prompt over zot's limit of 1 MiB");
  }
  if (reply.decision !== void 0) return slip("a block, but this event can only replace the prompt");
  return decision == null && prompt != null ? slip('a system_prompt without decision: "replace"') : void 0;
};
var replaceSystemPrompt = ({ prompt, fields, cwd, session, hooks, arrivedAt }) => Effect45.gen(function* () {
  const deadline = arrivedAt + DEADLINE_MS;
  const runs = [];
  let replaced;
  for (const candidate of hooks.select({ name: "BeforeAgentStart" })) {
    const event = {
      name: "BeforeAgentStart",
      cwd: cwd || session.cwd,
      sessionId: session.id,
      fields: { ...fields, system_prompt: replaced ?? prompt }
    };
    if (!(yield* passesCondition(candidate.hook, event))) continue;
    if (candidate.hook.async) {
      yield* startAsync({ ...candidate, event, session });
      continue;
    }
    const run = yield* invoke({ ...candidate, event, session, deadline });
    const said = readReplacement(run);
    if (typeof said === "string") replaced = said;
    const failure = typeof said === "object" ? said : void 0;
    const outcome2 = failure ? "failure" : said === void 0 ? "pass" : "rewrite";
    const judged = { ...run, reply: { ...run.reply, failure }, outcome: outcome2 };
    runs.push(judged);
    yield* record2(judged, outcome2);
    const withinMs = deadline - (yield* Effect45.clockWith((clock) => clock.currentTimeMillis));
    yield* reportFailure(judged, "The system prompt stays as it was.", withinMs);
  }
  return { replaced, runs };
}).pipe(eventSpan({ name: "BeforeAgentStart" }));

// src/claude/context.ts
import * as Clock4 from "effect/Clock";
import * as Effect48 from "effect/Effect";

// src/domain/notices.ts
import * as Either10 from "effect/Either";
var text2 = maybe(String$);
var number = maybe(Number$);
var flag = maybe(Boolean$);
var anything = optional2(Unknown);
var common2 = { session_id: text2, cwd: text2, sequence: number };
var tool = { ...common2, tool_id: text2, tool_name: String$ };
var compaction2 = { ...common2, compaction_id: text2, message_count: number, token_estimate: number };
var subagent2 = { ...common2, agent_id: text2, agent_run_id: text2, name: text2 };
var outcome = { status: text2, error: text2 };
var FIELDS = {
  session_start: common2,
  session_end: { ...common2, reason: text2 },
  user_prompt_submit: { ...common2, text: text2, queued: flag, image_count: number },
  turn_start: { ...common2, step: Number$ },
  turn_end: { ...common2, stop: text2, error: text2 },
  assistant_message: { ...common2, text: text2 },
  tool_call: { ...tool, tool_args: anything },
  tool_result: {
    ...tool,
    tool_args: anything,
    tool_args_raw: text2,
    status: text2,
    executed: flag,
    result: maybe(Object$)
  },
  tool_confirmation_requested: { ...tool, tool_preview: text2 },
  permission_decision: { ...tool, decision: text2, source: text2, stage: text2, reason: text2 },
  pre_compact: compaction2,
  post_compact: { ...compaction2, ...outcome },
  subagent_start: subagent2,
  subagent_stop: { ...subagent2, ...outcome }
};
var decoders = /* @__PURE__ */ new Map();
var decodeNotice = (frame) => {
  const event = stringOf(frame.event);
  if (event === void 0) return Either10.left("event");
  if (!Object.hasOwn(FIELDS, event)) return void 0;
  if (!decoders.has(event)) {
    const schema = Struct({ event: String$, ...FIELDS[event] });
    const decode2 = decodeUnknownEither2(schema);
    decoders.set(event, (input) => Either10.mapLeft(decode2(input), (error2) => faultyFields(error2).join(", ")));
  }
  return decoders.get(event)?.(frame);
};
var resultTexts = (notice) => listOr(objectOr(notice.result).content).map(objectOr).flatMap((block2) => block2.type === "text" ? [stringOf(block2.text) ?? ""] : []);

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value2 = this.buildValues(components, newTokens, oldTokens);
      value2 = this.postProcess(value2, options);
      if (callback) {
        enqueueTask(function() {
          callback(value2);
        });
        return void 0;
      } else {
        return value2;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path2, added, removed, oldPosInc, options) {
    const last = path2.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path2.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path2.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left8, right7, options) {
    if (options.comparator) {
      return options.comparator(left8, right7);
    } else {
      return left8 === right7;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count2, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count2; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count2) {
        out.push({ added, removed, count: count2 });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array2) {
    const ret = [];
    for (let i = 0; i < array2.length; i++) {
      if (array2[i]) {
        ret.push(array2[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value2, options) {
    return value2;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value2, options) {
    return Array.from(value2);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value2 = newTokens.slice(newPos, newPos + component.count);
          value2 = value2.map(function(value3, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value3.length ? oldValue : value3;
          });
          component.value = this.join(value2);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value2, options) {
  if (options.stripTrailingCr) {
    value2 = value2.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value2.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value2.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/patch/create.js
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context: context5 = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks2 = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context5 > 0 ? contextLines(prev.lines.slice(-context5)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line2 of lines) {
          curRange.push((current.added ? "+" : "-") + line2);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context5 * 2 && i < diff.length - 2) {
            for (const line2 of contextLines(lines)) {
              curRange.push(line2);
            }
          } else {
            const contextSize = Math.min(lines.length, context5);
            for (const line2 of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line2);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks2.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks2) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks: hunks2
    };
  }
}
function splitLines(text4) {
  const hasTrailingNl = text4.endsWith("\n");
  const result2 = text4.split("\n").map((line2) => line2 + "\n");
  if (hasTrailingNl) {
    result2.pop();
  } else {
    result2.push(result2.pop().slice(0, -1));
  }
  return result2;
}

// src/claude/toolResponse.ts
var PATCH_MS = 50;
var hunks = (before, after) => typeof before === "string" ? structuredPatch("", "", before, after, "", "", { context: 3, timeout: PATCH_MS })?.hunks ?? [] : [];
var shellOutput = (command, text4) => {
  const head2 = `$ ${command}
`;
  const body = text4.startsWith(head2) ? text4.slice(head2.length) : text4;
  const footer = body.lastIndexOf("\n[exit ");
  const code = footer < 0 ? void 0 : /^\n\[exit (-?\d+)\][^\n]*\n?$/.exec(body.slice(footer))?.[1];
  const output = code === void 0 ? body : body.slice(0, footer);
  return { code, output: (body === text4 ? output : output.replace(/^\n/, "")).replace(/\n$/, "") };
};
var isShell = ({ name }) => name === "bash" || name === "powershell";
var linesOf = (text4) => text4 === "" ? [] : text4.replace(/\n$/, "").split("\n");
var toolResponse = (call, result2, text4, cwd, original) => {
  const { args } = call;
  if (isShell(call)) {
    const stdout = shellOutput(args.command, text4).output;
    return { stdout, stderr: "", interrupted: false, isImage: false, noOutputExpected: false };
  }
  const filePath = absolutePath(cwd, stringOf(args.path) ?? "");
  const file2 = { filePath, originalFile: original ?? null, userModified: false };
  switch (call.name) {
    case "read": {
      const startLine = typeof args.offset === "number" && args.offset > 0 ? args.offset : 1;
      const numLines = linesOf(text4).length;
      const totalLines = typeof original === "string" ? linesOf(original).length : startLine - 1 + numLines;
      return { type: "text", file: { filePath, content: text4, numLines, startLine, totalLines } };
    }
    case "write": {
      const content = stringOf(args.content) ?? "";
      return {
        type: original === null ? "create" : "update",
        ...file2,
        content,
        structuredPatch: hunks(original, content)
      };
    }
    case "edit": {
      const edits = listOr(args.edits).map(objectOr);
      const after = edits.reduce(
        (rest, edit2) => rest.replace(String(edit2.oldText), () => String(edit2.newText)),
        original ?? ""
      );
      const { oldText: oldString, newText: newString } = edits[0] ?? {};
      return { ...file2, oldString, newString, structuredPatch: hunks(original, after), replaceAll: false };
    }
    case "glob": {
      const filenames = linesOf(text4).filter((line2) => line2 !== "" && !/^(\.\.\. \[|\(|No (files|matches))/i.test(line2));
      const truncated = result2.truncated === true || /^(\.\.\. \[|\().*truncated/im.test(text4);
      const numFiles = filenames.length;
      return { filenames, numFiles, truncated, durationMs: 0, totalMatches: numFiles, countIsComplete: !truncated };
    }
    case "skill":
      return { success: true, commandName: args.name };
    case "swarm_spawn":
      return { status: "completed", agentType: "general-purpose", content: listOr(result2.content) };
    default:
      return listOr(result2.content);
  }
};
var toolError = (call, text4) => {
  const { code, output } = shellOutput(call.args.command, text4);
  return isShell(call) && code !== void 0 ? `Exit code ${code}
${output}`.trimEnd() : text4;
};
var blockText = (blocks) => Array.isArray(blocks) ? blocks.flatMap((block2) => stringOf(objectOr(block2).text) ?? []).join("\n") : void 0;
var replacementText = (call, output) => {
  const said = objectOr(output);
  if (isShell(call))
    return typeof said.stdout === "string" ? [said.stdout, stringOf(said.stderr)].filter(Boolean).join("\n") : void 0;
  switch (call.name) {
    case "read":
      return stringOf(objectOr(said.file).content);
    case "write":
      return stringOf(said.content);
    case "edit":
      return typeof said.filePath === "string" ? `The file ${said.filePath} has been updated.` : void 0;
    case "glob":
      return Array.isArray(said.filenames) ? said.filenames.join("\n") : void 0;
    case "skill":
      return typeof said.commandName === "string" ? `Launching skill: ${said.commandName}` : void 0;
    default:
      return stringOf(output) ?? blockText(output) ?? blockText(said.content);
  }
};

// src/claude/events.ts
var END_REASONS = {
  shutdown: ["other", "prompt_input_exit"],
  session_switch: ["clear", "resume"]
};
var TRIGGERS = ["auto", "manual"];
var ERROR_KINDS = [
  ["billing_error", /\b402\b|billing|quota|credit/i],
  ["rate_limit", /\b429\b|rate.?limit/i],
  ["authentication_failed", /\b40[13]\b|unauthori[sz]ed|authenticat|api.key/i],
  ["server_error", /\b5\d\d\b|overloaded|server error|unavailable|timeout|connection/i],
  ["invalid_request", /\b4\d\d\b|invalid/i]
];
var errorKind = (text4 = "") => ERROR_KINDS.find(([, pattern2]) => pattern2.test(text4))?.[0] ?? "unknown";
var permission_mode = "default";
var notification = (notification_type, message) => ({
  name: "Notification",
  call: void 0,
  subjects: [notification_type],
  fields: { message, notification_type }
});
var particulars = (notice, facts, { call, cwd }) => {
  const stopping = { stop_hook_active: facts.stopHookActive ?? false, permission_mode };
  const last_assistant_message = facts.lastMessage ?? "";
  switch (notice.event) {
    case "session_start": {
      const source = facts.source ?? "startup";
      return [{ name: "SessionStart", subjects: [source], fields: { source } }];
    }
    case "session_end": {
      const subjects = END_REASONS[notice.reason ?? ""] ?? ["other"];
      return [{ name: "SessionEnd", subjects, fields: { reason: subjects[0] } }];
    }
    case "user_prompt_submit":
      return [{ name: "UserPromptSubmit", canBlock: true, fields: { prompt: notice.text ?? "", permission_mode } }];
    case "tool_result": {
      if (call === void 0 || notice.status === "blocked" || notice.status === "cancelled" && !notice.executed)
        return [];
      const text4 = resultTexts(notice).join("\n");
      const result2 = objectOr(notice.result);
      const common3 = { permission_mode, duration_ms: facts.durationMs ?? 0 };
      if ((notice.status ?? (result2.is_error ? "failed" : "completed")) === "completed") {
        const tool_response = toolResponse(call, result2, text4, cwd, facts.original);
        return [{ name: "PostToolUse", canBlock: true, fields: { ...common3, tool_response } }];
      }
      const fields = { ...common3, error: toolError(call, text4), is_interrupt: notice.status === "cancelled" };
      return [{ name: "PostToolUseFailure", canBlock: true, fields }];
    }
    case "turn_end": {
      if (notice.stop === "end" || notice.stop === "length") {
        const fields2 = { ...stopping, last_assistant_message, background_tasks: [], session_crons: [] };
        return [{ name: "Stop", canBlock: true, fields: fields2 }];
      }
      const error2 = errorKind(notice.error);
      const fields = { error: error2, error_details: notice.error, last_assistant_message };
      return notice.stop === "error" ? [{ name: "StopFailure", subjects: [error2], fields }] : [];
    }
    case "tool_confirmation_requested":
      return [
        { name: "PermissionRequest", fields: { permission_mode, permission_suggestions: [] } },
        notification("permission_prompt", `zot needs your permission to use ${claudeNames(notice.tool_name)[0]}`)
      ];
    case "pre_compact":
      return [{ name: "PreCompact", subjects: TRIGGERS, fields: { trigger: "auto", custom_instructions: "" } }];
    case "post_compact":
      return compactionSucceeded(notice) ? [{ name: "PostCompact", subjects: TRIGGERS, fields: { trigger: "auto", compact_summary: "" } }] : [];
    case "subagent_start":
    case "subagent_stop": {
      const agent = { agent_id: notice.agent_id, agent_type: notice.name ?? "" };
      const about2 = { subjects: [agent.agent_type], childSession: notice.agent_id || void 0 };
      if (notice.event === "subagent_start") return [{ name: "SubagentStart", ...about2, fields: agent }];
      const fields = {
        ...agent,
        stop_hook_active: false,
        permission_mode,
        agent_transcript_path: "",
        last_assistant_message: ""
      };
      return [{ name: "SubagentStop", ...about2, fields }];
    }
    default:
      return [];
  }
};
var compactionSucceeded = ({
  status,
  error: error2
}) => !error2 && status !== "failed" && status !== "cancelled";
var withCircumstances = (notice, facts, event) => ({
  mode: "claude",
  ...circumstances(notice, facts),
  ...event,
  fields: { ...facts.common, ...notice.session_id && { session_id: notice.session_id }, ...event.fields }
});
var claudeEvents = (notice, facts) => particulars(notice, facts, circumstances(notice, facts)).map((event) => withCircumstances(notice, facts, event));

// src/claude/feedback.ts
import * as Effect47 from "effect/Effect";

// src/claude/memory.ts
var Print = Struct({ length: Int, hash: String$, roll: Int });
var changes = {
  before: optional2(String$),
  after: optional2(String$),
  /** Stands in for the segment's text, or for the target within it. */
  replace: optional2(String$)
};
var Pending = Struct({
  /** `cut` is a tool result of which zot told us only the start. `last` belongs to no message in particular. */
  kind: Literal3("prompt", "tool", "cut", "last"),
  target: optional2(Print),
  ...changes
});
var Anchor = Struct({ id: String$, print: Print, ...changes });
var Memory = Struct({
  version: Literal3(1),
  /** Whether a request has gone out. After that, `front` must not change, or the provider's cache misses. */
  served: Boolean$,
  compacted: Boolean$,
  /** SessionStart context that goes in front of the whole conversation. */
  front: Array$(String$),
  pending: Array$(Pending),
  anchors: Array$(Anchor),
  blocked: Array$(Print)
});
var EMPTY_MEMORY = {
  version: 1,
  served: false,
  compacted: false,
  front: [],
  pending: [],
  anchors: [],
  blocked: []
};
var changesText = ({ before, after, replace: replace2 }) => (before ?? after ?? replace2) !== void 0;
var PLACEHOLDER = "[A hook blocked this message, and its text was removed.]";
var joined = (...parts) => parts.filter(Boolean).join("\n\n") || void 0;

// src/claude/sessionFiles.ts
import * as Path18 from "node:path";
import * as Effect46 from "effect/Effect";
import * as Option10 from "effect/Option";
var KEEP_MS = 7 * 24 * 60 * 60 * 1e3;
var sessionFiles = (stateDir, id) => {
  const name = /^\w[\w.-]{0,99}$/.test(id) ? id : sha256(id);
  return {
    transcript: Path18.join(stateDir, "transcripts", `${name}.jsonl`),
    /** Not swept: a blocked prompt must stay out of the requests for as long as zot can resume the session. */
    memory: Path18.join(stateDir, "sessions", `${name}.json`)
  };
};
var overflowFile = (stateDir, text4) => Path18.join(stateDir, "transcripts", `context-${sha256(text4).slice(0, 16)}.txt`);
var sweepTranscripts = (stateDir) => Effect46.gen(function* () {
  const fs = yield* FileSystem;
  for (const path2 of (yield* listDirectory(Path18.join(stateDir, "transcripts"))).items) {
    const changed2 = Option10.getOrUndefined((yield* statOf(path2))?.mtime ?? Option10.none());
    if (changed2 && Date.now() - changed2.getTime() > KEEP_MS) yield* Effect46.ignore(fs.remove(path2));
  }
});

// src/claude/feedback.ts
var CONTEXT_CAP = 1e4;
var PREVIEW = 2e3;
var capped = (text4) => Effect47.gen(function* () {
  if (text4.length <= CONTEXT_CAP) return text4;
  const path2 = overflowFile((yield* Machine).stateDir, text4);
  const saved = yield* Effect47.isSuccess(replaceFile(path2, text4, "private"));
  const where = saved ? `The full output is saved in ${path2}` : "The rest could not be saved";
  const preview = text4.slice(0, PREVIEW).replace(/[\ud800-\udbff]$/, "");
  return `Output too large (${text4.length} characters). ${where}
It starts:
${preview}`;
});
var reminder = (text4) => `<system-reminder>
${text4}
</system-reminder>`;
var labelOf = ({ event: { name, call } }) => call ? `${name}:${claudeNames(call.name)[0]}` : name;
var contextOf = ({ reply }) => nonBlank(reply.specific.additionalContext);
var blockReason = ({ hook, reply }) => reply.decision === "deny" ? clipBytes(reasonOf(hook, reply), LIMITS.reasonBytes) : void 0;
var stopReason = (runs) => {
  const run = runs.find(({ reply }) => reply.json.continue === false);
  return run && (nonBlank(run.reply.json.stopReason) ?? `A ${run.event.name} hook ended the run.`);
};
var linesOf2 = (run) => Effect47.gen(function* () {
  const { event, reply, hook } = run;
  const lines = [];
  const label = labelOf(run);
  if (reply.text !== void 0 && (event.name === "SessionStart" || event.name === "UserPromptSubmit")) {
    const source = event.name === "SessionStart" ? `:${event.fields.source}` : "";
    lines.push(`${label}${source} hook success: ${yield* capped(reply.text)}`);
  }
  const complaint = event.name.startsWith("PostToolUse") && !hook.async ? blockReason(run) : void 0;
  if (complaint) lines.push(`${label} hook blocking error from command: "${commandText(hook.handler)}": ${complaint}`);
  const context5 = contextOf(run);
  if (context5) lines.push(`${label} hook additional context: ${yield* capped(context5)}`);
  const message = hook.async ? nonBlank(reply.json.systemMessage) : void 0;
  if (message) lines.push(`${label} hook message: ${yield* capped(message)}`);
  return lines.map(reminder);
});
var textForModel = (runs) => Effect47.map(Effect47.forEach(runs, linesOf2), (lines) => joined(...new Set(lines.flat())));

// src/claude/fingerprint.ts
var BASE = 16777619;
var rollOf = (text4, length) => {
  let roll = 0;
  for (let at2 = 0; at2 < length; at2++) roll = Math.imul(roll, BASE) + text4.charCodeAt(at2) | 0;
  return roll;
};
var fingerprintOf = (text4) => ({
  length: text4.length,
  hash: sha256(text4),
  roll: rollOf(text4, text4.length)
});
var isText = (print, text4) => text4.length === print.length && sha256(text4) === print.hash;
var startsText = (print, text4) => isText(print, text4.slice(0, print.length));
var indexIn = (print, text4) => {
  const { length } = print;
  if (length === 0 || length > text4.length) return -1;
  let weight = 1;
  for (let step = 0; step < length; step++) weight = Math.imul(weight, BASE);
  let roll = rollOf(text4, length);
  for (let at2 = 0; at2 + length <= text4.length; at2++) {
    if (roll === print.roll && isText(print, text4.slice(at2, at2 + length))) return at2;
    roll = Math.imul(roll, BASE) + text4.charCodeAt(at2 + length) - Math.imul(weight, text4.charCodeAt(at2)) | 0;
  }
  return -1;
};
var replaceIn = (print, text4, replacement2) => {
  const at2 = indexIn(print, text4);
  return at2 < 0 ? text4 : text4.replaceAll(text4.slice(at2, at2 + print.length), () => replacement2);
};

// src/claude/context.ts
var NO_START_CONTEXT = "SessionStart context does not reach the model";
var addLoose = (conversation, text4, side) => {
  if (text4 === void 0) return Effect48.void;
  return conversation.host.transforms ? conversation.reserve()({ kind: "last", [side]: text4 }) : conversation.lost("context from hooks does not reach the model");
};
var lateListener = (conversation) => Effect48.map(
  Effect48.context(),
  (context5) => (run) => Effect48.provide(
    Effect48.flatMap(textForModel([run]), (text4) => addLoose(conversation, text4, "after")),
    context5
  )
);
var runHooks = (conversation, { snapshot }, events) => Effect48.gen(function* () {
  const [{ hooks }, onLate] = yield* Effect48.all([snapshot, lateListener(conversation)]);
  const runs = yield* Effect48.forEach(events, (event) => observe(event, conversation.session, hooks, onLate), {
    concurrency: "unbounded"
  });
  return runs.flat();
});
var withoutSource = (text4) => text4.replace(/^SessionStart:\w+/gm, "");
var onSessionStart = (conversation, moment, source) => Effect48.flatMap(Tasks, (tasks) => {
  const { session_id, cwd } = moment.notice;
  const events = claudeEvents(
    { event: "session_start", session_id, cwd },
    conversation.facts(moment.known, { source })
  );
  const work = Effect48.gen(function* () {
    const runs = yield* runHooks(conversation, moment, events);
    const text4 = yield* textForModel(runs.filter(({ status }) => status !== "exit 2"));
    const { served, front, pending, anchors } = conversation.memory();
    const present = source === "compact" ? front : [...front, ...[...pending, ...anchors].map(({ before }) => before ?? "")];
    if (text4 === void 0 || present.some((old) => withoutSource(old).includes(withoutSource(text4)))) return;
    const { prepends, transforms } = conversation.host;
    if (!transforms && !session_id) return yield* conversation.lost(NO_START_CONTEXT);
    const goesInFront = !transforms || prepends && !served;
    yield* goesInFront ? conversation.update({ front: [...front, text4] }) : addLoose(conversation, text4, "before");
  });
  return tasks.spawn(work, conversation.beforeRequest, conversation.session.starting);
});
var refuse2 = (conversation, notice, reason, late) => Effect48.gen(function* () {
  const notes = yield* Notes;
  const headline = `A hook blocked your prompt: ${reason}`;
  if (!conversation.host.transforms) {
    yield* conversation.lost("a blocked prompt reaches the model with your next one unless you /clear");
    if (late) return yield* notes.say("error", `Too late to stop it. ${headline}`);
  }
  if (!late) conversation.refusal = headline;
  else yield* notes.say("warn", `The model gets a placeholder and the turn goes on. ${headline}`);
  if (notice.image_count)
    yield* notes.say("warn", "The blocked prompt's images cannot be removed, and reach the model unless you /clear.");
});
var onPrompt = (conversation, moment, notice) => Effect48.gen(function* () {
  const tasks = yield* Tasks;
  const text4 = notice.text ?? "";
  const target = fingerprintOf(text4.trim());
  const fill = conversation.reserve();
  if (!notice.queued) conversation.refusal = void 0;
  if (moment.origin !== "user") {
    conversation.transcript.prompt(text4, true);
    return yield* fill({ kind: "prompt", target });
  }
  const runBefore = conversation.run;
  const arrivedAt = yield* Clock4.currentTimeMillis;
  const work = Effect48.gen(function* () {
    yield* conversation.session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS);
    const runs = yield* runHooks(conversation, moment, claudeEvents(notice, conversation.facts(moment.known)));
    const reason = runs.map(blockReason).find(Boolean) ?? stopReason(runs);
    const others = conversation.memory().blocked.filter(({ hash }) => hash !== target.hash);
    if (reason !== void 0) {
      yield* fill({ kind: "prompt", target, replace: PLACEHOLDER });
      yield* conversation.update({ blocked: [...others, target] });
      return yield* refuse2(conversation, notice, reason, notice.queued === true || conversation.run !== runBefore);
    }
    conversation.transcript.prompt(text4, false);
    const before = yield* textForModel(runs);
    if (before !== void 0 && !conversation.host.transforms)
      yield* conversation.lost("context for a prompt does not reach the model");
    yield* fill({ kind: "prompt", target, before });
    if (others.length < conversation.memory().blocked.length) yield* conversation.update({ blocked: others });
  });
  yield* tasks.spawn(work, conversation.beforeRequest);
});

// src/claude/conversation.ts
import { randomUUID as randomUUID3 } from "node:crypto";
import * as Effect49 from "effect/Effect";
import * as Either12 from "effect/Either";
import * as Runtime2 from "effect/Runtime";

// src/claude/transcript.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import * as Fs6 from "node:fs";
import * as Either11 from "effect/Either";
var TAIL_BYTES = 64;
var lastUuid = (path2) => {
  const fd = Fs6.openSync(path2, Fs6.constants.O_RDONLY | Fs6.constants.O_NONBLOCK);
  try {
    const tail = Buffer.alloc(TAIL_BYTES);
    const length = Fs6.readSync(fd, tail, 0, TAIL_BYTES, Math.max(0, Fs6.fstatSync(fd).size - TAIL_BYTES));
    return /"uuid":"([\w-]+)"\}\n$/.exec(tail.toString("utf8", 0, length))?.[1] ?? null;
  } finally {
    Fs6.closeSync(fd);
  }
};
var makeTranscript = ({ path: path2, sessionId, cwd, model, onFault }) => {
  let parentUuid = Either11.getOrNull(Either11.try(() => lastUuid(path2)));
  let unwrittenText = "";
  const write3 = (text4) => {
    try {
      appendPrivate(path2, text4());
    } catch (error2) {
      onFault(messageOf(error2));
    }
  };
  const append = (type, fields) => {
    const common3 = {
      parentUuid,
      isSidechain: false,
      userType: "external",
      cwd,
      sessionId,
      version: VERSION,
      gitBranch: ""
    };
    const uuid = randomUUID2();
    write3(() => `${JSON.stringify({ ...common3, type, ...fields, timestamp: (/* @__PURE__ */ new Date()).toISOString(), uuid })}
`);
    parentUuid = uuid;
  };
  const assistant = (block2, stop_reason) => {
    const head2 = { id: `msg_${randomUUID2()}`, type: "message", role: "assistant", model: model() };
    append("assistant", {
      message: { ...head2, content: [block2], stop_reason, usage: { input_tokens: 0, output_tokens: 0 } }
    });
  };
  const endMessage = (stopReason2) => {
    if (unwrittenText !== "") assistant({ type: "text", text: unwrittenText }, stopReason2);
    unwrittenText = "";
  };
  write3(() => "");
  return {
    prompt: (content, isMeta) => append("user", { ...isMeta && { isMeta }, message: { role: "user", content } }),
    message: (text4) => {
      endMessage("end_turn");
      unwrittenText = text4;
    },
    endMessage,
    call: (call) => {
      endMessage("tool_use");
      assistant(
        { type: "tool_use", id: call.id, name: claudeNames(call.name)[0], input: claudeInput(call, cwd) },
        "tool_use"
      );
    },
    result: (tool_use_id, content, is_error, toolUseResult) => append("user", {
      message: { role: "user", content: [{ tool_use_id, type: "tool_result", content, is_error }] },
      toolUseResult
    })
  };
};

// src/claude/conversation.ts
var MAX_PENDING2 = 1e3;
var openConversation = (session, host, store) => Effect49.gen(function* () {
  const [{ stateDir }, notes] = yield* Effect49.all([Machine, Notes]);
  const runFork4 = Runtime2.runFork(yield* Effect49.runtime());
  const id = session.id ?? randomUUID3();
  const files = sessionFiles(stateDir, id);
  const stored = store.load(files.memory);
  if (Either12.isLeft(stored))
    yield* notes.warnOnce(
      `${files.memory} is damaged or unreadable: earlier hook context is lost, and blocked prompts may reach the model.`
    );
  let memory = Either12.getOrUndefined(stored) ?? EMPTY_MEMORY;
  const slots = [];
  let saved;
  const current = () => {
    const ready = slots.flatMap(({ pending }) => pending ?? []);
    return { ...memory, pending: [...memory.pending, ...ready] };
  };
  const save = Effect49.suspend(() => {
    const whole = current();
    const text4 = JSON.stringify(whole.pending.some(changesText) ? whole : { ...whole, pending: [] });
    if (session.id === void 0 || text4 === saved) return Effect49.void;
    saved = text4;
    return store.save(files.memory, text4);
  });
  const reserve = () => {
    const slot = { pending: void 0 };
    if (host.transforms && slots.push(slot) > MAX_PENDING2) slots.shift();
    return (pending) => Effect49.suspend(() => {
      slot.pending = pending;
      return changesText(pending) ? save : Effect49.void;
    });
  };
  const conversation = {
    session,
    sessionId: session.id,
    host,
    seenBefore: Either12.isLeft(stored) || stored.right !== void 0,
    transcript: makeTranscript({
      path: files.transcript,
      sessionId: id,
      cwd: session.cwd,
      model: () => host.model,
      onFault: (why) => void runFork4(notes.warnOnce(`The transcript for hooks cannot be written: ${why}`))
    }),
    common: () => ({ session_id: id, transcript_path: files.transcript, model: host.model }),
    facts: (known, more = {}) => ({ ...known, common: conversation.common(), ...more }),
    /** Held by every hook that the next model request waits for. */
    beforeRequest: makeHolds(),
    /** Held by the hooks that the next tool call waits for. */
    beforeTool: makeHolds(),
    calls: /* @__PURE__ */ new Map(),
    run: {},
    /** Why the prompt that is about to start a run was blocked. */
    refusal: void 0,
    memory: current,
    reserve,
    save,
    update: (change) => Effect49.suspend(() => {
      memory = { ...memory, ...change };
      return save;
    }),
    /** Takes the memory that a request left. All filled slots went into it. */
    settle: (next) => {
      memory = next;
      slots.splice(0, slots.length, ...slots.filter(({ pending }) => pending === void 0));
    },
    /** Tells the user once what this zot cannot do. */
    lost: (what) => notes.warnOnce(`This zot cannot change model requests, so ${what}. A newer zot can.`)
  };
  return conversation;
});

// src/claude/memoryStore.ts
import * as Effect50 from "effect/Effect";
import * as Either13 from "effect/Either";
var MAX_BYTES = 64 * 1024 * 1024;
var NOT_SAVED = "Hook context and blocked prompts were not saved in time. A resume may send those prompts.";
var makeMemoryStore = Effect50.gen(function* () {
  const [notes, tasks, turn] = yield* Effect50.all([Notes, Tasks, Effect50.makeSemaphore(1)]);
  const unwritten = /* @__PURE__ */ new Map();
  const writeNewest = (path2) => Effect50.gen(function* () {
    const text4 = unwritten.get(path2);
    if (text4 === void 0) return;
    yield* replaceFile(path2, text4, "private");
    if (unwritten.get(path2) === text4) unwritten.delete(path2);
  }).pipe(
    turn.withPermits(1),
    Effect50.catchAll(
      (fault) => notes.warnOnce(`Hook context and blocked prompts will not survive a resume. ${fault.message}`)
    )
  );
  return {
    /** `undefined` for a session that has no memory yet. */
    load: (path2) => Either13.try(() => {
      const text4 = unwritten.get(path2) ?? readSmallFile(path2, MAX_BYTES);
      return text4 === void 0 ? void 0 : decodeUnknownSync(Memory)(JSON.parse(text4));
    }),
    save: (path2, text4) => Effect50.suspend(() => {
      unwritten.set(path2, text4);
      return tasks.spawn(writeNewest(path2));
    }),
    /** For the exit, which cannot wait for a disk that has stalled. It is logged too, since zot is closing. */
    warnOfUnwritten: Effect50.suspend(
      () => unwritten.size === 0 ? Effect50.void : Effect50.zipRight(Effect50.logWarning(NOT_SAVED), notes.warnOnce(NOT_SAVED))
    )
  };
});

// src/claude/segments.ts
var messageOf2 = (id) => Number.parseInt(id.slice(1), 10);
var messageSegments = (segments) => segments.flatMap((raw) => {
  const { id, kind, text: text4 = "", skipped } = objectOr(raw);
  if (typeof id !== "string" || !/^m\d/.test(id) || kind !== "text" || skipped || typeof text4 !== "string") return [];
  const nested = id.indexOf(".r.");
  return [{ id, text: text4, message: messageOf2(id), result: nested < 0 ? void 0 : id.slice(0, nested) }];
});

// src/claude/anchors.ts
var targetOf = ({ kind, target }, free) => {
  if (target === void 0) return void 0;
  const holds = kind === "cut" ? startsText : isText;
  const sameKind = free.filter(({ result: result2 }) => result2 === void 0 === (kind === "prompt"));
  return sameKind.findLast(({ text: text4 }) => holds(target, text4)) ?? (kind === "prompt" ? sameKind.findLast(({ text: text4 }) => indexIn(target, text4) >= 0) : void 0);
};
var realigned = ({ id, print }, free) => {
  const same = free.filter(({ result: result2, text: text4 }) => result2 !== void 0 === id.includes(".r.") && isText(print, text4));
  return same.findLast(({ message }) => message <= messageOf2(id)) ?? same[0];
};
var place2 = (memory, segments) => {
  const byId = new Map(segments.map((segment) => [segment.id, segment]));
  const free = new Set(segments);
  const placed = /* @__PURE__ */ new Map();
  const add2 = (segment, { before, after, replace: replace2 }) => {
    const old = placed.get(segment.id);
    placed.set(segment.id, {
      id: segment.id,
      print: old?.print ?? fingerprintOf(segment.text),
      before: joined(old?.before, before),
      after: joined(old?.after, after),
      replace: replace2 ?? old?.replace
    });
  };
  const keep = (anchor, segment) => {
    if (segment === void 0 || !free.delete(segment)) return false;
    placed.set(segment.id, segment.id === anchor.id ? anchor : { ...anchor, id: segment.id });
    return true;
  };
  const moved2 = memory.anchors.filter((anchor) => {
    const segment = byId.get(anchor.id);
    return !keep(anchor, segment && isText(anchor.print, segment.text) ? segment : void 0);
  });
  const homeless = [];
  for (const pending of memory.pending.some(changesText) ? memory.pending.toReversed() : []) {
    const segment = targetOf(pending, [...free]);
    if (segment !== void 0) free.delete(segment);
    if (!changesText(pending)) continue;
    const { kind, target, replace: replace2 } = pending;
    if (segment === void 0) homeless.unshift(pending);
    else if (kind === "prompt" && target && replace2 !== void 0)
      add2(segment, { replace: replaceIn(target, segment.text, replace2) });
    else add2(segment, pending);
  }
  const absent = moved2.toReversed().filter((anchor) => !keep(anchor, realigned(anchor, [...free])));
  const last = segments.at(-1);
  for (const { before, after } of homeless) if (last && (before ?? after)) add2(last, { before, after });
  const stillToCome = ({ kind, target }) => kind === "prompt" && memory.blocked.some(({ hash }) => hash === target?.hash);
  const anchors = [...memory.compacted ? [] : absent.toReversed(), ...placed.values()];
  return {
    placed,
    memory: {
      ...memory,
      served: true,
      compacted: false,
      pending: last ? homeless.filter(stillToCome) : homeless,
      anchors: anchors.sort((a, b) => messageOf2(a.id) - messageOf2(b.id))
    },
    lost: homeless.filter(({ kind, replace: replace2 }) => kind !== "prompt" && replace2 !== void 0).length
  };
};

// src/claude/request.ts
var DISTINCTIVE_LENGTH = 16;
var hide = (text4, hidden) => hidden.reduce((rest, [print, replacement2]) => replaceIn(print, rest, replacement2), text4);
var isDistinctive = ([print]) => print.length >= DISTINCTIVE_LENGTH;
var replacedResults = (anchors) => [...anchors].filter(({ id, replace: replace2 }) => replace2 !== void 0 && id.includes(".r."));
var changed = (segments, textOf2) => Object.fromEntries(
  segments.flatMap((segment) => {
    const text4 = textOf2(segment);
    return text4 === segment.text ? [] : [[segment.id, text4]];
  })
);
var applyAnchors = (placed, segments, blocked) => {
  const emptied = /* @__PURE__ */ new Set();
  const mirrored = /* @__PURE__ */ new Map();
  return changed(segments, ({ id, text: text4, message, result: result2 }) => {
    const anchor = placed.get(id);
    if (result2 !== void 0 && anchor?.replace !== void 0) {
      emptied.add(result2);
      mirrored.set(message + 1, [...mirrored.get(message + 1) ?? [], [anchor.print, anchor.replace]]);
    }
    const hidden = result2 === void 0 ? [...blocked, ...(mirrored.get(message) ?? []).filter(isDistinctive)] : [];
    const own = anchor?.replace ?? (result2 !== void 0 && emptied.has(result2) ? "" : hide(text4, hidden));
    return anchor === void 0 ? own : joined(anchor.before, own, anchor.after) ?? "";
  });
};
var transformRequest = (memory, purpose, segments) => {
  const blocked = memory.blocked.map((print) => [print, PLACEHOLDER]);
  if (purpose === "chat") {
    const { placed, ...rest } = place2(memory, segments);
    return { ...rest, replacements: applyAnchors(placed, segments, blocked.filter(isDistinctive)) };
  }
  const hidden = [
    ...blocked,
    ...replacedResults(memory.anchors).map(({ print, replace: replace2 = "" }) => [print, replace2]),
    ...memory.pending.flatMap(
      ({ target, replace: replace2 }) => target && replace2 != null ? [[target, replace2]] : []
    )
  ];
  const anchored = applyAnchors(place2({ ...memory, pending: [] }, segments).placed, segments, []);
  return { memory, lost: 0, replacements: changed(segments, ({ id, text: text4 }) => hide(anchored[id] ?? text4, hidden)) };
};

// src/claude/stop.ts
import * as Effect51 from "effect/Effect";
var DEFAULT_CAP = 8;
var COMES_BACK_MS = 5e3;
var IDLE_MS = 6e4;
var STRAGGLER_MS = 40;
var RETRY = { attempts: 3, firstDelayMs: 2e3 };
var NEVER_CAME_BACK = "A Stop hook asked to continue, but zot did not take the prompt. Print, JSON and RPC modes cannot be continued.";
var retryWindowMs = (error2, attempt, seesRequests) => {
  const kind = errorKind(error2);
  const isFinal = ["authentication_failed", "billing_error", "invalid_request"].includes(kind);
  if (isFinal || attempt >= RETRY.attempts) return 0;
  return RETRY.firstDelayMs * 2 ** attempt + (seesRequests || kind === "unknown" ? 1e3 : 6e4);
};
var feedbackOf = (run) => Effect51.gen(function* () {
  const forgiven = (yield* accidentsOf(run)).some(({ code }) => code === "missing-script");
  const context5 = contextOf(run);
  return [forgiven ? void 0 : blockReason(run), context5 && (yield* capped(context5))].flatMap((text4) => text4 ?? []);
});
var makeStopping = (conversation) => Effect51.gen(function* () {
  const [tasks, notes, prompts, { env }] = yield* Effect51.all([Tasks, Notes, Prompts, Machine]);
  let lastMessage = "";
  let stopHookActive = false;
  let continuations = 0;
  let failedAttempts = 0;
  let activity = 0;
  let ended = false;
  let awaited;
  let dueFailure;
  const giveUpWaiting = Effect51.suspend(() => {
    const lost = awaited !== void 0 && prompts.withdraw(awaited) !== void 0;
    awaited = void 0;
    return lost ? notes.warnOnce(NEVER_CAME_BACK) : Effect51.void;
  });
  const raiseFailure = Effect51.suspend(() => {
    const due = dueFailure;
    dueFailure = void 0;
    return due ? tasks.spawn(due) : Effect51.void;
  });
  const carryOn = (runs, since) => Effect51.gen(function* () {
    const halt = stopReason(runs);
    if (halt !== void 0) return yield* notes.say("info", halt);
    const feedback = (yield* Effect51.forEach(runs, feedbackOf)).flat().join("\n\n");
    if (feedback === "") return;
    if (activity !== since)
      return yield* notes.say(
        "info",
        `The conversation has moved on, so this Stop feedback is dropped: ${feedback}`
      );
    const stated = runs[0]?.hook.env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? "";
    const cap = /^\d+$/.test(stated) ? Number(stated) : DEFAULT_CAP;
    if (continuations >= cap)
      return yield* notes.say(
        "warn",
        `Stop hooks continued ${cap} times in a row, so this block is overridden: ${feedback}`
      );
    if (ended) return yield* notes.warnOnce(NEVER_CAME_BACK);
    continuations++;
    const text4 = `Stop hook feedback:
${feedback}`;
    awaited = text4;
    yield* prompts.submit(text4, "continuation");
    yield* tasks.aside(
      Effect51.delay(
        Effect51.when(giveUpWaiting, () => activity === since),
        COMES_BACK_MS
      )
    );
  });
  const stop = (moment, notice, events) => Effect51.gen(function* () {
    const since = activity;
    const idle = notification("idle_prompt", "zot is waiting for your input");
    const work = Effect51.gen(function* () {
      if (conversation.sessionId === void 0) yield* Effect51.sleep(STRAGGLER_MS);
      conversation.transcript.endMessage(notice.stop === "length" ? "max_tokens" : "end_turn");
      yield* carryOn(yield* runHooks(conversation, moment, events()), since);
    });
    const remind = runHooks(conversation, moment, [
      withCircumstances(notice, conversation.facts(moment.known), idle)
    ]);
    yield* tasks.spawn(work);
    yield* tasks.aside(
      Effect51.delay(
        Effect51.when(remind, () => activity === since && !ended),
        IDLE_MS
      )
    );
  });
  return {
    onMessage: (text4) => {
      lastMessage = text4 || lastMessage;
      dueFailure = void 0;
    },
    /** As in Claude Code, real work resets the cap. */
    onToolCall: () => {
      continuations = 0;
    },
    /** A request after an error is zot's retry. */
    onRequest: () => {
      dueFailure = void 0;
    },
    /** A prompt was sent or a turn began. `origin` is given for a prompt and for step 1. */
    onActivity: (origin) => Effect51.suspend(() => {
      activity++;
      failedAttempts = 0;
      if (origin !== void 0) stopHookActive = origin === "continuation";
      if (origin === "user") continuations = 0;
      return raiseFailure;
    }),
    onTurnEnd: (moment, notice) => Effect51.gen(function* () {
      const events = () => claudeEvents(notice, conversation.facts(moment.known, { stopHookActive, lastMessage }));
      dueFailure = void 0;
      if (notice.stop === "end" || notice.stop === "length") return yield* stop(moment, notice, events);
      if (notice.stop !== "error" || conversation.run.halted) return;
      const due = runHooks(conversation, moment, events());
      dueFailure = due;
      const wait = retryWindowMs(notice.error, failedAttempts++, conversation.host.transforms);
      yield* tasks.aside(
        Effect51.delay(
          Effect51.when(raiseFailure, () => dueFailure === due),
          wait
        )
      );
    }),
    onEnd: Effect51.suspend(() => {
      ended = true;
      return raiseFailure;
    }),
    giveUpWaiting
  };
});

// src/claude/tools.ts
import * as Clock5 from "effect/Clock";
import * as Effect52 from "effect/Effect";
import * as Either14 from "effect/Either";
var MAX_ORIGINAL_BYTES = 1024 * 1024;
var openCall = ({ calls, transcript }, call) => {
  const known = calls.get(call.id ?? "");
  if (known !== void 0) return known;
  transcript.call(call);
  return remember(calls, call.id ?? "", {});
};
var originalOf = (call, cwd) => {
  const path2 = stringOf(call.args.path);
  if (path2 === void 0 || !["read", "write", "edit"].includes(call.name)) return void 0;
  return Either14.getOrUndefined(Either14.try(() => readSmallFile(absolutePath(cwd, path2), MAX_ORIGINAL_BYTES) ?? null));
};
var afterGuard = (conversation, guarded, hooks) => Effect52.gen(function* () {
  const { call, verdict } = guarded;
  const open3 = openCall(conversation, call);
  const runs = guarded.runs.filter(({ hook }) => hook.mode === "claude");
  conversation.run.halt ??= stopReason(runs);
  open3.startedAt = yield* Clock5.currentTimeMillis;
  if (verdict.kind === "pass" && hooks.select({ name: "PostToolUse", mode: "claude", call }).length > 0)
    open3.original = originalOf(call, conversation.session.cwd);
  const context5 = yield* textForModel(runs);
  if (context5 === void 0) return guarded;
  if (conversation.host.transforms) open3.context = context5;
  else if (verdict.kind === "pass") yield* conversation.lost("PreToolUse context reaches the model only with a block");
  else return { ...guarded, verdict: { ...verdict, reason: `${verdict.reason}

${context5}` } };
  return guarded;
});
var replacementOf = (runs) => Effect52.gen(function* () {
  const notes = yield* Notes;
  let replacement2;
  for (const run of runs) {
    const { call, name } = run.event;
    const { updatedToolOutput, updatedMCPToolOutput } = run.reply.specific;
    const output = updatedToolOutput ?? (call?.name.startsWith("mcp__") ? updatedMCPToolOutput : void 0);
    if (call === void 0 || output == null || name !== "PostToolUse") continue;
    const text4 = replacementText(call, output);
    if (text4 === void 0)
      yield* notes.warnOnce(
        `${subjectOf(run)} gave an updatedToolOutput without the shape of tool_response. The model gets the original.`
      );
    else replacement2 = text4 || "(no output)";
  }
  return replacement2;
});
var onToolResult = (conversation, moment, notice) => Effect52.gen(function* () {
  const [tasks, prompts, now] = yield* Effect52.all([Tasks, Prompts, Clock5.currentTimeMillis]);
  const { context: context5, original, startedAt = now } = conversation.calls.get(notice.tool_id ?? "") ?? {};
  conversation.calls.delete(notice.tool_id ?? "");
  const events = claudeEvents(notice, conversation.facts(moment.known, { original, durationMs: now - startedAt }));
  const texts = resultTexts(notice);
  const response = events[0]?.fields.tool_response;
  conversation.transcript.result(
    notice.tool_id,
    texts.join("\n"),
    response === void 0,
    response ?? texts.join("\n")
  );
  const { run, host } = conversation;
  const fill = conversation.reserve();
  const work = Effect52.gen(function* () {
    const runs = yield* runHooks(conversation, moment, events);
    run.halt ??= stopReason(runs);
    const after = joined(context5, yield* textForModel(runs));
    const replace2 = yield* replacementOf(runs);
    if (host.transforms) {
      const kind = notice.result && "truncated" in notice.result && notice.result.truncated ? "cut" : "tool";
      const first = kind === "cut" ? texts[0]?.replace(/\uFFFD{1,3}$/, "") : texts[0];
      return yield* fill({ kind, target: first === void 0 ? void 0 : fingerprintOf(first), after, replace: replace2 });
    }
    if (replace2 !== void 0)
      yield* conversation.lost("updatedToolOutput is ignored and the model gets the original");
    if (after === void 0) return;
    yield* conversation.lost("tool feedback is sent as a prompt, which print mode ignores");
    yield* prompts.submit(after, "own");
  });
  yield* tasks.spawn(work, conversation.beforeRequest, conversation.beforeTool);
});

// src/claude/mode.ts
var runOthers = (conversation, moment) => Effect53.gen(function* () {
  const runs = yield* runHooks(conversation, moment, claudeEvents(moment.notice, conversation.facts(moment.known)));
  const notes = yield* Notes;
  for (const run of runs)
    if (objectOr(run.reply.specific.decision).behavior !== void 0)
      yield* notes.warnOnce(
        `${subjectOf(run)} answered a permission prompt, which only you can do in zot. To block a call, use PreToolUse.`
      );
});
var makeSessionMode = (session, host, store, ending) => Effect53.gen(function* () {
  const [tasks, notes] = yield* Effect53.all([Tasks, Notes]);
  const conversation = yield* openConversation(session, host, store);
  const stopping = yield* makeStopping(conversation);
  const onLate = yield* lateListener(conversation);
  let frontDelivered = host.transforms;
  const notice = (moment) => Effect53.gen(function* () {
    const { notice: notice2, origin } = moment;
    switch (notice2.event) {
      case "session_start":
        yield* conversation.save;
        return yield* onSessionStart(conversation, moment, conversation.seenBefore ? "resume" : "startup");
      case "session_end":
        yield* stopping.onEnd;
        return yield* tasks.spawn(runOthers(conversation, moment), ending);
      case "user_prompt_submit":
        yield* stopping.onActivity(origin);
        return yield* onPrompt(conversation, moment, notice2);
      case "turn_start":
        return yield* stopping.onActivity(origin);
      case "assistant_message":
        stopping.onMessage(notice2.text ?? "");
        return conversation.transcript.message(notice2.text ?? "");
      case "tool_call": {
        const call = callOf(notice2);
        if (call) openCall(conversation, call);
        return stopping.onToolCall();
      }
      case "tool_result":
        return yield* onToolResult(conversation, moment, notice2);
      case "turn_end":
        return yield* stopping.onTurnEnd(moment, notice2);
      case "post_compact":
        if (!compactionSucceeded(notice2)) return;
        yield* conversation.update({ compacted: true });
        yield* onSessionStart(conversation, moment, "compact");
    }
    yield* tasks.spawn(runOthers(conversation, moment));
  });
  const guardCall = (request) => Effect53.gen(function* () {
    stopping.onToolCall();
    openCall(conversation, { ...request.call, args: canonicalArguments(request.call.name, request.call.args).args });
    yield* conversation.beforeTool.waitUntil(request.arrivedAt + HALF_DEADLINE_MS);
    const guarded = yield* guard({ ...request, modeFields: { claude: conversation.common() }, onLate });
    return yield* afterGuard(conversation, guarded, request.hooks);
  });
  const turnStart = (step, arrivedAt) => Effect53.gen(function* () {
    const finished = yield* conversation.beforeRequest.waitUntil(arrivedAt + DEADLINE_MS);
    if (!finished && !host.transforms) yield* conversation.lost("the model does not wait for slow hooks");
    if (!frontDelivered && conversation.memory().front.length > 0) yield* conversation.lost(NO_START_CONTEXT);
    if (step === 1) {
      conversation.run = { halt: conversation.refusal };
      conversation.refusal = void 0;
    }
    const { run } = conversation;
    run.halted = run.halt !== void 0;
    return run.halt;
  });
  const systemPrompt = (prompt, arrivedAt) => Effect53.gen(function* () {
    if (host.transforms) return prompt;
    yield* session.starting.waitUntil(arrivedAt + DEADLINE_MS);
    const extended = joined(prompt, ...conversation.memory().front) ?? "";
    frontDelivered = extended !== prompt && fitsSystemPrompt(extended);
    if (frontDelivered) yield* conversation.lost("SessionStart context goes into the system prompt instead");
    return frontDelivered ? extended : prompt;
  });
  const transform = ({ purpose, model, segments, dueAt }) => Effect53.gen(function* () {
    const isChat = purpose === "chat";
    if (isChat) stopping.onRequest();
    if (isChat && model) host.model = model;
    if (!(yield* conversation.beforeRequest.waitUntil(dueAt)))
      yield* notes.warnOnce(
        "Some hooks were still running when the model request had to go, so it went without their say."
      );
    if (isChat) {
      for (const { context: context5 } of conversation.calls.values()) yield* addLoose(conversation, context5, "after");
      conversation.calls.clear();
    }
    const before = conversation.memory();
    const idle = before.anchors.length + before.blocked.length === 0 && !before.pending.some(changesText);
    const { replacements, memory, lost } = transformRequest(before, purpose, idle ? [] : messageSegments(segments));
    if (lost > 0)
      yield* notes.warnOnce("A hook replaced a tool's output, but the request holds no such output to replace.");
    if (isChat) {
      conversation.settle(memory);
      if (!idle || !before.served) yield* conversation.save;
    }
    return { replacements, front: isChat && host.prepends ? joined(...memory.front) : void 0 };
  });
  return { conversation, notice, guardCall, turnStart, systemPrompt, transform, stopping };
});
var makeClaudeMode = (host, ending) => Effect53.gen(function* () {
  const [tasks, { stateDir }, store] = yield* Effect53.all([Tasks, Machine, makeMemoryStore]);
  yield* tasks.aside(sweepTranscripts(stateDir));
  let current;
  return {
    /** Call on the reading loop, so that two frames never open the same session. */
    of: (session) => Effect53.gen(function* () {
      const { conversation } = current ?? {};
      if (current === void 0 || conversation?.session !== session || conversation.sessionId !== session.id)
        current = yield* makeSessionMode(session, host, store, ending);
      return current;
    }),
    /** The last thing before we exit. */
    leave: Effect53.zipRight(
      Effect53.suspend(() => current?.stopping.giveUpWaiting ?? Effect53.void),
      store.warnOfUnwritten
    ),
    raiseDue: Effect53.suspend(() => current?.stopping.onEnd ?? Effect53.void)
  };
});

// src/engine/lifecycle.ts
import * as Effect54 from "effect/Effect";
var makeLifecycle = Effect54.gen(function* () {
  const services = [Project, ActiveHooks, Sessions, EventQueue, Prompts, Notes, Tasks];
  const [project, active, sessions, queue, prompts, notes, tasks] = yield* Effect54.all(services);
  const context5 = yield* Effect54.context();
  let starts = 0;
  let hostGivesIds = false;
  let ended = false;
  const enqueue = (work, bytes, kind) => queue.push({ work: Effect54.provide(work, context5), bytes, essential: kind !== void 0, final: kind === "end" });
  const startSession = (id, cwd) => Effect54.gen(function* () {
    const previous = sessions.current();
    yield* sessions.replace(id, cwd);
    yield* enqueue(previous.close, 0, "start");
    ended = false;
    if (starts++ > 0) notes.newSession();
    if (cwd !== project)
      yield* notes.warnOnce(
        `The hooks of ${cwd} are not loaded; those of ${project} stay. Restart zot there to load them.`
      );
  });
  const noteId = (id) => {
    hostGivesIds ||= Boolean(id);
    if (id && !ended) sessions.current().id = id;
  };
  const enter = (notice) => Effect54.gen(function* () {
    const { event } = notice;
    if (event === "session_start") yield* startSession(notice.session_id || void 0, notice.cwd || project);
    if (!event.startsWith("subagent_")) noteId(notice.session_id);
    const session = sessions.current();
    if (event === "turn_start") session.calls.clear();
    const call = event === "tool_call" && active.settled()?.hooks.has("PermissionRequest") !== false && callOf(notice);
    if (call) rememberCall(session, call);
    const startsRun = event === "turn_start" && notice.step === 1;
    const origin = event === "user_prompt_submit" ? prompts.originOfPrompt(notice.text ?? "") : startsRun ? prompts.originOfRun() : void 0;
    const reloaded = event === "session_start" || origin === "user" && !(event === "user_prompt_submit" && notice.queued);
    if (reloaded) yield* active.reload;
    if (event === "session_end") {
      ended = true;
      yield* sessions.replace(void 0, session.cwd);
    }
    const args = "tool_id" in notice ? session.calls.get(notice.tool_id ?? "") : void 0;
    const known = { sessionId: session.id, cwd: session.cwd, args };
    const moment = { notice, session, known, snapshot: active.snapshot(), origin, reloaded };
    return moment;
  });
  const dispatch = ({ notice, session, known, snapshot }, bytes) => Effect54.gen(function* () {
    const event = eventOf(notice, known);
    const run = Effect54.flatMap(snapshot, ({ hooks }) => observe(event, session, hooks));
    if (event.name === "SessionEnd") return yield* enqueue(Effect54.ensuring(run, session.close), bytes, "end");
    if (event.name !== "SessionStart")
      return active.settled()?.hooks.select(event).length === 0 ? void 0 : yield* enqueue(run, bytes);
    const whileQueued = session.starting.hold();
    const patience = Effect54.flatMap(
      snapshot,
      ({ hooks }) => hooks.select(event).length > 0 ? Effect54.sleep(HALF_DEADLINE_MS) : Effect54.void
    );
    yield* tasks.aside(Effect54.map(patience, whileQueued));
    const held = Effect54.suspend(() => {
      const whileRunning = session.starting.hold();
      whileQueued();
      return Effect54.ensuring(run, Effect54.sync(whileRunning));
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
import * as Effect57 from "effect/Effect";

// src/commands/check.ts
import * as Effect56 from "effect/Effect";

// src/commands/output.ts
import * as Data5 from "effect/Data";
import * as Effect55 from "effect/Effect";
var WrongUse = class extends Data5.TaggedError("WrongUse") {
};
var line = (text4, tone) => ({ text: text4, tone });
var readEventName = (typed, names = EVENT_NAMES) => {
  const name = eventNamed(typed);
  if (name !== void 0 && names.includes(name)) return Effect55.succeed(name);
  const message = name ? `${name} runs only from Claude's files, in mode claude.` : `"${excerpt(typed, 40)}" is not an event; did you mean ${nearest(typed, names).name}?`;
  return Effect55.fail(new WrongUse({ message }));
};
var pathShortener = Effect55.zipWith(Project, Machine, (project, { home }) => (path2) => {
  const fromHome = inside(home, path2);
  if (!path2.startsWith("/")) return path2;
  return inside(project, path2) ?? (fromHome === void 0 ? path2 : `~/${fromHome}`);
});

// src/commands/check.ts
var modeDifference = ({ source, mode: mode2, event }) => source.family === "claude" && mode2 === "zot" ? EVENTS[event].differs : void 0;
var UNAPPROVED = warning(
  "unapproved",
  "This hook is not approved, so it is skipped.",
  "Review it with `/hooks trust`."
);
var diagnoseHooks = ({ hooks, unapproved }) => Effect56.gen(function* () {
  const byCommand = /* @__PURE__ */ new Map();
  const found = /* @__PURE__ */ new Map();
  const skipped = new Set(unapproved);
  for (const hook of [...hooks.all, ...unapproved]) {
    const key = JSON.stringify([hook.handler, hook.source.path, hook.event]);
    const command = byCommand.get(key) ?? (yield* diagnoseCommand(hook));
    byCommand.set(key, command);
    const difference = modeDifference(hook);
    const hint = difference ? [note("needs-claude-mode", `In mode zot, ${difference}.`, SWITCH_TO_CLAUDE)] : [];
    const trust = skipped.has(hook) ? [UNAPPROVED] : [];
    found.set(
      hook,
      [...diagnoseDefinition(hook), ...command, ...trust, ...hint].map((finding2) => about(hook, finding2))
    );
    if (found.size % 20 === 0) yield* Effect56.sleep(0);
  }
  return found;
});
var SEVERITIES = ["error", "warning", "note"];
var diagnosticLines = (diagnostics, shorten) => diagnostics.flatMap(({ file: file2, line: at2, severity, cause, fix }) => [
  line(`${shorten(file2)}:${at2}: ${severity}: ${cause}`, severity),
  line(`  fix: ${fix}`)
]);
var check = (snapshot) => Effect56.gen(function* () {
  const ofHooks = [...yield* diagnoseHooks(snapshot)].flatMap(
    ([{ mode: mode3 }, found]) => found.map((it) => ({ ...it, mode: mode3 }))
  );
  const all26 = [...snapshot.diagnostics, ...ofHooks];
  const groups = SEVERITIES.map((severity) => all26.filter((found) => found.severity === severity));
  const [errors = 0, warnings = 0, notes = 0] = groups.map((group) => group.length);
  const { mode: mode2 } = yield* Options;
  const hooks = snapshot.hooks.all.length;
  const tally = `${count(errors, "error")}, ${count(warnings, "warning")}, ${count(notes, "note")}`;
  return {
    data: { ok: errors === 0, mode: mode2, hooks, errors, warnings, notes, diagnostics: groups.flat() },
    lines: [
      ...diagnosticLines(groups.flat(), yield* pathShortener),
      line(`${count(hooks, "hook")} loaded in mode ${mode2}: ${tally}.`, errors > 0 ? "error" : "good")
    ]
  };
});

// src/zot/announce.ts
var MAX_FAULTS = 3;
var OLDER_EVENTS = [
  "PreToolUse",
  "SessionStart",
  "SessionEnd",
  "TurnStart",
  "Stop",
  "StopFailure",
  "Notification"
];
var costsHooks = ({ severity, code }) => code === "disabled" || severity === "error" && code !== "permissions-deny";
var announceFaults = ({ hooks, diagnostics, unapproved }, startup) => Effect57.gen(function* () {
  const [notes, shorten] = yield* Effect57.all([Notes, pathShortener]);
  const badMatchers = hooks.all.filter(({ matcher }) => !isValidMatcher(matcher)).flatMap(
    (hook) => diagnoseDefinition(hook).slice(0, 1).map((finding2) => about(hook, finding2))
  );
  const faults = [...diagnostics, ...badMatchers].filter(costsHooks).slice(0, 1e3).filter((fault) => notes.isNew(sentence(fault)));
  yield* Effect57.forEach(faults, (fault) => Effect57.logWarning(sentence(fault)));
  const shown2 = faults.slice(0, MAX_FAULTS).map((fault) => sentence({ ...fault, file: shorten(fault.file) }));
  if (faults.length > MAX_FAULTS) shown2.push(`And ${faults.length - MAX_FAULTS} more: see /hooks check.`);
  if (shown2.length > 0) yield* notes.say("warn", shown2.join("\n"), startup);
  const skipped = `${count(unapproved.length, "project hook")} skipped as not approved. Review with /hooks trust.`;
  if (unapproved.length > 0 && notes.isNew(skipped)) yield* notes.say("warn", skipped, startup);
});
var modeHint = ({ hooks, diagnostics }) => {
  const dormant2 = diagnostics.some(({ code, fix }) => code === "needs-claude-mode" && fix.includes("/hooks mode"));
  const ways = /* @__PURE__ */ new Set([
    ...hooks.all.flatMap((hook) => modeDifference(hook) ?? []),
    ...dormant2 ? ["some do not run"] : []
  ]);
  return ways.size === 0 ? [] : [`Your Claude hooks act differently here: ${[...ways].join("; ")}.`, "To switch: /hooks mode claude"];
};
var announceStart = (snapshot) => Effect57.gen(function* () {
  const [notes, options] = yield* Effect57.all([Notes, Options]);
  const { all: all26 } = snapshot.hooks;
  const broken = [...(yield* diagnoseHooks(snapshot)).values()].filter(
    (found) => found.some(({ severity }) => severity === "error")
  );
  const ofProject = all26.filter(({ source }) => source.scope === "project").length;
  const errors = broken.length > 0 ? ` ${broken.length} with errors: see /hooks check.` : "";
  const lines = [
    ...all26.length > 0 ? [`${count(all26.length, "hook")} loaded, ${ofProject} from this project.${errors}`] : [],
    ...options.modeChosen ? [] : modeHint(snapshot)
  ];
  if (lines.length > 0) yield* notes.say(broken.length > 0 ? "warn" : "info", lines.join("\n"), true);
});
var announceOlderHost = ({ hooks }) => Effect57.flatMap(Notes, (notes) => {
  const silent = hooks.all.filter(
    ({ event, mode: mode2 }) => !OLDER_EVENTS.includes(event) || event === "Notification" && mode2 === "claude"
  );
  const names = [...new Set(silent.map(({ event }) => event))].join(", ");
  return silent.length > 0 ? notes.warnOnce(
    `This zot is too old to send ${names}, so ${count(silent.length, "hook")} may never run. Update zot.`
  ) : Effect57.void;
});

// src/zot/interceptions.ts
import * as Cause4 from "effect/Cause";
import * as Effect59 from "effect/Effect";
import * as Either16 from "effect/Either";

// src/zot/admission.ts
import * as Clock6 from "effect/Clock";
import * as Effect58 from "effect/Effect";
var CROWD = 16;
var GIVE_UP_MS = 2;
var UNREAD_MS = 600;
var makeAdmission = () => {
  const turn = makePacer();
  let open3 = 0;
  let queued = 0;
  const countsFrom = (arrivedAt, now) => {
    queued--;
    const hasTime = now + open3 * GIVE_UP_MS + UNREAD_MS < arrivedAt + DEADLINE_MS;
    return hasTime ? arrivedAt - Math.max(0, open3 - queued - CROWD) * GIVE_UP_MS : now - DEADLINE_MS;
  };
  return (arrivedAt, decide) => {
    const leave = Effect58.sync(() => open3--);
    if (++open3 <= CROWD) return Effect58.ensuring(decide(arrivedAt), leave);
    queued++;
    return Effect58.zipRight(turn, Clock6.currentTimeMillis).pipe(
      Effect58.flatMap((now) => decide(countsFrom(arrivedAt, now))),
      Effect58.ensuring(leave)
    );
  };
};

// src/zot/frames.ts
import * as Either15 from "effect/Either";
var text3 = maybe(String$);
var decoder = (fields) => {
  const decode2 = decodeUnknownEither2(Struct(fields));
  return (frame) => Either15.mapLeft(decode2(frame), (error2) => faultyFields(error2).join(", "));
};
var decodeToolCall = decoder({ tool_name: String$ });
var decodeAgentStart = decoder({
  system_prompt: text3,
  agent_run_id: text3,
  cwd: text3,
  provider: text3,
  model: text3
});
var decodeTransform = decoder({
  purpose: text3,
  model: text3,
  deadline_ms: maybe(Number$),
  segments: maybe(Array$(Unknown))
});

// src/zot/interceptions.ts
var FRAME_OVERHEAD_BYTES = 1024;
var TRANSFORM_MARGIN_MS = 1e3;
var block = (reason) => ({ block: true, reason });
var fitsFrame = (args) => Either16.getOrElse(
  Either16.try(() => Buffer.byteLength(JSON.stringify(args)) < LIMITS.outgoingFrameBytes - FRAME_OVERHEAD_BYTES),
  () => false
);
var makeInterceptions = Effect59.gen(function* () {
  const [{ send }, active, tasks, notes, options] = yield* Effect59.all([Protocol, ActiveHooks, Tasks, Notes, Options]);
  const admit = makeAdmission();
  const answer = (type, { frame }, decision, otherwise) => tasks.spawn(
    Effect59.onExit(
      decision,
      (exit2) => Effect59.flatMap(
        exit2._tag === "Success" ? exit2 : otherwise(Cause4.isInterruptedOnly(exit2.cause)),
        (fields) => send({ type, id: frame.id, ...fields })
      )
    )
  );
  const unchanged = () => Effect59.succeed({});
  const unguarded = (why) => {
    const blocks = options.onFailure === "block";
    const said = notes.say(
      "error",
      `No hook checked a tool call: ${why}. The call ${blocks ? "was blocked" : "went ahead"}.`
    );
    return Effect59.as(
      Effect59.zipRight(Effect59.logWarning(`A call was not checked: ${why}.`), said),
      blocks ? block(`No hook could check this call: ${why}.`) : {}
    );
  };
  const readyHooks = ({ session, arrivedAt }) => {
    const [snapshot, settled] = [active.snapshot(), active.settled()];
    return Effect59.gen(function* () {
      const patience = arrivedAt + (active.lastLoaded() ? HALF_DEADLINE_MS : DEADLINE_MS);
      const loaded = settled !== void 0 || (yield* finishesBy(snapshot, patience));
      yield* session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS);
      if (!loaded && active.lastLoaded())
        yield* notes.warnOnce("Reading the hooks is slow, so the earlier ones were used.");
      return (loaded ? yield* snapshot : active.lastLoaded())?.hooks;
    });
  };
  const check2 = (request, call) => Effect59.flatMap(
    readyHooks(request),
    (hooks) => Effect59.gen(function* () {
      const { session, claude } = request;
      if (hooks === void 0) return yield* unguarded("the hooks were still loading at zot's deadline");
      const guarded = yield* admit(
        request.arrivedAt,
        (arrivedAt) => (claude?.guardCall ?? guard)({ call, session, hooks, arrivedAt })
      );
      const { verdict, modifiedArgs } = guarded;
      if (hooks.has("PermissionRequest")) rememberCall(session, guarded.call);
      if (verdict.kind !== "pass") return block(verdict.reason);
      if (modifiedArgs === void 0) return {};
      if (fitsFrame(modifiedArgs)) return { modified_args: modifiedArgs };
      const reason = "The call was blocked: the arguments that the hooks passed are over zot's limit of 4 MiB for a rewrite.";
      return yield* Effect59.as(notes.say("warn", reason), block(reason));
    })
  );
  const toolCall = (request) => {
    const { frame, session, claude } = request;
    const failed = (interrupted) => interrupted ? Effect59.succeed(block("zot closed before the hooks had checked this call.")) : unguarded("an internal error");
    const reply = (decision) => answer("event_intercept_response", request, decision, failed);
    const decoded = decodeToolCall(frame);
    if (Either16.isLeft(decoded)) return reply(unguarded("zot's request names no tool"));
    const call = { id: stringOf(frame.tool_id), name: decoded.right.tool_name, args: frame.tool_args };
    const idle = claude === void 0 && session.starting.isFree() ? active.settled()?.hooks : void 0;
    if (idle?.select({ name: "PreToolUse", call: { name: call.name, args: {} } }).length === 0) {
      if (idle.has("PermissionRequest"))
        rememberCall(session, { ...call, args: canonicalArguments(call.name, call.args).args });
      return send({ type: "event_intercept_response", id: frame.id });
    }
    return reply(check2(request, call));
  };
  const skip = ({ frame }, fields) => Effect59.as(Effect59.logWarning(`Skipped a ${frame.type} with missing or wrongly typed fields: ${fields}.`), {});
  const agentStart = (request) => Effect59.flatMap(
    readyHooks(request),
    (hooks) => Effect59.gen(function* () {
      const decoded = decodeAgentStart(request.frame);
      if (Either16.isLeft(decoded)) return yield* skip(request, decoded.left);
      if (hooks === void 0)
        return yield* Effect59.as(
          notes.warnOnce("The hooks were still loading, so the system prompt stays as it was."),
          {}
        );
      const { system_prompt: prompt = "", cwd, ...fields } = decoded.right;
      const { session, arrivedAt, claude } = request;
      const { replaced } = yield* replaceSystemPrompt({ prompt, fields, cwd, session, hooks, arrivedAt });
      const last = claude ? yield* claude.systemPrompt(replaced ?? prompt, arrivedAt) : replaced ?? prompt;
      return replaced === void 0 && last === prompt ? {} : { system_prompt: last };
    })
  );
  const turnStart = ({ frame, arrivedAt }, claude) => Effect59.map(
    claude.turnStart(Number(frame.step), arrivedAt),
    (reason) => reason === void 0 ? {} : block(brief(reason))
  );
  const transform = (request) => Effect59.gen(function* () {
    if (request.claude === void 0) return {};
    const decoded = decodeTransform(request.frame);
    if (Either16.isLeft(decoded)) return yield* skip(request, decoded.left);
    const { purpose = "chat", model, segments = [], deadline_ms } = decoded.right;
    const dueAt = (deadline_ms || request.arrivedAt + TRANSFORM_TIMEOUT_MS) - TRANSFORM_MARGIN_MS;
    const { replacements, front } = yield* request.claude.transform({ purpose, model, segments, dueAt });
    return { replacements, prepend_user_context: front };
  });
  return {
    intercept: (request) => {
      const { frame, claude } = request;
      if (frame.event === "tool_call") return toolCall(request);
      const decision = frame.event === "before_agent_start" ? agentStart(request) : frame.event === "turn_start" && claude ? turnStart(request, claude) : unchanged();
      return answer("event_intercept_response", request, decision, unchanged);
    },
    transform: (request) => answer(
      "request_transform_response",
      request,
      Effect59.map(transform(request), (fields) => ({ replacements: {}, ...fields })),
      () => Effect59.succeed({ replacements: {} })
    )
  };
});

// src/zot/slashCommand.ts
import * as Path20 from "node:path";
import * as Effect67 from "effect/Effect";

// src/commands/add.ts
import * as Effect60 from "effect/Effect";

// src/config/editSettings.ts
import * as Either17 from "effect/Either";
var setValue = (saved, path2, value2) => {
  const bom = saved.startsWith(BOM) ? BOM : "";
  const text4 = saved.slice(bom.length);
  const indent = /^[ \t]+(?=")/m.exec(text4)?.[0] ?? "  ";
  const eol = text4.includes("\r\n") ? "\r\n" : "\n";
  const formattingOptions = {
    insertSpaces: !indent.startsWith("	"),
    tabSize: indent.startsWith("	") ? 4 : indent.length,
    eol
  };
  return bom + applyEdits(text4, modify(text4, path2, value2, { formattingOptions }));
};
var edit = (file2, saved, change) => Either17.gen(function* () {
  const refuse3 = (line2, problem, fix) => Either17.left(new UnusableFile({ path: file2, line: line2, problem, fix }));
  const original = saved ?? "";
  const blank = (yield* parseDocument(file2, original)).root === void 0;
  const text4 = blank ? `${original}${/[^\n\uFEFF]$/.test(original) ? "\n" : ""}{}
` : original;
  const { root, lineOf } = yield* parseDocument(file2, text4);
  const expect = (node, type) => node === void 0 || node.type === type ? Either17.right(text4) : refuse3(lineOf(node), `This value is not an ${type}.`, `Make it an ${type}, or remove it.`);
  yield* expect(root, "object");
  const changed2 = yield* change(text4, root, expect);
  if (Buffer.byteLength(changed2) > LIMITS.settingsBytes)
    return yield* refuse3(1, "The file would pass the limit of 5 MiB.", "Make it smaller.");
  yield* parseDocument(file2, changed2);
  return changed2;
});
var firstMember = (node, name) => membersOf(node).find((it) => it.name === name)?.value;
var withHook = (file2, saved, event, command) => edit(
  file2,
  saved,
  (text4, root, expect) => Either17.gen(function* () {
    const hooks = firstMember(root, "hooks");
    const member = membersOf(hooks).find(({ name }) => eventNamed(name) === event);
    yield* expect(hooks, "object");
    yield* expect(member?.value, "array");
    const handler = { type: "command", command };
    const group = { matcher: ".*", hooks: [handler] };
    if (member === void 0) return setValue(text4, ["hooks", event], [group]);
    const groups = member.value.children ?? [];
    const index = groups.findIndex(
      (node) => (plain(memberOf(node, "matcher")) ?? ".*") === ".*" && firstMember(node, "hooks")?.type === "array"
    );
    if (index < 0) return setValue(text4, ["hooks", member.name, -1], group);
    const present = firstMember(groups[index], "hooks")?.children?.some((node) => {
      const { type, command: other, ...rest } = objectOr(plain(node));
      return type === "command" && other === command && Object.keys(rest).length === 0;
    });
    return present ? text4 : setValue(text4, ["hooks", member.name, index, "hooks", -1], handler);
  })
);
var withOption = (file2, saved, name, value2) => edit(
  file2,
  saved,
  (text4, root, expect) => Either17.map(expect(firstMember(root, "options"), "object"), () => setValue(text4, ["options", name], value2))
);

// src/commands/add.ts
var add = (typedEvent, typedCommand) => Effect60.gen(function* () {
  const event = yield* readEventName(typedEvent, BASE_EVENTS);
  const command = typedCommand.trim();
  if (command === "") return yield* new WrongUse({ message: "The command is missing." });
  const [project, options, shorten] = yield* Effect60.all([Project, Options, pathShortener]);
  const file2 = projectFile(project);
  const added = yield* updateFile(file2, "shared", (text4) => withHook(file2, text4, event, command));
  const alone = yield* withHook(file2, void 0, event, command);
  const settings = yield* decodeSettings({ path: file2, family: "zot", scope: "project" }, alone);
  const hooks = assemble([settings], options).items;
  const digests = yield* Effect60.forEach(hooks, digestOf);
  const approval = changeApprovals((old) => [...old, ...digests]);
  yield* options.trust === "approved" ? approval : Effect60.ignore(approval);
  const findings = yield* Effect60.forEach(hooks, diagnoseCommand);
  const summary = added ? `Added the ${event} hook \`${excerpt(command)}\` to ${shorten(file2)}.` : `${shorten(file2)} already has this ${event} hook.`;
  return {
    data: { added, event, command, file: file2 },
    lines: [line(summary, "good"), ...findings.flat().map(({ cause, fix }) => line(`${cause} ${fix}`, "warning"))]
  };
});

// src/commands/approve.ts
import * as Effect61 from "effect/Effect";
var pendingAsks = Effect61.map(
  Sessions,
  (sessions) => sessions.current().approvals.pending().toReversed().map(({ key, call, reason }) => ({ key, call: clipBytes(describeCall(call), 4e3), reason }))
);
var approveCall = (key) => Effect61.gen(function* () {
  const ask = (yield* pendingAsks).find((pending) => pending.key === key);
  if (ask === void 0 || !(yield* Sessions).current().approvals.grant(key)) return "That call is no longer waiting.";
  const call = excerpt(ask.call, 200);
  yield* (yield* Prompts).submit(
    `I approve the blocked call (${call}). Retry it once, with exactly the same arguments.`,
    "own"
  );
  return `Approved once: ${call}`;
});

// src/commands/locations.ts
import * as Path19 from "node:path";
import * as Effect62 from "effect/Effect";
var locations = (snapshot) => Effect62.gen(function* () {
  const paths = snapshot.files.map(({ source }) => source.path);
  const all26 = yield* Effect62.forEach(
    snapshot.locations,
    ({ path: path2, kind, scope: scope5, family, owner, text: text4 }) => Effect62.map(statOf(path2), (info) => ({
      path: path2,
      kind,
      exists: info !== void 0 || text4 !== void 0,
      scope: scope5,
      family,
      owner: owner?.name ?? null,
      files: paths.filter((file2) => (kind === "file" ? file2 : Path19.dirname(file2)) === path2)
    }))
  );
  const data = all26.filter(({ owner, exists: exists3 }) => owner === null || exists3);
  const lines = data.flatMap(({ path: path2, kind, exists: exists3, owner, files }) => [
    line(
      `${exists3 ? "found  " : "missing"} ${path2}${kind === "directory" ? "/" : ""}${owner ? ` (${owner})` : ""}`,
      exists3 ? void 0 : "dim"
    ),
    ...kind === "directory" ? files.map((file2) => line(`        ${file2}`)) : []
  ]);
  return { data, lines };
});

// src/commands/log.ts
import * as Effect63 from "effect/Effect";
var DEFAULT_LOG_LIMIT = 20;
var TONES = { block: "error", failure: "warning", ask: "warning", ignored: "warning" };
var localTime = (iso) => {
  const time = new Date(iso);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 6e4);
  return (local.toJSON() ?? "").slice(5, 19).replace("T", " ");
};
var runSummary = ({ time, event, tool: tool2, durationMs, status, verdict }) => `${localTime(time)}  ${verdict.padEnd(7)}  ${tool2 ? `${event} ${tool2}` : event}  ${status}  ${durationMs} ms`;
var projectRuns = Effect63.gen(function* () {
  const [project, history] = yield* Effect63.all([Project, History]);
  const { entries, writeFault } = yield* history.read;
  return { entries: entries.filter((entry) => entry.project === project), writeFault };
});
var log = (limit = DEFAULT_LOG_LIMIT) => Effect63.map(projectRuns, ({ entries, writeFault }) => {
  const data = entries.slice(-limit);
  const lines = data.map((entry) => line(`${runSummary(entry)}  ${entry.hook}`, TONES[entry.verdict]));
  if (writeFault !== void 0) lines.push(line(`The history cannot be written: ${writeFault}`, "warning"));
  return { data, lines: lines.length > 0 ? lines : [line("No hook has run in this project yet.")] };
});

// src/commands/mode.ts
import * as Effect64 from "effect/Effect";
var TAKES_EFFECT = "It takes effect after /reload-ext or a restart of zot.";
var mode = (typed) => Effect64.gen(function* () {
  const [machine, running] = yield* Effect64.all([Machine, Options]);
  const file2 = optionsFile(machine);
  if (typed === void 0) {
    const next = (yield* readOptions).mode;
    const change = next === running.mode ? [] : [line(`Mode ${next} is stored. ${TAKES_EFFECT}`, "note")];
    return { data: { mode: running.mode, file: file2 }, lines: [line(`The mode is ${running.mode}.`), ...change] };
  }
  const wanted = OPTIONS.mode.literals.find((value2) => value2 === typed.toLowerCase());
  if (wanted === void 0) return yield* new WrongUse({ message: `"${excerpt(typed, 40)}" is not a mode.` });
  yield* updateFile(file2, "shared", (text4) => withOption(file2, text4, "mode", wanted));
  const effective = (yield* readOptions).mode;
  const overruled = `${OPTION_VARIABLES.mode} is set and wins over the file, so the mode stays ${effective}.`;
  return {
    data: { mode: wanted, file: file2 },
    lines: [
      line(`Stored mode ${wanted}. ${TAKES_EFFECT}`, "good"),
      ...effective === wanted ? [] : [line(overruled, "warning")]
    ]
  };
});

// src/commands/trust.ts
import * as Effect65 from "effect/Effect";

// src/commands/list.ts
var describeHook = (hook) => ({
  event: hook.event,
  matcher: hook.matcher,
  source: hook.source.path,
  line: hook.line,
  command: commandText(hook.handler),
  type: hook.handler.type,
  scope: hook.source.scope,
  owner: hook.source.owner?.name ?? null,
  mode: hook.mode,
  if: hook.condition ?? null,
  timeout: hook.timeoutMs / 1e3,
  async: hook.async,
  onFailure: hook.onFailure
});

// src/commands/trust.ts
var NOT_ENFORCED = `Project hooks run without approval here. To require it, set "options": {"trust": "approved"} in $ZOT_HOME/${NAME}.json.`;
var reviewTrust = (snapshot) => Effect65.gen(function* () {
  const [approved, { trust }, shorten] = yield* Effect65.all([approvedDigests, Options, pathShortener]);
  const ofProject = [...snapshot.hooks.all, ...snapshot.unapproved].filter(({ source }) => source.scope === "project");
  const hooks = yield* Effect65.forEach(
    ofProject,
    (hook) => Effect65.zipWith(digestOf(hook), projectScripts(hook), (digest, scripts) => ({
      ...describeHook(hook),
      scripts: [...scripts.keys()],
      env: Object.keys(hook.env),
      approved: approved.has(digest),
      digest
    }))
  );
  const waiting = hooks.filter((hook) => !hook.approved);
  const lines = waiting.flatMap((hook) => [
    line(`${hook.event} ${hook.matcher} (${shorten(hook.source)}:${hook.line})`, "warning"),
    line(`  runs: ${hook.command}`),
    ...hook.scripts.length > 0 ? [line(`  scripts: ${hook.scripts.join(", ")}`)] : [],
    ...hook.env.length > 0 ? [line(`  with the settings env: ${hook.env.join(", ")}`)] : []
  ]);
  lines.push(line(`${count(hooks.length, "project hook")}, ${waiting.length} not approved.`));
  if (trust === "all") lines.push(line(NOT_ENFORCED, "note"));
  return { data: { trust, hooks }, lines, waiting: waiting.length, digests: hooks.map(({ digest }) => digest) };
});
var approve = ({ data, digests, waiting }) => Effect65.as(
  changeApprovals(() => digests),
  {
    data: { ...data, hooks: data.hooks.map((hook) => ({ ...hook, approved: true })) },
    lines: [line(`Approved ${count(waiting, "hook")}.`, "good")]
  }
);
var revoke = Effect65.as(
  changeApprovals(() => []),
  { data: { revoked: true }, lines: [line("Revoked all approvals of this project's hooks.", "good")] }
);

// src/zot/panel/controller.ts
import * as Effect66 from "effect/Effect";

// src/zot/panel/state.ts
var LIST = { name: "list" };
var CHOOSE_EVENT = { name: "event", query: "", cursor: 0 };
var INITIAL = {
  screen: LIST,
  hooks: [],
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
var hooksPerPage = ({ maxLines }) => Math.floor((maxLines - 2) / 2);
var visibleHooks = ({ hooks, filter: filter4 }) => {
  const words = filter4.toLowerCase().split(/\s+/);
  return hooks.filter(({ event, matcher, command, shortSource, owner }) => {
    const text4 = `${event} ${matcher} ${command} ${shortSource} ${owner ?? ""}`.toLowerCase();
    return words.every((word) => text4.includes(word));
  });
};
var matchingEvents = (query) => {
  const wanted = query.trim().toLowerCase();
  const place3 = (name) => name.toLowerCase().indexOf(wanted);
  return [...BASE_EVENTS.filter((name) => place3(name) === 0), ...BASE_EVENTS.filter((name) => place3(name) > 0)];
};

// src/zot/panel/view.ts
var marked = (selected) => selected ? "\u25B8 " : "  ";
var pageOf = (items, cursor, size) => {
  const first = Math.floor(cursor / size) * size;
  return items.slice(first, first + size).map((item, index) => ({ item, selected: first + index === cursor }));
};
var ownerOf = ({ owner, scope: scope5 }) => owner === null ? scope5 : `owner ${oneLine(owner)}`;
var listView = (state) => {
  const hooks = visibleHooks(state);
  const typing = state.screen.name === "filter";
  const position = hooks.length > 0 ? `${state.cursor + 1} of ${hooks.length}` : "none";
  const heading = typing || state.filter ? `Filter: ${state.filter}${typing ? "\u258F" : ""}  (${position})` : `Hook ${position}`;
  const rows = pageOf(hooks, state.cursor, hooksPerPage(state)).flatMap(({ item: hook, selected }) => {
    const tail = `:${hook.line} \xB7 ${cutEnd(ownerOf(hook), 30)} \xB7 mode ${hook.mode}${hook.hasError ? " \xB7 ERROR" : ""}`;
    return [
      `${marked(selected)}${hook.event.padEnd(17)} ${cutEnd(oneLine(hook.matcher), 14).padEnd(14)} ${hook.command}`,
      `    in ${cutStart(oneLine(hook.shortSource), Math.max(12, state.width - 8 - tail.length))}${tail}`
    ];
  });
  return {
    title: `Hooks (${state.hooks.length})`,
    lines: [state.hooks.length === 0 ? "No hooks yet. Press a to add one." : heading, state.status, ...rows],
    footer: typing ? "type to filter \xB7 \u2191\u2193 move \xB7 enter done" : "\u2191\u2193 move \xB7 enter details \xB7 / filter \xB7 a add \xB7 r reload \xB7 esc close"
  };
};
var detailLines = (state) => {
  const hook = visibleHooks(state)[state.cursor];
  if (hook === void 0) return [];
  const lines = [
    `Event    ${hook.event}, mode ${hook.mode}`,
    `Matcher  ${hook.matcher}${hook.if === null ? "" : `, if ${hook.if}`}`,
    `Runs     ${hook.command}`,
    `Source   ${hook.source}:${hook.line} (${ownerOf(hook)})`,
    `Limits   ${hook.timeout} s, on failure ${hook.onFailure}${hook.async ? ", async" : ""}`,
    ...hook.problems.map((problem) => `Check    ${problem}`),
    "",
    hook.lastRuns.length > 0 ? "Last runs" : "It has not run yet.",
    ...hook.lastRuns.map((run) => `  ${run}`)
  ];
  return lines.flatMap((line2) => wrap(oneLine(line2), state.width - 1));
};
var maxScroll = (state) => Math.max(0, detailLines(state).length - state.maxLines);
var approveView = (state, { asks, cursor }) => {
  const ask = asks[cursor];
  const rows = pageOf(asks, cursor, Math.floor(state.maxLines / 3)).map(
    ({ item, selected }) => `${marked(selected)}${item.call}`
  );
  const reason = wrap(oneLine(`Reason: ${ask?.reason}`), state.width - 1, 2);
  const call = wrap(oneLine(`Call: ${ask?.call}`), state.width - 1, state.maxLines - rows.length - reason.length - 1);
  return {
    title: `Approve one of ${count(asks.length, "call")}`,
    lines: [...rows, "", ...call, ...reason],
    footer: "\u2191\u2193 choose \xB7 enter approve once \xB7 esc close"
  };
};
var screenView = (state) => {
  const { screen, maxLines } = state;
  switch (screen.name) {
    case "list":
    case "filter":
      return listView(state);
    case "details":
      return {
        title: "Hook details",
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
    case "approve":
      return approveView(state, screen);
  }
};
var view = (state) => {
  const { title, lines, footer } = screenView(state);
  const fit = (line2) => cutEnd(oneLine(line2.slice(0, 2e3)), state.width - 1);
  return { title, lines: lines.slice(0, state.maxLines).map(fit), footer: fit(footer) };
};

// src/zot/panel/update.ts
var moved = (cursor, { key }, length, page) => {
  const by = /* @__PURE__ */ new Map([
    ["up", -1],
    ["down", 1],
    ["pageup", -page],
    ["pagedown", page],
    ["home", -length],
    ["end", length]
  ]);
  return Math.max(0, Math.min(length - 1, cursor + (by.get(key) ?? 0)));
};
var edited = (text4, key) => {
  if (key.key === "backspace") return [...text4].slice(0, -1).join("");
  return key.key === "rune" ? text4 + (key.text ?? "").replace(new RegExp("\\p{Cc}", "gu"), "") : text4;
};
var PASTE_HINT = "Pasting does not work here. Use /hooks add EVENT COMMAND.";
var update = (before, key) => {
  const state = { ...before, status: "" };
  const { screen } = state;
  const show = (next, more = {}) => ({ state: { ...state, screen: next, ...more } });
  const [enter, esc] = [key.key === "enter", key.key === "esc"];
  const letter = key.key === "rune" ? key.text : void 0;
  const hooks = visibleHooks(state);
  const cursor = moved(state.cursor, key, hooks.length, hooksPerPage(state));
  switch (screen.name) {
    case "list":
      if (esc) return { state, action: { do: "close" } };
      if (letter === "r") return { state, action: { do: "reload" } };
      if (letter === "a") return show(CHOOSE_EVENT);
      if (letter === "/") return show({ name: "filter" });
      if ((enter || key.key === "right") && hooks.length > 0) return show({ name: "details", scroll: 0 });
      return show(LIST, { cursor });
    case "filter": {
      if (esc || key.key === "backspace" && state.filter === "") return show(LIST, { filter: "", cursor: 0 });
      const filter4 = edited(state.filter, key);
      return show(enter ? LIST : screen, { filter: filter4, cursor: filter4 === state.filter ? cursor : 0 });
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
    case "approve": {
      const ask = screen.asks[screen.cursor];
      if (esc) return { state, action: { do: "close" } };
      if (enter && ask) return { state, action: { do: "approve", key: ask.key } };
      return show({ ...screen, cursor: moved(screen.cursor, key, screen.asks.length, 5) });
    }
  }
};

// src/zot/panel/controller.ts
var PANEL_ID = "hooks";
var LAST_RUNS = 5;
var rowsOf = (snapshot) => Effect66.gen(function* () {
  const [found, { entries }, shorten] = yield* Effect66.all([diagnoseHooks(snapshot), projectRuns, pathShortener]);
  return snapshot.hooks.all.map((hook) => {
    const [name, problems] = [historyName(hook), found.get(hook) ?? []];
    const runs = entries.filter(
      (run) => run.hook === name && run.event === hook.event && run.file === hook.source.path
    );
    return {
      ...describeHook(hook),
      shortSource: shorten(hook.source.path),
      problems: problems.map(({ severity, cause, fix }) => `${severity}: ${cause} ${fix}`),
      hasError: problems.some(({ severity }) => severity === "error"),
      lastRuns: runs.slice(-LAST_RUNS).reverse().map(runSummary)
    };
  });
});
var omissions = ({ diagnostics, unapproved }) => {
  const faults = diagnostics.filter(({ severity }) => severity === "error").length;
  if (unapproved.length > 0) return `${count(unapproved.length, "project hook")} not approved: see /hooks trust.`;
  return faults > 0 ? `${count(faults, "fault")} in the settings: see /hooks check.` : "";
};
var makePanel = Effect66.gen(function* () {
  const [{ send, terminal }, active, tasks, notes] = yield* Effect66.all([Protocol, ActiveHooks, Tasks, Notes]);
  let state = INITIAL;
  let isOpen2 = false;
  const show = (next) => Effect66.suspend(() => {
    state = next;
    return isOpen2 ? send({ type: "panel_render", panel_id: PANEL_ID, ...view(state) }) : Effect66.void;
  });
  const close3 = Effect66.suspend(() => {
    isOpen2 = false;
    return send({ type: "panel_close", panel_id: PANEL_ID });
  });
  const reload = (status, isWanted = () => false) => Effect66.gen(function* () {
    const snapshot = yield* active.fresh;
    yield* announceFaults(snapshot, false);
    const hooks = yield* rowsOf(snapshot);
    const visible2 = visibleHooks({ ...state, hooks });
    const wanted = visible2.findLastIndex(isWanted);
    const cursor = wanted >= 0 ? wanted : Math.max(0, Math.min(state.cursor, visible2.length - 1));
    yield* show({ ...state, hooks, cursor, status: `${status} ${omissions(snapshot)}`.trim() });
  });
  const perform = (action) => Effect66.gen(function* () {
    switch (action.do) {
      case "close":
        return yield* close3;
      case "reload":
        return yield* tasks.spawn(reload("Reloaded."));
      case "approve":
        yield* close3;
        return yield* notes.say("info", yield* approveCall(action.key));
      case "add": {
        const { event, command } = action;
        const saving = Effect66.matchEffect(add(event, command), {
          onSuccess: ({ data, lines }) => reload(
            lines[1]?.text ?? (data.added ? "Added." : "It is already there."),
            (row) => row.event === event && row.command === command
          ),
          // The typed command is kept, so that a refused write loses nothing.
          onFailure: ({ message }) => Effect66.zipRight(
            notes.say("error", message),
            show({ ...state, screen: { name: "command", event, text: command }, status: `Not added: ${message}` })
          )
        });
        return yield* tasks.spawn(saving);
      }
    }
  });
  return {
    /** The fields of the `command_response` that opens it. */
    open: (screen) => Effect66.gen(function* () {
      const snapshot = yield* active.snapshot();
      const hooks = screen.name === "approve" ? [] : yield* rowsOf(snapshot);
      state = { ...INITIAL, width: state.width, maxLines: state.maxLines, screen, hooks, status: omissions(snapshot) };
      const size = terminal?.();
      if (size) state = resized(state, size.width, size.height);
      isOpen2 = true;
      return { action: "open_panel", open_panel: { id: PANEL_ID, ...view(state) } };
    }),
    onFrame: (frame) => Effect66.gen(function* () {
      if (frame.type === "panel_resize") return yield* show(resized(state, Number(frame.width), Number(frame.height)));
      isOpen2 &&= frame.type !== "panel_close";
      if (!isOpen2) return;
      const step = update(state, { key: stringOf(frame.key) ?? "", text: stringOf(frame.text) });
      if (step.action?.do !== "close") yield* show(step.state);
      if (step.action) yield* perform(step.action);
    })
  };
});

// src/zot/slashCommand.ts
var FORMS = {
  add: ["add [EVENT COMMAND]", "add a hook to this project"],
  approve: ["approve", "let an asked call run once"],
  check: ["check", "explain every hook that cannot work"],
  log: ["log", "recent runs"],
  locations: ["locations", "where hooks are looked for"],
  reload: ["reload", "read the files again"],
  trust: ["trust [--yes|--revoke]", "review the project's hooks"],
  mode: ["mode [zot|claude]", "show or set the mode"],
  help: ["help", "this list"]
};
var MAX_DISPLAY_LINES = 400;
var displayText = (lines) => {
  const shown2 = lines.slice(0, MAX_DISPLAY_LINES).map(({ text: text4 }) => excerpt(text4, 4e3));
  const cut = lines.length > shown2.length ? [`\u2026 and ${lines.length - shown2.length} more lines; the command line shows all.`] : [];
  return [...shown2, ...cut].join("\n");
};
var refusal = (message) => ({ action: "noop", error: oneLine(message) });
var makeSlashCommand = (extensionDir) => Effect67.gen(function* () {
  const [{ send, terminal }, active, catalog, panel] = yield* Effect67.all([Protocol, ActiveHooks, Catalog, makePanel]);
  const reload = Effect67.tap(active.fresh, (snapshot) => announceFaults(snapshot, false));
  const display = (lines) => ({
    action: "display",
    display: fitNote(displayText(lines), "hooks", terminal?.())
  });
  let lastReview;
  const trust = (flag2) => Effect67.gen(function* () {
    if (flag2 === "revoke") return (yield* Effect67.tap(revoke, () => reload)).lines;
    if (flag2 !== "" && flag2 !== "yes")
      return yield* new WrongUse({ message: `"${excerpt(flag2, 40)}" is not an option.` });
    const shown2 = lastReview;
    const review = flag2 === "yes" && shown2 ? shown2 : yield* reviewTrust(yield* catalog.load);
    lastReview = flag2 === "yes" ? void 0 : review;
    if (flag2 === "")
      return [...review.lines, ...review.waiting > 0 ? [line("To approve them: /hooks trust --yes")] : []];
    const { lines } = yield* Effect67.tap(approve(review), () => reload);
    return shown2 ? lines : [...review.lines, ...lines];
  });
  const perform = (name, rest) => Effect67.gen(function* () {
    if (rest !== "" && !FORMS[name][0].includes("["))
      return yield* new WrongUse({ message: `${name} takes no arguments.` });
    switch (name) {
      case "add": {
        const [, event, command = ""] = /^(\S+)\s*(.*)$/s.exec(rest) ?? [];
        if (event === void 0) return yield* panel.open(CHOOSE_EVENT);
        return display((yield* Effect67.tap(add(event, command), () => reload)).lines);
      }
      case "approve": {
        const asks = yield* pendingAsks;
        if (asks.length > 1) return yield* panel.open({ name: "approve", asks, cursor: 0 });
        return display([line(asks[0] ? yield* approveCall(asks[0].key) : "No call is waiting for approval.")]);
      }
      case "check":
        return display((yield* check(yield* catalog.load)).lines);
      case "log":
        return display((yield* log()).lines);
      case "locations":
        return display((yield* locations(yield* catalog.load)).lines);
      case "reload":
        return display([line(`Reloaded: ${count((yield* reload).hooks.all.length, "hook")}.`)]);
      case "trust":
        return display(yield* trust(rest.replace(/^--/, "")));
      case "mode":
        return display((yield* mode(rest || void 0)).lines);
      case "help": {
        const forms = [["", "open the panel"], ...Object.values(FORMS)];
        const path2 = Path20.join(extensionDir, NAME);
        const launcher = (yield* statOf(path2)) ? [line(`Command line: ${path2}`)] : [];
        return display([...forms.map(([form = "", does]) => line(`/hooks ${form.padEnd(23)}${does}`)), ...launcher]);
      }
    }
  }).pipe(
    Effect67.catchTags({
      WrongUse: ({ message }) => Effect67.succeed(refusal(`${message} Use: /hooks ${FORMS[name][0]}`)),
      UnusableFile: ({ message }) => Effect67.succeed(refusal(message))
    })
  );
  const respond = (args) => {
    const [, word, rest = ""] = /^(\S+)\s*(.*)$/s.exec(args.trim()) ?? [];
    const name = word?.toLowerCase();
    if (name === void 0 || name === "list") return panel.open(LIST);
    if (Object.hasOwn(FORMS, name)) return perform(name, rest);
    const guess = nearest(name, Object.keys(FORMS)).name;
    return Effect67.succeed(refusal(`"${excerpt(name, 40)}" is not a subcommand. Use: /hooks ${guess}, or /hooks help`));
  };
  return {
    panel,
    invoke: (frame) => Effect67.onExit(
      Effect67.suspend(() => respond(stringOf(frame.args) ?? "")),
      (exit2) => send({
        type: "command_response",
        id: frame.id,
        ...exit2._tag === "Success" ? exit2.value : refusal("The command failed; see the log.")
      })
    )
  };
});

// src/zot/router.ts
var INTERFACE_READY_MS = 500;
var route = (greeting, warning2) => Effect68.gen(function* () {
  const services = [Protocol, Options, ActiveHooks, Sessions, EventQueue, Tasks, Notes];
  const [protocol, options, active, sessions, queue, tasks, notes] = yield* Effect68.all(services);
  yield* active.reload;
  const [lifecycle, interceptions] = yield* Effect68.all([makeLifecycle, makeInterceptions]);
  const ending = makeHolds();
  const host = {
    transforms: greeting.capabilities.includes("request_transform"),
    prepends: greeting.capabilities.includes("prepend_user_context"),
    model: greeting.model
  };
  const claude = options.mode === "claude" ? yield* makeClaudeMode(host, ending) : void 0;
  const slashCommand = yield* makeSlashCommand(greeting.extensionDir);
  let greeted = false;
  let isOlderHost = false;
  const announce = (snapshot = active.snapshot()) => Effect68.suspend(() => {
    const first = !greeted;
    greeted = true;
    return tasks.spawn(
      Effect68.flatMap(
        snapshot,
        (loaded) => Effect68.all([
          first && warning2 ? notes.say("error", warning2, true) : Effect68.void,
          announceFaults(loaded, first),
          isOlderHost ? announceOlderHost(loaded) : Effect68.void,
          first ? announceStart(loaded) : Effect68.void
        ])
      )
    );
  });
  const greet = Effect68.suspend(() => greeted ? Effect68.void : announce());
  yield* tasks.aside(Effect68.delay(greet, INTERFACE_READY_MS));
  const onNotice = (notice, bytes) => Effect68.gen(function* () {
    const moment = yield* lifecycle.enter(notice);
    if (notice.event === "session_start") isOlderHost = !notice.session_id;
    const tooEarly = !greeted && notice.event === "session_start" && isOlderHost;
    if (!tooEarly && (moment.reloaded || !greeted)) yield* announce(moment.snapshot);
    if (claude) yield* tasks.contain(Effect68.flatMap(claude.of(moment.session), (mode2) => mode2.notice(moment)));
    yield* lifecycle.dispatch(moment, bytes);
  });
  const onRequest = (frame, arrivedAt) => Effect68.gen(function* () {
    lifecycle.noteId(stringOf(frame.session_id));
    const session = sessions.current();
    const request = { frame, arrivedAt, session, claude: claude && (yield* claude.of(session)) };
    yield* frame.type === "request_transform" ? interceptions.transform(request) : interceptions.intercept(request);
    yield* greet;
  });
  const onIncoming = (incoming) => {
    if (incoming.kind !== "frame")
      return incoming.kind === "junk" ? Effect68.logWarning(`Ignored a line of ${incoming.bytes} bytes that is not a frame.`) : notes.say("error", "A frame from zot was over the limit of 128 MiB and was dropped. No hook saw it.");
    const { frame, bytes, arrivedAt } = incoming;
    switch (frame.type) {
      case "event": {
        const notice = decodeNotice(frame);
        if (notice === void 0) return Effect68.void;
        return Either18.isRight(notice) ? onNotice(notice.right, bytes) : Effect68.logWarning(
          `Skipped the event ${excerpt(stringOf(frame.event) ?? "", 40)}: missing or wrongly typed ${notice.left}.`
        );
      }
      case "event_intercept":
      case "request_transform":
        return onRequest(frame, arrivedAt);
      case "command_invoked":
        return tasks.spawn(slashCommand.invoke(frame));
      case "panel_key":
      case "panel_close":
      case "panel_resize":
        return slashCommand.panel.onFrame(frame);
      default:
        return Effect68.void;
    }
  };
  const shutDown = (asked) => Effect68.gen(function* () {
    const since = yield* Clock7.currentTimeMillis;
    yield* greet;
    if (lifecycle.owesSessionEnd(asked)) yield* onNotice({ event: "session_end", reason: "shutdown" }, 0);
    if (claude) yield* claude.raiseDue;
    yield* queue.drain(since);
    yield* tasks.running.waitUntil(since + SHUTDOWN.backlogMs);
    yield* ending.waitUntil(since + SHUTDOWN.sessionEndMs);
    if (claude) yield* claude.leave;
  });
  for (; ; ) {
    const incoming = yield* protocol.receive;
    const asked = incoming.kind === "frame" && incoming.frame.type === "shutdown";
    if (incoming.kind === "end" || asked) return yield* Effect68.as(tasks.contain(shutDown(asked)), asked);
    yield* tasks.contain(Effect68.suspend(() => onIncoming(incoming)));
  }
});

// src/zot/serve.ts
var standardServices = Layer10.mergeAll(
  Discovery.layer,
  ConfigSchema.layer,
  SessionEnvironment.layer,
  ProcessRunner.layer,
  Protocol.layer
);
var serve = (name = NAME, warning2) => Effect69.gen(function* () {
  const { send, terminal } = yield* Protocol;
  const greeting = yield* handshake(name);
  if (greeting === void 0) return;
  const host = Layer10.succeed(Host, {
    notify: (level, message, startup) => send({ type: "notify", level, message: fitNote(message, name, terminal?.()), ...startup && { startup } }),
    submit: (text4) => send({ type: "submit", text: text4 })
  });
  const asked = yield* Effect69.provide(route(greeting, warning2), Layer10.provide(engineLayer(greeting.project), host));
  if (asked) yield* send({ type: "shutdown_ack" });
}).pipe(Effect69.provide(Layer10.provideMerge(Options.layer, layer3)));

// src/zot/runExtension.ts
var serveOn = (layer4, name) => Effect70.suspend(() => {
  let built = false;
  const program = Effect70.suspend(() => {
    built = true;
    return serve(name);
  });
  return Effect70.catchAllCause(Effect70.provide(program, layer4), (cause) => {
    const logged = Effect70.logError("The extension failed:", cause);
    const why = excerpt(messageOf(Cause5.squash(cause)), 200);
    const warning2 = `${name} could not start its own services, so only the standard hooks run: ${why}`;
    return built || Cause5.isInterruptedOnly(cause) ? logged : Effect70.zipRight(logged, serve(name, warning2));
  });
});
var runExtension = (layer4, options = {}) => {
  const log2 = (line2) => void process.stderr.write(line2);
  process.stderr.on("error", () => {
  });
  process.on("uncaughtException", (error2) => log2(logLine("ERROR", `Uncaught: ${traceOf(error2)}`)));
  const program = serveOn(layer4, options.name ?? NAME).pipe(
    Effect70.provide(standardServices),
    Effect70.provide(logTo(log2)),
    // Counting every fiber is a measurable part of a hook's cost.
    Effect70.provide(RuntimeFlags.disableRuntimeMetrics)
  );
  Effect70.runFork(program).addObserver((exit2) => process.exit(exit2._tag === "Success" ? 0 : 1));
};

export {
  UnusableFile,
  NAME,
  ConfigSchema,
  machineOf,
  Machine,
  Discovery,
  CouldNotStart,
  TimedOut,
  DeadlineReached,
  Killed,
  ExitedWithError,
  OutputTooLarge,
  UnreadableOutput,
  HttpFailed,
  InvalidRewrite,
  UncheckableCall,
  ProcessRunner,
  SessionEnvironment,
  incomingOf,
  Protocol,
  logTo,
  standardServices,
  serveOn,
  runExtension
};
