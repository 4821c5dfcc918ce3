const PAGE = 120;
const read = (id) => JSON.parse(byId(id).textContent);
const flights = read("flights"), hidden = new Set();
let flight, details, classes, listed, start = 0, chosen = null, objectAt;

function drawChart() {
  const { pen, width, height } = sheet(byId("chart")), [left, right, top, bottom] = [36, width - 22, 12, height - 24];
  const ids = [...classes.keys()].filter((id) => !hidden.has(id)), steps = details.inView;
  const last = Math.max(steps.at(-1)?.[0] ?? 0, 1);
  const most = steps.reduce((high, [, counts]) => Math.max(high, ...ids.map((id) => counts[id] ?? 0)), 1);
  const x = (step) => left + ((right - left) * step) / last, y = (count) => bottom - ((bottom - top) * count) / most;
  [pen.fillStyle, pen.textAlign] = ["#a3b0bf", "right"];
  for (let count = 0; count <= most; count += roundNumber(Math.max(most / 3, 1))) {
    stroke(pen, [[left, y(count)], [right, y(count)]], "#36414e", 1);
    pen.fillText(count, left - 6, y(count) + 4);
  }
  pen.textAlign = "center";
  const unit = flight.stills || last < 240 ? 1 : 60;
  for (let step = 0; step <= last; step += unit * roundNumber(Math.max(last / unit / 4, 1))) {
    pen.fillText(flight.stills ? step + 1 : clock(step), x(step), height - 6);
  }
  for (const id of ids) {
    const points = steps.map(([step, counts]) => [x(step), y(counts[id] ?? 0)]);
    stroke(pen, points.length === 1 ? [...points, [right, points[0][1]]] : points, classes.get(id).colour, 2);
  }
}

function drawCharts() {
  drawChart();
  const located = listed.filter((object) => object.path.length);
  byId("plan").hidden = !located.length && !details.flown.length;
  const missing = details.noGeo ? `Some or all frames have no positions: ${details.noGeo}.` : "There is no telemetry.";
  const help = "Grey is the aircraft. Choose a dot or a picture to see the other, and how far off its place may be.";
  byId("plan-note").textContent = details.noGeo || byId("plan").hidden ? missing : help;
  const mark = (object) => ({ object, path: object.path, colour: classes.get(object.class).colour, error: object === chosen && object.error });
  objectAt = drawPlan(byId("plan"), [details.flown], located.map(mark));
}

function figure(object) {
  const { name, colour } = classes.get(object.class), place = object.path.at(-1), line = (text) => make("div", {}, text);
  const title = coloured(make("strong", { className: "key" }, `${name} ${object.track ?? ""}`), colour);
  const when = object.file ?? `at ${clock(object.pictured)}, seen ${clock(object.first)}\u2013${clock(object.last)}`;
  const figures = [`score ${object.score.toFixed(2)}`, place && `\u00b1${Math.ceil(object.error)} m`];
  if (object.path.length > 1 && object.speed) figures.push(`\u2264${Math.round(object.speed)}\u00a0m/s`);
  const where = place && make("div", { className: "where" }, coordinates(...place));
  const caption = make("figcaption", {}, title, line(when), line(figures.filter(Boolean).join(" \u00b7 ")), where);
  const picture = make("img", { src: `data:image/jpeg;base64,${object.jpeg}`, alt: name });
  picture.onclick = () => choose(object);
  return make("figure", { className: object === chosen ? "chosen" : "" }, picture, caption);
}

function showPage(first) {
  start = first;
  const end = Math.min(start + PAGE, listed.length), kind = flight.stills ? "Objects" : "Tracks";
  byId("shown").textContent = listed.length ? `${kind} ${start + 1}\u2013${end} of ${listed.length}` : `No ${kind.toLowerCase()}`;
  [byId("earlier").disabled, byId("later").disabled] = [start === 0, end === listed.length];
  byId("objects").replaceChildren(...listed.slice(start, end).map(figure));
}

function choose(object) {
  chosen = object;
  showPage(PAGE * Math.floor(listed.indexOf(object) / PAGE));
  drawCharts();
}

function list() {
  listed = details.objects.filter((object) => !hidden.has(object.class));
  if (byId("order").value === "score") listed.sort((a, b) => b.score - a.score);
  showPage(0);
  drawCharts();
}

function openFlight(number) {
  [flight, details] = [flights[number], read(`flight-${number}`)];
  classes = new Map(flight.classes.map(([id, name, colour]) => [id, { name, colour }]));
  byId("about").textContent = flight.stills ? `${flight.frames} images` : `${clock(flight.seconds)}, ${flight.frames} frames`;
  byId("chart-title").textContent = flight.stills ? "In each image" : "Most in view in each second";
  Object.assign(byId("trouble"), { textContent: `Incomplete: ${flight.trouble}`, hidden: !flight.trouble });
  byId("classes").replaceChildren(...flight.classes.map(([id, name, colour, total]) => chip(id, `${total} ${name}`, colour, hidden, list)));
  list();
}

const totals = new Map(), incomplete = flights.filter((each) => each.trouble).length;
for (const [, name, , total] of flights.flatMap((each) => each.classes)) totals.set(name, (totals.get(name) ?? 0) + total);
const found = [...totals].filter(([, total]) => total).sort((a, b) => b[1] - a[1]).map(([name, total]) => `${total} ${name}`);
byId("archive").textContent = `In all ${flights.length} inputs${incomplete ? `, ${incomplete} incomplete` : ""}: ${found.join(", ") || "nothing"}.`;
byId("archive").hidden = flights.length < 2;
for (const [number, each] of flights.entries()) {
  byId("choice").add(new Option(each.name + (each.trouble ? " (incomplete)" : ""), number));
}
byId("choice").value = flights.findIndex((each) => each.frames);
byId("choice").onchange = () => openFlight(byId("choice").value);
byId("order").onchange = list;
byId("earlier").onclick = () => showPage(start - PAGE);
byId("later").onclick = () => showPage(start + PAGE);
byId("plan").onclick = (event) => {
  const mark = objectAt(event.offsetX, event.offsetY);
  if (mark) choose(mark.object);
  document.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
};
addEventListener("resize", drawCharts);
document.title = `Flight report: ${flights.length > 1 ? `${flights.length} inputs` : flights[0].name}`;
openFlight(byId("choice").value);
