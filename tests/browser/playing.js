// What a player does in Play.

export const press = async (scope, places) => {
  for (const place of places) await scope.locator(`[data-cell="${place}"]`).click();
};
export const hint = (page) => page.getByRole("button", { name: /^Hint/ });
export const win = (page) => page.locator(".win");

/** Follows the hints, and says that it cannot be done where they do. */
export async function winByHints(page) {
  await hint(page).click();
  while ((await win(page).count()) === 0) {
    await hint(page).click();
    if (await page.locator(".hinted").count()) await page.locator(".hinted").click();
    else await page.getByRole("button", { name: /can’t be done|no such floor/ }).click();
    const hold = page.getByRole("button", { name: /^Press . ×/ });
    if (await hold.count()) await hold.click();
  }
}
