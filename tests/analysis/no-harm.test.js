// Makes small games, and plays each before and after --fix.
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "./helpers.js";

const names = ["x", "y", "vy", "speed", "zoom", "angle"];
const watched = [...names, "shown"];
const name = fc.constantFrom(...names);
const share = fc.constantFrom(0.02, 0.1, 0.25);
const target = fc.constantFrom(0, 5, 120);

/** These look like smoothing, but each is the same at any frame rate. */
const blends = (a, k, to) => [
  `${a} = 50; ${a} = lerp(${a}, ${to}, ${k});`,
  `if (left >= 0) ${a} = 50; ${a} += (${to} - ${a}) * ${k};`,
  `{ const keep = ${a}; ${a} = lerp(${a}, ${to}, ${k}); shown = ${a}; ${a} = keep; }`,
  `{ const copy = { ...home }; copy.x = lerp(copy.x, ${to}, ${k}); shown = copy.x; }`,
  `{ const copy = copyOf(home); copy.x *= ${1 - k}; shown = copy.x; }`,
  `for (const copy of copies()) { copy.x = lerp(copy.x, ${to}, ${k}); shown = copy.x; }`,
  `Object.assign(ship, home); ship.x = lerp(ship.x, ${to}, ${k}); shown = ship.x;`,
  `ship.x = lerp(ship.x, ${to}, ${k}); shown = ship.x; Object.assign(ship, home);`,
  `sendHome(ship); ship.x += (${to} - ship.x) * ${k}; shown = ship.x;`,
  `ship = copyOf(home); ship.x = lerp(ship.x, ${to}, ${k}); shown = ship.x;`,
  `restart(); ship.x = lerp(ship.x, ${to}, ${k}); shown = ship.x;`,
];

/** `dt` is in reach only in the hosts that measure time. */
const linesFor = (isTimed) => {
  const timed = (text) => (isTimed ? [text] : []);
  return fc
    .tuple(name, name, share, target)
    .chain(([a, b, k, to]) =>
      fc.constantFrom(
        `${a} += (${to} - ${a}) * ${k};`,
        `${a} = lerp(${a}, ${to}, ${k});`,
        `${a} = ${a} * ${1 - k} + ${to} * ${k};`,
        `${a} *= ${1 - k};`,
        ...timed(`${a} = lerp(${a}, ${to}, ${40 * k} * dt);`),
        ...timed(`${a} *= 1 - ${20 * k} * dt;`),
        `${a} += 0.5;`,
        `${a} += ${b};`,
        ...timed(`${a} -= 20 * dt;`),
        ...timed(`${a} += ${b} * dt;`),
        `if (${a} > 100) ${a} -= 100;`,
        `if (${a} < 0) { ${a} = 0; ${b} *= -0.5; }`,
        `if (left > 0) { ${a} += 2; left--; }`,
        `if (left > 0) { ${a} += (${to} - ${a}) * ${k}; left--; }`,
        `if (++wait > 20) { wait = 0; ${a} = 50; }`,
        ...blends(a, k, to),
        `ship.x = lerp(ship.x, ${to}, ${k}); ${a} = ship.x;`,
      ),
    );
};

const hosts = [
  [true, (body) => `useFrame((state, dt) => {\n${body}\n});`],
  [
    true,
    (body) =>
      `let last = performance.now();\nfunction tick(now) {\nconst dt = (now - last) / 1000;\nlast = now;\n${body}\nrequestAnimationFrame(tick);\n}\nrequestAnimationFrame(tick);`,
  ],
  [
    false,
    (body) =>
      `function tick() {\n${body}\nrequestAnimationFrame(tick);\n}\nrequestAnimationFrame(tick);`,
  ],
];

const games = fc.constantFrom(...hosts).chain(([isTimed, host]) =>
  fc.array(linesFor(isTimed), { minLength: 1, maxLength: 5 }).map(
    (lines) => `var ${names.map((each, i) => `${each} = ${10 * (i + 1)}`)}, left = 30, wait = 0;
var shown = 0, home = { x: 70 }, ship = { x: 80 };
function restart() { ship.x = 70; }
const lerp = (from, to, share) => from + (to - from) * share;
${host(lines.join("\n"))}`,
  ),
);

/** Every value after a second. The first frame is at 60 fps. */
function play(text, fps) {
  let [now, waiting] = [0, []];
  const page = {
    // The checker cannot see inside these, as with a library's functions.
    copyOf: (object) => ({ ...object }),
    copies: () => [{ x: 70 }],
    sendHome: (object) => Object.assign(object, { x: 70 }),
    performance: { now: () => now },
    requestAnimationFrame: (callback) => waiting.push(callback),
    useFrame(callback, last = now) {
      waiting.push(() => {
        callback({}, (now - last) / 1000);
        page.useFrame(callback);
      });
    },
  };
  runInNewContext(text, page);
  for (const ms of [1000 / 60, ...Array(fps).fill(1000 / fps)]) {
    now += ms;
    for (const callback of waiting.splice(0)) callback(now);
  }
  return watched.map((each) => page[each]);
}

// So a value that was the same at all frame rates stays so.
test("a fix changes nothing at 60 fps, and takes no value further from that at 30 or 144", () => {
  let mended = 0;
  const doesNoHarm = (before) => {
    const after = check({ "a.js": before }).fixed["a.js"];
    if (after === before) return;
    mended++;
    const tuned = play(before, 60);
    const errorsAt = (text, fps) => play(text, fps).map((value, i) => Math.abs(value - tuned[i]));
    for (const fps of [60, 30, 144]) {
      const old = errorsAt(before, fps);
      errorsAt(after, fps).forEach((error, i) => {
        const rounding = 1e-9 * (1 + Math.abs(tuned[i]));
        expect(error, `${watched[i]} at ${fps} fps in\n${after}`).toBeLessThanOrEqual(
          old[i] + rounding,
        );
      });
    }
    expect(check({ "a.js": after }).fixed["a.js"]).toBe(after);
  };
  const numRuns = Number(process.env.RUNS ?? 1000);
  fc.assert(fc.property(games, doesNoHarm), { seed: 1, numRuns, includeErrorInReport: true });
  expect(mended).toBeGreaterThan(numRuns / 10);
});
