// A figure does as the page around it says.
import { expect, part, stateOf, test } from "./fixtures.js";

test("Page Down reaches a deck from any control", async ({ page, open }) => {
  await open("<damp-chase></damp-chase><damp-feel></damp-feel><damp-tuner></damp-tuner>");
  await page.evaluate(() => {
    window.slide = 0;
    addEventListener("keydown", (event) => {
      window.slide++;
      event.preventDefault();
    });
  });
  for (const role of ["slider", "application", "textbox", "combobox"]) {
    await page.getByRole(role).first().press("PageDown");
  }
  expect(await page.evaluate(() => window.slide)).toBe(4);
  expect((await stateOf(page.locator("damp-chase"))).time).toBe(0.3);
});

test("bare text after a self-closed tag stays in sight", async ({ page, open }) => {
  await open("<div><damp-chase /> Read on.</div><div><damp-chase>Fallback.</damp-chase></div>");
  await expect.poll(() => page.locator("body").innerText()).toMatch(/^\s*Read on\.\s*$/);
});

test("nothing spills out of a small height", async ({ open }) => {
  const figure = await open('<damp-chase style="height: 200px"></damp-chase>');
  await expect
    .poll(async () => (await part(figure, "figure").boundingBox()).height)
    .toBeLessThan(201);
});

test("a wrong row is named, with what it lacks", async ({ open }) => {
  const figure = await open("<damp-chase></damp-chase>");
  for (const [rows, message] of [
    [["fixed", { label: "Mine", step: 1 }], "Row 2 needs a createStep function."],
    [{ name: "Mine" }, "Row 1 must be a method's name, or have a label"],
    [["decy", {}], 'in place of "decy"'],
    [Array(7).fill({}), "up to 6 rows"],
  ]) {
    await figure.evaluate((element, value) => Reflect.set(element, "rows", value), rows);
    await expect(part(figure, "error")).toContainText(message);
  }
});

test("the key `feel` is one message, and a stored table with the lab's still works", async ({
  page,
  open,
}) => {
  const stored = JSON.stringify({ feel: "Bei {fps}: {halfLife}." });
  await open(
    `<damp-lab strings='${stored}'></damp-lab><damp-feel strings='${stored}'></damp-feel>`,
  );
  await expect(page.locator("damp-lab")).toContainText("Bei 60 fps:");
  await expect(page.getByRole("group", { name: "One motion at two frame rates" })).toBeAttached();
  const inLab = await page.evaluate(() => "feel" in customElements.get("damp-lab").strings);
  expect(inLab).toBe(false);
});
