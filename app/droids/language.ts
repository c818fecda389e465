export const DROID_LANGUAGE = 'droid';
export const DROID_SUFFIX = '.droid';

export const DroidCommand = {
  openArena: 'kodable.droids.openArena',
  sendToArena: 'kodable.droids.sendToArena',
  showCode: 'kodable.droids.showCode',
} as const;
