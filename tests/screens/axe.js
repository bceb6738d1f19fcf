// Checks a page with axe-core's default rules: those for WCAG A and AA, and its best practices.

import axe from "axe-core";

const LONGEST_QUOTE = 160;

/** A line for each element of a Playwright page that breaks a rule. */
export async function violations(page) {
  // Evaluated and not added as a tag, which a page's content security policy could refuse.
  await page.evaluate(axe.source);
  const broken = await page.evaluate(async () => (await globalThis.axe.run({ resultTypes: ["violations"] })).violations);
  return broken.flatMap(({ id, help, nodes }) => nodes.map(({ html }) => `${id}: ${help}: ${html.slice(0, LONGEST_QUOTE)}`));
}
