// Numbers, lists and names as people type them.

/** Each unit that may follow a number, with what to divide by. */
export type Units = [RegExp, number][];

export const timeUnits: Units = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(ms|msecs?|milliseconds?)$/, 1000],
];
export const rateUnits: Units = [[/^(fps|hz)$/, 1]];
export const degreeUnits: Units = [[/^(°|deg|degrees?)$/, 1]];
export const plainUnits: Units = [[/^%$/, 100]];

/** Folds case, full-width forms, odd spaces, and the quotes and dashes of word processors. */
export const tidy = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–‑‐]/g, "-")
    .replace(/["'“”‘’\u200b]/g, "")
    .trim();

/** Makes `half-life`, `Half Life` and `halfLife` compare equal. */
export const bare = (name: string): string => tidy(name).replace(/[\s_-]/g, "");

export const kebab = (key: string): string => key.replace(/[A-Z]/g, "-$&").toLowerCase();

export function parseNumber(text: string, units: Units): number | undefined {
  const tidied = tidy(text);
  if (/^[+-]?[1-9]\d{0,2},\d{3}(?!\d)/.test(tidied)) return undefined; // 1,200 has two readings
  const match = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)\s*(.*)$/.exec(tidied);
  if (!match) return undefined;
  const [, digits, unit] = match;
  const isPlain = unit === "" || unit === "f"; // 0.1f, pasted from C# or C++
  const divisor = isPlain ? 1 : units.find(([pattern]) => pattern.test(unit))?.[1];
  return divisor && Number(digits.replace(",", ".")) / divisor;
}

export const splitList = (text: string): string[] =>
  tidy(text)
    .replace(/^\[|\]$/g, "")
    .replace(/\s+(?=fps|hz)/g, "")
    .split(/[\s,;]+/)
    .filter(Boolean);
