// Undoes what a case did to the globals and the built-in objects. That is far quicker than a new worker.

// A program may replace any of these, and any method of an array or a map.
const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, getPrototypeOf, isExtensible } =
  Reflect;
const { is } = Object;

interface Saved {
  owner: object;
  prototype: object | null;
  wasExtensible: boolean;
  keys: PropertyKey[];
  descriptors: Record<PropertyKey, PropertyDescriptor>;
}

const isObject = (value: unknown): value is object => Object(value) === value;

function save(owner: object): Saved {
  const [keys, descriptors] = [ownKeys(owner), Object.create(null)];
  for (const key of keys) descriptors[key] = { __proto__: null, ...getOwnPropertyDescriptor(owner, key) };
  return { owner, prototype: getPrototypeOf(owner), wasExtensible: isExtensible(owner), keys, descriptors };
}

/** Remembers the properties of `roots` and of their `prototype`s, and returns what puts them back. */
export function snapshot(roots: unknown[]) {
  const objects = roots.filter(isObject).flatMap((root) => [root, Reflect.get(root, "prototype")]);
  const all = [...new Set(objects.filter(isObject))].map(save);

  return function restore() {
    let isClean = true;
    /** Whether something was replaced, and not only added. */
    let wasAltered = false;
    for (let index = 0; index < all.length; index++) {
      const { owner, prototype, wasExtensible, keys, descriptors } = all[index] as Saved;
      if (isExtensible(owner) !== wasExtensible || getPrototypeOf(owner) !== prototype) isClean = false;
      const present = ownKeys(owner);
      for (let at = 0; at < present.length; at++) {
        const key = present[at] as PropertyKey;
        if (!descriptors[key] && !deleteProperty(owner, key)) isClean = false;
      }
      for (let at = 0; at < keys.length; at++) {
        const key = keys[at] as PropertyKey;
        const before = descriptors[key] as PropertyDescriptor;
        const after = getOwnPropertyDescriptor(owner, key);
        if (after && (before.get ? after.get === before.get : is(after.value, before.value))) continue;
        wasAltered = true;
        if (!defineProperty(owner, key, before)) isClean = false;
      }
    }
    return { isClean, wasAltered };
  };
}
