# Troops and heroes are rated by the level table. Engines are not: the rules give no figures for them.
# The 5e figures, which only a duel shows, are warboard's own.
units:
  # Foot
  - {name: Levy, kind: troop, level: 1, traits: [poor-defence], mo: 6, ro: 0, pd: 5, mgo: 0, mgd: 5, steps: 3,
     quality: militia, glyph: peasant,
     ac: 10, hp: 8, attacks: [{name: Spear, to_hit: 3, damage: 1d6+1 piercing}]}
  - {name: Spears, kind: troop, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     tags: [shield-wall, brace], glyph: spear,
     ac: 15, hp: 18, attacks: [{name: Spear, to_hit: 4, damage: 1d6+2 piercing}]}
  - {name: Pikes, kind: troop, level: 3, mo: 8, ro: 0, pd: 7, mgo: 0, mgd: 8, steps: 3, quality: veteran,
     tags: [brace, reach], glyph: pike,
     ac: 15, hp: 25, attacks: [{name: Pike, to_hit: 4, damage: 1d10+2 piercing}]}
  - {name: Swords, kind: troop, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     tags: [shield-wall], glyph: sword,
     ac: 15, hp: 18, attacks: [{name: Longsword, to_hit: 4, damage: 1d8+2 slashing}]}
  - {name: Halberds, kind: troop, level: 3, mo: 8, ro: 0, pd: 7, mgo: 0, mgd: 8, steps: 3, quality: veteran,
     tags: [reach], glyph: axe,
     ac: 15, hp: 25, attacks: [{name: Halberd, to_hit: 4, damage: 1d10+2 slashing}]}
  - {name: Heavy Foot, kind: troop, level: 3, traits: [armoured], mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, tags: [shield-wall], glyph: shield,
     ac: 18, hp: 25, attacks: [{name: Longsword, to_hit: 4, damage: 1d8+2 slashing}]}
  - {name: Royal Guard, kind: troop, level: 6, traits: [heavily-armoured], mo: 11, ro: 0, pd: 11, mgo: 0,
     mgd: 10, steps: 4, quality: elite, tags: [shield-wall, brace], glyph: shield,
     ac: 20, hp: 48, attacks: [{name: Longsword, to_hit: 6, damage: 1d8+3 slashing, times: 2}]}
  - {name: Warband, kind: troop, level: 2, traits: [harassing], mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 7, steps: 3,
     quality: trained, range: 25, tags: [charge], glyph: axe,
     ac: 13, hp: 18, attacks: [
       {name: Greataxe, to_hit: 4, damage: 1d12+2 slashing},
       {name: Handaxe, to_hit: 4, damage: 1d6+2 slashing, range: 60}]}
  - {name: Zealots, kind: troop, level: 2, traits: [poor-defence], mo: 7, ro: 0, pd: 5, mgo: 0, mgd: 6,
     steps: 3, quality: trained, tags: [fearless], glyph: mace,
     ac: 10, hp: 18, attacks: [{name: Flail, to_hit: 4, damage: 1d8+2 bludgeoning}]}
  - {name: Dwarf Axes, kind: troop, level: 3, traits: [armoured], mo: 8, ro: 0, pd: 8, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, tags: [shield-wall, darkvision], resistant: [poison], glyph: axe,
     ac: 18, hp: 25, attacks: [{name: Battleaxe, to_hit: 4, damage: 1d8+2 slashing}]}
  # Shot
  - {name: Bows, kind: troop, level: 2, traits: [archer], mo: 5, ro: 7, pd: 6, mgo: 0, mgd: 7, steps: 3,
     quality: trained, range: 200, glyph: bow,
     ac: 13, hp: 18, attacks: [
       {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 600},
       {name: Dagger, to_hit: 4, damage: 1d4+2 piercing}]}
  - {name: Longbows, kind: troop, level: 4, traits: [archer], mo: 7, ro: 9, pd: 8, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, range: 200, glyph: bow,
     ac: 14, hp: 33, attacks: [
       {name: Longbow, to_hit: 5, damage: 1d8+3 piercing, range: 600},
       {name: Shortsword, to_hit: 5, damage: 1d6+3 piercing}]}
  - {name: Crossbows, kind: troop, level: 3, traits: [archer], mo: 6, ro: 8, pd: 7, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, range: 125, glyph: crossbow,
     ac: 14, hp: 25, attacks: [
       {name: Heavy Crossbow, to_hit: 4, damage: 1d10+2 piercing, range: 400},
       {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing}]}
  - {name: Slings, kind: troop, level: 1, traits: [archer], mo: 4, ro: 6, pd: 6, mgo: 0, mgd: 6, steps: 3,
     quality: militia, range: 50, glyph: sling,
     ac: 12, hp: 8, attacks: [
       {name: Sling, to_hit: 3, damage: 1d4+1 bludgeoning, range: 120},
       {name: Club, to_hit: 3, damage: 1d4+1 bludgeoning}]}
  - {name: Skirmishers, kind: troop, level: 2, traits: [ranged], mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 7, steps: 3,
     quality: trained, move: 1.5, range: 50, glyph: spear,
     ac: 13, hp: 18, attacks: [
       {name: Javelin, to_hit: 4, damage: 1d6+2 piercing, range: 120},
       {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing}]}
  - {name: Scouts, kind: troop, level: 2, traits: [ranged], mo: 7, ro: 5, pd: 6, mgo: 0, mgd: 7, steps: 3,
     quality: trained, move: 1.5, range: 100, tags: [evasion], glyph: scout,
     ac: 13, hp: 18, attacks: [
       {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing},
       {name: Shortbow, to_hit: 4, damage: 1d6+2 piercing, range: 320}]}
  # Horse
  - {name: Light Horse, kind: troop, level: 2, traits: [harassing], mo: 7, ro: 3, pd: 6, mgo: 0, mgd: 7,
     steps: 3, quality: trained, range: 25, tags: [mounted, charge], glyph: horse,
     ac: 14, hp: 18, attacks: [
       {name: Scimitar, to_hit: 4, damage: 1d6+2 slashing},
       {name: Javelin, to_hit: 4, damage: 1d6+2 piercing, range: 120}]}
  - {name: Heavy Horse, kind: troop, level: 5, traits: [armoured], mo: 10, ro: 0, pd: 10, mgo: 0, mgd: 9,
     steps: 4, quality: veteran, tags: [mounted, charge], glyph: lance,
     ac: 18, hp: 40, attacks: [
       {name: Lance, to_hit: 6, damage: 1d12+3 piercing, times: 2},
       {name: Longsword, to_hit: 6, damage: 1d8+3 slashing, times: 2}]}
  - {name: Horse Archers, kind: troop, level: 3, traits: [archer], mo: 6, ro: 8, pd: 7, mgo: 0, mgd: 8,
     steps: 3, quality: veteran, range: 100, tags: [mounted], glyph: bow,
     ac: 14, hp: 25, attacks: [
       {name: Shortbow, to_hit: 4, damage: 1d6+2 piercing, range: 320},
       {name: Scimitar, to_hit: 4, damage: 1d6+2 slashing}]}
  - {name: Wolf Riders, kind: troop, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     size: small, tags: [mounted, pack-tactics, darkvision], glyph: wolf,
     ac: 14, hp: 18, attacks: [{name: Scimitar, to_hit: 4, damage: 1d6+2 slashing}]}
  - {name: Griffon Riders, kind: troop, level: 6, mo: 11, ro: 0, pd: 9, mgo: 0, mgd: 10, steps: 4,
     quality: elite, fly: 3.5, size: large, count: 5, tags: [charge], glyph: bird,
     ac: 16, hp: 48, attacks: [{name: Lance, to_hit: 6, damage: 1d12+3 piercing, times: 2}]}
  # Commanders and casters: heroes, who may join a unit
  - {name: Standard Bearer, kind: hero, level: 3, mo: 8, ro: 0, pd: 7, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, count: 1, tags: [hero, leader], glyph: banner,
     ac: 16, hp: 25, attacks: [{name: Longsword, to_hit: 4, damage: 1d8+2 slashing}]}
  - {name: Captain, kind: hero, level: 6, traits: [armoured], mo: 11, ro: 0, pd: 10, mgo: 0, mgd: 10, steps: 4,
     quality: elite, count: 1, tags: [hero, leader], glyph: banner,
     ac: 18, hp: 48, attacks: [{name: Longsword, to_hit: 6, damage: 1d8+3 slashing, times: 2}]}
  - {name: General, kind: hero, level: 11, traits: [armoured], mo: 15, ro: 0, pd: 14, mgo: 0, mgd: 13, steps: 5,
     quality: elite, count: 1, tags: [hero, leader], glyph: crown,
     ac: 19, hp: 85, attacks: [{name: Longsword, to_hit: 8, damage: 1d8+4 slashing, times: 3}]}
  - {name: Champion, kind: hero, level: 9, traits: [armoured], mo: 14, ro: 0, pd: 13, mgo: 0, mgd: 12, steps: 4,
     quality: elite, count: 1, tags: [hero], glyph: swords,
     ac: 18, hp: 70, attacks: [{name: Greatsword, to_hit: 8, damage: 2d6+4 slashing, times: 2}]}
  - {name: Field Surgeon, kind: hero, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     count: 1, tags: [hero, medic], glyph: cleric,
     ac: 11, hp: 14, attacks: [{name: Dagger, to_hit: 3, damage: 1d4+1 piercing}]}
  - {name: War Priest, kind: hero, level: 5, traits: [caster, armoured], mo: 10, ro: 0, pd: 10, mgo: 5, mgd: 9,
     steps: 4, quality: veteran, count: 1, tags: [hero, medic], smite: radiant, spells: [bless, bane, heroism],
     glyph: cleric,
     ac: 18, hp: 30, attacks: [{name: Mace, to_hit: 4, damage: 1d6+1 bludgeoning}]}
  - {name: High Priest, kind: hero, level: 9, traits: [caster, area, armoured], mo: 14, ro: 0, pd: 13, mgo: 12,
     mgd: 12, steps: 4, quality: elite, count: 1, tags: [hero, medic], smite: radiant,
     spells: [flame-strike, bless, bestow-curse], glyph: cleric,
     ac: 18, hp: 52, attacks: [{name: Mace, to_hit: 5, damage: 1d6+1 bludgeoning}]}
  - {name: Shaman, kind: hero, level: 5, traits: [caster], mo: 10, ro: 0, pd: 9, mgo: 5, mgd: 9, steps: 4,
     quality: veteran, count: 1, tags: [hero, medic], smite: necrotic, spells: [bane, fog-cloud, fear],
     glyph: druid,
     ac: 13, hp: 30, attacks: [{name: Quarterstaff, to_hit: 4, damage: 1d6+1 bludgeoning}]}
  - {name: Battle Mage, kind: hero, level: 5, traits: [caster, area], mo: 10, ro: 0, pd: 9, mgo: 12, mgd: 9,
     steps: 4, quality: veteran, count: 1, tags: [hero], spells: [fireball, lightning-bolt, fog-cloud, haste],
     glyph: wizard,
     ac: 12, hp: 30, attacks: [{name: Quarterstaff, to_hit: 4, damage: 1d6+1 bludgeoning}]}
  - {name: War Wizard, kind: hero, level: 9, traits: [caster, area], mo: 14, ro: 0, pd: 12, mgo: 12, mgd: 12,
     steps: 4, quality: elite, count: 1, tags: [hero],
     spells: [fireball, lightning-bolt, cone-of-cold, wall-of-fire, wall-of-force, slow], glyph: wizard,
     ac: 12, hp: 52, attacks: [{name: Quarterstaff, to_hit: 5, damage: 1d6+1 bludgeoning}]}
  # Bystanders. Those with no CR are rated directly, as engines are.
  - {name: Villagers, kind: troop, cr: 0, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, quality: militia,
     tags: [civilian], glyph: people, ac: 10, hp: 4}
  - {name: Refugees, kind: troop, mo: 3, ro: 0, pd: 3, mgo: 0, mgd: 4, steps: 4, quality: militia,
     tags: [civilian], glyph: people, ac: 10, hp: 4}
  - {name: Pilgrims, kind: troop, mo: 3, ro: 0, pd: 4, mgo: 0, mgd: 6, steps: 3, quality: militia,
     tags: [civilian], glyph: pilgrim, ac: 10, hp: 4}
  - {name: Children, kind: troop, mo: 0, ro: 0, pd: 2, mgo: 0, mgd: 3, steps: 2, quality: militia,
     tags: [civilian], glyph: people, ac: 10, hp: 2}
  - {name: Wounded, kind: troop, mo: 2, ro: 0, pd: 3, mgo: 0, mgd: 4, steps: 2, quality: militia,
     move: 0.5, tags: [civilian], glyph: wounded, ac: 10, hp: 2}
  - {name: Wagons, kind: troop, mo: 2, ro: 0, pd: 7, mgo: 0, mgd: 5, steps: 4, quality: militia,
     count: 10, tags: [civilian], glyph: wagon, ac: 12, hp: 30}
  - {name: Livestock, kind: troop, mo: 4, ro: 0, pd: 4, mgo: 0, mgd: 3, steps: 3, quality: militia,
     tags: [civilian], glyph: cattle, ac: 10, hp: 10}
  # Siege troops
  - {name: Sappers, kind: troop, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     tags: [siege, sapper], glyph: sapper,
     ac: 13, hp: 18, attacks: [{name: War Pick, to_hit: 4, damage: 1d8+2 piercing}]}
  - {name: Ladders, kind: troop, level: 2, mo: 7, ro: 0, pd: 6, mgo: 0, mgd: 7, steps: 3, quality: trained,
     tags: [ladders], glyph: ladder,
     ac: 14, hp: 18, attacks: [{name: Shortsword, to_hit: 4, damage: 1d6+2 piercing}]}
  # Engines, each with its crew
  - {name: Ballista, kind: engine, mo: 2, ro: 12, pd: 6, mgo: 0, mgd: 6, steps: 3, quality: trained, move: 0.5,
     range: 150, size: large, count: 1, tags: [siege], glyph: ballista,
     ac: 15, hp: 50, attacks: [{name: Bolt, to_hit: 6, damage: 3d10 piercing, range: 450}]}
  - {name: Heavy Ballista, kind: engine, mo: 2, ro: 16, pd: 7, mgo: 0, mgd: 6, steps: 3, quality: trained,
     move: 0.5, range: 150, size: large, count: 1, tags: [siege], glyph: ballista,
     ac: 15, hp: 75, attacks: [{name: Bolt, to_hit: 8, damage: 5d10 piercing, range: 450}]}
  - {name: Mangonel, kind: engine, mo: 2, ro: 11, pd: 6, mgo: 0, mgd: 6, steps: 3, quality: trained, move: 0.5,
     range: 275, size: large, count: 1, tags: [siege, indirect], glyph: catapult,
     ac: 15, hp: 100, attacks: [{name: Stone, to_hit: 5, damage: 5d10 bludgeoning, range: 825}]}
  - {name: Trebuchet, kind: engine, mo: 2, ro: 14, pd: 6, mgo: 0, mgd: 6, steps: 4, quality: trained, move: 0.5,
     range: 400, size: huge, count: 1, tags: [siege, indirect], glyph: trebuchet,
     ac: 15, hp: 150, attacks: [{name: Stone, to_hit: 5, damage: 8d10 bludgeoning, range: 1200}]}
  - {name: Ram, kind: engine, mo: 14, ro: 0, pd: 10, mgo: 0, mgd: 7, steps: 4, quality: trained, move: 0.5,
     size: large, count: 1, tags: [siege], glyph: ram,
     ac: 15, hp: 100, attacks: [{name: Ram, to_hit: 8, damage: 3d10 bludgeoning}]}
  - {name: Siege Tower, kind: engine, mo: 6, ro: 0, pd: 12, mgo: 0, mgd: 7, steps: 6, quality: trained,
     move: 0.5, size: gargantuan, count: 1, tags: [siege-tower], glyph: tower,
     ac: 15, hp: 200}
  - {name: Supply Wagon, kind: engine, mo: 2, ro: 0, pd: 4, mgo: 0, mgd: 4, steps: 3, quality: trained,
     move: 0.5, size: large, count: 1, glyph: wagon,
     ac: 15, hp: 40}
