// Plays the replays that viewer.py packs. It draws as raster.py does, pixel by pixel, without GL.
(() => {
  const root = document.currentScript.parentElement;
  const find = (selector) => root.querySelector(selector);
  const { stage, shapes, replays } = JSON.parse(find("script[type]").textContent);
  const [canvas, slider, button] = ["canvas", "input", ".play"].map(find);
  const choices = [...root.querySelectorAll(".choice")];

  const TYPES = {
    vertices: Float32Array, faces: Uint16Array, normals: Int8Array,
    positions: Float32Array, orientations: Int16Array, focus: Float32Array,
  };
  for (const item of [...shapes, ...replays])
    for (const key of Object.keys(TYPES).filter((key) => key in item))
      item[key] = new TYPES[key](Uint8Array.from(atob(item[key]), (c) => c.charCodeAt(0)).buffer);

  const { width, height } = canvas, focal = stage.FOCAL_LENGTH * height, sun = stage.SUN;
  const context = canvas.getContext("2d"), image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const nearness = new Float32Array(width * height); // 1 / depth
  const IN_SHADOW = 1e-6; // a nearness that any shape hides
  const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const packed = (c, light) =>
    (255 << 24) | ((255 * light * c[2]) << 16) | ((255 * light * c[1]) << 8) | (255 * light * c[0]);

  function matrix(quaternion) {
    const [w, x, y, z] = Array.from(quaternion, (part) => part / 32767);
    return [
      [1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)],
      [2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)],
      [2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)],
    ];
  }

  function view(frame) {
    const c = Math.cos(replay.azimuth), s = Math.sin(replay.azimuth);
    const level = Math.cos(replay.elevation), rise = Math.sin(replay.elevation);
    const forward = [-c * level, -s * level, -rise];
    const eye = forward.map((f, k) => replay.focus[3 * frame + k] - replay.distance * f);
    return { eye, forward, right: [-s, c, 0], down: [c * rise, s * rise, -level] };
  }

  function project({ eye, right, down, forward }, x, y, z, out, at) {
    const seen = [x - eye[0], y - eye[1], z - eye[2]], near = 1 / dot(seen, forward);
    out[at] = width / 2 + focal * near * dot(seen, right);
    out[at + 1] = height / 2 + focal * near * dot(seen, down);
    out[at + 2] = near;
  }

  // Fills a triangle of projected points; without a colour, it marks a shadow.
  function fill(p, a, b, c, colour) {
    if (Math.min(p[a + 2], p[b + 2], p[c + 2]) <= 0) return;
    const ax = p[a], ay = p[a + 1], bx = p[b] - ax, by = p[b + 1] - ay;
    const cx = p[c] - ax, cy = p[c + 1] - ay, scale = 1 / (bx * cy - by * cx);
    const left = Math.max(0, Math.ceil(ax + Math.min(0, bx, cx)));
    const right = Math.min(width - 1, ax + Math.max(0, bx, cx));
    const bottom = Math.min(height - 1, ay + Math.max(0, by, cy));
    for (let y = Math.max(0, Math.ceil(ay + Math.min(0, by, cy))); y <= bottom; y++)
      for (let x = left; x <= right; x++) {
        const u = ((x - ax) * cy - (y - ay) * cx) * scale, v = ((y - ay) * bx - (x - ax) * by) * scale;
        if (!(u >= 0 && v >= 0 && u + v <= 1)) continue;
        const near = colour ? (1 - u - v) * p[a + 2] + u * p[b + 2] + v * p[c + 2] : IN_SHADOW;
        const at = y * width + x;
        if (near > nearness[at]) (nearness[at] = near), (pixels[at] = colour);
      }
  }

  function drawShape({ body, vertices, faces, normals, colour }, frame, camera) {
    const row = frame * replay.bodies + body, origin = replay.positions.subarray(3 * row);
    const turn = matrix(replay.orientations.subarray(4 * row, 4 * row + 4));
    const solid = new Float32Array(vertices.length), flat = new Float32Array(vertices.length);
    for (let k = 0; k < vertices.length; k += 3) {
      const v = [vertices[k], vertices[k + 1], vertices[k + 2]];
      const x = origin[0] + dot(turn[0], v), y = origin[1] + dot(turn[1], v);
      const z = origin[2] + dot(turn[2], v);
      project(camera, x, y, z, solid, k);
      project(camera, x - (z * sun[0]) / sun[2], y - (z * sun[1]) / sun[2], 0, flat, k);
    }
    const inBody = (v) => [0, 1, 2].map((k) => dot(v, turn.map((row) => row[k])) / 127);
    const toSun = inBody(sun), away = inBody(camera.forward), [ambient, sunlit, facing] = stage.LIGHT;
    for (let k = 0; k < faces.length; k += 3) {
      const normal = [normals[k], normals[k + 1], normals[k + 2]], turned = -dot(normal, away);
      const lit = Math.max(0, Math.sign(turned) * dot(normal, toSun));
      const light = Math.min(1, ambient + sunlit * lit + facing * Math.abs(turned));
      fill(solid, 3 * faces[k], 3 * faces[k + 1], 3 * faces[k + 2], packed(colour, light));
      fill(flat, 3 * faces[k], 3 * faces[k + 1], 3 * faces[k + 2], 0);
    }
  }

  function drawPitch({ eye, right, down, forward }) {
    for (let y = 0; y < height; y++) {
      const ray = forward.map((f, k) => f + (down[k] * (y - height / 2)) / focal);
      const depth = ray[2] < 0 ? Math.min(-eye[2] / ray[2], stage.HAZE) : stage.HAZE;
      const haze = (depth / stage.HAZE) ** 1.5;
      const tones = stage.GRASS.map((grass) => grass.map((g, k) => g + haze * (stage.SKY[k] - g)));
      const colours = [1, stage.SHADOW].flatMap((light) => tones.map((t) => packed(t, light)));
      for (let x = 0, at = y * width; x < width; x++, at++) {
        if (nearness[at] > 2 * IN_SHADOW) continue;
        const aside = (x - width / 2) / focal;
        const square = Math.floor(eye[0] + depth * (ray[0] + aside * right[0]) + 0.5) +
          Math.floor(eye[1] + depth * (ray[1] + aside * right[1]) + 0.5);
        pixels[at] = colours[(square & 1) + (nearness[at] ? 2 : 0)];
      }
    }
  }

  let replay, time = 0, playing = false, clock = 0, drawn = "";

  function draw() {
    const frame = Math.min(Math.round(time / replay.step), slider.max);
    const state = [replays.indexOf(replay), frame, replay.azimuth, replay.elevation].join();
    if (state === drawn) return;
    drawn = state;
    const camera = view(frame);
    nearness.fill(0);
    for (const shape of shapes) drawShape(shape, frame, camera);
    drawPitch(camera);
    context.putImageData(image, 0, 0);
    slider.value = frame;
    find("output").value = `${(frame * replay.step).toFixed(2)} s`;
  }

  function choose(index) {
    replay = replays[index];
    slider.max = replay.focus.length / 3 - 1;
    choices.forEach((choice, k) => choice.setAttribute("aria-pressed", k === index));
    time = 0;
    draw();
  }

  function play(on) {
    playing = on;
    button.textContent = on ? "Pause" : "Play";
  }

  function tick(now) {
    if (playing) time += (Math.min(now - clock, 250) / 1000) * find("select").value;
    if (time > slider.max * replay.step + 0.5) time = 0;
    clock = now;
    draw();
    requestAnimationFrame(tick);
  }

  button.onclick = () => play(!playing);
  slider.oninput = () => (play(false), (time = slider.value * replay.step), draw());
  choices.forEach((choice, k) => (choice.onclick = () => choose(k)));
  canvas.onpointermove = (event) => {
    if (!event.buttons) return;
    replay.azimuth -= event.movementX / 150;
    replay.elevation = Math.min(Math.max(replay.elevation + event.movementY / 200, 0), 1.5);
  };
  choose(0);
  play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  requestAnimationFrame(tick);
})();
