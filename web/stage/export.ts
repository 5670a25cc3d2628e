// A figure as one stand-alone SVG text: its shapes, and its words where the browser has put them.
import type { Box, Sketch } from "./sketch.js";
import { cssColour, svgElement, svgOf } from "./svg.js";

const margin = 12;
/** Fields, menus and buttons are left out, as they are of no use in a still picture. */
const exported = ".labels, .layout, .slider, pre";

/** A text node's lines, as the browser has wrapped them. */
function linesOf(node: Text): Range[] {
  const lines: Range[] = [];
  const range = new Range();
  let middle = Number.NaN;
  for (let i = 0; i < node.length; i++) {
    range.setStart(node, i);
    range.setEnd(node, i + 1);
    const { top, bottom, width } = range.getBoundingClientRect();
    if (!width || /\s/.test(node.data[i])) continue;
    if (middle > top && middle < bottom) lines[lines.length - 1].setEnd(node, i + 1);
    else lines.push(range.cloneRange());
    middle = (top + bottom) / 2;
  }
  return lines;
}

function* textNodesIn(root: Element): Generator<Text> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement as Element;
    const isShown = getComputedStyle(parent).visibility === getComputedStyle(root).visibility;
    if (isShown && parent.closest(exported) && !parent.closest("button, select, textarea")) {
      yield walker.currentNode as Text;
    }
  }
}

export function exportSvg(figure: HTMLElement, sketch: Sketch): string {
  const { width, height, unit } = sketch.size;
  const origin = (figure.querySelector(".picture") as Element).getBoundingClientRect();
  const scale = origin.width / width;
  let lowest = height;
  const boxOf = (thing: Range | Element): Box => {
    const { left, right, top, bottom } = thing.getBoundingClientRect();
    const [x, y] = [
      (at: number) => (at - origin.left) / scale,
      (at: number) => (at - origin.top) / scale,
    ];
    lowest = Math.max(lowest, y(bottom));
    return { left: x(left), right: x(right), top: y(top), bottom: y(bottom) };
  };

  for (const input of figure.querySelectorAll<HTMLInputElement>("[type=range]")) {
    const { left, right, top, bottom } = boxOf(input);
    const share = (input.valueAsNumber - +input.min) / (+input.max - +input.min);
    const [x, y] = [left + 8 + share * (right - left - 16), (top + bottom) / 2];
    sketch.horizontal(left, right, y, 4, ["line", 0.35]);
    sketch.horizontal(left, x, y, 4, "target");
    sketch.disc([x, y], 8, "target");
  }

  const svg = svgOf(sketch);
  for (const node of textNodesIn(figure)) {
    const parent = node.parentElement as Element;
    const { color, fontFamily, fontSize, fontWeight } = getComputedStyle(parent);
    const size = Number.parseFloat(fontSize) / unit;
    const isCentred = getComputedStyle(parent.parentElement as Element).justifyContent === "center";
    for (const line of linesOf(node)) {
      const { left, right, top, bottom } = boxOf(line);
      // Another machine's font has other widths, so each line is held by the point that matters.
      const isAtEnd = left > 1 && (right > width - 1 || parent.matches(".value"));
      const [anchor, x] = isAtEnd
        ? ["end", right]
        : isCentred
          ? ["middle", (left + right) / 2]
          : ["start", left];
      const text = svgElement("text", {
        x,
        y: (top + bottom) / 2 + 0.35 * size,
        fill: color,
        "text-anchor": anchor,
        "font-family": fontFamily,
        "font-size": size,
        "font-weight": fontWeight,
      });
      svg.appendChild(text).textContent = String(line);
    }
  }

  const page = { x: -margin, y: -margin, width: width + 2 * margin, height: lowest + 2 * margin };
  const title = svgElement("title", {});
  title.textContent = figure.getAttribute("aria-label");
  svg.prepend(title, svgElement("rect", { ...page, fill: cssColour(sketch.colour("background")) }));
  svg.setAttribute("viewBox", Object.values(page).map(Math.round).join(" "));
  svg.setAttribute("width", String(Math.round(page.width * unit)));
  svg.setAttribute("height", String(Math.round(page.height * unit)));
  return new XMLSerializer().serializeToString(svg);
}
