// Try it: a game in which the user makes the moves. The scene lists every move, and which of them lengthen the route.
// `mode.moves` are the indexes of the moves made. Once `mode.isFinished`, they are shown beside the best route.

import { findHit } from "../drawing/hit-test.js";
import { createMark, createRings } from "../drawing/marks.js";
import { createPathAnimation, getMovePaths } from "../drawing/path-animation.js";
import { createShapes, getPoint, getStepEndTime, getText } from "../scene.js";
import { resetToStep } from "../state/playback.js";
import { getLastStep, isGameActive, isPathAnimating, PLAYING_MODE, showNotice } from "../state/state.js";
import { emitEvent } from "../state/store.js";

export const TRY_IT_HANDLER = { getTargets, handleClick, getCaption, getMarkGroups };

export const showGameNotice = (state) => showNotice(state, "Your game is on. To end it, press T or Stop trying.");

/** Wrap `action`, which would discard an active game, so that it only shows a notice during one. */
export function withGameGuard(action) {
  return (state, ...parameters) => (isGameActive(state) ? showGameNotice(state) : action(state, ...parameters));
}

export const startGame = (state, moves = []) =>
  emitEvent(setMoves(resetToStep(state, 0), moves, moves.length), "gameStart");

/** Make the move at `optionIndex` among the available ones, if there is such a move. */
export function makeMove(state, optionIndex) {
  const { moves } = state.mode;
  const move = getAvailableMoves(state)[optionIndex];
  return move === undefined ? state : setMoves(state, [...moves, move], moves.length);
}

/** Take back the last move. This also resumes a finished game. */
export const undoMove = (state) => startGame(state, state.mode.moves.slice(0, -1));

/** Show the solved picture, with the user's moves if there are any. */
export function finishGame(state) {
  const mode = state.mode.moves.length ? { ...state.mode, isFinished: true } : PLAYING_MODE;
  return emitEvent({ ...resetToStep(state, getLastStep(state)), mode }, "gameFinish");
}

export const finishGameIfWon = (state) =>
  isGameActive(state) && isAtGoal(state) && !isPathAnimating(state) ? finishGame(state) : state;

export function getAvailableMoves(state) {
  if (!isGameActive(state)) return [];
  const node = getCurrentNode(state);
  const [start, end] = state.scene.try_it.move_offsets.subarray(node, node + 2);
  return Array.from({ length: end - start }, (_, index) => start + index);
}

/** Return the point at which the picture offers each available move. */
export const getOptionPoints = (state) =>
  getAvailableMoves(state).map((move) => getPoint(state.scene.try_it.option_points, move));

const getCurrentNode = ({ scene: { try_it: rules }, mode: { moves } }) =>
  moves.length ? rules.destinations[moves.at(-1)] : rules.start_node;

const isAtGoal = (state) => getCurrentNode(state) === state.scene.try_it.goal_node;

const getFirstSegments = (scene, moves) => moves.map((move) => scene.try_it.first_segments[move]);

const findFirstSuboptimalMove = ({ scene, mode }) => mode.moves.findIndex((move) => scene.try_it.is_suboptimal[move]);

/** Set the game's `moves`, and animate those after the first `completedCount`. */
function setMoves(state, moves, completedCount) {
  const { scene, prefersReducedMotion } = state;
  const skippedCount = prefersReducedMotion ? Infinity : completedCount;
  const pathAnimation = createPathAnimation(scene, getFirstSegments(scene, moves), skippedCount);
  const mode = { type: "trying", moves, isFinished: false };
  return finishGameIfWon(emitEvent({ ...state, mode, pathAnimation, notice: "" }, "gameMove"));
}

function getTargets(state) {
  if (state.mode.isFinished) return null;
  const { try_it: rules, picture } = state.scene;
  const shapes = createShapes(getOptionPoints(state).map((point) => [point]));
  const tooltip = getAvailableMoves(state).map((move) => getText(rules.tooltips, move));
  return [{ shapes, tooltip, radius_pixels: 28, radius_units: picture.is_grid ? 0.71 : 0, hover_marks: [] }];
}

function handleClick(state, point, scale) {
  return makeMove(state, findHit(getTargets(state), point, scale)?.row);
}

function getCaption(state) {
  const { moves, isFinished } = state.mode;
  const { move_noun, prompt, captions, optimum_text } = state.scene.try_it;
  const count = `${moves.length} ${move_noun}${moves.length === 1 ? "" : "s"}`;
  if (!isFinished)
    return { heading: `Your turn · ${count}`, caption: moves.length ? getText(captions, moves.at(-1)) : prompt };
  const suboptimalIndex = findFirstSuboptimalMove(state);
  const verdict =
    suboptimalIndex < 0
      ? `No ${move_noun} of yours made your route longer.`
      : `Move ${suboptimalIndex + 1} (ringed) was the first to make your route longer. ${getText(captions, moves[suboptimalIndex])}`;
  return {
    heading: `You ${isAtGoal(state) ? "took" : "stopped after"} ${count} (dashed)`,
    caption: `${optimum_text} ${verdict}`,
  };
}

function getMarkGroups(state) {
  const { scene, mode, pathAnimation } = state;
  const { option_style, user_route_style, option_points } = scene.try_it;
  if (mode.isFinished) {
    const suboptimalIndex = findFirstSuboptimalMove(state);
    const ringPoints = suboptimalIndex < 0 ? [] : [getPoint(option_points, mode.moves[suboptimalIndex])];
    const route = createMark(user_route_style, getMovePaths(scene, getFirstSegments(scene, mode.moves)).flat());
    return [{ marks: [route, createRings(ringPoints, "wrong")], time: getStepEndTime(0) }];
  }
  const optionPaths = getOptionPoints(state).map((point) => [point]);
  const options = createMark(option_style, optionPaths, { text: optionPaths.map((_, index) => `${index + 1}`) });
  const [trail, marker] = pathAnimation.marks.map((mark) => ({ marks: [mark], time: pathAnimation.time }));
  return [trail, { marks: isPathAnimating(state) ? [] : [options], time: getStepEndTime(0) }, marker];
}
