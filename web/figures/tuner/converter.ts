import { html } from "lit";
import { kinds } from "../../core/convert.js";
import { menu, textField } from "../../stage/controls.js";
import type { Host } from "../../stage/figure.js";
import { sameOn } from "../../stage/same.js";
import { Problem } from "../../stage/voice.js";
import type { Settings } from "./api.js";
import {
  convert,
  type Draft,
  type Field,
  fieldsOf,
  filledIn,
  isUnfinished,
  type Tuning,
} from "./conversion.js";

/** The fields that turn an old constant into a half-life as the reader types. */
export class Converter {
  readonly #host: Host<Settings>;
  #draft: Draft = {};
  #problem: Problem | undefined;
  /** The field being typed in, and the settings from before its first keystroke. */
  #edit: { field: Field; before: Tuning } | undefined;

  constructor(host: Host<Settings>) {
    this.#host = host;
    host.settings.watch((_key, previous) => {
      // What was typed no longer describes the settings, unless #apply is about to put it back.
      if (!sameOn(previous, host.settings.values, "halfLife", "kind", "fps")) this.clear();
    });
  }

  /** False while what is typed stands for no half-life, even if it may yet come to. */
  get hasResult(): boolean {
    return !this.#problem;
  }

  /** What is wrong, once the reader has had the chance to finish. */
  get problem(): Problem | undefined {
    const text = this.#edit && this.#draft[this.#edit.field];
    return text !== undefined && isUnfinished(text, this.#host.voice) ? undefined : this.#problem;
  }

  clear(): void {
    this.#draft = {};
    this.#problem = undefined;
    this.#edit = undefined;
  }

  render(): unknown {
    const { voice } = this.#host;
    const tuning = this.#tuning;
    const texts = { ...filledIn(tuning, voice), ...this.#draft };
    return html`<div class="converter">
      ${menu(
        voice.say("oldKind"),
        kinds.map((kind) => [kind, voice.say(kind)]),
        tuning.kind,
        (kind) => this.#apply({ ...this.#tuning, kind }, this.#draft),
      )}
      <div class="fields">
        ${fieldsOf(tuning.kind).map((field) =>
          textField(
            voice.say(field),
            texts[field],
            field in this.#draft ? "" : voice.say("noConstant"),
            (text) => this.#type(field, text),
            () => this.#finish(field),
          ),
        )}
      </div>
    </div>`;
  }

  get #tuning(): Tuning {
    const { kind, halfLife, fps } = this.#host.settings.values;
    return { kind, halfLife, fps };
  }

  #type(field: Field, text: string): void {
    const before = this.#edit?.before ?? this.#tuning;
    this.#apply(before, { ...this.#draft, [field]: text });
    this.#edit = { field, before };
  }

  /** A field that is left empty is filled in again. */
  #finish(field: Field): void {
    const { [field]: text, ...others } = this.#draft;
    if (text?.trim() === "") this.#apply(this.#tuning, others);
    this.#edit = undefined;
    this.#host.requestUpdate();
  }

  /** A refusal goes back to `before`, so that the 7 on the way to 75 leaves nothing behind. */
  #apply(before: Tuning, draft: Draft): void {
    const result = convert(before, draft, this.#host.voice);
    this.#host.settings.change(result instanceof Problem ? before : result);
    this.#draft = draft;
    this.#problem = result instanceof Problem ? result : undefined;
    this.#edit = undefined;
  }
}
