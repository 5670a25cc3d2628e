import { define } from "../../stage/define.js";
import { DampTurn } from "./element.js";

export type { DampTurnElement } from "./api.js";

define(DampTurn);
