// How fast hints and reviews come in the browser, and whether what they prove is true.

import { pageMemoryAtStart, withEngine } from "../support/engine.js";
import { parsePosition, START, sum } from "../support/position.js";
import { atLeast, atMost, figure, longest, median, megabytes } from "./figures.js";
import { Judge, nativeBot, playGame } from "./native.js";

function easyAgainstMedium(seed) {
  const [south, north] = seed % 2 ? ["easy", "medium"] : ["medium", "easy"];
  return playGame(START, { south: nativeBot(south, seed), north: nativeBot(north, seed) });
}

export async function hint(bench) {
  const hints = [];
  for (let seed = 0; seed < (bench.games ?? 10); seed++) {
    const { positions } = await easyAgainstMedium(seed);
    await withEngine(bench, async (engine) => {
      for (const position of positions.filter((position) => position.endsWith("s"))) {
        hints.push(await engine.hint({ position }));
      }
    });
  }
  const times = hints.map(({ ms }) => ms);
  figure(`Median of ${times.length} hints`, median(times), "ms");
  atMost(1000, "Longest", longest(times), "ms");
  figure("Hints proved", (100 * hints.filter(({ proved }) => proved).length) / hints.length, "%");
}

/** What a new worker knows of a game after ten seconds. */
function reviewed(bench, { moves, positions }) {
  return withEngine(bench, async (engine) => {
    const game = { start: START, moves: moves.join("") };
    const answers = await engine.review(game, 10_000);
    const latest = new Map(answers.flatMap(({ found }) => found ?? []));
    const appraised = [...latest].map(([index, found]) => ({
      ...found,
      position: positions[index],
    }));
    const missing = moves.length - appraised.length;
    return { firstMs: answers[0].ms, appraised, missing, memory: await engine.memory() };
  });
}

const isOutcomeProved = ({ value: { lower, upper } }) => Math.sign(lower) === Math.sign(upper);

async function disagreements(judge, appraised) {
  let wrong = 0;
  const contradicts = (score, exact) => score && !(score.lower <= exact && exact <= score.upper);
  for (const { position, pits, value } of appraised) {
    const exact = await judge.pitValues(position);
    wrong += pits.filter((score, index) => contradicts(score, exact[index])).length;
    if (contradicts(value, Math.max(...exact.filter(Number.isFinite)))) wrong++;
  }
  return wrong;
}

export async function review(bench) {
  const reviews = [];
  for (let seed = 0; seed < (bench.games ?? 50); seed++) {
    reviews.push(await reviewed(bench, await easyAgainstMedium(seed)));
  }
  const each = (key) => reviews.flatMap((found) => found[key]);
  atMost(
    300,
    `First results, the slowest of ${reviews.length} games`,
    longest(each("firstMs")),
    "ms",
  );
  atMost(0, "Positions with no value after 10 s", sum(each("missing")));
  const proved = each("appraised").filter(isOutcomeProved);
  const total = each("appraised").length + sum(each("missing"));
  atLeast(
    85,
    `Win, draw or loss proved, of ${total} positions`,
    (100 * proved.length) / total,
    "%",
  );
  const memory = (await pageMemoryAtStart(bench)) + longest(each("memory"));
  atMost(96, "Wasm memory", megabytes(memory), "MB");

  const judge = new Judge();
  const wrong = await disagreements(judge, proved);
  atMost(0, "Proved values that `kalah solve --all` contradicts", wrong);
  judge.close();
}

/** Each position as a link would open it, in a worker with cold tables. */
export async function analysis(bench) {
  const [firsts, proofs] = [[], []];
  for (let seed = 0; seed < (bench.games ?? 40); seed++) {
    const { positions } = await easyAgainstMedium(seed);
    for (const position of positions.slice(0, -1).filter((_, index) => index % 5 === seed % 5)) {
      const { south, north } = parsePosition(position);
      const isSmall = sum([...south, ...north]) <= 32;
      const job = { position, millions: isSmall ? 30 : 1 };
      const answers = await withEngine(bench, (engine) => engine.analyse(job));
      const { pits, ms } = answers.at(-1);
      firsts.push(answers[0].ms);
      const isProved = pits.every((score) => !score || score.lower === score.upper);
      if (isSmall) proofs.push(isProved ? ms : Infinity);
    }
  }
  atMost(100, `First values, the slowest of ${firsts.length} positions`, longest(firsts), "ms");
  figure(`Every pit proved, median of ${proofs.length} with up to 32 seeds`, median(proofs), "ms");
  const inTime = proofs.filter((ms) => ms <= 1000).length;
  atLeast(95, "Of those, proved within a second", (100 * inTime) / proofs.length, "%");
}
