import { execFileSync } from "node:child_process";
import { Damper, Spring } from "dampkit";
import fc from "fast-check";
import { Vector3 } from "three";
import { expect, test } from "vitest";
import { requireCompiler } from "../../cpp/toolchain/native.js";
import { between, expectWithin } from "./helpers.js";

const followers = { Damper, Spring };
const containers = {
  Float32Array: (numbers) => Float32Array.from(numbers),
  Float64Array: (numbers) => Float64Array.from(numbers),
  Vector3: (numbers) => new Vector3(...numbers),
};

// Every number fits a float, so that both sides are given the same ones.
const float = (min, max) => between(min, max).map(Math.fround);
// A target often stays where it was, or nothing would ever land.
const vector = fc.oneof(fc.constant([1, -2, 3]), fc.tuple(...Array(3).fill(float(-9, 9))));
const seconds = fc.oneof(float(0, 0.05), float(0, 3), fc.constant(0));
const commands = ["toward", "toward", "track", "track", "snap", "value", "halfLife"];
const script = fc.record({
  kind: fc.constantFrom(...Object.keys(followers)),
  container: fc.constantFrom(...Object.keys(containers)),
  halfLife: float(0, 0.5),
  dampingRatio: fc.oneof(fc.constantFrom(0, 1), float(0, 3)),
  tolerance: fc.constantFrom(0, 2 ** -13, 0.25),
  start: vector,
  steps: fc.array(fc.tuple(fc.constantFrom(...commands), vector, seconds), { minLength: 20 }),
});

function runNative(scripts) {
  requireCompiler();
  const program = "build/run_scripts";
  execFileSync("c++", ["-std=c++20", "-Icpp/include", "tests/cpp/run_scripts.cpp", "-o", program]);
  const words = scripts.map((each) => [
    [each.kind, each.container, each.halfLife, each.dampingRatio, each.tolerance, each.start],
    each.steps,
    "end",
  ]);
  const output = execFileSync(program, { input: words.flat(4).join(" "), encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
}

function runWasm({ kind, container, start, steps, ...options }) {
  const contain = containers[container];
  const follower = new followers[kind]({ ...options, value: contain(start) });
  return steps.map(([command, vector, number]) => {
    if (command === "value") Object.assign(follower.value, contain(vector));
    else if (command === "halfLife") follower.halfLife = number;
    else follower[command](contain(vector), number);
    return { value: [...follower.value], settled: follower.settled, container };
  });
}

test("the native and the WASM followers agree on the same scripts", () => {
  const scripts = fc.sample(script, 300);
  const native = runNative(scripts);
  const states = scripts.flatMap(runWasm);
  expect(native.length).toBe(states.length);
  states.forEach(({ value, settled, container }, step) => {
    const tolerance = container === "Float32Array" ? 1e-5 : 1e-10;
    for (const axis of [0, 1, 2]) expectWithin(value[axis], native[step][axis], tolerance);
    expect(Number(settled), `step ${step}`).toBe(native[step][3]);
  });
});
