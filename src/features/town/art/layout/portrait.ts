import type { Composition } from './composition';

export const portrait: Composition = {
  focus: { x: 0, y: -50, width: 640, height: 1340 },
  extent: { x: -370, y: -200, width: 1380, height: 1640 },
  usual: { x: -80, y: -130, width: 800, height: 1500 },
  horizon: 202,
  sun: { x: 500, y: 30 },
  clouds: [
    { x: 300, y: 66, scale: 0.75 },
    { x: 590, y: -56, scale: 0.6, flip: true },
    { x: -170, y: 40, scale: 0.9 },
    { x: 820, y: 70, scale: 0.8 },
  ],
  birds: { x: 310, y: 122 },

  crags: [
    { x: -230, y: 302, width: 230, height: 190 },
    { x: 112, y: 292, width: 220, height: 240 },
    { x: -90, y: 318, width: 210, height: 240 },
    { x: 20, y: 328, width: 160, height: 210 },
    { x: 210, y: 308, width: 130, height: 156 },
  ],
  forest: {
    floor: '410,232! 1030,222! 1030,402! 780,388 620,378 480,372 404,348 390,292',
    rows: [
      { from: 396, ground: 224, height: 96 },
      { from: 392, ground: 266, height: 122 },
      { from: 420, ground: 302, height: 130 },
      { from: 610, ground: 356, height: 180 },
    ],
  },
  fields: [
    { x: -40, y: 506, width: 220, height: 58 },
    { x: 262, y: 214, width: 130, height: 34 },
  ],
  river: {
    farBank: '-400,1070 -160,1084 20,1104 170,1122 320,1128 440,1098 580,1086 760,1096 1040,1070',
    nearBank: '-400,1150 -160,1160 20,1180 170,1194 320,1236 440,1258 580,1240 760,1190 1040,1160',
  },
  roads: [
    {
      spine: '136,344 150,388 230,408 320,388 400,404 480,388 512,344',
      halfWidths: [22, 12, 11, 11, 10, 8],
    },
    { spine: '326,388 306,348 338,308 314,274 326,254', halfWidths: [11, 8, 5, 1] },
    {
      spine: '320,1000 312,1044 230,1066 150,1084 126,1130 112,1200 150,1300 110,1480',
      halfWidths: [20, 14, 15, 20, 24, 30],
    },
  ],
  bridge: { from: { x: 130, y: 1106 }, to: { x: 112, y: 1204 } },
  scenery: {
    goldBirch: [
      { x: 40, y: 1060, scale: 0.85 },
      { x: -120, y: 760 },
      { x: 780, y: 700 },
      { x: 860, y: 980, scale: 1.1 },
    ],
    greenBirch: [
      { x: 606, y: 1056, scale: 0.8 },
      { x: 200, y: 546, scale: 0.6 },
      { x: -190, y: 800 },
      { x: 730, y: 900 },
      { x: -130, y: 1000 },
    ],
    fir: [
      { x: 20, y: 126, scale: 0.42 },
      { x: 208, y: 158, scale: 0.34 },
      { x: -40, y: 392, scale: 0.8 },
      { x: -240, y: 600 },
      { x: 880, y: 620 },
      { x: -90, y: 660, scale: 0.8 },
      { x: -136, y: 640, scale: 0.7 },
      { x: 740, y: 520, scale: 0.8 },
      { x: 790, y: 500, scale: 0.9 },
      { x: 800, y: 880, scale: 0.9 },
      { x: 606, y: 1400, scale: 1.1 },
    ],
    darkFir: [
      { x: 416, y: 336, scale: 1.05 },
      { x: 14, y: 1370, scale: 1.3 },
      { x: -150, y: 1330, scale: 1.4 },
      { x: 780, y: 1360, scale: 1.4 },
    ],
    bush: [
      { x: 540, y: 1050, scale: 0.8 },
      { x: 446, y: 540, scale: 0.7 },
      { x: 470, y: 1310 },
      { x: 700, y: 760 },
      { x: -70, y: 900 },
      { x: 420, y: 1390 },
    ],
    rock: [
      { x: 330, y: 1330, scale: 0.7 },
      { x: 850, y: 800 },
    ],
    fern: [{ x: 610, y: 376, scale: 0.5 }],
    flyAgaric: [
      { x: 566, y: 356, scale: 0.8 },
      { x: 582, y: 363, scale: 0.5 },
      { x: 70, y: 1346, scale: 0.7 },
    ],
    reeds: [
      { x: 280, y: 1224, scale: 0.55 },
      { x: 690, y: 1204, scale: 0.6 },
      { x: -40, y: 1170, scale: 0.55 },
    ],
    waystone: [{ x: 84, y: 1098, scale: 0.9 }],
    lily: [
      { x: 30, y: 1146 },
      { x: 660, y: 1130 },
      { x: 720, y: 1150, scale: 0.8 },
    ],
  },

  walls: { x: 320, y: 790, radiusX: 304, radiusY: 216 },
  towers: [36, 144, 204, 336],
  wallsArea: { x: 26, y: 808, width: 104, height: 150 },
  streets: [
    { spine: '320,980 326,920 316,830 320,780 312,712', halfWidths: [20, 18, 24, 24] },
    { spine: '120,798 200,804 320,780 440,802 570,798', halfWidths: [5, 10, 18, 10, 5] },
    { spine: '320,900 270,916 210,912', halfWidths: [10, 5] },
    { spine: '340,750 420,722 484,706', halfWidths: [10, 6] },
  ],
  square: { x: 320, y: 770, radiusX: 78, radiusY: 48 },
  terem: { x: 312, y: 690 },
  church: { x: 486, y: 700 },
  ornaments: [{ kind: 'well', x: 374, y: 846 }],
  plots: {
    farm: { x: 110, y: 572 },
    sawmill: { x: 562, y: 536 },
    storehouse: { x: 148, y: 690 },
    houses: { x: 98, y: 788 },
    market: { x: 222, y: 780 },
    stable: { x: 420, y: 780 },
    barracks: { x: 544, y: 788 },
    smithy: { x: 192, y: 908 },
    archeryRange: { x: 478, y: 858 },
    siegeWorkshop: { x: 440, y: 936 },
  },
  places: {
    mine: {
      at: { x: 136, y: 344 },
      tapArea: { x: 10, y: 102, width: 260, height: 266 },
      sign: { x: 122, y: 374, heldBy: 'top' },
    },
    world: {
      at: { x: 320, y: 1014 },
      tapArea: { x: 236, y: 884, width: 168, height: 140 },
      sign: { x: 320, y: 1026, heldBy: 'top' },
    },
    cards: {
      at: { x: 512, y: 344 },
      tapArea: { x: 390, y: 132, width: 240, height: 222 },
      sign: { x: 484, y: 374, heldBy: 'top' },
    },
    fishing: {
      at: { x: 500, y: 1166 },
      tapArea: { x: 410, y: 1090, width: 200, height: 90 },
      sign: { x: 512, y: 1180, heldBy: 'top' },
    },
  },

  strolls: [
    { from: { x: 296, y: 742 }, to: { x: 366, y: 736 } },
    { from: { x: 330, y: 796 }, to: { x: 200, y: 812 } },
    { from: { x: 296, y: 860 }, to: { x: 322, y: 836 } },
    { from: { x: 146, y: 1090 }, to: { x: 186, y: 1076 } },
    { from: { x: 470, y: 720 }, to: { x: 400, y: 728 } },
  ],
  swans: [
    { from: { x: 236, y: 1164 }, to: { x: 350, y: 1176 } },
    { from: { x: 196, y: 1176 }, to: { x: 310, y: 1190 } },
  ],
};
