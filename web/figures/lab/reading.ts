// From the reader's text to its sites, or to the reason why there are none yet.

import { knownCalls } from "../../analysis/engines/built-ins.js";
import type { Engine } from "../../analysis/engines/engine.js";
import { TooManySites } from "../../analysis/judge/judge.js";
import { type Completed, parsePiece } from "../../analysis/paste/complete.js";
import { allEngines, type Guess, guessEngine } from "../../analysis/paste/guess.js";
import { analysePaste, mostSites, type Paste, positionOf } from "../../analysis/paste/paste.js";
import type { Grammar } from "../../analysis/read/grammars.js";
import { Misread, mostNesting, readLightly } from "../../analysis/read/light/index.js";
import { dotted, type Place, Unreadable, usesChain } from "../../analysis/syntax.js";
import { type Placeholders, Problem } from "../../stage/text/locale.js";
import type { Settings } from "./api.js";
import { loadedReader } from "./parsers.js";
import { givenBy, readValues } from "./values.js";

export const mostCharacters = 100_000;
export const mostLines = 3000;
const longestQuote = 32;

/** Why there is no verdict. `key` names the string that says so. */
export class Refusal extends Problem {
  readonly place: Place | undefined;

  constructor(key: string, values: Placeholders = {}, place?: Place) {
    super((locale) => {
      const problem = locale.text(key, values);
      return place ? locale.text("atPlace", { ...values, problem }) : problem;
    });
    this.place = place;
  }
}

function refusalAt(code: string, key: string, place: Place): Refusal {
  const whole = code.slice(place.at, place.end).trim().replace(/\s+/g, " ");
  const text = whole.length > longestQuote ? `${whole.slice(0, longestQuote)}…` : whole;
  return new Refusal(
    key,
    { ...positionOf(code, key === "unfinished" ? place.end : place.at), text },
    place,
  );
}

/** It has one of the last three. */
export interface Reading extends Guess {
  paste?: Paste;
  refusal?: Refusal;
  /** The parser that must be fetched first. */
  needs?: Grammar;
}

function grammarFor({ language }: Engine, code: string): Grammar {
  if (language !== "javascript") return language;
  return /<\/|\/>/.test(code) ? "tsx" : "typescript";
}

export function read({ code, values, engine: name, runs, tunedAt }: Settings): Reading {
  const chosen = allEngines.find((each) => each.name === name);
  const guess = chosen
    ? { engine: chosen, isTold: true }
    : guessEngine(code.slice(0, mostCharacters));
  try {
    if (code.length > mostCharacters) throw new Refusal("tooLong", { most: mostCharacters });
    if (["\n", ";"].some((end) => code.split(end).length > mostLines))
      throw new Refusal("tooManyLines", { most: mostLines });
    const parsed = parse(code, guess.engine);
    if (!parsed) return { ...guess, needs: grammarFor(guess.engine, code) };
    if (parsed.tree.body.length === 0 && parsed.tree.errors.length === 0)
      throw new Refusal("empty");
    const isFixed =
      runs === "auto"
        ? /(?<![a-z])fixed_?(delta|step)|physics_process_delta/i.test(code)
        : runs === "fixed";
    const given = givenBy(readValues(values));
    const paste = analysePaste(code, parsed, {
      ...guess,
      pace: isFixed ? "fixed" : "frame",
      given,
      tunedAt,
    });
    if (paste.sites.length === 0) explainEmpty(code, paste, parsed.offset);
    return { ...guess, paste };
  } catch (error) {
    if (error instanceof TooManySites)
      return { ...guess, refusal: new Refusal("tooManySites", { most: mostSites }) };
    if (error instanceof Unreadable) return { ...guess, refusal: new Refusal("tooHard") };
    if (error instanceof Refusal) return { ...guess, refusal: error };
    throw error;
  }
}

/** By the light reader if that can. Undefined while the parser that is needed is not here. */
function parse(code: string, engine: Engine): Completed | undefined {
  try {
    return { text: code, offset: 0, tree: readLightly(code, engine.language) };
  } catch (error) {
    if (!(error instanceof Misread)) throw error;
    if (error.key === "tooDeep") throw new Refusal("tooDeep", { most: mostNesting });
    // In a few lines a slip is likelier than something that only a parser knows.
    const isSlip =
      error.key !== "needsParser" &&
      !/\{\s*\n|^[ \t]*func /m.test(code) &&
      code.split("\n").length < 6;
    if (isSlip) throw refusalAt(code, error.key, error.place);
    const reader = loadedReader(grammarFor(engine, code));
    if (!reader) return undefined;
    const parsed = parsePiece(code, engine.language, reader);
    // The light reader places a missing comma or bracket better.
    if (parsed.tree.errors.length > 0 && /missingComma|unclosed/.test(error.key))
      throw refusalAt(code, error.key, error.place);
    return parsed;
  }
}

/** With no site, what is wrong with the text is more use than "nothing found". */
function explainEmpty(code: string, { file, isBare, errors }: Paste, offset: number): void {
  const refuse = (key: string, { at, end }: Place) =>
    refusalAt(code, key, { at: at - offset, end: end - offset });
  if (errors.length > 0)
    throw refusalAt(code, errors[0].at < errors[0].end ? "unreadable" : "missing", errors[0]);
  for (const node of isBare ? file.funcs[file.funcs.length - 1].node.body.body : []) {
    const call = node.type === "assignment" ? node.value : node;
    if (call.type !== "call") continue;
    const known = knownCalls(file.engine)(dotted(call.callee)).filter(({ effect }) =>
      /lerp|speed|spring/.test(effect),
    );
    const isMethod = call.callee.type === "member" && !/^[A-Z]\w*\.\w+$/.test(dotted(call.callee));
    const fits = known.some(
      ({ count }) => count === call.args.length || (isMethod && count === call.args.length + 1),
    );
    if (known.length > 0 && !fits) throw refuse("wrongCount", call);
    if (known.length > 0 && node === call && !file.engine.changesInPlace)
      throw refuse("unused", call);
    const takesTarget =
      node.type === "assignment" && call.args.some((arg) => usesChain(arg, dotted(node.target)));
    if (takesTarget && knownCalls(file.engine)(dotted(call.callee)).length === 0)
      throw refuse("unknownCall", call);
  }
}
