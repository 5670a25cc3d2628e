import type { Box } from "../drawing/geometry.js";
import { rateInk, type Sketch } from "../drawing/sketch.js";

const [headerHeight, barHeight, gutter] = [24, 4, 6];

/** Heads each half of the panel with its frame rate, and returns the boxes left to draw in. */
export function splitPanel(sketch: Sketch, panel: Box, rates: readonly number[]): Box[] {
  const { pixelRatio } = sketch.size;
  const onPixel = (at: number) => Math.round(at * pixelRatio) / pixelRatio;
  const width = Math.max(1, (panel.right - panel.left - gutter) / 2);
  const [top, bottom] = [panel.top + headerHeight, panel.bottom].map(onPixel);

  return rates.map((fps, rate) => {
    const start = panel.left + rate * (width + gutter);
    const [left, right] = [start, start + width].map(onPixel);
    const [ink, y] = [rateInk(rate), panel.top + (headerHeight - barHeight) / 2];
    sketch.marker(rate, [left + 7, y], 5);
    sketch.label(sketch.locale.fps(fps), [left + 18, y], ink, "left");
    sketch.rectangle(left, top - barHeight, right - left, barHeight, ink);
    return { left, top, right, bottom };
  });
}
