/** The opponents in examples/droids, from harmless to strong, as their tournament ranks them. */
export const STOCK = [
  { name: 'dancer', strength: 'harmless', habit: 'Never hacks.' },
  { name: 'bumper', strength: 'easy', habit: 'Moves and hacks without looking.' },
  { name: 'patrol', strength: 'medium', habit: 'Marches up and down one line.' },
  { name: 'hunter', strength: 'hard', habit: 'Runs straight, and hacks what it meets.' },
  { name: 'scout', strength: 'harder', habit: 'Looks for an enemy before every step and turn.' },
  { name: 'turret', strength: 'hardest', habit: 'Stays put, and turns until it sees an enemy.' },
] as const;

export type StockName = (typeof STOCK)[number]['name'];
