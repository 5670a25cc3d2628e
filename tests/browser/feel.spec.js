import axe from "axe-core";
import {
  drawingIn,
  expect,
  findInk,
  light,
  live,
  stateOf,
  test,
  withoutWebGL,
} from "./fixtures.js";
import { holdTime } from "./held-time.js";

const motions = ["jump", "spring", "flick", "physics"];
const spacer = '<div style="height: 3000px"></div>';
const feel = (motion, attributes = "") =>
  `<damp-feel motion="${motion}" ${attributes}></damp-feel>`;
const panelOf = (figure) => figure.getByRole("application");
const verdictOf = (figure) => figure.locator(".heading > :last-child");
const choose = (figure, name) => figure.getByRole("button", { name }).click();
const isPaused = (figure) => figure.evaluate((element) => element.paused);
const positionsOf = async (figure) => (await stateOf(figure)).positions;
const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));
const _ledge = 1.44;

/** Without WebGL, which a software renderer makes slow, for tests that step many frames. */
async function openHeld({ page, open }, markup) {
  await withoutWebGL(page);
  const step = await holdTime(page);
  const figure = await open(markup);
  await step(0.01);
  return { figure, step };
}

/** The positions after each of that many frames of the display. */
const watch = (figure, seconds, count) =>
  figure.evaluate(
    async (element, [dt, total]) => {
      const seen = [];
      while (seen.length < total) {
        await window.step(dt, 1);
        seen.push(element.state.positions);
      }
      return seen;
    },
    [seconds, count],
  );

test("under reduced motion, the slow rabbit is drawn on the ground and the fast one on the ledge", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const figure = await open(feel("jump", "autoplay"));
  await live(figure);
  // Each wears a scarf in its rate's colour, and nothing else is as thick but the heading.
  const scarves = async () => {
    const { x, y, width, height } = await panelOf(figure).boundingBox();
    const halves = [light.orange, light.blue].entries();
    const isHigh = [];
    for (const [half, ink] of halves) {
      const left = x + ((half + 0.62) * width) / 2;
      const clip = { x: left, y: y + 30, width: 0.19 * width, height: height / 5 };
      isHigh.push(findInk(await page.screenshot({ clip }), ink, 3) !== undefined);
    }
    return isHigh;
  };
  expect(await isPaused(figure)).toBe(true);
  expect(await scarves()).toEqual([false, true]);
  await expect(verdictOf(figure)).toHaveText("only one lands");
  await choose(figure, "Exact");
  await expect.poll(scarves).toEqual([true, true]);
});

test("the first picture of each motion makes its point, and exact mends it", async ({ open }) => {
  for (const [motion, naive, exact] of [
    ["jump", "only one lands", "both land"],
    ["spring", /up to 0\.[5-9]\d m apart/, "up to 0.00 m apart"],
    ["flick", "cards 14 and 6", "both on card 9"],
    ["physics", /judders by 0\.[23]\d m/, "both steady"],
  ]) {
    const figure = await open(feel(motion));
    await expect(verdictOf(figure)).toHaveText(naive);
    const before = await drawingIn(figure.locator(".panel"));
    await choose(figure, "Exact");
    await expect(verdictOf(figure)).toHaveText(exact);
    expect((await stateOf(figure)).widest).toBeLessThan(1e-6);
    expect((await drawingIn(figure.locator(".panel"))).equals(before)).toBe(false);
  }
});

test("the spring's slider reaches the ratio that blows up", async ({ open }) => {
  const figure = await open(feel("spring", 'damping-ratio="0.6"'));
  await figure.getByRole("slider").press("ArrowRight");
  await expect(verdictOf(figure)).toHaveText("30 fps blows up");
});

test("it repeats itself until the reader takes over, and play hands it back", async ({
  page,
  open,
}) => {
  const { figure, step } = await openHeld({ page, open }, feel("jump", "autoplay"));
  const jumpsIn = async (seconds) => {
    const isUp = (await watch(figure, 0.1, 10 * seconds)).map(([slow]) => slow > 0);
    return isUp.filter((up, i) => up && !isUp[i - 1]).length;
  };
  expect(await jumpsIn(5.5)).toBe(2);
  await panelOf(figure).dispatchEvent("pointerdown", { isPrimary: true, pointerType: "mouse" });
  expect(await jumpsIn(4)).toBe(1);
  await figure.evaluate((element) => element.play());
  await step(0.1);
  expect(await jumpsIn(3)).toBe(1);
});

test("a mouse holds both weights, and they swing from where it lets go", async ({ page, open }) => {
  const { figure, step } = await openHeld({ page, open }, feel("spring"));
  const { x, y, width } = await panelOf(figure).boundingBox();
  await page.mouse.move(x + 0.56 * width, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + 0.29 * width, y + 60, { steps: 3 });
  await step(0.1, 5);
  expect(await positionsOf(figure)).toEqual(near([-1, -1]));
  await page.mouse.up();
  const swings = await watch(figure, 1 / 30, 30);
  expect(Math.max(...swings.flat())).toBeGreaterThan(0.7);
  expect(swings.some(([slow, fast]) => slow > 0.2 && fast < -0.2)).toBe(true);
  await step(0.1, 50);
  expect(await isPaused(figure)).toBe(true);
  await expect(verdictOf(figure)).toHaveText("up to 0.56 m apart");
});

test("off screen, it leaves its keys to the page", async ({ page, open }) => {
  const figure = await open(`${feel("jump")}${spacer}`);
  await panelOf(figure).focus();
  await page.evaluate(() => scrollTo(0, 1000));
  await page.keyboard.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1000);
  expect(await isPaused(figure)).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  /** The events carry their own times, so that a slow machine does not slow the finger. */
  async function swipe(page, [x, y], [dx, dy]) {
    const devtools = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    const touch = (type, i, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + i * 0.02 });
    await touch("touchStart", 0, { x, y });
    for (let i = 1; i <= 6; i++)
      await touch("touchMove", i, { x: x + (dx * i) / 6, y: y + (dy * i) / 6 });
    await touch("touchEnd", 7);
  }

  for (const motion of motions) {
    test(`a swipe up the ${motion} scrolls the page`, async ({ page, open }) => {
      const figure = await open(`${feel(motion)}${spacer}`);
      await swipe(page, [180, 300], [0, -180]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
      expect(await isPaused(figure)).toBe(true);
    });
  }

  test("a tap jumps", async ({ page, open }) => {
    const figure = await open(feel("jump", 'speed="0.1"'));
    await page.touchscreen.tap(100, 200);
    await expect(verdictOf(figure)).toHaveText("in the air");
  });

  test("one flick stops the lists on different cards, and on one when replayed with exact", async ({
    page,
    open,
  }) => {
    const figure = await open(feel("flick", 'method="exact" speed="4"'));
    await swipe(page, [260, 140], [-120, 0]);
    await expect.poll(() => isPaused(figure)).toBe(true);
    // From card 9, a drag of 1.4 cards and a throw of 12 cards a second.
    await expect(verdictOf(figure)).toHaveText("both on card 14");
    await choose(figure, "Naive");
    await expect(verdictOf(figure)).toHaveText("cards 18 and 12");
    await choose(figure, "Exact");
    await expect(verdictOf(figure)).toHaveText("both on card 14");
  });
});

test("axe finds nothing in any motion", async ({ page, open }) => {
  await open(
    `<main><h1>Feel</h1>${motions.map((motion) => feel(motion, "controls")).join("")}</main>`,
  );
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await axe.run()).violations)).toEqual([]);
});
