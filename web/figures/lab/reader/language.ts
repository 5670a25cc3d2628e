// Tells the language from its habits. That decides how a fix is spelled, and the few cases where
// the same text means different things.

export interface Language {
  name: "godotSharp" | "unity" | "sharp" | "unreal" | "rust" | "cpp" | "js" | "gdscript" | "any";
  sign: RegExp;
  /** With `#` for the argument. */
  exp: string;
  dt: string;
  /** After a number. */
  suffix?: string;
}

const languages: Language[] = [
  {
    name: "unreal",
    sign: /\bF(Math|Vector|Quat|Rotator)\b|InterpTo/,
    exp: "FMath::Exp(#)",
    dt: "DeltaTime",
    suffix: "f",
  },
  {
    name: "rust",
    sign: /\blet mut\b|f32\b|delta_sec|\.translation\b.*;|\)\.exp\(\)|\.powf|\b(Vec[23]|Quat)::[a-zA-Z]+\b(?<!Lerp)|\bself\..*;/,
    exp: "f32::exp(#)",
    dt: "time.delta_secs()",
  },
  {
    name: "cpp",
    sign: /::|->(?! *void)|\bauto\b|\b(exp|pow)f\(|GetFrameTime/,
    exp: "std::exp(#)",
    dt: "dt",
    suffix: "f",
  },
  {
    name: "js",
    sign: /\bMath\.[a-z]|THREE|BABYLON|MathUtils|Phaser|\b(let|function)\b|\bconst \w+ *=|=>|\.current\b/,
    exp: "Math.exp(#)",
    dt: "dt",
  },
  {
    name: "godotSharp",
    sign: /\(float\)[^;]*\bdelta\b|double delta\b|\bGlobalPosition\b|\b(Velocity|Position|Rotation|Scale)\.(Lerp|Slerp)\(/,
    exp: "Mathf.Exp(#)",
    dt: "(float)delta",
    suffix: "f",
  },
  {
    name: "sharp",
    sign: /gameTime|MathHelper|MathF\./,
    exp: "MathF.Exp(#)",
    dt: "dt",
    suffix: "f",
  },
  {
    name: "unity",
    sign: /\bMathf\.|\bTime\.\w*[dD]eltaTime|(Vector\d|Quaternion|Color)\.[A-Z][a-z]|\btransform\.\w.*;/,
    exp: "Mathf.Exp(#)",
    dt: "Time.deltaTime",
    suffix: "f",
  },
  { name: "cpp", sign: /\bfloat \w|\d\.?f\b/, exp: "expf(#)", dt: "dt", suffix: "f" },
  {
    name: "gdscript",
    sign: /:=|\bfunc\b|@export|\bglobal_[a-z]|lerpf|lerp_angle|move_toward|linear_interpolate|= *[\w.]+\.s?lerp\([^;]*$/,
    exp: "exp(#)",
    dt: "delta",
  },
  { name: "js", sign: /\bthis\.|;|^\s*[\w.]+\.[a-z]\w*\(/m, exp: "Math.exp(#)", dt: "dt" },
  { name: "any", sign: /(?:)/, exp: "exp(#)", dt: "dt" },
];

export const languageOf = (code: string): Language =>
  languages.find(({ sign }) => sign.test(code)) as Language;
