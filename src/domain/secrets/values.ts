// Which values are secrets. Hiding too much is a fault too: a model that cannot read `production` cannot work.

export interface Value {
  readonly name: string
  readonly text: string
  /** For a PEM key: its lines, which a search prints one by one, and the bytes that they encode. */
  readonly parts?: ReadonlyArray<Buffer>
}

type Pair = readonly [name: string, value: string]

export const MIN_LENGTH = 8

const SECRET_WORD =
  /(?<!mon|tur|hot|don|hoc)keys?$|tokens?$|secrets?$|passw(?:or)?ds?$|(?<!by|com)pass$|^(?:pwd?|passphrase|o?auth|authorization|private|dsn)$|credentials?$/
/** With this last word, a name only tells something about a secret. */
const ABOUT =
  `type types method mode strategy algorithm algorithms provider backend driver model enabled header prefix name username file
  path dir bucket region realm audience issuer scope scopes in ttl expiry expiration lifetime checking`.split(/\s+/)
const OTHER_SENSE = /\b(?:sort|partition|primary|foreign|cache|routing) keys?$|\b(?:max|min|num)\b.* tokens$/
const HASH_NAME = /(?:hash|sha\d*|checksum|digest|integrity|commit|revision)$/i
const URL = /^(?:jdbc:)?[a-z][\w+.-]*:\/\//i
const URL_LOGIN = /:\/\/([^\s/:@"']*)(?::([^\s/"]+|(?!\d+\/)[^\s"@]{1,200}))?@/g
const DEFAULT_VALUE = /\$\{(\w{1,100}):?[-=]["']?([^${}"'\n]*)["']?\}/g
/** Never a secret: a reference to a variable, a package's hash, ssh's public key, a file's name. */
const NO_SECRET =
  /^\$(?:[A-Z_]+|\{\w+\}|\(\w+ .*\))$|^\$\{\w+:?[-?]|^\$?\{\{.*\}\}$|^sha\d+[-:]|^AAAA[BCE][23]|\.(?:pem|key|crt|json|p12|txt|js|css)$/
const PATH = /^(?:[~.]*\/|[A-Z]:\\)[\w./\\@ -]*$/
const BASE64 = /^[A-Za-z\d+/]+=*$/
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i
/** A number, an address, a host or a relative path. */
const SETTING =
  /^(?:[\d.:/]+\w{0,2}|(?:[\w.+-]+@)?[a-z\d.-]+\.[a-z]{2,}(?::\d+)?|localhost(?::\d+)?|[a-z_.-]+\/[a-z_./-]*)$/
/** A plain word or one repeated character, which is hidden only after its name or as a URL's password. */
export const WORD = /^(.)\1+$|^(?!.*[^aeiouyAEIOUY]{5}|.+(?:secret|passw))(?:[A-Z]?[a-z]{1,14}|[A-Z]{1,14})$/

const wordsOf = (name: string) => (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase())

/** Names, versions and dates change between letters, capitals and digits only every few characters. */
const piecesOf = (text: string) => text.match(/[A-Z]?[a-z]+|[A-Z]+|\d+|./g)?.length ?? 0
const isJumble = (run: string) => {
  if (/^(?:[a-z]{16,}|[A-Z]{16,})$/.test(run)) return run.replace(/[^aeiou]/gi, "").length < run.length * 0.3
  if (run.length < MIN_LENGTH || !/[\dA-Z]/.test(run)) return false
  return piecesOf(run) > (run.length >= 16 && /\d/.test(run) ? 3 : Math.max(4, run.length / 3))
}
const looksRandom = (text: string) => {
  const joined = /^(?=.*[a-z])(?=.*[A-Z])[\w+/=-]{12,}$/.test(text) ? text.replace(/[-_/]/g, "") : ""
  if (UUID.test(text) || piecesOf(joined) * 2.6 > joined.length) return true
  return !/\s/.test(text) && text.split(/[-_.:/,]/).some(isJumble)
}

/** In `id:secret`, the name may be a secret too, and a marker would show it. */
const named = (name: string, text: string): Value => ({ name: looksRandom(name) ? "a value" : name, text })

/** A URL's password as it is written and as it is meant, or a token in place of its user. */
const logins = (name: string, text: string) =>
  [...text.matchAll(URL_LOGIN)]
    .flatMap(([, user = "", password = ""]) => [looksRandom(user) ? user : "", password, unescape(password)])
    .flatMap((it) => (it.length < MIN_LENGTH || NO_SECRET.test(it) ? [] : [named(name, it)]))

const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:[^-]|-(?!----))*)/g

const privateKeys = (name: string, text: string) =>
  [...text.matchAll(PRIVATE_KEY)].flatMap(([, body = ""]): Array<Value> => {
    const lines = body.split(/\\[nr]|[\s"']/).filter((line) => BASE64.test(line))
    const parts = [Buffer.from(lines.join(""), "base64"), ...lines.map((line) => Buffer.from(line))]
    return lines.join("").length < 32 ? [] : [{ name, text: lines.join(""), parts }]
  })

/** What `name=text` holds. With `needsBoth`, for variables and code, its name must say so and it must look random. */
export const secretsOf = ([name, written]: Pair, needsBoth = false, hint = name): ReadonlyArray<Value> => {
  const text = written.replace(DEFAULT_VALUE, "$2")
  if (text.length < MIN_LENGTH) return []
  if (text.includes("-----BEGIN ")) return privateKeys(name, text)
  const isRandom = looksRandom(text)
  const words = !isRandom && OTHER_SENSE.test(wordsOf(hint).join(" ")) ? [] : wordsOf(hint)
  const isNamed = words.some((word) => SECRET_WORD.test(word)) && !ABOUT.includes(words.at(-1) ?? "")
  const inUrls = logins(name, text).filter((it) => !needsBoth || looksRandom(it.text))
  // A webhook's address ends in its password. Elsewhere in a path, a UUID, a commit or a title is no key.
  const last = isNamed || /hook/i.test(name + text) ? /\/([\w-]{16,})\/?$/.exec(text)?.[1] : undefined
  const isKey = (it: string) => it === last || !(needsBoth || UUID.test(it) || /^([\da-f]{40}|\D+)$/.test(it))
  const keys = (text.match(/(?<=[^/]\/|\d:)[\w-]{16,}(?=[/?#]|$)/g) ?? []).filter(isKey).filter(looksRandom)
  if (URL.test(text)) return [...inUrls, ...keys.map((key) => named(name, key))]
  if (NO_SECRET.test(text) || (PATH.test(text) && !(isRandom && BASE64.test(text)))) return inUrls
  // `AUTH_HOST` and `TOKEN_TTL` are about a secret. `DB_PASSWORD` is one, whatever it looks like.
  if (SETTING.test(text) && !SECRET_WORD.test(words.at(-1) ?? "")) return inUrls
  if (needsBoth ? !isNamed || !isRandom : !isNamed && (!isRandom || HASH_NAME.test(name))) return inUrls
  // Kubernetes, Docker and npm keep a secret in base64, and a header has a word before it, as a login has its user.
  const decoded = BASE64.test(text) ? Buffer.from(text, "base64").toString("latin1").trim() : ""
  const inner = /^[ -~]+$/.test(decoded) ? decoded : (/^(?:Bearer |Basic |[\w.@-]+:)([^\s:]+)$/.exec(text)?.[1] ?? "")
  return [named(name, text), ...inUrls, ...secretsOf([name, inner], needsBoth, hint)]
}

/** A line that is one setting, also when it is commented out. */
const LINE = /^[ \t#;-]*(?:export +)?["']?([\w.-]{1,100})["']?[ \t]*[=:][ \t]*([^\s"'].*)/gm
/** A line that is one token or URL, alone or after a name. A certificate's lines are passed over. */
const BARE =
  /^-----BEGIN .*[^-]*|^[ \t]*(?:([\w.-]{1,100})[ \t]+)?["']?(\w+:\/\/[^\s"']+|(?!#)[^\s=:"'{[]+=*)["']?(?:[ \t]+#.*|[ \t]*)$/gm
/** A quoted value anywhere, as in code or in JSON that does not parse. */
const QUOTED =
  /(?<![\w.-])([\w.-]{1,100})["'\]]{0,2}[ \t]*(?:=>|:=|[=:]|(?<=["']),)[ \t]*(?=(["'])((?:\\.|(?!\2)[^\\\n]){1,8192})\2)/g
/** A part of a connection string, a query or a command. */
const INNER = /(?<![\w.-])([\w.-]{1,100})=(?=([^\s"',;&=]+=*))/g
/** Files in which a password has a form of its own. */
const FORMATS: ReadonlyArray<readonly [file: RegExp, setting: RegExp]> = [
  [/netrc$/, /\b(password)\s+"?((?<=")[^"\n]+|[^\s"]+)/g],
  [/pgpass/, /^(?:[^:\n]*:){4}()(.+)/gm],
  [/\.(?:xml|config)$/, /<([\w.-]{1,100})>([^<]+)<\//g],
]

/** What a file's lines show, whatever its format and whether or not it parses. In code, a value is quoted or random. */
export const secretsInLines = (path: string, text: string, isCode: boolean): ReadonlyArray<Value> => {
  const [folder = "", file = ""] = path.split("/").slice(-2)
  const pairs = (pattern: RegExp) =>
    Array.from(text.matchAll(pattern), (it): Pair => [(it[1] ?? "the value") || "password", it.at(-1) ?? ""])
  // A shell drops the backslash of `\$`, which dotenv keeps.
  const quoted = pairs(QUOTED).flatMap(([name, value]) =>
    secretsOf([name, value.replace(/\\(?=\$)/g, "")], isCode && !/passw|secret/i.test(name)),
  )
  const special = FORMATS.flatMap(([name, setting]) => (name.test(file) ? [setting] : []))
  const plain = (isCode ? [INNER] : [LINE, INNER, DEFAULT_VALUE, ...special]).flatMap(pairs)
  const isToken = /^[^\s=:"{[]+=*$/.test(text.trim())
  return [
    ...quoted,
    ...plain.flatMap(([name, value]) => secretsOf([name, (value.split(/[ \t]#/)[0] ?? "").trim()], isCode)),
    ...(isToken ? secretsOf(["the value", text.trim()], false, `${folder} ${file}`) : []),
    ...privateKeys("the private key", text),
    ...logins("a password", text),
    ...(isCode ? [] : pairs(/\.[ct]sv$/.test(file) ? /[^\s,;"]+/g : BARE)).flatMap((pair) => secretsOf(pair)),
  ]
}
