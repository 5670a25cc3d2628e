// The README's pictures, which the figure itself draws.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, requireChromium } from "./browsers.js";

export async function writePictures() {
  requireChromium();
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  await page.addScriptTag({ path: "dist/dampkit.js" });
  for (const theme of ["light", "dark"]) {
    const svg = await page.evaluate((theme) => {
      const chase = document.body.appendChild(document.createElement("damp-chase"));
      chase.setAttribute("theme", theme);
      chase.style.width = "640px";
      return chase.toSVG();
    }, theme);
    writeFileSync(`docs/chase-${theme}.svg`, `${svg}\n`);
  }
  await browser.close();
}
