import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import {
  drawingIn,
  expect,
  findInk,
  light,
  live,
  part,
  setAttributes,
  stateOf,
  test,
} from "./fixtures.js";

const tuner = "<damp-tuner></damp-tuner>";
const field = (figure, name) => figure.getByRole("textbox", { name });
const chooseKind = (figure, kind) =>
  figure.getByRole("combobox", { name: "Convert" }).selectOption(kind);

test("it says the setting in words, and can be felt by preset, keyboard and pointer", async ({
  open,
}) => {
  const figure = await open(tuner);
  const position = async () => (await stateOf(figure)).position;
  await expect(part(figure, "readout")).toHaveText(
    /half the distance every 0\.15 s.*4\.62.*0\.216 s/s,
  );
  await figure.getByRole("button", { name: "Snappy" }).click();
  await expect(figure).toHaveAttribute("half-life", "0.05");
  await figure.getByRole("slider", { name: "Target" }).press("End");
  await expect.poll(position).toBe(3);
  await figure.locator(".track").click();
  await expect.poll(position).toBeCloseTo(0, 1);
});

test("its follower is drawn on the target, and its curve marks each half-life", async ({
  open,
}) => {
  const figure = await open('<damp-tuner target="-1.7" half-life="0.6"></damp-tuner>');
  await live(figure);
  const dot = findInk(await drawingIn(figure.locator(".track")), light.orange);
  expect(dot.x / dot.width).toBeCloseTo(1 / 4, 2);
  // The curve spans 1 s inside margins of 8 px, and falls from 12 px to 114 px.
  const mark = findInk(await drawingIn(figure.locator(".curve")), light.orange);
  expect((mark.x - 8) / (mark.width - 16)).toBeCloseTo(0.6, 2);
  expect((114 - mark.y) / 102).toBeCloseTo(0.5, 1);
});

test("it converts each kind of old constant", async ({ open }) => {
  const figure = await open(tuner);
  for (const [kind, text, halfLife] of [
    ["rate", "16", 0.0433217],
    ["timeConstant", "1000 ms", 0.6931472],
    ["fractionPerSecond", "90%", 0.30103],
    ["factorPerFrame", "0.1f", 0.1096469],
    ["speedTimesDelta", "5", 0.1327695],
    ["lenisLerp", "0,1", 0.1155245],
    ["cinemachineDampTime", "1", 0.150515],
    ["smoothTime", "0.25s", 0.2097934],
  ]) {
    await chooseKind(figure, kind);
    await field(figure, "Value").fill(text);
    expect(await stateOf(figure)).toMatchObject({
      halfLife: expect.closeTo(halfLife, 6),
      spring: kind === "smoothTime",
    });
  }
});

test("a constant with no half-life is explained, and what was typed stays", async ({ open }) => {
  const figure = await open('<damp-tuner kind="speedTimesDelta"></damp-tuner>');
  await field(figure, "Value").fill("45");
  await field(figure, "Tuned at").fill("30");
  await expect(part(figure, "error")).toContainText("overshoots");
  await expect(field(figure, "Value")).toHaveValue("45");
  await field(figure, "Tuned at").fill("90");
  await expect(part(figure, "error")).toBeHidden();
  expect((await stateOf(figure)).halfLife).toBeCloseTo(1 / 90, 7);
  await setAttributes(figure, { "half-life": 0.1327695, fps: 60 });
  await expect(field(figure, "Value")).toHaveValue("5");
});

test("typing is left in peace, even by a host that writes the value back", async ({ open }) => {
  const figure = await open(tuner);
  await figure.evaluate((element) =>
    element.addEventListener("input", () =>
      setTimeout(() => element.setAttribute("half-life", element.halfLife)),
    ),
  );
  await field(figure, "Value").clear();
  for (const key of "0.05") {
    await field(figure, "Value").press(key);
    expect(await part(figure, "error").isHidden()).toBe(true);
  }
  await expect(field(figure, "Value")).toHaveValue("0.05");
  await field(figure, "Value").press("Backspace");
  await field(figure, "Value").blur();
  await expect(part(figure, "error")).toContainText("half-life of ∞");
});

test("its slider cannot reach a value that is not allowed", async ({ open }) => {
  const figure = await open('<damp-tuner half-life="5ms"></damp-tuner>');
  await figure.getByRole("slider", { name: "Half-life" }).press("End");
  await figure.getByRole("slider", { name: "Half-life" }).press("Home");
  await expect(figure).toHaveAttribute("half-life", "0.01");
});

test("it copies the code that it shows", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const figure = await open(tuner);
  await figure.getByRole("combobox", { name: "Code for" }).selectOption("gdscript");
  await figure.getByRole("button", { name: "Copy" }).click();
  await expect(figure.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("half_life := 0.15");
});

/** Each prints where the code stands after four frames of 0.1 s from 0 toward 1. */
const runJavaScript = (code) =>
  execFileSync(process.execPath, [
    "--input-type=module",
    "-e",
    `${code}\nconsole.log(String([1, 2, 3, 4].map(() => update(1, 0.1))[3]))`,
  ]);

function runCpp(code, folder) {
  const main = "Follower f; for (int i = 0; i < 4; ++i) f.update(1, 0.1f); std::cout << f.value;";
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/main.cpp`, `${code}\n#include <iostream>\nint main() { ${main} }`);
  execFileSync("c++", ["-Wall", "-Werror", "main.cpp", "-o", "main"], { cwd: folder });
  return execFileSync(`${folder}/main`);
}

for (const [language, run] of Object.entries({
  dampkit: runJavaScript,
  javascript: runJavaScript,
  cpp: runCpp,
})) {
  test(`its ${language} code runs, and moves as it should`, async ({ open }, { outputDir }) => {
    const figure = await open(`<damp-tuner language="${language}"></damp-tuner>`);
    for (const [kind, halfLife, expected] of [
      ["rate", 0.2, 0.75],
      ["rate", 2, 1 - 2 ** -0.2],
      ["smoothTime", 0.15, 0.937668701],
    ]) {
      await setAttributes(figure, { kind, "half-life": halfLife });
      expect(Number(run(await part(figure, "code").textContent(), outputDir))).toBeCloseTo(
        expected,
        5,
      );
    }
  });
}
