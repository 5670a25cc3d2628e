// The sliders of the settings that several figures have.
import { html, nothing } from "lit";
import { clamp } from "../../core/index.js";
import { type Span, scale } from "../drawing/scale.js";
import type { Host } from "../figure.js";
import type { Voice } from "../text/voice.js";
import type { Grip } from "./drag.js";
import { type Range, slider } from "./slider.js";

interface Dial extends Range {
  show(voice: Voice, value: number): string;
  /** The key of its name, where that is not the setting's own. */
  label?: string;
}

const seconds: Dial["show"] = (voice, value) => voice.seconds(value);
const degrees: Dial["show"] = (voice, value) => voice.say("degrees", { value });

const dials = {
  fps: { min: 1, max: 240, step: 1, show: (voice, fps) => voice.fps(fps), label: "frameRate" },
  factor: { min: 0.01, max: 1, step: 0.01, show: (voice, factor) => voice.digits(factor, 3) },
  halfLife: { min: 0.01, max: 1, step: 0.01, show: seconds },
  dampingRatio: { min: 0, max: 3, step: 0.05, show: (voice, ratio) => voice.decimals(ratio) },
  jitter: { min: 0, max: 1, step: 0.05, show: (voice, jitter) => voice.percent(jitter) },
  hitch: { min: 0, max: 1, step: 0.01, show: seconds },
  duration: { min: 0.1, max: 5, step: 0.1, show: seconds },
  bearing: { min: -180, max: 180, step: 1, show: degrees },
  elevation: { min: 0, max: 60, step: 1, show: degrees },
  target: {
    min: -3,
    max: 3,
    step: 0.1,
    show: (voice, target) => voice.decimals(target, 1),
    label: "targetControl",
  },
} satisfies Record<string, Dial>;

export type DialName = keyof typeof dials;

interface Overrides<Values> {
  min?: number;
  value?: number;
  change?(changes: Partial<Values>): void;
}

/** The slider of one setting, or one for each item if the setting is a list. */
export function settingSlider<Values extends object>(
  { voice, settings }: Host<Values>,
  key: DialName & keyof Values,
  overrides: Overrides<Values> = {},
): unknown {
  const dial: Dial = dials[key];
  const range = {
    ...dial,
    min: Math.max(dial.min, overrides.min ?? settings.attributes[key].min ?? dial.min),
  };
  const setting = overrides.value ?? (settings.values[key] as number | number[]);
  const change = overrides.change ?? settings.change;
  return [setting].flat().map((value, i, all) =>
    slider(
      voice.say(dial.label ?? key, { index: i + 1 }),
      value,
      dial.show(voice, value),
      range,
      (next) =>
        change({
          [key]: Array.isArray(setting) ? all.map((each, j) => (j === i ? next : each)) : next,
        } as Partial<Values>),
    ),
  );
}

export const settingsGrid = (controls: unknown[]): unknown =>
  controls.length > 0 ? html`<div class="settings">${controls}</div>` : nothing;

export const settingSliders = <Values extends object>(
  host: Host<Values>,
  keys: readonly (DialName & keyof Values)[],
  overrides: Partial<Record<DialName, Overrides<Values>>> = {},
): unknown => settingsGrid(keys.map((key) => settingSlider(host, key, overrides[key])));

/** The controls that a `controls` attribute asks for. `usual` ones show unless it names others. */
export function shownControls<Name extends string>(
  controls: boolean | Name[],
  more: readonly Name[],
  usual: readonly Name[] = [],
): Name[] {
  if (Array.isArray(controls)) return [...new Set(controls)];
  return controls ? [...usual, ...more] : [...usual];
}

/** The target that the pointer asks for, on a panel that shows `view` from edge to edge. */
export const targetUnder = ({ x, width }: Grip, view: Span): number =>
  Number(clamp(scale([0, width], view)(x), dials.target.min, dials.target.max).toFixed(3));
