// What was assumed of the code, each as a control that changes it.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { type Unit, units } from "../../analysis/engines/engine.js";
import { termsIn } from "../../analysis/measure/terms.js";
import { menu } from "../../stage/controls/controls.js";
import type { Host } from "../../stage/figure.js";
import { engineNames, type Settings } from "./api.js";
import type { Model, Trial } from "./model.js";
import { readValues, writeValues } from "./values.js";

function setValue({ settings }: Host<Settings>, name: string, text: string): void {
  const typed = new Map([...readValues(settings.values.values), [name, text]]);
  settings.change({ values: writeValues(typed) || undefined });
}

function engineMenu(
  { voice, settings }: Host<Settings>,
  { reading: { engine, isTold } }: Model,
): unknown {
  const nameOf = (name: string) => voice.say(`engine-${name}`);
  const isGuessed = settings.values.engine === "auto";
  const auto = !isGuessed
    ? voice.say("detect")
    : isTold
      ? voice.say("detected", { name: nameOf(engine.name) })
      : voice.say("choose");
  const options = engineNames.map((name): [Settings["engine"], string] => [
    name,
    name === "auto" ? auto : nameOf(name),
  ]);
  return menu(voice.say("engine"), options, settings.values.engine, (engine) =>
    settings.change({ engine }),
  );
}

function paceMenu({ voice, settings }: Host<Settings>, { site }: Trial): unknown {
  const options = (["frame", "fixed"] as const).map((pace): [typeof pace, string] => [
    pace,
    voice.say(`runs-${pace}`),
  ]);
  return menu(
    voice.say("runs"),
    options,
    site.judged.pace === "fixed" ? "fixed" : "frame",
    (runs) => settings.change({ runs }),
  );
}

function unitMenu(host: Host<Settings>, name: string, scale: number): unknown {
  const all = Object.keys(units) as Unit[];
  const options = all.map((unit): [Unit, string] => [unit, host.voice.say(`unit-${unit}`)]);
  const chosen = all.find((unit) => units[unit] === scale) ?? "s";
  return menu(host.voice.say("clockIn", { name }), options, chosen, (unit) =>
    setValue(host, name, unit),
  );
}

const valueField = (host: Host<Settings>, name: string, typed: string, sample?: number) =>
  html`<label class="field">
    <code translate="no">${name}</code>
    <input
      part="field"
      maxlength="24"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${sample ?? ""}
      .value=${live(typed)}
      @input=${({ target }: Event) => setValue(host, name, (target as HTMLInputElement).value)}
    />
  </label>`;

const mostFields = 6;

export function assumptions(host: Host<Settings>, model: Model): unknown {
  const { pictured, trial, settings } = model;
  const typed = readValues(settings.values);
  const terms = pictured ? termsIn(pictured.site.judged.formula.root) : [];
  const { schedule } = pictured?.site.judged ?? {};
  // A name that has been filled in keeps its field, in the order of the code.
  const names = [...new Set([...(trial?.motion.open ?? []), ...typed.keys()])]
    .filter((name) => settings.code.includes(name.replace(/\W.*/, "")) && !/[\s;,=]/.test(name))
    .sort((a, b) => settings.code.indexOf(a) - settings.code.indexOf(b));
  // A field is not swapped for a menu while it is being typed in.
  const isTyping = host.shadowRoot?.activeElement?.matches("input");
  const clock = terms.find(
    ({ isAssumed, name = "" }) => isAssumed && !(isTyping && typed.has(name)),
  );
  const fields = names.filter((name) => name !== clock?.name).slice(0, mostFields);
  return html`<div class="assumed">
    ${engineMenu(host, model)}
    ${pictured && schedule?.isAssumed ? paceMenu(host, pictured) : nothing}
    ${clock ? unitMenu(host, clock.name as string, clock.number as number) : nothing}
    ${repeat(
      fields,
      (name) => name,
      (name) => valueField(host, name, typed.get(name) ?? "", trial?.motion.sample),
    )}
  </div>`;
}
