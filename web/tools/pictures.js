// The README's pictures, which the figures themselves draw.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, requireChromium } from "./browsers.js";

export async function writePictures() {
  requireChromium();
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  await page.addScriptTag({ path: "dist/dampkit.js" });
  for (const name of ["chase", "game"]) {
    for (const theme of ["light", "dark"]) {
      const svg = await page.evaluate(
        ([name, theme]) => {
          const figure = document.createElement(/** @type {"damp-chase"} */ (`damp-${name}`));
          figure.setAttribute("theme", theme);
          figure.style.width = "640px";
          return document.body.appendChild(figure).toSVG();
        },
        [name, theme],
      );
      writeFileSync(`docs/${name}-${theme}.svg`, `${svg}\n`);
    }
  }
  await browser.close();
}
