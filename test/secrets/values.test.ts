import { generateKeyPairSync } from "node:crypto"
import { describe, expect, it } from "@effect/vitest"
import * as FastCheck from "effect/FastCheck"
import { forStorage, makeHider, secretOf } from "../../src/domain/secrets/search.js"
import { readSecrets } from "../../src/secrets/protectedFiles.js"
import { secretVariables } from "../../src/secrets/Secrets.js"
import { sha256 } from "../../src/shared/text.js"
import { soupOf } from "../support/arbitrary.js"
import { SEEDED } from "../support/host.js"
import { ENCODINGS, MARKER, reveals, TOKEN } from "./support.js"

const valuesIn = (file: string, text: string | Buffer) => readSecrets(`/project/${file}`, Buffer.from(text))
const hiderOf = async (file: string, text: string) =>
  makeHider((await valuesIn(file, text)).map((it) => secretOf(it, file)))

describe("the secret values of a file", () => {
  it.each<[string, string | Buffer, Record<string, string>]>([
    [".env", `export API_TOKEN="${TOKEN}" # mine\r\n`, { API_TOKEN: TOKEN }],
    [".env", `\uFEFFSTRIPE=${TOKEN}`, { STRIPE: TOKEN }],
    [".env", Buffer.from(`\uFEFFA=${TOKEN}\r\n`, "utf16le"), { A: TOKEN }],
    [".env.local", "# OLD_KEY=first-secret\nPGPASSWORD=12345678", { OLD_KEY: "first-secret", PGPASSWORD: "12345678" }],
    [".env", 'JWT_SECRET="two\nlines here"', { JWT_SECRET: "two\nlines here" }],
    [".env", "DATABASE_URL=postgres://app:s3cr3t-pw@db:5432/app", { DATABASE_URL: "s3cr3t-pw" }],
    [".env", `SENTRY_DSN=https://${TOKEN}@o1.ingest.example.com/2`, { SENTRY_DSN: TOKEN }],
    [".env", `SLACK_WEBHOOK=https://hooks.example.com/services/T1/B2/${TOKEN}`, { SLACK_WEBHOOK: TOKEN }],
    [".env", "AWS=/Kd9x2Lq7Vb4+Rz8Wn3/tk9Xq2Lm", { AWS: "/Kd9x2Lq7Vb4+Rz8Wn3/tk9Xq2Lm" }],
    [".env", "DB=Server=db;User Id=sa;Password=my-pass-1;", { Password: "my-pass-1" }],
    [
      "a.json",
      `{"db":{"password":"a\\"b\\u0026cdefg"},"apiKeys":["one-two-3"]}`,
      { password: 'a"b&cdefg', apiKeys: "one-two-3" },
    ],
    ["a.json", `[{"name":"DB_PASSWORD","value":"my-pass-1"}]`, { DB_PASSWORD: "my-pass-1" }],
    ["broken.json", `{"a": 1 "token": "my-pass-1",,`, { token: "my-pass-1" }],
    [
      "a.yaml",
      "secrets:\n  db: my-pass-1\n---\npassword: >-\n  folded\n  words",
      { db: "my-pass-1", password: "folded words" },
    ],
    ["broken.yml", "a: [\n\tpassword: three small words # why", { password: "three small words" }],
    ["deep.yaml", `token: my-pass-1\na: ${"[".repeat(60_000)}`, { token: "my-pass-1" }],
    [".env", "DBPASS=my-pass-1\nA=XiLXWf-tJ6_iXfFQLK_TYA", { DBPASS: "my-pass-1", A: "XiLXWf-tJ6_iXfFQLK_TYA" }],
    [".env", `${"\n".repeat(200_000)}A_KEY="my-pass-1"`, { A_KEY: "my-pass-1" }],
    ["k8s.yaml", "data:\n  password: bXktcGFzcy0x", { password: "my-pass-1" }],
    ["a.toml", "[db]\npassword = '''my-pass-1'''", { password: "my-pass-1" }],
    ["credentials", "[default]\naws_secret_access_key = my-pass-1 ; note", { aws_secret_access_key: "my-pass-1" }],
    [".npmrc", "//registry.example.com/:_authToken=my-pass-1", { _authToken: "my-pass-1" }],
    [".netrc", "machine example.com login someone password my-pass-1", { password: "my-pass-1" }],
    [".netrc", 'machine example.com password "my pass 1"', { password: "my pass 1" }],
    [".pgpass", "localhost:5432:app:app:my-pass-1\r\n", { password: "my-pass-1" }],
    ["settings.xml", "<server><password>my-pass-1</password></server>", { password: "my-pass-1" }],
    ["config.json", `{"auth": "${btoa("me:my-pass-1")}"}`, { auth: "my-pass-1" }],
    ["notes.md", `Run it with API_TOKEN=${TOKEN}`, { API_TOKEN: TOKEN }],
    [".env", `APP_KEY=base64:${TOKEN}\nDB=mysql://app:my/pass+1@db/app`, { APP_KEY: TOKEN, DB: "my/pass+1" }],
    [".env", 'DB_PASSWORD="my\\$pass-1"', { DB_PASSWORD: "my$pass-1" }],
    [".git-credentials", "https://me:p%40ss-word@example.com", { "a password": "p@ss-word" }],
    ["secrets/db", "my-pass-1\n", { "the value": "my-pass-1" }],
    ["blob", `${TOKEN}\n`, { "the value": TOKEN }],
    ["config.php", "define('DB_PASSWORD', 'my-pass-1');", { DB_PASSWORD: "my-pass-1" }],
    ["app.conf", `api_key my-pass-1 # mine\r\n\tstripe\t"${TOKEN}"\r\n`, { api_key: "my-pass-1", stripe: TOKEN }],
    [".env", `CACHE_KEY=${TOKEN}\nMAX_TOKEN=12345678`, { CACHE_KEY: TOKEN, MAX_TOKEN: "12345678" }],
    ["redis.conf", "port 6379\nrequirepass my-pass-1\n", { requirepass: "my-pass-1" }],
    ["tokens", `# Old ones\n${TOKEN}1\n${TOKEN}2==\n`, { "the value": `${TOKEN}2==` }],
    ["a.csv", `User,Secret key,Id\r\nme,"my,pass""1",${TOKEN}\r\n`, { "Secret key": 'my,pass"1', Id: TOKEN }],
    ["a.csv", "user;note;password\nme;;my,pass-1", { password: "my,pass-1" }],
    ["a.csv", 'name,notes,password\nme,"two\nlines",my-pass-1', { password: "my-pass-1" }],
    ["a.csv", 'name, size, password\nme, 5" disk, "my,pass-1"\nyou, 3" disk, x', { password: "my,pass-1" }],
    ["a.csv", `name,id\nme,${TOKEN}\n"never closed,x\nyou,,${TOKEN}2`, { id: TOKEN, "the value": `${TOKEN}2` }],
    ["a.csv", 'name,password\n"never closed,x\nyou,my-pass-1', { password: "my-pass-1" }],
    ["a.tsv", `me\tx\t${TOKEN}\nyou\ty\t${TOKEN}2`, { "the value": TOKEN, "a value": `${TOKEN}2` }],
    [".env", `A=$\{X:-${TOKEN}}\nDB_PASSWORD="$\{X-my-pass-1}"`, { A: TOKEN, DB_PASSWORD: "my-pass-1" }],
    ["run.sh", `: "$\{API_KEY:=my-pass-1}"\nrun $\{A:-$\{B:-"${TOKEN}"}}`, { API_KEY: "my-pass-1", B: TOKEN }],
    ["a.yml", `db: postgres://app:$\{X:-my-pass-1}@db/app`, { db: "my-pass-1" }],
    [".env", `SLACK_URL=https://hooks.example.com/services/T1/B2/${TOKEN}`, { SLACK_URL: TOKEN }],
    [".env", `BOT=https://example.com/bot12:${TOKEN}/send?to=1`, { BOT: TOKEN }],
    ["slack", `https://hooks.example.com/services/T1/B2/${TOKEN}\n`, { "the value": TOKEN }],
    [".passwd-s3fs", `AKIA4Q7ZX2M9B3K8:${TOKEN}`, { "a value": TOKEN }],
  ])("%s (%#)", async (file, text, expected) => {
    const found = (await valuesIn(file, text)).map(({ name, text }) => [name, text])
    expect(found).toEqual(expect.arrayContaining(Object.entries(expected)))
  })

  it.each([
    ...[
      "NODE_ENV=production",
      "API_KEY=short",
      "AUTH_HOST=auth.example.com",
      "AUTH_URL=https://auth.example.com/oauth2/v1/authorize",
      "PRIVATE_IP=192.168.10.12",
      "TOKEN_TTL=86400000",
      "SORT_KEY=created_at\npartitionKey=tenant_id\nMAX_TOKENS=100000000\nLLM_MAX_OUTPUT_TOKENS=100_000_000",
      "AUTH_USER_MODEL=users.CustomUser\nKEY_ALGORITHM=aes-256-gcm\nPRIVATE_BUCKET=my-uploads",
      `A_KEY=$(cat /run/key)\nB_KEY=$\{other_key}\nPACKAGE=http://localhost:4873/packages/@scope/name`,
      "AUTH_TYPE=client_credentials\nTOKEN_HEADER=X-Auth-Token\nSECRET_NAME=prod-db-credentials",
      "MODEL=Meta-Llama-3-8B-Instruct\nLOG_FORMAT=%(asctime)s:%(name)s",
      "SSH_KEY=/Users/someone/Documents/deploy",
      "PRIVATE_KEY=certs/server.key",
      "GOOGLE_APPLICATION_CREDENTIALS=./service-account.json",
      `DB_PASSWORD=$\{POSTGRES_PASSWORD}`,
      "AUTHOR=someone-else\nKEYBOARD=us-international\nTOKENIZER=cl100k_base",
      "MODEL=claude-3-5-sonnet-20241022\nREGION=ap-southeast-2\nIMAGE=node:20.11.1-alpine3.19",
      "SINCE=2024-01-31T10:00:00Z\nCLASS=com.example.MyHttpClientFactory\nLANG=en_US.UTF-8",
      "GIT_COMMIT=9fceb02d0ae598e95dc970b74767f19372d61af8",
      "DATABASE_URL=postgres://application@localhost:5432/application_development",
      `API_KEY=$\{OTHER_KEY:-}\nNODE_ENV=$\{NODE_ENV:-production}\nA_KEY=$\{A_KEY:?it must be set}`,
      "AUTH_URL=https://login.example.com/3f2b8c1e-7a4d-4e9b-b6c2-91d05e8f7a34/v2.0",
      "CODE=https://example.com/a/9fceb02d0ae598e95dc970b74767f19372d61af8/How-To-Set-Up-An-API",
    ].map((text) => [".env", text]),
    ["package-lock.json", `{"token": {"resolved": "${TOKEN}"}}`],
    ["auth.py", 'token = read_token(request)\nkey = "content-type"\nchunk = "Bx9Ka3Qz7Lm2"'],
    ["id_rsa.pub", "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGx9Ka3Qz7Lm2 me@laptop"],
    [
      ".ssh/config",
      "Host my-server\n  StrictHostKeyChecking accept-new\n  HostKeyAlgorithms +ssh-rsa\n  User ec2-user",
    ],
    ["a.pub", "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGx9Ka3Qz7Lm2\n"],
    ["secrets/hosts", "my-first-host\nmy-second-host\nlisten localhost:8080\n# Secret configuration\n"],
    ["a.csv", "name,api_key,created_at\nsomeone-else,,2024-01-31T10:00:00Z"],
    ["cert.pem", `-----BEGIN CERTIFICATE-----\n${TOKEN}${TOKEN}\n-----END CERTIFICATE-----`],
    ["data.bin", `\0KEY=${TOKEN}`],
  ])("leaves alone %s: %j", async (file = "", text = "") => {
    expect(await valuesIn(file, text)).toEqual([])
  })

  it("takes a variable when its name says so and its value looks random", () => {
    const env = { GH_TOKEN: TOKEN, BUILD: TOKEN, MY_KEY: "my-pass-1", SSH_AUTH_SOCK: `/tmp/ssh-${TOKEN}/agent.1` }
    expect(secretVariables(env).map(({ marker }) => marker)).toEqual(["[hidden: GH_TOKEN in the environment]"])
    expect(secretVariables({ COSMOS_PRIMARY_KEY: TOKEN })).toHaveLength(1)
  })

  it("no file makes the reading fail", () => {
    const files = FastCheck.constantFrom(".env", "a.json", "a.yaml", "a.toml", "a.ini")
    const texts = soupOf("key", "=", ": ", "%", "://", "@", "*a", TOKEN)
    const property = FastCheck.asyncProperty(files, texts, async (file, text) =>
      (await valuesIn(file, text)).every((it) => it.text.length >= 8),
    )
    return FastCheck.assert(property, SEEDED.fastCheck)
  })
})

describe("hiding", () => {
  it("takes a plain word only after its name, or as a URL's password", async () => {
    const hide = await hiderOf(".env", "DB_PASSWORD=postgres\nPIN_KEY=********")
    const same = "import postgres_pool; image: postgres; DB_PASSWORD=postgres_2; postgres://db /**************"
    expect(hide(same)).toBe(same)
    expect(hide('"DB_PASSWORD": "postgres", postgres://postgres:postgres@db PIN_KEY=********')).toBe(
      '"DB_PASSWORD": "[hidden: DB_PASSWORD in .env]", postgres://postgres:[hidden: DB_PASSWORD in .env]@db PIN_KEY=[hidden: PIN_KEY in .env]',
    )
  })

  it.each([
    ["DB_PASSWORD postgres", true],
    ["db_password\tpostgres", true],
    [`${"é".repeat(200)} DB_PASSWORD${" ".repeat(60)}= postgres`, true],
    ["DB_PASSWORD\npostgres", false],
    ['DB_PASSWORD"postgres', false],
    ["ssh postgres@db", false],
    ["http://host:postgres/", false],
    ["PIN_KEY=*********", false],
  ])("in %j, the plain word is hidden: %s", async (text, isHidden) => {
    const hide = await hiderOf(".env", "DB_PASSWORD=postgres\nPIN_KEY=********")
    expect(hide(text).includes("[hidden: ")).toBe(isHidden)
  })

  it("finds the shortest value when its digits are the whole text, or end it", () => {
    const [value, hide] = [
      Buffer.from("k9Xq2Lm7"),
      makeHider([secretOf({ name: "API_TOKEN", text: "k9Xq2Lm7" }, ".env")]),
    ]
    for (const digits of [value.toString("hex"), value.toString("base64url")])
      for (const before of ["", "<", "a.b.c!"]) expect(hide(before + digits)).toBe(before + MARKER)
    expect(hide(value.toString("base64url").replace(/^..../, "$&\\r\\n"))).toBe(MARKER)
  })

  it.each([
    ["k9Xq2Lm7", "k9Xq2Lm7", MARKER],
    ["k9Xq2Lm7", "k9Xq2Lm777", `${MARKER}77`],
    ["k9Xq0000000000", "k9Xq0000000000.", `${MARKER}.`],
    ["k9Xq2L/m7", "%41 b=k9Xq2L%2Fm7&c %42", `%41 b=${MARKER}&c %42`],
  ])("replaces exactly the value %s in %j", (value, text, hidden) => {
    expect(makeHider([secretOf({ name: "API_TOKEN", text: value }, ".env")])(text)).toBe(hidden)
  })

  it("finds each of thousands of values", () => {
    const values = Array.from({ length: 3000 }, (_, n) => `value-${sha256(String(n)).slice(0, 12)}`)
    const hide = makeHider(values.map((text) => secretOf({ name: "API_TOKEN", text }, ".env")))
    expect(hide(values.join("\n"))).not.toContain("value-")
  })

  it("finds a value by the fingerprint that a session's log of version 0.3.0 holds", () => {
    const stored = {
      marker: "[hidden: API_TOKEN in .env]",
      prints: [{ length: 20, tail: -1539567616, hash: "36850c3bc395b8689d1e7f4e" }],
    }
    expect(forStorage(secretOf({ name: "API_TOKEN", text: TOKEN }, ".env"))).toEqual(stored)
    expect(makeHider([stored])(`a ${TOKEN} b`)).toBe(`a ${MARKER} b`)
  })

  it("lets the longest value win, and does not search a marker", async () => {
    const hide = await hiderOf(".env", `API_TOKEN=${TOKEN}\nLONG_KEY=${TOKEN}-2\nODD_KEY=API_TOKEN in`)
    expect(hide(`é ${TOKEN}-2 ${TOKEN} ${MARKER}`)).toBe(`é [hidden: LONG_KEY in .env] ${MARKER} ${MARKER}`)
    expect(hide(`[hidden: ${TOKEN} in x]`)).toBe(`[hidden: ${MARKER} in x]`)
  })

  it("takes a private key whole, line by line, and at another width", async () => {
    const pem = String(
      generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type: "pkcs8", format: "pem" }),
    )
    const [hide, lines] = [await hiderOf("id", pem), pem.trim().split("\n").slice(1, -1)]
    const marker = "[hidden: the private key in id]"
    expect(hide(pem)).toBe(`-----BEGIN PRIVATE KEY-----\n${marker}\n-----END PRIVATE KEY-----\n`)
    expect(hide(`id:3:${lines[1]}`)).toBe(`id:3:${marker}`)
    expect(hide(lines.join("").replace(/.{50}/g, "$&\n"))).toBe(marker)
  })

  const characters = FastCheck.constantFrom(...'abcXYZ0189 "\\/+&=%<é😀')
  it.prop(
    "finds a value in every encoding, also by what is stored of it, and leaves the text around it",
    [FastCheck.array(characters, { minLength: 8, maxLength: 70 }).map((it) => `k${it.join("")}7`), FastCheck.boolean()],
    ([text, isStored]) => {
      const secret = secretOf({ name: "API_TOKEN", text }, ".env")
      const hide = makeHider([isStored ? forStorage(secret) : secret])
      for (const [name, encode] of Object.entries(ENCODINGS)) {
        const hidden = hide(`before_this_one é %41: <${encode(text)}> and_after_that_one`)
        expect(hidden, name).toMatch(
          /^before_this_one é %41: <.*\[hidden: API_TOKEN in \.env\].*> and_after_that_one$/s,
        )
        expect(reveals(hidden, text), name).toBe(false)
        const other = encode(`${text.slice(0, -1)}8`)
        expect(hide(other), name).toBe(other)
      }
    },
    SEEDED,
  )
})
