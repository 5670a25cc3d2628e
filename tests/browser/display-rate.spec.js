// A figure about frame rates must not itself depend on the rate of the reader's display.
import { expect, part, stateOf, tags, test, withoutWebGL } from "./fixtures.js";
import { holdTime } from "./held-time.js";

test.beforeEach(({ page }) => withoutWebGL(page));

/** The lab's state is its verdict, so only its `time` shows it playing. */
const momentOf = (figure) => figure.evaluate(({ state, time }) => ({ state, time }));

function numbersIn(value) {
  if (typeof value === "number") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(numbersIn) : [];
}

for (const tag of tags) {
  test(`${tag} plays the same at 60 Hz and 144 Hz`, async ({ page, open }) => {
    const step = await holdTime(page);
    const ends = [];
    for (const hertz of [60, 144]) {
      const figure = await open(`<${tag}></${tag}>`);
      const start = await momentOf(figure);
      const moves = await figure.evaluate(async (element) => {
        await new Promise((seen) => new IntersectionObserver(seen).observe(element));
        if (element.play) element.play();
        else if ("target" in element) element.target = -2;
        else return false;
        return element.updateComplete.then(() => true);
      });
      await step(0);
      await step(1 / hertz, hertz / 4);
      await step(0.001); // off the very end of a frame, where rounding decides
      const end = await momentOf(figure);
      if (moves) expect(end).not.toEqual(start);
      ends.push(numbersIn(end));
    }
    expect(ends[1]).toEqual(ends[0].map((value) => expect.closeTo(value, 2)));
  });
}

for (const hertz of [60, 144]) {
  test(`dragged at ${hertz} Hz, each turret keeps its own frame rate`, async ({ page, open }) => {
    await holdTime(page);
    const figure = await open('<damp-turn controls from-bearing="-72" bearing="-72"></damp-turn>');
    const stepsTaken = await figure
      .getByRole("slider", { name: "Bearing" })
      .evaluate(async (slider, rate) => {
        const turn = slider.getRootNode().host;
        const slowTurret = () => turn.state.rows[0].quaternions[0].y;
        let steps = 0;
        for (let frame = 0; frame <= rate; frame++) {
          slider.value = -71 + (144 * frame) / rate;
          slider.dispatchEvent(new Event("input", { bubbles: true }));
          await turn.updateComplete;
          const before = slowTurret();
          await window.step(1 / rate, 1);
          if (slowTurret() !== before) steps++;
        }
        return steps;
      }, hertz);
    expect([30, 31]).toContain(stepsTaken);
    const [fixed, decay] = (await stateOf(figure)).rows;
    expect(fixed.gap).toBeGreaterThan(25);
    expect(decay.gap).toBeLessThan(0.05);
    await expect(part(figure, "readout")).toHaveText(/\d\d\.\d° apart.*0\.0° apart/s);
  });
}
