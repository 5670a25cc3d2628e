// PixiJS. A ticker's listener is given the frame's time before version 8, and the ticker since.
import type { Engine } from "./engine.js";
import { javascript } from "./javascript.js";

export const pixi: Engine = {
  ...javascript,
  name: "pixi",
  signs: ["PIXI", "pixi", "Ticker", "ticker"],
  registrations: [
    {
      word: "ticker",
      call: /ticker(\.shared)?\.add$/i,
      pace: "frame",
      clock: { index: 0, unit: "frames" },
    },
    { word: "useTick", call: /\buseTick$/, pace: "frame", clock: { index: 0, unit: "frames" } },
    ...javascript.registrations,
  ],
  clocks: [
    [/^(?!this\.deltaTime).*\.deltaTime$/, "frames"],
    [/\.(deltaMS|elapsedMS)$/, "ms"],
  ],
  clockIn(name, { body, mentions }) {
    if (body.includes(`${name}.`) || /tick/i.test(name)) return `${name}.deltaTime`;
    const mayBeVersion8 = mentions("await") && mentions("init");
    return mayBeVersion8 && !body.includes(`* ${name}`) ? undefined : name;
  },
  // The ticker itself reads the same in every version.
  clockFor: ({ registeredBy }) =>
    registeredBy?.endsWith(".add")
      ? { text: registeredBy.replace(/add$/, "deltaTime"), unit: "frames" }
      : undefined,
  caps: ["maxFPS"],
};
