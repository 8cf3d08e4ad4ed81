// Prints figures against their targets.

const number = (value) =>
  value.toLocaleString("en", { maximumSignificantDigits: value < 1000 ? 4 : 6 });

function print(name, value, unit, target, met) {
  const verdict = target && (met ? "met" : "MISSED");
  const columns = [name.padEnd(62), `${number(value)} ${unit}`.padStart(12), target.padEnd(12)];
  console.log([...columns, verdict].join("  ").trimEnd());
  if (!met) process.exitCode = 1;
}

export const figure = (name, value, unit = "") => print(name, value, unit, "", true);

export const atMost = (limit, name, value, unit = "") =>
  print(name, value, unit, `≤ ${number(limit)} ${unit}`, value <= limit);

export const atLeast = (limit, name, value, unit = "") =>
  print(name, value, unit, `≥ ${number(limit)} ${unit}`, value >= limit);

/** By nearest rank, so it is always a value that was measured. */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);
export const longest = (values) => percentile(values, 100);
export const megabytes = (bytes) => bytes / 1e6;
