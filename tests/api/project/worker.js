import { play } from "./play.js";

addEventListener("message", async () => postMessage(await play()));
