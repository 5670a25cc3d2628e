// Runs both sides of the manual's table for maath, and expects the same motion of them.
import { readFileSync } from "node:fs";
import * as kit from "dampkit";
import { easing } from "maath";
import * as THREE from "three";
import { expect, test } from "vitest";

const [, section] = readFileSync("docs/migrating.md", "utf8").match(/^## From maath$(.*?)^#/ms);
const rows = [...section.matchAll(/^\| `(damp\w*)(\(.*?\))` +\| (.*)\|$/gm)].map(
  ([, name, args, cell]) => ({
    name,
    theirs: `easing.${name}${args}`,
    ours: [...cell.matchAll(/`(.*?)`/g)].map(([, code]) => code).join(";"),
  }),
);

const turn = () => new THREE.Quaternion().setFromEuler(new THREE.Euler(0.2, 0.5, 0));
const pose = new THREE.Matrix4().compose(
  new THREE.Vector3(1, 2, 3),
  turn(),
  new THREE.Vector3(2, 2, 2),
);
const point = [2, 1, 0];

/** For each function, what it moves, and every form of target that it takes. */
const uses = {
  damp: [[() => ({ x: 1 })], [3]],
  dampAngle: [[() => ({ x: 3 })], [-3]],
  damp2: [
    [() => new THREE.Vector2(), () => new THREE.Vector3(0, 0, 5)],
    [2, [1, 2], new THREE.Vector2(0, 2), new THREE.Vector3(1, 2, 3)],
  ],
  damp3: [
    [() => new THREE.Vector3()],
    [2, point, new THREE.Vector3(...point), { x: 1, y: 2, z: 3 }],
  ],
  damp4: [[() => new THREE.Vector4()], [2, [1, 2, 3, 4], new THREE.Vector4(1, 2, 3, 4)]],
  dampE: [
    [() => new THREE.Euler(3, 0, 0)],
    [[-3, 1, 0], [-3, 1, 0, "XYZ"], new THREE.Euler(-3, 1, 0)],
  ],
  dampC: [
    [() => new THREE.Color("white")],
    ["orange", 0x3080ff, [1, 0.5, 0], new THREE.Color("teal")],
  ],
  dampQ: [[() => new THREE.Quaternion()], [turn(), turn().toArray()]],
  dampS: [[() => new THREE.Spherical(1, 1, 3)], [new THREE.Spherical(9, 2, -3), [9, 2, -3]]],
  // maath reads an array row by row.
  dampM: [[() => new THREE.Matrix4()], [pose, pose.clone().transpose().toArray()]],
  dampLookAt: [
    [() => new THREE.PerspectiveCamera().translateZ(5), () => new THREE.Mesh().translateZ(-5)],
    [1, point, new THREE.Vector3(...point)],
  ],
};

const numbersOf = (a) =>
  a.quaternion?.toArray() ??
  a.toArray?.().slice(0, a.isEuler ? 3 : 16) ??
  Object.values(a).filter(Number.isFinite);

/** The numbers of `a` after that many seconds of the code. */
function after(seconds, code, [a, b]) {
  const t = 0.25;
  const [mesh, goal] = [new THREE.Object3D(), new THREE.Object3D()];
  const tuning = { halfLife: kit.toHalfLife("smoothTime", t), dampingRatio: 1 };
  const scope = { ...kit, easing, a, b, t, tuning, dt: 1 / 100, mesh, goal };
  const step = new Function(...Object.keys(scope), code);
  for (let frame = 0; frame < seconds * 100; frame++) step(...Object.values(scope));
  return numbersOf(a);
}

test("the manual names every easing function of maath", () => {
  expect(rows.map(({ name }) => name).sort()).toEqual(Object.keys(uses).sort());
  for (const name of Object.keys(easing)) expect(section).toMatch(new RegExp(`\`${name}[(\`]`));
});

test.each(rows)("the recipe for $name moves as maath does", ({ name, theirs, ours }) => {
  const [starts, targets] = uses[name];
  for (const [start, target] of starts.flatMap((start) => targets.map((each) => [start, each]))) {
    for (const seconds of [0.2, 3]) {
      const expected = after(seconds, theirs, [start(), target]);
      expect(after(seconds, ours, [start(), target]), JSON.stringify(target)).toEqual(
        expected.map((n) => expect.closeTo(n, 1.5)),
      );
    }
  }
});

test("under a turned parent, the recipe for dampLookAt ends facing the point, as maath does", () => {
  const { theirs, ours } = rows.find(({ name }) => name === "dampLookAt");
  const miss = (code) => {
    const mesh = new THREE.Mesh();
    new THREE.Group().add(mesh).rotateY(1);
    after(3, code, [mesh, point]);
    return mesh.getWorldDirection(new THREE.Vector3()).angleTo(new THREE.Vector3(...point));
  };
  expect(miss(ours)).toBeLessThan(1e-6);
  expect(miss(theirs)).toBeLessThan(0.01);
});

test("after a retarget maath stops at the target, where a spring passes it", () => {
  const [theirs, ours] = [{ x: 0 }, { x: 0 }];
  const tuning = { halfLife: kit.toHalfLife("smoothTime", 0.25), dampingRatio: 1 };
  const furthest = [0, 0];
  for (let frame = 0; frame < 200; frame++) {
    const x = frame < 10 ? 10 : 2.2;
    easing.damp(theirs, "x", x, 0.25, 0.01);
    kit.smooth(ours, { x }, tuning, 0.01);
    for (const [i, follower] of [theirs, ours].entries())
      furthest[i] = Math.max(furthest[i], follower.x);
  }
  expect(furthest[0]).toBeCloseTo(2.2, 9);
  expect(furthest[1]).toBeGreaterThan(2.5);
});
