/** Makes time pass only by `step`, so that a test sees every frame however slow the machine is. */
export async function holdTime(page) {
  await page.addInitScript(() => {
    const waiting = new Map();
    let [now, id] = [0, 0];
    window.requestAnimationFrame = (callback) => waiting.set(++id, callback) && id;
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.step = async (seconds, count) => {
      for (let i = 0; i < count; i++) {
        now += 1000 * seconds;
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(now);
        await Promise.all([...document.body.children].map((each) => each.updateComplete));
      }
    };
  });
  return (seconds, count = 1) => page.evaluate((args) => window.step(...args), [seconds, count]);
}
