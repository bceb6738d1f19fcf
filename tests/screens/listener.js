// The page as a screen reader meets it: roles, names, keys and speech, and no pixel.

import assert from "node:assert/strict";
import { eventually } from "./program.js";

export class Listener {
  static async to(game) {
    await game.page.evaluate(() => {
      const speech = document.getElementById("speech");
      globalThis.sayings = speech.textContent ? [speech.textContent] : [];
      new MutationObserver(() => globalThis.sayings.push(speech.textContent)).observe(speech, { childList: true });
    });
    return Object.assign(new Listener(), { game, page: game.page });
  }

  find = (role, name) => this.page.getByRole(role, { name, exact: true }).last();

  /** All that has been said since this was last asked. */
  sayings = () => this.page.evaluate(() => globalThis.sayings.splice(0));

  /** Waits for words, and gives the match. */
  async hears(pattern) {
    let heard = "";
    return eventually(async () => {
      heard += (await this.sayings()).map((saying) => `${saying}\n`).join("");
      assert.match(heard, pattern);
      return heard.match(pattern);
    });
  }

  async press(key, answer) {
    if (answer) await this.sayings();
    await this.page.keyboard.press(key, { delay: 60 });
    return answer ? this.hears(answer) : this.game.frames(6);
  }

  /** As a screen reader does it, with no pointer. */
  async activate(role, name) {
    await this.find(role, name).and(this.page.locator("[data-clickable]")).dispatchEvent("click");
    await this.game.frames(8);
  }

  /** Goes there by Tab alone. */
  async tabTo(role, name) {
    const target = this.find(role, name);
    await target.waitFor({ state: "attached" });
    const key = await target.evaluate((element) => (element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab"));
    for (let stops = 0; !(await target.evaluate((element) => element === document.activeElement)); stops++) {
      assert.ok(stops < 80, `Tab never comes to ${name}`);
      await this.press(key);
    }
  }

  isOn = (role, name) => this.find(role, name).and(this.page.locator(":focus")).waitFor({ state: "attached", timeout: 30_000 });

  table = (name) => this.find("table", name).evaluate(({ rows }) => [...rows].map(({ cells }) => [...cells].map((cell) => cell.textContent)));
}
