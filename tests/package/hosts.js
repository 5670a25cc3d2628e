import { spawn } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { cacheDir } from "../../cpp/toolchain/shell.js";
import { listen } from "../../web/tools/serve.js";

/** The host projects are built outside the checkout, so that only the tarball can serve them. */
export const hosts = join(cacheDir, "hosts");

/** Starts a server program on a free loopback port, for as long as `use` takes. */
export async function withServer(cwd, program, argsFor, use) {
  const { server, url } = await listen(() => {});
  await new Promise((resolve) => server.close(resolve));
  const child = spawn(program, argsFor(new URL(url).port), {
    cwd,
    stdio: "ignore",
    detached: true,
  });
  try {
    await expect.poll(() => fetch(url).then(Boolean, () => false), { timeout: 60_000 }).toBe(true);
    await use(url);
  } finally {
    process.kill(-child.pid);
  }
}
