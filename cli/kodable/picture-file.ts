import { basename, extname } from 'node:path';
import { t } from '../../engine/common/translation';
import { quoted } from '../../engine/common/words';
import { holdsOtherWork } from '../common/other-work';
import { badFile } from '../common/source';

const OTHER_PICTURES =
  /^\.(a?png|jpe?g|jfif|gif|webp|avif|hei[cf]|bmp|tiff?|ico|svgz|pdf|e?ps|[ew]mf|psd|mp4|webm|mov)$/i;
/** A short suffix is taken to name a kind of file. `.2` and the long one that `mktemp` makes up do not. */
const KIND_OF_FILE = /^\.(\d?[a-z][a-z\d]{0,4}|blocky|cavesave|sokoban|markdown|numbers|drawio)$/i;
const FIT_FOR_SVG = /^\.(svg|xml|te?mp|part|draft|new|old|orig|bak|out|v\d+)$/i;

/** Refuses a name under which an SVG picture would destroy other work, or pass for another kind of file. */
export function checkPictureFile(file: string): void {
  const suffix = extname(file);
  const svgName = quoted(`${basename(file, suffix)}.svg`, 60);
  if (holdsOtherWork(file, /^<svg[\s>/]/) && !OTHER_PICTURES.test(suffix)) {
    const message = t("This file is not an SVG picture, so it won't be replaced. Choose a new name that ends in .svg.");
    throw badFile(file, 'file-exists', message);
  }
  if (!KIND_OF_FILE.test(suffix) || FIT_FOR_SVG.test(suffix)) return;
  const advice = OTHER_PICTURES.test(suffix)
    ? ` ${t('A browser can print it, and a drawing program can convert it.')}`
    : '';
  throw badFile(
    file,
    'wrong-suffix',
    t('The picture is an SVG, not a {suffix} file. Name it {svgName}.', { suffix, svgName }) + advice,
  );
}
