import { define } from "../../stage/define.js";
import { DampChase } from "./element.js";

export type { ChaseRow, DampChaseElement } from "./api.js";

define(DampChase);
