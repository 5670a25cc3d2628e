// p5.js. It aims at 60 fps, but a slower device or a call of `frameRate` changes that.
import { javascript } from "../languages/javascript/index.js";
import { lerpCall } from "./calls.js";
import type { Engine } from "./engine.js";

const sketch = "(p5?|s|sk|sketch)";

export const p5: Engine = {
  name: "p5",
  language: javascript,
  packages: /^p5$/,
  signs: ["createCanvas", "createVector", "lerpColor", "noStroke", "p5"],
  habit: /^function draw\(\)(?![\s\S]*requestAnimationFrame)/m,
  usualClock: { text: "deltaTime", unit: "ms" },
  callbacks: [
    { names: ["draw"], isGlobal: true, pace: "frame" },
    { names: ["setup"], isGlobal: true, pace: "once", isStart: true },
    { names: ["preload", "keyPressed", "mousePressed"], isGlobal: true, pace: "once" },
  ],
  registrations: [
    { call: RegExp(`^${sketch}\\.draw$`), pace: "frame" },
    { call: RegExp(`^${sketch}\\.setup$`), pace: "once", isStart: true },
  ],
  clocks: [[RegExp(`^(${sketch}\\.)?deltaTime$`), "ms"]],
  timestamps: [[/\bmillis\(\)$/, "ms"]],
  // A sketch that is made by `new p5` has no globals.
  clockFor: ({ isCallback, uses }) =>
    !isCallback && uses("p5") ? undefined : { text: "deltaTime", unit: "ms", needs: "deltaTime" },
  pointer: /\bmoved[XY]\b/,
  calls: [lerpCall(/\blerpColor$/, undefined, { rounds: true })],
  caps: ["frameRate"],
  defaultCap: 60,
  // `deltaTime` takes in all the time for which the sketch was stopped.
  timeScales: ["noLoop", "redraw"],
};
