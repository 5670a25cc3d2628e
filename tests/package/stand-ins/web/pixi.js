// Pixi 7, or 8 once `init` is called. Its `deltaTime` counts sixtieths of a second.
export const Sprite = { from: () => ({ x: 0, y: 0, alpha: 1, rotation: 0 }) };

export class Application {
  #isVersion8 = false;
  stage = { addChild: (child) => child };
  ticker = {
    add: (listener) =>
      everyFrame((ms) => {
        Object.assign(this.ticker, { deltaMS: ms, elapsedMS: ms, deltaTime: ms * 0.06 });
        listener(this.#isVersion8 ? this.ticker : this.ticker.deltaTime);
      }),
  };

  async init() {
    this.#isVersion8 = true;
  }
}
