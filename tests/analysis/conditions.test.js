// Code that `--fix` must leave alone. Beside most of it is a near twin that must be fixed, so that
// each row shows the one thing that makes the difference.
import { describe, expect, test } from "vitest";
import {
  bevy,
  check,
  fiber,
  frameLoop,
  godot,
  godotSharp,
  raylib,
  script,
  unity,
  unreal,
} from "./helpers.js";

const isChanged = (files) =>
  Object.entries(check(files).fixed).some(([at, text]) => files[at] !== text);

/** A row is a host, the code to leave, and perhaps its twin. Code is the host's arguments. */
function leaves(table) {
  const named = table.map(([host, code, twin]) => [[code].flat().join(" "), host, code, twin]);
  test.each(named)("%s", (_, host, code, twin) => {
    expect(isChanged(host(...[code].flat()))).toBe(false);
    if (twin) expect(isChanged(host(...[twin].flat()))).toBe(true);
  });
}

const cpp = (body, above = "", fields = "float x;") => ({
  "a.cpp": `#include "raylib.h"\n#include <math.h>\n${above}\n${fields}\nint main() {\nwhile (!WindowShouldClose()) {\n${body}\n}\n}`,
});
const macroquad = (body, before, above = "") => ({
  "a.rs": `use macroquad::prelude::*;\n${above}\nasync fn main() {\n${before}\nloop {\n${body}\nnext_frame().await\n}\n}`,
});

const unityLerp = "transform.position = Vector3.Lerp(transform.position, b, 0.5f);";
const godotLerp = "position = position.lerp(b, 0.5)";
const ease = "x += (to - x) * 0.1;";
const timedEase = "x += (to - x) * 5 * GetFrameTime();";

describe("a copy, an element or a loop variable", () => {
  leaves([
    [unity, "var v = mesh.vertices;\nfor (int i = 0; i < v.Length; i++) v[i] *= 0.5f;"],
    [
      unity,
      "var v = mesh.vertices;\nfor (int i = 0; i < 9; i++) v[i] = Vector3.Lerp(v[i], b, 0.5f);",
      ["v = Vector3.Lerp(v, b, 0.5f);", "Vector3 v;"],
    ],
    [
      unity,
      ["var c = box; c.centre = Vector3.Lerp(c.centre, b, 0.5f); Show(c);", "Box box;"],
      ["box.centre = Vector3.Lerp(box.centre, b, 0.5f); Show(box);", "Box box;"],
    ],
    [godot, "for p in points:\n\tp *= 0.5"],
    [godot, "for p in points:\n\tp.position = p.position.lerp(b, 0.5)", godotLerp],
    [cpp, ["for (auto v : all) v.a *= 0.5f;", "struct V { float a; }; V all[9];"]],
    [cpp, ["for (auto v : all) v.a += (9 - v.a) * 0.5f;", "struct V { float a; }; V all[9];"]],
    [
      cpp,
      [
        "Ship c = v; c.ease(); draw(c);",
        "struct Ship { float a; void ease() { a += (9 - a) * 0.5f; } }; Ship v;",
      ],
      [
        "v.ease(); draw(v);",
        "struct Ship { float a; void ease() { a += (9 - a) * 0.5f; } }; Ship v;",
      ],
    ],
    [
      macroquad,
      ["for mut v in all.clone() { v.x += (9.0 - v.x) * 0.5; }", ""],
      ["v.x += (9.0 - v.x) * 0.5;", "let mut v: Vec2 = start();"],
    ],
    [fiber, "ship.getPosition().lerp(b, 0.5);", "ship.position.lerp(b, 0.5);"],
    [
      fiber,
      "const p = copyOf(ship); p.x = lerp(p.x, b, 0.5);",
      "const p = ship; p.x = lerp(p.x, b, 0.5);",
    ],
  ]);
});

describe("a value that is set anew in each frame", () => {
  leaves([
    [
      unity,
      `transform.SetPositionAndRotation(a, q);\n${unityLerp}`,
      `transform.rotation = q;\n${unityLerp}`,
    ],
    [
      unity,
      `transform.localPosition = a;\n${unityLerp}`,
      `transform.localScale = a;\n${unityLerp}`,
    ],
    [unity, `Place(transform);\n${unityLerp}`, `Place(transform.position);\n${unityLerp}`],
    [
      unity,
      [unityLerp, "void LateUpdate() { if (isHeld) transform.position = a; }"],
      [unityLerp, "void Start() { transform.position = a; }"],
    ],
    [
      unity,
      ["Place(); Ease();", `void Place() { rig.Move(transform); }\nvoid Ease() { ${unityLerp} }`],
      ["Ease();", `void Ease() { ${unityLerp} }`],
    ],
    [
      unity,
      ["Read(out x);\nx = Mathf.Lerp(x, 9, 0.5f);", "float x;"],
      ["Read(x);\nx = Mathf.Lerp(x, 9, 0.5f);", "float x;"],
    ],
    [godot, `global_position = a\n${godotLerp}`, `rotation = a\n${godotLerp}`],
    [godot, `transform = a\n${godotLerp}`],
    [godot, `look_at_from_position(a, c)\n${godotLerp}`, `var d = atan2(a, c)\n${godotLerp}`],
    [
      godotSharp,
      "GlobalPosition = a;\nPosition = Position.Lerp(b, 0.5f);",
      "Position = Position.Lerp(b, 0.5f);",
    ],
    [
      fiber,
      "Object.assign(o, base);\no.x = lerp(o.x, b, 0.5);",
      "o.x = lerp(o.x, b, 0.5);\ndraw(o);",
    ],
    [fiber, "o.x = lerp(o.x, b, 0.5);\ndraw(o);\nObject.assign(o, base);"],
    [fiber, "o = next();\no.x = lerp(o.x, b, 0.5);"],
    [
      fiber,
      "o.position.x = a;\no.position.lerp(b, 0.5);",
      "o.rotation.x = a;\no.position.lerp(b, 0.5);",
    ],
    [fiber, "const keep = o.scale; o.scale *= 0.5; draw(o); o.scale = keep;"],
    [fiber, "const keep = o.scale; o.scale = lerp(o.scale, 2, 0.5); draw(o); o.scale = keep;"],
    [cpp, `read(x);\n${ease}`, `${ease}\ndraw(x);`],
    [
      unreal,
      "SetActorLocationAndRotation(A, Q);\nSetActorLocation(FMath::Lerp(GetActorLocation(), B, 0.5f));",
      "SetActorLocation(FMath::Lerp(GetActorLocation(), B, 0.5f));",
    ],
  ]);
});

describe("a macro", () => {
  leaves([
    [
      cpp,
      ["x = LERP(x, 100, 0.1f);", "#define LERP(a, b, t) (a + (b - a) * t)"],
      [
        "x = lerp(x, 100, 0.1f);",
        "float lerp(float a, float b, float t) { return a + (b - a) * t; }",
      ],
    ],
    [cpp, ["x = lerp(x, 100, 0.1f);", "#define lerp(a, b, t) (a + (b - a) * t)"]],
    [cpp, ["x = LERP(x, 100, 0.1f);", '#include "elsewhere.h"']],
    [
      cpp,
      ["x = Lerp(x, 100, EASE);", "#define EASE 0.05f + 0.05f"],
      ["x = Lerp(x, 100, EASE);", "const float EASE = 0.1f;"],
    ],
  ]);
});

describe("a type that is not known to be floating-point", () => {
  const rustEase = "x += (9.0 - x) * 0.1;";
  const method = (keyword) => [
    "ship.ease(get_frame_time());",
    "let mut ship = Ship::new();",
    `struct Ship { x: f32 }\nimpl Ship { ${keyword} fn ease(&mut self, dt: f32) { self.x += (9.0 - self.x) * 5.0 * dt; } }`,
  ];
  leaves([
    [cpp, [ease, "typedef int Coord;", "Coord x;"], ease],
    [cpp, [timedEase, "", "Uint8 x;"], timedEase],
    [
      cpp,
      ["p.x += (to - p.x) * 0.1f;", "", "Vec<int> p;"],
      ["p.x += (to - p.x) * 0.1f;", "", "Vector2 p;"],
    ],
    [cpp, ["p.x += (to - p.x) * 0.1f;", "struct Vector2 { int x; };", "Vector2 p;"]],
    [unity, ["x += (to - x) * 0.1m;", "decimal x;"], ["x += (to - x) * 0.1f;", "float x;"]],
    [
      macroquad,
      [rustEase, "let mut x: Real = 0.0;", "type Real = f64;"],
      [rustEase, "let mut x: f64 = 0.0;"],
    ],
    [macroquad, method("const"), method("pub")],
    [
      godot,
      "$Eye.limit_left = lerp($Eye.limit_left, 400.0, 0.1)",
      "$Eye.zoom = lerp($Eye.zoom, b, 0.1)",
    ],
    [godot, ["x = lerp(x, 9.0, 0.1)", "var x: int"], ["x = lerp(x, 9.0, 0.1)", "var x = 0"]],
    [
      godotSharp,
      ["bar.Value = Mathf.Lerp(bar.Value, health, 0.1);", "ProgressBar bar;"],
      ["shown = Mathf.Lerp(shown, health, 0.1);", "double shown;"],
    ],
    [fiber, "el.scrollTop += (to - el.scrollTop) * 0.1;", "el.opacity += (to - el.opacity) * 0.1;"],
  ]);
});

describe("anything that would have to be added", () => {
  const header = (include) => ({
    "a.cpp": `#include "raylib.h"\n${include}\nfloat x;\nint main() { while (!WindowShouldClose()) { ${ease} } }`,
  });
  const scene = (base, method) =>
    script(
      `class A extends Phaser.${base} { ${method} { this.${ease.replace("- ", "- this.")} } }`,
    );
  leaves([
    [header, "namespace log {}", "#include <math.h>"],
    [frameLoop, `"use strict";\n${ease}`],
    [
      script,
      `class A { run() { this.x += (to - this.x) * 0.1; requestAnimationFrame(() => this.run()); } }\nObject.seal(new A()).run();`,
    ],
    [script, `function tick() { ${ease} requestAnimationFrame(tick); }\ntick();\ntick();`],
    [scene, ["Sprite", "preUpdate()"], ["GameObjects.Sprite", "preUpdate(time, delta)"]],
    [scene, ["Scene", "update()"], ["Scene", "update(time, delta)"]],
    [scene, ["Physics.Arcade.Body", "preUpdate(willStep, delta)"]],
  ]);
});

describe("a clock that is not certain", () => {
  const babylon = (observable) =>
    script(
      `import "@babylonjs/core";\n${observable}.add(() => {\nconst ms = engine.getDeltaTime();\n${ease}\n});`,
    );
  const canvas = (props) => ({ ...fiber(ease), "App.jsx": `const app = <Canvas ${props} />;` });
  const system = (time, condition = "", more = "") => ({
    "a.rs": `use bevy::prelude::*;\nstruct Zoom { now: f32 }\n${more}
fn main() { App::new().add_systems(Update, ease${condition}); }
fn ease(time: Res<${time}>, mut zoom: ResMut<Zoom>) { zoom.now += (9.0 - zoom.now) * 0.1; }`,
  });
  leaves([
    [
      script,
      `let last = Date.now();\nfunction tick(now) {\nconst dt = (now - last) / 1000; last = now; meter.fps = 1 / dt;\n${ease}\nrequestAnimationFrame(tick);\n}\nrequestAnimationFrame(tick);`,
    ],
    [
      frameLoop,
      [`const dt = clock.getDelta() * pace;\n${ease}`, 'import "three";'],
      [`const dt = clock.getDelta();\n${ease}`, 'import "three";'],
    ],
    [fiber, `dt /= 2;\n${ease}`, ease],
    [
      unity,
      "z = Mathf.Lerp(z, to, 1f - Mathf.Exp(-5f * Lib.Step));",
      ["z = Mathf.Lerp(z, to, share);", "public float share;"],
    ],
    [babylon, "mirror.onBeforeRenderObservable", "scene.onBeforeRenderObservable"],
    [babylon, "scene.onBeforePhysicsObservable"],
    [script, `import "phaser";\nbus.events.on("update", (score, level) => { ${ease} });`],
    [system, ["Time", ".run_if(on_real_timer(SECOND))"]],
    [system, "Time<Fixed>"],
    [system, ["Time", "", "fn stop(mut game: ResMut<Time<Virtual>>) { game.pause(); }"]],
    [canvas, 'frameloop="demand"', 'frameloop="always"'],
    [canvas, "frameloop={mode}", "shadows"],
  ]);
});

describe("a line with no target and no frame time", () => {
  leaves([
    [fiber, "v *= 0.9;", "v *= 1 - 6 * dt;"],
    [raylib, ["v -= v * 0.1f;", "float v = 1;"], ["v += (0 - v) * 0.1f;", "float v = 1;"]],
    [bevy, "for mut tf in &mut eyes { tf.scale *= 0.9; }"],
  ]);
});

test("Babylon's scale returns a copy, so alone it is no finding", () => {
  const kinds = (line) =>
    check(
      script(`import "@babylonjs/core";\nscene.registerBeforeRender(() => { ${line} });`),
    ).findings.map(({ kind }) => kind);
  expect([kinds("vel.scale(0.9);"), kinds("vel = vel.scale(0.9);")]).toEqual([[], ["factor"]]);
});

describe("the everyday lines are fixed", () => {
  test.each(
    [
      [
        unity,
        `if (hero == null) return;\nVector3 next = Vector3.Lerp(transform.position, hero.position + offset, share);\ntransform.position = next;\ntransform.LookAt(hero);`,
        "public float share = 0.125f;",
      ],
      [
        unity,
        "transform.rotation = Quaternion.Slerp(transform.rotation, look, 5f * Time.deltaTime);",
      ],
      [unity, "eye.fieldOfView = Mathf.Lerp(eye.fieldOfView, 40f, 0.1f);", "Camera eye;"],

      [
        godot,
        "global_position = global_position.lerp(hero.global_position, speed * delta)",
        "@export var speed := 5.0",
      ],
      [
        godot,
        "var wish = Input.get_vector(a, b, c, d)\nvelocity = velocity.lerp(wish, 0.2)\nmove_and_slide()",
      ],
      [godot, "rotation.y = lerp_angle(rotation.y, atan2(a, b), 0.1)"],
      [unreal, "SetActorRotation(FMath::RInterpTo(GetActorRotation(), Aim, Seconds, 6.f));"],
      [
        unreal,
        "Arm->TargetArmLength = FMath::FInterpTo(Arm->TargetArmLength, 300.f, Seconds, 6.f);",
      ],
      [
        frameLoop,
        "const delta = clock.getDelta();\ncontrols.update();\ncamera.position.lerp(aim, 0.1);\ncamera.lookAt(hero.position);\nrenderer.render(scene, camera);",
        'import "three";',
      ],
      [
        fiber,
        "state.camera.position.lerp(aim.set(1, 2, 3), 0.05);\nstate.camera.updateProjectionMatrix();",
      ],
      [
        script,
        'import "three";\nfunction Rig() {\nconst ref = useRef();\nuseFrame(({ camera }) => { camera.quaternion.slerp(q, 0.1); });\n}',
      ],
      [
        script,
        'import "three";\nfunction Rig() {\nconst ref = useRef();\nuseFrame(() => { const mesh = ref.current; mesh.rotation.y = THREE.MathUtils.lerp(mesh.rotation.y, 2, 0.1); });\n}',
      ],
    ].map(([host, ...code]) => [code[0], host(...code)]),
  )("%s", (_, files) => expect(isChanged(files)).toBe(true));
});
