// Serves dist/web as the plainest host would: under a sub-path, with no special headers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const DIST = new URL("../../dist/web/", import.meta.url);
const BASE = "/games/span%20and%20spire/";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** @param {string} path */
export function readBuilt(path) {
  return readFile(new URL(path, DIST));
}

/**
 * Gives the body for a path within the site. If it throws, the answer is 404; if it gives nothing,
 * it has dealt with the response itself.
 * @callback Answer
 * @param {string} path
 * @param {import("node:http").ServerResponse} response
 * @returns {Promise<Buffer | string | void>}
 */

/** @param {import("node:test").TestContext} test */
export async function serve(test) {
  const site = {
    url: "",
    /** Every path asked for, in order. */
    requests: /** @type {string[]} */ ([]),
    /** Replace it to be a worse host. */
    answer: /** @type {Answer} */ (readBuilt),
    stop() {
      server.close().closeAllConnections();
    },
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", site.url);
    if (!pathname.startsWith(BASE)) return void response.writeHead(404).end();
    const path = pathname.slice(BASE.length) || "index.html";
    site.requests.push(path);
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    try {
      const body = await site.answer(path, response);
      if (body !== undefined) response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${port}${BASE}`;
  test.after(site.stop);
  return site;
}
