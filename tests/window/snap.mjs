// The smallest classic cave, played in the window.
import { fileURLToPath } from "node:url";

export const SNAP_FILE = fileURLToPath(new URL("../data/snap.bd", import.meta.url));

// From the set's screen: snaps the diamond and steps into the exit. Gives the state after that step.
export async function snapAndLeave(game) {
  game.press("Return");
  await game.until((state) => state.screen === "playing");
  game.press("space");
  await game.until((state) => state.map[1] === "WX@d.W");
  game.xdotool("keydown", "e", "key", "Right");
  await game.until((state) => state.map[1] === "WY@ .W");
  game.xdotool("keyup", "e");
  return game.move("left");
}
