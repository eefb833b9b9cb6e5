// The project's files, and what they include. Paths are relative to the root unless said otherwise.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The absolute path of the project. */
export const root = path.resolve(fileURLToPath(import.meta.url), "../../..");

/**
 * Every C++ file under the folders, in order.
 * @param {string} base
 * @param {string[]} folders
 * @returns {string[]}
 */
export function cppFiles(base, folders) {
  return folders
    .filter((folder) => existsSync(path.join(base, folder)))
    .flatMap((folder) =>
      readdirSync(path.join(base, folder), { withFileTypes: true }).flatMap((entry) => {
        const file = path.join(folder, entry.name);
        if (entry.isDirectory()) {
          return cppFiles(base, [file]);
        }
        return /\.(cpp|hpp|h)$/.test(file) ? [file] : [];
      }),
    )
    .sort();
}

/**
 * The files of the project that `file` includes directly: those found beside it or in `folders`.
 * @param {string} base
 * @param {string} file
 * @param {string[]} folders
 * @returns {{line: number, header: string}[]}
 */
export function includesOf(base, file, folders) {
  const lines = readFileSync(path.join(base, file), "utf8").split("\n");
  return lines.flatMap((text, index) => {
    const name = /^\s*#\s*include\s*["<](.+?)[">]/.exec(text)?.[1];
    if (name === undefined) {
      return [];
    }
    const header = [path.dirname(file), ...folders]
      .map((folder) => path.join(folder, name))
      .find((candidate) => path.extname(candidate) && existsSync(path.join(base, candidate)));
    return header ? [{ line: index + 1, header }] : [];
  });
}
