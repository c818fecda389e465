import { extensions, languages, type TextDocument } from 'vscode';
import { MAP_LANGUAGE } from '../../../app/kodable/language';
import { foreignKindOf, MAP_SUFFIX } from '../../../engine/kodable';

interface Manifest {
  readonly contributes?: { readonly languages?: readonly { readonly id: string; readonly extensions?: string[] }[] };
}

/** Once for each opening, so that a user who chooses our language after all keeps it. */
const handedBack = new WeakSet<TextDocument>();

/** The language that another extension has for `.map`, if any. */
const otherClaimant = (): string | undefined =>
  extensions.all
    .flatMap((extension) => (extension.packageJSON as Manifest).contributes?.languages ?? [])
    .find(({ id, extensions: suffixes }) => id !== MAP_LANGUAGE && suffixes?.includes(MAP_SUFFIX))?.id;

export async function handBack(document: TextDocument): Promise<void> {
  const kind = foreignKindOf(document.getText());
  if (!kind || handedBack.has(document) || document.isClosed) return;
  handedBack.add(document);
  await languages.setTextDocumentLanguage(document, kind === 'source map' ? 'json' : (otherClaimant() ?? 'plaintext'));
}
