// How dist/lazy/dampkit.js finds figures and fetches them.
import { expect, ready, strictPolicy, test } from "./fixtures.js";

const light = { head: '<script type="module" src="/lazy/dampkit.js"></script>', wait: false };

for (const file of ["turn", "stage"]) {
  test(`it tries again when the ${file} file does not arrive`, async ({ page, open }) => {
    let failures = 0;
    await page.route(`**/lazy/${file}-*`, (route) =>
      failures++ < 2 ? route.abort() : route.continue(),
    );
    const figure = await open("<damp-turn></damp-turn>", { ...light, policy: strictPolicy });
    await expect(figure.getByRole("button", { name: "Play" })).toBeVisible();
  });
}

for (const mode of ["open", "closed"]) {
  test(`it finds a figure in a shadow root that is attached later, ${mode}`, async ({
    page,
    open,
  }) => {
    await open("<div></div><my-card></my-card>", light);
    await page.evaluate((mode) => {
      document.querySelector("div").attachShadow({ mode }).innerHTML = "<damp-turn></damp-turn>";
      class Card extends HTMLElement {
        connectedCallback() {
          this.attachShadow({ mode }).innerHTML = "<damp-facts></damp-facts>";
        }
      }
      customElements.define("my-card", Card);
    }, mode);
    await page.waitForFunction(() =>
      ["damp-turn", "damp-facts"].every((tag) => customElements.get(tag)),
    );
  });
}

test("moving a host about adds no observers", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.observers = 0;
    window.MutationObserver = class extends MutationObserver {
      number = ++window.observers;
    };
  });
  await ready(await open("<damp-chase></damp-chase><aside></aside>", light));
  const added = await page.evaluate(async () => {
    const [before, host] = [window.observers, document.querySelector("aside")];
    host.attachShadow({ mode: "open" });
    for (let move = 0; move < 20; move++) await document.body.append(host);
    return window.observers - before;
  });
  expect(added).toBe(0);
});
