// What the host's Content-Security-Policy has refused. A refused request fails just as it does offline.

const refusals: SecurityPolicyViolationEvent[] = [];
globalThis.addEventListener?.("securitypolicyviolation", (event) => refusals.push(event));

/** The directive that refused this address, such as `connect-src`. */
export async function directiveAgainst(address: string) {
  // The event may come just after the failure.
  await new Promise((resume) => setTimeout(resume, 50));
  // Of another origin's address, only the origin may be told.
  return refusals.find(({ blockedURI }) => blockedURI && address.startsWith(blockedURI))?.effectiveDirective;
}
