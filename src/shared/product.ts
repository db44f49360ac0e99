export const NAME = "zot-cluade-hooks"
export const VERSION = "0.2.0"
