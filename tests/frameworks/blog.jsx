// A React blog with two posts: one in MDX, and one in Markdown that is rendered in the browser.

import "digits-and-dials/widget";
import { useEffect, useState } from "react";
import Markdown from "react-markdown";
import rehypeRaw from "rehype-raw";
import Post from "./post.js";

const COMMENT =
  '<puzzle-clocks id="comment" input="03/33" moves="r2c2" figure labels before></puzzle-clocks>';

export function Blog() {
  const [isLive, setLive] = useState(false);
  useEffect(() => setLive(true), []);
  return (
    <main>
      <Post />
      {isLive && <Markdown rehypePlugins={[rehypeRaw]}>{COMMENT}</Markdown>}
    </main>
  );
}
