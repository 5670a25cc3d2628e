import type { Sketch } from "./sketch.js";
import type { Ink } from "./theme.js";

export interface Label {
  text: string;
  x: number;
  y: number;
  ink: Ink;
  align: "left" | "centre" | "right";
}

const shifts = { left: "0%", centre: "-50%", right: "-100%" };

/** Styles are set as properties, because a strict Content Security Policy blocks the attribute. */
export function placeLabels(layer: HTMLElement, { labels, size: { width } }: Sketch): void {
  while (layer.children.length > labels.length) layer.lastElementChild?.remove();
  labels.forEach(({ text, x, y, ink, align }, i) => {
    const span = (layer.children[i] ?? layer.appendChild(newLabel())) as HTMLElement;
    if (span.textContent !== text) span.textContent = text;
    span.style.color = `var(--_${ink})`;
    // Percentages here are of the label's own size, so it stays inside without being measured.
    const left = `clamp(0px, ${x}px + ${shifts[align]}, ${width}px - 100%)`;
    span.style.translate = `${left} calc(${Math.round(y)}px - 50%)`;
  });
}

function newLabel(): HTMLElement {
  const span = document.createElement("span");
  span.part.add("label");
  return span;
}
