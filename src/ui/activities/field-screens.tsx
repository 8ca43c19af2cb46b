import { encounters, stages } from '../../game/activities/stages/stages.ts';
import { VARIANT_NAMES } from '../../mods/presentation.ts';
import { nameIn } from '../adventure/names.tsx';
import { stageTitle } from '../adventure/stage-text.ts';
import type { Tag } from '../clients/client.ts';
import { screensOf } from '../clients/client.ts';
import { say } from '../language.ts';
import { EncounterBriefing, StageBriefing } from './field-briefings.tsx';

const tagOf = (tone: 'elite' | 'shiny'): Tag => ({ text: say(VARIANT_NAMES[tone]), tone });

export const FIELD_SCREENS = [
  screensOf(stages, {
    heading: ({ game }, { stage }) => ({ title: stageTitle(game, game.stages.get(stage)) }),
    briefing: ({ progress: { game, save }, plan }) => (
      <StageBriefing game={game} save={save} stage={game.stages.get(plan.stage)} />
    ),
  }),
  screensOf(encounters, {
    heading: ({ game }, { tile, isElite, shinyCell }) => ({
      title: say({ en: 'Encounter', ko: '몬스터 조우' }),
      tags: [
        nameIn(game, 'tiles', tile),
        ...(isElite ? [tagOf('elite')] : []),
        ...(shinyCell > 0 ? [tagOf('shiny')] : []),
      ],
    }),
    briefing: ({ progress: { game, save }, plan }) => <EncounterBriefing game={game} save={save} plan={plan} />,
  }),
];
