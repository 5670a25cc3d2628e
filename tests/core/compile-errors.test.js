// C++ that must not compile gets one error, which says what to do.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { bothCompilers } from "../../cpp/toolchain/native.js";

describe.each(bothCompilers())("%s", (compiler) => {
  function errorsIn(statement, standard = "c++20") {
    const input = `#include <dampkit/dampkit.hpp>
      #include <vector>
      using namespace dampkit;
      void use(Quaternion<float> q, std::vector<Quaternion<float>> all) { ${statement} }`;
    const flags = [`-std=${standard}`, "-Icpp/include", "-fsyntax-only", "-xc++", "-"];
    const source = standard === "c++20" ? input : input.split("\n")[0];
    return spawnSync(compiler, flags, { input: source, encoding: "utf8" }).stderr.match(
      /error: .*/g,
    );
  }

  test.each([
    "SpringStep(1, 0.1F).toward(q, q, q);",
    "SpringStep(1, 0.1F).track(q, q, q, q);",
    "GlideStep(1, 0.1F).coast(q, q);",
    "damp_moving(q, q, q, 1, 0.1F);",
    "spring_array(all, all, q, 1, 0.1F);",
    "spring_array(all, all, all, std::vector<float>(), 0.1F);",
    "damp_array(all, all, 1, 0.1F);",
    "damp_array(all, q, std::vector<float>(), 0.1F);",
  ])("%s would shrink a quaternion", (statement) => {
    expect(errorsIn(statement)).toEqual([expect.stringContaining("dampkit::Spring")]);
  });

  test("an older standard", () => {
    expect(errorsIn("", "c++17")).toEqual([expect.stringContaining("needs C++20")]);
  });
});
