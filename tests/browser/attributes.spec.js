import {
  atStart,
  expect,
  expectDots,
  manifest,
  part,
  ready,
  setAttributes,
  stateOf,
  tags,
  test,
} from "./fixtures.js";

test("attributes are read as people type them", async ({ open }) => {
  const figure = await open("<damp-chase></damp-chase>");
  const spellings = [
    [
      "half-life",
      "halfLife",
      0.2,
      [
        "0.2",
        " .2 ",
        "0,2",
        "200ms",
        "200 MS",
        "0.2s",
        "0,2\u00a0s",
        "2e-1",
        "0.2 seconds",
        "０．２",
        "“0.2”",
      ],
    ],
    ["factor", "factor", 0.25, ["25%", "0.25f", "+0,250"]],
    [
      "fps",
      "fps",
      [24, 59.94],
      [
        "24,59.94",
        " 24 ,  59.94, ",
        "24fps 59.94 Hz",
        "[24, 59.94]",
        "24;\n59.94",
        "24 59,94",
        "24, 59,94",
        "24; 59,94fps",
      ],
    ],
    ["fps", "fps", [30, 60, 144], ["30,60,144", "30,60 144", "30,60, 144"]],
    ["fps", "fps", [59.94], ["59,94", "59,94 Hz", "[59,94]"]],
    ["fps", "fps", [23.976], ["23,976"]],
    ["fps", "fps", [60], ["60,0", "60,00"]],
    ["fps", "fps", [29.97, 59.94], ["29,97,59,94", "29,97 59,94"]],
    ["fps", "fps", [30, 144], ["30,144", "30 fps,144 fps"]],
    ["fps", "fps", [30, 60], ["30,60"]],
    ["fps", "fps", [240, 75], ["240,75"]],
    ["fps", "fps", [2, 5], ["2,5"]],
    ["rows", "rows", ["scaled", "fixed"], ["SCALED,Fixed", " scaled\tfixed "]],
    ["plot", "plot", true, ["", "TRUE", "plot", "1"]],
    ["plot", "plot", false, ["false", " Off", "0"]],
  ];
  for (const [name, property, expected, texts] of spellings) {
    for (const text of texts) {
      await setAttributes(figure, { [name]: text });
      await expect(part(figure, "error"), text).toBeHidden();
      expect(await figure.evaluate((element, key) => element[key], property), text).toEqual(
        expected,
      );
    }
  }
});

test("anything else names the attribute, the value and what is allowed, until mended", async ({
  open,
}) => {
  const figure = await open("<damp-chase></damp-chase>");
  for (const [name, text, allowed] of [
    ["half-life", "<b>soon</b>", "0 to 60 s"],
    ["half-life", "-1", "0 to 60 s"],
    ["half-life", "1,500ms", "0 to 60 s"],
    ["half-life", "3constructor", "0 to 60 s"],
    ["duration", "61", "to 60 s"],
    ["time", "", "a time"],
    ["fps", "", "1 to 8 frame rates"],
    ["fps", "30 1001", "1 to 1000"],
    ["fps", "1 2 3 4 5 6 7 8 9", "1 to 8"],
    ["fps", "12,5", "12.5 for one frame rate, or 12 5 for two"],
    ["rows", "fixed lerp", "fixed, scaled, decay, fraction"],
    ["jitter", "0x1", "0 to 1"],
    ["plot", "maybe", "true or false"],
    ["strings", "[1]", "JSON object"],
  ]) {
    await setAttributes(figure, { [name]: text });
    await expect(part(figure, "error")).toContainText(`${name}="${text}"`);
    await expect(part(figure, "error")).toContainText(allowed);
    await figure.evaluate((element, each) => element.removeAttribute(each), name);
    await expect(part(figure, "error")).toBeHidden();
  }
  await expectDots(figure, 0, atStart);
});

test("limits are refused, and time is held within the duration", async ({ open }) => {
  const figure = await open('<damp-chase time="9"></damp-chase>');
  expect((await stateOf(figure)).time).toBe(1.2);
  await setAttributes(figure, { rows: "fraction", "half-life": "0.02" });
  await expect(part(figure, "error")).toContainText("0.03 s or more");
  await setAttributes(figure, { rows: "fixed decay", fps: "1000 1000", duration: "50.1" });
  await expect(part(figure, "error")).toContainText("200400 frames");
  await setAttributes(figure, { duration: "50" });
  await expect(part(figure, "error")).toBeHidden();
  await setAttributes(figure, { fps: "30 ".repeat(1e6) });
  expect((await part(figure, "error").textContent()).length).toBeLessThan(200);
});

for (const { tagName, attributes } of manifest) {
  test(`${tagName} reads each of its lists in every order`, async ({ open }) => {
    const figure = await open(`<${tagName}></${tagName}>`);
    for (const { name } of attributes.filter(({ name }) => /^(controls|rows|panels)$/.test(name))) {
      await setAttributes(figure, { [name]: "?" });
      const allowed = /(?:any|\d) of (.*)\.$/.exec(await part(figure, "error").textContent())[1];
      const words = allowed.split(", ");
      // A word can only be misread together with its neighbour, so pairs stand for all orders.
      const pairs = words.flatMap((first) => words.map((second) => [first, second]));
      const misread = await figure.evaluate(
        (element, [name, pairs]) =>
          [" ", ",", ", ", "; "]
            .flatMap((separator) => pairs.map((pair) => [pair, pair.join(separator)]))
            .filter(([pair, text]) => {
              element.setAttribute(name, text);
              return (
                String(element[name]).toLowerCase().replaceAll("-", "") !==
                String(pair).replaceAll("-", "")
              );
            }),
        [name, pairs],
      );
      expect(misread).toEqual([]);
      await figure.evaluate((element, each) => element.removeAttribute(each), name);
    }
  });
}

test("a list property is a copy, not the default that all figures share", async ({ open }) => {
  const figure = await open("<damp-chase></damp-chase>");
  await figure.evaluate((element) => element.fps.push(60));
  expect(await figure.evaluate(() => document.createElement("damp-chase").fps)).toEqual([30, 144]);
});

for (const tag of tags) {
  test(`${tag} starts with a bad value, keeps its content, and recovers`, async ({
    page,
    open,
  }) => {
    const figure = await open(`<${tag} fps="nope"><p>Stand-in</p></${tag}>`);
    await expect(part(figure, "error")).toContainText('fps="nope"');
    await expect(page.getByText("Stand-in")).toBeVisible();
    expect(await stateOf(figure)).toBeNull();
    await figure.evaluate((element) => element.removeAttribute("fps"));
    await expect(figure.locator("canvas")).toBeVisible();
    await expect(page.getByText("Stand-in")).toBeHidden();
  });
}

test("embed.html takes attributes from its query, in a sandbox, and fits its frame", async ({
  page,
  open,
}) => {
  const query = "figure=Chase&Half-Life=300ms&rows=decay,fixed&plot&onclick=alert(1)";
  await open(
    `<iframe sandbox="allow-scripts" width="360" height="300" src="/embed.html?${query}"></iframe>`,
    { head: "", wait: false },
  );
  const figure = page.frameLocator("iframe").locator("damp-chase");
  await ready(figure);
  expect((await stateOf(figure)).rows[0].positions[0]).toBeCloseTo(0, 9);
  await expect(figure).not.toHaveAttribute("onclick");
  await expect(figure).toBeInViewport({ ratio: 0.999 });
  await figure.getByRole("slider").press("End");
  await expect(figure).toHaveAttribute("time", "1.2");
});

test("embed.html names a figure that it does not have, as text", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?figure=<i>race</i>`);
  await expect(page.getByRole("alert")).toContainText('figure="<i>race</i>"');
});
