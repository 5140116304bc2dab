// English, which also gives every other language its types. See docs/languages.md.

import type { Answer, Cell, Direction, Verb } from '#core';
import { intl, type Lists, type Numbers, type Texts } from '../intl.ts';

// British, for the day before the month and no comma before "or".
const { plural, grouped, list, all, either, date } = intl('en-GB');

const count = (amount: number, one: string, other = `${one}s`): string =>
  `${amount} ${plural(amount, { one, other })}`;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const place = ({ row, column }: Cell): string => `row ${row + 1} column ${column + 1}`;
const places = (cells: Cell[], more: number): string =>
  cells.map(place).join('; ') + (more ? ` and ${more} more` : '');

/** A swap is no move, so it has no number of its own: `number` is that of the move before it. */
export type MovePlace = { number: number; isSwap: boolean };
const moveName = ({ number, isSwap }: MovePlace): string => {
  if (!isSwap) return `move ${number}`;
  return number > 0 ? `the swap after move ${number}` : 'the swap at the start';
};

const COMPASS = { up: 'north', down: 'south', left: 'west', right: 'east' };

export const name: string = 'English';

export const board = {
  asSentence: ({ text }: Texts<'text'>) => capitalised(text) + (/[.?!]$/.test(text) ? '' : '.'),
  sentences: ({ each }: Lists<'each'>) => each.filter(Boolean).join(' '),
  quoted: ({ text }: Texts<'text'>) => `“${text}”`,
  moves: ({ moves }: Numbers<'moves'>) => count(moves, 'move'),
  verdict({ answer }: { answer: Answer }): string {
    if (answer.status === 'solved') return count(answer.length, 'move');
    return answer.status === 'impossible' ? 'Impossible' : 'Unknown';
  },
  copyRefused: 'The browser did not allow copying.',

  commands: {
    playOrPause: 'Play or pause',
    stepBack: 'Step back',
    stepForward: 'Step forward',
    copyMoves: 'Copy the moves',
    moveLeft: 'Move left',
    moveUp: 'Move up',
    moveDown: 'Move down',
    moveRight: 'Move right',
    swap: 'Swap cubes',
    undoMove: 'Undo',
    restart: 'Restart',
    hint: 'Hint',
    finish: 'Solve from here',
    firstMistake: 'First mistake',
    layerBack: 'Previous layer',
    layerForward: 'Next layer',
    compare: 'Compare all',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Fit the board',
    follow: 'Follow the piece',
  },

  puzzles: {
    bloxorz: {
      name: 'Bloxorz',
      directions: { up: 'up', down: 'down', left: 'left', right: 'right' },
      tiles: {
        floor: 'floor',
        void: 'void',
        fragile: 'fragile',
        goal: 'goal',
        soft: 'soft switch',
        heavy: 'heavy switch',
        split: 'split tile',
        bridge: 'bridge',
        gap: 'absent bridge',
      },
      onlyLies: 'The block reaches the goal, but can only lie there, never stand.',
      confined: 'The block can reach only the tinted tiles.',
    },
    walls: {
      name: 'Wall Pushers',
      directions: COMPASS,
      walls: ({ sides }: { sides: Direction[] }) =>
        `walls ${list(sides.map((side) => COMPASS[side]))}`,
      noWalls: 'no walls',
      confined: 'The walker can reach at most the tinted cells, and cannot leave.',
    },
  },

  failure: {
    label: 'Error',
    moves: 'The moves',
    at: ({ line, column, cause }: Numbers<'line' | 'column'> & Texts<'cause'>) =>
      `Line ${line}, column ${column}: ${cause}.`,
    inFile: ({ file, line, column, cause }: Numbers<'line' | 'column'> & Texts<'file' | 'cause'>) =>
      `${file}, line ${line}, column ${column}: ${cause}.`,
  },

  options: {
    misspelt: ({ written, intended }: Texts<'written' | 'intended'>) =>
      `There is no option “${written}”. Did you mean “${intended}”?`,
    notAChoice: ({ option, value, choices }: Texts<'option' | 'value'> & Lists<'choices'>) =>
      `“${value}” is not a value of ${option}. Write ${either(choices)}.`,
    notPositive: ({ option, value }: Texts<'option' | 'value'>) =>
      `“${value}” is not a value of ${option}. Write a number above 0.`,
    badMark: ({ line }: Texts<'line'>) =>
      `“${line}” is not a mark. Write one such as “2,3 colour=red Label” or “lying 2,3 2,4”.`,
    markOutside: ({ line }: Texts<'line'>) =>
      `The mark “${line}” is off the board. Rows and columns count from 1.`,
    skipped: ({ options }: Lists<'options'>) =>
      `Skipped what this Tumblewall does not know in the link: ${list(options)}.`,
  },

  solving: {
    running: ({ states, depth }: Numbers<'states' | 'depth'>) =>
      `Searching: ${grouped(states)} states, at least ${grouped(depth)} moves.`,
    paused: 'The search is paused.',
    bound: ({ depth }: Numbers<'depth'>) => `Any solution takes at least ${count(depth, 'move')}.`,
    cancelled: 'The search was cancelled.',
    noSolution: 'No solution.',
    keepGoing: 'Keep going',
    cancel: 'Cancel',
    again: 'Search again',
  },

  transport: { play: 'Play', pause: 'Pause', position: 'Position', speed: 'Speed' },

  watch: {
    keys: 'Space plays and pauses. Left and right step through the moves.',
    position: ({ done, total }: Numbers<'done' | 'total'>) => `move ${done} of ${total}`,
    strip: 'Moves',
    run: ({ move, times }: { move: Direction | 'swap'; times: number }): string =>
      times > 1 ? `${move} ×${times}` : move,
    illegalRun: ({ run }: Texts<'run'>) => `${run} (illegal)`,
    illegal: ({ at, letter, reason }: { at: MovePlace } & Texts<'letter' | 'reason'>) =>
      `${capitalised(moveName(at))} (${letter}) is illegal: ${reason}.`,
    stopsShort: 'These moves are legal, but stop short of winning.',
    longer: ({ extra }: Numbers<'extra'>) =>
      `This wins, in ${count(extra, 'move')} more than the best.`,
    copied: 'Copied the moves.',
  },

  play: {
    keys: 'Arrow keys move. Z undoes. H gives a hint.',
    atMove: ({ move }: Numbers<'move'>) => `At move ${move}.`,
    atStart: 'At the start.',
    score: ({ moves, shortest }: Numbers<'moves' | 'shortest'>) =>
      `${count(moves, 'move')} · shortest ${shortest}`,
    deadEnd: 'The level can no longer be won from here.',
    goBack: 'Go back',
    wentBack: ({ move }: Numbers<'move'>) => `Back at move ${move}. It can still be won from here.`,
    won: ({ moves }: Numbers<'moves'>) => `Won in ${count(moves, 'move')}.`,
    wonInFewest: ({ moves }: Numbers<'moves'>) =>
      `Won in ${count(moves, 'move')}, the fewest possible.`,
    wonInMore: ({ moves, extra }: Numbers<'moves' | 'extra'>) =>
      `Won in ${count(moves, 'move')}, ${extra} more than the shortest.`,
    help: 'Help',
    swap: 'swap the cubes',
    hint: ({ move }: Texts<'move'>) => `Hint: ${move}.`,
    noMistake: 'No mistake: every move is on a shortest path.',
    mistake: ({ at, move }: { at: MovePlace; move: string }) =>
      `${capitalised(moveName(at))} (${move}) was the first mistake.`,
    goThere: 'Go there',
    restore: 'Restore',
  },

  /** For those who cannot see the board. A `Cell` counts from 0. */
  spoken: {
    board: ({ puzzle }: Texts<'puzzle'>) => `${puzzle} board.`,
    size: ({ puzzle, rows, columns }: Texts<'puzzle'> & Numbers<'rows' | 'columns'>) =>
      `${puzzle}, ${count(rows, 'row')} by ${count(columns, 'column')}.`,
    row: ({ row, runs }: { row: number; runs: (Numbers<'from' | 'to'> & Texts<'what'>)[] }) => {
      const each = runs.map(
        ({ from, to, what }) => `${from}${to > from ? ` to ${to}` : ''}: ${what}`,
      );
      return `Row ${row}. ${each.join('; ')}.`;
    },
    wire: ({
      tile,
      at,
      targets,
    }: {
      tile: string;
      at: Cell;
      targets: { verb: Verb | 'split'; at: Cell }[];
    }) =>
      `The ${tile} at ${place(at)}: ${targets.map((to) => `${to.verb} ${place(to.at)}`).join('; ')}.`,
    cell: ({ at, what }: { at: Cell; what: string }) => `${capitalised(place(at))}: ${what}.`,
    mark: ({ cells, label }: { cells: Cell[]; label: string }) =>
      `Mark on ${cells.map(place).join(' and ')}${label && `: ${label}`}.`,
    moreMarks: ({ more }: Numbers<'more'>) => `And ${count(more, 'more mark')}.`,
    toPick: 'Enter points at a cell.',
    picking: 'Arrow keys point, Enter picks, and Escape stops.',
    upright: ({ at, on }: { at: Cell; on: string }) => `Upright at ${place(at)}, ${on}.`,
    walker: ({ at, on }: { at: Cell; on: string }) => `At ${place(at)}, ${on}.`,
    lying: ({ first, second }: Record<'first' | 'second', Cell>) =>
      `Lying on ${place(first)} and ${place(second)}.`,
    cubes: ({ active, idle }: Record<'active' | 'idle', Cell>) =>
      `Active cube at ${place(active)}, the other at ${place(idle)}.`,
    start: ({ piece }: Texts<'piece'>) => `The search’s start: ${piece}`,
    swap: 'swap',
    tookBack: ({ move }: Texts<'move'>) => `Took back ${move}.`,
    refused: ({ move, reason }: Texts<'move' | 'reason'>) => `${capitalised(move)}: ${reason}.`,
    pressed: 'Pressed a switch.',
    appeared: ({ cells, more }: { cells: Cell[]; more: number }) =>
      `Bridge appeared at ${places(cells, more)}.`,
    vanished: ({ cells, more }: { cells: Cell[]; more: number }) =>
      `Bridge vanished at ${places(cells, more)}.`,
    split: 'The block split in two.',
    merged: 'The cubes joined.',
    pushed: 'Pushed a wall.',
    closedExit: 'Pushed a wall, which closed an exit.',
    won: 'Won.',
  },

  search: {
    keys: 'Space plays. Left and right step by state, up and down by layer. W, A, S and D point at a state.',
    algorithm: 'Algorithm',

    names: {
      bfs: 'Breadth-first',
      dfs: 'Depth-first',
      iddfs: 'Iterative deepening',
      ucs: 'Uniform-cost',
      greedy: 'Greedy',
      astar: 'A*',
      idastar: 'IDA*',
    },
    position: ({ step, steps }: Numbers<'step' | 'steps'>) => `step ${step} of ${steps}`,
    searching: 'Searching…',
    /** Each stands by its number. */
    counts: {
      expanded: 'expanded',
      generated: 'generated',
      waiting: 'waiting',
    },
    number: ({ amount }: Numbers<'amount'>): string => grouped(amount),
    queue: 'Queue',
    stack: 'Stack',
    queueBy: ({ key }: Texts<'key'>) => `Queue by ${key}`,
    empty: 'empty',
    poses: {
      upright: 'Upright',
      lying: 'Lying',
      cubes: 'Cubes',
      cell: 'Cell',
    },
    fates: {
      waiting: 'waiting',
      expanded: 'expanded',
      skipped: 'skipped',
      cutOff: 'cut off',
      goal: 'the goal',
    },
    /** `figures` is such as `g 2 + h 3 = f 5`. */
    node: ({ pose, place, fate, figures }: Texts<'pose' | 'place' | 'fate' | 'figures'>) =>
      `${pose} ${place}: ${fate} · ${figures}`,
    oneOf: ({ node, number, nodes }: Texts<'node'> & Numbers<'number' | 'nodes'>) =>
      `${node} · ${number} of ${grouped(nodes)}`,
    noState: ({ place }: Texts<'place'>) => `No state at ${place}`,
    states: ({ nodes }: Numbers<'nodes'>) =>
      `${grouped(nodes)} ${plural(nodes, { one: 'state', other: 'states' })}`,
    paths: ({ nodes }: Numbers<'nodes'>) =>
      `${grouped(nodes)} ${plural(nodes, { one: 'path', other: 'paths' })}`,
    /** `size` is `states` or `paths`. */
    layer: ({ layer, size }: Texts<'size'> & Numbers<'layer'>) => `Layer ${layer}: ${size}`,
    layerAtMoves: ({ layer, size, g }: Texts<'size'> & Numbers<'layer' | 'g'>) =>
      `Layer ${layer}: ${size}, ${count(g, 'move')} from the start`,
    layerAtCost: ({ layer, size, g }: Texts<'size'> & Numbers<'layer' | 'g'>) =>
      `Layer ${layer}: ${size}, at a cost of ${g}`,
    round: ({ layer, key, bound, size }: Texts<'key' | 'size'> & Numbers<'layer' | 'bound'>) =>
      `Round ${layer}, ${key} ≤ ${bound}: ${size}`,
    exhausted: 'No solution: nothing is left to try.',
    shortest: ({ moves }: Numbers<'moves'>) => `Found ${count(moves, 'move')}, the shortest.`,
    maybeLonger: ({ moves }: Numbers<'moves'>) =>
      `Found ${count(moves, 'move')}, which may not be the shortest.`,
    cheapest: ({ moves, cost }: Numbers<'moves' | 'cost'>) =>
      `Found ${count(moves, 'move')} that cost ${cost}, the cheapest.`,
    maybeDearer: ({ moves, cost }: Numbers<'moves' | 'cost'>) =>
      `Found ${count(moves, 'move')} that cost ${cost}, perhaps not the cheapest.`,
    stopped: ({ states }: Numbers<'states'>) =>
      `Stopped at its budget of ${grouped(states)} states.`,
    faults: {
      step: 'The step must be a whole number from 0, one for each search, or “end”.',
      layer: 'The layer must be a whole number from 0.',
      algorithm: ({ ids }: Lists<'ids'>) => `The algorithm must be one or two of ${list(ids)}.`,
    },
    legend: {
      waiting: 'Waiting',
      expanded: 'Expanded',
      cut: 'Cut off',
      path: 'Path',
      focus: 'Path’s ends',
      walker: 'Walker',
      cube: 'Cube',
      nodes: 'Numbers count the nodes in one place',
      moves: 'Numbers are moves from the start',
      costs: 'Numbers are costs from the start',
      mixed: ({ algorithm }: Texts<'algorithm'>) =>
        `Numbers are moves from the start, and costs in ${algorithm}`,
      zoom: 'Zoom in for the distances',
      withCosts: ({ costs }: Texts<'costs'>) => `Costs: ${costs}`,
      withOrder: ({ order }: Texts<'order'>) => `Order: ${order}`,
      unvisited: 'No visited set',
      editEdge: 'Click an edge to change it',
      editTile: 'Click a tile to change it',
    },
    options: {
      title: 'Options',
      labels: 'Distances',
      visited: 'Visited set',
      second: 'Beside it',
      nothing: 'Nothing',
      more: 'More',
      order: 'Order',
      costs: 'Costs',
    },
    charges: {
      floor: 'Floor',
      fragile: 'Fragile',
      bridge: 'Bridge',
      switch: 'Switch',
      split: 'Split',
      push: 'Push',
    },
    table: {
      title: 'All algorithms',
      caption: ({ states }: Numbers<'states'>) =>
        `Each stops after expanding ${grouped(states)} states.`,
      generated: 'Generated',
      frontier: 'Largest frontier',
      moves: 'Moves',
      cost: 'Cost',
      cheapest: 'Cheapest',
      shortest: 'Shortest',
      stopped: 'Stopped',
      none: 'None',
      yes: 'Yes',
      lucky: 'Lucky',
      no: 'No',
      unknown: 'Unknown',
    },
  },
};

export const page = {
  /** Those that a board has no button for. */
  commands: {
    groupBack: 'Previous group of moves',
    groupForward: 'Next group of moves',
    leapBack: 'Back by a tenth',
    leapForward: 'Forward by a tenth',
    toStart: 'Go to the start',
    toEnd: 'Go to the end',
    slower: 'Slower',
    faster: 'Faster',
    redoMove: 'Redo',
    nextLevel: 'Next level',
    nextStep: 'Next',
    previousStep: 'Back',
    point: 'Point at a state',
    pointNext: 'Next state in the same place',
    changeHere: 'Change what is pointed at',
    labels: 'Distances on the board',
    visited: 'Visited set off or on',
    cursor: 'Move the cursor, or with Shift drag the tool',
    useTool: 'Use the tool',
    wall: 'Build or remove a wall beside the cursor',
    verb: 'While wiring: appear, vanish, come and go',
    endWiring: 'Finish wiring',
    rectangle: 'Rectangle',
    route: 'Route',
    unneeded: 'Unneeded',
    harder: 'Make it harder',
    levelAbove: 'Choose the level above',
    levelBelow: 'Choose the level below',
    moveEarlier: 'Move up',
    moveLater: 'Move down',
    retitle: 'Rename',
    duplicate: 'Duplicate',
    remove: 'Delete',
    solve: 'Solve',
    undo: 'Undo',
    redo: 'Redo',
    copyOutput: 'Copy the judge’s output',
    nextWire: 'Show the next switch’s bridges',
    pick: 'Pick a cell',
    stopPicking: 'Stop picking',
    debug: 'Check a program',
    help: 'Keys',
  },

  help: {
    breadthFirst: 'Learn breadth-first search',
    deepening: 'Learn iterative deepening',
    byMode: 'Keys by mode',
    notices: 'Open-source licences',
    tools: ({ puzzle, tools }: Texts<'puzzle'> & Lists<'tools'>) =>
      `${puzzle}: ${list(tools).toLowerCase()}`,
    groups: {
      watch: 'Watch',
      play: 'Play',
      follow: 'Follow along',
      search: 'Search',
      edit: 'Edit',
      pack: 'Pack',
      anywhere: 'Anywhere',
    },
  },

  common: {
    close: 'Close',
    copy: 'Copy',
    untitled: 'Untitled',
    solving: 'Solving…',
    paused: 'Paused',
    deleted: 'Deleted',
    levels: ({ levels }: Numbers<'levels'>): string => count(levels, 'level'),
    level: ({ number }: Numbers<'number'>) => `Level ${number}`,
    wonIn: ({ moves }: Numbers<'moves'>) => `Won in ${count(moves, 'move')}`,
    size: ({ bytes }: Numbers<'bytes'>): string =>
      bytes > 1e6 ? `${(bytes / 1e6).toFixed(1)} MB` : `${Math.ceil(bytes / 1024)} KB`,
  },

  kinds: {
    bloxorz: {
      level: 'Bloxorz',
      levels: 'Bloxorz',
      blank: 'Blank Bloxorz board',
      goal: 'Roll the block so that it stands on the hole.',
    },
    walls: {
      level: 'Maze',
      levels: 'Mazes',
      blank: 'Blank maze',
      goal: 'Push your way out of the maze.',
    },
  },

  header: {
    description:
      'Shortest solutions to Bloxorz and Wall Pushers, shown on a live board. Paste a level, play it, or make your own.',
    mode: 'Mode',
    home: 'To the first screen',
    leave: { watch: 'Watch the solution', edit: 'Edit this level', search: 'See it searched' },
    more: 'More',
  },

  home: {
    introduction: 'Introduction',
    headline: 'The shortest way through',
    pitch: 'Solve any Bloxorz or Wall Pushers level in the fewest moves, or play it.',
    ways: 'More to do',
    stuck: 'Stuck on the original?',
    stuckDetail: 'The moves for all 33 stages',
    games: 'Games',
    play: 'Play',
    allWon: 'Every level is won',
    debug: 'Check your program',
    debugDetail: 'For POJ 3322, UVa 10384 or a class',
    learn: 'Learn how it searches',
    learnDetail: 'Two tutorials, with live boards',
    examples: 'Try',
    judgeFile: 'Judge file',
  },

  summary: {
    reading: 'Reading…',
    notSolved: 'Not solved',
    lastGood: 'last good level shown',
    cancelled: 'Cancelled',
    captions: {
      solved: 'shortest solution',
      impossible: 'proved',
      unknown: 'the search gave up',
    },
    asked: 'Needs a legend',
    followHint: 'One move at a time, to play it in another window',
    stage: ({ number }: Numbers<'number'>) => `Stage ${number}`,
    passcode: ({ passcode }: Texts<'passcode'>) => `Passcode ${passcode}`,
    mendFirst: ({ line }: Numbers<'line'>) =>
      `Mend line ${line} first, or the output would stop short of the last level.`,
    unanswered: 'Not every level has its answer yet.',
    withBad: ({ levels, bad }: Numbers<'levels' | 'bad'>) =>
      `${count(levels, 'level')}, ${bad} not read`,
    answered: ({ levels, answered }: Numbers<'levels' | 'answered'>) =>
      `${count(levels, 'level')}, ${answered} answered`,
    answerRest: 'Answer the rest',
    needsMending: 'Needs mending',
  },

  moveEntry: {
    heading: 'Replay your own moves',
    label: 'Your moves',
    examples: 'RRD, right x3, → → ↓',
    replay: 'Replay',
    swaps: 'Each S was read as a swap, since the moves win only so.',
    fault: ({ column, cause }: Texts<'cause'> & Numbers<'column'>) => `Column ${column}: ${cause}.`,
  },

  follow: {
    heading: ({ name, moves }: Texts<'name'> & Numbers<'moves'>) =>
      `${name}: ${count(moves, 'move')}`,
    stage: ({ number }: Numbers<'number'>) => `Bloxorz stage ${number}`,
    step: 'Step',
    place: ({ step, steps }: Numbers<'step' | 'steps'>) => `Step ${step} of ${steps}`,
    done: 'Done',
    close: 'Back to the board',
    run: ({ direction, times }: Texts<'direction'> & Numbers<'times'>): string =>
      capitalised(
        times > 1 ? `${direction}, ${times === 2 ? 'twice' : `${times} times`}` : direction,
      ),
    swap: 'Swap to the other cube',
    swapWithKey: 'Swap to the other cube with Space',
    next: ({ step }: Texts<'step'>) => `Then ${step.toLowerCase()}`,
    last: 'The last step',
    tap: 'From the start. Tap to go on.',
    press: 'From the start. Press Space to go on.',
    pressInBox: 'From the start. Press Enter, then Space to go on.',
    wins: 'That wins it.',
    nextStage: ({ number }: Numbers<'number'>) => `On to stage ${number}`,
    all: 'All the steps',
    print: 'Print',
    copied: 'Copied the steps.',
    cut: ({ steps }: Numbers<'steps'>) =>
      `These are the first ${grouped(steps)} steps. Copy gives them all.`,
    anotherStage: 'Another stage',
  },

  stages: {
    title: 'Which stage?',
    field: 'Passcode or stage',
    go: 'Go',
    unknown: 'No stage has this passcode or number.',
    stage: 'Stage',
    stored:
      'These moves are stored: our solver found them for the original Bloxorz, whose boards are not ours to show. The levels that you can play here are other ones.',
  },

  rules: {
    block: {
      name: 'The block',
      text: 'It tips over an edge with each move, and must not hang off the floor.',
    },
    goal: {
      name: 'The hole',
      text: 'Only the upright block drops in.',
    },
    fragile: {
      name: 'Fragile tile',
      text: 'Lie on it, but never stand.',
    },
    soft: {
      name: 'Soft switch',
      text: 'Any touch presses it.',
    },
    heavy: {
      name: 'Heavy switch',
      text: 'Only the upright block presses it.',
    },
    bridge: {
      name: 'Bridge',
      text: 'A switch of its colour makes it appear or vanish.',
    },
    split: {
      name: 'Split tile',
      text: 'Stand on it to become two cubes. Swap between them, and bring them side by side to join.',
    },
    walker: {
      name: 'The walker',
      text: 'It goes one cell with each move, and leaves by a gap in the border.',
    },
    walls: {
      name: 'Walls',
      text: 'Walk into one to push it along, unless another stands behind it. The border never moves.',
    },
  },

  playing: {
    keys: 'Move with the arrow keys. Z undoes.',
    touch: 'Swipe on the board, or tap the arrows.',
    showText: 'Show the level’s text',
    understood: 'Got it',
    banner: 'New in this level',
    mute: 'Mute',
    place: ({ number, levels }: Numbers<'number' | 'levels'>) => `Level ${number} of ${levels}`,
    won: 'You won',
    send: 'Send my moves',
    again: 'Try again',
    onward: 'Play on',
    helped: 'Solved for you, so it does not count.',
    hinted: ({ hints }: Numbers<'hints'>) => `With ${count(hints, 'hint')}.`,
    perfect: 'Perfect!',
    shortest: 'No way is shorter.',
    longer: ({ extra }: Numbers<'extra'>) => `${extra} more than the shortest.`,
    unknown: 'The shortest is not known yet.',
  },

  source: {
    label: 'Level',
    invitation: 'Paste a level or a link, or type a passcode or “stage 11”',
    empty: 'Paste a level into the box first, or type a passcode.',
    open: 'Open a file',
    drop: 'Drop levels, or a class’s output files',
    files: ({ files }: Numbers<'files'>): string => count(files, 'file'),
    tooLarge: ({ name, files, megabytes }: Texts<'name'> & Numbers<'files' | 'megabytes'>) =>
      `${name} ${plural(files, { one: 'is', other: 'are' })} over the limit of ${megabytes} MB.`,
    unreadable: ({ name }: Texts<'name'>) => `${name} could not be read.`,
    someText: 'The text',
    someFile: 'The file',
    held: ({ name, size }: Texts<'name' | 'size'>) =>
      `${name} (${size}) is open.\nPaste or type to replace it.`,
    showText: 'Show the text',
    place: ({ line, column }: Numbers<'line' | 'column'>) => `Line ${line}, column ${column}`,
    stale: 'This is the last good board.',
    showFault: 'Show me',
    finish: 'Finish it',
    format: 'Format',
    detect: 'Detect the format',
    detected: ({ format }: Texts<'format'>) => `Detected: ${format}`,
    readAs: ({ format }: Texts<'format'>) => `Read as ${format}`,
    byLegend: 'Read by a legend',
  },

  legend: {
    heading: 'How should this file be read?',
    settle: ({ open }: Numbers<'open'>) =>
      `Choose the ${plural(open, { one: 'meaning that is', other: 'meanings that are' })} open, and check the guesses.`,
    check: 'These are guesses. Check them against the picture.',
    accept: 'Read it this way',
    change: 'Change the legend',
    differences: ({ parts }: Lists<'parts'>) =>
      `${parts
        .join(', ')
        .replace(/^[a-z]/, (first) => first.toUpperCase())
        .replaceAll('`', '')}.`,
    meaningOf: ({ symbol }: Texts<'symbol'>) => `Meaning of ${symbol}`,
    cells: ({ cells }: Numbers<'cells'>): string => count(cells, 'cell'),
    numbers: ({ first }: Numbers<'first'>) => `Numbers ${first} and ${first + 1}`,
    names: { cells: 'Cells are', targets: 'Targets are', '@rest': 'Other numbers' },
    meanings: {
      '?': 'Choose…',
      floor: 'Floor',
      void: 'Void',
      fragile: 'Fragile',
      start: 'Start',
      goal: 'Goal',
      soft: 'Soft switch',
      heavy: 'Heavy switch',
      split: 'Split',
      bridge: 'Bridge',
      gap: 'Absent bridge',
      switch: 'Switch, as in the file',
      'soft-toggle': 'Soft: come and go',
      'soft-on': 'Soft: appear',
      'soft-off': 'Soft: vanish',
      'heavy-toggle': 'Heavy: come and go',
      'heavy-on': 'Heavy: appear',
      'heavy-off': 'Heavy: vanish',
      toggle: 'Come and go',
      on: 'The bridge is there',
      off: 'The bridge is gone',
      ignore: 'Ignore',
      'row-column-0': 'Row, column, from 0',
      'row-column-1': 'Row, column, from 1',
      'column-row-0': 'Column, row, from 0',
      'column-row-1': 'Column, row, from 1',
    },
  },

  tools: {
    floor: {
      name: 'Floor',
      hint: 'Drag to lay floor.',
    },
    erase: {
      name: 'Erase',
      hint: 'Drag to take tiles away.',
    },
    fragile: {
      name: 'Fragile',
      hint: 'It breaks under the upright block.',
    },
    start: {
      name: 'Start',
      hint: 'Pick a cell to stand the block on, or drag to lay it down.',
    },
    goal: {
      name: 'Goal',
      hint: 'Pick a cell for the hole.',
    },
    split: {
      name: 'Split',
      hint: 'It splits the upright block into two cubes.',
    },
    soft: {
      name: 'Soft',
      hint: 'A switch that any part of the block presses.',
    },
    heavy: {
      name: 'Heavy',
      hint: 'A switch that only the upright block presses.',
    },
    bridge: {
      name: 'Bridge',
      hint: 'A bridge that starts present.',
    },
    gap: {
      name: 'Gap',
      hint: 'A bridge that starts absent.',
    },
    wire: {
      name: 'Wire',
      hint: 'Pick a switch or a split tile to change its wires.',
    },
    wall: {
      name: 'Wall',
      hint: 'Pick an edge, or drag along the lines.',
    },
    eraseWalls: {
      name: 'Erase',
      hint: 'Drag through walls. A gap in the border is an exit.',
    },
    walker: {
      name: 'Start',
      hint: 'Pick a cell for the walker.',
    },
    resize: {
      name: 'Resize',
      hint: '',
    },
  },

  editor: {
    heading: 'Editor',
    canvas:
      'Drawing. Arrow keys move the cursor, Space uses the tool, and Shift with arrows drags.',
    here: ({ at, what }: Texts<'what'> & { at: Cell }) => `${capitalised(place(at))}: ${what}.`,
    startHere: ({ at, what }: Texts<'what'> & { at: Cell }) =>
      `${capitalised(place(at))}: start, ${what}.`,
    title: 'Title',
    tools: 'Tools',
    blank: 'Blank',
    rotate: 'Rotate',
    mirror: 'Mirror',
    flip: 'Flip',
    rectangles: {
      fill: 'Drag from corner to corner to fill.',
      enclose: 'Drag over cells to wall them in.',
      clear: 'Drag over cells to clear the walls between them.',
    },
    grow: {
      up: 'Add a row at the top',
      left: 'Add a column at the left',
      right: 'Add a column at the right',
      down: 'Add a row at the bottom',
    },
    shrink: {
      up: 'Remove a row at the top',
      left: 'Remove a column at the left',
      right: 'Remove a column at the right',
      down: 'Remove a row at the bottom',
    },
    effect: 'What the switch does',
    verbs: {
      on: 'Appear',
      off: 'Vanish',
      toggle: 'Come and go',
    },
    /** Drawn on a bridge's cell, so at most three letters. */
    tags: { on: 'on', off: 'off' },
    done: 'Done',
    pickFirstCube: 'Pick where the first cube arrives.',
    pickSecondCube: 'Pick where the second cube arrives.',
    pickVerb: 'What does this switch make its bridge do?',
    pickVerbFirst: 'First choose what the switch does.',
    pickBridge: 'Now pick the bridge’s cells.',
    pickAnother: 'For another bridge, choose again.',
    notRead: 'Not read',
    notReadAdvice: 'To go on drawing, mend the text below or start a blank board.',
    unfinished: 'Unfinished',
    /** By the code of a flaw. The core's own help is for those who write text. */
    advice: {
      'no-start': 'Place the block with the Start tool.',
      'no-goal': 'Place the hole with the Goal tool.',
      'not-wired': 'Pick it with the Wire tool.',
    },
    harder: {
      looking: 'Looking for a few changes…',
      found: ({ parts, from, to }: Texts<'parts'> & Numbers<'from' | 'to'>) =>
        `Changed ${parts}: from ${grouped(from)} to ${count(to, 'move')}.`,
      place: ({ at }: { at: Cell }) => `${capitalised(place(at))}.`,
      nothing: 'Found no small change that makes it harder.',
      unsolved: 'Only a solved level can be made harder.',
    },
    solutions: 'Shortest solutions',
    solutionCount: ({ solutions }: Numbers<'solutions'>): string =>
      solutions > 1e9 ? 'over a billion' : grouped(solutions),
    tooLarge: 'too large to count',
    unneeded: 'Never needed',
    nothing: 'nothing',
    all: ({ amounts }: Lists<'amounts'>): string => list(amounts),
    atLeast: ({ amounts }: Lists<'amounts'>) => `at least ${list(amounts)}`,
    amounts: {
      tiles: ({ amount }: Numbers<'amount'>): string => count(amount, 'tile'),
      switches: ({ amount }: Numbers<'amount'>): string => count(amount, 'switch', 'switches'),
      splits: ({ amount }: Numbers<'amount'>): string => count(amount, 'split'),
      walls: ({ amount }: Numbers<'amount'>): string => count(amount, 'wall'),
    },
  },

  daily: {
    today: 'Today',
    date: ({ day }: { day: Date }) =>
      date(day, { weekday: 'short', day: 'numeric', month: 'short' }),
    making: 'Making it…',
    fresh: 'New every day',
    streak: ({ days }: Numbers<'days'>) => `${days}-day streak`,
    atStake: ({ days }: Numbers<'days'>) => `Make it ${days + 1} days`,
    copy: 'Copy result',
    copied: 'Copied your result. It gives nothing away.',
  },

  gallery: {
    title: 'Levels',
    fiendish: 'Fiendish',
    thisPack: 'This pack',
    thisFile: 'This file',
    mine: 'Mine',
    newLevel: 'New level',
    newLevelPitch: 'Or have a fresh one made for you.',
    daily: 'Level of the day',
    dailyTitle: ({ puzzle, day }: Texts<'puzzle'> & { day: Date }) =>
      `${puzzle} of ${date(day, { dateStyle: 'medium' })}`,
    openText: 'The open text',
    arrange: 'Arrange',
    results: 'Results',
    begin: 'Begin',
    resume: 'Continue',
    inProgress: 'In progress',
    notWon: 'Not won yet',
    perfect: ({ moves }: Numbers<'moves'>) => `Perfect: ${count(moves, 'move')}`,
    best: ({ moves }: Numbers<'moves'>) => `Best: ${count(moves, 'move')}`,
    page: 'Page',
    ofPages: ({ pages }: Numbers<'pages'>) => `of ${grouped(pages)}`,
    previousPage: 'Previous page',
    nextPage: 'Next page',
    documents: 'Your work',
    noDocuments: 'Whatever you type, paste, draw or open is kept here, finished or not.',
    goBack: 'Go back to what it held when opened',
    bin: 'Bin',
    binLasts: ({ days }: Numbers<'days'>) => `Kept for ${count(days, 'day')}`,
    restore: 'Restore',
    deleteForGood: 'Delete for good',
    name: 'Name',
    keepName: 'Keep this name',
    when: ({ time }: Numbers<'time'>): string =>
      date(time, { day: 'numeric', month: 'short', hour: 'numeric', minute: 'numeric' }),
    games: 'Games',
    soFar: ({ moves }: Numbers<'moves'>) => `${count(moves, 'move')} so far`,
  },

  saving: {
    copyOf: ({ name }: Texts<'name'>) => `${name} (copy)`,
    otherVersion: ({ name }: Texts<'name'>) => `${name} (second tab’s version)`,
    importedVersion: ({ name }: Texts<'name'>) => `${name} (imported version)`,
    onlyHere: 'Your work, games and scores are kept in this browser only.',
    mayBeErased:
      'The browser may erase saved work, as Safari does after seven days without a visit, so export a copy.',
    export: 'Export',
    import: 'Import',
    imported: ({ items }: Numbers<'items'>) => `Imported ${count(items, 'item')}.`,
    importedForNow: 'Storage is full or blocked, so some will go with this page.',
    nothingNew: ({ file }: Texts<'file'>) => `All that is in ${file} is already here.`,
    lostInExport: ({ name, more }: Texts<'name'> & Numbers<'more'>) =>
      `The export lacks the latest text of “${name}”${more > 0 ? ` and ${more} more` : ''}, which this browser has lost.`,
    nothingImported: 'Nothing was imported.',
    badFile: {
      tooLarge: ({ file }: Texts<'file'>) => `${file} is too large to be saved work.`,
      unreadable: ({ file }: Texts<'file'>) => `${file} could not be read.`,
      cutShort: ({ file }: Texts<'file'>) => `${file} is damaged or cut short.`,
      foreign: ({ file }: Texts<'file'>) => `${file} is not an export of Tumblewall’s saved work.`,
      newer: ({ file }: Texts<'file'>) => `${file} is from a newer Tumblewall.`,
      section: ({ file, section }: Texts<'file' | 'section'>) =>
        `${file} is damaged at “${section}”.`,
      entry: ({ file, section, entry }: Texts<'file' | 'section'> & Numbers<'entry'>) =>
        `${file} is damaged at entry ${entry} of “${section}”.`,
    },
    problems: {
      blocked:
        'This browser blocks saving. Your work lasts until you close the page: export it under Levels, Mine.',
      full: 'The browser’s storage is full, so new work is not saved. Export it, or delete some, under Levels, Mine.',
      damaged: 'Some saved work is damaged, and has been set aside. The rest is as it was.',
      newer:
        'Some saved work is from a newer Tumblewall. It is not shown here, and is left as it is.',
      fileRefused:
        'The browser would not store this text, so it lasts only until you close the page. Keep it as a file.',
      outputsRefused:
        'The browser would not store these files, so they last only until you close the page. Download the marks now.',
      clashed: 'Another tab changed this too. Both versions are kept, under Levels, Mine.',
      gone: 'The text that was open here is no longer in this browser’s storage. Open its file again.',
    },
  },

  pack: {
    make: 'Make a pack',
    unnamed: 'Untitled pack',
    name: 'Name of the pack',
    levels: 'Levels of the pack',
    title: 'Title of the level',
    share: 'Share',
    edit: 'Edit the level',
    empty: 'Add the first level below.',
    mendFirst: 'A level of this text cannot be read. Mend it first, or undo what broke it.',
    repeat: ({ number }: Numbers<'number'>) => `Same as ${number}`,
    add: 'Add',
    generate: 'Generate',
    blank: 'Blank',
    paste: 'Paste levels',
    pasteLabel: 'Paste levels or links',
    addText: 'Add this text',
    fromMine: 'Your work',
    needsLegend:
      'This text needs a legend. Open it on its own and say what it means. Then add it from Your work.',
    openLevel: 'The open level',
    results: 'Your results',
    summary: 'Summary',
    tally: ({ won, levels }: Numbers<'won' | 'levels'>) => `${won} of ${levels} won`,
    fullTally: ({ won, levels, perfect }: Numbers<'won' | 'levels' | 'perfect'>) =>
      `${won} of ${levels} won, ${perfect} perfect ★`,
    titled: ({ title, detail }: Texts<'title' | 'detail'>) => `${title}: ${detail}`,
    onlyHelped: 'only with help',
    notWon: 'not won',
    star: '★ is a shortest win, with no hint.',
    copied: 'Copied your results.',
    needsScript: 'These puzzles need JavaScript.',
  },

  /** Of our own packs and levels, by their titles in English. */
  titles: {} as Record<string, string>,

  generator: {
    puzzle: 'Puzzle',
    difficulty: 'Difficulty',
    difficulties: {
      easy: 'Easy',
      medium: 'Medium',
      hard: 'Hard',
    },
    title: ({ puzzle, seed, difficulty }: Texts<'puzzle' | 'difficulty'> & Numbers<'seed'>) =>
      `${puzzle} ${seed} (${difficulty.toLowerCase()})`,
    choices: 'Choices for generating',
    levels: 'Levels',
    count: 'Number of levels',
    rising: 'Rising',
    moves: 'Moves',
    fewestMoves: 'Fewest moves',
    mostMoves: 'Most moves',
    min: 'min',
    max: 'max',
    size: 'Size',
    rows: 'Rows',
    columns: 'Columns',
    anySize: 'any',
    with: 'With',
    needed: 'Mechanisms needed',
    mechanisms: {
      fragile: 'Fragile',
      switch: 'Switch',
      split: 'Split',
      push: 'Push',
      none: 'None',
    },
    progress: ({ made, all }: Numbers<'made' | 'all'>) => `${made} of ${all}`,
    narrowed: ({ least, most }: Numbers<'least' | 'most'>) =>
      `Of these lengths, only ${least} to ${most} can be made.`,
  },

  comparison: {
    levels: 'Levels to copy or download',
    thisLevel: 'This level',
    allLevels: ({ levels }: Numbers<'levels'>) => `All ${grouped(levels)} levels`,
    download: 'Download',
    fileName: 'searches',
    progress: ({ done, levels }: Numbers<'done' | 'levels'>) =>
      `Searching level ${grouped(done + 1)} of ${grouped(levels)}…`,
    copied: 'Copied the table. Paste it into a spreadsheet.',
  },

  convert: {
    title: 'Convert',
    toOwn: 'Convert to Tumblewall text',
    toJudge: 'Convert to judge input',
    toDrawn: 'Convert to a drawn maze',
    mendFirst: 'Mend the text first, so that converting loses none of it.',
    forCourse: 'Convert for a course…',
    courseTitle: 'Convert for a course',
    format: 'Format to write',
    grid: 'A grid in your own symbols',
    legend: 'Legend',
    noTitles: 'Leave out the titles',
    file: 'File',
    copied: 'Copied the levels.',
    download: 'Download',
  },

  share: {
    title: 'Share',
    unfinished: 'Finish the level first: only a whole one has a link or a picture.',
    unfinishedInPack: 'Finish the level first to share it. The rest of the pack can go now.',
    what: 'What to share',
    subjects: {
      challenge: 'A challenge',
      solution: 'The solution',
      watched: 'These moves',
      played: 'My moves',
      search: 'The search',
      pack: 'The pack',
    },
    how: 'How',
    panes: {
      link: 'Link',
      embed: 'Embed',
      picture: 'Picture',
    },
    playLevel: 'They play the level, with the answer hidden.',
    playPack: 'They play every level, with the answers hidden.',
    playRest: 'They play the other levels, with the answers hidden.',
    seeImpossible: 'They see why there is none.',
    watchSolution: ({ moves }: Numbers<'moves'>) =>
      `They watch a shortest solution, of ${count(moves, 'move')}.`,
    seekSolution: 'Their browser looks for a shortest solution. None is known yet.',
    watchMoves: {
      wins: ({ moves }: Numbers<'moves'>) => `They watch a win in ${count(moves, 'move')}.`,
      illegal: ({ moves }: Numbers<'moves'>) =>
        `They watch ${count(moves, 'move')}, and then an illegal one.`,
      short: ({ moves }: Numbers<'moves'>) => `They watch ${count(moves, 'move')}, with no win.`,
    },
    /** What goes with a link that is sent. */
    message: {
      wins: ({ name, moves }: Texts<'name'> & Numbers<'moves'>) =>
        `${name}: a win in ${count(moves, 'move')}`,
      illegal: ({ name, moves }: Texts<'name'> & Numbers<'moves'>) =>
        `${name}: ${count(moves, 'move')}, and then an illegal one`,
      short: ({ name, moves }: Texts<'name'> & Numbers<'moves'>) =>
        `${name}: ${count(moves, 'move')}, with no win`,
    },
    seeLayer: ({ searches, layer }: Numbers<'layer'> & Lists<'searches'>) =>
      `They see ${all(searches)} at layer ${layer}, with your options.`,
    seeStep: ({ searches }: Lists<'searches'>) =>
      `They see ${all(searches)} at this step, with your options.`,
    seeEnd: ({ searches }: Lists<'searches'>) =>
      `They see ${all(searches)} at the end, with your options.`,
    seeTable: 'They see the table of all the searches, with your options.',
    watchSearch: ({ searches }: Lists<'searches'>) =>
      `They watch ${all(searches)} from the start, with your options.`,
    stageMessage: ({ number }: Numbers<'number'>) =>
      `The moves for stage ${number} of the original Bloxorz`,
    followStage: ({ number }: Numbers<'number'>) =>
      `They follow the moves for stage ${number} of the original Bloxorz.`,
    impossible: 'This level is impossible: nobody can win it.',
    impossibleInPack: ({ number }: Numbers<'number'>) =>
      `Level ${number} is impossible: nobody can finish the pack.`,
    leftOut({ numbers, more }: Lists<'numbers'> & Numbers<'more'>): string {
      const named = all(more > 0 ? [...numbers, `${grouped(more)} more`] : numbers);
      return numbers.length === 1
        ? `Level ${named} is left out: it is unfinished or needs mending.`
        : `Levels ${named} are left out: they are unfinished or need mending.`;
    },
    aLevel: 'A Tumblewall level',
    aBoard: 'A Tumblewall board',
    aSearch: 'A Tumblewall search',
    levelInLink: 'The whole level is in the link.',
    packInLink: 'The whole pack is in the link.',
    restInLink: 'The other levels are all in the link.',
    notUploaded: 'Nothing is uploaded.',
    localAddress:
      'This link leads to your own computer, so it opens for nobody else. Send a web page instead: it is one file, and plays by itself.',
    longLink: ({ length }: Numbers<'length'>) =>
      `This link has ${grouped(length)} characters, which chat programs may cut. Send the file instead.`,
    send: 'Send',
    copiedLink: 'Copied the link.',
    copiedSnippet: 'Copied the snippet.',
    copiedOutput: 'Copied the judge’s output.',
    qrCode: 'QR code',
    saveQrCode: 'Save the QR code',
    saveFile: 'Save as a file',
    saveAll: 'Save all as a file',
    saveLevel: 'Save this level',
    savePage: 'Save as a web page',
    pagePitch: 'One file that plays by itself, from a disk or any host, with no network.',
    snippet: 'Snippet',
    site: 'Kind of site',
    autoplay: 'Autoplay',
    loop: 'Loop',
    controls: 'Controls',
    theme: 'Theme',
    themes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
    preview: 'Preview',
    makingGif: 'Making the GIF',
    noRoute: 'The board, with no route.',
    gifOfSolution: 'The GIF plays the solution.',
    gifOfMoves: 'The GIF plays these moves.',
    gifOfLegalMoves: 'The GIF plays the moves before the illegal one.',
    gifOfSearch: 'The GIF plays the search.',
  },

  debugger: {
    about: {
      bloxorz:
        'Also AcWing 172, Luogu P10485 and 滚石柱. Find a small case that your program gets wrong.',
      walls: 'Find a small case that your program gets wrong.',
    },
    wanted: 'The task asks for',
    wants: { moves: 'Shortest moves', count: 'Their count', win: 'Any win' },
    allowCounts: 'If the task asks only for the number of moves, choose “Their count” above.',
    orOne: 'Or check one program',
    getTests: 'Get the tests',
    tests: 'Tests',
    own: 'My own',
    ownDetail: 'Levels, or a class',
    ownFaulty: 'The open text has a fault, so mend that first.',
    download: 'Download the tests',
    testsCopied: 'Copied the tests.',
    run: 'Run your program on them',
    paste: 'Paste its output',
    placeholder: 'One answer a line',
    notRead: ({ cause }: Texts<'cause'>) => `That file was not checked (${cause}).`,
    check: 'Check my output',
    checking: 'Checking…',
    passed:
      'If the judge still refuses it, look at its time and memory limits, or try thousands more cases with “tumblewall stress”.',
    show: ({ test }: Numbers<'test'>) => `Show test ${test} on the board`,
    card: 'Verdict on your output',
    score: ({ right, tests }: Numbers<'right' | 'tests'>) => `${right} of ${tests} right`,
    failure: ({ test, cause }: Texts<'cause'> & Numbers<'test'>) => `Test ${test}: ${cause}.`,
    yours: 'Yours',
    expected: 'Expected',
    nothing: '(nothing)',
    replay: 'Show these moves on the board',
    copyTest: 'Copy this test',
    testCopied: 'Copied this test as an input.',
    again: 'Check again',
    tooManyLines: 'Too many lines',
    wrong: 'Wrong answer',
    noOutput: 'No output',
    noScore: 'No score',
    stopsEarly: 'The output stops early',
    noMistake: 'No mistake found',
    allRight: 'Every answer is right',
    extraLines: ({ lines, tests }: Numbers<'lines' | 'tests'>) =>
      `There are ${lines} lines for ${count(tests, 'test')}. Remove any prompts and debugging output, and print nothing for the final 0 0.`,
    noneFits: 'No answer fits. Is this the output for the tests chosen above?',
    leftOver: ({ first, second }: Numbers<'first' | 'second'>) =>
      `Tests ${first} and ${second} are the same, but only the first was answered rightly. Is something left over from the test before?`,
    sAsSwap: ({ answers }: Numbers<'answers'>) =>
      `S was read as a swap in ${count(answers, 'answer')}, which won only so.`,
    unjudged: ({ tests }: Numbers<'tests'>) =>
      `${count(tests, 'test')} could not be judged: our own search gave up.`,
    printedNothing:
      'If your program printed nothing, it probably crashed or hung, or a freopen in it names another file.',
    crashed: ({ answers, tests }: Numbers<'answers' | 'tests'>) =>
      `Only ${answers} of the ${tests} answers came, so your program probably crashed or hung on test ${answers + 1}.`,
    flush:
      'Answers that were not yet flushed are lost too, so flush after each one to be sure which test it is.',
    distances: 'Distances',
    distanceTable: 'Table of distances',
    saveDistances: 'Save as text',
    noTable: 'This board is too large for a table here. The text has every cell.',
    numbering: 'Rows and columns count from 1, border included.',
    orientations: {
      upright: {
        name: 'Upright',
        caption: 'Moves until the block stands on each cell.',
      },
      across: {
        name: 'Across',
        caption: 'Moves until it lies along a row, by its left cell.',
      },
      down: {
        name: 'Down',
        caption: 'Moves until it lies along a column, by its top cell.',
      },
    },
    smallSet: 'A small set, for an online IDE’s input box',
    smallPassed: 'The small set has no large levels, so try the full set too.',
    noCommandLine: 'No command line?',
    redirect: 'In C or C++, begin main with these lines. Take them out before you submit.',
    misprinted: 'Wrong format',
    stray: ({ line, text }: Numbers<'line'> & Texts<'text'>) =>
      `Line ${line} is no answer: “${text}”.`,
    skipped: ({ lines, line, text }: Numbers<'lines' | 'line'> & Texts<'text'>) =>
      `Skipped ${count(lines, 'line')} with no answer, from line ${line} on: “${text}”.`,
    perhapsOpenLevel:
      'Does it go on reading levels until “0 0”? If you ran it only on the level that is open, choose “My own” above.',
    copyPair: 'Copy both tests',
    pairCopied: 'Copied both tests as one input.',
    needsPair: ({ test }: Numbers<'test'>) =>
      `Test ${test} may pass alone, so run it straight after test ${test - 1}.`,
    copiedPassed: 'That was the test that you copied. Now run all the tests again.',
    pairPassed:
      'Those were the two tests that you copied. Now run all the tests again: if you have changed nothing, the fault takes more than these two.',
  },

  marks: {
    addFiles: 'Add files',
    addFolder: 'Add a folder',
    invitation: ({ levels }: Numbers<'levels'>) =>
      `To grade a class on the ${count(levels, 'open level')}, drop each student’s output here.`,
    noOutputs: 'That folder has no output files, such as out.txt.',
    noLevels: 'First open the levels that the class was given, and mend any fault in them.',
    grading: 'Grading…',
    renamed: ({ files }: Numbers<'files'>) =>
      `Numbered ${count(files, 'file')} whose name was taken.`,
    known: ({ files }: Numbers<'files'>) => `The table had ${count(files, 'file')} already.`,
    skipped: ({ files }: Numbers<'files'>) =>
      `Left out ${count(files, 'file')} of other kinds, such as source code.`,
    unsaved: ({ megabytes }: Numbers<'megabytes'>) =>
      `A file of over ${megabytes} MB is not saved, so add it again on each visit.`,
    tooLarge: ({ megabytes }: Numbers<'megabytes'>) =>
      `it is over the limit of ${megabytes} MB: does the program loop?`,
    unreadable: 'the browser could not read it',
    lost: 'the browser has lost it: add it again',
    table: 'Table of marks',
    file: 'File',
    score: 'Right',
    remove: ({ file }: Texts<'file'>) => `Remove ${file}`,
    looks: {
      right: 'Right',
      longer: 'Wins, but longer',
      'count-only': 'Right count, but no moves',
      wrong: 'Wrong',
      missing: 'No answer',
      unknown: 'Not judged',
      'needs-look': 'Needs a look',
    },
    cell: ({ file, level, fault }: Texts<'file' | 'fault'> & Numbers<'level'>) =>
      `${file}, level ${level}: ${fault}`,
    hint: 'Choose a wrong answer to watch it on the board.',
    onlyScores: 'There are too many answers to show here. The download has every one.',
    unsolved: ({ levels }: Numbers<'levels'>) =>
      `The search stopped with ${count(levels, 'level')} unsolved. Let it go on in the list of levels, and come back.`,
    kept: 'The files are saved with these levels, in this browser only. No link carries them.',
    clear: 'Remove all',
    confirmClear: ({ files }: Numbers<'files'>) =>
      `Remove ${count(files, 'file')} from this browser? This cannot be undone.`,
    download: 'Download as CSV',
    card: 'Verdict on this answer',
    rightOf: ({ right, levels }: Numbers<'right' | 'levels'>) => `${right} of ${levels} right`,
    answered: 'Answered',
    back: 'Back to the marks',
  },
};

/** What is around the board in embed.html and in the tutorials. */
export const site = {
  frameTitle: 'Tumblewall board',
  frameEmpty: 'This address holds no level. Add the part of a level’s link from the # on.',
  openInPage: 'Open in Tumblewall',
  solveYourOwn: 'Solve your own level in Tumblewall',
  exercises: {
    code: 'Your code',
    run: 'Run',
    stop: 'Stop',
    returned: ({ value, states }: Texts<'value'> & Numbers<'states'>) =>
      `It returned “${value}” after expanding ${count(states, 'state')}.`,
    notWaiting: 'No state waits on that tile. Look for the strong marks.',
    notNext: ({ moves }: Numbers<'moves'>) =>
      `Not yet. That one is ${count(moves, 'move')} from the start, and a nearer one still waits.`,
    next: ({ added, rejected }: Numbers<'added' | 'rejected'>) =>
      `Yes, it was the last of its layer. Of its neighbours, ${added} joined the queue and ${rejected} had been met before.`,
  },
};

// The core writes its own English.
export const core = {};
export const studio = {};
