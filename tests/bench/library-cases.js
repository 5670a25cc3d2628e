// The library's calls and their peers, for Node or a browser. All take turns in one process, so the
// engine sees every shape of object, as in a game. Each has a loop of its own, as a user's would.
import { Damper, damp, dampArray, Glide, Spring, smooth, smoothLookAt, springArray } from "dampkit";
import { easing } from "maath";
import { spring, spring3 } from "math/time";
import { Color, MathUtils, Object3D, Quaternion, Vector2, Vector3 } from "three";
import { interleave, median } from "./report.js";

const [halfLife, rate, smoothTime] = [0.15, 4.62, 0.18];
const tuning = { halfLife, dampingRatio: 1 };
// Frame times and targets vary, so that nothing can be hoisted or come to rest.
const dts = Float64Array.from({ length: 1024 }, (_, i) => 1 / (30 + (i % 115)));
const goals = Float64Array.from({ length: 1024 }, (_, i) => 10 * Math.sin(i / 20));
const dt = (i) => dts[i & 1023];
const goal = (i) => goals[i & 1023];
const [point, flatPoint, shade, triple] = [new Vector3(), new Vector2(), new Color(), [0, 0, 0]];
const aim = (i) => point.set(goal(i), goal(i + 99), goal(i + 500));
const facings = Array.from(goals, (_, i) => new Quaternion(...aim(i), 4).normalize());
const floats = (length, phase) => new Float32Array(length).map((_, i) => Math.sin(i + phase));

const steps = 50_000;

/** Each contender makes `steps` calls, on `count` objects in turn. The first is the peer. */
function objects(count) {
  const many = (create) => Array.from({ length: count }, create);
  const theirs = many(() => spring3.create());
  const maaths = many(() => new Vector3());
  const springs = many(() => new Spring({ halfLife, value: new Vector3() }));
  const trackers = many(() => new Spring({ halfLife, value: new Vector3() }));
  const bouncers = many(() => new Spring({ halfLife, value: new Vector3(), dampingRatio: 0.5 }));
  const dampers = many(() => new Damper({ halfLife, value: new Vector3() }));
  const numbers = many(() => new Spring({ halfLife, value: 0 }));
  const glides = many(() => new Glide({ halfLife, value: new Vector3() }));
  const vectors = many(() => new Vector3());
  const literals = many(() => ({ x: 0, y: 0, z: 0 }));
  const flats = many(() => new Vector2());
  const records = many(() => ({ opacity: 0, name: "fade" }));
  const colours = many(() => new Color());
  const quaternions = many(() => new Quaternion());
  const lookers = many(() => new Object3D());
  // biome-ignore format: a row for each contender
  return {
    "pmndrs/math `spring3.damp`"() { for (let i = 0; i < steps; i++) spring3.damp(theirs[i % count], aim(i).toArray(triple), smoothTime, dt(i)); },
    "maath `damp3`"() { for (let i = 0; i < steps; i++) easing.damp3(maaths[i % count], aim(i), smoothTime, dt(i)); },
    "`Spring`, Vector3"() { for (let i = 0; i < steps; i++) springs[i % count].toward(aim(i), dt(i)); },
    "`Spring`, Vector3, `track`"() { for (let i = 0; i < steps; i++) trackers[i % count].track(aim(i), dt(i)); },
    "`Spring`, Vector3, ratio 0.5"() { for (let i = 0; i < steps; i++) bouncers[i % count].toward(aim(i), dt(i)); },
    "`Damper`, Vector3"() { for (let i = 0; i < steps; i++) dampers[i % count].toward(aim(i), dt(i)); },
    "`Spring`, a number"() { for (let i = 0; i < steps; i++) numbers[i % count].toward(goal(i), dt(i)); },
    "`Glide`, Vector3"() { for (let i = 0; i < steps; i++) glides[i % count].steer(aim(i), dt(i)); },
    "`smooth`, Vector3"() { for (let i = 0; i < steps; i++) smooth(vectors[i % count], aim(i), tuning, dt(i)); },
    "`smooth`, `{x, y, z}` to an array"() { for (let i = 0; i < steps; i++) smooth(literals[i % count], aim(i).toArray(triple), tuning, dt(i)); },
    "`smooth`, Vector2"() { for (let i = 0; i < steps; i++) smooth(flats[i % count], flatPoint.copy(aim(i)), tuning, dt(i)); },
    "`smooth`, a record"() { for (let i = 0; i < steps; i++) smooth(records[i % count], { opacity: goal(i) }, tuning, dt(i)); },
    "`smooth`, Color"() { for (let i = 0; i < steps; i++) smooth(colours[i % count], shade.setFromVector3(aim(i)), tuning, dt(i)); },
    "`smooth`, Quaternion"() { for (let i = 0; i < steps; i++) smooth(quaternions[i % count], facings[i & 1023], tuning, dt(i)); },
    "`smoothLookAt`"() { for (let i = 0; i < steps; i++) smoothLookAt(lookers[i % count], aim(i), tuning, dt(i)); },
  };
}

/** Each contender steps `count` vectors, which have a half-life each, over and over. */
function crowd(count) {
  const frames = Math.max(1, steps / count);
  const [values, velocities] = [floats(3 * count, 0), new Float32Array(3 * count)];
  const targets = [floats(3 * count, 1), floats(3 * count, 2)];
  const halfLives = floats(count, 3).map((each) => 0.275 + 0.225 * each);
  const theirs = Array.from(halfLives, () => spring3.create());
  const eachFrame = (step) => () => {
    for (let frame = 0; frame < frames; frame++) step(targets[frame & 1], dt(frame));
  };
  const springs = (options) =>
    eachFrame((to, time) => springArray(values, velocities, to, options, time));
  const each = { halfLife: halfLives, itemSize: 3 };
  const long = new Spring({ halfLife, value: floats(3 * count, 0) });
  return {
    "pmndrs/math `spring3.damp`": eachFrame((to, time) => {
      for (let i = 0; i < count; i++) {
        for (let axis = 0; axis < 3; axis++) triple[axis] = to[3 * i + axis];
        spring3.damp(theirs[i], triple, halfLives[i], time);
      }
    }),
    "`springArray`": springs(each),
    "`springArray`, ratio 0.5": springs({ ...each, dampingRatio: 0.5 }),
    "`springArray`, one half-life": springs({ halfLife, itemSize: 3 }),
    "`dampArray`": eachFrame((to, time) => dampArray(values, to, each, time)),
    "`dampArray`, one rate": eachFrame((to, time) => dampArray(values, to, rate, time)),
    "One `Spring` on the array": eachFrame((to, time) => long.toward(to, time)),
  };
}

function numbers() {
  const theirs = spring.create();
  // biome-ignore format: a row for each contender
  return {
    "three.js `damp`"() { let x = 0.5; for (let i = 0; i < steps; i++) x = MathUtils.damp(x, goal(i), rate, dt(i)); return x; },
    "pmndrs/math `spring.damp`"() { for (let i = 0; i < steps; i++) spring.damp(theirs, goal(i), smoothTime, dt(i)); },
    "`damp`"() { let x = 0.5; for (let i = 0; i < steps; i++) x = damp(x, goal(i), rate, dt(i)); return x; },
  };
}

/** By each contender's name, its median nanoseconds for each object. */
async function time(contenders, count) {
  const timed = Object.entries(contenders).map(([name, work]) => [
    name,
    () => {
      const start = performance.now();
      work();
      return ((performance.now() - start) * 1e6) / Math.max(steps, count);
    },
  ]);
  const samples = await interleave(Object.fromEntries(timed), 15);
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, median(all)]));
}

export async function measure() {
  const tables = [];
  for (const [title, create, counts] of [
    ["Objects", objects, [1, 10_000]],
    ["Vectors in arrays", crowd, [50, 5000, 500_000]],
    ["Numbers", numbers, [1]],
  ]) {
    const times = [];
    for (const count of counts) times.push(await time(create(count), count));
    tables.push({ title, counts, times });
  }
  return tables;
}
