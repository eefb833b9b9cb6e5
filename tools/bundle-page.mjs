// Puts the glue, the style, the WebAssembly module and the notices into one page.
// Usage: node bundle-page.mjs WEB_FOLDER MODULE.wasm UNPACKER.wasm OUT_FOLDER [ADDRESS]
// It writes index.html, which stands alone, and site/index.html, which also names the site's files.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { root } from "./lib/project.mjs";

const [folder, modulePath, unpackerPath, outFolder, address] = process.argv.slice(2);
const XZ_OPTIONS = ["--format=lzma", "--lzma1=preset=9e,dict=4MiB,pb=0,lc=4"];
const IMPORT = /^import .* from "\.\/(.*)";\n/gm;

/** @param {string} name */
function read(name) {
  return readFileSync(join(folder, name), "utf8");
}

/**
 * A module's text after that of everything it imports. All of it shares one scope, so a name that
 * two modules both declare is a syntax error.
 * @param {string} name
 * @param {Set<string>} seen
 * @returns {string}
 */
function flattened(name, seen = new Set()) {
  if (seen.has(name)) {
    return "";
  }
  seen.add(name);
  const text = read(name);
  const imported = [...text.matchAll(IMPORT)].map(([, other]) => flattened(other, seen));
  return imported.join("") + text.replace(IMPORT, "").replace(/^export /gm, "");
}

/**
 * Drops comments that start a line, indentation and blank lines.
 * @param {string} text
 */
function trimmed(text) {
  return text.replace(/^ *(\/\*[^]*?\*\/|\/\/.*)/gm, "").replace(/^\s+/gm, "");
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
/** @type {Record<string, string>} */
const parts = {
  style: trimmed(read("page.css")),
  unpacker: readFileSync(unpackerPath).toString("base64"),
  module: execFileSync("xz", XZ_OPTIONS, { input: module }).toString("base64"),
  length: `${module.length}`,
  notices: notices(),
  description: JSON.parse(read("../site/manifest.webmanifest")).description,
  script: `(() => {\n"use strict";\n${trimmed(flattened("main.js"))}})();`,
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
