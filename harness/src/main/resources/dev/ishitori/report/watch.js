/* global byId, replayer */
/* exported watchGames */

/**
 * Lets the reader choose two bots and a position, and shows the game that they play there. KnownGames
 * writes the first argument. Nothing is made up: a game that it does not settle is left to `replay`.
 */
function watchGames(known, name, met) {
  const showGame = replayer(byId("watched"));
  const choices = ["first", "second", "n", "m"].map((each) => byId(`watch-${each}`));
  const names = known.shellNames.map((_, bot) => name(bot));

  /** Follows both bots' fixed answers, and gives up where one has none. */
  function fromTables(bots, n, cell) {
    const tables = bots.map((bot) => known.tables?.[known.tableOf[bot]]);
    if (!tables.every(Boolean)) return undefined;
    const [takes, better] = [[], []];
    for (let at = known.starts[cell]; at < tables[0].length;) {
      const move = known.moves[tables[takes.length % 2][at]];
      if (!move) return undefined;
      takes.push(move[0]);
      better.push(move[1]);
      at = move[2];
    }
    return { n, takes, better, winner: (takes.length + (known.stuckPlayerWins ? 0 : 1)) % 2 };
  }

  function show() {
    const [first, second, column, row] = choices.map((choice) => choice.selectedIndex);
    const [n, m, cell] = [known.ns[column], known.ms[row], row * known.piles + column];
    const played = first !== second && met(first, second);
    const stored = known.stored?.[`${first} ${second}`]?.[cell];
    const game = played && (stored ?? fromTables([first, second], n, cell));
    showGame(game && { ...game, names: [names[first], names[second]] });
    let about = "";
    if (!played) about = `${names[first]} did not play ${first === second ? "itself" : names[second]}.`;
    else if (!game) about = "This page does not hold that game. To see it, give this command in the run's folder:";
    else if (stored && known.rounds > 1) about = "This is their game of the first round.";
    byId("watch-about").textContent = about;
    byId("watch-command").hidden = !played || Boolean(game);
    byId("watch-command").textContent =
      `ishitori replay . --first=${known.shellNames[first]} --second=${known.shellNames[second]} -n ${n} -m ${m}`;
  }

  [names, names, known.ns, known.ms].forEach((values, place) => {
    choices[place].append(...values.map((value) => new Option(value)));
    choices[place].addEventListener("change", show);
  });
  // It opens on the winner against the best bot that has other answers, from a pile that is worth watching.
  const table = (bot) => known.tableOf?.[bot] ?? -1;
  choices[1].selectedIndex = Math.max(1, names.findIndex((_, bot) => table(bot) >= 0 && table(bot) !== table(0) && met(0, bot)));
  choices[2].selectedIndex = Math.max(0, known.ns.findLastIndex((n) => n <= 22));
  choices[3].selectedIndex = Math.max(0, known.ms.indexOf(3));
  byId("watch").hidden = false;
  show();
}
