// Godot 3 and 4, in GDScript.
import { commonCalls, lerpCall, mover } from "./calls.js";
import type { Engine } from "./engine.js";

const clock = { index: 0, unit: "s" } as const;

/** The bases that have no `get_process_delta_time`, or may not. */
const notNode = /^(Reference|RefCounted|Resource|Object|SceneTree|MainLoop)$/;

export const godot: Engine = {
  name: "godot",
  language: "gdscript",
  signs: [],
  habit:
    /^[ \t]*(func |extends \w+$|class_name |@export|@?onready |elif )|:=|\$["A-Z]|^[ \t]*%[A-Z]|(\b(lerpf|lerp_angle|move_toward|linear_interpolate|global_position)\b|^[ \t]*(var )?[\w.]+ = [\w.]+\.s?lerp\()[^;\n]*$/m,
  usualClock: { text: "delta", unit: "s" },
  callbacks: [
    { names: ["_process"], pace: "frame", clock },
    { names: ["_physics_process"], pace: "fixed", clock },
    { names: ["_integrate_forces"], pace: "fixed" },
    { names: ["_init", "_ready", "_input", "_unhandled_input", "_gui_input"], pace: "once" },
  ],
  registrations: [{ call: /\.connect$/, pace: "once" }],
  loopWords: ["process_frame", "idle_frame"],
  clocks: [[/\bget_process_delta_time\(\)$/, "s"]],
  timestamps: [[/\.get_ticks_msec\(\)$/, "ms"]],
  fixedStep: [/\bget_physics_process_delta_time\(\)$/, 1 / 60],
  clockFor: ({ bases, isStatic }) =>
    isStatic || bases.some((base) => notNode.test(base))
      ? undefined
      : { text: "get_process_delta_time()", unit: "s" },
  calls: [
    lerpCall(/\.(linear_interpolate|interpolate_with)$/),
    ...mover(/\b((global_)?translate|move_and_collide|move_local_[xy])$/, "position", [1]),
    ...mover(/\brotate(_[xyz])?$/, "rotation", [1]),
    ...mover(/\brotate(_object_local)?$/, "rotation", [2], {
      run: (turn, _axis, angle) => turn + angle,
      endsInNumber: true,
    }),
    ...commonCalls,
  ],
  synonyms: { rotation_degrees: "rotation", global_rotation: "rotation" },
  occasion: /just_(pressed|released)/,
  caps: ["max_fps", "target_fps", "set_target_fps"],
  maths: { exp: "exp", pow: "pow", max: "max", suffix: "" },
};
