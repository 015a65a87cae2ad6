import { at } from '../base/arrays';
import { compileGame } from './compile/compile-game';
import { catalogueOf } from './core/catalogue';
import { READY_MADE } from './games/ready-made';
import { OWN_WORDS } from './own-words/by-sport';
import { tennis } from './tennis/tennis';

const games = [...READY_MADE].map(([id, game]) => compileGame(game, id, OWN_WORDS.get(id)));

/** The only place that names the sports. Only a program's entry points import it. */
export const BUILT_IN_SPORTS = catalogueOf(at(games, 0), tennis, ...games.slice(1));
