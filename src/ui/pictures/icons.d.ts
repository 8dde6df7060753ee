/** An icon's path data, in a square of 512. A name that the set lacks fails the build. */
declare module '~icons/game-icons/*' {
  const shape: string;
  export default shape;
}
