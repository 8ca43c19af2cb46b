/** @jsxImportSource preact */
import { Button, Card, defineClient, Face, type ScreenProps, say, screensOf } from 'ninefold/client';
import type { JSX } from 'preact';
import { Bouts, nextBout, Streak } from './my-mod.ts';

function Screen({ progress, act }: ScreenProps): JSX.Element {
  const { wins, best } = progress.read(Streak);
  return (
    <>
      <Card
        title={say({ en: 'Wins in a row: {wins}' }, { wins })}
        picture={<Face content={progress.content} unit="wolf" />}
      >
        {say({ en: 'Your best: {best}' }, { best })}
      </Card>
      <Button isMain onClick={() => act(nextBout)}>
        {say({ en: 'Next bout' })}
      </Button>
    </>
  );
}

export default defineClient({
  activities: [
    screensOf(Bouts, {
      Screen,
      heading: (_progress, { level }) => ({ tags: [say({ en: 'Bout {level}' }, { level })] }),
      sequel: () => ({ label: { en: 'Next bout' }, action: nextBout }),
    }),
  ],
});
