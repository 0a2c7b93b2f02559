// Moves a marker along some of the scene's path segments, leaving a trail. One segment takes one unit of `time`.

import { getPoint, getRowPoints } from "../scene.js";
import { createMark } from "./marks.js";

const SEGMENT_SECONDS = 0.45;
const MAX_SECONDS = 4;

/** Return the paths of each move, given the moves' `firstSegments`. Entry 0 holds only the start point. */
export function getMovePaths({ path_segments: segments, steps }, firstSegments) {
  let endPoint = getPoint(steps.focus_points, 0);
  const movePaths = [[[endPoint]]];
  for (const firstSegment of firstSegments) {
    const paths = [];
    for (let segment = firstSegment; segment >= 0; segment = segments.next_segments[segment]) {
      paths.push([endPoint, ...getRowPoints(segments.shapes, segment)]);
      endPoint = paths.at(-1).at(-1);
    }
    movePaths.push(paths);
  }
  return movePaths;
}

/** Return { paths, time, speed, marks } for the moves with `firstSegments`, starting after `skippedCount` moves. */
export function createPathAnimation(scene, firstSegments, skippedCount) {
  const movePaths = getMovePaths(scene, firstSegments);
  const paths = movePaths.flat();
  const time = movePaths.slice(0, skippedCount + 1).flat().length;
  const start_time = [...paths.keys()];
  const end_time = start_time.map((index) => (index + 1 < paths.length ? index + 1 : Infinity));
  return {
    paths,
    time,
    speed: Math.max(1 / SEGMENT_SECONDS, (paths.length - time) / MAX_SECONDS),
    marks: [
      createMark(scene.path_segments.trail_style, paths, { start_time, duration: 1 }),
      createMark(scene.path_segments.marker_style, paths, { start_time, end_time, duration: 1, endpoint: "last" }),
    ],
  };
}

export const advancePathAnimation = (animation, seconds) => ({
  ...animation,
  time: Math.min(animation.paths.length, animation.time + seconds * animation.speed),
});
