// Sends random real input to the window and to Chromium, at odd sizes, and fails on any complaint.
// Usage: npm run monkey -- [INPUTS FOR EACH] [SEED]

import { Page, serveSite, startChromium } from "./browser.js";
import { scratch, writeSettings } from "./program.js";
import { Window, startDisplay } from "./window.js";

const [inputs = 600, seed = 1] = process.argv.slice(2).map(Number);
const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter r c v p e f h g l z m , . Backspace Escape Tab Tab F1 F2 End n i o Home ctrl+z ctrl+y".split(" ");
const SIZES = [[1280, 720], [1280, 720], [390, 844], [1, 1], [90, 600], [900, 40], [3000, 1600]];

let state = seed;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
const pick = (items) => items[below(items.length)];

async function pester(game) {
  let size = SIZES[0];
  const anywhere = () => size.map((length) => below(Math.min(length, 880)));
  await game.says(/maze|star/);
  for (let count = 0; count < inputs; count++) {
    const roll = below(100);
    if (roll < 40) await game.press(pick([...KEYS, " "]));
    else if (roll < 75) await game.click(anywhere(), pick(["left", "left", "left", "right"]));
    else if (roll < 92) await game.drag(anywhere(), anywhere());
    else if (roll < 96) await game.scroll(pick([-1, 1]));
    else if (roll < 99) await game.resize((size = pick(SIZES)));
    else await game.hideAndShow();
    await game.frames(1);
  }
  await game.close();
}

const [display, site, browser] = await Promise.all([startDisplay(), serveSite(), startChromium()]);
try {
  for (const scale of [1, 2]) {
    const home = scratch();
    writeSettings(home, { language: "en" });
    await pester(await Window.open(display, [], { MAZEWRIGHT_HOME: home, WINIT_X11_SCALE_FACTOR: scale }));
    await pester(await Page.open(browser, site.url, { deviceScaleFactor: scale }));
    console.log(`scale ${scale}: ${inputs} inputs each to the window and the page, and no complaint`);
  }
} finally {
  await Promise.all([display.stop(), site.stop(), browser.close()]);
}
