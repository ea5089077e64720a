import { complete, shorten } from "./completion.js";
import { find, messageOf, request } from "./dom.js";

/** @typedef {{type: string, value: string}} Term */
/** @typedef {{head: {vars: string[]}, results?: {bindings: Record<string, Term>[]}, boolean?: boolean}} Answer */

const ROWS = 200;
const MOST_CHARACTERS = 200_000;

const form = find("#editor", HTMLFormElement);
const area = find("textarea", HTMLTextAreaElement);
const status = find("#status", HTMLElement);
const result = find("#result", HTMLElement);
const more = find("#more", HTMLButtonElement);
let running = new AbortController();

if (!("asked" in area.dataset)) area.value = localStorage.getItem("query") ?? area.value;
const editor = CodeMirror.fromTextArea(area, {
  mode: "sparql",
  theme: "site",
  lineNumbers: true,
  matchBrackets: true,
  screenReaderLabel: "Query",
  // Tab leaves the editor, as it does any other field.
  extraKeys: {
    "Ctrl-Enter": () => void run(),
    "Cmd-Enter": () => void run(),
    "Ctrl-Space": offer,
    Tab: false,
    "Shift-Tab": false,
  },
});

function offer() {
  editor.showHint({ hint: complete, completeSingle: false, closeCharacters: /[()[\]{};>,]/ });
}

/**
 * @param {string} accept
 * @param {AbortSignal | null} signal
 */
function send(accept, signal) {
  const body = new URLSearchParams({ query: editor.getValue() });
  return request("/sparql", { method: "POST", headers: { Accept: `${accept}, text/turtle;q=0.5` }, body, signal });
}

/**
 * @param {string} line
 * @param {"note" | "fault"} kind
 */
function report(line, kind = "note") {
  Object.assign(status, { textContent: line, className: kind });
}

async function run() {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const began = performance.now();
  report("Running…");
  result.hidden = more.hidden = true;
  try {
    const response = await send("application/sparql-results+json", signal);
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const summary = isJson ? showAnswer(await response.json()) : showText(await response.text());
    result.hidden = false;
    report(`${summary} in ${((performance.now() - began) / 1000).toFixed(2)} s`);
  } catch (fault) {
    if (!signal.aborted) report(messageOf(fault), "fault");
  }
}

/** @param {string} text */
function showText(text) {
  result.replaceChildren(Object.assign(document.createElement("pre"), { textContent: text.slice(0, MOST_CHARACTERS) }));
  return text.length > MOST_CHARACTERS ? "The start of the answer, which Download gives whole," : "Answered";
}

/** @param {Answer} answer */
function showAnswer({ head, results, boolean }) {
  if (!results) return showText(boolean ? "Yes" : "No");
  const rows = results.bindings;
  const table = document.createElement("table");
  const headings = head.vars.map((name) => Object.assign(document.createElement("th"), { textContent: name }));
  table
    .createTHead()
    .insertRow()
    .append(...headings);
  const body = table.createTBody();
  const showMore = () => {
    for (const row of rows.slice(body.rows.length, body.rows.length + ROWS)) {
      const line = body.insertRow();
      for (const name of head.vars) line.insertCell().append(cell(row[name]));
    }
    more.hidden = body.rows.length === rows.length;
  };
  more.onclick = showMore;
  showMore();
  result.replaceChildren(table);
  return `${rows.length.toLocaleString("en")} ${rows.length === 1 ? "row" : "rows"}`;
}

/** @param {Term | undefined} term */
function cell(term) {
  if (term?.type !== "uri") return typeof term?.value === "object" ? JSON.stringify(term.value) : (term?.value ?? "");
  const href = `/resource?${new URLSearchParams({ iri: term.value })}`;
  return Object.assign(document.createElement("a"), { href, textContent: shorten(term.value) });
}

async function download() {
  try {
    const file = await (await send("text/csv", null)).blob();
    const href = URL.createObjectURL(file);
    const name = file.type.includes("csv") ? "answer.csv" : "answer.ttl";
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
  } catch (fault) {
    report(messageOf(fault), "fault");
  }
}

editor.on("change", () => localStorage.setItem("query", editor.getValue()));
editor.on("inputRead", (_, change) => {
  const cursor = editor.getCursor();
  const inProse = /comment|string/.test(editor.getTokenTypeAt(cursor) ?? "");
  const before = editor.getLine(cursor.line).slice(0, cursor.ch);
  if (change.origin === "+input" && !inProse && /(\w:\w*|<\p{L}{2,})$/u.test(before)) offer();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});
find("#download", HTMLButtonElement).addEventListener("click", download);
