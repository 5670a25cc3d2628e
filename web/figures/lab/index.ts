import { define } from "../../stage/define.js";
import { DampLab } from "./element.js";

export type { DampLabElement } from "./api.js";

define(DampLab);
