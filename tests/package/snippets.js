import { readdirSync, readFileSync } from "node:fs";

export const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

/** Every fenced block of that language in the README and the manual, as [name, code]. A recipe has a test of its own. */
export const snippetsIn = (language) =>
  pages.flatMap((page) =>
    [
      ...readFileSync(page, "utf8").matchAll(
        new RegExp(`(?<!<!-- recipe -->\n\n)^\`\`\`${language}\n(.*?)^\`\`\``, "gms"),
      ),
    ].map(([, code], i) => [`${page} ${language} ${i + 1}`, code]),
  );

/** A snippet says what it prints in comments: `// prints 0.5`. */
export const promisedOutput = (code) =>
  [...code.matchAll(/\/\/ prints (.*)/g)].map(([, line]) => line).join("\n");
