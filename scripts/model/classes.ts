// Sorts words into classes by part of speech, ending and topic, for guessing pairs that no text has shown.
import { FIRST_WORD } from '../../src/solver/format.ts';
import { addTo } from './counts.ts';
import type { Dictionary } from './dictionary.ts';
import { withEnding, withS } from './inflect.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Sense } from './wordnet.ts';

/** The words that WordNet leaves out or misjudges. Those between two commas behave alike. */
const GRAMMAR = `THE, A, AN, AND, OF, TO, IN, ON, FOR, WITH, AT, BY FROM, 'S, 'T, 'M 'RE, 'LL 'D 'VE, I, YOU, WE THEY, HE SHE,
  IT, ME US THEM HIM, MY, YOUR, OUR HIS HER THEIR ITS, THIS THAT, THESE THOSE, IS, WAS, ARE WERE AM, BE, BEEN BEING, NOT, NO,
  DO DOES DID, HAVE HAS HAD, CAN WILL WOULD COULD SHOULD MUST MAY MIGHT SHALL, OR BUT NOR, AS LIKE THAN, ALL, SOME ANY,
  DON DOESN DIDN ISN AREN WASN WEREN COULDN WOULDN SHOULDN HAVEN HASN AIN, UP OUT OFF DOWN AWAY BACK, SO TOO VERY,
  OVER AROUND THROUGH ACROSS ALONG UNDER INTO ONTO UPON NEAR BEHIND BETWEEN ABOVE BELOW BEYOND AGAINST ABOUT AMONG TOWARD,
  AFTER BEFORE DURING UNTIL WITHOUT WITHIN SINCE, IF WHEN WHILE BECAUSE UNLESS, WHAT WHO HOW WHERE WHY WHICH, HERE THERE,
  EVERY EACH ANOTHER, MORE MOST LESS, MANY MUCH FEW SEVERAL BOTH, ONE, JUST NEVER ALWAYS ONLY EVER STILL REALLY,
  TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE FIFTEEN TWENTY THIRTY FORTY FIFTY HUNDRED THOUSAND MILLION,
  MYSELF YOURSELF HIMSELF HERSELF ITSELF OURSELVES THEMSELVES YOURS OURS, NOW AGAIN TODAY TONIGHT TOGETHER FOREVER,
  SOMETHING NOTHING EVERYTHING ANYTHING SOMEONE EVERYONE ANYONE SOMEBODY NOBODY EVERYBODY ANYBODY,
  RED BLUE GREEN YELLOW BLACK WHITE BROWN PINK PURPLE GRAY GOLDEN SILVER,
  GOT MADE TOOK CAME WENT GAVE SAID KNEW TOLD FOUND KEPT BROUGHT THOUGHT FELT HEARD MET RAN ATE CAUGHT BOUGHT SOLD HELD,
  GONE DONE TAKEN GIVEN SEEN KNOWN WRITTEN GROWN BORN BUILT WORN DRAWN EATEN`;

/** WordNet's noun topics that get a class of their own. The others share one. */
const NOUN_TOPICS = new Set([4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15, 17, 18, 20, 26, 27, 28]);

export interface Form {
  readonly label: string;
  /** The word that it is an inflection of, or itself. */
  readonly lemma: string;
}

/** For each word of the vocabulary, its likeliest reading. */
export function formsOf({ words }: Vocabulary, senses: readonly Sense[], { sizes, names }: Dictionary): Form[] {
  const readings = readingsOf(senses, new Set(words));
  const grammar = new Map<string, string>();
  for (const group of GRAMMAR.split(',')) for (const word of group.trim().split(' ')) grammar.set(word, group);
  return words.map((word, id) => {
    const fixed = id < FIRST_WORD ? `special ${id}` : (grammar.get(word) ?? (word.startsWith("'") && 'clitic'));
    if (fixed) return { label: fixed, lemma: word };
    const ranked = [...(readings.get(word) ?? [])].sort((a, b) => b[1] - a[1]);
    const [label = guessLabel(word), lemma = word] = ranked[0]?.[0].split('/') ?? [];
    const isName = names.has(word) && (sizes.get(word) ?? 99) > 50;
    return { label: isName ? `name ${/^noun (15|17)$/.test(label) ? 'of a place' : ''}` : label, lemma };
  });
}

function readingsOf(senses: readonly Sense[], known: ReadonlySet<string>): Map<string, Map<string, number>> {
  const readings = new Map<string, Map<string, number>>();
  for (const { lemma, part, topic, weight } of senses) {
    const add = (spellings: string[], label: string, share: number) => {
      for (const word of spellings.filter((spelling) => known.has(spelling))) {
        const totals = readings.get(word) ?? new Map<string, number>();
        addTo(totals, `${label}/${lemma}`, weight * share);
        readings.set(word, totals);
      }
    };
    if (part === 'noun') {
      const group = NOUN_TOPICS.has(topic) ? topic : 0;
      add([lemma], `noun ${group}`, 1.5);
      add(withS(lemma), `nouns ${group}`, 0.7);
    } else if (part === 'verb') {
      add([lemma], 'verb', 0.5);
      add(withS(lemma), 'verbs', 0.1);
      add(withEnding(lemma, 'ING'), 'verbing', 0.6);
      add(withEnding(lemma, 'ED'), 'verbed', 0.5);
    } else if (part === 'adjective') {
      add([lemma], topic === 1 ? 'relational' : 'adjective', 1.5);
      add(withEnding(lemma, 'ER'), 'comparative', 0.05);
      add(withEnding(lemma, 'EST'), 'superlative', 0.05);
    } else add([lemma], 'adverb', 1);
  }
  return readings;
}

function guessLabel(word: string): string {
  if (word.endsWith('ING')) return 'verbing';
  if (word.endsWith('ED')) return 'verbed';
  if (word.endsWith('LY')) return 'adverb';
  return /[^S]S$/.test(word) ? 'nouns 0' : 'noun 0';
}
