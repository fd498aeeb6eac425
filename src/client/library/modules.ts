/** The GMCP modules that a client asks for unless it is given others. */
export const DEFAULT_MODULES: readonly string[] = [
  'Char',
  'Room',
  'Comm',
  'Client.Media',
  'Palenque',
];
