// Finds, by trial, what a program moves and where to, and makes a step that can be raced.
import type { CreateStep } from "../../../core/index.js";
import { isUnit, isUsualName, statedUnit, type Unit, units } from "./frame-time.js";
import { evaluate, neededFor, type Value } from "./graph.js";
import type { Program } from "./program.js";
import { Refusal } from "./source.js";
import { meaningOf, type Typed } from "./values.js";

export interface Follower {
  name: string;
  /** Part of the code, or else the number at which it comes to rest. */
  target: Value | number;
  /** The names of the frame's time that it uses. */
  clocks: Value[];
  /** The names that it needs a number for, whether or not they have one. */
  open: string[];
  /** Whether it carries more than its position from frame to frame. */
  hasMemory: boolean;
  createStep: CreateStep;
}

const mostMoving = 6;

export function unitOf(name: string, typed: Typed): Unit | undefined {
  const meaning = meaningOf(typed.get(name));
  if (meaning !== undefined) return isUnit(meaning) ? meaning : undefined;
  return statedUnit(name) ?? (isUsualName(name) ? "s" : undefined);
}

const resultOf = (program: Program, name: string) => program.assigned.get(name)?.value as Value;

/** The assigned names whose values in one frame reach `name` in a later one. */
function carriedTo(program: Program, name: string): Set<string> {
  const assignedIn = (each: string) =>
    [...resultOf(program, each).names].filter((other) => program.assigned.has(other));
  const carried = new Set(assignedIn(name));
  for (const each of carried) for (const other of assignedIn(each)) carried.add(other);
  return carried;
}

/**
 * A target is where the code rests, and where it is must not change how the code gets there: in
 * `lerp(x, 2, 2 * dt)`, the 2 is also the speed. The numbers are arbitrary.
 */
function hasTarget(createStep: CreateStep): boolean {
  const moved = (to: number, gap: number, dt = 0.013) =>
    createStep(to - gap)(to - gap, to, dt) - (to - gap);
  const isNil = (distance: number) => Math.abs(distance) < 1e-11;
  const rests = isNil(moved(1.7, 0)) && isNil(moved(-2.3, 0, 0.029));
  const isAlike = [0.6, -0.6].every((gap) => isNil(moved(1.7, gap) - moved(-2.3, gap)));
  return rests && isAlike && !(isNil(moved(1.7, 0.6)) && isNil(moved(1.7, -0.6)));
}

function follow(
  program: Program,
  typed: Typed,
  name: string,
  carried: Set<string>,
): Follower | undefined {
  const results = [...carried].map((each) => resultOf(program, each));
  const all = neededFor(results);
  const isClock = (each: string) => !carried.has(each) && unitOf(each, typed) !== undefined;
  const changes = ({ names }: Value) =>
    [...names].some((each) => carried.has(each) || isClock(each));
  const refuseUnknown = (values: Value[]) => {
    const isPartOfMoved = (each: string) =>
      [...carried].some((whole) => each.startsWith(`${whole}.`));
    const unknown = values.find(
      (value) =>
        !value.run &&
        (!value.name ||
          isPartOfMoved(value.name) ||
          (value.name.endsWith(")") && !/get/i.test(value.name) && !changes(value))),
    );
    if (unknown) throw program.refuse(unknown.place, "unknownCall");
  };
  refuseUnknown(all.filter(changes));

  const aimedAt = (target: Value | number): Follower => {
    const values = neededFor(results, typeof target === "number" ? undefined : target);
    const inputs = values.filter(({ run }) => !run);
    const clocks = inputs.filter((value) => value.name && isClock(value.name));
    const perSecond = clocks.map((clock) => units[unitOf(clock.name as string, typed) as Unit]);
    const memory = inputs.filter((value) => carried.has(value.name ?? ""));
    const moved = memory.find((value) => value.name === name) as Value;
    const nextOf = memory.map((value) => resultOf(program, value.name as string).id);
    const result = resultOf(program, name).id;
    // Until a name has a number, any will do for a trial. No verdict is given on it.
    const starts: number[] = [];
    for (const { id, name = "" } of inputs) {
      const meaning = meaningOf(typed.get(name));
      starts[id] = carried.has(name)
        ? 0
        : typeof meaning === "number"
          ? meaning
          : 0.3 + 1 / (id + 7);
    }
    const createStep: CreateStep = () => {
      const numbers = [...starts];
      return (current, goal, dt) => {
        const shift = typeof target === "number" ? target - goal : 0;
        if (typeof target !== "number") numbers[target.id] = goal;
        numbers[moved.id] = current + shift;
        for (const [i, { id }] of clocks.entries()) numbers[id] = dt * perSecond[i];
        evaluate(values, numbers);
        const [position, next] = [numbers[result], nextOf.map((id) => numbers[id])];
        for (const [i, { id }] of memory.entries()) numbers[id] = next[i];
        return position - shift;
      };
    };
    const open = inputs.flatMap((value) => (value.name && !changes(value) ? [value.name] : []));
    return { name, target, clocks, open, hasMemory: memory.length > 1, createStep };
  };
  if (!all.some((value) => value.name === name)) return undefined;

  // Whole expressions come before their parts, so `player + offset` needs a value for neither.
  const candidates = all.filter((value) => !changes(value)).reverse();
  const unaimed = aimedAt(0);
  const [a, b] = [0, 1].map((from) => unaimed.createStep(from)(from, 0, 0.013));
  const restingPlace = Number((a / (1 - (b - a))).toPrecision(13));
  for (const target of [...candidates, 0, restingPlace]) {
    const follower = aimedAt(target);
    if (!hasTarget(follower.createStep)) continue;
    refuseUnknown(neededFor(results, typeof target === "number" ? undefined : target));
    return follower;
  }
  refuseUnknown(all);
  return undefined;
}

/** One follower for each thing that the program moves, such as an x and a y. */
export function followersOf(program: Program, typed: Typed): Follower[] {
  const carried = new Map(
    [...program.assigned.keys()].map((name) => [name, carriedTo(program, name)]),
  );
  const reaches = (from: string, to: string) => carried.get(to)?.has(from);
  const moving = [...carried.keys()].filter((name) => reaches(name, name));
  if (moving.length === 0) {
    const unknown = [...program.assigned.values()].find(({ value }) => !value.run && !value.name);
    throw unknown
      ? program.refuse(unknown.value.place, "unknownCall")
      : new Refusal("nothingMoves");
  }
  if (moving.length > mostMoving) throw new Refusal("several");

  // Working `dt` out from a clock would make it look like a constant.
  for (const [name, { value }] of program.assigned) {
    const isOwnClock = [...value.names].every(
      (each) => !unitOf(each, typed) && !moving.includes(each),
    );
    if (unitOf(name, new Map()) && value.names.size > 0 && isOwnClock)
      throw program.refuse(value.place, "ownClock");
  }

  const followers: Follower[] = [];
  const last = moving.filter((name) =>
    moving.every((other) => !reaches(name, other) || reaches(other, name)),
  );
  for (const name of last) {
    if (followers.some((follower) => reaches(name, follower.name))) continue;
    // A spring's position and velocity feed each other, and only one of them has a target.
    const group = last.filter((other) => reaches(other, name)).reverse();
    const tried = group.flatMap(
      (each) => follow(program, typed, each, carried.get(each) as Set<string>) ?? [],
    );
    const follower = tried.find(({ target }) => typeof target !== "number") ?? tried[0];
    const isPreset = (other: string) => other !== follower?.name && program.initial.get(other);
    if (!follower || [...(carried.get(name) ?? [])].some(isPreset)) {
      const text = program.assigned.get(name)?.text ?? name;
      const driver = moving.find((other) => reaches(other, name) && !group.includes(other));
      throw driver ? new Refusal("driven", { text, driver }) : new Refusal("noTarget", { text });
    }
    followers.push(follower);
  }
  return followers;
}
