import { test } from "node:test";
import { useChromium } from "./browser.js";
import { run } from "./program.js";
import { Window, startDisplay } from "./window.js";

const H_OF_PITESTI = [815, 356];

const { open } = useChromium();

test("window: an h is typed over on the map of Romania, blamed, and undone", async (t) => {
  const display = await startDisplay();
  const game = await Window.open(display, ["--preset", "romania", "--solver", "astar"]);
  t.after(() => game.close().finally(display.stop));
  await game.says(/Least cost \(418\).* Admissible/);
  await game.click(H_OF_PITESTI);
  await game.press("1", "5", "0", "Enter");
  await game.says(/At Pitesti it guesses 150, but the real cost is 101/);
  await game.press("ctrl+z");
  await game.says(/Least cost \(418\).* Admissible/);
});

test("browser: a graph opens by link and by drop, and survives a reload", async (t) => {
  const game = await open(t, run("generate", "--preset", "bad-guess", "--format", "link"));
  await game.says(/Not consistent: 1 move\. From A to C/);
  await game.drop("exam.dot", "digraph { A [h=9]; S -> A -> G }");
  await game.says(/At A, h is 9 and the true cost 1/);
  await game.drop("broken.dot", "digraph {\n S -> A [cost=-1]\n}");
  await game.says(/broken\.dot.*line 2/);
  await game.page.reload();
  await game.says(/At A, h is 9 and the true cost 1/);
});
