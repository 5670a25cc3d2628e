// The C++ steps against springs written by hand, with each compiler. The timing is in steps.cpp.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { bothCompilers, strictFlags } from "../../cpp/toolchain/native.js";
import { run } from "../../cpp/toolchain/shell.js";
import { printTable, threeDigits } from "./report.js";

/** Each contender's title, and the peer that its time is divided by. */
const rows = {
  exact: ["By hand, with `std::exp`", "exact"],
  polynomial: ["By hand, with the usual polynomial", "exact"],
  step: ["`SpringStep`", "exact"],
  array: ["`spring_array`", "exact"],
  spring: ["`Spring::toward`", "exact"],
  copy: ["A memory copy", "exact"],
  bouncyExact: ["Ratio 0.5, by hand", "bouncyExact"],
  bouncyStep: ["Ratio 0.5, `SpringStep`", "bouncyExact"],
  bouncyArray: ["Ratio 0.5, `spring_array`", "bouncyExact"],
  sharedPolynomial: ["One half-life, the polynomial", "sharedPolynomial"],
  sharedStep: ["One half-life, `SpringStep`", "sharedPolynomial"],
  sharedArray: ["One half-life, `spring_array`", "sharedPolynomial"],
  dampExact: ["Decay, by hand", "dampExact"],
  dampArray: ["Decay, `damp_array`", "dampExact"],
};

/** By each contender's name, its nanoseconds and its spread. */
function measure(count) {
  const lines = execFileSync("build/steps", [count], { encoding: "utf8" }).trim().split("\n");
  return Object.fromEntries(
    lines.map((line) => line.split(" ")).map(([name, ...numbers]) => [name, numbers.map(Number)]),
  );
}

function report(compiler, level, counts, names) {
  run(compiler, [...strictFlags, level, "tests/bench/steps.cpp", "-o", "build/steps"]);
  const runs = counts.map(measure);
  const [version] = execFileSync(compiler, ["--version"], { encoding: "utf8" }).split("\n");
  const columns = counts.flatMap((count) => [`${count.toLocaleString("en")}: ns`, "÷ peer"]);
  printTable(
    [`${version}, ${level}`, ...columns, "Spread"],
    names.map((name) => {
      const [title, peer] = rows[name];
      const times = runs.flatMap((results) => [
        results[name][0],
        results[name][0] / results[peer][0],
      ]);
      const spread = name === "copy" ? "" : runs[0][name][1].toExponential(1);
      return [title, ...times.map(threeDigits), spread];
    }),
  );
}

mkdirSync("build", { recursive: true });
for (const compiler of bothCompilers()) {
  report(compiler, "-O2", [100, 10_000, 1_000_000], Object.keys(rows));
  report(compiler, "-O0", [10_000], ["exact", "step"]);
}
