// Audio ducking.
import { fromHalfLife } from "dampkit";

const demo = document.querySelector("#demo") ?? document.body;
const meter = demo.appendChild(document.createElement("meter"));
const button = demo.appendChild(document.createElement("button"));
meter.setAttribute("aria-label", "Music volume");
button.textContent = "Play a chord, and duck it under a beep";

// Browsers allow sound only after a click.
button.onclick = () => {
  if (button.getAttribute("aria-disabled") === "true") return;
  const audio = new AudioContext();
  const music = new GainNode(audio);
  const output = new GainNode(audio, { gain: 0.05 });
  music.connect(output).connect(audio.destination);

  /** @type {(frequency: number, into: AudioNode, start: number, stop: number) => void} */
  const tone = (frequency, into, start, stop) => {
    const oscillator = new OscillatorNode(audio, { frequency, type: "triangle" });
    oscillator.connect(into);
    oscillator.start(start);
    oscillator.stop(stop);
  };
  for (const frequency of [220, 277, 330]) tone(frequency, music, 0, 4);
  tone(880, output, 1, 2);

  // Web Audio decays by itself, on every sample. It only needs half-lives as time constants.
  music.gain.setTargetAtTime(0.15, 1, fromHalfLife("timeConstant", 0.03));
  music.gain.setTargetAtTime(1, 2, fromHalfLife("timeConstant", 0.25));

  const show = () => {
    const isPlaying = audio.currentTime < 4;
    meter.value = isPlaying ? music.gain.value : 0;
    // With `disabled`, the button would lose the keyboard's focus.
    button.setAttribute("aria-disabled", String(isPlaying));
    if (isPlaying) requestAnimationFrame(show);
    else audio.close();
  };
  show();
};
