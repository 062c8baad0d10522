/** The largest file that can hold 2 MiB of text: UTF-16, with its mark. */
export const MAX_FILE_BYTES = 4 * 2 ** 20 + 2;

/** Reads UTF-8, UTF-16 with or without a byte-order mark, or EUC-KR; `undefined` if it is none of them. */
export function decode(bytes: Uint8Array): string | undefined {
  for (const encoding of likelyEncodings(bytes)) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      if (!text.includes("\0")) return text;
    } catch {
      // Try the next.
    }
  }
  return undefined;
}

function likelyEncodings(bytes: Uint8Array): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ["utf-16le"];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ["utf-16be"];
  // Digits have a zero byte in UTF-16, and no other encoding has any.
  const zerosAt = (parity: number) =>
    bytes.subarray(0, 4096).filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(0) + zerosAt(1) > 0) return [zerosAt(1) > zerosAt(0) ? "utf-16le" : "utf-16be"];
  return ["utf-8", "euc-kr"];
}
