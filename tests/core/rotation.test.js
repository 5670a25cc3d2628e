import { dampAngle, dampQuaternion } from "dampkit";
import fc from "fast-check";
import { Euler, Object3D, Quaternion } from "three";
import { expect, test } from "vitest";
import { between, expectWithin, extreme, extremeSize, forAll } from "./helpers.js";

const degree = Math.PI / 180;
const turn = (...angles) => new Quaternion().setFromEuler(new Euler(...angles));
const negated = ({ x, y, z, w }) => new Quaternion(-x, -y, -z, -w);

test.each([
  [10, 1100, 15],
  [350, 10, 360],
  [-710, 350, -720],
])("half of the way from %d° to %d° is %d°", (from, to, expected) => {
  expectWithin(dampAngle(from * degree, to * degree, Math.LN2, 1) / degree, expected, 1e-10);
});

test("an object's rotation follows its quaternion, the short way", () => {
  const object = new Object3D();
  const result = dampQuaternion(object.quaternion, negated(turn(0, 21 * degree, 0)), Math.LN2, 1);
  expect(result).toBe(object.quaternion);
  expectWithin(object.rotation.y / degree, 10.5, 1e-12);
});

test("q to q or -q stays q, as does a frame of no time", () => {
  const q = turn(1, 2, 3);
  for (const target of [q, negated(q)])
    expect(dampQuaternion(q.clone(), target, 5, 1).equals(q)).toBe(true);
  expect(dampQuaternion(q.clone(), turn(0, 1, 0), 5, -1).equals(q)).toBe(true);
});

test("an infinite rate arrives exactly", () => {
  const target = turn(0.1, 0.2, 0.3);
  expect(dampQuaternion(new Quaternion(), target, Infinity, 0.01).equals(target)).toBe(true);
});

test("it agrees with three.js's slerp", () => {
  const rotation = fc
    .tuple(between(-3, 3), between(-3, 3), between(-3, 3))
    .map((each) => turn(...each));
  forAll(rotation, rotation, between(0, 0.5), (from, to, dt) => {
    fc.pre(from.angleTo(to) > 0.1 && Math.abs(from.dot(to)) > 1e-9); // three.js lerps small turns
    const expected = from.clone().slerp(to, 1 - Math.exp(-5 * dt));
    const actual = dampQuaternion(from.clone(), to, 5, dt);
    for (const key of "xyzw") expectWithin(actual[key], expected[key], 1e-12);
  });
});

test("extreme values stay finite", () => {
  const wild = fc.record({ x: extreme, y: extreme, z: extreme, w: extreme.filter(Boolean) });
  forAll(wild, wild, extremeSize, extreme, (...args) => {
    expect(Object.values(dampQuaternion(...args)).every(Number.isFinite)).toBe(true);
  });
});

test.each([1, -1, 3, -3, 101])(
  "a half turn of %d pi goes as an angle is written, and one way for a quaternion",
  (halves) => {
    expectWithin(
      dampAngle(0.3, 0.3 + halves * Math.PI, Math.LN2, 1),
      0.3 + (Math.sign(halves) * Math.PI) / 2,
      1e-12,
    );
    for (const target of [turn(0, halves * Math.PI, 0), negated(turn(0, halves * Math.PI, 0))]) {
      const half = dampQuaternion(new Quaternion(), target, Math.LN2, 1);
      for (const key of "xyzw") expectWithin(half[key], turn(0, Math.PI / 2, 0)[key], 1e-12);
    }
  },
);

test("q and -q are one target at a half turn about any axis", () => {
  const angles = fc.tuple(between(-3, 3), between(-3, 3), between(-3, 3));
  forAll(angles, angles, (start, [x, y, z]) => {
    fc.pre(Math.hypot(x, y, z) > 0.1);
    const target = new Quaternion(x, y, z, 0).normalize().multiply(turn(...start));
    const [a, b] = [target, negated(target)].map((to) => dampQuaternion(turn(...start), to, 1, 1));
    for (const key of "xyzw") expectWithin(a[key], b[key], 1e-12);
  });
});
