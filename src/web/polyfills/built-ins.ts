// The built-ins that the app or its packages use, and that the oldest browsers lack. Each goes in only if it is missing.
import 'core-js/modules/es.array.at.js';
import 'core-js/modules/es.array.find-last.js';
import 'core-js/modules/es.array.find-last-index.js';
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.to-spliced.js';
import 'core-js/modules/es.array.with.js';
import 'core-js/modules/es.object.has-own.js';
import 'core-js/modules/es.string.at-alternative.js';
import 'core-js/modules/es.typed-array.at.js';
import { Segmenter } from 'unicode-segmenter/intl-adapter';

if (!Intl.Segmenter) Object.assign(Intl, { Segmenter });
