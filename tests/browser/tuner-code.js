// What the tuner's code must do, in every language.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, part, setAttributes, test } from "./fixtures.js";

/** The frames that each program steps through, from 0 toward 1. A paused game has a dt of 0. */
export const frameTimes = ["0.0", "0.1", "0.1", "0.0", "0.1", "0.1"];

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
  });
}
