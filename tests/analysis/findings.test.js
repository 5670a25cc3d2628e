// Code that was once missed, called fine, or reported wrongly. Each row stands for its whole kind.
import { describe, expect, test } from "vitest";
import {
  bevy,
  check,
  fiber,
  frameLoop,
  godot,
  godotSharp,
  kindsIn,
  rows,
  script,
  unity,
  unreal,
} from "./helpers.js";

const table = (list) =>
  test.each(rows(list))("%s", (_, files, kinds) => expect(kindsIn(files)).toBe(kinds));
const ease = "this.x += (this.to - this.x) * 0.1;";
const sdl = (before, body, draw = "SDL_RenderPresent(screen);") => ({
  "a.cpp": `#include <SDL.h>\n${before}\nint main() {\nwhile (1) {\n${body}\n${draw}\n}\n}`,
});
const systems = (added) => ({
  "a.rs": `use bevy::prelude::*;\nfn plugin(app: &mut App) { app.add_systems(${added}); }
fn f(mut eye: Single<&mut Transform>) { eye.scale = eye.scale.lerp(to, 0.1); }\nfn g() {}`,
});

describe("what a frame reaches runs every frame", () => {
  table([
    [
      fiber(
        "world.advance();",
        `class Cloud { tick() { ${ease} } }\nclass Rain { tick() {} }\nclass World { advance() { for (const e of this.all) e.tick(); } }\nconst world = new World();`,
      ),
      "factor",
    ],
    [
      fiber(
        "world.advance();",
        `class Cloud { tick() { ${ease} } }\nclass World { constructor() { this.all = []; } advance() { for (const e of this.all) e.tick(); } }\nconst world = new World();`,
      ),
      "factor",
    ],
    [
      fiber(
        "world.advance();",
        `class Cloud { tick() { ${ease} } }\nclass World { constructor() { this.all = new Set(); } advance() { this.all.forEach((e) => e.tick()); } }\nconst world = new World();`,
      ),
      "factor",
    ],
    [
      sdl(
        "struct State { virtual void update() = 0; };\nstruct Play : State { float x; void update() override { x += (9 - x) * 0.1f; } };\nstd::vector<std::unique_ptr<State>> states;",
        "State& top = *states.back();\ntop.update();",
      ),
      "factor",
    ],
    [
      sdl(
        "struct State { virtual void update() {} };\nstruct Play : State { float x; void update() override { x += (9 - x) * 0.1f; } };\nstd::vector<State*> states;",
        "(*states.back()).update();",
      ),
      "factor",
    ],
    [
      fiber(
        "hero.act();",
        `const moves = { glide() { ${ease} }, rest() {} };\nconst hero = {};\nhero.act = moves[kind];`,
      ),
      "factor",
    ],
    [
      fiber(
        "for (const each of all) each.act();",
        `const kinds = { bat: { act() { ${ease} } } };\nfunction make(kind) { const made = {}; made.act = kinds[kind].act; all.push(made); }`,
      ),
      "factor",
    ],
    [
      fiber("moves[state]();", `const moves = { glide() { x += (to - x) * 0.1; }, rest() {} };`),
      "factor",
    ],
    [
      unity(
        "foreach (var each in parts) each.Tick();",
        "List<IPart> parts;\ninterface IPart { void Tick(); }\nclass Arm : IPart { float x; public void Tick() { x = Mathf.Lerp(x, 1, 0.1f); } }",
      ),
      "factor",
    ],
    [unity("", "void OnGUI() { x = Mathf.Lerp(x, to, 0.1f); }"), "factor"],
    [systems("Update, f.after(FixedCameraSet)"), "factor"],
    [systems("Update, f.in_set(FixedCameraSet)"), "factor"],
    [systems("Update, (f, g.run_if(on_timer(second)))"), "factor"],
    [systems("Update, (f, g).run_if(on_timer(second))"), ""],
    [systems("FixedUpdate, f.after(g)"), ""],
  ]);
});

describe("smoothing is reported under any condition that may last", () => {
  table([
    [
      script(
        "scene.onBeforeRenderObservable.add(() => { if (hero.intersectsMesh(zone)) cam.rotation = Vector3.Lerp(cam.rotation, tilt, 0.4); });",
      ),
      "factor",
    ],
    [fiber("if (ship.life > 0) ship.vx *= 0.9;"), "factor"],
    [
      godot(
        "if is_looking:\n\tfree_look()",
        "func free_look():\n\trotation = lerp(rotation, aim, 0.1)",
      ),
      "factor",
    ],
    [unity("OnAim();", "void OnAim() { x = Mathf.Lerp(x, to, 0.1f); }"), "factor"],
    [unity("if (x > to) { x = Mathf.Lerp(x, to, 0.1f); Destroy(trail); }"), "factor"],
    [fiber("for (const p of all) if (p.position) { p.position.lerp(p.to, 0.1); }"), "factor"],
    [
      unreal(
        "if (bIsLit) { Lamp->SetIntensity(FMath::Lerp<float>(Lamp->Intensity, Flicker, 0.5F)); }",
      ),
      "factor",
    ],
    [unity("", "void Follow() { x = Mathf.Lerp(x, to, 5 * Time.deltaTime); }"), "scaled"],
    [unity("if (isDue) { isDue = false; x = Mathf.Lerp(x, to, 0.5f); }"), ""],
  ]);
});

describe("a frame time nearby excuses nothing", () => {
  table([
    [fiber("if (level > 0) { level -= 0.4; level = level < 0 ? 0 : level; }"), "step"],
    [fiber("mesh.rotation.y += 0.2 + spin * dt;"), "step"],
    [godot("v.x = move_toward(v.x, motion.x / delta, 0.5)"), "step"],
    [fiber("car.y += deltaSpeed * 0.1;"), "step"],
    [fiber("s = s / (1.07 * dt / 16);"), "misuse"],
    [fiber("v *= 0.9 * dt;"), "misuse"],
    [godot("velocity = forward * pace * delta\nmove_and_slide()"), "misuse"],
    [godotSharp("Velocity = forward * pace * (float)delta;\nMoveAndSlide();"), "misuse"],
    [unity("body.velocity = new Vector2(pace * Time.deltaTime, body.velocity.y);"), "misuse"],
    [godot("velocity += gravity * delta\nmove_and_slide()"), ""],
    [fiber("mesh.position.x += speed * dt + recoil;"), "unsure"],
    [fiber("x = lerp(x, to, curve(dt));"), "unsure"],
  ]);

  test.each(["x += speed * dt * dt;", "x += Math.sqrt(dt);", "score += 0.2 + dt;"])(
    "%s is not called fine",
    (line) => {
      expect(check(fiber(line)).all.map(({ severity }) => severity)).not.toContain("ok");
    },
  );
});

describe("no finding", () => {
  table([
    [
      godot("if !cooldown.is_stopped():\n\treturn\ncooldown.start(0.3)\ngun.position.z += 0.25"),
      "",
    ],
    [fiber("if (keys.jump && jumps > 0) jumps--;"), ""],
    [fiber("sounds[next].play();\nnext = (next + 1) % sounds.length;"), ""],
    [unity("source.clip = steps[at++];\nif (at >= steps.Length) at = 0;"), ""],
    [
      unity("transform.rotation *= Quaternion.Slerp(Quaternion.identity, spin, Time.deltaTime);"),
      "",
    ],
    [unity("rotation *= Quaternion.Slerp(Quaternion.identity, spin, Time.deltaTime);"), ""],
  ]);
});

describe("one loop", () => {
  const moves = "ship.x += 3;\nrock.y += 2;";
  table([
    [script(`import raf from "raf";\nraf(function tick() { ${moves} raf(tick); });`), "loop"],
    [
      script(`const next = require("raf");\nfunction tick() { ${moves} next(tick); }\ntick();`),
      "loop",
    ],
    [
      script(
        `function later(work) { window.requestAnimationFrame(work); }\nfunction tick() { ${moves} later(tick); }\ntick();`,
      ),
      "loop",
    ],
    [
      script(
        `const tools = { frame(work) { return requestAnimationFrame(() => work()); } };\nfunction tick() { ${moves} tools.frame(tick); }\ntick();`,
      ),
      "loop",
    ],
    [
      script(
        `const frame = (function () { return window.requestAnimationFrame || function (f) { setTimeout(f, 16); }; })();\nfunction tick() { ${moves} frame(tick); }\ntick();`,
      ),
      "loop",
    ],
    [sdl("float x;", "x += 0.5f;", "eglSwapBuffers(display, surface);"), "loop"],
    [sdl("float x;", "x += 0.5f;", "showIt();"), "unsure"],
    [
      frameLoop(
        `const now = performance.now();\nconst dt = now - last;\nlast = now;\nlabel.textContent = 1000 / dt;\n${moves}`,
      ),
      "loop",
    ],
    [
      frameLoop(
        `const now = performance.now();\nconst dt = now - last;\nlast = now;\ncooldown -= dt;\n${moves}`,
      ),
      "loop",
    ],
  ]);
});

test("a property that is reached by a key is named as it is written", () => {
  const files = godot("set(key, lerp(get(key), to, 0.1))\nset(other, get(other) + 0.5)");
  const smoothing = check(files).findings.find(({ kind }) => kind === "factor");
  expect(smoothing.message).not.toContain("“[]”");
});

test("a statement that is too large to follow is not silently clean", () => {
  const sum = Array.from({ length: 140 }, (_, i) => `a${i} * b`).join(" + ");
  expect(kindsIn(fiber(`x = x * 0.9 + ${sum};`))).toBe("unsure");
});

test("a Bevy system under a timer is fine", () => {
  const line = "eyes.single_mut().translation.x += 2.0;";
  expect(kindsIn(bevy(line, "", "Update"))).toBe("step");
  expect(kindsIn(systems("Update, f.run_if(on_real_timer(second))"))).toBe("");
});

describe("smoothing is found however its value and its factor are spelled", () => {
  table([
    [frameLoop("camera.position.x += (to - camera.position.x) * (snap ? 1 : 0.06);"), "factor"],
    [
      unity(
        "transform.localRotation = Quaternion.Euler(0, 0, Mathf.LerpAngle(transform.localRotation.eulerAngles.z, to, 0.1f));",
      ),
      "factor",
    ],
  ]);
});

describe("a name that says random is no chance", () => {
  table([[unity("if (order == Order.Random) seed = 3;"), ""]]);
});

test("a lerp that no rule can judge is unsure, and gets no suggestion", () => {
  const helper = "void Follow(float elapsed) { z = Mathf.Lerp(z, to, 5f * elapsed); }";
  expect(check(unity("", helper)).findings).toMatchObject([
    { severity: "unsure", fix: null, suggestion: null },
  ]);
});
