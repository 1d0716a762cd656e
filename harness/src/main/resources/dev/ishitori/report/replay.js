/* global button, element, stoneBoard */
/* exported replayer */

const MILLISECONDS_A_MOVE = 1100;

/**
 * Puts a board and its buttons into a box. The result shows a game, or hides the box if there is none.
 * Given a seat, it can also go to that player's last blunder, which is the one that cost the game.
 */
function replayer(box) {
  let game, seat, at, timer;
  const [board, steps] = [element("div"), element("div", "bar steps")];
  const draw = stoneBoard(board);
  const control = (className, text, action) => Object.assign(button(text, action), { className });
  const play = control("play", "Play", () => (timer ? go(at) : playFrom(at < game.takes.length ? at + 1 : 0)));
  const back = control("back", "Back", () => go(at - 1));
  const next = control("next", "Next move", () => go(at + 1));
  const jump = control("jump", "Go to the blunder", () =>
    go(1 + game.better.findLastIndex((best, move) => best && move % 2 === seat)));
  steps.append(play, back, next, jump);
  box.append(board, steps);

  function go(moves) {
    timer = clearTimeout(timer);
    at = Math.max(0, Math.min(game.takes.length, moves));
    draw(game, at);
    play.textContent = "Play";
    back.setAttribute("aria-disabled", at === 0);
    next.setAttribute("aria-disabled", at === game.takes.length);
  }

  function playFrom(moves) {
    go(moves);
    if (at === game.takes.length) return;
    // A blunder has more to read.
    timer = setTimeout(() => playFrom(at + 1), MILLISECONDS_A_MOVE * (game.better[at - 1] ? 2 : 1));
    play.textContent = "Pause";
  }

  return (shown, whose) => {
    [game, seat, timer] = [shown, whose, clearTimeout(timer)];
    box.hidden = !game;
    if (!game) return;
    steps.hidden = !game.names.every(Boolean);
    jump.hidden = seat === undefined;
    go(steps.hidden ? 1 : 0);
  };
}
