import type { Declaration } from "../declarations.js";

export const remote: Declaration = {
  parameters: { start: { variant: String } },
  plusIsAMove: true,
};
