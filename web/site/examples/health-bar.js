// A health bar.
import { clamp01, smooth } from "dampkit";

const demo = document.querySelector("#demo") ?? document.body;
const bar = demo.appendChild(document.createElement("meter"));
bar.setAttribute("aria-label", "Health");
bar.value = 1;

let health = 1;
let isMoving = false;
let last = 0;

/** @param {number} now */
function frame(now) {
  isMoving = smooth(bar, { value: health }, 0.08, last ? (now - last) / 1000 : 0);
  last = isMoving ? now : 0;
  if (isMoving) requestAnimationFrame(frame);
}

for (const [label, change] of Object.entries({ Hit: -0.25, Heal: 0.25 })) {
  const button = demo.appendChild(document.createElement("button"));
  button.textContent = label;
  button.onclick = () => {
    health = clamp01(health + change);
    if (!isMoving) requestAnimationFrame(frame);
    isMoving = true;
  };
}
