// The lesson, the iframe page and the examples.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { bundleScript } from "./bundle.js";

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A page that runs the example and lists its source. Its first line is its title. @param {string} name */
function buildExample(name) {
  const path = `web/site/examples/${name}.js`;
  const source = readFileSync(path, "utf8");
  const [title] = source.slice("// ".length).split(/\.?\n/);
  /** @type {Record<string, string>} */
  const values = { name, title, source };
  const page = readFileSync("web/site/example.html", "utf8");
  writeFileSync(
    `dist/examples/${name}.html`,
    page.replace(/__(\w+?)__/g, (_, key) => escapeHtml(values[key])),
  );
  return bundleScript(path, `dist/examples/${name}.js`, "../NOTICES.txt");
}

export function buildSite() {
  mkdirSync("dist/examples", { recursive: true });
  for (const file of ["index.html", "lesson.css", "embed.html", "embed.css"]) {
    copyFileSync(`web/site/${file}`, `dist/${file}`);
  }
  return Promise.all([
    bundleScript("web/site/lesson.ts", "dist/lesson.js"),
    bundleScript("web/site/embed.ts", "dist/embed.js"),
    ...readdirSync("web/site/examples").map((file) => buildExample(file.replace(".js", ""))),
  ]);
}
