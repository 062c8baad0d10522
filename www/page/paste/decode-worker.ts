// Decodes one file: the detector takes seconds over a large one.

import { decode } from "../../decode.js";

self.onmessage = ({ data }: MessageEvent<Uint8Array>) => self.postMessage(decode(data));
