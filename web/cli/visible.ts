// A file's name or code must not be able to steer a terminal, or to reorder what is shown.

const invisible = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\uFEFF]/gu;

/** One line of text, with such characters spelled as JSON would, like `\u001b`. */
export const visible = (text: string): string =>
  text.replace(invisible, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** `stringify` alone lets some of them through. */
export const visibleJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(/[^\n]+/g, visible)}\n`;
