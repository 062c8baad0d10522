// How a route is written, in drawings and in both languages.

import type { RemoteStepView, RouteView } from "../../wasm/types.js";
import { amount, short } from "../../words/format.js";

export type StepOf<Kind> = Extract<RemoteStepView, { kind: Kind }>;

/** A route that types N itself comes from neither side. */
export const routeName = ({ kind, typing, key }: RouteView) => (typing && !key ? "exact" : kind);

/** In the room of `most` digits: an ellipsis is as wide as two. */
export const fit = (number: string, most: number) =>
  number.length > most ? short(number, most - 1) : number;

/** The keys of a route: `5455++`, or `555555 [-]×249999`. */
export function keysOf({ from, typing, key, steps }: RouteView) {
  const stepping = !key ? "" : Number(steps) <= 3 ? key.repeat(Number(steps)) : ` [${key}]×${fit(steps, 8)}`;
  return (typing ? fit(from, 8) : "") + stepping;
}

export const loopLength = (places: number) => `1${"0".repeat(places)}`;
export const lastChannel = (places: number) => (places > 15 ? short : amount)("9".repeat(places));

export const winsBeyond = ({ within, beyond }: StepOf<"limit">) =>
  beyond !== null && Number(beyond.presses) < Number(within.presses);
