// Makes and arranges HTML elements. Text is only ever set as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | null)[]} children Empty ones are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return made;
}

/**
 * Leaves alone the children that stay, since moving an element loses its focus and any tap on it.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  const staying = new Set(children);
  [...parent.children].filter((child) => !staying.has(child)).forEach((child) => child.remove());
  children.forEach((child, at) => {
    if (parent.children[at] !== child) {
      parent.insertBefore(child, parent.children[at] ?? null);
    }
  });
}

/**
 * An element with no text is hidden.
 * @param {HTMLElement} holder
 * @param {string} text
 */
export function setText(holder, text) {
  if (holder.textContent !== text) {
    holder.textContent = text;
  }
  holder.hidden = !text;
}
