// The figures are those that Flutter's own tests of SpringDescription and SpringSimulation expect.
import { Spring, toSpring } from "dampkit";
import { expect, test } from "vitest";

test.each([
  [0.5, 0.3, 157.91, 17.59],
  [0.5, -0.3, 157.91, 35.9],
  [0.1, 0, 3947.84, 125.66],
])(
  "a duration of %s with a bounce of %s is Flutter's spring",
  (duration, bounce, stiffness, damping) => {
    const [timed, physical] = [toSpring({ duration, bounce }), toSpring({ stiffness, damping })];
    expect(timed.halfLife / physical.halfLife).toBeCloseTo(1, 3);
    expect(timed.dampingRatio).toBeCloseTo(physical.dampingRatio, 3);
  },
);

test.each([0.7992, 0.8, 0.8008])(
  "a spring with a damping of %s moves as Flutter's does",
  (damping) => {
    const spring = new Spring({ ...toSpring({ stiffness: 0.4, damping, mass: 0.4 }), value: 0 });
    expect(spring.toward(1, 0.4)).toBeCloseTo(0.06155, 4);
    expect(spring.velocity).toBeCloseTo(0.2681, 3);
  },
);
