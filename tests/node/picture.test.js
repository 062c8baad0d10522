import assert from "node:assert/strict";
import { test } from "node:test";
import { DomUtils, parseDocument } from "htmlparser2";
import { toSvg } from "../../pkg/picture.js";

const textsOf = (svg, tag) =>
  DomUtils.getElementsByTagName(tag, parseDocument(svg, { xmlMode: true })).map((node) =>
    DomUtils.textContent(node),
  );

test("a figure is self-contained, and its title is its alt text", async () => {
  const svg = await toSvg("puzzle=remote&input=5457+3+6+7+8&moves=5455");
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  assert.doesNotMatch(svg, /var\(|class=|<style|<!--|data-|undefined|NaN/);
  assert.deepEqual(textsOf(svg, "title"), [
    "Broken remote (N = 5457 · Broken: 6 7 8). On channel 5455 after 4 presses.",
  ]);
  assert.deepEqual(textsOf(svg, "text").slice(3), [..."123456789−0+"]);
});

test("the state's language and theme apply", async () => {
  const [light, dark] = await Promise.all(
    ["", "&theme=dark&lang=ko"].map((more) => toSvg(`?puzzle=clocks${more}`)),
  );
  assert(light.includes("#fffefb") && !light.includes("#1c1f22"));
  assert(dark.includes("#1c1f22") && !dark.includes("#fffefb"));
  assert.match(textsOf(dark, "title")[0], /4방향/);
});

test("a note stays text", async () => {
  const note = `</svg><b a="&'$&{{`;
  const svg = await toSvg(`puzzle=clocks&note=${encodeURIComponent(`r1c1=${note}`)}`);
  assert(textsOf(svg, "text").includes(note));
  assert(textsOf(svg, "title")[0].includes(note));
  assert.doesNotMatch(svg, /<b /);
});

test("steps and large boards need no browser", async () => {
  const board = Array(40).fill("1".repeat(40)).join("/");
  for (const state of [
    "puzzle=clocks&step=map",
    "puzzle=elevator&step=work",
    `puzzle=clocks&positions=2&input=${board}`,
  ])
    assert.doesNotMatch(await toSvg(state), /var\(|undefined|NaN/);
});

test("a bad state rejects with a code", async () => {
  for (const [state, code] of [
    ["puzzle=chess", "invalid"],
    ["", "invalid"],
    [undefined, "invalid"],
    ["puzzle=elevator&input=9+1+2", "syntax"],
    ["puzzle=clocks&moves=r9c9", "invalid"],
    ["puzzle=digits&step=nowhere", "invalid"],
    ["puzzle=remote&mark=x", "invalid"],
  ])
    await assert.rejects(toSvg(state), { code }, state);
});
