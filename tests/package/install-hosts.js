// Copies the host projects out of the checkout, and installs the tarball beside them.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { installDependencies } from "../../web/tools/dependencies.js";
import { pack } from "../../web/tools/pack.js";
import { run } from "./helpers.js";
import { hosts } from "./hosts.js";

for (const name of [...readdirSync("tests/package/hosts"), "node_modules/dampkit"]) {
  rmSync(join(hosts, name), { recursive: true, force: true });
}
cpSync("tests/package/hosts", hosts, { recursive: true });
installDependencies(hosts);
run(hosts, "npm", "install", "--no-save", "--ignore-scripts", "--prefer-offline", pack(hosts));
