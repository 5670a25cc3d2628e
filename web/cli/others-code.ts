// Code that is in a project but is not its author's. A name that authors often use has no place here.

const anyOf = (words: string) => `(${words.trim().split(/\s+/).join("|")})`;

/** Without case, spaces or punctuation, so that `Third Party` is `thirdparty`. */
const folders = new RegExp(
  `^${anyOf(`
    vendor(s|ed)? (third|3rd)part(y|ies).* extern externals? deps dependencies libs addons
    bowercomponents jspmpackages webmodules jsm dist
    (pro)?standardassets(mobile)? textmeshpro assetstore(tools)? demigiant dotween(pro)? leantween
    itween ngui tk2d(root)? playmaker photonunitynetworking astarpathfindingproject steamvr
    ezcamerashake imgui glad glfw\\d* glm stb
  `)}$`,
);

/** These names are ordinary, so a folder counts only where an engine or a bundler would put it. */
const placedFolders = [
  { path: /\/assets\/plugins$/i },
  { path: /\/Packages$/, beside: /^(Assets|ProjectSettings)$/ },
  { path: /\/plugins$/i, beside: /\.uproject$|^Source$/ },
  { path: /\/build$/, beside: /^package\.json$/ },
];

/** With their case, as `Cannon.js` is more likely a weapon. */
const scripts = anyOf(String.raw`
  [Tt]hree phaser p5 pixi babylon(js)? playcanvas melonjs kaboom kaplay aframe (create|easel|tween)js
  cannon(-es)? matter ammo planck p2 [Bb]ox2[Dd]([Ww]eb)? howler gsap Tween(Max|Lite) Timeline(Max|Lite)
  jquery lodash underscore dat\.gui lil-gui gl-matrix socket\.io draco_(de|en)coder basis_transcoder
  (Orbit|Trackball|Arcball|Fly|FirstPerson|PointerLock|Transform|Drag|DeviceOrientation)Controls
  (GLTF|DRACO|KTX2|OBJ|MTL|FBX|STL|PLY|Collada|RGBE|EXR)Loader CSS[23]DRenderer
  EffectComposer (Render|Shader|Mask|Output|UnrealBloom)Pass BufferGeometryUtils SkeletonUtils
`);

/** What follows a library's name in its own files, as in `three.module.js` and `jquery-1.2.js`. */
const editions = anyOf(String.raw`
  [rv]?\d+ module core webgpu esm? umd cjs slim max all dev debug legacy wasm ui sound dom play
  loaders gui arcade-physics
`);

const natives = anyOf(String.raw`
  raylib(-cpp)? raymath raygui rlgl rcamera stb_\w+ imgui([_-][\w-]+)? imstb_\w+ glad glew glfw3
  sokol_\w+ miniaudio nuklear flecs entt cgltf tiny_(gltf|obj_loader)
`);

const files = [
  /[.-](min|bundle)\.[cm]?js$|^bundle\.js$/i,
  new RegExp(`^${scripts}([._-]${editions})*\\.[cm]?js$`),
  new RegExp(`^${natives}\\.[ch](pp)?$`),
  /^(iTween|LeanTween)\.cs$/,
];

/** A game may well have a file of its own with such a name. The libraries are all over 50 kB. */
const ordinaryNames = /^(ammo|cannon|matter|phaser|kaboom|howler)\.[cm]?js$/;

export const isOthersFile = (name: string, sizeOf: () => number): boolean =>
  files.some((file) => file.test(name)) && !(ordinaryNames.test(name) && sizeOf() < 30_000);

export const isOthersFolder = (parent: string, name: string, neighbours: readonly string[]) =>
  folders.test(name.toLowerCase().replace(/[\s._()-]/g, "")) ||
  placedFolders.some(
    ({ path, beside }) =>
      path.test(`/${parent}/${name}`) && (!beside || neighbours.some((each) => beside.test(each))),
  );
