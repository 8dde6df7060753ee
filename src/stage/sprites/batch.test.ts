import { Texture } from 'three';
import { expect, test, vi } from 'vitest';
import { batchOf } from './batch';

test('a layer gets its mesh back, and shares it with no other layer', () => {
  const texture = new Texture();
  const { mesh } = batchOf(texture, 1, false);
  expect(batchOf(texture, 1, false).mesh).toBe(mesh);
  expect(batchOf(texture, 2, false).mesh).not.toBe(mesh);
  expect(batchOf(new Texture(), 1, false).mesh).not.toBe(mesh);
});

test('its buffers and its material go with the texture', () => {
  const texture = new Texture();
  const { mesh, upload } = batchOf(texture, 0, true);
  upload();
  const onDispose = vi.fn<() => void>();
  [mesh.geometry, mesh.material].forEach((part) => part.addEventListener('dispose', onDispose));
  texture.dispose();
  expect(onDispose).toHaveBeenCalledTimes(2);
});
