import {
  bluffCatch,
  buttonDrawCall,
  committedCall,
  drawCall,
  nutsCall,
  potOddsCall,
  ropeADope,
  valueCall,
} from './calls.ts';
import { contiDefenceCall, contiDefenceRaise } from './conti-defence.ts';
import { bluffRaise, drawRaise, semiBluffRaise, valueRaise } from './raises.ts';

const DECEPTION = [contiDefenceRaise, contiDefenceCall, semiBluffRaise, ropeADope];
const LAST_RESORTS = [buttonDrawCall, bluffCatch, nutsCall];

/** The tactics against a bet or raise, in the order in which each kind of scoring tries them. */
export const FACING_BET = {
  weighted: [...DECEPTION, valueRaise, bluffRaise, valueCall, ...LAST_RESORTS],
  or_chain: [
    ...DECEPTION,
    valueRaise,
    drawRaise,
    bluffRaise,
    valueCall,
    drawCall,
    potOddsCall,
    committedCall,
    ...LAST_RESORTS,
  ],
};
