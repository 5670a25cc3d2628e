// C# with no engine that is known, such as MonoGame. Unity and Godot's C# build on this.
import { commonCalls } from "./calls.js";
import type { Engine } from "./engine.js";

export const csharp: Engine = {
  name: "csharp",
  language: "csharp",
  signs: ["GameTime", "MathHelper"],
  habit: /gameTime|MathHelper|MathF\.|\busing System|\b(public|private|override) (void|float)\b/,
  usualClock: { text: "dt", unit: "s" },
  callbacks: [],
  registrations: [],
  loopWords: [],
  clocks: [
    [/ElapsedGameTime\.TotalSeconds$/, "s"],
    [/ElapsedGameTime\.TotalMilliseconds$/, "ms"],
  ],
  timestamps: [[/TotalGameTime\.TotalSeconds$/, "s"]],
  calls: commonCalls,
  maths: { exp: "System.MathF.Exp", pow: "System.MathF.Pow", max: "System.MathF.Max", suffix: "f" },
  doubleMaths: {
    exp: "System.Math.Exp",
    pow: "System.Math.Pow",
    max: "System.Math.Max",
    suffix: "",
  },
};
