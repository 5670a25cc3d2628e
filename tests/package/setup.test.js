import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { once, pathWith, remove } from "../../cpp/toolchain/shell.js";
import { files, listen } from "../../web/tools/serve.js";
import { checkout, copyOfSources, emptyProject, run, writePrograms } from "./helpers.js";

function scratchFolder() {
  const folder = emptyProject();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs Node with some of `process` replaced, and with an npm that only says it was called. */
function nodeAs(facts, cwd, ...args) {
  const bin = scratchFolder();
  writePrograms(bin, { npm: "echo npm was called" });
  const pretend = Object.entries(facts).map(
    ([key, value]) => `Object.defineProperty(process, "${key}", { value: "${value}" });`,
  );
  const env = { ...process.env, PATH: pathWith(bin), npm_execpath: "" };
  const preload = `--import=data:text/javascript,${pretend.join("")}`;
  return spawnSync(process.execPath, [preload, ...args], { cwd, env, encoding: "utf8" });
}

test("an unfit Node is refused in one line, before anything is installed", () => {
  const clone = copyOfSources(scratchFolder());
  const start = (version) => nodeAs({ version }, clone, "web/tools/main.js", "start");
  for (const version of ["v18.20.4", "v20.18.3", "v21.7.3", "v22.11.0"]) {
    expect(start(version)).toMatchObject({
      status: 1,
      stderr: `dampkit: this is Node ${version}. Install one that fits ^20.19.0 || >=22.12.0.\n`,
    });
  }
  for (const version of ["v20.19.0", "v22.12.0", "v24.0.0"]) {
    expect(start(version).stderr).toContain("npm was called");
  }
});

test("`engines` asks for the Node that the bundler needs", () => {
  const enginesOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`)).engines;
  expect(enginesOf(".")).toEqual(enginesOf("node_modules/rolldown"));
});

test.each([{ version: "v99.0.0" }, { platform: "sunos" }, { arch: "mips" }])(
  "dependencies are installed again for %o",
  (change) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "package-lock.json"), "{}");
    const code = `import { installDependencies } from "./web/tools/dependencies.js";
      installDependencies(${JSON.stringify(folder)});`;
    const installs = (facts) =>
      nodeAs(facts, checkout, "--input-type=module", "-e", code).stderr.includes("npm was called");
    expect([{}, {}, change, change].map(installs)).toEqual([true, false, true, false]);
  },
);

test("neither the checkout's path nor a .DS_Store changes what is built", () => {
  const clone = copyOfSources(join(scratchFolder(), "web/core-libs/web/stage/dämpkit"));
  symlinkSync(join(checkout, "node_modules"), join(clone, "node_modules"));
  for (const stray of [".DS_Store", "._particles.js"]) {
    writeFileSync(join(clone, "web/site/examples", stray), "\0");
  }
  const code = 'import("./web/tools/build.js").then(({ build }) => build("web/core/generated"))';
  run(clone, process.execPath, "-e", code);
  const namesIn = (folder) =>
    readdirSync(join(folder, "dist"), { recursive: true })
      .map((file) => file.replace(/^((?:chunks|lazy).*)-[\w-]{8}\./, "$1."))
      .sort();
  expect(namesIn(clone)).toEqual(namesIn(checkout));
});

test("`remove` takes a whole folder, and follows no link out of it", () => {
  const [folder, outside] = [join(scratchFolder(), "ä"), scratchFolder()];
  mkdirSync(join(folder, "inner"), { recursive: true });
  writeFileSync(join(folder, "inner/file"), "");
  symlinkSync(outside, join(folder, "link"));
  remove(folder);
  remove(folder);
  expect([existsSync(folder), readdirSync(outside)]).toEqual([false, ["package.json"]]);
});

test("nothing that a user runs makes the calls that fail on Windows under a non-ASCII path", () => {
  const callers = ["web/tools", "web/cli", "cpp/toolchain"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /\.[jt]s$/.test(file) && /\b(rm|cp)Sync\b/.test(readFileSync(file, "utf8")));
  expect(callers).toEqual([]);
});

test("a step is skipped when done, and redone when interrupted or outdated", () => {
  const folder = scratchFolder();
  const [stamp, work] = [join(folder, "stamp"), vi.fn()];
  once(stamp, "first", work);
  once(stamp, "first", work);
  expect(work).toHaveBeenCalledTimes(1);
  expect(() => once(stamp, "second", () => JSON.parse("interrupted"))).toThrow();
  once(stamp, "first", work);
  expect(work).toHaveBeenCalledTimes(2);
});

test("the server listens on loopback, and serves the lesson", async () => {
  const { server, url } = await listen(files("dist"));
  onTestFinished(() => server.close());
  expect(server.address().address).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain("<damp-chase");
});
