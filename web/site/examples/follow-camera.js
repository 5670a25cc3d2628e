// A three.js follow camera.
import { smooth } from "dampkit";
import * as THREE from "three";

const demo = document.querySelector("#demo") ?? document.body;
const player = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshNormalMaterial());
const ground = new THREE.Mesh(
  new THREE.PlaneGeometry(60, 60, 30, 30).rotateX(-Math.PI / 2),
  new THREE.MeshBasicMaterial({ color: 0x556070, wireframe: true }),
);
const scene = new THREE.Scene().add(player, ground);
const camera = new THREE.PerspectiveCamera(50);
const offset = new THREE.Vector3(0, 4, 8);
const seat = new THREE.Vector3();

camera.position.copy(offset);
// The player travels, so track it: the lag is then the same at any frame rate.
const spring = { halfLife: 0.2, dampingRatio: 1, track: true };
let time = 0;

/** @param {number} dt */
function update(dt) {
  time += dt;
  player.position.set(9 * Math.sin(time * 0.7), 0.5, 5 * Math.sin(time * 1.4));
  smooth(camera.position, seat.copy(player.position).add(offset), spring, dt);
  // An Euler turns the shortest way round, so a heading that wraps does no harm.
  const heading = Math.atan2(9 * Math.cos(time * 0.7), 10 * Math.cos(time * 1.4));
  smooth(player.rotation, { y: heading }, spring, dt);
  camera.lookAt(player.position);
}

// The rest is the canvas, its size and the pause button.
function start() {
  const renderer = new THREE.WebGLRenderer({ antialias: true });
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
