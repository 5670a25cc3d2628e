// 100,000 particles.
import { dampArray, rateFromHalfLife } from "dampkit";
import * as THREE from "three";

const demo = document.querySelector("#demo") ?? document.body;
const renderer = new THREE.WebGLRenderer();
renderer.setSize(demo.clientWidth, 360);
demo.append(renderer.domElement);

const count = 100_000;
const sphere = new Float32Array(count * 3);
const cube = sphere.map(() => THREE.MathUtils.randFloatSpread(1.4));
const rates = new Float32Array(count * 3);
for (let i = 0; i < count * 3; i += 3) {
  new THREE.Vector3().randomDirection().toArray(sphere, i);
  rates.fill(rateFromHalfLife(THREE.MathUtils.randFloat(0.05, 0.4)), i, i + 3);
}

const positions = new Float32Array(count * 3);
const attribute = new THREE.BufferAttribute(positions, 3).setUsage(THREE.DynamicDrawUsage);
const points = new THREE.Points(
  new THREE.BufferGeometry().setAttribute("position", attribute),
  new THREE.PointsMaterial({ color: 0x58a6ff, size: 0.005, transparent: true, opacity: 0.4 }),
);
const camera = new THREE.PerspectiveCamera(50, demo.clientWidth / 360).translateZ(3);

let last = 0;
renderer.setAnimationLoop((now) => {
  const shape = now % 6000 < 3000 ? sphere : cube;
  // One call moves all 300,000 floats, each at its own rate.
  dampArray(positions, shape, rates, last ? (now - last) / 1000 : 0);
  last = now;
  attribute.needsUpdate = true;
  points.rotation.set(0.4, now / 4000, 0);
  renderer.render(points, camera);
});
