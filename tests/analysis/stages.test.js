import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

const stages = [
  ["read", "languages"],
  ["engines"],
  ["find"],
  ["project"],
  ["measure"],
  ["pace"],
  ["rules"],
  ["judge"],
  ["fix"],
  ["paste"],
];
const stageOf = (file) =>
  stages.findIndex((names) => names.includes(file.split(sep)[0].replace(/\.[jt]s$/, "")));

test("no stage of the analysis imports a later one", () => {
  const imports = readdirSync("web/analysis", { recursive: true })
    .filter((file) => file.endsWith(".ts") && stageOf(file) >= 0)
    .flatMap((file) =>
      [...readFileSync(join("web/analysis", file), "utf8").matchAll(/from "(\.[^"]*)"/g)].map(
        ([, target]) => [file, join(dirname(file), target)],
      ),
    );
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(([file, target]) => stageOf(target) > stageOf(file))).toEqual([]);
});
