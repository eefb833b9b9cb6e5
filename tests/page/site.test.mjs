// dist/site on loopback: installing, starting offline, taking an update, and its preview.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { describe, it } from "node:test";

import { root } from "../../tools/lib/project.mjs";
import { DESKTOP, PHONE, useBrowser } from "./game.mjs";

const SITE = join(root, "dist/site");
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

// Serves it from a folder, as GitHub Pages does. A test may change `files`, or set `status`.
async function serveSite(test) {
  const files = new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
  const site = { files, status: 200 };
  const server = createServer(({ url }, response) => {
    const name = /^\/game\/([^?]*)/.exec(url)?.[1] || "index.html";
    const headers = { "content-type": TYPES[extname(name)], "cache-control": "max-age=600" };
    response.writeHead(files.has(name) ? site.status : 404, headers);
    response.end(site.status === 200 ? files.get(name) : "Out of order");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${server.address().port}/game/`;
  site.stop = () => server.close().closeAllConnections();
  test.after(site.stop);
  return site;
}

async function visit(game, address) {
  game.mayRequest = (url) => url.startsWith(new URL(".", address).href);
  await game.page.goto("about:blank");
  await game.page.goto(address);
  await game.started();
  await game.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
}

// The worker fetches an update after it has answered, so a test must wait for that.
async function untilCached(game, address, words) {
  const read = (file) => caches.match(file).then((response) => response.text());
  for (let tries = 0; !(await game.page.evaluate(read, address)).includes(words); tries++) {
    assert.ok(tries < 300, "the update never came");
    await game.page.waitForTimeout(100);
  }
}

const sizeOf = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;

describe("the site", () => {
  const open = useBrowser();

  it("has all that a browser needs to install it", async (t) => {
    const site = await serveSite(t);
    const game = await open(t, PHONE);
    await visit(game, site.address);
    const devtools = await game.context.newCDPSession(game.page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const { name, display, icons } = JSON.parse(data);
    assert.deepEqual([name, display], ["Rockfall", "standalone"]);
    assert.deepEqual(
      icons.map(({ src }) => sizeOf(site.files.get(src))),
      icons.map(({ sizes }) => sizes),
    );
    const widthOfIcon = async () => {
      const image = new Image();
      image.src = document.querySelector("link[rel=apple-touch-icon]").href;
      await image.decode();
      return image.width;
    };
    assert.equal(await game.page.evaluate(widthOfIcon), 180);
  });

  it("starts offline after one visit, from any of its addresses", async (t) => {
    const site = await serveSite(t);
    const game = await open(t, PHONE);
    await visit(game, site.address);
    site.stop();
    for (const rest of ["#dash/1", "index.html#dash/1", "?from=friend#dash/1"]) {
      await visit(game, site.address + rest);
      assert.equal((await game.state()).mode, "dash");
    }
  });

  it("takes an update at the next start, and neither stops a cave nor loses a save", async (t) => {
    const site = await serveSite(t);
    const game = await open(t, DESKTOP);
    await visit(game, `${site.address}#dash/1`);
    const { score } = await game.playProof();
    await game.press("Space");
    await game.press("Space", 500);

    const page = `${site.files.get("index.html")}`;
    site.files.set("index.html", page.replace("<title>Rockfall", "<title>Newer"));
    site.files.set("service_worker.js", `${site.files.get("service_worker.js")}// Newer\n`);
    await game.page.evaluate(async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    const before = await game.state();
    await game.wait(500);
    const after = await game.state();
    assert.deepEqual([after.screen, after.cave], ["playing", 2]);
    assert.ok(after.steps > before.steps);
    assert.equal(await game.page.title(), "Rockfall");

    await visit(game, site.address);
    assert.equal(await game.page.title(), "Newer");
    const resumed = await game.state();
    assert.deepEqual([resumed.cave, resumed.best.dash], [2, score]);
  });

  it("takes a new page under the same worker, but never a server's error", async (t) => {
    const site = await serveSite(t);
    const game = await open(t, DESKTOP);
    await visit(game, site.address);
    site.status = 503;
    await visit(game, site.address);
    await visit(game, site.address);
    site.status = 200;
    const page = `${site.files.get("index.html")}`;
    site.files.set("index.html", page.replace("<title>Rockfall", "<title>Newer"));
    await visit(game, site.address);
    await untilCached(game, site.address, "<title>Newer");
    site.stop();
    await visit(game, site.address);
    assert.equal(await game.page.title(), "Newer");
  });

  it("built with an address, has a whole link to its preview, and shares links from disk", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "rockfall-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const modules = ["rockfall", "unpacker"].map((name) => `build/web/hosts/web/${name}.wasm`);
    const bundle = ["tools/bundle-page.mjs", "hosts/web", ...modules, folder];
    execFileSync(process.execPath, [...bundle, "https://example.org/game"], { cwd: root });
    assert.match(
      readFileSync(join(folder, "site/index.html"), "utf8"),
      /property="og:image" content="https:\/\/example.org\/game\/preview.png"/,
    );
    assert.equal(sizeOf(readFileSync(join(SITE, "preview.png"))), "1200x630");

    const prepare = () => addEventListener("copy", (event) => (window.copied = event.target.value));
    const path = join(folder, "index.html");
    const game = await open(t, DESKTOP, { path, link: "#dash/1", prepare });
    await game.press("c");
    await game.choose("Copy the link");
    assert.match(await game.page.evaluate(() => window.copied), /\nhttps:\/\/example.org\/game\/#RF/);
  });
});
