import { Fragment, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../combat/sides.ts';
import type { Content } from '../../content/content.ts';
import {
  ANIMATIONS,
  BOSS_MODELS,
  HERO_MODELS,
  MONSTER_MODELS,
  palettesTable,
  VARIANT_NAMES,
  VARIANTS,
} from '../../mods/presentation.ts';
import type { AnimationName, Look } from '../../render/contracts.ts';
import { FINEST_GRADE, lookOf } from '../../render/figures/look.ts';
import { OBSTACLE_MODELS } from '../../render/figures/models/index.ts';
import type { Engine } from '../../sim/engine.ts';
import { say } from '../language.ts';
import { PREVIEWS, progressAt } from './animations.ts';
import './gallery.css';
import { createShowcase, type Showcase } from './showcase.ts';

const GROUPS = [
  { id: 'heroes', table: 'heroes', title: { en: 'Heroes', ko: '영웅' }, models: HERO_MODELS },
  { id: 'monsters', table: 'monsters', title: { en: 'Monsters', ko: '몬스터' }, models: MONSTER_MODELS },
  { id: 'bosses', table: 'monsters', title: { en: 'Bosses', ko: '보스' }, models: BOSS_MODELS },
  { id: 'obstacles', table: 'terrain', title: { en: 'Obstacles', ko: '장애물' }, models: OBSTACLE_MODELS },
] as const;

const VARIANT_SITTERS = ['wolf', 'slime'];

const GRADES = Array.from({ length: FINEST_GRADE }, (_, index) => index + 1);

/** With no palette chosen, a hero wears the one it has in battle. */
function dressed(content: Content, model: string, paletteId: string, grade: number): Look {
  const fields = content.tables.get('heroes')?.[content.indexOf('heroes', model)] ?? {};
  const usual = lookOf(content, { id: model, unit: model, side: SIDE_NAMES[0], kind: 'listed', fields });
  const chosen = content.rows(palettesTable).find(({ id }) => id === paletteId);
  return { model, palette: chosen ?? usual.palette, grade };
}

export function GalleryPage({ engine: { content } }: { engine: Engine }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shelves = useRef<HTMLDivElement>(null);
  const [showcase, setShowcase] = useState<Showcase>();
  const [lacksWebGl, setLacksWebGl] = useState(false);
  const [animation, setAnimation] = useState<AnimationName>('idle');
  const [paletteId, setPaletteId] = useState('');
  const [grade, setGrade] = useState(1);
  const [isPaused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const colours = content.rows(palettesTable).filter(({ emblem }) => !emblem);
  const legends = content.tables.get('legends') ?? [];
  const borrowers = content.tables.get('monsters')?.filter(({ model }) => model) ?? [];
  const nameOf = (table: string, id: string): string => say(content.nameOf(table, id) ?? { en: id });

  useEffect(() => {
    const created = canvas.current ? createShowcase(canvas.current) : undefined;
    setShowcase(created);
    setLacksWebGl(!created);
    return () => created?.dispose();
  }, []);

  useEffect(() => {
    const frames = [...(shelves.current?.querySelectorAll<HTMLElement>('[data-model]') ?? [])];
    showcase?.show(
      frames.map((frame) => {
        const look = dressed(content, frame.dataset.model ?? '', frame.dataset.palette ?? paletteId, grade);
        return { frame, look: { ...look, variant: VARIANTS.find((variant) => variant === frame.dataset.variant) } };
      }),
    );
  }, [showcase, content, paletteId, grade]);

  useEffect(() => {
    if (!showcase) return undefined;
    // Paused figures are redrawn too, because they must follow their frames as the page scrolls.
    let request = requestAnimationFrame(function draw(now: number): void {
      showcase.draw(animation, isPaused ? PREVIEWS[animation].still : progressAt(animation, now / 1000));
      request = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(request);
  }, [showcase, animation, isPaused]);

  return (
    <main class="gallery">
      <div class="gallery-controls">
        <label>
          {say({ en: 'Animation', ko: '동작' })}
          <select value={animation} onChange={(event) => setAnimation(ANIMATIONS[event.currentTarget.selectedIndex])}>
            {ANIMATIONS.map((name) => (
              <option key={name} value={name}>
                {say(PREVIEWS[name].label)}
              </option>
            ))}
          </select>
        </label>
        <label>
          {say({ en: 'Hero palette', ko: '영웅 색상' })}
          <select value={paletteId} onChange={(event) => setPaletteId(event.currentTarget.value)}>
            <option value="">{say({ en: 'Own', ko: '기본' })}</option>
            {colours.map(({ id }) => (
              <option key={id} value={id}>
                {nameOf('palettes', id)}
              </option>
            ))}
          </select>
        </label>
        <label>
          {say({ en: 'Grade', ko: '등급' })}
          <select value={grade} onChange={(event) => setGrade(Number(event.currentTarget.value))}>
            {GRADES.map((value) => (
              <option key={value} value={value}>
                {value}
              </option>
            ))}
          </select>
        </label>
        <button type="button" class="button" onClick={() => setPaused(!isPaused)}>
          {say(isPaused ? { en: 'Play', ko: '재생' } : { en: 'Pause', ko: '정지' })}
        </button>
      </div>
      <div class="gallery-view">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs focus to be scrolled by keyboard */}
        <div class="gallery-shelves" ref={shelves} tabIndex={0}>
          {lacksWebGl && (
            <p class="panel" role="alert">
              {say({
                en: 'The figures need WebGL, which is off or missing in this browser.',
                ko: '캐릭터를 보려면 WebGL이 필요합니다. 이 브라우저에서는 꺼져 있거나 지원되지 않습니다.',
              })}
            </p>
          )}
          {GROUPS.map(({ id, table, title, models }) => (
            <Fragment key={id}>
              <section class={`gallery-${id}`}>
                <h2>{say(title)}</h2>
                <ul>
                  {models.map((model) => (
                    <li key={model}>
                      <div class="gallery-frame" data-model={model} />
                      {nameOf(table, model)}
                    </li>
                  ))}
                </ul>
              </section>
              {id === 'heroes' && legends.length > 0 && (
                <section class="gallery-named">
                  <h2>{say({ en: 'Named heroes', ko: '네임드 영웅' })}</h2>
                  <ul>
                    {legends.map(({ palette, class: model }) => (
                      <li key={String(palette)}>
                        <div class="gallery-frame" data-model={model} data-palette={palette} />
                        {nameOf('palettes', String(palette))}
                      </li>
                    ))}
                  </ul>
                </section>
              )}
            </Fragment>
          ))}
          <section class="gallery-variants">
            <h2>{say({ en: 'Variants', ko: '변종' })}</h2>
            <ul>
              {VARIANT_SITTERS.flatMap((model) =>
                VARIANTS.map((variant) => (
                  <li key={variant + model}>
                    <div class="gallery-frame" data-model={model} data-variant={variant} />
                    {say(VARIANT_NAMES[variant])} {nameOf('monsters', model)}
                  </li>
                )),
              )}
              {borrowers.map(({ id, model, variant }) => (
                <li key={String(id)}>
                  <div class="gallery-frame" data-model={model} data-variant={variant} />
                  {nameOf('monsters', String(id))}
                </li>
              ))}
            </ul>
          </section>
        </div>
        <canvas ref={canvas} />
      </div>
    </main>
  );
}
