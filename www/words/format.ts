// Helpers for the tables of words.

export type Count = string | number;

/** A number short enough for a sentence: the two ends of a long one. */
export function short(number: Count, most = 22): string {
  const text = String(number);
  const end = Math.floor((most - 1) / 2);
  return text.length > most ? `${text.slice(0, most - 1 - end)}…${text.slice(-end)}` : text;
}

/** A count to take in at a glance: `65,536`, or `≈ 1.1×10³⁰`. */
export function amount(count: Count): string {
  const text = String(count);
  const power = [...String(text.length - 1)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return text.length > 15 ? `≈ ${text[0]}.${text[1]}×10${power}` : text.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `3 turns`, `1 turn`. */
export function counted(count: Count, one: string, many = `${one}s`): string {
  return `${short(count)} ${String(count) === "1" ? one : many}`;
}

/** A number with the Korean particle that fits how its last digit is read: `3은`, `2는`. */
function withParticle(number: Count, afterConsonant: string, afterVowel: string): string {
  return short(number) + (/[013678]$/.test(String(number)) ? afterConsonant : afterVowel);
}

export const topic = (number: Count) => withParticle(number, "은", "는");
export const subject = (number: Count) => withParticle(number, "이", "가");
export const object = (number: Count) => withParticle(number, "을", "를");

export const nth = (place: number) =>
  ["첫째", "둘째", "셋째", "넷째", "다섯째", "여섯째"][place - 1] ?? `${place}번째`;

/** One function for each kind of a tagged union, so that a missing kind is a type error. */
export type ByKind<Union extends { kind: string }> = {
  [Kind in Union["kind"]]: (value: Extract<Union, { kind: Kind }>) => string;
};

export function wordsFor<Union extends { kind: string }>(table: ByKind<Union>, value: Union): string {
  return (table[value.kind as Union["kind"]] as (value: Union) => string)(value);
}
