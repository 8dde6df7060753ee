import type { ArenaMap } from '../looks';

/**
 * The last climb. A chimney of gold goes straight to the sky; silver ledges cross it from side to
 * side, and the richest finds lie at their ends.
 */
export const skyPeak: ArenaMap = {
  look: 'skyPeak',
  direction: 'up',
  text: `
g7 s7 s7 s7 g7 g7 s6 g7 g7 g7
g7 #c s7 s7 #p g7 s6 g7 #t g7
g7 g7 #p s7 g7 g6 #l C18 ++ g7
#S ++ s7 s7 #s g6 g7 ++ ++ g7
++ ++ #p s6 g6 #p g7 #p g7 g7
g7 g7 .. .. g7 #p g7 g7 F8 ++
#c s6 .. .. g7 #p #R ++ ++ ++
g6 s6 #p g6 g6 g7 ++ ++ g7 g7
s6 F9 ++ g6 g7 #s s6 g7 #s g7
s7 ++ ++ #p g6 s6 G8 ++ ++ g6
s6 g6 #R ++ g6 #c ++ ++ ++ #t
s7 #c ++ ++ g6 g6 ++ ++ ++ g6
s6 s6 s6 #s g6 #c g7 #l #R ++
g7 #c g6 g6 g6 #t s6 #s ++ ++
C16 ++ s7 s6 g6 g7 .. .. g6 g6
++ ++ s6 #t g7 #l .. .. g6 #t
g6 g6 #t s6 g6 #c g6 #p s6 g6
g6 #M ++ ++ g5 g6 F8 ++ g5 s6
#c ++ ++ ++ g6 #s ++ ++ #p s6
#p ++ ++ ++ g6 g6 #R ++ s5 s6
#p #p #c s6 g5 #t ++ ++ g5 #c
#B ++ g6 #c g5 s5 s6 s6 s6 g6
++ ++ s5 s6 .. .. #l #t C16 ++
g6 s5 s5 #p .. .. s6 s5 ++ ++
g6 s6 F7 ++ g5 g6 #s g5 g6 #t
#p s5 ++ ++ #p g5 g5 #C ++ ++
g5 s6 #s g5 g5 g5 #s ++ ++ ++
g5 G8 ++ ++ #s g6 g6 ++ ++ ++
s5 ++ ++ ++ g5 g5 #t g5 g5 g5
g5 ++ ++ ++ #p g5 g5 g5 #S ++
g5 s5 g5 g5 s5 g5 #p g5 ++ ++
s5 #s s5 s5 #c g5 .. .. #s #s
g4 g5 g5 #p s4 g5 .. .. s4 #s
F6 ++ #c #S ++ g5 #s s5 s5 s5
++ ++ s5 ++ ++ g5 g4 C16 ++ s5
g5 g5 #s s5 #s g5 #s ++ ++ s5
#C ++ ++ g4 g4 g5 g4 #S ++ s5
++ ++ ++ g5 #p g4 #p ++ ++ g5
++ ++ ++ #c #t g5 s5 g4 s5 s4
#p #p #s s4 .. g4 #s s5 g5 g5
#R ++ g4 s5 .. .. #l F7 ++ g4
++ ++ s4 #l .. g4 #s ++ ++ g5
g4 s5 s4 #s g4 g4 g4 g4 #c g4
g5 s4 C16 ++ #c g4 #c #C ++ ++
#p g5 ++ ++ g4 g4 g5 ++ ++ ++
s5 s5 #t g4 #s g5 #p ++ ++ ++
g5 s3 s4 s4 .. g4 .. g4 g4 g4
g4 g4 $1 .. .. @@ .. #p g4 g4
`,
};
