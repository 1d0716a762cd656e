/* global element */
/* exported heatmap, isFolded, legend, shareColour */

const isFolded = (part) => Boolean(part.closest("details:not([open])"));

/** Returns a function that gives a colour of the page's current scheme, or a mix of two. */
function palette() {
  const style = getComputedStyle(document.documentElement);
  const known = new Map();
  const rgb = (name) => {
    if (!known.has(name)) {
      const hex = style.getPropertyValue(name).trim().slice(1);
      known.set(name, [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16)));
    }
    return known.get(name);
  };
  return (from, to = from, share = 0) =>
    `rgb(${rgb(from).map((value, i) => Math.round(value + (rgb(to)[i] - value) * share))})`;
}

const shareColour = (colour, share) =>
  colour("--middle", share < 0.5 ? "--bad" : "--good", Math.abs(2 * share - 1));

function legend(box, entries) {
  box.replaceChildren(...entries.map(([fill, text]) => {
    const item = element("span", "", element("i"), text);
    item.firstChild.style.background = fill;
    return item;
  }));
}

/**
 * A grid of coloured cells that the pointer and the arrow keys can read. The result takes rows and
 * columns (their labels), whether the rows are numbered, the least and the most width of a cell, how
 * tall it should be if there is room, the [row, column] to start at, cell(row, column, colour) giving
 * {fill, text, dot, ink}, describe(row, column) and legend().
 */
function heatmap(canvas, readout) {
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  let plot, picture, size, tall, left, top, scale, cursor, pointed;
  const number = (row) => (plot.numbered ? `  ${row + 1}` : "");

  function clipped(label, width) {
    let text = [...label];
    while (text.length > 1 && pen.measureText(text.join("")).width > width) {
      text = [...text.slice(0, -2), "\u2026"];
    }
    return text.join("");
  }

  function layOut() {
    const room = canvas.parentNode.clientWidth - 8;
    pen.font = "12px system-ui, sans-serif";
    const widest = Math.max(...plot.rows.map((label, row) => pen.measureText(label + number(row)).width));
    left = Math.ceil(Math.min(widest, room / 3, 180)) + 8;
    top = 20;
    size = Math.max(plot.least, Math.min(plot.most, Math.floor((room - left - 12) / plot.columns.length)));
    tall = Math.max(size, Math.min(plot.tall ?? 0, Math.floor(400 / plot.rows.length)));
    const width = left + size * plot.columns.length + 12;
    const height = top + tall * plot.rows.length + 4;
    scale = Math.min(2, Math.ceil(devicePixelRatio));
    Object.assign(canvas, { width: width * scale, height: height * scale });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    pen.scale(scale, scale);
    pen.font = "12px system-ui, sans-serif";
    pen.textBaseline = "middle";
  }

  function drawLabels(colour) {
    const every = (pixels, side) => [1, 2, 5, 10, 20, 50, 100].find((step) => step * side >= pixels);
    pen.fillStyle = colour("--faint");
    pen.textAlign = "right";
    for (let row = 0; row < plot.rows.length; row += every(14, tall)) {
      const label = clipped(plot.rows[row], left - 7 - pen.measureText(number(row)).width);
      pen.fillText(label + number(row), left - 5, top + (row + 0.5) * tall);
    }
    pen.textAlign = "center";
    const widest = Math.max(...plot.columns.map((label) => pen.measureText(label).width));
    for (let column = 0; column < plot.columns.length; column += every(widest + 12, size)) {
      pen.fillText(plot.columns[column], left + (column + 0.5) * size, 10);
    }
  }

  function draw() {
    if (!plot || isFolded(canvas) || !canvas.offsetParent) return;
    layOut();
    const colour = palette();
    drawLabels(colour);
    const gap = size > 5 ? 1 : 0;
    const [wide, high] = [size - gap, tall - gap];
    plot.rows.forEach((_, row) => plot.columns.forEach((_, column) => {
      const cell = plot.cell(row, column, colour);
      const [x, y] = [left + column * size, top + row * tall];
      if (!cell) return;
      pen.fillStyle = cell.fill;
      pen.fillRect(x, y, wide, high);
      pen.fillStyle = cell.ink ?? colour("--ink");
      if (cell.text && size >= 26) pen.fillText(cell.text, x + wide / 2, y + high / 2 + 1);
      if (cell.dot && size >= 7) pen.fillRect(x + wide / 2 - 1.5, y + high / 2 - 1.5, 3, 3);
    }));
    plot.legend(colour);
    picture = pen.getImageData(0, 0, canvas.width, canvas.height);
    if (pointed) point(...cursor);
  }

  function point(row, column) {
    const within = (value, labels) => Math.max(0, Math.min(labels.length - 1, value));
    cursor = [within(row, plot.rows), within(column, plot.columns)];
    pointed = true;
    pen.putImageData(picture, 0, 0);
    pen.strokeStyle = palette()("--ink");
    pen.lineWidth = 2;
    pen.strokeRect(left + cursor[1] * size - 1, top + cursor[0] * tall - 1, size + 1, tall + 1);
    readout.textContent = plot.describe(...cursor);
  }

  function scrollToCursor() {
    canvas.parentNode.scrollLeft = left + cursor[1] * size - canvas.parentNode.clientWidth / 2;
  }

  for (const type of ["pointermove", "pointerdown"]) {
    canvas.addEventListener(type, (event) =>
      point(Math.floor((event.offsetY - top) / tall), Math.floor((event.offsetX - left) / size)));
  }
  canvas.addEventListener("focus", () => point(...cursor));
  canvas.addEventListener("keydown", (event) => {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (step) {
      event.preventDefault();
      point(cursor[0] + step[0], cursor[1] + step[1]);
      scrollToCursor();
    }
  });
  addEventListener("resize", draw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);

  return (next) => {
    plot = next;
    cursor = plot.start ?? [0, 0];
    pointed = Boolean(plot.start);
    readout.textContent = "Point at a cell, or use the arrow keys.";
    if (isFolded(canvas)) return;
    draw();
    scrollToCursor();
  };
}
