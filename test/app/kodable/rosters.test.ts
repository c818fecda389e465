import assert from 'node:assert/strict';
import { gradebookFile } from '../../../app/kodable/marking/gradebook-file';
import { readRoster } from '../../../app/kodable/marking/roster-file';
import { type GradeColumn, gradeColumnOf } from '../../../engine/kodable';
import { markWork, rosterIn, type Tree } from '../../support/class-work';

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Essay (7),Loops (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Lee, Ann",12,s1,ann,4B,4.50,,90
"Müller, Jörg",13,s2,jm,4B,,EX,
`;
const MOODLE = `Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments\r
Participant 12,Ann Lee,a@x,Submitted,,100.00,Yes,-,"- good, ""so"" far"\r
Participant 13,Jörg Müller,j@x,No submission,,100.00,Yes,-,\r
`;
const GERMAN = `ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Bewertung)
Teilnehmer/in12;Ann Lee;a@x;Abgegeben;;10,00;Ja;-
Teilnehmer/in13;Jörg Müller;j@x;Keine Abgabe;;10,00;Ja;-
`;

const pupilsIn = (text: string) => rosterIn(text).rows.map(({ name, id, variant }) => `${name}|${id ?? ''}|${variant}`);

describe('Rosters', () => {
  for (const [text, kind, pupils] of [
    ['\ufeffAnn Lee \r\n\r\nJörg\u00a0Müller', 'names', ['Ann Lee||1', 'Jörg Müller||2']],
    ['Lee, Ann\n"Ray, Bo"\nCy "Ace" Wu', 'names', ['Lee, Ann||1', 'Ray, Bo||2', 'Cy "Ace" Wu||3']],
    ['```text\nAnn\n-----\nBo\n```\n', 'names', ['Ann||1', 'Bo||2']],
    ['1. Ann Lee\n2) Bo <bo@x.org>\n- Cy\n4B', 'names', ['Ann Lee||1', 'Bo||2', 'Cy||3', '4B||4']],
    ['Ann;;\n;;\nBo;;', 'names', ['Ann||1', 'Bo||2']],
    ['Name\nLee, Ann\nRay, Bo', 'sheet', ['Lee, Ann||1', 'Ray, Bo||2']],
    ['Pupils;;\n\nNo;NAME ;Variant\n1;Lee, Ann;5\n;;\n2;Bo;\n', 'sheet', ['Lee, Ann||5', 'Bo||2']],
    ['Class 4B, spring\nSurname\tFirst name\tStudent ID\nLee\tAnn\t007', 'sheet', ['Ann Lee|007|1']],
    ['sep=;\r\nName;Vorname\r\nMüller;Jörg', 'sheet', ['Jörg Müller||1']],
    ['学号,姓名\n7,李安', 'sheet', ['李安|7|1']],
    ['الفصل,اسم الطالب\n4,ليلى', 'sheet', ['ليلى||1']],
    ['Name,Surname\rAnn,Lee\rLee,Lee', 'sheet', ['Ann Lee||1', 'Lee||2']],
    ['Name,ID,Variant\nAnn,12.0,３\nTotal,,3', 'sheet', ['Ann|12|3']],
    ['ID,First name,Surname,Form,Year,A,B\nStudent1,Ann,Lee,B,4,,', 'sheet', ['Ann Lee|Student1|1']],
    [
      'Код,ФИО,Почта,Статус,Оценка,Макс.,Можно,Изменено\nУчастник 5,Анна Ли,,,,10,Да,-\nTotal',
      'moodle',
      ['Анна Ли|5|1'],
    ],
    [CANVAS, 'canvas', ['Lee, Ann|12|1', 'Müller, Jörg|13|2']],
    ['LastName,FirstName,ID,Section\nLee,Ann,12,4B', 'canvas', ['Ann Lee|12|1']],
    [MOODLE, 'moodle', ['Ann Lee|12|1', 'Jörg Müller|13|2']],
    [`Klasse 4B\n\n${GERMAN}`, 'moodle', ['Ann Lee|12|1', 'Jörg Müller|13|2']],
    ['Identifier,Status,Grade,Maximum Grade\nParticipant 9,Submitted,,10', 'moodle', ['Participant 9|9|1']],
  ] as const) {
    it(`reads ${JSON.stringify(text.slice(0, 40))}`, () => {
      assert.deepEqual([rosterIn(text).kind, pupilsIn(text)], [kind, pupils]);
    });
  }

  it('names the cause when it cannot', () => {
    for (const [text, cause] of [
      ['', /no pupils/],
      ['Name,Variant\n', /no pupils/],
      ['Name,Variant\nAnn,two', /"Ann" is "two"/],
      ['Wer;Klasse\nAnn;4B', /no column of names/],
      ['Ann,a@x\nBo,b@x', /no column of names/],
      ['Name,ID\n"Ann,1\nBo,2', /never closed/],
      ['Name,ID\nAnn,1\nBo,"2\nCy,3', /never closed/],
      ['PK\x03\x04\0\0', /Save it as CSV/],
    ] as const)
      assert.match(readRoster(text)['failure'] ?? '', cause, text);
  });

  const hill = (...paths: string[]): Tree => Object.fromEntries(paths.map((path) => [`${path}hill.kdbl`, 'Right']));

  it('pairs by name in any case, accents and order, and shows the absent', async () => {
    const roster = rosterIn("Ann Lee\nJörg Müller\nSeán O'Neil-Ray\nŁucja Wu\nDi Fox");
    const work = hill('LEE, ann/', 'mullerjorg_13_1_', 'x/y/oneil ray sean/', 'Wu Lucja - ', 'Zed/');
    const { table, notes, pupils } = await markWork(work, { roster });
    assert.equal(table, "Ann Lee -★-, Jörg Müller -★-, Seán O'Neil-Ray -★-, Łucja Wu -★-, Di Fox ---, Zed -★-");
    assert.deepEqual(
      pupils.filter(({ isAbsent }) => isAbsent).map(({ name }) => name),
      ['Di Fox'],
    );
    assert.match(notes, /^"Zed" is not in the roster[^\n]*$/);
  });

  it('pairs by id where both have one, and never guesses between two', async () => {
    const paired = (roster: string, ...paths: string[]) => markWork(hill(...paths), { roster: rosterIn(roster) });
    const byId = await paired(CANVAS, 'smithann_12_1_', 'müllerjörg_99_2_');
    assert.equal(byId.table, 'Lee, Ann -★-, Müller, Jörg ---, müllerjörg -★-');
    assert.match(byId.notes, /"müllerjörg" has another id/);
    assert.equal((await paired('Name,ID\nAnn Lee,S-1', 'leeann_12_1_')).table, 'Ann Lee -★-');
    const twoRows = await paired('Ann Lee\nLee Ann', 'ann lee/');
    assert.equal(twoRows.table, 'Ann Lee ???, Lee Ann ???, ann lee -★-');
    assert.match(twoRows.notes, /fits rows 1 and 2/);
    const twoPupils = await paired('Ann Lee', 'leeann_12_1_', 'leeann_13_2_');
    assert.equal(twoPupils.table, 'Ann Lee ---, leeann (12) -★-, leeann (13) -★-');
    assert.match(twoPupils.notes, /More than one "leeann"/);
  });

  async function filled(text: string, name?: string) {
    const roster = rosterIn(text);
    const marking = await markWork(hill('Ann Lee/'), { roster });
    return gradebookFile(roster, gradeColumnOf(roster, name) as GradeColumn, marking).text.replace(/^\ufeff/, '');
  }

  it('fills in scaled points, and leaves every other cell as it was', async () => {
    assert.equal(await filled(CANVAS, 'loops'), CANVAS.replace('4.50,,', '4.50,3.33,'));
    assert.equal(await filled(MOODLE), MOODLE.replace('Submitted,,', 'Submitted,33.33,'));
    assert.equal(await filled(`Klasse 4B\n\n${GERMAN}\n`), GERMAN.replace('Abgegeben;;', 'Abgegeben;3,33;'));
    assert.equal(await filled('Lee, Ann\n\n=Bo()'), 'Name,Points\n"Lee, Ann",1\n\'=Bo(),\n');
    assert.equal(
      await filled('4B\nName;Week 1\nAnn Lee;2\nBo', 'Week 2'),
      '4B\nName;Week 1;Week 2\nAnn Lee;2;1\nBo;;\n',
    );
    assert.match(await filled(CANVAS, 'New'), /Score,New\n.*\n.*read only\),3\n.*,90,1\n.*EX,,\n$/);
  });

  it('refuses a column that is unclear, or not for points', () => {
    for (const [text, name, cause] of [
      [CANVAS, undefined, /"Essay \(7\)" or "Loops \(8\)"/],
      [CANVAS, 'Current Score', /not for points/],
      [CANVAS, 'ID', /not for points/],
      ['Name\nAnn', 'name', /not for points/],
      [MOODLE, 'Status', /only from the column "Grade"/],
      [MOODLE.replace('Maximum Grade', 'Scale').replaceAll('100.00', 'Good'), undefined, /no maximum/],
    ] as const)
      assert.match(gradeColumnOf(rosterIn(text), name)['failure'], cause);
  });
});
