// CMake and Ninja, which both the WebAssembly build and the native one use.
import { requireProgram } from "./installers.js";
import { outputOf } from "./shell.js";

/** As CMakeLists.txt asks. */
const oldest = "3.24";

function isNewEnough() {
  const [found = "0"] = outputOf("cmake", ["--version"]).match(/\d+\.\d+/) ?? [];
  return found.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

export function requireBuildTools() {
  const need = { name: `CMake ${oldest} or later`, isMet: isNewEnough };
  requireProgram("cmake", { apt: "cmake", forge: "cmake" }, need);
  requireProgram("ninja", { apt: "ninja-build", forge: "ninja" });
}
