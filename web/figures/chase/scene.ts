import type { Scene } from "../../stage/drawing/sketch.js";
import { drawTrack } from "../../stage/race/track.js";
import type { Model } from "./model.js";
import { drawPlot } from "./plot.js";

export const scene: Scene<Model> = ({ settings: { rows, plot }, race }, sketch, panels) => {
  rows.forEach((_, row) => {
    drawTrack(sketch, panels[plot ? 2 * row : row], race, row);
    if (plot) drawPlot(sketch, panels[2 * row + 1], race, row);
  });
};
