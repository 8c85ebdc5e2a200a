// The controls that every screen shares.
export const widgets = {
  'widgets.home': 'Home',
  'widgets.rules': 'How to play',
  'widgets.language': 'Language of this screen',
  'widgets.languageFailed': 'That language could not be loaded. Check the connection.',
  'widgets.mute': 'Mute',
  'widgets.fullScreen': 'Full screen',
  'widgets.close': 'Close',
  'widgets.yes': 'Yes',
  'widgets.no': 'No',
  'widgets.fewer': '{label}: one fewer',
  'widgets.more': '{label}: one more',
  'widgets.link': 'Link',
  'widgets.copy': 'Copy',
  'widgets.copied': 'Copied',
  'widgets.notCopied': 'Copy it by hand',
  'widgets.loading': 'Loading…',
  'widgets.notLoaded':
    'This part of Primetime could not be loaded. Check the connection, then reload; your game is kept.',
} as const;
