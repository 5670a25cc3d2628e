// Godot's C#. Its `delta` is a float in version 3, and a double since.
import { csharp } from "../languages/csharp/index.js";
import { anyOf, lerpCall, mover, setter } from "./calls.js";
import type { Engine } from "./engine.js";
import { floatTypes, isNode } from "./godot.js";

const clock = { index: 0, unit: "s" } as const;

export const godotCsharp: Engine = {
  name: "godot-csharp",
  language: csharp,
  packages: /^Godot\b/,
  signs: ["_Process", "_PhysicsProcess", "GlobalPosition"],
  habit:
    /\(float\) ?\(?delta\b|\bdouble delta\b|\b(GetNode|IsAction\w+)\b|\[Export\b|(Velocity|Position|Rotation|Scale)\.(Lerp|Slerp)\(/,
  usualClock: { text: "delta", unit: "s", isDouble: true },
  usualBase: "Node",
  callbacks: [
    { names: ["_Process"], base: isNode, pace: "frame", clock },
    { names: ["_PhysicsProcess", "_IntegrateForces"], base: isNode, pace: "fixed", clock },
    { names: ["_Ready"], base: isNode, pace: "once", isStart: true },
    { names: ["_Input", "_UnhandledInput"], base: isNode, pace: "once" },
  ],
  nextFrame: /ProcessFrame|(process|idle)_frame/,
  occasion: /Just(Pressed|Released)/,
  clocks: [[/\bGetProcessDeltaTime\(\)$/, "s"]],
  timestamps: [[/\.GetTicksMsec\(\)$/, "ms"]],
  fixedStep: [/\bGetPhysicsProcessDeltaTime\(\)$/, 1 / 60],
  clockFor: ({ bases }) =>
    bases.some((base) => /^(Node|Control|Spatial)|[23]D$/.test(base))
      ? { text: "GetProcessDeltaTime()", unit: "s", isDouble: true, needs: "GetProcessDeltaTime" }
      : undefined,
  pointer: /\.(Screen)?Relative\b/,
  calls: [
    lerpCall(/\.(LinearInterpolate|InterpolateWith)$/),
    mover(/\b(Translate|MoveAndCollide)$/, "Position", 1),
    mover(/\bRotate[XYZ]?$/, "Rotation", 1),
    setter(/^LookAt$/, "Rotation"),
  ],
  velocities: [
    { property: /(^|\.)LinearVelocity$/ },
    { property: /^_?[vV]elocity$/, movedBy: /^MoveAndSlide/ },
  ],
  synonyms: { RotationDegrees: "Rotation", GlobalRotation: "Rotation" },
  floats: {
    types: floatTypes,
    properties: anyOf(`(Global)?(Position|Rotation|Scale|Transform) Translation Basis Quaternion
      (Linear|Angular)?Velocity (Self)?Modulate Color Zoom [HV]?Offset Fov SpringLength
      (Light)?Energy VolumeDb (Pitch|Speed|Time)Scale`),
  },
  caps: ["MaxFps", "TargetFps"],
  timeScales: ["TimeScale"],
  maths: { ...csharp.maths, pow: "Mathf.Pow", max: "Mathf.Max", namespace: "Godot" },
};
