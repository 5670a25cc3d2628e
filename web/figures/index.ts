// `dampkit/elements`: importing it registers the figures.
import { DampChase } from "./chase/element.js";
import { DampFacts } from "./facts/element.js";
import { DampFollow } from "./follow/element.js";
import { DampTuner } from "./tuner/element.js";
import { DampTurn } from "./turn/element.js";

if (typeof window === "object" && window.customElements) {
  DampChase.define("damp-chase");
  DampFacts.define("damp-facts");
  DampTuner.define("damp-tuner");
  DampFollow.define("damp-follow");
  DampTurn.define("damp-turn");
}
