// The one file, a list saved as a page, and what is said when a screen fails.
export const devices = {
  'file.download': 'Download for offline use',
  'file.noRooms': 'Phones need a Primetime server. This file plays on one screen.',
  'file.noModel':
    '{language}: this file has no computer players, hints or reviews in that language. They are in Primetime on a server or a web host.',
  'file.onlyHere':
    'This link works only on this computer. {homework, select, true {For pupils, save the list as a page.} other {For a colleague, export the list as CSV, and send the file.}}',
  'file.savePage': 'Save as a page',
  'file.pageAbout': 'One small file for a homework site. It opens straight into this list’s practice.',
  'failure.screen': 'Something went wrong on this screen. Your games and lists are kept.',
  'failure.reload': 'Reload',
} as const;
