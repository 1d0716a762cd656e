/* global byId, element */
/* exported replayer, stonesText */

const MOST_DRAWN = 200;

const stonesText = (count) => `${count} stone${count === 1 ? "" : "s"}`;

/** Returns a function that shows a bot's game, to be stepped through. */
function replayer() {
  let game, names, piles, at;

  const better = (move) => game.better[move];

  function ending() {
    const toMove = game.takes.length % 2;
    if (game.cut) return "The rest is too long for this page.";
    if (game.fault) return `${names[toMove]} ${at > 0 ? "then " : ""}forfeits (${game.fault}).`;
    return game.opponent ? `${names[game.winner]} wins.` : "";
  }

  function go(moves) {
    at = Math.max(0, Math.min(game.takes.length, moves));
    const before = piles[Math.max(0, at - 1)];
    byId("pile").replaceChildren(...Array.from({ length: game.n <= MOST_DRAWN ? game.n : 0 }, (_, i) =>
      Object.assign(element("i"), { className: i < piles[at] ? "" : i < before ? "taken" : "gone" })));
    const best = at > 0 && better(at - 1);
    const said = at === 0
      ? [`${stonesText(game.n)}; ${names[0]} moves first.`]
      : [`Move ${at}: ${names[(at - 1) % 2]} takes ${game.takes[at - 1]} and leaves ${piles[at]}.`];
    if (best) said.push(`A blunder: taking ${best} leaves ${before - best} and wins.`);
    if (at === game.takes.length) said.push(ending());
    byId("move").textContent = said.join(" ");
    byId("move").className = best ? "blunder" : "";
    byId("back").setAttribute("aria-disabled", at === 0);
    byId("next").setAttribute("aria-disabled", at === game.takes.length);
  }

  byId("back").addEventListener("click", () => go(at - 1));
  byId("next").addEventListener("click", () => go(at + 1));
  byId("jump").addEventListener("click", () =>
    go(1 + game.takes.findIndex((_, move) => move % 2 === game.seat && better(move))));

  return (bot) => {
    game = bot.game;
    byId("game").hidden = !game;
    byId("game-title").textContent = bot.worse ? "What got worse" : "Its shortest game with a blunder";
    byId("game-about").textContent = game
      ? `${game.opponent ? `Against ${game.opponent}` : "One move"}, from ${stonesText(game.n)}, taking up to ${game.m}.`
      : bot.worse ? "No stored game shows it; see the findings below." : "It made no blunder in any game.";
    if (game) {
      names = game.seat === 0 ? [bot.name, game.opponent] : [game.opponent, bot.name];
      piles = [game.n];
      game.takes.forEach((take) => piles.push(piles.at(-1) - take));
      byId("steps").hidden = !game.opponent;
      go(game.opponent ? 0 : 1);
    }
  };
}
