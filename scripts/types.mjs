import { mkdirSync, writeFileSync } from "node:fs"
import { dirname, join, relative, resolve } from "node:path"
import ts from "typescript"

/** Writes the declarations that the entry points reach. They may import only effect, which is all that a consumer has. */
export const writeTypes = (entryPoints, outDir) => {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".")
  const program = ts.createProgram(entryPoints, {
    ...options,
    noEmit: false,
    declaration: true,
    stripInternal: true,
    emitDeclarationOnly: true,
  })

  const reached = new Set(entryPoints.map((path) => resolve(path)))
  for (const path of reached) {
    let text
    const { diagnostics } = program.emit(program.getSourceFile(path), (_, emitted) => {
      text = emitted
    })
    if (text === undefined)
      throw new Error(`${path}: ${ts.flattenDiagnosticMessageText(diagnostics[0]?.messageText, "\n")}`)
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (fileName.startsWith(".")) reached.add(resolve(dirname(path), fileName.replace(/\.js$/, ".ts")))
      else if (!fileName.startsWith("effect/")) throw new Error(`The public types reach ${fileName} through ${path}.`)
    }
    const target = join(outDir, relative("src", path)).replace(/\.ts$/, ".d.ts")
    mkdirSync(dirname(target), { recursive: true })
    writeFileSync(target, text)
  }
}
