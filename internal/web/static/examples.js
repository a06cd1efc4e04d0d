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
  "Jigsaw": `deduce 1 jigsaw 9x9
regions
  a b b b b b c c c
  a a a d d b c e c
  a f a a d b c e c
  f f f a d b c e e
  f f f a d b c e e
  g f f h d d e e i
  g g h h h d i e i
  g g h h h d i i i
  g g g g h h i i i
grid
  . . . . . . . . .
  . 2 . . 5 9 . . .
  4 . . . . 7 . . .
  8 . . . . 1 . . .
  . 9 . 6 . . 2 . .
  . . . 8 . . . . .
  . . . . 7 . 5 1 .
  5 . . . . 8 . . .
  . . . . . . 3 7 .
end`,
  "Diagonal": `deduce 1 diagonal 9x9
grid
  1 . 7  6 . .  . . .
  . 6 .  . 9 .  . . 5
  . . .  . . 8  6 . .
  . . .  . . .  5 . 8
  . . .  . . .  . . 9
  3 . .  . 2 .  . . .
  . . .  . . .  . . 3
  . . .  . . 2  . 4 1
  . . .  . . 1  2 . .
end`,
  "Killer": `deduce 1 killer 9x9
cages
   a  a  b   b  c  c   d  e  e
   f  a  g   h  c  i   d  d  e
   f  g  g   h  j  i   k  k  l
   m  n  n   o  j  p   p  l  l
   m  n  q   o  r  r   s  s  t
   u  v  q   o  w  w   s  x  t
   u  v  q   y  y  z   z  x  t
   u aa aa  ab ab  z  ac ad  t
  ae ae af  af ag ac  ac ad ad
  a=17 b=13 c=14 d=12 e=12 f=10 g=14 h=9 i=9
  j=12 k=15 l=18 m=5 n=14 o=14 p=9 q=20 r=11
  s=9 t=21 u=17 v=9 w=7 x=16 y=3 z=17 aa=11
  ab=8 ac=20 ad=12 ae=13 af=7 ag=7
end`,
  "Latin square": `deduce 1 latin 7x7
grid
  . 6 3 . . . 7
  . . 5 . 3 . 6
  . 2 . 7 . . .
  6 . 7 . 1 . .
  4 . . . . 2 .
  . . . 3 . . 5
  . 4 . 5 . . .
end`,
  "Pandiagonal": `deduce 1 pandiagonal 7x7
grid
. . . . 5 . .
. 4 . . . . .
. 6 . . . . .
. . 2 . . . .
. . 4 . . . 1
. . 6 7 . 2 .
. . . . . 4 .`,
  "KenKen": `deduce 1 kenken 6x6
cages
  a b c d d e
  a b c f g e
  a h c f i j
  h h k k i j
  l l m m i n
  o o m p p n
  a=10+ b=3- c=9+ d=2- e=3/ f=3x g=5+ h=60x i=12x
  j=5x k=24x l=4/ m=10x n=12x o=8+ p=8+
end`,
  "Futoshiki": `deduce 1 futoshiki 6x6
grid
  . 4 . . . .
  . . . . 5 .
  . . . . . .
  . . . . . 5
  . . 3 . . .
  . . 1 . . .
r1c2 < r1c3
r2c4 < r1c4
r2c4 < r2c3
r3c1 < r4c1
r3c4 < r3c5
r4c1 < r5c1
r4c4 < r5c4
r5c1 < r5c2
r5c4 < r5c5
r6c1 < r6c2
end`,
  "Towers": `deduce 1 towers 6x6
grid
  . . 4 . 1 .
  . . 1 . . .
  . . 6 . . .
  . . . . . .
  . . . . . .
  . 6 . . . .
bottom . . . . 3 5
left   4 . . . . .
right  . . . . 2 4
end`,
  "Kakuro": `deduce 1 kakuro 10x10
grid
      x     x     x     x    6\\   26\\     x     x   42\\   20\\
      x    8\\   36\\  19\\7     .     .     x   \\17     .     .
    \\21     .     .     .     .     .   24\\    \\7     .     .
     \\6     .     .     .  21\\9     .     .   \\16     .     .
    \\36     .     .     .     .     .     .  20\\4     .     .
      x 25\\17     .     .     .  30\\6     .     .     .   11\\
     \\4     .     .   \\38     .     .     .     .     .     .
    \\15     .     .   \\17     .     .  17\\7     .     .     .
    \\17     .     .     x   \\34     .     .     .     .     .
    \\13     .     .     x   \\14     .     .     x     x     x
end`,
  "Hidato": `deduce 1 hidato 8x8
grid
  56  .  .  . 13  2  4  .
   . 57 61 16 12  1  .  .
   . 62  . 60  .  .  .  8
  51  .  .  .  .  .  .  .
   .  .  . 64 19  .  . 23
   . 41  .  .  . 20 22  .
  44  . 48 33  .  .  . 29
   . 46  .  . 32  . 30  .
end`,
  "Numbrix": `deduce 1 numbrix 9x9
grid
  33  .  .  .  .  .  .  .  .
   . 31  .  . 48  . 44  .  .
  27  .  .  . 47  .  . 64  .
   .  .  .  . 52  .  .  .  .
   .  .  .  .  .  .  .  .  .
   .  . 10  .  .  .  . 81  .
   .  .  .  .  . 78 79  .  .
   .  .  .  7  .  . 74  .  .
  21  .  .  .  .  .  1  .  .
end`,
  "Slitherlink": `deduce 1 slitherlink 7x7
grid
  . 2 2 3 . . 2
  1 . . . . 1 2
  1 . . 3 . . 2
  . 3 . 3 . . .
  3 . 3 . . 3 .
  2 . . 1 2 . 2
  . . . . . . .
end`,
};
