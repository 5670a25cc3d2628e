// The peer: the default chase, written straight in three.js with its maths in JavaScript.
import {
  CircleGeometry,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  WebGLRenderer,
} from "three";

const height = 298;

function position(row, fps, time) {
  let x = -3;
  for (let left = time; left > 1e-9; left -= 1 / fps) {
    x += (3 - x) * (row ? 1 - 0.5 ** (Math.min(left, 1 / fps) / 0.15) : 0.1);
  }
  return x;
}

for (const host of document.querySelectorAll(".chase")) {
  const width = host.clientWidth;
  const renderer = new WebGLRenderer({ antialias: true, alpha: true });
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(width, height);
  host.innerHTML =
    '<input type="range" max="1.2" step="0.01" value="0.3" style="width: 90%; height: 40px">';
  host.prepend(renderer.domElement);
  const slider = host.querySelector("input");
  const camera = new OrthographicCamera(0, width, 0, -height, -1, 1);
  const scene = new Scene();
  const xOf = (value) => 18 + ((value + 3) / 6) * (width - 36);

  const shape = (geometry, color, x, y) => {
    const mesh = new Mesh(geometry, new MeshBasicMaterial({ color }));
    mesh.position.set(x, -y, 0);
    scene.add(mesh);
    return mesh;
  };
  const label = (text, x, y) => {
    const span = host.appendChild(document.createElement("span"));
    span.textContent = text;
    span.style.cssText = `position: absolute; left: ${x}px; top: ${y}px; font: 13px system-ui`;
    return span;
  };
  const rows = ["Fixed factor", "Decay"].map((name, row) => {
    const y = 80 + 158 * row;
    shape(new PlaneGeometry(width - 36, 2), 0x848d97, width / 2, y);
    shape(new PlaneGeometry(2, 48), 0x848d97, xOf(-3), y);
    shape(new PlaneGeometry(3, 48), 0x08786f, xOf(3), y);
    label(name, 0, y - 80);
    label("start", 0, y + 40);
    label("target", width - 40, y + 40);
    return {
      link: shape(new PlaneGeometry(1, 2.5), 0x59636e, 0, y),
      dots: [
        shape(new CircleGeometry(7, 24), 0xbc4c00, 0, y - 12),
        shape(new CircleGeometry(9, 4), 0x0969da, 0, y + 12),
      ],
      names: [label("30 fps", 0, y - 37), label("144 fps", 0, y + 21)],
      readout: label("", width - 70, y - 80),
    };
  });

  const draw = () => {
    rows.forEach(({ link, dots, names, readout }, row) => {
      const positions = [30, 144].map((fps) => position(row, fps, slider.valueAsNumber));
      const [slow, fast] = positions.map(xOf);
      [slow, fast].forEach((x, i) => {
        dots[i].position.x = x;
        names[i].style.left = `${x - 30}px`;
      });
      link.position.x = (slow + fast) / 2;
      link.scale.x = Math.hypot(fast - slow, 24);
      link.rotation.z = Math.atan2(-24, fast - slow);
      readout.textContent = `${Math.abs(positions[0] - positions[1]).toFixed(2)} apart`;
    });
    renderer.render(scene, camera);
  };
  slider.addEventListener("input", draw);
  draw();
}
