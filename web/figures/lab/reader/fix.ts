// Writes exact decay in the reader's own names and language.
import { rateFromHalfLife } from "../../../core/index.js";
import { type Follower, unitOf } from "./follower.js";
import { isUsualName, type Unit, units } from "./frame-time.js";
import { evaluate, neededFor, type Value } from "./graph.js";
import type { Assignment, Program } from "./program.js";
import type { Typed } from "./values.js";

/** The name that the reader gave a value, or else its own text. */
export function spell(program: Program, value: Value | number): string {
  if (typeof value === "number") return String(value);
  const named = [...program.assigned].find(
    ([name, each]) => each.value === value && !each.setter && !value.names.has(name) && !value.name,
  );
  return named?.[1].text ?? program.textOf(value.place);
}

/** The frame's time as the fix should write it. */
export function clockOf(
  program: Program,
  { clocks: [clock] }: Follower,
  typed: Typed,
): { text: string; unit: Unit } {
  const { assigned, language } = program;
  if (!clock?.name) {
    // The reader's own `dt` is a constant, if they have one.
    const isTaken = assigned.has(language.dt) || typed.has(language.dt);
    return { text: isTaken ? "deltaTime" : language.dt, unit: "s" };
  }
  const unit = unitOf(clock.name, typed) as Unit;
  // A second call of `clock.getDelta()` would give 0, so a name that holds the seconds is better.
  for (const [name, { value, text }] of assigned) {
    const numbers: number[] = [];
    numbers[clock.id] = 0.01 * units[unit];
    evaluate(neededFor([value]), numbers);
    const isSeconds = value.names.has(clock.name) && Math.abs(numbers[value.id] - 0.01) < 1e-12;
    if (isSeconds && isUsualName(name)) return { text, unit: "s" };
  }
  const text = clock.name === "Time.deltaTime" ? clock.name : program.textOf(clock.place);
  const isDouble = /harp/.test(language.name) && /^delta$|Total/.test(text);
  return { text: isDouble ? `(float)${text}` : text, unit };
}

export function fixOf(
  program: Program,
  follower: Follower,
  typed: Typed,
  halfLife: number,
): string {
  const { language } = program;
  const {
    value,
    text: moved,
    setter,
    isInPlace,
  } = program.assigned.get(follower.name) as Assignment;
  const isTyped = language.suffix || language.name === "rust";
  const numeral = (number: number) =>
    `${number}${isTyped && Number.isInteger(number) ? ".0" : ""}${language.suffix ?? ""}`;
  const clock = clockOf(program, follower, typed);
  const rate = Number((rateFromHalfLife(halfLife) / units[clock.unit]).toPrecision(7));
  const left = language.exp.replace("#", () => `-${numeral(rate)} * ${clock.text}`);
  const share = `${numeral(1)} - ${left}`;
  const aim = follower.target;
  const target = aim && typeof aim === "number" ? numeral(aim) : spell(program, aim);
  const end = program.plain.includes(";") || isTyped ? ";" : "";
  const assign = (next: string) => (setter ? `${setter}(${next})` : `${moved} = ${next}`) + end;

  const lerp = program.lerps.get(value) ?? ownLerp(program.textOf(value.place));
  if (isInPlace) {
    if (!lerp && target === "0") return `${moved}.multiplyScalar(${left})${end}`;
    return `${moved}.${lerp?.isMethod ? lerp.callee : "lerp"}(${target}, ${share})${end}`;
  }
  if (lerp?.isMethod)
    return assign(`${moved.replace(/^\*/, "")}.${lerp.callee}(${target}, ${share})`);
  if (lerp) return assign(`${lerp.callee}(${moved}, ${target}, ${share})`);
  if (target === "0") return setter ? assign(`${moved} * ${left}`) : `${moved} *= ${left}${end}`;
  const move = `(${target} - ${moved}) * (${share})`;
  return setter ? assign(`${moved} + ${move}`) : `${moved} += ${move}${end}`;
}

/** The lerp that goes with a call which has its own factor. Rotations must keep to the short way. */
function ownLerp(call: string) {
  const [, kind] = /^[\w:]*?(\w)InterpTo/.exec(call) ?? [];
  return kind
    ? { callee: kind === "Q" ? "FQuat::Slerp" : "FMath::Lerp", isMethod: false }
    : undefined;
}
