export type JsonObject = Readonly<Record<string, unknown>>;
export declare const isObject: (value: unknown) => value is JsonObject;
export declare const objectOr: (value: unknown) => JsonObject;
export declare const listOr: (value: unknown) => ReadonlyArray<unknown>;
export declare const stringOf: (value: unknown) => string | undefined;
/** `undefined` when the text is not JSON. */
export declare const parseJson: (text: string) => unknown;
/** The same text for equal values, whatever the order of their keys. */
export declare const stableJson: (value: unknown) => string;
export declare const isDeeperThan: (levels: number, value: unknown) => boolean;
