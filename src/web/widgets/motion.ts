// The system's reduced-motion setting, for what a style sheet cannot still.
export const stillPreferred = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
