// Says when the browser has refused to keep a list.
import { useServices } from '../../services.ts';
import { listKey } from '../../storage/lists.ts';
import { useStored } from '../../storage/use-stored.ts';
import { useWords } from '../../widgets/words.tsx';

export function ListTrouble() {
  const t = useWords();
  const trouble = useStored(useServices().store, (store) => store.trouble(listKey('')));
  return (
    trouble && (
      <p class="problem" role="alert">
        {t(trouble === 'full' ? 'storage.full' : 'storage.blocked')}
      </p>
    )
  );
}
