import fc from 'fast-check';

/** Checks a property with a fixed seed, so that every run tries the same cases. */
export const holds = <T>(property: fc.IRawProperty<T>, numRuns = 200) => fc.assert(property, { seed: 2026, numRuns });
