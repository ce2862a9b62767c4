import {
  type HandByHand,
  type HandSoFar,
  playOn,
} from '../../../engine/experiments/by-hand/play-on.ts';
import { type ReplayedHand, replaySection } from '../../../engine/formats/phh/read.ts';
import { permitted } from '../served/permitted.ts';
import type { Permitted, TaskContext } from './task.ts';

export const PHH_MEGABYTES = 500;

export const HAND_TASKS = {
  handOfText: (text: string): ReplayedHand => replaySection({ line: 1, text }, 'the hand'),

  playOn: (request: HandSoFar & Permitted, context: TaskContext): HandByHand =>
    playOn(request, permitted(context, request.permit).registry),
};
