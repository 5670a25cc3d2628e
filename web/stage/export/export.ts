// A figure as one stand-alone SVG text: its shapes, and the rest where the browser has put it.

import type { Sketch } from "../drawing/sketch.js";
import { cssColour, svgElement, svgOf } from "../drawing/svg.js";
import { drawSliders, framesOf } from "./controls.js";
import { type BoxOf, wordsOf } from "./words.js";

const margin = 12;

export function exportSvg(figure: HTMLElement, sketch: Sketch): string {
  const { width, height, unit } = sketch.size;
  const origin = (figure.querySelector(".picture") as Element).getBoundingClientRect();
  const scale = origin.width / width;
  const x = (at: number) => (at - origin.left) / scale;
  const y = (at: number) => (at - origin.top) / scale;
  // Controls lie below the drawing, and code that scrolls reaches past its side.
  let [widest, lowest] = [width, height];
  const boxOf: BoxOf = (thing) => {
    const { left, right, top, bottom } = thing.getBoundingClientRect();
    [widest, lowest] = [Math.max(widest, x(right)), Math.max(lowest, y(bottom))];
    return { left: x(left), right: x(right), top: y(top), bottom: y(bottom) };
  };

  drawSliders(figure, sketch, boxOf);
  const svg = svgOf(sketch);
  svg.append(...framesOf(figure, sketch, boxOf), ...wordsOf(figure, sketch.size, boxOf));

  const page = { x: -margin, y: -margin, width: widest + 2 * margin, height: lowest + 2 * margin };
  const title = svgElement("title", {});
  title.textContent = figure.getAttribute("aria-label");
  svg.prepend(title, svgElement("rect", { ...page, fill: cssColour(sketch.colour("background")) }));
  svg.setAttribute("viewBox", Object.values(page).map(Math.round).join(" "));
  svg.setAttribute("width", String(Math.round(page.width * unit)));
  svg.setAttribute("height", String(Math.round(page.height * unit)));
  return new XMLSerializer().serializeToString(svg);
}
