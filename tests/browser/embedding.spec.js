// The manual's policy and iframes, taken from it word for word.
import { readFileSync } from "node:fs";
import { samples } from "../cli/samples.js";
import { snippetsIn } from "../package/snippets.js";
import { expect, frames, live, part, ready, setAttributes, tags, test } from "./fixtures.js";

const policy = snippetsIn("csp")[0][1].replaceAll("\n", " ").trim();
const [, iframe] = snippetsIn("html").find(([, code]) => code.includes("<iframe"));
const [names, heights] = ["figure", "height"].map((row) =>
  new RegExp(`^\\| \`${row}\` (.*)`, "m")
    .exec(readFileSync("docs/embedding.md", "utf8"))[1]
    .match(/\w+/g),
);

function iframeOf(tag) {
  const name = tag.replace("damp-", "");
  return iframe.replace('chase" height="400"', `${name}" height="${heights[names.indexOf(name)]}"`);
}

test.describe("under the policy", () => {
  let violations;

  test.beforeEach(async ({ page, site }) => {
    violations = [];
    await page.exposeFunction("noteViolation", (text) => violations.push(text));
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
        window.noteViolation(`${violatedDirective} ${blockedURI}`),
      ),
    );
    site.distHeaders = { "content-security-policy": policy };
  });
  test.afterEach(() => expect(violations).toEqual([]));

  async function expectParsed(lab) {
    await lab.scrollIntoViewIfNeeded();
    await setAttributes(lab, { code: samples["Follow.cs"] });
    await expect(lab.getByRole("button", { name: "Apply" })).toBeVisible();
    await expect(part(lab, "error")).toBeHidden();
  }

  for (const source of ['src="/dampkit.js"', 'type="module" src="/lazy/dampkit.js"']) {
    test(`every figure draws, and the lab parses a file, with ${source}`, async ({
      page,
      open,
    }) => {
      const head = `<script ${source}></script>`;
      await open(tags.map((tag) => `<${tag} controls></${tag}>`).join(""), { head, policy });
      for (const tag of tags) {
        await page.locator(tag).scrollIntoViewIfNeeded();
        await live(page.locator(tag));
      }
      await expectParsed(page.locator("damp-lab"));
    });
  }

  test("the iframe has its styles and its parsers", async ({ page, open }) => {
    await open(iframeOf("damp-lab"), { head: "", wait: false });
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("main")).toHaveCSS("padding", "12px");
    await expectParsed(frame.locator("damp-lab"));
  });

  test("the lesson saves a PNG", async ({ page, site }) => {
    await page.goto(`${site.url}index.html`);
    const panel = page.locator("#chase + details");
    await panel.locator("summary").click();
    const saved = page.waitForEvent("download");
    await panel.getByRole("button", { name: "PNG" }).click();
    expect(readFileSync(await (await saved).path(), "latin1").slice(1, 4)).toBe("PNG");
    // Writing the iframe's snippet is reported as an inline style, but nothing is lost.
    await expect(panel).toContainText('style="display: block');
    violations = violations.filter((each) => each !== "style-src-attr inline");
  });
});

for (const tag of ["damp-tuner", "damp-lab"]) {
  test(`Copy copies in the iframe of ${tag}`, async ({ page, open }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(iframeOf(tag), { head: "", wait: false });
    const figure = page.frameLocator("iframe").locator(tag);
    await figure.getByRole("button", { name: "Copy" }).click();
    await expect(figure.getByRole("button", { name: "Copied" })).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    await expect(figure.locator("pre").last()).toContainText(copied);
    expect(copied).not.toBe("");
  });
}

for (const tag of tags) {
  test(`the iframe of ${tag} is tall enough for it at full size`, async ({ page, open }) => {
    await open(`<style>body { margin: 0 }</style>${iframeOf(tag)}`, { head: "", wait: false });
    const figure = page.frameLocator("iframe").locator(tag);
    await ready(figure);
    await figure.evaluate((element) => element.style.setProperty("max-height", "none"));
    const needed = [];
    for (const width of [320, 360, 540, 800]) {
      await page.setViewportSize({ width, height: 1200 });
      await expect.poll(() => figure.evaluate(() => innerWidth)).toBe(width);
      await frames(figure.page(), 5);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      needed.push(await figure.evaluate(() => document.body.offsetHeight));
    }
    const allowed = Number(await page.locator("iframe").getAttribute("height"));
    expect(Math.max(...needed)).toBeLessThanOrEqual(allowed);
  });
}
