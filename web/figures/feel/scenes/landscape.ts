import { mix } from "../../../stage/split/clip.js";
import type { Pane } from "./pane.js";

const skyBands = 16;

/** Calls `draw` for each thing of an endless row that is in sight, with its place in the row. */
export function eachInRow(
  pane: Pane,
  spacing: number,
  scroll: number,
  draw: (x: number, index: number) => void,
): void {
  const first = Math.floor(scroll / spacing) - 1;
  for (let index = first; index * spacing - scroll < pane.width + spacing; index++) {
    draw(index * spacing - scroll, Math.abs(index));
  }
}

/** The game's country from the side, down to `horizon`. Further things scroll less. */
export function drawLandscape(pane: Pane, horizon: number, scroll = 0): void {
  const { sky, haze, sun, hill, pine, wood } = pane.tones;
  const band = horizon / skyBands;
  for (let i = 0; i < skyBands; i++) {
    pane.rectangle(
      mix(sky, haze, 0.15 + 0.85 * (i / skyBands) ** 1.2),
      0,
      i * band,
      pane.width,
      2 * band,
    );
  }
  pane.oval(sun, [0.16 * pane.width, 0.22 * horizon], 11);
  eachInRow(pane, 130, 0.02 * scroll - 40, (x, index) => {
    const height = horizon * [0.4, 0.28, 0.46][index % 3];
    pane.polygon(
      mix(hill, haze, 0.45),
      [x, horizon - height],
      [x + 120, horizon],
      [x - 120, horizon],
    );
    pane.polygon(
      mix(hill, haze, 0.2),
      [x, horizon - height],
      [x + 120, horizon],
      [x + 20, horizon],
    );
  });
  eachInRow(pane, 74, 0.15 * scroll, (x, index) => {
    const height = [34, 24, 40, 28, 22][index % 5];
    pane.rectangle(mix(wood, haze, 0.4), x - 1.5, horizon - 6, 3, 6);
    pane.polygon(
      mix(pine, haze, 0.4),
      [x, horizon - height],
      [x + height / 3.5, horizon - 5],
      [x - height / 3.5, horizon - 5],
    );
  });
}
