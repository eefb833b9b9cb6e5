// Takes the README's pictures from the built page. Usage: node tests/page/doc_pictures.mjs
import { join } from "node:path";

import { root } from "../../tools/lib/project.mjs";
import { Game, PHONE, launchChromium, touchPad } from "./game.mjs";

const WINDOW = { viewport: { width: 960, height: 640 } };
const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 760 } };
const FIRST_CAMPAIGN_CAVE = { right: 13, down: 3, left: 14 };

const browser = await launchChromium();

async function takePicture(name, device, link, arrive) {
  const game = await Game.open(await browser.newContext(device), { link });
  await arrive(game);
  await game.page.screenshot({ path: join(root, "docs", `${name}.png`) });
}

await takePicture("map", WINDOW, "#campaign/1", async (game) => {
  for (const [way, count] of Object.entries(FIRST_CAMPAIGN_CAVE)) {
    for (let move = 0; move < count; move++) {
      await game.press(way, 130);
    }
  }
  await game.follow("#campaign");
  await game.wait(1000, 20);
});

await takePicture("editor", WINDOW, "#rockfall/5", async (game) => {
  await game.press("Escape");
  await game.choose("This cave");
  await game.choose("Edit");
  await game.wait(4000, 20);
});

await takePicture("phone", TALL_PHONE, "#rockfall/3", async (game) => {
  await game.wait(1000, 20);
  const { targets } = await game.state();
  await game.playProof({ controls: touchPad(game, targets), enough: ({ diamonds }) => diamonds >= 7 });
  await game.wait(60, 20);
});

await browser.close();
