// The field for the code, and those for its open names.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Host } from "../../stage/figure.js";
import type { Voice } from "../../stage/voice.js";
import type { Settings } from "./api.js";
import { examples } from "./examples.js";
import type { Model } from "./model.js";
import type { Verdict } from "./reader/judge.js";
import { readValues, writeValues } from "./reader/values.js";

const textOf = (event: Event) => (event.target as HTMLInputElement).value;
const codeText = (text: string) => html`<pre translate="no">${text}</pre>`;

/** The field grows to this many lines, and then scrolls. */
const mostLines = 7;

function exampleMenu({ voice, settings }: Host<Settings>): unknown {
  const choose = (event: Event) => settings.change({ code: textOf(event), values: undefined });
  const isOwn = !Object.values(examples).includes(settings.values.code);
  return html`<div class="field">
    <select part="field" aria-label=${voice.say("examples")} @change=${choose}>
      <option disabled .selected=${live(isOwn)}>${voice.say("examples")}</option>
      ${Object.entries(examples).map(
        ([key, code]) =>
          html`<option value=${code} .selected=${live(code === settings.values.code)}>${voice.say(key)}</option>`,
      )}
    </select>
  </div>`;
}

function valueField({ settings }: Host<Settings>, name: string, fields: string[]): unknown {
  const typed = readValues(settings.values.values);
  const set = (event: Event) => {
    const texts = fields.map(
      (each) => [each, each === name ? textOf(event) : (typed.get(each) ?? "")] as const,
    );
    settings.change({ values: writeValues(new Map(texts)) || undefined });
  };
  return html`<label class="field">
    <code translate="no">${name}</code>
    <input part="field" maxlength="24" autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(typed.get(name) ?? "")} @input=${set} />
  </label>`;
}

/** Shows what was taken for what, so that the reader can see a misreading. */
const readingOf = ({ reading: { moved, target, clock } }: Verdict, voice: Voice) =>
  html`<div class="reading">
    <div><span>${voice.say("moved")}</span> ${codeText(moved)} <span>${voice.say("toward")}</span> ${codeText(target)}</div>
    <div><span>${voice.say(clock ? "clock" : "noClock")}</span> ${clock ? codeText(clock) : nothing}</div>
  </div>`;

export function editor(host: Host<Settings>, { judgement: { fields, verdict } }: Model): unknown {
  const { voice, settings } = host;
  const { code } = settings.values;
  // An unseen copy gives the field its height, and gives toSVG() the text.
  const copy = `${code.slice(0, 600).split("\n", mostLines).join("\n")}\n`;
  return html`<div class="bar">
      <label for="code">${voice.say("yourCode")}</label>
      ${exampleMenu(host)}
    </div>
    <div class="editor">
      <pre aria-hidden="true" translate="no">${copy}</pre>
      <textarea
        id="code"
        part="field"
        rows="2"
        translate="no"
        spellcheck="false"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        .value=${live(code)}
        @input=${(event: Event) => settings.change({ code: textOf(event) })}
      ></textarea>
    </div>
    <div class="names">
      ${repeat(
        fields,
        (name) => name,
        (name) => valueField(host, name, fields),
      )}
      ${verdict ? readingOf(verdict, voice) : nothing}
    </div>`;
}
