// One step of a spring in closed form, as text in any of the tuner's languages.
import { phaseOf } from "../../core/figures/figure-maths.js";

/** How a language spells what the step needs. */
export interface Dialect {
  /** The names of the step's inputs. */
  names: Record<"halfLife" | "dt" | "value" | "target" | "velocity", string>;
  declare(name: string, isVector: boolean): string;
  call(name: string, ...args: string[]): string;
  /** After a number. */
  suffix: string;
  /** After a statement. */
  end: string;
  comment: string;
}

/** Stands in for a half-life of 0, with which the formulas would give NaN. */
export const least = "1e-6";

/** A whole number needs its point: `1f` is not C++, and `1` is an integer in Rust and GDScript. */
export const literal = (value: number): string =>
  Number.isInteger(value) ? value.toFixed(1) : String(value);

export function springLines(dialect: Dialect, dampingRatio: number): string[] {
  const { names, declare, call, suffix, end, comment } = dialect;
  const { halfLife, dt, value, target, velocity } = names;
  // As many digits as a float holds, so that a ratio that is 1 to a float is treated as 1.
  const round = (number: number) => Number(number.toPrecision(7));
  const real = (number: number) => literal(round(number)) + suffix;
  const scalar = (name: string, is: string) => `${declare(name, false)} ${is}${end}`;
  const vector = (name: string, is: string) => `${declare(name, true)} ${is}${end}`;
  const zeta = round(dampingRatio);
  const omega = scalar(
    "omega",
    `${real(phaseOf(zeta))} / ${call("max", halfLife, least + suffix)}`,
  );
  const gap = vector("gap", `${value} - ${target}`);

  if (zeta === 1) {
    return [
      omega,
      scalar("kept", call("exp", `-omega * ${dt}`)),
      gap,
      vector("push", `(${velocity} + omega * gap) * ${dt}`),
      `${value} = ${target} + (gap + push) * kept${end}`,
      `${velocity} = (${velocity} - omega * push) * kept${end}`,
    ];
  }
  const underDamped = [
    scalar("swing", `omega * ${call("sqrt", `${real(1)} - zeta * zeta`)}`),
    scalar("kept", call("exp", `-zeta * omega * ${dt}`)),
    scalar("c", `kept * ${call("cos", `swing * ${dt}`)}`),
    scalar("s", `kept * ${call("sin", `swing * ${dt}`)} / swing`),
  ];
  // Two decays, as cosh and sinh would overflow on a long frame.
  const overDamped = [
    scalar("root", call("sqrt", `zeta * zeta - ${real(1)}`)),
    scalar("slow", call("exp", `-omega * ${dt} / (zeta + root)`)),
    scalar("fast", call("exp", `-omega * ${dt} * (zeta + root)`)),
    scalar("c", `(slow + fast) / ${real(2)}`),
    scalar("s", `(slow - fast) / (${real(2)} * omega * root)`),
  ];
  return [
    `${comment} The number in omega holds only for this damping ratio.`,
    scalar("zeta", real(zeta)),
    omega,
    ...(zeta < 1 ? underDamped : overDamped),
    gap,
    `${value} = ${target} + gap * c + (${velocity} + zeta * omega * gap) * s${end}`,
    `${velocity} = ${velocity} * c - (zeta * ${velocity} + omega * gap) * omega * s${end}`,
  ];
}
