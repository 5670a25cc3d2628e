// Godot 3 and 4, in GDScript.
import { gdscript } from "../languages/gdscript/index.js";
import { anyOf, call, lerpCall, mover, same, setter } from "./calls.js";
import type { Engine } from "./engine.js";

const clock = { index: 0, unit: "s" } as const;

/** Only a node is given `_process`. A script that names no base extends `Reference`. */
export const isNode = /^(?!(Reference|RefCounted|Resource|(Godot)?Object)$)./;

export const floatTypes = anyOf("Vector[234] Color Quat(ernion)? Basis Transform([23]D)?");

export const godot: Engine = {
  name: "godot",
  language: gdscript,
  habit:
    /\b(lerpf|lerp_angle|move_toward|linear_interpolate|global_position|translation|is_action_\w+)\b|= [\w.]+\.s?lerp\(/,
  usualClock: { text: "delta", unit: "s" },
  usualBase: "Node",
  callbacks: [
    { names: ["_process"], base: isNode, pace: "frame", clock },
    { names: ["_physics_process", "_integrate_forces"], base: isNode, pace: "fixed", clock },
    { names: ["_init", "_ready"], base: /./, pace: "once", isStart: true },
    { names: ["_input", "_unhandled_input", "_gui_input"], base: isNode, pace: "once" },
  ],
  registrations: [{ call: /\bconnect$/, pace: "once" }],
  nextFrame: /(process|idle)_frame/,
  occasion: /just_(pressed|released)/,
  clocks: [[/\bget_process_delta_time\(\)$/, "s"]],
  timestamps: [[/\.get_ticks_msec\(\)$/, "ms"]],
  fixedStep: [/\bget_physics_process_delta_time\(\)$/, 1 / 60],
  clockFor: ({ bases }) =>
    bases.some((base) => /^(Node|Control|Spatial|Camera|Sprite|Label)|(Body|[23]D)$/.test(base))
      ? { text: "get_process_delta_time()", unit: "s", needs: "get_process_delta_time" }
      : undefined,
  pointer: /\.(screen_)?relative\b/,
  calls: [
    lerpCall(/\.(linear_interpolate|interpolate_with)$/),
    call(/^(Basis|Quat(ernion)?)$|\.(orthonormalized|get_rotation_quat(ernion)?)$/, 1, same, {
      effect: "copy",
    }),
    mover(
      /\b((global_)?translate(_object_local)?|move_and_collide|move_local_[xy])$/,
      "position",
      1,
    ),
    mover(/\brotate(_[xyz])?$/, "rotation", 1),
    mover(/\brotate(_object_local)?$/, "rotation", 2, (_axis, angle) => angle),
    setter(/\blook_at$/, "rotation"),
  ],
  velocities: [
    { property: /(^|\.)linear_velocity$/ },
    { property: /^(velocity|motion)$/, movedBy: /^move_and_slide/ },
  ],
  synonyms: { rotation_degrees: "rotation", global_rotation: "rotation" },
  // A bar's `value` is a float too, but it snaps to the bar's step.
  floats: {
    types: floatTypes,
    properties:
      anyOf(`(global_|rect_)?(position|rotation|scale) translation (global_)?transform basis
      quaternion ((linear|angular)_)?velocity (self_)?modulate color zoom ([hv]_)?offset fov
      spring_length (light_)?energy volume_db (pitch|speed|time)_scale`),
  },
  caps: ["max_fps", "target_fps", "set_target_fps"],
  timeScales: ["Engine.time_scale", "Engine.set_time_scale"],
};
