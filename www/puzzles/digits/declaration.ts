import type { Declaration } from "../declarations.js";

export const digits: Declaration = {
  parameters: {
    tiles: { variant: (tiles) => Array.from("0123456789", (digit) => tiles.split(digit).length - 1) },
  },
};
