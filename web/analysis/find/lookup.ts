// Finds what a name refers to, across files where that is plain.

import { remembered } from "../collections.js";
import { languages } from "../languages.js";
import { bare, type Call, type Class, type Declaration, lastName, type Node } from "../syntax.js";
import { isComponent, isUpdate, wholeOf } from "./names.js";
import type { Func, Outline, Store, Within } from "./outline.js";
import type { Project } from "./project.js";
import { definesClass, definesFunction, givesValue } from "./signs.js";

/** The functions that a call may run. It is plain if nothing was guessed. */
export interface Targets {
  funcs: Func[];
  isPlain: boolean;
}

const none: Targets = { funcs: [], isPlain: true };

export class Lookup {
  readonly project: Project;
  readonly #types = new Map<Node, string>();
  #depth = 0;

  constructor(project: Project) {
    this.project = project;
  }

  /** With no class, the functions outside any. A class's are in files that name it. */
  #funcs(name: string, className: string, near: Outline): Func[] {
    const pick = (file: Outline) =>
      file.funcsByName.get(name)?.filter((each) => each.className === className) ?? [];
    const own = pick(near);
    if (own.length > 0) return own;
    const { language } = near.source;
    const isDeclared = className
      ? language === "javascript" || this.#class(className, near)
      : !/csharp|gdscript/.test(language);
    if (!isDeclared) return [];
    const words = className ? [name, className] : [name];
    return this.project.nearest(near, {
      key: `func ${words}`,
      words,
      sign: definesFunction,
      pick,
    });
  }

  readonly #isDefined = remembered((name: string) =>
    this.project.sourcesWith(name).some(({ text }) => definesFunction(text, name)),
  );

  readonly #methods = remembered((name: string) =>
    this.project
      .filesWith(name, definesFunction)
      .flatMap((file) => file.funcsByName.get(name) ?? [])
      .filter(({ className }) => className),
  );

  /** `kind` names the `test`. */
  #stores(
    name: string,
    near: Outline,
    kind: string,
    test: (store: Store) => boolean,
    className?: string,
  ): Store[] {
    const words = className ? [name, className] : [name];
    const pick = (file: Outline) => file.stores.get(name)?.filter(test) ?? [];
    return this.project.nearest(near, { key: `${kind} ${words}`, words, sign: givesValue, pick });
  }

  #class(name: string, near: Outline): Class | undefined {
    const own = near.classes.get(name === near.source.path ? "" : name);
    if (own || !/^\w+$/.test(name)) return own;
    const pick = (file: Outline) => [file.classes.get(name) ?? []].flat();
    return this.project.nearest(near, {
      key: `class ${name}`,
      words: [name],
      sign: definesClass,
      pick,
    })[0];
  }

  /** A class, then its bases and theirs. */
  lineageOf(className: string, file: Outline): string[] {
    const lineage = new Set(className ? [className] : []);
    for (const name of lineage) {
      for (const base of this.#class(name, file)?.bases ?? []) lineage.add(typeName(base));
    }
    return [...lineage];
  }

  /** A variable of this function or of one around it. */
  variable(name: string, func: Func | undefined): Within<Declaration> | undefined {
    if (!func) return undefined;
    const node = func.locals.get(name);
    return node ? { node, func } : this.variable(name, func.parent);
  }

  /** All that declares or assigns what `node` names. */
  storesOf(node: Node, func: Func): Store[] {
    const inner = bare(node);
    const { file } = func;
    if (inner.type === "name") {
      const variable = this.variable(inner.name, func);
      const isScriptGlobal =
        file.source.language === "javascript" && variable?.func === file.top && !file.isModule;
      if (!variable || isScriptGlobal) {
        const fields = languages[file.source.language].hasBareFields
          ? this.#fieldStores(inner.name, func.className, file)
          : [];
        if (fields.length > 0) return fields;
        const isImported = file.imports.some(({ names }) => names.includes(inner.name));
        const isGlobal = ({ isField, node }: Store) =>
          !isField && (node.type === "declaration" || wholeOf(node.target).type === "name");
        const own = file.stores.get(inner.name)?.filter(isGlobal) ?? [];
        const declared = this.#stores(
          inner.name,
          file,
          "global",
          (each) => isGlobal(each) && each.node.type === "declaration",
        );
        const assigned =
          declared.length > 0 ? this.#stores(inner.name, file, "assigned", isGlobal) : [];
        const others = [...declared, ...assigned].filter(
          (each) => isImported || !each.func.file.isModule,
        );
        return [...new Set([...own, ...others])];
      }
      const assignments = (file.stores.get(inner.name) ?? []).filter(
        (store) =>
          store.node.type === "assignment" &&
          wholeOf(store.node.target).type === "name" &&
          this.variable(inner.name, store.func)?.node === variable.node,
      );
      return [{ ...variable, className: "", isField: false }, ...assignments];
    }
    if (inner.type !== "member") return [];
    const className = this.classOf(inner.object, func);
    const own = className ? this.#fieldStores(inner.name, className, file) : [];
    if (own.length > 0 || isComponent(inner.name)) return own;
    return this.#stores(inner.name, file, "any", () => true);
  }

  #fieldStores(name: string, className: string, file: Outline): Store[] {
    const own = file.stores.get(name)?.filter((store) => store.className === className) ?? [];
    if (own.some((store) => store.isField)) return own;
    const inherited = this.lineageOf(className, file).flatMap((each) => [
      ...this.#stores(
        name,
        file,
        "field",
        (store) => store.className === each && store.isField,
        each,
      ),
      ...this.#stores(name, file, "member", (store) => store.className === each, each),
    ]);
    return [...new Set([...own, ...inherited])];
  }

  /** The type as it is declared, or as its first value shows it. "" if it is not known. */
  typeOf(node: Node, func: Func): string {
    // A type may be sought by way of itself, or of a long chain of others.
    if (this.#depth > 8) return "";
    if (!this.#types.has(node)) {
      this.#types.set(node, "");
      this.#depth++;
      this.#types.set(node, this.#typeOf(node, func));
      this.#depth--;
    }
    return this.#types.get(node) as string;
  }

  #typeOf(node: Node, func: Func): string {
    const inner = bare(node);
    if (inner.type === "cast") return inner.to;
    if (inner.type === "fields") return inner.name ?? "";
    if (inner.type === "call")
      return /^[A-Z]/.test(lastName(inner.callee)) ? lastName(inner.callee) : "";
    if (inner.type === "number") return typeOfLiteral(func.file.textOf(inner), func.file);

    if (inner.type === "unary") return this.typeOf(inner.operand, func);
    if (inner.type === "index") return this.typeOf(inner.object, func);
    const stores = this.storesOf(inner, func);
    for (const { node: store, func: where } of stores.slice(0, 8)) {
      const declared = store.type === "declaration" ? store.declared : undefined;
      if (declared && declared !== ":=") return declared;
      const type = store.value ? this.typeOf(store.value, where) : "";
      // Without a type of its own, a GDScript variable that starts whole can become a float.
      const isLoose = func.file.source.language === "gdscript" && !declared && type === "int";
      if (
        type &&
        !isLoose &&
        (store.type === "declaration" ||
          (store.value.type === "call" && wholeOf(store.target) === store.target))
      )
        return type;
    }
    const isPart = inner.type === "member" && isComponent(inner.name);
    return isPart ? this.typeOf(inner.object, func) : "";
  }

  /** The class of the object that `node` names, or that it is the name of. */
  classOf(node: Node, func: Func): string {
    const name = lastName(node);
    if (name === "this" || name === "Self") return func.className;
    const alias = bare(node).type === "name" ? this.variable(name, func) : undefined;
    if (alias?.node.value && lastName(alias.node.value) === "this") return alias.func.className;
    if (/^(super|base)$/i.test(name)) return this.lineageOf(func.className, func.file)[1] ?? name;
    const isScope = func.file.source.text.startsWith("::", node.end);
    if (isScope) return /^[A-Z]/.test(name) ? name : "";
    if (alias?.node.value?.type === "fields") return name;
    return typeName(this.typeOf(node, func)) || (/^[A-Z]/.test(name) && !alias ? name : "");
  }

  /** The functions that a name may stand for, when it is handed over and not called. */
  functionsNamed(name: Node, func: Func): Func[] {
    const { funcs, isPlain } = this.#targets(name, func);
    return isPlain ? funcs : [];
  }

  targetsOf({ callee, args }: Call, func: Func): Targets {
    return this.#targets(callee, func, args.length);
  }

  #targets(callee: Node, func: Func, count?: number): Targets {
    const name = lastName(callee);
    const { file } = func;
    const { hasBareFields, hasWholeNumbers } = languages[file.source.language];
    const fits = ({ node: { parameters } }: Func) =>
      count === undefined ||
      count === parameters.length ||
      (count < parameters.length && (!hasWholeNumbers || !!parameters[count].value));
    const plain = (funcs: Func[]) => {
      const fitting = funcs.filter(fits);
      // JavaScript ignores arguments that a function does not take.
      return { funcs: fitting.length > 0 || hasWholeNumbers ? fitting : funcs, isPlain: true };
    };
    const methodsOf = (className: string) => {
      const own = file.funcsByName.get(name)?.filter((each) => each.className === className) ?? [];
      if (own.length > 0) return own;
      const lineage = this.lineageOf(className, file);
      return lineage.map((each) => this.#funcs(name, each, file)).find((it) => it.length) ?? [];
    };
    if (!(file.funcsByName.has(name) || this.#isDefined(name)) || this.#isFromPackage(callee, file))
      return none;

    const inner = bare(callee);
    if (inner.type !== "member") {
      const variable = this.variable(name, func);
      const local = file.funcsByName.get(name)?.filter((each) => isInScope(each, func)) ?? [];
      if (local.length > 0 || variable) return plain(local);
      const methods = hasBareFields ? methodsOf(func.className) : [];
      if (methods.length > 0) return plain(methods);
      const isImported = file.imports.some(({ names }) => names.includes(name));
      const isVisible = (each: Func) => isImported || !each.file.isModule;
      return plain(this.#funcs(name, "", file).filter(isVisible));
    }

    const className = this.classOf(inner.object, func);
    const methods = className ? methodsOf(className) : [];
    if (methods.length > 0) return plain(methods);
    const root = lastName(inner.object);
    const isModule =
      file.imports.some(({ names }) => names.includes(root)) ||
      file.textOf({ at: inner.object.end, end: inner.end }).startsWith("::");
    const free = isModule && !/^([A-Z]|std|glm|f32|f64)/.test(hasWholeNumbers ? root : "");
    const functions = free ? this.#funcs(name, "", file) : [];
    if (functions.length > 0) return plain(functions);
    // A type or a library that the project does not have is the engine's.
    if (className && !isUpdate(name) && className !== func.className) {
      const isSingleton = file.source.language === "gdscript" && className === root;
      if (!isSingleton || /^(Vector|Input|Engine)/.test(root)) return none;
    }
    const all = this.#methods(name);
    if (all.length > 1) return isUpdate(name) ? { funcs: all, isPlain: false } : none;
    return { funcs: all.filter(fits), isPlain: !className || className === root };
  }

  #isFromPackage(callee: Node, file: Outline): boolean {
    let root = bare(callee);
    while (root.type === "member") root = bare(root.object);
    const name = lastName(root);
    return file.imports.some(
      ({ from, names }) => names.includes(name) && !/^([./~#$]|@\/|src\b)/.test(from),
    );
  }
}

const isInScope = (callee: Func, func: Func | undefined): boolean =>
  func !== undefined &&
  ((callee.parent === func && callee.className === func.className && !callee.node.owner) ||
    isInScope(callee, func.parent));

/** The class in `const A::B*`, `Res<B>` and `TObjectPtr<B>`. */
const typeName = (type: string): string =>
  /(\w+)[^\w]*$/.exec(
    type.replace(/^(?!(Res|ResMut|Single|Mut|Option|Box|\w*[Pp]tr)<)([\w.:]+)<.*/, "$2"),
  )?.[1] ?? "";

function typeOfLiteral(text: string, { source: { language } }: Outline): string {
  if (language === "javascript") return "";
  if (/f64$|[\d.]d$/i.test(text) && !/^0x/i.test(text)) return "double";
  if (/^0x|^[\d_']+([ul]+|[iu]\d+|[iu]size)?$/i.test(text)) return "int";
  const isDouble = (language === "csharp" || language === "cpp") && !/f$/i.test(text);
  return isDouble ? "double" : "float";
}
