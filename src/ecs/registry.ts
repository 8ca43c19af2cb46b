import { addComponent, addEntity, createWorld, type World as EcsWorld, removeComponent } from 'bitecs';
import type { Storage, StoredComponent } from './storage.ts';

/** The bitECS side of a world: which entity has which component. */
export interface Registry {
  readonly ecs: EcsWorld;
  set(entity: number, component: StoredComponent, isPresent: number): void;
  /** Gives the entity exactly these components, touching only those that differ. */
  match(entity: number, attached: Uint8Array): void;
}

export function createRegistry({ entities, components }: Storage): Registry {
  const ecs = createWorld();
  // Entities are pooled for the world's life, so their ids are the rising numbers that storage assumes.
  for (let entity = 1; entity < entities; entity++) addEntity(ecs);

  function set(entity: number, { presence, store }: StoredComponent, isPresent: number): void {
    if (presence[entity] === isPresent) return;
    presence[entity] = isPresent;
    if (isPresent) addComponent(ecs, entity, store);
    else removeComponent(ecs, entity, store);
  }

  function match(entity: number, attached: Uint8Array): void {
    for (let index = 0; index < components.length; index++) set(entity, components[index], attached[index]);
  }

  return { ecs, set, match };
}
