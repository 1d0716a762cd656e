/* global byId, element, heatmap, legend, shareColour */
/* exported headToHead, shareLegend */

const shareLegend = (colour) => [0, 25, 50, 75, 100].map((percent) => [shareColour(colour, percent / 100), `${percent}%`]);

/** Only all and nothing show as 100 and 0. */
function percent(share, decimals) {
  const step = 10 ** -decimals;
  return (share === 0 || share === 1 ? 100 * share : Math.max(step, Math.min(100 - step, 100 * share))).toFixed(decimals);
}

/** Draws the head-to-head matrix, and returns a function that lists one bot's row of it. */
function headToHead({ firstWins, games, exact, cut }, name) {
  // An expected count is no whole number, and reads better as a share.
  const wins = (count) => (exact ? `${percent(count / games, 1)}%` : count.toLocaleString("en") + ` of ${games.toLocaleString("en")}`);
  const met = (bot, other) => firstWins[bot][other] >= 0;
  const first = (bot, other) => wins(firstWins[bot][other]);
  const second = (bot, other) => wins(games - firstWins[other][bot]);
  const share = (bot, other) => (firstWins[bot][other] + (games - firstWins[other][bot])) / (2 * games);

  byId("meetings").hidden = false;
  if (exact) byId("matrix-about").append(" These are expected values.");
  if (cut) byId("matrix-about").append(` These are the top ${firstWins.length}.`);
  heatmap(byId("matrix"), byId("matrix-readout"))({
    rows: firstWins.map((_, bot) => name(bot)),
    numbered: true,
    columns: firstWins.map((_, bot) => `${bot + 1}`),
    least: 2,
    most: 44,
    cell: (bot, other, colour) => met(bot, other) && {
      fill: shareColour(colour, share(bot, other)),
      text: percent(share(bot, other), 0),
      ink: share(bot, other) < 0.15 ? "#000" : share(bot, other) > 0.88 ? colour("--card") : undefined,
    },
    describe: (bot, other) => met(bot, other)
      ? `${name(bot)} won ${percent(share(bot, other), 1)}% against ${name(other)}: `
        + `${first(bot, other)} ${exact ? "" : "games "}moving first, and ${second(bot, other)} moving second.`
      : `${name(bot)} did not play ${bot === other ? "itself" : name(other)}.`,
    legend: (colour) => legend(byId("matrix-legend"), shareLegend(colour)),
  });

  return (bot) => {
    byId("rivals").hidden = !firstWins[bot];
    if (!firstWins[bot]) return;
    byId("rivals-title").textContent = `The wins of ${name(bot)}`;
    byId("rivals-rows").replaceChildren(...[...firstWins.keys()].filter((other) => met(bot, other)).map((other) => {
      const cells = [other + 1, name(other), first(bot, other), second(bot, other), `${percent(share(bot, other), 1)}%`];
      return element("tr", "", ...cells.map((text, column) => element("td", column === 1 ? "rival" : "number", text)));
    }));
  };
}
