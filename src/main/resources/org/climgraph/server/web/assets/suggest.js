import { request } from "./dom.js";

const PAUSE_MILLISECONDS = 120;

/**
 * Makes an input a combobox of the graph's names. Its `data-suggest` says what choosing one does: "open" its page, or
 * fill in its "name" or its "iri".
 * @param {HTMLInputElement} input
 * @param {number} number tells the lists of one page apart
 */
export function suggest(input, number) {
  const list = Object.assign(document.createElement("ul"), { id: `suggestions-${number}`, role: "listbox" });
  Object.assign(input, { role: "combobox", autocomplete: "off", ariaAutoComplete: "list", ariaExpanded: "false" });
  input.setAttribute("aria-controls", list.id);
  input.after(list);
  let active = -1;
  let timer = 0;
  let pending = new AbortController();

  /** @param {string} html the server's options, in which all text is escaped */
  function show(html) {
    list.innerHTML = html;
    input.ariaExpanded = `${list.children.length > 0}`;
    activate(-1);
  }

  /** @param {number} index */
  function activate(index) {
    active = index;
    for (const [i, option] of [...list.children].entries()) {
      option.id = `${list.id}-${i}`;
      option.ariaSelected = `${i === index}`;
    }
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  function cancel() {
    clearTimeout(timer);
    pending.abort();
  }

  function close() {
    cancel();
    show("");
  }

  async function load() {
    pending = new AbortController();
    try {
      const response = await request(`/suggest?${new URLSearchParams({ q: input.value })}`, { signal: pending.signal });
      show(await response.text());
    } catch {
      // The form still works without suggestions, and shows any fault when it is sent.
    }
  }

  /** @param {Element | null | undefined} option */
  function choose(option) {
    if (!(option instanceof HTMLElement)) return;
    close();
    if (input.dataset.suggest === "open") {
      location.assign(option.dataset.href ?? "");
    } else {
      input.value = (input.dataset.suggest === "iri" ? option.dataset.iri : option.firstChild?.textContent) ?? "";
    }
  }

  input.addEventListener("input", () => {
    cancel();
    activate(-1);
    timer = window.setTimeout(load, PAUSE_MILLISECONDS);
  });
  // The first search builds the index, which can be done while the user thinks.
  input.addEventListener("focus", () => fetch("/suggest?q=climgraph").catch(() => {}), { once: true });
  input.addEventListener("blur", close);
  input.addEventListener("keydown", (event) => {
    const count = list.children.length;
    if (count === 0 || event.isComposing) return;
    if (event.key === "ArrowDown") activate((active + 1) % count);
    else if (event.key === "ArrowUp") activate((active > 0 ? active : count) - 1);
    else if (event.key === "Escape") close();
    else if (event.key === "Enter" && active >= 0) {
      choose(list.children[active]);
      if (input.dataset.suggest !== "open") return;
    } else return;
    event.preventDefault();
  });
  list.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (event.target instanceof Element) choose(event.target.closest("li"));
  });
}
