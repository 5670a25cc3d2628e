import { chromium } from "@playwright/test";
import { launchOptions } from "../../web/tools/browsers.js";
import { bundleScript } from "../../web/tools/bundle.js";
import { files, listen } from "../../web/tools/serve.js";
import { interleave, median, printTable, threeDigits } from "./report.js";

await bundleScript("tests/bench/plain-chase.js", "build/bench/plain-chase.js");
const contenders = {
  dampkit: { tag: "<damp-chase></damp-chase>", script: 'src="/dampkit.js"' },
  light: { tag: "<damp-chase></damp-chase>", script: 'type="module" src="/lazy/dampkit.js"' },
  plain: {
    tag: '<div class="chase" style="position: relative"></div>',
    script: 'src="/plain-chase.js"',
  },
};

// The clock stops when every figure is drawn and the browser has moved on past that frame.
const pageOf = ({ tag, script }, count) => `<!doctype html><meta charset="utf-8">
  <body style="margin: 0; display: grid; grid-template-columns: repeat(auto-fill, 640px)">
  ${tag.repeat(count)}<script ${script}></script><script>
    shown = Promise.all([...document.querySelectorAll("damp-chase")]
      .map((figure) => customElements.whenDefined("damp-chase").then(() => figure.ready)))
      .then(async () => {
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
        return performance.now();
      });
  </script>`;

const [dist, peer] = [files("dist"), files("build/bench")];
const { server, url } = await listen((request, response) => {
  const [, name, count] = request.url.split("/");
  if (/^\d+$/.test(count))
    response.setHeader("content-type", "text/html").end(pageOf(contenders[name], Number(count)));
  else dist(request, response, () => peer(request, response));
});
const browser = await chromium.launch(launchOptions());

/** Opens a fresh page with all `count` figures on screen. */
async function visit(name, count, measure) {
  const columns = Math.min(count, 5);
  const viewport = { width: 640 * columns, height: 380 * Math.ceil(count / columns) };
  const page = await browser.newPage({ viewport });
  await page.goto(`${url}${name}/${count}`);
  const result = await measure(page, await page.evaluate(() => window.shown));
  await page.close();
  return result;
}

const readyTime = (_page, milliseconds) => milliseconds;

/** When the last figure has been drawn by WebGL, and the browser has moved on past that frame. */
const liveTime = (page) =>
  page.evaluate(async () => {
    const figures = [...document.querySelectorAll("damp-chase")];
    if (figures.length === 0) return window.shown;
    const isLive = ({ shadowRoot }) => shadowRoot.querySelector("canvas");
    while (!figures.every(isLive)) await new Promise(requestAnimationFrame);
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    return performance.now();
  });

async function heapSize(page) {
  await liveTime(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

/** Moves the slider once a frame, and counts the work of the page's thread or of all processes. */
const moveCost = (meter) => async (page) => {
  const moves = 120;
  await liveTime(page);
  const read = await meter(page);
  const before = await read();
  await page.locator("input").evaluate(async (slider, total) => {
    for (let move = 0; move < total; move++) {
      slider.value = move / 100;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
  }, moves);
  return (((await read()) - before) * 1000) / moves;
};

async function mainThreadSeconds(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
}

async function processorSeconds() {
  const devtools = await browser.newBrowserCDPSession();
  return async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((total, { cpuTime }) => total + cpuTime, 0);
  };
}

async function row(title, [first, second], measure, rounds) {
  const samples = await interleave(
    { first: () => visit(...first, measure), second: () => visit(...second, measure) },
    rounds,
  );
  const [a, b] = [median(samples.first), median(samples.second)];
  return [title, ...[a, b, a / b].map(threeDigits)];
}

const versus = (count, ours = "dampkit") => [ours, "plain"].map((name) => [name, count]);
const growth = [50, 5].map((count) => ["dampkit", count]);

console.log(`Chromium ${browser.version()}`);
printTable(
  ["", "dampkit", "Plain three.js", "Ratio"],
  [
    await row("First picture, `lazy/dampkit.js` (ms)", versus(1, "light"), readyTime, 11),
    await row("First picture, one-file script (ms)", versus(1), readyTime, 11),
    await row("First picture by WebGL, one-file script (ms)", versus(1), liveTime, 5),
    await row("One slider move, main thread (ms)", versus(1), moveCost(mainThreadSeconds), 5),
    await row(
      "One slider move, all processes (ms of CPU)",
      versus(1),
      moveCost(processorSeconds),
      5,
    ),
    await row("12 figures ready (ms)", versus(12), readyTime, 5),
  ],
);
printTable(
  ["", "50 figures", "5 figures", "Ratio"],
  [
    await row("Ready (ms)", growth, readyTime, 3),
    await row("JavaScript heap (MB)", growth, heapSize, 3),
  ],
);

await browser.close();
server.close();
