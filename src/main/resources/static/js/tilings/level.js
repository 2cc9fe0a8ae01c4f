/** @file The level editor: a solution stays in view, and its pieces are pinned as clues until no other solution is left. */
import { follow } from '../api.js';
import { enable, onPress, setText, whenChanged } from '../dom.js';
import { alike } from '../store.js';
import { counted } from '../words.js';
import { addedTo, changed } from './puzzle.js';

/**
 * @typedef {import('./panel.js').TilingsPanel} Panel
 * @typedef {import('./puzzle.js').Puzzle} Puzzle
 * @typedef {import('./puzzle.js').Placement} Placement
 * @typedef {Panel['store']['state']} State
 * @typedef {{placements?: Placement[], unique?: boolean}} Forced without placements, the service could not tell
 */

/** @param {Placement} placement */
const keyOf = ({ piece, cells }) => `${piece} ${cells.map(String).sort()}`;

/**
 * @param {Placement[]} placements
 * @param {Placement[]} others
 */
export function without(placements, others) {
  const keys = new Set(others.map(keyOf));
  return placements.filter((each) => !keys.has(keyOf(each)));
}

/**
 * The level's pieces that are no clues; or nothing if there is no level, or a placed piece is not one of its own.
 * @param {State} state
 */
export const restOfLevel = ({ puzzle, level }) =>
  level && without(puzzle.placed, level).length === 0 ? addedTo(puzzle, level) : undefined;

/**
 * A level outlasts an edit that leaves the rules as they were, and the memory of a hint one that leaves a piece placed.
 * @param {State} earlier
 * @param {Puzzle} puzzle
 */
export function carry(earlier, puzzle) {
  const rulesOf = (/** @type {Puzzle} */ { board, touching, pieces }) => [
    board,
    touching,
    pieces.map(({ value, cost, ...rules }) => rules),
  ];
  return {
    level: earlier.level && alike(rulesOf(earlier.puzzle), rulesOf(puzzle)) ? earlier.level : undefined,
    isHinted: earlier.isHinted && puzzle.placed.length > 0,
  };
}

/** @param {Panel} panel */
export function offerLevel(panel) {
  const { store, work } = panel;
  onPress(panel.part('level-new'), () => {
    // The old level's clues would only bring it back.
    if (store.state.level) {
      store.edit({ puzzle: { ...store.puzzle, placed: [] } });
    }
    panel.part('random').click();
  });
  onPress(panel.part('level-take'), () => {
    const { puzzle, answer, level } = store.state;
    store.move({
      level: isTilingOnShow(store.state) ? [...puzzle.placed, ...(answer?.added ?? [])] : level,
      answer: undefined,
    });
    store.set({ held: undefined, tool: 'clue' });
  });
  onPress(panel.part('level-unique'), () => work.run('Making it unique', (job) => makeUnique(panel, job)));
  onPress(panel.part('level-share'), () => {
    panel.part('copy-link').click();
    panel.part('share').scrollIntoView({ block: 'nearest' });
  });
  onPress(panel.part('level-close'), () => store.move({ level: undefined, answer: undefined }));

  // It runs beside any search, since it is nobody's question.
  let checking = new AbortController();
  const check = whenChanged(async (/** @type {Puzzle | undefined} */ puzzle) => {
    checking.abort();
    checking = new AbortController();
    const { signal } = checking;
    if (puzzle && !store.known.forced?.placements) {
      const reply = await follow(panel.callOf({ route: 'forced' }), signal, () => {}).catch(() => undefined);
      if (!signal.aborted) {
        store.learn({ forced: { placements: reply?.forced?.placements, unique: reply?.unique } });
      }
    }
  });
  store.watch(() => {
    const { state, known } = store;
    const rest = restOfLevel(state);
    check(rest && state.puzzle);
    enable(panel.part('level-take'), isTilingOnShow(state));
    enable(panel.part('level-unique'), Boolean(rest));
    enable(panel.part('level-share'), Boolean(state.level));
    enable(panel.part('level-close'), Boolean(state.level));
    const status = rest && statusOf(state.puzzle, rest, known.forced);
    const otherwise = state.level
      ? 'A placed piece is not part of the level. Lift it to go on.'
      : 'Start from a random tiling or the one on show, and pin its pieces as clues.';
    setText(panel.part('level-status'), status ? `${status.headline}. ${status.note}` : otherwise);
  });
}

/** @param {State} state */
const isTilingOnShow = ({ answer }) => Boolean(answer?.added && !answer.isLevel && answer.question.route !== 'pack');

/**
 * @param {Puzzle} puzzle
 * @param {Placement[]} rest
 * @param {Forced} [forced]
 * @returns {import('../score.js').Score}
 */
export function statusOf({ placed }, rest, forced) {
  const headline = `A level with ${counted(placed.length, 'clue')}`;
  if (!forced?.placements) {
    return {
      tone: 'plain',
      headline,
      note: forced
        ? 'It is not known which pieces are forced. More clues make that easier.'
        : 'Looking for the pieces that are forced…',
    };
  }
  const open = without(rest, forced.placements).length;
  return forced.unique
    ? { tone: 'exact', headline: `${headline} and one solution`, note: 'Every other piece is forced.' }
    : {
        tone: 'plain',
        headline,
        note: `It has other solutions: ${rest.length - open} forced (solid), ${open} still open (pale).`,
      };
}

/**
 * Pins open pieces until the level is the only solution, and then drops each clue that is not needed. It is all one edit.
 * @param {Panel} panel
 * @param {import('../work.js').Job} job
 */
async function makeUnique(panel, job) {
  const { store, work } = panel;
  const { puzzle, level = [] } = store.state;
  const ask = (/** @type {import('../panel.js').Question} */ question, /** @type {Placement[]} */ placed) =>
    job.stream(panel.callOf(question, { ...puzzle, placed }));
  let clues = puzzle.placed;
  for (
    let reply = await ask({ route: 'forced' }, clues);
    !reply.unique;
    reply = await ask({ route: 'forced' }, clues)
  ) {
    const open = without(level, reply.forced.placements);
    if (open.length === 0) {
      throw new RangeError(
        'clues cannot make this level unique, since there is room for a further piece. Give the pieces exact numbers',
      );
    }
    clues = [...clues, open[Math.floor(Math.random() * open.length)]];
    job.label = `Adding clue ${clues.length}`;
  }
  for (const clue of clues) {
    const fewer = clues.filter((each) => each !== clue);
    job.label = `Dropping needless clues of ${clues.length}`;
    clues = (await ask({ route: 'find', limit: 2 }, fewer)).tilings.length === 1 ? fewer : clues;
  }
  work.finish();
  store.edit({ puzzle: changed(puzzle, { placed: clues }) });
  work.say(
    clues.length > 0
      ? 'The level has one solution, and needs every clue.'
      : 'The level has one solution with no clue at all.',
  );
}
