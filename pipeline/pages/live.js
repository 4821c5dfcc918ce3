const POLL_MS = 400, FRAME_MS = 50, PATIENCE_MS = 2500, STALE_SECONDS = 3;
const TRAIL_POINTS = 25, FLIGHT_POINTS = 1500, ALERTS_SHOWN = 200;
const hidden = new Set(), cards = new Map();
let run = null, classes = [], lastAlert = 0, muted = false;

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
// A page that was opened with a password in its address may not fetch relative to that.
const address = (path) => new URL(path, location.origin + location.pathname);
const ask = (path) => fetch(address(path), { signal: AbortSignal.timeout(PATIENCE_MS) });

// Browsers allow no sound until the page has been touched.
const audio = new AudioContext();
function showSound() {
  byId("sound").textContent = audio.state !== "running" ? "Tap for sound" : muted ? "Sound off" : "Sound on";
}
audio.onstatechange = showSound;
document.addEventListener("click", () => audio.resume());
byId("sound").onclick = () => {
  muted = audio.state === "running" && !muted;
  showSound();
};
function beep() {
  if (muted || audio.state !== "running") return;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 880 });
  tone.frequency.setValueAtTime(1320, audio.currentTime + 0.15);
  tone.connect(new GainNode(audio, { gain: 0.4 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.35);
}

class Card {
  constructor(name) {
    Object.assign(this, { name, seq: -1, inSight: false, trails: new Map(), flown: [] });
    this.state = make("span");
    this.figures = make("span", { className: "figures dim end" });
    this.canvas = make("canvas", { width: 640, height: 360 });
    this.trouble = make("p", { className: "trouble" });
    this.screen = make("div", { className: "screen" }, this.canvas, this.trouble);
    this.counts = make("div", { className: "counts row" });
    const title = make("div", { className: "row" }, make("h2", {}, name), this.state, this.figures);
    this.element = make("section", { className: "card", id: `stream-${name}` }, title, this.screen, this.counts);
    byId("streams").append(this.element);
    new IntersectionObserver((seen) => (this.inSight = seen.at(-1).isIntersecting)).observe(this.canvas);
    this.play();
  }

  // Pictures are asked for one at a time, and only while they can be seen.
  async play() {
    while (this.element.isConnected) {
      const paced = pause(FRAME_MS);
      if (this.inSight && !document.hidden) await this.nextPicture().catch(() => pause(POLL_MS));
      await paced;
    }
  }

  async nextPicture() {
    const width = Math.ceil((this.canvas.clientWidth * Math.min(devicePixelRatio, 1.5)) / 160) * 160;
    const view = `width=${width}&hide=${[...hidden]}`;
    const reply = await ask(`frame/${this.name}?after=${view === this.view ? this.seq : -1}&${view}`);
    if (reply.status !== 200) return;
    const picture = await createImageBitmap(await reply.blob());
    [this.canvas.width, this.canvas.height] = [picture.width, picture.height];
    this.canvas.getContext("2d").drawImage(picture, 0, 0);
    picture.close();
    [this.view, this.seq] = [view, reply.headers.get("X-Seq")];
  }

  freeze(state, why) {
    Object.assign(this.state, { textContent: state, className: `state ${state}` });
    Object.assign(this.trouble, { textContent: why, hidden: !why });
    this.screen.classList.toggle("frozen", Boolean(why));
    if (why) this.figures.textContent = "";
    if (why) this.counts.replaceChildren();
  }

  show({ state, detail, fps, age, frame }) {
    const since = frame ? ` The last picture is ${clock(age)} old.` : "";
    const why = {
      live: age > Math.max(STALE_SECONDS, fps && 2 / fps) ? `No new results.${since}` : "",
      connecting: "Connecting\u2026",
      lost: `Link lost: ${detail}.${since}`,
    }[state] ?? `The stream has ended${detail ? `: ${detail}` : ""}.`;
    this.freeze(state, why);
    this.noGeo = why ? "no video" : frame?.no_geo ?? (frame?.aircraft ? "" : "no telemetry");
    const before = this.trails, counts = new Map();
    this.trails = new Map();
    if (why || !frame) return;
    this.figures.textContent = `${fps.toFixed(1)} fps \u00b7 ${Math.round(frame.latency_ms)} ms \u00b7 ${frame.dropped} dropped`;
    for (const found of frame.detections.filter((each) => !hidden.has(each.class_id))) {
      counts.set(found.class_id, (counts.get(found.class_id) ?? 0) + 1);
      if (!found.geo || found.track === null) continue;
      const path = [...(before.get(found.track)?.path ?? []).slice(-TRAIL_POINTS), [found.geo.lat, found.geo.lon]];
      this.trails.set(found.track, { path, colour: classes[found.class_id][1] });
    }
    if (frame.aircraft) this.flown = [...this.flown.slice(-FLIGHT_POINTS), [frame.aircraft.lat, frame.aircraft.lon]];
    const key = ([id, count]) => coloured(make("span", { className: "key" }, `${count} ${classes[id][0]}`), classes[id][1]);
    this.counts.replaceChildren(...(counts.size ? [...counts].sort((a, b) => a[0] - b[0]).map(key) : ["Nothing in view"]));
  }
}

function showAlert(number, { stream, received, detection }) {
  const { geo } = detection, picture = address(`crop/${number}`);
  const field = geo && make("input", { readOnly: true, value: coordinates(geo.lat, geo.lon), ariaLabel: "Coordinates" });
  const copy = make("button", {}, "Copy");
  copy.onclick = () => {
    field.select();
    // navigator.clipboard exists only on secure pages, which one on a field network is not.
    copy.textContent = document.execCommand("copy") ? "Copied" : "Copy";
    setTimeout(() => (copy.textContent = "Copy"), 1500);
  };
  const when = new Date(1000 * received).toLocaleTimeString();
  const words = make(
    "div",
    {},
    make("strong", {}, `${detection.class} ${detection.track ?? ""}`),
    make("p", { className: "dim" }, `${stream} \u00b7 ${when} \u00b7 ${geo ? `\u00b1${Math.ceil(geo.error_m)} m` : "no position"}`),
    geo && make("div", { className: "place" }, field, copy),
  );
  const link = make("a", { href: picture, target: "_blank" }, make("img", { src: picture, alt: detection.class }));
  byId("alerts").prepend(make("article", { className: "alert" }, link, words));
  byId("alerts").children[ALERTS_SHOWN]?.remove();
  byId("no-alerts").hidden = true;
}

function show(state) {
  if (state.run !== run) {  // Skysift has started again: its streams and numbers are new, and old alerts stay
    const asked = lastAlert;
    [run, lastAlert, classes] = [state.run, 0, []];
    cards.clear();
    byId("streams").replaceChildren();
    if (asked) return;
  }
  if (state.classes.length !== classes.length) {
    classes = state.classes;
    byId("classes").replaceChildren(...classes.map(([name, colour], id) => chip(id, name, colour, hidden, () => {})));
  }
  for (const stream of state.streams) {
    if (!cards.has(stream.name)) cards.set(stream.name, new Card(stream.name));
    cards.get(stream.name).show(stream);
  }
  for (const [number, alert] of state.alerts) showAlert((lastAlert = number), alert);
  if (state.alerts.length) beep();
  const all = [...cards.values()], lost = state.streams.filter((stream) => stream.state === "lost");
  Object.assign(byId("lost"), { textContent: `Link lost: ${lost.map((stream) => stream.name).join(", ")}`, hidden: !lost.length });
  byId("no-plan").textContent = all.filter((card) => card.noGeo).map((card) => `${card.name}: ${card.noGeo}`).join("; ");
  byId("plan").hidden = !all.some((card) => card.flown.length);
  drawPlan(byId("plan"), all.map((card) => card.flown), all.flatMap((card) => [...card.trails.values()]));
}

async function poll() {
  for (;;) {
    const state = await ask(`state?alert=${lastAlert}`).then((reply) => reply.json()).catch(() => null);
    byId("unreachable").hidden = Boolean(state);
    if (state) show(state);
    else cards.forEach((card) => card.freeze("unknown", "No connection to Skysift."));
    await pause(POLL_MS);
  }
}

showSound();
poll();
