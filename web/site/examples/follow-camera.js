// A three.js follow camera.
import { Spring } from "dampkit";
import * as THREE from "three";

const demo = document.querySelector("#demo") ?? document.body;
const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(demo.clientWidth, 320);
demo.append(renderer.domElement);

const player = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshNormalMaterial());
const ground = new THREE.Mesh(
  new THREE.PlaneGeometry(60, 60, 30, 30).rotateX(-Math.PI / 2),
  new THREE.MeshBasicMaterial({ color: 0x556070, wireframe: true }),
);
const scene = new THREE.Scene().add(player, ground);
const camera = new THREE.PerspectiveCamera(50, demo.clientWidth / 320);
const offset = new THREE.Vector3(0, 4, 8);
const seat = new THREE.Vector3();

// The spring updates camera.position in place.
const spring = new Spring({ halfLife: 0.2, value: camera.position.copy(offset) });

let last = 0;
let time = 0;
renderer.setAnimationLoop((now) => {
  const dt = last ? (now - last) / 1000 : 0;
  last = now;
  time += dt;
  player.position.set(9 * Math.sin(time * 0.7), 0.5, 5 * Math.sin(time * 1.4));

  // The player travels, so use track: the lag is then the same at any frame rate.
  spring.track(seat.copy(player.position).add(offset), dt);
  camera.lookAt(player.position);
  renderer.render(scene, camera);
});
