/** Copies an element's text. Where the page may not, selects it for the reader and returns false. */
export async function copyText(
  element: Element,
  text = element.textContent ?? "",
): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return false;
  }
}
