const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Old webviews have no `at(-1)`. @template T @param {T[]} list @returns {T | undefined} */
export const last = (list) => list[list.length - 1];

/**
 * Strings among the children become text nodes, so nothing is ever read as markup.
 * @param {string} tag
 * @param {Record<string, string | EventListener>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Node[]} children */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * One of the symbols that the server has put in the page.
 * @param {string} name
 * @param {string} role its class
 */
export const art = (name, role) =>
  svg("svg", { class: role, "aria-hidden": "true" }, svg("use", { href: `#art-${name}` }));
