// Starts the bot's worker.

// A rejection would stay in here. Thrown, it reaches the page as the Worker's error event.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  throw event.reason;
});

/** A module with one function, which returns a vector. */
const VECTOR_TEST = new TextEncoder().encode(
  "\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x05\x01\x03\0\0\x0b",
);

const program = WebAssembly.validate(VECTOR_TEST) ? "worker" : "worker-plain";
importScripts(`${program}.js`);
wasm_bindgen({ module_or_path: `${program}_bg.wasm` });
