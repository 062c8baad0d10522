// What Learn asks about the clocks, and how it answers. `cell` is a dial's name in words.

import { counted } from "../../words/format.js";
import { WORDS } from "./types.js";

function en(positions: number) {
  const { one, home, away } = WORDS.en.things(positions);
  return {
    askDial: `Which ${one} can still fix the ringed one? Press it as many times as that takes.`,
    dialFixed: (turns: number) =>
      `Outside row 1, only the ${one} below reaches it, and it takes ${counted(turns, "turn")}.`,
    dialLeft: (turns: number) => `After ${counted(turns, "turn")}, the ringed ${one} is still ${away}.`,
    askRow: `Now get all of row 2 ${home}, without spoiling row 1.`,
    rowFixed: `Each ${one} of row 2 set the count of the one below it. You had no choice.`,
    rowLeft: (count: number) =>
      `Row 2 still has ${counted(count, one)} ${away}. Look at the count under each ring.`,
    guessChanged: "That changes the guess for row 1, which we are keeping fixed.",
    rowSpoiled: `That also moved the ${one} above it, so row 1 is spoiled.`,
    outOfReach: (cell: string) => `A turn at ${cell} moves only the lit cross, which misses every ring.`,
    askTwice: (once: string) =>
      `With 0 for “${home}”, one turn leaves (${once}). What would two leave? Press the last row to set it.`,
    twice: (once: string, twice: string) =>
      `Every count doubles, so the effect does: 2 × (${once}) is (${twice}), modulo ${positions}.`,
    guessed: (guess: string) =>
      `You set (${guess}). The board now shows the true effect, ringed where yours differs.`,
  };
}

function ko(positions: number): ReturnType<typeof en> {
  const { one, away } = WORDS.ko.things(positions);
  return {
    askDial: `테두리 친 ${one}를 맞추려면 어느 ${one}를 눌러야 할까요? 필요한 만큼 눌러 보세요.`,
    dialFixed: (turns) => `1행을 빼면 바로 아래 ${one}만 닿습니다. ${turns}번이면 맞습니다.`,
    dialLeft: (turns) => `${turns}번으로는 테두리 친 ${one}가 맞지 않습니다.`,
    askRow: "이번에는 1행을 망가뜨리지 말고 2행을 모두 맞춰 보세요.",
    rowFixed: "2행을 보면 3행의 횟수가 그대로 나옵니다. 고를 것이 없었죠.",
    rowLeft: (count) => `2행에 ${away} ${one}가 ${count}개 남았습니다. 테두리 바로 아래의 횟수를 보세요.`,
    guessChanged: "그러면 고정해 둔 1행의 횟수가 바뀝니다.",
    rowSpoiled: `위 ${one}도 함께 바뀌어서, 맞춰 둔 1행이 망가졌습니다.`,
    outOfReach: (cell) => `${cell}을 누르면 색칠한 십자만 바뀝니다. 테두리 친 곳에는 닿지 않습니다.`,
    askTwice: (once) =>
      `${positions === 2 ? "꺼짐을" : "12시를"} 0으로 적으면 효과는 (${once})입니다. 두 번 눌렀다면요? 마지막 행을 눌러 만들어 보세요.`,
    twice: (once, twice) =>
      `횟수가 모두 두 배이니 효과도 두 배입니다. 2 × (${once}) = (${twice}) (mod ${positions}).`,
    guessed: (guess) => `만든 답은 (${guess})입니다. 판에는 실제 효과를 그리고, 다른 곳에 테두리를 쳤습니다.`,
  };
}

export const QUESTION_WORDS = { en, ko };
