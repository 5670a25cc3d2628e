import { call, damp, mover, same } from "./calls.js";
import type { Engine, Pace, Registration } from "./engine.js";
import { rust } from "./rust.js";

const systems = (schedule: RegExp, pace: Pace): Registration => ({
  call: /\.add_systems$/,
  schedule,
  pace,
});

/** Words from before 0.15, which renamed `delta_seconds`. */
const oldWords = [
  "delta_seconds",
  "elapsed_seconds",
  "Camera2dBundle",
  "Camera3dBundle",
  "SpriteBundle",
  "PbrBundle",
  "NodeBundle",
  "add_system",
];

export const bevy: Engine = {
  ...rust,
  name: "bevy",
  signs: ["bevy", "Query", "Res", "delta_secs", "delta_seconds", "smooth_nudge"],
  habit: /\bbevy\b|\b(Query|Res|ResMut|Single)<|delta_sec|smooth_nudge|\.translation\b.*;/,
  usualClock: { text: "time.delta_secs()", unit: "s" },
  registrations: [
    systems(/^(Pre|Post)?Update$|^(First|Last)$/, "frame"),
    systems(/^Fixed|^(Physics|Substep|Ggrs)Schedule$/, "fixed"),
    systems(/Startup$|^On(Enter|Exit|Transition)/, "once"),
    // Before 0.11, a system ran each frame unless it was put elsewhere.
    { call: /\.add_system$|\bon_update\(\).*\.with_system$/, pace: "frame" },
    { call: /\bon_(enter|exit)\(\).*\.with_system$/, pace: "once" },
    { call: /\.(add_startup_system|add_observer|observe)$/, pace: "once" },
  ],
  clocks: [[/\.delta_sec(ond)?s(_f64)?\(\)$/, "s"], ...rust.clocks],
  timestamps: [[/\.elapsed_sec(ond)?s(_f64|_wrapped)?\(\)$/, "s"]],
  clockFor({ parameters, mentions, imports, isDouble }) {
    const isOld = !mentions("delta_secs") && oldWords.some(mentions);
    const method = `delta_sec${isOld ? "onds" : "s"}${isDouble ? "_f64" : ""}()`;
    const own = parameters.find(({ declared = "" }) =>
      /^(Res(Mut)?<|&)Time(<(Real|Virtual)>)?>?$/.test(declared),
    );
    if (own) return { text: `${own.name}.${method}`, unit: "s", isDouble };
    // A system takes at most 16 parameters.
    if (
      parameters.length > 15 ||
      (imports.length > 0 && !imports.some((path) => path.includes("prelude")))
    )
      return;
    return { text: `time.${method}`, unit: "s", isDouble, parameter: "time: Res<Time>" };
  },
  calls: [
    call(/\.smooth_nudge$/, 4, damp, { stores: "always", endsInNumber: true }),
    ...mover(/\.rotate(_local)?_[xyz]$/, "rotation", [1], { endsInNumber: true }),
    call(/^Quat\.from_rotation_[xyz]$/, 1, same, { endsInNumber: true }),
    ...mover(/\.rotate(_local)?$/, "rotation", [1]),
    ...rust.calls,
  ],
  occasion:
    /just_(pressed|released|finished)|\.(is_)?finished\(|\.read\(|on_(timer|event|message)|run_once|_changed|_added|FixedTime|\b(Added|Changed|EventReader|MessageReader)</,
};
