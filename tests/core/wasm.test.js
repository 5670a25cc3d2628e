import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const runScript = (script, ...flags) =>
  execFileSync(process.execPath, [...flags, "--input-type=module", "-e", script], {
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

test("without WebAssembly, importing works and the first call says why", () => {
  const script = `
    delete globalThis.WebAssembly;
    const { damp, dampArray, Spring } = await import("dampkit");
    const floats = new Float32Array(1);
    for (const call of [() => damp(0, 1, 1, 1), () => dampArray(floats, floats, 1, 1), () => new Spring({ halfLife: 1, value: 0 })])
      try { call() } catch (error) { console.log(error.message.includes("needs WebAssembly")) }`;
  expect(runScript(script)).toBe("true\ntrue\ntrue");
});

test("WASM memory does not grow, however much passes through it", () => {
  const script = `
    let memory;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        super(...args);
        memory = Object.values(this.exports).find((each) => each instanceof WebAssembly.Memory);
      }
    };
    const { dampArray, Spring } = await import("dampkit");
    const before = memory.buffer.byteLength;
    const floats = new Float32Array(1e7).fill(1);
    dampArray(floats, floats, floats, 1);
    for (let i = 0; i < 1e4; i++) new Spring({ halfLife: 1, value: [0, 0] }).toward([1, 1], 1);
    console.log(memory.buffer.byteLength - before);`;
  expect(runScript(script)).toBe("0");
});
