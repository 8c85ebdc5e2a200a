// What a room and its connection say.
export const rooms = {
  'room.defaultTeam': 'Team {number, number}',
  'room.sharedSeat': 'The room',

  'room.unreachable': 'The server cannot be reached. Check that it is running and that you are on its network.',
  'room.joinUnreachable':
    'The room cannot be reached. Check that you are on the same Wi-Fi as the host, and try again.',
  'room.unsure': 'The server could not confirm that. Check the screen before you try again.',
  'room.storeDown': 'The server cannot save the game just now, so play is paused. Try again in a moment.',
  'room.noSqlite':
    'Rooms are off, because SQLite, which stores them, does not run on the server’s computer. Games with no phones still work.',
  'room.stopped': 'The server has stopped. The room is saved, and will go on when it is back.',
  'room.busy': 'The server is busy just now. Try again in a moment.',
  'room.tooFast': 'That is too fast. Wait a moment.',
  'room.tooManyCodes': 'Too many wrong codes have come from your network. Wait a minute and try again.',
  'room.tooManyRooms': 'Too many rooms have been opened from your network. Try again in a minute.',
  'room.serverFull': 'This server has all the rooms that it can hold.',
  'room.tooManyWatchers': 'Too many screens are watching this room.',
  'room.tooManyWindows': 'This place is open in too many windows. Close some.',

  'room.gone': 'There is no room with that code. It may have been closed.',
  'room.closed': 'The host has closed the room.',
  // For one who is removed, turned away at the door, or cleared out for a new class.
  'room.removed': 'You have no place in this room just now. Ask the host if you would like to play.',
  'room.left': 'You have left the room.',
  'room.unrecognised': 'This room does not know this link or this device. The link may have been cut short.',
  'room.damaged': 'This room was damaged in storage, and cannot go on.',
  'room.notIn': 'You are not in the room.',

  'room.locked': 'The host has locked this room.',
  'room.full': 'This room is full. Ask the host to make space.',
  'room.joinedAlready': 'You have already joined.',
  'room.nameBlank': 'Type a name that can be seen.',
  'room.nameTaken': 'That looks just like a name that is taken. Choose another.',
  'room.nameUnfit': 'That name cannot go on the screen. Choose another, or ask the host.',

  'room.joinToPlay': 'Join the room to play.',
  'room.noGame': 'No game is on.',
  'room.movedOn': 'The game had already moved on.',
  'room.othersGo': "It is {name}'s go.",
  'room.noSuchMember': 'That player is no longer in the room.',
  'room.teamSitsOut': 'That team is not in this game. Move players into it before the next one.',

  'room.teamCount': 'A room has 1 to {most, number} teams.',
  'room.seatCount': 'Teams and computer players can take at most {most, number} seats together.',
  'room.listSize': 'A room takes a list of 1 to {most, number} puzzles.',
  'room.nothingToHide': "Puzzle {number, number} of the list has no letters of the list's alphabet to hide.",
} as const;
