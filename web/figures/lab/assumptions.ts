// What was assumed of the code, each as a control that changes it.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { type Unit, unitOfScale, units } from "../../analysis/engines/engine.js";
import { termsIn } from "../../analysis/measure/terms.js";
import type { Host } from "../../stage/attributes/settings.js";
import { menu } from "../../stage/controls/inputs.js";
import { engineNames, type Settings } from "./api.js";
import type { Model, Trial } from "./model.js";
import { readValues, writeValues } from "./values.js";

function setValue({ settings }: Host<Settings>, name: string, text: string): void {
  const typed = new Map([...readValues(settings.values.values), [name, text]]);
  settings.change({ values: writeValues(typed) || undefined });
}

function engineMenu(
  { locale, settings }: Host<Settings>,
  { reading: { engine, isTold } }: Model,
): unknown {
  const nameOf = (name: string) => locale.text(`engine-${name}`);
  const isGuessed = settings.values.engine === "auto";
  const auto = !isGuessed
    ? locale.text("detect")
    : isTold
      ? locale.text("detected", { name: nameOf(engine.name) })
      : locale.text("choose");
  const options = engineNames.map((name): [Settings["engine"], string] => [
    name,
    name === "auto" ? auto : nameOf(name),
  ]);
  return menu(locale.text("engine"), options, settings.values.engine, (engine) =>
    settings.change({ engine }),
  );
}

function paceMenu({ locale, settings }: Host<Settings>, { site }: Trial): unknown {
  const options = (["frame", "fixed"] as const).map((pace): [typeof pace, string] => [
    pace,
    locale.text(`runs-${pace}`),
  ]);
  return menu(
    locale.text("runs"),
    options,
    site.judged.pace === "fixed" ? "fixed" : "frame",
    (runs) => settings.change({ runs }),
  );
}

function unitMenu(host: Host<Settings>, name: string, scale: number): unknown {
  const all = Object.keys(units) as Unit[];
  const options = all.map((unit): [Unit, string] => [unit, host.locale.text(`unit-${unit}`)]);
  const chosen = unitOfScale(scale) ?? "s";
  return menu(host.locale.text("clockIn", { name }), options, chosen, (unit) =>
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
