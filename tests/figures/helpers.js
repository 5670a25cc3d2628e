// A figure's numbers and shapes need no browser.
import { expect } from "vitest";
import { read } from "../../web/stage/attributes/kinds.js";
import { kebab } from "../../web/stage/attributes/parsing.js";
import { Sketch } from "../../web/stage/drawing/sketch.js";
import { inksWithScenery } from "../../web/stage/split/tones.js";
import { Locale, Problem } from "../../web/stage/text/locale.js";

export const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

export async function figure(name) {
  const { attributes } = await import(`../../web/figures/${name}/api.ts`);
  const { strings } = await import(`../../web/figures/${name}/strings.ts`);
  const locale = new Locale(strings);
  /** The settings that these attributes give, by their properties' names. */
  const settings = (given = {}) => {
    const values = {};
    for (const [key, attribute] of Object.entries(attributes)) {
      values[key] = read(kebab(key), attribute, given[key]?.toString() ?? null);
      if (values[key] instanceof Problem) throw new Error(locale.explain(values[key]));
    }
    return values;
  };
  return { attributes, locale, settings };
}

export function blankSketch(locale) {
  const palette = Object.fromEntries(Object.keys(inksWithScenery).map((ink) => [ink, [0, 0, 0]]));
  return new Sketch({ width: 640, height: 320, pixelRatio: 1, unit: 1 }, palette, locale);
}

/** Whether every number in a model's state, and in its picture, is finite. */
export function isFiniteThroughout(model, scene, locale) {
  const sketch = blankSketch(locale);
  scene(model, sketch, [{ left: 0, top: 0, right: 640, bottom: 320 }]);
  const shapes = sketch.shapes.concat(...sketch.views.map((view) => view.flatten()));
  // JSON writes NaN and the infinities as null.
  return (
    shapes.length > 0 && !/null|NaN/.test(JSON.stringify([model.state, shapes, sketch.labels]))
  );
}
