import { readFileSync } from "node:fs";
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
  expect(Object.keys(state)).toEqual(["independent", "spread", "halfLife", "fix", "findings"]);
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
  await expect(part(figure, "error")).toContainText("Line 1, column");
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
  const menu = figure.getByRole("combobox", { name: "Examples" });
  for (let index = 1; index < (await menu.locator("option").count()); index++) {
    await menu.selectOption({ index });
    expect(await stateOf(figure)).not.toBeNull();
  }
  expect(await figure.evaluate((element) => element.toSVG())).toContain("1 - exp(-5 * dt)");
});

const camera = readFileSync("tests/analysis/fixtures/unity/CameraFollow.cs", "utf8");
const button = (figure, name) => figure.getByRole("button", { name });
const findingsOf = async (figure) => (await stateOf(figure))?.findings.length;

test("an opened file has its sites listed and marked, and a fix can be applied and undone", async ({
  open,
}) => {
  const figure = await open(lab, { policy: strictPolicy });
  await figure.locator("[type=file]").setInputFiles({
    name: "CameraFollow.cs",
    mimeType: "text/plain",
    buffer: Buffer.from(camera),
  });
  await expect.poll(() => findingsOf(figure)).toBe(5);
  await expect(figure.locator("mark.bug")).toHaveCount(5);
  await button(figure, /Line 19/).click();
  expect((await stateOf(figure)).fix).toContain("followSpeed");
  await expect(figure.locator("mark.chosen")).toContainText("focus = ");
  await button(figure, "Apply").click();
  await expect.poll(() => findingsOf(figure)).toBe(4);
  await button(figure, "Undo").click();
  await expect(codeField(figure)).toHaveValue(camera);
});

test("a dropped file is read, and one that is not text is named", async ({ page, open }) => {
  const figure = await open(lab);
  const drop = async (name, text) => {
    const dataTransfer = await page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await figure.dispatchEvent("drop", { dataTransfer });
  };
  await drop("a.rs", "v *= 0.9;");
  await expect.poll(async () => (await stateOf(figure)).fix).toContain("f32::exp");
  await drop("a.png", "\0\0");
  await expect(part(figure, "error")).toContainText("a.png");
  await expect(codeField(figure)).toHaveValue("v *= 0.9;");
});

test("neither Reset nor an example loses the reader's code", async ({ open }) => {
  const figure = await open(lab);
  await codeField(figure).fill("mine *= 0.8");
  await figure.getByRole("slider").fill("0.7");
  await button(figure, "Reset").click();
  await expect(codeField(figure)).toHaveValue("mine *= 0.8");
  await expect(button(figure, "Reset")).toBeHidden();
  for (const index of [2, 3])
    await figure.getByRole("combobox", { name: "Examples" }).selectOption({ index });
  await button(figure, "Undo").click();
  await expect(codeField(figure)).toHaveValue("mine *= 0.8");
});

test("a line of no known engine asks for one, and says where its clock comes from", async ({
  open,
}) => {
  const figure = await open(
    '<damp-lab code="tf.rotation = tf.rotation.slerp(aim, 0.1);"></damp-lab>',
  );
  await expect(figure.getByText("Which engine")).toBeVisible();
  await figure.getByRole("combobox", { name: "Engine" }).selectOption("bevy");
  await expect(part(figure, "code")).toContainText("time.delta_secs()");
  await expect(figure.getByText("time: Res<Time>")).toBeVisible();
});

test("a parser that does not arrive is named, and can be tried again", async ({ page, open }) => {
  await page.route("**/parsers/csharp.js*", (route) => route.fulfill({ body: "" }));
  const figure = await open(lab);
  await codeField(figure).fill(camera);
  await expect(part(figure, "error")).toContainText("parsers/csharp.js");
  expect(await stateOf(figure)).toBeNull();
  await page.unrouteAll();
  await button(figure, "Try again").click();
  await expect.poll(() => findingsOf(figure)).toBe(5);
});

test("a control character in the code leaves toSVG valid", async ({ open }) => {
  const figure = await open(lab);
  const errors = await figure.evaluate(async (element) => {
    element.code = "v *= 0.9 // a\u0001b\ud800";
    const svg = new DOMParser().parseFromString(await element.toSVG(), "image/svg+xml");
    return svg.querySelectorAll("parsererror").length;
  });
  expect(errors).toBe(0);
});

test("the lesson's link to a whole file holds just the chosen site", async ({ page, site }) => {
  await page.goto(`${site.url}index.html#lab`);
  const figure = page.locator("#lab");
  await codeField(figure).fill(camera);
  await button(figure, /Line 19/).click();
  const { halfLife } = await stateOf(figure);
  await page.locator("#lab + details summary").click();
  const link = await page.locator("#lab + details a[href*='#lab']").first().getAttribute("href");
  expect(link.length).toBeLessThan(400);
  await page.goto("about:blank");
  await page.goto(link);
  await expect.poll(async () => (await stateOf(figure))?.halfLife).toBeCloseTo(halfLife, 9);
});
