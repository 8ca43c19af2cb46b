import { BoxGeometry, Group, Mesh, MeshLambertMaterial, OrthographicCamera } from 'three';
import { palettesTable } from '../src/mods/presentation.ts';
import type { Look } from '../src/render/contracts.ts';
import { createFigure } from '../src/render/figures/figure.ts';
import { createStudio, createStudioRenderer } from '../src/render/figures/studio.ts';
import { loadEngine } from '../src/ui/load-engine.ts';

const PIXELS = 1536;
const GOLD = '#ffcf4d';

interface Placed {
  readonly model: Look['model'];
  readonly palette: string;
  readonly x: number;
  readonly z: number;
  readonly scale: number;
}

const LONE_HERO: Placed[] = [{ model: 'warrior', palette: 'crimson', x: 0, z: 0, scale: 2.1 }];
const PARTY: Placed[] = [
  { model: 'warrior', palette: 'crimson', x: 1, z: 1, scale: 1.05 },
  { model: 'archer', palette: 'moss', x: -1, z: 1, scale: 1.05 },
  { model: 'mage', palette: 'azure', x: 1, z: -1, scale: 1.05 },
  { model: 'priest', palette: 'ivory', x: -1, z: -1, scale: 1.05 },
];

const palettes = (await loadEngine()).content.rows(palettesTable);

function board(): Group {
  const tiles = new Group();
  for (let cell = 0; cell < 9; cell++) {
    const color = cell % 2 === 0 ? GOLD : '#f0a63a';
    const tile = new Mesh(new BoxGeometry(0.9, 0.3, 0.9), new MeshLambertMaterial({ color }));
    tile.position.set((cell % 3) - 1, -0.15, Math.floor(cell / 3) - 1);
    tiles.add(tile);
  }
  return tiles;
}

/** The game's own figures on a board of nine tiles, over nothing. */
function drawBoard(heroes: Placed[]): HTMLCanvasElement {
  const scene = createStudio().add(board());
  for (const { model, palette: id, x, z, scale } of heroes) {
    const palette = palettes.find((row) => row.id === id) ?? palettes[0];
    const figure = createFigure({ model, palette, grade: 3 });
    figure.pose('idle', 0);
    const stand = new Group().add(figure.object);
    stand.position.set(x, 0, z);
    stand.scale.setScalar(scale);
    stand.rotation.y = 0.4;
    scene.add(stand);
  }
  const camera = new OrthographicCamera(-2.3, 2.3, 2.3, -2.3, 0.1, 40);
  camera.position.set(8, 7.2, 8);
  camera.lookAt(0, 0.95, 0);
  const renderer = createStudioRenderer(document.createElement('canvas'));
  if (!renderer) throw new Error('WebGL is missing');
  renderer.setSize(PIXELS, PIXELS, false);
  renderer.render(scene, camera);
  return renderer.domElement;
}

function backdrop(width: number, height: number, corner: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = '#433c80';
  pen.roundRect(0, 0, width, height, corner);
  pen.fill();
  pen.imageSmoothingQuality = 'high';
  return pen;
}

/** `fill` is the share of the icon that the art takes. Launchers cut their own corners from a square one. */
function icon(size: number, fill: number, shape: 'round' | 'square'): string {
  const pen = backdrop(size, size, shape === 'round' ? size * 0.2 : 0);
  const margin = (size * (1 - fill)) / 2;
  pen.drawImage(drawBoard(LONE_HERO), margin, margin, size * fill, size * fill);
  return pen.canvas.toDataURL();
}

/** A figure cannot be made out in a tab, so this is the nine tiles alone. */
function favicon(): string {
  const pen = backdrop(64, 64, 12);
  for (let cell = 0; cell < 9; cell++) {
    pen.fillStyle = cell === 4 ? '#d6403a' : GOLD;
    pen.beginPath();
    pen.roundRect(6 + (cell % 3) * 18, 6 + Math.floor(cell / 3) * 18, 16, 16, 3);
    pen.fill();
  }
  return pen.canvas.toDataURL();
}

async function shareImage(): Promise<string> {
  await import('pretendard/dist/web/variable/pretendardvariable.css');
  await document.fonts.load('900 1px "Pretendard Variable"');
  const pen = backdrop(1200, 630, 0);
  const glow = pen.createRadialGradient(880, 265, 0, 880, 315, 500);
  glow.addColorStop(0, '#6a5fc0');
  glow.addColorStop(1, '#1c1a2e');
  pen.fillStyle = glow;
  pen.fill();
  pen.drawImage(drawBoard(PARTY), 580, -10, 610, 610);
  pen.fillStyle = GOLD;
  pen.font = '900 124px "Pretendard Variable"';
  pen.fillText('Ninefold', 60, 300);
  pen.fillStyle = '#fbf7ee';
  pen.font = '600 40px "Pretendard Variable"';
  pen.fillText('Nine cells, four heroes.', 66, 376);
  pen.fillText('The formation decides.', 66, 430);
  return pen.canvas.toDataURL('image/jpeg', 0.9);
}

/** Data URLs, by path under public/. */
export const pictures = {
  'icons/192.png': icon(192, 0.94, 'round'),
  'icons/512.png': icon(512, 0.94, 'round'),
  'icons/maskable.png': icon(512, 0.76, 'square'),
  'icons/apple-touch.png': icon(180, 0.9, 'square'),
  'icons/favicon.png': favicon(),
  'share.jpg': await shareImage(),
};
