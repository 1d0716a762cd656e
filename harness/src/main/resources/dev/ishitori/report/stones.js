/* global element */
/* exported stoneBoard, stonesText */

/** A larger pile is a bar, until it has shrunk to so many. */
const MOST_DRAWN = 200;

const stonesText = (count) => `${count.toLocaleString("en")} stone${count === 1 ? "" : "s"}`;

/**
 * Draws games into a box, whose font size is the size of the stones. The result shows a game after so
 * many moves. A game has the fields that StoneGame writes, and the `names` of its two players, the one
 * who moves first in front. It needs no rules, so it serves every rule set.
 */
function stoneBoard(box) {
  const [players, pile, said] = [element("div", "players"), element("div", "pile"), element("p", "said")];
  pile.setAttribute("aria-hidden", true);
  said.setAttribute("role", "status");
  box.classList.add("board");
  box.replaceChildren(players, pile, said);

  function ending({ names, takes, cut, fault, winner }) {
    if (cut) return "The rest is too long for this page.";
    if (fault) return `${names[1 - winner]} ${takes.length > 0 ? "then " : ""}forfeits (${fault}).`;
    return names.every(Boolean) ? `${names[winner]} wins.` : "";
  }

  return (game, moves) => {
    const { n, names, takes, better } = game;
    const [mover, take, best] = [(moves + 1) % 2, takes[moves - 1] ?? 0, better[moves - 1]];
    const left = takes.slice(0, moves).reduce((stones, each) => stones - each, n);
    const isOver = moves === takes.length;

    players.replaceChildren(...names.map((name, seat) => {
      const player = element("span", `seat-${seat}${moves > 0 && seat === mover ? " moved" : ""}`, name);
      const blunders = better.slice(0, moves).filter((each, move) => each && move % 2 === seat).length;
      if (blunders) player.append(element("small", "blunder", ` ${blunders} blunder${blunders === 1 ? "" : "s"}`));
      return player;
    }));
    players.hidden = !names.every(Boolean);
    players.firstChild.after(element("b", "left", stonesText(left)));

    // A stone that has gone keeps the colour of the player who took it.
    const stones = Array.from({ length: Math.min(n, MOST_DRAWN) }, () => element("i"));
    takes.slice(0, moves).reduce((top, each, move) => {
      const kind = `${move === moves - 1 ? "taken" : "gone"} seat-${move % 2}${better[move] ? " wrong" : ""}`;
      for (const stone of stones.slice(top - each, top)) stone.className = kind;
      return top - each;
    }, n);
    pile.replaceChildren(...left + take <= MOST_DRAWN ? stones : [Object.assign(element("progress"), { max: n, value: left })]);

    said.textContent = [
      moves === 0
        ? `${stonesText(n)}; ${names[0]} moves first.`
        : `Move ${moves}: ${names[mover]} takes ${take} and leaves ${left}.`,
      best && `A blunder: taking ${best} leaves ${left + take - best} and wins.`,
      isOver && ending(game),
    ].filter(Boolean).join(" ");
    said.classList.toggle("blunder", Boolean(best));
  };
}
