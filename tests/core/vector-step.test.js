// {x, y, z} has a short way into WASM, and an array of three takes the general one.
import { Damper, Spring } from "dampkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { between, forAll, makeFollower } from "./helpers.js";

const three = fc.oneof(fc.constant([1, -2, 3]), fc.tuple(...Array(3).fill(between(-9, 9))));
const seconds = fc.oneof(between(0, 0.05), between(0, 3), fc.constantFrom(0, Infinity));
const options = fc.record(
  {
    halfLife: seconds,
    dampingRatio: fc.oneof(fc.constantFrom(0, 1), between(0, 3)),
    velocity: three,
    tolerance: fc.constantFrom(0, 0.25),
    stopWithin: between(0, 2),
    maxSpeed: between(0, 50),
    space: fc.constantFrom("linear", "angle"),
  },
  { requiredKeys: ["halfLife"] },
);
const named = ([x, y, z]) => ({ x, y, z });
const spelling = fc.constantFrom(named, (numbers) => numbers);
const command = fc.constantFrom("toward", "toward", "track", "track", "snap", "value", "halfLife");
const steps = fc.array(fc.tuple(command, three, seconds, spelling), { minLength: 20 });

function perform(follower, name, vector, number) {
  if (name === "value") follower.value = vector;
  else if (name === "halfLife") follower.halfLife = number;
  else follower[name](vector, number);
  return [Object.values(follower.value), Object.values(follower.velocity ?? []), follower.settled];
}

test("a vector moves exactly as an array does, with any options", () => {
  forAll(
    fc.constantFrom(Damper, Spring),
    options,
    three,
    steps,
    (Follower, given, start, script) => {
      const vector = makeFollower(Follower, { ...given, value: named(start) });
      const array = makeFollower(Follower, { ...given, value: [...start] });
      for (const [name, numbers, number, spell] of script) {
        const target = name === "value" ? named(numbers) : spell(numbers);
        expect(perform(vector, name, target, number)).toEqual(
          perform(array, name, [...numbers], number),
        );
      }
    },
  );
});
