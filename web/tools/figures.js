// What the figures declare, read for the build.
import { readFileSync } from "node:fs";
import { build } from "rolldown";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** In the order of web/figures/index.ts, which has a line for each. */
export const figureNames = [...read("web/figures/index.ts").matchAll(/"\.\/(\w+)\/index/g)].map(
  ([, name]) => name,
);

/** Runs a TypeScript module. @param {string} input */
async function load(input) {
  const { output } = await build({ input, write: false, output: { codeSplitting: false } });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

/** The first doc comment on each name in a source file. @param {string} path */
function commentsIn(path) {
  const comments = read(path).matchAll(/\/\*\*(.*?)\*\/\s*(?:export interface )?(\w+)/gs);
  const entries = [...comments].map(([, text, name]) => [name, text.replace(/\s*\n\s*\*?/g, "")]);
  return Object.fromEntries(entries.reverse().map(([name, text]) => [name, text.trim()]));
}

/**
 * @typedef {{ name: string, type: string, initial?: string, allowed: string, description: string }} Attribute
 * @typedef {{ tag: string, className: string, description: string, attributes: Attribute[], parts: string[] }} Declaration
 * @returns {Promise<{ figures: Declaration[], stage: typeof import("../stage/api.js") }>}
 */
export async function readDeclarations() {
  const [stage, { write }, { kebab }, { Voice }] = await Promise.all(
    ["api", "attributes/kinds", "attributes/typing", "text/voice"].map((name) =>
      load(`web/stage/${name}.ts`),
    ),
  );
  const figures = figureNames.map(async (figure) => {
    const path = `web/figures/${figure}/api.ts`;
    const api = await load(path);
    const voice = new Voice((await load(`web/figures/${figure}/strings.ts`)).strings);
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
        allowed: allowed(voice),
        description: comments[key],
      };
    });
    const description = comments[`${className}Element`];
    const parts = [...stage.commonParts, ...api.ownParts];
    return { tag: `damp-${figure}`, className, description, attributes, parts };
  });
  return { figures: await Promise.all(figures), stage };
}
