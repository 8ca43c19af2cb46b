import { defineActivity, defineMod, defineSlice, type ProgressDraft, whole } from 'ninefold';

export const Streak = defineSlice({
  name: 'streak',
  schema: { wins: whole(0, 999), best: whole(0, 999) },
  start: { wins: 0, best: 0 },
});

export function nextBout(draft: ProgressDraft): void {
  draft.face(Bouts, { level: 1 + draft.read(Streak).wins, wolves: draft.roll.between(1, 3) });
}

// A house in town, where the party fights ever stronger wolves until it loses.
export const Bouts = defineActivity({
  name: 'bouts',
  title: { en: 'MyMod' },
  about: { en: 'Win as many bouts in a row as you can.' },
  plan: { level: whole(1, 1000), wolves: whole(1, 3) },
  battles: (_progress, { level, wolves }) => [
    { enemies: [2, 1, 3].slice(0, wolves).map((cell) => ({ unit: 'wolf', cell, level })) },
  ],
  // For the lab: npx ninefold sim --stage bouts
  stages: () => [1, 5, 10].map((level) => ({ id: `level-${level}`, plan: { level, wolves: 3 } })),
  prize: (_progress, { level }) => ({ gold: 10 * level }),
  afterBattle(draft, { isWon }) {
    const streak = draft.edit(Streak);
    streak.wins = isWon ? Math.min(999, streak.wins + 1) : 0;
    streak.best = Math.max(streak.best, streak.wins);
  },
  bot(player) {
    if (player.act(nextBout)) player.fight();
  },
});

export default defineMod({
  name: 'my-mod',
  activities: [Bouts],
  slices: [Streak],
  client: () => import('./my-mod.client.tsx'),
});
