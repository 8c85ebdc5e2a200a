// The stage for each game, loaded when that game comes on.
import { lazy } from '../../widgets/lazy.tsx';
import type { Scene } from './scene.ts';
import type { StageProps } from './stage.ts';

const HiLo = lazy(async () => (await import('../../games/hilo/stage.tsx')).HiLoStage);
const Wheel = lazy(async () => (await import('../../games/wheel/stage.tsx')).WheelStage);
const Strikes = lazy(async () => (await import('../../games/strikes/stage.tsx')).StrikesStage);

type Props = Omit<StageProps<never>, 'view' | 'coming'> & { scene: Scene; coming: Scene | null };

export function Stage({ scene: { game, view }, coming, ...props }: Props) {
  if (game === 'hilo') return <HiLo {...props} view={view} coming={null} />;
  if (game === 'wheel') return <Wheel {...props} view={view} coming={coming?.game === game ? coming.view : null} />;
  return <Strikes {...props} view={view} coming={coming?.game === game ? coming.view : null} />;
}
