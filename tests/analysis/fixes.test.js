// How fixes and suggestions are spelled. tests/package/fixes.spec.js compiles and runs them.
import { expect, test } from "vitest";
import {
  bevy,
  check,
  fiber,
  frameLoop,
  godot,
  godotSharp,
  raylib,
  rows,
  script,
  unity,
  unreal,
} from "./helpers.js";

const tenth = "1 - Math.pow(1 - 0.1, 60 * dt)";
const unityTenth = "1f - Mathf.Pow(1f - 0.1f, 60f * Time.unscaledDeltaTime)";
const eye = "for mut tf in &mut eyes { tf.rotation = tf.rotation.slerp(aim, 0.1); }";
const scene = (method, heading = "") => ({
  "a.js": `${heading}\nclass A extends Phaser.Scene { ${method} }`,
});

test.each(
  rows([
    [
      unity(
        "a = Vector3.Lerp(a, b, followSpeed * Time.deltaTime);",
        "public float followSpeed = 5f;",
      ),
      "a = Vector3.Lerp(a, b, 1f - Mathf.Pow(Mathf.Max(0f, 1f - followSpeed / 60f), 60f * Time.deltaTime));",
    ],
    [
      unity("x += (to - x) * 0.1;", "double x;"),
      "x += (to - x) * (1.0 - System.Math.Pow(1.0 - 0.1, 60.0 * Time.unscaledDeltaTime));",
    ],
    [
      unity(
        "var step = pace * Time.deltaTime;\na = Mathf.Lerp(a, 0, step);\nb = Mathf.Lerp(b, 0, step);",
        "public float pace;",
      ),
      "var step = 1f - Mathf.Pow(Mathf.Max(0f, 1f - pace / 60f), 60f * Time.deltaTime);",
    ],
    [unity("x = Mathf.Lerp(x, to, 0.1f);", "void Pause() { Time.timeScale = 0f; }"), unityTenth],
    [unity("Time.timeScale = Mathf.Lerp(Time.timeScale, 1f, 0.1f);"), unityTenth],
    [
      unity("speed /= 1 + drag * Time.deltaTime;", "float speed, drag = 2;"),
      "speed *= Mathf.Pow(Mathf.Max(0f, 1f / (1 + drag / 60f)), 60f * Time.deltaTime);",
    ],
    [
      unity("x = Mathf.Lerp(x, to, Time.deltaTime * a / b);", "int a, b;"),
      "1f - Mathf.Pow(Mathf.Max(0f, 1f - a / 60f / b), 60f * Time.deltaTime)",
    ],
    [
      unity("if (aims) x = Mathf.Lerp(x, 1, 0.1f);\nelse x = Mathf.Lerp(x, 0, 0.1f);"),
      `else x = Mathf.Lerp(x, 0, ${unityTenth});`,
    ],
    [
      {
        "B.cs":
          "using UnityEngine;\nclass B : MonoBehaviour { float speed; void Update() { speed += 0.5f; } }",
        ...unity("speed = Mathf.Lerp(speed, 1, 0.1f);", "float speed;"),
      },
      unityTenth,
    ],
    [
      godotSharp("Position = Position.Lerp(spot, 0.1f);"),
      "Position.Lerp(spot, 1f - Mathf.Pow(1f - 0.1f, 60f * (float)delta));",
    ],
    [
      fiber("x = clamp(lerp(x, to, 0.1), -9, 9) // stay in"),
      `x = clamp(lerp(x, to, ${tenth}), -9, 9) // stay in`,
    ],
    [fiber("q.copy(q.clone().slerp(t, 0.1));"), `q.copy(q.clone().slerp(t, ${tenth}));`],
    [
      fiber("self.x += (to - self.x) / 10;"),
      "self.x += (to - self.x) * (1 - Math.pow(1 - 1 / 10, 60 * dt));",
    ],
    [
      fiber("x += (to - x) * k * dt;"),
      "x += (to - x) * (1 - Math.pow(Math.max(0, 1 - k / 60), 60 * dt));",
    ],
    [
      fiber("x += (to - x) * k * dt * 60;"),
      "x += (to - x) * (1 - Math.pow(Math.max(0, 1 - k), dt * 60));",
    ],
    [fiber("v *= 1 - drag * dt;"), "v *= Math.pow(Math.max(0, 1 - drag / 60), 60 * dt);"],
    [fiber("y = y * 0.9 + goal * 0.1;"), `y = y * Math.pow(0.9, 60 * dt) + goal * (${tenth});`],
    [
      fiber("y = y * smoothing + goal * (1 - smoothing);", "let smoothing;"),
      "goal * (1 - Math.pow(Math.max(0, smoothing), 60 * dt))",
    ],
    [
      script(
        "new Phaser.Game({ scene: { update } });\nfunction update(time, delta) { x += (9 - x) * 0.1; }",
      ),
      "60 * delta / 1000",
    ],
    [
      fiber("x = lerp(x, to, a + b);", "let a, b;"),
      "1 - Math.pow(Math.max(0, 1 - (a + b)), 60 * dt)",
    ],
    [{ "a.ts": fiber("x = lerp(x, to, k!);", "let k;")["a.js"] }, "Math.max(0, 1 - k!)"],
    [
      script('import "three";\nuseFrame(() => { p.lerp(to, 0.1); });'),
      "useFrame((_state, delta) => { p.lerp(to, 1 - Math.pow(1 - 0.1, 60 * delta)); });",
    ],
    [
      script('import "three";\nuseFrame(state => { p.lerp(to, 0.1); });'),
      "useFrame((state, delta) => {",
    ],
    [
      script('import "three";\nconst delta = 3;\nuseFrame(() => { x += (delta - x) * 0.1; });'),
      "(_state, delta2) => { x += (delta - x) * (1 - Math.pow(1 - 0.1, 60 * delta2)); }",
    ],
    [
      scene("update(t, ms) { this.x += (to - this.x) * k * ms / 1000; }"),
      "1 - k / 60), 60 * ms / 1000)",
    ],
    [
      script("function setup() { createCanvas(9, 9); }\nfunction draw() { x = lerp(x, to, 0.1); }"),
      "Math.pow(1 - 0.1, 60 * deltaTime / 1000)",
    ],
    [
      frameLoop("const dt = clock.getDelta();\nx = lerp(x, to, 0.1);", 'import "three";'),
      `const dt = clock.getDelta();\nx = lerp(x, to, ${tenth});`,
    ],
    [
      godot(
        "var next = vel.lerp(wish, delta * 6)\nnext.y = -fall\nvel = next",
        "var vel := Vector2.ZERO",
      ),
      "var next = vel.lerp(wish, 1.0 - pow(1.0 - 6 / 60.0, 60.0 * delta))\n\tnext.y = -fall\n\tvel = next",
    ],
    [
      godot("x = lerp(x, to, SHARE)", "const SHARE = 0.1\nvar x = 0"),
      "x = lerp(x, to, 1.0 - pow(max(0.0, 1.0 - SHARE), 60.0 * delta))",
    ],
    [
      { "a.gd": "extends Node\nfunc _process(_delta):\n\tscale = scale.lerp(to, 0.1)\n" },
      "pow(1.0 - 0.1, 60.0 * _delta)",
    ],
    [
      unreal("Zoom = FMath::FInterpTo(Zoom, Wanted, Seconds, 6.f);"),
      "FMath::FInterpTo(Zoom, Wanted, (1.0f - FMath::Pow(1.0f - 6.f / 60.0f, 60.0f * Seconds)) / 6.f, 6.f);",
    ],
    [
      {
        "S.cpp":
          '#include "CoreMinimal.h"\nclass SBar : public SCompoundWidget {\nfloat Fill;\nvoid Tick(const FGeometry& Shape, const double Now, const float Step) { Fill = FMath::Lerp(Fill, To, 0.1f); }\n};',
      },
      "60.0f * Step",
    ],
    [
      raylib("x += (to - x) / 8;", "float x = 1;"),
      "x += (to - x) * (1.0f - powf(1.0f - 1.0f / 8, 60.0f * GetFrameTime()));",
    ],
    [
      {
        "a.rs":
          "use macroquad::window::next_frame;\nasync fn main() { let mut x: f32 = 0.0; loop { x += (to - x) * 0.1; next_frame().await } }",
      },
      "macroquad::time::get_frame_time()",
    ],
  ]),
)("%s", (_, files, text) => {
  const { fixed } = check(files);
  expect(Object.values(fixed).at(-1)).toContain(text);
  const again = check(fixed);
  expect(again.findings.filter(({ kind }) => kind !== "step")).toEqual([]);
  expect(again.fixed).toEqual(fixed);
});

test.each(
  rows([
    [
      unity("rb.velocity *= 0.9f;"),
      "rb.velocity *= Mathf.Pow(0.9f, 60f * Time.unscaledDeltaTime);",
      /being scaled/,
    ],
    [
      fiber("v = v.multiplyScalar(0.9);"),
      "v = v.multiplyScalar(Math.pow(0.9, 60 * dt));",
      /being scaled/,
    ],
    [
      raylib("v *= 0.9f;", "float v = 1;"),
      "v *= powf(0.9f, 60.0f * GetFrameTime());",
      /being scaled/,
    ],
    [godot("v *= 0.9"), "v *= pow(0.9, 60.0 * delta)", /being scaled/],
    [frameLoop("x += (5 - x) * 0.1;"), `x += (5 - x) * (${tenth});`, /measure or pass in/],
    [
      scene("update() { this.x = lerp(this.x, to, 0.1); }"),
      `this.x = lerp(this.x, to, ${tenth});`,
      /measure or pass in/,
    ],
    [
      script(
        "let last = performance.now();\nfunction go(now) {\nconst ms = now - last; last = now; x = lerp(x, to, 0.1); requestAnimationFrame(go);\n}\nrequestAnimationFrame(go);",
      ),
      "x = lerp(x, to, 1 - Math.pow(1 - 0.1, 60 * ms / 1000));",
      /real length of one frame/,
    ],
    [
      godot("scale = scale.lerp(to, 0.1)", "func slow():\n\tEngine.time_scale = 0.5"),
      "scale = scale.lerp(to, 1.0 - pow(1.0 - 0.1, 60.0 * delta))",
      /real length of one frame/,
    ],
    [
      script(
        "function setup() { createCanvas(9, 9); noLoop(); }\nfunction draw() { x = lerp(x, to, 0.1); }",
      ),
      "x = lerp(x, to, 1 - Math.pow(1 - 0.1, 60 * deltaTime / 1000));",
      /real length of one frame/,
    ],
    [
      unity("x = Mathf.Lerp(x, to, 0.1f);", "float Time;"),
      "x = Mathf.Lerp(x, to, 1f - Mathf.Pow(1f - 0.1f, 60f * dt));",
      /measure or pass in/,
    ],
    [
      fiber("things.forEach((thing, dt) => { thing.position.lerp(aim, 0.1); });"),
      `thing.position.lerp(aim, ${tenth});`,
      /keeps its value.* measure or pass in/,
    ],
    [
      bevy(eye),
      "tf.rotation = tf.rotation.slerp(aim, 1.0 - f32::powf(1.0 - 0.1, 60.0 * time.delta_secs()));",
      /keeps its value/,
    ],
    [
      bevy("for mut e in &mut eyes { e.far += (to - e.far) * 6.0 * time.delta_secs_f64(); }"),
      "e.far += (to - e.far) * (1.0 - f64::powf(1.0 - 6.0 / 60.0, 60.0 * time.delta_secs_f64()));",
      /keeps its value/,
    ],
    [
      unity("head.rotation = Quaternion.Slerp(head.rotation, look, 0.1f);", "Animator animator;"),
      `head.rotation = Quaternion.Slerp(head.rotation, look, ${unityTenth});`,
      /keeps its value/,
    ],
    [
      unity(
        "Glide();",
        "void FixedUpdate() { Glide(); }\nvoid Glide() { x = Mathf.Lerp(x, to, 0.1f); }",
      ),
      `x = Mathf.Lerp(x, to, ${unityTenth});`,
      /at no other time/,
    ],
    [
      unity(
        "",
        "IEnumerator Fade() { for (int i = 0; i < 30; i++) { x = Mathf.Lerp(x, to, 0.1f); yield return null; } }",
      ),
      `x = Mathf.Lerp(x, to, ${unityTenth});`,
      /at no other time/,
    ],
    [
      unity("glow = Mathf.Lerp(glow, Random.Range(8f, 12f), 0.1f);"),
      `glow = Mathf.Lerp(glow, Random.Range(8f, 12f), ${unityTenth});`,
      /plain smoothing/,
    ],
    [
      scene("update(t, dt) { this.x = lerp(this.x, to, 0.1); }", 'import { Math } from "phaser";'),
      "this.x = lerp(this.x, to, 1 - Math.pow(1 - 0.1, 60 * dt / 1000));",
      /pow can be called/,
    ],
    [
      unity(
        "var k = 6 * Time.deltaTime;\na = Mathf.Lerp(a, 0, k);\nxs[0] = Mathf.Lerp(xs[0], 0, k);",
      ),
      "var k = 1f - Mathf.Pow(1f - 6 / 60f, 60f * Time.deltaTime);",
      /other lines that use this variable/,
    ],
  ]),
)("only a suggestion: %s", (_, files, suggestion, advice) => {
  const { findings, fixed } = check(files);
  expect(fixed).toEqual(files);
  expect(findings[0]).toMatchObject({
    fix: null,
    suggestion,
    message: expect.stringMatching(advice),
  });
});

test.each(
  rows([
    [fiber("mesh.rotation.y += 0.01;"), /Multiply the amount/],
    [
      unity("if (left > 0) { transform.position += Vector3.right * 0.5f; left--; }"),
      /Multiply the amount/,
    ],
    [unity("if (left > 0) { x = Mathf.Lerp(x, to, 0.1f); left--; }"), /works together/],
    [unity("m *= 0.95f; pos += m;", "float m, pos;"), /works together/],
    [unity("m *= 0.95f; transform.Translate(m);", "Vector3 m;"), /works together/],
    [fiber("v *= 0.9; v += 0.5;"), /works together/],
    [
      fiber("for (const p of sparks) { p.alpha *= 0.9; if (--p.life < 0) drop(p); }"),
      /works together/,
    ],
    [
      {
        ...fiber("ship.velocity *= 0.9; move();", 'import { move } from "./b.js";'),
        "b.js": "export function move() { ship.x += ship.velocity; }",
      },
      /works together/,
    ],
    [unity("rb.AddForce(push); rb.velocity *= 0.95f;"), /works together/],
    [fiber("vel.multiplyScalar(0.9); controls.moveForward(vel.z);"), /works together/],

    [unity("x += (to - x) / 8;", "int x, to;"), /whole numbers/],
    [fiber("el.scrollTop += (to - el.scrollTop) * 0.1;"), /whole numbers/],
    [fiber("xs[0] += (to - xs[0]) * 0.1;", "const xs = new Int16Array(9);"), /keeps its value/],
    [
      script("createCanvas();\nfunction draw() { ink = lerpColor(ink, to, 0.1); }"),
      /whole numbers/,
    ],
    [fiber("at += (to - at) * 0.1; show(frames[at]);"), /whole numbers/],
    [raylib("ink = ColorLerp(ink, RED, 0.1f);", "Color ink = BLUE;"), /whole numbers/],
    [godot("x += (to - x) * 0.1", "var x := 0"), /whole numbers/],

    [
      unity(
        "float step = pace * Time.deltaTime;\nx = Mathf.Lerp(x, to, step);\ny += step;",
        "public float pace;",
      ),
      /In place of/,
    ],
    [unity("v *= friction;", "Vector2 v, friction;"), /pow/],
    [fiber("x = lerp(x, to, 100 * dt);"), /jumps/],
    [{ "a.ts": fiber("x += (to - x) * k!;")["a.js"] }, /pow/],
    [frameLoop("cur += (to - cur) * 0.1;\nskew(cur - prev);\nprev = cur;"), /works together/],
    [
      unity(
        "SetFov(Mathf.Lerp(start, to, 6 * Time.deltaTime));",
        "void SetFov(float to) { eye.fov = to; }",
      ),
      /plain smoothing/,
    ],
    [fiber("size.set(0.8, 0.8, 0.8);\nmatrix.scale(size);"), /pow/],
    [fiber("body.scale(damping);"), /pow/],
    [fiber("easing.damp3(eye, aim, 0.25);"), /4\.8 times/],
    [
      script("createCanvas();\nShip.prototype.draw = function () { this.v *= 0.9; };"),
      /^If this runs/,
    ],
    [{ "a.gd": "extends RefCounted\nfunc _process(delta):\n\tv *= 0.9\n" }, /^If this runs/],
    [
      {
        "a.rs":
          "use macroquad::prelude::*;\nasync fn main() {\nlet goal = get_time();\nlet mut x = 0.0;\nloop {\nx += (goal - x) * 0.1;\nnext_frame().await\n}\n}",
      },
      /whole numbers/,
    ],
  ]),
)("no fix: %s", (_, files, advice) => {
  const { findings, fixed } = check(files);
  expect(fixed).toEqual(files);
  expect(findings.map(({ message }) => message)).toContainEqual(expect.stringMatching(advice));
});

test("a share of 1 is no smoothing", () => {
  expect(check(unity("x = Mathf.Lerp(x, to, follow);", "float follow = 1;")).findings).toEqual([]);
});

test("a fix keeps the feel of the rate that it is told", () => {
  const [{ fix, suggestion }] = check(fiber("x = lerp(x, to, 0.1);"), { tunedAt: 30 }).findings;
  expect([fix, suggestion]).toEqual(["x = lerp(x, to, 1 - Math.pow(1 - 0.1, 30 * dt));", null]);
});

test("a line that works together with another has no suggestion, as taking it would do harm", () => {
  expect(check(fiber("v *= 0.9; x += v;")).findings[0]).toMatchObject({
    kind: "factor",
    suggestion: null,
  });
});
