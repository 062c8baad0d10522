// Posts and the widget. Each file stands alone, so each is saved when it is seen.

import { KINDS } from "../../kinds.js";
import { CACHE, fetchFresh, scope } from "./scope.js";

/** Saved with the page if the site has them, because the page links to them. */
const EXAMPLES = [
  ...["en", "ko"]
    .flatMap((language) => [language, ...[...KINDS, "lessons"].map((topic) => `${topic}.${language}`)])
    .map((name) => `post/${name}.html`),
  ...["post/post.css", "post/offline.js", "pkg/widget.js", "pkg/lesson.js"],
];

export async function savePost(file: string) {
  const response = await fetchFresh(file);
  try {
    if (response.ok) await (await caches.open(CACHE)).put(scope + file, response.clone());
  } catch {
    // Storage is full, and the download is good all the same.
  }
  return response;
}

export const savedPost = (file: string) => caches.match(scope + file, { cacheName: CACHE });
export const saveExamplePosts = () => Promise.allSettled(EXAMPLES.map(savePost));
