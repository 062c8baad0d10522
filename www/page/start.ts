// pkg/page-start.js: runs before the first paint. index.html holds the front door in both languages, and
// this lets the style sheet show the right one, or neither. It is a file, since a host may refuse inline scripts.

import { recordEarlyTaps } from "../frame/early-taps.js";
import { readLink } from "../frame/link.js";
import { applyPreferences } from "./preferences.js";
import { readRoute } from "./route.js";

const { state, isDoor } = readRoute(location);
applyPreferences(state);
document.documentElement.dataset.screen = isDoor && !readLink(location).embed ? "door" : "other";
recordEarlyTaps();
