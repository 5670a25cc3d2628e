// What type a term has, so that what replaces it compiles.
import { remembered } from "../collections.js";
import type { Lookup } from "../find/lookup.js";
import { isCoordinate } from "../find/names.js";
import type { Outline } from "../find/outline.js";
import type { Site } from "../find/sites.js";
import { isDoubleType, isFloatType, isVectorType, isWholeType, languages } from "../languages.js";
import { isKnownTerm, type Term, termsIn } from "../measure/terms.js";
import type { Knob } from "./knobs.js";

function typeOf({ value: { node, context, role }, isAssumed, name }: Term, lookup: Lookup): string {
  if (node.type === "declaration") return node.declared ?? "";
  const { usualClock } = context.func.file.engine;
  if (isAssumed && usualClock.isDouble && name === usualClock.text) return "double";
  const text = context.func.file.textOf(node);
  if (/clock|timestamp/.test(role) && /f64|Total|GetProcess|get_time/.test(text)) return "double";
  return lookup.typeOf(node, context.func);
}

export function isDouble(term: Term, lookup: Lookup): boolean {
  const { node, context } = term.value;
  if (node.type === "cast") return isDoubleType(node.to);
  if (
    node.type === "call" &&
    /^(System\.)?Math\.(Pow|Exp|Sqrt|Log)/.test(context.func.file.textOf(node))
  )
    return true;
  const isNamed = term.parts.length === 0 || /^(name|member|declaration)$/.test(node.type);
  const type = isNamed ? typeOf(term, lookup) : "";
  return type ? isDoubleType(type) : term.parts.some((part) => isDouble(part, lookup));
}

/** In Rust a literal takes its type from what it meets, so the whole statement decides. */
export function needsDouble({ term, through: [root] }: Knob, lookup: Lookup): boolean {
  const { language } = term.value.context.func.file.source;
  if (language === "javascript" || language === "gdscript") return false;
  return isDouble(language === "rust" ? root : term, lookup);
}

/** Whether a term is sure to be one number and no vector, or else can be multiplied either way. */
export function fitsKnob({ term, through, role }: Knob, lookup: Lookup): boolean {
  const language = languages[term.value.context.func.file.source.language];
  const around = through.findLast(
    ({ value }) => value.role !== "copy" && value.role !== "variable",
  );
  const call = around?.value.call;
  const isLast = !!call && termsIn(around.parts.at(-1) as Term).includes(term);
  if (call?.effect === "speed" || (isLast && call.endsInNumber)) return true;
  if (term.kind === "number") return term.value.node.type === "number" || role !== "amount";
  const isOperand = !call || term.value.node.type === "binary";
  if (role === "amount" || role === "feed") return isOperand || language.scalesVectors;
  if (!language.hasWholeNumbers) return isOperand;
  return isScalar(term, lookup);
}

export function isScalar(term: Term, lookup: Lookup): boolean {
  if (term.value.role === "vector") return false;
  if (term.parts.length > 0)
    return term.parts
      .slice(term.value.role === "choice" ? 1 : 0)
      .every((part) => isScalar(part, lookup));
  if (term.kind !== "input") return true;
  const type = typeOf(term, lookup);
  return !isVectorType(type) && (isFloatType(type) || isKnownTerm(term));
}

export function holdsWholeNumbers({ path, context: { func } }: Site, lookup: Lookup): boolean {
  const { source, engine } = func.file;
  const type = languages[source.language].hasWholeNumbers ? lookup.typeOf(path.node, func) : "";
  return isWholeType(type) || !!engine.wholeTypes?.test(type);
}

/** The names that share a line with an f64, or with a name that is declared on such a line. */
const namesNearDoubles = remembered((file: Outline) => {
  const lines = file.source.text.split("\n");
  const isDoubleLine = (line: string) => isDoubleType(line) || /f64|get_time\(/.test(line);
  const doubles = new Set(
    lines
      .filter(isDoubleLine)
      .flatMap((line) => line.match(/(?<=\b(?:let|mut|fn) )(?!mut\b)\w+|\w+(?=: )/g) ?? []),
  );
  return new Set(
    lines.flatMap((line) => {
      const names: string[] = line.match(/\w+/g) ?? [];
      return isDoubleLine(line) || names.some((name) => doubles.has(name)) ? names : [];
    }),
  );
}, new WeakMap());

/** Rust has no function for both sizes of float, so in a file that uses both the size must be known. */
export function hasKnownPrecision(
  { path, context: { func } }: Site,
  root: Term,
  lookup: Lookup,
): boolean {
  const { file } = func;
  if (file.source.language !== "rust" || /translation|rotation|scale/.test(path.key)) return true;
  const nearDoubles = namesNearDoubles(file);
  if (nearDoubles.size === 0) return true;
  // A variable with no type of its own is a double only if it meets one.
  if (path.node.type === "name" && !nearDoubles.has(path.node.name)) return true;
  return termsIn(root).some(
    (term) =>
      term.kind === "clock" ||
      (term.kind !== "number" && /f32|f64|Vec|Quat|double/.test(typeOf(term, lookup))),
  );
}

/** Whether the value can take a fraction, and nothing counts on its being whole. */
export function takesFractions(site: Site, root: Term, lookup: Lookup): boolean {
  const { func } = site.context;
  const { language } = func.file.source;
  const type = lookup.typeOf(site.path.node, func);
  if (holdsWholeNumbers(site, lookup)) return false;
  if (isFloatType(type) || isVectorType(type) || site.value.call) return true;
  const hasFraction = termsIn(root).some((term) => {
    if (term.kind === "operation" || term.kind === "self") return false;
    return (
      term.kind === "clock" ||
      !Number.isInteger(term.number ?? 0) ||
      isFloatType(typeOf(term, lookup)) ||
      isVectorType(typeOf(term, lookup))
    );
  });
  if (language === "javascript")
    return (
      hasFraction ||
      site.isLimited ||
      isCoordinate(site.path.key) ||
      termsIn(root).filter(({ kind }) => kind === "self").length > 1
    );
  return (
    hasFraction ||
    (/position|rotation|translation|velocity|scale/i.test(site.path.key) && language !== "cpp")
  );
}
