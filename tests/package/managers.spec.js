// The last commit and the tarball, installed as docs/embedding.md says for each package manager.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { pack } from "../../web/tools/pack.js";
import { checkout, emptyProject, run, runModule } from "./helpers.js";
import { hosts } from "./hosts.js";

const bin = (name) => join(hosts, "node_modules/.bin", name);
const repository = `git+${pathToFileURL(checkout)}#${run(checkout, "git", "rev-parse", "HEAD")}`;

/** Bun's own install script, which is not run here, would pick one of these. */
function bun() {
  const builds = join(hosts, "node_modules/@oven");
  return join(builds, readdirSync(builds).sort()[0], "bin/bun");
}

const installs = {
  "npm, from git": () => ["npm", "install", repository],
  "npm 12, from git": () => [bin("npm"), "install", "--allow-git=root", repository],
  "npm 12, the tarball": (project) => [
    bin("npm"),
    "install",
    "--strict-allow-scripts",
    pack(project),
  ],
  "Yarn 1, from git": () => [bin("yarn"), "add", repository],
  "pnpm, from git": () => [bin("pnpm"), "add", `--allow-build=dampkit@${repository}`, repository],
  "Bun, from git": () => [bun(), "add", "--trust", repository],
};

for (const [name, command] of Object.entries(installs)) {
  test(name, () => {
    const project = emptyProject();
    try {
      run(project, ...command(project));
      const code =
        'import "dampkit/elements"; import { lerp } from "dampkit"; console.log(String(lerp(0, 4, 0.5)))';
      expect(runModule(project, code)).toBe("2");
    } finally {
      rmSync(project, { recursive: true });
    }
  });
}
