import { mapReport } from './cards/mapReport';
import { replayReport } from './cards/replayReport';
import { cardsReport } from './cards/report';
import type { Reports } from './command';
import { fishingReport } from './fishing/report';
import { kingdomReport } from './kingdom/report';
import { mineReport } from './mine/report';
import { realmReport } from './realm/report';
import { worldReport } from './realm/worldReport';
import { saveReport } from './saveReport';
import { speedReport } from './speed/report';

export const REPORTS: Reports = {
  cards: { about: "the card game's balance", run: cardsReport },
  kingdom: { about: 'a new game played to its end, and every exchange', run: kingdomReport },
  map: { about: "the card game's map for a seed", run: mapReport },
  replay: { about: 'the replay code of a card run that the bot wins', run: replayReport },
  mine: { about: "the mine's pacing", run: mineReport },
  realm: { about: "the realm's pacing and catch-up time", run: realmReport },
  world: { about: 'the world map of a seed', run: worldReport },
  fishing: { about: "fishing's tables, fights and pacing", run: fishingReport },
  save: { about: 'checks an exported save, and sums it up', run: saveReport, takesFile: true },
  speed: { about: 'how fast the rules, a catch-up and a save are', run: speedReport },
};
