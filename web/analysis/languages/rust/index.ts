import type { Language } from "../language.js";
import { reader } from "./reader.js";

const mathsIn = (type: string) => ({
  pow: `${type}::powf`,
  max: `${type}::max`,
  suffix: ".0",
  typeSuffix: `_${type}`,
  convert: (text: string) => `(${text} as ${type})`,
});

export const rust: Language = {
  name: "rust",
  extensions: { rs: "rust" },
  reader,

  hasWholeNumbers: true,
  hasBareFields: false,
  hasBareModules: true,
  hasBlockingLoops: true,
  shares: ({ declared, isFromPath }) =>
    declared ? /&|Mut|Single|Local/.test(declared) : !isFromPath,
  maths: mathsIn("f32"),
  doubles: { maths: mathsIn("f64") },

  header: /^use \w+::/m,
  wrappers: () => ["$", "fn pasted() { $\n}"],
};
