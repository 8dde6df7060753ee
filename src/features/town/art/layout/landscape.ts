import type { Composition } from './composition';

export const landscape: Composition = {
  focus: { x: 0, y: 0, width: 1280, height: 720 },
  spareSky: 80,
  extent: { x: -480, y: -300, width: 2240, height: 1320 },
  usual: { x: -130, y: -50, width: 1540, height: 820 },
  horizon: 236,
  sun: { x: 1054, y: 108 },
  clouds: [
    { x: 352, y: 128, scale: 0.85 },
    { x: 750, y: 62, scale: 0.6, flip: true },
    { x: 850, y: 146, scale: 0.7, flip: true },
    { x: -130, y: 84, scale: 0.8 },
    { x: 1420, y: 70, scale: 0.7 },
    { x: 480, y: -56, flip: true },
    { x: 960, y: -170 },
  ],
  birds: { x: 540, y: 108 },

  crags: [
    { x: -370, y: 384, width: 220, height: 150 },
    { x: -190, y: 400, width: 230, height: 210 },
    { x: 118, y: 380, width: 220, height: 272 },
    { x: -70, y: 410, width: 200, height: 270 },
    { x: 30, y: 416, width: 160, height: 228 },
    { x: 200, y: 384, width: 140, height: 200 },
  ],
  forest: {
    floor: '1050,296! 1800,280! 1800,530! 1380,500 1240,492 1120,484 1050,452 1024,380',
    rows: [
      { from: 1000, ground: 282, height: 112 },
      { from: 1020, ground: 336, height: 140 },
      { from: 1066, ground: 392, height: 150 },
      { from: 1250, ground: 462, height: 190 },
    ],
  },
  fields: [{ x: 246, y: 250, width: 180, height: 52 }],
  river: {
    farBank:
      '-520,584 -320,600 -100,590 90,606 280,622 470,626 660,642 820,622 980,590 1130,584 1320,596 1600,570 1800,584',
    nearBank:
      '-520,660 -320,668 -100,660 90,668 280,690 470,686 660,702 820,716 980,716 1130,690 1320,668 1600,650 1800,664',
  },
  roads: [
    {
      spine:
        '128,440 140,480 220,536 350,568 500,582 640,582 790,574 940,548 1070,510 1140,474 1152,452',
      halfWidths: [22, 13, 12, 13, 13, 12, 10, 8],
    },
    { spine: '640,546 640,568', halfWidths: [20, 24] },
    { spine: '438,586 428,620 412,700 370,790 420,900 380,1040', halfWidths: [14, 22, 28, 34] },
  ],
  bridge: { from: { x: 430, y: 614 }, to: { x: 412, y: 702 } },
  scenery: {
    goldBirch: [
      { x: 14, y: 584, scale: 0.85 },
      { x: -140, y: 540 },
      { x: 1420, y: 566, scale: 0.8 },
      { x: 760, y: 880, scale: 1.2 },
    ],
    greenBirch: [
      { x: -80, y: 566, scale: 0.85 },
      { x: 690, y: 900 },
    ],
    fir: [
      { x: 28, y: 196, scale: 0.42 },
      { x: 198, y: 192, scale: 0.36 },
      { x: -56, y: 456, scale: 0.9 },
      { x: -210, y: 480 },
      { x: 108, y: 764, scale: 0.95 },
      { x: 1180, y: 1000, scale: 1.4 },
    ],
    darkFir: [
      { x: 1068, y: 440, scale: 1.25 },
      { x: 42, y: 770, scale: 1.3 },
      { x: -120, y: 780, scale: 1.4 },
      { x: 1270, y: 1030, scale: 1.5 },
      { x: -380, y: 500, scale: 1.2 },
      { x: 1600, y: 790, scale: 1.4 },
      { x: 80, y: 1040, scale: 1.6 },
    ],
    bush: [
      { x: 150, y: 584, scale: 0.85 },
      { x: 300, y: 604, scale: 0.7 },
      { x: 1070, y: 566, scale: 0.9 },
      { x: 1230, y: 572, scale: 0.8 },
      { x: 560, y: 770 },
      { x: 1000, y: 810 },
    ],
    rock: [
      { x: 200, y: 716, scale: 0.7 },
      { x: 250, y: 820 },
    ],
    fern: [
      { x: 1246, y: 488, scale: 0.5 },
      { x: 1086, y: 466, scale: 0.4 },
    ],
    flyAgaric: [
      { x: 1206, y: 470, scale: 0.85 },
      { x: 1222, y: 478, scale: 0.55 },
    ],
    reeds: [
      { x: 280, y: 690, scale: 0.55 },
      { x: 780, y: 712, scale: 0.55 },
      { x: 1226, y: 676, scale: 0.55 },
      { x: -40, y: 660, scale: 0.55 },
    ],
    waystone: [{ x: 486, y: 616, scale: 0.8 }],
    lily: [
      { x: 170, y: 646 },
      { x: 202, y: 656, scale: 0.8 },
      { x: 1340, y: 630 },
    ],
  },

  walls: { x: 648, y: 412, radiusX: 378, radiusY: 138 },
  towers: [8, 172, 232, 320],
  wallsArea: { x: 980, y: 322, width: 70, height: 140 },
  streets: [
    { spine: '640,520 640,470 640,420', halfWidths: [20, 28] },
    { spine: '400,424 480,426 640,410 800,428 944,422', halfWidths: [5, 9, 16, 9, 5] },
  ],
  square: { x: 640, y: 402, radiusX: 92, radiusY: 36 },
  terem: { x: 640, y: 366 },
  church: { x: 822, y: 346 },
  ornaments: [
    { kind: 'goldBirch', x: 892, y: 350 },
    { kind: 'greenBirch', x: 748, y: 508 },
  ],
  plots: {
    farm: { x: 322, y: 286 },
    storehouse: { x: 474, y: 340 },
    houses: { x: 372, y: 412 },
    market: { x: 504, y: 408 },
    stable: { x: 396, y: 476 },
    barracks: { x: 924, y: 410 },
    smithy: { x: 796, y: 426 },
    archeryRange: { x: 864, y: 490 },
    siegeWorkshop: { x: 506, y: 498 },
    sawmill: { x: 1014, y: 304 },
  },
  places: {
    mine: {
      at: { x: 128, y: 440 },
      tapArea: { x: 10, y: 196, width: 240, height: 268 },
      sign: { x: 134, y: 472, heldBy: 'top' },
    },
    world: {
      at: { x: 640, y: 558 },
      tapArea: { x: 562, y: 432, width: 156, height: 136 },
      sign: { x: 640, y: 572, heldBy: 'top' },
    },
    cards: {
      at: { x: 1152, y: 452 },
      tapArea: { x: 1074, y: 190, width: 196, height: 272 },
      sign: { x: 1150, y: 476, heldBy: 'top' },
    },
    fishing: {
      at: { x: 912, y: 682 },
      tapArea: { x: 830, y: 600, width: 180, height: 104 },
      sign: { x: 1014, y: 652, heldBy: 'left' },
    },
  },

  haunts: {
    hill: { x: 126, y: 292 },
    bank: { x: 468, y: 716 },
    yard: { x: 352, y: 592 },
    lilies: { x: 228, y: 660 },
    treetop: { x: 1120, y: 306, flip: true },
    road: { x: 900, y: 588, flip: true },
  },
  strolls: [
    { from: { x: 590, y: 404 }, to: { x: 690, y: 400 } },
    { from: { x: 706, y: 416 }, to: { x: 610, y: 414 } },
    { from: { x: 470, y: 428 }, to: { x: 560, y: 424 } },
    { from: { x: 270, y: 553 }, to: { x: 400, y: 578 } },
    { from: { x: 930, y: 552 }, to: { x: 800, y: 576 } },
    { from: { x: 590, y: 432 }, to: { x: 570, y: 440 } },
    { from: { x: 250, y: 590 }, to: { x: 200, y: 580 } },
    { from: { x: 700, y: 436 }, to: { x: 736, y: 432 } },
    { from: { x: 720, y: 584 }, to: { x: 790, y: 578 } },
    { from: { x: 560, y: 386 }, to: { x: 610, y: 384 } },
    { from: { x: 1190, y: 540 }, to: { x: 1150, y: 548 } },
    { from: { x: 520, y: 584 }, to: { x: 560, y: 585 } },
    { from: { x: 672, y: 386 }, to: { x: 730, y: 390 } },
    { from: { x: 60, y: 520 }, to: { x: 30, y: 526 } },
  ],
  swans: [
    { from: { x: 540, y: 668 }, to: { x: 690, y: 676 } },
    { from: { x: 500, y: 676 }, to: { x: 640, y: 688 } },
  ],
};
