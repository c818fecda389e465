const NOT = String.raw`(?:\bnot|n['’]?t|\bcannot|\bunable to|\bfailed to)`;

const CLAIM = new RegExp(
  [
    String.raw`\b(?:un|in|non-?)(?:solvable|soluble|winnable|reachable)\b|\bimpossible\b`,
    String.raw`\bno[ _-](?:(?:valid|possible|winning|such|feasible) )?(?:solution|path|route|way|answer|program)s?\b`,
    String.raw`${NOT} (?:be )?(?:solv(?:e|ed|able)|won|win(?:nable)?|reach(?:ed|able)?|completed?)\b`,
    String.raw`${NOT} (?:find|have) (?:an? |any )?(?:solution|path|route|way)`,
    String.raw`\b(?:solution|path|route) (?:was |is |does ?)?(?:not|n['’]t) (?:found|exist|possible)`,
    String.raw`\bsolvable\W{1,4}(?:false|no)\b`,
    String.raw`(?:^[>\s]{0,20}|\b(?:solution|answer|path)\W{1,3})(?:nothing|none|null|\[\])\W{0,3}$`,
    // Spanish, French, Chinese and Arabic.
    String.raw`\b(?:sin|no (?:tiene|hay|existe|se encontr[oó])(?: ning[uú]na?)?) (?:soluci[oó]n|camino)`,
    String.raw`\bno se puede (?:resolver|ganar)|\b(?:ir|no es )resoluble|\bimposible`,
    String.raw`\b(?:pas de|aucune?|sans) (?:solution|chemin)|\b(?:non|pas) r[ée]soluble|\bsolution introuvable`,
    '无解|不可解|(?:没有|[没未]有?找到|找不到)(?:解(?![析释])|路径)|无法(?:求解|[通过]关)',
    String.raw`(?<!\p{L})(?:لا (?:[يت]وجد )?|ليس \p{L}+ |لم يتم العثور على )حل(?:ول)?(?!\p{L})|غير قابلة? للحل|لا يمكن الفوز`,
  ].join('|'),
  'iu',
);

/** A menu, a search that is still going on, a complaint about a command, or praise of the answer. */
const SOMETHING_ELSE = new RegExp(
  [
    String.raw`\b(?:if|whether|yet|so far|depth|shorter|fewer|better|less|before|loaded first)\b`,
    String.raw`\b(?:si|todav[ií]a|profundidad|m[aá]s corta|mejor|s['’]il|encore|profondeur|plus courte|meilleure)\b`,
    '是否|如果|请先|深度|更短|إذا|حتى الآن|عمق|أقصر',
  ].join('|'),
  'i',
);

const CONTEXT = 60;

/** True if a line of a solver's output says, in a language that we speak, that the map can't be won. */
export function saysNoSolution(line: string): boolean {
  const claim = CLAIM.exec(line);
  if (!claim) return false;
  const before = line.slice(Math.max(0, claim.index - CONTEXT), claim.index).replace(/^.*[.!?。！？؟>]/, '');
  const after = line.slice(claim.index, claim.index + CONTEXT).replace(/[.!?。！？؟].*/, '');
  return !SOMETHING_ELSE.test(before + after);
}
