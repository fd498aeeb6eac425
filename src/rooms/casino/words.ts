// What players type besides commands, folded, in every language.
export const LEAVING_WORDS = ['salir', 'leave', 'exit'];
export const REMOVAL_WORDS = ['quitar', 'no', 'off', 'remove'];
export const AGAIN_WORDS = ['otra vez', 'otravez', 'otra', 'again', 'play again'];
export const CHANGE_WORDS = ['cambiar apuesta', 'cambiar', 'change bet', 'change'];
export const CROUPIER_WORDS = ['crupier', 'croupier', 'dealer'];
