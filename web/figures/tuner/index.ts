import { define } from "../../stage/define.js";
import { DampTuner } from "./element.js";

export type { DampTunerElement } from "./api.js";

define(DampTuner);
