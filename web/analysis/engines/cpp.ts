// C or C++ with its own loop, as with SDL, GLFW or SFML. Unreal and raylib build on this.
import { commonCalls } from "./calls.js";
import type { Engine } from "./engine.js";

export const cpp: Engine = {
  name: "cpp",
  language: "cpp",
  signs: [],
  habit: /#include|\w::\w|\w->\w|\bauto\b|\b(exp|pow)f\(|^[ \t]*(static )?void \w+\(/m,
  usualClock: { text: "dt", unit: "s" },
  callbacks: [{ names: ["SDL_AppIterate"], pace: "frame" }],
  registrations: [{ call: /^emscripten_set_main_loop(_arg)?$/, pace: "frame" }],
  loopWords: [
    "SDL_RenderPresent",
    "SDL_GL_SwapWindow",
    "glfwWindowShouldClose",
    "glfwSwapBuffers",
    "display",
  ],
  clocks: [
    [/(\.restart\(\)|\b(dt|delta\w*))\.asSeconds\(\)$/, "s"],
    [/\.restart\(\)\.asMilliseconds\(\)$/, "ms"],
  ],
  timestamps: [
    [/^SDL_GetTicks(64)?\(\)$/, "ms"],
    [/^glfwGetTime\(\)$/, "s"],
  ],
  calls: commonCalls,
  occasion: /Poll_?Event/i,
  caps: ["setFramerateLimit"],
  maths: { exp: "expf", pow: "powf", max: "fmaxf", suffix: "f" },
  doubleMaths: { exp: "exp", pow: "pow", max: "fmax", suffix: "" },
  mathsHeader: { name: "math.h", alreadyIn: /^(c|ray|tg)?math(\.h)?$/ },
};
