// The desk's script is the page's data: gzipped, it takes half the room.
import type { DeskData } from '../page';
import { pageData, unpack } from '../ui/packed';

void unpack((pageData() as DeskData).script)
  .text()
  .then((text) => document.head.append(Object.assign(document.createElement('script'), { text })));
