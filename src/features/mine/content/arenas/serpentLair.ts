import type { ArenaMap } from '../looks';

/**
 * The Great Poloz left a coil of silver from wall to wall, with treasure in every bend. Gold cuts
 * straight through the coils.
 */
export const serpentLair: ArenaMap = {
  look: 'serpentLair',
  direction: 'down',
  text: `
m6 m6 #s .. @@ .. .. $1 s2 s2
m6 m6 s2 .. g2 .. m6 m6 s1 s2
#R ++ s2 #p g3 #s C12 ++ m6 #c
++ ++ s2 g2 g2 m6 ++ ++ s2 m6
#s #M ++ ++ g3 #c #S ++ #c m6
#s ++ ++ ++ g2 g3 ++ ++ g2 s2
#l ++ ++ ++ g3 #p g2 #c m6 s2
m7 s2 s3 m7 m7 s3 m6 s3 m7 #s
s3 s2 #c #B ++ g3 #t g2 g3 g2
m7 #p s3 ++ ++ g2 g3 F4 ++ g2
s3 C13 ++ s3 #s g3 #s ++ ++ g3
s3 ++ ++ #c s3 g3 g2 #O ++ ++
s3 s3 #t m7 #s g2 #c ++ ++ ++
#l m7 .. .. m7 g2 g3 ++ ++ ++
g3 #s .. .. m7 s3 s4 m7 s3 #c
g3 #S ++ s3 #p g3 #p g3 s3 s3
m8 ++ ++ s3 g2 g3 G6 ++ ++ s3
F5 ++ s4 #p g3 g3 ++ ++ ++ s3
++ ++ g3 #B ++ g2 ++ ++ ++ s3
s4 g3 #s ++ ++ g3 #c g3 s3 m7
#s g3 g3 .. .. .. .. .. .. #c
g3 s4 m7 s4 .. .. .. .. #p g3
s3 s4 #p m8 g3 #l #R ++ g3 g4
m8 s4 F6 ++ g3 m7 ++ ++ g3 #s
m8 #p ++ ++ g3 #c s4 s4 C13 ++
s3 s3 g3 #s g4 g3 s4 s4 ++ ++
#p s4 C14 ++ g3 #p g4 m8 m8 g3
m8 s4 ++ ++ g4 g3 g4 m8 m7 g3
g3 m8 s4 #t g3 #t s4 #l s4 s4
g4 #t s4 s5 s4 s4 s4 m8 m8 #p
#B ++ g4 #c g3 #s s4 g4 s4 s4
++ ++ g4 m8 g4 s4 F6 ++ #s m8
#c #M ++ ++ g4 #c ++ ++ s5 s5
#s ++ ++ ++ g4 g4 g3 #p s4 s4
m9 ++ ++ ++ g3 #l .. .. s4 s5
m9 s5 #c s4 g4 s4 .. .. s4 #s
g4 #p m8 s4 s4 s4 m9 s5 m8 m8
s5 m8 s4 #t g4 #s #R ++ m9 #p
m9 G7 ++ ++ g4 g3 ++ ++ s4 m9
s4 ++ ++ ++ g4 #l g3 s5 F7 ++
m9 ++ ++ ++ g4 s5 #S ++ ++ ++
m9 s5 #s s4 g4 #t ++ ++ m9 m9
#c s5 s5 s4 .. .. m9 #p g4 m9
s5 g4 #c m9 .. .. #p g4 g4 m10
`,
};
