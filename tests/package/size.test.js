import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

/** A file and all that it imports at once. */
function loadedWith(file) {
  const imports = readFileSync(file, "utf8").matchAll(/(?:import|from)\s*"(\.[^"]+)"/g);
  return [file, ...[...imports].flatMap(([, path]) => loadedWith(join(dirname(file), path)))];
}

test.each([
  ["dist/index.js", 36_000],
  ["dist/elements.js", 70_000],
  ["dist/dampkit.js", 210_000],
])("%s is within %d bytes, gzipped", (entry, budget) => {
  const files = [...new Set(loadedWith(entry))].map((file) => readFileSync(file));
  const size = files.reduce((total, file) => total + gzipSync(file, { level: 9 }).length, 0);
  console.log(`${entry}: ${size} bytes`);
  expect(files.join()).toContain("WebAssembly.Module"); // the count took in the core
  expect(files.join()).not.toMatch(/from\s*"three"/);
  expect(size).toBeLessThanOrEqual(budget);
});
