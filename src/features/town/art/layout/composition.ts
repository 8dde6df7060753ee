import type { Area, Point } from '@/core/geometry';
import type { BuildingId } from '../../content/buildings';
import type { PlaceId } from '../../places';

/** Ground kept for a building that grows. The eleventh, the walls, stands on the `Ring`. */
export type PlotId = Exclude<BuildingId, 'walls'>;

export interface Ring extends Point {
  readonly radiusX: number;
  readonly radiusY: number;
}

export interface Spot extends Point {
  readonly scale?: number;
  readonly flip?: boolean;
}

export interface PlaceLayout {
  readonly at: Point;
  readonly tapArea: Area;
  /** A sign keeps its size on a small screen, so it is held by the edge nearest its building. */
  readonly sign: Point & { readonly heldBy: 'top' | 'left' };
}

export interface Road {
  readonly spine: string;
  readonly halfWidths: readonly number[];
}

export interface Walk {
  readonly from: Point;
  readonly to: Point;
}

export interface Crag extends Point {
  readonly width: number;
  readonly height: number;
}

interface ForestRow {
  readonly from: number;
  readonly ground: number;
  readonly height: number;
}

interface Ornament extends Point {
  readonly kind: 'goldBirch' | 'greenBirch' | 'well';
}

export type SceneryKind =
  | 'goldBirch'
  | 'greenBirch'
  | 'fir'
  | 'darkFir'
  | 'bush'
  | 'rock'
  | 'fern'
  | 'flyAgaric'
  | 'reeds'
  | 'waystone'
  | 'lily';

/** Where everything stands. Curves are points for the drawing kit, from left to right. */
export interface Composition {
  /** Always in view, but for its spare sky. */
  readonly focus: Area;
  /** How much of the top of the focus a low window may leave out. */
  readonly spareSky: number;
  /** As much as the usual phones and monitors show. */
  readonly usual: Area;
  /** All that is painted, to fill windows of other shapes. */
  readonly extent: Area;
  readonly horizon: number;
  readonly sun: Point;
  readonly clouds: readonly Spot[];
  readonly birds: Point;

  readonly crags: readonly Crag[];
  /** Each row runs on to the right-hand edge. */
  readonly forest: { readonly floor: string; readonly rows: readonly ForestRow[] };
  readonly fields: readonly Area[];
  readonly river: { readonly farBank: string; readonly nearBank: string };
  readonly roads: readonly Road[];
  readonly bridge: Walk;
  readonly scenery: Readonly<Record<SceneryKind, readonly Spot[]>>;

  readonly walls: Ring;
  /** Degrees round the walls. */
  readonly towers: readonly number[];
  /** The tower that answers a tap for the whole ring. */
  readonly wallsArea: Area;
  readonly square: Ring;
  readonly streets: readonly Road[];
  readonly terem: Point;
  readonly church: Point;
  readonly ornaments: readonly Ornament[];
  /** The middle of each plot's front edge. A plot has room for a building 110 wide and 95 high. */
  readonly plots: Readonly<Record<PlotId, Point>>;
  readonly places: Readonly<Record<PlaceId, PlaceLayout>>;

  /** Open ground for guests, with nothing that should stand in front of them. */
  readonly haunts: Readonly<Record<'hill' | 'bank' | 'yard' | 'lilies' | 'treetop' | 'road', Spot>>;
  readonly strolls: readonly Walk[];
  readonly swans: readonly Walk[];
}
