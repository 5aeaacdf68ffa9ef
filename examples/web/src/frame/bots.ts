// The bots think here, so that the page never freezes. The worker bears its game's name.
import { serveBots } from '@nsi/element';
import { loadGame } from '../shared/games';

serveBots(loadGame(self.name).then(({ engine }) => engine));
