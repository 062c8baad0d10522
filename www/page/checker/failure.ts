// Turns whatever ended a run into a refusal that names its cause.

import { Refusal } from "../../check/refusal.js";
import { explainLoadFailure, type LoadFailure } from "../load-failure.js";

/** A runner's own script did not load. */
export class RunnerNotLoaded extends Refusal {
  constructor(readonly failure: LoadFailure) {
    super("fault");
  }
}

export async function refusalFor(error: unknown) {
  if (error instanceof Refusal) return error;
  const failure = await explainLoadFailure(error);
  return failure.kind === "other" ? new Refusal("fault", failure.message) : new RunnerNotLoaded(failure);
}
