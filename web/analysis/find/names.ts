// What names suggest, where the code itself does not say.
import { bare, type Call, lastName, type Node } from "../syntax.js";

export const components = [
  "x",
  "y",
  "z",
  "w",
  "r",
  "g",
  "b",
  "a",
  "pitch",
  "yaw",
  "roll",
  "0",
  "origin",
  "basis",
];
const componentNames = new Set(components);

export const isComponent = (name: string): boolean => componentNames.has(name.toLowerCase());

/** Without a component or an index: `ship.velocity` for `ship.velocity.x`. `this.x` stays. */
export function wholeOf(node: Node): Node {
  const inner = bare(node);
  const isPart =
    inner.type === "index" ||
    (inner.type === "member" && isComponent(inner.name) && lastName(inner.object) !== "this");
  return isPart ? wholeOf(inner.object) : node;
}

/** The name that says what is stored: `velocity` for `ship.velocity.x`. */
export const stemOf = (node: Node): string => lastName(wholeOf(node));

export const isIteration = (call: Call): boolean =>
  /^(for_?each(_mut)?|map|filter|each|iterate|traverse)$/i.test(lastName(call.callee));

/** Something else's `delta`, such as a mouse's, is no time. */
export const isClockName = (chain: string): boolean =>
  /^((this|time|state|clock|ctx|game)\.)?_?delta$|^seconds$|(^|\.)_?dt$|(^|\.)(_|m_|f|in)?((dt|delta(_?time)?)_?(ms|millis|sec\w*)|delta_?t(ime)?|time_?delta|frame_?(time|delta))$/i.test(
    chain,
  );

/** Splits `maxTurnSpeed` and `MAX_TURN_SPEED` alike. */
const wordsOf = (text: string) => text.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_\d]/g, " ");

const having = (words: string) => {
  const pattern = RegExp(`\\b(${words})\\b`, "i");
  return (text: string): boolean => pattern.test(wordsOf(text));
};

export const isTally = having(
  "next|count|counter|frames?|ticks?|index|idx|i|score|points|total|sum|lives|ammo|coins|id|num|fps|text|str|string",
);
export const isCoordinate = having(
  "x|y|z|pos|position|location|translation|rotation|rot|angle|yaw|pitch|roll|scale|alpha|opacity|offset|scroll\\w*|zoom|radius|v[xyz]|vel|velocity|speed",
);
export const isSpeed = having(
  "speed|spd|step|vel|velocity|v[xyz]?|d[xy]|gravity|acc|accel|acceleration",
);
export const isFriction = having(
  "friction|damp|damping|dampening|drag|decay|resistance|inertia|deceleration|slowdown",
);
/** These measure how far something moved within one frame already. */
export const isMovement = having("mouse|look|wheel|delta|touch|pointer|drag|movement [xy]|shake");
/** These run from 0 to 1 over a tween. */
export const isProgress = having(
  "progress|percent|percentage|elapsed|timer|random|rand|evaluate|fraction|ratio",
);
const isImpact = having(
  "hits?|collide[sd]?|collisions?|intersects?|overlaps?|bounced?|clicked|wheel",
);
/** A ray meets the ground frame after frame. */
export const isCollision = (text: string): boolean =>
  isImpact(text) && !/ray|cast|ground|floor|collider|normal|point/i.test(text);
export const isHeld = having("is|has|can|pressed|down|held|key|button|axis|active|valid|ok|some");

export const isSetUp = (name: string): boolean =>
  /^(_?(init|set_?up|start|awake|ready|create|build|load|reset|spawn)|_?on[A-Z_]|(constructor|main|new)$)/i.test(
    name,
  ) && !/update|tick|frame|render/i.test(name);

export const isUpdate = (name: string): boolean =>
  /update|tick|step|animate|process|simulate|draw|render|refresh|^(run|move|loop|show|display)$/i.test(
    name,
  );
