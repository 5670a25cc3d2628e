// Phaser 3, whose clock is in milliseconds.
class Scene {
  add = { image: (x, y) => ({ x, y, alpha: 1, rotation: 0 }) };
}

class Game {
  loop = { delta: 0 };

  constructor(config) {
    const scenes = config.scene.map((Kind) =>
      Object.assign(new Kind(), { game: this, sys: { game: this } }),
    );
    for (const scene of scenes) scene.create();
    everyFrame((delta, time) => {
      this.loop.delta = delta;
      for (const scene of scenes) scene.update(time, delta);
    });
  }
}

export default { Scene, Game, Math: { Linear: (from, to, share) => from + (to - from) * share } };
