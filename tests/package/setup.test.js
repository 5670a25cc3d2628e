import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { once } from "../../cpp/toolchain/shell.js";
import { files, listen } from "../../web/tools/serve.js";
import { emptyProject } from "./helpers.js";

test("a step is skipped when done, and redone when interrupted or outdated", () => {
  const folder = emptyProject();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [stamp, work] = [join(folder, "stamp"), vi.fn()];
  once(stamp, "first", work);
  once(stamp, "first", work);
  expect(work).toHaveBeenCalledTimes(1);
  expect(() => once(stamp, "second", () => JSON.parse("interrupted"))).toThrow();
  once(stamp, "first", work);
  expect(work).toHaveBeenCalledTimes(2);
});

test("the server listens on loopback, and serves the lesson", async () => {
  const { server, url } = await listen(files("dist"));
  onTestFinished(() => server.close());
  expect(server.address().address).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain("<damp-chase");
});
