import { disc, layers, line, place, repeat, shadow, shape, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { flipper, tail } from '../fish/fins';
import { eye } from '../fish/parts';

export function flounder(): Svg {
  const rays = repeat(36, (index) =>
    place({ x: 6, turn: index * 10 }, line('M0 0H60', { width: 0.8, opacity: 0.45 })),
  );
  const spots = repeat(22, (index) => {
    const reach = Math.sqrt(index / 22);
    return disc(
      2 + Math.cos(index * 2.4) * reach * 34,
      Math.sin(index * 2.4) * reach * 25,
      2.6,
      index % 3 ? '#EE8A34' : palette.paper,
    );
  });
  return layers(
    place({ x: -42 }, tail('paddle', '#B89462')),
    shape('48,-12! 30,-32 2,-41 -24,-29 -40,-7! -40,7! -24,29 2,41 28,32 44,14!', '#D3B47E', {
      inside: rays,
      stroke: 1.3,
    }),
    shape('61,2 50,-14 26,-26 0,-29 -24,-18 -43,-5! -43,5! -24,18 0,29 26,26 50,15', '#8E6E44', {
      inside: layers(spots, line('38,-22 32,0 38,22'), shadow('-44,2! 0,20 60,8! 60,40! -44,40!')),
    }),
    place({ x: 31, y: 2 }, flipper('#D3B47E')),
    eye({ x: 43, y: -13 }, 4.8),
    eye({ x: 49, y: -4 }, 4.8),
    line('60,5 55,9 50,7', { width: 1.3 }),
  );
}
