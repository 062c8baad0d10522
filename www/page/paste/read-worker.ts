// Reads one long text.

import { initSync, readPaste } from "built/glue";
import { type Request, read } from "./reading.js";

self.onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; request: Request }>) => {
  initSync({ module: data.module });
  self.postMessage(read(readPaste, data.request));
};
