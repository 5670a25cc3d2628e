import { resolve } from "node:path";
import { build } from "rolldown";
import { figureNames } from "./figures.js";

/** Squeezes the layout out of `css` templates, which a JavaScript minifier must leave alone. */
const tightCss = {
  name: "tight-css",
  /** @param {string} code @param {string} id */
  transform: (code, id) =>
    id.endsWith(".ts")
      ? code.replace(/\bcss`\n.*?\n\s*`/gs, (css) => css.replace(/\/\*.*?\*\/|\n\s*/gs, " "))
      : null,
};

/** @param {string} name */
const entryOf = (name) => `web/figures/${name}/index.ts`;

/** See web/figures/listed.d.ts. */
const figureList = {
  name: "figure-list",
  /** @param {string} id */
  resolveId: (id) => (id === "dampkit:figures" ? id : null),
  /** @param {string} id */
  load(id) {
    const loaders = figureNames.map((name) => `${name}: () => import("./${entryOf(name)}")`);
    return id === "dampkit:figures" ? `export default { ${loaders} };` : null;
  },
};

/** @type {import("rolldown").InputOptions} */
const common = {
  plugins: [tightCss, figureList],
  tsconfig: false,
  platform: "browser", // Lit's Node build would put a customElements on the server's globals
  transform: { target: "es2022", define: { figureNames: JSON.stringify(figureNames) } },
};

/** @param {string} wasmFolder Holds the module to bundle. @returns {import("rolldown").InputOptions} */
const withCore = (wasmFolder) => ({
  ...common,
  resolve: { alias: { "./generated/module.js": resolve(wasmFolder, "module.js") } },
});

/** Class names stay, as they show in a debugger and in error messages. */
const keepNames = { class: true, function: false };

/** @type {import("rolldown").OutputOptions} */
const compact = {
  // Only ASCII reads the same on a page of any character set.
  minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { asciiOnly: true } },
  comments: { legal: false },
};

/** @param {string} notices Where the licence notices are, from the script. */
const credit = (notices) =>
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
      format,
      dir: "dist",
      entryFileNames: `[name].${extension}`,
      // package.json's sideEffects tells the two kinds apart by name.
      chunkFileNames: ({ name }) =>
        `chunks/${name === "core" ? "" : "figures-"}[name]-[hash].${extension}`,
      codeSplitting: {
        groups: [
          { name: "core", test: /web.core|wasm.module/ },
          { name: "stage", test: /web.stage|node_modules.@?lit/, tags: ["$initial"] },
        ],
      },
      intro: ({ moduleIds }) =>
        moduleIds.some((id) => id.includes("lit-html")) ? serverStandIns : "",
      postBanner: ({ isEntry }) => (isEntry ? credit("NOTICES.txt") : ""),
    },
  });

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
        // One file holds what figures share. That is nearly all of the chase, which the lab draws too.
        groups: [
          {
            name: "stage",
            test: /web.stage.(?!webgl|triangles|export|clipboard)|web.core.(frames|figure-maths|convert)|web.figures.chase.(?!index)/,
          },
        ],
      },
      postBanner: ({ isEntry }) => (isEntry ? credit("../NOTICES.txt") : ""),
    },
  });

/** @param {string} wasmFolder */
export function bundleLibrary(wasmFolder) {
  const options = withCore(wasmFolder);
  return Promise.all([
    bundleEntries("es", "js", options),
    bundleEntries("cjs", "cjs", options),
    bundleLightScript(options),
    bundleScript("web/figures/classic.ts", "dist/dampkit.js", "NOTICES.txt", options),
  ]);
}
