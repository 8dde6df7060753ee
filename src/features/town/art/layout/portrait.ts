import type { Composition } from './composition';

export const portrait: Composition = {
  focus: { x: 0, y: 0, width: 640, height: 1280 },
  extent: { x: -330, y: -180, width: 1300, height: 1640 },
  usual: { x: -80, y: -100, width: 800, height: 1480 },
  horizon: 250,
  sun: { x: 322, y: 150 },
  clouds: [
    { x: 548, y: 128, scale: 0.7, flip: true },
    { x: 130, y: 60, scale: 0.65 },
    { x: -170, y: 90, scale: 0.9 },
    { x: 820, y: 70, scale: 0.8 },
    { x: 400, y: -110, scale: 0.8 },
  ],
  birds: { x: 300, y: 60 },

  crags: [
    { x: -230, y: 350, width: 230, height: 190 },
    { x: 112, y: 340, width: 220, height: 240 },
    { x: -90, y: 366, width: 210, height: 240 },
    { x: 20, y: 376, width: 160, height: 210 },
    { x: 210, y: 356, width: 130, height: 156 },
  ],
  forest: {
    floor: '410,280! 1000,270! 1000,450! 780,436 620,426 480,420 404,396 390,340',
    rows: [
      { from: 396, ground: 272, height: 96 },
      { from: 392, ground: 314, height: 122 },
      { from: 420, ground: 350, height: 130 },
      { from: 610, ground: 404, height: 180 },
    ],
  },
  fields: [
    { x: -40, y: 506, width: 220, height: 58 },
    { x: 262, y: 262, width: 130, height: 34 },
  ],
  river: {
    farBank: '-370,1070 -160,1084 20,1104 170,1122 320,1128 440,1098 580,1086 760,1096 1010,1070',
    nearBank: '-370,1150 -160,1160 20,1180 170,1194 320,1236 440,1258 580,1240 760,1190 1010,1160',
  },
  roads: [
    {
      spine: '136,392 150,436 230,456 320,436 400,452 480,436 512,392',
      halfWidths: [22, 12, 11, 11, 10, 8],
    },
    { spine: '326,436 306,396 338,356 314,322 326,302', halfWidths: [11, 8, 5, 1] },
    {
      spine: '320,1000 312,1044 230,1066 150,1084 126,1130 112,1200 150,1300 110,1480',
      halfWidths: [20, 14, 15, 20, 24, 30],
    },
  ],
  bridge: { from: { x: 130, y: 1106 }, to: { x: 112, y: 1204 } },
  scenery: {
    goldBirch: [
      { x: 30, y: 1070, scale: 0.85 },
      { x: -120, y: 760 },
      { x: 780, y: 700 },
      { x: 860, y: 980, scale: 1.1 },
    ],
    greenBirch: [
      { x: 606, y: 1056, scale: 0.8 },
      { x: 196, y: 566, scale: 0.65 },
      { x: -190, y: 800 },
      { x: 730, y: 900 },
      { x: -130, y: 1000 },
    ],
    fir: [
      { x: 20, y: 174, scale: 0.42 },
      { x: 208, y: 206, scale: 0.34 },
      { x: -40, y: 440, scale: 0.8 },
      { x: -240, y: 600 },
      { x: 880, y: 620 },
      { x: 630, y: 1400, scale: 1.1 },
    ],
    darkFir: [
      { x: 416, y: 384, scale: 1.05 },
      { x: 18, y: 1350, scale: 1.3 },
      { x: -150, y: 1330, scale: 1.4 },
      { x: 780, y: 1360, scale: 1.4 },
    ],
    bush: [
      { x: 540, y: 1050, scale: 0.8 },
      { x: 446, y: 530, scale: 0.7 },
      { x: 270, y: 1296 },
      { x: 720, y: 560 },
      { x: -70, y: 900 },
      { x: 420, y: 1390 },
    ],
    rock: [
      { x: 330, y: 1330, scale: 0.7 },
      { x: 850, y: 800 },
    ],
    fern: [{ x: 610, y: 424, scale: 0.5 }],
    flyAgaric: [
      { x: 566, y: 404, scale: 0.8 },
      { x: 582, y: 411, scale: 0.5 },
      { x: 70, y: 1346, scale: 0.7 },
    ],
    reeds: [
      { x: 280, y: 1224, scale: 0.55 },
      { x: 620, y: 1230, scale: 0.6 },
      { x: -40, y: 1170, scale: 0.55 },
    ],
    waystone: [{ x: 200, y: 1262 }],
    lily: [
      { x: 30, y: 1146 },
      { x: 610, y: 1134 },
      { x: 720, y: 1150, scale: 0.8 },
    ],
  },

  walls: { x: 320, y: 790, radiusX: 304, radiusY: 216 },
  towers: [36, 144, 204, 336],
  streets: [
    { spine: '320,1006 326,920 316,830 320,780 312,712', halfWidths: [20, 18, 24, 24] },
    { spine: '120,798 200,804 320,780 440,802 570,798', halfWidths: [5, 10, 18, 10, 5] },
    { spine: '320,900 270,916 210,912', halfWidths: [10, 5] },
    { spine: '340,750 420,722 484,706', halfWidths: [10, 6] },
  ],
  square: { x: 320, y: 770, radiusX: 78, radiusY: 48 },
  terem: { x: 312, y: 690 },
  church: { x: 486, y: 700 },
  ornaments: [
    { kind: 'well', x: 374, y: 846 },
    { kind: 'goldBirch', x: 122, y: 884 },
  ],
  plots: {
    farm: { x: 110, y: 572 },
    sawmill: { x: 566, y: 530 },
    storehouse: { x: 148, y: 690 },
    houses: { x: 98, y: 788 },
    market: { x: 222, y: 780 },
    stable: { x: 420, y: 780 },
    barracks: { x: 544, y: 788 },
    smithy: { x: 196, y: 902 },
    archeryRange: { x: 478, y: 858 },
    siegeWorkshop: { x: 440, y: 936 },
  },
  places: {
    mine: {
      at: { x: 136, y: 392 },
      tapArea: { x: 10, y: 150, width: 260, height: 266 },
      sign: { x: 150, y: 422, heldBy: 'top' },
    },
    world: {
      at: { x: 320, y: 1014 },
      tapArea: { x: 236, y: 884, width: 168, height: 140 },
      sign: { x: 320, y: 1026, heldBy: 'top' },
    },
    cards: {
      at: { x: 512, y: 392 },
      tapArea: { x: 390, y: 180, width: 240, height: 222 },
      sign: { x: 484, y: 422, heldBy: 'top' },
    },
    fishing: {
      at: { x: 476, y: 1168 },
      tapArea: { x: 384, y: 1090, width: 200, height: 90 },
      sign: { x: 474, y: 1182, heldBy: 'top' },
    },
  },

  strolls: [
    { from: { x: 268, y: 742 }, to: { x: 366, y: 736 } },
    { from: { x: 330, y: 796 }, to: { x: 200, y: 812 } },
    { from: { x: 296, y: 860 }, to: { x: 322, y: 836 } },
    { from: { x: 160, y: 1084 }, to: { x: 200, y: 1072 } },
    { from: { x: 470, y: 720 }, to: { x: 400, y: 728 } },
  ],
  swans: [
    { from: { x: 236, y: 1164 }, to: { x: 350, y: 1176 } },
    { from: { x: 196, y: 1176 }, to: { x: 310, y: 1190 } },
  ],
};
