import type { TileSet } from './tile-set'

export type { TileFace, TileSet } from './tile-set'

/** 11 emoji, by size: from an ant to a whale. */
export const animals: TileSet = [
  { name: 'Ant', text: '🐜' },
  { name: 'Bee', text: '🐝' },
  { name: 'Mouse', text: '🐁' },
  { name: 'Hedgehog', text: '🦔' },
  { name: 'Cat', text: '🐈' },
  { name: 'Dog', text: '🐕' },
  { name: 'Pig', text: '🐖' },
  { name: 'Horse', text: '🐎' },
  { name: 'Rhino', text: '🦏' },
  { name: 'Elephant', text: '🐘' },
  { name: 'Whale', text: '🐋' },
]

/** 11 emoji, by size: from a blueberry to a watermelon. */
export const fruit: TileSet = [
  { name: 'Blueberry', text: '🫐' },
  { name: 'Cherry', text: '🍒' },
  { name: 'Strawberry', text: '🍓' },
  { name: 'Kiwi', text: '🥝' },
  { name: 'Lemon', text: '🍋' },
  { name: 'Apple', text: '🍎' },
  { name: 'Mango', text: '🥭' },
  { name: 'Coconut', text: '🥥' },
  { name: 'Pineapple', text: '🍍' },
  { name: 'Melon', text: '🍈' },
  { name: 'Watermelon', text: '🍉' },
]

/** 11 emoji, by speed: from a canoe to a flying saucer. */
export const vehicles: TileSet = [
  { name: 'Canoe', text: '🛶' },
  { name: 'Skateboard', text: '🛹' },
  { name: 'Bicycle', text: '🚲' },
  { name: 'Moped', text: '🛵' },
  { name: 'Bus', text: '🚌' },
  { name: 'Car', text: '🚗' },
  { name: 'Motorcycle', text: '🏍️' },
  { name: 'Bullet train', text: '🚄' },
  { name: 'Plane', text: '✈️' },
  { name: 'Rocket', text: '🚀' },
  { name: 'Flying saucer', text: '🛸' },
]

/** 18 chemical symbols, by atomic number: from hydrogen to argon. */
export const elements: TileSet = [
  { name: 'Hydrogen', text: 'H' },
  { name: 'Helium', text: 'He' },
  { name: 'Lithium', text: 'Li' },
  { name: 'Beryllium', text: 'Be' },
  { name: 'Boron', text: 'B' },
  { name: 'Carbon', text: 'C' },
  { name: 'Nitrogen', text: 'N' },
  { name: 'Oxygen', text: 'O' },
  { name: 'Fluorine', text: 'F' },
  { name: 'Neon', text: 'Ne' },
  { name: 'Sodium', text: 'Na' },
  { name: 'Magnesium', text: 'Mg' },
  { name: 'Aluminium', text: 'Al' },
  { name: 'Silicon', text: 'Si' },
  { name: 'Phosphorus', text: 'P' },
  { name: 'Sulfur', text: 'S' },
  { name: 'Chlorine', text: 'Cl' },
  { name: 'Argon', text: 'Ar' },
]

/** 26 letters, from A to Z. */
export const letters: TileSet = /* @__PURE__ */ Array.from(
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  (name) => ({ name }),
)
