export { resourceDrawings } from './resources';
export { troopDrawings } from './troops';
