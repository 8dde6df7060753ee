import { use } from 'react';
import { CanvasTexture, LinearMipmapNearestFilter, type Texture } from 'three';
import type { Sheet } from '@/art/kit';
import { createRequiredContext } from '@/ui/services';
import { pixelRatio } from '../pixelRatio';
import { bake, type BakedSheet } from './bake';

export interface Atlas<Name extends string> extends Omit<BakedSheet<Name>, 'image'> {
  readonly texture: Texture;
}

/** Baked sheets, kept between visits to a screen. The least recently used make way for new ones. */
interface AtlasShelf {
  readonly take: <Name extends string>(sheet: Sheet<Name>, scale: number) => Promise<Atlas<Name>>;
}

/** A round of all screens takes 17, and a smaller shelf would bake every one of them again. */
const MOST_ATLASES = 20;

async function createAtlas<Name extends string>(
  sheet: Sheet<Name>,
  scale: number,
): Promise<Atlas<Name>> {
  const { image, regions, solid } = await bake(sheet, scale);
  const texture = Object.assign(new CanvasTexture(image), {
    flipY: false,
    premultiplyAlpha: true,
    minFilter: LinearMipmapNearestFilter,
  });
  return { texture, regions, solid };
}

export function createAtlasShelf(): AtlasShelf {
  const shelf = new Map<Sheet, Promise<Atlas<string>>>();
  return {
    take: <Name extends string>(sheet: Sheet<Name>, scale: number) => {
      const atlas = shelf.get(sheet) ?? createAtlas<string>(sheet, scale);
      shelf.delete(sheet);
      shelf.set(sheet, atlas);
      for (const [oldSheet, oldAtlas] of [...shelf].slice(0, -MOST_ATLASES)) {
        shelf.delete(oldSheet);
        oldAtlas.then(({ texture }) => texture.dispose(), console.error);
      }
      return atlas as Promise<Atlas<Name>>;
    },
  };
}

const [AtlasShelfContext, useAtlasShelf] = createRequiredContext<AtlasShelf>('AtlasShelfContext');

export { AtlasShelfContext };

/**
 * Bakes a sheet into one texture, and suspends until it is ready. `sheet` must be the same object
 * each time. `zoom` is the most CSS pixels to a unit at which it should still look sharp.
 */
export function useAtlas<Name extends string>(sheet: Sheet<Name>, zoom: number): Atlas<Name> {
  return use(useAtlasShelf().take(sheet, zoom * pixelRatio()));
}
