// A shower of paper for a win.
import './confetti.css';

const PIECES = 36;

/** Scatters evenly from 0 to 1 without any chance. */
const scatter = (i: number, stride: number) => (i * stride) % 1;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, i) => (
        <i
          key={i}
          class={`seat-${i % 6}`}
          style={{ '--x': scatter(i, 0.618), '--y': scatter(i, 0.414), '--z': scatter(i, 0.732) }}
        />
      ))}
    </div>
  );
}
