/** Defined by worker.js, which wasm-bindgen generates. Loads the wasm and runs its `main`. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
