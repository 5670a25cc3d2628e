// The `values` attribute: what the reader says of the names that their code leaves open.
import { type Unit, units } from "../../analysis/engines/engine.js";
import type { Given } from "../../analysis/measure/builder.js";
import { normalise, parseNumber, plainUnits } from "../../stage/attributes/parsing.js";

/** Each name with what was typed for it. */
export type Typed = ReadonlyMap<string, string>;

export const readValues = (text: string): Typed =>
  new Map(
    [...text.matchAll(/([^\s;,=]+)\s*=([^;=]*?)(?=;|$|[\s,]+[^\s;,=]+\s*=)/g)].map(
      ([, name, value]) => [name, value],
    ),
  );

export const writeValues = (typed: ReadonlyMap<string, string | number>): string =>
  [...typed]
    .filter(([, text]) => text !== "")
    .map(([name, text]) => `${name}=${String(text).replace(/[;=]/g, "")}`)
    .join("; ");

/** A number, a fraction such as 1/60, true or false, or the unit of a frame's time. */
function meaningOf(text: string): number | Unit | undefined {
  const word = normalise(text).replace(/^(dt|seconds?)$/, "s");
  if (Object.hasOwn(units, word)) return word as Unit;
  if (word === "true" || word === "false") return Number(word === "true");
  const [top, bottom = 1, ...more] = text
    .split("/")
    .map((each) => parseNumber(each, plainUnits) ?? Number.NaN);
  return Number.isFinite(top / bottom) && more.length === 0 ? top / bottom : undefined;
}

/** Without what is only half typed. */
export const givenBy = (typed: Typed): Given =>
  new Map(
    [...typed].flatMap(([name, text]) => {
      const meaning = meaningOf(text);
      return meaning === undefined ? [] : [[name, meaning]];
    }),
  );
