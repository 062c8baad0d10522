// How a route is written, in drawings and in both languages.

import type { RemoteStepView, RouteView } from "../../wasm/types.js";
import { amount, short } from "../../words/format.js";
import { abbreviate } from "../shared/long-numbers.js";

export type StepOf<Kind> = Extract<RemoteStepView, { kind: Kind }>;

/** A route that types N itself comes from neither side. */
export const routeName = ({ kind, typing, key }: RouteView) => (typing && !key ? "exact" : kind);

export const KINDS = ["direct", "below", "above"] as const;

/** The presses of `+` or `-`: `++`, or ` [-]×249999`. */
export const stepsOf = ({ key, steps }: RouteView) =>
  !key ? "" : Number(steps) <= 3 ? key.repeat(Number(steps)) : ` [${key}]×${short(steps)}`;

/** The keys of a route: `5455++`, or `555555 [-]×249999`. */
export const keysOf = (route: RouteView, target: string) =>
  (route.typing ? abbreviate(route.from, target) : "") + stepsOf(route);

export const loopLength = (places: number) => `1${"0".repeat(places)}`;
export const lastChannel = (places: number) => (places > 15 ? short : amount)("9".repeat(places));

export const winsBeyond = ({ within, beyond }: StepOf<"limit">) =>
  beyond !== null && Number(beyond.presses) < Number(within.presses);
