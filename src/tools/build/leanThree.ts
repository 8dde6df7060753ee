import type { Plugin } from 'vite';

const RENDERERS = '/three/src/renderers/';

const inert = (name: string, members = ''): string =>
  `export function ${name}() { return { ${members} }; }`;

const PASS_THROUGH = 'get: (texture) => texture, dispose() {}';

const NO_LIGHTS = `directional: [], point: [], spot: [], rectArea: [], hemi: [], spotLightMap: [],
  directionalShadowMap: [], pointShadowMap: [], spotShadowMap: [],
  numSpotLightShadowsWithMaps: 0, numLightProbes: 0, version: 0`;

/**
 * `WebGLRenderer` builds all of these whether or not a scene needs them, so no bundler can drop
 * them. The stage draws flat sprites with its own shader, and needs none.
 */
const STAND_INS: Readonly<Record<string, string>> = {
  'shaders/ShaderLib.js': 'export const ShaderLib = {};',
  'shaders/ShaderChunk.js': `import colorspace_pars_fragment from './ShaderChunk/colorspace_pars_fragment.glsl.js';
    export const ShaderChunk = { colorspace_pars_fragment };`,
  'shaders/DFGLUTData.js': inert('getDFGLUT'),
  'shaders/UniformsLib.js': 'export const UniformsLib = {};',
  'webgl/WebGLClipping.js': inert(
    'WebGLClipping',
    'numPlanes: 0, numIntersection: 0, uniform: { value: null }, init: () => false',
  ),
  'webgl/WebGLCubeMaps.js': inert('WebGLCubeMaps', PASS_THROUGH),
  'webgl/WebGLCubeUVMaps.js': inert('WebGLCubeUVMaps', PASS_THROUGH),
  'webgl/WebGLLights.js': inert(
    'WebGLLights',
    `state: { ${NO_LIGHTS} }, setup() {}, setupView() {}`,
  ),
  'webgl/WebGLMaterials.js': inert('WebGLMaterials', 'refreshMaterialUniforms() {}'),
  'webgl/WebGLMorphtargets.js': inert('WebGLMorphtargets'),
  'webgl/WebGLOutput.js': inert('WebGLOutput'),
  'webgl/WebGLShadowMap.js': inert('WebGLShadowMap', 'enabled: false, render() {}'),
  'webgl/WebGLUniformsGroups.js': inert('WebGLUniformsGroups', 'dispose() {}'),
  'webxr/WebXRManager.js': inert(
    'WebXRManager',
    'enabled: false, isPresenting: false, getEnvironmentBlendMode() {}, addEventListener() {}, removeEventListener() {}, dispose() {}',
  ),
};

/** Builds three.js from its source, without lights, shadows, clipping, environment maps and XR. */
export function leanThree(): Plugin {
  return {
    name: 'lean-three',
    apply: 'build',
    config: () => ({
      resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] },
    }),
    load: {
      filter: { id: new RegExp(RENDERERS) },
      handler: (id) => STAND_INS[id.split(RENDERERS)[1] ?? ''],
    },
  };
}
