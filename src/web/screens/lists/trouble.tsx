// Says when the browser has refused to keep a list.
import { listKey } from '../../storage/lists.ts';
import { Problem } from '../../widgets/problem.tsx';
import { useStorageTrouble } from '../storage-trouble.ts';

export function ListTrouble() {
  const trouble = useStorageTrouble(listKey(''));
  return trouble && <Problem of={trouble} />;
}
