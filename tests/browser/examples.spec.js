import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, frames, test, withoutWebGL } from "./fixtures.js";

const lesson = pathToFileURL("dist/index.html").href;
const meter = (page) => () => page.locator("meter").evaluate(({ value }) => value);

// A small window, as each pixel of WebGL costs time with no GPU.
test.use({
  viewport: { width: 400, height: 700 },
  permissions: ["clipboard-read", "clipboard-write"],
});

const pages = {
  "follow camera": "follow-camera",
  particles: "particles",
  "health bar": "health-bar",
  ducking: "audio-ducking",
};
const urlOf = (name) => pathToFileURL(`dist/examples/${pages[name]}.html`).href;
const visit = (page, name) => page.goto(urlOf(name));

test("the lesson links to each example", async ({ page }) => {
  await page.goto(lesson);
  for (const name of Object.keys(pages)) {
    const href = await page.getByRole("link", { name }).evaluate((link) => link.href);
    expect(href.split("#")[0]).toBe(urlOf(name));
  }
});

/** Clicks a link to save a file, under the name that the browser offers. Returns its path. */
async function save(page, link) {
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Does what the example's page says, and nothing more. */
async function copy(page, name) {
  await visit(page, name);
  for (const link of await page.locator("ol").getByRole("link").all()) await save(page, link);
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const path = test.info().outputPath(await page.locator("ol code").textContent());
  writeFileSync(path, await page.evaluate(() => navigator.clipboard.readText()));
  await page.goto(pathToFileURL(path).href);
}

async function isMoving(page) {
  await frames(page, 2);
  const first = await page.locator("canvas").screenshot();
  await frames(page, 3);
  return !(await page.locator("canvas").screenshot()).equals(first);
}

test("the lesson saves dampkit.js, from disk and from a server", async ({ page, site }) => {
  for (const url of [lesson, `${site.url}index.html`]) {
    await page.goto(url);
    const path = await save(page, page.getByRole("link", { name: "dampkit.js" }));
    expect(path).toMatch(/\bdampkit\.js$/);
    expect(readFileSync(path).equals(readFileSync("dist/dampkit.js"))).toBe(true);
  }
});

for (const name of ["follow camera", "particles"]) {
  test(`the ${name} example waits under reduced motion, and fits as the page resizes`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visit(page, name);
    expect(await isMoving(page)).toBe(false);
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(page.locator("canvas")).toHaveJSProperty("width", 328);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.getByRole("button", { name: "Play" }).click();
    expect(await isMoving(page)).toBe(true);
  });

  test(`the ${name} example says when WebGL is missing`, async ({ page }) => {
    await withoutWebGL(page);
    await visit(page, name);
    await expect(page.locator("#demo")).toContainText("needs WebGL 2");
  });
}

for (const [where, open] of Object.entries({ "on its page": visit, "copied to disk": copy })) {
  test.describe(where, () => {
    for (const name of ["follow camera", "particles"]) {
      test(`the ${name} example moves until it is paused`, async ({ page }) => {
        await open(page, name);
        expect(await isMoving(page)).toBe(true);
        await page.getByRole("button", { name: "Pause" }).click();
        expect(await isMoving(page)).toBe(false);
      });
    }

    test("the health bar lands on the new health", async ({ page }) => {
      await open(page, "health bar");
      await page.getByRole("button", { name: "Hit" }).dblclick();
      await expect.poll(meter(page)).toBe(0.5);
    });

    test("the music ducks and comes back, and its button keeps the focus", async ({ page }) => {
      await open(page, "ducking");
      await page.locator("meter").evaluate((element) => {
        window.levels = [];
        new MutationObserver(() => window.levels.push(element.value)).observe(element, {
          attributes: true,
        });
      });
      const button = page.getByRole("button", { name: "Play" });
      await button.press("Enter");
      await expect(button).toBeDisabled();
      await expect.poll(() => page.evaluate(() => window.levels.at(-1))).toBe(0);
      const levels = (await page.evaluate(() => window.levels)).slice(0, -1);
      expect(Math.min(...levels)).toBeCloseTo(0.15, 1);
      expect(levels.at(-1)).toBeGreaterThan(0.8);
      await expect(button).toBeFocused();
    });
  });
}
