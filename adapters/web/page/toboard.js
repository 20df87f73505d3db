// A player's link is the front page's address with a secret after the #, which no server sees.
// This runs before anything is drawn, and takes the player to the board.

function toBoard() {
  if (!location.hash) return;
  document.documentElement.hidden = true;
  location.replace(`board${location.hash}`);
}

toBoard();
addEventListener('hashchange', toBoard);
