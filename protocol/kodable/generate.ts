import type { MapRequest } from '../../engine/kodable/generator/request';
import { jobType } from '../jobs';

/** A new map and a minimal program for it, as text. */
export interface NewMap {
  readonly title: string;
  readonly map: string;
  readonly program: string;
  readonly boxes: number;
}

export const generateJob = jobType<MapRequest, never, NewMap | { readonly failure: string }>('kodable/generate');
