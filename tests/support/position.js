export const START = "4,4,4,4,4,4/4,4,4,4,4,4/0,0/s";

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Splits notation into its counts. The tests know no rules. */
export function parsePosition(notation) {
  const counts = (part) => part.split(",").map((count) => (count === "x" ? 0 : Number(count)));
  const [south, north, stores] = notation.split("/", 3).map(counts);
  return {
    south,
    north,
    stores: { south: stores[0], north: stores[1] },
    mover: { s: "south", n: "north" }[notation.at(-1)],
    seeds: sum([...south, ...north, ...stores]),
  };
}

/** The pits, from 1, that the side to move can play. */
export function legalPits(notation) {
  const position = parsePosition(notation);
  return (position[position.mover] ?? []).flatMap((seeds, index) => (seeds ? [index + 1] : []));
}
