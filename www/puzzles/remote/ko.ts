import type { RouteView } from "../../wasm/types.js";
import { amount, short } from "../../words/format.js";
import { abbreviate } from "../shared/long-numbers.js";
import { spellInKorean as spell } from "../shared/spelling-words.js";
import type { Words } from "./en.js";
import { lastChannel, loopLength, winsBeyond } from "./route.js";

function routeSum({ kind, from, typing, key, steps, presses }: RouteView, target: string) {
  const channel = abbreviate(from, target);
  const start = kind === "direct" ? `숫자 버튼 없이 ${channel}번에서` : `${channel}번을 입력하고`;
  if (presses === null) return `${start} ${key} 버튼을 눌러야 하는데, 고장이라 갈 수 없습니다.`;
  if (!key)
    return `${typing ? `${channel}번을 그대로 입력하면` : `이미 ${channel}번에 있으니`} ${presses}회입니다.`;
  return `${start} ${key} 버튼을 ${short(steps)}회 누르면 ${typing ? `${typing} + ${short(steps)} = ` : "모두 "}${short(presses)}회입니다.`;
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
  brokenKey: (key) => `${key} 버튼은 고장입니다.`,
  progress: (channel, count) => `${short(count)}회 눌렀고, 지금 채널은 ${short(channel)}번입니다.`,
  arrived: (count, excess) =>
    `${short(count)}회 만에 도착! ${excess === "0" ? "최소 횟수입니다." : `최소보다 ${short(excess)}회 많습니다.`}`,
  hint: (key) => `${key} 버튼을 눌러 보세요.`,
  hold: (key, count) => `${key} 버튼 ${short(count)}회 누르기`,
  changeStart: "시작 채널 바꾸기",
  playBest: "최단 경로 재생",
  routes: "경로 비교 (로그 눈금)",
  route: { direct: "+, -만 쓰기", below: "아래에서", above: "위에서", exact: "N 바로 입력" },
  presses: (count) => `${short(count)}회`,
  type: "입력",
  digits: (count) => `${count}자리`,
  nothingTyped: "시작 채널",
  broken: (key) => `✕ ${key} 고장`,
  none: "없음",
  needless: "필요 없음",
  untypeable: "입력할 수 없음",
  keys: "누를 버튼",
  cost: "자릿수 + 거리",
  halves: ["500,000 이하 중 최소", "500,000 초과 중 최소"],
  axes: "↑ 횟수   → 채널   ● 입력 가능한 채널 (일부)",
  loopWork: "반복문: 확인한 채널",
  buildWork: "직접 만들기: 확인한 채널",
  total: "횟수",
  steps: (target) => ({
    plan: () =>
      "채널을 입력하면 그 전에 누른 건 헛수고가 됩니다. 그러니 입력은 많아야 한 번, 그 뒤로는 +나 -만 누릅니다.",
    route: ({ route }) => routeSum(route, target),
    line: ({ shows, channels, places }) =>
      ({
        typeable: channels.length
          ? "고장 난 숫자가 하나도 없는 채널만 입력할 수 있습니다. 그중 N에 가까운 것들입니다."
          : "멀쩡한 숫자 버튼이 없어서, 반복문으로 모두 확인해도 입력할 수 있는 채널이 없습니다.",
        cost: `누르는 횟수는 채널의 자릿수 + N까지의 거리입니다. 0번부터 ${lastChannel(places)}번까지 다 해 보고, +/-만 쓰는 경우와도 비교합니다.`,
        nearest: `N에서 한 칸 멀어지면 +/-는 한 번 더 누르는데, 자릿수는 많아야 하나 줄어듭니다. ${channels.some(({ key }) => !key) ? "그러니 N을 바로 입력하는 것보다 나은 채널은 없습니다." : "그러니 양쪽에서 가장 가까운 채널만 보면 됩니다."}`,
      })[shows],
    limit: (limit) =>
      winsBeyond(limit)
        ? `500,000번에서 멈추면 ${limit.within.presses}회가 나오고, ${limit.beyond?.presses}회면 되는 ${limit.beyond?.from}번을 놓칩니다. 500,000은 N의 제한일 뿐입니다.`
        : "N은 500,000까지지만 채널은 그 위에도 있습니다. 입력에 따라서는 그 위에서 내려오는 쪽이 더 빠릅니다.",
    spell: ({ progress }) => spell(progress),
    nines: ({ nines, instead }) =>
      `${short(nines.from)}번을 입력하고 +를 1회 눌러도 ${short(instead.from)}번 입력과 횟수가 같습니다. 여기서는 작은 채널을 고릅니다.`,
    work: ({ places, built }) =>
      `반복문은 채널 ${amount(loopLength(places))}개를 확인합니다. 한 자리씩 직접 만들면 확인할 채널은 ${built}개입니다.`,
    answer: ({ best }) =>
      best
        ? `이보다 짧은 경로는 없습니다. ${routeSum(best, target)}`
        : "갈 수 있는 경로가 없어서 정답은 -1입니다.",
  }),
};
