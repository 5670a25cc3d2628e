// The test browsers are current, so they would not notice what Firefox 113 lacks.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const sources = ["core", "stage", "figures", "site"].flatMap((folder) =>
  readdirSync(join("web", folder), { recursive: true })
    .filter((file) => /\.(ts|js|css|html)$/.test(file))
    .map((file) => join("web", folder, file)),
);

test.each([
  [":has()", /:has\(/],
  ["ARIA properties, such as ariaLabel and role", /\baria[A-Z]|\.role\s*=[^=]/],
])("nothing that runs in a page uses %s", (_, pattern) => {
  expect(sources.filter((file) => pattern.test(readFileSync(file, "utf8")))).toEqual([]);
});
