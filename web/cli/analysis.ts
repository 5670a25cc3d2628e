// All that the command takes from the analysis.
export { decode, editBytes } from "../analysis/bytes.js";
export { remembered } from "../analysis/collections.js";
export { mergeEdits } from "../analysis/edits.js";
export { analyse } from "../analysis/index.js";
export type { Options, Source } from "../analysis/input.js";
export { grammarOf, parse } from "../analysis/languages/index.js";
export type { Grammar } from "../analysis/languages/language.js";
export { Lines } from "../analysis/lines.js";
export { loadReader } from "../analysis/read/tree-sitter.js";
export type { Edit, Finding, Report, Severity } from "../analysis/report.js";
export { rules } from "../analysis/rules/index.js";
export type { Place, Read } from "../analysis/syntax.js";
