import { defineComponent, defineEvent, defineMod, defineQuestion, field, flag, Health, Hit, whole } from 'ninefold';

const Parrier = defineComponent('Parrier', { parries: field(whole(0, 9)) });

const Parried = defineEvent(
  'parried',
  { unit: 'unit' },
  { line: { en: '{unit} parries', ko: '{unit} 받아넘김' }, visual: { shape: 'burst', color: 'silver' } },
);

export const Parry = defineQuestion('parry', {
  about: { unit: 'unit', attacker: 'unit', damage: 'number' },
  answer: { parry: flag() },
  /** When nobody answers, a parry is saved for a blow that would take half of the unit's HP. */
  policy(world) {
    const { hp } = world.use(Health);
    return (_battle, { unit, damage }) => ({ parry: Number(damage * 2 >= hp[unit]) });
  },
});

/** A unit with `parries` left is asked about each blow before it lands. A parry stops the blow, and strikes back. */
export default defineMod({
  name: 'parry',
  requires: ['commands'],
  components: [Parrier],
  commands: [Parry],
  events: [Parried],
  client: () => import('./parry.client.tsx'),
  systems: [
    {
      name: 'parry',
      at: 'multiply',
      only: { target: Parrier },
      each(world) {
        const { parries } = world.use(Parrier);
        const { source, target, damage, absorbed } = world.use(Hit);
        const ask = world.use(Parry);
        const emitParried = world.use(Parried);
        return (hit) => {
          const unit = target[hit];
          if (parries[unit] === 0) return;
          const { parry } = ask(hit, { unit, attacker: source[hit], damage: damage[hit] });
          if (!parry) return;
          parries[unit]--;
          absorbed[hit] = damage[hit];
          emitParried(hit, { unit });
          world.strike(unit, source[hit]);
        };
      },
    },
  ],
});
