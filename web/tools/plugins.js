// What the bundler needs to be told, beyond its options.
import { fileURLToPath } from "node:url";
import { parseAst } from "rolldown/parseAst";
import { Visitor } from "rolldown/utils";
import { ShaderChunk } from "three";
import { figureNames } from "./figures.js";

/** @param {string} name */
export const entryOf = (name) => `web/figures/${name}/index.ts`;

/** Squeezes the layout out of Lit's templates, which a JavaScript minifier must leave alone. */
const tightTemplates = {
  name: "tight-templates",
  /** @param {string} code @param {string} id */
  transform(code, id) {
    if (!id.endsWith(".ts") || !code.includes('from "lit"')) return null;
    /** @type {{ start: number, end: number }[]} */
    const texts = [];
    new Visitor({
      TaggedTemplateExpression: ({ quasi }) => void texts.push(...quasi.quasis),
    }).visit(parseAst(code, { lang: "ts" }));
    let tight = code;
    for (const { start, end } of texts.sort((a, b) => b.start - a.start)) {
      const text = code.slice(start, end).replace(/(\s|\/\*.*?\*\/)+/gs, " ");
      tight = tight.slice(0, start) + text + tight.slice(end);
    }
    return tight;
  },
};

/** See web/figures/listed.d.ts. */
const figureList = {
  name: "figure-list",
  /** @param {string} id */
  resolveId: (id) => (id === "dampkit:figures" ? id : null),
  /** @param {string} id */
  load(id) {
    const loaders = figureNames.map((name) => `${name}: () => import("./${entryOf(name)}")`);
    return id === "dampkit:figures" ? `export default { ${loaders} };` : null;
  },
};

/** The same GLSL without its layout. A directive keeps a line to itself. @param {string} glsl */
const tightShader = (glsl) =>
  glsl
    .split("\n")
    .map((line) => line.replace(/\/\/.*/, "").trim())
    .map((line) => (line.startsWith("#") ? `\n${line}\n` : `${line} `))
    .join("")
    .replace(/^[^#\n].*/gm, (code) => code.replace(/ *([()[\]{},;=*/<>?:&|]) */g, "$1"))
    .replaceAll("\n\n", "\n");

const shaders = Object.entries(ShaderChunk).map(([name, glsl]) => [name, tightShader(glsl)]);

/**
 * Where three.js is bundled, it comes from its modules, of which a bundler can leave out more than
 * of its one-file build. Only the shaders come from that build, which has them without comments.
 */
const leanThree = {
  name: "lean-three",
  /** @param {string} id */
  resolveId(id) {
    const file = { three: "Three.js", "./Three.Core.js": "Three.Core.js" }[id];
    if (!file) return null;
    // Their side effect is to announce three.js to its developer tools.
    return { id: fileURLToPath(import.meta.resolve(`three/src/${file}`)), moduleSideEffects: true };
  },
  /** @param {string} id */
  load: (id) =>
    id.endsWith("ShaderChunk.js")
      ? `export const ShaderChunk = ${JSON.stringify(Object.fromEntries(shaders))};`
      : null,
};

export const plugins = [tightTemplates, figureList, leanThree];
