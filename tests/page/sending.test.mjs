// The system's share sheet, the friend's card, and keeping the save from being erased.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { DESKTOP, ON_ITS_SIDE, PHONE, useBrowser } from "./game.mjs";

// Runs in the page. The sheet fails if `window.refusal` names an error.
function addShareSheet() {
  window.sent = [];
  navigator.canShare = () => true;
  navigator.share = async (parcel) => {
    if (window.refusal) {
      throw new DOMException("", window.refusal);
    }
    window.sent.push(parcel);
  };
}

async function sendWin(open, test) {
  const game = await open(test, DESKTOP, { link: "#dash/1", prepare: addShareSheet });
  await game.playProof();
  await game.press("c");
  await game.choose(/^Send$/);
  return { game, text: await game.page.evaluate(() => window.sent[0].text) };
}

describe("sending", () => {
  const open = useBrowser();

  it("gives the share sheet a sentence, or a picture that a browser can read", async (t) => {
    const { game, text } = await sendWin(open, t);
    assert.match(text, /^I cleared Dash 1 in [\d.]+ s\. Beat my ghost:\n.*Open a code\.\nRFcave/);
    await game.choose("Send a picture");
    const picture = await game.page.evaluate(async () => {
      const [file] = window.sent[1].files;
      const { width, height } = await createImageBitmap(file);
      return [file.type, width, height];
    });
    assert.deepEqual(picture, ["image/png", 1200, 630]);
  });

  it("says nothing when the sheet is closed, and offers to copy when it is refused", async (t) => {
    const game = await open(t, PHONE, { link: "#dash/1", prepare: addShareSheet });
    await game.press("c");
    await game.page.evaluate(() => (window.refusal = "AbortError"));
    await game.choose(/^Send$/);
    assert.doesNotMatch(await game.menuText(), /instead/);
    await game.page.evaluate(() => (window.refusal = "NotAllowedError"));
    await game.choose(/^Send$/);
    assert.match(await game.menuText(), /Copy it instead/);
    assert.doesNotMatch(await game.menuText(), /Send/);
  });

  it("shows the friend a card that needs no scrolling", async (t) => {
    const { text } = await sendWin(open, t);
    for (const device of [PHONE, ON_ITS_SIDE, { ...PHONE, viewport: { width: 320, height: 480 } }]) {
      const friend = await open(t, device);
      await friend.paste(text);
      assert.match(await friend.menuText(), /Race their ghost/);
      const scrolling = () =>
        [...document.querySelectorAll("#menu, #menu *")].filter(
          (part) =>
            getComputedStyle(part).overflowY === "auto" && part.scrollHeight > part.clientHeight + 1,
        ).length;
      assert.equal(await friend.page.evaluate(scrolling), 0, JSON.stringify(device.viewport));
    }
  });
});

describe("keeping", () => {
  const open = useBrowser();

  for (const granted of [true, false]) {
    it(`asks for lasting storage after a win, which is ${granted ? "granted" : "refused"}`, async (t) => {
      const prepare = `
        navigator.storage.persisted = async () => false;
        navigator.storage.persist = async () => ((window.asked = true), ${granted});`;
      const game = await open(t, DESKTOP, { link: "#dash/1", prepare });
      assert.equal(await game.page.evaluate(() => window.asked), undefined);
      await game.playProof();
      assert.equal(await game.page.evaluate(() => window.asked), true);
      await game.press("p");
      assert.equal(/can erase your progress/.test(await game.menuText()), !granted);
      await game.reload();
      assert.doesNotMatch(await game.menuText(), /erase/);
    });
  }
});
