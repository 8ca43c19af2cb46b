/** What is drawn on the ground: each unit's reach, and the preview of a flick. */

import type { JSX } from 'preact';
import type { BattleView } from '../../client-api.ts';
import { NO_KNACKS, withKnackOf } from '../../slingshot/battle/rulebook.ts';
import { type Field, isMelee, type Piece, raisedBy, rangeOf, reachOf, splashOf } from '../../slingshot/field/field.ts';
import { ahead, lengthOf, movedTo, type Point } from '../../slingshot/field/shapes.ts';
import { tacticsTable } from '../../slingshot/tables.ts';
import { Outline, pointsOf } from './flat-field.tsx';
import type { Hand } from './hand.ts';
import type { Token } from './picture.ts';
import './marks.css';

interface Props {
  readonly view: BattleView;
  readonly hand: Hand;
}

/** A flick is rounded, so the longest may fall a little short. */
const FULL_SHARE = 0.995;

const Ring = ({ at, radius, kind }: { at: Point; radius: number; kind: string }): JSX.Element => (
  <circle class={kind} cx={at.x} cy={at.y} r={radius} />
);

const sideOf = ({ playback }: BattleView, id: string): string => playback.state.units.get(id)?.combatant.side ?? '';

function pieceOf({ view, hand }: Props, token: Token): Piece {
  const { fields } = view.playback.state.units.get(token.id)?.combatant ?? {};
  const passives = [fields?.['ninefold:passives'] ?? fields?.passives].flat();
  const armed = token.id === hand.hero?.id && hand.isArmed.value ? token.tactic : undefined;
  const tactics = view.content.rows(tacticsTable).filter((row) => passives.includes(row.id) || row === armed);
  return {
    ...token,
    unit: 0,
    side: 0,
    knacks: tactics.reduce(withKnackOf, NO_KNACKS),
    isStanding: true,
    isOnGuard: false,
  };
}

/** A foe whose edge touches a ring is within it. An archer's outer ring is as far as it will step and shoot. */
export function Reach(props: Props): JSX.Element {
  const { view, hand } = props;
  const { settings, picture } = hand;
  const { longestFlick, radius } = settings;
  const field: Field = { settings, terrains: [], pieces: [], patches: picture.patches };
  const token = hand.standing().find(({ id }) => id === hand.chosen.value);
  const piece = token && pieceOf(props, token);
  const range = piece && rangeOf(field, piece);
  const guards = hand.pull.value ? hand.standing('enemies') : token ? [token] : [];
  return (
    <>
      {guards
        .filter(({ troop }) => troop.reach > 0)
        .map((guard) => (
          <Ring key={guard.id} at={guard} radius={reachOf(pieceOf(props, guard)) + radius} kind="guard" />
        ))}
      {piece && (
        <g class={`reach ${sideOf(view, token.id)}`}>
          {isMelee(piece) && <Ring at={piece} radius={longestFlick + radius} kind="inner" />}
          {piece.troop.style === 'cast' && <Ring at={piece} radius={longestFlick + splashOf(piece)} kind="inner" />}
          {range ? <Ring at={piece} radius={range + radius} kind="inner" /> : undefined}
          {range ? <Ring at={piece} radius={raisedBy(range, piece.troop.stretch) + radius} kind="outer" /> : undefined}
          <Ring at={piece} radius={radius * 1.5} kind="chosen" />
        </g>
      )}
    </>
  );
}

export function Aim({ view, hand }: Props): JSX.Element | null {
  const { hero, settings, picture } = hand;
  const [pull, preview] = [hand.pull.value, hand.preview.value];
  if (!hero || !pull || !preview) return null;
  const { fates, contacts, shot, splash, moved, broken } = preview;
  const aim = ahead(hero, pull, 1);
  const isFull = lengthOf(pull.x, pull.y) > FULL_SHARE * settings.longestFlick;
  return (
    <g class="aim">
      {hand.isDragging.value && (
        <polyline class="band" data-full={isFull || undefined} points={pointsOf([hero, ahead(hero, pull, -0.3)])} />
      )}
      {splash && <Ring at={splash} radius={splash.radius} kind="splash" />}
      {(shot ?? splash) && <polyline class="flight" points={pointsOf([hero, shot ?? aim])} />}
      {shot && <Ring at={aim} radius={0.18} kind="point" />}
      {[...moved].map(([index, to]) => (
        <Outline key={index} class="ghost" shape={movedTo(picture.patches[index].shape, to)} />
      ))}
      {broken.map((index) => (
        <g key={index}>
          <Outline class="broken" shape={picture.patches[index].shape} />
          <Ring at={picture.patches[index].shape} radius={picture.patches[index].terrain?.blast ?? 0} kind="blast" />
        </g>
      ))}
      {[...fates]
        .filter(([, { path }]) => path.length > 1)
        .map(([id, { path }]) => (
          <g key={id} class={sideOf(view, id)}>
            <polyline class="path-edge" points={pointsOf(path)} />
            <polyline class="path" points={pointsOf(path)} />
            <Ring at={path[path.length - 1]} radius={settings.radius} kind="ghost" />
          </g>
        ))}
      {contacts.map((at, index) => (
        <Ring key={index} at={at} radius={0.22} kind="contact" />
      ))}
    </g>
  );
}
