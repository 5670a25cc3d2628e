import { expect, test } from "vitest";
import { figureNames } from "../../web/tools/figures.js";

// One table translates all the figures.
test("a key has the same English in every figure", async () => {
  const english = {};
  for (const name of figureNames) {
    const { strings } = await import(`../../web/figures/${name}/strings.ts`);
    for (const [key, text] of Object.entries(strings)) {
      english[key] ??= text;
      expect(text, `${key} in the ${name}`).toBe(english[key]);
    }
  }
});
