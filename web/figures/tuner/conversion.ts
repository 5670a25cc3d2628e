// Between the text in the converter's fields and the settings that it stands for.
import { type Attribute, read } from "../../stage/attributes/kinds.js";
import { sameOn } from "../../stage/attributes/settings.js";
import { type Locale, Problem } from "../../stage/text/locale.js";
import { attributes, dampingRatios, halfLives, type Settings } from "./api.js";
import { type Constant, kindEntries, type TunerKind } from "./kinds.js";

export type Field = Constant | "tunedAt";
/** What the reader has typed. A field that the figure filled in is not here. */
export type Draft = Partial<Record<Field, string>>;
export type Tuning = Pick<Settings, "kind" | "halfLife" | "dampingRatio" | "fps" | "typed">;

export function fieldsOf(kind: TunerKind): Field[] {
  const constants = kindEntries[kind].fields.map(([name]) => name);
  return kindEntries[kind].needsFps ? [...constants, "tunedAt"] : constants;
}

/** The text with the figure's own decimal mark as a point, so that 4,448 has one reading. */
const withPoint = (text: string, locale: Locale) => text.replace(locale.text("decimalMark"), ".");

/** Whether the text is only the start of a number, such as "0." on the way to 0.05. */
export const isUnfinished = (text: string, locale: Locale): boolean =>
  /^[-\s0.,]*$/.test(withPoint(text, locale));

function readField(field: Field, attribute: Attribute<number>, text: string, locale: Locale) {
  const value = read(field, attribute, withPoint(text, locale));
  if (!(value instanceof Problem)) return value;
  return new Problem((locale) =>
    locale.text("badField", { name: locale.text(field), allowed: attribute.allowed(locale) }),
  );
}

/** `tuning` as the draft changes it, or what is wrong with the draft. */
export function convert(tuning: Tuning, draft: Draft, locale: Locale): Tuning | Problem {
  const entry = kindEntries[tuning.kind];
  const fps =
    draft.tunedAt !== undefined && entry.needsFps
      ? readField("tunedAt", attributes.fps, draft.tunedAt, locale)
      : tuning.fps;
  if (fps instanceof Problem) return fps;

  const constants: number[] = [];
  for (const [name, field] of entry.fields) {
    const text = draft[name];
    if (text === undefined) return { ...tuning, fps };
    const constant = readField(name, field, text, locale);
    if (constant instanceof Problem) return constant;
    constants.push(constant);
  }
  const feel = entry.toFeel(constants, fps);
  if (feel instanceof Problem) return feel;

  const halfLife = Number(feel.halfLife.toPrecision(7));
  const dampingRatio = Number(feel.dampingRatio?.toPrecision(7) ?? tuning.dampingRatio);
  return (
    outside("ratioOutOfRange", dampingRatio, dampingRatios) ??
    outside("outOfRange", halfLife, halfLives) ?? { ...tuning, halfLife, dampingRatio, fps }
  );
}

function outside(message: string, value: number, [min, max]: readonly [number, number]) {
  if (value >= min && value <= max) return undefined;
  return new Problem((locale) =>
    locale.text(message, { halfLife: locale.seconds(value), dampingRatio: value, min, max }),
  );
}

/** The draft's constants, for the `typed` attribute. Null unless it has them all. */
export function typedOf(kind: TunerKind, draft: Draft, locale: Locale): string | null {
  const texts = kindEntries[kind].fields.flatMap(([name]) => draft[name] ?? []);
  if (texts.length < kindEntries[kind].fields.length) return null;
  return texts.map((text) => withPoint(text, locale).trim()).join("; ");
}

function givesExactly(tuning: Tuning, texts: Draft, locale: Locale): boolean {
  const back = convert(tuning, texts, locale);
  return !(back instanceof Problem) && sameOn(back, tuning, "halfLife", "dampingRatio");
}

/** The texts in `typed`, unless the tuning has since been changed in some other way. */
export function typedTexts(tuning: Tuning, locale: Locale): Draft | undefined {
  const { fields } = kindEntries[tuning.kind];
  const parts = tuning.typed?.split(";");
  if (parts?.length !== fields.length) return undefined;
  const texts = Object.fromEntries(
    fields.map(([name], i) => [name, parts[i].trim().replace(".", locale.text("decimalMark"))]),
  );
  return givesExactly(tuning, texts, locale) ? texts : undefined;
}

/** The shortest texts that convert back to the tuning. Empty if 15 digits are too few. */
function constantTexts(tuning: Tuning, locale: Locale): Draft {
  const { fields, fromFeel } = kindEntries[tuning.kind];
  const constants = fromFeel(tuning, tuning.fps);
  for (let count = 4; count <= 15; count++) {
    const texts = Object.fromEntries(
      fields.map(([name], i) => [name, locale.digits(constants[i], count)]),
    );
    const back = convert(tuning, texts, locale);
    if (back instanceof Problem) continue;
    const errors = [
      back.halfLife / tuning.halfLife - 1,
      back.dampingRatio / tuning.dampingRatio - 1,
    ];
    if (errors.every((error) => Math.abs(error) < 1e-3)) return texts;
  }
  return Object.fromEntries(fields.map(([name]) => [name, ""]));
}

/** What each field shows until the reader types in it. */
export const filledIn = (tuning: Tuning, locale: Locale): Draft => ({
  ...(typedTexts(tuning, locale) ?? constantTexts(tuning, locale)),
  tunedAt: locale.digits(tuning.fps, 7),
});

/** Whether the constant shown gives the half-life to its last digit, as after a reload or a link. */
export const wasTyped = (tuning: Tuning, locale: Locale): boolean =>
  givesExactly(tuning, typedTexts(tuning, locale) ?? constantTexts(tuning, locale), locale);
