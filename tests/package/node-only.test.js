import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { which } from "../../cpp/toolchain/shell.js";
import { copyOfSources, emptyProject, runModule } from "./helpers.js";

test("a clone packs with only Node and npm on PATH, and the tarball installs quietly", () => {
  const [clone, project, bin] = [copyOfSources(), emptyProject(), emptyProject()];
  onTestFinished(() => {
    for (const folder of [clone, project, bin]) rmSync(folder, { recursive: true });
  }, 120_000);
  symlinkSync(process.execPath, join(bin, "node"));
  symlinkSync(which("npm"), join(bin, "npm"));
  const cache = join(bin, "cache");
  const env = { ...process.env, PATH: bin, DAMPKIT_CACHE: cache };
  const npm = (cwd, ...args) => {
    // npm runs scripts in a shell. Without links in .bin, none can start by its shebang.
    const settings = { npm_config_script_shell: "/bin/sh", npm_config_bin_links: "false" };
    const options = { cwd, env: { ...env, ...settings }, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync("npm", args, options);
    expect(status, stderr).toBe(0);
    return stdout + stderr;
  };

  npm(clone, "pack", "--prefer-offline");
  expect(existsSync(join(clone, "dist/dampkit.js"))).toBe(true);
  npm(clone, "run", "tarball");
  expect(existsSync(cache)).toBe(false);
  expect(readFileSync(join(clone, "package.json"), "utf8")).toBe(
    readFileSync("package.json", "utf8"),
  );

  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const said = npm(project, "install", "--offline", join(clone, `dampkit-${version}.tgz`));
  expect(said).not.toMatch(/warn/);
  // Only newer npms warn, and this is what about.
  const { scripts = {} } = JSON.parse(
    readFileSync(join(project, "node_modules/dampkit/package.json")),
  );
  expect(Object.keys(scripts).join()).not.toMatch(/install|prepare/);
  const code = 'import { lerp } from "dampkit"; console.log(String(lerp(0, 4, 0.5)))';
  expect(runModule(project, code)).toBe("2");
}, 300_000);
