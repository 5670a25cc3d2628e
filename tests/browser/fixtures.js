import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { files, listen } from "../../web/tools/serve.js";

export { expect };
export const manifest = JSON.parse(readFileSync("dist/custom-elements.json")).modules[0]
  .declarations;
export const tags = manifest.map(({ tagName }) => tagName);
export const script = '<script src="/dampkit.js"></script>';
export const strictPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";

export const documentOf = (body, head = script) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <title>Host</title>${head}</head><body>${body}</body></html>`;

export const test = base.extend({
  /** Serves dist/, and at / whatever page a test gives it. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  site: async ({}, use) => {
    const site = { html: "", headers: {}, distHeaders: {} };
    const dist = files("dist");
    const { server, url } = await listen((request, response) => {
      if (request.url === "/favicon.ico") return response.writeHead(204).end();
      if (request.url !== "/")
        return dist(request, response.setHeaders(new Headers(site.distHeaders)));
      response.writeHead(200, { "content-type": "text/html", ...site.headers }).end(site.html);
    });
    await use(Object.assign(site, { url }));
    server.closeAllConnections();
    server.close();
  },

  /** Every test also fails on an uncaught error, or a request to another site. */
  page: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const isOwn = request.url().startsWith(site.url) || /^(file|data|blob):/.test(request.url());
      if (!isOwn) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Opens a host page and, unless told not to, waits for its first figure, which it returns. */
  open: async ({ page, site }, use) => {
    await use(async (body, { head, policy, wait = true } = {}) => {
      site.html = documentOf(body, head);
      site.headers = policy ? { "content-security-policy": policy } : {};
      await page.goto(site.url);
      const figure = page.locator(tags.join()).first();
      if (wait) await ready(figure);
      return figure;
    });
  },
});

export const ready = (figure) =>
  figure.evaluate((element) =>
    customElements.whenDefined(element.localName).then(() => element.ready),
  );
export const stateOf = (figure) =>
  figure.evaluate(async (element) => {
    // Only the lab has to wait for its verdict.
    if ("judged" in element) await element.judged;
    return element.state;
  });
export const part = (figure, name) => figure.locator(`[part~="${name}"]`);
export const setAttributes = (figure, attributes) =>
  figure.evaluate((element, entries) => {
    for (const [name, value] of entries) element.setAttribute(name, value);
  }, Object.entries(attributes));

export const frames = (page, count = 3) =>
  page.evaluate(async (total) => {
    for (let i = 0; i < total; i++) await new Promise(requestAnimationFrame);
  }, count);

export const light = { orange: [188, 76, 0], blue: [9, 105, 218], teal: [8, 120, 111] };
export const dark = { orange: [0xf0, 0x88, 0x3e], blue: [0x58, 0xa6, 0xff] };

/** The middle of what a screenshot shows in that colour, or undefined. Thin text is left out. */
export function findInk(screenshot, colour, thickness = 5) {
  const { width, height, data } = PNG.sync.read(screenshot);
  const matches = (x, y) =>
    colour.every((value, i) => Math.abs(data[(y * width + x) * 4 + i] - value) < 6);
  const found = { x: 0, y: 0, count: 0 };
  const reach = (thickness - 1) / 2;
  const corners = [
    [0, 0],
    [-reach, -reach],
    [reach, -reach],
    [-reach, reach],
    [reach, reach],
  ];
  for (let y = reach; y < height - reach; y++) {
    for (let x = reach; x < width - reach; x++) {
      if (!corners.every(([dx, dy]) => matches(x + dx, y + dy))) continue;
      found.x += x + 0.5;
      found.y += y + 0.5;
      found.count++;
    }
  }
  return found.count ? { x: found.x / found.count, y: found.y / found.count, width } : undefined;
}

/** Where the dots of one row of a default chase are drawn, in the chase's own units. */
export async function drawnPositions(figure, row, inks = light) {
  const panel = figure.locator(".panel").nth(row);
  const screenshot = await panel.screenshot({ scale: "css" });
  return [inks.orange, inks.blue].map((ink) => {
    const dot = findInk(screenshot, ink);
    return dot && -3 + (6 * (dot.x - 18)) / (dot.width - 36);
  });
}

export async function expectDots(figure, row, [slow, fast], inks) {
  await expect
    .poll(() => drawnPositions(figure, row, inks))
    .toEqual([expect.closeTo(slow, 1), expect.closeTo(fast, 1)]);
}

/** The top row's dots at the default time. */
export const atStart = [0.675477066, 2.941813576];

/** A screenshot without the labels, which have the same colours as what they name. */
export const drawingIn = (locator) =>
  locator.screenshot({ scale: "css", style: "::part(label) { visibility: hidden }" });

/** Waits for WebGL to take over from the first picture. */
export const live = (figure) => expect(figure.locator("canvas")).toBeVisible();

/** Whether the drawing itself, without its labels, has anything in that colour. */
export async function isDrawn(figure, ink = light.orange) {
  return findInk(await drawingIn(part(figure, "picture")), ink, 3) !== undefined;
}

/** Figures then draw as SVG, which is also quicker than WebGL in software. */
export const withoutWebGL = (page) =>
  page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });

/** Counts WebGL contexts, draw calls and live GPU objects in `window.gpu`. */
export const watchGpu = (page) =>
  page.addInitScript(() => {
    const gpu = { contexts: [], draws: 0, objects: 0 };
    window.gpu = gpu;
    const after = (owner, name, note) => {
      const original = owner[name];
      owner[name] = function (...args) {
        const result = original.apply(this, args);
        note(result);
        return result;
      };
    };
    const gl = WebGL2RenderingContext.prototype;
    after(HTMLCanvasElement.prototype, "getContext", (context) => {
      if (context instanceof WebGL2RenderingContext && !gpu.contexts.includes(context))
        gpu.contexts.push(context);
    });
    for (const name of ["drawArrays", "drawElements"]) after(gl, name, () => gpu.draws++);
    for (const kind of ["Buffer", "Program", "VertexArray"]) {
      after(gl, `create${kind}`, () => gpu.objects++);
      after(gl, `delete${kind}`, () => gpu.objects--);
    }
  });

/** A figure that has come to rest paints once more, as it hands the shared canvas back. Needs `watchGpu`. */
export const handedBack = (page) =>
  page.waitForFunction(() => window.gpu.contexts.every(({ canvas }) => !canvas.isConnected));
