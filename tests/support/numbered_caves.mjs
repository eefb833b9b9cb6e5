// A cave file of so many tiny caves, named "No1", "No2" and so on.
export function numberedCaves(count) {
  const cave = (_, at) => `[cave]\nName=No${at + 1}\n[map]\nWWWWWW\nWP.dXW\nWWWWWW\n[/map]\n[/cave]\n`;
  return `[BDCFF]\n[game]\n${Array.from({ length: count }, cave).join("")}[/game]\n[/BDCFF]\n`;
}
