import type { Plan } from "./types.js";

/** What `judge` prints for a plan, or `null` if the plan is not proven. */
export const provenAnswer = (plan: Plan | null | undefined) =>
  plan?.status === "unsolvable" ? "-1" : plan?.status === "minimal" ? String(plan.total) : null;
