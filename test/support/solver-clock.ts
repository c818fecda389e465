/**
 * Arguments for Node under which a worker's clock moves on by this much each time that it is read, and not otherwise.
 * A time limit then allows the same work on a busy machine as on a quiet one. The solver reads it about every 0.1 ms.
 */
export const solverClock = (milliseconds: number) => [
  '--import',
  `data:text/javascript,import{isMainThread}from'node:worker_threads';let now=0;
     if(!isMainThread)performance.now=()=>(now+=${milliseconds})`,
];
