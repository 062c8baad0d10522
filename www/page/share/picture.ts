// A picture of an element as it is on screen, for blogs that take neither script nor iframe.

const SVG = "http://www.w3.org/2000/svg";
const WIDTH = 640;
const MARGIN = 28;
const MAX_OBJECT_HEIGHT = 440;
const FONT = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';
const INHERITED = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
];
const OF_TEXT = ["font-size", "font-weight", "text-anchor", "dominant-baseline"];

function create(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** A copy that needs no stylesheet, and has nothing of the pointer, the focus or the controls. */
function standalone(source: Element, around?: CSSStyleDeclaration): Element[] {
  const style = getComputedStyle(source);
  if (style.display === "none" || source.matches("[data-cell]:not(.hinted) > .ring")) return [];
  const copy = create(source.localName, {});
  for (const { name, value } of source.attributes) {
    if (!/^(class|style|part|role|tabindex|aria-|data-)/.test(name)) copy.setAttribute(name, value);
  }
  const inherited = INHERITED.filter(
    (name) => style.getPropertyValue(name) !== around?.getPropertyValue(name),
  );
  for (const name of [...inherited, ...(source.localName === "text" ? OF_TEXT : [])])
    copy.setAttribute(name, style.getPropertyValue(name));
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  if (around && !source.hasAttribute("transform") && style.transform !== "none")
    copy.setAttribute("transform", style.transform);
  for (const child of source.childNodes) {
    if (child instanceof Element) copy.append(...standalone(child, style));
    else if (child instanceof Text && child.data.trim()) copy.append(child.data);
  }
  return [copy];
}

/** The stage's drawings, each where it stands relative to the others. */
function drawObject(stage: Element, top: number) {
  const drawings = [...stage.querySelectorAll("svg, canvas")].map((source) => ({
    source,
    box: source.getBoundingClientRect(),
  }));
  const [left, upper] = [
    Math.min(...drawings.map(({ box }) => box.left)),
    Math.min(...drawings.map(({ box }) => box.top)),
  ];
  const width = Math.max(...drawings.map(({ box }) => box.right)) - left;
  const height = Math.max(...drawings.map(({ box }) => box.bottom)) - upper;
  const scale = Math.min((WIDTH - 2 * MARGIN) / width, Math.max(1, MAX_OBJECT_HEIGHT / height), 1.5);
  const group = create("g", {
    transform: `translate(${(WIDTH - scale * width) / 2} ${top}) scale(${scale})`,
  });
  const panel = stage.querySelector(".panel");
  if (panel)
    group.append(
      create("rect", {
        x: -12,
        width: width + 24,
        height,
        rx: 12,
        fill: getComputedStyle(panel).backgroundColor,
      }),
    );
  for (const { source, box } of drawings) {
    const image = (canvas: HTMLCanvasElement) =>
      create("image", {
        href: canvas.toDataURL(),
        preserveAspectRatio: "none",
        style: "image-rendering:pixelated",
      });
    const [copy] = source instanceof HTMLCanvasElement ? [image(source)] : standalone(source);
    const place = { x: box.left - left, y: box.top - upper, width: box.width, height: box.height };
    for (const [name, value] of Object.entries(place)) copy?.setAttribute(name, String(value));
    group.append(copy ?? "");
  }
  return { group, height: scale * height };
}

function wrap(text: string, size: number): string[] {
  const context = document.createElement("canvas").getContext("2d");
  if (context) context.font = `600 ${size}px ${FONT}`;
  const lines: string[] = [];
  for (const word of text.match(/\S{1,40}/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && (context?.measureText(longer).width ?? 0) <= WIDTH - 2 * MARGIN)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export interface Picture {
  svg: Blob;
  width: number;
  height: number;
}

export function takePicture(element: Element, title: string): Picture | undefined {
  const find = (selector: string) => element.shadowRoot?.querySelector(selector);
  const [frame, stage, answer] = [find(".frame"), find(".stage"), find('[part="answer"]')];
  if (!frame || !stage || !answer) return undefined;
  const { backgroundColor, color } = getComputedStyle(frame);
  const textOf = (selector: string) => find(selector)?.textContent?.trim() ?? "";
  const parts: Element[] = [];
  let y = MARGIN / 2;
  const write = (text: string, size: number, fill: string, weight: number) => {
    for (const line of wrap(text, size)) {
      y += 1.5 * size;
      parts.push(
        create(
          "text",
          { x: WIDTH / 2, y, fill, "font-size": size, "font-weight": weight, "text-anchor": "middle" },
          line,
        ),
      );
    }
  };

  write(title, 16, color, 600);
  const object = drawObject(stage, y + 20);
  parts.push(object.group);
  y += object.height + 28;
  write(`${textOf(".answer .label")}: ${textOf('[part="answer"]')}`, 22, getComputedStyle(answer).color, 700);
  write(textOf(".sentence") || textOf(".status"), 16, color, 400);
  const height = Math.ceil(y + MARGIN);
  const paper = create("rect", { width: WIDTH, height, fill: backgroundColor });
  const svg = create(
    "svg",
    { width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}`, "font-family": FONT },
    create("title", {}, title),
    paper,
    ...parts,
  );
  return {
    svg: new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }),
    width: WIDTH,
    height,
  };
}

/** At twice the size, to stay sharp on phones. */
export async function toPng({ svg, width, height }: Picture): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * width, height: 2 * height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the picture is too large")))),
  );
}
