// Between the text in the converter's fields and the settings that it stands for.
import { needsFps } from "../../core/convert.js";
import { fromHalfLife, type Kind, toHalfLife } from "../../core/index.js";
import { type Attribute, read } from "../../stage/attributes.js";
import { Problem, type Voice } from "../../stage/voice.js";
import { attributes, halfLives, type Settings } from "./api.js";
import { kindEntries } from "./kinds.js";

/** Also the key of the field's label. */
export type Field = "oldConstant" | "tunedAt";
/** What the reader has typed. A field that the figure filled in is not here. */
export type Draft = Partial<Record<Field, string>>;
export type Tuning = Pick<Settings, "kind" | "halfLife" | "fps">;

export const fieldsOf = (kind: Kind): Field[] =>
  needsFps(kind) ? ["oldConstant", "tunedAt"] : ["oldConstant"];

/** The text with the figure's own decimal mark as a point, so that 4,448 has one reading. */
const withPoint = (text: string, voice: Voice) => text.replace(voice.say("decimalMark"), ".");

/** Whether the text is only the start of a number, such as "0." on the way to 0.05. */
export const isUnfinished = (text: string, voice: Voice): boolean =>
  /^[\s0.,]*$/.test(withPoint(text, voice));

function readField(field: Field, attribute: Attribute<number>, text: string, voice: Voice) {
  const value = read(field, attribute, withPoint(text, voice));
  if (!(value instanceof Problem)) return value;
  return new Problem((voice) =>
    voice.say("badField", { name: voice.say(field), allowed: attribute.allowed(voice) }),
  );
}

/** `tuning` as the draft changes it, or what is wrong with the draft. */
export function convert(tuning: Tuning, draft: Draft, voice: Voice): Tuning | Problem {
  const { kind } = tuning;
  const fps =
    draft.tunedAt !== undefined && needsFps(kind)
      ? readField("tunedAt", attributes.fps, draft.tunedAt, voice)
      : tuning.fps;
  if (fps instanceof Problem) return fps;
  if (draft.oldConstant === undefined) return { ...tuning, fps };

  const { field, check } = kindEntries[kind];
  const constant = readField("oldConstant", field, draft.oldConstant, voice);
  if (constant instanceof Problem) return constant;
  const problem = check?.(constant, fps);
  if (problem) return problem;

  const halfLife = Number(toHalfLife(kind, constant, fps).toPrecision(7));
  const [min, max] = halfLives;
  if (halfLife >= min && halfLife <= max) return { kind, halfLife, fps };
  return new Problem((voice) =>
    voice.say("outOfRange", { halfLife: voice.seconds(halfLife), min, max }),
  );
}

/** The shortest text that converts back to the half-life. Empty if 15 digits are too few. */
function constantText(tuning: Tuning, voice: Voice): string {
  const { kind, halfLife, fps } = tuning;
  const constant = fromHalfLife(kind, halfLife, fps);
  for (let count = 4; count <= 15; count++) {
    const text = voice.digits(constant, count);
    const back = convert(tuning, { oldConstant: text }, voice);
    if (!(back instanceof Problem) && Math.abs(back.halfLife / halfLife - 1) < 1e-3) return text;
  }
  return "";
}

/** What each field shows until the reader types in it. */
export const filledIn = (tuning: Tuning, voice: Voice): Required<Draft> => ({
  oldConstant: constantText(tuning, voice),
  tunedAt: voice.digits(tuning.fps, 7),
});
