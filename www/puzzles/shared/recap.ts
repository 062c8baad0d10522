/** How the remote and the tiles both build the nearest number on each side. */
export const BUILDING_RECAP = {
  en: [
    "For each side of N, copy N as far as you can, and change the next digit by as little as you can.",
    "If no digit fits, back up a place. Failing that, take the largest shorter or the smallest longer number, if there is one.",
    "Fill the rest: the largest digits for the lower number, the smallest for the higher. Never lead with 0.",
  ],
  ko: [
    "작은 쪽과 큰 쪽 각각, N을 최대한 따라 쓴 뒤 다음 자리를 조금만 바꿉니다.",
    "바꿀 숫자가 없으면 한 자리 돌아갑니다. 끝내 안 되면 더 짧은 수 중 최대, 더 긴 수 중 최소를 씁니다(없을 수도 있습니다).",
    "남은 자리는 작은 쪽이면 큰 숫자로, 큰 쪽이면 작은 숫자로 채웁니다. 맨 앞에 0은 안 됩니다.",
  ],
};
