"use client";
import "dampkit/elements/chase";

const strings = JSON.stringify({ fps: "{value} i/s" });
const createStep = () => (x, target, dt) => x + (target - x) * Math.min(1, 5 * dt);

function giveRows(chase) {
  if (chase) chase.rows = [{ label: "Mine", createStep }, "decay"];
}

export default function Page() {
  return (
    <>
      <damp-chase id="text" fps="24 60" rows="scaled" strings={strings} />
      <damp-chase id="code" ref={giveRows} />
    </>
  );
}
