// The worker that compiles. It loads clang at its first question, and keeps it for the next.

import type { Buffers } from "../runtimes/files.js";
import { serve } from "../sandbox/serve.js";
import type { Project } from "../source.js";
import { build, type Tool } from "./build.js";
import { type Llvm, toolOf } from "./llvm.js";

/** The package fetches its files from beside its own address, and here it has neither address nor network. */
async function load(files: Buffers): Promise<Llvm> {
  self.fetch = async (url) =>
    new Response(files[new URL(String(url)).pathname.slice(1)], {
      headers: { "content-type": "application/wasm" },
    });
  const script = new TextDecoder()
    .decode(files["gen/bundle.js"])
    .replaceAll("import.meta.url", '"file:///gen/"');
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}

let tool: Tool | undefined;

serve(async ({ project, files }: { project: Project; files: Buffers }) => {
  tool ??= toolOf(await load(files));
  return build(project, tool);
});
