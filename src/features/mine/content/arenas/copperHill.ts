import type { ArenaMap } from '../looks';

/**
 * Two shafts part at a stone spine: hard malachite on the left, and on the right a long stair of
 * copper past the chests.
 */
export const copperHill: ArenaMap = {
  look: 'copperHill',
  direction: 'down',
  text: `
c1 c1 #p .. .. @@ .. $1 c1 c1
c2 c1 m1 .. .. .. k5 c1 c1 c1
m1 #s m1 #c #R ++ c1 #t c1 c1
m1 k5 m1 c1 ++ ++ c1 k5 c2 c1
C3 ++ m1 #c c1 c1 k6 k5 k5 #p
++ ++ m1 #t c2 c2 #s C3 ++ k5
c2 #s m2 #t c2 c2 c1 ++ ++ c2
c2 m1 m1 #p c2 k6 c2 .. .. #s
#S ++ m1 #M ++ ++ c2 .. .. k6
++ ++ m2 ++ ++ ++ #c c2 c2 k6
m2 c2 m2 ++ ++ ++ c3 c2 c3 k6
m1 #p .. .. c3 #l c3 c3 k6 #t
k6 k7 .. .. #c F1 ++ c3 k6 k6
k7 #p m1 k6 c3 ++ ++ #p k7 k7
c3 c3 m2 #l m1 c3 c3 .. .. c3
F1 ++ m1 #s #R ++ c3 .. .. c3
++ ++ m2 c4 ++ ++ #s c3 #s m2
c4 #c m1 #c c3 c3 c4 c4 m2 m2
k7 c3 m2 m2 #p c4 c4 k7 #c m2
#R ++ #t m2 #t c4 #t c4 c4 m2
++ ++ c4 m3 c4 c4 #O ++ ++ c4
c4 c4 c4 m3 #p c4 ++ ++ ++ c5
m2 #t .. .. #p c4 ++ ++ ++ k8
m2 k7 .. .. c5 c5 k8 k8 #p k8
G2 ++ ++ m3 #s c4 c4 c4 C5 ++
++ ++ ++ m2 #l #S ++ c4 ++ ++
++ ++ ++ m3 k8 ++ ++ c5 #p k8
c5 k8 #c m2 #c c5 .. .. c5 k8
c5 #c c5 m3 c5 c5 .. .. c5 #p
c5 c5 c5 m3 #c #B ++ #c k8 c5
m3 C6 ++ m3 m3 ++ ++ c5 k8 k8
#l ++ ++ m3 #l m2 m3 k9 #c k9
c6 c6 c5 m3 k9 #c k9 c6 c6 c6
c6 #t c6 m3 k9 k9 k8 c5 c5 c6
`,
};
