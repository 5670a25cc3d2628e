// Still likenesses of the controls that show a setting.

import type { Sketch } from "../drawing/sketch.js";
import { cssColour, svgElement } from "../drawing/svg.js";
import type { BoxOf } from "./words.js";

export function drawSliders(figure: Element, sketch: Sketch, boxOf: BoxOf): void {
  for (const input of figure.querySelectorAll<HTMLInputElement>("[type=range]")) {
    const { left, right, top, bottom } = boxOf(input);
    const share = (input.valueAsNumber - +input.min) / (+input.max - +input.min);
    const [x, y] = [left + 8 + share * (right - left - 16), (top + bottom) / 2];
    sketch.horizontal(left, right, y, 4, ["line", 0.35]);
    sketch.horizontal(left, x, y, 4, "target");
    sketch.disc([x, y], 8, "target");
  }
}

/** The outlines of fields, switches and choices, filled where one is on. */
export const framesOf = (figure: Element, sketch: Sketch, boxOf: BoxOf): Element[] =>
  [...figure.querySelectorAll("[part~=field], [part~=switch], [aria-pressed]")].map((control) => {
    const { left, right, top, bottom } = boxOf(control);
    const isOn = control.matches(":checked, [aria-pressed=true]");
    return svgElement("rect", {
      x: left,
      y: top,
      width: right - left,
      height: bottom - top,
      rx: 6,
      stroke: cssColour(sketch.colour(isOn ? "target" : "line")),
      fill: isOn ? cssColour(sketch.colour(["target", 0.2])) : "none",
    });
  });
