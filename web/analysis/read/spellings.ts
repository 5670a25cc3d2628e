// What a number or a name means, for the full readers and the light one alike.
import { lastName, type Node } from "../syntax.js";

/** Ignores a suffix, and the marks that group digits. */
export function numberIn(text: string): number {
  const digits = text.replace(/[_']/g, "");
  const whole = /^0(x[\da-f]+|b[01]+|o[0-7]+)/i.exec(digits);
  return whole ? Number(whole[0]) : Number.parseFloat(digits);
}

/** In C, a leading 0 makes a whole number octal. */
export const numberInC = (text: string): number =>
  numberIn(text.replace(/^0(?=[0-7']+[ul]*$)/i, "0o"));

/** The `A` of `A` or of `A.prototype`. */
export function ownerIn(node: Node): string | undefined {
  const owner = lastName(node.type === "member" && node.name === "prototype" ? node.object : node);
  return owner && owner !== "this" ? owner : undefined;
}
