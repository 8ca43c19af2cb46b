/**
 * The game's own battles: every wave of each stage and tower floor in `bands.csv`, fought by the band’s party
 * with wounds carried. It takes the library, so that two builds can be compared.
 */
export async function stageBattles({ ask, createLab, createLocalRunner }, engine, runs) {
  const lab = createLab(engine);
  const runner = createLocalRunner(lab, () => performance.now());
  const battles = [];
  for (const { stage, grade, level, party } of engine.content.tables.get('bands')) {
    const levels = [level === 'max' ? level : Number(level)];
    const { results } = await ask(runner, { kind: 'sim', stage, grades: [grade], levels, party, runs: 1 });
    for (const { subject } of results) {
      for (let run = 0; run < runs; run++) battles.push(...lab.battlesOf({ subject, set: {}, seed: 1, run }).battles);
    }
  }
  return battles;
}
