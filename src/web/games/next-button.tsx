// The host's one way on, between rounds or acts.
import { Button } from '../widgets/button.tsx';

export function NextButton({ label, act }: { label: string; act(move: { type: 'next' }): void }) {
  return (
    <div class="actions">
      <Button look="gold" main onClick={() => act({ type: 'next' })}>
        {label}
      </Button>
    </div>
  );
}
