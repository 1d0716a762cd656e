/* global byId, element, filterRows */

{
  const table = byId("bots");
  const search = byId("search");
  const rows = [...table.tBodies[0].rows];
  const lines = [...document.querySelectorAll("#courses g[data-bot]")];

  const choose = (bot) => {
    const row = rows.find((each) => each.dataset.names === bot);
    rows.forEach((each) => each.classList.toggle("chosen", each === row));
    for (const line of lines) {
      // SVG paints the last on top.
      if (line.classList.toggle("chosen", line.dataset.bot === bot)) line.parentNode.append(line);
    }
    byId("chosen").textContent = bot;
    const steps = [...row.cells].slice(1).filter((cell) => cell.textContent !== "-").map((cell) =>
      element("li", "", `${table.rows[0].cells[cell.cellIndex].textContent}: ${cell.textContent}`));
    byId("story").replaceChildren(...steps);
  };

  rows.forEach((row) => row.addEventListener("click", () => {
    choose(row.dataset.names);
    byId("chosen").scrollIntoView({ block: "nearest" });
  }));
  lines.forEach((line) => line.addEventListener("click", () => choose(line.dataset.bot)));
  search.hidden = false;
  search.addEventListener("input", () => {
    const [found] = filterRows(table, search.value);
    byId("none").hidden = Boolean(found);
    if (found) choose(found.dataset.names);
  });
  // The rows are in the order of the latest run, so that one shows first.
  table.parentNode.scrollLeft = table.scrollWidth;
  if (rows.length) choose(rows[0].dataset.names);
}
