import {
  addComponent,
  addEntity,
  createWorld,
  type World as EcsWorld,
  observe,
  onAdd,
  onRemove,
  removeComponent,
} from 'bitecs';
import type { Storage, StoredComponent } from './storage.ts';

/** The bitECS side of a world: which entity has which component. */
export interface Registry {
  /** Hands out the bitECS world. From then on it is exact at every moment, and what a mod changes in it takes effect. */
  open(onOutsideChange: (entity: number) => void): EcsWorld;
  isOpen(): boolean;
  set(entity: number, component: StoredComponent, isPresent: number): void;
  /** Swaps one set of components for another, touching only those that differ. */
  swap(entity: number, before: readonly StoredComponent[], after: readonly StoredComponent[]): void;
}

export function createRegistry({ entities, components, stride, battleOf, slotOf }: Storage): Registry {
  const ecs = createWorld();
  // Entities are pooled for the world's life, so their ids are the rising numbers that storage assumes.
  for (let entity = 1; entity < entities; entity++) addEntity(ecs);
  const registered = components.map(() => new Uint8Array(entities));
  let isOpen = false;

  /** Keeps bitECS's answer in the forms that hot loops read. */
  function mirror(entity: number, component: StoredComponent, isPresent: number): void {
    if (component.presence[entity] === isPresent) return;
    component.presence[entity] = isPresent;
    component.count += isPresent ? 1 : -1;
    if (entity > stride) component.holders[battleOf[entity]] ^= 1 << slotOf[entity];
  }

  function set(entity: number, component: StoredComponent, isPresent: number): void {
    const { store, index } = component;
    mirror(entity, component, isPresent);
    // A removal costs twenty attacks and the next battle often undoes it, so it waits until someone can look.
    if (registered[index][entity] === isPresent || (isPresent === 0 && !isOpen)) return;
    registered[index][entity] = isPresent;
    if (isPresent) addComponent(ecs, entity, store);
    else removeComponent(ecs, entity, store);
  }

  function swap(entity: number, before: readonly StoredComponent[], after: readonly StoredComponent[]): void {
    for (let index = 0; index < before.length; index++) {
      if (before[index].presence[entity] === 1 && !after.includes(before[index])) set(entity, before[index], 0);
    }
    for (let index = 0; index < after.length; index++) set(entity, after[index], 1);
  }

  function open(onOutsideChange: (entity: number) => void): EcsWorld {
    if (isOpen) return ecs;
    isOpen = true;
    for (const component of components) {
      for (let entity = 1; entity < entities; entity++) set(entity, component, component.presence[entity]);
      for (const [isPresent, hook] of [onRemove, onAdd].entries()) {
        observe(ecs, hook(component.store), (entity) => {
          if (entity >= entities || registered[component.index][entity] === isPresent) return;
          registered[component.index][entity] = isPresent;
          mirror(entity, component, isPresent);
          onOutsideChange(entity);
        });
      }
    }
    return ecs;
  }

  return { open, isOpen: () => isOpen, set, swap };
}
