// Checks the screen in front with axe-core, and for visible focus and targets that fit a finger.
import axe from "axe-core";

const SMALLEST_TARGET = 48;

// Runs in the page. Everything that is wrong with the screen in front.
async function faultsOfScreen(smallest) {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  const rows = [...document.querySelectorAll("#menu .controls > *")];
  const focused = rows.find((row) => row.contains(document.activeElement));
  if (rows.length > 0 && (!focused || getComputedStyle(focused).outlineStyle === "none")) {
    faults.push("no visible focus");
  }
  for (const row of rows) {
    const { width, height, left, right } = row.getBoundingClientRect();
    if (Math.min(width, height) < smallest || left < 0 || right > innerWidth) {
      faults.push(`too small, or off the screen: ${row.textContent}`);
    }
  }
  return faults;
}

export async function accessFaults(game) {
  await game.page.evaluate(axe.source);
  return game.page.evaluate(faultsOfScreen, SMALLEST_TARGET);
}
