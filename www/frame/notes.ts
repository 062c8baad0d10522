// An author's notes. Each stands next to its place where there is room, and else further off, on a leader line.

import { nothing, svg } from "lit/html.js";
import type { Note } from "../wasm/types.js";
import type { Box, Drawing, Side } from "./backend.js";
import { centre, outline } from "./drawing.js";

/** The size of a note on a phone, in pixels. Notes at the sides can shrink the drawing by up to twice `OVERHANG`. */
const [TEXT_PX, PHONE_PX] = [14.5, 300];
/** How far a note may stand out to one side, as a share of the drawing's width. */
const OVERHANG = 0.2;
const HEIGHT_EM = 1.3;

/** The font size of notes, in the drawing's units. */
export const noteSize = ({ width, widest }: Pick<Drawing, "width" | "widest">) =>
  (TEXT_PX * width) / Math.min(PHONE_PX, widest);

/** Drawing needs no element, so text cannot be measured. This errs on the wide side. */
export const widthInEm = (text: string) =>
  [...text].reduce(
    (sum, character) =>
      sum + (/[^ -~]|[mwMW@%]/.test(character) ? 1.05 : /[A-Z]/.test(character) ? 0.76 : 0.66),
    0.5,
  );

const overlap = (a: Box, b: Box) =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

export function drawNotes(notes: Note[], drawing: Drawing) {
  const extent: [left: number, top: number, right: number, bottom: number] = [
    0,
    0,
    drawing.width,
    drawing.height,
  ];
  if (notes.length === 0) return { body: nothing, extent };
  const size = noteSize(drawing);
  const [least, most] = [-OVERHANG * drawing.width, (1 + OVERHANG) * drawing.width];
  const taken = (drawing.places?.() ?? []).flatMap((place): Box[] => {
    const box = drawing.noteSide?.(place) === "inside" ? undefined : drawing.locate?.(place);
    return box ? [box] : [];
  });

  taken.push(...(drawing.obstacles?.() ?? []));

  function findRoom(
    place: Box,
    width: number,
    preferred: Side | undefined,
  ): [room: Box, needsLeader: boolean] {
    const [[x, y], height] = [centre(place), HEIGHT_EM * size];
    const centred = Math.max(least, Math.min(x - width / 2, most - width));
    for (let away = 0.5; ; away += height / 2) {
      const corners: Record<Side, [number, number]> = {
        below: [centred, place[1] + place[3] + away],
        above: [centred, place[1] - height - away],
        right: [place[0] + place[2] + away, y - height / 2],
        left: [place[0] - width - away, y - height / 2],
        inside: [centred, y - height / 2],
      };
      const [usual, lower] = [corners[preferred ?? "below"], corners.below[1]];
      // Under a place, a long note can also start or end there, to pass its neighbour's.
      const slid: [number, number][] = [
        [place[0], lower],
        [place[0] + place[2] - width, lower],
      ];
      for (const corner of [usual, corners.below, ...slid, corners.above, corners.right, corners.left]) {
        const room: Box = [...corner, width, height, size / 3];
        const isInReach = room[0] === centred || (room[0] >= least && room[0] + width <= most);
        if (isInReach && !taken.some((box) => overlap(box, room)))
          return [room, corner !== usual || (preferred !== "inside" && away > 1)];
      }
    }
  }

  const placed = notes.flatMap(({ place, text }) => {
    const box = drawing.locate?.(place);
    if (!box) return [];
    const [room, needsLeader] = findRoom(box, widthInEm(text) * size, drawing.noteSide?.(place));
    taken.push(room);
    extent.splice(0, 2, Math.min(extent[0], room[0] - 1), Math.min(extent[1], room[1] - 1));
    extent.splice(
      2,
      2,
      Math.max(extent[2], room[0] + room[2] + 1),
      Math.max(extent[3], room[1] + room[3] + 1),
    );
    return [{ box, room, needsLeader, text }];
  });
  // A leader may pass other places, so its own gets a frame, or a dot if a frame would hide it.
  const leader = ({ box, room, needsLeader }: (typeof placed)[number]) => {
    if (!needsLeader) return nothing;
    const [x, y] = centre(room);
    const isAboveOrBelow = y < box[1] || y > box[1] + box[3];
    // Near their edge, it strikes through no digit on the places between.
    const passesOthers = isAboveOrBelow && Math.abs(y - centre(box)[1]) > box[3] + room[3] / 2;
    const across = passesOthers ? Math.min(box[0] + 0.85 * box[2], room[0] + room[2]) : x;
    const edge = [
      Math.max(box[0], Math.min(across, box[0] + box[2])),
      Math.max(box[1], Math.min(y, box[1] + box[3])),
    ];
    const line = `M${Math.max(across, room[0])} ${y}L${edge.join(" ")}`;
    const end =
      Math.min(box[2], box[3]) > 1.5 * size
        ? svg`<g stroke-width=${size / 4}>${outline(box, "leader-halo")}</g>${outline(box, "leader")}`
        : svg`<circle class="leader-end" cx=${edge[0]} cy=${edge[1]} r=${size / 4} />`;
    return svg`<g stroke-width=${size / 10}><path class="leader-halo" d=${line} stroke-width=${size / 4} /><path class="leader" d=${line} />${end}</g>`;
  };
  const label = ({ room, text }: (typeof placed)[number]) =>
    svg`${outline(room, "note-box")}<text class="note-text" x=${centre(room)[0]} y=${centre(room)[1]} font-size=${size}>${text}</text>`;
  return { body: [placed.map(leader), placed.map(label)], extent };
}
