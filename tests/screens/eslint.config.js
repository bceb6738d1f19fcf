// For `npm run lint`, which runs from the root of the repository.

import js from "@eslint/js";
import globals from "globals";

// Every script but these is linted. tsconfig.json leaves out the same ones of the page.
const UNCHECKED_OF_THE_PAGE = [
  "bridge", "devices", "fonts", "frame", "keys", "loader", "offline", "recovery", "service-worker",
];
const UNCHECKED_TESTS = [
  "adventure.test", "browser", "browser.test", "builds", "crowd.test", "game", "host", "imports.test",
  "journeys", "measure-web", "measure-window", "measure", "monkey", "offline.test", "page.test", "picture",
  "platforms", "program", "puzzles.test", "storage.test", "teaching.test", "webdriver", "window",
  "window.test",
];

export default [
  { ignores: [...UNCHECKED_OF_THE_PAGE.map((name) => `assets/web/${name}.js`), ...UNCHECKED_TESTS.map((name) => `tests/screens/${name}.js`)] },
  js.configs.recommended,
  { files: ["assets/web/**/*.js"], languageOptions: { globals: globals.browser } },
  // A test hands functions to the page.
  { files: ["tests/screens/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
