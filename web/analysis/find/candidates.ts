// A quick look at text, for whether it is worth parsing or tracing. Most code holds no site.
import type { KnownCall } from "../engines/calls.js";
import type { Engine } from "../engines/engine.js";
import { knownCalls } from "./expressions.js";

const signs = [
  /[-+*/]=/,
  // A coordinate goes up by one.
  /(\.[xyz]|[a-z][XY])\s*(\+\+|--)/,
  // A gap is scaled.
  /-\s*[\w.]+\s*\)\s*[*/]/,
  // A name stands on both sides of `=`, or a setter is given its getter.
  /\b(\w+)(\.\w)?\s*=(?!=)[^;=]{0,200}?(\b\1(\.\w)?\s*[-+*/,]|[-+*]\s*[\w.]*\b\1\b)/,
  /\b[sS]et(\w+)\([^;]{0,200}?\1/,
];

const moves = ({ effect, stores, endsInNumber }: KnownCall, { language }: Engine) =>
  endsInNumber ||
  /speed|spring/.test(effect) ||
  (effect === "arithmetic" && (stores === "always" || (stores && language === "javascript")));

export function mayHoldSite(text: string, engine: Engine): boolean {
  if (signs.some((sign) => sign.test(text))) return true;
  const callsOf = knownCalls(engine);
  return (text.match(/\b(\w+\.|\.)?\w+\(/g) ?? []).some((call) =>
    [call.slice(0, -1), `.${call.slice(0, -1)}`].some((chain) =>
      callsOf(chain).some((known) => moves(known, engine)),
    ),
  );
}
