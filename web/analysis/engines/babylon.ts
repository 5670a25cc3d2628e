// Babylon.js.
import { unchecked } from "../../core/figures/engine-calls.js";
import { javascript } from "../languages/javascript/index.js";
import { anyOf, call, difference, mover, product, sum } from "./calls.js";
import type { Engine } from "./engine.js";

const always = { stores: "always" } as const;

export const babylon: Engine = {
  name: "babylon",
  language: javascript,
  packages: /\bbabylonjs\b/,
  signs: ["BABYLON", "onBeforeRenderObservable", "registerBeforeRender", "runRenderLoop"],
  usualClock: { text: "engine.getDeltaTime()", unit: "ms" },
  registrations: [
    { call: /[sS]cene\.on(Before|After)(Render|Animations)Observable\.add$/, pace: "frame" },
    // A render target may skip frames, and physics may take several steps in one.
    {
      call: /\.on(Before|After)(Render|Animations|Physics)Observable\.add$/,
      pace: "frame",
      isGuess: true,
    },
    { call: /\.(runRenderLoop|register(Before|After)Render|(before|after)Render)$/, pace: "frame" },
    { call: /\.on(Before|After)StepObservable\.add$/, pace: "fixed" },
    { call: /Observable\.add(Once)?$/, pace: "once" },
  ],
  clocks: [
    [/\bgetDeltaTime\(\)$|scene\.deltaTime$/i, "ms"],
    [/\bgetAnimationRatio\(\)$/, "frames"],
  ],
  calls: [
    call(/\.(Lerp|Slerp)ToRef$/, 4, unchecked.lerp, { ...always, effect: "lerp", output: "last" }),
    call(/\.addInPlace$/, 2, sum, always),
    call(/\.subtractInPlace$/, 2, difference, always),
    call(/\.scaleInPlace$/, 2, product, always),
    call(/\.copyFrom$/, 2, sum, { ...always, effect: "copy", output: "first" }),
    mover(/\.(moveWithCollisions|locallyTranslate|movePOV)$/, "position"),
    mover(/\.addRotation$/, "rotation"),
  ],
  returnsCopy: /\.(add|subtract|scale)$/,
  floats: {
    properties: anyOf("radius beta"),
    calls: /^(BABYLON\.)?(Vector|Quaternion|Color)\d?\./,
  },
  caps: ["engine.maxFPS"],
};
