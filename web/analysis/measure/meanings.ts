// What a name stands for: by the engine's word, or by all that the project gives it.
import { constantNamed } from "../engines/calls.js";
import { type Func, type Store, textOf } from "../find/facts.js";
import type { Path } from "../find/path.js";
import { pathRead, type Value } from "../find/values.js";
import {
  isCoordinate,
  isFrameRate,
  isFrameTime,
  isInMilliseconds,
  isRandom,
  keepsTime,
} from "../names.js";
import { edgesInto, startsOf } from "../project/graph.js";
import { homeOf, mayOverlap, storesOf } from "../project/homes.js";
import { enginesOf, engineThatKnows, named, near } from "../project/project.js";
import { settingsOf } from "../project/settings.js";
import { units } from "../units.js";
import { termOf } from "./build.js";
import {
  evaluate,
  isNear,
  keptBy,
  readsOf,
  type Term,
  traits,
  traitsOf,
  trialValue,
} from "./terms.js";

export type Meaning = Omit<Term, "value" | "parts">;

const { clock, timestamp, timer, pointer, hidden, changing, guessed, rough } = traits;

/** Marks a definition, and is no trait of a term. */
const moving = 1 << 20;

/** The seconds that every timestamp reads. */
export const sinceStart = 1000;

export function unknown(name: string): Meaning {
  const number = trialValue(name);
  return { name, traits: traits.unknown, run: () => number };
}

const constant = (number: number, more = 0): Meaning => ({ traits: more, run: () => number });

export const clockOf = (name: string, scale: number, flaws = 0): Meaning => ({
  name,
  scale,
  traits: clock | flaws,
  run: (dt) => scale * dt,
});

export function guessedClock({ chain, name, file }: Path): Meaning {
  const { assumed } = file.project;
  const unit = isInMilliseconds(name) ? "ms" : assumed?.unit;
  // The lab shows what it takes a piece's clock for, and lets the reader change that.
  return clockOf(chain, units[unit ?? "s"], assumed?.pace ? 0 : guessed);
}

/** What the lab's reader has said of a name. */
export function givenAs({ chain, file }: Path): Meaning | undefined {
  const given = file.project.assumed?.given.get(chain);
  if (given === undefined) return undefined;
  return typeof given === "number"
    ? { ...constant(given), name: chain }
    : clockOf(chain, units[given]);
}

/** What an engine or the language says of a chain. */
export function builtIn(where: Value | Path, chain: string): Meaning | undefined {
  const { file } = "role" in where ? where.func : where;
  const { project } = file;
  const number = constantNamed(chain);
  if (number !== undefined) return constant(number);
  for (const { clocks, timestamps, fixedStep, spendsClock = [] } of enginesOf(project)) {
    if (fixedStep?.[0].test(chain)) return { ...constant(fixedStep[1]), name: chain };
    const unit = clocks?.find(([pattern]) => pattern.test(chain))?.[1];
    const since = timestamps?.find(([pattern]) => pattern.test(chain))?.[1];
    if (since && !unit) return constant(sinceStart * units[since], timestamp);
    if (!unit) continue;
    const isSpent =
      settingsOf(project, spendsClock).filter(({ context }) => context.func.file === file).length >
      1;
    return clockOf(chain, units[unit], isSpent ? guessed : 0);
  }
  const text = "role" in where ? textOf(file, where).slice(0, 200) : chain;
  if (!engineThatKnows(project, "pointer", text)) return undefined;
  return { ...unknown(text), traits: traits.unknown | changing | pointer };
}

const mostDefinitions = 12;
const mostDepth = 12;
let depth = 0;

const meanings = new WeakMap<Path | Func, Meaning>();

function once(key: Path | Func, name: string, find: () => Meaning): Meaning {
  const known = meanings.get(key);
  if (known) return known;
  if (depth >= mostDepth) return unknown(name);
  // What is defined by way of itself is not known.
  meanings.set(key, unknown(name));
  depth++;
  try {
    meanings.set(key, find());
  } finally {
    depth--;
  }
  return meanings.get(key) as Meaning;
}

export const meaningOf = (path: Path): Meaning =>
  once(path, path.chain, () => {
    const found = findMeaning(path);
    return { ...found, reads: readsOf({ reads: [path] }, found) };
  });

export const resultOf = (func: Func): Meaning =>
  once(func, func.name, () =>
    combine(`${func.name}()`, [collapsed(termOf(func.result as Value))], false),
  );

function findMeaning(path: Path): Meaning {
  const { chain, name, parent } = path;
  const given = givenAs(path);
  if (given) return given;
  const own = [
    ...storesOf(path).slice(0, mostDefinitions),
    ...(path.getter ? storesOf(path.getter) : []),
  ];
  const isDefined = own.length > 0 || homeOf(path).declared !== undefined;
  const known = isDefined ? undefined : builtIn(path, chain);
  if (known) return known;
  if (!isDefined && isRandom(chain))
    return { ...unknown(chain), traits: traits.unknown | traits.random };

  const stores = own.length > 0 ? own : storesNear(path);
  const definitions = [
    ...argumentsFor(path),
    ...stores.slice(0, mostDefinitions).flatMap(definitionIn),
  ];
  if (path.isComponent) definitions.push(...wholeOf(path));
  const meaning = combine(chain, definitions, stores.length > own.length);
  const isTimeByName =
    isFrameTime(name) && (name !== "delta" || !parent?.chain || keepsTime(parent.chain));
  const isHanded = path.func?.parameters.includes(path);
  if (isTimeByName && !(meaning.traits & (clock | pointer)) && (meaning.traits || isHanded)) {
    return guessedClock(path);
  }
  // Such as `60 / fps`
  return isFrameRate(name) && meaning.traits
    ? { ...meaning, traits: meaning.traits | hidden }
    : meaning;
}

/** Those of an object that may be the same, for a member that nothing is seen to set. */
function storesNear(path: Path): Store[] {
  const { file, name } = path;
  if (path.kind === "local" || name === "[]") return [];
  if (path.isComponent && !path.parent?.isElement && path.parent?.kind !== "local") return [];
  const namesakes = near(named(file.project, name), file);
  return namesakes.flatMap((each) => (each.stores[0] && mayOverlap(each, path) ? each.stores : []));
}

/** A component is also set when its whole vector is. */
function wholeOf({ parent }: Path): Meaning[] {
  const whole = meaningOf(parent as Path);
  const isTelling = whole.traits & (clock | pointer | hidden | timer | changing);
  return isTelling ? [{ ...whole, traits: whole.traits | traits.unknown }] : [];
}

/** What the engine and the project's calls give a parameter. */
function argumentsFor(path: Path): Meaning[] {
  const { func, chain } = path;
  const index = func?.parameters.indexOf(path) ?? -1;
  if (!func || index < 0) return [];
  const fromEngine = startsOf(func).flatMap(({ entry: { clock, pace } }) => {
    if (clock?.index !== index) return pace === "frame" ? [] : [unknown(chain)];
    const scale = units[clock.unit];
    if (clock.isTimestamp) return [constant(sinceStart * scale, timestamp)];
    return [clockOf(chain, scale, clock.isDoubtful ? rough : 0)];
  });
  // Once the frame's time is surely passed, a call that only has the same name says nothing against that.
  const sure = edgesInto(func)
    .filter(({ link }) => link === "certain")
    .slice(0, mostDefinitions);
  const isTimed = sure.some(
    ({ call }) => call?.args[index] && termOf(call.args[index]).traits & clock,
  );
  const fromCalls = (isTimed ? sure : edgesInto(func))
    .slice(0, mostDefinitions)
    .flatMap(({ call, link }): Meaning[] => {
      const arg = call?.args[index];
      // A call by name with too few arguments is of another function.
      if (!arg) return call && link === "certain" ? [constant(Number.NaN)] : [];
      if (pathRead(arg) === path) return [];
      const term = collapsed(termOf(arg));
      return [
        { ...term, traits: term.traits | (link !== "certain" && term.traits & clock ? rough : 0) },
      ];
    });
  return [...fromEngine, ...fromCalls];
}

function definitionIn({ value, path, isFeedback }: Store): Meaning[] {
  if (value.role === "routine") {
    return value.of.result && value.of.parameters.length === 0 ? [resultOf(value.of)] : [];
  }
  if (!isFeedback) return [collapsed(termOf(value))];
  const term = termOf(value, { isSelf: (each) => pathRead(each)?.overlaps(path) ?? false });
  const keepsAll = (dt: number) => isNear(keptBy(term, { dt }), 1);
  let more = term.traits & hidden;
  if (term.traits & clock && keepsAll(1 / 60)) more = isCoordinate(path.name) ? moving : timer;
  // It follows something that is already one frame's worth.
  else if (term.traits & pointer || (term.traits & clock && !keepsAll(0))) more |= hidden;
  return [{ ...unknown(path.chain), traits: traits.unknown | changing | more }];
}

/** Without its parts, so that a chain of names cannot make a term grow. */
function collapsed(term: Term): Meaning {
  const reads = readsOf(term);
  // A number that was drawn once is a setting like any other.
  const kept = term.traits & ~traits.random;
  if (!(term.traits & clock)) return { ...constant(evaluate(term, { dt: 0 }), kept), reads };
  const results = new Map<number, number>();
  const run = (dt: number) => {
    if (results.size > 20) results.clear();
    if (!results.has(dt)) results.set(dt, evaluate(term, { dt }));
    return results.get(dt) as number;
  };
  return { traits: kept, run, reads };
}

function combine(name: string, definitions: Meaning[], isLoose: boolean): Meaning {
  const reads = readsOf(...definitions);
  const live = definitions.filter((each) => each.traits !== 0);
  let all = traitsOf(definitions) | (isLoose ? traits.unknown : 0);
  // A position or a speed that adds up the frame's time is itself no frame's worth of anything.
  if (all & moving && !(all & clock))
    return { ...unknown(name), reads, traits: traits.unknown | changing };
  if (all & pointer && live.some((each) => !(each.traits & pointer)))
    all ^= pointer | (~all & hidden);

  const lead =
    live.find((each) => each.traits & clock) ?? live.find((each) => each.traits & timestamp);
  if (lead) {
    const agrees = ({ run }: Meaning) => isNear(run(0.01), lead.run(0.01), 1e-3 * lead.run(0.01));
    // A clock may start at 0, but a timestamp of 0 makes the first frame's time wild.
    const constants = definitions.length - live.length;
    if (constants > (all & clock ? 1 : 0) || definitions.some(({ run }) => Number.isNaN(run(0))))
      all |= rough;
    const isPlain = (all & ~(guessed | rough)) === clock;
    const scale = Object.values(units).find((each) => isPlain && agrees(clockOf(name, each)));
    return scale ? clockOf(name, scale, all) : { name, reads, traits: all, run: lead.run };
  }
  const numbers = new Set(definitions.map(({ run }) => run(0)));
  const [number] = numbers;
  // A setting of 0 is most likely set elsewhere, as in an inspector.
  if (all === 0 && numbers.size === 1 && number) return { ...constant(number), name, reads };
  return { ...unknown(name), reads, traits: all | traits.unknown };
}
