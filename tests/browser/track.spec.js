// What the chase's track shows and says, beyond where its dots are.
import { PNG } from "pngjs";
import { drawingIn, expect, part, setAttributes, stateOf, test } from "./fixtures.js";

/** Where the marks along the middle of a lane are, in the chase's units. */
async function marksIn(figure, lane) {
  const { width, data } = PNG.sync.read(await drawingIn(figure.locator(".track").first()));
  const channel = (x) => data[((lane ? 55 : 29) * width + x) * 4 + (lane ? 0 : 2)];
  const places = [];
  for (let x = 30, from; x < width - 30; x++) {
    const isMarked = channel(x) < 150;
    if (isMarked) from ??= x;
    else if (from) {
      places.push(-3 + (6 * ((from + x) / 2 - 18)) / (width - 36));
      from = undefined;
    }
  }
  return places;
}

for (const steps of ["", "steps"]) {
  test(`each frame leaves a footprint where it ended, ${steps ? "with" : "without"} steps`, async ({
    open,
  }) => {
    const figure = await open(`<damp-chase ${steps} hold time="0.1" fps="30 60"></damp-chase>`);
    for (const [lane, length] of [3, 6].entries()) {
      const ends = Array.from({ length }, (_, i) => expect.closeTo(3 - 6 * 0.9 ** (i + 1), 1));
      await expect.poll(() => marksIn(figure, lane)).toEqual(ends);
    }
    await expect(figure.getByText("3 steps")).toHaveCount(steps ? 2 : 0);
  });
}

test("steps counts each rate's frames, and hold says that it shows whole ones", async ({
  open,
}) => {
  const figure = await open('<damp-chase rows="fixed" steps time="0.1"></damp-chase>');
  const picture = part(figure, "picture");
  await expect(picture).toHaveText(/30 fps: 3 steps(?! \+).*144 fps: 14 steps \+ 1 short/s);
  await expect(picture).not.toContainText("last whole frame");
  await setAttributes(figure, { hold: "" });
  await expect(picture).toHaveText(/30 fps: 3 steps.*144 fps: 14 steps.*last whole frame/s);
  await setAttributes(figure, { fps: "5 10 60" });
  await expect(picture).toHaveText(/5 fps: 0 steps.*10 fps: 1 step(?!s).*60 fps: 6 steps/s);
});

test("dots that have both arrived say when", async ({ open }) => {
  const figure = await open('<damp-chase rows="fixed" hold time="0.1" factor="0.93"></damp-chase>');
  await expect(part(figure, "picture")).toHaveText(
    /at 0\.10 s.*at 0\.02 s.*arrived 0\.08 s apart.*closes 93%/s,
  );
});

test("time comes back with the hitch, to where it was", async ({ open }) => {
  const figure = await open(
    '<damp-chase hold hitch="0.35" time="0.35" controls="hitch"></damp-chase>',
  );
  const timesAt = async (...hitches) => {
    const times = [];
    for (const hitch of hitches) {
      await figure.getByRole("slider", { name: "Hitch" }).fill(String(hitch));
      times.push((await stateOf(figure)).time);
    }
    return times;
  };
  expect(await timesAt(1, 0.6, 0)).toEqual([1, 0.6, 0.35]);
  await figure.getByRole("slider", { name: "Time" }).fill("0.1");
  expect(await timesAt(0.8, 0)).toEqual([0.8, 0.1]);
  await setAttributes(figure, { hitch: 1, time: 1 });
  expect(await timesAt(0)).toEqual([0.35]);
});

test("a dot that diverged says that it flew off", async ({ open }) => {
  const figure = await open(
    '<damp-chase rows="spring-euler" fps="15 144" damping-ratio="3" time="1.2"></damp-chase>',
  );
  await expect(figure.getByText("15 fps, flew off")).toBeVisible();
  await expect(part(figure, "picture")).not.toContainText("000000");
});

test("the fraction dial reaches snappy values, and shows them crowding at its end", async ({
  open,
}) => {
  const figure = await open('<damp-chase rows="fraction" controls="fraction"></damp-chase>');
  await figure.getByRole("button", { name: "0.05 s" }).click();
  await expect(figure).toHaveAttribute("half-life", "0.05");
  await expect(figure.getByRole("slider", { name: "Fraction" })).toHaveAttribute(
    "aria-valuetext",
    "0.999999",
  );
  const places = await figure
    .locator(".dial line")
    .evaluateAll((lines) => lines.map((line) => Number.parseFloat(line.getAttribute("x1"))));
  expect(places.map(Math.round)).toEqual([72, 99, 100, 100]);
  expect(
    (await figure.evaluate((element) => element.toSVG())).match(/stroke-width="1"/g),
  ).toHaveLength(4);
});
