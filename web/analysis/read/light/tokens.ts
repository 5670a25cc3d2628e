// Cuts text into tokens for the light reader, and pairs its brackets.
import type { LanguageName, Place } from "../../syntax.js";

export type MisreadKey =
  "unreadable" | "missingComma" | "unclosed" | "unfinished" | "tooDeep" | "needsParser";

export class Misread extends Error {
  readonly key: MisreadKey;
  readonly place: Place;

  constructor(key: MisreadKey, { at, end }: Place) {
    super(key);
    this.key = key;
    this.place = { at, end };
  }
}

export const mostNesting = 50;

const kinds = ["gap", "string", "name", "number", "mark"] as const;

export interface Token extends Place {
  /** The last token of all is an empty mark. */
  kind: (typeof kinds)[number];
  text: string;
  /** Where its line starts. Lines joined by a backslash count as one. */
  line: number;
  /** For an opening bracket that is closed, the index of the token after the closing one. */
  after?: number;
}

export const closers = new Map(
  Object.entries({ "(": ")", "[": "]", "{": "}", "`": "`", '$"': '"' }),
);

// A string or comment matches even with no end, so that no text is searched twice.
const quoted =
  /"""[\s\S]*?(?:"""|$)|@"(?:[^"]|"")*"?|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/;
const gap = /[\s\u200b]+|\\[ \t]*\r?\n|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#\[[^\]\n]*\]|#.*/;
const word = /[\p{L}_$][\p{L}\p{M}\d_$]*/u;
// A point belongs to the number in `1.f`, but not in `1.max(2)`, `0..9` or `vel.0.x`.
const numeral =
  /(?<=[^.]\.)\d+|0[xbo]\w+|(?:\d(?:'?[\d_])*(?:\.(?!\.|(?!e\d)[a-z_]\w|[ac-z](?<![def]))[\d_]*)?|(?<![\w)\]])\.\d[\d_]*)(?:e[+-]?\d+)?(?:[fiu]\d+|[iu]size|[dfmnul]{1,3})?/;
const mark =
  /\.\.[.=]?|::|->|=>|\+\+|--|[=!]==?|\?\.(?!\d)|(?:\*\*|&&|\|\||\?\?|<<|>>>?|[-+*/%&|^<>:])=?|[\s\S]/;
const usual = new RegExp(
  `(${gap.source})|((?:u8|[lrub])?(?:${quoted.source}))|(${word.source})|(${numeral.source})|(${mark.source})`,
  "iuy",
);

const nodePath = `\\$(?:${quoted.source})`;
const directive = "#(?:include|define|if|ifn?def|else|elif|endif)\\b";
const privateName = "(?<=[\\w?!]\\.)#\\w+";

/** What starts with `#`, `$` or `'` and is one name, in each language. */
const specialNames: Record<LanguageName, string> = {
  javascript: `${nodePath}|${directive}|#\\w+(?= *[=;])`,
  csharp: `\\$"|${directive}`,
  cpp: `${nodePath}|${directive}`,
  gdscript: `${nodePath}|\\$[\\w/%]+`,
  rust: `${nodePath}|${directive}|'\\w+\\b(?!')`,
};

/** The text of a template, up to its next hole or its end. */
const templateText: Record<string, RegExp> = {
  "`": /(?:\\[\s\S]|\$(?!\{)|[^`\\$])*\$?/y,
  '$"': /(?:\\.|\{\{|[^"\\{\n])*/y,
};

function matchAt(pattern: RegExp, text: string, at: number) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function tokensOf(text: string, language: LanguageName): Token[] {
  const special = new RegExp(`${privateName}|${specialNames[language]}`, "y");
  const tokens: Token[] = [];
  const open: Token[] = [];
  let line = 0;
  for (let at = 0; at < text.length; ) {
    const inner = open.at(-1);
    const literal = inner && templateText[inner.text];
    let kind: Token["kind"] = "mark";
    let found: string;
    if (literal) {
      at += matchAt(literal, text, at)?.[0].length ?? 0;
      found = text.charAt(at);
      if (found !== "{" && found !== closers.get(inner.text)) throw new Misread("unclosed", inner);
    } else {
      const name = matchAt(special, text, at);
      const match = name ?? (matchAt(usual, text, at) as RegExpExecArray);
      found = match[0];
      if (!name) kind = kinds[match.indexOf(found, 1) - 1];
      else if (found !== '$"' || language !== "csharp") kind = "name";
      // Rust's `a?.b` is two steps.
      if (found === "?." && language === "rust") found = "?";
    }
    const token: Token = { kind, text: found, at, end: at + found.length, line };
    const start = /^(?:\w*|[@$])(["'])|^\/\*/.exec(
      kind === "mark" || kind === "number" ? "" : found,
    );
    const isLifetime = kind === "name" && found[0] === "'";
    if (start && !isLifetime && !found.slice(start[0].length).endsWith(start[1] ?? "*/")) {
      throw new Misread("unclosed", { at, end: at + start[0].length });
    }
    at = token.end;
    if (kind === "gap") {
      const lastBreak = Math.max(found.lastIndexOf("\n"), found.lastIndexOf("\r"));
      if (lastBreak >= 0 && found[0] !== "\\") line = token.at + lastBreak + 1;
      continue;
    }
    tokens.push(token);
    if (closers.has(found) && !(literal && found === "`")) open.push(token);
    else if (/^[)\]}`"]$/.test(found)) {
      // Brackets that it passes on the way out were never closed.
      for (let i = open.length - 1; i >= Math.max(0, open.length - 2 * mostNesting); i--) {
        if (closers.get(open[i].text) !== found) continue;
        open[i].after = tokens.length;
        open.length = i;
        break;
      }
    }
  }
  tokens.push({ kind: "mark", text: "", at: text.length, end: text.length, line: -1 });
  return tokens;
}
