// What the npm scripts run. It starts on a fresh clone, so it imports the rest only after `npm ci`.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { SetupError, say } from "../../cpp/toolchain/shell.js";
import { installDependencies } from "./dependencies.js";
import { generatedFolder, isGeneratedFresh, writeGenerated } from "./generated.js";
import { refreshGdscriptGrammar } from "./grammars.js";
import { pack } from "./pack.js";
import { compiledFolder, compileWasm } from "./wasm.js";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

/** On any other, npm leaves out the bundler's native half without a word. */
function requireFitNode() {
  const [major, minor] = process.version.slice(1).split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  const { engines } = JSON.parse(readFileSync("package.json", "utf8"));
  throw new SetupError(`this is Node ${process.version}. Install one that fits ${engines.node}.`);
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const commands = {
  async prepare() {
    // An install has just brought the dependencies; `npm pack` has not.
    const isPacking = process.env.npm_command === "pack";
    if (isPacking || !existsSync("node_modules/rolldown")) installDependencies(".");
    if (!isGeneratedFresh()) {
      compileWasm();
      writeGenerated(compiledFolder);
      say(`rewrote ${generatedFolder}/; commit it with the C++`);
    }
    refreshGdscriptGrammar();
    await (await import("./build.js")).build(generatedFolder);
  },
  async build() {
    installDependencies(".");
    await commands.prepare([]);
  },
  async start() {
    await commands.build([]);
    await (await import("./serve.js")).serveLesson();
  },
  async tarball() {
    await commands.build([]);
    console.log(pack("."));
  },
  async test(parts) {
    // Only the library's own tests are about the C++. The rest make do with the committed module.
    const compiles = parts.length === 0 || parts.includes("core");
    if (compiles) compileWasm();
    if (!isGeneratedFresh()) {
      throw new SetupError(`${generatedFolder}/ is stale. Run \`npm run build\`, and commit it.`);
    }
    installDependencies(".");
    await (await import("./build.js")).build(compiles ? compiledFolder : generatedFolder);
    await (await import("./checks.js")).runChecks(parts);
  },
  async hosts(args) {
    await commands.build([]);
    (await import("./checks.js")).runHostChecks(args);
  },
  async bench(parts) {
    await commands.build([]);
    (await import("./checks.js")).runBenchmarks(parts);
  },
  async pictures() {
    await commands.build([]);
    await (await import("./pictures.js")).writePictures();
  },
  async format() {
    installDependencies(".");
    await (await import("./checks.js")).format();
  },
};

try {
  requireFitNode();
  await commands[process.argv[2]](process.argv.slice(3));
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(`dampkit: ${error.message}`);
  process.exit(1);
}
