// PixiJS. A ticker's listener is given the frame's time before version 8, and the ticker since.
import { javascript } from "../languages/javascript/index.js";
import type { Engine } from "./engine.js";

// It is a number wherever the code does sums with it, but a fix cannot count on that.
const clock = { index: 0, unit: "frames", isDoubtful: true } as const;

export const pixi: Engine = {
  name: "pixi",
  language: javascript,
  packages: /^@?pixi\b/,
  signs: ["PIXI", "Ticker", "app.ticker", "ticker.deltaTime", "ticker.deltaMS"],
  usualClock: { text: "ticker.deltaTime", unit: "frames" },
  registrations: [{ call: /(?<!gsap\.)ticker(\.shared)?\.add$|\buseTick$/i, pace: "frame", clock }],
  clocks: [
    [/(ticker(\.shared)?|^(time|t|tick|delta|dt))\.deltaTime$/i, "frames"],
    [/\.(deltaMS|elapsedMS)$/, "ms"],
  ],
  caps: ["maxFPS"],
  timeScales: ["ticker.speed", "shared.speed"],
};
