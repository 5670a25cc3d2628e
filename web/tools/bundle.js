import { resolve } from "node:path";
import { build } from "rolldown";
import { figureNames } from "./figures.js";
import { entryOf, plugins } from "./plugins.js";

/** Only a module has `import.meta`, by which the lab finds its parsers. @param {boolean} isModule */
const transformFor = (isModule) => ({
  target: "es2022",
  define: {
    figureNames: JSON.stringify(figureNames),
    isModule: String(isModule),
    ...(isModule ? {} : { "import.meta.url": "undefined" }),
  },
});

/** @type {import("rolldown").InputOptions} */
const common = {
  plugins,
  tsconfig: false,
  platform: "browser", // Lit's Node build would put a customElements on the server's globals
  transform: transformFor(false),
};

/** @param {string} wasmFolder Holds the module to bundle. */
export const coreFrom = (wasmFolder) => ({
  alias: { "./generated/module.js": resolve(wasmFolder, "module.js") },
});

/** Only ASCII reads the same on a page of any character set. */
const codegen = { asciiOnly: true };

/** Class names stay, as they show in a debugger and in error messages. */
const keepNames = { class: true, function: false };

/** @type {import("rolldown").OutputOptions} */
export const compact = {
  minify: { compress: { keepNames }, mangle: { keepNames }, codegen },
  comments: false,
};

/** @param {string} notices Where the licence notices are, from the script. */
export const credit = (notices) =>
  `/*! dampkit, MIT licence. What it bundles is credited in ${notices} */`;

/** Lit touches these two as it loads. With stand-ins, a server can import the elements. */
const serverStandIns =
  "const { HTMLElement = class {}, document = { createTreeWalker() {} } } = globalThis;";

/**
 * A classic script, which unlike a module runs from file://.
 * @param {string} input @param {string} file
 * @param {string} [notices] Given if the script bundles code of others.
 */
export const bundleScript = (input, file, notices, options = common) =>
  build({
    ...options,
    input,
    external: ["dampkit"],
    output: {
      ...compact,
      // In a single file, three.js's private properties can have short names too.
      minify: { mangleProps: { include: /^_[a-z]\w\w/ }, codegen },
      file,
      format: "iife",
      codeSplitting: false,
      globals: { dampkit: "dampkit" },
      postBanner: notices && credit(notices),
    },
  });

/** @param {"es" | "cjs"} format @param {string} extension @param {typeof common} options */
const bundleEntries = (format, extension, options) =>
  build({
    ...options,
    input: {
      index: "web/core/index.ts",
      elements: "web/figures/index.ts",
      ...Object.fromEntries(figureNames.map((name) => [`elements/${name}`, entryOf(name)])),
    },
    // Only three.js itself stays outside, so that an import map needs one line for it.
    external: ["three"],
    preserveEntrySignatures: "strict",
    output: {
      ...compact,
      comments: { legal: false }, // the hints stay, for the user's own bundler
      format,
      dir: "dist",
      entryFileNames: `[name].${extension}`,
      // package.json's sideEffects tells the two kinds apart by name.
      chunkFileNames: ({ name }) =>
        `chunks/${name === "core" ? "" : "figures-"}[name]-[hash].${extension}`,
      codeSplitting: {
        groups: [
          { name: "core", test: /web.core.(?!figures.(figure-maths|engine-calls))|wasm.module/ },
          { name: "stage", test: /web.stage|node_modules.@?lit/, tags: ["$initial"] },
        ],
      },
      intro: ({ moduleIds }) =>
        moduleIds.some((id) => id.includes("lit-html")) ? serverStandIns : "",
      postBanner: ({ isEntry }) => (isEntry ? credit("NOTICES.txt") : ""),
    },
  });

/** What the chase shares with other figures. In one file, it lets the first picture need only two. */
const sharedByAll =
  /web.stage.(?!drawing.(webgl|triangles)|export)|web.core.(generated|wasm|check|functions.(lerp|decay|convert|rotation)|figures.(frames|figure-maths))|web.figures.chase.(?!index|element|api|strings)|node_modules.@?lit|build.wasm/;

/** @param {typeof common} options */
const bundleLightScript = (options) =>
  build({
    ...options,
    input: { dampkit: "web/figures/light.ts" },
    preserveEntrySignatures: false,
    output: {
      ...compact,
      dir: "dist/lazy",
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: "stage", test: sharedByAll }],
      },
      postBanner: ({ isEntry }) => (isEntry ? credit("../NOTICES.txt") : ""),
    },
  });

/** @param {string} wasmFolder */
export function bundleLibrary(wasmFolder) {
  const options = { ...common, resolve: coreFrom(wasmFolder) };
  const asModules = { ...options, transform: transformFor(true) };
  return Promise.all([
    bundleEntries("es", "js", asModules),
    bundleEntries("cjs", "cjs", options),
    bundleLightScript(asModules),
    bundleScript("web/figures/classic.ts", "dist/dampkit.js", "NOTICES.txt", {
      ...options,
      // three.js's warnings are for those who call it, and only the figures can call this copy.
      treeshake: { manualPureFunctions: ["warn", "warnOnce"] },
    }),
  ]);
}
