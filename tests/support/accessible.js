import { expect } from "@playwright/test";
import axe from "axe-core";

/** For a page that is 320 px wide. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // Every rule still runs; only the nodes that pass go undescribed.
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`)).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const spilling = await page
    .locator(".frame, dialog[open]")
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
  expect(spilling).toBe(0);
}
