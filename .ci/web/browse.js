// Uses the pages as a person would, and fails on any console error or request to another site.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

const [executablePath, address] = process.argv.slice(2);
assert.match(address ?? "", /^http:\/\/127\.0\.0\.1:\d+$/, "usage: browse.js CHROMIUM http://127.0.0.1:PORT");

const browser = await chromium.launch({
  executablePath,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
const page = await browser.newPage({ baseURL: address });
page.setDefaultTimeout(60_000);

/** @type {string[]} */
const faults = [];
page.on("console", (message) => message.type() === "error" && faults.push(`${page.url()}: ${message.text()}`));
page.on("pageerror", (error) => faults.push(`${page.url()}: ${error}`));
await page.route(
  (url) => url.origin !== address,
  (route) => {
    faults.push(`${page.url()} asked for ${route.request().url()}`);
    return route.abort();
  },
);

async function searchLeadsToEvidence() {
  await page.goto("/");
  await page.keyboard.press("/");
  await page.keyboard.type("madag");
  await page
    .getByRole("option")
    .first()
    .filter({ hasText: /^Madagascar country/ })
    .waitFor();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  const fact = page.locator("article", { hasText: "Batsirai struck Madagascar" }).first();
  assert.match(await fact.locator("mark.subject").innerText(), /Batsirai/);
  assert.equal(await fact.locator("mark.object").innerText(), "Madagascar");
  assert.equal(await fact.locator(".doi").getAttribute("href"), "https://doi.org/10.5555/example.drought-madagascar");
  assert.ok(await page.locator(".world use[href$=MG]").evaluate((country) => country.getBoundingClientRect().width));
}

async function aQuestionIsAnswered() {
  await page.goto("/ask");
  await page.getByLabel("Filter the questions").fill("teleconnection affect");
  await page.locator(".questions a:visible").click();
  await page.getByLabel("Place").fill("Kenya");
  await page.keyboard.press("Enter");
  await page.locator(".answer blockquote", { hasText: "affects Kenya" }).first().waitFor();
}

async function aKeyDecidesAndAnotherUndoes() {
  await page.goto("/review");
  await page.getByLabel("Your name").fill("Browser check");
  await page.locator(".task", { hasText: "Springfield" }).focus();
  await page.keyboard.press("1");
  await page.getByRole("status").getByText("Saved: Springfield").waitFor();
  assert.doesNotMatch(await (await page.request.get("/review")).text(), /Springfield/);
  await page.keyboard.press("u");
  await page.getByRole("status").getByText("Undone.").waitFor();
  assert.match(await (await page.request.get("/review")).text(), /Springfield/);
}

async function theEditorCompletesAndRuns() {
  await page.goto("/editor");
  await page.locator(".CodeMirror").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText('SELECT ?name ("<b>bold</b>" AS ?markup) { ?thing rdfs:label ?name ; ');
  for (const [typed, offered] of [
    ["cg:influencesReg", "cg:influencesRegion"],
    [" <Kenya", "Kenya"],
  ]) {
    await page.keyboard.type(typed);
    await page.locator(".CodeMirror-hint-active", { hasText: offered }).waitFor();
    await page.keyboard.press("Enter");
  }
  await page.keyboard.type(" }");
  await page.keyboard.press("ControlOrMeta+Enter");
  await page.getByRole("cell", { name: "Indian Ocean Dipole" }).waitFor();
  assert.equal(await page.getByRole("cell").nth(1).innerText(), "<b>bold</b>");
}

async function everyPageFitsANarrowScreen() {
  await page.setViewportSize({ width: 375, height: 700 });
  const paths = "/ /papers /datasets /map /gates /ask/facts /search?q=drought /id/model/cesm2 /ontology/Model /review";
  for (const path of paths.split(" ")) {
    await page.goto(path);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, path);
  }
}

try {
  for (const step of [
    searchLeadsToEvidence,
    aQuestionIsAnswered,
    aKeyDecidesAndAnotherUndoes,
    theEditorCompletesAndRuns,
    everyPageFitsANarrowScreen,
  ]) {
    await step();
    assert.deepEqual(faults, []);
    console.log(`${step.name}: ok`);
  }
} finally {
  await browser.close();
}
