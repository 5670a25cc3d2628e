// What the analysis must know of a language, beyond its syntax.
import type { LanguageName } from "./syntax.js";

export interface Language {
  /** Whether numbers have types, so that `1 / 8` is 0 and a whole number cannot take a share. */
  hasWholeNumbers: boolean;
  /** Whether a method reaches its object's fields by their bare names. */
  hasBareFields: boolean;
  /** Whether any vector can be multiplied by a number with `*`. */
  scalesVectors: boolean;
  /** Whether `local.member` is part of the object that the local came from, and not of a copy. */
  shares(local: { declared: string; isComponent: boolean; isFromPath: boolean }): boolean;
  toFloat(text: string): string;
  toDouble(text: string): string;
  conditional(test: string, yes: string, no: string): string;
}

const likeC = {
  hasWholeNumbers: true,
  hasBareFields: true,
  scalesVectors: true,
  toFloat: (text: string) => text,
  toDouble: (text: string) => text,
  conditional: (test: string, yes: string, no: string) => `${test} ? ${yes} : ${no}`,
};

export const languages: Record<LanguageName, Language> = {
  javascript: {
    ...likeC,
    hasWholeNumbers: false,
    hasBareFields: false,
    scalesVectors: false,
    shares: () => true,
  },
  // In these two, vectors are values and nearly all else is a reference.
  csharp: {
    ...likeC,
    shares: ({ declared, isComponent }) => !isComponent || /^ref\b/.test(declared),
    toFloat: (text) => `(float)${text}`,
    toDouble: (text) => `(double)${text}`,
  },
  gdscript: {
    ...likeC,
    shares: ({ isComponent }) => !isComponent,
    conditional: (test, yes, no) => `${yes} if ${test} else ${no}`,
  },
  cpp: {
    ...likeC,
    scalesVectors: false,
    shares: ({ declared, isComponent }) =>
      /[*&]|Ptr|_ptr/.test(declared) || (!declared && !isComponent),
    toFloat: (text) => `(float)${text}`,
    toDouble: (text) => `(double)${text}`,
  },
  rust: {
    ...likeC,
    hasBareFields: false,
    shares: ({ declared, isFromPath }) =>
      declared ? /&|Mut|Single|Local/.test(declared) : !isFromPath,
    toFloat: (text) => `(${text} as f32)`,
    toDouble: (text) => `(${text} as f64)`,
    conditional: (test, yes, no) => `if ${test} { ${yes} } else { ${no} }`,
  },
};

export const isWholeType = (type = ""): boolean =>
  /\b(u?int\d*(_t)?|u?long|u?short|s?byte|char|unsigned|size_t|[iu](\d+|size)|[SU]int\d+)\b|Vector\d(Int|[iI])\b|\b[IU]Vec\d|SDL_(Rect|Point)|\bColor32\b/.test(
    type,
  );

export const isDoubleType = (type = ""): boolean => /\b(double|f64|DVec\d|DQuat)\b/.test(type);

export const isFloatType = (type = ""): boolean => /\b(float|double|f32|f64|real_t)\b/.test(type);

/** The vector, colour and rotation types of the engines, and the functions that make them. */
export const isVectorType = (type = ""): boolean =>
  /\b(F?Vector\d?[Df]?|D?[vV]ec[234]A?|float[234]|F?(Linear)?Color|FRotator|Rectangle|Euler|createVector)(\.new)?\b[^.]*$/.test(
    type,
  );
