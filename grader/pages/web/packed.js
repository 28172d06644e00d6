// Reads the lists of numbers that src/replay/packed.rs writes.

/** @param {string} text */
export function unpack(text) {
  const numbers = [];
  let [last, rest, scale] = [0, 0, 1];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isLast = code >= 95;
    rest += scale * (code - (isLast ? 95 : code >= 65 ? 55 : 48));
    scale *= 32;
    if (!isLast) continue;
    last += rest % 2 ? -(rest + 1) / 2 : rest / 2;
    numbers.push(last);
    rest = 0;
    scale = 1;
  }
  return numbers;
}
