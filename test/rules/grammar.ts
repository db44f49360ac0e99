/** Shell lines in which every command that is written really runs, so that the shell can say what the rules should. */

type Choose = <A>(...choices: ReadonlyArray<A>) => A

export const chooser = (seed: number): Choose => {
  let state = seed
  return <A>(...choices: ReadonlyArray<A>) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return choices[Math.floor((state / 2 ** 32) * choices.length)] as A
  }
}

const single = (text: string) => `'${text.replaceAll("'", "'\\''")}'`
const double = (text: string) => `"${text.replace(/["$`\\]/g, "\\$&")}"`
const ansi = (text: string) => `$'${text.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'`

const COMMANDS = [
  [
    "git push",
    "git push origin main",
    "git -C . push",
    "git -c a=b --no-pager push",
    "cat .env",
    "cat -n a.txt ./.env",
  ],
  ["git status", "git stash push", "git commit -m push", "git -c push status", "cat a.txt", "cat env", "echo git push"],
  ["echo .env", "git add .env", "true cat .env", "git pushed"],
].flat()

const WRAPPERS = ["env", "env A=1", "env -u B --", "/usr/bin/env", "nice", "nice -n 1", "nohup", "xargs -n 9"]

export const randomLine = (choose: Choose, maxDepth: number): string => {
  let names = 0

  const quote = (text: string, bash: boolean) => choose(single, double, bash ? ansi : single)(text)

  const word = (text: string, bash: boolean) => {
    const [start, end] = [text.slice(0, 2), text.slice(2)]
    const respelled = [quote(text, bash), `\\${text}`, `${start}""${end}`, `${start}\\\n${end}`, single(start) + end]
    return choose(text, text, choose(...respelled))
  }

  const simple = (bash: boolean) => {
    const wrappers = choose("", "", choose(...WRAPPERS), `${choose(...WRAPPERS)} ${choose(...WRAPPERS)}`)
    const words = `${wrappers} ${choose(...COMMANDS)}`.trim().split(" ")
    const before = choose("", "", "A=1 ", "A='git push' ", "command ", "2>/dev/null ")
    return (
      before + words.map((one) => word(one, bash)).join(choose(" ", "  ", "\t")) + choose("", "", " 2>&1", ">/dev/null")
    )
  }

  const leaf = (bash: boolean) => {
    const [name, file] = [`V${names++}`, choose(".env", "a.txt")]
    return choose(
      () => simple(bash),
      () => simple(bash),
      () => simple(bash),
      () => `${name}=${quote(choose(...COMMANDS), bash)}; ${choose("", "echo ", "eval ")}$${name}`,
      () => `${name}=${file}; cat ${choose(`$${name}`, `"\${${name}}"`, `'$${name}'`)}`,
      () => `for ${name} in b.txt ${file}; do ${choose("cat", "echo")} "$${name}"; done`,
      () => `cat ${choose(".e*", "'.e*'", "*", "*env", ".[d-f]n?", ".en\\?", ".[!e]nv", bash ? "{a.txt,.env}" : "a*")}`,
      () => `(cd sub && cat ${choose("../.env", "../a.txt", "link")})`,
      () => `echo ${file} | xargs ${choose("cat", "echo", "-I{} cat {}")}`,
      () => `find a.txt -exec ${choose(...COMMANDS)} \\;`,
      () => `sh -c 'cat "$1"' ${choose(`x ${file}`, `${file} x`)}`,
    )()
  }

  const line = (depth: number, bash: boolean): string => {
    if (depth === 0) return leaf(bash)
    const inner = (inBash = bash) => line(choose(0, depth - 1, depth - 1), inBash)
    // The line breaks let a comment or a heredoc end inside.
    const group = () => `{ ${inner()}\n}`
    const end = `END${names++}`
    const posix = [
      () => `${inner()}\n${inner()}`,
      () => `${group()}${choose("; ", " && ", " | ")}${group()}`,
      () => `false || ${group()}`,
      () => `${group()} & wait`,
      () => `( ${inner()}\n)`,
      () => `if ${group()}; then ${inner()}\nfi`,
      () => `case x in (x) ${inner()}\n;; esac`,
      () => `while true; do ${inner()}\nbreak; done`,
      () => `${end}() ${group()}; ${end}`,
      () => `echo ${choose(`$( ${inner()}\n)`, `"a $( ${inner()}\n)"`, `\${UNSET:-$( ${inner()}\n)}`)}`,
      () => `${end}=$( ${inner()}\n)`,
      () => `echo \`${inner().replace(/[`$\\]/g, "\\$&")}\n\``,
      () => `${choose("", "env ", "nice ")}sh ${choose("-c", "-fc", "-f -c")} ${quote(inner(false), bash)}`,
      () => `bash ${choose("-c", "--norc -c", "+e -c", "-o noclobber -c")} ${quote(inner(true), bash)}`,
      () => `eval ${quote(inner(), bash)}`,
      () => `sh -c ${quote(`trap ${single(inner(false))} EXIT`, bash)}`,
      () => `bash <<'${end}'\n{ ${inner(true)}\n} </dev/null\n${end}`,
      () => `bash <<${end}\n{ ${inner(true).replace(/[`$\\]/g, "\\$&")}\n} </dev/null\n${end}`,
      () => `true <<${end}\ngit push $( ${inner()}\n)\n${end}`,
      // These only mention what is inside.
      () => `${choose("echo", "git commit -m", "true")} ${quote(inner(), bash)}`,
      () => `true <<'${end}'\n${inner()}\n${end}`,
      () => `true # ${choose(...COMMANDS)}; ${choose(...COMMANDS)}`,
    ]
    const bashOnly = [
      () => `wc -c <( ${inner()}\n)`,
      () => `bash <<< ${quote(`{ ${inner()}\n} </dev/null`, true)}`,
      () => `true <<< ${quote(inner(), true)}`,
      () => `[[ -z "$( ${inner()}\n)x" ]] || true`,
    ]
    return choose(...posix, ...(bash ? bashOnly : []))()
  }

  return line(choose(...Array.from({ length: maxDepth + 1 }, (_, depth) => depth)), true)
}
