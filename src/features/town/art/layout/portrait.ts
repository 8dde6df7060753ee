import type { Composition } from './composition';

export const portrait: Composition = {
  focus: { x: 0, y: 0, width: 640, height: 1280 },
  extent: { x: -330, y: -180, width: 1300, height: 1640 },
  horizon: 250,
  sun: { x: 352, y: 132 },
  clouds: [
    { x: 540, y: 104, scale: 0.7, flip: true },
    { x: 170, y: 66, scale: 0.7 },
    { x: -170, y: 90, scale: 0.9 },
    { x: 820, y: 70, scale: 0.8 },
    { x: 400, y: -110, scale: 0.8 },
  ],
  birds: { x: 290, y: 206 },

  crags: [
    { x: -230, y: 350, width: 230, height: 190 },
    { x: 112, y: 340, width: 220, height: 240 },
    { x: -90, y: 366, width: 210, height: 240 },
    { x: 20, y: 376, width: 160, height: 210 },
    { x: 210, y: 356, width: 130, height: 156 },
  ],
  forest: {
    floor: '380,290! 1000,270! 1000,450! 780,436 620,426 480,420 404,390 376,340',
    rows: [
      { from: 396, ground: 272, height: 96 },
      { from: 392, ground: 314, height: 122 },
      { from: 420, ground: 350, height: 130 },
      { from: 610, ground: 404, height: 180 },
    ],
  },
  fields: { x: -70, y: 516, width: 250, height: 70 },
  river: {
    farBank: '-370,1070 -160,1084 20,1104 170,1122 320,1128 440,1098 580,1086 760,1096 1010,1070',
    nearBank: '-370,1150 -160,1160 20,1180 170,1194 320,1236 440,1258 580,1240 760,1190 1010,1160',
  },
  roads: [
    { spine: '136,392 150,440 210,500 270,550 300,590', halfWidths: [22, 13, 11, 11] },
    { spine: '512,392 490,440 430,500 370,550 340,590', halfWidths: [8, 10, 11, 11] },
    { spine: '320,1000 312,1044 230,1066 150,1084 126,1130 112,1200 150,1300 110,1480', halfWidths: [20, 14, 15, 20, 24, 30] },
  ],
  bridge: { from: { x: 130, y: 1106 }, to: { x: 112, y: 1204 } },
  scenery: {
    goldBirch: [{ x: 30, y: 1070, scale: 0.85 }, { x: -120, y: 760 }, { x: 780, y: 700 }, { x: 860, y: 980, scale: 1.1 }],
    greenBirch: [{ x: 606, y: 1040, scale: 0.8 }, { x: -190, y: 800 }, { x: 730, y: 900 }, { x: -130, y: 1000 }],
    fir: [{ x: 20, y: 174, scale: 0.42 }, { x: 208, y: 206, scale: 0.34 }, { x: -40, y: 440, scale: 0.8 }, { x: -240, y: 600 }, { x: 880, y: 620 }, { x: 630, y: 1400, scale: 1.1 }],
    darkFir: [{ x: 416, y: 384, scale: 1.05 }, { x: 18, y: 1350, scale: 1.3 }, { x: -150, y: 1330, scale: 1.4 }, { x: 780, y: 1360, scale: 1.4 }],
    bush: [{ x: 540, y: 1062, scale: 0.8 }, { x: 270, y: 1296 }, { x: 720, y: 560 }, { x: -70, y: 900 }, { x: 420, y: 1390 }],
    rock: [{ x: 262, y: 392, scale: 0.5 }, { x: 330, y: 1330, scale: 0.7 }, { x: 850, y: 800 }],
    fern: [{ x: 610, y: 424, scale: 0.5 }],
    flyAgaric: [{ x: 566, y: 404, scale: 0.8 }, { x: 582, y: 411, scale: 0.5 }, { x: 70, y: 1346, scale: 0.7 }],
    reeds: [{ x: 290, y: 1226, scale: 0.55 }, { x: 620, y: 1230, scale: 0.6 }, { x: -40, y: 1170, scale: 0.55 }],
    waystone: [{ x: 200, y: 1262 }],
    lily: [{ x: 30, y: 1146 }, { x: 610, y: 1134 }, { x: 720, y: 1150, scale: 0.8 }],
  },

  walls: { x: 320, y: 790, radiusX: 304, radiusY: 216 },
  towers: [36, 144, 208, 332],
  streets: [
    { spine: '320,1006 320,900 320,790 320,690', halfWidths: [20, 26, 56, 44] },
    { spine: '80,806 200,802 320,780 440,802 560,806', halfWidths: [7, 11, 24, 11, 7] },
  ],
  terem: { x: 312, y: 690 },
  church: { x: 486, y: 700 },
  plots: {
    farm: { x: 74, y: 570 },
    sawmill: { x: 572, y: 548 },
    storehouse: { x: 148, y: 690 },
    houses: { x: 98, y: 788 },
    market: { x: 222, y: 780 },
    stable: { x: 420, y: 780 },
    barracks: { x: 544, y: 788 },
    smithy: { x: 196, y: 902 },
    archeryRange: { x: 452, y: 862 },
    siegeWorkshop: { x: 442, y: 936 },
  },
  places: {
    mine: { at: { x: 136, y: 392 }, tapArea: { x: 10, y: 150, width: 260, height: 266 }, sign: { x: 150, y: 420 } },
    world: { at: { x: 320, y: 1014 }, tapArea: { x: 236, y: 884, width: 168, height: 140 }, sign: { x: 320, y: 1026 } },
    cards: { at: { x: 512, y: 392 }, tapArea: { x: 390, y: 180, width: 240, height: 222 }, sign: { x: 484, y: 420 } },
    fishing: { at: { x: 470, y: 1184 }, tapArea: { x: 384, y: 1100, width: 200, height: 96 }, sign: { x: 474, y: 1200 } },
  },

  strolls: [
    { from: { x: 280, y: 728 }, to: { x: 366, y: 724 } },
    { from: { x: 350, y: 812 }, to: { x: 250, y: 812 } },
    { from: { x: 300, y: 858 }, to: { x: 350, y: 850 } },
    { from: { x: 84, y: 820 }, to: { x: 130, y: 822 } },
    { from: { x: 350, y: 760 }, to: { x: 300, y: 768 } },
  ],
  swans: [
    { from: { x: 236, y: 1164 }, to: { x: 350, y: 1176 } },
    { from: { x: 196, y: 1176 }, to: { x: 310, y: 1190 } },
  ],
};
