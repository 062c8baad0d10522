// pkg/widget.js: the elements alone, for other people's pages.

import { defineElements } from "./elements.js";

defineElements();
