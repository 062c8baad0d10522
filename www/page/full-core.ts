// The page starts on the widget's wasm, which is half the size. The full one adds test cases, practice
// and pastes, and searches faster.

import { switchTo } from "../wasm/instance.js";

let isLoaded = false;

export const hasFullCore = () => isLoaded;

export async function loadFullCore() {
  await switchTo(await import(/* webpackChunkName: "full-wasm" */ "built/full-wasm"));
  isLoaded = true;
}
