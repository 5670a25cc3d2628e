import { define } from "../../stage/define.js";
import { DampFacts } from "./element.js";

export type { DampFactsElement } from "./api.js";

define(DampFacts);
