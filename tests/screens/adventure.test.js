// The adventure, in the window and in the browser.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { PHONE, useChromium } from "./browser.js";
import { Picture } from "./picture.js";
import { button } from "./places.js";
import { eventually } from "./program.js";
import { Window, startDisplay } from "./window.js";

const ADVENTURE_BUTTON = button("Adventure");
const PLAY_BUTTON = button("Play");
const FIELD_WITH_A_DOG = "#v2/size=7x1/generator=empty/seed=1/goal=5,0/dog=astar:6,0/screen=level/end";
const ARROWS = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
const arrows = (letters) => [...letters].map((letter) => ARROWS[letter]);

const { open } = useChromium();
let display;
before(async () => (display = await startDisplay()));
after(() => display.stop());

/** The middle of the first ball of yarn on the stage, which is found by its pink. */
function findYarn(game) {
  return eventually(async () => {
    const { data, width, height } = new Picture(await game.screenshot());
    for (let at = 120 * width; at < width * height; at++) {
      const [red, green, blue] = data.subarray(4 * at);
      if (red > 235 && green > 85 && green < 125 && blue > 150 && blue < 190) return [at % width, Math.floor(at / width) + 8];
    }
    assert.fail("no yarn is drawn");
  });
}

async function winAndGetCaught(game) {
  await game.says(/Carving|Walk to the star/);
  await game.press("l");
  await game.says(/Garden 1: Supper time\. Stars so far: 0/);
  await game.press("Enter");
  await game.says(/Moves: 0.*Par: 28/);
  await game.click(await findYarn(game));
  await game.says(/Moves: 2\. Yarn: 1/);
  await game.press(...arrows("dlldd" + "urdruruurd" + "ulddrruu"));
  await game.says(/Stars: 3 of 3.*Moves: 25/);

  await game.press("Enter");
  await game.says(/Garden 2.*Moves: 0/);
  await game.press(" ", ...arrows("rrrrr"));
  await game.says(/Caught! The wall follower/);
  await game.press("z");
  await game.says(/Moves: 5\. Yarn: 0\. The cat is at 4,2/);
}

test("window: a level is won by a click and keys, and being caught is undone", async (t) => {
  const game = await Window.open(display);
  t.after(() => game.close());
  await winAndGetCaught(game);
});

test("browser: a level is won by a click and keys, and being caught is undone", async (t) => {
  await winAndGetCaught(await open(t));
});

test("browser: on a phone a level is won by touch, and its stars survive a reload", async (t) => {
  const game = await open(t, "", PHONE);
  await game.says(/swipe/);
  await game.tap(ADVENTURE_BUTTON);
  await game.says(/Garden 1: Supper time\. Stars so far: 0/);
  await game.tap(PLAY_BUTTON);
  await game.says(/Swipe or tap.*Moves: 0/);
  for (const [yarn, cell] of [[1, "2,0"], [2, "4,1"], [3, "0,3"]]) {
    await game.still();
    await game.tap(await findYarn(game));
    await game.says(new RegExp(`Yarn: ${yarn}\\. The cat is at ${cell}`));
  }
  const ways = { u: [0, -1], d: [0, 1], r: [1, 0] };
  for (const [x, y] of [..."urdrurrruu"].map((way) => ways[way])) {
    await game.touch([0, 30, 70].map((length) => [195 + x * length, 400 + y * length]));
  }
  await game.says(/You got the fish! Stars: 2 of 3/);

  await game.rest();
  await game.page.reload();
  await game.says(/You got the fish! Stars: 2 of 3/);
  await game.press("l");
  await game.says(/Garden 1: Supper time\. Stars so far: 2/);
  assert.equal((await game.stored("records.json")).best["level/supper"].stars, 2);
});

test("browser: a gamepad plays a shared level, whose sounds can be muted", async (t) => {
  const game = await open(t, FIELD_WITH_A_DOG);
  await game.says(/A shared level\. Moves: 0/);
  await game.page.evaluate(() => {
    globalThis.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, pad];
    dispatchEvent(new Event("gamepadconnected"));
    globalThis.sounds = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      sounds += this.buffer.getChannelData(0).some((sample) => sample > 0.01);
      start.call(this);
    };
  });
  const sounds = () => game.page.evaluate(() => sounds);
  const push = async (button) => {
    await game.rest();
    await game.page.evaluate(async (button) => {
      pad.buttons[button].pressed = true;
      for (const _ of [0, 1]) await new Promise(requestAnimationFrame);
      pad.buttons[button].pressed = false;
    }, button);
  };
  const [B, RIGHT] = [1, 15];
  await push(RIGHT);
  await game.says(/The cat is at 1,0.*dog is at 5,0/);
  await eventually(async () => assert.equal(await sounds(), 1));

  await game.press("m");
  await push(B);
  await game.says(/Moves: 0.*dog is at 6,0/);
  assert.equal(await sounds(), 1);
});
