// Hides the common macros that C++'s grammar cannot parse, most of them Unreal's.
import { blanked } from "../../read/common.js";

const quoted = String.raw`"(?:\\.|[^"\\\n])*"`;
const bracketed = (levels: number): string =>
  String.raw`\((?:[^()"]|${quoted}${levels ? `|${bracketed(levels - 1)}` : ""})*\)`;

const withArguments = [
  "U(?:CLASS|STRUCT|ENUM|INTERFACE|PROPERTY|FUNCTION|PARAM|META|DELEGATE)",
  String.raw`GENERATED_\w*BODY`,
  String.raw`(?:DECLARE|DEFINE)_\w*(?:DELEGATE|EVENT|LOG_CATEGORY|STAT)\w*`,
  String.raw`IMPLEMENT_\w*MODULE`,
  "UE_DEPRECATED",
  "ATTRIBUTE_ACCESSORS",
];

const macro = [
  String.raw`\b(?:${withArguments.join("|")})\s*${bracketed(3)}`,
  // Marks before a declaration, such as `class GAME_API Hero` and raylib's `RLAPI void Draw()`.
  String.raw`\b(?:[A-Z\d_]+_API|RLAPI|RMAPI|FORCEINLINE|OUT)(?=[ \t]+[A-Za-z_])`,
].join("|");

const leftAlone = String.raw`//.*|/\*[^]*?(?:\*/|$)|#.*|${quoted}|'\\?.'`;

const anyMacro = new RegExp(macro);
const macroInCode = new RegExp(`${leftAlone}|(${macro})`, "g");

// A C header opens `extern "C" {` in one `#if`, and closes it in another.
const halfOfExternC =
  /#if.{1,20}__cplusplus\)?\s+(?:extern "C"\s*\{|\})[ \t]*(?:\/[/*].*)?\s*#endif/g;

export function hideMacros(text: string): string {
  const code = text.replace(halfOfExternC, blanked);
  if (!anyMacro.test(code)) return code;
  return code.replace(macroInCode, (found, isMacro) => (isMacro ? blanked(found) : found));
}
