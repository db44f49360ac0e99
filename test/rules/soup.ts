import { soupOf } from "../support/arbitrary.js"

/** Pieces of patterns, paths and shell lines. */
export const ruleSoup = soupOf(
  "\n",
  ...["\0", " -", " > ", "git ", "cp ", "sh -c ", "tar ", "find ", "xargs ", "cd "],
  ..."* ** / [ ] \\ ( ) $( ` \" ' << | && :* z-a ! ~/ .. { , } $X X=".split(" "),
)
