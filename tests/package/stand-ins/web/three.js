// The real three.js, but for its renderer.
export * from "three";

export class WebGLRenderer {
  render() {}

  setAnimationLoop(callback) {
    everyFrame((_, now) => callback(now));
  }
}
