import { execFileSync } from "node:child_process";
import { atStart, dark, expect, expectDots, findInk, light, test } from "../browser/fixtures.js";

test("figures print with their text, far down the page too, and light from a dark page", async ({
  page,
  open,
}) => {
  const chase = "<damp-chase></damp-chase>";
  const style = "html { background: #000; color: #fff } damp-chase::part(readout) { color: #f0f }";
  const figure = await open(
    `<style>${style}</style>${chase}<hr style="margin-bottom: 4000px; break-after: page">${chase}`,
  );
  const input = await page.pdf();
  const sheets = input.toString("latin1").match(/\/Type \/Page\b/g).length;
  for (const sheet of ["1", String(sheets)]) {
    const picture = execFileSync("pdftoppm", ["-png", "-r", "200", "-f", sheet, "-l", sheet, "-"], {
      input,
    });
    expect(findInk(picture, light.orange)).toBeDefined();
    const headings = findInk(picture, [255, 0, 255], 3);
    expect(headings.x).toBeLessThan(headings.width / 2); // the names on the left are not covered
  }
  await expectDots(figure, 0, atStart, dark);
});
