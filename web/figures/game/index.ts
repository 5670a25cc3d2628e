import { define } from "../../stage/define.js";
import { DampGame } from "./element.js";

export type { DampGameElement } from "./api.js";

define(DampGame);
