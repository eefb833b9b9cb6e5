// Folders of small cave files, for the tests of the library.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { scratchFolder } from "../cli/program.mjs";

// Its files are 1.bd, 2.bd and so on. The set in 7.bd is "Set 7", by "Maker 7".
export function folderOfSets(test, count) {
  const folder = join(scratchFolder(test), "caves");
  mkdirSync(folder);
  for (let number = 1; number <= count; number++) {
    const cave = "[cave]\nSize=5 3\n[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n[/cave]\n";
    const text = `[BDCFF]\n[game]\nName=Set ${number}\nAuthor=Maker ${number}\n${cave}[/game]\n[/BDCFF]\n`;
    writeFileSync(join(folder, `${number}.bd`), text);
  }
  return folder;
}
