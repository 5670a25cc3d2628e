import { clamp, lerp } from "../../../core/index.js";
import type { Point } from "../../../stage/drawing/geometry.js";
import { mix } from "../../../stage/split/clip.js";
import type { Model } from "../model.js";
import { type JumpFrame, ledgeHeight } from "../motions/jump.js";
import type { Half } from "../motions/motion.js";
import { drawLandscape } from "./landscape.js";
import type { Pane } from "./pane.js";
import { drawRabbit, rabbitReach } from "./rabbit.js";

function drawGround(pane: Pane, left: number, top: number): void {
  const { wood, wall, tyre, grass, shade, pine } = pane.tones;
  const earth = mix(wood, wall, 0.25);
  pane.rectangle(earth, left, top, pane.width, pane.height);
  for (let row = 0, y = top + 26; y < pane.height; row++, y += 24) {
    for (let x = left + 16 + (row % 2) * 20; x < pane.width + 10; x += 42) {
      pane.tile(
        mix(earth, tyre, 0.14),
        [x, y],
        12 + ((row * 5 + Math.round(x - left)) % 3) * 4,
        7,
        3.5,
      );
    }
  }
  pane.rectangle(shade, left, top, pane.width, 11);
  pane.rectangle(mix(grass, pine, 0.55), left, top, pane.width, 7);
}

function drawCarrot(pane: Pane, [x, y]: Point): void {
  const { red, lamp, pine } = pane.tones;
  for (const lean of [-0.6, 0, 0.6]) pane.oval(pine, [x + 6 * lean, y - 29], 2, 6, lean);
  pane.polygon(
    mix(red, lamp, 0.4),
    [x - 6, y - 21],
    [x - 3, y - 24],
    [x + 3, y - 24],
    [x + 6, y - 21],
    [x, y - 2],
  );
}

export function drawJump(pane: Pane, { run }: Model): void {
  const { frame, trail } = run.halves[pane.rate] as Half<JumpFrame>;
  const { width, height, sketch } = pane;
  const [ground, ledge, edge] = [height - 24, Math.min(76, 0.4 * height), 0.58 * width];
  const placeOf = ({ forward, position }: JumpFrame): Point => [
    lerp(0.13 * width, edge - 0.6 * rabbitReach, forward),
    lerp(ground, ledge, position / ledgeHeight),
  ];

  drawLandscape(pane, ground);
  drawGround(pane, edge, ledge);
  drawGround(pane, 0, ground);
  pane.dashes(sketch.colour("muted"), [0, ledge], [edge, ledge]);
  drawCarrot(pane, [0.92 * width, ledge]);

  const arc = trail.map(placeOf);
  pane.line(mix(pane.ink, pane.tones.haze, 0.45), arc, 1.5);
  for (const at of arc)
    pane.oval(pane.ink, at, trail.length > 1 && trail[1].time < 0.015 ? 1.8 : 3);

  const hasFallen = frame.outcome === "fallsShort";
  drawRabbit(pane, placeOf(frame), hasFallen ? 1 : clamp(frame.velocity / 10, 0, 0.7));
  if (frame.outcome) pane.status(sketch.locale.text(frame.outcome));
}
