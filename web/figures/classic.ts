// `dist/dampkit.js`: the figures, with the functions on a global.
import * as dampkit from "../core/index.js";
import "./index.js";

// This script is minified whole, names included.
for (const [name, value] of Object.entries(dampkit))
  Object.defineProperty(value, "name", { value: name });

Object.assign(globalThis, { dampkit });
