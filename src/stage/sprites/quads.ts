/** Position (2), texture point (2), colour to multiply by (4), colour to add (3). */
export const FLOATS_PER_VERTEX = 11;

const FLOATS_PER_QUAD = 4 * FLOATS_PER_VERTEX;
const FIRST_CAPACITY = 64;

/** The vertices of one draw call, refilled for each frame. It grows, and never shrinks. */
export class Quads {
  data = new Float32Array(FIRST_CAPACITY * FLOATS_PER_QUAD);
  /** The seven colour values of the vertices to come. */
  readonly colour = new Float32Array(7);
  #length = 0;

  get count(): number {
    return this.#length / FLOATS_PER_QUAD;
  }

  get capacity(): number {
    return this.data.length / FLOATS_PER_QUAD;
  }

  clear(): void {
    this.#length = 0;
  }

  /** Four of these make a quad: top left, bottom left, top right, bottom right. */
  addVertex(x: number, y: number, u: number, v: number): void {
    if (this.#length === this.data.length) {
      const larger = new Float32Array(this.data.length * 2);
      larger.set(this.data);
      this.data = larger;
    }
    const { data } = this;
    const start = this.#length;
    data[start] = x;
    data[start + 1] = y;
    data[start + 2] = u;
    data[start + 3] = v;
    data.set(this.colour, start + 4);
    this.#length += FLOATS_PER_VERTEX;
  }
}
