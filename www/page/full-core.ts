// The page starts on the widget's wasm, which is half the size. The full one adds test cases, practice
// and pastes, and searches faster.

import { switchTo } from "../wasm/instance.js";

let loading: Promise<void> | undefined;
let isLoaded = false;

export const hasFullCore = () => isLoaded;

/** After a failure, the next call tries again. */
export function loadFullCore() {
  loading ??= import(/* webpackChunkName: "full-wasm" */ "built/full-wasm")
    .then(switchTo)
    .then(() => {
      isLoaded = true;
    })
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
