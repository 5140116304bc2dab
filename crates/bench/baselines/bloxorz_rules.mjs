// The judge's rules of Bloxorz, as a careful reader would write them in JavaScript, with a number
// for a key. It takes one level in the judge's form, with an upright start.

/** For upright, lying along a row and lying along a column: the move, the shift and the next pose. */
const ROLLS = [
  [
    ['U', -2, 0, 2],
    ['D', 1, 0, 2],
    ['L', 0, -2, 1],
    ['R', 0, 1, 1],
  ],
  [
    ['U', -1, 0, 1],
    ['D', 1, 0, 1],
    ['L', 0, -1, 0],
    ['R', 0, 2, 0],
  ],
  [
    ['U', -1, 0, 0],
    ['D', 2, 0, 0],
    ['L', 0, -1, 2],
    ['R', 0, 1, 2],
  ],
];

export function parse(text) {
  const grid = text.trim().split('\n').slice(1);
  const columns = grid[0].length;
  const tile = (row, column) => grid[row]?.[column] ?? '#';

  function holds(row, column, pose) {
    if (tile(row, column) === '#') return false;
    if (pose === 0) return tile(row, column) !== 'E';
    return (pose === 1 ? tile(row, column + 1) : tile(row + 1, column)) !== '#';
  }

  class Position {
    constructor(row, column, pose) {
      this.row = row;
      this.column = column;
      this.pose = pose;
      this.key = 3 * (row * columns + column) + pose;
      this.won = pose === 0 && tile(row, column) === 'O';
    }

    successors() {
      const successors = [];
      for (const roll of ROLLS[this.pose]) {
        const row = this.row + roll[1];
        const column = this.column + roll[2];
        if (holds(row, column, roll[3])) {
          successors.push({ move: roll[0], position: new Position(row, column, roll[3]) });
        }
      }
      return successors;
    }
  }

  const row = grid.findIndex((line) => line.includes('X'));
  return { start: new Position(row, grid[row].indexOf('X'), 0) };
}
