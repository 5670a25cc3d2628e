// Every guess that is made from a user's own names. Each matches whole words.
import { remembered } from "./collections.js";

/** Splits `maxTurnSpeed` and `MAX_TURN_SPEED` alike. */
const wordsOf = (name: string) =>
  name
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3 $2$4")
    .replace(/[^a-z]+/gi, " ")
    .trim();

function guess(pattern: string): (name: string) => boolean {
  const words = RegExp(pattern, "i");
  return remembered((name: string) => words.test(wordsOf(name)));
}

const having = (words: string) => guess(`\\b(${words})\\b`);
const being = (words: string) => guess(`^(m |f |in )?(${words})$`);
const endingIn = (words: string) => guess(`\\b(${words})( [xyz])?$`);

const components = new Set("x y z w r g b a pitch yaw roll 0 origin basis".split(" "));

/** Whether a member is a part of a vector, a colour or a rotation. */
export const isComponent = (name: string): boolean => components.has(name.toLowerCase());

/** An object with such a name is a vector, and so none of the project's classes. */
export const isVector = endingIn(
  "pos|position|location|translation|rotation|rot|angles|scale|vel|velocity|offset|dir|direction|color|origin",
);

export const isVectorType = being(
  "(v|vec|vector|point|quat|quaternion|color|colour|rgba?)( [dfit])?",
);

export const isIteration = being("for ?each( mut)?|map|filter|each|iterate|traverse");
export const isAppending = being("push|add|append|unshift");
export const isCalling = being("call|apply|invoke|bind");
export const isRemoving = guess(
  "^(destroy|despawn|remove|splice|kill|die|dispose|delete)\\b|\\bfree$",
);
export const isStarting = being("start|restart|play|play one shot");
export const isSize = being("length|count|size|len");
export const isMoving = guess("^(move|translate|rotate)\\b|\\badd .*(force|impulse|offset)$");
export const isOverwriting = guess("^(set from|copy|from|make|identity|random)\\b|\\bvectors$");
export const isResetting = having("assign|reset|restore|decompose|teleport|warp");
export const isGetter = guess("^(get|find|(inverse )?transform (point|direction|vector))\\b");
export const isOnlyReading = guess(
  "^(is|has|to|log|print\\w*|render|draw|dist(ance)?|angle to|length|dot|equals|atan|Raycast)\\b",
);

const poses = Object.entries({
  position: having("position|translation|location|origin|transform|matrix"),
  rotation: having("rotation|euler|quat(ernion)?|forward|up|right|basis|transform|matrix"),
  scale: having("scale|basis|transform|matrix"),
});

/** The parts of a pose that an engine's property holds: two for `PositionAndRotation`. */
export const poseParts = (name: string): string[] =>
  poses.flatMap(([part, fits]) => (fits(name) ? part : []));

export const isCreating = having("new|instantiate|instance|create|spawn|clone|duplicate");

/** `step`, `update` and their like, whose number is likely to be the frame's time. */
export const isAdvancing = being("update|step|tick|advance|step simulation|simulate");

const time = "(dt|delta( ?time)?|delta t|time ?(delta|step)|frame (time|delta))";
export const isFrameTime = being(`${time}( (ms|millis|sec|secs|seconds))?|elapsed (ms|millis)`);
export const isInMilliseconds = having("ms|millis");
/** Something else's plain `delta`, such as a mouse's, is no time. */
export const keepsTime = having("time|timer|clock|state|ctx|game|loop");

export const isTally = having(
  "next|count|counter|frames?|ticks?|index|idx|i|score|points|total|sum|lives|ammo|coins|id|num|fps|text|str|string",
);
export const isWaiting = having(
  "frames?|ticks?|timer?|wait|delay|cooldown|cool|duration|interval|counter|countdown|life|lifetime|lifespan|ttl|age",
);
export const isLifetime = having("life|lifetime|lifespan|ttl|age");
export const isGravity = having("gravity|grav|g|fall|jump|vy|y");
export const isFrameRate = having("fps|frame rate");
export const isCoordinate = having(
  "x|y|z|pos|position|location|translation|rotation|rot|angle|angles|yaw|pitch|roll|scale|alpha|opacity|offset|scroll|zoom|radius|v[xyz]|vel|velocity|speed|theta",
);
export const isAngle = having("rotation|rot|angle|angles|yaw|pitch|roll|theta");
export const isSpeed = having(
  "\\w*speed|spd|step|vel|velocity|v[xyz]?|d[xy]|gravity|acc|accel|acceleration|rate",
);
export const isSteering = having("input|axis|get vector|direction|dir|forward|normalized?");
export const isFriction = having(
  "friction|damp|damping|dampening|drag|decay|resistance|inertia|deceleration|slowdown|fade",
);
/** These measure how far something moved within one frame already. */
export const isMovement = having(
  "mouse|look|wheel|touch|pointer|drag|movement [xy]|shake|delta$|delta ([xyz]|pos|position|rot|rotation|angle|move|movement)",
);
/** These are summed up within a frame, and then used. */
export const isScratch = having("delta|input|dir|direction|movement|force|impulse|sum|total");
export const isRandom = guess("\\b(random|rand[fi]?|rng|gen range)\\b(?! max)");

const isImpact = having(
  "hits?|collide[sd]?|colliding|collisions?|intersects?|overlaps?|bounced?|clicked|wheel",
);
const isSurface = having("ray|raycast|cast|ground|floor|collider|normal|point");
/** A ray meets the ground frame after frame. */
export const isCollision = (name: string): boolean => isImpact(name) && !isSurface(name);
export const isInput = having("input|keys?|button|axis");
export const isHeld = having("is|has|can|pressed|down|held|keys?|button|axis|input|some");

export const isUpdate = having("update|tick|step|animate|process|simulate|draw|render|move|loop");
const isFirst = guess("^(init\\w*|set ?up|start|awake|ready|create|build|load|reset|spawn|on)\\b");
export const isMain = being("constructor|main");
export const isSetUp = (name: string): boolean =>
  (isFirst(name) || isMain(name)) && !isUpdate(name);
