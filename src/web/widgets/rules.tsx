// How to play, in a few lines.
import { Dialog } from './dialog.tsx';

export function Rules({ rules, onClose }: { rules: readonly string[]; onClose(): void }) {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <ol class="rules">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
    </Dialog>
  );
}
