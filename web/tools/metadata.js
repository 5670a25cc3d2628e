// What ships beside the code: types, the custom elements manifest, and licence notices.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
// @ts-expect-error: its types leave out the programmatic API that its README documents
import { create, ts } from "@custom-elements-manifest/analyzer";
import { run } from "../../cpp/toolchain/shell.js";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** The types are CommonJS, which both kinds of entry can re-export, so there is only one copy. */
export function writeTypes() {
  run("node_modules/.bin/tsc", ["--project", "web/tools/tsconfig.types.json"]);
  rmSync("dist/types/core/wasm.d.ts"); // internal, and it names a file that does not ship
  writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
  for (const [entry, source] of [
    ["index", "core/index"],
    ["elements", "figures/public"],
  ]) {
    for (const extension of ["d.ts", "d.cts"]) {
      writeFileSync(`dist/${entry}.${extension}`, `export * from "./types/${source}.js";\n`);
    }
  }
}

/** @param {{ name: string }[]} own @param {{ name: string }[]} shared */
const withShared = (own, shared) => [
  ...new Map([...own, ...shared].map((each) => [each.name, each])).values(),
];

/** Each element's own comment, with the one on `Figure` for what they all have. */
export function writeManifest() {
  const figures = readdirSync("web/figures").map((name) => `web/figures/${name}/element.ts`);
  const paths = ["web/stage/figure.ts", ...figures.filter(existsSync)];
  const sources = paths.map((path) =>
    ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true),
  );
  const { schemaVersion, modules } = create({ modules: sources, plugins: [] });
  /** @type {Record<string, any>[]} */
  const [base, ...elements] = modules.map((/** @type {any} */ module) =>
    module.declarations.at(-1),
  );
  const members = Object.entries({ ready: "Promise<void>", state: "object | null" }).map(
    ([name, text]) => {
      const { description } = base.members.find(
        (/** @type {any} */ member) => member.name === name,
      );
      return { kind: "field", name, description, readonly: true, type: { text } };
    },
  );

  const declarations = elements.map(
    ({ name, tagName, description, attributes, cssParts = [] }) => ({
      kind: "class",
      customElement: true,
      name,
      tagName,
      description,
      members,
      attributes: withShared(attributes, base.attributes),
      cssParts: withShared(cssParts, base.cssParts),
      cssProperties: base.cssProperties,
      events: base.events,
      slots: base.slots,
    }),
  );
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  const module = { kind: "javascript-module", path: "dist/elements.js", declarations, exports };
  writeFileSync(
    "dist/custom-elements.json",
    JSON.stringify({ schemaVersion, modules: [module] }, null, 2),
  );
}

export function writeNotices() {
  const notices = [
    ["dampkit", "LICENSE"],
    [
      "three.js (whole in dampkit.js and the examples; its SVGRenderer elsewhere)",
      "node_modules/three/LICENSE",
    ],
    ["Lit", "node_modules/lit/LICENSE"],
    ["The runtime of the WebAssembly module", "build/wasm/NOTICES.txt"],
  ];
  const sections = notices.map(
    ([name, path]) => `${name}\n${"=".repeat(name.length)}\n\n${read(path)}`,
  );
  writeFileSync("dist/NOTICES.txt", sections.join("\n\n"));
}
