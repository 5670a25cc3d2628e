// What three.js users pass, and what would throw.
import { Damper, FixedStep, Glide, Spring, smooth, smoothLookAt, toSpring } from "dampkit";
import {
  Color,
  Euler,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Quaternion,
  Vector2,
  type Vector3,
} from "three";

declare const [dt, hovered, numbers]: [number, boolean, number[]];
declare const triple: [x: number, y: number, z: number];
const material = new MeshStandardMaterial();
const [mesh, camera] = [new Mesh(undefined, material), new PerspectiveCamera()];

const moving: boolean = smooth(mesh.position, [1, 2, 0], 0.15, dt);
smooth(mesh.position, hovered ? triple : [0, 0, 0], 0.15, dt);
smooth(mesh.position, hovered ? camera.position : numbers, 0.15, dt);
smooth(mesh.position, { y: 2 }, toSpring({ stiffness: 170, damping: 26 }), dt);
smooth(mesh.scale, moving ? 1.2 : 1, 0.05, dt);
smooth(mesh.rotation, new Euler().toArray(), 0.1, dt);
smooth(mesh.rotation, [0, 1, 0], 0.1, dt);
smooth(mesh.rotation, camera.rotation, 0.1, dt);
smooth(camera.quaternion, mesh.quaternion, { halfLife: 0.15, dampingRatio: 1, track: true }, dt);
smooth(camera.quaternion, hovered ? mesh.rotation : [0, 1, 0], 0.15, dt);
smooth(camera, { zoom: 2, fov: 40 }, { halfLife: 0.2, space: "log" }, dt);
smooth(material, { opacity: 0 }, 0.2, dt);
smooth(material.color, hovered ? "hotpink" : 0xff8000, 0.2, dt);
smooth(material.color, new Color(), 0.2, dt);
smooth({ x: 0, y: 0, zoom: 1 }, { x: 1, y: 1, zoom: 2 }, 0.2, dt);
smooth({ x: 0, y: 0, z: 0, w: 1 }, mesh.quaternion, { halfLife: 1, space: "rotation" }, dt);
smooth(numbers, { 3: 1 }, 0.2, dt);
smooth(document.body, { scrollTop: 1000 }, { halfLife: 0.15, stopWithin: 0.5 }, dt);
smoothLookAt(camera, mesh.position, toSpring({ tension: 170, friction: 26 }), dt);
smoothLookAt(mesh, hovered ? triple : [0, 1, 0], 0.15, dt);

export class Rig {
  zoom = 1;
  update = () => smooth(this, { zoom: 2 }, 0.1, dt);
}
export const follow = <V extends Vector3>(vector: V) => smooth(vector, mesh.position, 0.1, dt);

const turn = new Spring({ halfLife: 0.15, value: new Quaternion(), velocity: [0, 1, 0] });
turn.track(new Euler(), dt).normalize();
turn.velocity.y += 1;
const pan = new Glide({ halfLife: 0.2, value: new Vector2(), velocity: [3, 4] });
pan.velocity = 0;
pan.steer([pan.destination.x, 1], dt).length();
const list = new Glide({ halfLife: 0.25, value: 0, min: 0, max: 900, stopWithin: 0.5 });
list.destination = Math.round(list.destination / 300) * 300;
pan.max = [100, Infinity];
const yaw: Damper = new Damper({ halfLife: 0.1, value: 0, space: "angle", maxSpeed: 3 });
yaw.value = new FixedStep({ fps: 60 }).advance(dt, (step) => yaw.toward(1, step));
const position: Spring<Vector3> = new Spring({ halfLife: 0.1, value: mesh.position });
position.snap([0, 1, 2]);

// @ts-expect-error: a Vector3 has three components
smooth(mesh.position, [1, 2], 0.15, dt);
// @ts-expect-error: the same for a follower
position.toward([1, 2, 3, 4], dt);
// @ts-expect-error: a Vector2 has no z
smooth(mesh.position, new Vector2(), 0.15, dt);
// @ts-expect-error: only a Color takes text
smooth(mesh.position, "red", 0.15, dt);
// @ts-expect-error: an Euler does not take a quaternion
smooth(mesh.rotation, mesh.quaternion, 0.15, dt);
// @ts-expect-error: a point is no rotation
smooth(mesh.quaternion, mesh.position, 0.15, dt);
// @ts-expect-error: nor is a number
turn.toward(1, dt);
// @ts-expect-error: nor one component
smooth(mesh.quaternion, { y: 1 }, 0.15, dt);
// @ts-expect-error: not a number of the material's
smooth(material, { color: 1 }, 0.2, dt);
// @ts-expect-error: a record holds numbers
smooth(mesh.position, { x: 1, y: undefined }, 0.2, dt);
// @ts-expect-error: a number cannot change in place
smooth(1, 2, 0.2, dt);
// @ts-expect-error: not a space
smooth(mesh.scale, 1, { halfLife: 1, space: "polar" }, dt);
// @ts-expect-error: a rotation's velocity has no w
turn.velocity.w = 1;
// @ts-expect-error: damping is missing
toSpring({ stiffness: 170 });
// @ts-expect-error: tension goes with friction
toSpring({ tension: 170, damping: 26 });
// @ts-expect-error: it turns the object, not its quaternion
smoothLookAt(camera.quaternion, mesh.position, 0.15, dt);
