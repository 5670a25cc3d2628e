import { Damper, damp, Spring, toHalfLife } from "dampkit";
import "dampkit/elements";

const damper = new Damper({ halfLife: 0.1, value: 0 });
damper.value = damper.toward(5, 0.1) + damp(0, 1, 2, 3);

declare const vector: { x: number; y: number; length(): number };
const spring = new Spring({ halfLife: 0.1, value: vector });
spring.track({ x: 1, y: 2 }, 0.1).length();
spring.velocity.x += new Spring({ halfLife: 1, value: new Float32Array(2) }).toward([1, 2], 1)[0];

const chase = document.createElement("damp-chase");
chase.rows = [
  "decay",
  "decay:50ms",
  { label: "Still", createStep: () => (x) => x, detail: "never moves", code: "x = x" },
  { label: "Mine", createStep: () => (x, target, dt) => damp(x, target, 5, dt) },
];
chase.time = chase.state?.rows[0].gap ?? 0;

// @ts-expect-error: dt is missing
damp(0, 1, 2);
// @ts-expect-error: not a kind
toHalfLife("speed", 1);
// @ts-expect-error: the target has another shape
spring.toward({ r: 1, g: 1, b: 1 }, 0.1);
// @ts-expect-error: text cannot be followed
new Damper({ halfLife: 1, value: "0" });
// @ts-expect-error: no such method
chase.rows = ["decy:0.1"];
// @ts-expect-error: state is read-only
chase.state = null;
