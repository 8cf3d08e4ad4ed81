// What the build puts before module.js. crates/kalah-web/src/api/exports.rs defines the exports.

/** The wasm, in hexadecimal. */
declare const WASM: string;

/** Each book and network by the name of its file, as a module that holds it in hexadecimal. */
declare const FILES: Record<string, () => Promise<{ default: string }>>;

interface State {
  position: string;
  pit: import("./kalah.js").Pit | null;
  turn: import("./kalah.js").Side | null;
  legal: import("./kalah.js").Pit[];
  outcome: import("./kalah.js").Game["outcome"];
}

interface Task<Answer> {
  files(): string[];
  advance(): Answer | null;
  free(): void;
}

declare const wasm_bindgen: {
  initSync(options: { module: Uint8Array }): void;
  open(options: unknown): { rules: import("./kalah.js").Rules; line: State[] };
  sow(
    rules: string,
    start: string,
    moves: string,
    pit: unknown,
  ): { steps: import("./kalah.js").Step[]; state: State };
  board(position: string): import("./kalah.js").Game["board"];
  addFile(bytes: Uint8Array): boolean;
  Task: {
    bestMove(position: unknown, options: unknown): Task<import("./kalah.js").Move>;
    solve(position: unknown, options: unknown): Task<import("./kalah.js").Solution>;
  };
};
