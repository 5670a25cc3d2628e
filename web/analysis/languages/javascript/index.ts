import type { Language } from "../language.js";
import { scriptsIn } from "./pages.js";
import { reader } from "./reader.js";

export const javascript: Language = {
  name: "javascript",
  // TSX also reads plain JavaScript. TypeScript needs its own grammar, in which `<T>a` is not JSX.
  extensions: {
    js: "tsx",
    mjs: "tsx",
    cjs: "tsx",
    jsx: "tsx",
    tsx: "tsx",
    ts: "typescript",
    mts: "typescript",
    cts: "typescript",
    html: "tsx",
    htm: "tsx",
    vue: "typescript",
    svelte: "typescript",
  },
  reader,
  codeIn: (text, extension) => (/^(html?|vue|svelte)$/.test(extension) ? scriptsIn(text) : text),

  hasWholeNumbers: false,
  hasBareFields: false,
  changesInPlace: true,
  hasBlockingLoops: false,
  shares: () => true,
  maths: { pow: "Math.pow", max: "Math.max", suffix: "" },

  header: /^(import .*["']|export (default|function|const|class) )|<script\b/m,
  wrappers: () => ["$", "class Pasted { $\n}", "({ $\n})"],
};
