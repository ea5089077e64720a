import { find, isShortcut } from "./dom.js";
import { suggest } from "./suggest.js";

[...document.querySelectorAll("input")].filter((input) => input.dataset.suggest).forEach(suggest);

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && isShortcut(event)) {
    event.preventDefault();
    find("[role=search] input", HTMLInputElement).select();
  }
});

const narrow = document.querySelector("#narrow");
if (narrow instanceof HTMLInputElement) {
  narrow.addEventListener("input", () => {
    const words = narrow.value.toLowerCase().split(/\s+/);
    for (const question of document.querySelectorAll("[data-keywords]")) {
      const text = `${question.textContent} ${question.getAttribute("data-keywords")}`.toLowerCase();
      question.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
    }
  });
}
