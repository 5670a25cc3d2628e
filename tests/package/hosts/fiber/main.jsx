// A box that grows, turns and changes colour under the pointer, and a camera that follows a click.
import { Canvas, useFrame, useThree } from "@react-three/fiber";
import { smooth } from "dampkit";
import { useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

const spring = { halfLife: 0.1, dampingRatio: 1 };
window.drawn = [];

function Box() {
  const mesh = useRef();
  const wasMoving = useRef(false);
  const [isHovered, setHovered] = useState(false);
  const [isChosen, setChosen] = useState(false);
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => invalidate());

  useFrame(({ camera }, delta) => {
    const { position, scale, quaternion, material } = mesh.current;
    // The first delta after a rest is as long as the rest was.
    const dt = wasMoving.current ? delta : 0;
    wasMoving.current = [
      smooth(scale, isHovered ? 1.5 : 1, 0.1, dt),
      smooth(quaternion, [0, 0, isHovered ? Math.PI / 2 : 0], spring, dt),
      smooth(material.color, isHovered ? "hotpink" : "white", 0.1, dt),
      smooth(position, { x: isChosen ? 6 : 0 }, spring, dt),
      smooth(camera.position, [position.x, 0, 5], { halfLife: 0.1, track: true }, dt),
    ].includes(true);
    if (wasMoving.current) invalidate();

    window.drawn.push({
      isMoving: wasMoving.current,
      scale: scale.y,
      turn: mesh.current.rotation.z,
      colour: material.color.getHexString(),
      x: position.x,
      cameraX: camera.position.x,
    });
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a mesh is not an HTML element
    <mesh
      ref={mesh}
      onPointerOver={() => setHovered(true)}
      onPointerOut={() => setHovered(false)}
      onClick={() => setChosen(true)}
    >
      <boxGeometry />
      <meshBasicMaterial />
    </mesh>
  );
}

createRoot(document.querySelector("#root")).render(
  <Canvas frameloop="demand" flat>
    <Box />
  </Canvas>,
);
