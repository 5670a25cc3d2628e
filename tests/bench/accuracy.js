import { Damper, frameRateSpread, fromHalfLife, lerp, rateFromHalfLife, Spring } from "dampkit";
import { easing } from "maath";
import { spring } from "math/time";
import { MathUtils } from "three";
import { printTable } from "./report.js";

const halfLife = 0.15;
const rate = rateFromHalfLife(halfLife);
const smoothTime = fromHalfLife("smoothTime", halfLife);

const follower = (Follower, method) => (value) => {
  const state = new Follower({ halfLife, value, tolerance: 0 });
  return (_, target, dt) => state[method](target, dt);
};

const contenders = {
  "`lerp(a, b, 0.1)`": () => (x, target) => lerp(x, target, 0.1),
  "`lerp(a, b, k * dt)`": () => (x, target, dt) => lerp(x, target, rate * dt),
  "three.js `damp`": () => (x, target, dt) => MathUtils.damp(x, target, rate, dt),
  "maath `damp`"(x) {
    const state = { x };
    return (_, target, dt) => {
      easing.damp(state, "x", target, smoothTime, dt);
      return state.x;
    };
  },
  "pmndrs/math `spring.damp`"(value) {
    const state = spring.create(value);
    return (_, target, dt) => spring.damp(state, target, smoothTime, dt).value;
  },
  "`Damper`, `toward`": follower(Damper, "toward"),
  "`Damper`, `track`": follower(Damper, "track"),
  "`Spring`, `toward`": follower(Spring, "toward"),
  "`Spring`, `track`": follower(Spring, "track"),
};

const targets = {
  "Still, at 3": 3,
  "At −3 + 6t": (time) => -3 + 6 * time,
  "At −3 + 3 sin πt": (time) => -3 + 3 * Math.sin(Math.PI * time),
};

printTable(
  ["Spread", ...Object.keys(targets)],
  Object.entries(contenders).map(([name, createStep]) => [
    name,
    ...Object.values(targets).map((target) =>
      frameRateSpread(createStep, { target }).spread.toPrecision(2),
    ),
  ]),
);
