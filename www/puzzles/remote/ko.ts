import type { RouteView } from "../../wasm/types.js";
import { object, short } from "../../words/format.js";
import { spellInKorean as spell } from "../shared/spelling-words.js";
import type { Words } from "./en.js";

function routeSum({ kind, from, typing, key, steps, presses }: RouteView) {
  const start = kind === "direct" ? `숫자 없이 ${short(from)}번에서` : `${object(from)} 입력하고`;
  if (presses === null) return `${start} ${key} 버튼을 눌러야 하는데, 고장이라 갈 수 없습니다.`;
  if (!key) return `${start} 바로 도착이니 ${presses}번입니다.`;
  return `${start} ${key} 버튼을 ${short(steps)}번 누르면 ${typing ? `${typing} + ${short(steps)} = ` : "모두 "}${short(presses)}번입니다.`;
}

export const ko: Words = {
  name: "고장 난 리모컨",
  prompt: "멀쩡한 버튼만 눌러서 목표 채널로 이동해 보세요.",
  editPrompt: "버튼을 누르면 고장 내거나 고칠 수 있습니다.",
  answer: "버튼을 누르는 최소 횟수",
  impossible: "필요한 버튼이 고장이라, 어떻게 눌러도 목표 채널에 갈 수 없습니다.",
  target: "목표 채널 N",
  start: "시작 채널",
  channel: "채널",
  brokenKeys: (keys) => `고장: ${keys || "없음"}`,
  goal: (channel) => `목표 ${channel}`,
  key: (key, broken) => `${key} 버튼${broken ? ", 고장" : ""}`,
  brokenKey: (key) => `${key} 버튼은 고장입니다. 편집에서 고칠 수 있습니다.`,
  progress: (channel, count) => `${short(count)}번 눌렀고, 지금 채널은 ${short(channel)}입니다.`,
  arrived: (count, excess) =>
    `${short(count)}번 만에 도착! ${excess === "0" ? "최소 횟수입니다." : `최소보다 ${short(excess)}번 많습니다.`}`,
  hint: (key) => `${key} 버튼을 눌러 보세요.`,
  hold: (key, count) => `${key} 버튼 ${short(count, 12)}번 누르기`,
  playBest: "최단 경로 재생",
  routes: "세 가지 경로 (로그 눈금)",
  route: { direct: "+, -만 쓰기", below: "아래에서", above: "위에서" },
  steps: {
    plan: () =>
      "숫자를 입력하면 그 전에 누른 것은 의미가 없습니다. 그래서 경로는 셋뿐입니다. +, -만 쓰거나, N 바로 아래 또는 바로 위 채널을 입력하고 이동하는 것입니다.",
    route: ({ route }) => routeSum(route),
    spell,
    nines: ({ nines, instead }) =>
      `${short(nines)} 입력 후 +를 눌러도 ${short(instead)} 입력과 횟수가 같습니다. 같으면 작은 채널을 고릅니다.`,
    answer: ({ best }) =>
      best
        ? `합이 가장 작은 경로가 정답입니다. ${routeSum(best)}`
        : "갈 수 있는 경로가 없어서 정답은 -1입니다.",
  },
};
