// Starts a list that was saved as a page: its practice and nothing else, in the language of the teacher who saved it.
import '../styles.ts';
import './homework-page.css';
import { Wording } from '../../messages/wording.ts';
import { unpackList } from '../../words/shared-list.ts';
import { Homework } from '../screens/homework/homework.tsx';
import { start } from '../start.tsx';
import { packedText } from './packed.ts';
import type { PageContents } from './page-contents.ts';

start(({ store }) => {
  const { list, locale, catalogue }: PageContents = JSON.parse(packedText('packed-homework'));
  return { wording: new Wording(locale, catalogue), screen: <Homework store={store} list={unpackList(list)} /> };
});
