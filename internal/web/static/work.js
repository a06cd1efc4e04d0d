// A player's work is a list of notes, each of which replaces any before it on its cell or edge.
// In the address, r2c3=5 is an entry, r2c3:1.5.7 pencil marks, r2c3= an empty cell, and
// r2c3top=1 a line.

import { items } from "./route.js";

/** @typedef {{row: number, col: number, edge?: string, value?: number, marks?: number[]}} Note */

/**
 * @param {string | undefined} written
 * @returns {Note[]}
 */
export function readWork(written) {
  return items(written).flatMap((item) => {
    const [, row, col, edge, sign, rest] = item.match(/^r(\d+)c(\d+)(top|left|bottom|right)?([=:])([\d.]*)$/) ?? [];
    if (!row) return [];
    const values = rest.split(".").filter(Boolean).map(Number);
    return [{ row: Number(row), col: Number(col), edge, ...(sign === "=" ? { value: values[0] } : { marks: values }) }];
  });
}

/** @param {Note[]} notes */
export function writeWork(notes) {
  return notes.map((n) => `r${n.row}c${n.col}${n.edge ?? ""}${n.marks?.length ? `:${n.marks.join(".")}` : `=${n.value || ""}`}`).join(",");
}

/**
 * Names the place of a note. An edge between two cells has one name.
 * @param {Note} n
 */
export function place(n) {
  const vertical = n.edge === "left" || n.edge === "right";
  return `${n.row + Number(n.edge === "bottom")} ${n.col + Number(n.edge === "right")} ${vertical}`;
}

/**
 * Keeps the last note for each place.
 * @param {Note[]} notes
 */
export function standing(notes) {
  return new Map(notes.map((n) => [place(n), n]));
}
