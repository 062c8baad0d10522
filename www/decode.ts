import { analyse } from "chardet";

/** A file's text, in any encoding that Korean Notepad saves. A few Korean words look like many other
 * code pages, so the detector is asked only which Unicode form it is; the rest is "ANSI", CP949. */
export function decode(bytes: Uint8Array) {
  const unicode = analyse(bytes).find(({ name }) => /^UTF-(8|16)/.test(name));
  return new TextDecoder(unicode?.name ?? "euc-kr").decode(bytes);
}
