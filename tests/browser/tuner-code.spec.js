// The Unity and Bevy code needs more compilers, and is in tests/package.
import { execFileSync } from "node:child_process";
import { frameTimes, testCode } from "./tuner-code.js";

function runJavaScript(code) {
  const main = `console.log(String([${frameTimes}].map((dt) => update(1, dt)).at(-1)))`;
  return execFileSync(process.execPath, ["--input-type=module", "-e", `${code}\n${main}`]);
}

testCode("dampkit", runJavaScript);
testCode("javascript", runJavaScript);

testCode("cpp", (code, { write, run }) => {
  const main = `Follower f; for (float dt : {${frameTimes}}) f.update(1, dt); std::cout << f.value;`;
  write("main.cpp", `${code}\n#include <iostream>\nint main() { ${main} }`);
  run("c++", "-Wall", "-Werror", "main.cpp", "-o", "main");
  return run("./main");
});

// With no Godot to run it, this checks the arithmetic alone, on one axis.
testCode("gdscript", (code) => {
  const script = code
    .replace(/^extends.*|^@export var target.*|@export |#.*/gm, "")
    .replace(/^func.*/m, "function update(_, delta) {")
    .replace(/(\w+)\.lerp\(/, "lerp($1, ")
    .replaceAll(":=", "=");
  return runJavaScript(`
    const { cos, exp, pow, sin, sqrt, max: maxf } = Math;
    const lerp = (a, b, weight) => a + (b - a) * weight;
    const [Vector3, target] = [{ ZERO: 0 }, { global_position: 1 }];
    let global_position = 0;
    ${script}
    return global_position; }`);
});
