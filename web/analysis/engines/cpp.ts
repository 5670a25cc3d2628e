// C or C++ with its own loop, as with SDL, GLFW or SFML.
import { cpp as language } from "../languages/cpp/index.js";
import type { Engine } from "./engine.js";

export const cpp: Engine = {
  name: "cpp",
  language,
  usualClock: { text: "dt", unit: "s" },
  callbacks: [{ names: ["SDL_AppIterate"], pace: "frame" }],
  registrations: [{ call: /^emscripten_set_main_loop(_arg)?$/, pace: "frame", loop: "once" }],
  presents:
    /^(SDL_(RenderPresent|GL_SwapWindow|UpdateWindowSurface|Flip)|al_flip_display)$|Swap_?Buffers$|\.display$/i,
  sleeps: /^(SDL_Delay|[Ss]leep|usleep)$|\.sleep(_for|_until)?$/,
  occasion: /Poll_?Event/i,
  clocks: [
    [/(\.restart\(\)|\b(dt|delta\w*))\.asSeconds\(\)$/, "s"],
    [/\.restart\(\)\.asMilliseconds\(\)$/, "ms"],
  ],
  timestamps: [
    [/^SDL_GetTicks(64)?\(\)$|\.asMilliseconds\(\)$/, "ms"],
    [/^glfwGetTime\(\)$|\.asSeconds\(\)$/, "s"],
  ],
  floats: { types: /^(glm::(vec[234]|quat)|sf::Vector[23]f|SDL_F(Point|Rect))$/ },
  caps: ["setFramerateLimit"],
};
