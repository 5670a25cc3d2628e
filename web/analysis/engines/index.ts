import type { LanguageName } from "../syntax.js";
import { bevy } from "./bevy.js";
import { cpp } from "./cpp.js";
import { csharp } from "./csharp.js";
import type { Engine } from "./engine.js";
import { godot } from "./godot.js";
import { godotCsharp } from "./godot-csharp.js";
import { javascript } from "./javascript.js";
import { macroquad } from "./macroquad.js";
import { p5 } from "./p5.js";
import { phaser } from "./phaser.js";
import { pixi } from "./pixi.js";
import { raylib } from "./raylib.js";
import { rust } from "./rust.js";
import { three } from "./three.js";
import { unity } from "./unity.js";
import { unreal } from "./unreal.js";

/** For each language, its engines and then the plain language. */
export const engines: Record<LanguageName, Engine[]> = {
  javascript: [three, phaser, pixi, p5, javascript],
  csharp: [unity, godotCsharp, csharp],
  cpp: [unreal, raylib, cpp],
  gdscript: [godot],
  rust: [bevy, macroquad, rust],
};
