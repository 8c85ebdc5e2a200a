// What the list reader says of a list. None of it quotes an answer.
export const reader = {
  'reader.column': 'Column {number}',

  // Why a row is not played.
  'reader.row.title': 'This looks like a title.',
  'reader.row.note': 'This looks like a title or a note.',
  'reader.row.section': 'This is a heading, so it is the category of the rows under it.',
  'reader.row.header': 'This repeats the header.',
  'reader.row.repeat': 'This repeats row {row, number}.',
  'reader.row.missing': 'The puzzle is missing from this row.',
  'reader.row.damaged': 'A character here was damaged when the file was saved.',
  'reader.row.extraCells': 'This has more cells than the header; put quotation marks around text with a comma.',
  'reader.row.openQuote': 'A quotation mark opens a cell here, and none closes it.',
  'reader.row.notJson': 'This line is not valid JSON.',
  'reader.row.noText': 'This item has no text.',

  // Why a list is not played.
  'reader.empty': 'The list is empty.',
  'reader.onlyHeader': 'The list has a header but no puzzles under it.',
  'reader.nothingToPlay': 'No row of the list can be played. Row {row, number}: {reason}',
  'reader.onSheet': 'Sheet "{sheet}": {reason}',
  'reader.noSheet': 'The workbook has no sheet "{sheet}" with anything in it.',
  'reader.noColumn': 'The list has no column "{column}".',
  'reader.emptyColumn': 'The column "{column}" is empty.',
  'reader.columnTwice': 'The column "{column}" cannot be used twice.',
  'reader.noPuzzleColumn': 'No column of the list is headed as the puzzle.',
  'reader.noLanguage': 'Primetime has no language "{language}".',
  'reader.otherAlphabet': 'The list is written in another alphabet, so it cannot be played in {language}.',
  'reader.noAlphabet': 'The list is written in a script that Primetime has no keys for.',
  'reader.jsonComma': 'The JSON has a comma after its last item, on line {line}; take that comma out.',
  'reader.jsonBrokenAt': 'The JSON is broken on line {line}; look for a missing comma, quotation mark or bracket.',
  'reader.jsonBroken': 'The JSON is broken; look for a missing comma, quotation mark or bracket.',

  // Limits.
  'reader.tooLarge':
    'The list is larger than {megabytes} MB, which is the limit; save the part you need as a file of its own.',
  'reader.tooLargeUnpacked':
    'The list unpacks to more than {megabytes} MB, which is the limit; save the part you need as a file of its own.',
  'reader.tooManyRows':
    'The list has more than {rows, number} rows, which is the limit; save the part you need as a file of its own.',
  'reader.tooManyCells':
    'The list has more than {cells, number} cells, which is the limit; save the part you need as a file of its own.',

  // Files that are not lists.
  'reader.file.unreadable': 'That could not be read. Check that the file is still there, and try again.',
  'reader.file.damaged': 'The file is damaged or was cut short; open it and save it again.',
  'reader.file.copyWords':
    'Primetime does not read {format} files; copy the words into a text file or a spreadsheet, or paste them.',
  'reader.file.oldOffice':
    'This is an old Word file, or it has a password; save it as .docx, .xlsx or .csv, with no password.',
  'reader.file.apple': 'This is a Numbers or Pages file; export it as .xlsx, .docx or .csv.',
  'reader.file.anki': 'This is an Anki package; in Anki, export it as "Notes in Plain Text".',
  'reader.file.zip': 'This is a zip archive; unpack it and use the list inside.',
  'reader.file.binary': 'This is not a text file or a workbook; save the list as .xlsx, .csv or .txt.',
} as const;
