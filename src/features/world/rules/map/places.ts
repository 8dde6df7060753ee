import type { Point } from '@/core/geometry';
import type { PerResource } from '@/core/resources';
import type { CampLevel } from '../../content/camps';
import type { QualityId } from '../../content/deposits';
import type { NeighbourId, NeighbourLevel } from '../../content/neighbours';

export type Deposits = Readonly<PerResource<QualityId>>;

export interface Home extends Point {
  readonly kind: 'home';
  readonly id: 'home';
  readonly deposits: Deposits;
}

export interface Castle extends Point {
  readonly kind: 'castle';
  readonly id: 'castle';
}

export interface Neighbour extends Point {
  readonly kind: 'town';
  readonly id: NeighbourId;
  readonly level: NeighbourLevel;
  readonly deposits: Deposits;
}

export interface Camp extends Point {
  readonly kind: 'camp';
  readonly id: string;
  readonly level: CampLevel;
  readonly size: number;
}

/** A clearing where resource points, or crystal rifts, come and go. */
export interface Site extends Point {
  readonly kind: 'point' | 'rift';
  readonly id: string;
}

/** All that never moves. It comes from the seed, and is not saved. */
export interface WorldMap {
  readonly seed: string;
  readonly home: Home;
  readonly castle: Castle;
  /** The nearest first. */
  readonly neighbours: readonly Neighbour[];
  readonly camps: readonly Camp[];
  readonly sites: readonly Site[];
}

export type Place = Home | Castle | Neighbour | Camp | Site;

export const placesOf = ({ home, castle, neighbours, camps, sites }: WorldMap): Place[] => [
  castle,
  home,
  ...neighbours,
  ...camps,
  ...sites,
];
