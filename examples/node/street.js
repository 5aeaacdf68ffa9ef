// A random street, then one of its buildings drawn by a turtle of our own.
import { drawBuilding, generate, toText } from '@nsi/street';
import { toSvg, Turtle } from '@nsi/turtle';

const street = generate({ seed: 42, bonus: true });
console.log(toText(street));

const turtle = new Turtle();
drawBuilding(turtle, 0, 0, street.buildings[3]);
turtle.penup();
turtle.goto(110, 110);
turtle.dot(40, 'gold');
console.log(toSvg(turtle.drawing, { title: 'A house in the sun' }));
