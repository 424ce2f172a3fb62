# Written by `python -m warboard.importers.srd`: figures only.
# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast
# LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed
# under the Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode.
units:
- {name: Aboleth, mo: 17, ro: 0, pd: 15, mgo: 0, mgd: 15, steps: 5, kind: aberration, cr: 10, move: 0.5, swim: 1, quality: monstrous, size: large, count: 1, hp: 135,
  ac: 17, attacks: [{name: Tentacle, to_hit: 9, damage: '2d6+5 bludgeoning', times: 3}, {name: Tail, to_hit: 9, damage: '3d6+5 bludgeoning'}], tags: [reach, darkvision],
  glyph: tentacle}
- {name: Acolyte, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.25, traits: [caster], quality: militia, hp: 9, ac: 10, attacks: [{name: Club,
      to_hit: 2, damage: '1d4 bludgeoning'}], tags: [medic], smite: radiant, spells: [bless], glyph: cleric}
- {name: Adult Black Dragon, mo: 20, ro: 0, pd: 18, mgo: 18, mgd: 19, steps: 6, kind: dragon, cr: 14, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: huge, count: 1, hp: 195, ac: 19, attacks: [{name: Bite, to_hit: 11, damage: '2d10+6 piercing + 1d8 acid'},
    {name: Claw, to_hit: 11, damage: '2d6+6 slashing', times: 2}, {name: Tail, to_hit: 11, damage: '2d8+6 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [acid], spells: [frightful-presence-120-ft-cone, acid-breath], glyph: dragon}
- {name: Adult Blue Dragon, mo: 20, ro: 0, pd: 19, mgo: 19, mgd: 20, steps: 6, kind: dragon, cr: 16, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: huge, count: 1, hp: 225, ac: 19, attacks: [{name: Bite, to_hit: 12, damage: '2d10+7 piercing + 1d10 lightning'},
    {name: Claw, to_hit: 12, damage: '2d6+7 slashing', times: 2}, {name: Tail, to_hit: 12, damage: '2d8+7 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [lightning], spells: [frightful-presence-120-ft-cone, lightning-breath], glyph: dragon}
- {name: Adult Brass Dragon, mo: 19, ro: 0, pd: 18, mgo: 18, mgd: 19, steps: 6, kind: dragon, cr: 13, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: huge, count: 1, hp: 172, ac: 18, attacks: [{name: Bite, to_hit: 11, damage: '2d10+6 piercing'}, {name: Claw, to_hit: 11,
      damage: '2d6+6 slashing', times: 2}, {name: Tail, to_hit: 11, damage: '2d8+6 bludgeoning'}], tags: [reach, darkvision, frightful-presence], immune: [fire],
  spells: [frightful-presence-120-ft-cone, fire-breath-60-5-ft-line], glyph: dragon}
- {name: Adult Bronze Dragon, mo: 20, ro: 0, pd: 19, mgo: 19, mgd: 20, steps: 6, kind: dragon, cr: 15, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: huge, count: 1, hp: 212, ac: 19, attacks: [{name: Bite, to_hit: 12, damage: '2d10+7 piercing'}, {name: Claw,
      to_hit: 12, damage: '2d6+7 slashing', times: 2}, {name: Tail, to_hit: 12, damage: '2d8+7 bludgeoning'}], tags: [reach, darkvision, frightful-presence], immune: [
    lightning], spells: [frightful-presence-120-ft-cone, lightning-breath], glyph: dragon}
- {name: Adult Copper Dragon, mo: 20, ro: 0, pd: 18, mgo: 18, mgd: 19, steps: 6, kind: dragon, cr: 14, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, climb: 0, quality: monstrous, size: huge, count: 1, hp: 184, ac: 18, attacks: [{name: Bite, to_hit: 11, damage: '2d10+6 piercing'}, {name: Claw,
      to_hit: 11, damage: '2d6+6 slashing', times: 2}, {name: Tail, to_hit: 11, damage: '2d8+6 bludgeoning'}], tags: [reach, darkvision, frightful-presence], immune: [
    acid], spells: [frightful-presence-120-ft-cone, acid-breath], glyph: dragon}
- {name: Adult Gold Dragon, mo: 20, ro: 0, pd: 19, mgo: 20, mgd: 20, steps: 6, kind: dragon, cr: 17, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: huge, count: 1, hp: 256, ac: 19, attacks: [{name: Bite, to_hit: 14, damage: '2d10+8 piercing'}, {name: Claw,
      to_hit: 14, damage: '2d6+8 slashing', times: 2}, {name: Tail, to_hit: 14, damage: '2d8+8 bludgeoning'}], tags: [reach, darkvision, frightful-presence], immune: [
    fire], spells: [frightful-presence-120-ft-cone, fire-breath], glyph: dragon}
- {name: Adult Green Dragon, mo: 20, ro: 0, pd: 19, mgo: 19, mgd: 20, steps: 6, kind: dragon, cr: 15, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: huge, count: 1, hp: 207, ac: 19, attacks: [{name: Bite, to_hit: 11, damage: '2d10+6 piercing + 2d6 poison'},
    {name: Claw, to_hit: 11, damage: '2d6+6 slashing', times: 2}, {name: Tail, to_hit: 11, damage: '2d8+6 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [poison], spells: [frightful-presence-120-ft-cone, poison-breath], glyph: dragon}
- {name: Adult Red Dragon, mo: 20, ro: 0, pd: 19, mgo: 20, mgd: 20, steps: 6, kind: dragon, cr: 17, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, climb: 0, quality: monstrous, size: huge, count: 1, hp: 256, ac: 19, attacks: [{name: Bite, to_hit: 14, damage: '2d10+8 piercing + 2d6 fire'},
    {name: Claw, to_hit: 14, damage: '2d6+8 slashing', times: 2}, {name: Tail, to_hit: 14, damage: '2d8+8 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [fire], spells: [frightful-presence-120-ft-cone, fire-breath], glyph: dragon}
- {name: Adult Silver Dragon, mo: 20, ro: 0, pd: 19, mgo: 19, mgd: 20, steps: 6, kind: dragon, cr: 16, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: huge, count: 1, hp: 243, ac: 19, attacks: [{name: Bite, to_hit: 13, damage: '2d10+8 piercing'}, {name: Claw, to_hit: 13,
      damage: '2d6+8 slashing', times: 2}, {name: Tail, to_hit: 13, damage: '2d8+8 bludgeoning'}], tags: [reach, darkvision, frightful-presence], immune: [cold],
  spells: [frightful-presence-120-ft-cone, cold-breath], glyph: dragon}
- {name: Adult White Dragon, mo: 19, ro: 0, pd: 18, mgo: 18, mgd: 19, steps: 6, kind: dragon, cr: 13, traits: [caster, area, accurate, armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: huge, count: 1, hp: 200, ac: 18, attacks: [{name: Bite, to_hit: 11, damage: '2d10+6 piercing + 1d8 cold'},
    {name: Claw, to_hit: 11, damage: '2d6+6 slashing', times: 2}, {name: Tail, to_hit: 11, damage: '2d8+6 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [cold], spells: [frightful-presence-120-ft-cone, cold-breath], glyph: dragon}
- {name: Air Elemental, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, move: 0.5, fly: 4, quality: monstrous, size: large, count: 1, hp: 90,
  ac: 15, attacks: [{name: Slam, to_hit: 8, damage: '2d8+5 bludgeoning', times: 2}], tags: [darkvision], resistant: [physical, lightning, thunder], immune: [poison],
  glyph: elemental}
- {name: Ancient Black Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 21, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: gargantuan, count: 1, hp: 367, ac: 22, attacks: [{name: Bite, to_hit: 15, damage: '2d10+8 piercing + 2d8
        acid'}, {name: Claw, to_hit: 15, damage: '2d6+8 slashing', times: 2}, {name: Tail, to_hit: 15, damage: '2d8+8 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [acid], spells: [frightful-presence-120-ft-cone, acid-breath-90-10-ft-line], glyph: dragon}
- {name: Ancient Blue Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 23, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: gargantuan, count: 1, hp: 481, ac: 22, attacks: [{name: Bite, to_hit: 16, damage: '2d10+9 piercing + 2d10 lightning'},
    {name: Claw, to_hit: 16, damage: '2d6+9 slashing', times: 2}, {name: Tail, to_hit: 16, damage: '2d8+9 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [lightning], spells: [frightful-presence-120-ft-cone, lightning-breath-120-10-ft-line], glyph: dragon}
- {name: Ancient Brass Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 6, kind: dragon, cr: 20, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: gargantuan, count: 1, hp: 297, ac: 20, attacks: [{name: Bite, to_hit: 14, damage: '2d10+8 piercing'}, {name: Claw,
      to_hit: 14, damage: '2d6+8 slashing', times: 2}, {name: Tail, to_hit: 14, damage: '2d8+8 bludgeoning'}], tags: [reach, darkvision, frightful-presence], immune: [
    fire], spells: [frightful-presence-120-ft-cone, fire-breath-90-10-ft-line], glyph: dragon}
- {name: Ancient Bronze Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 22, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: gargantuan, count: 1, hp: 444, ac: 22, attacks: [{name: Bite, to_hit: 16, damage: '2d10+9 piercing'}, {
      name: Claw, to_hit: 16, damage: '2d6+9 slashing', times: 2}, {name: Tail, to_hit: 16, damage: '2d8+9 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [lightning], spells: [frightful-presence-120-ft-cone, lightning-breath-120-10-ft-line], glyph: dragon}
- {name: Ancient Copper Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 21, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, climb: 0, quality: monstrous, size: gargantuan, count: 1, hp: 350, ac: 21, attacks: [{name: Bite, to_hit: 15, damage: '2d10+8 piercing'}, {
      name: Claw, to_hit: 15, damage: '2d6+8 slashing', times: 2}, {name: Tail, to_hit: 15, damage: '2d8+8 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [acid], spells: [frightful-presence-120-ft-cone, acid-breath-90-10-ft-line], glyph: dragon}
- {name: Ancient Gold Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 24, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: gargantuan, count: 1, hp: 546, ac: 22, attacks: [{name: Bite, to_hit: 17, damage: '2d10+10 piercing'}, {
      name: Claw, to_hit: 17, damage: '2d6+10 slashing', times: 2}, {name: Tail, to_hit: 17, damage: '2d8+10 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [fire], spells: [frightful-presence-120-ft-cone, fire-breath-90-ft-cone], glyph: dragon}
- {name: Ancient Green Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 22, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: gargantuan, count: 1, hp: 385, ac: 21, attacks: [{name: Bite, to_hit: 15, damage: '2d10+8 piercing + 3d6
        poison'}, {name: Claw, to_hit: 15, damage: '4d6+8 slashing', times: 2}, {name: Tail, to_hit: 15, damage: '2d8+8 bludgeoning'}], tags: [reach, darkvision,
    frightful-presence], immune: [poison], spells: [frightful-presence-120-ft-cone, poison-breath-90-ft-cone], glyph: dragon}
- {name: Ancient Red Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 24, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, climb: 0, quality: monstrous, size: gargantuan, count: 1, hp: 546, ac: 22, attacks: [{name: Bite, to_hit: 17, damage: '2d10+10 piercing + 4d6
        fire'}, {name: Claw, to_hit: 17, damage: '2d6+10 slashing', times: 2}, {name: Tail, to_hit: 17, damage: '2d8+10 bludgeoning'}], tags: [reach, darkvision,
    frightful-presence], immune: [fire], spells: [frightful-presence-120-ft-cone, fire-breath-90-ft-cone], glyph: dragon}
- {name: Ancient Silver Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: dragon, cr: 23, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, quality: monstrous, size: gargantuan, count: 1, hp: 487, ac: 22, attacks: [{name: Bite, to_hit: 17, damage: '2d10+10 piercing'}, {name: Claw,
      to_hit: 17, damage: '2d6+10 slashing', times: 2}, {name: Tail, to_hit: 17, damage: '2d8+10 bludgeoning'}], tags: [reach, darkvision, frightful-presence], immune: [
    cold], spells: [frightful-presence-120-ft-cone, cold-breath-90-ft-cone], glyph: dragon}
- {name: Ancient White Dragon, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 6, kind: dragon, cr: 20, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  move: 1.5, fly: 3.5, swim: 0, quality: monstrous, size: gargantuan, count: 1, hp: 333, ac: 20, attacks: [{name: Bite, to_hit: 14, damage: '2d10+8 piercing + 2d8
        cold'}, {name: Claw, to_hit: 14, damage: '2d6+8 slashing', times: 2}, {name: Tail, to_hit: 14, damage: '2d8+8 bludgeoning'}], tags: [reach, darkvision, frightful-presence],
  immune: [cold], spells: [frightful-presence-120-ft-cone, cold-breath-90-ft-cone], glyph: dragon}
- {name: Androsphinx, mo: 20, ro: 0, pd: 18, mgo: 20, mgd: 18, steps: 6, kind: monstrosity, cr: 17, traits: [caster, area, accurate], move: 1.5, fly: 2.5, quality: monstrous,
  size: large, count: 1, hp: 199, ac: 17, attacks: [{name: Claw, to_hit: 12, damage: '2d10+6 slashing', times: 2}], tags: [fearless, darkvision], resistant: [physical],
  immune: [psychic], smite: radiant, spells: [flame-strike], glyph: cat}
- {name: Animated Armor, mo: 8, ro: 0, pd: 9, mgo: 0, mgd: 8, steps: 3, kind: construct, cr: 1, traits: [armoured], hp: 33, ac: 18, attacks: [{name: Slam, to_hit: 4,
      damage: '1d6+2 bludgeoning', times: 2}], tags: [fearless], immune: [poison, psychic], glyph: construct}
- {name: Ankheg, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: monstrosity, cr: 2, traits: [caster, area], quality: veteran, size: large, count: 1, hp: 39,
  ac: 14, attacks: [{name: Bite, to_hit: 5, damage: '2d6+3 slashing + 1d6 acid'}], tags: [darkvision], spells: [acid-spray-30-5-ft-line], glyph: spider}
- {name: Ape, mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, traits: [harassing], climb: 0, range: 25, quality: militia, hp: 19, ac: 12, attacks: [
    {name: Fist, to_hit: 5, damage: '1d6+3 bludgeoning', times: 2}, {name: Rock, to_hit: 5, damage: '1d6+3 bludgeoning', range: 50}], glyph: beast}
- {name: Archmage, mo: 18, ro: 9, pd: 16, mgo: 17, mgd: 18, steps: 5, kind: humanoid, cr: 12, traits: [harassing, caster, area, magic-resistance], range: 25, quality: monstrous,
  count: 1, hp: 99, ac: 12, attacks: [{name: Dagger, to_hit: 6, damage: '1d4+2 piercing', range: 60}], resistant: [physical], smite: fire, spells: [magic-missile,
    lightning-bolt, cone-of-cold, wall-of-force], glyph: wizard}
- {name: Assassin, mo: 15, ro: 13, pd: 14, mgo: 0, mgd: 14, steps: 5, kind: humanoid, cr: 8, traits: [ranged], range: 100, quality: monstrous, count: 1, hp: 78, ac: 15,
  attacks: [{name: Shortsword, to_hit: 6, damage: '1d6+3 piercing', times: 2}, {name: Light Crossbow, to_hit: 6, damage: '1d8+3 piercing', range: 320}], tags: [evasion],
  resistant: [poison], glyph: rogue}
- {name: Awakened Shrub, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: plant, cr: 0, move: 0.5, quality: militia, size: small, hp: 10, ac: 9, attacks: [{name: Rake,
      to_hit: 1, damage: '1d4-1 slashing'}], vulnerable: [fire], glyph: plant}
- {name: Awakened Tree, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: plant, cr: 2, move: 0.5, quality: veteran, size: huge, count: 1, hp: 59, ac: 13, attacks: [
    {name: Slam, to_hit: 6, damage: '3d6+4 bludgeoning'}], tags: [reach], resistant: [physical], vulnerable: [fire], glyph: plant}
- {name: Axe Beak, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 2, quality: militia, size: large, count: 1, hp: 19, ac: 11, attacks: [
    {name: Beak, to_hit: 4, damage: '1d8+2 slashing'}], glyph: bird}
- {name: Azer, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: elemental, cr: 2, quality: veteran, count: 1, hp: 39, ac: 17, attacks: [{name: Warhammer, to_hit: 5,
      damage: '1d8+3 bludgeoning + 1d6 fire'}], immune: [fire, poison], glyph: elemental}
- {name: Baboon, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, climb: 0, quality: militia, size: small, hp: 3, ac: 12, attacks: [{name: Bite,
      to_hit: 1, damage: '1d4-1 piercing'}], tags: [pack-tactics], glyph: beast}
- {name: Badger, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, quality: militia, size: tiny, hp: 3, ac: 10, attacks: [{name: Bite,
      to_hit: 2, damage: '1 piercing'}], tags: [darkvision], glyph: bear}
- {name: Balor, mo: 20, ro: 0, pd: 20, mgo: 0, mgd: 20, steps: 6, kind: fiend, cr: 19, traits: [accurate, armoured, magic-resistance], move: 1.5, fly: 3.5, quality: monstrous,
  size: huge, count: 1, hp: 262, ac: 19, attacks: [{name: Longsword, to_hit: 14, damage: '3d8+8 slashing + 3d8 lightning'}, {name: Whip, to_hit: 14, damage: '2d6+8
        slashing + 3d6 fire'}], tags: [reach, darkvision], resistant: [physical, cold, lightning], immune: [fire, poison], glyph: fiend}
- {name: Bandit, mo: 5, ro: 3, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, traits: [ranged], range: 100, quality: militia, hp: 11, ac: 12, attacks: [
    {name: Scimitar, to_hit: 3, damage: '1d6+1 slashing'}, {name: Light Crossbow, to_hit: 3, damage: '1d8+1 piercing', range: 320}], glyph: sword}
- {name: Bandit Captain, mo: 10, ro: 5, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: humanoid, cr: 2, traits: [harassing], range: 25, quality: veteran, count: 1, hp: 65,
  ac: 15, attacks: [{name: Scimitar, to_hit: 5, damage: '1d6+3 slashing', times: 2}, {name: Dagger, to_hit: 5, damage: '1d4+3 piercing', range: 60}], glyph: banner}
- {name: Barbed Devil, mo: 13, ro: 11, pd: 12, mgo: 0, mgd: 14, steps: 4, kind: fiend, cr: 5, traits: [ranged, magic-resistance], range: 50, quality: monstrous, count: 1,
  hp: 110, ac: 15, attacks: [{name: Claw, to_hit: 6, damage: '1d6+3 piercing', times: 2}, {name: Tail, to_hit: 6, damage: '2d6+3 piercing'}, {name: Hurl Flame, to_hit: 5,
      damage: '3d6 fire', times: 2, range: 150}], tags: [darkvision], resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Basilisk, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, move: 0.5, quality: veteran, count: 1, hp: 52, ac: 15, attacks: [{
      name: Bite, to_hit: 5, damage: '2d6+3 piercing + 2d6 poison'}], tags: [darkvision], glyph: lizard}
- {name: Bat, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 1, quality: militia, size: tiny, hp: 1, ac: 12, attacks: [{name: Bite,
      damage: '1 piercing'}], glyph: bat}
- {name: Bearded Devil, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 12, steps: 4, kind: fiend, cr: 3, traits: [magic-resistance], quality: veteran, count: 1, hp: 52, ac: 13,
  attacks: [{name: Beard, to_hit: 5, damage: '1d8+2 piercing'}, {name: Glaive, to_hit: 5, damage: '1d10+3 slashing'}], tags: [reach, darkvision], resistant: [physical,
    cold], immune: [fire, poison], glyph: fiend}
- {name: Behir, mo: 17, ro: 0, pd: 16, mgo: 17, mgd: 16, steps: 5, kind: monstrosity, cr: 11, traits: [caster, area], move: 2, climb: 0, quality: monstrous, size: huge,
  count: 1, hp: 168, ac: 17, attacks: [{name: Bite, to_hit: 10, damage: '3d10+6 piercing'}, {name: Constrict, to_hit: 10, damage: '2d10+6 bludgeoning + 2d10+6 slashing'}],
  tags: [reach, darkvision], immune: [lightning], spells: [lightning-breath-20-5-ft-line], glyph: lizard}
- {name: Berserker, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: humanoid, cr: 2, quality: veteran, count: 1, hp: 67, ac: 13, attacks: [{name: Greataxe,
      to_hit: 5, damage: '1d12+3 slashing'}], glyph: axe}
- {name: Black Bear, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 1.5, climb: 0, quality: militia, hp: 19, ac: 11, attacks: [{name: Bite,
      to_hit: 3, damage: '1d6+2 piercing'}, {name: Claws, to_hit: 3, damage: '2d4+2 slashing'}], glyph: bear}
- {name: Black Dragon Wyrmling, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: dragon, cr: 2, traits: [caster, area], fly: 2.5, swim: 0, quality: veteran,
  count: 1, hp: 33, ac: 17, attacks: [{name: Bite, to_hit: 4, damage: '1d10+2 piercing + 1d4 acid'}], tags: [darkvision], immune: [acid], spells: [acid-breath-15-5-ft-line],
  glyph: dragon}
- {name: Black Pudding, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: ooze, cr: 4, move: 0.5, climb: 0, quality: veteran, size: large, count: 1, hp: 85,
  ac: 7, attacks: [{name: Pseudopod, to_hit: 5, damage: '1d6+3 bludgeoning + 4d8 acid'}], tags: [fearless], immune: [acid, cold, lightning], glyph: ooze}
- {name: Blink Dog, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: fey, cr: 0.25, move: 1.5, quality: militia, hp: 22, ac: 13, attacks: [{name: Bite, to_hit: 3,
      damage: '1d6+1 piercing'}], glyph: wolf}
- {name: Blood Hawk, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 0.5, fly: 2.5, quality: militia, size: small, hp: 7, ac: 12, attacks: [
    {name: Beak, to_hit: 4, damage: '1d4+2 piercing'}], tags: [pack-tactics], glyph: bird}
- {name: Blue Dragon Wyrmling, mo: 11, ro: 0, pd: 10, mgo: 12, mgd: 10, steps: 4, kind: dragon, cr: 3, traits: [caster, area], fly: 2.5, quality: veteran, count: 1,
  hp: 52, ac: 17, attacks: [{name: Bite, to_hit: 5, damage: '1d10+3 piercing + 1d6 lightning'}], tags: [darkvision], immune: [lightning], spells: [lightning-breath-30-5-ft-line],
  glyph: dragon}
- {name: Boar, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 1.5, quality: militia, hp: 11, ac: 11, attacks: [{name: Tusk, to_hit: 3,
      damage: '1d6+1 slashing'}], tags: [charge], glyph: beast}
- {name: Bone Devil, mo: 16, ro: 0, pd: 16, mgo: 0, mgd: 17, steps: 5, kind: fiend, cr: 9, traits: [armoured, magic-resistance], move: 1.5, fly: 1.5, quality: monstrous,
  size: large, count: 1, hp: 142, ac: 19, attacks: [{name: Claw, to_hit: 8, damage: '1d8+4 slashing', times: 2}, {name: Sting, to_hit: 8, damage: '2d8+4 piercing
        + 5d6 poison'}], tags: [reach, darkvision], resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Brass Dragon Wyrmling, mo: 8, ro: 0, pd: 8, mgo: 12, mgd: 8, steps: 3, kind: dragon, cr: 1, traits: [caster, area], fly: 2.5, hp: 16, ac: 16, attacks: [
    {name: Bite, to_hit: 4, damage: '1d10+2 piercing'}], tags: [darkvision], immune: [fire], spells: [fire-breath-20-5-ft-line], glyph: dragon}
- {name: Bronze Dragon Wyrmling, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: dragon, cr: 2, traits: [caster, area], fly: 2.5, swim: 0, quality: veteran,
  count: 1, hp: 32, ac: 17, attacks: [{name: Bite, to_hit: 5, damage: '1d10+3 piercing'}], tags: [darkvision], immune: [lightning], spells: [lightning-breath-40-5-ft-line],
  glyph: dragon}
- {name: Brown Bear, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 1.5, climb: 0, size: large, count: 1, hp: 34, ac: 11, attacks: [{name: Bite,
      to_hit: 5, damage: '1d8+4 piercing'}, {name: Claws, to_hit: 5, damage: '2d6+4 slashing'}], glyph: bear}
- {name: Bugbear, mo: 8, ro: 4, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: humanoid, cr: 1, traits: [harassing], range: 25, hp: 27, ac: 16, attacks: [{name: Morningstar,
      to_hit: 4, damage: '2d8+2 piercing'}, {name: Javelin, to_hit: 4, damage: '2d6+2 piercing', range: 120}], tags: [darkvision], glyph: orc}
- {name: Bulette, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: monstrosity, cr: 5, move: 1.5, quality: monstrous, size: large, count: 1, hp: 94, ac: 17,
  attacks: [{name: Bite, to_hit: 7, damage: '4d12+4 piercing'}], tags: [darkvision], glyph: claw}
- {name: Camel, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 2, quality: militia, size: large, count: 1, hp: 15, ac: 9, attacks: [
    {name: Bite, to_hit: 5, damage: '1d4 bludgeoning'}], glyph: horse}
- {name: Cat, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 1.5, climb: 0, quality: militia, size: tiny, hp: 2, ac: 12, attacks: [{name: Claws,
      damage: '1 slashing'}], glyph: cat}
- {name: Centaur, mo: 10, ro: 8, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, traits: [ranged], move: 2, range: 200, quality: veteran, size: large,
  count: 1, hp: 45, ac: 12, attacks: [{name: Pike, to_hit: 6, damage: '1d10+4 piercing'}, {name: Hooves, to_hit: 6, damage: '2d6+4 bludgeoning'}, {name: Longbow,
      to_hit: 4, damage: '1d8+2 piercing', times: 2, range: 600}], tags: [reach, charge], glyph: horse}
- {name: Chain Devil, mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 16, steps: 5, kind: fiend, cr: 8, traits: [magic-resistance], quality: monstrous, count: 1, hp: 85, ac: 16,
  attacks: [{name: Chain, to_hit: 8, damage: '2d6+4 slashing', times: 2}], tags: [reach, darkvision], resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Chimera, mo: 14, ro: 0, pd: 13, mgo: 13, mgd: 13, steps: 4, kind: monstrosity, cr: 6, traits: [caster, area], fly: 2.5, quality: monstrous, size: large,
  count: 1, hp: 114, ac: 14, attacks: [{name: Bite, to_hit: 7, damage: '2d6+4 piercing'}, {name: Horns, to_hit: 7, damage: '1d12+4 bludgeoning'}, {name: Claws, to_hit: 7,
      damage: '2d6+4 slashing'}], tags: [darkvision], spells: [fire-breath-15-ft-cone], glyph: claw}
- {name: Chuul, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: aberration, cr: 4, swim: 0, quality: veteran, size: large, count: 1, hp: 93, ac: 16, attacks: [
    {name: Pincer, to_hit: 6, damage: '2d6+4 bludgeoning', times: 2}], tags: [reach, darkvision], immune: [poison], glyph: spider}
- {name: Clay Golem, mo: 16, ro: 0, pd: 15, mgo: 15, mgd: 17, steps: 5, kind: construct, cr: 9, traits: [caster, magic-resistance], move: 0.5, quality: monstrous,
  size: large, count: 1, hp: 133, ac: 14, attacks: [{name: Slam, to_hit: 8, damage: '2d10+5 bludgeoning', times: 2}], tags: [fearless, darkvision], resistant: [physical],
  immune: [acid, poison, psychic], spells: [haste], glyph: construct}
- {name: Cloaker, mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 14, steps: 5, kind: aberration, cr: 8, move: 0.5, fly: 1.5, quality: monstrous, size: large, count: 1, hp: 78,
  ac: 14, attacks: [{name: Bite, to_hit: 6, damage: '2d6+3 piercing'}, {name: Tail, to_hit: 6, damage: '1d8+3 slashing'}], tags: [reach, darkvision], glyph: bat}
- {name: Cloud Giant (SRD), mo: 17, ro: 15, pd: 15, mgo: 15, mgd: 15, steps: 5, kind: giant, cr: 9, traits: [ranged, caster, accurate], move: 1.5, range: 75, quality: monstrous,
  size: huge, count: 1, hp: 200, ac: 14, attacks: [{name: Morningstar, to_hit: 12, damage: '3d8+8 piercing', times: 2}, {name: Rock, to_hit: 12, damage: '4d10+8 bludgeoning',
      range: 240}], tags: [reach], spells: [fog-cloud], glyph: giant}
- {name: Cockatrice, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: monstrosity, cr: 0.5, move: 0.5, fly: 1.5, quality: militia, size: small, hp: 27, ac: 11,
  attacks: [{name: Bite, to_hit: 3, damage: '1d4+1 piercing'}], tags: [darkvision], glyph: bird}
- {name: Commoner, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: humanoid, cr: 0, quality: militia, hp: 4, ac: 10, attacks: [{name: Club, to_hit: 2, damage: '1d4
        bludgeoning'}], glyph: peasant}
- {name: Constrictor Snake, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, swim: 0, quality: militia, size: large, count: 1, hp: 13, ac: 12,
  attacks: [{name: Bite, to_hit: 4, damage: '1d6+2 piercing'}, {name: Constrict, to_hit: 4, damage: '1d8+2 bludgeoning'}], glyph: snake}
- {name: Copper Dragon Wyrmling, mo: 8, ro: 0, pd: 8, mgo: 12, mgd: 8, steps: 3, kind: dragon, cr: 1, traits: [caster, area], fly: 2.5, climb: 0, hp: 22, ac: 16,
  attacks: [{name: Bite, to_hit: 4, damage: '1d10+2 piercing'}], tags: [darkvision], immune: [acid], spells: [acid-breath-20-5-ft-line], glyph: dragon}
- {name: Couatl, mo: 12, ro: 0, pd: 12, mgo: 12, mgd: 11, steps: 4, kind: celestial, cr: 4, traits: [caster, armoured], fly: 4, quality: veteran, count: 1, hp: 97,
  ac: 19, attacks: [{name: Bite, to_hit: 8, damage: '1d6+5 piercing'}, {name: Constrict, to_hit: 6, damage: '2d6+3 bludgeoning'}], tags: [reach, medic, darkvision],
  resistant: [physical, radiant], immune: [psychic], spells: [bless], glyph: snake}
- {name: Crab, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, swim: 0, quality: militia, size: tiny, hp: 2, ac: 11, attacks: [{name: Claw,
      damage: '1 bludgeoning'}], glyph: spider}
- {name: Crocodile, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 0.5, swim: 0.5, quality: militia, size: large, count: 1, hp: 19, ac: 12,
  attacks: [{name: Bite, to_hit: 4, damage: '1d10+2 piercing'}], glyph: lizard}
- {name: Cult Fanatic, mo: 10, ro: 5, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: humanoid, cr: 2, traits: [harassing, caster], range: 25, quality: veteran, count: 1,
  hp: 33, ac: 13, attacks: [{name: Dagger, to_hit: 4, damage: '1d4+2 piercing', times: 2, range: 60}], smite: radiant, glyph: cleric}
- {name: Cultist, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, quality: militia, hp: 9, ac: 12, attacks: [{name: Scimitar, to_hit: 3,
      damage: '1d6+1 slashing'}], glyph: dagger}
- {name: Darkmantle, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: monstrosity, cr: 0.5, move: 0.5, fly: 1, quality: militia, size: small, hp: 22, ac: 11,
  attacks: [{name: Crush, to_hit: 5, damage: '1d6+3 bludgeoning'}], glyph: tentacle}
- {name: Death Dog, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: monstrosity, cr: 1, move: 1.5, hp: 39, ac: 12, attacks: [{name: Bite, to_hit: 4, damage: '1d6+2
        piercing', times: 2}], tags: [darkvision], glyph: wolf}
- {name: Deer, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 2, quality: militia, hp: 4, ac: 13, attacks: [{name: Bite, to_hit: 2, damage: '1d4
        piercing'}], glyph: beast}
- {name: Deva, mo: 17, ro: 0, pd: 15, mgo: 16, mgd: 17, steps: 5, kind: celestial, cr: 10, traits: [caster, magic-resistance], fly: 4, quality: monstrous, count: 1,
  hp: 136, ac: 17, attacks: [{name: Mace, to_hit: 8, damage: '1d6+4 bludgeoning + 4d8 radiant', times: 2}], tags: [medic, fearless, darkvision], resistant: [physical,
    radiant], glyph: angel}
- {name: Dire Wolf, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 2, size: large, count: 1, hp: 37, ac: 14, attacks: [{name: Bite, to_hit: 5,
      damage: '2d6+3 piercing'}], tags: [pack-tactics], glyph: wolf}
- {name: Djinni, mo: 17, ro: 0, pd: 16, mgo: 17, mgd: 16, steps: 5, kind: elemental, cr: 11, traits: [caster, area], fly: 4, quality: monstrous, size: large, count: 1,
  hp: 161, ac: 17, attacks: [{name: Scimitar, to_hit: 9, damage: '2d6+5 slashing + 1d6 lightning', times: 3}], tags: [darkvision], immune: [lightning, thunder], spells: [
    thunderwave], glyph: elemental}
- {name: Doppelganger, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, quality: veteran, count: 1, hp: 52, ac: 14, attacks: [{name: Slam,
      to_hit: 6, damage: '1d6+4 bludgeoning', times: 2}], tags: [darkvision], glyph: claw}
- {name: Draft Horse, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 1.5, quality: militia, size: large, count: 1, hp: 19, ac: 10, attacks: [
    {name: Hooves, to_hit: 6, damage: '2d4+4 bludgeoning'}], glyph: horse}
- {name: Dragon Turtle, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 18, steps: 6, kind: dragon, cr: 17, traits: [caster, area, accurate, heavily-armoured], move: 0.5, swim: 1,
  quality: monstrous, size: gargantuan, count: 1, hp: 341, ac: 20, attacks: [{name: Bite, to_hit: 13, damage: '3d12+7 piercing'}, {name: Claw, to_hit: 13, damage: '2d8+7
        slashing', times: 2}, {name: Tail, to_hit: 13, damage: '3d12+7 bludgeoning'}], tags: [reach, darkvision], resistant: [fire], spells: [steam-breath-fire-60-ft-cone],
  glyph: lizard}
- {name: Dretch, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: fiend, cr: 0.25, move: 0.5, quality: militia, size: small, hp: 18, ac: 11, attacks: [{name: Bite,
      to_hit: 2, damage: '1d6 piercing'}, {name: Claws, to_hit: 2, damage: '2d4 slashing'}], tags: [darkvision], resistant: [cold, fire, lightning], immune: [poison],
  glyph: fiend}
- {name: Drider, mo: 14, ro: 12, pd: 14, mgo: 13, mgd: 13, steps: 4, kind: monstrosity, cr: 6, traits: [ranged, caster, armoured], climb: 0, range: 200, quality: monstrous,
  size: large, count: 1, hp: 123, ac: 19, attacks: [{name: Bite, to_hit: 6, damage: '1d4 piercing + 2d8 poison'}, {name: Longsword, to_hit: 6, damage: '1d8+3 slashing',
      times: 3}, {name: Longbow, to_hit: 6, damage: '1d8+3 piercing + 1d8 poison', times: 3, range: 600}], tags: [darkvision], spells: [darkness], glyph: spider}
- {name: Druid, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: humanoid, cr: 2, traits: [caster, area], quality: veteran, count: 1, hp: 27, ac: 11, attacks: [
    {name: Quarterstaff, to_hit: 2, damage: '1d6 bludgeoning'}], smite: fire, spells: [thunderwave], glyph: druid}
- {name: Dryad, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 10, steps: 3, kind: fey, cr: 1, traits: [caster, magic-resistance], hp: 22, ac: 11, attacks: [{name: Club, to_hit: 2,
      damage: '1d4 bludgeoning'}], tags: [darkvision], glyph: fey}
- {name: Duergar, mo: 8, ro: 4, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: humanoid, cr: 1, traits: [harassing], range: 25, hp: 26, ac: 16, attacks: [{name: War Pick,
      to_hit: 4, damage: '1d8+2 piercing'}, {name: Javelin, to_hit: 4, damage: '1d6+2 piercing', range: 120}], tags: [darkvision], resistant: [poison], glyph: axe}
- {name: Dust Mephit, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: elemental, cr: 0.5, traits: [caster], fly: 1, quality: militia, size: small, hp: 17, ac: 12,
  attacks: [{name: Claws, to_hit: 4, damage: '1d4+2 slashing'}], tags: [darkvision], immune: [poison], vulnerable: [fire], glyph: elemental}
- {name: Eagle, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 2.5, quality: militia, size: small, hp: 3, ac: 12, attacks: [{
      name: Talons, to_hit: 4, damage: '1d4+2 slashing'}], glyph: bird}
- {name: Earth Elemental, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, quality: monstrous, size: large, count: 1, hp: 126, ac: 17, attacks: [
    {name: Slam, to_hit: 8, damage: '2d8+5 bludgeoning', times: 2}], tags: [reach, siege, darkvision], resistant: [physical], immune: [poison], vulnerable: [thunder],
  glyph: elemental}
- {name: Efreeti, mo: 17, ro: 15, pd: 16, mgo: 17, mgd: 16, steps: 5, kind: elemental, cr: 11, traits: [ranged, caster, area], move: 1.5, fly: 2.5, range: 50, quality: monstrous,
  size: large, count: 1, hp: 200, ac: 17, attacks: [{name: Scimitar, to_hit: 10, damage: '2d6+6 slashing + 2d6 fire', times: 2}, {name: Hurl Flame, to_hit: 7, damage: '5d6
        fire', times: 2, range: 120}], tags: [darkvision], immune: [fire], spells: [wall-of-fire], glyph: elemental}
- {name: Elephant, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: beast, cr: 4, move: 1.5, quality: veteran, size: huge, count: 1, hp: 76, ac: 12, attacks: [
    {name: Gore, to_hit: 8, damage: '3d8+6 piercing'}, {name: Stomp, to_hit: 8, damage: '3d10+6 bludgeoning'}], tags: [charge], glyph: elephant}
- {name: 'Elf, Drow', mo: 6, ro: 4, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.25, traits: [ranged, caster], range: 50, quality: militia, hp: 13, ac: 15,
  attacks: [{name: Shortsword, to_hit: 4, damage: '1d6+2 piercing'}, {name: Hand Crossbow, to_hit: 4, damage: '1d6+2 piercing', range: 120}], tags: [darkvision],
  spells: [darkness], glyph: sword}
- {name: Elk, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 2, quality: militia, size: large, count: 1, hp: 13, ac: 10, attacks: [{
      name: Ram, to_hit: 5, damage: '1d6+3 bludgeoning'}, {name: Hooves, to_hit: 5, damage: '2d4+3 bludgeoning'}], tags: [charge], glyph: beast}
- {name: Erinyes, mo: 18, ro: 16, pd: 17, mgo: 0, mgd: 18, steps: 5, kind: fiend, cr: 12, traits: [ranged, armoured, magic-resistance], fly: 2.5, range: 200, quality: monstrous,
  count: 1, hp: 153, ac: 18, attacks: [{name: Longsword, to_hit: 8, damage: '1d8+4 slashing + 3d8 poison', times: 3}, {name: Longbow, to_hit: 7, damage: '1d8+3 piercing
        + 3d8 poison', range: 600}], tags: [darkvision], resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Ettercap, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, climb: 0, quality: veteran, count: 1, hp: 44, ac: 13, attacks: [{name: Bite,
      to_hit: 4, damage: '1d8+2 piercing + 1d8 poison'}, {name: Claws, to_hit: 4, damage: '2d4+2 slashing'}, {name: Web, to_hit: 4, range: 60}], tags: [darkvision],
  glyph: spider}
- {name: Ettin, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: giant, cr: 4, move: 1.5, quality: veteran, size: large, count: 1, hp: 85, ac: 12, attacks: [
    {name: Battleaxe, to_hit: 7, damage: '2d8+5 slashing'}, {name: Morningstar, to_hit: 7, damage: '2d8+5 piercing'}], tags: [darkvision], glyph: ogre}
- {name: Fire Elemental, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, move: 2, quality: monstrous, size: large, count: 1, hp: 102, ac: 13,
  attacks: [{name: Touch, to_hit: 6, damage: '2d6+3 fire', times: 2}], tags: [darkvision], resistant: [physical], immune: [fire, poison], damage: fire, glyph: elemental}
- {name: Fire Giant, mo: 17, ro: 15, pd: 16, mgo: 0, mgd: 15, steps: 5, kind: giant, cr: 9, traits: [ranged, accurate, armoured], range: 75, quality: monstrous, size: huge,
  count: 1, hp: 162, ac: 18, attacks: [{name: Greatsword, to_hit: 11, damage: '6d6+7 slashing', times: 2}, {name: Rock, to_hit: 11, damage: '4d10+7 bludgeoning',
      range: 240}], tags: [reach], immune: [fire], glyph: giant}
- {name: Flesh Golem, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 14, steps: 4, kind: construct, cr: 5, traits: [magic-resistance], quality: monstrous, count: 1, hp: 93,
  ac: 9, attacks: [{name: Slam, to_hit: 7, damage: '2d8+4 bludgeoning', times: 2}], tags: [fearless, darkvision], resistant: [physical], immune: [lightning, poison],
  glyph: construct}
- {name: Flying Snake, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, fly: 2.5, swim: 0, quality: militia, size: tiny, hp: 5, ac: 14, attacks: [
    {name: Bite, to_hit: 6, damage: '1 piercing + 3d4 poison'}], glyph: snake}
- {name: Flying Sword, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: construct, cr: 0.25, move: 0.5, fly: 2, quality: militia, size: small, hp: 17, ac: 17,
  attacks: [{name: Longsword, to_hit: 3, damage: '1d8+1 slashing'}], tags: [fearless], immune: [poison, psychic], glyph: construct}
- {name: Frog, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, swim: 0, quality: militia, size: tiny, hp: 1, ac: 11, tags: [darkvision],
  glyph: lizard}
- {name: Frost Giant, mo: 15, ro: 13, pd: 14, mgo: 0, mgd: 14, steps: 5, kind: giant, cr: 8, traits: [ranged], move: 1.5, range: 75, quality: monstrous, size: huge,
  count: 1, hp: 138, ac: 15, attacks: [{name: Greataxe, to_hit: 9, damage: '3d12+6 slashing', times: 2}, {name: Rock, to_hit: 9, damage: '4d10+6 bludgeoning', range: 240}],
  tags: [reach], immune: [cold], glyph: giant}
- {name: Gargoyle, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: elemental, cr: 2, fly: 2.5, quality: veteran, count: 1, hp: 52, ac: 15, attacks: [{name: Bite,
      to_hit: 4, damage: '1d6+2 piercing'}, {name: Claws, to_hit: 4, damage: '1d6+2 slashing'}], tags: [darkvision], resistant: [physical], immune: [poison], glyph: elemental}
- {name: Gelatinous Cube, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: ooze, cr: 2, move: 0.5, quality: veteran, size: large, count: 1, hp: 84, ac: 6, attacks: [
    {name: Pseudopod, to_hit: 4, damage: '3d6 acid'}], tags: [fearless], damage: acid, glyph: ooze}
- {name: Ghast, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: undead, cr: 2, quality: veteran, count: 1, hp: 36, ac: 13, attacks: [{name: Bite, to_hit: 3,
      damage: '2d8+3 piercing'}, {name: Claws, to_hit: 5, damage: '2d6+3 slashing'}], tags: [darkvision], resistant: [necrotic], immune: [poison], glyph: undead}
- {name: Ghost, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: undead, cr: 4, move: 0.5, fly: 1.5, quality: veteran, count: 1, hp: 45, ac: 11, attacks: [
    {name: Withering Touch, to_hit: 5, damage: '4d6+3 necrotic'}], tags: [fearless, darkvision], resistant: [physical, acid, fire, lightning, thunder], immune: [
    cold, necrotic, poison], damage: necrotic, spells: [horrifying-visage-60-ft-cone], glyph: ghost}
- {name: Ghoul, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: undead, cr: 1, hp: 22, ac: 12, attacks: [{name: Bite, to_hit: 2, damage: '2d6+2 piercing'}, {
      name: Claws, to_hit: 4, damage: '2d4+2 slashing'}], tags: [darkvision], immune: [poison], glyph: undead}
- {name: Giant Ape, mo: 15, ro: 13, pd: 13, mgo: 0, mgd: 13, steps: 5, kind: beast, cr: 7, traits: [ranged], move: 1.5, climb: 0, range: 25, quality: monstrous, size: huge,
  count: 1, hp: 157, ac: 12, attacks: [{name: Fist, to_hit: 9, damage: '3d10+6 bludgeoning', times: 2}, {name: Rock, to_hit: 9, damage: '7d6+6 bludgeoning', range: 100}],
  tags: [reach], glyph: beast}
- {name: Giant Badger, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, quality: militia, hp: 13, ac: 10, attacks: [{name: Bite, to_hit: 3, damage: '1d6+1
        piercing'}, {name: Claws, to_hit: 3, damage: '2d4+1 slashing'}], tags: [darkvision], glyph: bear}
- {name: Giant Bat, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 0.5, fly: 2.5, quality: militia, size: large, count: 1, hp: 22, ac: 13,
  attacks: [{name: Bite, to_hit: 4, damage: '1d6+2 piercing'}], glyph: bat}
- {name: Giant Boar, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 1.5, quality: veteran, size: large, count: 1, hp: 42, ac: 12, attacks: [
    {name: Tusk, to_hit: 5, damage: '2d6+3 slashing'}], tags: [charge], glyph: beast}
- {name: Giant Centipede, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, climb: 0, quality: militia, size: small, hp: 4, ac: 13, attacks: [
    {name: Bite, to_hit: 4, damage: '1d4+2 piercing'}], glyph: spider}
- {name: Giant Constrictor Snake, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, swim: 0, quality: veteran, size: huge, count: 1, hp: 60, ac: 12,
  attacks: [{name: Bite, to_hit: 6, damage: '2d6+4 piercing'}, {name: Constrict, to_hit: 6, damage: '2d8+4 bludgeoning'}], tags: [reach], glyph: snake}
- {name: Giant Crab, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, swim: 0, quality: militia, hp: 13, ac: 15, attacks: [{name: Claw, to_hit: 3,
      damage: '1d6+1 bludgeoning'}], glyph: spider}
- {name: Giant Crocodile, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: beast, cr: 5, swim: 1, quality: monstrous, size: huge, count: 1, hp: 85, ac: 14,
  attacks: [{name: Bite, to_hit: 8, damage: '3d10+5 piercing'}, {name: Tail, to_hit: 8, damage: '2d8+5 bludgeoning'}], tags: [reach], glyph: lizard}
- {name: Giant Eagle, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 0.5, fly: 3.5, size: large, count: 1, hp: 26, ac: 13, attacks: [{name: Beak,
      to_hit: 5, damage: '1d6+3 piercing'}, {name: Talons, to_hit: 5, damage: '2d6+3 slashing'}], glyph: bird}
- {name: Giant Elk, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 2.5, quality: veteran, size: huge, count: 1, hp: 42, ac: 14, attacks: [
    {name: Ram, to_hit: 6, damage: '2d6+4 bludgeoning'}, {name: Hooves, to_hit: 6, damage: '4d8+4 bludgeoning'}], tags: [reach, charge], glyph: beast}
- {name: Giant Fire Beetle, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, quality: militia, size: small, hp: 4, ac: 13, attacks: [{name: Bite,
      to_hit: 1, damage: '1d6-1 slashing'}], glyph: spider}
- {name: Giant Fly, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, level: 1, fly: 2.5, quality: militia, size: large, count: 1, hp: 19, ac: 11, tags: [
    darkvision], glyph: spider}
- {name: Giant Frog, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, swim: 0, quality: militia, hp: 18, ac: 11, attacks: [{name: Bite, to_hit: 3,
      damage: '1d6+1 piercing'}], tags: [darkvision], glyph: lizard}
- {name: Giant Goat, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 1.5, quality: militia, size: large, count: 1, hp: 19, ac: 11, attacks: [
    {name: Ram, to_hit: 5, damage: '2d4+3 bludgeoning'}], tags: [charge], glyph: beast}
- {name: Giant Hyena, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 2, size: large, count: 1, hp: 45, ac: 12, attacks: [{name: Bite, to_hit: 5,
      damage: '2d6+3 piercing'}], glyph: wolf}
- {name: Giant Lizard, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, climb: 0, quality: militia, size: large, count: 1, hp: 19, ac: 12, attacks: [
    {name: Bite, to_hit: 4, damage: '1d8+2 piercing'}], tags: [darkvision], glyph: lizard}
- {name: Giant Octopus, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 0.5, swim: 2, size: large, count: 1, hp: 52, ac: 11, attacks: [{
      name: Tentacles, to_hit: 5, damage: '2d6+3 bludgeoning'}], tags: [reach, darkvision], glyph: tentacle}
- {name: Giant Owl, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 0.5, fly: 2.5, quality: militia, size: large, count: 1, hp: 19, ac: 12,
  attacks: [{name: Talons, to_hit: 3, damage: '2d6+1 slashing'}], tags: [darkvision], glyph: bird}
- {name: Giant Poisonous Snake, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, swim: 0, quality: militia, hp: 11, ac: 14, attacks: [{name: Bite,
      to_hit: 6, damage: '1d4+4 piercing'}], tags: [reach], glyph: snake}
- {name: Giant Rat, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, quality: militia, size: small, hp: 7, ac: 12, attacks: [{name: Bite, to_hit: 4,
      damage: '1d4+2 piercing'}], tags: [pack-tactics, darkvision], glyph: beast}
- {name: Giant Scorpion, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: beast, cr: 3, move: 1.5, quality: veteran, size: large, count: 1, hp: 52, ac: 15,
  attacks: [{name: Claw, to_hit: 4, damage: '1d8+2 bludgeoning', times: 2}, {name: Sting, to_hit: 4, damage: '1d10+2 piercing'}], glyph: spider}
- {name: Giant Sea Horse, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 0.5, swim: 1, quality: militia, size: large, count: 1, hp: 16,
  ac: 13, attacks: [{name: Ram, to_hit: 3, damage: '1d6+1 bludgeoning'}], tags: [charge], glyph: fish}
- {name: Giant Shark, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: beast, cr: 5, move: 0.5, swim: 1.5, quality: monstrous, size: huge, count: 1, hp: 126,
  ac: 13, attacks: [{name: Bite, to_hit: 9, damage: '3d10+6 piercing'}], glyph: fish}
- {name: Giant Spider, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, climb: 0, size: large, count: 1, hp: 26, ac: 14, attacks: [{name: Bite,
      to_hit: 5, damage: '1d8+3 piercing'}, {name: Web, to_hit: 5, range: 60}], tags: [darkvision], glyph: spider}
- {name: Giant Toad, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 0.5, swim: 1, size: large, count: 1, hp: 39, ac: 11, attacks: [{name: Bite,
      to_hit: 4, damage: '1d10+2 piercing + 1d10 poison'}], tags: [darkvision], glyph: lizard}
- {name: Giant Vulture, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 0.5, fly: 2.5, size: large, count: 1, hp: 22, ac: 10, attacks: [
    {name: Beak, to_hit: 4, damage: '2d4+2 piercing'}, {name: Talons, to_hit: 4, damage: '2d6+2 slashing'}], tags: [pack-tactics], glyph: bird}
- {name: Giant Wasp, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 0.5, fly: 2, quality: militia, hp: 13, ac: 12, attacks: [{name: Sting,
      to_hit: 4, damage: '1d6+2 piercing'}], glyph: spider}
- {name: Giant Weasel, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 1.5, quality: militia, hp: 9, ac: 13, attacks: [{name: Bite, to_hit: 5,
      damage: '1d4+3 piercing'}], tags: [darkvision], glyph: beast}
- {name: Giant Wolf Spider, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 1.5, climb: 0, quality: militia, hp: 11, ac: 13, attacks: [
    {name: Bite, to_hit: 3, damage: '1d6+1 piercing'}], tags: [darkvision], glyph: spider}
- {name: Gibbering Mouther, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: aberration, cr: 2, move: 0.5, swim: 0, quality: veteran, count: 1, hp: 67, ac: 9,
  attacks: [{name: Bites, to_hit: 2, damage: '5d6 piercing'}], tags: [darkvision], glyph: eye}
- {name: Glabrezu, mo: 16, ro: 0, pd: 15, mgo: 15, mgd: 17, steps: 5, kind: fiend, cr: 9, traits: [caster, magic-resistance], move: 1.5, quality: monstrous, size: large,
  count: 1, hp: 157, ac: 17, attacks: [{name: Pincer, to_hit: 9, damage: '2d10+5 bludgeoning', times: 2}, {name: Fist, to_hit: 9, damage: '2d4+2 bludgeoning', times: 2}],
  tags: [reach, darkvision], resistant: [physical, cold, fire, lightning], immune: [poison], spells: [darkness], glyph: fiend}
- {name: Gladiator, mo: 13, ro: 6, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: humanoid, cr: 5, traits: [harassing], range: 25, quality: monstrous, count: 1, hp: 112,
  ac: 16, attacks: [{name: Spear, to_hit: 7, damage: '2d6+4 piercing', times: 3, range: 60}, {name: Shield Bash, to_hit: 7, damage: '2d4+4 bludgeoning', times: 3}],
  glyph: sword}
- {name: Gnoll, mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [ranged], range: 200, quality: militia, hp: 22, ac: 15, attacks: [
    {name: Bite, to_hit: 4, damage: '1d4+2 piercing'}, {name: Spear, to_hit: 4, damage: '1d6+2 piercing', range: 60}, {name: Longbow, to_hit: 3, damage: '1d8+1 piercing',
      range: 600}], tags: [darkvision], glyph: wolf}
- {name: 'Gnome, Deep (Svirfneblin)', mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [harassing, caster], move: 0.5, range: 25, quality: militia,
  size: small, hp: 16, ac: 15, attacks: [{name: War Pick, to_hit: 4, damage: '1d8+2 piercing'}, {name: Poisoned Dart, to_hit: 4, damage: '1d4+2 piercing', range: 120}],
  tags: [darkvision], glyph: sword}
- {name: Goat, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 1.5, quality: militia, hp: 4, ac: 10, attacks: [{name: Ram, to_hit: 3, damage: '1d4+1
        bludgeoning'}], tags: [charge], glyph: beast}
- {name: Goblin (SRD), mo: 6, ro: 4, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.25, traits: [ranged], range: 100, quality: militia, size: small, hp: 7,
  ac: 15, attacks: [{name: Scimitar, to_hit: 4, damage: '1d6+2 slashing'}, {name: Shortbow, to_hit: 4, damage: '1d6+2 piercing', range: 320}], tags: [darkvision],
  glyph: goblin}
- {name: Gold Dragon Wyrmling, mo: 11, ro: 0, pd: 10, mgo: 12, mgd: 10, steps: 4, kind: dragon, cr: 3, traits: [caster, area], fly: 2.5, swim: 0, quality: veteran,
  count: 1, hp: 60, ac: 17, attacks: [{name: Bite, to_hit: 6, damage: '1d10+4 piercing'}], tags: [darkvision], immune: [fire], spells: [fire-breath-15-ft-cone], glyph: dragon}
- {name: Gorgon, mo: 13, ro: 0, pd: 13, mgo: 12, mgd: 12, steps: 4, kind: monstrosity, cr: 5, traits: [caster, area, armoured], move: 1.5, quality: monstrous, size: large,
  count: 1, hp: 114, ac: 19, attacks: [{name: Gore, to_hit: 8, damage: '2d12+5 piercing'}, {name: Hooves, to_hit: 8, damage: '2d10+5 bludgeoning'}], tags: [charge,
    darkvision], spells: [petrifying-breath-force-30-ft-cone], glyph: claw}
- {name: Gray Ooze, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: ooze, cr: 0.5, move: 0.5, climb: 0, quality: militia, hp: 22, ac: 8, attacks: [{name: Pseudopod,
      to_hit: 3, damage: '1d6+1 bludgeoning + 2d6 acid'}], tags: [fearless], resistant: [acid, cold, fire], glyph: ooze}
- {name: Green Dragon Wyrmling, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: dragon, cr: 2, traits: [caster, area], fly: 2.5, swim: 0, quality: veteran,
  count: 1, hp: 38, ac: 17, attacks: [{name: Bite, to_hit: 4, damage: '1d10+2 piercing + 1d6 poison'}], tags: [darkvision], immune: [poison], spells: [poison-breath-15-ft-cone],
  glyph: dragon}
- {name: Green Hag, mo: 11, ro: 0, pd: 10, mgo: 11, mgd: 10, steps: 4, kind: fey, cr: 3, traits: [caster], quality: veteran, count: 1, hp: 82, ac: 17, attacks: [
    {name: Claws, to_hit: 6, damage: '2d8+4 slashing'}], tags: [darkvision], glyph: wizard}
- {name: Grick, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, climb: 0, quality: veteran, count: 1, hp: 27, ac: 14, attacks: [{name: Tentacles,
      to_hit: 4, damage: '2d6+2 slashing'}, {name: Beak, to_hit: 4, damage: '1d6+2 piercing'}], tags: [darkvision], resistant: [physical], glyph: tentacle}
- {name: Griffon, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, fly: 3.5, quality: veteran, size: large, count: 1, hp: 59, ac: 12, attacks: [
    {name: Beak, to_hit: 6, damage: '1d8+4 piercing'}, {name: Claws, to_hit: 6, damage: '2d6+4 slashing'}], tags: [darkvision], glyph: bird}
- {name: Grimlock, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.25, quality: militia, hp: 11, ac: 11, attacks: [{name: Spiked Bone Club, to_hit: 5,
      damage: '1d4+3 bludgeoning + 1d4 piercing'}], glyph: sword}
- {name: Guard, mo: 5, ro: 2, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, traits: [harassing], range: 25, quality: militia, hp: 11, ac: 16, attacks: [
    {name: Spear, to_hit: 3, damage: '1d6+1 piercing', range: 60}], glyph: spear}
- {name: Guardian Naga, mo: 17, ro: 8, pd: 16, mgo: 16, mgd: 15, steps: 5, kind: monstrosity, cr: 10, traits: [harassing, caster, area, armoured], move: 1.5, range: 25,
  quality: monstrous, size: large, count: 1, hp: 127, ac: 18, attacks: [{name: Bite, to_hit: 8, damage: '1d8+4 piercing'}, {name: Spit Poison, to_hit: 8, damage: '10d8
        poison', range: 30}], tags: [reach, medic, darkvision], immune: [poison], smite: radiant, spells: [bestow-curse, flame-strike], glyph: snake}
- {name: Gynosphinx, mo: 17, ro: 0, pd: 16, mgo: 17, mgd: 16, steps: 5, kind: monstrosity, cr: 11, traits: [caster], move: 1.5, fly: 2.5, quality: monstrous, size: large,
  count: 1, hp: 136, ac: 17, attacks: [{name: Claw, to_hit: 8, damage: '2d8+4 slashing', times: 2}], tags: [fearless, darkvision], resistant: [physical], immune: [
    psychic], spells: [darkness], glyph: cat}
- {name: Half-Red Dragon Veteran, mo: 13, ro: 11, pd: 13, mgo: 12, mgd: 12, steps: 4, kind: humanoid, cr: 5, traits: [ranged, caster, area, armoured], range: 125,
  quality: monstrous, count: 1, hp: 65, ac: 18, attacks: [{name: Longsword, to_hit: 5, damage: '1d8+3 slashing', times: 2}, {name: Shortsword, to_hit: 5, damage: '1d6+3
        piercing'}, {name: Heavy Crossbow, to_hit: 3, damage: '1d10+1 piercing', range: 400}], tags: [darkvision], resistant: [fire], spells: [fire-breath-15-ft-cone],
  glyph: sword}
- {name: Harpy, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: monstrosity, cr: 1, move: 0.5, fly: 1.5, hp: 38, ac: 11, attacks: [{name: Claws, to_hit: 3, damage: '2d4+1
        slashing'}, {name: Club, to_hit: 3, damage: '1d4+1 bludgeoning'}], glyph: bird}
- {name: Hawk, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 2.5, quality: militia, size: tiny, hp: 1, ac: 13, attacks: [{name: Talons,
      to_hit: 5, damage: '1 slashing'}], glyph: bird}
- {name: Hell Hound, mo: 11, ro: 0, pd: 10, mgo: 12, mgd: 10, steps: 4, kind: fiend, cr: 3, traits: [caster, area], move: 2, quality: veteran, count: 1, hp: 45, ac: 15,
  attacks: [{name: Bite, to_hit: 5, damage: '1d8+3 piercing + 2d6 fire'}], tags: [pack-tactics, darkvision], immune: [fire], spells: [fire-breath-15-ft-cone], glyph: wolf}
- {name: Hezrou, mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 16, steps: 5, kind: fiend, cr: 8, traits: [magic-resistance], quality: monstrous, size: large, count: 1, hp: 136,
  ac: 16, attacks: [{name: Bite, to_hit: 7, damage: '2d10+4 piercing'}, {name: Claw, to_hit: 7, damage: '2d6+4 slashing', times: 2}], tags: [darkvision], resistant: [
    physical, cold, fire, lightning], immune: [poison], glyph: fiend}
- {name: Hill Giant (SRD), mo: 13, ro: 11, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: giant, cr: 5, traits: [ranged], move: 1.5, range: 75, quality: monstrous, size: huge,
  count: 1, hp: 105, ac: 13, attacks: [{name: Greatclub, to_hit: 8, damage: '3d8+5 bludgeoning', times: 2}, {name: Rock, to_hit: 8, damage: '3d10+5 bludgeoning',
      range: 240}], tags: [reach], glyph: giant}
- {name: Hippogriff, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: monstrosity, cr: 1, move: 1.5, fly: 2.5, size: large, count: 1, hp: 19, ac: 11, attacks: [
    {name: Beak, to_hit: 5, damage: '1d10+3 piercing'}, {name: Claws, to_hit: 5, damage: '2d6+3 slashing'}], glyph: bird}
- {name: Hobgoblin, mo: 7, ro: 5, pd: 7, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [ranged, armoured], range: 200, quality: militia, hp: 11, ac: 18,
  attacks: [{name: Longsword, to_hit: 3, damage: '1d8+1 slashing'}, {name: Longbow, to_hit: 3, damage: '1d8+1 piercing', range: 600}], tags: [darkvision], glyph: orc}
- {name: Homunculus, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: construct, cr: 0, move: 0.5, fly: 1.5, quality: militia, size: tiny, hp: 5, ac: 13, attacks: [
    {name: Bite, to_hit: 4, damage: '1 piercing'}], tags: [darkvision], immune: [poison], glyph: construct}
- {name: Horned Devil, mo: 17, ro: 15, pd: 17, mgo: 0, mgd: 18, steps: 5, kind: fiend, cr: 11, traits: [ranged, armoured, magic-resistance], move: 0.5, fly: 2.5,
  range: 50, quality: monstrous, size: large, count: 1, hp: 178, ac: 18, attacks: [{name: Fork, to_hit: 10, damage: '2d8+6 piercing', times: 2}, {name: Tail, to_hit: 10,
      damage: '1d8+6 piercing'}, {name: Hurl Flame, to_hit: 7, damage: '4d6 fire', range: 150}], tags: [reach, darkvision], resistant: [physical, cold], immune: [
    fire, poison], glyph: fiend}
- {name: Hunter Shark, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 0.5, swim: 1, quality: veteran, size: large, count: 1, hp: 45, ac: 12,
  attacks: [{name: Bite, to_hit: 6, damage: '2d8+4 piercing'}], glyph: fish}
- {name: Hydra, mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 14, steps: 5, kind: monstrosity, cr: 8, swim: 0, quality: monstrous, size: huge, count: 1, hp: 172, ac: 15, attacks: [
    {name: Bite, to_hit: 8, damage: '1d10+5 piercing'}], tags: [reach, darkvision], glyph: snake}
- {name: Hyena, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 2, quality: militia, hp: 5, ac: 11, attacks: [{name: Bite, to_hit: 2, damage: '1d6
        piercing'}], tags: [pack-tactics], glyph: wolf}
- {name: Ice Devil, mo: 19, ro: 0, pd: 18, mgo: 18, mgd: 19, steps: 6, kind: fiend, cr: 14, traits: [caster, armoured, magic-resistance], move: 1.5, quality: monstrous,
  size: large, count: 1, hp: 180, ac: 18, attacks: [{name: Bite, to_hit: 10, damage: '2d6+5 piercing + 3d6 cold'}, {name: Claws, to_hit: 10, damage: '2d4+5 slashing
        + 3d6 cold'}, {name: Tail, to_hit: 10, damage: '2d6+5 bludgeoning + 3d6 cold'}], tags: [reach, darkvision], resistant: [physical], immune: [cold, fire, poison],
  spells: [wall-of-ice], glyph: fiend}
- {name: Ice Mephit, mo: 7, ro: 0, pd: 6, mgo: 12, mgd: 6, steps: 3, kind: elemental, cr: 0.5, traits: [caster, area], fly: 1, quality: militia, size: small, hp: 21,
  ac: 11, attacks: [{name: Claws, to_hit: 3, damage: '1d4+1 slashing + 1d4 cold'}], tags: [darkvision], immune: [cold, poison], vulnerable: [fire], spells: [frost-breath-cold-15-ft-cone,
    fog-cloud], glyph: elemental}
- {name: Imp, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 10, steps: 3, kind: fiend, cr: 1, traits: [magic-resistance], move: 0.5, fly: 1.5, size: tiny, hp: 10, ac: 13, attacks: [
    {name: Sting, to_hit: 5, damage: '1d4+3 piercing'}], tags: [darkvision], resistant: [physical, cold], immune: [fire, poison], glyph: fiend}
- {name: Invisible Stalker, mo: 14, ro: 0, pd: 13, mgo: 0, mgd: 13, steps: 4, kind: elemental, cr: 6, move: 2, fly: 2, quality: monstrous, count: 1, hp: 104, ac: 14,
  attacks: [{name: Slam, to_hit: 6, damage: '2d6+3 bludgeoning', times: 2}], tags: [darkvision], resistant: [physical], immune: [poison], glyph: elemental}
- {name: Iron Golem, mo: 20, ro: 0, pd: 20, mgo: 19, mgd: 20, steps: 6, kind: construct, cr: 16, traits: [caster, area, accurate, heavily-armoured, magic-resistance],
  quality: monstrous, size: large, count: 1, hp: 210, ac: 20, attacks: [{name: Slam, to_hit: 13, damage: '3d8+7 bludgeoning', times: 2}, {name: Sword, to_hit: 13,
      damage: '3d10+7 slashing', times: 2}], tags: [reach, fearless, darkvision], resistant: [physical], immune: [fire, poison, psychic], spells: [poison-breath-15-ft-cone],
  glyph: construct}
- {name: Jackal, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 1.5, quality: militia, size: small, hp: 3, ac: 12, attacks: [{name: Bite,
      to_hit: 1, damage: '1d4-1 piercing'}], tags: [pack-tactics], glyph: wolf}
- {name: Killer Whale, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: beast, cr: 3, move: 0.5, swim: 2, quality: veteran, size: huge, count: 1, hp: 90, ac: 12,
  attacks: [{name: Bite, to_hit: 6, damage: '5d6+4 piercing'}], glyph: fish}
- {name: Knight, mo: 11, ro: 9, pd: 11, mgo: 0, mgd: 10, steps: 4, kind: humanoid, cr: 3, traits: [ranged, armoured], range: 125, quality: veteran, count: 1, hp: 52,
  ac: 18, attacks: [{name: Greatsword, to_hit: 5, damage: '2d6+3 slashing', times: 2}, {name: Heavy Crossbow, to_hit: 2, damage: '1d10 piercing', range: 400}], tags: [
    leader], glyph: shield}
- {name: Kobold, mo: 5, ro: 3, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, traits: [ranged], range: 50, quality: militia, size: small, hp: 5, ac: 12,
  attacks: [{name: Dagger, to_hit: 4, damage: '1d4+2 piercing'}, {name: Sling, to_hit: 4, damage: '1d4+2 bludgeoning', range: 120}], tags: [pack-tactics, darkvision],
  glyph: lizard}
- {name: Kraken, mo: 20, ro: 0, pd: 20, mgo: 0, mgd: 20, steps: 7, kind: monstrosity, cr: 23, traits: [accurate, armoured], move: 0.5, swim: 2, quality: monstrous,
  size: gargantuan, count: 1, hp: 472, ac: 18, attacks: [{name: Tentacle, to_hit: 17, damage: '3d6+10 bludgeoning', times: 3}, {name: Bite, to_hit: 17, damage: '3d8+10
        piercing'}], tags: [reach, siege, fearless, darkvision], resistant: [physical], immune: [lightning], glyph: tentacle}
- {name: Lamia, mo: 12, ro: 0, pd: 11, mgo: 12, mgd: 11, steps: 4, kind: monstrosity, cr: 4, traits: [caster], quality: veteran, size: large, count: 1, hp: 97, ac: 13,
  attacks: [{name: Claws, to_hit: 5, damage: '2d10+3 slashing'}, {name: Dagger, to_hit: 5, damage: '1d4+3 piercing'}, {name: Intoxicating Touch, to_hit: 5}], tags: [
    darkvision], glyph: claw}
- {name: Lemure, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: fiend, cr: 0, move: 0.5, quality: militia, hp: 13, ac: 7, attacks: [{name: Fist, to_hit: 3,
      damage: '1d4 bludgeoning'}], tags: [fearless, darkvision], resistant: [cold], immune: [fire, poison], glyph: fiend}
- {name: Lich, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: undead, cr: 21, traits: [caster, area, accurate, magic-resistance], quality: monstrous, count: 1,
  hp: 135, ac: 17, attacks: [{name: Paralyzing Touch, to_hit: 12, damage: '3d6 cold'}], tags: [fearless, darkvision], resistant: [physical, cold, lightning, necrotic],
  immune: [poison], damage: cold, smite: cold, spells: [magic-missile, thunderwave, fireball, cloudkill], glyph: undead}
- {name: Lion, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 2, size: large, count: 1, hp: 26, ac: 12, attacks: [{name: Bite, to_hit: 5,
      damage: '1d8+3 piercing'}, {name: Claw, to_hit: 5, damage: '1d6+3 slashing'}], tags: [pack-tactics, charge], glyph: cat}
- {name: Lizard, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, climb: 0, quality: militia, size: tiny, hp: 2, ac: 10, attacks: [{
      name: Bite, damage: '1 piercing'}], tags: [darkvision], glyph: lizard}
- {name: Lizardfolk, mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [harassing], swim: 0, range: 25, quality: militia, hp: 22, ac: 15,
  attacks: [{name: Bite, to_hit: 4, damage: '1d6+2 piercing', times: 2}, {name: Heavy Club, to_hit: 4, damage: '1d6+2 bludgeoning', times: 2}, {name: Javelin, to_hit: 4,
      damage: '1d6+2 piercing', times: 2, range: 120}, {name: Spiked Shield, to_hit: 4, damage: '1d6+2 piercing', times: 2}], glyph: lizard}
- {name: Mage, mo: 14, ro: 7, pd: 13, mgo: 13, mgd: 13, steps: 4, kind: humanoid, cr: 6, traits: [harassing, caster, area], range: 25, quality: monstrous, count: 1,
  hp: 40, ac: 12, attacks: [{name: Dagger, to_hit: 5, damage: '1d4+2 piercing', range: 60}], smite: fire, spells: [magic-missile, fireball, ice-storm, cone-of-cold],
  glyph: wizard}
- {name: Magma Mephit, mo: 7, ro: 0, pd: 6, mgo: 12, mgd: 6, steps: 3, kind: elemental, cr: 0.5, traits: [caster, area], fly: 1, quality: militia, size: small, hp: 22,
  ac: 11, attacks: [{name: Claws, to_hit: 3, damage: '1d4+1 slashing + 1d4 fire'}], tags: [darkvision], immune: [fire, poison], vulnerable: [cold], spells: [fire-breath-15-ft-cone],
  glyph: elemental}
- {name: Magmin, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: elemental, cr: 0.5, quality: militia, size: small, hp: 9, ac: 14, attacks: [{name: Touch, to_hit: 4,
      damage: '2d6 fire'}], tags: [darkvision], resistant: [physical], immune: [fire], damage: fire, glyph: elemental}
- {name: Mammoth, mo: 14, ro: 0, pd: 13, mgo: 0, mgd: 13, steps: 4, kind: beast, cr: 6, move: 1.5, quality: monstrous, size: huge, count: 1, hp: 126, ac: 13, attacks: [
    {name: Gore, to_hit: 10, damage: '4d8+7 piercing'}, {name: Stomp, to_hit: 10, damage: '4d10+7 bludgeoning'}], tags: [reach, charge], glyph: elephant}
- {name: Manticore, mo: 11, ro: 9, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, traits: [ranged], fly: 2, range: 75, quality: veteran, size: large,
  count: 1, hp: 68, ac: 14, attacks: [{name: Bite, to_hit: 5, damage: '1d8+3 piercing'}, {name: Claw, to_hit: 5, damage: '1d6+3 slashing', times: 2}, {name: Tail
        Spike, to_hit: 5, damage: '1d8+3 piercing', times: 3, range: 200}], tags: [darkvision], glyph: cat}
- {name: Marilith, mo: 20, ro: 0, pd: 19, mgo: 0, mgd: 20, steps: 6, kind: fiend, cr: 16, traits: [armoured, magic-resistance], move: 1.5, quality: monstrous, size: large,
  count: 1, hp: 189, ac: 18, attacks: [{name: Longsword, to_hit: 9, damage: '2d8+4 slashing', times: 6}, {name: Tail, to_hit: 9, damage: '2d10+4 bludgeoning'}], tags: [
    reach, darkvision], resistant: [physical, cold, fire, lightning], immune: [poison], glyph: fiend}
- {name: Mastiff, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 1.5, quality: militia, hp: 5, ac: 12, attacks: [{name: Bite, to_hit: 3,
      damage: '1d6+1 piercing'}], glyph: wolf}
- {name: Medusa, mo: 14, ro: 12, pd: 13, mgo: 0, mgd: 13, steps: 4, kind: monstrosity, cr: 6, traits: [ranged], range: 200, quality: monstrous, count: 1, hp: 127,
  ac: 15, attacks: [{name: Snake Hair, to_hit: 5, damage: '1d4+2 piercing + 4d6 poison'}, {name: Shortsword, to_hit: 5, damage: '1d6+2 piercing', times: 2}, {name: Longbow,
      to_hit: 5, damage: '1d8+2 piercing + 2d6 poison', times: 2, range: 600}], tags: [darkvision], glyph: snake}
- {name: Merfolk, mo: 5, ro: 2, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, traits: [harassing], move: 0.5, swim: 1, range: 25, quality: militia,
  hp: 11, ac: 11, attacks: [{name: Spear, to_hit: 2, damage: '1d6 piercing', range: 60}], glyph: fish}
- {name: Merrow, mo: 10, ro: 5, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, traits: [harassing], move: 0.5, swim: 1, range: 25, quality: veteran, size: large,
  count: 1, hp: 45, ac: 13, attacks: [{name: Bite, to_hit: 6, damage: '1d8+4 piercing'}, {name: Claws, to_hit: 6, damage: '2d4+4 slashing'}, {name: Harpoon, to_hit: 6,
      damage: '2d6+4 piercing', range: 60}], tags: [darkvision], glyph: fish}
- {name: Mimic, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: monstrosity, cr: 2, move: 0.5, quality: veteran, count: 1, hp: 58, ac: 12, attacks: [{name: Pseudopod,
      to_hit: 5, damage: '1d8+3 bludgeoning'}, {name: Bite, to_hit: 5, damage: '1d8+3 piercing + 1d8 acid'}], tags: [darkvision], immune: [acid], glyph: claw}
- {name: Minotaur, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, move: 1.5, quality: veteran, size: large, count: 1, hp: 76, ac: 14,
  attacks: [{name: Greataxe, to_hit: 6, damage: '2d12+4 slashing'}, {name: Gore, to_hit: 6, damage: '2d8+4 piercing'}], tags: [charge, darkvision], glyph: ogre}
- {name: Minotaur Skeleton, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: undead, cr: 2, move: 1.5, quality: veteran, size: large, count: 1, hp: 67, ac: 12,
  attacks: [{name: Greataxe, to_hit: 6, damage: '2d12+4 slashing'}, {name: Gore, to_hit: 6, damage: '2d8+4 piercing'}], tags: [charge, darkvision], immune: [poison],
  glyph: undead}
- {name: Mule, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 1.5, quality: militia, hp: 11, ac: 10, attacks: [{name: Hooves, to_hit: 2,
      damage: '1d4+2 bludgeoning'}], glyph: horse}
- {name: Mummy, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: undead, cr: 3, move: 0.5, quality: veteran, count: 1, hp: 58, ac: 11, attacks: [{name: Rotting
        Fist, to_hit: 5, damage: '2d6+3 bludgeoning + 3d6 necrotic'}], tags: [fearless, darkvision], resistant: [physical], immune: [necrotic, poison], vulnerable: [
    fire], glyph: undead}
- {name: Mummy Lord, mo: 19, ro: 0, pd: 18, mgo: 19, mgd: 20, steps: 6, kind: undead, cr: 15, traits: [caster, area, magic-resistance], move: 0.5, quality: monstrous,
  count: 1, hp: 97, ac: 17, attacks: [{name: Rotting Fist, to_hit: 9, damage: '3d6+4 bludgeoning + 6d6 necrotic'}], tags: [fearless, darkvision], resistant: [physical],
  immune: [necrotic, poison], vulnerable: [fire], smite: radiant, spells: [insect-plague], glyph: undead}
- {name: Nalfeshnee, mo: 18, ro: 0, pd: 18, mgo: 0, mgd: 19, steps: 6, kind: fiend, cr: 13, traits: [armoured, magic-resistance], move: 0.5, fly: 1, quality: monstrous,
  size: large, count: 1, hp: 184, ac: 18, attacks: [{name: Bite, to_hit: 10, damage: '5d10+5 piercing'}, {name: Claw, to_hit: 10, damage: '3d6+5 slashing', times: 2}],
  tags: [reach, darkvision], resistant: [physical, cold, fire, lightning], immune: [poison], glyph: fiend}
- {name: Night Hag, mo: 13, ro: 0, pd: 12, mgo: 12, mgd: 14, steps: 4, kind: fiend, cr: 5, traits: [caster, area, magic-resistance], quality: monstrous, count: 1,
  hp: 112, ac: 17, attacks: [{name: Claws, to_hit: 7, damage: '2d8+4 slashing'}], tags: [darkvision], resistant: [physical, cold, fire], spells: [magic-missile],
  glyph: wizard}
- {name: Nightmare, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: fiend, cr: 3, move: 2.5, fly: 4, quality: veteran, size: large, count: 1, hp: 68, ac: 13,
  attacks: [{name: Hooves, to_hit: 6, damage: '2d8+4 bludgeoning + 2d6 fire'}], immune: [fire], glyph: horse}
- {name: Noble, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, quality: militia, hp: 9, ac: 15, attacks: [{name: Rapier, to_hit: 3, damage: '1d8+1
        piercing'}], glyph: crown}
- {name: Ochre Jelly, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: ooze, cr: 2, move: 0.5, climb: 0, quality: veteran, size: large, count: 1, hp: 45, ac: 8,
  attacks: [{name: Pseudopod, to_hit: 4, damage: '2d6+2 bludgeoning + 1d6 acid'}], tags: [fearless], resistant: [acid], immune: [lightning], glyph: ooze}
- {name: Octopus, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, swim: 0.5, quality: militia, size: small, hp: 3, ac: 12, attacks: [
    {name: Tentacles, to_hit: 4, damage: '1 bludgeoning'}], tags: [darkvision], glyph: tentacle}
- {name: Ogre (SRD), mo: 10, ro: 5, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: giant, cr: 2, traits: [harassing], move: 1.5, range: 25, quality: veteran, size: large,
  count: 1, hp: 59, ac: 11, attacks: [{name: Greatclub, to_hit: 6, damage: '2d8+4 bludgeoning'}, {name: Javelin, to_hit: 6, damage: '2d6+4 piercing', range: 120}],
  tags: [darkvision], glyph: ogre}
- {name: Ogre Zombie, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: undead, cr: 2, quality: veteran, size: large, count: 1, hp: 85, ac: 8, attacks: [{name: Morningstar,
      to_hit: 6, damage: '2d8+4 bludgeoning'}], tags: [darkvision], immune: [poison], glyph: undead}
- {name: Oni, mo: 15, ro: 0, pd: 13, mgo: 14, mgd: 13, steps: 5, kind: giant, cr: 7, traits: [caster, area], fly: 1, quality: monstrous, size: large, count: 1, hp: 110,
  ac: 16, attacks: [{name: Claw, to_hit: 7, damage: '1d8+4 slashing', times: 2}, {name: Glaive, to_hit: 7, damage: '2d10+4 slashing', times: 2}], tags: [reach, darkvision,
    regeneration], spells: [darkness, cone-of-cold], glyph: ogre}
- {name: Orc (SRD), mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [harassing], range: 25, quality: militia, hp: 15, ac: 13, attacks: [
    {name: Greataxe, to_hit: 5, damage: '1d12+3 slashing'}, {name: Javelin, to_hit: 5, damage: '1d6+3 piercing', range: 120}], tags: [darkvision], glyph: orc}
- {name: Otyugh, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: aberration, cr: 5, quality: monstrous, size: large, count: 1, hp: 114, ac: 14, attacks: [
    {name: Bite, to_hit: 6, damage: '2d8+3 piercing'}, {name: Tentacle, to_hit: 6, damage: '1d8+3 bludgeoning + 1d8 piercing', times: 2}], tags: [reach, darkvision],
  glyph: tentacle}
- {name: Owl, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 2.5, quality: militia, size: tiny, hp: 1, ac: 11, attacks: [{name: Talons,
      to_hit: 3, damage: '1 slashing'}], tags: [darkvision], glyph: bird}
- {name: Owlbear, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, move: 1.5, quality: veteran, size: large, count: 1, hp: 59, ac: 13,
  attacks: [{name: Beak, to_hit: 7, damage: '1d10+5 piercing'}, {name: Claws, to_hit: 7, damage: '2d8+5 slashing'}], tags: [darkvision], glyph: bear}
- {name: Panther, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 2, climb: 0, quality: militia, hp: 13, ac: 12, attacks: [{name: Bite,
      to_hit: 4, damage: '1d6+2 piercing'}, {name: Claw, to_hit: 4, damage: '1d4+2 slashing'}], tags: [charge], glyph: cat}
- {name: Pegasus, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: celestial, cr: 2, move: 2.5, fly: 4, quality: veteran, size: large, count: 1, hp: 59, ac: 12,
  attacks: [{name: Hooves, to_hit: 6, damage: '2d6+4 bludgeoning'}], glyph: horse}
- {name: Phase Spider, mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: monstrosity, cr: 3, climb: 0, quality: veteran, size: large, count: 1, hp: 32, ac: 13,
  attacks: [{name: Bite, to_hit: 4, damage: '1d10+2 piercing'}], tags: [darkvision], glyph: spider}
- {name: Pit Fiend, mo: 20, ro: 0, pd: 20, mgo: 20, mgd: 20, steps: 6, kind: fiend, cr: 20, traits: [caster, area, accurate, armoured, magic-resistance], fly: 2.5,
  quality: monstrous, size: large, count: 1, hp: 300, ac: 19, attacks: [{name: Bite, to_hit: 14, damage: '4d6+8 piercing'}, {name: Claw, to_hit: 14, damage: '2d8+8
        slashing'}, {name: Mace, to_hit: 14, damage: '2d6+8 bludgeoning + 6d6 fire'}, {name: Tail, to_hit: 14, damage: '3d10+8 bludgeoning'}], tags: [reach, darkvision],
  resistant: [physical, cold], immune: [fire, poison], spells: [fireball, wall-of-fire], glyph: fiend}
- {name: Planetar, mo: 20, ro: 0, pd: 19, mgo: 19, mgd: 20, steps: 6, kind: celestial, cr: 16, traits: [caster, area, accurate, armoured, magic-resistance], move: 1.5,
  fly: 5.5, quality: monstrous, size: large, count: 1, hp: 200, ac: 19, attacks: [{name: Greatsword, to_hit: 12, damage: '4d6+7 slashing + 5d8 radiant', times: 2}],
  tags: [medic, fearless, darkvision], resistant: [physical, radiant], spells: [blade-barrier, flame-strike, insect-plague], glyph: angel}
- {name: Plesiosaurus, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 0.5, swim: 1, quality: veteran, size: large, count: 1, hp: 68, ac: 13,
  attacks: [{name: Bite, to_hit: 6, damage: '3d6+4 piercing'}], tags: [reach], glyph: fish}
- {name: Poisonous Snake, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, swim: 0, quality: militia, size: tiny, hp: 2, ac: 13, attacks: [
    {name: Bite, to_hit: 5, damage: '1 piercing'}], glyph: snake}
- {name: Polar Bear, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 1.5, swim: 0, quality: veteran, size: large, count: 1, hp: 42, ac: 12,
  attacks: [{name: Bite, to_hit: 7, damage: '1d8+5 piercing'}, {name: Claws, to_hit: 7, damage: '2d6+5 slashing'}], glyph: bear}
- {name: Pony, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 1.5, quality: militia, hp: 11, ac: 10, attacks: [{name: Hooves, to_hit: 4,
      damage: '2d4+2 bludgeoning'}], glyph: horse}
- {name: Priest, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: humanoid, cr: 2, traits: [caster], quality: veteran, count: 1, hp: 27, ac: 13, attacks: [{
      name: Mace, to_hit: 2, damage: '1d6 bludgeoning'}], tags: [medic], smite: radiant, glyph: cleric}
- {name: Pseudodragon, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 8, steps: 3, kind: dragon, cr: 0.25, traits: [magic-resistance], move: 0.5, fly: 2.5, quality: militia, size: tiny,
  hp: 7, ac: 13, attacks: [{name: Bite, to_hit: 4, damage: '1d4+2 piercing'}, {name: Sting, to_hit: 4, damage: '1d4+2 piercing'}], tags: [darkvision], glyph: dragon}
- {name: Purple Worm, mo: 19, ro: 0, pd: 19, mgo: 0, mgd: 18, steps: 6, kind: monstrosity, cr: 15, traits: [armoured], move: 2, quality: monstrous, size: gargantuan,
  count: 1, hp: 247, ac: 18, attacks: [{name: Bite, to_hit: 9, damage: '3d8+9 piercing'}, {name: Tail Stinger, to_hit: 9, damage: '3d6+9 piercing'}], tags: [reach],
  glyph: snake}
- {name: Quasit, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 10, steps: 3, kind: fiend, cr: 1, traits: [magic-resistance], move: 1.5, size: tiny, hp: 7, ac: 13, attacks: [
    {name: Claws, to_hit: 4, damage: '1d4+3 piercing'}], tags: [darkvision], resistant: [physical, cold, fire, lightning], immune: [poison], glyph: fiend}
- {name: Quipper, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, swim: 1, quality: militia, size: tiny, hp: 1, ac: 13, attacks: [{
      name: Bite, to_hit: 5, damage: '1 piercing'}], tags: [darkvision], glyph: fish}
- {name: Rakshasa, mo: 18, ro: 0, pd: 17, mgo: 18, mgd: 17, steps: 6, kind: fiend, cr: 13, traits: [caster], move: 1.5, quality: monstrous, count: 1, hp: 110, ac: 16,
  attacks: [{name: Claw, to_hit: 7, damage: '2d6+2 slashing', times: 2}], tags: [darkvision], resistant: [physical], glyph: cat}
- {name: Rat, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, quality: militia, size: tiny, hp: 1, ac: 10, attacks: [{name: Bite, damage: '1
        piercing'}], tags: [darkvision], glyph: beast}
- {name: Raven, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 2, quality: militia, size: tiny, hp: 1, ac: 12, attacks: [{name: Beak,
      to_hit: 4, damage: '1 piercing'}], glyph: bird}
- {name: Red Dragon Wyrmling, mo: 12, ro: 0, pd: 11, mgo: 12, mgd: 11, steps: 4, kind: dragon, cr: 4, traits: [caster, area], fly: 2.5, climb: 0, quality: veteran,
  count: 1, hp: 75, ac: 17, attacks: [{name: Bite, to_hit: 6, damage: '1d10+4 piercing + 1d6 fire'}], tags: [darkvision], immune: [fire], spells: [fire-breath-15-ft-cone],
  glyph: dragon}
- {name: Reef Shark, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 0.5, swim: 1, quality: militia, hp: 22, ac: 12, attacks: [{name: Bite,
      to_hit: 4, damage: '1d8+2 piercing'}], tags: [pack-tactics], glyph: fish}
- {name: Remorhaz, mo: 18, ro: 0, pd: 16, mgo: 0, mgd: 16, steps: 5, kind: monstrosity, cr: 11, traits: [accurate], quality: monstrous, size: huge, count: 1, hp: 195,
  ac: 17, attacks: [{name: Bite, to_hit: 11, damage: '6d10+7 piercing + 3d6 fire'}], tags: [reach, darkvision], immune: [cold, fire], glyph: snake}
- {name: Rhinoceros, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 1.5, quality: veteran, size: large, count: 1, hp: 45, ac: 11, attacks: [
    {name: Gore, to_hit: 7, damage: '2d8+5 bludgeoning'}], tags: [charge], glyph: elephant}
- {name: Riding Horse, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 2.5, quality: militia, size: large, count: 1, hp: 13, ac: 10, attacks: [
    {name: Hooves, to_hit: 5, damage: '2d4+3 bludgeoning'}], glyph: horse}
- {name: Roc, mo: 18, ro: 0, pd: 16, mgo: 0, mgd: 16, steps: 5, kind: monstrosity, cr: 11, traits: [accurate], move: 0.5, fly: 5.5, quality: monstrous, size: gargantuan,
  count: 1, hp: 248, ac: 15, attacks: [{name: Beak, to_hit: 13, damage: '4d8+9 piercing'}, {name: Talons, to_hit: 13, damage: '4d6+9 slashing'}], tags: [reach], glyph: bird}
- {name: Roper, mo: 13, ro: 0, pd: 14, mgo: 0, mgd: 12, steps: 4, kind: monstrosity, cr: 5, traits: [heavily-armoured], move: 0.5, climb: 0, quality: monstrous, size: large,
  count: 1, hp: 93, ac: 20, attacks: [{name: Bite, to_hit: 7, damage: '4d8+4 piercing'}, {name: Tendril, to_hit: 7, times: 4}], tags: [darkvision], glyph: tentacle}
- {name: Rug of Smothering, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: construct, cr: 2, move: 0.5, quality: veteran, size: large, count: 1, hp: 33, ac: 12,
  attacks: [{name: Smother, to_hit: 5}], tags: [fearless], immune: [poison, psychic], glyph: construct}
- {name: Rust Monster, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: monstrosity, cr: 0.5, move: 1.5, quality: militia, hp: 27, ac: 14, attacks: [{name: Bite,
      to_hit: 3, damage: '1d8+1 piercing'}], tags: [darkvision], glyph: claw}
- {name: Saber-Toothed Tiger, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, move: 1.5, quality: veteran, size: large, count: 1, hp: 52, ac: 12,
  attacks: [{name: Bite, to_hit: 6, damage: '1d10+5 piercing'}, {name: Claw, to_hit: 6, damage: '2d6+5 slashing'}], tags: [charge], glyph: cat}
- {name: Sahuagin, mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [harassing], swim: 0.5, range: 25, quality: militia, hp: 22, ac: 12,
  attacks: [{name: Bite, to_hit: 3, damage: '1d4+1 piercing'}, {name: Claws, to_hit: 3, damage: '1d4+1 slashing'}, {name: Spear, to_hit: 3, damage: '1d6+1 piercing',
      range: 60}], tags: [darkvision], glyph: fish}
- {name: Salamander, mo: 13, ro: 6, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, traits: [harassing], range: 25, quality: monstrous, size: large, count: 1,
  hp: 90, ac: 15, attacks: [{name: Spear, to_hit: 7, damage: '2d6+4 piercing + 1d6 fire', range: 60}, {name: Tail, to_hit: 7, damage: '2d6+4 bludgeoning + 2d6 fire'}],
  tags: [reach, darkvision], resistant: [physical], immune: [fire], vulnerable: [cold], glyph: snake}
- {name: Satyr, mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 8, steps: 3, kind: fey, cr: 0.5, traits: [ranged, magic-resistance], move: 1.5, range: 100, quality: militia, hp: 31,
  ac: 14, attacks: [{name: Ram, to_hit: 3, damage: '2d4+1 bludgeoning'}, {name: Shortsword, to_hit: 5, damage: '1d6+3 piercing'}, {name: Shortbow, to_hit: 5, damage: '1d6+3
        piercing', range: 320}], glyph: fey}
- {name: Scorpion, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, quality: militia, size: tiny, hp: 1, ac: 11, attacks: [{name: Sting,
      to_hit: 2, damage: '1 piercing'}], glyph: spider}
- {name: Scout, mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [ranged], range: 200, quality: militia, hp: 16, ac: 13, attacks: [
    {name: Shortsword, to_hit: 4, damage: '1d6+2 piercing', times: 2}, {name: Longbow, to_hit: 4, damage: '1d8+2 piercing', times: 2, range: 600}], glyph: scout}
- {name: Sea Hag, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: fey, cr: 2, swim: 0.5, quality: veteran, count: 1, hp: 52, ac: 14, attacks: [{name: Claws,
      to_hit: 5, damage: '2d6+3 slashing'}], tags: [darkvision], glyph: wizard}
- {name: Sea Horse, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, swim: 0, quality: militia, size: tiny, hp: 1, ac: 11, glyph: fish}
- {name: Shadow, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: undead, cr: 0.5, move: 1.5, quality: militia, hp: 16, ac: 12, attacks: [{name: Strength Drain,
      to_hit: 4, damage: '2d6+2 necrotic'}], tags: [fearless, darkvision], resistant: [physical, acid, cold, fire, lightning, thunder], immune: [necrotic, poison],
  vulnerable: [radiant], damage: necrotic, glyph: ghost}
- {name: Shambling Mound, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: plant, cr: 5, move: 0.5, swim: 0, quality: monstrous, size: large, count: 1, hp: 136,
  ac: 15, attacks: [{name: Slam, to_hit: 7, damage: '2d8+4 bludgeoning', times: 2}], resistant: [cold, fire], immune: [lightning], glyph: plant}
- {name: Shield Guardian, mo: 15, ro: 0, pd: 13, mgo: 0, mgd: 13, steps: 5, kind: construct, cr: 7, quality: monstrous, size: large, count: 1, hp: 142, ac: 17, attacks: [
    {name: Fist, to_hit: 7, damage: '2d6+4 bludgeoning', times: 2}], tags: [fearless, darkvision, regeneration], immune: [poison], glyph: construct}
- {name: Shrieker, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: plant, cr: 0, move: 0.5, quality: militia, hp: 13, ac: 5, tags: [fearless], glyph: plant}
- {name: Silver Dragon Wyrmling, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: dragon, cr: 2, traits: [caster, area], fly: 2.5, quality: veteran, count: 1,
  hp: 45, ac: 17, attacks: [{name: Bite, to_hit: 6, damage: '1d10+4 piercing'}], tags: [darkvision], immune: [cold], spells: [cold-breath-15-ft-cone], glyph: dragon}
- {name: Skeleton, mo: 6, ro: 4, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: undead, cr: 0.25, traits: [ranged], range: 100, quality: militia, hp: 13, ac: 13, attacks: [
    {name: Shortsword, to_hit: 4, damage: '1d6+2 piercing'}, {name: Shortbow, to_hit: 4, damage: '1d6+2 piercing', range: 320}], tags: [darkvision], immune: [poison],
  glyph: undead}
- {name: Solar, mo: 20, ro: 19, pd: 20, mgo: 20, mgd: 20, steps: 7, kind: celestial, cr: 21, traits: [ranged, caster, area, accurate, heavily-armoured, magic-resistance],
  move: 2, fly: 7, range: 200, quality: monstrous, size: large, count: 1, hp: 243, ac: 21, attacks: [{name: Greatsword, to_hit: 15, damage: '4d6+8 slashing + 6d8
        radiant', times: 2}, {name: Slaying Longbow, to_hit: 13, damage: '2d8+6 piercing + 6d8 radiant', range: 600}], tags: [medic, fearless, darkvision], resistant: [
    physical, radiant], immune: [necrotic, poison], spells: [blade-barrier], glyph: angel}
- {name: Specter, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: undead, cr: 1, move: 0.5, fly: 2, hp: 22, ac: 12, attacks: [{name: Life Drain, to_hit: 4, damage: '3d6
        necrotic'}], tags: [darkvision], resistant: [physical, acid, cold, fire, lightning, thunder], immune: [necrotic, poison], damage: necrotic, glyph: ghost}
- {name: Spider, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, climb: 0, quality: militia, size: tiny, hp: 1, ac: 12, attacks: [{
      name: Bite, to_hit: 4, damage: '1 piercing'}], tags: [darkvision], glyph: spider}
- {name: Spirit Naga, mo: 15, ro: 0, pd: 14, mgo: 15, mgd: 14, steps: 5, kind: monstrosity, cr: 8, traits: [caster, area], move: 1.5, quality: monstrous, size: large,
  count: 1, hp: 75, ac: 15, attacks: [{name: Bite, to_hit: 7, damage: '1d6+4 piercing'}], tags: [reach, darkvision], immune: [poison], smite: cold, spells: [lightning-bolt],
  glyph: snake}
- {name: Sprite, mo: 6, ro: 4, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: fey, cr: 0.25, traits: [ranged], move: 0.5, fly: 1.5, range: 50, quality: militia, size: tiny,
  hp: 2, ac: 15, attacks: [{name: Longsword, to_hit: 2, damage: '1 slashing'}, {name: Shortbow, to_hit: 6, damage: '1 piercing', range: 160}], glyph: fey}
- {name: Spy, mo: 8, ro: 6, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: humanoid, cr: 1, traits: [ranged], range: 50, hp: 27, ac: 12, attacks: [{name: Shortsword, to_hit: 4,
      damage: '1d6+2 piercing', times: 2}, {name: Hand Crossbow, to_hit: 4, damage: '1d6+2 piercing', range: 120}], glyph: rogue}
- {name: Steam Mephit, mo: 6, ro: 0, pd: 6, mgo: 12, mgd: 6, steps: 3, kind: elemental, cr: 0.25, traits: [caster, area], fly: 1, quality: militia, size: small, hp: 21,
  ac: 10, attacks: [{name: Claws, to_hit: 2, damage: '1d4 slashing + 1d4 fire'}], tags: [darkvision], immune: [fire, poison], spells: [steam-breath-fire-15-ft-cone],
  glyph: elemental}
- {name: Stirge, mo: 5, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: beast, cr: 0.125, move: 0.5, fly: 1.5, quality: militia, size: tiny, hp: 2, ac: 14, attacks: [
    {name: Blood Drain, to_hit: 5, damage: '1d4+3 piercing'}], tags: [darkvision], glyph: bat}
- {name: Stone Giant, mo: 15, ro: 13, pd: 13, mgo: 0, mgd: 13, steps: 5, kind: giant, cr: 7, traits: [ranged], move: 1.5, range: 75, quality: monstrous, size: huge,
  count: 1, hp: 126, ac: 17, attacks: [{name: Greatclub, to_hit: 9, damage: '3d8+6 bludgeoning', times: 2}, {name: Rock, to_hit: 9, damage: '4d10+6 bludgeoning',
      range: 240}], tags: [reach, darkvision], glyph: giant}
- {name: Stone Golem, mo: 17, ro: 0, pd: 15, mgo: 16, mgd: 17, steps: 5, kind: construct, cr: 10, traits: [caster, magic-resistance], quality: monstrous, size: large,
  count: 1, hp: 178, ac: 17, attacks: [{name: Slam, to_hit: 10, damage: '3d8+6 bludgeoning', times: 2}], tags: [fearless, darkvision], resistant: [physical], immune: [
    poison, psychic], spells: [slow], glyph: construct}
- {name: Storm Giant (SRD), mo: 19, ro: 17, pd: 17, mgo: 18, mgd: 17, steps: 6, kind: giant, cr: 13, traits: [ranged, caster, area, accurate], move: 2, swim: 0, range: 75,
  quality: monstrous, size: huge, count: 1, hp: 230, ac: 16, attacks: [{name: Greatsword, to_hit: 14, damage: '6d6+9 slashing', times: 2}, {name: Rock, to_hit: 14,
      damage: '4d12+9 bludgeoning', range: 240}], tags: [reach], resistant: [cold], immune: [lightning, thunder], spells: [lightning-strike-10-ft-circle-167-yd],
  glyph: giant}
- {name: Succubus/Incubus, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: fiend, cr: 4, fly: 2.5, quality: veteran, count: 1, hp: 66, ac: 15, attacks: [
    {name: Claw, to_hit: 5, damage: '1d6+3 slashing'}], tags: [darkvision], resistant: [physical, cold, fire, lightning, poison], glyph: fiend}
- {name: Swarm of Bats, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 0.5, fly: 1, quality: militia, hp: 22, ac: 12, attacks: [{name: Bites,
      to_hit: 4, damage: '2d4 piercing'}], tags: [fearless], resistant: [physical], glyph: swarm}
- {name: Swarm of Insects, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 0.5, climb: 0, quality: militia, hp: 22, ac: 12, attacks: [
    {name: Bites, to_hit: 3, damage: '4d4 piercing'}], tags: [fearless], resistant: [physical], glyph: swarm}
- {name: Swarm of Poisonous Snakes, mo: 10, ro: 0, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: beast, cr: 2, swim: 0, quality: veteran, count: 1, hp: 36, ac: 14, attacks: [
    {name: Bites, to_hit: 6, damage: '2d6 piercing'}], tags: [fearless], resistant: [physical], glyph: swarm}
- {name: Swarm of Quippers, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 0.5, swim: 1, hp: 28, ac: 13, attacks: [{name: Bites, to_hit: 5,
      damage: '4d6 piercing'}], tags: [fearless, darkvision], resistant: [physical], glyph: swarm}
- {name: Swarm of Rats, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, quality: militia, hp: 24, ac: 10, attacks: [{name: Bites, to_hit: 2,
      damage: '2d6 piercing'}], tags: [fearless, darkvision], resistant: [physical], glyph: swarm}
- {name: Swarm of Ravens, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 0.5, fly: 2, quality: militia, hp: 24, ac: 12, attacks: [{name: Beaks,
      to_hit: 4, damage: '2d6 piercing'}], tags: [fearless], resistant: [physical], glyph: swarm}
- {name: Tarrasque, mo: 20, ro: 0, pd: 20, mgo: 0, mgd: 20, steps: 7, kind: monstrosity, cr: 30, traits: [accurate, heavily-armoured, magic-resistance], move: 1.5,
  quality: monstrous, size: gargantuan, count: 1, hp: 676, ac: 25, attacks: [{name: Bite, to_hit: 19, damage: '4d12+10 piercing'}, {name: Claw, to_hit: 19, damage: '4d8+10
        slashing', times: 2}, {name: Horns, to_hit: 19, damage: '4d10+10 piercing'}, {name: Tail, to_hit: 19, damage: '4d6+10 bludgeoning'}], tags: [reach, siege,
    fearless, frightful-presence], resistant: [physical], immune: [fire, poison], spells: [frightful-presence-120-ft-cone], glyph: claw}
- {name: Thug, mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: humanoid, cr: 0.5, traits: [ranged], range: 125, quality: militia, hp: 32, ac: 11, attacks: [
    {name: Mace, to_hit: 4, damage: '1d6+2 bludgeoning', times: 2}, {name: Heavy Crossbow, to_hit: 2, damage: '1d10 piercing', range: 400}], tags: [pack-tactics],
  glyph: mace}
- {name: Tiger, mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3, kind: beast, cr: 1, move: 1.5, size: large, count: 1, hp: 37, ac: 12, attacks: [{name: Bite, to_hit: 5,
      damage: '1d10+3 piercing'}, {name: Claw, to_hit: 5, damage: '1d8+3 slashing'}], tags: [charge, darkvision], glyph: cat}
- {name: Treant, mo: 16, ro: 14, pd: 15, mgo: 0, mgd: 15, steps: 5, kind: plant, cr: 9, traits: [ranged], range: 50, quality: monstrous, size: huge, count: 1, hp: 138,
  ac: 16, attacks: [{name: Slam, to_hit: 10, damage: '3d6+6 bludgeoning', times: 2}, {name: Rock, to_hit: 10, damage: '4d10+6 bludgeoning', range: 180}], tags: [
    siege], resistant: [physical], vulnerable: [fire], glyph: plant}
- {name: Tribal Warrior, mo: 5, ro: 2, pd: 5, mgo: 0, mgd: 5, steps: 3, kind: humanoid, cr: 0.125, traits: [harassing], range: 25, quality: militia, hp: 11, ac: 12,
  attacks: [{name: Spear, to_hit: 3, damage: '1d6+1 piercing', range: 60}], tags: [pack-tactics], glyph: spear}
- {name: Triceratops, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: beast, cr: 5, move: 2, quality: monstrous, size: huge, count: 1, hp: 95, ac: 13, attacks: [
    {name: Gore, to_hit: 9, damage: '4d8+6 piercing'}, {name: Stomp, to_hit: 9, damage: '3d10+6 bludgeoning'}], tags: [charge], glyph: lizard}
- {name: Troll, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: giant, cr: 5, quality: monstrous, size: large, count: 1, hp: 84, ac: 15, attacks: [{name: Bite,
      to_hit: 7, damage: '1d6+4 piercing'}, {name: Claw, to_hit: 7, damage: '2d6+4 slashing', times: 2}], tags: [darkvision, regeneration, flammable], glyph: troll}
- {name: Tyrannosaurus Rex, mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 14, steps: 5, kind: beast, cr: 8, move: 2, quality: monstrous, size: huge, count: 1, hp: 136, ac: 13,
  attacks: [{name: Bite, to_hit: 10, damage: '4d12+7 piercing'}, {name: Tail, to_hit: 10, damage: '3d8+7 bludgeoning'}], tags: [reach], glyph: lizard}
- {name: Unicorn, mo: 13, ro: 0, pd: 12, mgo: 12, mgd: 14, steps: 4, kind: celestial, cr: 5, traits: [caster, magic-resistance], move: 2, quality: monstrous, size: large,
  count: 1, hp: 67, ac: 12, attacks: [{name: Hooves, to_hit: 7, damage: '2d6+4 bludgeoning'}, {name: Horn, to_hit: 7, damage: '1d8+4 piercing'}], tags: [charge, medic,
    darkvision], immune: [poison], glyph: horse}
- {name: Vampire, mo: 18, ro: 0, pd: 17, mgo: 0, mgd: 19, steps: 6, kind: undead, cr: 13, traits: [magic-resistance], quality: monstrous, count: 1, hp: 144, ac: 16,
  attacks: [{name: Bite, to_hit: 9, damage: '1d6+4 piercing + 3d6 necrotic'}, {name: Unarmed Strike, to_hit: 9, damage: '1d8+4 bludgeoning'}], tags: [darkvision,
    regeneration], resistant: [physical, necrotic], glyph: undead}
- {name: Vampire Spawn, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: undead, cr: 5, quality: monstrous, count: 1, hp: 82, ac: 15, attacks: [{name: Bite,
      to_hit: 6, damage: '1d6+3 piercing + 2d6 necrotic'}, {name: Claws, to_hit: 6, damage: '2d4+3 slashing'}], tags: [darkvision, regeneration], resistant: [physical,
    necrotic], glyph: undead}
- {name: Veteran, mo: 11, ro: 9, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: humanoid, cr: 3, traits: [ranged], range: 125, quality: veteran, count: 1, hp: 58, ac: 17,
  attacks: [{name: Longsword, to_hit: 5, damage: '1d8+3 slashing', times: 2}, {name: Shortsword, to_hit: 5, damage: '1d6+3 piercing'}, {name: Heavy Crossbow, to_hit: 3,
      damage: '1d10+1 piercing', range: 400}], glyph: sword}
- {name: Violet Fungus, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: plant, cr: 0.25, move: 0.5, quality: militia, hp: 18, ac: 5, attacks: [{name: Rotting
        Touch, to_hit: 2, damage: '1d8 necrotic'}], tags: [reach, fearless], damage: necrotic, glyph: plant}
- {name: Vrock, mo: 14, ro: 0, pd: 13, mgo: 0, mgd: 15, steps: 4, kind: fiend, cr: 6, traits: [magic-resistance], move: 1.5, fly: 2.5, quality: monstrous, size: large,
  count: 1, hp: 104, ac: 15, attacks: [{name: Beak, to_hit: 6, damage: '2d6+3 piercing'}, {name: Talons, to_hit: 6, damage: '2d10+3 slashing'}], tags: [darkvision],
  resistant: [physical, cold, fire, lightning], immune: [poison], glyph: fiend}
- {name: Vulture, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, move: 0.5, fly: 2, quality: militia, hp: 5, ac: 10, attacks: [{name: Beak, to_hit: 2,
      damage: '1d4 piercing'}], tags: [pack-tactics], glyph: bird}
- {name: Warhorse, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.5, move: 2.5, quality: militia, size: large, count: 1, hp: 19, ac: 11, attacks: [
    {name: Hooves, to_hit: 6, damage: '2d6+4 bludgeoning'}], tags: [charge], glyph: horse}
- {name: Warhorse Skeleton, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: undead, cr: 0.5, move: 2.5, quality: militia, size: large, count: 1, hp: 22, ac: 13,
  attacks: [{name: Hooves, to_hit: 6, damage: '2d6+4 bludgeoning'}], tags: [darkvision], immune: [poison], glyph: undead}
- {name: Water Elemental, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, swim: 3, quality: monstrous, size: large, count: 1, hp: 114, ac: 14,
  attacks: [{name: Slam, to_hit: 7, damage: '2d8+4 bludgeoning', times: 2}], tags: [darkvision], resistant: [physical, acid], immune: [poison], glyph: elemental}
- {name: Weasel, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, kind: beast, cr: 0, quality: militia, size: tiny, hp: 1, ac: 13, attacks: [{name: Bite, to_hit: 5,
      damage: '1 piercing'}], glyph: beast}
- {name: Werebear, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: humanoid, cr: 5, quality: monstrous, count: 1, hp: 135, ac: 10, attacks: [{name: Claw,
      to_hit: 7, damage: '2d8+4 slashing', times: 2}, {name: Greataxe, to_hit: 7, damage: '1d12+4 slashing', times: 2}, {name: Bite, to_hit: 7, damage: '2d10+4 piercing'}],
  resistant: [physical], glyph: bear}
- {name: Wereboar, mo: 12, ro: 0, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: humanoid, cr: 4, quality: veteran, count: 1, hp: 78, ac: 10, attacks: [{name: Tusks, to_hit: 5,
      damage: '2d6+3 slashing', times: 2}, {name: Maul, to_hit: 5, damage: '2d6+3 bludgeoning'}], tags: [charge], resistant: [physical], glyph: sword}
- {name: Wererat, mo: 10, ro: 8, pd: 9, mgo: 0, mgd: 9, steps: 3, kind: humanoid, cr: 2, traits: [ranged], range: 50, quality: veteran, count: 1, hp: 33, ac: 12,
  attacks: [{name: Bite, to_hit: 4, damage: '1d4+2 piercing', times: 2}, {name: Shortsword, to_hit: 4, damage: '1d6+2 piercing'}, {name: Hand Crossbow, to_hit: 4,
      damage: '1d6+2 piercing', range: 120}], tags: [darkvision], resistant: [physical], glyph: sword}
- {name: Weretiger, mo: 12, ro: 10, pd: 11, mgo: 0, mgd: 11, steps: 4, kind: humanoid, cr: 4, traits: [ranged], range: 200, quality: veteran, count: 1, hp: 120, ac: 12,
  attacks: [{name: Claw, to_hit: 5, damage: '1d8+3 slashing'}, {name: Scimitar, to_hit: 5, damage: '1d6+3 slashing', times: 2}, {name: Longbow, to_hit: 4, damage: '1d8+2
        piercing', times: 2, range: 600}, {name: Bite, to_hit: 5, damage: '1d10+3 piercing'}], tags: [charge, darkvision], resistant: [physical], glyph: cat}
- {name: Werewolf, mo: 11, ro: 5, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: humanoid, cr: 3, traits: [harassing], range: 25, quality: veteran, count: 1, hp: 58, ac: 11,
  attacks: [{name: Bite, to_hit: 4, damage: '1d8+2 piercing'}, {name: Claws, to_hit: 4, damage: '2d4+2 slashing'}, {name: Spear, to_hit: 4, damage: '1d6+2 piercing',
      range: 60}], resistant: [physical], glyph: wolf}
- {name: White Dragon Wyrmling, mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9, steps: 3, kind: dragon, cr: 2, traits: [caster, area], fly: 2.5, swim: 0, quality: veteran,
  count: 1, hp: 32, ac: 16, attacks: [{name: Bite, to_hit: 4, damage: '1d10+2 piercing + 1d4 cold'}], tags: [darkvision], immune: [cold], spells: [cold-breath-15-ft-cone],
  glyph: dragon}
- {name: Wight, mo: 11, ro: 9, pd: 10, mgo: 0, mgd: 10, steps: 4, kind: undead, cr: 3, traits: [ranged], range: 200, quality: veteran, count: 1, hp: 45, ac: 14, attacks: [
    {name: Longsword, to_hit: 4, damage: '1d8+2 slashing', times: 2}, {name: Longbow, to_hit: 4, damage: '1d8+2 piercing', times: 2, range: 600}, {name: Life Drain,
      to_hit: 4, damage: '1d6+2 necrotic'}], tags: [darkvision], resistant: [physical, necrotic], immune: [poison], glyph: undead}
- {name: Will-o'-Wisp, mo: 10, ro: 0, pd: 10, mgo: 0, mgd: 9, steps: 3, kind: undead, cr: 2, traits: [armoured], move: 0.5, fly: 2, quality: veteran, size: tiny,
  count: 1, hp: 22, ac: 19, attacks: [{name: Shock, to_hit: 4, damage: '2d8 lightning'}], tags: [darkvision], resistant: [physical, acid, cold, fire, necrotic, thunder],
  immune: [lightning, poison], damage: lightning, glyph: ghost}
- {name: Winter Wolf, mo: 11, ro: 0, pd: 10, mgo: 12, mgd: 10, steps: 4, kind: monstrosity, cr: 3, traits: [caster, area], move: 2, quality: veteran, size: large,
  count: 1, hp: 75, ac: 13, attacks: [{name: Bite, to_hit: 6, damage: '2d6+4 piercing'}], tags: [pack-tactics], immune: [cold], spells: [cold-breath-15-ft-cone],
  glyph: wolf}
- {name: Wolf, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: beast, cr: 0.25, move: 1.5, quality: militia, hp: 11, ac: 13, attacks: [{name: Bite, to_hit: 4,
      damage: '2d4+2 piercing'}], tags: [pack-tactics], glyph: wolf}
- {name: Worg, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: monstrosity, cr: 0.5, move: 2, quality: militia, size: large, count: 1, hp: 26, ac: 13, attacks: [
    {name: Bite, to_hit: 5, damage: '2d6+3 piercing'}], tags: [darkvision], glyph: wolf}
- {name: Wraith, mo: 13, ro: 0, pd: 12, mgo: 0, mgd: 12, steps: 4, kind: undead, cr: 5, move: 0.5, fly: 2.5, quality: monstrous, count: 1, hp: 67, ac: 13, attacks: [
    {name: Life Drain, to_hit: 6, damage: '4d8+3 necrotic'}], tags: [darkvision], resistant: [physical, acid, cold, fire, lightning, thunder], immune: [necrotic,
    poison], damage: necrotic, glyph: ghost}
- {name: Wyvern, mo: 14, ro: 0, pd: 13, mgo: 0, mgd: 13, steps: 4, kind: dragon, cr: 6, move: 0.5, fly: 3.5, quality: monstrous, size: large, count: 1, hp: 110, ac: 13,
  attacks: [{name: Bite, to_hit: 7, damage: '2d6+4 piercing'}, {name: Stinger, to_hit: 7, damage: '2d6+4 piercing'}, {name: Claws, to_hit: 7, damage: '2d8+4 slashing'}],
  tags: [reach, darkvision], glyph: dragon}
- {name: Xorn, mo: 13, ro: 0, pd: 13, mgo: 0, mgd: 12, steps: 4, kind: elemental, cr: 5, traits: [armoured], move: 0.5, quality: monstrous, count: 1, hp: 73, ac: 19,
  attacks: [{name: Claw, to_hit: 6, damage: '1d6+3 slashing', times: 3}, {name: Bite, to_hit: 6, damage: '3d6+3 piercing'}], tags: [darkvision], resistant: [physical],
  glyph: elemental}
- {name: Young Black Dragon, mo: 15, ro: 0, pd: 14, mgo: 14, mgd: 13, steps: 5, kind: dragon, cr: 7, traits: [caster, area, armoured], move: 1.5, fly: 3.5, swim: 0,
  quality: monstrous, size: large, count: 1, hp: 127, ac: 18, attacks: [{name: Bite, to_hit: 7, damage: '2d10+4 piercing + 1d8 acid'}, {name: Claw, to_hit: 7, damage: '2d6+4
        slashing', times: 2}], tags: [reach, darkvision], immune: [acid], spells: [acid-breath-30-5-ft-line], glyph: dragon}
- {name: Young Blue Dragon, mo: 16, ro: 0, pd: 16, mgo: 15, mgd: 15, steps: 5, kind: dragon, cr: 9, traits: [caster, area, armoured], move: 1.5, fly: 3.5, quality: monstrous,
  size: large, count: 1, hp: 152, ac: 18, attacks: [{name: Bite, to_hit: 9, damage: '2d10+5 piercing + 1d10 lightning'}, {name: Claw, to_hit: 9, damage: '2d6+5 slashing',
      times: 2}], tags: [reach, darkvision], immune: [lightning], spells: [lightning-breath-60-5-ft-line], glyph: dragon}
- {name: Young Brass Dragon, mo: 14, ro: 0, pd: 13, mgo: 13, mgd: 13, steps: 4, kind: dragon, cr: 6, traits: [caster, area], move: 1.5, fly: 3.5, quality: monstrous,
  size: large, count: 1, hp: 110, ac: 17, attacks: [{name: Bite, to_hit: 7, damage: '2d10+4 piercing'}, {name: Claw, to_hit: 7, damage: '2d6+4 slashing', times: 2}],
  tags: [reach, darkvision], immune: [fire], spells: [fire-breath-40-5-ft-line], glyph: dragon}
- {name: Young Bronze Dragon, mo: 15, ro: 0, pd: 15, mgo: 15, mgd: 14, steps: 5, kind: dragon, cr: 8, traits: [caster, area, armoured], move: 1.5, fly: 3.5, swim: 0,
  quality: monstrous, size: large, count: 1, hp: 142, ac: 18, attacks: [{name: Bite, to_hit: 8, damage: '2d10+5 piercing'}, {name: Claw, to_hit: 8, damage: '2d6+5
        slashing', times: 2}], tags: [reach, darkvision], immune: [lightning], spells: [lightning-breath-60-5-ft-line], glyph: dragon}
- {name: Young Copper Dragon, mo: 15, ro: 0, pd: 13, mgo: 14, mgd: 13, steps: 5, kind: dragon, cr: 7, traits: [caster, area], move: 1.5, fly: 3.5, climb: 0, quality: monstrous,
  size: large, count: 1, hp: 119, ac: 17, attacks: [{name: Bite, to_hit: 7, damage: '2d10+4 piercing'}, {name: Claw, to_hit: 7, damage: '2d6+4 slashing', times: 2}],
  tags: [reach, darkvision], immune: [acid], spells: [acid-breath-40-5-ft-line], glyph: dragon}
- {name: Young Gold Dragon, mo: 17, ro: 0, pd: 16, mgo: 16, mgd: 15, steps: 5, kind: dragon, cr: 10, traits: [caster, area, armoured], move: 1.5, fly: 3.5, swim: 0,
  quality: monstrous, size: large, count: 1, hp: 178, ac: 18, attacks: [{name: Bite, to_hit: 10, damage: '2d10+6 piercing'}, {name: Claw, to_hit: 10, damage: '2d6+6
        slashing', times: 2}], tags: [reach, darkvision], immune: [fire], spells: [fire-breath-30-ft-cone], glyph: dragon}
- {name: Young Green Dragon, mo: 15, ro: 0, pd: 15, mgo: 15, mgd: 14, steps: 5, kind: dragon, cr: 8, traits: [caster, area, armoured], move: 1.5, fly: 3.5, swim: 0,
  quality: monstrous, size: large, count: 1, hp: 136, ac: 18, attacks: [{name: Bite, to_hit: 7, damage: '2d10+4 piercing + 2d6 poison'}, {name: Claw, to_hit: 7, damage: '2d6+4
        slashing', times: 2}], tags: [reach, darkvision], immune: [poison], spells: [poison-breath-30-ft-cone], glyph: dragon}
- {name: Young Red Dragon, mo: 17, ro: 0, pd: 16, mgo: 16, mgd: 15, steps: 5, kind: dragon, cr: 10, traits: [caster, area, armoured], move: 1.5, fly: 3.5, climb: 0,
  quality: monstrous, size: large, count: 1, hp: 178, ac: 18, attacks: [{name: Bite, to_hit: 10, damage: '2d10+6 piercing + 1d6 fire'}, {name: Claw, to_hit: 10, damage: '2d6+6
        slashing', times: 2}], tags: [reach, darkvision], immune: [fire], spells: [fire-breath-30-ft-cone], glyph: dragon}
- {name: Young Silver Dragon, mo: 16, ro: 0, pd: 16, mgo: 15, mgd: 15, steps: 5, kind: dragon, cr: 9, traits: [caster, area, armoured], move: 1.5, fly: 3.5, quality: monstrous,
  size: large, count: 1, hp: 168, ac: 18, attacks: [{name: Bite, to_hit: 10, damage: '2d10+6 piercing'}, {name: Claw, to_hit: 10, damage: '2d6+6 slashing', times: 2}],
  tags: [reach, darkvision], immune: [cold], spells: [cold-breath-30-ft-cone], glyph: dragon}
- {name: Young White Dragon, mo: 14, ro: 0, pd: 13, mgo: 13, mgd: 13, steps: 4, kind: dragon, cr: 6, traits: [caster, area], move: 1.5, fly: 3.5, swim: 0, quality: monstrous,
  size: large, count: 1, hp: 133, ac: 17, attacks: [{name: Bite, to_hit: 7, damage: '2d10+4 piercing + 1d8 cold'}, {name: Claw, to_hit: 7, damage: '2d6+4 slashing',
      times: 2}], tags: [reach, darkvision], immune: [cold], spells: [cold-breath-30-ft-cone], glyph: dragon}
- {name: Zombie, mo: 6, ro: 0, pd: 6, mgo: 0, mgd: 6, steps: 3, kind: undead, cr: 0.25, move: 0.5, quality: militia, hp: 22, ac: 8, attacks: [{name: Slam, to_hit: 3,
      damage: '1d6+1 bludgeoning'}], tags: [darkvision], immune: [poison], glyph: undead}
