// Writes the edits that make one knob follow the frame's time, in the file's own language.
import { rateFromHalfLife, toHalfLife } from "../../core/index.js";
import type { Maths } from "../engines/engine.js";
import type { Outline } from "../find/outline.js";
import { languages } from "../languages.js";
import { evaluate, type Term, termsIn } from "../measure/terms.js";
import { rounded } from "../messages.js";
import type { Edit } from "../report.js";
import type { Place } from "../syntax.js";
import type { Clock } from "./clock.js";
import { clocksIn, isLiteral, type Knob } from "./knobs.js";

/** The operators that bind more loosely than `*`. */
const isLoose = ({ value: { node } }: Term) =>
  node.type === "choice" || (node.type === "binary" && !/^(\*|\/|\*\*)$/.test(node.operator));

/** A name in the text stays there, so that it keeps its meaning. A clock's does anyway. */
const hasNames = (term: Term) =>
  termsIn(term).some(({ value, place, isTimed }) => place && value.role === "variable" && !isTimed);

export class Speller {
  readonly #file: Outline;
  readonly #maths: Maths;
  readonly #clock: string;
  readonly #scale: number;
  readonly #fps: number;

  constructor(file: Outline, clock: Clock, isDouble: boolean, fps: number) {
    const language = languages[file.source.language];
    const convert = isDouble ? language.toDouble : language.toFloat;
    // Only Rust does not widen a float by itself.
    const needsCast = clock.isDouble ? !isDouble : isDouble && file.source.language === "rust";
    this.#file = file;
    this.#maths = (isDouble && file.engine.doubleMaths) || {
      ...file.engine.maths,
      ...(isDouble && { suffix: "" }),
    };
    this.#clock = needsCast ? convert(clock.text) : clock.text;
    this.#scale = clock.scale;
    this.#fps = fps;
  }

  editsFor(knob: Knob): Edit[] | undefined {
    const { term } = knob;
    const place = term.place as Place;
    const text = this.#file.textOf(place);
    const canConvert = isLiteral(term) && !hasNames(term) && !/\/[/*]|#/.test(text);
    const value = evaluate(term, { self: 0, dt: 1 / this.#fps });
    switch (knob.role) {
      case "amount":
        if (canConvert)
          return /\d/.test(text)
            ? this.#replace(term, this.#perSecond(value * this.#fps), false)
            : undefined;
        return this.#around(term, "", ` * ${this.#frames}`, false, isLoose(term));
      case "feed": {
        const scale = ` * (${this.#number(1)} - ${this.#decay(1 - knob.kept)}) / ${this.#number(1 - knob.kept)}`;
        return this.#around(term, "", scale, false, isLoose(term));
      }
      case "time":
        return this.#time(term, knob.speed);
    }
    const isShare = knob.role === "share";
    const rest = isShare ? `${this.#number(1)} - ` : "";
    const share = isShare ? value : 1 - value;
    if (canConvert)
      return share > 0 && share < 1
        ? this.#replace(term, rest + this.#decay(share), isShare)
        : undefined;
    const { pow, max } = this.#maths;
    const inverse = term.slash === undefined ? "" : `${this.#number(1)} / `;
    const before = `${rest}${pow}(${max}(${this.#number(0)}, ${rest}${inverse}`;
    const needsBrackets = isShare && !inverse && isLoose(term);
    return [
      ...this.#around(term, before, `), ${this.#frames})`, isShare, needsBrackets),
      ...this.#atTunedRate(term),
    ];
  }

  #number(value: number): string {
    const text = String(rounded(value, 7));
    const { suffix } = this.#maths;
    const isPlain = this.#file.source.language === "javascript" || /[.e]/.test(text);
    return isPlain || (suffix && this.#file.source.language === "csharp")
      ? text + suffix
      : `${text}.0${suffix}`;
  }

  #perSecond(value: number): string {
    const perUnit = rounded(value / this.#scale, 7);
    return perUnit === 1 ? this.#clock : `${this.#number(perUnit)} * ${this.#clock}`;
  }

  /** How many frames of the tuned rate this frame lasts. */
  get #frames(): string {
    return this.#perSecond(this.#fps);
  }

  /** What is left of a gap of which a frame at the tuned rate closes `share`. */
  #decay(share: number): string {
    const rate = rateFromHalfLife(toHalfLife("factorPerFrame", share, this.#fps));
    return `${this.#maths.exp}(-${this.#perSecond(rate)})`;
  }

  /** The time that, times the speed, closes the exact share. */
  #time(term: Term, speed: Term | number): Edit[] | undefined {
    const [one, zero] = [this.#number(1), this.#number(0)];
    const frame = this.#scale / this.#fps;
    if (typeof speed === "number") {
      if (!(speed > 0 && speed * frame < 1 - 1e-9)) return undefined;
      return this.#replace(
        term,
        `(${one} - ${this.#decay(speed * frame)}) / ${this.#number(speed)}`,
        false,
      );
    }
    const own = this.#file.textOf(speed.place as Place);
    // The speed is written three times over, which must not repeat a call with effects or a comment.
    if (/[\n\ufffd#]|\/[/*]|\((?!\))|\+\+/.test(own.replace(/(^|[^\w])\(/g, "$1")))
      return undefined;
    const text = speed.parts.length > 0 && speed.value.node.type !== "name" ? `(${own})` : own;
    const { pow, max } = this.#maths;
    const share = `${one} - ${pow}(${max}(${zero}, ${one} - ${text}${this.#timesFrame(frame)}), ${this.#frames})`;
    const { conditional } = languages[this.#file.source.language];
    return this.#replace(
      term,
      conditional(`${text} > ${zero}`, `(${share}) / ${text}`, this.#clock),
      true,
    );
  }

  #timesFrame(frame: number): string {
    if (frame === 1) return "";
    return frame < 1 ? ` / ${this.#number(1 / frame)}` : ` * ${this.#number(frame)}`;
  }

  /** Puts the length of a frame at the tuned rate in the place of each clock. */
  #atTunedRate(term: Term): Edit[] {
    const { text } = this.#file.source;
    return (clocksIn(term, this.#fps) ?? []).map((clock) => {
      const frame = evaluate(clock, { self: 0, dt: 1 / this.#fps });
      const { at, end } = clock.place as Place;
      const from = Math.max((term.place as Place).at, at - 16);
      const times = /\s*\*\s*(\(float\) ?)?$/.exec(text.slice(from, at));
      if (times && text[from + times.index - 1] !== "*")
        return { at: from + times.index, end, text: this.#timesFrame(frame) };
      return {
        at,
        end,
        text: frame < 1 ? `(${this.#number(1)}${this.#timesFrame(frame)})` : this.#number(frame),
      };
    });
  }

  /** Whether no operator stands on either side, so that a sum needs no brackets there. */
  #standsAlone({ at, end }: Place): boolean {
    const { text } = this.#file.source;
    const before = text.slice(Math.max(0, at - 80), at).trimEnd();
    const after = text.slice(end, end + 80).replace(/^[ \t]*(\/\/.*\s*)*/, "");
    return /[(,=]$/.test(before) && !/^([-+*/%.?]|as\b|if\b)/.test(after);
  }

  #replace(term: Term, text: string, isSum: boolean): Edit[] {
    const place = term.place as Place;
    const { at, end } = place;
    return [
      { at, end, text: isSum && !this.#standsAlone(place) ? `(${text})` : text },
      ...this.#slashToStar(term),
    ];
  }

  /** Leaves the term's own text as it is, and writes on both sides of it. */
  #around(
    term: Term,
    before: string,
    after: string,
    isSum: boolean,
    bracketsTerm: boolean,
  ): Edit[] {
    const place = term.place as Place;
    const { at, end } = place;
    const [open, close] = isSum && !this.#standsAlone(place) ? "()" : ["", ""];
    const [inner, innerEnd] = bracketsTerm ? "()" : ["", ""];
    const isDivided = term.slash !== undefined && before === "";
    return [
      { at, end: at, text: open + before + inner },
      { at: end, end, text: innerEnd + after + close },
      ...(isDivided ? [] : this.#slashToStar(term)),
    ].filter(({ text }) => text !== "");
  }

  #slashToStar({ slash }: Term): Edit[] {
    return slash === undefined ? [] : [{ at: slash, end: slash + 1, text: "*" }];
  }
}
