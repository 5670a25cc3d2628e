import { atStart, expect, expectDots, part, stateOf, strictPolicy, test } from "./fixtures.js";

const lab = "<damp-lab></damp-lab>";
const codeField = (figure) => figure.getByRole("textbox", { name: "Your code" });

test("the reader's line is raced, judged and fixed, under a strict policy", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const figure = await open(lab, { policy: strictPolicy });
  await expectDots(figure, 0, atStart);
  await codeField(figure).fill("zoom = lerp(zoom, wanted, 8 * dt) // <b>mine</b>");
  await expect(part(figure, "readout")).toContainText(/Depends on the frame rate.*over 0\.125 s/s);
  await expect(figure.locator("b")).toHaveCount(0);
  const state = await stateOf(figure);
  expect(Object.keys(state)).toEqual(["independent", "spread", "halfLife", "fix"]);
  await figure.getByRole("button", { name: "Copy" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(state.fix);
  await codeField(figure).fill(state.fix);
  await expect(part(figure, "readout")).toContainText("Same at every frame rate");
});

test("on a phone, typing moves nothing, and a half-typed line has no verdict", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const figure = await open(lab);
  const track = figure.locator(".panel").first();
  const before = await track.boundingBox();
  await codeField(figure).clear();
  for (const key of "x = lerp(x, to, k") {
    await page.keyboard.type(key);
    expect(await track.boundingBox()).toEqual(before);
  }
  await expect(part(figure, "error")).toContainText("Line 1, column 18");
  await expect(figure.getByText("Depends on the frame rate")).toBeHidden();
  expect(await stateOf(figure)).toBeNull();

  await page.keyboard.type(")");
  await figure.getByRole("textbox", { name: "k", exact: true }).pressSequentially("0.1");
  await expect(figure).toHaveAttribute("values", "k=0.1");
  expect((await stateOf(figure)).halfLife).toBeCloseTo(0.1096, 4);
  expect(await track.boundingBox()).toEqual(before);
  for (const each of [codeField(figure), track]) await expect(each).toBeInViewport({ ratio: 1 });
});

test("it can start unreadable, each example has a verdict, and toSVG has the code", async ({
  open,
}) => {
  const figure = await open('<damp-lab code="x = wobble(x, target)"></damp-lab>');
  await expect(part(figure, "error")).toContainText("wobble");
  const menu = figure.getByRole("combobox");
  for (let index = 1; index < (await menu.locator("option").count()); index++) {
    await menu.selectOption({ index });
    expect(await stateOf(figure)).not.toBeNull();
  }
  expect(await figure.evaluate((element) => element.toSVG())).toContain("1 - exp(-5 * dt)");
});
