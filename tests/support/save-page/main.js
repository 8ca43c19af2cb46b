import { h, render } from 'preact';
import * as rules from '../../../src/game/index.ts';
import { browserStorage } from '../../../src/save/storage.ts';
import { loadEngine } from '../../../src/ui/load-engine.ts';
import { route } from '../../../src/ui/route.ts';
import { BackupPanel } from '../../../src/ui/saves/backup-panel.tsx';
import { SaveGate } from '../../../src/ui/saves/save-gate.tsx';
import { openSession } from '../../../src/ui/saves/session.ts';
import '../../../src/ui/style.css';

// The real storage and its screens around the smallest of games: a button that earns gold.
const game = rules.createGame(await loadEngine());

function screens(session) {
  const earn = () => session.update((save) => ({ ...save, gold: save.gold + 1 }));
  return h('main', { class: 'save-screen' }, [
    h('button', { id: 'gold', class: 'button', onClick: earn }, session.save.value.gold),
    h('div', { class: 'panel' }, h(BackupPanel, { session })),
  ]);
}

const Page = () => (route.value.page === 'away' ? h('main', { id: 'away' }, 'Away') : h(SaveGate, { game }, screens));

window.parts = { game, rules, openSession, storage: browserStorage() };
render([h('header'), h(Page)], document.getElementById('app'));
