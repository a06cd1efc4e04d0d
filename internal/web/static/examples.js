// Each has one solution. Most were made by deduce grid generate.

export const examples = {
  "Sudoku": ".......59...59314....6..73.....1...2.6127598.7...3.....96..7....34829...28.......",
  "Sudoku with chains": ".....24......39..643..87.1..1....693.........267....4..4.32..787..54......17.....",
  "Variant Sudoku": `deduce 1 sudoku 9x9
title Thermometers, arrows and dots
grid
. 6 . . . . . . 3
4 . . . . . . 2 7
. 9 . . . . 5 . .
. . 9 2 . . 1 . .
. . . . . . . . .
. . 6 . . 9 . . .
. . . . . . 4 5 .
. . . . 4 . 8 . 9
. . 1 5 . . . 3 .
thermometer r1c1-r1c4
thermometer r9c9-r9c6
thermometer r4c4-r6c6
arrow r3c7 -> r2c8 r1c9
arrow r7c3 -> r8c2 r9c1
difference r5c1 r5c2
difference r5c8 r5c9
ratio r2c5 r3c5
ratio r7c5 r8c5`,
  "Pandiagonal": `deduce 1 pandiagonal 7x7
grid
. . . . 5 . .
. 4 . . . . .
. 6 . . . . .
. . 2 . . . .
. . 4 . . . 1
. . 6 7 . 2 .
. . . . . 4 .`,
};
