// The lab's reader of code, which needs no DOM.
import fc from "fast-check";
import { expect, test } from "vitest";
import { judge } from "../../web/figures/lab/reader/judge.ts";
import { readValues } from "../../web/figures/lab/reader/values.ts";
import { strings } from "../../web/figures/lab/strings.ts";
import { Voice } from "../../web/stage/voice.ts";

const read = (code, values = "", tunedAt = 60) => judge(code, readValues(values), tunedAt);
const messageOf = (...given) => new Voice(strings).explain(read(...given).refusal);
const ofShare = (share, fps = 60) => -Math.LN2 / (fps * Math.log(1 - share));
const ofRate = (rate) => Math.LN2 / rate;

const unity =
  "float pace = 5f;\ntransform.position = Vector3.Lerp(transform.position, hero.position, pace * Time.deltaTime);";
const godot = "var w := delta * 8.0\nposition = position.lerp(spot, w)";
const unreal = "Zoom = FMath::FInterpTo(Zoom, Wanted, DeltaTime, 4.f);";

test.each([
  ["x = lerp(x, target, 0.1)", false, 0.1096],
  ["camX += (player.x - camX) / 8;", false, 0.0865],
  ["y = y * 0.95 + goal * 0.05", false, 0.2252],
  ["camera.position.lerp(aim, 0.2) // chase", false, 0.0518],
  [unity, false, 0.1328],
  [godot, false, 0.0807],
  [unreal, false, 0.1674],
  ["speed *= 0.9", false, 0.1096],
  ["x = lerp(x, target, 1 - exp(-5 * dt))", true, 0.1386],
  ["const t = 1 - Math.pow(0.01, delta);\nmesh.position.lerp(to, t);", true, 0.1505],
  ["v = Mathf.Lerp(goal, v, Mathf.Pow(1f - 0.9f, Time.deltaTime));", true, 0.301],
  ["r = THREE.MathUtils.damp(r, wanted, 4, dt)", true, 0.1733],
  ["x = lerp(x, target, 1 - exp(-5))", false, 0.0023],
  ["eye.smooth_nudge(&spot, 3.0, time.delta_secs());", true, ofRate(3)],
  ["let k: f32 = 1.0 - 0.5_f32.powf(dt / 0.2);\n*v += (aim - *v) * k;", true, 0.2],
  ["func _process(delta):\n\tyaw = lerp_angle(yaw, atan2(a, b), 0.2) # turn", false, ofShare(0.2)],
  ["SetAim(FMath::RInterpTo(GetAim(), Foe->Aim, DeltaTime, 6.f));", false, ofShare(0.1)],
  ["a.x += (b.x + 4 - a.x) * 0.3\na.y += (b.y - a.y) * 0.3", false, ofShare(0.3)],
  ["Tilt = FMath::FInterpTo(Tilt, 1.5f, DeltaTime, 1.5f);", false, ofShare(1.5 / 60)],
  ["let x = 0;\nx = x * 0.9 + 10;", false, ofShare(0.1)],
  ["const dt = 1 / 60;\nx = lerp(x, to, 1 - Math.exp(-5 * dt));", false, ofRate(5)],
  ["x += (to - x) * 0.006 * deltaMs", false, ofShare(0.1)],
  ["smooth(mesh.position, target, 0.15, dt)", true, 0.15],
  ["smooth(mesh.position, target, 0.15, 1 / 60);", false, 0.15],
])("%s", (code, independent, halfLife) => {
  const { verdict } = read(code);
  expect(verdict).toMatchObject({ independent, halfLife: expect.closeTo(halfLife, 4) });
  if (independent) return expect(verdict.fix).toBeNull();
  expect(read(verdict.fix).verdict).toMatchObject({
    independent: true,
    halfLife: expect.closeTo(halfLife, 4),
  });
});

test("a fix keeps the reader's names and language, and the feel at the tuned rate", () => {
  const rate = (share, fps = 60) => Number((-fps * Math.log(1 - share)).toPrecision(7));
  expect(read(godot).verdict.fix).toBe(
    `position = position.lerp(spot, 1 - exp(-${rate(8 / 60)} * delta))`,
  );
  expect(read("p = Vector3.Lerp(p, new Vector3(a, b), .1f);").verdict.fix).toBe(
    `p = Vector3.Lerp(p, new Vector3(a, b), 1.0f - Mathf.Exp(-${rate(0.1)}f * Time.deltaTime));`,
  );
  expect(read("v *= 0.9", "", 30).verdict.fix).toBe(`v *= exp(-${rate(0.1, 30)} * dt)`);
});

test("only lerps that do not clamp overshoot", () => {
  expect([unity, unreal, godot].map((code) => read(code).verdict.overshoot)).toEqual([
    null,
    null,
    expect.closeTo(1 / 8, 6),
  ]);
});

test("a lerp with its ends swapped is noticed", () => {
  expect(read("x = lerp(x, to, pow(0.01, dt))").verdict.isBackward).toBe(true);
  for (const code of ["x = lerp(to, x, pow(0.01, dt))", "x = lerp(x, to, 0.1)", godot]) {
    expect(read(code).verdict.isBackward, code).toBe(false);
  }
});

test("what is no decay gets a verdict and no fix", () => {
  expect(read("x = move_toward(x, to, 4.0 * delta)").verdict.independent).toBe(true);
  for (const code of [
    "x = move_toward(x, to, 0.1)",
    "v += (to - x) * 0.1; v *= 0.8; x += v",
    "x = Mathf.SmoothDamp(x, to, ref v, 0.3f);",
  ]) {
    expect(read(code).verdict, code).toMatchObject({ independent: false, fix: null });
  }
});

test("SmoothDamp follows a critically damped spring", () => {
  const step = read("x = Mathf.SmoothDamp(x, to, ref v, 0.5f);").verdict.createStep(1);
  let x = 1;
  for (let frame = 0; frame < 500; frame++) x = step(x, 0, 0.001);
  expect(x).toBeCloseTo(3 * Math.exp(-2), 3);
});

test("a name with no value gets a field, and no verdict until it has one", () => {
  const code = "x = lerp(x, home + offset, 1 - exp(-pull * tick))";
  expect(read(code, "pull=5")).toMatchObject({
    fields: ["pull", "tick"],
    refusal: { key: "needsValues" },
  });
  expect(read(code, "pull=0; tick=s").fields).toEqual(["pull", "tick"]);
  expect(read(code, "pull=5; tick=s").verdict.halfLife).toBeCloseTo(ofRate(5), 9);
  expect(read(code, "pull=0.005 tick=ms").verdict.independent).toBe(true);
  expect(read(code, "pull=5; tick=1/60").verdict.independent).toBe(false);
});

test("a name that is both the target and the speed needs its value", () => {
  expect(read("v = lerp(v, top, top * dt)").refusal).toBeDefined();
  expect(read("v = lerp(v, top, top * dt)", "top=6").verdict.halfLife).toBeCloseTo(ofShare(0.1), 9);
});

test("a dt that may be in milliseconds is asked about", () => {
  const code = "x += (to - x) * 5 * delta / 1000";
  expect(read(code)).toMatchObject({ fields: ["delta"], refusal: { key: "whichUnit" } });
  expect(read(code, "delta=ms").verdict.overshoot).toBeCloseTo(0.2, 6);
});

test.each([
  ["x = lerp(x, target,", /^Line 1, column 20: .*“target,”/],
  ["// mine\nfloat a = 1f; x = wobble(x, target)", /^Line 2, column 19: .*“wobble/],
  ["x = Mathf.Lerp(x, to, 5f * Time.fixedDeltaTime);", /fixed step/],
  ["if (on) x *= 0.9", /^Line 1, column 1: .*“if”/],
  ["dt = (now - then) / 1000; x *= exp(-dt)", /supplies the frame's time/],
  ["x = Mathf.Lerp(x, to, 1 / 8);", /whole numbers/],
  ["x = move_toward(x, 0, 300)", /other distances/],
  ["x = lerp(a, b, 0.5)", /carries over/],
  ["x += 3 * dt", /no target/],
  ["v *= 0.95; x += v * dt", /“x” has no target.*test “v”/],
  ["x = constructor.constructor('globalThis.ran = 1')(x)", /cannot work out/],
  ["x *= 0.9".padEnd(2001), /2000 characters/],
  [`x *= ${"(".repeat(51)}0.9${")".repeat(51)}`, /50 levels/],
  [`x *= ${"-".repeat(1900)}1`, /50 levels/],
])("refusal %#", (code, message) => expect(messageOf(code)).toMatch(message));

test("no text makes it hang, throw or run anything", () => {
  const pieces =
    `x = x = += *= lerp( exp( Mathf.Lerp( .lerp( .set( pow( ( ) ) [ ] { } , , ; . :: -> := ? : + - * / ** & " # //
    /* x x to dt 0.1 5f 1e999 0 float let new this __proto__ constructor globalThis.ran=1`.split(
      / +/,
    );
  const piece = fc.constantFrom(...pieces, " ");
  const mutated = fc
    .tuple(
      fc.constantFrom(unity, godot, unreal, "a.b[0].lerp(c().d, 0.1)"),
      fc.nat(90),
      fc.nat(4),
      piece,
    )
    .map(([code, at, cut, text]) => code.slice(0, at) + text + code.slice(at + cut));
  const texts = fc.oneof(
    mutated,
    fc.array(piece, { maxLength: 20 }).map((each) => each.join("")),
    fc.tuple(piece, piece).map((each) => each.join("").repeat(2000).slice(0, 2000)),
    fc.string({ unit: "binary" }),
  );
  const voice = new Voice(strings);
  const answers = (code) => {
    const { verdict, refusal } = read(code);
    if (!verdict) expect(voice.explain(refusal)).not.toMatch(/^Line NaN/);
  };
  fc.assert(fc.property(texts, answers), { seed: 1, numRuns: 1500 });
  expect(globalThis.ran).toBeUndefined();
}, 60_000);
