/** How the remote and the tiles both build the nearest number on each side. */
export const BUILDING_RECAP = {
  en: [
    "For each side of N, copy N as far as you can, and change the next digit by as little as you can.",
    "If no digit fits there, back up a place. If no place works, take a shorter number below, or a longer one above.",
    "Fill the rest with the largest digits below N, and the smallest above.",
  ],
  ko: [
    "작은 쪽과 큰 쪽 각각, N을 최대한 따라 쓴 뒤 다음 자리를 조금만 바꿉니다.",
    "바꿀 숫자가 없으면 한 자리 앞으로 돌아갑니다. 끝내 안 되면 작은 쪽은 더 짧은 수, 큰 쪽은 더 긴 수입니다.",
    "남은 자리는 작은 쪽이면 큰 숫자로, 큰 쪽이면 작은 숫자로 채웁니다.",
  ],
};
