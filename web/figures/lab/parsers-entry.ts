// `dist/parsers/readers.js`: tree-sitter's script and our readers, handed over to parsers.ts.
import { loadReader } from "../../analysis/read/tree-sitter.js";
import { Unreadable } from "../../analysis/syntax.js";

Object.assign(document.currentScript ?? {}, { readers: { loadReader, Unreadable } });
