// Paints a sketch as SVG: for the first picture, without WebGL, and on paper.

import type { Shape } from "./geometry.js";
import type { Sketch } from "./sketch.js";
import type { Colour } from "./theme.js";

const short = (value: number) => Number(value.toFixed(2));

export const cssColour = (colour: Colour): string =>
  `rgb(${colour.map((channel) => Math.round(channel * 255))})`;

export function svgElement(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, String(typeof value === "number" ? short(value) : value));
  }
  return element;
}

function elementOf(shape: Shape): SVGElement {
  const fill = cssColour(shape.colour);
  if (shape.kind === "disc") {
    return svgElement("circle", { cx: shape.at[0], cy: shape.at[1], r: shape.radius, fill });
  }
  const points = shape.points.map((point) => point.map(short)).join(" ");
  return shape.kind === "polygon"
    ? svgElement("polygon", { points, fill })
    : svgElement("polyline", { points, fill: "none", stroke: fill, "stroke-width": shape.width });
}

export function svgOf({ shapes, views, size: { width, height } }: Sketch): SVGElement {
  const svg = svgElement("svg", {
    viewBox: `0 0 ${width} ${height}`,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  for (const shape of shapes.concat(...views.map((view) => view.flatten())))
    svg.append(elementOf(shape));
  return svg;
}
