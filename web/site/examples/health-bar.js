// A health bar.
import { clamp01, Damper } from "dampkit";

const demo = document.querySelector("#demo") ?? document.body;
const bar = demo.appendChild(document.createElement("meter"));
bar.ariaLabel = "Health";
bar.value = 1;

const shown = new Damper({ halfLife: 0.08, value: 1 });
let health = 1;
let last = 0;

/** @param {number} now */
function frame(now) {
  // Health jumps, so use toward.
  bar.value = shown.toward(health, last ? (now - last) / 1000 : 0);
  last = shown.settled ? 0 : now;
  if (!shown.settled) requestAnimationFrame(frame);
}

for (const [label, change] of Object.entries({ Hit: -0.25, Heal: 0.25 })) {
  const button = demo.appendChild(document.createElement("button"));
  button.textContent = label;
  button.onclick = () => {
    const wasSettled = shown.settled;
    health = clamp01(health + change);
    shown.toward(health, 0);
    if (wasSettled) requestAnimationFrame(frame);
  };
}
