import { build } from "rolldown";

/** Squeezes the layout out of `css` templates, which a JavaScript minifier must leave alone. */
const tightCss = {
  name: "tight-css",
  /** @param {string} code @param {string} id */
  transform: (code, id) =>
    id.endsWith(".ts")
      ? code.replace(/\bcss`\n.*?\n\s*`/gs, (css) => css.replace(/\/\*.*?\*\/|\n\s*/gs, " "))
      : null,
};

/** Keeps SVGRenderer from setting `style` attributes; web/stage/painter.ts reads these instead. */
const svgWithoutStyle = {
  name: "svg-without-style",
  /** @param {string} code @param {string} id */
  transform: (code, id) =>
    id.endsWith("SVGRenderer.js")
      ? code.replaceAll("setAttribute( 'style'", "setAttribute( 'data-style'")
      : null,
};

const plugins = [tightCss, svgWithoutStyle];

/** @type {import("rolldown").OutputOptions} */
const compact = { minify: true, comments: { legal: false } };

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
export const bundleScript = (input, file, notices) =>
  build({
    input,
    plugins,
    external: ["dampkit"],
    tsconfig: false,
    transform: { target: "es2022" },
    output: {
      ...compact,
      file,
      format: "iife",
      codeSplitting: false,
      globals: { dampkit: "dampkit" },
      postBanner: notices && credit(notices),
    },
  });

/** @param {"es" | "cjs"} format @param {string} extension */
const bundleEntries = (format, extension) =>
  build({
    input: { index: "web/core/index.ts", elements: "web/figures/index.ts" },
    plugins,
    // Only three.js itself stays outside, so that an import map needs one line for it.
    external: ["three"],
    platform: "browser", // Lit's Node build would put a customElements on the server's globals
    preserveEntrySignatures: "strict",
    output: {
      ...compact,
      format,
      dir: "dist",
      entryFileNames: `[name].${extension}`,
      chunkFileNames: `chunks/[name]-[hash].${extension}`,
      codeSplitting: {
        groups: [
          { name: "core", test: /web.core|build.wasm/ },
          { name: "figures", tags: ["$initial"] },
          { name: "drawing" },
        ],
      },
      intro: ({ moduleIds }) =>
        moduleIds.some((id) => id.includes("lit-html")) ? serverStandIns : "",
      postBanner: ({ isEntry }) => (isEntry ? credit("NOTICES.txt") : ""),
    },
  });

export const bundleLibrary = () =>
  Promise.all([
    bundleEntries("es", "js"),
    bundleEntries("cjs", "cjs"),
    bundleScript("web/figures/classic.ts", "dist/dampkit.js", "NOTICES.txt"),
  ]);
