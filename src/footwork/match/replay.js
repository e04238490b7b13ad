// Plays `game`, which match/replay.py writes. Positions are in centimetres.
const $ = (id) => document.getElementById(id);
const COLOURS = ["#2f6fe0", "#d8362f"];
const MARKS = { goal: "●", fall: "▼", foul: "■" };
const BORDER = 3.8; // metres round the field: the referee puts robots down at 3
const LEAD_IN = 4; // seconds shown before an event
const last = game.ball.length - 1;
const pen = $("pitch").getContext("2d");
let frame = 0;
let playedAt = null;

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function clock(at) {
  const seconds = Math.floor(game.clock[at]);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

// A row between two frames, unless it was put somewhere else in between.
function between(rows, at) {
  const [a, b] = [rows[Math.floor(at)], rows[Math.ceil(at)]];
  if (!a || !b || Math.hypot(b[0] - a[0], b[1] - a[1]) > 2500 * game.step) return a;
  return a.map((value, k) => (k < 2 ? value + (b[k] - value) * (at % 1) : value));
}

function disc(x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

function drawField() {
  const { length, width, goal_width } = game.field;
  const scale = ($("pitch").clientWidth * devicePixelRatio) / (length + 2 * BORDER);
  $("pitch").width = (length + 2 * BORDER) * scale;
  $("pitch").height = (width + 2 * BORDER) * scale;
  pen.fillStyle = "#3d8a45";
  pen.fillRect(0, 0, $("pitch").width, $("pitch").height);
  pen.setTransform(scale, 0, 0, scale, $("pitch").width / 2, $("pitch").height / 2);
  pen.strokeStyle = "#ffffffb0";
  pen.lineWidth = 0.1;
  pen.strokeRect(-length / 2, -width / 2, length, width);
  pen.strokeRect(0, -width / 2, 0, width);
  for (const end of [-1, 1]) {
    pen.strokeRect((end * length) / 2, -goal_width / 2, end, goal_width);
    for (const [deep, wide] of game.areas) pen.strokeRect((end * length) / 2, -wide / 2, -end * deep, wide);
  }
  pen.beginPath();
  pen.arc(0, 0, game.circle, 0, 2 * Math.PI);
  pen.stroke();
}

function drawRobot({ side, number, first, poses }) {
  const pose = between(poses, frame - first);
  if (!pose) return;
  const [x, y, heading, isLying] = [pose[0] / 100, -pose[1] / 100, (-pose[2] * Math.PI) / 180, pose[3]];
  if (!isLying) disc(x + 0.55 * Math.cos(heading), y + 0.55 * Math.sin(heading), 0.2, COLOURS[side]);
  disc(x, y, 0.55, isLying ? "#222" : COLOURS[side]);
  pen.save();
  pen.translate(x, y);
  pen.scale(0.05, 0.05);
  Object.assign(pen, { font: "bold 15px sans-serif", textAlign: "center", fillStyle: "white" });
  pen.fillText(number, 0, 5);
  pen.restore();
}

function draw() {
  drawField();
  game.robots.forEach(drawRobot);
  const now = Math.floor(frame);
  for (let back = 1; back <= Math.min(12, now); back++) {
    const [x, y] = game.ball[now - back];
    disc(x / 100, -y / 100, 0.1, `rgba(255, 255, 255, ${0.5 - back / 26})`);
  }
  const [x, y, z] = between(game.ball, frame);
  disc(x / 100, -y / 100, 0.31 + z / 900, "#222");
  disc(x / 100, -y / 100, 0.25 + z / 900, "white");
  const [, mode, left, right] = game.states.findLast(([since]) => since <= now);
  $("score").textContent = `${left} : ${right}`;
  $("state").textContent = `${clock(now)} · ${mode.replace(/([a-z])_?([A-Z])|_/g, "$1 $2").toLowerCase()}`;
  $("time").value = frame;
}

function seek(to) {
  frame = Math.min(Math.max(to, 0), last);
  draw();
}

function setPlaying(isOn) {
  if (isOn && frame === last) frame = 0;
  playedAt = isOn ? performance.now() : null;
  $("play").textContent = isOn ? "Pause" : "Play";
}

function tick() {
  requestAnimationFrame(tick);
  if (playedAt === null) return;
  const now = performance.now();
  seek(frame + (((now - playedAt) / 1000) * $("speed").value) / game.step);
  playedAt = now;
  if (frame === last) setPlaying(false);
}

for (const [name, pair] of Object.entries(game.totals)) {
  const [left, right] = pair.map((value) => (name === "possession" ? `${Math.round(100 * value)}%` : value));
  const row = add($("totals"), "tr");
  add(row, "td", { textContent: left, className: "side0" });
  add(row, "th", { textContent: name === "score" ? "goals" : name });
  add(row, "td", { textContent: right, className: "side1" });
}
for (const { frame: at, kind, side, number, detail } of game.events.filter(({ kind }) => kind in MARKS)) {
  const words = `${kind}, ${game.teams[side]} ${number || ""}`.trim() + (detail && `: ${detail}`);
  const jump = { className: `side${side} ${kind}`, onclick: () => seek(at - LEAD_IN / game.step) };
  const mark = add($("marks"), "button", { ...jump, textContent: MARKS[kind], title: words });
  mark.style.left = `${(100 * at) / (last || 1)}%`;
  const item = add($("events"), "li");
  add(item, "time", { textContent: clock(at) });
  add(item, "button", { ...jump, textContent: `${MARKS[kind]} ${words}` });
}
[$("left").textContent, $("right").textContent] = game.teams;
document.title = `${game.teams.join(" against ")} · Footwork`;
$("time").max = last;
$("time").oninput = () => seek(Number($("time").value));
$("play").onclick = () => setPlaying(playedAt === null);
onresize = draw;
draw();
tick();
