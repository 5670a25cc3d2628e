// p5.js. It aims at 60 fps, but a slower device or a call of `frameRate` changes that.
import type { Engine } from "./engine.js";
import { javascript } from "./javascript.js";

export const p5: Engine = {
  ...javascript,
  name: "p5",
  signs: ["createCanvas", "p5", "createVector", "lerpColor", "noStroke"],
  habit: /createCanvas|createVector|lerpColor\(|\bmouse[XY]\b|function draw\(/,
  usualClock: { text: "deltaTime", unit: "ms" },
  callbacks: [
    { names: ["draw"], base: /^$/, pace: "frame" },
    { names: ["setup", "preload", "keyPressed", "mousePressed", "mouseClicked"], pace: "once" },
  ],
  clocks: [[/^((this\.)?(p5?|s|sk|sketch)\.)?deltaTime$/, "ms"]],
  timestamps: [[/\bmillis\(\)$/, "ms"], ...javascript.timestamps],
  // A sketch in instance mode has no globals.
  clockFor: ({ owner, isGlobalCall }) => {
    if (owner) return { text: `${owner}.deltaTime`, unit: "ms" };
    return isGlobalCall("createCanvas") ? { text: "deltaTime", unit: "ms" } : undefined;
  },
  changesInPlace: true,
  throttle: /\bredraw\(/,
  caps: ["frameRate"],
};
