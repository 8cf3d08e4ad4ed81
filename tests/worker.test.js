// The messages by which the benchmarks drive the worker.

import { withEngine } from "./support/engine.js";
import { expect, test } from "./support/fixtures.js";

const position = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s";
const exactly = (margin) => ({ lower: margin, upper: margin, estimate: margin });

test("every job that a benchmark sends is answered", ({ browser, site }) =>
  withEngine({ browser, site }, async (engine) => {
    const best = { pit: 6, proved: true };
    expect(await engine.move({ position, level: "perfect", seed: 1 })).toMatchObject(best);
    expect(await engine.hint({ position })).toMatchObject(best);
    const analysed = (await engine.analyse({ position, millions: 30 })).at(-1);
    expect([analysed.value, analysed.pits[5]]).toEqual([exactly(4), exactly(4)]);
    const answers = await engine.review({ start: position, moves: "2" });
    const latest = new Map(answers.flatMap(({ found }) => found ?? []));
    expect(latest.get(0).value).toEqual(exactly(4));
  }));
