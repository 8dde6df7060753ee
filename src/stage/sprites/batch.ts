import {
  type Blending,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  NoBlending,
  NormalBlending,
  ShaderMaterial,
  type Texture,
} from 'three';
import { memoise } from '@/core/memo';
import { FLOATS_PER_VERTEX, Quads } from './quads';

const VERTEX_SHADER = `
  attribute vec4 corner;
  attribute vec4 multiply;
  attribute vec3 add;
  varying vec2 vUv;
  varying vec4 vMultiply;
  varying vec3 vAdd;
  void main() {
    vUv = corner.zw;
    vMultiply = multiply;
    vAdd = add;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(corner.xy, 0.0, 1.0);
  }`;

// The bias picks the sharper of the two nearest mipmaps, which keeps thin ink crisp.
const FRAGMENT_SHADER = `
  uniform sampler2D atlas;
  varying vec2 vUv;
  varying vec4 vMultiply;
  varying vec3 vAdd;
  void main() {
    vec4 texel = texture2D(atlas, vUv, -0.4);
    gl_FragColor = texel * vMultiply + vec4(vAdd * texel.a, 0.0);
  }`;

const QUAD_TRIANGLES = [0, 1, 2, 2, 1, 3];

function geometryFor(buffer: InterleavedBuffer, capacity: number): BufferGeometry {
  const indices = new Uint32Array(capacity * QUAD_TRIANGLES.length).map(
    (_, index) => Math.floor(index / 6) * 4 + (QUAD_TRIANGLES[index % 6] ?? 0),
  );
  return new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute('corner', new InterleavedBufferAttribute(buffer, 4, 0))
    .setAttribute('multiply', new InterleavedBufferAttribute(buffer, 4, 4))
    .setAttribute('add', new InterleavedBufferAttribute(buffer, 3, 8));
}

const createMaterial = (texture: Texture, blending: Blending): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    uniforms: { atlas: { value: texture } },
    transparent: true,
    blending,
    premultipliedAlpha: true,
    depthTest: false,
    side: DoubleSide,
    forceSinglePass: true,
  });

interface Batch {
  readonly mesh: Mesh;
  readonly quads: Quads;
  /** Hands the quads to the mesh. */
  readonly upload: () => void;
}

/** One mesh, and so one draw call, for any number of quads from one texture. */
function createBatch(texture: Texture, renderOrder: number, opaque: boolean): Batch {
  const material = createMaterial(texture, opaque ? NoBlending : NormalBlending);
  const mesh = Object.assign(new Mesh(new BufferGeometry(), material), {
    frustumCulled: false,
    renderOrder,
  });
  const quads = new Quads();
  let buffer: InterleavedBuffer | undefined;
  texture.addEventListener('dispose', () => {
    mesh.geometry.dispose();
    material.dispose();
  });

  return {
    mesh,
    quads,
    upload: () => {
      if (buffer?.array !== quads.data) {
        buffer = new InterleavedBuffer(quads.data, FLOATS_PER_VERTEX).setUsage(DynamicDrawUsage);
        mesh.geometry.dispose();
        mesh.geometry = geometryFor(buffer, quads.capacity);
      }
      mesh.visible = quads.count > 0;
      mesh.geometry.setDrawRange(0, quads.count * QUAD_TRIANGLES.length);
      // All of it, used or not: a driver swaps a whole buffer freely, but stalls to patch a part.
      buffer.needsUpdate = true;
    },
  };
}

const batchesOf = memoise<Texture, Map<string, Batch>>(() => new Map());

/** It lasts as long as its texture, so a return to a screen makes no new buffer and compiles no shader. */
export function batchOf(texture: Texture, order: number, opaque: boolean): Batch {
  const batches = batchesOf(texture);
  const key = `${order} ${opaque}`;
  const batch = batches.get(key) ?? createBatch(texture, order, opaque);
  batches.set(key, batch);
  return batch;
}
