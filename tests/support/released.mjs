// What players made with earlier releases. These files never change: every version must open them.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const releasedPath = (name) =>
  fileURLToPath(new URL(`../data/released/${name}`, import.meta.url));
export const released = (name) => readFileSync(releasedPath(name), "utf8");
