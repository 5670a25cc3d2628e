// The guards that a run cannot be made to reach, so long as the analysis is right.
import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, editBytes } from "../../web/analysis/bytes.ts";
import { planChanges } from "../../web/cli/changes.ts";
import { replaceFile } from "../../web/cli/write-file.ts";
import { project } from "./helpers.js";

test("an edit lands on the right bytes, whatever is around it", () => {
  const noise = fc.uint8Array({ min: 100, maxLength: 30 });
  const around = (parts, word) => Buffer.concat(parts.flatMap((part) => [part, Buffer.from(word)]));
  const property = fc.property(fc.array(noise), (parts) => {
    const bytes = around(parts, "0.1");
    const sites = [...decode(bytes).matchAll(/0\.1/g)];
    const edits = sites.map(({ index }) => ({ at: index, end: index + 3, text: "\u03bb * dt" }));
    expect(Buffer.from(editBytes(bytes, edits))).toEqual(around(parts, "\u03bb * dt"));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

/** In this language, only a question mark does not parse. */
function plan(text, ...edits) {
  const read = (code) => ({ body: [], errors: code.match(/\?/g) ?? [] });
  const source = { path: "a.js", text, bytes: Buffer.from(text), read };
  const findings = edits.map(([at, end, inserted]) => ({
    file: "a.js",
    place: { at, end },
    edits: [{ at, end, text: inserted }],
  }));
  return planChanges([source], findings);
}

test.each([
  ["no longer parse", "abc?", [[0, 1, "?"]]],
  [
    "overlap",
    "abc",
    [
      [0, 2, "x"],
      [1, 3, "y"],
    ],
  ],
  ["split a non-ASCII name", "\u00e9\u00e9", [[1, 1, "x"]]],
  ["not UTF-8", "abc", [[0, 1, "\uFFFD"]]],
])("a file is not changed if the reason is: %s", (reason, text, edits) => {
  expect(plan(text, ...edits)).toEqual({
    changes: [],
    unchanged: [{ file: "a.js", reason: expect.stringContaining(reason) }],
  });
});

test("an old syntax error does not stop a fix", () => {
  expect(plan("a ?", [0, 1, "b"]).changes[0].after.text).toBe("b ?");
});

test("a file that changed after it was read is left alone", () => {
  const { path, text } = project({ a: "saved since" });
  expect(() => replaceFile(path("a"), Buffer.from("read"), Buffer.from("fixed"))).toThrow(
    "changed",
  );
  expect(text("a")).toBe("saved since");
  expect(readdirSync(path("."))).toEqual(["a"]);
});
