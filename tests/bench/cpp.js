// The C++ steps against springs written by hand, with each compiler. The timing is in steps.cpp.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { bothCompilers, strictFlags } from "../../cpp/toolchain/native.js";
import { run } from "../../cpp/toolchain/shell.js";
import { printTable, threeDigits } from "./report.js";

/** Each contender's title, and the peer that its time is divided by. */
const rows = {
  exact: ["By hand, with `std::exp`", "exact"],
  polynomial: ["By hand, with the polynomial", "exact"],
  step: ["`SpringStep`, a half-life each", "exact"],
  spring: ["`Spring::toward`", "exact"],
  sharedPolynomial: ["The polynomial, one step for all", "sharedPolynomial"],
  sharedStep: ["`SpringStep`, one step for all", "sharedPolynomial"],
};

mkdirSync("build", { recursive: true });
for (const compiler of bothCompilers()) {
  run(compiler, [...strictFlags, "tests/bench/steps.cpp", "-o", "build/steps"]);
  const lines = execFileSync("build/steps", { encoding: "utf8" }).trim().split("\n");
  const results = Object.fromEntries(
    lines.map((line) => line.split(" ")).map(([name, ...numbers]) => [name, numbers.map(Number)]),
  );
  const [version] = execFileSync(compiler, ["--version"], { encoding: "utf8" }).split("\n");
  printTable(
    [version, "ns", "Time ÷ peer", "Bytes", "Spread"],
    Object.entries(rows).map(([name, [title, peer]]) => {
      const [time, bytes, spread] = results[name];
      const ratio = time / results[peer][0];
      return [title, threeDigits(time), threeDigits(ratio), bytes, spread.toExponential(1)];
    }),
  );
}
