declare const CouldNotStart_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "CouldNotStart";
} & Readonly<A>;
export declare class CouldNotStart extends CouldNotStart_base<{
    readonly reason: string;
}> {
    readonly message: string;
}
declare const TimedOut_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "TimedOut";
} & Readonly<A>;
export declare class TimedOut extends TimedOut_base<{
    readonly afterMs: number;
}> {
    readonly message: string;
}
declare const DeadlineReached_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "DeadlineReached";
} & Readonly<A>;
export declare class DeadlineReached extends DeadlineReached_base<{
    readonly started: boolean;
}> {
    readonly message: string;
}
declare const Killed_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "Killed";
} & Readonly<A>;
export declare class Killed extends Killed_base<{
    readonly signal: string;
}> {
    readonly message: string;
}
declare const ExitedWithError_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "ExitedWithError";
} & Readonly<A>;
export declare class ExitedWithError extends ExitedWithError_base<{
    readonly code: number;
}> {
    readonly message: string;
}
declare const OutputTooLarge_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "OutputTooLarge";
} & Readonly<A>;
export declare class OutputTooLarge extends OutputTooLarge_base {
    readonly message = "printed more than the limit of 2 MiB";
}
declare const UnreadableOutput_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "UnreadableOutput";
} & Readonly<A>;
export declare class UnreadableOutput extends UnreadableOutput_base<{
    readonly slip: string;
}> {
    readonly message: string;
}
declare const HttpFailed_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "HttpFailed";
} & Readonly<A>;
export declare class HttpFailed extends HttpFailed_base<{
    readonly reason: string;
}> {
    readonly message: string;
}
declare const InvalidRewrite_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "InvalidRewrite";
} & Readonly<A>;
export declare class InvalidRewrite extends InvalidRewrite_base<{
    readonly problem: string;
}> {
    readonly message: string;
}
declare const UncheckableCall_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "UncheckableCall";
} & Readonly<A>;
/** The call, not the hook, is at fault. */
export declare class UncheckableCall extends UncheckableCall_base<{
    readonly reason: string;
}> {
    readonly message: string;
}
declare const NotChecked_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "NotChecked";
} & Readonly<A>;
/** The hook did not get to look at the call, through no fault of the call's. */
export declare class NotChecked extends NotChecked_base<{
    readonly message: string;
}> {
}
declare const NeedsReview_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "NeedsReview";
} & Readonly<A>;
export declare class NeedsReview extends NeedsReview_base {
    readonly message = "did not run: it changed after you approved it, and waits for your review in `/hooks trust`";
}
export type HookFailure = CouldNotStart | TimedOut | DeadlineReached | Killed | ExitedWithError | OutputTooLarge | UnreadableOutput | HttpFailed | InvalidRewrite | UncheckableCall | NotChecked | NeedsReview;
export {};
