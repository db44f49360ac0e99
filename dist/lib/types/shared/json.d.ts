export type JsonObject = Readonly<Record<string, unknown>>;
export declare const isObject: (value: unknown) => value is JsonObject;
export declare const objectOr: (value: unknown) => JsonObject;
export declare const listOr: (value: unknown) => ReadonlyArray<unknown>;
export declare const stringOf: (value: unknown) => string | undefined;
/** `undefined` when the work throws. */
export declare const attempt: <A>(work: () => A) => A | undefined;
/** `undefined` when the text is not JSON. */
export declare const parseJson: (text: string) => unknown;
/** Like `parseJson`, with long numbers as `ExactNumber`. `parsed` saves a second parse for one who has it. */
export declare const parseExactJson: (text: string, parsed?: unknown) => unknown;
/** Keeps every digit, and writes half a surrogate pair as U+FFFD, as zot reads it. jq rejects the half. */
export declare const stringifyJson: (value: unknown, replacer?: (key: string, item: unknown) => unknown) => string;
/** The same text for equal values, whatever the order of their keys. */
export declare const stableJson: (value: unknown) => string;
export declare const isDeeperThan: (levels: number, value: unknown) => boolean;
