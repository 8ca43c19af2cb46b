import type { ComponentChildren, JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import { chooseQuality, quality, qualityChoice } from '../board/quality.ts';
import { chooseLanguage, chosenLanguage, languageNames, say } from '../language.ts';
import { Tabs } from '../parts/controls.tsx';
import type { Channel } from '../sound/sound.ts';
import { isSwitchedOn, playSound, setVolume, volume } from '../sound/sound.ts';
import { chooseTextSize, textSize } from './text-size.ts';
import '../parts/panels.css';
import './settings.css';

const CHANNELS = { effects: { en: 'Sound effects', ko: '효과음' }, music: { en: 'Music', ko: '음악' } };

const SIZES = {
  usual: { en: 'Usual', ko: '보통' },
  large: { en: 'Large', ko: '크게' },
  largest: { en: 'Largest', ko: '아주 크게' },
};
const GRAPHICS = {
  auto: { en: 'Auto', ko: '자동' },
  high: { en: 'High', ko: '높음' },
  medium: { en: 'Medium', ko: '중간' },
  low: { en: 'Low', ko: '낮음' },
};
const AUTO_NOTE = {
  en: 'Now {level}. It is lowered by itself when frames are slow.',
  ko: '현재 {level}. 화면이 느려지면 저절로 낮아집니다.',
};
const GAMEPAD_NOTE = {
  en: 'Press any button on a gamepad to use it. The stick or pad moves, A presses, B goes back, X presses the big button, LB and RB go through the buttons, and Start opens the menu.',
  ko: '게임패드의 아무 버튼이나 누르면 연결됩니다. 스틱·십자키는 이동, A는 선택, B는 뒤로, X는 큰 버튼, LB·RB는 버튼 사이 이동, Start는 메뉴입니다.',
};

function VolumeSlider({ channel }: { channel: Channel }): JSX.Element {
  const percent = isSwitchedOn[channel].value ? volume[channel].value : 0;
  return (
    <label class="volume">
      <b>{say(CHANNELS[channel])}</b>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={percent}
        onInput={(event) => setVolume(channel, event.currentTarget.valueAsNumber)}
        onChange={() => channel === 'effects' && playSound('click')}
      />
      <span aria-hidden="true">{percent}%</span>
    </label>
  );
}

function Setting({ name, children }: { name: Wording; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset>
      <legend>{say(name)}</legend>
      {children}
    </fieldset>
  );
}

/** They belong to the device, and not to the save. */
export function Settings(): JSX.Element {
  const languages = Object.fromEntries(Object.entries(languageNames.value).map(([code, en]) => [code, { en }]));
  return (
    <div class="settings prose">
      <VolumeSlider channel="effects" />
      <VolumeSlider channel="music" />
      <Setting name={{ en: 'Language', ko: '언어' }}>
        <Tabs tabs={languages} chosen={chosenLanguage.value} onChoose={chooseLanguage} />
      </Setting>
      <Setting name={{ en: 'Text size', ko: '글자 크기' }}>
        <Tabs tabs={SIZES} chosen={textSize.value} onChoose={chooseTextSize} />
      </Setting>
      <Setting name={{ en: 'Graphics', ko: '그래픽' }}>
        <Tabs tabs={GRAPHICS} chosen={qualityChoice.value} onChoose={chooseQuality} />
        {qualityChoice.value === 'auto' && (
          <p class="aside">{say(AUTO_NOTE, { level: say(GRAPHICS[quality.value]) })}</p>
        )}
      </Setting>
      <Setting name={{ en: 'Gamepad', ko: '게임패드' }}>
        <p class="aside">{say(GAMEPAD_NOTE)}</p>
      </Setting>
    </div>
  );
}
