// A runtime's files, by their paths in the npm package: as the page keeps them, and as a worker gets them.

export type Files = Record<string, Blob>;
/** In WebKit, a worker in the sandbox can read no `Blob`, not even one of its own. */
export type Buffers = Record<string, ArrayBuffer>;

export async function buffersOf(files: Files) {
  const buffers: Buffers = {};
  for (const [name, blob] of Object.entries(files)) buffers[name] = await blob.arrayBuffer();
  return buffers;
}
