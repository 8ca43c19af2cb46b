/**
 * Most of what a test runs is over in a second or two, too soon for optimising any but its hottest code to pay. Later
 * versions of Node have a cheap optimiser for such code, and no such flag.
 */
export const OPTIMISING_LESS = process.version.startsWith('v20.') ? ['--interrupt-budget=800000'] : [];
