// Making elements. A string is always added as text, so nothing in a page's data can become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** What Rust put in the page. The caller gives it a type. */
export function pageData() {
  return JSON.parse(document.getElementById("data")?.textContent ?? "null");
}

/**
 * Makes `children` the whole page.
 * @param {...Child} children
 */
export function mount(...children) {
  fill(document.querySelector("main") ?? document.body, ...children);
}

/**
 * Replaces what `parent` holds. `false`, `null` and `undefined` are left out.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const kept = children.filter((child) => child !== false && child !== null && child !== undefined);
  parent.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Sets attributes. `false`, `null` and `undefined` remove one.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {Child} label
 * @param {() => void} press
 * @param {Attributes} attributes
 */
export function button(label, press, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", press);
  return element;
}

/**
 * The top of a page.
 * @param {string} kind Such as "Replay".
 * @param {string} title
 * @param {...Child} more
 */
export function heading(kind, title, ...more) {
  const brand = el("p", { class: "eyebrow" }, `Signpost · ${kind}`);
  return el("header", {}, brand, el("h1", {}, title), ...more);
}

/**
 * @param {"th" | "td"} tag
 * @param {Child[]} cells
 */
export function tableRow(tag, cells) {
  return el("tr", {}, ...cells.map((cell) => el(tag, {}, cell)));
}

const NUMBERS = new Intl.NumberFormat("en", { maximumSignificantDigits: 15 });

/**
 * As in "12,345".
 * @param {number} number
 */
export function grouped(number) {
  return NUMBERS.format(number);
}

/**
 * As in "1 move" and "2 moves".
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
