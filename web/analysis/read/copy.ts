// Copies a tree out of WASM in one pass, without recursion.
import type { Language, Tree } from "web-tree-sitter";
import type { Place } from "../syntax.js";
import { cutLongChains, longestChain } from "./depth.js";
import { Raw, type Reader } from "./raw.js";

type Call =
  | "root_node"
  | "cursor_new"
  | "cursor_delete"
  | "cursor_goto_first_child"
  | "cursor_goto_next_sibling"
  | "cursor_goto_parent"
  | "cursor_current_node_type_id"
  | "cursor_current_field_id"
  | "cursor_start_index"
  | "cursor_end_index";

/**
 * The functions behind `TreeCursor`. Each works on what the one before left in WASM's memory.
 * `TreeCursor` copies that out and in again around every call, which is several times slower.
 * They are not public, so check them when web-tree-sitter is upgraded.
 */
export type Runtime = Record<`_ts_tree_${Call}_wasm`, (tree: number) => number>;

type Treatment = "drop" | "word" | "keep" | "open";

const punctuation = new Set(["(", ")", "[", "]", "{", "}", ",", ";", ".", '"']);
// C#'s grammar has these as keywords, where the others have nodes.
const valueWords = new Set(["this", "base"]);

export function copier(runtime: Runtime, language: Language, reader: Reader) {
  const {
    _ts_tree_cursor_goto_first_child_wasm: toFirstChild,
    _ts_tree_cursor_goto_next_sibling_wasm: toNextSibling,
    _ts_tree_cursor_goto_parent_wasm: toParent,
    _ts_tree_cursor_current_node_type_id_wasm: typeId,
    _ts_tree_cursor_current_field_id_wasm: fieldId,
    _ts_tree_cursor_start_index_wasm: startIndex,
    _ts_tree_cursor_end_index_wasm: endIndex,
  } = runtime;
  // Strings that have been keys compare faster with those in the rules.
  const asKey = (text: string | null | undefined) => Object.keys({ [text ?? ""]: 0 })[0];
  const types = Array.from(language.types, asKey);
  const kindOf = (type: string) => ({ type, rule: reader.rules[type] });
  const kinds = types.map(kindOf);
  const fields = Array.from(language.fields, asKey);
  const treatments = types.map((type, id): Treatment => {
    if (language.nodeTypeIsNamed(id)) {
      if (reader.dropped.includes(type)) return "drop";
      return reader.unopened.includes(type) ? "keep" : "open";
    }
    if (valueWords.has(type)) return "keep";
    return punctuation.has(type) ? "drop" : "word";
  });

  return (tree: Tree, text: string): Raw => {
    const address = (tree as unknown as number[])[0];
    const root = new Raw(text, kindOf("file"), "", 0, text.length);
    runtime._ts_tree_root_node_wasm(address);
    runtime._ts_tree_cursor_new_wasm(address);
    let parent: Raw | undefined = toFirstChild(address) ? root : undefined;
    let level = 0;
    let deepest = 0;
    while (parent) {
      const id = typeId(address);
      // An error's id is past the end of the tables.
      const isError = id >= types.length;
      const treatment = isError ? "open" : treatments[id];
      if (treatment === "word") parent.addWord(types[id]);
      else if (treatment !== "drop") {
        const kind = isError ? kindOf("ERROR") : kinds[id];
        const field = fields[fieldId(address)];
        const raw: Raw = new Raw(text, kind, field, startIndex(address), endIndex(address));
        parent.add(raw);
        if (treatment === "open" && toFirstChild(address)) {
          parent = raw;
          deepest = Math.max(deepest, ++level);
          continue;
        }
      }
      while (parent && !toNextSibling(address)) {
        toParent(address);
        parent = parent.parent;
        level--;
      }
    }
    runtime._ts_tree_cursor_delete_wasm(address);
    if (deepest > longestChain) cutLongChains(root);
    return root;
  };
}

export function errorsIn(tree: Tree): Place[] {
  const errors: Place[] = [];
  const waiting = tree.rootNode.hasError ? [tree.rootNode] : [];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const broken = node.isError ? [] : node.children.filter((child) => child.hasError);
    if (node.isError) errors.push({ at: node.startIndex, end: node.endIndex });
    else if (!broken.length) errors.push({ at: node.endIndex, end: node.endIndex });
    for (const child of broken.reverse()) waiting.push(child);
  }
  return errors;
}
