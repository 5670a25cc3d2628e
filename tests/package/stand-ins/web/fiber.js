// React and react-three-fiber, for components that render once.
import { Group, Mesh, PerspectiveCamera, Vector2 } from "three";

const state = { camera: new PerspectiveCamera(75), pointer: new Vector2(0.5, 0.5) };
const elements = { group: Group, mesh: Mesh };

export function jsx(type, props) {
  if (typeof type === "function") type(props);
  else props.ref.current = new elements[type]();
}

export const jsxs = jsx;
export const Canvas = () => {};
export const createRoot = () => ({ render() {} });
export const useRef = (current) => ({ current });
export const useFrame = (callback) => everyFrame((ms) => callback(state, ms / 1000));
