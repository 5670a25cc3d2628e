// 100,000 particles.
import { springArray } from "dampkit";
import * as THREE from "three";

const demo = document.querySelector("#demo") ?? document.body;
const count = 100_000;
const sphere = new Float32Array(count * 3);
const cube = sphere.map(() => THREE.MathUtils.randFloatSpread(1.4));
for (let i = 0; i < count * 3; i += 3) new THREE.Vector3().randomDirection().toArray(sphere, i);
const halfLife = new Float32Array(count).map(() => THREE.MathUtils.randFloat(0.05, 0.4));
const tuning = { halfLife, dampingRatio: 0.6, itemSize: 3 };

const velocities = new Float32Array(count * 3);
const positions = cube.slice();
const attribute = new THREE.BufferAttribute(positions, 3).setUsage(THREE.DynamicDrawUsage);
const points = new THREE.Points(
  new THREE.BufferGeometry().setAttribute("position", attribute),
  new THREE.PointsMaterial({ color: 0x58a6ff, size: 0.005, transparent: true, opacity: 0.4 }),
);
const scene = new THREE.Scene().add(points);
const camera = new THREE.PerspectiveCamera(50).translateZ(3);
let time = 0;

/** @param {number} dt */
function update(dt) {
  time += dt;
  // One call moves every particle, each on a spring with its own half-life.
  springArray(positions, velocities, time % 6 < 3 ? sphere : cube, tuning, dt);
  attribute.needsUpdate = true;
  points.rotation.set(0.4, time / 4, 0);
}

// The rest is the canvas, its size and the pause button.
function start() {
  const renderer = new THREE.WebGLRenderer();
  const button = document.createElement("button");
  demo.append(renderer.domElement, button);
  update(0);

  new ResizeObserver(() => {
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(demo.clientWidth, 320, false);
    camera.aspect = demo.clientWidth / 320;
    camera.updateProjectionMatrix();
    renderer.render(scene, camera);
  }).observe(demo);
  renderer.domElement.style.cssText = "display: block; width: 100%; height: 320px";

  /** @param {boolean} isPlaying */
  function setPlaying(isPlaying) {
    button.textContent = isPlaying ? "Pause" : "Play";
    button.onclick = () => setPlaying(!isPlaying);
    let last = 0;
    /** @param {number} now */
    const frame = (now) => {
      update(last ? (now - last) / 1000 : 0);
      last = now;
      renderer.render(scene, camera);
    };
    renderer.setAnimationLoop(isPlaying ? frame : null);
  }
  setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}

if (document.createElement("canvas").getContext("webgl2")) start();
else demo.textContent = "This example needs WebGL 2, which is missing or turned off here.";
