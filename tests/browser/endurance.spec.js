import init, { judge } from "../../pkg/index.js";
import { scrambled } from "../../scripts/bench/measure.js";
import { rounds } from "../support/soak.js";
import { boardText, expect, PUZZLES, part, read, settle, soakTest, test } from "./fixtures.js";

test.beforeAll(() => init());

/** Counts, in the page, what an element could leave behind. */
function countResources() {
  const live = { timers: new Set(), observers: new Set(), listeners: 0 };
  window.leftovers = () => ({
    timers: live.timers.size,
    observers: live.observers.size,
    listeners: live.listeners,
  });
  window.workersStarted = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.workersStarted++;
    }
  };
  const { setInterval: start, clearInterval: stop } = window;
  window.setInterval = (...args) => {
    const timer = start(...args);
    live.timers.add(timer);
    return timer;
  };
  window.clearInterval = (timer) => live.timers.delete(timer) && stop(timer);
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    for (const [method, change] of [
      ["observe", "add"],
      ["disconnect", "delete"],
    ]) {
      const original = prototype[method];
      prototype[method] = function (...args) {
        live.observers[change](this);
        original.apply(this, args);
      };
    }
  }
  for (const target of [window, document]) {
    const add = target.addEventListener.bind(target);
    target.addEventListener = (...args) => ++live.listeners && add(...args);
  }
}

const ELEMENTS = rounds(60, 400);

soakTest(
  `${ELEMENTS} elements come and go, and leave no worker, listener, timer or element`,
  async ({ page, blog }) => {
    await blog("{widget}");
    await page.evaluate(countResources);
    const during = await page.evaluate(
      async ([puzzles, endless, elements]) => {
        window.gone = [];
        let busiest;
        for (let count = 0; count < elements; count++) {
          const element = document.body.appendChild(document.createElement(`puzzle-${puzzles[count % 4]}`));
          element.explain = true;
          await element.settled;
          element.shadowRoot.querySelector('[aria-label="Play the steps"]').click();
          if (count % 100 === 3) {
            element.input = endless;
            // Reading the answer takes the new input in, which starts a search.
            if (element.answer !== null) throw new Error("the board was solved without a search");
          }
          busiest = leftovers();
          element.remove();
          gone.push(new WeakRef(element));
        }
        return busiest;
      },
      [PUZZLES, boardText(scrambled(47).board), ELEMENTS],
    );
    expect(await page.evaluate(() => window.workersStarted)).toBe(Math.ceil(ELEMENTS / 100));
    expect(during).toEqual({ timers: 1, observers: 2, listeners: 0 });
    expect(await page.evaluate(() => leftovers())).toEqual({ timers: 0, observers: 0, listeners: 0 });
    await expect.poll(() => page.workers().length).toBe(0);
    // A hand that is still sweeping keeps its element for a moment.
    const kept = () =>
      page.requestGC().then(() => page.evaluate(() => gone.filter((reference) => reference.deref()).length));
    await expect.poll(kept).toBeLessThan(5);
  },
);

const MOST_ACTIONS = 1250;
const ACTIONS = rounds(40, 400);
const KEYS =
  "Tab Enter Space ArrowLeft ArrowRight ArrowUp ArrowDown Backspace Backspace Control+z Control+y 0 1 2 5 9 - x".split(
    " ",
  );

for (const [index, puzzle] of PUZZLES.entries()) {
  soakTest(
    `${puzzle}: after each of ${ACTIONS} or more random clicks and keys, the answer on screen is the judge's`,
    async ({ page, blog }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      const element = await blog(
        `{widget}<puzzle-${puzzle} input="${["48 2 5 35", "57 1 7", "333", "03/33"][index]}"></puzzle-${puzzle}>`,
      );
      const handle = await element.elementHandle();
      const inputs = new Set();
      let seed = index + 1;
      const random = () => {
        seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
        return seed / 2 ** 32;
      };
      // A short walk goes on until it has changed the puzzle too.
      for (let action = 0; action < (inputs.size > 3 ? ACTIONS : MOST_ACTIONS); action++) {
        const state = await handle.evaluate(
          async (element, [which, where]) => {
            await element.settled;
            const targets = [
              ...element.shadowRoot.querySelectorAll(which < 0.35 ? "[data-cell]" : "button, input, summary"),
            ];
            const { x, y, width, height } =
              targets[Math.floor(where * targets.length)]?.getBoundingClientRect() ?? new DOMRect();
            const shown = element.shadowRoot.querySelector('[part="answer"]').textContent;
            const { input, start, tiles, positions, answer } = element;
            return { input, start, tiles, positions, answer, shown, point: [x + width / 2, y + height / 2] };
          },
          [random(), random()],
        );
        const { input, start, tiles, positions, answer, shown, point } = state;
        const counts =
          tiles === null ? undefined : Array.from("0123456789", (digit) => tiles.split(digit).length - 1);
        if (answer === null) expect(shown).toMatch(/^≤/);
        else
          expect([shown, answer]).toEqual(
            Array(2).fill(
              judge(puzzle, input, {
                start: start ?? undefined,
                tiles: counts,
                positions: positions ?? undefined,
              }),
            ),
          );
        inputs.add([input, start, tiles, positions].join());
        if (random() < 0.5) await page.mouse.click(...point);
        else await page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
      }
      expect(inputs.size).toBeGreaterThan(3);
    },
  );
}

test("after a wasm trap the page recovers, with the puzzle and the play intact", async ({ page, open }) => {
  await page.addInitScript(() => {
    // A module whose one function is `unreachable`.
    const bytes = [
      0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 116, 0, 0, 10, 5, 1, 3, 0, 0,
      11,
    ];
    const trap = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes))).exports.t;
    const { instantiate } = WebAssembly;
    Object.assign(window, { traps: 0, instances: 0 });
    WebAssembly.instantiate = async (module, imports) => {
      const exports = { ...(await instantiate(module, imports)).exports };
      const { viewClocks } = exports;
      exports.viewClocks = (...args) => (window.damaged && ++window.traps ? trap() : viewClocks(...args));
      window.instances++;
      return { instance: { exports }, module };
    };
  });
  const clocks = await open("?puzzle=clocks");
  await part(clocks, "clock").nth(5).click();
  // The page starts on one build of the core, and goes over to another.
  await page.waitForFunction(() => window.instances === 2);
  await page.evaluate(() => Object.assign(window, { damaged: true }));
  for (const dial of [6, 14]) await part(clocks, "clock").nth(dial).click();
  await settle(clocks);
  expect([
    await page.evaluate(() => window.traps),
    await read(clocks, "remaining"),
    await read(clocks, "answer"),
  ]).toEqual([1, 0, "3"]);
});
