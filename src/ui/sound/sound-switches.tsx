import { type LucideIcon, Music, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import { say } from '../language.ts';
import { type Channel, isSwitchedOn, playSound, switchChannel } from './sound.ts';

interface SwitchProps {
  readonly channel: Channel;
  readonly label: Wording;
  readonly icon: LucideIcon;
}

function Switch({ channel, label, icon: Icon }: SwitchProps): JSX.Element {
  const isOn = isSwitchedOn[channel].value;

  function toggle(): void {
    switchChannel(channel, !isOn);
    if (!isOn) playSound('click');
  }

  return (
    <button
      type="button"
      class="button"
      aria-pressed={isOn}
      aria-label={say(label)}
      title={say(label)}
      onClick={toggle}
    >
      <Icon size={18} aria-hidden="true" />
    </button>
  );
}

export function SoundSwitches(): JSX.Element {
  const speaker = isSwitchedOn.effects.value ? Volume2 : VolumeX;
  return (
    <>
      <Switch channel="effects" label={{ en: 'Sound effects', ko: '효과음' }} icon={speaker} />
      <Switch channel="music" label={{ en: 'Music', ko: '음악' }} icon={Music} />
    </>
  );
}
