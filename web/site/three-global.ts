// `dist/examples/three.js`: three.js on a global, for a copied example that is opened from disk.
import * as THREE from "three";

Object.assign(globalThis, { THREE });
