// One opening of a menu as HTML: a heading, a body that scrolls, and a bar of actions.

import { element, setChildren, setText } from "./elements.js";
import { ControlView, keyOfControl } from "./menu_controls.js";
import { listenToDrags } from "./menu_drag.js";

/**
 * @import { Core } from "./core.js"
 * @import { Control } from "./menu_controls.js"
 * @import { MenuPictures, Picture } from "./menu_pictures.js"
 */

/**
 * These follow menus/menu.hpp.
 * @typedef {{heading: string, text: string, picture: Picture}} Passage
 * @typedef {{columns: number, shapeInPerCent: number, noteLines: number, labelLines: number,
 *   headings: string[], lastRowIndent: number, total: number, first: number, middle: number,
 *   reorders: boolean}} TileGrid
 * @typedef {{id: string, style: string, title: string, subtitle: string, passages: Passage[],
 *   controls: Control[], picture: Picture, grid: TileGrid, focus: number, openings: number,
 *   focusMoves: number}} Menu
 */

export class MenuCard {
  #core;
  #pictures;
  #changed;
  #menu;
  #picture;
  #listensToDrags = false;
  #title = element("h1", { id: "menu-title" });
  #subtitle = element("p", { id: "menu-subtitle" });
  #headings = element("div", { className: "headings" });
  #text = element("div", { id: "menu-text" });
  #before = element("div", { className: "controls" });
  #tiles = element("div", { className: "controls tiles" });
  #after = element("div", { className: "controls" });
  #bar = element("div", { className: "controls bar" });
  /** @type {Map<string, ControlView>} */
  #views = new Map();

  /**
   * @param {Menu} menu Call `show` with it once `element` is in the page.
   * @param {Core} core
   * @param {MenuPictures} pictures
   * @param {() => void} changed Called after the player has made a choice, or has scrolled a list.
   */
  constructor(menu, core, pictures, changed) {
    this.#menu = menu;
    this.#core = core;
    this.#pictures = pictures;
    this.#changed = changed;
    this.#picture = pictures.canvasFor(null);
    this.#picture.className = "picture";
    const content = [this.#text, this.#before, this.#tiles, this.#after];
    this.body = element("div", { className: "body" }, this.#picture, element("div", {}, ...content));
    const heading = element("div", { className: "heading" }, this.#title, this.#subtitle);
    this.element = element("div", { className: "card" }, heading, this.#headings, this.body, this.#bar);
    this.body.addEventListener("scroll", () => this.#reportScroll());
  }

  /**
   * @param {Menu} menu
   * @param {boolean} opening
   */
  show(menu, opening) {
    const earlier = this.#menu;
    this.#menu = menu;
    setText(this.#title, menu.title);
    setText(this.#subtitle, menu.subtitle);
    this.#pictures.show(this.#picture, menu.picture);
    if (opening || JSON.stringify(menu.passages) !== JSON.stringify(earlier.passages)) {
      this.#text.replaceChildren(...menu.passages.map((passage) => this.#passage(passage)));
    }
    const focused = this.#showControls(menu)[menu.focus];
    this.#showGrid(menu);
    if (menu.grid.reorders && !this.#listensToDrags) {
      this.#listenToDrags();
    }
    focused.field.focus({ preventScroll: true });
    if ((opening || menu.grid.columns !== earlier.grid.columns) && menu.grid.middle >= menu.grid.columns) {
      this.#scrollToMiddle();
    } else if (opening ? menu.style !== "page" : menu.focusMoves !== earlier.focusMoves) {
      focused.row.scrollIntoView({ block: "nearest" });
    }
  }

  /** Leaves room for the rows of a list that the menu does not hold. It depends on the width. */
  spaceList() {
    const { total, first, columns } = this.#menu.grid;
    const above = first / columns;
    const below = Math.ceil(total / columns) - above - Math.ceil(this.#tiles.children.length / columns);
    const pitch = total > 0 ? this.#pitch() : 0;
    this.#tiles.style.paddingBlock = `${above * pitch}px ${below * pitch}px`;
  }

  /** @param {Menu} menu */
  #showControls({ controls }) {
    const views = controls.map((control) => {
      const view =
        this.#views.get(keyOfControl(control)) ??
        new ControlView(control, this.#core, this.#pictures, this.#changed);
      view.show(control);
      return view;
    });
    this.#views = new Map(controls.map((control, at) => [keyOfControl(control), views[at]]));
    const firstTile = controls.findIndex(({ placement }) => placement === "tile");
    const groups = controls.map(({ placement }, at) => {
      const loose = firstTile >= 0 && at > firstTile ? this.#after : this.#before;
      return { tile: this.#tiles, bar: this.#bar, row: loose, compact: loose }[placement];
    });
    for (const group of [this.#before, this.#tiles, this.#after, this.#bar]) {
      setChildren(group, views.filter((_, at) => groups[at] === group).map(({ row }) => row));
    }
    // A keyboard must be able to reach whatever scrolls.
    this.body.tabIndex = groups.every((group) => group === this.#bar) ? 0 : -1;
    return views;
  }

  /** @param {Menu} menu */
  #showGrid({ grid, picture }) {
    const { columns, shapeInPerCent, noteLines, labelLines, headings, lastRowIndent } = grid;
    const tiles = /** @type {HTMLElement[]} */ ([...this.#tiles.children]);
    const rows = Math.ceil(tiles.length / columns);
    const { style, classList } = this.element;
    style.setProperty("--columns", `${columns}`);
    style.setProperty("--shape", `${shapeInPerCent / 100}`);
    style.setProperty("--note-lines", `${noteLines}`);
    style.setProperty("--picture-shape", `${picture ? picture.width / picture.height : 1}`);
    classList.toggle("plain-tiles", shapeInPerCent === 0);
    classList.toggle("long-labels", labelLines > 1);
    classList.toggle("calendar", headings.length > 0);
    tiles.forEach((tile, at) => {
      const indented = lastRowIndent > 0 && at === (rows - 1) * columns;
      tile.style.gridColumnStart = indented ? `${lastRowIndent + 1}` : "";
    });
    this.#headings.replaceChildren(...headings.map((text) => element("span", {}, text)));
    this.spaceList();
  }

  #listenToDrags() {
    this.#listensToDrags = true;
    listenToDrags({
      body: this.body,
      tiles: this.#tiles,
      grid: () => this.#menu.grid,
      pitch: () => this.#pitch(),
      move: (from, to) => {
        this.#core.exports.moveTile(this.#core.page, from, to);
        this.#changed();
      },
    });
  }

  /** From one row of tiles to the next. */
  #pitch() {
    const height = this.#tiles.firstElementChild?.getBoundingClientRect().height ?? 1;
    return height + parseFloat(getComputedStyle(this.#tiles).rowGap);
  }

  /** How far the middle of the view is below the top of the list. */
  #middleOfView() {
    const view = this.body.getBoundingClientRect();
    return view.top + view.height / 2 - this.#tiles.getBoundingClientRect().top;
  }

  #scrollToMiddle() {
    const row = Math.floor(this.#menu.grid.middle / this.#menu.grid.columns);
    this.body.scrollTop += (row + 0.5) * this.#pitch() - this.#middleOfView();
  }

  #reportScroll() {
    if (this.#menu.grid.total > 0 && this.element.isConnected) {
      const row = Math.max(0, Math.floor(this.#middleOfView() / this.#pitch()));
      this.#core.exports.scrollListTo(this.#core.page, row * this.#menu.grid.columns);
      this.#changed();
    }
  }

  /** @param {Passage} passage */
  #passage({ heading, text, picture }) {
    const words = element(
      "div",
      {},
      heading && element("h2", {}, heading),
      text && element("p", {}, text),
    );
    const className = picture ? "pictured" : "";
    return element("section", { className }, picture && this.#pictures.canvasFor(picture), words);
  }
}
