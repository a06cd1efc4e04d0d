import { Latest } from "./api.js";
import { announce, fill, h } from "./dom.js";
import { address, go, items } from "./route.js";
import { tiles, word } from "./tiles.js";
import { bar, count, field, figures, form, percent, remarks, table, wordInput } from "./widgets.js";

/** @import { View } from "./route.js" */
/** @typedef {{guess: string, feedback: string, words_left: number, risk: number, cost: number, luck: number, better: {guess: string, risk: number} | null}} Verdict */
/** @typedef {{won: boolean, mode: string, par: number, cost: number, luck: number, notes?: string[], guesses: Verdict[]}} Review */

/** @param {number} guesses saved */
function signed(guesses) {
  return Math.abs(guesses) < 0.005 ? "0.00" : `${guesses > 0 ? "+" : "−"}${Math.abs(guesses).toFixed(2)}`;
}

/**
 * A bar to the right for guesses saved, and to the left for guesses lost.
 * @param {number} saved
 * @param {number} scale
 */
function swing(saved, scale) {
  return h("div", { class: "swing" }, h("span", {}, signed(saved)),
    h("span", { class: "track loss" }, bar(Math.max(0, -saved) / scale)), h("span", { class: "track gain" }, bar(Math.max(0, saved) / scale)));
}

/** @param {Verdict} v */
function remark(v) {
  const safer = v.better && v.risk - v.better.risk >= 0.0005 && `, with a risk of ${percent(v.better.risk)}, not ${percent(v.risk)}`;
  return h("div", { class: "soft" }, v.words_left > 0 ? `${count(v.words_left, "word")} left` : "Solved", v.better && [". Better: ", word(v.better.guess), safer]);
}

/** @returns {View} */
export function review() {
  const result = h("section", { id: "result", class: "card stack", "aria-label": "Result" });
  const fields = {
    words: field("words", "The words that you played", wordInput({ placeholder: "crane doubt thumb plumb" })),
    answer: field("answer", "The answer, if you missed it", wordInput()),
    share: field("share", "Share text, if you like", h("textarea", { rows: 4 })),
  };
  const hard = h("input", { type: "checkbox" });
  const latest = new Latest(result);
  const submit = () => {
    const words = items(fields.words.control.value).join(",");
    if (words) go({ words, answer: fields.answer.control.value.trim(), share: fields.share.control.value, mode: hard.checked ? "hard" : "" });
    else fields.words.complain("type the words in order; the colours alone do not tell them");
  };
  const invite = () => fill(result, h("p", { class: "soft" }, "Each guess gets a figure for skill and one for luck. ",
    h("a", { href: address("review", { words: "crane,doubt,thumb,plumb" }) }, "See an example")));

  /** @param {Review} r */
  function report(r) {
    const outcome = `${r.won ? "Solved" : "Not found"} in ${r.guesses.length}${r.mode === "hard" ? ", in hard mode" : ""}`;
    const scale = Math.max(0.5, ...r.guesses.flatMap((v) => [v.cost, Math.abs(v.luck)]));
    fill(result, h("h2", { class: "headline" }, outcome), remarks(r.notes),
      figures([["Best play expects", r.par.toFixed(2)], ["Skill", signed(-r.cost)], ["Luck", signed(r.luck)]]),
      table(["Guess", "Skill", "Luck"], r.guesses.map((v) => [h("div", {}, tiles(`${v.guess}:${v.feedback}`), remark(v)), swing(-v.cost, scale), swing(v.luck, scale)]), { class: "verdicts" }),
      h("p", { class: "soft" }, "Both are in guesses. Skill is what a guess lost against the best one, so 0 is perfect. Luck is what its colours saved against expectation."));
    announce(`${outcome}. Skill ${signed(-r.cost)}, luck ${signed(r.luck)}.`);
  }

  return {
    title: "Review",
    content: [
      h("h1", {}, "Review a game"),
      h("p", { class: "lead" }, "How much was skill, and how much was luck?"),
      h("div", { class: "columns" },
        h("section", { class: "card", "aria-label": "Your game" }, form(submit, Object.values(fields).map((f) => f.element),
          h("div", { class: "line spread" }, h("label", {}, hard, "Hard mode"), h("button", { class: "primary" }, "Review")))),
        result),
    ],
    show(state) {
      for (const [name, f] of Object.entries(fields)) {
        f.control.value = name === "words" ? items(state.words).join(" ") : (state[name] ?? "");
        f.complain("");
      }
      hard.checked = state.mode === "hard";
      latest.cancel();
      if (!state.words) {
        invite();
        return;
      }
      fill(result, h("p", {}, "Playing every game out…"));
      latest.call("wordle/review", { words: items(state.words), answer: state.answer, share: state.share, mode: state.mode }, report, (problem) => {
        invite();
        (problem.field === "answer" || problem.field === "share" ? fields[problem.field] : fields.words).complain(problem.message);
      });
    },
    leave: () => latest.cancel(),
  };
}
