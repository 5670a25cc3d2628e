// Follows docs/getting-started.md, with its own commands and files, in a folder beside a built clone.
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pack } from "../../web/tools/pack.js";
import { files, listen } from "../../web/tools/serve.js";
import { checkout, run } from "../package/helpers.js";
import { test as base, expect, ready, stateOf } from "./fixtures.js";

const guide = readFileSync("docs/getting-started.md", "utf8");
const blocks = [...guide.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
const blockWith = (text) => blocks.find((code) => code.includes(text));

const test = base.extend({
  /** The folder that holds the clone. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  folder: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("home");
    mkdirSync(join(folder, "dampkit"), { recursive: true });
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

test("the first page's steps put a chase in a file of one's own", async ({ page, folder }) => {
  cpSync("dist/dampkit.js", join(folder, "dampkit/dist/dampkit.js"));
  run(folder, "sh", "-ec", blockWith("mkdir my-page"));
  const file = join(folder, "my-page/index.html");
  writeFileSync(file, blockWith("<damp-chase"));

  await page.goto(pathToFileURL(file).href);
  const figure = page.locator("damp-chase");
  await ready(figure);
  const { time, rows } = await stateOf(figure);
  const [fixed, decay] = rows;
  expect(fixed.gap).toBeGreaterThan(1);
  for (const position of decay.positions)
    expect(position).toBeCloseTo(3 - 6 * 0.5 ** (time / 0.15), 9);
});

test("the first page's steps make a camera that follows alike at 30 and 144 fps", async ({
  context,
  folder,
}) => {
  pack(join(folder, "dampkit"));
  run(folder, "sh", "-ec", `export npm_config_offline=true\n${blockWith("mkdir my-game")}`);
  const game = join(folder, "my-game");
  // This stands in for `npm install three`, which needs the network.
  symlinkSync(join(checkout, "node_modules/three"), join(game, "node_modules/three"));
  const html = blockWith("importmap").replace(/<\/script>\s*$/, "window.camera = camera;$&");
  writeFileSync(join(game, "index.html"), html);
  const { server, url } = await listen(files(game));

  // Once it has started, a critical spring follows a sine wave with this gain and delay.
  const omega = 1.678347 / 0.15;
  const afterOneSecond = (6 / (1 + omega ** -2)) * Math.sin(1 - 2 * Math.atan(1 / omega));

  try {
    const page = await context.newPage();
    await page.addInitScript(() => {
      window.requestAnimationFrame = (callback) => {
        window.nextFrame = callback;
      };
    });
    for (const fps of [30, 144]) {
      await page.goto(url);
      const [x, y, z] = await page.evaluate((fps) => {
        for (let frame = 0; frame <= fps; frame++) window.nextFrame((1000 * frame) / fps);
        return window.camera.position.toArray();
      }, fps);
      expect(x).toBeCloseTo(afterOneSecond, 2);
      expect([y, z]).toEqual([4, 8]);
      await expect(page.locator("canvas")).toBeVisible();
    }
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
