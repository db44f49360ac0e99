export interface TerminalSize {
    readonly width: number;
    readonly height: number;
}
/** zot does not tell us the size of its terminal, but we share that terminal. `undefined` when there is none. */
export declare const makeTerminalSize: () => () => TerminalSize | undefined;
