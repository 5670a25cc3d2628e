import { define } from "../../stage/define.js";
import { DampFollow } from "./element.js";

export type { DampFollowElement } from "./api.js";

define(DampFollow);
