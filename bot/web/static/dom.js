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

/**
 * One of the symbols that the server has put in the page.
 * @param {string} name
 * @param {string} role its class
 */
export function art(name, role) {
  const [svg, use] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "use")];
  svg.setAttribute("class", role);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#art-${name}`);
  svg.append(use);
  return svg;
}
