export type CommandPattern = ReturnType<typeof commandPattern>;
export type LinePattern = ReturnType<typeof linePattern>;
/** The pattern for one simple command. */
export declare const commandPattern: (text: string) => {
    shapes: readonly (readonly string[])[];
    /** The first word of every command that fits, if there is one such word. */
    program: string | undefined;
    act: {
        words: string[];
        reading: import("../shell/programs/program.js").Reading;
        isOpen: boolean;
        endsInFlag: boolean;
    } | undefined;
    /** It says nothing of the arguments. */
    isOnlyProgram: boolean;
    startsOpen: boolean;
    endsOpen: boolean;
};
export declare const fitsText: ({ shapes }: CommandPattern, text: string) => boolean;
/** The inside of `Bash(…)`: one command, or several with the operators that join them. */
export declare const linePattern: (text: string) => {
    steps: {
        operator: string;
        command: {
            shapes: readonly (readonly string[])[];
            /** The first word of every command that fits, if there is one such word. */
            program: string | undefined;
            act: {
                words: string[];
                reading: import("../shell/programs/program.js").Reading;
                isOpen: boolean;
                endsInFlag: boolean;
            } | undefined;
            /** It says nothing of the arguments. */
            isOnlyProgram: boolean;
            startsOpen: boolean;
            endsOpen: boolean;
        };
    }[];
    whole: {
        shapes: readonly (readonly string[])[];
        /** The first word of every command that fits, if there is one such word. */
        program: string | undefined;
        act: {
            words: string[];
            reading: import("../shell/programs/program.js").Reading;
            isOpen: boolean;
            endsInFlag: boolean;
        } | undefined;
        /** It says nothing of the arguments. */
        isOnlyProgram: boolean;
        startsOpen: boolean;
        endsOpen: boolean;
    };
    redirects: boolean;
};
