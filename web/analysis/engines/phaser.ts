// Phaser 3 and 4. Phaser 2 has no scenes, and its `update` has no clock.
import { call, lerpCall } from "./calls.js";
import type { Engine } from "./engine.js";
import { javascript } from "./javascript.js";

const eachFrame = {
  pace: "frame" as const,
  clock: { index: 1, unit: "ms" as const },
  parameters: ["_time", "delta"],
};

export const phaser: Engine = {
  ...javascript,
  name: "phaser",
  signs: ["Phaser", "phaser"],
  habit: /\b[pP]haser\b|\bupdate ?\(_?time\b[^,)]*, ?(delta|dt)\b/,
  usualClock: { text: "delta", unit: "ms" },
  callbacks: [
    { names: ["update"], base: /Scene$/, ...eachFrame },
    { names: ["update"], base: /^$/, needs: /\bscene ?:/, ...eachFrame },
    { names: ["preUpdate"], base: /./, ...eachFrame },
    { names: ["init", "preload", "create"], pace: "once" },
  ],
  registrations: [
    {
      call: /\bevents\.on$/,
      schedule: /^.(pre|post)?update.$|Events\.(PRE_|POST_)?UPDATE$/,
      ...eachFrame,
    },
    ...javascript.registrations,
  ],
  clocks: [[/\.loop\.delta$/, "ms"]],
  timestamps: [[/\.time\.now$/, "ms"], ...javascript.timestamps],
  calls: [
    lerpCall(/\bMath\.Linear$/),
    call(/\.scale$/, 2, (a, b) => a * b, { stores: "inPlace", endsInNumber: true }),
    ...javascript.calls,
  ],
  changesInPlace: true,
};
