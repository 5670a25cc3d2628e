// The game and the feel make their point whatever the reader does.
import { drawingIn, expect, findInk, frames, light, part, test } from "./fixtures.js";

const choose = (figure, name) => figure.getByRole("button", { name, exact: true }).click();
const comesToRest = (figure) =>
  expect(figure).toHaveJSProperty("paused", true, { timeout: 15_000 });

test("paused, exact weights are drawn together", async ({ page, open }) => {
  const figure = await open('<damp-feel motion="spring" method="exact" fps="7 144"></damp-feel>');
  for (let round = 0; round < 3; round++) {
    await figure.getByRole("application").press("ArrowRight");
    await frames(page, 3 + round);
    await figure.evaluate((element) => element.pause());
    const picture = await drawingIn(figure.locator(".panel"));
    const [upper, lower] = [light.orange, light.blue].map((ink) => findInk(picture, ink, 9));
    expect(Math.abs(upper.x - lower.x)).toBeLessThan(3);
  }
});

test("the spring's traces stay while a weight is drawn back", async ({ page, open }) => {
  const figure = await open('<damp-feel motion="spring"></damp-feel>');
  const lines = async () =>
    (await figure.evaluate((element) => element.toSVG())).split("stroke-width").length;
  const before = await lines();
  const { x, y } = await figure.locator(".panel").boundingBox();
  await page.mouse.move(x + 150, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 100, { steps: 3 });
  await expect(part(figure, "readout")).toContainText("ready");
  expect(await lines()).toBe(before);
});

test("a switch of method sets a figure at rest moving again", async ({ open }) => {
  let figure = await open('<damp-feel motion="flick" speed="3"></damp-feel>');
  await choose(figure, "Exact");
  await expect(figure).toHaveJSProperty("paused", false);
  await comesToRest(figure);

  figure = await open('<damp-game speed="10"></damp-game>');
  await figure.getByRole("application").press("ArrowRight");
  await comesToRest(figure);
  await choose(figure, "Decay");
  await expect(figure).toHaveJSProperty("paused", false);
});

for (const tag of ["damp-feel", "damp-game"]) {
  test(`${tag}'s scenery takes the page's colours`, async ({ open }) => {
    const figure = await open(
      `<${tag} style="--damp-scenery-sky: #f0f; --damp-scenery-haze: #f0f"></${tag}>`,
    );
    expect(findInk(await drawingIn(figure.locator(".panel")), [255, 0, 255])).toBeDefined();
  });
}
