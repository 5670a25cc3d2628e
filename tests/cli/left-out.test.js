import { expect, test } from "vitest";
import { filled, lastLine, project } from "./helpers.js";
import { buggy, samples } from "./samples.js";

const inEach = (folders) => folders.map((folder) => `${folder}/a.cs`);

test("others' folders are left out and counted, but not the author's of like names", () => {
  const others = inEach([
    ...["Plugins/x", "Standard Assets", "TextMesh Pro"].map((name) => `unity/Assets/${name}`),
    ...["unity/Packages", "unreal/Plugins", "addons", "src/Vendor", "External", "deps", "libs"],
    ...["third_party", "ThirdParty", "3rd-party", "bower_components", "dist", "web/build"],
  ]);
  const own = inEach(["lib", "src/plugins", "src/three", "web/packages", "unity/Assets/Build"]);
  const { check, flagged, text } = project({
    ...filled([...others, ...own], buggy),
    ...filled(["unreal/Game.uproject", "web/package.json", "libs/notes.txt"], "{}"),
  });
  expect(flagged()).toEqual(own.sort());
  expect(check().stdout).toMatch(/^Left out 16 files .*: 3rd-party, External, ThirdParty and 13 /m);
  expect(check("--all").stdout).toMatch(/^Left out .* unity\/Assets\/Plugins, /m);
  expect(lastLine(check("--fix"))).toContain("5 fixes made, 16 files left out.");
  for (const name of others) expect(text(name)).toBe(buggy);
});

test("copies of libraries are known by their names", () => {
  const others =
    `three.js three.module.js OrbitControls.js GLTFLoader.js phaser.js p5.js p5.sound.js
    pixi.js babylon.js jquery-1.2.js dat.gui.js stats.min.js cannon.js matter.js gsap.js TweenMax.js
    raylib.h raymath.h raygui.h stb_image.h imgui.cpp imgui_draw.cpp glad.c`.split(/\s+/);
  const own = `stats.js three-scene.js phaser-game.js p5.sketch.js weapons/Cannon.js controls.js
    LevelLoader.js OrbitControls.tsx ImGuiLayer.cpp gladiator.c raylib_game.c`.split(/\s+/);
  const { check, json } = project(filled([...others, ...own], "// A comment.\n".repeat(4000)));
  expect(json().files).toBe(own.length);
  expect(check("--all").stdout).toContain(`: ${others.sort().join(", ")}\n`);
});

test("a short file is the game's own, even if a library has its name", () => {
  const { flagged } = project(filled(["ammo.js", "cannon.js"], samples["Rig.jsx"]));
  expect(flagged()).toEqual(["ammo.js", "cannon.js"]);
});

test("code that cannot be parsed is named, and is never a clean run", () => {
  const { check } = project({ "a.cs": buggy.replace("{", '{ string name = "open;') });
  const { status, stdout } = check();
  expect(stdout).toMatch(/a\.cs.*could not be parsed/);
  expect(status).toBe(2);
});

test("a Shift-JIS character that ends in the byte of a backslash hides nothing", () => {
  const named = buggy.replace("{", '{ string name = "\x95\x5c";');
  expect(project({ "a.cs": Buffer.from(named, "latin1") }).flagged()).toEqual(["a.cs"]);
});

test("others' code is checked if it is named, or as much of it as is", () => {
  const { check, cd, flagged } = project({
    ...filled(["a.cs", "addons/mine/a.cs", "addons/theirs/a.cs"], buggy),
    "three.js": samples["Rig.jsx"],
  });
  expect(flagged("three.js")).toEqual(["three.js"]);
  expect(flagged("addons")).toEqual(["addons/mine/a.cs", "addons/theirs/a.cs"]);
  expect(cd("addons/mine").flagged()).toEqual(["a.cs"]);
  expect(lastLine(check(".", "addons/mine"))).toBe("Checked 2 files: 2 errors, 2 files left out.");
});

test("files that are left out never give status 2, even if they are all or unreadable", () => {
  const { check, link } = project({ "vendor/a.cs": "\0", "b.cs": "\0" });
  link("vendor/broken.cs", "nowhere");
  const result = check("--exclude=b.cs");
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(lastLine(result)).toBe("Checked 0 files: 2 files left out.");
});

const game = filled(["game/a.cs", "game/old/b.cs", "game/src/c.cs", "game/src/old/d.cs"], buggy);

/** The letters of the files that are still checked. */
const kept = (folder, path, globs) =>
  folder
    .flagged(path, ...globs.split(" ").map((glob) => `--exclude=${glob}`))
    .map((file) => file.at(-4))
    .join("");

test.each([
  ["old", "ac"],
  ["/old/", "acd"],
  ["./old", "acd"],
  ["src/**/d.cs a.cs", "bc"],
  ["*.cs !c.cs", "c"],
  [".* game [z-a", "abcd"],
])("--exclude %s leaves %s, in the working folder or one outside it", (globs, letters) => {
  const { cd, path } = project({ ...game, "elsewhere/notes.txt": "" });
  expect(kept(cd("game"), ".", globs)).toBe(letters);
  expect(kept(cd("elsewhere"), path("game"), globs)).toBe(letters);
});

test("--exclude starts from the working folder, and may lead out of it", () => {
  const { cd } = project(game);
  expect(kept(cd("."), "game", "game/old /src")).toBe("acd");
  expect(kept(cd("game/old"), "../src", "../src/old")).toBe("c");
});

test("--exclude holds even for a file that is named, which is then counted and not changed", () => {
  const { check, text } = project(game);
  const { stdout } = check("--fix", "--exclude=old", "game/a.cs", "game/old/b.cs");
  expect(stdout).toContain("Left out 1 file by --exclude: game/old/b.cs\n");
  expect(text("game/old/b.cs")).toBe(buggy);
});
