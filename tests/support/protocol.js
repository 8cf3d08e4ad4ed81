// The worker's messages (crates/kalah-web/src/protocol.rs), in postcard's encoding.

const LEVELS = ["beginner", "easy", "medium", "hard", "perfect"];

const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >> 7)]);
const bytes = (items) => [...varint(items.length), ...items];
const text = (value) => bytes(Buffer.from(String(value)));

export const jobs = {
  move: ({ rules, position, level, seed }) => [
    0,
    ...[rules, position].flatMap(text),
    LEVELS.indexOf(level),
    ...text(seed),
  ],
  hint: ({ rules, position }) => [1, ...[rules, position].flatMap(text)],
  analyse: ({ rules, position, millions }) => [
    6,
    ...[rules, position].flatMap(text),
    ...varint(millions),
  ],
  review: ({ rules, start, moves }) => [
    3,
    ...[rules, start, moves].flatMap(text),
    ...varint(moves.length),
  ],
};

export const requests = {
  start: (id, job) => [0, ...varint(id), ...job],
  book: (contents) => [2, ...bytes(contents)],
  network: (contents) => [3, ...bytes(contents)],
};

/** The first byte of each reply, and the kinds of answer that more will follow. */
export const REPLY = { ready: 0, busy: 1, badBook: 2, answer: 3, goesOn: [3, 6] };

const ANSWERS = ["move", "hint", "appraisal", "appraisals", "reviewed", "advice", "soFar"];

/** Reads an answer as its kind and the fields that tests and benchmarks use. */
export function readAnswer(reply) {
  let next = 1;
  const byte = () => reply[next++];
  const number = (low = byte()) => (low < 128 ? low : low - 128 + 128 * number());
  const signed = () => (byte() << 24) >> 24;
  const score = () => ({ lower: signed(), upper: signed(), estimate: signed() });
  const repeat = (length, read) => Array.from({ length }, () => read());
  const appraisal = () => ({
    pits: repeat(6, () => (byte() ? score() : null)),
    value: score(),
    best: byte(),
  });

  const [id, kind] = [number(), ANSWERS[byte()]];
  if (kind === "appraisals")
    return { id, kind, found: repeat(number(), () => [number(), appraisal()]) };
  if (kind === "appraisal" || kind === "soFar") return { id, kind, ...appraisal() };
  // A move and a hint both start with their pit and end with whether it is proved.
  return { id, kind, pit: byte(), proved: reply.at(-1) === 1 };
}
