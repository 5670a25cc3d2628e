import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
} from "three";

export const pivotHeight = 0.55;
export const barrelLength = 1.3;

/** Shading is baked in, as if lit from above, so that WebGL and SVG draw it alike. */
function shaded(geometry: BufferGeometry): BufferGeometry {
  const normals = geometry.getAttribute("normal");
  const shades = Array.from({ length: normals.count }, (_, i) => {
    const light = 0.55 + 0.45 * normals.getY(i) + 0.15 * normals.getX(i);
    return [light, light, light];
  });
  return geometry.setAttribute("color", new Float32BufferAttribute(shades.flat(), 3));
}

class Part extends Group {
  readonly paint = new MeshBasicMaterial({ vertexColors: true });

  constructor(...pieces: BufferGeometry[]) {
    super();
    this.add(...pieces.map((piece) => new Mesh(shaded(piece), this.paint)));
  }
}

const barrel = (radius: number, x: number) =>
  new CylinderGeometry(radius, radius, barrelLength - 0.3, 12, 3)
    .rotateX(Math.PI / 2)
    .translate(x, 0, -(barrelLength + 0.3) / 2);

/** Two turrets on one mount. One is tall with one barrel, one wide with two, so both always show. */
export class Mount extends Group {
  readonly base = new Part(
    new CylinderGeometry(0.42, 0.6, 0.32, 32).translate(0, 0.16 - pivotHeight, 0),
  );
  readonly turrets = [
    new Part(new BoxGeometry(0.36, 0.5, 0.7).translate(0, 0.06, 0), barrel(0.08, 0)),
    new Part(new BoxGeometry(0.86, 0.24, 0.62), barrel(0.055, -0.26), barrel(0.055, 0.26)),
  ];

  constructor() {
    super();
    this.add(this.base, ...this.turrets);
  }
}
