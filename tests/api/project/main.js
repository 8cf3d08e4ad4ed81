import { play } from "./play.js";

const show = (text) => document.body.appendChild(document.createElement("p")).append(text);

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => show(data);
// At once, which a module that awaited its wasm would miss.
worker.postMessage(null);
play().then(show);
