import type { Declaration } from "../declarations.js";

export const clocks: Declaration = {
  // Wrong text is kept as it is, so that the error can quote it.
  parameters: {
    positions: { property: (text) => (/^\d{1,9}$/.test(text) ? Number(text) : text), variant: Number },
  },
};
