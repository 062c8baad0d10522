// Which sentence a step says, and what it invites the reader to do.

import type { View } from "../../frame/backend.js";
import type { ElevatorStepView } from "../../wasm/types.js";
import { hasNumbers, sumOf } from "./table.js";
import { type Elevator, paddedTop, WORDS } from "./types.js";

export function sentence(step: ElevatorStepView, { language, drawn, explanation }: View<Elevator>): string {
  const { steps, verdicts } = WORDS[language];
  switch (step.kind) {
    case "digits":
      return steps[step.stage](step.from, step.to, step.flips[step.from]?.[step.to] ?? 0);
    case "floors": {
      const { number = "", flips = 0 } = step.floors[step.chosen] ?? {};
      const sum = step.costs.length > 1 && step.costs.length < 7 ? `${step.costs.join(" + ")} = ` : "";
      const price = number.length < step.costs.length ? `${steps.price} ${steps.padded}` : steps.price;
      return `${step.looping ? steps.loop : price} ${steps.floor(number, sum, flips)} ${verdicts[step.verdicts[step.chosen] ?? "noNumber"]}`;
    }
    case "table": {
      const isWithin = (flips: number) => flips < (step.rows[0]?.length ?? 0);
      const text = steps[step.stage]({
        ...step,
        limit: Number(paddedTop(drawn)[step.place - 1]),
        hasTop: isWithin(step.spent),
        hasZero: isWithin(step.zero),
      });
      if (!hasNumbers(step))
        return ["branch", "answer"].includes(step.stage) ? `${steps.bars} ${text}` : text;
      const isChosen = explanation?.names[explanation.index]?.includes("@");
      return isChosen ? steps.cell(step.column, sumOf(step)) : text;
    }
    case "work":
      return steps.work(step.fast < Number(step.simple));
  }
}

export function invitation(step: ElevatorStepView, { language }: View<Elevator>) {
  const { invitations } = WORDS[language];
  if (step.kind === "floors" && step.looping) return invitations.floor;
  if (step.kind === "digits" && step.stage === "pair") return invitations.pair;
  return step.kind === "table" && step.stage === "branch" && hasNumbers(step) ? invitations.cell : undefined;
}
