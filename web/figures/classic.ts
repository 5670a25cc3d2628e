// `dist/dampkit.js`: the figures, with the functions on a global.
import * as dampkit from "../core/index.js";
import "./index.js";

Object.assign(globalThis, { dampkit });
