import { isIntegerIn, isRecord, mismatch, type Text } from '@nsi/core';
import { parseColour } from '@nsi/turtle';
import {
  MAX_BUILDINGS,
  type Building,
  type Door,
  type DoorStyle,
  type Floor,
  type Roof,
  type Street,
  type WindowKind,
} from './street';

const MAX_LEVEL = 100;
const MAX_COORDINATE = 1_000_000;

function demand(isSound: boolean, name: string, expected: Text, value: unknown): void {
  if (!isSound) throw mismatch('bad-street', { fr: name, en: name }, expected, value);
}

function requireOneOf(name: string, values: readonly unknown[], value: unknown): void {
  const list = values.map((allowed) => JSON.stringify(allowed));
  const expected = { fr: list.join(' ou '), en: list.join(' or ') };
  demand(values.includes(value), name, expected, value);
}

function requireObject(name: string, fields: string, value: unknown): void {
  const expected = { fr: `un objet { ${fields} }`, en: `an object { ${fields} }` };
  demand(isRecord(value), name, expected, value);
}

function requireList(name: string, value: unknown, min: number, max: number): void {
  const count = (to: string): string => (min === max ? `${min}` : `${min} ${to} ${max}`);
  const expected = {
    fr: `une liste de ${count('à')} éléments`,
    en: `a list of ${count('to')} items`,
  };
  demand(Array.isArray(value) && isIntegerIn(value.length, min, max), name, expected, value);
}

export function requirePlace(x: number, y: number): void {
  const expected = {
    fr: `un nombre de -${MAX_COORDINATE} à ${MAX_COORDINATE}`,
    en: `a number from -${MAX_COORDINATE} to ${MAX_COORDINATE}`,
  };
  for (const [name, value] of Object.entries({ x, y })) {
    demand(Number.isFinite(value) && Math.abs(value) <= MAX_COORDINATE, name, expected, value);
  }
}

export function requireLevel(level: number): void {
  const expected = { fr: `un entier de 0 à ${MAX_LEVEL}`, en: `an integer from 0 to ${MAX_LEVEL}` };
  demand(isIntegerIn(level, 0, MAX_LEVEL), 'level', expected, level);
}

export function requireWindow(kind: WindowKind): void {
  requireOneOf('window', ['window', 'french-window'], kind);
}

export function requireRoof(roof: Roof): void {
  requireOneOf('roof', ['flat', 'triangular'], roof);
}

export function requireFloor(floor: Floor): void {
  requireList('floor', floor, 3, 3);
  for (const kind of floor) requireWindow(kind);
}

export function requireDoorStyle(door: DoorStyle): void {
  requireObject('door', 'colour, top', door);
  requireOneOf('door.top', ['square', 'round'], door.top);
  parseColour(door.colour, 255);
}

export function requireDoor(door: Door): void {
  requireDoorStyle(door);
  requireOneOf('door.place', [0, 1, 2], door.place);
}

export function requireBuilding(building: Building): void {
  requireObject('building', 'colour, door, floors, roof', building);
  parseColour(building.colour, 255);
  requireDoor(building.door);
  requireList('floors', building.floors, 0, MAX_LEVEL - 1);
  for (const floor of building.floors) requireFloor(floor);
  requireRoof(building.roof);
}

export function requireStreet(street: Street): void {
  requireObject('street', 'buildings', street);
  requireList('buildings', street.buildings, 1, MAX_BUILDINGS);
  for (const building of street.buildings) requireBuilding(building);
}

export function requireTurtle(turtle: unknown): void {
  const isTurtle = isRecord(turtle) && typeof turtle.begin_fill === 'function';
  demand(
    isTurtle,
    'turtle',
    { fr: 'une tortue, new Turtle()', en: 'a turtle, new Turtle()' },
    turtle,
  );
}

export function requireLength(length: number): void {
  const expected = { fr: 'un nombre positif', en: 'a positive number' };
  demand(Number.isFinite(length) && length > 0, 'length', expected, length);
}
