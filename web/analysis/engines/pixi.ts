// PixiJS. A ticker's listener is given the frame's time before version 8, and the ticker since.
import type { Engine } from "./engine.js";
import { javascript } from "./javascript.js";

export const pixi: Engine = {
  ...javascript,
  name: "pixi",
  signs: ["PIXI", "pixi", "Ticker", "ticker"],
  habit: /\bPIXI\b|\bpixi\b|(?<!gsap\.)\b[tT]icker\b/,
  usualClock: { text: "ticker.deltaTime", unit: "frames" },
  registrations: [
    {
      call: /(?<!gsap\.)ticker(\.shared)?\.add$/i,
      pace: "frame",
      clock: { index: 0, unit: "frames" },
    },
    { call: /\buseTick$/, pace: "frame", clock: { index: 0, unit: "frames" } },
    ...javascript.registrations,
  ],
  clocks: [
    [/(ticker(\.shared)?|^(time|t|tick|delta|dt))\.deltaTime$/i, "frames"],
    [/\.(deltaMS|elapsedMS)$/, "ms"],
  ],
  clockIn(name, { body, mentions }) {
    const word = `(?<![\\w.])${name.replaceAll("$", "\\$")}\\b`;
    if (RegExp(`[*/] ?${word}(?!\\.)|${word} ?[*/]`).test(body)) return name;
    if (name === "ticker" || RegExp(`${word}\\.`).test(body)) return `${name}.deltaTime`;
    const mayBeVersion8 = mentions("await") && mentions("init");
    return !mayBeVersion8 && /^(dt|delta)/.test(name) ? name : undefined;
  },
  // The ticker itself reads the same in every version.
  clockFor: ({ registeredBy }) =>
    registeredBy?.endsWith(".add")
      ? { text: registeredBy.replace(/add$/, "deltaTime"), unit: "frames" }
      : undefined,
  caps: ["maxFPS"],
};
