import type { Progress } from '../../game/activities/activity.ts';
import { installedActivity } from '../../game/activities/facing.ts';
import { say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import { hrefOf } from '../route.ts';
import { copyLink, LINK_COPIED } from '../share.ts';

/** Copies a link that opens an activity's screen, and hands it `text`. Call it within the tap. */
export async function copyLinkTo(progress: Progress, activity: object, text: string): Promise<void> {
  const installed = installedActivity(progress.game, activity);
  if (!installed) throw new Error('copyLinkTo: no installed mod lists that activity');
  if (await copyLink(hrefOf('', { activity: installed.key, with: text }))) toast(say(LINK_COPIED));
}
