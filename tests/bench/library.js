// Each contender has a loop of its own, so that the engine optimises it as it would a user's.
import { cpus } from "node:os";
import { Damper, damp, dampArray, Spring, smooth } from "dampkit";
import { easing } from "maath";
import { spring, spring3 } from "math/time";
import { MathUtils, Quaternion, Vector3 } from "three";
import { interleave, median, printTable, threeDigits } from "./report.js";

const rate = 4.62;
const smoothTime = 0.18;
// Frame times and targets vary, so that nothing can be hoisted or come to rest.
const dts = Float64Array.from({ length: 1024 }, (_, i) => 1 / (30 + (i % 115)));
const goals = Float64Array.from({ length: 1024 }, (_, i) => 10 * Math.sin(i / 20));

/** Prints nanoseconds per unit, and the ratio to the contender named `peer`. */
async function compare(title, units, peer, contenders, rounds = 31) {
  const timed = Object.entries(contenders).map(([name, work]) => [
    name,
    () => {
      const start = performance.now();
      work();
      return ((performance.now() - start) * 1e6) / units;
    },
  ]);
  const samples = await interleave(Object.fromEntries(timed), rounds);
  const rows = Object.entries(samples).map(([name, times]) => [
    name,
    threeDigits(median(times)),
    threeDigits(median(times) / median(samples[peer])),
  ]);
  printTable([title, "ns", `Time ÷ ${peer}`], rows);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);

const calls = 300_000;
const holder = { x: 0 };
const scalarSpring = spring.create();
await compare("One call", calls, "three.js `damp`", {
  "dampkit `damp`"() {
    let x = 0.5;
    for (let i = 0; i < calls; i++) x = damp(x, goals[i & 1023], rate, dts[i & 1023]);
    return x;
  },
  "three.js `damp`"() {
    let x = 0.5;
    for (let i = 0; i < calls; i++) x = MathUtils.damp(x, goals[i & 1023], rate, dts[i & 1023]);
    return x;
  },
  "maath `damp`"() {
    for (let i = 0; i < calls; i++)
      easing.damp(holder, "x", goals[i & 1023], smoothTime, dts[i & 1023]);
  },
  "pmndrs/math `spring.damp`"() {
    for (let i = 0; i < calls; i++)
      spring.damp(scalarSpring, goals[i & 1023], smoothTime, dts[i & 1023]);
  },
});

const steps = 50_000;
const target = new Vector3();
const aim = (i) => target.set(goals[i & 1023], goals[(i + 99) & 1023], goals[(i + 500) & 1023]);
const ourSpring = new Spring({ halfLife: 0.15, value: new Vector3() });
const ourDamper = new Damper({ halfLife: 0.15, value: new Vector3() });
const [maathVector, mathSpring, mathTarget] = [new Vector3(), spring3.create(), [0, 0, 0]];
await compare("One step of a 3D vector", steps, "pmndrs/math `spring3.damp`", {
  "dampkit `Spring`"() {
    for (let i = 0; i < steps; i++) ourSpring.toward(aim(i), dts[i & 1023]);
  },
  "dampkit `Damper`"() {
    for (let i = 0; i < steps; i++) ourDamper.toward(aim(i), dts[i & 1023]);
  },
  "maath `damp3`"() {
    for (let i = 0; i < steps; i++) easing.damp3(maathVector, aim(i), smoothTime, dts[i & 1023]);
  },
  "pmndrs/math `spring3.damp`"() {
    for (let i = 0; i < steps; i++)
      spring3.damp(mathSpring, aim(i).toArray(mathTarget), smoothTime, dts[i & 1023]);
  },
});

const tuning = { halfLife: 0.15, dampingRatio: 1 };
const [smoothed, fromArray] = [new Vector3(), new Vector3()];
await compare("One call on a Vector3", steps, "maath `damp3`", {
  "dampkit `smooth`, as a spring"() {
    for (let i = 0; i < steps; i++) smooth(smoothed, aim(i), tuning, dts[i & 1023]);
  },
  "the same, toward an array"() {
    for (let i = 0; i < steps; i++)
      smooth(fromArray, aim(i).toArray(mathTarget), tuning, dts[i & 1023]);
  },
  "maath `damp3`"() {
    for (let i = 0; i < steps; i++) easing.damp3(maathVector, aim(i), smoothTime, dts[i & 1023]);
  },
});

for (const count of [1000, 10_000]) {
  const vectors = () => Array.from({ length: count }, (_, i) => aim(i).clone());
  const [ours, theirs] = [vectors(), vectors()];
  const title = `${count.toLocaleString("en")} separate vectors (per vector)`;
  await compare(title, steps, "maath `damp3`", {
    "dampkit `smooth`, as a spring"() {
      for (let i = 0; i < steps; i++) smooth(ours[i % count], aim(i), tuning, dts[i & 1023]);
    },
    "maath `damp3`"() {
      for (let i = 0; i < steps; i++)
        easing.damp3(theirs[i % count], aim(i), smoothTime, dts[i & 1023]);
    },
  });
}

const facings = Array.from(goals, (_, i) => new Quaternion(...aim(i), 4).normalize());
const [ourFacing, maathFacing] = [new Quaternion(), new Quaternion()];
await compare("One call on a Quaternion", steps, "maath `dampQ`", {
  "dampkit `smooth`, as a spring"() {
    for (let i = 0; i < steps; i++) smooth(ourFacing, facings[i & 1023], tuning, dts[i & 1023]);
  },
  "maath `dampQ`"() {
    for (let i = 0; i < steps; i++)
      easing.dampQ(maathFacing, facings[i & 1023], smoothTime, dts[i & 1023]);
  },
});

const floats = (length, phase) => new Float32Array(length).map((_, i) => Math.sin(i + phase));
const size = 100_000;
const [values, copy, denormals, zeros] = [
  floats(size, 0),
  floats(size, 0),
  floats(size, 0),
  new Float32Array(size),
];
const targetSets = [floats(size, 1), floats(size, 2)];
const rates = floats(size, 3).map((each) => 6 + 5 * each);
const repeats = 10;
const eachRepeat = (work) => () => {
  for (let i = 0; i < repeats; i++) work(targetSets[i & 1], dts[i]);
};

await compare("100,000 floats, one rate (per float)", size * repeats, "three.js loop", {
  "dampkit `dampArray`": eachRepeat((targets, dt) => dampArray(values, targets, rate, dt)),
  "the same on denormals, refill included": eachRepeat((_, dt) =>
    dampArray(denormals.fill(1e-40), zeros, rate, dt),
  ),
  "three.js loop": eachRepeat((targets, dt) => {
    for (let i = 0; i < size; i++) values[i] = MathUtils.damp(values[i], targets[i], rate, dt);
  }),
  // Above, V8 lifts three.js's exp out of the loop. It cannot once dt might change within it.
  "three.js loop, exp not hoisted by the engine"() {
    for (let frame = 0; frame < repeats; frame++) {
      const targets = targetSets[frame & 1];
      for (let i = 0; i < size; i++)
        values[i] = MathUtils.damp(values[i], targets[i], rate, dts[frame]);
    }
  },
  "JavaScript loop, factor hoisted": eachRepeat((targets, dt) => {
    const factor = 1 - Math.exp(-rate * dt);
    for (let i = 0; i < size; i++) values[i] += (targets[i] - values[i]) * factor;
  }),
  "memory copy": eachRepeat((targets) => copy.set(targets)),
});

await compare("100,000 floats, a rate each (per float)", size * repeats, "three.js loop", {
  "dampkit `dampArray`": eachRepeat((targets, dt) => dampArray(values, targets, rates, dt)),
  "three.js loop": eachRepeat((targets, dt) => {
    for (let i = 0; i < size; i++) values[i] = MathUtils.damp(values[i], targets[i], rates[i], dt);
  }),
});

const longSpring = new Spring({ halfLife: 0.15, value: floats(size, 0) });
const mathSprings = Array.from(floats(size, 0), (value) => spring.create(value));
await compare("A spring on 100,000 floats (per float)", size * repeats, "pmndrs/math loop", {
  "dampkit `Spring`": eachRepeat((targets, dt) => longSpring.toward(targets, dt)),
  "pmndrs/math loop": eachRepeat((targets, dt) => {
    for (let i = 0; i < size; i++) spring.damp(mathSprings[i], targets[i], smoothTime, dt);
  }),
});

const total = 10_000_000;
const [many, manyTargets] = [floats(total, 0), floats(total, 1)];
const atLength = (length) => [
  length.toLocaleString("en"),
  () => {
    for (let done = 0; done < total; done += length) {
      dampArray(
        many.subarray(done, done + length),
        manyTargets.subarray(done, done + length),
        0.01,
        dts[0],
      );
    }
  },
];
await compare(
  "`dampArray` by length (per float)",
  total,
  "100,000",
  Object.fromEntries([1e4, 1e5, 1e6, 1e7].map(atLength)),
  11,
);
