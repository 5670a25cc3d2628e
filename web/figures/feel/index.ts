import { define } from "../../stage/define.js";
import { DampFeel } from "./element.js";

export type { DampFeelElement } from "./api.js";

define(DampFeel);
