// One small interface over three engines. Playwright drives only its own builds of Firefox and
// WebKit, so those two are driven by Puppeteer and by plain WebDriver.
import { createRequire } from "node:module";
import { which } from "../../cpp/toolchain/shell.js";
import { hosts, withServer } from "./hosts.js";

const viewport = { width: 800, height: 900 };

/** Playwright's and Puppeteer's pages agree on this much. */
const driverOf = (page) => ({
  goto: (url) => page.goto(url),
  evaluate: (run, argument) => page.evaluate(run, argument),
  screenshot: async () => Buffer.from(await page.screenshot()),
  click: (x, y) => page.mouse.click(x, y),
});

async function webDriverAt(url) {
  const send = async (method, path, body) => {
    const response = await fetch(url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  const { sessionId } = await send("POST", "session", { capabilities: {} });
  const post = (path, body) => send("POST", `session/${sessionId}/${path}`, body);
  await post("window/rect", viewport);
  return {
    goto: (url) => post("url", { url }),
    evaluate: (run, argument) =>
      post("execute/sync", { script: `return (${run})(arguments[0])`, args: [argument] }),
    screenshot: async () =>
      Buffer.from(await send("GET", `session/${sessionId}/screenshot`), "base64"),
    click(x, y) {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

/** Each lends `use` a driver, and closes its browser afterwards. */
export const engines = {
  Chromium: async (use, chromium) => use(driverOf(await chromium.newPage({ viewport }))),

  async Firefox(use) {
    const browser = await createRequire(`${hosts}/`)("puppeteer-core").launch({
      browser: "firefox",
      executablePath: which("firefox-esr", "firefox"),
      headless: false, // headless, it has no WebGL
      defaultViewport: viewport,
    });
    try {
      await use(driverOf(await browser.newPage()));
    } finally {
      await browser.close();
    }
  },

  WebKit: (use) =>
    withServer(
      ".",
      "WebKitWebDriver",
      (port) => [`--port=${port}`],
      async (url) => use(await webDriverAt(url)),
    ),
};
