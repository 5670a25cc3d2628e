// Which grammar reads which file. It imports no parser, so asking costs nothing.
import type { LanguageName } from "../syntax.js";

export type Grammar = "typescript" | "tsx" | "csharp" | "cpp" | "gdscript" | "rust";

// TSX also reads plain JavaScript. TypeScript needs its own, in which `<T>a` is not JSX.
const extensions: [Grammar, string[]][] = [
  ["tsx", ["js", "mjs", "cjs", "jsx", "tsx"]],
  ["typescript", ["ts", "mts", "cts"]],
  ["csharp", ["cs"]],
  ["cpp", ["c", "h", "cc", "cpp", "cxx", "hpp", "hh", "inl"]],
  ["gdscript", ["gd"]],
  ["rust", ["rs"]],
];

export function grammarOf(path: string): Grammar | undefined {
  const extension = /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? "";
  return extensions.find(([, each]) => each.includes(extension))?.[0];
}

export const languageOf: Record<Grammar, LanguageName> = {
  typescript: "javascript",
  tsx: "javascript",
  csharp: "csharp",
  cpp: "cpp",
  gdscript: "gdscript",
  rust: "rust",
};
