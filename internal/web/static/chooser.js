import { Latest } from "./api.js";
import { h } from "./dom.js";
import { examples } from "./examples.js";
import { address } from "./route.js";
import { field, form, select } from "./widgets.js";

const families = {
  sudoku: "Sudoku", jigsaw: "Jigsaw", diagonal: "Diagonal", killer: "Killer", latin: "Latin square", kenken: "KenKen", futoshiki: "Futoshiki",
  towers: "Towers", kakuro: "Kakuro", hidato: "Hidato", numbrix: "Numbrix", slitherlink: "Slitherlink",
};

/**
 * The three ways to get a puzzle: paste one, generate one, or pick an example.
 * @param {(puzzle: string) => void} open
 */
export function chooser(open) {
  const pasted = field("puzzle", "A grid, a link or a game ID", h("textarea", { rows: 7, class: "code", spellcheck: "false", wrap: "off" }));
  const family = field("family", "Family", select(families));
  const level = field("level", "Level", select({ easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", extreme: "Extreme" }));
  const size = field("size", "Size", h("input", { placeholder: "usual", autocomplete: "off" }));
  const generator = h("section", { class: "card stack" });
  const latest = new Latest(generator);
  level.control.value = "medium";

  function generate() {
    const typed = size.control.value.trim();
    level.complain("");
    size.complain(/^(\d{1,3}(x\d{1,3})?)?$/.test(typed) ? "" : "type a side such as 6, or rows and columns such as 6x8");
    if (size.control.ariaInvalid === "true") return;
    const request = { family: family.control.value, level: level.control.value, size: typed, seed: Math.floor(Math.random() * 2 ** 32) };
    latest.call("grid/generate", request, (made) => open(made.puzzle), (problem) => (problem.field === "size" ? size : level).complain(problem.message));
  }
  generator.append(h("h2", {}, "Generate one"), form(generate, family.element, level.element, size.element, h("p", {}, h("button", { id: "generate", class: "primary" }, "Generate"))));

  const submit = () => (pasted.control.value.trim() ? open(pasted.control.value) : pasted.complain("paste a puzzle first, or pick an example"));
  return {
    pasted,
    cancel: () => latest.cancel(),
    element: h("div", { class: "choices" },
      h("section", { class: "card stack" }, h("h2", {}, "Paste a puzzle"), form(submit, pasted.element, h("p", {}, h("button", { id: "open", class: "primary" }, "Open")))),
      generator,
      h("section", { class: "card stack" }, h("h2", {}, "Pick an example"), h("ul", { id: "examples", class: "line plain" },
        Object.entries(examples).map(([name, puzzle]) => h("li", {}, h("a", { class: "button", href: address("grid", { puzzle }) }, name)))))),
  };
}
