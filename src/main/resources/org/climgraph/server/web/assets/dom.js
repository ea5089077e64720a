/**
 * The element that the page's template must have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Whether a key is meant as a shortcut, and not as typing or as one of the browser's own.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  return !(typing || event.ctrlKey || event.metaKey || event.altKey);
}

/**
 * Fetches, and throws the server's own line if it refuses.
 * @param {string} address
 * @param {RequestInit} [options]
 */
export async function request(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error((await response.text()).trim());
  return response;
}

/** @param {unknown} fault */
export function messageOf(fault) {
  return fault instanceof TypeError
    ? "The server does not answer."
    : fault instanceof Error
      ? fault.message
      : `${fault}`;
}
