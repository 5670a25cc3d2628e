import type { Label, Sketch } from "./sketch.js";

/**
 * Each label sits in a box that reaches from one edge of the picture. A text too long for its box
 * widens it, away from that edge, so it stays inside without being measured.
 */
function boxOf({ x, align }: Label, width: number): [edge: string, width: number] {
  if (align === "left") return ["end", width - x];
  if (align === "right") return ["start", x];
  return x < width / 2 ? ["start", 2 * x] : ["end", 2 * (width - x)];
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** A label's width in the default font, so that a scene can leave room for a translation. */
export function labelWidth(text: string): number {
  if (ruler === undefined) {
    ruler = document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = "13px system-ui, sans-serif";
  }
  return Math.ceil(ruler?.measureText(text).width ?? 7 * text.length);
}

/** Most labels stay put, and the rest change in one or two properties. Setting only those saves layout. */
const styles = new WeakMap<Element, Record<string, string>>();

export function placeLabels(layer: HTMLElement, { labels, size }: Sketch): void {
  while (layer.children.length > labels.length) layer.lastElementChild?.remove();
  labels.forEach((label, i) => {
    const box = (layer.children[i] ?? layer.appendChild(newBox())) as HTMLElement;
    const span = box.firstChild as HTMLElement;
    if (span.textContent !== label.text) span.textContent = label.text;
    const [edge, width] = boxOf(label, size.width);
    const style: Record<string, string> = {
      color: `var(--_${label.ink})`,
      "text-align": label.align,
      "justify-content": label.align,
      "justify-self": edge,
      "min-width": `${Math.min(width, size.width) * size.unit}px`,
      "max-width": label.wrapAt ? `${label.wrapAt * size.unit}px` : "100%",
      "margin-top": `${Math.round(label.y * size.unit)}px`,
    };
    const previous = styles.get(box);
    for (const name in style) {
      if (style[name] !== previous?.[name]) box.style.setProperty(name, style[name]);
    }
    styles.set(box, style);
  });
}

function newBox(): HTMLElement {
  const box = document.createElement("div");
  box.appendChild(document.createElement("span")).part.add("label");
  return box;
}
