// Plays random poker with 2 to 10 seats. Exits 1 if the points on a table ever change in total.
import { playRandomHands } from './random-hands.js';

const HANDS = 100_000;

const { hands, sidePots, splits, leavers, fault } = playRandomHands(HANDS);
console.log(`${hands} hands, ${sidePots} side pots, ${splits} split pots, ${leavers} leavers.`);
console.log(fault ?? 'The points never changed in total.');
if (fault) process.exitCode = 1;
