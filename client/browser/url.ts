// The debug adapter library asks Node's url module for a class that browsers have too.
export const { URL } = globalThis;
