// @yowasp/clang, as `build` uses it.

import { Refusal } from "../refusal.js";
import type { Tool } from "./build.js";
import type { Tree } from "./translate.js";

export interface Llvm {
  runLLVM(command: string[], files: Tree, options: object): Promise<Tree>;
  Exit: new () => Error;
}

function stream() {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  return {
    write(bytes: Uint8Array | null) {
      if (bytes) pieces.push(bytes.slice());
    },
    bytes() {
      const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
      let at = 0;
      for (const piece of pieces) {
        whole.set(piece, at);
        at += piece.length;
      }
      return whole;
    },
  };
}

export const toolOf =
  ({ runLLVM, Exit }: Llvm): Tool =>
  async (command, given) => {
    const [stdout, stderr] = [stream(), stream()];
    const options = { stdout: stdout.write, stderr: stderr.write, decodeASCII: false, fetchProgress() {} };
    let files: Tree | undefined;
    try {
      files = await runLLVM(command, given, options);
    } catch (error) {
      if (!(error instanceof Exit)) throw new Refusal("unsupported", `The compiler gave up: ${error}`);
    }
    return { files, printed: stdout.bytes(), log: new TextDecoder().decode(stderr.bytes()) };
  };
