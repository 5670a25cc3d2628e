import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { SetupError } from "../../cpp/toolchain/shell.js";

/**
 * Serves on loopback only.
 * @param {import("node:http").RequestListener} handler @param {number} port 0 takes any free one.
 */
export async function listen(handler, port = 0) {
  const server = createServer(handler).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}

/** @param {string} folder */
export const files = (folder) => sirv(folder, { dev: true });

export async function serveLesson() {
  const { PORT } = process.env;
  const { url } = await listen(files("dist"), Number(PORT || 8080)).catch((error) => {
    if (PORT) throw new SetupError(`cannot listen on PORT=${PORT}: ${error.message}`);
    return listen(files("dist"));
  });
  console.log(`The lesson is at ${url} (Ctrl+C stops the server)`);
}
