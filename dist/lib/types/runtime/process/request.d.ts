import type { Hook } from "../../domain/hook/hook.js";
import type { Variables } from "../../shared/Machine.js";
/** This type is public, so it stands apart from those that need Node's. */
export interface ProcessRequest {
    readonly hook: Hook;
    /** The program, then its arguments. */
    readonly argv: readonly [string, ...Array<string>];
    readonly cwd: string;
    readonly env: Variables;
    /** One line of JSON. It is private: do not log it. */
    readonly stdin: string;
    /** The caller interrupts the run after this long. */
    readonly timeoutMs: number;
}
