// Each puzzle's back end.

import type { Backend, View } from "../frame/backend.js";
import type { Kind } from "../wasm/types.js";
import { clocks } from "./clocks/backend.js";
import { digits } from "./digits/backend.js";
import { elevator } from "./elevator/backend.js";
import { remote } from "./remote/backend.js";

export const BACKENDS: Record<Kind, Backend> = { elevator, remote, digits, clocks };

export const sentenceOf = (view: View) =>
  view.explanation ? BACKENDS[view.state.setup.puzzle].sentence(view.explanation.step, view) : "";
