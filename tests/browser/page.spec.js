// Faults that real pages bring out.
import { readFileSync } from "node:fs";
import {
  atStart,
  dark,
  drawingIn,
  expect,
  expectDots,
  findInk,
  light,
  live,
  part,
  ready,
  script,
  setAttributes,
  stateOf,
  tags,
  test,
} from "./fixtures.js";

const chase = "<damp-chase></damp-chase>";

function warningsOf(page) {
  const warnings = [];
  page.on(
    "console",
    (message) => message.text().startsWith("<damp-") && warnings.push(message.text()),
  );
  return warnings;
}

for (const charset of ["windows-1252", "Shift_JIS", "GBK"]) {
  test(`it reads the same on a page in ${charset}`, async ({ page, site }) => {
    site.html = `<!doctype html><meta charset="${charset}"><script src="/plain.js"></script><damp-turn></damp-turn>`;
    // A server that names no character set leaves the script to be read in the page's.
    await page.route("**/plain.js", (route) =>
      route.fulfill({ body: readFileSync("dist/dampkit.js"), contentType: "text/javascript" }),
    );
    await page.goto(site.url);
    await expect(part(page.locator("damp-turn"), "readout")).toContainText("82.4° apart");
  });
}

test("keys that a control needs stay in the figure, and others reach the page", async ({
  page,
  open,
}) => {
  const figure = await open(`${chase}<damp-tuner></damp-tuner>`);
  await page.evaluate(() => {
    window.seen = [];
    document.addEventListener("keydown", (event) => {
      window.seen.push(event.key);
      event.preventDefault();
    });
  });
  for (const key of ["ArrowRight", "n"]) await figure.getByRole("slider").press(key);
  await expect(figure).toHaveAttribute("time", "0.31");
  await figure.getByRole("button", { name: "Play" }).press("Space");
  await expect(figure.getByRole("button", { name: "Pause" })).toBeVisible();
  const field = page.getByRole("textbox", { name: "Value" });
  await field.clear();
  await field.pressSequentially("0.2");
  await field.press("Escape");
  await expect(field).toHaveValue("0.2");
  expect(await page.evaluate(() => window.seen)).toEqual(["n", "Escape"]);
});

test("a self-closed tag leaves the article after it in sight, in the page's style", async ({
  page,
  open,
}) => {
  const warnings = warningsOf(page);
  const figure = await open(
    '<article style="font: 21px serif"><damp-chase /><p>Next</p><div><h2>More</h2></div><damp-turn /><p>Last</p></article>',
  );
  await expect(page.getByText("Next")).toHaveCSS("font-size", "21px");
  const [slider, next] = [figure.getByRole("slider").first(), page.getByText("Next")];
  await expect(next).toBeVisible();
  expect((await next.boundingBox()).y).toBeGreaterThan(300);
  await expect(slider).toBeVisible();
  await live(page.locator("damp-turn"));
  expect(warnings).toEqual([expect.stringContaining("</damp-chase>")]);
});

for (const [when, head] of [
  ["first", script],
  ["last", script.replace("src", "defer src")],
]) {
  test(`a self-closed tag hides no paragraph, with the script run ${when}`, async ({
    page,
    open,
  }) => {
    await open(
      `<article><damp-chase /><p>Kept</p><p>Kept</p></article>
      <section>\n<damp-chase />\n<p>Kept</p>\n</section>
      <section>\n<damp-chase />\n<ul><li>Kept</li></ul>\n</section>
      <figure><damp-chase /><figcaption>Kept</figcaption></figure>
      <div>\n<damp-chase>\n<p>Stand-in</p>\n<p>Stand-in</p>\n</damp-chase>\n</div>`,
      { head },
    );
    await page.evaluate(() => {
      const made = document.createElement("damp-chase");
      made.innerHTML = "<p>Stand-in</p><p>Stand-in</p>";
      document.body.append(made);
    });
    for (const figure of await page.locator("damp-chase").all()) {
      await figure.scrollIntoViewIfNeeded();
      await ready(figure);
    }
    await expect(page.getByText("Kept").filter({ visible: true })).toHaveCount(5);
    await expect(page.getByText("Stand-in").filter({ visible: true })).toHaveCount(0);
  });
}

for (const style of ["zoom: 1", "zoom: 1.5", "zoom: 0.6", "scale: 0.5"]) {
  test(`the middle of the plot is half the duration under ${style}`, async ({ page, open }) => {
    const figure = await open(
      `<div style="width: 500px; ${style}"><damp-chase plot></damp-chase></div>`,
    );
    const { x, y, width } = await figure.locator(".plot").first().boundingBox();
    await page.mouse.click(x + (width * (48 + 482)) / 2 / 500, y + 20);
    await expect(figure).toHaveAttribute("time", "0.6");
  });
}

const pixel = "url(data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==)";
for (const [style, inks] of [
  [`background: #fff ${pixel}; color: #888`, light],
  ["color: #999", light],
  [`background: #000 ${pixel}; color: #777`, dark],
  ["background: #fff linear-gradient(#000, #000); color: #eee", dark],
]) {
  test(`the theme suits ${style.replace(pixel, "an image")}`, async ({ open }) => {
    await expectDots(await open(`<style>html { ${style} }</style>${chase}`), 0, atStart, inks);
  });
}

test("with WASM blocked on a dark page, the author's content is light", async ({ page, open }) => {
  await open(
    "<style>html { background: #000; color: #fff }</style><damp-chase><p>Stand-in</p></damp-chase>",
    {
      policy: "script-src 'self'",
    },
  );
  await expect(page.getByText("Stand-in")).toHaveCSS("color", "rgb(230, 237, 243)");
});

test("a browser that cannot compile the module is not told to change its policy", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    WebAssembly.Module = class extends WebAssembly.Module {
      constructor(bytes) {
        if (bytes.length > 8) throw new WebAssembly.CompileError("invalid opcode 0xfd");
        super(bytes);
      }
    };
  });
  await expect(part(await open(chase), "error")).toHaveText(/^((?!Policy).)*Safari 16\.4/);
});

for (const tag of tags) {
  test(`${tag} passes under a sticky header`, async ({ page, open }) => {
    const header =
      '<header style="position: sticky; top: 0; height: 700px; background: #fff"></header>';
    const figure = await open(
      `${header}<${tag} controls></${tag}><div style="height: 2000px"></div>`,
    );
    await live(figure);
    const blank = await page.locator("header").screenshot();
    await page.evaluate(() => scrollTo(0, 690));
    expect((await page.locator("header").screenshot()).equals(blank)).toBe(true);
    await setAttributes(figure, { style: "max-height: 200px" });
    await expect(figure.locator(".scaled")).toBeAttached();
    expect((await page.locator("header").screenshot()).equals(blank)).toBe(true);
  });

  test(`${tag} wraps long text and runs it the way of its script`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 900 });
    const figure = await open(`<div lang="ar" dir="rtl"><${tag} controls></${tag}></div>`);
    const clipped = await figure.evaluate(async (element) => {
      const longer = Object.entries(element.constructor.strings)
        .filter(([, text]) => text.length > 20)
        .map(([key, text]) => [key, `${text} ${text}`]);
      element.strings = Object.fromEntries(longer);
      await new Promise(requestAnimationFrame);
      return [...element.shadowRoot.querySelectorAll("p, span")]
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map(({ textContent }) => textContent);
    });
    expect(clipped).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expect(part(figure, "figure")).toHaveCSS("direction", "rtl");
    await expect(part(figure, "figure")).toHaveCSS("-webkit-locale", '"ar"');
    expect(findInk(await drawingIn(part(figure, "picture")), light.orange, 3)).toBeDefined();
  });
}

test("other spellings of an attribute work, and a near miss is pointed out", async ({
  page,
  open,
}) => {
  const warnings = warningsOf(page);
  await open(`<damp-chase halfLife="0.3" title="Race" class="a" data-time="1"></damp-chase>
    <damp-follow half_life="0.5" dampingRatio="2" jiter="0" control></damp-follow>`);
  const figure = page.locator("damp-chase");
  expect((await stateOf(figure)).rows[1].positions[0]).toBeCloseTo(0, 9);
  expect(
    await page.locator("damp-follow").evaluate((each) => [each.halfLife, each.dampingRatio]),
  ).toEqual([0.5, 2]);
  expect(warnings).toEqual([
    expect.stringMatching(/jiter.*jitter\?/),
    expect.stringMatching(/control\. .*controls\?/),
  ]);

  // This is what Vue does for :halfLife="undefined".
  const cleared = await figure.evaluate((element) => {
    element.halfLife = 0;
    element.removeAttribute("halfLife");
    return element.halfLife;
  });
  expect(cleared).toBe(0.15);
});

test("embed.html applies a loosely typed theme whole, and passes on the language", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}embed.html?theme=%20Dark%20&lang=he&dir=rtl`);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(part(page.locator("damp-chase"), "figure")).toHaveCSS("-webkit-locale", '"he"');
  await expectDots(page.locator("damp-chase"), 0, atStart, dark);
});

test("the library works in an AudioWorklet", async ({ page, site, open }) => {
  await open("", { head: "", wait: false });
  const source = `import { damp } from "${site.url}index.js";
    registerProcessor("damped", class extends AudioWorkletProcessor {
      process(_, [[samples]]) { samples.fill(damp(0, 1, Math.LN2, 2)) }
    });`;
  const sample = await page.evaluate(async (code) => {
    const audio = new OfflineAudioContext(1, 128, 8000);
    await audio.audioWorklet.addModule(
      URL.createObjectURL(new Blob([code], { type: "text/javascript" })),
    );
    new AudioWorkletNode(audio, "damped").connect(audio.destination);
    return (await audio.startRendering()).getChannelData(0)[0];
  }, source);
  expect(sample).toBe(0.75);
});

test("two figures in a row do not touch, and a last one adds no space", async ({ page, open }) => {
  await open(
    '<div style="display: flow-root"><damp-chase></damp-chase><damp-turn></damp-turn></div>',
  );
  const [both, first, second] = await Promise.all(
    ["body > div", "damp-chase", "damp-turn"].map((name) => page.locator(name).boundingBox()),
  );
  expect(second.y - first.y - first.height).toBeCloseTo(16, 1);
  expect(second.y + second.height).toBeCloseTo(both.y + both.height, 1);
});
