import { chmodSync, lstatSync, readdirSync, statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cli, filled, project } from "./helpers.js";
import { buggy, lines, manySites, samples, unity } from "./samples.js";

test("it mends each language, and a second run changes nothing", () => {
  const { check, text } = project(samples);
  const names = Object.keys(samples);
  expect(check("--fix")).toMatchObject({ status: 0, stdout: expect.stringContaining("Mended 6") });
  const fixed = names.map(text);
  for (const name of names) expect(text(name)).not.toBe(samples[name]);
  expect(check("--fix").stdout).toBe("Checked 6 files: no frame-rate bugs found.\n");
  expect(names.map(text)).toEqual(fixed);
});

test("it reports what it mended, and what remains where that now is", () => {
  const { check } = project({ "a.cs": unity(`${lines.error} ${lines.unfixable}`) });
  const { status, stdout } = check("--fix");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^a.cs:4 mended \[factor\]/);
  expect(stdout).toContain(check().stdout.split("\n")[0]);
  expect(stdout).toContain("Checked 1 file: 1 error.\n");
});

const latin1 = (text) => Buffer.from(text, "latin1");
const commented = (bytes) => (code) =>
  latin1(code.replace("transform.position =", `/* ${bytes} */ $&`).replace(";", `; // ${bytes}`));

/** Each makes an awkward file from a plain one, and so also its right fix from the plain fix. */
const disguises = {
  "mark.cs": (code) => `\uFEFF${code}`,
  "crlf.cs": (code) => code.replaceAll("\n", "\r\n"),
  "mixed.cs": (code) => code.replaceAll(";\n", ";\r\n"),
  "emoji.cs": (code) => code.replace("transform.position =", "/* \u{1F3AE} */ $&"),
  "windows-1252.cs": commented("caf\xe9 \x93\xf0\x9f\x94"),
  "shift-jis.cs": commented("\x83\x4a\x83\x81\x83\x89\x95\x5c\x8e\xa6"),
  "tabs.cs": (code) => code.replaceAll("    ", "\t"),
  "no-final-newline.cs": (code) => code.trimEnd(),
  "one-line.cs": (code) => `\uFEFF${code.replaceAll("\n", " ")}`,
  'a folder/caf\u00e9 "\u65e5".cs': (code) => code,
  "a folder/with spaces.cs": (code) => code,
};
const disguised = (code) =>
  Object.fromEntries(Object.entries(disguises).map(([name, as]) => [name, Buffer.from(as(code))]));

describe("awkward files keep all their other bytes", () => {
  function expectFixed({ bytes }) {
    const plain = project({ "a.cs": buggy });
    expect(plain.check("--fix").status).toBe(0);
    for (const [name, expected] of Object.entries(disguised(plain.text("a.cs")))) {
      expect(bytes(name).toString("latin1"), name).toBe(expected.toString("latin1"));
    }
  }

  test("with --fix", () => {
    const folder = project(disguised(buggy));
    folder.check("--fix");
    expectFixed(folder);
  });

  test.each([
    ["outside a repository", null, "game"],
    ["at the top of a repository", "game", "game"],
    ["in a subfolder", ".", "game"],
    ["made in a subfolder and applied at the top", ".", "."],
  ])("with --diff and git apply, %s", (_, repository, appliedIn) => {
    const files = Object.entries(disguised(buggy)).map(([name, bytes]) => [`game/${name}`, bytes]);
    const { cd, bytes } = project(Object.fromEntries(files));
    if (repository) cd(repository).run("git", ["init"]);
    const diff = cd("game").run(process.execPath, [cli, "check", "--diff"], { encoding: "buffer" });
    expect(diff.status).toBe(1);
    for (const [name, before] of files) expect(bytes(name)).toEqual(before);
    const { status, stderr } = cd(appliedIn).run("git", ["apply"], { input: diff.stdout });
    expect(status, stderr).toBe(0);
    expectFixed(cd("game"));
  });
});

test("a column does not count a byte-order mark", () => {
  const code = buggy.replaceAll("\n", " ");
  const [{ column }] = project({ "a.cs": `\uFEFF${code}` }).json().findings;
  expect(column).toBe(code.indexOf("transform.position") + 1);
});

test("a file keeps its mode, a link stays a link, and a read-only file is left and named", () => {
  const { cd, link, path, text } = project(filled(["game/a.cs", "game/locked.cs", "b.cs"], buggy));
  chmodSync(path("game/a.cs"), 0o767);
  chmodSync(path("game/locked.cs"), 0o444);
  link("game/link.cs", "../b.cs");
  const { status, stdout } = cd("game").check("--fix");
  expect(status).toBe(1);
  expect(stdout).toContain("Did not fix locked.cs: it is read-only");
  expect(text("game/locked.cs")).toBe(buggy);
  expect(text("b.cs")).not.toBe(buggy);
  expect(text("game/a.cs")).toBe(text("b.cs"));
  expect(statSync(path("game/a.cs")).mode & 0o777).toBe(0o767);
  expect(lstatSync(path("game/link.cs")).isSymbolicLink()).toBe(true);
  expect(readdirSync(path("game"))).toEqual(["a.cs", "link.cs", "locked.cs"]);
});

test("a write that fails half way, as on a full disk, leaves the file as it was", () => {
  const { path, run, text } = project({ "big.cs": manySites(100), "small.cs": buggy });
  const limited = `trap "" XFSZ; ulimit -f 2; "$0" "$1" check --fix`;
  const { stdout } = run("sh", ["-c", limited, process.execPath, cli]);
  expect(stdout).toContain("Did not fix big.cs: file too large");
  expect(text("big.cs")).toBe(manySites(100));
  expect(text("small.cs")).not.toBe(buggy);
  expect(readdirSync(path("."))).toEqual(["big.cs", "small.cs"]);
});
