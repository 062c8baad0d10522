// Right solutions of the remote, as learners write them. Each stands alone, since its text is mutated.

function everyChannel(input) {
  const [n, m, ...keys] = input.trim().split(/\s+/).map(Number);
  const broken = Array(10).fill(false);
  for (let i = 0; i < m; i++) broken[keys[i]] = true;
  function typed(channel) {
    if (channel === 0) return broken[0] ? 0 : 1;
    let length = 0;
    for (let rest = channel; rest > 0; rest = Math.floor(rest / 10)) {
      if (broken[rest % 10]) return 0;
      length++;
    }
    return length;
  }
  let best = Math.abs(n - 100);
  for (let channel = 0; channel <= 1000000; channel++) {
    const steps = Math.abs(channel - n);
    if (steps >= best) continue;
    const length = typed(channel);
    if (length > 0) best = Math.min(best, length + steps);
  }
  return best;
}

function byDepth(input) {
  const [n, , ...keys] = input.trim().split(/\s+/).map(Number);
  const working = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((key) => !keys.includes(key));
  let best = n > 100 ? n - 100 : 100 - n;
  function press(channel, length) {
    if (length > 0) best = Math.min(best, length + Math.abs(n - channel));
    if (length === 6 || channel > n) return;
    for (let i = 0; i < working.length; i++) press(channel * 10 + working[i], length + 1);
  }
  press(0, 0);
  return best;
}

function outward(input) {
  const [n, m, ...keys] = input.trim().split(/\s+/).map(Number);
  const stepping = Math.abs(100 - n);
  if (n === 100) return 0;
  if (m === 10) return stepping;
  if (m === 0) return Math.min(stepping, String(n).length);
  let broken = 0;
  for (const key of keys) broken |= 1 << key;
  function works(channel) {
    let rest = channel;
    do {
      if ((broken >> (rest % 10)) & 1) return false;
      rest = Math.floor(rest / 10);
    } while (rest > 0);
    return true;
  }
  for (let steps = 0; steps < stepping; steps++) {
    if (n - steps >= 0 && works(n - steps)) return Math.min(stepping, steps + String(n - steps).length);
    if (works(n + steps)) return Math.min(stepping, steps + String(n + steps).length);
  }
  return stepping;
}

function products(input) {
  const [n, , ...keys] = input.trim().split(/\s+/).map(Number);
  const working = [];
  for (let key = 0; key < 10; key++) if (keys.indexOf(key) < 0) working.push(key);
  const size = String(n).length;
  let best = Math.abs(n - 100);
  for (let length = Math.max(1, size - 1); length <= Math.min(6, size + 1); length++) {
    for (let code = working.length ** length - 1; code >= 0; code--) {
      let channel = 0;
      let rest = code;
      for (let place = 0; place < length; place++) {
        channel = channel * 10 + working[rest % working.length];
        rest = Math.floor(rest / working.length);
      }
      const presses = length + Math.abs(channel - n);
      if (presses < best) best = presses;
    }
  }
  return best;
}

function downThenUp(input) {
  const [n, m, ...keys] = input.trim().split(/\s+/).map(Number);
  const works = Array(10).fill(true);
  if (m > 0) for (const key of keys) works[key] = false;
  function canType(channel) {
    if (channel < 10) return works[channel];
    return works[channel % 10] && canType(Math.floor(channel / 10));
  }
  function length(channel) {
    if (channel < 10) return 1;
    if (channel < 100) return 2;
    if (channel < 1000) return 3;
    if (channel < 10000) return 4;
    return channel < 100000 ? 5 : 6;
  }
  let below = n;
  while (below >= 0 && !canType(below)) below--;
  let above = n;
  while (above < 1000000 && !canType(above)) above++;
  let best = Math.abs(n - 100);
  if (below !== -1) best = Math.min(best, length(below) + n - below);
  if (above < 1000000) best = Math.min(best, length(above) + above - n);
  return best;
}

export const chosenBy = [everyChannel, byDepth, outward];
export const heldOut = [products, downThenUp];
