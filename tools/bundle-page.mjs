// Puts the glue, the style, the WebAssembly module and the notices into one page.
// Usage: node bundle-page.mjs WEB_FOLDER MODULE.wasm UNPACKER.wasm OUT_FOLDER [ADDRESS]
// It writes index.html, which stands alone, and site/index.html, which also names the site's files.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { root } from "./lib/project.mjs";

const [folder, modulePath, unpackerPath, outFolder, address] = process.argv.slice(2);
const XZ_OPTIONS = ["--format=lzma", "--lzma1=preset=9e,dict=4MiB,pb=0,lc=1"];
const OLDEST_BROWSERS = "chrome88,firefox90,safari15.1";

/** @param {string} name */
function read(name) {
  return readFileSync(join(folder, name), "utf8");
}

/**
 * A script or a style sheet, with all that it imports, made as short as esbuild can.
 * @param {string} name
 */
function minified(name) {
  const options = ["--bundle", "--minify", `--target=${OLDEST_BROWSERS}`, "--log-level=warning"];
  return execFileSync("esbuild", [join(folder, name), ...options], { encoding: "utf8" }).trim();
}

/**
 * The module as hosts/web/unpacker.cpp takes it: sorted into streams, and packed with LZMA.
 * @param {Buffer} module
 * @param {Buffer<ArrayBuffer>} unpacker
 */
function packed(module, unpacker) {
  const instance = new WebAssembly.Instance(new WebAssembly.Module(unpacker));
  const { memory, reserve, label } = /** @type {any} */ (instance.exports);
  const start = reserve(module.length);
  const labels = new Uint8Array(memory.buffer, start, module.length);
  labels.set(module);
  const streams = Array.from({ length: label(start, module.length) }, (_, stream) =>
    module.filter((_byte, place) => labels[place] === stream),
  );
  const lengths = Uint32Array.from(streams, ({ length }) => length);
  const input = Buffer.concat([new Uint8Array(lengths.buffer), ...streams]);
  return execFileSync("xz", XZ_OPTIONS, { input });
}

/** The page is passed on alone, so it carries its licences and its rows of NOTICE.md. */
function notices() {
  const [licence, notice, fontLicence] = ["LICENSE", "NOTICE.md", "assets/OFL.txt"].map((name) =>
    readFileSync(join(root, name), "utf8"),
  );
  const works = notice
    .replace(/\[(.*?)\]\(.*?\)/g, "$1")
    .split("\n")
    .map((row) => row.split("|").map((cell) => cell.trim()))
    .filter(([, , holders]) => /\bpage\b/.test(holders ?? ""))
    .map(([, work, , copyright, terms]) => `* ${work}: ${copyright}. ${terms}.\n`);
  const heading = "This page also holds these works, each with its copyright and licence:\n";
  return [licence, heading + works.join(""), fontLicence].join("\n");
}

/**
 * Some messengers show a preview only if its address is whole, so the site is best built with one.
 * @param {boolean} inSite
 */
function tags(inSite) {
  const home = address && (/(\/|\.html)$/.test(address) ? address : `${address}/`);
  const preview = home ? new URL("preview.png", home).href : "preview.png";
  const lines = home ? [`<meta property="og:url" content="${home}">`] : [];
  if (inSite) {
    lines.push(
      `<meta property="og:image" content="${preview}">`,
      '<meta property="og:image:alt" content="A miner in a cave of boulders and diamonds">',
      '<meta name="twitter:card" content="summary_large_image">',
      '<link rel="manifest" href="manifest.webmanifest">',
      '<link rel="apple-touch-icon" href="icon-180.png">',
    );
  }
  return lines.map((line) => `\n    ${line}`).join("");
}

const module = readFileSync(modulePath);
const unpacker = readFileSync(unpackerPath);
/** @type {Record<string, string>} */
const parts = {
  style: minified("page.css"),
  unpacker: unpacker.toString("base64"),
  module: packed(module, unpacker).toString("base64"),
  length: `${module.length}`,
  notices: notices(),
  description: JSON.parse(read("../site/manifest.webmanifest")).description,
  script: `"use strict";${minified("main.js")}`,
};

/**
 * @param {string} path
 * @param {Record<string, string>} ownParts
 */
function writePage(path, ownParts) {
  const page = read("page.html").replace(/{{(\w+)}}/g, (_, name) => parts[name] ?? ownParts[name]);
  writeFileSync(join(outFolder, path), page);
}

mkdirSync(join(outFolder, "site"), { recursive: true });
writePage("index.html", { tags: tags(false), ownFiles: "" });
writePage("site/index.html", {
  tags: tags(true),
  ownFiles: " 'self'; manifest-src 'self'; worker-src 'self'",
});
