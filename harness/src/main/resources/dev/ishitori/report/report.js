/* global button, byId, element, filterRows, headToHead, heatmap, isFolded, legend, makeSortable,
   replayer, shareColour, shareLegend, stonesText, watchGames */

const data = JSON.parse(byId("data").textContent);
const table = byId("standings");
const search = byId("search");
const rowCount = byId("found").textContent;
const sortRows = makeSortable(table, (sort) => show({ sort }));
const showMap = heatmap(byId("map"), byId("map-readout"));
const showGame = replayer(byId("game"));
const nameOf = (bot) => data.bots[bot].name;
const isLeague = data.meetings?.firstWins.length > 0;
const showRivals = isLeague ? headToHead(data.meetings, nameOf) : () => {};
if (isLeague) watchGames(data.games, nameOf, (first, second) => data.meetings.firstWins[first]?.[second] !== -1);

/** An audit's map holds the codes of these signs. The legend has the last two only if the map does. */
const GRADES = {
  ".": ["--right", "right"],
  "-": ["--lost", "lost anyway, and answered legally"],
  x: ["--bad", "blunder"],
  "!": ["--fault", "fault"],
  "?": ["--unasked", "not asked"],
  o: ["--old", "wrong, but no regression"],
};

function mapOf(bot) {
  const { ns, ms, best: bestTakes } = data.parts[bot.part];
  const value = (row, column) => bot.map[row * ns.length + column];
  const grade = (row, column) => GRADES[String.fromCharCode(value(row, column))];
  const best = (row, column) => bestTakes[row * ns.length + column];
  const grades = Object.entries(GRADES)
    .filter(([sign]) => !"?o".includes(sign) || bot.map.includes(sign.charCodeAt(0)))
    .map(([, each]) => each);
  return {
    rows: ms.map((m) => `m=${m}`),
    columns: ns.map((n, column) => (column === 0 ? `n=${n}` : `${n}`)),
    least: innerWidth < 600 ? 2 : 7,
    most: 30,
    tall: 17,
    start: bot.smallest,
    cell: (row, column, colour) => data.audit
      ? grade(row, column) && { fill: colour(grade(row, column)[0]), dot: best(row, column) === 0, ink: colour("--faint") }
      : { fill: shareColour(colour, value(row, column) / 100), dot: best(row, column) === 0 },
    describe: (row, column) => `${stonesText(ns[column])}, take up to ${ms[row]}: `
      + (data.audit ? grade(row, column)?.[1] ?? "not asked" : `won ${value(row, column)}% of its games`)
      + (best(row, column) ? `. Taking ${best(row, column)} wins.` : ". Whoever moves first is lost."),
    legend: (colour) => {
      legend(byId("map-legend"), data.audit ? grades.map(([fill, text]) => [colour(fill), text]) : shareLegend(colour));
      byId("map-legend").append(element("span", "", "Dots mark the piles that are lost for whoever moves first."));
      if (data.cropped) byId("map-legend").append(element("span", "", "(a part of the grid)"));
    },
  };
}

function showSample({ name, game, worse }) {
  const usual = data.audit ? "Its shortest game with a blunder" : "A small game that a blunder cost it";
  const none = data.audit ? "It made no blunder in any game." : "No game on record shows it lose by a blunder.";
  const source = data.meetings?.exact ? " It follows from the bot's answers, and need not be a game of the league." : "";
  byId("game-title").textContent = worse ? "What got worse" : usual;
  byId("game-about").textContent = game
    ? `${game.opponent ? `Against ${game.opponent}` : "One move"}, from ${stonesText(game.n)}, taking up to ${game.m}.${source}`
    : worse ? "No stored game shows it; see the findings below." : none;
  showGame(game && { ...game, names: game.seat === 0 ? [name, game.opponent] : [game.opponent, name] }, game?.seat);
}

const hasMap = (number) => Boolean(data.bots[number]?.map);
const botOf = (holder) => Number(holder.dataset.bot);

/** A table that is too wide becomes a card for each row. */
function fitTable() {
  if (isFolded(table)) return;
  table.classList.remove("cards");
  table.classList.toggle("cards", table.offsetWidth > table.closest("section").firstElementChild.offsetWidth + 1);
}

/** All that the reader has chosen. The history keeps it, so Back finds the page as it was left. */
let view = {
  text: "",
  sort: null,
  bot: [(bot) => bot.worse, (bot) => bot.game, (bot) => bot.map].map((test) => data.bots.findIndex(test)).find(hasMap),
};

function show(change) {
  view = { ...view, ...change };
  sortRows(view.sort);
  const rows = filterRows(table, view.text);
  const found = rows.map(botOf);
  const searching = view.text.trim() !== "";
  if (search.value !== view.text) search.value = view.text;
  byId("found").textContent = (searching ? `${rows.length.toLocaleString("en")} of ` : "") + rowCount;
  for (const problem of byId("problems").querySelectorAll("[data-bot]")) {
    problem.hidden = searching && !found.includes(botOf(problem));
  }
  if (isLeague) {
    byId("places").hidden = searching;
    byId("figures").open ||= searching;
  }
  fitTable();
  const shown = found.includes(view.bot) ? view.bot : undefined;
  for (const row of table.tBodies[0].rows) row.classList.toggle("chosen", botOf(row) === shown);
  byId("detail").hidden = !hasMap(shown);
  showRivals(shown);
  if (hasMap(shown)) {
    byId("bot").value = shown;
    showMap(mapOf(data.bots[shown]));
    showSample(data.bots[shown]);
  }
  history.replaceState(view, "");
}

/** A search that hides the bot ends. */
function choose(bot) {
  show({ bot, text: filterRows(table, view.text).map(botOf).includes(bot) ? view.text : "" });
}

function linkToDetail(holder, number) {
  const name = holder.textContent;
  holder.replaceChildren(!hasMap(number) ? element("span", "", name) : button(name, () => {
    choose(number);
    byId("bot").focus();
    byId("detail").scrollIntoView({ block: "nearest" });
  }));
}

for (const row of table.tBodies[0].rows) linkToDetail(row.querySelector(".name"), botOf(row));
for (const heading of byId("problems").querySelectorAll("h3")) linkToDetail(heading.firstChild, botOf(heading.parentNode));
data.bots.forEach((bot, number) => bot.map && byId("bot").add(new Option(bot.name, number)));
byId("bot").addEventListener("change", () => choose(Number(byId("bot").value)));
search.hidden = false;
search.addEventListener("input", () => {
  const first = search.value.trim() ? filterRows(table, search.value).map(botOf).find(hasMap) : undefined;
  show({ text: search.value, bot: first ?? view.bot });
});
// A link to a source opens it, and makes an entry in the history that must keep the view too.
addEventListener("hashchange", () => show({}));
for (const link of table.querySelectorAll("a[href^='#']")) {
  link.addEventListener("click", () => { byId(link.hash.slice(1)).open = true; });
}
// The file may have been written again since, with other bots.
show({ ...history.state, bot: hasMap(history.state?.bot) ? history.state.bot : view.bot });
addEventListener("resize", fitTable);
// What is folded away is not laid out or drawn until it is needed, which keeps a large page quick.
const redraw = () => dispatchEvent(new Event("resize"));
const matrixFold = byId("matrix").closest("details");
for (const fold of [byId("figures"), matrixFold]) fold?.addEventListener("toggle", redraw);
addEventListener("beforeprint", () => {
  matrixFold.open = true;
  redraw();
});
addEventListener("pageshow", (event) => event.persisted && show({}));
