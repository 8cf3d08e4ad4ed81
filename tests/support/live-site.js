// The real server on loopback, with a database of its own. A test can kill it and start it again.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { inRepository } from "./server.js";

export class LiveSite {
  #folder = mkdtempSync(join(tmpdir(), "kalah-"));
  #address = "127.0.0.1:0";
  #process;

  static async start() {
    const site = new LiveSite();
    await site.restart();
    return site;
  }

  async restart() {
    const data = join(this.#folder, "games.db");
    const options = ["--site", inRepository("dist"), "--listen", this.#address, "--data", data];
    this.#process = spawn(inRepository("target/debug/kalah-server"), options);
    const [line] = await once(createInterface(this.#process.stderr), "line");
    if (!line.startsWith("listening on ")) throw new Error(line);
    this.#address = line.split("//")[1];
    this.url = `http://${this.#address}/`;
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async stop() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}
