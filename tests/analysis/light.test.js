import { readFile } from "node:fs/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Misread, readLightly } from "../../web/analysis/read/light/index.ts";
import { loadReader } from "../../web/analysis/read/tree-sitter.ts";
import { eachChild, mostLevels } from "../../web/analysis/syntax.ts";
import { parserFiles } from "../../web/tools/grammars.js";

const languages = ["javascript", "csharp", "cpp", "gdscript", "rust"];
const readFully = {};
for (const language of languages) {
  const grammar = language === "javascript" ? "typescript" : language;
  readFully[language] = await loadReader(grammar, (file) => readFile(parserFiles[file]));
}

const lines = (text) => text.trim().split(/\n\s*/);
const everywhere = lines(`
  x = lerp(x, target, 0.1);
  cam.x += (hero.x - cam.x) / 8 * -k + a[i].b(c)[0];
  x = a - b - c * d / e % 2 - -1;
  on = a < b && c >= d || !e && f != 1e-3;
  s = "a // b"; // c
  x = 0xff + 0b11 + 1.5e3 + (a << 2);
  größe\u00a0*= 0.9;`).map((each) => each.replace("\u00a0", " "));

const statements = {
  javascript: lines(`
    const t = 1 - Math.pow(0.01, delta), u = 2 ** dt ** -2;
    let k: number = .5, v: Array<number>, w: A | null = null;
    export const k = 1_000;
    a++; --b; this.#x *= 5.; self.x ??= 1n;
    a?.b!.c?.(1)?.[2].lerp(new THREE.Vector3(1, 2,), k as number);
    x = a === b ? c : d ? .5 : f<T>(1);
    fill('#555', \`a \${b + \`\${c}\`} $ d\`, [1, a, ...b], { a, b: 1, "c": d, ...e });
    const { a, b: c } = d.e, [f, g] = h();
    items.forEach((a) => a.x *= 0.9); f(a => a, typeof b, await c, new Map<A, B>());
    a = 1, b = 2;
    function f(dt, k = 2) { x *= k; }
    export function f(dt: number): void { x *= k }
    useFrame((state, delta) => { x *= 0.9; });
    useFrame(({ camera }, delta) => { x *= 0.9; }, 1);
    const tick = async (dt) => { x *= 0.9; };
    A.prototype.update = (dt) => { this.x *= 0.9; };`),
  csharp: lines(`
    float pace = 5f, b = .5F, c; var d = 1.0d; const float k = 1m;
    Vector3 v = new(1, 2); List<int> a = new List<int>(); float? b = null; float[] c = d;
    x = Mathf.SmoothDamp(x, to, ref v, maxSpeed: 3f); F(out var a, out b);
    x = (float)a / (int)-b + (Vector3)c - (d) - e;
    GetComponent<Rigidbody>().velocity *= a?.b ?? c!.d; i++;
    Debug.Log($"at {x:F2} {{ {a.b}" + @"c\\" + 'd');
    c = d as Hero; h = i ? j : k;`),
  cpp: lines(`
    Super::Tick(S); Lens->Set(FMath::FInterpTo(Lens->Fov, Wanted, S, 10.f));
    const auto& a = b; auto c = 1'000u; static float d = 010, *e = &f; const FVector G = H;
    FVector A(1, 2); float d(2); glm::vec3 e(1, f);
    x = static_cast<int>(a) + (float)b * float(c) + std::max<float>(d, *e);
    AHero* h = Cast<AHero>(o); unsigned int n = 1;
    UPROPERTY(EditAnywhere, meta = (A = "b")) float K = 1.f;
    void AHero::Tick(float S, const FVector& V) { X *= 0.9f; }
    static void Update(void) { x++; }`),
  gdscript: lines(`
    @export var k := 0.1
    @export_range(0, 1) var k: float = 0.1
    const K = 2; var a: Array[int] = [1, b]; var c
    $"../Hero".position = $Hero/Arm.position.lerp(%Bar.value, a % b) # c
    self.x = a if not b == c and d or e else -f ** 2
    x = a + b as float
    f(&"d", 'e', float(g), Vector2.ZERO)`).concat(
    "x = a + \\\n\tb\n%Bar.value = 1",
    "var k = 1\nfunc _process(delta: float) -> void:\n\tx *= k\n\ty *= k\nvar j = 2",
    "func _process(delta):\n\tx *= k",
  ),
  rust: lines(`
    let mut k: f32 = 1.0 - 0.5_f32.powf(dt / 2.); *v += (aim - *v) * k;
    vel.0 *= 0.9; a.0.x = b.0.1 + 1.max(2) + 2f32; self.x = -a as f32 * b as f32;
    eye.smooth_nudge(&spot, &mut v, Vec3::new(1., 2., 3.)); println!("{}", a);
    let (a, mut b) = q.single()?; let c = q.get::<T>()?.d; let e = Vec::<f32>::new();
    let t = (a, 'b', [c, 1]); const K: f32 = 1.0;
    fn f(time: Res<Time>, mut q: Query<(&mut A, &B), With<C>>) { x *= 0.9; }
    pub fn f(&mut self, dt: f32) -> f32 { x *= 0.9; x }`),
};

function expectSame(code, language, before = "", after = "", inside = (body) => body) {
  const full = readFully[language](before + code + after);
  expect(full.errors).toEqual([]);
  const light = readLightly(" ".repeat(before.length) + code, language);
  expect(light.body).toEqual(inside(full.body));
}

const members = ([{ body }]) => body;

describe.each(languages)("the same tree as the full reader of %s", (language) => {
  test.each([...everywhere, ...statements[language]])("%s", (code) => {
    if (language === "gdscript") {
      const plain = code.replace("; // c", "").replace("öß", "");
      if (/^(@|var|const|func)/.test(code)) return expectSame(plain, language, "", "", members);
      const indented = plain.replace("\n%", "\n\t%");
      const inside = (body) => members(body)[0].body.body;
      return expectSame(indented, language, "func f():\n\t", "", inside);
    }
    if (language === "javascript" || /^(pub|fn|void|static void)\b/.test(code)) {
      return expectSame(code, language);
    }
    const heading = language === "rust" ? "fn f() {" : "void f() {";
    expectSame(code, language, heading, "\n}", ([routine]) => routine.body.body);
  });
});

test.each([
  ["csharp", "[SerializeField, Range(0, 1)] private float k = 1f;\nvoid Update()\n{ x *= k; }"],
  ["csharp", "protected override void Move(ref Vector3 v, float dt = 1f) { v *= 0.9f; }"],
  ["javascript", "private k = 0.1;\nupdate(time, delta) { this.x *= this.k; }"],
  ["javascript", "public update(dt: number): void { this.x *= 0.9; }"],
])("members without their class: %s %s", (language, code) => {
  expectSame(code, language, "class A {", "}", members);
});

test.each([
  ["csharp", "void Update() {", "}"],
  ["cpp", "void AHero::Tick(float S) {", "}"],
  ["rust", "fn f(time: Res<Time>) {", "}"],
  ["javascript", "update(time, delta) {", "}"],
  ["javascript", "useFrame((state, delta) => {", "})"],
])("a heading needs no closing brackets: %s %s", (language, heading, closing) => {
  const shape = (code) =>
    JSON.stringify(readLightly(code, language), (key, value) => (key === "end" ? 0 : value));
  expect(shape(`${heading}\nx *= 0.9;`)).toBe(shape(`${heading}\nx *= 0.9;\n${closing}`));
});

test.each(languages)("other languages' forms are read as %s", (language) => {
  const count = (code) => readLightly(code, language).body.length;
  expect(
    count("float k = 1.f\nlet mut v: f32 = A::b(&c)->d # note\n*v\u00a0+= k\n%Bar.x = 1"),
  ).toBe(4);
  expect(count("x = a\n  .lerp(b,\n 0.1,\n)\n  * 2 +\n 3 /* c\n */\r\ny++\n});")).toBe(2);
  expect(count("func _process(delta):\nx *= 0.9\ny *= 0.9")).toBe(1);
  expect(count("")).toBe(0);
});

function refusalOf(code, language) {
  try {
    readLightly(code, language);
  } catch (error) {
    if (!(error instanceof Misread)) throw error;
    return error;
  }
}

test.each([
  ["missingComma", "lerp(x «target» 0.1)"],
  ["missingComma", "x = lerp(x,\n  to\n  «0.1»)\ny = 1"],
  ["unclosed", "x = lerp«(»x, f(to), 0.1\ny = lerp(y, to, 0.1)"],
  ["unclosed", "x = lerp«(»x, to, 0.1;\ny = 1;"],
  ["unclosed", "x = lerp«(»x, to,\nfloat y = 1"],
  ["unclosed", "void Update() {\nx = f«(»x, 1\n}"],
  ["unclosed", "useFrame(() => {\nx = f«(»x, 1\n})"],
  ["unclosed", "useFrame(() => {\nx = f«(»x, 1"],
  ["unclosed", "f(a«[»0, 1)"],
  ["unclosed", 'f(«"»a)\ng("b")'],
  ["unclosed", "x = «`»a"],
  ["unclosed", "x = 1 «/*» a"],
  ["unfinished", "x = lerp(x, target«,»"],
  ["unfinished", "x = a «*» // b"],
  ["unreadable", "x = f(a)«)»\ny = 1"],
  ["unreadable", "x = a * «/» b"],
  ["unreadable", "x = 1 «\u0001»"],
  ["unreadable", "make «it» smooth"],
  ["needsParser", "x = 1\n«if» (on) x *= 0.9"],
  ["needsParser", "«return» x"],
  ["needsParser", "a.test(«/»b+/)"],
  ["needsParser", "f(«move» |a| a);", "rust"],
  ["needsParser", "const «auto» [a, b] = c;", "cpp"],
  ["needsParser", "«switch» (a) {}"],
  ["needsParser", "«match» a:", "gdscript"],
  ["needsParser", "«extends» Node", "gdscript"],
  ["needsParser", "public «class» A {}", "csharp"],
  ["needsParser", "«using» UnityEngine;", "csharp"],
  ["needsParser", "«use» bevy::prelude::*;", "rust"],
  ["needsParser", "«import» * as A from 'a'"],
  ["needsParser", "«#include» <a.h>", "cpp"],
  ["needsParser", "func a():\n\tx = 1\n«func» b():\n\tx = 2", "gdscript"],
  ["needsParser", "void A() {}\n«void» B() {}", "csharp"],
  ["needsParser", "function f() { g(«(»a) => { x = 1 }) }"],
  ["needsParser", "f(«|»a| { a });", "rust"],
  ["needsParser", "A.prototype.update = «function» (dt) { x *= 0.9; };"],
  ["needsParser", "a = new P «{» x = 1 };", "csharp"],
  ["needsParser", "a = b[1, «c»];", "csharp"],
  ["needsParser", "Vector2 b = «{»1, c};", "cpp"],
  ["needsParser", "float d«{»2};", "cpp"],
  ["needsParser", "float g«[»2];", "cpp"],
  ["needsParser", "p = (Vector2)«{»a, b};", "cpp"],
  ["needsParser", 'f(«{»"a": b})', "gdscript"],
  ["needsParser", "let p = P «{» x: 1.0, ..z };", "rust"],
  ["needsParser", "let r = 0«..»n;", "rust"],
])("%s: %s", (key, marked, language = "javascript") => {
  const place = { at: marked.indexOf("«"), end: marked.indexOf("»") - 1 };
  const refusal = refusalOf(marked.replace(/[«»]/g, ""), language);
  expect({ key: refusal?.key, place: refusal?.place }).toEqual({ key, place });
});

test("nesting and chains have limits", () => {
  const keyOf = (code) => refusalOf(code, "javascript")?.key;
  const bracketed = (levels) => `x *= ${"(".repeat(levels)}0.9${")".repeat(levels)}`;
  expect(keyOf(bracketed(50))).toBeUndefined();
  for (const code of [bracketed(51), `x = ${"- ".repeat(51)}1`, `k=.1${"*1".repeat(950)}`]) {
    expect(keyOf(code)).toBe("tooDeep");
  }
});

const pieces = [
  ...`x T = += f( ( ) [ ] { } , ; . :: -> => := ? : + - * ** & < > ! % " ' \` \${ $" $ @ # #[ // /* \\
    0.1 5f 1 .0 ++ __proto__ constructor`.split(/\s+/),
  ..."float ,let ,const ,new ,func ,fn ,function ,void , as , if , else ,not , ,\n".split(","),
];

function heightOf(node) {
  let height = 0;
  eachChild(node, (child) => {
    height = Math.max(height, heightOf(child));
  });
  return height + 1;
}

function expectAnswer(code, language) {
  const place = refusalOf(code, language)?.place;
  if (place)
    return expect(0 <= place.at && place.at < place.end && place.end <= code.length).toBe(true);
  expect(readLightly(code, language).body.every((node) => heightOf(node) <= mostLevels)).toBe(true);
}

const piece = fc.constantFrom(...pieces);
const language = fc.constantFrom(...languages);
const joined = (maxLength) =>
  fc.array(piece, { minLength: 1, maxLength }).map((each) => each.join(""));

test("any text gives a tree or a Misread", () => {
  const mutated = fc
    .tuple(fc.constantFrom(...Object.values(statements).flat()), fc.nat(90), fc.nat(40), piece)
    .map(([code, at, cut, text]) => code.slice(0, at) + text + code.slice(at + cut));
  const texts = fc.oneof(mutated, joined(12), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(texts, language, (code, each) => void expectAnswer(code, each)),
    { seed: 1, numRuns: 20_000 },
  );
}, 60_000);

test("100,000 characters do not make it hang", () => {
  const answers = (start, repeated, language) => {
    const code = (start + repeated.repeat(100_000 / repeated.length)).slice(0, 100_000);
    expectAnswer(code, language);
  };
  for (const each of ["a<b,", "a.b;", "a\n*b;", "a!", "a=", "a?b:", "1", "a", " ", "const "]) {
    answers("", each, "csharp");
  }
  fc.assert(fc.property(joined(2), joined(3), language, answers), { seed: 1, numRuns: 100 });
}, 120_000);
