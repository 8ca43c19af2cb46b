import type { BiomeParts, Scenery } from '../../game/tables/biomes.ts';
import * as props from './props.ts';

export interface Weather {
  readonly colors: readonly string[];
  readonly count: number;
  readonly size: readonly [length: number, width: number];
  /** Board units a second. */
  readonly wind: number;
  readonly fall: number;
  readonly tumble: number;
}

export interface BiomeStyle {
  readonly sky: readonly [top: string, bottom: string];
  readonly cloud: string;
  readonly sun: string;
  readonly fill: string;
  readonly ground: string;
  readonly patch: string;
  /** The earth that shows between the tiles. */
  readonly soil: string;
  readonly stone: string;
  /** The cliff's layers, from the top down. */
  readonly strata: readonly string[];
  readonly landmark: props.Prop;
  readonly tall: readonly props.Prop[];
  readonly low: readonly props.Prop[];
  readonly litter: readonly props.Prop[];
  readonly weather: Weather;
}

const forestPine = props.pine(['#2f8455', '#3b9659', '#287552']);
const snowyPine = props.pine(['#2c6f68', '#37806f'], true);
const grass = props.tuft('#58a843');
const dryGrass = props.tuft('#b39a48');

export const STYLES: Readonly<Record<Scenery, BiomeStyle>> = {
  forest: {
    sky: ['#4b9fdc', '#cdeee6'],
    cloud: '#ffffff',
    sun: '#fff0d2',
    fill: '#c3dcff',
    ground: '#7cbd50',
    patch: '#8fca58',
    soil: '#8d7450',
    stone: '#c9c6b8',
    strata: ['#8b5e3c', '#a9764a', '#7c5a44', '#80797a', '#67636e'],
    landmark: props.ruin('#b7b8ae', '#68ad48', '#5ef0d0'),
    tall: [forestPine, props.oak(['#62b548', '#83c446']), forestPine, props.oak(['#f0a63a', '#e9803a', '#6dba48'])],
    low: [props.bush('#48a049', '#f2545b'), props.boulder('#a0a4a6', '#6cb04a'), props.mushrooms, props.stump],
    litter: [grass, grass, props.flower, props.flower, props.tuft('#a3d45e'), props.pebbles('#b4b5ad')],
    weather: {
      colors: ['#f2b441', '#a5d653', '#ec8a3c'],
      count: 30,
      size: [0.2, 0.11],
      wind: 0.6,
      fall: 0.4,
      tumble: 2,
    },
  },
  desert: {
    sky: ['#e98a6b', '#ffe6b3'],
    cloud: '#fff1dc',
    sun: '#fff3d6',
    fill: '#d6e2ff',
    ground: '#e9bf78',
    patch: '#f2cf8d',
    soil: '#b07f4f',
    stone: '#d6d0bc',
    strata: ['#c86b40', '#e69a5c', '#b4553a', '#d98350', '#8f4636'],
    landmark: props.ruin('#e6c391', '#35a5a8', '#ff6a4d'),
    tall: [props.palm, props.mesa, props.cactus, props.palm, props.cactus, props.mesa],
    low: [props.boulder('#c9784c'), props.urn, props.bush('#6aa85a', '#ff8fb0'), props.ribs],
    litter: [dryGrass, props.pebbles('#cf9160'), props.pebbles('#f6e0b4')],
    weather: { colors: ['#fff0c8', '#e2b070'], count: 60, size: [0.22, 0.03], wind: 3.2, fall: 0.15, tumble: 0 },
  },
  snow: {
    sky: ['#3c4f94', '#bcd3f0'],
    cloud: '#e6eeff',
    sun: '#fff8e6',
    fill: '#c2dcff',
    ground: '#eaf3fa',
    patch: '#ffffff',
    soil: '#6f7f9c',
    stone: '#c6cdd0',
    strata: ['#8ec5e8', '#6d7ca0', '#8794b4', '#586489', '#474f75'],
    landmark: props.ruin('#939fb8', '#f6faff', '#b58cff'),
    tall: [snowyPine, snowyPine, props.crystals(1.6), snowyPine, snowyPine, props.snowman, snowyPine],
    low: [props.boulder('#7d89a5', '#f6faff'), props.crystals(0.6), props.bush('#3c7f70', '#e8484f'), props.stump],
    litter: [props.pebbles('#ffffff'), props.pebbles('#96a3bd'), props.tuft('#a9bfd0')],
    weather: { colors: ['#ffffff'], count: 130, size: [0.08, 0.08], wind: 0.35, fall: 0.7, tumble: 1 },
  },
};

export function styleOf({ land, sky, plants, weather, groundColor, skyColor }: BiomeParts): BiomeStyle {
  const {
    cloud,
    sun,
    fill,
    sky: [top, bottom],
  } = STYLES[sky];
  const { tall, low, litter } = STYLES[plants];
  return {
    ...STYLES[land],
    ...{ sky: [skyColor ?? top, bottom], cloud, sun, fill },
    ...{ tall, low, litter },
    weather: STYLES[weather].weather,
    ...(groundColor && { ground: groundColor, patch: groundColor }),
  };
}
