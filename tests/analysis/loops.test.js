// Loops that a program drives itself, caps, and the files that hold them.
import { expect, test } from "vitest";
import { check, frameLoop, kindsIn, raylib, rows, script, unity } from "./helpers.js";

const sdl = (body, before = "") => ({
  "a.c": `#include <SDL.h>\nfloat x;\nvoid move(void) { x += 0.5f; }\nint main(void) {\n${before}\nwhile (isOpen) {\n${body}\nSDL_RenderPresent(screen);\n}\n}`,
});
const sketch = (body, setup = "") =>
  script(`function setup() { createCanvas(9, 9); ${setup} }\nfunction draw() { ${body} }`);

test.each(
  rows([
    [frameLoop("ship.x += 3;"), "loop"],
    [
      script(
        "var next = window.requestAnimationFrame || window.webkitRequestAnimationFrame;\nfunction go() { ship.x += 3; next(go); }\nnext(go);",
      ),
      "loop",
    ],
    [frameLoop("if (++wait > 90) { wait = 0; spawn(); }"), "loop"],
    [frameLoop("mixer.update(0.016);"), "loop"],
    [
      script("class Game { run() { this.ship.x += 3; requestAnimationFrame(() => this.run()); } }"),
      "loop",
    ],
    [
      script(
        "class Game { run() { this.ship.x += 3; requestAnimationFrame(this.run.bind(this)); } }",
      ),
      "loop",
    ],
    [
      script(
        "function run(update) { const go = () => { update(); requestAnimationFrame(go); }; go(); }\nrun(() => { ship.x += 3; });",
      ),
      "loop",
    ],
    [script("renderer.setAnimationLoop(() => { cube.rotation.y += 0.01; });"), "loop"],
    [script("(function go() { requestAnimationFrame(go); cube.rotation.x += 0.01; })();"), "loop"],
    [
      script(
        "requestAnimationFrame(function go() { x += (9 - x) * 0.1; requestAnimationFrame(go); });",
      ),
      "factor",
    ],
    [
      script(
        "function wait() { if (isThere()) return; if (tries++ < 100) requestAnimationFrame(wait); }",
      ),
      "count",
    ],
    [sdl("move();"), "loop"],
    [raylib("if (IsKeyDown(KEY_LEFT)) hero.x -= 2;", "Vector2 hero = { 0 };"), "loop"],
    [
      {
        "a.rs":
          "use macroquad::prelude::*;\nasync fn main() { let mut x = 0.0; loop { x += 0.5; next_frame().await } }",
      },
      "loop",
    ],

    // It measures time, so each line is judged alone.
    [
      frameLoop("const dt = clock.getDelta(); ship.y += 9 * dt; ship.x += 3;", 'import "three";'),
      "step",
    ],
    [frameLoop("x += (5 - x) * 0.1;"), "factor"],

    [
      script(
        "function go(now) { requestAnimationFrame(go); if (now - then < 1000 / 60) return; then = now; ship.x += 3; }",
      ),
      "",
    ],
    [
      frameLoop(
        "const now = Date.now(), gone = now - then;\nif (gone > interval) { then = now - (gone % interval); ship.x += 3; }",
      ),
      "",
    ],
    [
      script(
        "function go(now) { lag += now - last; last = now; while (lag >= 16) { ship.x += 3; lag -= 16; } requestAnimationFrame(go); }",
      ),
      "",
    ],
    [frameLoop("draw(ship);"), ""],
    [
      frameLoop(
        "frames++;\nif (performance.now() - since > 1000) { show(frames); frames = 0; since = performance.now(); }",
      ),
      "",
    ],
    [
      script(
        "function go() { ship.x += 3; setTimeout(() => requestAnimationFrame(go), 1000 / 30); }\ngo();",
      ),
      "",
    ],
    [script("gsap.ticker.fps(30);\ngsap.ticker.add(() => { ship.x += 3; });"), ""],
    [
      script(
        "new Phaser.Game({ fps: { limit: 60 } });\nclass A extends Phaser.Scene { update() { this.ship.x += 3; } }",
      ),
      "",
    ],
    [sketch("ship.x += 3;"), ""],
    [sketch("ship.x += 3;", "frameRate(240);"), "step"],
    [sdl("move(); SDL_Delay(16);"), ""],
    [raylib("hero.x -= 2;", "Vector2 hero = { 0 };\nif (isSlow) SetTargetFPS(60);"), "loop"],
    [unity("x += 0.5f;", "void Start() { Application.targetFrameRate = 60; }"), ""],
    [
      unity(
        "x += 0.5f;",
        "void Start() { Application.targetFrameRate = 60; QualitySettings.vSyncCount = 1; }",
      ),
      "step",
    ],
    [
      {
        ...unity("x += 0.5f;", "void Start() { Application.targetFrameRate = 60; }"),
        "QualitySettings.asset": "  vSyncCount: 1",
      },
      "step",
    ],
  ]),
)("%s", (_, files, kinds) => expect(kindsIn(files)).toBe(kinds));

test("a loop is one error that lists what it reaches, and none of that is fixed", () => {
  const files = {
    ...frameLoop("for (const each of things) each.update();\neye.x += (to - eye.x) * 0.1;"),
    "b.js": "class Ship {\n  update() {\n    this.x += 3;\n  }\n}\nclass Rock { update() {} }",
  };
  const { findings, fixed } = check(files);
  expect(findings).toMatchObject([
    { kind: "loop", severity: "error", file: "a.js", line: 2, fix: null },
  ]);
  expect(findings[0].related).toEqual([
    { file: "a.js", line: 4, column: 1 },
    { file: "b.js", line: 3, column: 5 },
  ]);
  expect(findings[0].message).toMatch(/fixed step/);
  expect(fixed).toEqual(files);
});

test("under a cap of 60 a step is no finding, and one note says what remains", () => {
  const { findings, notes } = check(
    raylib("hero.x -= 2;\nhero.y += 2;", "Vector2 hero = { 0 };\nSetTargetFPS(60);"),
  );
  expect(findings).toEqual([]);
  expect(notes).toEqual([expect.stringMatching(/a\.c:5 caps .* 60 fps.* slows down/)]);
});

test.each(
  rows([
    [unity("x = Mathf.Lerp(x, to, 0.1f);", "void Start() { Application.targetFrameRate = 999; }")],
    [
      unity(
        "x = Mathf.Lerp(x, to, 0.1f);",
        "void Start() { if (isPhone) Application.targetFrameRate = 30; }",
      ),
    ],
    [sketch("x = lerp(x, to, 0.1);", "frameRate(240);")],
  ]),
)("the feel is still that of 60 fps: %s", (_, files) => {
  const { tunedAt, findings } = check(files);
  expect([tunedAt, findings[0].halfLife]).toEqual([60, expect.closeTo(0.1096, 4)]);
});

const easing = "useFrame((state, dt) => {\n  x += (5 - x) * 0.1;\n});";

test.each([
  [
    "a.html",
    `<!doctype html>\n<p>x += 1 < 2</p>\n<!-- <script>y *= 0.9</script> -->\n<script>\n${easing}\n</script>`,
    6,
  ],
  [
    "a.vue",
    `<template>\n  <p>{{ x }}</p>\n</template>\n<script setup lang="ts">\n${easing}\n</script>`,
    6,
  ],
  ["a.svelte", `<script>\n${easing}\n</script>\n{#if x}<p/>{/if}`, 3],
  ["a.js", `const data = [${"1,".repeat(20_000)}];\n${easing}`, 3],
  ["a.js", `// old\n${easing}`.replaceAll("\n", "\r"), 3],
])("a site has its true line, and a fix, in %s", (path, text, line) => {
  const { findings, fixed } = check({ [path]: text });
  expect(findings).toMatchObject([{ kind: "factor", line, column: 3, fix: expect.any(String) }]);
  expect(check(fixed).findings).toEqual([]);
});

test("minified code is left out", () => {
  expect(check(script("a.x+=1;".repeat(500))).leftOut).toEqual(["a.js"]);
});
