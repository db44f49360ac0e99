import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"

/** Writes the licence of every package that has code in the bundles. */
export const writeNotices = (metafiles, target) => {
  const roots = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [])

  const notices = [...new Set(roots)].sort().map((root) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"))
    const file = readdirSync(root).find((entry) => /^licen[cs]e/i.test(entry))
    const text = file
      ? readFileSync(join(root, file), "utf8")
      : `By ${author?.name ?? author}. The package holds no licence file.`
    return `${name} ${version} (${license})\n\n${text.replaceAll("\r\n", "\n").trim()}\n`
  })
  writeFileSync(
    target,
    ["The bundles in this directory include these packages.\n", ...notices].join(`\n${"-".repeat(80)}\n\n`),
  )
}
