// The `values` attribute: what the reader says of the names that their code leaves open.
import { parseNumber, plainUnits, tidy } from "../../../stage/typing.js";
import { isUnit, type Unit } from "./frame-time.js";

/** Each name with what was typed for it. */
export type Typed = ReadonlyMap<string, string>;

export const readValues = (text: string): Typed =>
  new Map(
    [...text.matchAll(/([^\s;,=]+)\s*=([^;=]*?)(?=;|$|[\s,]+[^\s;,=]+\s*=)/g)].map(
      ([, name, value]) => [name, value],
    ),
  );

export const writeValues = (typed: Typed): string =>
  [...typed]
    .filter(([, text]) => text)
    .map(([name, text]) => `${name}=${text.replace(/[;=]/g, "")}`)
    .join("; ");

/** A number, a fraction such as 1/60, true or false, or the unit of a frame's time. */
export function meaningOf(text = ""): number | Unit | undefined {
  const word = tidy(text).replace(/^(dt|seconds?)$/, "s");
  if (isUnit(word)) return word;
  if (word === "true" || word === "false") return Number(word === "true");
  const [top, bottom = 1, ...more] = text
    .split("/")
    .map((each) => parseNumber(each, plainUnits) ?? Number.NaN);
  return Number.isFinite(top / bottom) && more.length === 0 ? top / bottom : undefined;
}
