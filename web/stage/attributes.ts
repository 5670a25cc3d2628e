// The kinds of attribute, each read as people type it.
import { Problem, type Strings, type Voice } from "./voice.js";

export interface Attribute<T> {
  initial: T;
  /** Undefined if the text is not allowed. */
  parse(text: string): T | undefined;
  allowed(voice: Voice): string;
}

/** Keyed by property name; the attribute's name is its kebab case. */
export type Attributes = Record<string, Attribute<unknown>>;
export type SettingsOf<A extends Attributes> = { [Key in keyof A]: A[Key]["initial"] };

/** Each unit that may follow a number, with what to divide by. */
type Units = [RegExp, number][];

const timeUnits: Units = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(ms|msecs?|milliseconds?)$/, 1000],
];
const rateUnits: Units = [[/^(fps|hz)$/, 1]];
const degreeUnits: Units = [[/^(°|deg|degrees?)$/, 1]];
const plainUnits: Units = [[/^%$/, 100]];

const longestText = 1000;

/** Folds case, full-width forms, odd spaces, and the quotes and dashes of word processors. */
const tidy = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–‑‐]/g, "-")
    .replace(/["'“”‘’\u200b]/g, "")
    .trim();

/** A name with its spelling left out: `half-life`, `Half Life` and `halfLife` are one. */
export const bare = (name: string): string => tidy(name).replace(/[\s_-]/g, "");

export const kebab = (key: string): string => key.replace(/[A-Z]/g, "-$&").toLowerCase();

function parseNumber(text: string, units: Units): number | undefined {
  const tidied = tidy(text);
  if (/^[+-]?[1-9]\d{0,2},\d{3}(?!\d)/.test(tidied)) return undefined; // 1,200 has two readings
  const match = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)\s*(.*)$/.exec(tidied);
  if (!match) return undefined;
  const [, digits, unit] = match;
  const isPlain = unit === "" || unit === "f"; // 0.1f, pasted from C# or C++
  const divisor = isPlain ? 1 : units.find(([pattern]) => pattern.test(unit))?.[1];
  return divisor && Number(digits.replace(",", ".")) / divisor;
}

const splitList = (text: string): string[] =>
  tidy(text)
    .replace(/^\[|\]$/g, "")
    .replace(/\s+(?=fps|hz)/g, "")
    .split(/[\s,;]+/)
    .filter(Boolean);

function ranged(units: Units, allowed: string) {
  return <Initial extends number | null>(
    initial: Initial,
    min: number,
    max: number,
  ): Attribute<Initial | number> => ({
    initial,
    parse(text) {
      const value = parseNumber(text, units);
      return value !== undefined && value >= min && value <= max ? value : undefined;
    },
    allowed: (voice) => voice.say(allowed, { min, max }),
  });
}

export const number = ranged(plainUnits, "allowedNumber");
export const seconds = ranged(timeUnits, "allowedSeconds");
export const degrees = ranged(degreeUnits, "allowedNumber");
export const rate = (initial: number) => ranged(rateUnits, "allowedNumber")(initial, 1, 1000);

/** Any time at all: the figure holds it within its duration. */
export const moment = (initial: number) =>
  ranged(timeUnits, "allowedTime")(initial, -Number.MAX_VALUE, Number.MAX_VALUE);

function list<T>(item: Attribute<T>, fewest: number, most: number) {
  return (text: string): T[] | undefined => {
    const items = splitList(text).map(item.parse);
    const fits = items.length >= fewest && items.length <= most && !items.includes(undefined);
    return fits ? (items as T[]) : undefined;
  };
}

export const rates = (most: number): Attribute<number[]> => ({
  initial: [30, 144],
  parse: list(rate(60), 2, most),
  allowed: (voice) => voice.say(most > 2 ? "allowedRates" : "allowedTwoRates", { fewest: 2, most }),
});

export const choice = <T extends string>(initial: NoInfer<T>, of: readonly T[]): Attribute<T> => ({
  initial,
  parse: (text) => of.find((name) => bare(name) === bare(text)),
  allowed: (voice) => voice.say("allowedChoice", { choices: of.join(", ") }),
});

export const choices = <T extends string>(
  initial: NoInfer<T>[],
  of: readonly T[],
  most: number,
): Attribute<T[]> => ({
  initial,
  parse: list(choice(of[0], of), 1, most),
  allowed: (voice) => voice.say("allowedChoices", { most, choices: of.join(", ") }),
});

/** On when present, as in HTML, but `plot="false"` means what it says. */
export const flag = (name: string): Attribute<boolean> => ({
  initial: false,
  parse(text) {
    if (["", "true", "on", "yes", "1", name].includes(tidy(text))) return true;
    return ["false", "off", "no", "0"].includes(tidy(text)) ? false : undefined;
  },
  allowed: (voice) => voice.say("allowedFlag"),
});

const strings: Attribute<Strings> = {
  initial: {},
  parse(text) {
    try {
      const table = JSON.parse(text);
      const isTable = table.constructor === Object;
      return isTable && Object.values(table).every((value) => typeof value === "string")
        ? table
        : undefined;
    } catch {
      return undefined;
    }
  },
  allowed: (voice) => voice.say("allowedStrings"),
};

export const stageAttributes = { theme: choice("auto", ["auto", "light", "dark"]), strings };

export const refusal = (name: string, text: string, allowed: (voice: Voice) => string) =>
  new Problem((voice) =>
    voice.say("badAttribute", {
      name,
      value: text.length > 60 ? `${text.slice(0, 60)}…` : text,
      allowed: allowed(voice),
    }),
  );

/** The value that `text` stands for, or the problem with it. */
export function read<T>(name: string, attribute: Attribute<T>, text: string | null): T | Problem {
  if (text === null) return attribute.initial;
  const isTooLong = text.length > longestText && attribute !== strings;
  return (isTooLong ? undefined : attribute.parse(text)) ?? refusal(name, text, attribute.allowed);
}

/** The inverse of `read`: null removes the attribute. */
export function write(value: unknown): string | null {
  if (value === null || value === undefined || value === false) return null;
  if (value === true) return "";
  if (Array.isArray(value)) return value.join(" ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
