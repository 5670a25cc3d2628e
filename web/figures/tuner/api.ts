import { type FigureElement, type Part, stageAttributes } from "../../stage/api.js";
import {
  type Attribute,
  choice,
  controlList,
  number,
  rate,
  type SettingsOf,
  seconds,
} from "../../stage/attributes/kinds.js";
import { parseNumber, plainUnits, timeUnits } from "../../stage/attributes/parsing.js";
import { languages } from "./code.js";
import { tunerKinds } from "./kinds.js";

export const halfLives = [0.001, 60] as const;
export const dampingRatios = [0.05, 100] as const;

export const controlNames = ["halfLife", "target", "presets", "kind", "language"] as const;

const isNumber = (text: string) =>
  [plainUnits, timeUnits].some((units) => parseNumber(text, units) !== undefined);

const typedConstants: Attribute<string | null> = {
  initial: null,
  longest: 4000,
  parse: (text) => (text.split(";").every(isNumber) ? text : undefined),
  allowed: (locale) => locale.text("allowedTyped"),
};

export const attributes = {
  ...stageAttributes,
  /** Seconds to cover half the distance. Entering an old constant sets it. */
  halfLife: seconds(0.15, ...halfLives),
  /** Where the follower is heading. */
  target: number(1.5, -3, 3),
  /** The kind of the old constant. The last four make the follower and the code a spring. */
  kind: choice("factorPerFrame", tunerKinds),
  /** The spring's, for `stiffnessDamping` and `durationBounce`. Below 1 it bounces. */
  dampingRatio: number(1, ...dampingRatios),
  /** The frame rate that the old constant was tuned at. */
  fps: rate(60),
  /** The old constants as the reader typed them. They show for as long as they give this tuning. */
  typed: typedConstants,
  /** What the code to copy is for. */
  language: choice("dampkit", languages),
  /** All controls show, unless this names some. `kind` is the converter, and `language` the code. */
  controls: controlList(controlNames),
};

export const ownParts: Part[] = ["field", "code"];

export type Settings = SettingsOf<typeof attributes>;

export interface TunerState {
  halfLife: number;
  /** Of plain decay with this half-life. */
  rate: number;
  timeConstant: number;
  /** The half-life as a constant of the chosen kind: of several, the first. */
  constant: number;
  spring: boolean;
  /** Null if it is not a spring. */
  dampingRatio: number | null;
  target: number;
  position: number;
  code: string;
}

/** A half-life by feel, a conversion from an old constant, and code to copy. */
export interface DampTunerElement extends FigureElement<TunerState>, Settings {}

declare global {
  interface HTMLElementTagNameMap {
    "damp-tuner": DampTunerElement;
  }
  interface DampkitSettings {
    "damp-tuner": Settings;
  }
}
