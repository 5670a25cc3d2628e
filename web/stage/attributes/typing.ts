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

/** Television rates, such as 59.94, are a whole number divided by 1.001. */
const isTelevisionRate = (rate: number) => Math.abs(rate * 1.001 - Math.round(rate)) < 0.011;

/** Splits at commas too, but not at one that is a decimal mark, as in `59,94 144` or `7,5 60`. */
export function splitList(text: string): string[] {
  const list = tidy(text)
    .replace(/^\[|\]$/g, "")
    .replace(/\s+(?=fps|hz)/g, "");
  const items = list.split(/,?[\s;]+/);
  return items
    .flatMap((item) => {
      const [, whole, part] = /^(\d+),(\d+)(?:fps|hz)?$/.exec(item) ?? [];
      if (!part || items.length === 1) return item.split(",");
      const decimal = `${whole}.${part}`;
      const isDecimal = list.includes(";") || part.length === 1 || isTelevisionRate(+decimal);
      return isDecimal ? decimal : item.split(",");
    })
    .filter(Boolean);
}
