import { defineClient, say, screensOf } from '../../client-api.ts';
import { FlickQuestion } from '../../slingshot/battle/turn.ts';
import { enterStage, slingshotCampaign, stageOf } from '../../slingshot/campaign/activity.ts';
import { stagesTable } from '../../slingshot/campaign/tables.ts';
import { MODE } from '../../slingshot/tables.ts';
import { Briefing, biomeOf, Goals } from './briefing.tsx';
import { CampaignMap } from './campaign-map.tsx';
import { Panel } from './panel.tsx';
import { Scene } from './scene.tsx';
import { nameOf } from './words.ts';
import './campaign.css';

/** The client half of Slingshot. */
export default defineClient({
  scenes: { [MODE]: Scene },
  controls: [{ questions: [FlickQuestion], when: ({ mode }) => mode === MODE, isSlowToFight: true, Panel }],
  activities: [
    screensOf(slingshotCampaign, {
      Screen: CampaignMap,
      heading(progress, { stage, wits }) {
        const row = stageOf(progress, stage);
        const difficulty = progress.content.nameOf('slingshot-wits', wits) ?? { en: wits };
        return { title: `${stage} ${nameOf(row)}`, tags: [`Lv ${row.level}`, say(difficulty)] };
      },
      briefing: Briefing,
      result: Goals,
      sequel({ content }, { stage }, isWon) {
        const next = isWon ? content.rows(stagesTable)[content.indexOf(stagesTable.name, stage) + 1]?.id : stage;
        const label = isWon ? { en: 'Next stage', ko: '다음 스테이지' } : { en: 'Try again', ko: '다시 도전' };
        return next === undefined ? undefined : { label, action: (draft) => enterStage(draft, next) };
      },
      back: { en: 'Map', ko: '지도' },
      biome: (progress, { stage }) => biomeOf(progress, stageOf(progress, stage)),
    }),
  ],
});
