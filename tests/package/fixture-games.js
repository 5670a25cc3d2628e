// How each fixture is built. A builder takes a folder and returns the command that plays it there.
import { dirname, join, resolve } from "node:path";
import { build } from "rolldown";
import { run } from "./helpers.js";

const standIn = (name) => resolve("tests/package/stand-ins", name);
const browser = [process.execPath, standIn("web/browser.js")];

const webModules = {
  three: "three.js",
  "@react-three/fiber": "fiber.js",
  react: "fiber.js",
  "react/jsx-runtime": "fiber.js",
  "react-dom/client": "fiber.js",
  phaser: "phaser.js",
  "pixi.js": "pixi.js",
  p5: "p5.js",
  "@babylonjs/core": "babylon.js",
};

const webStandIns = {
  name: "stand-ins",
  resolveId: (name) =>
    name in webModules ? { id: standIn(`web/${webModules[name]}`), external: "absolute" } : null,
};

const webModule = (entry) => async (cwd) => {
  await build({ cwd, input: entry, plugins: [webStandIns], output: { file: "game.mjs" } });
  return [...browser, "game.mjs"];
};

const p5Script = (script) => async (cwd) => {
  await build({ cwd, input: standIn("web/p5.js"), output: { file: "p5.mjs" } });
  return [...browser, "p5.mjs", script];
};

const cSharp =
  (...engine) =>
  (cwd) => {
    run(cwd, "mcs", "-warnaserror", "-out:game.exe", "-recurse:*.cs", ...engine.map(standIn));
    return ["mono", "game.exe"];
  };

const native =
  (compiler, ...args) =>
  (cwd) => {
    const flags = ["-Wall", "-Werror", "-I.", `-I${standIn("include")}`];
    run(cwd, compiler, ...flags, ...args, "-lm", "-o", "game");
    return ["./game"];
  };

const rust = (engine, macros) => {
  const rustc = (cwd, ...args) => run(cwd, "rustc", "--edition=2021", "-Dwarnings", ...args);
  let libraries;
  return (cwd) => {
    // The copies of one game lie side by side, and share the engine.
    if (libraries !== dirname(cwd)) {
      libraries = dirname(cwd);
      rustc(libraries, "--crate-type=proc-macro", standIn(`${macros}.rs`));
      rustc(libraries, "--crate-type=lib", "-L.", `--extern=${macros}`, standIn(`${engine}.rs`));
    }
    rustc(cwd, "-L..", `--extern=${engine}`, "main.rs");
    return [join(cwd, "main")];
  };
};

const godot = () => ["godot3-server", "--fixed-fps", "60", "--script", standIn("godot_tree.gd")];

/** By the fixture's folder, and then by whatever tells its games apart. */
export const games = {
  "three with useFrame": webModule("fiber.jsx"),
  "three with a Clock": webModule("orbit.js"),
  "javascript in seconds": webModule("timed.js"),
  "javascript with no semicolons": webModule("no-semicolons.js"),
  babylon: webModule("scene.js"),
  phaser: webModule("game.js"),
  "pixi 7": webModule("version-7.js"),
  "pixi 8": webModule("version-8.js"),
  "p5 in global mode": p5Script("global.js"),
  "p5 in instance mode": webModule("instance.js"),
  unity: cSharp("UnityEngine.cs", "UnityPlayer.cs"),
  godot,
  "godot-csharp": cSharp("GodotSharp.cs"),
  unreal: native("g++", "-std=c++17", "ChaseCamera.cpp", standIn("unreal_main.cpp")),
  "raylib with raymath": native("gcc", "-std=c99", "camera.c"),
  "raylib with globals": native("gcc", "-std=c99", "paddle.c"),
  cpp: native("g++", "-std=c++20", "main.cpp", "camera.cpp"),
  bevy: rust("bevy", "bevy_derive"),
  macroquad: rust("macroquad", "macroquad_macro"),
};
