import { pathToFileURL } from "node:url";
import { expect, frames, ready, stateOf, tags, test } from "./fixtures.js";

const lesson = pathToFileURL("dist/index.html").href;

test.use({ offline: true });

test("every figure draws from disk on a phone, with nothing too wide", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(lesson);
  await expect(page.locator("#chase").getByRole("slider")).toBeInViewport();
  for (const figure of await page.locator(tags.join()).all()) {
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator("canvas")).toBeVisible();
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("it measures the reader's own frame time", async ({ page }) => {
  await page.addInitScript(() => {
    let now = 0;
    window.requestAnimationFrame = (callback) =>
      setTimeout(() => {
        now += 20;
        callback(now);
      });
  });
  await page.goto(lesson);
  await page.locator("#your-frames").scrollIntoViewIfNeeded();
  await expect(page.locator("#your-frames output")).toHaveText(["20.0", "50", "0.44"]);
});

test("a figure's snippet and link carry the reader's settings", async ({ page }) => {
  await page.goto(lesson);
  const section = page.locator("figure:has(#hitch)");
  await section.getByRole("slider", { name: "Hitch" }).fill("0.2");
  await section.locator("summary").click();
  await expect(section.locator("details pre").first()).toContainText(
    '<damp-chase rows="scaled decay" hitch="0.2" time="0.35" plot controls></damp-chase>',
  );
  const [link, state] = [
    await section.getByRole("link").textContent(),
    await stateOf(page.locator("#hitch")),
  ];

  await page.goto("about:blank");
  await page.goto(link);
  await ready(page.locator("#hitch"));
  await expect(page.locator("#hitch")).toBeInViewport();
  expect(await stateOf(page.locator("#hitch"))).toEqual(state);
});

test("damp is Web Audio's setTargetAtTime", async ({ page }) => {
  await page.goto(lesson);
  const worst = await page.evaluate(async () => {
    const audio = new OfflineAudioContext(1, 8000, 8000);
    const source = new ConstantSourceNode(audio, { offset: -3 });
    source.offset.setTargetAtTime(3, 0, dampkit.fromHalfLife("timeConstant", 0.15));
    source.connect(audio.destination);
    source.start();
    const samples = (await audio.startRendering()).getChannelData(0);
    const rate = dampkit.rateFromHalfLife(0.15);
    return Math.max(
      ...samples.map((sample, i) => Math.abs(sample - dampkit.damp(-3, 3, rate, i / 8000))),
    );
  });
  expect(worst).toBeLessThan(1e-4);
});

test.describe("examples", () => {
  const visit = async (page, name) => {
    await page.goto(lesson);
    await page.getByRole("link", { name }).click();
    await expect(page.locator("pre")).toContainText('from "dampkit"');
  };
  const meter = (page) => () => page.locator("meter").evaluate(({ value }) => value);

  for (const name of ["follow camera", "particles"]) {
    test(`the ${name} example moves`, async ({ page }) => {
      await visit(page, name);
      await frames(page, 5);
      const first = await page.locator("canvas").screenshot();
      await frames(page, 5);
      expect((await page.locator("canvas").screenshot()).equals(first)).toBe(false);
    });
  }

  test("the health bar lands on the new health", async ({ page }) => {
    await visit(page, "health bar");
    await page.getByRole("button", { name: "Hit" }).dblclick();
    await expect.poll(meter(page)).toBe(0.5);
  });

  test("the music ducks after a click, and comes back", async ({ page }) => {
    await visit(page, "ducking");
    await page.locator("meter").evaluate((element) => {
      window.levels = [];
      new MutationObserver(() => window.levels.push(element.value)).observe(element, {
        attributes: true,
      });
    });
    await page.getByRole("button").click();
    await expect.poll(() => page.evaluate(() => window.levels.at(-1))).toBe(0);
    const levels = (await page.evaluate(() => window.levels)).slice(0, -1);
    expect(Math.min(...levels)).toBeCloseTo(0.15, 1);
    expect(levels.at(-1)).toBeGreaterThan(0.8);
  });
});
