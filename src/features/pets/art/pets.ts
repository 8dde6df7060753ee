import type { Sheet } from '@/art/kit';
import type { PetId } from '../content/pets';
import { firebird } from './firebird';
import { fox } from './fox';
import { frog } from './frog';
import { hen } from './hen';
import { horse } from './horse';
import { silverHoof } from './silverHoof';

export const petDrawings: Sheet<PetId> = { silverHoof, fox, hen, frog, firebird, horse };
