import type { ArenaMap } from '../looks';

/** A shaft of copper runs straight down the middle; the clay winds round it, past the chests. */
export const foothill: ArenaMap = {
  look: 'foothill',
  direction: 'down',
  text: `
y1 y1 #l .. @@ .. .. $1 y1 #p
y1 y1 y1 y1 .. .. y1 y1 y1 y2
#p y1 y1 y1 y1 y1 y1 #t y2 y2
y2 y2 y1 y2 y1 y2 y2 y2 k1 k1
C1 ++ y2 y2 y2 k1 #B ++ k1 y3
++ ++ y3 #c k1 k1 ++ ++ y3 y3
k1 y3 y3 #s k2 k1 y3 y3 .. ..
y3 .. .. #p k2 #c k1 k1 .. #l
y4 .. #l k2 c1 #O ++ ++ k1 k1
k1 k1 #S ++ c1 ++ ++ ++ k2 y4
y4 k1 ++ ++ k3 ++ ++ ++ y4 k1
k1 y5 k1 k2 .. .. k2 k1 k2 k2
#c #p k2 #t .. .. #s k2 C1 ++
k2 k2 y5 #s k3 c1 #p k2 ++ ++
k1 #B ++ c1 c1 #R ++ y5 k2 #c
k2 ++ ++ k3 c1 ++ ++ #p k2 k3
y6 k2 k2 #c k4 k3 c1 k2 k2 y6
C2 ++ k2 #p c1 #c k3 .. .. #s
++ ++ k3 .. .. #s c1 .. #t k3
#s k3 k2 #l .. c1 k4 k3 k3 k2
k3 y6 #C ++ ++ c2 #S ++ #p k3
k2 k3 ++ ++ ++ c1 ++ ++ k3 k3
k3 #p ++ ++ ++ c1 #c k3 k2 #c
k3 k3 k4 c1 .. .. k4 G1 ++ ++
#c #s k3 #p .. k4 k3 ++ ++ ++
c1 k4 k3 #c c2 #l k4 ++ ++ ++
C2 ++ k4 #s c1 #c k4 k4 c1 #p
++ ++ k3 k4 c2 c1 k4 k4 #s c2
#p c1 #c k4 k5 #t k5 c1 c1 c1
c2 c1 c1 k5 c2 c1 k5 #p c2 c2
`,
};
