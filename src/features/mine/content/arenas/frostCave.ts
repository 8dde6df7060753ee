import type { ArenaMap } from '../looks';

/**
 * Ice has split the rock into caves. Silver plugs the short gaps between them; malachite goes the
 * long way round, by the hoards.
 */
export const frostCave: ArenaMap = {
  look: 'frostCave',
  direction: 'down',
  text: `
m3 m3 m2 #p .. @@ .. .. $1 c10
m3 m3 m3 m3 .. .. s3 #c c10 c10
s3 m3 #t #B ++ #s s3 s3 s3 #c
#l m4 c10 ++ ++ c10 s3 s3 #B ++
c11 m3 #t s3 c11 #s s3 #l ++ ++
c10 m3 m3 C10 ++ c10 s4 s4 c11 c10
#c c10 m4 ++ ++ #p .. .. #s s4
#p #s m3 #s s4 c11 .. .. .. s4
#O ++ ++ m3 m4 #s .. .. s3 #l
++ ++ ++ #p m3 s4 c11 #p s4 s4
++ ++ ++ s4 s4 c11 F4 ++ s4 #t
c11 s4 .. .. m5 #p ++ ++ s4 c11
c11 .. .. .. #l c11 m5 #s s4 s4
c11 m5 .. #s #M ++ ++ m4 s4 #c
#p m4 c11 c12 ++ ++ ++ #t s4 m4
m4 m5 #s c12 ++ ++ ++ s4 s4 m4
c11 m5 m4 m5 #s #s #c .. .. m5
G4 ++ ++ m5 #s #B ++ .. .. ..
++ ++ ++ s5 m4 ++ ++ s4 .. #p
++ ++ ++ m5 s4 #l #s s5 c12 m5
s4 s4 #t c11 m5 s5 c11 s4 #c s4
s4 #B ++ #c m5 #c c12 s5 s5 s4
s4 ++ ++ s4 s5 .. .. s5 #c c13
s4 m6 m5 #c .. .. .. .. s5 c13
s5 #c s5 #s #c .. .. m5 m5 m6
s4 s4 s5 m6 #S ++ #c s5 #s m5
F4 ++ s5 #s ++ ++ C11 ++ c12 s5
++ ++ s5 #p s5 s5 ++ ++ m5 s5
s5 #s s6 s6 #C ++ ++ #s m5 #c
s5 s5 s6 #l ++ ++ ++ s5 m6 s5
s5 .. .. #p ++ ++ ++ m6 m6 m6
s5 .. .. .. s5 s5 #t m6 #p m7
s5 #c .. s6 #c G4 ++ ++ c13 s6
#B ++ s5 s6 #p ++ ++ ++ s5 m6
++ ++ #s s5 s6 ++ ++ ++ s5 #l
s5 s6 s6 s6 #l m7 #s s6 s5 m6
C12 ++ s6 s6 #s F4 ++ #c m7 m7
++ ++ #l s5 c13 ++ ++ m7 m7 m7
c13 c14 #s s5 #p m6 #p m7 #c c14
c14 c14 c14 s6 s6 m7 m7 m7 s6 c13
`,
};
