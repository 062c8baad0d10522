// pkg/widget.js: the elements alone, for other people's pages.

import { defineElements } from "./frame/element.js";
import { followProseLink } from "./frame/prose.js";
import { BACKENDS } from "./puzzles/backends.js";

if (defineElements(BACKENDS)) addEventListener("click", followProseLink);
