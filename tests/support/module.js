// The JavaScript module, in Node.

import { pathToFileURL } from "node:url";
import { inRepository } from "./server.js";

let copies = 0;

/** A copy that nothing has used yet, with its wasm's memory beside its exports. */
export async function loadModule() {
  const { Instance } = WebAssembly;
  let memory;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, args) {
      const instance = new Instance(...args);
      memory ??= instance.exports.memory;
      return instance;
    },
  });
  const exports = await import(`${pathToFileURL(inRepository("dist/api/kalah.js"))}?${copies++}`);
  WebAssembly.Instance = Instance;
  return { ...exports, memory };
}
