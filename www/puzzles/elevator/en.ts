import type { ElevatorStep } from "../../wasm/types.js";
import { type ByKind, type Count, counted, short } from "../../words/format.js";

const flips = (count: Count) => counted(count, "flip");

const steps: ByKind<ElevatorStep> = {
  table: () =>
    "The flips between two digits never change, so work them out once. The rows of X’s digits are marked.",
  price: ({ floor, costs, within }) =>
    `A floor costs the sum of its digits. Floor ${short(floor.number)} takes ${costs.length > 1 && costs.length < 9 ? `${costs.join(" + ")} = ` : ""}${flips(floor.flips)}, which is ${within ? "within" : "over"} the limit.`,
  branch: ({ prefix, limit, spent, added, total }) =>
    `${prefix ? `Follow N through ${short(prefix)} (${flips(spent)}), then go` : "Count from the left. Start"} below N’s ${limit}; any later digits are free. That gives ${short(added)} within the limit, ${short(total)} so far.`,
  branches: ({ places, added, total }) =>
    `The same at the other ${counted(places, "place")} gives ${short(added)} more, ${short(total)} so far.`,
  top: ({ floor, within, total }) =>
    `N itself takes ${flips(floor.flips)}, so it ${within ? "counts" : "does not count"}: ${short(total)} so far.`,
  exclude: ({ zero, total }) =>
    `Take out X, which needs no flip${zero ? ", and floor 0, which does not exist" : ""}. That leaves ${short(total)}.`,
  effort: ({ entries, floors }) =>
    `Only the place and the flips spent matter, so a table of ${entries} numbers stands in for trying ${counted(floors, "floor")}. A digit more makes the floors ten times as many, and adds one row to the table.`,
  answer: ({ count }) => `The answer is ${short(count)}.`,
};

export type Words = typeof en;

export const en = {
  name: "Elevator display",
  prompt: "Click a segment to flip it, and see which floors you can fake.",
  answer: "Floors you can show",
  impossible: "No other floor is within the flip limit, so there is none to find.",
  floors: "Floors N",
  width: "Digits K",
  flips: "Flips P",
  current: "Floor X",
  segments: ["top", "upper right", "lower right", "bottom", "lower left", "upper left", "middle"],
  segment: (place: number, name: string) => `Digit ${place}, ${name}`,
  flipsLeft: (left: number) => (left < 0 ? `${flips(-left)} over` : `${flips(left)} left`),
  shown: {
    current: (floor: string) => `The display shows the real floor, ${short(floor)}.`,
    reachable: (floor: string) => `Floor ${short(floor)} exists, so it counts.`,
    tooManyFlips: (floor: string) => `Floor ${short(floor)} exists, but it takes too many flips.`,
    noSuchFloor: (floor: string) => `There is no floor ${short(floor)}.`,
    noNumber: (_: string) => "The display shows no number yet.",
  },
  found: (found: number, count: string | null) =>
    `You have found ${found}${count === null ? "" : ` of ${short(count)}`}.`,
  hint: (segment: string) => `Flip this one: ${segment}.`,
  legend: "A digit has seven segments, a to g. The 6 and the 9 light six of them, and the 7 three.",
  histogram: "By number of flips",
  bar: (cost: Count, count: string) => `${flips(cost)}: ${short(count)}`,
  reachable: "Reachable floors",
  floor: (floor: string, cost: number) => `Floor ${short(floor)}, ${flips(cost)}`,
  earlier: "Lower floors",
  later: "Higher floors",
  steps,
};
