// Serves the page over HTTP, for what a page opened from disk cannot do.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import { PAGE } from "./game.mjs";

// Gives the address. `others` maps more paths to their HTML.
export async function serve(test, others = {}) {
  const server = createServer(({ url }, response) => {
    response.writeHead(200, { "content-type": "text/html" }).end(others[url] ?? readFileSync(PAGE));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}
