import type { Language } from "../language.js";
import { reader } from "./reader.js";

export const csharp: Language = {
  name: "csharp",
  extensions: { cs: "csharp" },
  reader,

  hasWholeNumbers: true,
  hasBareFields: true,
  hasBlockingLoops: true,
  // Vectors are values, and nearly all else is a reference.
  shares: ({ declared, isComponent }) => !isComponent || /^ref\b/.test(declared),
  maths: {
    pow: "MathF.Pow",
    max: "MathF.Max",
    suffix: "f",
    namespace: "System",
    convert: (text) => `(float)${text}`,
  },
  doubles: {
    maths: { pow: "Math.Pow", max: "Math.Max", suffix: ".0", namespace: "System" },
    bareLiteral: "double",
  },

  header: /^using [\w.]+;/m,
  wrappers: () => ["class Pasted { $\n}", "class Pasted { void pasted() { $\n; } }"],
};
