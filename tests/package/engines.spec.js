// The chase in each browser engine, from disk. Playwright drives only its own builds of Firefox and
// WebKit, so those two are driven by Puppeteer and by plain WebDriver.
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { which } from "../../cpp/toolchain/shell.js";
import { findInk, light } from "../browser/fixtures.js";
import { hosts, withServer } from "./hosts.js";

const url = pathToFileURL(join(hosts, "plain/script.html")).href;

async function inspect() {
  const figure = document.querySelector("damp-chase");
  await figure.ready;
  while (!figure.shadowRoot.querySelector("canvas")) await new Promise(requestAnimationFrame);
  figure.time = 0.1;
  for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame);
  const root = figure.shadowRoot;
  return {
    positions: figure.state.rows.flatMap((row) => row.positions),
    readout: root.querySelector("[part=readout]").textContent,
    surface: root.querySelector(".surface > *").localName,
    width: figure.offsetWidth,
  };
}

function expectChase({ positions, readout, surface, width }, screenshot) {
  const known = [-1.374, 1.764653207, -0.77976315, -0.77976315];
  expect(positions).toEqual(known.map((position) => expect.closeTo(position, 8)));
  expect(readout).toMatch(/3\.14 apart.*0\.00 apart/s);
  expect(surface).toBe("canvas");
  // Each colour's centre is midway between its dot in the top row and its dot in the bottom row.
  [light.orange, light.blue].forEach((ink, rate) => {
    const share = ((known[rate] + known[rate + 2]) / 2 + 3) / 6;
    const expected = 8 + 18 + share * (width - 36);
    expect(Math.abs(findInk(screenshot, ink).x - expected)).toBeLessThan(width / 40);
  });
}

test("Chromium", async ({ page }) => {
  await page.goto(url);
  expectChase(await page.evaluate(inspect), await page.screenshot());
});

test("Firefox", async () => {
  const puppeteer = createRequire(`${hosts}/`)("puppeteer-core");
  const executablePath = which("firefox-esr", "firefox");
  // Headless, Firefox has no WebGL.
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    expectChase(await page.evaluate(inspect), Buffer.from(await page.screenshot()));
  } finally {
    await browser.close();
  }
});

test("WebKit", async () => {
  await withServer(
    hosts,
    "WebKitWebDriver",
    (port) => [`--port=${port}`],
    async (driver) => {
      const send = async (path, body) => {
        const response = await fetch(
          driver + path,
          body && { method: "POST", body: JSON.stringify(body) },
        );
        const { value } = await response.json();
        if (!response.ok) throw new Error(JSON.stringify(value));
        return value;
      };
      const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
      await send(`${session}/url`, { url });
      const result = await send(`${session}/execute/sync`, {
        script: `return (${inspect})()`,
        args: [],
      });
      expectChase(result, Buffer.from(await send(`${session}/screenshot`), "base64"));
    },
  );
});
