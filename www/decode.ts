import { detect } from "chardet";

/** A file's text, in whichever encoding it was saved. It throws where the browser lacks that encoding. */
export const decode = (bytes: Uint8Array) => new TextDecoder(detect(bytes) ?? "utf-8").decode(bytes);
