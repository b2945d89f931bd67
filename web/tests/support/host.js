// A plain static host, which keeps the built site in a folder that is not its root.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const FOLDER = "/games/shipfall/";
/** It knows nothing of wasm or fonts, as some hosts do not. */
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
]);

/** @returns {Map<string, Buffer>} by path within the site */
export function builtSite() {
  const paths = readdirSync(DIST, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(DIST, path)).isFile());
  return new Map(files.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(DIST, path))]));
}

export class Host {
  files = builtSite();
  address = "";

  #server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(FOLDER, "") || "index.html";
    const type = TYPES.get(extname(path)) ?? "application/octet-stream";
    response.writeHead(this.files.has(path) ? 200 : 404, { "Content-Type": type });
    response.end(this.files.get(path));
  });

  static async start() {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.#server.address());
    host.address = `http://127.0.0.1:${port}${FOLDER}`;
    return host;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
