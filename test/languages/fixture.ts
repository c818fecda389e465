import { compiled } from '../../scripts/lib/languages/build.mjs';
import { lessonTexts, OWN_NAME } from '../../scripts/lib/languages/english.mjs';

export const FIRST_TASK = 'Help the ball get to the flag! Tap the arrow that points the way.';

const SENTENCES = {
  es: {
    [OWN_NAME]: 'Español',
    'Kodable lessons': 'Lecciones de Kodable',
    'First roll': 'Primera rodada',
    [FIRST_TASK]: '¡Ayuda a la bola a llegar a la bandera que está al final del camino! Toca la flecha.',
    'Solve map': 'Resolver el mapa',
    'at par': 'en el par & más',
    "The chapter's name.": 'El nombre del capítulo.',
    'Usage:': 'Uso:',
    'unknown option {option}': 'opción desconocida {option}',
    'Hand in': 'Entregar',
    'Read aloud': 'Leer en voz alta',
    Language: 'Idioma',
  },
  'zh-CN': { [OWN_NAME]: '简体中文', 'Usage:': '用法：', 'Hand in': '交作业' },
};

/** Two languages of a few sentences, so that the tests of loading do not depend on the real ones. */
export async function smallLanguages() {
  const lessons = await lessonTexts();
  return Object.entries(SENTENCES).map(([language, sentences]) => compiled({ language, sentences }, lessons));
}
