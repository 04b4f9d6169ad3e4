/**
 * Makes an element. Strings become text nodes, so nothing given here is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | false | null | undefined)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) {
    if (child) made.append(child);
  }
  return made;
}

/**
 * @param {string} className
 * @param {() => void} onclick
 * @param {...(Node | string | false | null | undefined)} children
 */
export function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

/**
 * A link that leaves the page, or plain text if the address is not on the web.
 * @param {string} href
 * @param {...(Node | string)} children
 */
export function link(href, ...children) {
  return /^https?:\/\//.test(href)
    ? element("a", { href, target: "_blank", rel: "noreferrer" }, ...children)
    : element("span", {}, ...children);
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}
