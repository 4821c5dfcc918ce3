const byId = (id) => document.getElementById(id);

// Text only ever enters the page as text.
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child));
  return element;
}

function coloured(element, colour) {
  element.style.setProperty("--colour", colour);
  return element;
}

// A button that moves a class in and out of the `hidden` set.
function chip(id, text, colour, hidden, changed) {
  const button = coloured(make("button", { className: "chip" }, text), colour);
  button.setAttribute("aria-pressed", !hidden.has(id));
  button.onclick = () => {
    hidden.delete(id) || hidden.add(id);
    button.setAttribute("aria-pressed", !hidden.has(id));
    changed();
  };
  return button;
}

const coordinates = (lat, lon) => `${lat.toFixed(6)}, ${lon.toFixed(6)}`;

function clock(seconds) {
  const whole = Math.floor(seconds), two = (number) => String(number).padStart(2, "0");
  const minutes = Math.floor(whole / 60), hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${two(minutes % 60)}` : minutes}:${two(whole % 60)}`;
}

// The largest of 1, 2, 5, 10, 20 and so on that is no more than this.
function roundNumber(most) {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * [5, 2, 1].find((step) => step * power <= most * 1.000001);
}

// Clears a canvas and sizes it to the screen's own pixels.
function sheet(canvas) {
  const width = canvas.clientWidth, height = canvas.clientHeight, pen = canvas.getContext("2d");
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "12px system-ui, sans-serif";
  pen.lineJoin = "round";
  return { pen, width, height };
}

function stroke(pen, points, colour, width) {
  [pen.strokeStyle, pen.lineWidth] = [colour, width];
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

// Draws paths of [lat, lon] with north up. A flight ends in a cross, and an object in a dot; one with an
// `error` gets a circle of that radius. Returns a function that finds the object at a point of the canvas.
function drawPlan(canvas, flights, objects) {
  const { pen, width, height } = sheet(canvas);
  const places = [...flights, ...objects.map((object) => object.path)].flat();
  if (!places.length) return () => null;
  const [lat0, lon0] = places[0], perDegree = 111320, narrowing = Math.cos((lat0 * Math.PI) / 180);
  const metres = ([lat, lon]) => [(((lon - lon0 + 540) % 360) - 180) * perDegree * narrowing, (lat0 - lat) * perDegree];
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const [x, y] of places.map(metres)) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  const scale = Math.min((width - 50) / Math.max(right - left, 40), (height - 60) / Math.max(bottom - top, 40));
  const pixel = (place) => {
    const [x, y] = metres(place);
    return [width / 2 + (x - (left + right) / 2) * scale, height / 2 + (y - (top + bottom) / 2) * scale];
  };
  for (const flight of flights.filter((each) => each.length)) {
    const [x, y] = pixel(flight.at(-1));
    stroke(pen, flight.map(pixel), "#a3b0bf", 2);
    stroke(pen, [[x - 6, y - 6], [x + 6, y + 6], [x, y], [x + 6, y - 6], [x - 6, y + 6]], "#fff", 2.5);
  }
  const ends = objects.map((object) => pixel(object.path.at(-1)));
  objects.forEach((object, i) => {
    stroke(pen, object.path.map(pixel), object.colour, 1.2);
    pen.fillStyle = object.colour;
    pen.beginPath();
    pen.arc(...ends[i], 3, 0, 2 * Math.PI);
    pen.fill();
    if (!object.error) return;
    pen.beginPath();
    pen.arc(...ends[i], Math.max(object.error * scale, 7), 0, 2 * Math.PI);
    pen.strokeStyle = "#fff";
    pen.stroke();
  });
  const bar = roundNumber(100 / scale);
  stroke(pen, [[10, height - 8], [10 + bar * scale, height - 8]], "#e9eef4", 2);
  pen.fillStyle = "#e9eef4";
  pen.fillText(bar < 1000 ? `${bar} m` : `${bar / 1000} km`, 10, height - 14);
  pen.fillText("N \u2191", width - 30, 18);
  return (x, y) => {
    const distances = ends.map(([endX, endY]) => Math.hypot(endX - x, endY - y));
    const least = distances.reduce((a, b) => Math.min(a, b), 20);
    return objects[distances.indexOf(least)];
  };
}
