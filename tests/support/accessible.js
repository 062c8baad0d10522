import { expect } from "@playwright/test";
import axe from "axe-core";

/** Axe finds nothing, and nothing is wider than its room. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // Every rule still runs; only the nodes that pass go undescribed.
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`)).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  const spilling = await page
    .locator(".frame, dialog[open]")
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
  expect(spilling).toBe(0);
}
