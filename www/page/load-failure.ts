// Why a chunk of the page did not load. A script's error event gives no reason, so the file is fetched again to find one.

import { directiveAgainst } from "../policy.js";

export type LoadFailure =
  | { kind: "missing"; file: string; status: number }
  | { kind: "policy"; file: string; directive: string }
  | { kind: "offline"; file: string }
  | { kind: "outdated"; file: string }
  | { kind: "notOnDisk"; file: string }
  | { kind: "other"; message: string };

export async function explainLoadFailure(error: unknown): Promise<LoadFailure> {
  // The bundler's error names the script, and is of type `missing` if that ran without defining the chunk.
  const { request, type, cause } = Object(error) as { request?: string; type?: string; cause?: LoadFailure };
  if (cause?.kind) return cause;
  if (!request) return { kind: "other", message: String(error) };
  const file = `pkg/${new URL(request).pathname.split("/").at(-1)}`;
  const directive = await directiveAgainst(request);
  if (directive) return { kind: "policy", file, directive };
  if (type === "missing") return { kind: "outdated", file };
  if (location.protocol === "file:") return { kind: "notOnDisk", file };
  const response = await fetch(request, { cache: "no-store" }).catch(() => undefined);
  return response && !response.ok
    ? { kind: "missing", file, status: response.status }
    : { kind: "offline", file };
}
