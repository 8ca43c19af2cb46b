import { Piscina } from 'piscina';
import { performTask, type Reply, type Task } from '../../lab/tasks.ts';
import { loadLab } from './load-lab.ts';

const lab = await loadLab(Piscina.workerData);

/** With no task, it only shows that the worker is up. */
export default function perform(task: Task | null): Reply | null {
  return task && performTask(lab, task);
}
