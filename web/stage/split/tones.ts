import type { Sketch } from "../drawing/sketch.js";
import type { Colour } from "../drawing/theme.js";

/** By day, for a light theme, and at dusk. */
const tones = {
  sky: [0x62b2ee, 0x10173a],
  haze: [0xe4f3f7, 0x5a4a7e],
  sun: [0xfff6cf, 0xf3eed9],
  hill: [0x9cc3dc, 0x2a2b5a],
  grass: [0x93cf6c, 0x1f4a48],
  mown: [0x86c562, 0x1b4242],
  shade: [0x6aab58, 0x143338],
  road: [0xd9c49b, 0x3b3d58],
  shadow: [0xa8946f, 0x25263c],
  white: [0xffffff, 0xdfe2f2],
  red: [0xe8695c, 0xb8506a],
  pine: [0x3f9a63, 0x2c7a68],
  leaf: [0xf5a9bd, 0x9c6cb4],
  wood: [0x96694a, 0x55414a],
  wall: [0xfff1d8, 0x7d7599],
  lamp: [0xffcf4a, 0xffdf80],
  tyre: [0x41464f, 0x14161f],
};

export type Tones = Record<keyof typeof tones, Colour>;

/** The colours of the scenery, for the figure's theme. */
export function tonesOf(sketch: Sketch): Tones {
  const theme = sketch.colour("background")[1] < 0.5 ? 1 : 0;
  const entries = Object.entries(tones).map(([tone, pair]) => [
    tone,
    [16, 8, 0].map((shift) => ((pair[theme] >> shift) & 255) / 255),
  ]);
  return Object.fromEntries(entries);
}
