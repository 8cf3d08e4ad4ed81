/** A seeded generator (Park and Miller's), so that a run can be repeated. */
export function seededRandom(seed) {
  let state = 1 + ((seed * 7919 + 104_729) % 2_147_483_646);
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * limit);
  };
  below(1);
  return { below, pick: (items) => items[below(items.length)] };
}
