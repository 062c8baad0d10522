import type { RemoteDrawn, RemoteStepView } from "../../wasm/types.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const WORDS = { en, ko };

export interface Remote {
  drawn: RemoteDrawn;
  step: RemoteStepView;
  known: undefined;
  own: object;
}
