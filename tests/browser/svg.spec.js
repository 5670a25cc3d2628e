import { launchOptions } from "../../web/tools/browsers.js";
import {
  atStart,
  expect,
  expectDots,
  isDrawn,
  light,
  setAttributes,
  strictPolicy,
  tags,
  test,
} from "./fixtures.js";

test.use({ launchOptions: launchOptions("--disable-3d-apis") });

test("without WebGL the same chase is drawn as SVG, with no violation of a strict policy", async ({
  page,
  open,
}) => {
  const messages = [];
  page.on("console", (message) => messages.push(message.text()));
  const figure = await open("<damp-chase></damp-chase>", { policy: strictPolicy });
  await expect(figure.locator(".surface svg")).toBeVisible();
  await expectDots(figure, 0, atStart);
  await setAttributes(figure, { time: 0.1 });
  await expectDots(figure, 0, [-1.374, 1.765]);
  expect(messages).toEqual([]);
});

for (const tag of tags) {
  test(`without WebGL ${tag} still draws`, async ({ open }) => {
    expect(await isDrawn(await open(`<${tag}></${tag}>`), light.orange)).toBe(true);
  });
}
