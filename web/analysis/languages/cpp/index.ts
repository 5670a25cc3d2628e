// C and C++.
import type { Language } from "../language.js";
import { reader } from "./reader.js";

const header = /^(c|ray|tg)?math(\.h)?$/;

export const cpp: Language = {
  name: "cpp",
  extensions: {
    cpp: "cpp",
    cc: "cpp",
    cxx: "cpp",
    c: "cpp",
    h: "cpp",
    hpp: "cpp",
    hh: "cpp",
    inl: "cpp",
  },
  reader,

  hasWholeNumbers: true,
  hasTextMacros: true,
  hasHiddenReferences: true,
  hasBareFields: true,
  hasBlockingLoops: true,
  shares: ({ declared, isComponent }) =>
    /[*&]|Ptr|_ptr/.test(declared) || (!declared && !isComponent),
  maths: { pow: "powf", max: "fmaxf", suffix: ".0f", header, convert: (text) => `(float)${text}` },
  doubles: { maths: { pow: "pow", max: "fmax", suffix: ".0", header }, bareLiteral: "double" },

  header: /^#include/m,
  wrappers: () => ["$", "void pasted() { $\n; }", "class Pasted { $\n};"],
};
