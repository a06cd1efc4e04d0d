// The panels that teach: a hint in stages, and the explanation step by step.

import { announce, fill, h } from "./dom.js";
import { button, sentence } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Note } from "./work.js" */
/** @typedef {{title: string, text: string, parts?: Frame[], svg?: string}} Frame */
/** @typedef {{mistake: boolean, stages: string[], move: Note, erased: boolean, look?: string, steps: Frame[]}} Hint */
/** @typedef {{steps: number, outline: {first: number, last: number, title: string}[], frame: Frame}} Step */

/**
 * @param {Frame[] | undefined} frames
 * @returns {Child}
 */
function parts(frames) {
  return frames && h("ul", { class: "parts" }, frames.map((f) => h("li", {}, f.title && h("strong", {}, `${f.title}. `), f.text, parts(f.parts))));
}

/** @param {Frame} frame */
function telling(frame) {
  return [h("h3", {}, frame.title), h("p", {}, frame.text), parts(frame.parts)];
}

/**
 * @param {number} at counted from 1
 * @param {number} last
 * @param {string} label
 * @param {(to: number) => void} move
 */
function stepper(at, last, label, move) {
  /** @type {(name: string, to: number) => HTMLElement} */
  const turn = (name, to) => button(name, () => to >= 1 && to <= last && move(to), { id: name.toLowerCase(), "aria-disabled": to < 1 || to > last });
  return h("div", { class: "line spread" }, turn("Previous", at - 1), h("span", { class: "soft" }, label), turn("Next", at + 1));
}

function key() {
  const roles = { place: "placed", remove: "removed", base: "pattern, or true", cover: "acted through, or false", fin: "fin or pivot" };
  return h("ul", { class: "key line plain soft" }, Object.entries(roles).map(([role, meaning]) => h("li", { "--swatch": `var(--draw-${role})` }, meaning)));
}

/**
 * Shows a hint, one stage more at each press.
 * @param {HTMLElement} panel
 * @param {Hint} hint
 * @param {(svg: string) => void} draw
 * @param {() => void} take makes the hint's move
 */
export function showHint(panel, hint, draw, take) {
  const names = hint.mistake ? ["There is a mistake in", "What is wrong", "To mend it"] : ["Look at", "Technique", "The move"];
  const next = hint.mistake ? ["What is wrong?", "How do I mend it?", "Mend it"] : ["Which technique?", "Show the move", "Make the move"];

  /** @type {(stage: number, step: number) => void} */
  function render(stage, step) {
    const frame = stage === 3 ? hint.steps[step - 1] : undefined;
    fill(panel,
      h("dl", { class: `stages${hint.mistake ? " mistake" : ""}` }, names.slice(0, stage).map((name, i) => h("div", {}, h("dt", {}, name), h("dd", {}, sentence(hint.stages[i]))))),
      h("p", {}, button(next[stage - 1], stage === 3 ? take : () => render(stage + 1, 1), { id: "more", class: "primary", "data-key": "more" })),
      frame && hint.steps.length > 1 && stepper(step, hint.steps.length, `Step ${step} of ${hint.steps.length}`, (to) => render(3, to)),
      frame && [...telling(frame), key()]);
    const svg = frame?.svg ?? hint.look;
    if (svg) draw(svg);
    announce(`${names[stage - 1]}: ${hint.stages[stage - 1]}. ${frame?.text ?? ""}`);
  }
  render(1, 1);
  panel.querySelector("button")?.focus();
}

/**
 * @param {HTMLElement} panel
 * @param {Step} step
 * @param {number} at
 * @param {(to: number) => void} move
 */
export function showStep(panel, step, at, move) {
  const lines = [...step.outline, { first: step.steps + 1, last: step.steps + 1, title: "The solution" }];
  const jump = h("select", { "aria-label": "Go to a step", "data-key": "jump", onchange: () => move(Number(jump.value)) }, lines.map((line) =>
    h("option", { value: line.first, selected: line.first <= at && at <= line.last }, `${line.first}${line.last > line.first ? `–${line.last}` : ""}. ${line.title}`)));
  fill(panel, stepper(at, step.steps + 1, at > step.steps ? "The end" : `Step ${at} of ${step.steps}`, move), telling(step.frame), jump, key());
  announce(`${step.frame.title}. ${step.frame.text}`);
}
