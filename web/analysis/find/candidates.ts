// A quick look at text, for whether it is worth parsing or tracing. Most code holds no site.

import { knownCalls } from "../engines/built-ins.js";
import type { KnownCall } from "../engines/calls.js";
import type { Engine } from "../engines/engine.js";
import { isCoordinate, isTally } from "./names.js";

const signs = [
  /[*/]=/,
  // A coordinate goes up by one.
  /(\.[xyz]|[a-z][XY])\s*(\+\+|--)/,
  // A gap is scaled.
  /-\s*[\w.]+\s*\)\s*[*/]/,
  // A setter is given its getter.
  /\b[sS]et(\w+)\([^;]{0,200}?\1/,
];

/** `+=` and `-=`, and a name on both sides of `=`. Each captures the name, then what it is given. */
const updates = [
  /(?=[-+]=)(?<=(\w*)\W{0,3})..\s*(.{0,80})/g,
  /\b(\w+)(?:\.\w)?\s*=(?!=)(?=[^;=]{0,200}?(?:\b\1(?:\.\w)?\s*[-+*/,]|[-+*]\s*[\w.]*\b\1\b))(.{0,80})/g,
];

function onlyCounts([, name, given]: RegExpMatchArray): boolean {
  if (isTally(name)) return !/\.\d/.test(given);
  return /^(1\b(?!\.)|["'`$])/.test(given) && !isCoordinate(name);
}

const moves = ({ effect, stores, endsInNumber }: KnownCall, { language }: Engine) =>
  endsInNumber ||
  /speed|spring/.test(effect) ||
  (effect === "arithmetic" && (stores === "always" || (stores && language === "javascript")));

export function mayHoldSite(text: string, engine: Engine): boolean {
  if (signs.some((sign) => sign.test(text))) return true;
  if (updates.some((update) => ![...text.matchAll(update)].every(onlyCounts))) return true;
  const callsOf = knownCalls(engine);
  return [...new Set(text.match(/(\b\w+\.|\.|\b)\w+(?=\()/g))].some((chain) =>
    [chain, `.${chain}`].some((each) => callsOf(each).some((known) => moves(known, engine))),
  );
}
