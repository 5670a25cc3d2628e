import type { Playable, PlaybackSettings } from "./api.js";
import type { Attributes } from "./attributes/kinds.js";
import type { Host } from "./attributes/settings.js";
import type { Playback } from "./playback/playback.js";

/** For figures that play. */
const mediaMembers: Playable & ThisType<{ playback: Playback<PlaybackSettings> }> = {
  async play() {
    this.playback.play();
  },
  pause() {
    this.playback.set(false);
  },
  get paused() {
    return !this.playback.isPlaying;
  },
};

type FigureClass = CustomElementConstructor & { figure: string; attributes: Attributes };

/** Gives the class a property for each attribute and registers it. Safe on a server, and twice. */
export function define(element: FigureClass): void {
  const tag = `damp-${element.figure}`;
  if (typeof window !== "object" || !window.customElements || customElements.get(tag)) return;
  for (const key of Object.keys(element.attributes)) {
    Object.defineProperty(element.prototype, key, {
      configurable: true,
      get(this: Host<Record<string, unknown>>) {
        const value = this.settings.values[key];
        return Array.isArray(value) ? [...value] : value;
      },
      set(this: Host<object>, value: unknown) {
        this.settings.set(key, value);
      },
    });
  }
  if ("autoplay" in element.attributes) {
    Object.defineProperties(element.prototype, Object.getOwnPropertyDescriptors(mediaMembers));
  }
  customElements.define(tag, element);
}
