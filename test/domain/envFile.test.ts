import { describe, expect, it } from "@effect/vitest"
import { parseEnvFile, RESERVED_VARIABLES } from "../../src/domain/hook/variables.js"
import * as Schema from "../../src/shared/schema.js"
import { soupOf } from "../support/arbitrary.js"
import { SEEDED } from "../support/host.js"

const valuesOf = (text: string) => Object.fromEntries(parseEnvFile(text).values)

describe("ZOT_ENV_FILE", () => {
  it.each([
    ["A=1\nexport  B='two words'\n\n# note\n  C=\"\"", { A: "1", B: "two words", C: "" }],
    ["\uFEFFA=1\r\nA=a=b\r\n", { A: "a=b" }],
    ["A=\"'x'\"\nB=it's", { A: "'x'", B: "it's" }],
  ])("reads %j", (text, values) => expect(valuesOf(text)).toEqual(values))

  it.each([
    "1A=x",
    "A = x",
    "just words",
    "A='open",
    "A=a\0b",
    "ZOT_PROJECT_DIR=/x",
    "CLAUDE_ENV_FILE=/x",
    ...[..."$`;&|<>"].map((it) => `A='x${it}y'`),
  ])("ignores %j by its line number", (line) => {
    const { values, ignored } = parseEnvFile(`OK=1\n${line}\n`)
    expect([[...values.keys()], ignored.map((it) => it.line)]).toEqual([["OK"], [2]])
  })

  it("accepts nothing that would stop a process from starting", () => {
    expect(valuesOf(`A=${"x".repeat(128 * 1024)}`)).toEqual({})
    expect(
      Object.keys(valuesOf([..."ABCDEFGHI"].map((name) => `${name}=${"x".repeat(100_000)}`).join("\n"))),
    ).toHaveLength(5)
  })

  it.prop(
    "gives only safe names and values for any text",
    [soupOf("A", "=", "\n", "export ", "'", '"', "$", ";", "\0", "ZOT_ENV_FILE", "__proto__", "#", "\r")],
    ([text]) => {
      const { values, ignored } = parseEnvFile(text)
      expect(values.size + ignored.length).toBeLessThanOrEqual(text.split("\n").length)
      for (const [name, value] of values) {
        expect(/^[A-Za-z_]\w*$/.test(name) && !RESERVED_VARIABLES.has(name)).toBe(true)
        expect(value).not.toMatch(/[$`;&|<>\0\n]/)
      }
    },
    SEEDED,
  )

  it.prop(
    "gives back any safe value that was written in quotes",
    [Schema.toArbitrary(Schema.String)],
    ([noise]) => {
      const value = noise.replace(/[$`;&|<>]/g, "")
      expect(valuesOf(`export NAME="${value}"\n`)).toEqual({ NAME: value })
    },
    SEEDED,
  )
})
