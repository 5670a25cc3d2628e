// Facts, follow and turn.
import { PNG } from "pngjs";
import {
  drawingIn,
  expect,
  findInk,
  frames,
  light,
  live,
  part,
  setAttributes,
  stateOf,
  test,
} from "./fixtures.js";

test("the facts are the known ones, and follow their attributes", async ({ open }) => {
  const figure = await open("<damp-facts></damp-facts>");
  const readout = part(figure, "readout");
  for (const text of ["21.85 frames", "0.73 s", "0.15 s", "4.8 times", "closes 19%", "0.368"]) {
    await expect(readout).toContainText(text);
  }
  await expect(readout.getByText("0.0625")).toHaveCount(3);
  await expect(readout.getByText("0.0625 of the gap")).toHaveCount(3);

  await setAttributes(figure, { "half-life": 0.15 });
  const [fixed, scaled, ...exact] = (await stateOf(figure)).spreads.map(({ spread }) => spread);
  expect([fixed, scaled]).toEqual([
    expect.closeTo(6 * (0.9 ** 2 - 0.9 ** 20), 9),
    expect.closeTo(0.21, 2),
  ]);
  expect(Math.max(...exact)).toBeLessThan(1e-13);

  await setAttributes(figure, { factor: 0.9, fps: "10 20", "half-life": 0.5 });
  for (const text of ["in 1.00 frames", "0.10 s", "2 times"])
    await expect(readout).toContainText(text);
  await expect(readout.getByText("0.25", { exact: true })).toHaveCount(3);
});

test("the facts hold at the ends of their sliders", async ({ open }) => {
  const figure = await open('<damp-facts factor="0.5"></damp-facts>');
  // After 1/24 s, the slowest rate has had one frame and the fastest ten.
  expect((await stateOf(figure)).spreads[0].spread).toBeCloseTo(6 * (0.5 - 0.5 ** 10), 9);
  await setAttributes(figure, { factor: 1, fps: "60 60" });
  await expect(part(figure, "readout")).toHaveText(/in 1\.00 frames.*0\.02 s.*so they agree/s);
});

test("the facts' bars are as long as their numbers, and its staircases end at what is left", async ({
  open,
}) => {
  const figure = await open('<damp-facts factor="0.9" fps="30 120" half-life="1"></damp-facts>');
  await live(figure);
  const inkIn = async (panel, ...ink) =>
    findInk(await drawingIn(figure.locator(".panel").nth(panel)), ...ink);
  const [slow, fast] = [await inkIn(0, light.orange), await inkIn(1, light.blue)];
  expect([slow.x / slow.width, fast.x / fast.width]).toEqual([
    expect.closeTo(1 / 2, 2),
    expect.closeTo(1 / 8, 2),
  ]);
  // A staircase runs from 3 px below its panel's top to 35 px, and half is left after a half-life.
  for (const panel of [2, 3, 4])
    expect(Math.abs((await inkIn(panel, light.teal, 3)).y - 19)).toBeLessThan(1);
});

test("the cameras and their target are drawn where they are", async ({ open }) => {
  const figure = await open('<damp-follow jitter="0" half-life="0.15"></damp-follow>');
  await live(figure);
  // Behind 3 sin(pi t), decay settles to a smaller, later sine.
  const [{ time }, lag] = [await stateOf(figure), Math.PI / 4.620981];
  const camera = (3 * Math.sin(Math.PI * time - Math.atan(lag))) / Math.hypot(1, lag);
  const screenshot = await drawingIn(figure.locator(".world").last());
  const drawn = [light.orange, light.blue, light.teal].map((ink) => findInk(screenshot, ink, 3));
  expect(drawn.map(({ x, width }) => (8 * x) / width - 4)).toEqual(
    [camera, camera, 3 * Math.sin(Math.PI * time)].map((each) => expect.closeTo(each, 1)),
  );
});

test("behind a moving target, damp drifts and track does not", async ({ open }) => {
  const figure = await open('<damp-follow jitter="0" half-life="0.15"></damp-follow>');
  // damp leads by half a frame, so the rates differ by half their frames' difference, times speed.
  const speed = (3 * Math.PI) / Math.hypot(1, Math.PI / 4.620981);
  const [toward, track] = (await stateOf(figure)).rows;
  expect(toward.widest).toBeCloseTo((speed * (1 / 30 - 1 / 144)) / 2, 2);
  expect(track.widest).toBeLessThan(0.003);

  await setAttributes(figure, { jitter: 0.8 });
  await figure.getByRole("switch").check();
  await figure.getByRole("slider", { name: "Damping ratio" }).fill("0.5");
  await expect(figure).toHaveAttribute("damping-ratio", "0.5");
  const [springToward, springTrack] = (await stateOf(figure)).rows;
  expect(springToward.positions[0]).not.toBeCloseTo(toward.positions[0], 1);
  expect(springToward.widest).toBeGreaterThan(15 * springTrack.widest);
});

test("the cameras chase a dragged target, rest, and let go on play", async ({ page, open }) => {
  const figure = await open("<damp-follow autoplay></damp-follow>");
  const world = figure.locator(".world").first();
  const { width } = await world.boundingBox();
  await world.click({ position: { x: width / 4, y: 50 } });
  await expect(figure).toHaveAttribute("target", "-2");
  await expect(figure.getByRole("status")).toHaveAttribute("aria-live", "polite");
  const rested = await stateOf(figure);
  expect(rested.rows[1].positions).toEqual([expect.closeTo(-2, 2), expect.closeTo(-2, 2)]);
  await frames(page, 10);
  expect(await stateOf(figure)).toEqual(rested);
  await figure.getByRole("button", { name: "Play" }).click();
  await expect(figure).not.toHaveAttribute("target");
  await page.waitForFunction(() => document.querySelector("damp-follow").state.target > 2);
});

for (const [name, use] of Object.entries({
  Reset: (figure) => part(figure, "reset").click(),
  Spring: (figure) => figure.getByRole("switch").check(),
  Jitter: (figure) => figure.getByRole("slider", { name: "Jitter" }).fill("0.5"),
})) {
  test(`after a drag, ${name} sets the target swinging again`, async ({ page, open }) => {
    const figure = await open("<damp-follow autoplay controls></damp-follow>");
    await figure
      .locator(".world")
      .first()
      .click({ position: { x: 200, y: 50 } });
    await expect(figure).toHaveJSProperty("paused", true);
    await use(figure);
    await expect(figure).not.toHaveAttribute("target");
    for (const side of [1, -1]) {
      await page.waitForFunction(
        (sign) => sign * document.querySelector("damp-follow").state.target > 2,
        side,
      );
    }
  });
}

test("turrets agree under decay, and not under a fixed factor", async ({ open }) => {
  const figure = await open(
    '<damp-turn from-bearing="-60" bearing="60°" elevation="0" time="0.3"></damp-turn>',
  );
  const [fixed, decay] = (await stateOf(figure)).rows;
  expect(fixed.degreesLeft).toEqual([
    expect.closeTo(120 * 0.9 ** 9, 9),
    expect.closeTo(120 * 0.9 ** 44, 9),
  ]);
  expect(decay.degreesLeft).toEqual([expect.closeTo(30, 9), expect.closeTo(30, 9)]);
  await expect(part(figure, "readout")).toHaveText(/45\.3° apart.*0\.0° apart/s);
});

/** Where the reader sees a spot of the ground, found from the disc's outline in a screenshot. */
async function spotOnGround(ground, bearing) {
  const { width, data } = PNG.sync.read(await drawingIn(ground));
  const disc = [];
  for (let at = 0; at < data.length / 4; at++) {
    const isGround = (pixel) => data.subarray(4 * pixel, 4 * pixel + 3).join() === "240,241,243";
    if (isGround(at) && isGround(at + 2)) disc.push([at % width, Math.floor(at / width)]);
  }
  const angle = (bearing * Math.PI) / 180;
  const [x, y] = [Math.sin(angle), -Math.cos(angle)].map((share, axis) => {
    const sorted = disc.map((pixel) => pixel[axis]).sort((a, b) => a - b);
    return (sorted.at(-1) + sorted[0] + 0.8 * share * (sorted.at(-1) - sorted[0])) / 2;
  });
  return { x, y };
}

test("the target goes to the spot clicked, and the turn plays once", async ({ open }) => {
  const figure = await open('<damp-turn elevation="40"></damp-turn>');
  const ground = figure.locator(".ground").first();
  await figure.evaluate((element) => {
    window.inputTimes = [];
    element.addEventListener("input", () => window.inputTimes.push(element.time));
  });
  for (const bearing of [0, 45, -120, 170]) {
    await ground.click({ position: await spotOnGround(ground, bearing) });
    expect(Math.abs((await figure.getAttribute("bearing")) - bearing)).toBeLessThan(3);
  }
  await expect(figure).toHaveAttribute("time", "1.2");
  await expect(figure.getByRole("button", { name: "Play" })).toBeVisible();
  // The page hears of each click and of where a turn ends, but not of the frames between.
  const times = await figure.evaluate(() => window.inputTimes);
  expect(times.filter((time) => time !== 1.2)).toEqual([0, 0, 0, 0]);
  expect(times.at(-1)).toBe(1.2);
});

test("the target shows at any bearing, and taking hold of it does not move it", async ({
  open,
}) => {
  const figure = await open("<damp-turn></damp-turn>");
  const ground = figure.locator(".ground").first();
  for (const [bearing, elevation] of [
    [180, 20],
    [180, 45],
    [0, 0],
    [70, 60],
  ]) {
    await setAttributes(figure, { bearing, elevation });
    await ground.click({ position: findInk(await drawingIn(ground), light.teal) });
    expect(
      Math.cos((((await figure.getAttribute("bearing")) - bearing) * Math.PI) / 180),
    ).toBeGreaterThan(0.995);
  }
});

test("by click or by key, each turret turns on from where it points", async ({ open }) => {
  const figure = await open("<damp-turn></damp-turn>");
  await figure.evaluate((element) => {
    const turrets = () =>
      element.state.rows.flatMap((row) => row.quaternions.flatMap(Object.values));
    let before;
    window.jumps = [];
    for (const type of ["pointerdown", "input"]) {
      element.shadowRoot.addEventListener(
        type,
        () => {
          before = turrets();
        },
        { capture: true },
      );
    }
    element.addEventListener("input", () => {
      if (element.paused) return; // the end of a turn
      window.jumps.push(Math.max(...turrets().map((each, i) => Math.abs(each - before[i]))));
    });
  });
  for (const x of [40, 300])
    await figure
      .locator(".ground")
      .first()
      .click({ position: { x, y: 160 } });
  await expect(figure).toHaveAttribute("time", "1.2");
  await figure.getByRole("slider", { name: "Bearing" }).press("Home");
  await expect(figure.getByRole("button", { name: "Pause" })).toBeVisible();
  expect(await figure.evaluate(() => window.jumps)).toEqual(Array(3).fill(expect.closeTo(0, 3)));

  await figure.evaluate((element) => element.pause());
  await setAttributes(figure, { "from-bearing": 10, "from-elevation": 20, bearing: 10, time: 0 });
  expect((await stateOf(figure)).rows[0].degreesLeft[0]).toBeCloseTo(0, 9);
});

test("in a figure that is scaled down, the target goes where the pointer is", async ({
  page,
  open,
}) => {
  const figure = await open('<damp-follow style="max-height: 250px"></damp-follow>');
  await expect(figure.locator(".scaled")).toBeAttached();
  const { x, y, width, height } = await figure.locator(".world").first().boundingBox();
  await page.mouse.click(x + 0.75 * width, y + height / 2);
  await expect(figure).toHaveAttribute("target", "2");
});
