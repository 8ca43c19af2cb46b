import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Vitest guesses a file's time from its size, and these are short but slow. Run last, they would leave cores idle. */
const SLOWEST =
  /tests\/(package\/|browser\/(screens|offline|dev-server|other-browsers)\.|mods\/manual\.|game\/properties\.)/;

export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOWEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
