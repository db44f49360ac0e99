import { spawnSync } from "node:child_process"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { dirname, resolve } from "node:path"
import { describe, expect, it } from "vitest"
import { ROOT, sandbox } from "./support/sandbox.js"
import { blocksOf, comparable, walkThrough } from "./support/walkThrough.js"

const PAGES = [
  ...["README.md", "PLAN.md", "bench/README.md", "fixtures/README.md"],
  ...readdirSync("docs").map((name) => `docs/${name}`),
]

/** These are followed from top to bottom in a new project. The examples of the other pages run in the checkout. */
const GUIDES = ["README.md", "docs/first-hook.md", "docs/teams.md"]

const read = (path: string) => readFileSync(path, "utf8")

const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, title = ""]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  )

describe("the manual", () => {
  it.each(GUIDES)("can be followed in %s", async (page) => {
    const { shown, happened } = await walkThrough(page)
    expect(shown.length).toBeGreaterThan(0)
    expect(happened).toEqual(shown)
  })

  const sessions = PAGES.filter((page) => !GUIDES.includes(page))
    .flatMap(blocksOf)
    .flatMap(({ kind, body }) => (kind === "console" ? [body] : []))
  it.each(sessions.map((session) => [session.split("\n")[0], session]))("shows what happens for %s", (_, session) => {
    const { env } = sandbox()
    const replay = [...session.matchAll(/^\$ (.*)$/gm)].map(
      ([line, command]) =>
        `${line}\n${spawnSync("sh", ["-c", `exec 2>&1; ${command}`], { cwd: ROOT, env, encoding: "utf8" }).stdout}`,
    )
    expect(comparable(replay.join(""))).toBe(comparable(session))
  })

  it("quotes the fixtures as they are", () => {
    const quotes = PAGES.flatMap(blocksOf).filter(({ name }) => name.startsWith("fixtures/"))
    expect(quotes.length).toBeGreaterThan(0)
    for (const { name, body } of quotes) expect(body).toBe(read(name))
  })

  it("never calls the program by its bare name, which is not on PATH", () => {
    expect(PAGES.filter((page) => /(^|\$ |`)zot-cluade-hooks [a-z-]/m.test(read(page)))).toEqual([])
  })

  it("links only to files and headings that exist", () => {
    const broken = PAGES.flatMap((page) =>
      [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
        const target = path ? resolve(dirname(page), path) : page
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${page}: ${link}`]
      }),
    )
    expect(broken).toEqual([])
  })
})
