import { cpp } from "../languages/cpp/index.js";
import { clampedLerp, lerpCall } from "./calls.js";
import type { Engine } from "./engine.js";

export const raylib: Engine = {
  name: "raylib",
  language: cpp,
  packages: /\bray(lib|math)\b/,
  signs: ["GetFrameTime", "WindowShouldClose", "Vector2Lerp", "Vector3Lerp", "Vector2Scale"],
  habit: /IsKeyDown\(KEY/,
  usualClock: { text: "GetFrameTime()", unit: "s" },
  presents: /^(WindowShouldClose|EndDrawing)$/,
  occasion: /Is\w+(Pressed|Released)|IsGestureDetected|Get(Key|Char)Pressed/,
  clocks: [[/^GetFrameTime\(\)$/, "s"]],
  timestamps: [[/^GetTime\(\)$/, "s"]],
  clockFor: ({ imports }) =>
    imports(/\braylib\b/)
      ? { text: "GetFrameTime()", unit: "s", needs: "GetFrameTime" }
      : undefined,
  pointer: /\b(Get)?Mouse(Delta|WheelMoveV?)\b/,
  calls: [lerpCall(/^ColorLerp$/, clampedLerp)],
  floats: { types: /^(Vector[234]|Quaternion|Rectangle|Camera([23]D)?)$/ },
  caps: ["SetTargetFPS"],
};
