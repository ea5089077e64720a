import { find, request } from "./dom.js";

const KEYWORDS = `SELECT DISTINCT WHERE FILTER OPTIONAL UNION MINUS VALUES BIND GRAPH SERVICE EXISTS GROUP ORDER HAVING
  LIMIT OFFSET DESC PREFIX CONSTRUCT DESCRIBE ASK COUNT SAMPLE GROUP_CONCAT CONTAINS STRSTARTS LCASE REGEX BOUND`.split(
  /\s+/,
);
const BORROWED = `rdf:type rdf:subject rdf:predicate rdf:object rdfs:label skos:altLabel skos:definition prov:value
  prov:wasDerivedFrom prov:wasQuotedFrom prov:wasGeneratedBy gn:countryCode gn:parentFeature text:query`.split(/\s+/);
const MOST_HINTS = 50;

/** @param {string} list */
const options = (list) => [...find(list, HTMLDataListElement).options];
const prefixes = options("#prefixes");

/**
 * The prefixed name of an IRI, or the IRI if it has none.
 * @param {string} iri
 */
export function shorten(iri) {
  const prefix = prefixes.find((each) => iri.startsWith(each.value));
  return prefix ? `${prefix.text}:${iri.slice(prefix.value.length)}` : iri;
}

const meanings = new Map([
  ...[...KEYWORDS, ...BORROWED].map((word) => /** @type {const} */ ([word, ""])),
  ...options("#terms")
    .filter((term) => shorten(term.value) !== term.value)
    .map((term) => /** @type {const} */ ([shorten(term.value), term.text])),
]);

/**
 * @param {string} text what is put in
 * @param {string} shown
 * @param {string} meaning
 * @returns {CodeMirror.Hint}
 */
function hint(text, shown, meaning) {
  const gloss = Object.assign(document.createElement("small"), { textContent: meaning });
  return { text, render: (item) => item.append(shown, gloss) };
}

/** @param {string} name */
async function entities(name) {
  const list = document.createElement("ul");
  list.innerHTML = await request(`/suggest?${new URLSearchParams({ q: name })}`).then(
    (response) => response.text(),
    () => "",
  );
  return [...list.querySelectorAll("li")].map((item) =>
    hint(`<${item.dataset.iri}>`, item.firstChild?.textContent ?? "", item.lastChild?.textContent ?? ""),
  );
}

/**
 * Completes a variable, keyword or term; after "<", the name of an entity becomes its IRI.
 * @param {CodeMirror.Editor} editor
 * @returns {Promise<CodeMirror.Hints>}
 */
export async function complete(editor) {
  const to = editor.getCursor();
  const before = editor.getLine(to.line).slice(0, to.ch);
  const word = /(<\p{L}[\p{L}\p{N} .-]*|[?$]?[\w:]*)$/u.exec(before)?.[0] ?? "";
  const from = CodeMirror.Pos(to.line, to.ch - word.length);
  if (word.startsWith("<")) return { from, to, list: await entities(word.slice(1)) };
  const typed = word.toLowerCase();
  const known = /^[?$]/.test(word) ? new Set(editor.getValue().match(/[?$]\w+/g)) : meanings.keys();
  const names = [...known].filter(
    (name) => name.toLowerCase().startsWith(typed) || name.toLowerCase().includes(`:${typed}`),
  );
  // A word that is whole needs no list, which would take the next Enter.
  const whole = !/^[?$]/.test(word) && names.some((name) => name === word);
  const list = (whole ? [] : names)
    .filter((name) => name !== word)
    .sort()
    .slice(0, MOST_HINTS)
    .map((name) => hint(name, name, meanings.get(name) ?? ""));
  return { from, to, list };
}
