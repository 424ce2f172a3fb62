# Written by `python -m warboard.importers.srd`: figures only.
# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast
# LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed
# under the Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode.
units:
- {name: Aboleth, mo: 17, ro: 0, pd: 15, mgo: 0, mgd: 15, steps: 5, kind: aberration, cr: 10, move: 0.5, swim: 1, quality: monstrous, size: large, count: 1, hp: 135,
  tags: [reach], glyph: tentacle}
- {name: Acolyte, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.25, traits: [caster], quality: militia, tags: [medic], smite: radiant, spells: [
    bless], glyph: cleric}
- {name: Adult Black Dragon, mo: 20, ro: 0, pd: 18, mgo: 18, mgd: 19, steps: 6, kind: dragon, cr: 14, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: huge, count: 1, hp: 195, tags: [reach], immune: [acid], spells: [frightful-presence-120-ft-cone, acid-breath],
  glyph: dragon}
- {name: Adult Blue Dragon, mo: 20, ro: 0, pd: 19, mgo: 19, mgd: 20, steps: 6, kind: dragon, cr: 16, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: huge, count: 1, hp: 225, tags: [reach], immune: [lightning], spells: [frightful-presence-120-ft-cone, lightning-breath],
  glyph: dragon}
- {name: Adult Brass Dragon, mo: 19, ro: 0, pd: 18, mgo: 18, mgd: 19, steps: 6, kind: dragon, cr: 13, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: huge, count: 1, hp: 172, tags: [reach], immune: [fire], spells: [frightful-presence-120-ft-cone, fire-breath-60-5-ft-line],
  glyph: dragon}
- {name: Adult Bronze Dragon, mo: 20, ro: 0, pd: 19, mgo: 19, mgd: 20, steps: 6, kind: dragon, cr: 15, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: huge, count: 1, hp: 212, tags: [reach], immune: [lightning], spells: [frightful-presence-120-ft-cone, lightning-breath],
  glyph: dragon}
- {name: Adult Copper Dragon, mo: 20, ro: 0, pd: 18, mgo: 18, mgd: 19, steps: 6, kind: dragon, cr: 14, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, climb: 0, quality: monstrous, size: huge, count: 1, hp: 184, tags: [reach], immune: [acid], spells: [frightful-presence-120-ft-cone, acid-breath],
  glyph: dragon}
- {name: Adult Gold Dragon, mo: 20, ro: 0, pd: 19, mgo: 20, mgd: 20, steps: 6, kind: dragon, cr: 17, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: huge, count: 1, hp: 256, tags: [reach], immune: [fire], spells: [frightful-presence-120-ft-cone, fire-breath],
  glyph: dragon}
- {name: Adult Green Dragon, mo: 20, ro: 0, pd: 19, mgo: 19, mgd: 20, steps: 6, kind: dragon, cr: 15, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: huge, count: 1, hp: 207, tags: [reach], immune: [poison], spells: [frightful-presence-120-ft-cone, poison-breath],
  glyph: dragon}
- {name: Adult Red Dragon, mo: 20, ro: 0, pd: 19, mgo: 20, mgd: 20, steps: 6, kind: dragon, cr: 17, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, climb: 0, quality: monstrous, size: huge, count: 1, hp: 256, tags: [reach], immune: [fire], spells: [frightful-presence-120-ft-cone, fire-breath],
  glyph: dragon}
- {name: Adult Silver Dragon, mo: 20, ro: 0, pd: 19, mgo: 19, mgd: 20, steps: 6, kind: dragon, cr: 16, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: huge, count: 1, hp: 243, tags: [reach], immune: [cold], spells: [frightful-presence-120-ft-cone, cold-breath], glyph: dragon}
- {name: Adult White Dragon, mo: 19, ro: 0, pd: 18, mgo: 18, mgd: 19, steps: 6, kind: dragon, cr: 13, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: huge, count: 1, hp: 200, tags: [reach], immune: [cold], spells: [frightful-presence-120-ft-cone, cold-breath],
  glyph: dragon}
- {name: Air Elemental, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, move: 0.5, fly: 4, quality: monstrous, size: large, count: 1, hp: 90,
  resistant: [physical, lightning, thunder], immune: [poison], glyph: elemental}
- {name: Ancient Black Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 21, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: gargantuan, count: 1, hp: 367, tags: [reach], immune: [acid], spells: [frightful-presence-120-ft-cone, acid-breath-90-10-ft-line],
  glyph: dragon}
- {name: Ancient Blue Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 23, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: gargantuan, count: 1, hp: 481, tags: [reach], immune: [lightning], spells: [frightful-presence-120-ft-cone, lightning-breath-120-10-ft-line],
  glyph: dragon}
- {name: Ancient Brass Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 6, kind: dragon, cr: 20, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: gargantuan, count: 1, hp: 297, tags: [reach], immune: [fire], spells: [frightful-presence-120-ft-cone, fire-breath-90-10-ft-line],
  glyph: dragon}
- {name: Ancient Bronze Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 22, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: gargantuan, count: 1, hp: 444, tags: [reach], immune: [lightning], spells: [frightful-presence-120-ft-cone,
    lightning-breath-120-10-ft-line], glyph: dragon}
- {name: Ancient Copper Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 21, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, climb: 0, quality: monstrous, size: gargantuan, count: 1, hp: 350, tags: [reach], immune: [acid], spells: [frightful-presence-120-ft-cone,
    acid-breath-90-10-ft-line], glyph: dragon}
- {name: Ancient Gold Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 24, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: gargantuan, count: 1, hp: 546, tags: [reach], immune: [fire], spells: [frightful-presence-120-ft-cone, fire-breath-90-ft-cone],
  glyph: dragon}
- {name: Ancient Green Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 22, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: gargantuan, count: 1, hp: 385, tags: [reach], immune: [poison], spells: [frightful-presence-120-ft-cone,
    poison-breath-90-ft-cone], glyph: dragon}
- {name: Ancient Red Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 24, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, climb: 0, quality: monstrous, size: gargantuan, count: 1, hp: 546, tags: [reach], immune: [fire], spells: [frightful-presence-120-ft-cone,
    fire-breath-90-ft-cone], glyph: dragon}
- {name: Ancient Silver Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 23, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: gargantuan, count: 1, hp: 487, tags: [reach], immune: [cold], spells: [frightful-presence-120-ft-cone, cold-breath-90-ft-cone],
  glyph: dragon}
- {name: Ancient White Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 6, kind: dragon, cr: 20, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: gargantuan, count: 1, hp: 333, tags: [reach], immune: [cold], spells: [frightful-presence-120-ft-cone, cold-breath-90-ft-cone],
  glyph: dragon}
- {name: Androsphinx, mo: 20, ro: 0, pd: 18, mgo: 20, mgd: 18, steps: 6, kind: monstrosity, cr: 17, traits: [caster, area, accurate], move: 1.5, fly: 2.5, quality: monstrous,
  size: large, count: 1, hp: 199, tags: [fearless], resistant: [physical], immune: [psychic], smite: radiant, spells: [flame-strike], glyph: cat}
- {name: Animated Armor, mo: 8, ro: 0, pd: 9, mgo: 0, mgd: 8, steps: 3, kind: construct, cr: 1, traits: [armoured], tags: [fearless], immune: [poison, psychic], glyph: construct}
- {name: Ankheg, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: monstrosity, cr: 2, traits: [caster, area], quality: veteran, size: large, count: 1, hp: 39,
  spells: [acid-spray-30-5-ft-line], glyph: spider}
- {name: Ape, mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, traits: [harassing], climb: 0, range: 25, quality: militia, glyph: beast}
- {name: Archmage, mo: 18, ro: 9, pd: 16, mgo: 17, mgd: 18, steps: 5, kind: humanoid, cr: 12, traits: [harassing, caster, area, magic-resistance], range: 25, quality: monstrous,
  count: 1, hp: 99, resistant: [physical], smite: fire, spells: [lightning-bolt, cone-of-cold, wall-of-force], glyph: wizard}
- {name: Assassin, mo: 15, ro: 13, pd: 14, mgo: 0, mgd: 14, steps: 5, kind: humanoid, cr: 8, traits: [ranged], range: 100, quality: monstrous, count: 1, hp: 78, tags: [
    evasion], resistant: [poison], glyph: rogue}
- {name: Awakened Shrub, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: plant, cr: 0, move: 0.5, quality: militia, size: small, vulnerable: [fire], glyph: plant}
- {name: Awakened Tree, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: plant, cr: 2, move: 0.5, quality: veteran, size: huge, count: 1, hp: 59, tags: [reach],
  resistant: [physical], vulnerable: [fire], glyph: plant}
- {name: Axe Beak, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 2, quality: militia, size: large, count: 1, hp: 19, glyph: bird}
- {name: Azer, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: elemental, cr: 2, quality: veteran, count: 1, hp: 39, immune: [fire, poison], glyph: elemental}
- {name: Baboon, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, climb: 0, quality: militia, size: small, tags: [pack-tactics], glyph: beast}
- {name: Badger, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, quality: militia, size: tiny, glyph: bear}
- {name: Balor, mo: 20, ro: 0, pd: 20, mgo: 0, mgd: 20, steps: 6, kind: fiend, cr: 19, traits: [accurate, armoured, magic-resistance], move: 1.5, fly: 3.5, quality: monstrous,
  size: huge, count: 1, hp: 262, tags: [reach], resistant: [physical, cold, lightning], immune: [fire, poison], glyph: fiend}
- {name: Bandit, mo: 5, ro: 3, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, traits: [ranged], range: 100, quality: militia, glyph: sword}
- {name: Bandit Captain, mo: 10, ro: 5, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: humanoid, cr: 2, traits: [harassing], range: 25, quality: veteran, count: 1, hp: 65,
  glyph: banner}
- {name: Barbed Devil, mo: 13, ro: 11, pd: 12, mgo: 0, mgd: 14, steps: 4, kind: fiend, cr: 5, traits: [ranged, magic-resistance], range: 50, quality: monstrous, count: 1,
  hp: 110, resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Basilisk, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, move: 0.5, quality: veteran, count: 1, hp: 52, glyph: lizard}
- {name: Bat, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 1, quality: militia, size: tiny, glyph: bat}
- {name: Bearded Devil, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 12, steps: 4, kind: fiend, cr: 3, traits: [magic-resistance], quality: veteran, count: 1, hp: 52, tags: [
    reach], resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Behir, mo: 17, ro: 0, pd: 16, mgo: 17, mgd: 16, steps: 5, kind: monstrosity, cr: 11, traits: [caster, area], move: 2, climb: 0, quality: monstrous, size: huge,
  count: 1, hp: 168, tags: [reach], immune: [lightning], spells: [lightning-breath-20-5-ft-line], glyph: lizard}
- {name: Berserker, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: humanoid, cr: 2, quality: veteran, count: 1, hp: 67, glyph: axe}
- {name: Black Bear, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 1.5, climb: 0, quality: militia, glyph: bear}
- {name: Black Dragon Wyrmling, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: dragon, cr: 2, traits: [caster, area], fly: 2.5, swim: 0, quality: veteran,
  count: 1, hp: 33, immune: [acid], spells: [acid-breath-15-5-ft-line], glyph: dragon}
- {name: Black Pudding, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: ooze, cr: 4, move: 0.5, climb: 0, quality: veteran, size: large, count: 1, hp: 85,
  tags: [fearless], immune: [acid, cold, lightning], glyph: ooze}
- {name: Blink Dog, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: fey, cr: 0.25, move: 1.5, quality: militia, glyph: wolf}
- {name: Blood Hawk, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 0.5, fly: 2.5, quality: militia, size: small, tags: [pack-tactics],
  glyph: bird}
- {name: Blue Dragon Wyrmling, mo: 11, ro: 0, pd: 10, mgo: 12, mgd: 10, steps: 4, kind: dragon, cr: 3, traits: [caster, area], fly: 2.5, quality: veteran, count: 1,
  hp: 52, immune: [lightning], spells: [lightning-breath-30-5-ft-line], glyph: dragon}
- {name: Boar, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 1.5, quality: militia, tags: [charge], glyph: beast}
- {name: Bone Devil, mo: 16, ro: 0, pd: 16, mgo: 0, mgd: 17, steps: 5, kind: fiend, cr: 9, traits: [armoured, magic-resistance], move: 1.5, fly: 1.5, quality: monstrous,
  size: large, count: 1, hp: 142, tags: [reach], resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Brass Dragon Wyrmling, mo: 8, ro: 0, pd: 8, mgo: 12, mgd: 8, steps: 3, kind: dragon, cr: 1, traits: [caster, area], fly: 2.5, immune: [fire], spells: [fire-breath-20-5-ft-line],
  glyph: dragon}
- {name: Bronze Dragon Wyrmling, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: dragon, cr: 2, traits: [caster, area], fly: 2.5, swim: 0, quality: veteran,
  count: 1, hp: 32, immune: [lightning], spells: [lightning-breath-40-5-ft-line], glyph: dragon}
- {name: Brown Bear, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 1.5, climb: 0, size: large, count: 1, hp: 34, glyph: bear}
- {name: Bugbear, mo: 8, ro: 4, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: humanoid, cr: 1, traits: [harassing], range: 25, glyph: orc}
- {name: Bulette, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: monstrosity, cr: 5, move: 1.5, quality: monstrous, size: large, count: 1, hp: 94, glyph: claw}
- {name: Camel, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 2, quality: militia, size: large, count: 1, hp: 15, glyph: horse}
- {name: Cat, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 1.5, climb: 0, quality: militia, size: tiny, glyph: cat}
- {name: Centaur, mo: 10, ro: 8, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, traits: [ranged], move: 2, range: 200, quality: veteran, size: large,
  count: 1, hp: 45, tags: [reach, charge], glyph: horse}
- {name: Chain Devil, mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 16, steps: 5, kind: fiend, cr: 8, traits: [magic-resistance], quality: monstrous, count: 1, hp: 85, tags: [
    reach], resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Chimera, mo: 14, ro: 0, pd: 13, mgo: 13, mgd: 13, steps: 4, kind: monstrosity, cr: 6, traits: [caster, area], fly: 2.5, quality: monstrous, size: large,
  count: 1, hp: 114, spells: [fire-breath-15-ft-cone], glyph: claw}
- {name: Chuul, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: aberration, cr: 4, swim: 0, quality: veteran, size: large, count: 1, hp: 93, tags: [reach],
  immune: [poison], glyph: spider}
- {name: Clay Golem, mo: 16, ro: 0, pd: 15, mgo: 15, mgd: 17, steps: 5, kind: construct, cr: 9, traits: [caster, magic-resistance], move: 0.5, quality: monstrous,
  size: large, count: 1, hp: 133, tags: [fearless], resistant: [physical], immune: [acid, poison, psychic], spells: [haste], glyph: construct}
- {name: Cloaker, mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 14, steps: 5, kind: aberration, cr: 8, move: 0.5, fly: 1.5, quality: monstrous, size: large, count: 1, hp: 78,
  tags: [reach], glyph: bat}
- {name: Cloud Giant (SRD), mo: 17, ro: 15, pd: 15, mgo: 15, mgd: 15, steps: 5, kind: giant, cr: 9, traits: [ranged, caster, accurate], move: 1.5, range: 75, quality: monstrous,
  size: huge, count: 1, hp: 200, tags: [reach], spells: [fog-cloud], glyph: giant}
- {name: Cockatrice, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: monstrosity, cr: 0.5, move: 0.5, fly: 1.5, quality: militia, size: small, glyph: bird}
- {name: Commoner, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: humanoid, cr: 0, quality: militia, glyph: peasant}
- {name: Constrictor Snake, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, swim: 0, quality: militia, size: large, count: 1, hp: 13, glyph: snake}
- {name: Copper Dragon Wyrmling, mo: 8, ro: 0, pd: 8, mgo: 12, mgd: 8, steps: 3, kind: dragon, cr: 1, traits: [caster, area], fly: 2.5, climb: 0, immune: [acid],
  spells: [acid-breath-20-5-ft-line], glyph: dragon}
- {name: Couatl, mo: 12, ro: 0, pd: 12, mgo: 12, mgd: 11, steps: 4, kind: celestial, cr: 4, traits: [caster, armoured], fly: 4, quality: veteran, count: 1, hp: 97,
  tags: [reach, medic], resistant: [physical, radiant], immune: [psychic], spells: [bless], glyph: snake}
- {name: Crab, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, swim: 0, quality: militia, size: tiny, glyph: spider}
- {name: Crocodile, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 0.5, swim: 0.5, quality: militia, size: large, count: 1, hp: 19, glyph: lizard}
- {name: Cult Fanatic, mo: 10, ro: 5, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: humanoid, cr: 2, traits: [harassing, caster], range: 25, quality: veteran, count: 1,
  hp: 33, smite: radiant, glyph: cleric}
- {name: Cultist, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, quality: militia, glyph: dagger}
- {name: Darkmantle, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: monstrosity, cr: 0.5, move: 0.5, fly: 1, quality: militia, size: small, glyph: tentacle}
- {name: Death Dog, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: monstrosity, cr: 1, move: 1.5, glyph: wolf}
- {name: Deer, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 2, quality: militia, glyph: beast}
- {name: Deva, mo: 17, ro: 0, pd: 15, mgo: 16, mgd: 17, steps: 5, kind: celestial, cr: 10, traits: [caster, magic-resistance], fly: 4, quality: monstrous, count: 1,
  hp: 136, tags: [medic, fearless], resistant: [physical, radiant], glyph: angel}
- {name: Dire Wolf, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 2, size: large, count: 1, hp: 37, tags: [pack-tactics], glyph: wolf}
- {name: Djinni, mo: 17, ro: 0, pd: 16, mgo: 17, mgd: 16, steps: 5, kind: elemental, cr: 11, traits: [caster, area], fly: 4, quality: monstrous, size: large, count: 1,
  hp: 161, immune: [lightning, thunder], spells: [thunderwave], glyph: elemental}
- {name: Doppelganger, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, quality: veteran, count: 1, hp: 52, glyph: claw}
- {name: Draft Horse, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 1.5, quality: militia, size: large, count: 1, hp: 19, glyph: horse}
- {name: Dragon Turtle, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 18, steps: 6, kind: dragon, cr: 17, traits: [caster, area, accurate, heavily-armoured], move: 0.5, swim: 1,
  quality: monstrous, size: gargantuan, count: 1, hp: 341, tags: [reach], resistant: [fire], spells: [steam-breath-fire-60-ft-cone], glyph: lizard}
- {name: Dretch, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: fiend, cr: 0.25, move: 0.5, quality: militia, size: small, resistant: [cold, fire, lightning],
  immune: [poison], glyph: fiend}
- {name: Drider, mo: 14, ro: 12, pd: 14, mgo: 13, mgd: 13, steps: 4, kind: monstrosity, cr: 6, traits: [ranged, caster, armoured], climb: 0, range: 200, quality: monstrous,
  size: large, count: 1, hp: 123, spells: [darkness], glyph: spider}
- {name: Druid, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: humanoid, cr: 2, traits: [caster, area], quality: veteran, count: 1, hp: 27, smite: fire, spells: [
    thunderwave], glyph: druid}
- {name: Dryad, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 10, steps: 3, kind: fey, cr: 1, traits: [caster, magic-resistance], glyph: fey}
- {name: Duergar, mo: 8, ro: 4, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: humanoid, cr: 1, traits: [harassing], range: 25, resistant: [poison], glyph: axe}
- {name: Dust Mephit, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: elemental, cr: 0.5, traits: [caster], fly: 1, quality: militia, size: small, immune: [
    poison], vulnerable: [fire], glyph: elemental}
- {name: Eagle, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 2.5, quality: militia, size: small, glyph: bird}
- {name: Earth Elemental, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, quality: monstrous, size: large, count: 1, hp: 126, tags: [reach,
    siege], resistant: [physical], immune: [poison], vulnerable: [thunder], glyph: elemental}
- {name: Efreeti, mo: 17, ro: 15, pd: 16, mgo: 17, mgd: 16, steps: 5, kind: elemental, cr: 11, traits: [ranged, caster, area], move: 1.5, fly: 2.5, range: 50, quality: monstrous,
  size: large, count: 1, hp: 200, immune: [fire], spells: [wall-of-fire], glyph: elemental}
- {name: Elephant, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: beast, cr: 4, move: 1.5, quality: veteran, size: huge, count: 1, hp: 76, tags: [charge],
  glyph: elephant}
- {name: 'Elf, Drow', mo: 6, ro: 4, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.25, traits: [ranged, caster], range: 50, quality: militia, spells: [darkness],
  glyph: sword}
- {name: Elk, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 2, quality: militia, size: large, count: 1, hp: 13, tags: [charge], glyph: beast}
- {name: Erinyes, mo: 18, ro: 16, pd: 17, mgo: 0, mgd: 18, steps: 5, kind: fiend, cr: 12, traits: [ranged, armoured, magic-resistance], fly: 2.5, range: 200, quality: monstrous,
  count: 1, hp: 153, resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Ettercap, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, climb: 0, quality: veteran, count: 1, hp: 44, glyph: spider}
- {name: Ettin, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: giant, cr: 4, move: 1.5, quality: veteran, size: large, count: 1, hp: 85, glyph: ogre}
- {name: Fire Elemental, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, move: 2, quality: monstrous, size: large, count: 1, hp: 102, resistant: [
    physical], immune: [fire, poison], damage: fire, glyph: elemental}
- {name: Fire Giant, mo: 17, ro: 15, pd: 16, mgo: 0, mgd: 15, steps: 5, kind: giant, cr: 9, traits: [ranged, accurate, armoured], range: 75, quality: monstrous, size: huge,
  count: 1, hp: 162, tags: [reach], immune: [fire], glyph: giant}
- {name: Flesh Golem, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 14, steps: 4, kind: construct, cr: 5, traits: [magic-resistance], quality: monstrous, count: 1, hp: 93,
  tags: [fearless], resistant: [physical], immune: [lightning, poison], glyph: construct}
- {name: Flying Snake, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, fly: 2.5, swim: 0, quality: militia, size: tiny, glyph: snake}
- {name: Flying Sword, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: construct, cr: 0.25, move: 0.5, fly: 2, quality: militia, size: small, tags: [fearless],
  immune: [poison, psychic], glyph: construct}
- {name: Frog, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, swim: 0, quality: militia, size: tiny, glyph: lizard}
- {name: Frost Giant, mo: 15, ro: 13, pd: 14, mgo: 0, mgd: 14, steps: 5, kind: giant, cr: 8, traits: [ranged], move: 1.5, range: 75, quality: monstrous, size: huge,
  count: 1, hp: 138, tags: [reach], immune: [cold], glyph: giant}
- {name: Gargoyle, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: elemental, cr: 2, fly: 2.5, quality: veteran, count: 1, hp: 52, resistant: [physical], immune: [
    poison], glyph: elemental}
- {name: Gelatinous Cube, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: ooze, cr: 2, move: 0.5, quality: veteran, size: large, count: 1, hp: 84, tags: [fearless],
  damage: acid, glyph: ooze}
- {name: Ghast, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: undead, cr: 2, quality: veteran, count: 1, hp: 36, resistant: [necrotic], immune: [poison],
  glyph: undead}
- {name: Ghost, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: undead, cr: 4, move: 0.5, fly: 1.5, quality: veteran, count: 1, hp: 45, tags: [fearless],
  resistant: [physical, acid, fire, lightning, thunder], immune: [cold, necrotic, poison], damage: necrotic, spells: [horrifying-visage-60-ft-cone], glyph: ghost}
- {name: Ghoul, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: undead, cr: 1, immune: [poison], glyph: undead}
- {name: Giant Ape, mo: 15, ro: 13, pd: 13, mgo: 0, mgd: 13, steps: 5, kind: beast, cr: 7, traits: [ranged], move: 1.5, climb: 0, range: 25, quality: monstrous, size: huge,
  count: 1, hp: 157, tags: [reach], glyph: beast}
- {name: Giant Badger, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, quality: militia, glyph: bear}
- {name: Giant Bat, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 0.5, fly: 2.5, quality: militia, size: large, count: 1, hp: 22, glyph: bat}
- {name: Giant Boar, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 1.5, quality: veteran, size: large, count: 1, hp: 42, tags: [charge],
  glyph: beast}
- {name: Giant Centipede, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, climb: 0, quality: militia, size: small, glyph: spider}
- {name: Giant Constrictor Snake, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, swim: 0, quality: veteran, size: huge, count: 1, hp: 60, tags: [
    reach], glyph: snake}
- {name: Giant Crab, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, swim: 0, quality: militia, glyph: spider}
- {name: Giant Crocodile, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: beast, cr: 5, swim: 1, quality: monstrous, size: huge, count: 1, hp: 85, tags: [
    reach], glyph: lizard}
- {name: Giant Eagle, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 0.5, fly: 3.5, size: large, count: 1, hp: 26, glyph: bird}
- {name: Giant Elk, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 2.5, quality: veteran, size: huge, count: 1, hp: 42, tags: [reach, charge],
  glyph: beast}
- {name: Giant Fire Beetle, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, quality: militia, size: small, glyph: spider}
- {name: Giant Fly, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, level: 1, fly: 2.5, quality: militia, size: large, count: 1, hp: 19, glyph: spider}
- {name: Giant Frog, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, swim: 0, quality: militia, glyph: lizard}
- {name: Giant Goat, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 1.5, quality: militia, size: large, count: 1, hp: 19, tags: [charge],
  glyph: beast}
- {name: Giant Hyena, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 2, size: large, count: 1, hp: 45, glyph: wolf}
- {name: Giant Lizard, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, climb: 0, quality: militia, size: large, count: 1, hp: 19, glyph: lizard}
- {name: Giant Octopus, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 0.5, swim: 2, size: large, count: 1, hp: 52, tags: [reach], glyph: tentacle}
- {name: Giant Owl, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 0.5, fly: 2.5, quality: militia, size: large, count: 1, hp: 19, glyph: bird}
- {name: Giant Poisonous Snake, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, swim: 0, quality: militia, tags: [reach], glyph: snake}
- {name: Giant Rat, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, quality: militia, size: small, tags: [pack-tactics], glyph: beast}
- {name: Giant Scorpion, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: beast, cr: 3, move: 1.5, quality: veteran, size: large, count: 1, hp: 52, glyph: spider}
- {name: Giant Sea Horse, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 0.5, swim: 1, quality: militia, size: large, count: 1, hp: 16,
  tags: [charge], glyph: fish}
- {name: Giant Shark, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: beast, cr: 5, move: 0.5, swim: 1.5, quality: monstrous, size: huge, count: 1, hp: 126,
  glyph: fish}
- {name: Giant Spider, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, climb: 0, size: large, count: 1, hp: 26, glyph: spider}
- {name: Giant Toad, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 0.5, swim: 1, size: large, count: 1, hp: 39, glyph: lizard}
- {name: Giant Vulture, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 0.5, fly: 2.5, size: large, count: 1, hp: 22, tags: [pack-tactics],
  glyph: bird}
- {name: Giant Wasp, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 0.5, fly: 2, quality: militia, glyph: spider}
- {name: Giant Weasel, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 1.5, quality: militia, glyph: beast}
- {name: Giant Wolf Spider, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 1.5, climb: 0, quality: militia, glyph: spider}
- {name: Gibbering Mouther, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: aberration, cr: 2, move: 0.5, swim: 0, quality: veteran, count: 1, hp: 67, glyph: eye}
- {name: Glabrezu, mo: 16, ro: 0, pd: 15, mgo: 15, mgd: 17, steps: 5, kind: fiend, cr: 9, traits: [caster, magic-resistance], move: 1.5, quality: monstrous, size: large,
  count: 1, hp: 157, tags: [reach], resistant: [physical, cold, fire, lightning], immune: [poison], spells: [darkness], glyph: fiend}
- {name: Gladiator, mo: 13, ro: 6, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: humanoid, cr: 5, traits: [harassing], range: 25, quality: monstrous, count: 1, hp: 112,
  glyph: sword}
- {name: Gnoll, mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [ranged], range: 200, quality: militia, glyph: wolf}
- {name: 'Gnome, Deep (Svirfneblin)', mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [harassing, caster], move: 0.5, range: 25, quality: militia,
  size: small, glyph: sword}
- {name: Goat, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 1.5, quality: militia, tags: [charge], glyph: beast}
- {name: Goblin (SRD), mo: 6, ro: 4, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.25, traits: [ranged], range: 100, quality: militia, size: small, glyph: goblin}
- {name: Gold Dragon Wyrmling, mo: 11, ro: 0, pd: 10, mgo: 12, mgd: 10, steps: 4, kind: dragon, cr: 3, traits: [caster, area], fly: 2.5, swim: 0, quality: veteran,
  count: 1, hp: 60, immune: [fire], spells: [fire-breath-15-ft-cone], glyph: dragon}
- {name: Gorgon, mo: 13, ro: 0, pd: 13, mgo: 12, mgd: 12, steps: 4, kind: monstrosity, cr: 5, traits: [caster, area, armoured], move: 1.5, quality: monstrous, size: large,
  count: 1, hp: 114, tags: [charge], spells: [petrifying-breath-force-30-ft-cone], glyph: claw}
- {name: Gray Ooze, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: ooze, cr: 0.5, move: 0.5, climb: 0, quality: militia, tags: [fearless], resistant: [acid,
    cold, fire], glyph: ooze}
- {name: Green Dragon Wyrmling, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: dragon, cr: 2, traits: [caster, area], fly: 2.5, swim: 0, quality: veteran,
  count: 1, hp: 38, immune: [poison], spells: [poison-breath-15-ft-cone], glyph: dragon}
- {name: Green Hag, mo: 11, ro: 0, pd: 10, mgo: 11, mgd: 10, steps: 4, kind: fey, cr: 3, traits: [caster], quality: veteran, count: 1, hp: 82, glyph: wizard}
- {name: Grick, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, climb: 0, quality: veteran, count: 1, hp: 27, resistant: [physical], glyph: tentacle}
- {name: Griffon, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, fly: 3.5, quality: veteran, size: large, count: 1, hp: 59, glyph: bird}
- {name: Grimlock, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.25, quality: militia, glyph: sword}
- {name: Guard, mo: 5, ro: 2, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, traits: [harassing], range: 25, quality: militia, glyph: spear}
- {name: Guardian Naga, mo: 17, ro: 8, pd: 16, mgo: 16, mgd: 15, steps: 5, kind: monstrosity, cr: 10, traits: [harassing, caster, area, armoured], move: 1.5, range: 25,
  quality: monstrous, size: large, count: 1, hp: 127, tags: [reach, medic], immune: [poison], smite: radiant, spells: [bestow-curse, flame-strike], glyph: snake}
- {name: Gynosphinx, mo: 17, ro: 0, pd: 16, mgo: 17, mgd: 16, steps: 5, kind: monstrosity, cr: 11, traits: [caster], move: 1.5, fly: 2.5, quality: monstrous, size: large,
  count: 1, hp: 136, tags: [fearless], resistant: [physical], immune: [psychic], spells: [darkness], glyph: cat}
- {name: Half-Red Dragon Veteran, mo: 13, ro: 11, pd: 13, mgo: 12, mgd: 12, steps: 4, kind: humanoid, cr: 5, traits: [ranged, caster, area, armoured], range: 125,
  quality: monstrous, count: 1, hp: 65, resistant: [fire], spells: [fire-breath-15-ft-cone], glyph: sword}
- {name: Harpy, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: monstrosity, cr: 1, move: 0.5, fly: 1.5, glyph: bird}
- {name: Hawk, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 2.5, quality: militia, size: tiny, glyph: bird}
- {name: Hell Hound, mo: 11, ro: 0, pd: 10, mgo: 12, mgd: 10, steps: 4, kind: fiend, cr: 3, traits: [caster, area], move: 2, quality: veteran, count: 1, hp: 45, tags: [
    pack-tactics], immune: [fire], spells: [fire-breath-15-ft-cone], glyph: wolf}
- {name: Hezrou, mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 16, steps: 5, kind: fiend, cr: 8, traits: [magic-resistance], quality: monstrous, size: large, count: 1, hp: 136,
  resistant: [physical, cold, fire, lightning], immune: [poison], glyph: fiend}
- {name: Hill Giant (SRD), mo: 13, ro: 11, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: giant, cr: 5, traits: [ranged], move: 1.5, range: 75, quality: monstrous, size: huge,
  count: 1, hp: 105, tags: [reach], glyph: giant}
- {name: Hippogriff, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: monstrosity, cr: 1, move: 1.5, fly: 2.5, size: large, count: 1, hp: 19, glyph: bird}
- {name: Hobgoblin, mo: 7, ro: 5, pd: 7, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [ranged, armoured], range: 200, quality: militia, glyph: orc}
- {name: Homunculus, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: construct, cr: 0, move: 0.5, fly: 1.5, quality: militia, size: tiny, immune: [poison], glyph: construct}
- {name: Horned Devil, mo: 17, ro: 15, pd: 17, mgo: 0, mgd: 18, steps: 5, kind: fiend, cr: 11, traits: [ranged, armoured, magic-resistance], move: 0.5, fly: 2.5,
  range: 50, quality: monstrous, size: large, count: 1, hp: 178, tags: [reach], resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Hunter Shark, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 0.5, swim: 1, quality: veteran, size: large, count: 1, hp: 45, glyph: fish}
- {name: Hydra, mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 14, steps: 5, kind: monstrosity, cr: 8, swim: 0, quality: monstrous, size: huge, count: 1, hp: 172, tags: [reach],
  glyph: snake}
- {name: Hyena, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 2, quality: militia, tags: [pack-tactics], glyph: wolf}
- {name: Ice Devil, mo: 19, ro: 0, pd: 18, mgo: 18, mgd: 19, steps: 6, kind: fiend, cr: 14, traits: [caster, armoured, magic-resistance], move: 1.5, quality: monstrous,
  size: large, count: 1, hp: 180, tags: [reach], resistant: [physical], immune: [cold, fire, poison], spells: [wall-of-ice], glyph: fiend}
- {name: Ice Mephit, mo: 7, ro: 0, pd: 6, mgo: 12, mgd: 6, steps: 3, kind: elemental, cr: 0.5, traits: [caster, area], fly: 1, quality: militia, size: small, immune: [
    cold, poison], vulnerable: [fire], spells: [frost-breath-cold-15-ft-cone, fog-cloud], glyph: elemental}
- {name: Imp, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 10, steps: 3, kind: fiend, cr: 1, traits: [magic-resistance], move: 0.5, fly: 1.5, size: tiny, resistant: [physical,
    cold], immune: [fire, poison], glyph: fiend}
- {name: Invisible Stalker, mo: 14, ro: 0, pd: 13, mgo: 0, mgd: 13, steps: 4, kind: elemental, cr: 6, move: 2, fly: 2, quality: monstrous, count: 1, hp: 104, resistant: [
    physical], immune: [poison], glyph: elemental}
- {name: Iron Golem, mo: 20, ro: 0, pd: 20, mgo: 19, mgd: 20, steps: 6, kind: construct, cr: 16, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  quality: monstrous, size: large, count: 1, hp: 210, tags: [reach, fearless], resistant: [physical], immune: [fire, poison, psychic], spells: [poison-breath-15-ft-cone],
  glyph: construct}
- {name: Jackal, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 1.5, quality: militia, size: small, tags: [pack-tactics], glyph: wolf}
- {name: Killer Whale, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: beast, cr: 3, move: 0.5, swim: 2, quality: veteran, size: huge, count: 1, hp: 90, glyph: fish}
- {name: Knight, mo: 11, ro: 9, pd: 11, mgo: 0, mgd: 10, steps: 4, kind: humanoid, cr: 3, traits: [ranged, armoured], range: 125, quality: veteran, count: 1, hp: 52,
  tags: [leader], glyph: shield}
- {name: Kobold, mo: 5, ro: 3, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, traits: [ranged], range: 50, quality: militia, size: small, tags: [pack-tactics],
  glyph: lizard}
- {name: Kraken, mo: 20, ro: 0, pd: 20, mgo: 0, mgd: 20, steps: 7, kind: monstrosity, cr: 23, traits: [accurate, armoured], move: 0.5, swim: 2, quality: monstrous,
  size: gargantuan, count: 1, hp: 472, tags: [reach, siege, fearless], resistant: [physical], immune: [lightning], glyph: tentacle}
- {name: Lamia, mo: 12, ro: 0, pd: 11, mgo: 12, mgd: 11, steps: 4, kind: monstrosity, cr: 4, traits: [caster], quality: veteran, size: large, count: 1, hp: 97, glyph: claw}
- {name: Lemure, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: fiend, cr: 0, move: 0.5, quality: militia, tags: [fearless], resistant: [cold], immune: [fire,
    poison], glyph: fiend}
- {name: Lich, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: undead, cr: 21, traits: [caster, area, accurate, magic-resistance], quality: monstrous, count: 1,
  hp: 135, tags: [fearless], resistant: [physical, cold, lightning, necrotic], immune: [poison], damage: cold, smite: cold, spells: [thunderwave, fireball, cloudkill],
  glyph: undead}
- {name: Lion, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 2, size: large, count: 1, hp: 26, tags: [pack-tactics, charge], glyph: cat}
- {name: Lizard, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, climb: 0, quality: militia, size: tiny, glyph: lizard}
- {name: Lizardfolk, mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [harassing], swim: 0, range: 25, quality: militia, glyph: lizard}
- {name: Mage, mo: 14, ro: 7, pd: 13, mgo: 13, mgd: 13, steps: 4, kind: humanoid, cr: 6, traits: [harassing, caster, area], range: 25, quality: monstrous, count: 1,
  hp: 40, smite: fire, spells: [fireball, ice-storm, cone-of-cold], glyph: wizard}
- {name: Magma Mephit, mo: 7, ro: 0, pd: 6, mgo: 12, mgd: 6, steps: 3, kind: elemental, cr: 0.5, traits: [caster, area], fly: 1, quality: militia, size: small, immune: [
    fire, poison], vulnerable: [cold], spells: [fire-breath-15-ft-cone], glyph: elemental}
- {name: Magmin, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: elemental, cr: 0.5, quality: militia, size: small, resistant: [physical], immune: [fire], damage: fire,
  glyph: elemental}
- {name: Mammoth, mo: 14, ro: 0, pd: 13, mgo: 0, mgd: 13, steps: 4, kind: beast, cr: 6, move: 1.5, quality: monstrous, size: huge, count: 1, hp: 126, tags: [reach,
    charge], glyph: elephant}
- {name: Manticore, mo: 11, ro: 9, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, traits: [ranged], fly: 2, range: 75, quality: veteran, size: large,
  count: 1, hp: 68, glyph: cat}
- {name: Marilith, mo: 20, ro: 0, pd: 19, mgo: 0, mgd: 20, steps: 6, kind: fiend, cr: 16, traits: [armoured, magic-resistance], move: 1.5, quality: monstrous, size: large,
  count: 1, hp: 189, tags: [reach], resistant: [physical, cold, fire, lightning], immune: [poison], glyph: fiend}
- {name: Mastiff, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 1.5, quality: militia, glyph: wolf}
- {name: Medusa, mo: 14, ro: 12, pd: 13, mgo: 0, mgd: 13, steps: 4, kind: monstrosity, cr: 6, traits: [ranged], range: 200, quality: monstrous, count: 1, hp: 127,
  glyph: snake}
- {name: Merfolk, mo: 5, ro: 2, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, traits: [harassing], move: 0.5, swim: 1, range: 25, quality: militia,
  glyph: fish}
- {name: Merrow, mo: 10, ro: 5, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, traits: [harassing], move: 0.5, swim: 1, range: 25, quality: veteran, size: large,
  count: 1, hp: 45, glyph: fish}
- {name: Mimic, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, move: 0.5, quality: veteran, count: 1, hp: 58, immune: [acid], glyph: claw}
- {name: Minotaur, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, move: 1.5, quality: veteran, size: large, count: 1, hp: 76, tags: [
    charge], glyph: ogre}
- {name: Minotaur Skeleton, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: undead, cr: 2, move: 1.5, quality: veteran, size: large, count: 1, hp: 67, tags: [
    charge], immune: [poison], glyph: undead}
- {name: Mule, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 1.5, quality: militia, glyph: horse}
- {name: Mummy, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: undead, cr: 3, move: 0.5, quality: veteran, count: 1, hp: 58, tags: [fearless], resistant: [
    physical], immune: [necrotic, poison], vulnerable: [fire], glyph: undead}
- {name: Mummy Lord, mo: 19, ro: 0, pd: 18, mgo: 19, mgd: 20, steps: 6, kind: undead, cr: 15, traits: [caster, area, magic-resistance], move: 0.5, quality: monstrous,
  count: 1, hp: 97, tags: [fearless], resistant: [physical], immune: [necrotic, poison], vulnerable: [fire], smite: radiant, spells: [insect-plague], glyph: undead}
- {name: Nalfeshnee, mo: 18, ro: 0, pd: 18, mgo: 0, mgd: 19, steps: 6, kind: fiend, cr: 13, traits: [armoured, magic-resistance], move: 0.5, fly: 1, quality: monstrous,
  size: large, count: 1, hp: 184, tags: [reach], resistant: [physical, cold, fire, lightning], immune: [poison], glyph: fiend}
- {name: Night Hag, mo: 13, ro: 0, pd: 12, mgo: 12, mgd: 14, steps: 4, kind: fiend, cr: 5, traits: [caster, magic-resistance], quality: monstrous, count: 1, hp: 112,
  resistant: [physical, cold, fire], glyph: wizard}
- {name: Nightmare, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: fiend, cr: 3, move: 2.5, fly: 4, quality: veteran, size: large, count: 1, hp: 68, immune: [
    fire], glyph: horse}
- {name: Noble, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, quality: militia, glyph: crown}
- {name: Ochre Jelly, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: ooze, cr: 2, move: 0.5, climb: 0, quality: veteran, size: large, count: 1, hp: 45, tags: [
    fearless], resistant: [acid], immune: [lightning], glyph: ooze}
- {name: Octopus, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, swim: 0.5, quality: militia, size: small, glyph: tentacle}
- {name: Ogre (SRD), mo: 10, ro: 5, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: giant, cr: 2, traits: [harassing], move: 1.5, range: 25, quality: veteran, size: large,
  count: 1, hp: 59, glyph: ogre}
- {name: Ogre Zombie, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: undead, cr: 2, quality: veteran, size: large, count: 1, hp: 85, immune: [poison], glyph: undead}
- {name: Oni, mo: 15, ro: 0, pd: 13, mgo: 14, mgd: 13, steps: 5, kind: giant, cr: 7, traits: [caster, area], fly: 1, quality: monstrous, size: large, count: 1, hp: 110,
  tags: [reach], spells: [darkness, cone-of-cold], glyph: ogre}
- {name: Orc (SRD), mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [harassing], range: 25, quality: militia, glyph: orc}
- {name: Otyugh, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: aberration, cr: 5, quality: monstrous, size: large, count: 1, hp: 114, tags: [reach], glyph: tentacle}
- {name: Owl, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 2.5, quality: militia, size: tiny, glyph: bird}
- {name: Owlbear, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, move: 1.5, quality: veteran, size: large, count: 1, hp: 59, glyph: bear}
- {name: Panther, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 2, climb: 0, quality: militia, tags: [charge], glyph: cat}
- {name: Pegasus, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: celestial, cr: 2, move: 2.5, fly: 4, quality: veteran, size: large, count: 1, hp: 59, glyph: horse}
- {name: Phase Spider, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, climb: 0, quality: veteran, size: large, count: 1, hp: 32, glyph: spider}
- {name: Pit Fiend, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 6, kind: fiend, cr: 20, traits: [caster, area, accurate, armoured, magic-resistance], fly: 2.5,
  quality: monstrous, size: large, count: 1, hp: 300, tags: [reach], resistant: [physical, cold], immune: [fire, poison], spells: [fireball, wall-of-fire], glyph: fiend}
- {name: Planetar, mo: 20, ro: 0, pd: 19, mgo: 19, mgd: 20, steps: 6, kind: celestial, cr: 16, traits: [caster, area, accurate, armoured, magic-resistance], move: 1.5,
  fly: 5.5, quality: monstrous, size: large, count: 1, hp: 200, tags: [medic, fearless], resistant: [physical, radiant], spells: [blade-barrier, flame-strike, insect-plague],
  glyph: angel}
- {name: Plesiosaurus, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 0.5, swim: 1, quality: veteran, size: large, count: 1, hp: 68, tags: [
    reach], glyph: fish}
- {name: Poisonous Snake, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, swim: 0, quality: militia, size: tiny, glyph: snake}
- {name: Polar Bear, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 1.5, swim: 0, quality: veteran, size: large, count: 1, hp: 42, glyph: bear}
- {name: Pony, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 1.5, quality: militia, glyph: horse}
- {name: Priest, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: humanoid, cr: 2, traits: [caster], quality: veteran, count: 1, hp: 27, tags: [medic], smite: radiant,
  glyph: cleric}
- {name: Pseudodragon, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 8, steps: 3, kind: dragon, cr: 0.25, traits: [magic-resistance], move: 0.5, fly: 2.5, quality: militia, size: tiny,
  glyph: dragon}
- {name: Purple Worm, mo: 19, ro: 0, pd: 19, mgo: 0, mgd: 18, steps: 6, kind: monstrosity, cr: 15, traits: [armoured], move: 2, quality: monstrous, size: gargantuan,
  count: 1, hp: 247, tags: [reach], glyph: snake}
- {name: Quasit, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 10, steps: 3, kind: fiend, cr: 1, traits: [magic-resistance], move: 1.5, size: tiny, resistant: [physical, cold,
    fire, lightning], immune: [poison], glyph: fiend}
- {name: Quipper, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, swim: 1, quality: militia, size: tiny, glyph: fish}
- {name: Rakshasa, mo: 18, ro: 0, pd: 17, mgo: 18, mgd: 17, steps: 6, kind: fiend, cr: 13, traits: [caster], move: 1.5, quality: monstrous, count: 1, hp: 110, resistant: [
    physical], glyph: cat}
- {name: Rat, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, quality: militia, size: tiny, glyph: beast}
- {name: Raven, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 2, quality: militia, size: tiny, glyph: bird}
- {name: Red Dragon Wyrmling, mo: 12, ro: 0, pd: 11, mgo: 12, mgd: 11, steps: 4, kind: dragon, cr: 4, traits: [caster, area], fly: 2.5, climb: 0, quality: veteran,
  count: 1, hp: 75, immune: [fire], spells: [fire-breath-15-ft-cone], glyph: dragon}
- {name: Reef Shark, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 0.5, swim: 1, quality: militia, tags: [pack-tactics], glyph: fish}
- {name: Remorhaz, mo: 18, ro: 0, pd: 16, mgo: 0, mgd: 16, steps: 5, kind: monstrosity, cr: 11, traits: [accurate], quality: monstrous, size: huge, count: 1, hp: 195,
  tags: [reach], immune: [cold, fire], glyph: snake}
- {name: Rhinoceros, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 1.5, quality: veteran, size: large, count: 1, hp: 45, tags: [charge],
  glyph: elephant}
- {name: Riding Horse, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 2.5, quality: militia, size: large, count: 1, hp: 13, glyph: horse}
- {name: Roc, mo: 18, ro: 0, pd: 16, mgo: 0, mgd: 16, steps: 5, kind: monstrosity, cr: 11, traits: [accurate], move: 0.5, fly: 5.5, quality: monstrous, size: gargantuan,
  count: 1, hp: 248, tags: [reach], glyph: bird}
- {name: Roper, mo: 13, ro: 0, pd: 14, mgo: 0, mgd: 12, steps: 4, kind: monstrosity, cr: 5, traits: [heavily-armoured], move: 0.5, climb: 0, quality: monstrous, size: large,
  count: 1, hp: 93, glyph: tentacle}
- {name: Rug of Smothering, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: construct, cr: 2, move: 0.5, quality: veteran, size: large, count: 1, hp: 33, tags: [
    fearless], immune: [poison, psychic], glyph: construct}
- {name: Rust Monster, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: monstrosity, cr: 0.5, move: 1.5, quality: militia, glyph: claw}
- {name: Saber-Toothed Tiger, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 1.5, quality: veteran, size: large, count: 1, hp: 52, tags: [
    charge], glyph: cat}
- {name: Sahuagin, mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [harassing], swim: 0.5, range: 25, quality: militia, glyph: fish}
- {name: Salamander, mo: 13, ro: 6, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, traits: [harassing], range: 25, quality: monstrous, size: large, count: 1,
  hp: 90, tags: [reach], resistant: [physical], immune: [fire], vulnerable: [cold], glyph: snake}
- {name: Satyr, mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 8, steps: 3, kind: fey, cr: 0.5, traits: [ranged, magic-resistance], move: 1.5, range: 100, quality: militia, glyph: fey}
- {name: Scorpion, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, quality: militia, size: tiny, glyph: spider}
- {name: Scout, mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [ranged], range: 200, quality: militia, glyph: scout}
- {name: Sea Hag, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: fey, cr: 2, swim: 0.5, quality: veteran, count: 1, hp: 52, glyph: wizard}
- {name: Sea Horse, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, swim: 0, quality: militia, size: tiny, glyph: fish}
- {name: Shadow, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: undead, cr: 0.5, move: 1.5, quality: militia, tags: [fearless], resistant: [physical, acid,
    cold, fire, lightning, thunder], immune: [necrotic, poison], vulnerable: [radiant], damage: necrotic, glyph: ghost}
- {name: Shambling Mound, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: plant, cr: 5, move: 0.5, swim: 0, quality: monstrous, size: large, count: 1, hp: 136,
  resistant: [cold, fire], immune: [lightning], glyph: plant}
- {name: Shield Guardian, mo: 15, ro: 0, pd: 13, mgo: 0, mgd: 13, steps: 5, kind: construct, cr: 7, quality: monstrous, size: large, count: 1, hp: 142, tags: [fearless],
  immune: [poison], glyph: construct}
- {name: Shrieker, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: plant, cr: 0, move: 0.5, quality: militia, tags: [fearless], glyph: plant}
- {name: Silver Dragon Wyrmling, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: dragon, cr: 2, traits: [caster, area], fly: 2.5, quality: veteran, count: 1,
  hp: 45, immune: [cold], spells: [cold-breath-15-ft-cone], glyph: dragon}
- {name: Skeleton, mo: 6, ro: 4, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: undead, cr: 0.25, traits: [ranged], range: 100, quality: militia, immune: [poison], glyph: undead}
- {name: Solar, mo: 20, ro: 19, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: celestial, cr: 21, traits: [ranged, caster, area, accurate, heavily-armoured, magic-resistance],
  move: 2, fly: 7, range: 200, quality: monstrous, size: large, count: 1, hp: 243, tags: [medic, fearless], resistant: [physical, radiant], immune: [necrotic, poison],
  spells: [blade-barrier], glyph: angel}
- {name: Specter, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: undead, cr: 1, move: 0.5, fly: 2, resistant: [physical, acid, cold, fire, lightning, thunder],
  immune: [necrotic, poison], damage: necrotic, glyph: ghost}
- {name: Spider, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, climb: 0, quality: militia, size: tiny, glyph: spider}
- {name: Spirit Naga, mo: 15, ro: 0, pd: 14, mgo: 15, mgd: 14, steps: 5, kind: monstrosity, cr: 8, traits: [caster, area], move: 1.5, quality: monstrous, size: large,
  count: 1, hp: 75, tags: [reach], immune: [poison], smite: cold, spells: [lightning-bolt], glyph: snake}
- {name: Sprite, mo: 6, ro: 4, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: fey, cr: 0.25, traits: [ranged], move: 0.5, fly: 1.5, range: 50, quality: militia, size: tiny,
  glyph: fey}
- {name: Spy, mo: 8, ro: 6, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: humanoid, cr: 1, traits: [ranged], range: 50, glyph: rogue}
- {name: Steam Mephit, mo: 6, ro: 0, pd: 6, mgo: 12, mgd: 6, steps: 3, kind: elemental, cr: 0.25, traits: [caster, area], fly: 1, quality: militia, size: small, immune: [
    fire, poison], spells: [steam-breath-fire-15-ft-cone], glyph: elemental}
- {name: Stirge, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 0.5, fly: 1.5, quality: militia, size: tiny, glyph: bat}
- {name: Stone Giant, mo: 15, ro: 13, pd: 13, mgo: 0, mgd: 13, steps: 5, kind: giant, cr: 7, traits: [ranged], move: 1.5, range: 75, quality: monstrous, size: huge,
  count: 1, hp: 126, tags: [reach], glyph: giant}
- {name: Stone Golem, mo: 17, ro: 0, pd: 15, mgo: 16, mgd: 17, steps: 5, kind: construct, cr: 10, traits: [caster, magic-resistance], quality: monstrous, size: large,
  count: 1, hp: 178, tags: [fearless], resistant: [physical], immune: [poison, psychic], spells: [slow], glyph: construct}
- {name: Storm Giant (SRD), mo: 19, ro: 17, pd: 17, mgo: 18, mgd: 17, steps: 6, kind: giant, cr: 13, traits: [ranged, caster, area, accurate], move: 2, swim: 0, range: 75,
  quality: monstrous, size: huge, count: 1, hp: 230, tags: [reach], resistant: [cold], immune: [lightning, thunder], spells: [lightning-strike-10-ft-circle-167-yd],
  glyph: giant}
- {name: Succubus/Incubus, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: fiend, cr: 4, fly: 2.5, quality: veteran, count: 1, hp: 66, resistant: [physical,
    cold, fire, lightning, poison], glyph: fiend}
- {name: Swarm of Bats, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 0.5, fly: 1, quality: militia, tags: [fearless], resistant: [
    physical], glyph: swarm}
- {name: Swarm of Insects, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 0.5, climb: 0, quality: militia, tags: [fearless], resistant: [
    physical], glyph: swarm}
- {name: Swarm of Poisonous Snakes, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, swim: 0, quality: veteran, count: 1, hp: 36, tags: [fearless],
  resistant: [physical], glyph: swarm}
- {name: Swarm of Quippers, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 0.5, swim: 1, tags: [fearless], resistant: [physical], glyph: swarm}
- {name: Swarm of Rats, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, quality: militia, tags: [fearless], resistant: [physical], glyph: swarm}
- {name: Swarm of Ravens, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 0.5, fly: 2, quality: militia, tags: [fearless], resistant: [
    physical], glyph: swarm}
- {name: Tarrasque, mo: 20, ro: 0, pd: 20, mgo: 0, mgd: 20, steps: 7, kind: monstrosity, cr: 30, traits: [accurate, heavily-armoured, magic-resistance], move: 1.5,
  quality: monstrous, size: gargantuan, count: 1, hp: 676, tags: [reach, siege, fearless], resistant: [physical], immune: [fire, poison], spells: [frightful-presence-120-ft-cone],
  glyph: claw}
- {name: Thug, mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [ranged], range: 125, quality: militia, tags: [pack-tactics], glyph: mace}
- {name: Tiger, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 1.5, size: large, count: 1, hp: 37, tags: [charge], glyph: cat}
- {name: Treant, mo: 16, ro: 14, pd: 15, mgo: 0, mgd: 15, steps: 5, kind: plant, cr: 9, traits: [ranged], range: 50, quality: monstrous, size: huge, count: 1, hp: 138,
  tags: [siege], resistant: [physical], vulnerable: [fire], glyph: plant}
- {name: Tribal Warrior, mo: 5, ro: 2, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, traits: [harassing], range: 25, quality: militia, tags: [pack-tactics],
  glyph: spear}
- {name: Triceratops, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: beast, cr: 5, move: 2, quality: monstrous, size: huge, count: 1, hp: 95, tags: [charge],
  glyph: lizard}
- {name: Troll, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: giant, cr: 5, quality: monstrous, size: large, count: 1, hp: 84, glyph: troll}
- {name: Tyrannosaurus Rex, mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 14, steps: 5, kind: beast, cr: 8, move: 2, quality: monstrous, size: huge, count: 1, hp: 136, tags: [
    reach], glyph: lizard}
- {name: Unicorn, mo: 13, ro: 0, pd: 12, mgo: 12, mgd: 14, steps: 4, kind: celestial, cr: 5, traits: [caster, magic-resistance], move: 2, quality: monstrous, size: large,
  count: 1, hp: 67, tags: [charge, medic], immune: [poison], glyph: horse}
- {name: Vampire, mo: 18, ro: 0, pd: 17, mgo: 0, mgd: 19, steps: 6, kind: undead, cr: 13, traits: [magic-resistance], quality: monstrous, count: 1, hp: 144, resistant: [
    physical, necrotic], glyph: undead}
- {name: Vampire Spawn, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: undead, cr: 5, quality: monstrous, count: 1, hp: 82, resistant: [physical, necrotic],
  glyph: undead}
- {name: Veteran, mo: 11, ro: 9, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: humanoid, cr: 3, traits: [ranged], range: 125, quality: veteran, count: 1, hp: 58, glyph: sword}
- {name: Violet Fungus, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: plant, cr: 0.25, move: 0.5, quality: militia, tags: [reach, fearless], damage: necrotic,
  glyph: plant}
- {name: Vrock, mo: 14, ro: 0, pd: 13, mgo: 0, mgd: 15, steps: 4, kind: fiend, cr: 6, traits: [magic-resistance], move: 1.5, fly: 2.5, quality: monstrous, size: large,
  count: 1, hp: 104, resistant: [physical, cold, fire, lightning], immune: [poison], glyph: fiend}
- {name: Vulture, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 2, quality: militia, tags: [pack-tactics], glyph: bird}
- {name: Warhorse, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 2.5, quality: militia, size: large, count: 1, hp: 19, tags: [charge],
  glyph: horse}
- {name: Warhorse Skeleton, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: undead, cr: 0.5, move: 2.5, quality: militia, size: large, count: 1, hp: 22, immune: [
    poison], glyph: undead}
- {name: Water Elemental, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, swim: 3, quality: monstrous, size: large, count: 1, hp: 114, resistant: [
    physical, acid], immune: [poison], glyph: elemental}
- {name: Weasel, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, quality: militia, size: tiny, glyph: beast}
- {name: Werebear, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: humanoid, cr: 5, quality: monstrous, count: 1, hp: 135, resistant: [physical], glyph: bear}
- {name: Wereboar, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: humanoid, cr: 4, quality: veteran, count: 1, hp: 78, tags: [charge], resistant: [physical],
  glyph: sword}
- {name: Wererat, mo: 10, ro: 8, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: humanoid, cr: 2, traits: [ranged], range: 50, quality: veteran, count: 1, hp: 33, resistant: [
    physical], glyph: sword}
- {name: Weretiger, mo: 12, ro: 10, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: humanoid, cr: 4, traits: [ranged], range: 200, quality: veteran, count: 1, hp: 120, tags: [
    charge], resistant: [physical], glyph: cat}
- {name: Werewolf, mo: 11, ro: 5, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: humanoid, cr: 3, traits: [harassing], range: 25, quality: veteran, count: 1, hp: 58, resistant: [
    physical], glyph: wolf}
- {name: White Dragon Wyrmling, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: dragon, cr: 2, traits: [caster, area], fly: 2.5, swim: 0, quality: veteran,
  count: 1, hp: 32, immune: [cold], spells: [cold-breath-15-ft-cone], glyph: dragon}
- {name: Wight, mo: 11, ro: 9, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: undead, cr: 3, traits: [ranged], range: 200, quality: veteran, count: 1, hp: 45, resistant: [
    physical, necrotic], immune: [poison], glyph: undead}
- {name: Will-o'-Wisp, mo: 10, ro: 0, pd: 10, mgo: 0, mgd: 9, steps: 3, kind: undead, cr: 2, traits: [armoured], move: 0.5, fly: 2, quality: veteran, size: tiny,
  count: 1, hp: 22, resistant: [physical, acid, cold, fire, necrotic, thunder], immune: [lightning, poison], damage: lightning, glyph: ghost}
- {name: Winter Wolf, mo: 11, ro: 0, pd: 10, mgo: 12, mgd: 10, steps: 4, kind: monstrosity, cr: 3, traits: [caster, area], move: 2, quality: veteran, size: large,
  count: 1, hp: 75, tags: [pack-tactics], immune: [cold], spells: [cold-breath-15-ft-cone], glyph: wolf}
- {name: Wolf, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 1.5, quality: militia, tags: [pack-tactics], glyph: wolf}
- {name: Worg, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: monstrosity, cr: 0.5, move: 2, quality: militia, size: large, count: 1, hp: 26, glyph: wolf}
- {name: Wraith, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: undead, cr: 5, move: 0.5, fly: 2.5, quality: monstrous, count: 1, hp: 67, resistant: [physical,
    acid, cold, fire, lightning, thunder], immune: [necrotic, poison], damage: necrotic, glyph: ghost}
- {name: Wyvern, mo: 14, ro: 0, pd: 13, mgo: 0, mgd: 13, steps: 4, kind: dragon, cr: 6, move: 0.5, fly: 3.5, quality: monstrous, size: large, count: 1, hp: 110, tags: [
    reach], glyph: dragon}
- {name: Xorn, mo: 13, ro: 0, pd: 13, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, traits: [armoured], move: 0.5, quality: monstrous, count: 1, hp: 73, resistant: [
    physical], glyph: elemental}
- {name: Young Black Dragon, mo: 15, ro: 0, pd: 14, mgo: 14, mgd: 13, steps: 5, kind: dragon, cr: 7, traits: [caster, area, armoured], move: 1.5, fly: 3.5, swim: 0,
  quality: monstrous, size: large, count: 1, hp: 127, tags: [reach], immune: [acid], spells: [acid-breath-30-5-ft-line], glyph: dragon}
- {name: Young Blue Dragon, mo: 16, ro: 0, pd: 16, mgo: 15, mgd: 15, steps: 5, kind: dragon, cr: 9, traits: [caster, area, armoured], move: 1.5, fly: 3.5, quality: monstrous,
  size: large, count: 1, hp: 152, tags: [reach], immune: [lightning], spells: [lightning-breath-60-5-ft-line], glyph: dragon}
- {name: Young Brass Dragon, mo: 14, ro: 0, pd: 13, mgo: 13, mgd: 13, steps: 4, kind: dragon, cr: 6, traits: [caster, area], move: 1.5, fly: 3.5, quality: monstrous,
  size: large, count: 1, hp: 110, tags: [reach], immune: [fire], spells: [fire-breath-40-5-ft-line], glyph: dragon}
- {name: Young Bronze Dragon, mo: 15, ro: 0, pd: 15, mgo: 15, mgd: 14, steps: 5, kind: dragon, cr: 8, traits: [caster, area, armoured], move: 1.5, fly: 3.5, swim: 0,
  quality: monstrous, size: large, count: 1, hp: 142, tags: [reach], immune: [lightning], spells: [lightning-breath-60-5-ft-line], glyph: dragon}
- {name: Young Copper Dragon, mo: 15, ro: 0, pd: 13, mgo: 14, mgd: 13, steps: 5, kind: dragon, cr: 7, traits: [caster, area], move: 1.5, fly: 3.5, climb: 0, quality: monstrous,
  size: large, count: 1, hp: 119, tags: [reach], immune: [acid], spells: [acid-breath-40-5-ft-line], glyph: dragon}
- {name: Young Gold Dragon, mo: 17, ro: 0, pd: 16, mgo: 16, mgd: 15, steps: 5, kind: dragon, cr: 10, traits: [caster, area, armoured], move: 1.5, fly: 3.5, swim: 0,
  quality: monstrous, size: large, count: 1, hp: 178, tags: [reach], immune: [fire], spells: [fire-breath-30-ft-cone], glyph: dragon}
- {name: Young Green Dragon, mo: 15, ro: 0, pd: 15, mgo: 15, mgd: 14, steps: 5, kind: dragon, cr: 8, traits: [caster, area, armoured], move: 1.5, fly: 3.5, swim: 0,
  quality: monstrous, size: large, count: 1, hp: 136, tags: [reach], immune: [poison], spells: [poison-breath-30-ft-cone], glyph: dragon}
- {name: Young Red Dragon, mo: 17, ro: 0, pd: 16, mgo: 16, mgd: 15, steps: 5, kind: dragon, cr: 10, traits: [caster, area, armoured], move: 1.5, fly: 3.5, climb: 0,
  quality: monstrous, size: large, count: 1, hp: 178, tags: [reach], immune: [fire], spells: [fire-breath-30-ft-cone], glyph: dragon}
- {name: Young Silver Dragon, mo: 16, ro: 0, pd: 16, mgo: 15, mgd: 15, steps: 5, kind: dragon, cr: 9, traits: [caster, area, armoured], move: 1.5, fly: 3.5, quality: monstrous,
  size: large, count: 1, hp: 168, tags: [reach], immune: [cold], spells: [cold-breath-30-ft-cone], glyph: dragon}
- {name: Young White Dragon, mo: 14, ro: 0, pd: 13, mgo: 13, mgd: 13, steps: 4, kind: dragon, cr: 6, traits: [caster, area], move: 1.5, fly: 3.5, swim: 0, quality: monstrous,
  size: large, count: 1, hp: 133, tags: [reach], immune: [cold], spells: [cold-breath-30-ft-cone], glyph: dragon}
- {name: Zombie, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: undead, cr: 0.25, move: 0.5, quality: militia, immune: [poison], glyph: undead}
