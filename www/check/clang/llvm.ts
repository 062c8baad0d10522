// @yowasp/clang, as `build` uses it.

import { Refusal } from "../refusal.js";
import type { Tool } from "./build.js";
import type { Tree } from "./translate.js";

export interface Llvm {
  runLLVM(command: string[], files: Tree, options: object): Promise<Tree>;
  Exit: new () => Error;
}

export const toolOf =
  ({ runLLVM, Exit }: Llvm): Tool =>
  async (command, files) => {
    const decoder = new TextDecoder();
    let log = "";
    const stderr = (bytes: Uint8Array | null) => {
      if (bytes) log += decoder.decode(bytes, { stream: true });
    };
    try {
      return {
        files: await runLLVM(command, files, { stderr, decodeASCII: false, fetchProgress() {} }),
        log,
      };
    } catch (error) {
      if (error instanceof Exit) return { log };
      throw new Refusal("unsupported", `The compiler gave up: ${error}`);
    }
  };
