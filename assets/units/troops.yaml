# Troops and heroes are rated by the level table. Engines are not: the rules give no figures for them.
units:
  # Foot
  - {name: Levy, kind: troop, level: 1, traits: [poor-defence], mo: 6, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3,
     quality: militia, glyph: peasant}
  - {name: Spears, kind: troop, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     tags: [shield-wall, brace], glyph: spear}
  - {name: Pikes, kind: troop, level: 3, mo: 8, ro: 0, pd: 7, mgo: 0, mgd: 8, steps: 3, quality: veteran,
     tags: [brace, reach], glyph: pike}
  - {name: Swords, kind: troop, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     tags: [shield-wall], glyph: sword}
  - {name: Halberds, kind: troop, level: 3, mo: 8, ro: 0, pd: 7, mgo: 0, mgd: 8, steps: 3, quality: veteran,
     tags: [reach], glyph: axe}
  - {name: Heavy Foot, kind: troop, level: 3, traits: [armoured], mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, tags: [shield-wall], glyph: shield}
  - {name: Royal Guard, kind: troop, level: 6, traits: [heavily-armoured], mo: 11, ro: 0, pd: 11, mgo: 0,
     mgd: 10, steps: 4, quality: elite, tags: [shield-wall, brace], glyph: shield}
  - {name: Warband, kind: troop, level: 2, traits: [harassing], mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 7, steps: 3,
     quality: trained, range: 25, tags: [charge], glyph: axe}
  - {name: Zealots, kind: troop, level: 2, traits: [poor-defence], mo: 7, ro: 0, pd: 5, mgo: 0, mgd: 6,
     steps: 3, quality: trained, tags: [fearless], glyph: mace}
  - {name: Dwarf Axes, kind: troop, level: 3, traits: [armoured], mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, tags: [shield-wall], resistant: [poison], glyph: axe}
  # Shot
  - {name: Bows, kind: troop, level: 2, traits: [archer], mo: 5, ro: 7, pd: 6, mgo: 0, mgd: 7, steps: 3,
     quality: trained, range: 200, glyph: bow}
  - {name: Longbows, kind: troop, level: 4, traits: [archer], mo: 7, ro: 9, pd: 8, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, range: 200, glyph: bow}
  - {name: Crossbows, kind: troop, level: 3, traits: [archer], mo: 6, ro: 8, pd: 7, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, range: 125, glyph: crossbow}
  - {name: Slings, kind: troop, level: 1, traits: [archer], mo: 4, ro: 6, pd: 6, mgo: 0, mgd: 6, steps: 3,
     quality: militia, range: 50, glyph: sling}
  - {name: Skirmishers, kind: troop, level: 2, traits: [ranged], mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 7, steps: 3,
     quality: trained, move: 1.5, range: 50, glyph: spear}
  - {name: Scouts, kind: troop, level: 2, traits: [ranged], mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 7, steps: 3,
     quality: trained, move: 1.5, range: 100, tags: [evasion], glyph: scout}
  # Horse
  - {name: Light Horse, kind: troop, level: 2, traits: [harassing], mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 7,
     steps: 3, quality: trained, range: 25, tags: [mounted, charge], glyph: horse}
  - {name: Heavy Horse, kind: troop, level: 5, traits: [armoured], mo: 10, ro: 0, pd: 10, mgo: 0, mgd: 9,
     steps: 4, quality: veteran, tags: [mounted, charge], glyph: lance}
  - {name: Horse Archers, kind: troop, level: 3, traits: [archer], mo: 6, ro: 8, pd: 7, mgo: 0, mgd: 8,
     steps: 3, quality: veteran, range: 100, tags: [mounted], glyph: bow}
  - {name: Wolf Riders, kind: troop, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     size: small, tags: [mounted, pack-tactics], glyph: wolf}
  - {name: Griffon Riders, kind: troop, level: 6, mo: 11, ro: 0, pd: 9, mgo: 0, mgd: 10, steps: 4,
     quality: elite, fly: 3.5, size: large, count: 5, tags: [charge], glyph: bird}
  # Commanders and casters: heroes, who may join a unit
  - {name: Standard Bearer, kind: hero, level: 3, mo: 8, ro: 0, pd: 7, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, count: 1, tags: [hero, leader], glyph: banner}
  - {name: Captain, kind: hero, level: 6, traits: [armoured], mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4,
     quality: elite, count: 1, tags: [hero, leader], glyph: banner}
  - {name: General, kind: hero, level: 11, traits: [armoured], mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 13, steps: 5,
     quality: elite, count: 1, tags: [hero, leader], glyph: crown}
  - {name: Champion, kind: hero, level: 9, traits: [armoured], mo: 14, ro: 0, pd: 13, mgo: 0, mgd: 12, steps: 4,
     quality: elite, count: 1, tags: [hero], glyph: swords}
  - {name: Field Surgeon, kind: hero, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     count: 1, tags: [hero, medic], glyph: cleric}
  - {name: War Priest, kind: hero, level: 5, traits: [caster, armoured], mo: 10, ro: 0, pd: 10, mgo: 5, mgd: 9,
     steps: 4, quality: veteran, count: 1, tags: [hero, medic], smite: radiant, spells: [bless, bane, heroism],
     glyph: cleric}
  - {name: High Priest, kind: hero, level: 9, traits: [caster, area, armoured], mo: 14, ro: 0, pd: 13, mgo: 12,
     mgd: 12, steps: 4, quality: elite, count: 1, tags: [hero, medic], smite: radiant,
     spells: [flame-strike, bless, bestow-curse], glyph: cleric}
  - {name: Shaman, kind: hero, level: 5, traits: [caster], mo: 10, ro: 0, pd: 9, mgo: 5, mgd: 9, steps: 4,
     quality: veteran, count: 1, tags: [hero, medic], smite: necrotic, spells: [bane, fog-cloud, fear],
     glyph: druid}
  - {name: Battle Mage, kind: hero, level: 5, traits: [caster, area], mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9,
     steps: 4, quality: veteran, count: 1, tags: [hero], spells: [fireball, lightning-bolt, fog-cloud, haste],
     glyph: wizard}
  - {name: War Wizard, kind: hero, level: 9, traits: [caster, area], mo: 14, ro: 0, pd: 12, mgo: 12, mgd: 12,
     steps: 4, quality: elite, count: 1, tags: [hero],
     spells: [fireball, lightning-bolt, cone-of-cold, wall-of-fire, wall-of-force, slow], glyph: wizard}
  # Siege troops
  - {name: Sappers, kind: troop, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     tags: [siege], glyph: sapper}
  - {name: Ladders, kind: troop, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     tags: [ladders], glyph: ladder}
  # Engines, each with its crew
  - {name: Ballista, kind: engine, mo: 2, ro: 12, pd: 6, mgo: 0, mgd: 6, steps: 3, quality: trained, move: 0.5,
     range: 150, size: large, count: 1, tags: [siege], glyph: ballista}
  - {name: Heavy Ballista, kind: engine, mo: 2, ro: 16, pd: 7, mgo: 0, mgd: 6, steps: 3, quality: trained,
     move: 0.5, range: 150, size: large, count: 1, tags: [siege], glyph: ballista}
  - {name: Mangonel, kind: engine, mo: 2, ro: 11, pd: 6, mgo: 0, mgd: 6, steps: 3, quality: trained, move: 0.5,
     range: 275, size: large, count: 1, tags: [siege, indirect], glyph: catapult}
  - {name: Trebuchet, kind: engine, mo: 2, ro: 14, pd: 6, mgo: 0, mgd: 6, steps: 4, quality: trained, move: 0.5,
     range: 400, size: huge, count: 1, tags: [siege, indirect], glyph: trebuchet}
  - {name: Ram, kind: engine, mo: 14, ro: 0, pd: 10, mgo: 0, mgd: 7, steps: 4, quality: trained, move: 0.5,
     size: large, count: 1, tags: [siege], glyph: ram}
  - {name: Siege Tower, kind: engine, mo: 6, ro: 0, pd: 12, mgo: 0, mgd: 7, steps: 6, quality: trained,
     move: 0.5, size: gargantuan, count: 1, tags: [siege-tower], glyph: tower}
  - {name: Supply Wagon, kind: engine, mo: 2, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, quality: trained,
     move: 0.5, size: large, count: 1, glyph: wagon}
