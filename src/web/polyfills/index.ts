// All that a page needs in the oldest browsers.
import './built-ins.ts';
import { measureContainers } from './containers.ts';
import { addDialogs } from './dialogs.ts';

if (!CSS.supports('width', '1cqw')) measureContainers();
if (!('showModal' in document.createElement('dialog'))) addDialogs();
