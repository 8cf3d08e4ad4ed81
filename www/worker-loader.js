// Starts the bot's worker.

// A rejection would stay in here. Thrown, it reaches the page as the Worker's error event.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  throw event.reason;
});

importScripts("worker.js");
wasm_bindgen({ module_or_path: "worker_bg.wasm" });
