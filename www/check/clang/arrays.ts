// An object file spells out every zero of a global array, and `int big[50000000]` would make it 200 MB.
// So large globals that are nearly all zeros are taken out of the program, and get addresses in fresh memory.

const LARGE_BYTES = 1 << 16;
/** Each first value becomes an instruction, so a global that takes more text than this stays where it is. */
const MOST_DEFINITION_LENGTH = 20_000;
const NAME = /"[^"]*"|[\w.$]+/.source;
const GLOBAL = new RegExp(`^(@(?:${NAME})) = [a-z_ ]*(?:global|constant) (.+), align (\\d+)$`, "gm");
const STRUCT = new RegExp(`^(%(?:${NAME})) = type (.+)$`, "gm");
/** A global's name, or a text, which may look like one. */
const USE = new RegExp(`@(?:${NAME})|"[^"]*"`, "g");
const BRACKETED = /^(?:\[|<?\{)(.*)(?:\]|\}>?)$/;
const SCALAR_BYTES: Record<string, number> = { ptr: 4, float: 4, double: 8, fp128: 16 };

type Structs = Map<string, string>;

interface Layout {
  size: number;
  alignment: number;
  offsetOf(field: number): number;
}

const roundUp = (bytes: number, unit: number) => Math.ceil(bytes / unit) * unit;

/** Splits at each separator that is outside all brackets and texts. */
function split(text: string, separator: "," | " ") {
  const parts = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|./g)) {
    depth += Number("[{(<".includes(token)) - Number("]})>".includes(token));
    if (depth === 0 && token === separator) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

const fieldsOf = (text: string) => split(text.match(BRACKETED)?.[1] ?? "", ",");

/** The size is NaN for a type that is not known here. */
function layoutOf(type: string, structs: Structs): Layout {
  if (type.startsWith("%")) return layoutOf(structs.get(type) ?? "", structs);
  const [, count, element] = type.match(/^\[(\d+) x (.+)\]$/) ?? [];
  if (element) {
    const { size, alignment } = layoutOf(element, structs);
    return { size: Number(count) * size, alignment, offsetOf: (index) => index * size };
  }
  if (!BRACKETED.test(type)) {
    const size = SCALAR_BYTES[type] ?? Number(type.match(/^i(8|16|32|64|128)$/)?.[1]) / 8;
    return { size, alignment: size, offsetOf: () => 0 };
  }
  const isPacked = type.startsWith("<");
  const offsets: number[] = [];
  let [end, alignment] = [0, 1];
  for (const field of fieldsOf(type).map((each) => layoutOf(each, structs))) {
    const unit = isPacked ? 1 : field.alignment;
    offsets.push(roundUp(end, unit));
    [end, alignment] = [roundUp(end, unit) + field.size, Math.max(alignment, unit)];
  }
  return { size: roundUp(end, alignment), alignment, offsetOf: (field) => offsets[field] ?? 0 };
}

const pointerTo = (address: number) => `inttoptr (i32 ${address} to ptr)`;

/** The instructions that write a definition, which is a type and a value, over zeros. */
function storesOf(definition: string, address: number, structs: Structs): string[] {
  const [type = "", value = ""] = split(definition, " ");
  if (/^(zeroinitializer|undef|poison)$/.test(value)) return [];
  if (!BRACKETED.test(value)) return [`store ${definition}, ptr ${pointerTo(address)}, align 1`];
  const { offsetOf } = layoutOf(type, structs);
  return fieldsOf(value).flatMap((field, index) => storesOf(field, address + offsetOf(index), structs));
}

/** `ir` is LLVM's text. The arrays lie from `start` to the `end` that is returned. The new text has a function
 * `__set_first_values`, which must be called before the program starts. */
export function withArraysPlaced(ir: string, start: number) {
  const structs = new Map([...ir.matchAll(STRUCT)].map(([, name = "", type = ""]) => [name, type]));
  const pointers = new Map<string, string>();
  const stores: string[] = [];
  let end = start;
  const rest = ir.replace(GLOBAL, (line, name, definition, alignment) => {
    // What follows a comma, such as a section, could not be kept.
    if (definition.length > MOST_DEFINITION_LENGTH || split(definition, ",").length > 1) return line;
    const [type = "", value] = split(definition, " ");
    const { size } = layoutOf(type, structs);
    if (!value || !(size >= LARGE_BYTES)) return line;
    const address = roundUp(end, Number(alignment));
    pointers.set(name, pointerTo(address));
    stores.push(...storesOf(definition, address, structs));
    end = address + size;
    return "";
  });
  const whole = [rest, "define void @__set_first_values() {", ...stores, "ret void", "}"].join("\n");
  return { ir: whole.replace(USE, (text) => pointers.get(text) ?? text), end };
}
