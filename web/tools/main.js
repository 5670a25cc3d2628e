// What the npm scripts run. It starts on a fresh clone, so it imports the rest only after `npm ci`.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { SetupError, say } from "../../cpp/toolchain/shell.js";
import { installDependencies } from "./dependencies.js";
import { generatedFolder, isGeneratedFresh, writeGenerated } from "./generated.js";
import { refreshGdscriptGrammar } from "./grammars.js";
import { compiledFolder, compileWasm } from "./wasm.js";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const commands = {
  async prepare() {
    // `npm install` has just brought the dependencies; `npm pack` in a fresh clone has not.
    if (!existsSync("node_modules/rolldown")) installDependencies(".");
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
  async test(parts) {
    compileWasm();
    if (!isGeneratedFresh()) {
      throw new SetupError(`${generatedFolder}/ is stale. Run \`npm run build\`, and commit it.`);
    }
    installDependencies(".");
    await (await import("./build.js")).build(compiledFolder);
    (await import("./checks.js")).runChecks(parts);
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
  await commands[process.argv[2]](process.argv.slice(3));
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(`dampkit: ${error.message}`);
  process.exit(1);
}
