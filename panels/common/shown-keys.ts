/** Also true on an iPad or an iPhone, whose browsers say "like Mac OS X". */
const HAS_APPLE_KEYS = navigator.userAgent.includes('Mac OS X');

/** A Mac's browsers keep ⌘Y for their history, and its laptops have no Home or forward Delete. */
const ON_APPLE: Readonly<Record<string, string | undefined>> = { 'Ctrl+Y': '⇧⌘Z', Home: 'Fn+←', Delete: '⌫' };

/** A shortcut such as `Ctrl+Z`, as this keyboard has it. */
export const shownKeys = (keys: string): string =>
  HAS_APPLE_KEYS ? (ON_APPLE[keys] ?? keys.replace(/^Ctrl\+/, '⌘').replace(/^Shift\+/, '⇧')) : keys;
