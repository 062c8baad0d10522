import type { RemoteDrawn, RemoteStep } from "../../wasm/types.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const WORDS = { en, ko };

export interface Remote {
  drawn: RemoteDrawn;
  step: RemoteStep;
  known: undefined;
  own: object;
}
