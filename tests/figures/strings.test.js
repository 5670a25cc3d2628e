import { expect, test } from "vitest";
import { figureNames } from "../../web/tools/figures.js";

// One table translates all the figures. So only an aside, such as a unit, may differ.
test("a key means the same in every figure", async () => {
  const english = {};
  for (const name of figureNames) {
    const { strings } = await import(`../../web/figures/${name}/strings.ts`);
    for (const [key, text] of Object.entries(strings)) {
      const [gist] = text.split(/,|:| \(/);
      english[key] ??= gist;
      expect(gist, `${key} in the ${name}`).toBe(english[key]);
    }
  }
});
