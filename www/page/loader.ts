// Stands before pkg/page.js, and loads the parts that `import()` asks for: see scripts/build/parts.js.
// A part's id holds its build's stamp, so that a page left open never runs a later release's part.

type Exports = Record<string, unknown>;
interface Part {
  needs: string[];
  factory(...needed: unknown[]): void;
  exports?: Exports;
}

const folder = (document.currentScript as HTMLScriptElement).src;
const parts = new Map<string, Part>();
let stamp = "";

const idOf = (path: string) => stamp + path.slice(1);

async function runScript(src: string) {
  const script = document.createElement("script");
  await new Promise((settle) => {
    document.head.append(Object.assign(script, { src, onload: settle, onerror: settle }));
  });
  script.remove();
}

async function fetchPart(path: string): Promise<void> {
  if (!path.startsWith(".")) return;
  const file = new URL(`${path}.js`, folder).href;
  // index.html knows no stamp, so what it preloads may be another release's, out of a cache.
  const isPreloaded = [...document.querySelectorAll("link")].some(({ href }) => href === file);
  if (isPreloaded && !parts.has(idOf(path))) await runScript(file);
  if (!parts.has(idOf(path))) await runScript(`${file}?${stamp}`);
  const part = parts.get(idOf(path));
  if (!part) throw new Error(`${path}.js did not load`);
  if (!part.exports) await Promise.all(part.needs.map(fetchPart));
}

function load([path = ""]: string[], resolve: (exports: Exports) => void, reject: () => void) {
  fetchPart(path)
    .then(() => run(idOf(path)))
    .then(resolve, reject);
}

function run(id: string): Exports {
  const part = parts.get(id) as Part;
  if (part.exports) return part.exports;
  const exports = {};
  part.exports = exports;
  part.factory(
    ...part.needs.map((need) => (need === "exports" ? exports : need === "require" ? load : run(idOf(need)))),
  );
  return exports;
}

Object.assign(window, {
  digitsAndDialsPart(id: string, ...rest: [string[], Part["factory"]] | [Part["factory"]]) {
    const [needs, factory] = rest.length === 2 ? rest : [[], rest[0]];
    if (!parts.has(id)) parts.set(id, { needs, factory });
    if (stamp) return;
    [stamp = ""] = id.split("/");
    run(id);
  },
});

export {};
