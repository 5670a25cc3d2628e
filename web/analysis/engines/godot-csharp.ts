// Godot's C#. Its `delta` is a double since version 4, and its `Mathf` takes either type.
import { commonCalls, lerpCall, mover } from "./calls.js";
import { csharp } from "./csharp.js";
import type { Engine } from "./engine.js";

const clock = { index: 0, unit: "s" } as const;
const maths = { exp: "Mathf.Exp", pow: "Mathf.Pow", max: "Mathf.Max", suffix: "f" };

export const godotCsharp: Engine = {
  ...csharp,
  name: "godot-csharp",
  signs: ["Godot", "_Process", "_PhysicsProcess"],
  habit:
    /using Godot|_(Physics)?Process\(|\(float\) ?\(?delta\b|\bGlobalPosition\b|\b(Velocity|Position|Rotation|Scale)\.(Lerp|Slerp)\(/,
  usualClock: { text: "delta", unit: "s", isDouble: true },
  callbacks: [
    { names: ["_Process"], pace: "frame", clock },
    { names: ["_PhysicsProcess"], pace: "fixed", clock },
    { names: ["_IntegrateForces"], pace: "fixed" },
    { names: ["_Ready", "_Input", "_UnhandledInput"], pace: "once" },
  ],
  clocks: [[/\bGetProcessDeltaTime\(\)$/, "s"]],
  timestamps: [[/\.GetTicksMsec\(\)$/, "ms"]],
  fixedStep: [/\bGetPhysicsProcessDeltaTime\(\)$/, 1 / 60],
  clockFor: ({ bases, isStatic }) =>
    !isStatic && bases.some((base) => /^(Node|Control|Spatial)|[23]D$/.test(base))
      ? { text: "GetProcessDeltaTime()", unit: "s", isDouble: true }
      : undefined,
  calls: [
    lerpCall(/\.(LinearInterpolate|InterpolateWith)$/),
    ...mover(/\b(Translate|MoveAndCollide)$/, "position", [1]),
    ...mover(/\bRotate[XYZ]?$/, "rotation", [1]),
    ...commonCalls,
  ],
  synonyms: { RotationDegrees: "rotation", GlobalRotation: "rotation" },
  occasion: /Just(Pressed|Released)/,
  caps: ["MaxFps", "TargetFps"],
  mathsScope: /using Godot;|Mathf\./,
  maths,
};
