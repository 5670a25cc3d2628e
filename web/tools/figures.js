// What the figures declare, read for the build.
import { readFileSync } from "node:fs";
import { build } from "rolldown";
import { parseSync, Visitor } from "rolldown/utils";

/** @param {string} path */
const parse = (path) => parseSync(path, readFileSync(path, "utf8"));

/** The relative paths that a TypeScript file imports or re-exports. @param {string} path */
export function importsOf(path) {
  /** @type {string[]} */
  const paths = [];
  /** @param {{ source: { value: string } | null }} node */
  const add = ({ source }) => void (source?.value.startsWith(".") && paths.push(source.value));
  new Visitor({
    ImportDeclaration: add,
    ExportAllDeclaration: add,
    ExportNamedDeclaration: add,
    TSImportType: add,
  }).visit(parse(path).program);
  return paths;
}

/** In the order of web/figures/index.ts, which has a line for each. */
export const figureNames = importsOf("web/figures/index.ts").map((path) => path.split("/")[1]);

/** Runs a TypeScript module, without the imports that it does not use: Lit needs a DOM. @param {string} input */
async function load(input) {
  const { output } = await build({
    input,
    treeshake: { moduleSideEffects: false },
    write: false,
    output: { codeSplitting: false },
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

/** The first doc comment on each property and exported interface. @param {string} path */
function commentsIn(path) {
  const source = readFileSync(path, "utf8");
  const { program, comments } = parse(path);
  /** @type {Record<string, string>} */
  const found = {};
  /** @param {string} name @param {number} start */
  function note(name, start) {
    const comment = comments.findLast(({ end }) => end <= start);
    if (!comment?.value.startsWith("*") || source.slice(comment.end, start).trim()) return;
    found[name] ??= comment.value.replace(/(^|\s*\n)\s*\*?/g, "").trim();
  }
  new Visitor({
    Property: ({ key, start }) => void (key.type === "Identifier" && note(key.name, start)),
    ExportNamedDeclaration({ declaration, start }) {
      if (declaration?.type === "TSInterfaceDeclaration") note(declaration.id.name, start);
    },
  }).visit(program);
  return found;
}

/**
 * @typedef {{ name: string, type: string, initial?: string, allowed: string, description: string }} Attribute
 * @typedef {{ tag: string, className: string, description: string, attributes: Attribute[], parts: string[] }} Declaration
 * @returns {Promise<{ figures: Declaration[], stage: typeof import("../stage/api.js") }>}
 */
export async function readDeclarations() {
  const [stage, { write }, { kebab }, { Locale }] = await Promise.all(
    ["api", "attributes/kinds", "attributes/parsing", "text/locale"].map((name) =>
      load(`web/stage/${name}.ts`),
    ),
  );
  const figures = figureNames.map(async (figure) => {
    const path = `web/figures/${figure}/api.ts`;
    const api = await load(path);
    const locale = new Locale((await load(`web/figures/${figure}/strings.ts`)).strings);
    const comments = { ...commentsIn("web/stage/api.ts"), ...commentsIn(path) };
    const className = `Damp${figure[0].toUpperCase()}${figure.slice(1)}`;
    const attributes = Object.entries(api.attributes).map(([key, { initial, allowed }]) => {
      if (!comments[key]) throw new Error(`${key} in ${path} needs a doc comment`);
      const isList = Array.isArray(initial);
      const type = isList ? `${typeof initial[0]}[]` : typeof (initial ?? 0);
      return {
        name: kebab(key),
        type: type.replace("object", "string"),
        initial: type === "object" ? undefined : write(initial) || undefined,
        allowed: allowed(locale),
        description: comments[key],
      };
    });
    const description = comments[`${className}Element`];
    const parts = [...stage.commonParts, ...api.ownParts];
    return { tag: `damp-${figure}`, className, description, attributes, parts };
  });
  return { figures: await Promise.all(figures), stage };
}
