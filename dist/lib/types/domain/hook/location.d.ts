import type { Diagnostic } from "./diagnostic.js";
import type { Source } from "./hook.js";
/** A place where settings may be. A directory gives its direct `.json` files. */
export interface Location extends Source {
    readonly kind: "file" | "directory";
}
/** What a search found, and what kept it from finding more. */
export interface Found<A> {
    readonly items: ReadonlyArray<A>;
    readonly diagnostics: ReadonlyArray<Diagnostic>;
}
export declare const allFound: <A>(searches: ReadonlyArray<Found<A>>) => Found<A>;
