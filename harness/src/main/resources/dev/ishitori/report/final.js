/* global byId, element, stoneBoard */

const MOVE_MILLIS = 900;

const { stages } = JSON.parse(byId("data").textContent);
const played = stages.flatMap((stage) => stage.ties.filter((tie) => tie.games.length).map((tie) => Object.assign(tie, { stage })));
const drawGame = stoneBoard(byId("board"));

/**
 * What is shown, in order: the bracket, and for each tie its games and the bracket again. `decided`
 * counts the ties whose ends are known. Where the show stands is kept nowhere, so that a page which
 * was rehearsed still opens on nothing.
 */
const scenes = [{ decided: 0 }, ...played.flatMap((tie, decided) =>
  [...tie.games.map((_, game) => ({ decided, tie, game })), { decided: decided + 1 }])];
let at = 0;
let clock = null;

function say(heading, news) {
  byId("heading").textContent = heading;
  byId("news").textContent = news;
}

/** A box has the same size whatever it holds, and holds only what has been shown. */
function tieBox(tie, stage, place, decided) {
  const isOver = (each) => decided > 0 && played.indexOf(each) < decided;
  const lines = [0, 1].map((line) => {
    const side = tie.sides[line];
    if (stage > 0 && !isOver(stages[stage - 1].ties[2 * place + line])) return element("p");
    if (!side) return element("p", "out", "bye");
    const name = [element("small", "", side.seeding), element("span", "", side.name)];
    if (!isOver(tie) || !tie.games.length) return element("p", "", ...name);
    const how = side.won && tie.decidedBy !== "games" ? `by ${tie.decidedBy}` : "";
    return element("p", side.won ? "won" : "out", ...name, element("small", "", how), element("b", "", side.wins));
  });
  return element("div", tie === played[decided] ? "tie coming" : "tie", ...lines);
}

function showBracket({ decided }) {
  byId("bracket").replaceChildren(...stages.map(({ name, ties }, stage) => element("div", "",
    element("h2", "", name),
    element("div", "ties", ...ties.map((tie, place) => tieBox(tie, stage, place, decided))))));
  const last = played[decided - 1];
  say(decided === played.length ? `The winner is ${last.sides.find((side) => side.won).name}` : "The final",
    last?.verdict ?? "Press the space bar, or tap, to begin.");
  (document.querySelector(".coming") ?? byId("bracket").lastChild).scrollIntoView({ block: "nearest" });
}

function showGame({ tie, game: number }, moves) {
  const game = tie.games[number];
  const names = tie.sides.map((side) => side.name);
  const isOver = moves === game.takes.length;
  // The two take turns to move first.
  const winners = tie.games.slice(0, isOver ? number + 1 : number).map((each, place) => (each.winner + place) % 2);
  const [first, second] = names.map((_, side) => winners.filter((winner) => winner === side).length);
  say(`${names[0]} ${first}–${second} ${names[1]}`,
    `Game ${number + 1} of ${tie.games.length} in the ${tie.stage.name}: ${game.position}. ${byId("board").dataset.goal}`);
  byId("board").classList.toggle("swapped", number % 2 === 1);
  byId("board").style.setProperty("--stone", Math.min(2.2, 13 / Math.sqrt(Math.min(game.n, 200))));
  drawGame({ ...game, names: number % 2 ? [names[1], names[0]] : names }, moves);
  clock = isOver ? null : setTimeout(() => showGame(scenes[at], moves + 1), MOVE_MILLIS);
}

/** Shows a scene. A game is played out from its start, or else stands at its end. */
function go(to, playing) {
  clearTimeout(clock);
  clock = null;
  at = Math.max(0, Math.min(scenes.length - 1, to));
  const scene = scenes[at];
  byId("bracket").hidden = Boolean(scene.tie);
  byId("board").hidden = !scene.tie;
  byId("back").setAttribute("aria-disabled", at === 0);
  for (const id of ["skip", "next"]) byId(id).setAttribute("aria-disabled", at === scenes.length - 1);
  if (scene.tie) showGame(scene, playing ? 0 : scene.tie.games[scene.game].takes.length);
  else showBracket(scene);
}

const next = () => clock ? go(at, false) : go(at + 1, true);
const back = () => go(at - 1, false);
const skip = () => go(Math.max(at, scenes.findIndex((scene, place) => place > at && !scene.tie)), false);

// A presenter's remote control sends the page keys or the arrows.
const KEYS = {
  " ": next, Enter: next, ArrowRight: next, ArrowDown: next, PageDown: next,
  ArrowLeft: back, ArrowUp: back, PageUp: back, Backspace: back,
  s: skip, S: skip, Home: () => go(0, false),
};

addEventListener("keydown", (event) => {
  const pressesControl = [" ", "Enter"].includes(event.key) && event.target.matches("button, summary");
  if (!KEYS[event.key] || pressesControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  // A key that is held down would run through to the winner.
  if (!event.repeat) KEYS[event.key]();
});
for (const [id, action] of Object.entries({ show: next, next, back, skip })) byId(id).addEventListener("click", action);
// A control that a pointer has used would keep the space bar for itself.
document.querySelector("footer").addEventListener("click", (event) => event.detail && document.activeElement.blur());
byId("bracket").style.setProperty("--ties", stages[0].ties.length);
go(0, false);
