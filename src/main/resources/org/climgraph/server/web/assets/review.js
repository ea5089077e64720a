import { find, isShortcut, messageOf, request } from "./dom.js";

const NOTICE_MILLISECONDS = 5000;

const tasks = [...document.querySelectorAll("article")];
const status = find("#status", HTMLElement);
const curator = find("#by", HTMLInputElement);
const note = find("#note", HTMLInputElement);
const token = find("#token", HTMLInputElement);
const dialog = find("#choose", HTMLDialogElement);
const target = find("#target", HTMLInputElement);

/** The tasks decided on this page, the latest last. @type {HTMLElement[]} */
const decided = [];
let current = tasks[0];
let waiting = 0;
/** Decisions are sent one after another, so the curator need not wait for them. */
let queue = fetchToken();

async function fetchToken() {
  const response = await fetch("/token");
  const text = await response.text();
  if (response.ok) token.value = text;
  else if (response.status === 401) token.parentElement?.removeAttribute("hidden");
  else {
    status.textContent = text;
    for (const button of document.querySelectorAll(".task button")) button.setAttribute("disabled", "");
  }
}

/**
 * @param {string} path
 * @param {Record<string, string>} fields
 */
async function post(path, fields) {
  const headers = { Authorization: `Bearer ${token.value}` };
  const body = new URLSearchParams({ ...fields, by: curator.value });
  return (await request(path, { method: "POST", headers, body })).text();
}

/** @param {() => Promise<string>} work gives the line to show when it is done */
function enqueue(work) {
  waiting++;
  status.textContent = "Saving…";
  queue = queue.then(async () => {
    try {
      const line = await work();
      status.textContent = line;
      setTimeout(() => status.textContent === line && status.replaceChildren(), NOTICE_MILLISECONDS);
    } catch (fault) {
      status.textContent = `Not saved: ${messageOf(fault)}`;
    }
    waiting--;
  });
}

function isSigned() {
  if (curator.value.trim()) return true;
  status.textContent = "First give your name, then press Enter.";
  curator.focus();
  return false;
}

/** @param {HTMLElement | undefined} task */
function select(task) {
  if (!task) return;
  current?.classList.remove("current");
  current = task;
  task.classList.add("current");
}

/** @param {number} step */
function move(step) {
  if (current) (tasks[tasks.indexOf(current) + step] ?? current).focus();
}

/**
 * @param {HTMLElement} task
 * @param {string} words the decision, as its button has it
 * @param {Record<string, string>} fields
 */
function decide(task, words, fields) {
  const sent = { item: task.dataset.item ?? "", note: note.value, ...fields };
  const outcome = find(".outcome b", HTMLElement, task);
  note.value = "";
  outcome.textContent = words;
  outcome.className = "good";
  task.classList.add("decided");
  task.querySelector(".fault")?.remove();
  decided.push(task);
  move(1);
  enqueue(async () => {
    try {
      task.dataset.decision = await post("/review/decide", sent);
      return `Saved: ${words}`;
    } catch (fault) {
      // The curator may be some tasks further on, so the reason stays with this one.
      reopen(task);
      task.append(Object.assign(document.createElement("p"), { className: "fault", textContent: messageOf(fault) }));
      throw fault;
    }
  });
}

/** @param {HTMLElement} task */
function reopen(task) {
  task.classList.remove("decided");
  delete task.dataset.decision;
  if (decided.includes(task)) decided.splice(decided.indexOf(task), 1);
}

/** @param {() => HTMLElement | undefined} which is asked once the earlier decisions are in */
function undo(which) {
  enqueue(async () => {
    const task = which();
    if (!task?.dataset.decision) return "There is nothing to undo.";
    await post("/review/undo", { decision: task.dataset.decision });
    reopen(task);
    task.focus();
    return "Undone.";
  });
}

/**
 * @param {HTMLElement} task
 * @param {string} end which end of a fact, or empty for a mention
 */
function relink(task, end) {
  target.value = "";
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue !== "link") return;
    decide(task, `Linked to ${target.value}`, {
      action: "relink",
      item: task.dataset.item + end,
      target: target.value,
    });
  };
  dialog.showModal();
}

for (const task of tasks) {
  task.addEventListener("focusin", () => select(task));
  task.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !isSigned()) return;
    select(task);
    const { action, end, target = "" } = button.dataset;
    const words = [...button.childNodes].slice(1).map((part) => part.textContent);
    if (action) decide(task, words.join("").trim(), { action, target });
    else if (end !== undefined) relink(task, end);
    else undo(() => task);
  });
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && [curator, note, token].some((field) => field === event.target)) current?.focus();
  if (!isShortcut(event) || !current) return;
  const key = event.key.toLowerCase();
  if (key === "j" || key === "k") move(key === "j" ? 1 : -1);
  else if (event.repeat) return;
  else if (key === "u") {
    if (isSigned()) undo(() => decided.at(-1) ?? current);
  } else if (!current.classList.contains("decided")) {
    const button = [...current.querySelectorAll("button")].find((each) => each.dataset.key === key);
    if (!button) return;
    event.preventDefault();
    button.click();
  }
});

// What was decided has left the queue, so the next page begins that much earlier.
const next = document.querySelector("a[rel=next]");
if (next instanceof HTMLAnchorElement) {
  next.addEventListener("click", async (event) => {
    event.preventDefault();
    await queue;
    const address = new URL(next.href);
    address.searchParams.set("queue", `${Number(address.searchParams.get("queue")) - decided.length}`);
    if (address.href === location.href) location.reload();
    else location.assign(address);
  });
}

window.addEventListener("beforeunload", (event) => {
  if (waiting > 0) event.preventDefault();
});
curator.value = localStorage.getItem("curator") ?? "";
curator.addEventListener("input", () => localStorage.setItem("curator", curator.value));
select(current);
