// What the tuner's code must do, in every language.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, part, setAttributes, test } from "./fixtures.js";

/** The frames that each program steps through, from 0 toward 1. A paused game has a dt of 0. */
export const frameTimes = ["0.0", "0.1", "0.1", "0.0", "0.1", "0.1"];

/** Where a mass on a spring is after those frames, from Newton's law in tiny steps. */
function integrated(stiffness, damping, mass) {
  const dt = 1e-7;
  let [x, v] = [0, 0];
  for (let step = 0; step < 0.4 / dt; step++) {
    v += ((stiffness * (1 - x) - damping * v) / mass) * dt;
    x += v * dt;
  }
  return x;
}

/** @param run Takes the code and a folder to build in, and returns where the follower ends. */
export function testCode(language, run) {
  test(`the tuner's ${language} code moves as it should`, async ({ open }, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const folder = {
      write: (name, text) => writeFileSync(join(outputDir, name), text),
      run: (program, ...args) => execFileSync(program, args, { cwd: outputDir, encoding: "utf8" }),
    };
    const figure = await open(`<damp-tuner language="${language}"></damp-tuner>`);
    const codeFor = async (kind, halfLife) => {
      await setAttributes(figure, { kind, "half-life": halfLife });
      return part(figure, "code").textContent();
    };
    const expectEnd = (code, end) => expect(Number(run(code, folder)), code).toBeCloseTo(end, 5);

    expectEnd(await codeFor("rate", 0.2), 0.75);
    expectEnd(await codeFor("rate", 2), 1 - 2 ** -0.2);
    expectEnd(await codeFor("smoothTime", 0.15), 0.937668701);
    // The figure stops short of 0, but the reader can change the code.
    for (const kind of ["rate", "smoothTime"]) {
      expectEnd((await codeFor(kind, 0.15)).replace("0.15", "0.0"), 1);
    }

    // Under-damped, nearly critical, critical, over-damped, and far over.
    for (const constants of [
      [300, 20, 2],
      [170, 26, 1],
      [100, 20, 1],
      [100, 40, 1],
      [400, 3000, 1],
    ]) {
      await setAttributes(figure, { kind: "stiffnessDamping" });
      for (const [i, name] of ["Stiffness", "Damping", "Mass"].entries()) {
        await figure.getByRole("textbox", { name }).fill(String(constants[i]));
      }
      expectEnd(await part(figure, "code").textContent(), integrated(...constants));
    }
    for (const ratio of [0.4, 3]) {
      await setAttributes(figure, { "damping-ratio": ratio });
      expectEnd((await codeFor("durationBounce", 0.15)).replace("0.15", "0.0"), 1);
    }
  });
}
