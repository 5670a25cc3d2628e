import { execFileSync, spawnSync } from "node:child_process";
import { Damper, Glide, Spring } from "dampkit";
import fc from "fast-check";
import { Vector4 } from "three";
import { expect, test } from "vitest";
import { requireCompiler } from "../../cpp/toolchain/native.js";
import { between, expectWithin } from "./helpers.js";

const followers = { Damper, Spring, Glide };
const containers = {
  Float32Array: (numbers) => Float32Array.from(numbers),
  Float64Array: (numbers) => Float64Array.from(numbers),
  Vector4: (numbers) => new Vector4(...numbers),
};
/** In the order of C++'s `Space`. */
const spaces = ["linear", "angle", "rotation", "log"];
const compilerFlags = ["-std=c++20", "-Icpp/include"];

// Every number fits a float, so that both sides are given the same ones.
const float = (min, max) => between(min, max).map(Math.fround);
const four = (part) => fc.tuple(part, part, part, part);
const seconds = fc.oneof(float(0, 0.05), float(0, 3), fc.constant(0));

function scriptFor(kind, space, ownCommands) {
  // A target often stays where it was, or nothing would ever land.
  const vector = fc.oneof(fc.constant([1, 2, 3, 4]), four(float(space === "log" ? 0.1 : -9, 9)));
  const command = fc.constantFrom(...ownCommands, "value", "halfLife");
  // With no half-life, no velocity reaches a destination.
  const step = fc
    .tuple(command, vector, seconds)
    .filter(([name, , number]) => kind !== "Glide" || name !== "halfLife" || number > 0);
  return fc.record({
    kind: fc.constant(kind),
    space: fc.constant(space),
    container: fc.constantFrom(...Object.keys(containers)),
    halfLife: float(kind === "Glide" ? 0.01 : 0, 0.5),
    dampingRatio: fc.oneof(fc.constantFrom(0, 1), float(0, 3)),
    tolerance: fc.constantFrom(0, 2 ** -13, 0.25),
    stopWithin: fc.constantFrom(undefined, undefined, 0.5),
    maxSpeed: fc.oneof(fc.constant(Infinity), float(0.5, 20)),
    edgeHalfLife: fc.oneof(fc.constant(0), float(0.01, 0.5)),
    min: four(fc.oneof(fc.constant(-Infinity), float(-5, 0))),
    max: four(fc.oneof(fc.constant(Infinity), float(0, 5))),
    start: vector,
    steps: fc.array(step, { minLength: 20 }),
  });
}

const following = ["toward", "toward", "track", "track", "snap"];
const kindsOfScript = [
  ...spaces.flatMap((space) =>
    ["Damper", "Spring"].map((kind) => scriptFor(kind, space, following)),
  ),
  scriptFor("Glide", "linear", ["coast", "coast", "coast", "steer", "velocity", "destination"]),
];

function runNative(scripts) {
  const program = "build/run_scripts";
  execFileSync("c++", [...compilerFlags, "tests/cpp/run_scripts.cpp", "-o", program]);
  const words = scripts.map((each) => [
    [each.kind, each.container, each.halfLife, each.dampingRatio, each.tolerance],
    [each.stopWithin ?? -1, spaces.indexOf(each.space), each.maxSpeed, each.edgeHalfLife],
    [each.start, each.min, each.max, each.steps, "end"],
  ]);
  const input = words.flat(Infinity).join(" ");
  return execFileSync(program, { input, encoding: "utf8", maxBuffer: Infinity })
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
}

function runWasm({ kind, container, start, steps, ...options }) {
  const contain = containers[container];
  const { min, max, edgeHalfLife, space, maxSpeed, dampingRatio, ...shared } = options;
  const own = {
    Glide: { min, max, edgeHalfLife },
    Damper: { space, maxSpeed },
    Spring: { space, maxSpeed, dampingRatio },
  };
  const follower = new followers[kind]({ ...shared, ...own[kind], value: contain(start) });
  return steps.map(([command, vector, number]) => {
    if (command === "value") Object.assign(follower.value, contain(vector));
    else if (command === "halfLife") follower.halfLife = number;
    else if (command === "velocity" || command === "destination") follower[command] = vector;
    else if (command === "coast") follower.coast(number);
    else follower[command](contain(vector), number);
    const name = `${kind} of a ${container} in ${options.space} space`;
    return { value: [...follower.value], settled: follower.settled, container, name };
  });
}

test("the native and the WASM followers agree on the same scripts", () => {
  requireCompiler();
  const scripts = kindsOfScript.flatMap((script) => fc.sample(script, 150));
  const native = runNative(scripts);
  const states = scripts.flatMap(runWasm);
  expect(native.length).toBe(states.length);
  states.forEach(({ value, settled, container, name }, step) => {
    const tolerance = container === "Float32Array" ? 1e-5 : 1e-10;
    // The two have different logarithms, so a huge zoom agrees only to its last few digits.
    for (const [axis, part] of value.entries()) {
      expectWithin(part, native[step][axis], Math.max(tolerance, 1e-13 * Math.abs(part)));
    }
    expect(Number(settled), `${name}, step ${step}`).toBe(native[step][4]);
  });
});

test("an unfit C++ type gets one plain compile error", () => {
  requireCompiler();
  const input = `
    #include <dampkit/dampkit.hpp>
    struct Size { float width, height; };
    int main() { dampkit::Spring<Size>({.half_life = 1}).toward({1, 2}, 1); }`;
  const flags = [...compilerFlags, "-fsyntax-only", "-xc++", "-"];
  const { stderr } = spawnSync("c++", flags, { input, encoding: "utf8" });
  expect(stderr.match(/error: .*/g)).toEqual([expect.stringContaining("dampkit::VectorTraits")]);
});
