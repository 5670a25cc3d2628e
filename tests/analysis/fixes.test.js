// How fixes are spelled, and when there must be none. tests/package/fixes.spec.js compiles and runs them.
import { expect, test } from "vitest";
import { bevy, check, fiber, godot, godotSharp, raylib, unity, unreal } from "./helpers.js";

/** The rate of decay that closes this share in a frame at 60 fps. */
const rate = (share) => Number((-60 * Math.log(1 - share)).toPrecision(7));
const tenth = rate(0.1);
const script = (text) => ({ "a.js": text });
const rows = (list) =>
  list.map((row) => [Object.values(row[0]).at(-1).replace(/\s+/g, " ").slice(-100), ...row]);

test.each(
  rows([
    [
      unity(
        "a = Vector3.Lerp(a, b, followSpeed * Time.deltaTime);",
        "public float followSpeed = 5f;",
      ),
      "a = Vector3.Lerp(a, b, 1f - Mathf.Pow(Mathf.Max(0f, 1f - followSpeed / 60f), 60f * Time.deltaTime));",
    ],
    [unity("rb.velocity *= 0.9f;"), `rb.velocity *= Mathf.Exp(-${tenth}f * Time.deltaTime);`],
    [
      unity("x += (to - x) * 0.1;", "double x;"),
      `x += (to - x) * (1.0 - System.Math.Exp(-${tenth} * Time.deltaTime));`,
    ],
    [
      unity(
        "var step = pace * Time.deltaTime;\na = Mathf.Lerp(a, 0, step);\nb = Mathf.Lerp(b, 0, step);",
        "public float pace;",
      ),
      "var step = 1f - Mathf.Pow(Mathf.Max(0f, 1f - pace / 60f), 60f * Time.deltaTime);",
    ],
    [
      unity("x = Mathf.Lerp(x, to, 0.1f);", "void Pause() { Time.timeScale = 0f; }"),
      "Time.unscaledDeltaTime",
    ],
    [
      godotSharp("Position = Position.Lerp(spot, 0.1f);"),
      `Position = Position.Lerp(spot, 1f - Mathf.Exp(-${tenth}f * (float)delta));`,
    ],
    [
      fiber("v += (push * 40 - v * 2) * dt"),
      `v += (push * 40 - v * 2) * (1 - Math.exp(-${rate(2 / 60)} * dt)) / 2`,
    ],
    [
      fiber("x = clamp(lerp(x, to, 0.1), -9, 9) // stay in"),
      `x = clamp(lerp(x, to, 1 - Math.exp(-${tenth} * dt)), -9, 9) // stay in`,
    ],
    [fiber("v = v.multiplyScalar(0.9);"), `v = v.multiplyScalar(Math.exp(-${tenth} * dt));`],
    [
      fiber("q.copy(q.clone().slerp(t, 0.1));"),
      `q.copy(q.clone().slerp(t, 1 - Math.exp(-${tenth} * dt)));`,
    ],
    [
      fiber("self.x += (to - self.x) / 10;"),
      `self.x += (to - self.x) * (1 - Math.exp(-${tenth} * dt));`,
    ],
    [
      fiber("x += (to - x) * k * dt;"),
      "x += (to - x) * (1 - Math.pow(Math.max(0, 1 - k / 60), 60 * dt));",
    ],
    [
      fiber("y = y * 0.9 + goal * 0.1;"),
      `y = y * Math.exp(-${tenth} * dt) + goal * (1 - Math.exp(-${tenth} * dt));`,
    ],
    [fiber("mesh.rotation.y += 0.01;"), "mesh.rotation.y += 0.6 * dt;"],
    [
      fiber("if (isBoosting) kart.boost = Math.max(kart.boost - 1, 0);"),
      "Math.max(kart.boost - 60 * dt, 0)",
    ],
    [
      script('import "three";\nuseFrame(() => { v *= 0.9; });'),
      `useFrame((_state, delta) => { v *= Math.exp(-${tenth} * delta); });`,
    ],
    [script('import "three";\nuseFrame(state => { v *= 0.9; });'), "useFrame((state, delta) => {"],
    [
      script("class A extends Phaser.Scene { update() { this.x += 3; } }"),
      "update(_time, delta) { this.x += 0.18 * delta; }",
    ],
    [
      godot("var next = vel.lerp(wish, delta * 6)\nnext.y = -fall\nvel = next"),
      `var next = vel.lerp(wish, 1.0 - exp(-${tenth} * delta))\n\tnext.y = -fall\n\tvel = next`,
    ],
    [
      godot("x = lerp(x, to, SHARE)", "const SHARE = 0.1"),
      "x = lerp(x, to, 1.0 - pow(max(0.0, 1.0 - SHARE), 60.0 * delta))",
    ],
    [
      { "a.gd": "extends Node\nfunc _process(_delta):\n\tv *= 0.9\n" },
      `v *= exp(-${tenth} * _delta)`,
    ],
    [
      unreal("Zoom = FMath::FInterpTo(Zoom, Wanted, Seconds, 6.f);"),
      `FMath::FInterpTo(Zoom, Wanted, (1.0f - FMath::Exp(-${tenth}f * Seconds)) / 6.0f, 6.f);`,
    ],
    [raylib("v *= 0.9f;", "float v = 1;"), `v *= expf(-${tenth}f * GetFrameTime());`],
    [
      bevy("for mut tf in &mut eyes { tf.rotation = tf.rotation.slerp(aim, 0.1); }"),
      `tf.rotation.slerp(aim, 1.0 - f32::exp(-${tenth} * time.delta_secs()));`,
    ],
    [
      bevy("for mut e in &mut eyes { e.far += (to - e.far) * 6.0 * time.delta_secs_f64(); }"),
      `(1.0 - f64::exp(-${tenth} * time.delta_secs_f64()))`,
    ],
  ]),
)("%s", (_, files, text) => {
  const { fixed } = check(files);
  expect(Object.values(fixed).at(-1)).toContain(text);
  expect(check(fixed).findings).toEqual([]);
});

test.each(
  rows([
    [unity("m *= 0.95f; pos += m;", "float m, pos;"), /works together/],
    [unity("m *= 0.95f; transform.Translate(m);", "Vector3 m;"), /works together/],
    [fiber("v += 0.5; v *= 0.9;"), /works together/],
    [fiber("vy += 0.5; y += vy;"), /works together/],
    [
      {
        ...fiber("ship.velocity *= 0.9; move();", 'import { move } from "./b.js";'),
        "b.js": "export function move() { ship.x += ship.velocity; }",
      },
      /works together/,
    ],
    [
      script("function loop() { x = lerp(x, to, 0.1); requestAnimationFrame(loop); }"),
      /performance\.now\(\)/,
    ],
    [unity("x += (to - x) / 8;", "int x, to;"), /whole numbers/],
    [
      unity(
        "Glide();",
        "void FixedUpdate() { Glide(); }\nvoid Glide() { x = Mathf.Lerp(x, to, 0.1f); }",
      ),
      /also called/,
    ],
    [
      unity(
        "float step = pace * Time.deltaTime;\nx = Mathf.Lerp(x, to, step);\ny += step;",
        "public float pace;",
      ),
      /In place of/,
    ],
    [
      unity("x = Mathf.Lerp(x, new Vector3(0, x.y + turn, 0), 5f * Time.deltaTime);"),
      /In place of/,
    ],
    [unity("rb.AddForce(push); rb.velocity *= 0.95f;"), /works together/],
    [fiber("vel.multiplyScalar(0.9); controls.moveForward(vel.z);"), /works together/],
    [fiber("easing.damp3(eye, aim, 0.25);"), /4\.8 times/],
    [fiber("things.forEach((thing, dt) => { thing.position.lerp(aim, 0.1); });"), /No frame time/],
    [
      godot("pull(self)", "static func pull(n):\n\tn.position = n.position.lerp(spot, 0.1)"),
      /No frame time/,
    ],
    [raylib("ink = ColorLerp(ink, RED, 0.1f);", "Color ink = BLUE;"), /whole numbers/],
    [
      script(
        "let last;\nfunction loop(t) { const dt = (t - last) / 1000; last = t; v *= 0.9; requestAnimationFrame(loop); }",
      ),
      /4\.8 times/,
    ],
    [
      script("function createCanvas() {}\ncreateCanvas();\nfunction draw() { v *= 0.9; }"),
      /4\.8 times/,
    ],
    [
      script(
        "// a news ticker\nfunction loop() { x = lerp(x, to, 0.2 * game.deltaTime); requestAnimationFrame(loop); }",
      ),
      /In place of|4\.8/,
    ],
    [
      {
        ...unity("B.Fade(Time.deltaTime);"),
        "B.cs":
          "using System;\nclass B { static float v; public static void Fade(float dt) { v *= 0.9f; } }",
      },
      /pow/,
    ],
    [
      {
        "a.rs":
          "use macroquad::prelude::*;\nasync fn main() {\nlet goal = get_time();\nlet mut x = 0.0;\nloop {\nx += (goal - x) * 0.1;\nnext_frame().await\n}\n}",
      },
      /pow/,
    ],
    [unity("v *= friction;", "Vector2 v, friction;"), /pow/],
  ]),
)("no fix: %s", (_, files, advice) => {
  const { findings, fixed } = check(files);
  expect(fixed).toEqual(files);
  expect(findings[0].message).toMatch(advice);
});

test("a fix keeps the feel of the rate that it is told", () => {
  const [{ fix }] = check(fiber("v *= 0.9;"), { tunedAt: 30 }).findings;
  expect(fix).toBe(`v *= Math.exp(-${Number((-30 * Math.log(0.9)).toPrecision(7))} * dt);`);
});

test("C gains math.h if it lacks it", () => {
  const text = raylib("v *= 0.9f;", "float v = 1;")["a.c"].replace("#include <math.h>\n", "");
  expect(check({ "a.c": text }).fixed["a.c"]).toContain(
    '#include "raylib.h"\n#include <math.h>\nint',
  );
});
