// How much room a post should keep. The preview has this screen's width, so hidden twins are measured.

import { createPuzzle } from "../../frame/element.js";
import type { State } from "../../frame/state.js";

/** A typical blog column, and a phone. */
export const COLUMN_PX = 680;
const PHONE_PX = 360;
/** Play adds a line or two. */
const SPARE_PX = 32;
/** A long search is not waited for. */
const PATIENCE_MS = 300;

export interface Heights {
  column: number;
  phone: number;
}

export const USUAL_HEIGHTS: Heights = { column: 560, phone: 740 };

async function heightAt(width: number, state: State) {
  const twin = createPuzzle(state);
  twin.style.cssText = `position:fixed;top:0;visibility:hidden;width:${width}px`;
  document.body.append(twin);
  await Promise.race([twin.settled, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const height = twin.offsetHeight;
  twin.remove();
  return height + (state.figure ? 0 : SPARE_PX);
}

export async function measureHeights(state: State): Promise<Heights> {
  const [column, phone] = await Promise.all([heightAt(COLUMN_PX, state), heightAt(PHONE_PX, state)]);
  return { column, phone };
}
