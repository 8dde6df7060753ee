import type { ArenaMap } from '../looks';

/**
 * The Mistress's halls lie one above another. A silver stair joins them in a line; malachite
 * galleries swing out to the stone flowers.
 */
export const malachiteHall: ArenaMap = {
  look: 'malachiteHall',
  direction: 'up',
  text: `
s2 s2 m3 m4 s2 s2 c10 c9 m3 m4
s2 C9 ++ #p s2 s2 #s c9 m4 m4
m4 ++ ++ m4 s2 #p s2 s2 c10 #c
m3 s2 #p m3 s2 #l #S ++ m3 m4
F3 ++ m4 #t s1 m4 ++ ++ s2 c9
++ ++ m4 m4 s2 #s s2 #c c9 m4
m3 #B ++ #c s2 m4 F3 ++ c9 c9
m3 ++ ++ m3 s2 #s ++ ++ m4 #c
s2 s2 s2 #s s2 #c m3 m4 m4 m4
s1 #p c8 m3 .. .. .. .. m3 m3
C8 ++ m3 #s .. .. .. .. c8 #l
++ ++ m3 s2 s1 s1 #l c9 c9 s2
s1 m3 c9 #p #s s1 #l F2 ++ m3
s1 c8 G3 ++ ++ s1 m3 ++ ++ m3
m3 m3 ++ ++ ++ s1 #p m3 m2 m2
#t m3 ++ ++ ++ s1 #p #O ++ ++
m3 m2 #l c8 c8 s1 s1 ++ ++ ++
m3 m3 m3 m3 #t s1 #t ++ ++ ++
m2 m3 #p m2 .. .. .. .. c8 m3
m3 #B ++ m3 .. .. .. .. .. #l
m2 ++ ++ #s s2 #s c7 c7 m2 #p
m2 m2 #p c7 s1 #c c7 #s m2 m2
C7 ++ #c m2 s2 m2 F1 ++ s1 m2
++ ++ c7 m2 s2 #t ++ ++ #l m2
s2 s1 s2 #t s2 #c #S ++ m2 m2
#C ++ ++ #c s1 m2 ++ ++ m1 m2
++ ++ ++ m1 s1 c8 #c s2 m2 #t
++ ++ ++ #p s2 #l m1 m2 m2 c7
m2 #t .. .. .. .. .. #l s1 s1
m1 m2 m2 .. .. .. .. s2 s2 s1
c7 #t c6 m2 m2 #t s1 #s C6 ++
F1 ++ m1 #c #B ++ s1 s1 ++ ++
++ ++ m1 m2 ++ ++ s1 #t m1 m2
m2 m2 m2 #p #c #s s1 s2 m1 m1
s1 m1 m1 #R ++ c6 s1 #s F1 ++
s1 m1 #p ++ ++ #p s1 m2 ++ ++
s1 m1 m1 m1 .. .. s1 m2 m1 m1
s1 s1 $1 .. @@ .. .. #p m1 m1
`,
};
