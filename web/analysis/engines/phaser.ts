import { javascript } from "../languages/javascript/index.js";
import { lerpCall } from "./calls.js";
import type { Engine, Entry } from "./engine.js";

const eachFrame: Entry = { pace: "frame", clock: { index: 1, unit: "ms" } };

export const phaser: Engine = {
  name: "phaser",
  language: javascript,
  packages: /^phaser\b/,
  signs: ["Phaser"],
  habit: /\bupdate ?\(_?time\b[^,)]*, ?(delta|dt)\b/,
  usualClock: { text: "delta", unit: "ms" },
  usualBase: "Scene",
  callbacks: [
    { names: ["update"], base: /\bScene$/, ...eachFrame },
    { names: ["preUpdate"], base: /GameObjects\.|(Arcade|Matter)\.(Sprite|Image)$/, ...eachFrame },
    // A physics body's is given seconds, and one of Phaser 2 is given nothing.
    { names: ["preUpdate"], base: /./, pace: "frame", isGuess: true },
    // A state of Phaser 2, a scene that is a plain object, or a child that its group updates
    { names: ["update"], pace: "frame", isGuess: true },
    { names: ["init", "preload", "create"], pace: "once" },
  ],
  registrations: [
    { call: /\bscene\.update$/, ...eachFrame },
    {
      call: /\bevents\.on$/,
      with: /^\W(pre|post)?update\W|Events\.(PRE_|POST_)?UPDATE\b/,
      ...eachFrame,
      // The emitter may not be the scene's.
      isGuess: true,
    },
  ],
  clocks: [[/\.loop\.delta$|\btime\.elapsedMS$/, "ms"]],
  timestamps: [[/\btime\.now$/, "ms"]],
  calls: [lerpCall(/\bMath\.Linear$/)],
  caps: ["fps.limit"],
};
