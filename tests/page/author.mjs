// Uses the editor's main screen with a real mouse or real touches.
import assert from "node:assert/strict";

import { centreOf } from "./game.mjs";

export class Author {
  static async start(game, touch, entry = "New Rockfall cave") {
    await game.choose(entry);
    const author = Object.assign(new Author(), { game, touch });
    await author.settled();
    return author;
  }

  async editor() {
    return (await this.game.state()).editor;
  }

  // The editor's state, once it has a verdict.
  async settled() {
    for (let turn = 0; turn < 100; turn++) {
      await this.game.wait(100, 20);
      const editor = await this.editor();
      if (editor.verdict !== "thinking") {
        return editor;
      }
    }
    return assert.fail("no verdict came");
  }

  async pointsOf(cells) {
    const { map, targets } = await this.editor();
    const side = targets.cave.width / map[0].length;
    return cells.map(([x, y]) => ({
      x: targets.cave.x + (x + 0.5) * side,
      y: targets.cave.y + (y + 0.5) * side,
    }));
  }

  async drag([first, ...rest]) {
    const { game, touch } = this;
    const { mouse } = game.page;
    await (touch ? game.touch("touchStart", first) : mouse.move(first.x, first.y));
    if (!touch) {
      await mouse.down();
    }
    for (const point of rest) {
      await (touch ? this.fingers("touchMove", point) : mouse.move(point.x, point.y));
    }
    await (touch ? game.touch("touchEnd") : mouse.up());
    await game.wait(40);
  }

  fingers(type, ...points) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return this.game.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async press(...ids) {
    for (const id of ids) {
      const { targets } = await this.editor();
      await this.drag([centreOf(targets[id] ?? assert.fail(`no button has the id ${id}`))]);
    }
  }

  async stroke(...cells) {
    await this.drag(await this.pointsOf(cells));
  }
}
