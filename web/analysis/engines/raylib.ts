import { clampedLerp, commonCalls, lerpCall } from "./calls.js";
import { cpp } from "./cpp.js";
import type { Engine } from "./engine.js";

export const raylib: Engine = {
  ...cpp,
  name: "raylib",
  signs: ["raylib", "raymath", "GetFrameTime", "WindowShouldClose", "Vector2Lerp", "Vector3Lerp"],
  habit:
    /raylib|raymath|GetFrameTime|\bVector[23](Lerp|Scale|Add)|IsKeyDown\(KEY|\bWindowShouldClose/,
  usualClock: { text: "GetFrameTime()", unit: "s" },
  loopWords: ["WindowShouldClose", "EndDrawing"],
  clocks: [[/^GetFrameTime\(\)$/, "s"]],
  timestamps: [[/^GetTime\(\)$/, "s"]],
  clockFor: ({ imports }) =>
    imports.length === 0 || imports.some((name) => name.includes("raylib"))
      ? { text: "GetFrameTime()", unit: "s" }
      : undefined,
  calls: [lerpCall(/^ColorLerp$/, clampedLerp), ...commonCalls],
  wholeTypes: /^Color$/,
  occasion: /Is\w+(Pressed|Released)|IsGestureDetected|Get(Key|Char)Pressed/,
  caps: ["SetTargetFPS"],
};
