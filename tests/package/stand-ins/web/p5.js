// p5, whose `deltaTime` is in milliseconds. Its names are global only in global mode.
const names = {
  mouseX: 300,
  mouseY: 200,
  lerp: (from, to, share) => from + (to - from) * share,
  constrain: (value, low, high) => Math.max(Math.min(value, high), low),
  pow: Math.pow,
  exp: Math.exp,
  min: Math.min,
  max: Math.max,
  createCanvas() {},
  rotate() {},
  circle() {},
};

function start(sketch) {
  Object.assign(sketch, names);
  sketch.setup();
}

let instance;
everyFrame((ms) => {
  if (!instance) {
    instance = globalThis;
    start(instance);
  }
  instance.deltaTime = ms;
  instance.draw();
});

export default class p5 {
  constructor(define) {
    instance = this;
    define(this);
    start(this);
  }
}
