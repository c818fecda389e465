/** Notifications turn `[words](address)` into a link, which may run a command, and messages quote users' text. */
export const withoutLinks = (message: string): string => message.replaceAll('](', ']\u200b(');
