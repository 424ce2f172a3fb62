# The nine benchmarks of the d20 War-Mode System (Greywolf Comics & Media), with their ratings as printed.
# The 5e figures are the SRD's creature's (for the dragon, the red's); the pikeman's and the titan's are warboard's.
units:
  - {name: Goblin, kind: humanoid, cr: 1/4, benchmark: true, mo: 3, ro: 0, pd: 3, mgo: 0, mgd: 3, steps: 3,
     quality: militia, size: small, glyph: goblin,
     tags: [darkvision], ac: 15, hp: 7, attacks: [
       {name: Scimitar, to_hit: 4, damage: 1d6+2 slashing},
       {name: Shortbow, to_hit: 4, damage: 1d6+2 piercing, range: 320}]}
  - {name: Orc, kind: humanoid, cr: 1, benchmark: true, mo: 6, ro: 0, pd: 4, mgo: 0, mgd: 3, steps: 3,
     quality: trained, glyph: orc,
     tags: [darkvision], ac: 13, hp: 15, attacks: [
       {name: Greataxe, to_hit: 5, damage: 1d12+3 slashing},
       {name: Javelin, to_hit: 5, damage: 1d6+3 piercing, range: 120}]}
  - {name: Veteran Pikeman, kind: troop, level: 3, benchmark: true, mo: 8, ro: 0, pd: 7, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, glyph: pike,
     ac: 15, hp: 25, attacks: [{name: Pike, to_hit: 4, damage: 1d10+2 piercing}]}
  - {name: Ogre, kind: giant, cr: 2, benchmark: true, mo: 10, ro: 0, pd: 8, mgo: 0, mgd: 4, steps: 3,
     move: 1.5, quality: veteran, size: large, count: 1, glyph: ogre,
     tags: [darkvision], ac: 11, hp: 59, attacks: [
       {name: Greatclub, to_hit: 6, damage: 2d8+4 bludgeoning},
       {name: Javelin, to_hit: 6, damage: 2d6+4 piercing, range: 120}]}
  - {name: Hill Giant, kind: giant, cr: 5, benchmark: true, mo: 16, ro: 14, pd: 14, mgo: 0, mgd: 6, steps: 6,
     move: 1.5, range: 75, quality: monstrous, size: huge, count: 1, glyph: giant,
     ac: 13, hp: 105, attacks: [
       {name: Greatclub, to_hit: 8, damage: 3d8+5 bludgeoning, times: 2},
       {name: Rock, to_hit: 8, damage: 3d10+5 bludgeoning, range: 240}]}
  - {name: Cloud Giant, kind: giant, cr: 9, benchmark: true, mo: 18, ro: 16, pd: 16, mgo: 8, mgd: 12, steps: 7,
     move: 1.5, range: 75, quality: monstrous, size: huge, count: 1, glyph: giant,
     ac: 14, hp: 200, attacks: [
       {name: Morningstar, to_hit: 12, damage: 3d8+8 piercing, times: 2},
       {name: Rock, to_hit: 12, damage: 4d10+8 bludgeoning, range: 240}]}
  - {name: Storm Giant, kind: giant, cr: 13, benchmark: true, mo: 20, ro: 18, pd: 18, mgo: 14, mgd: 14, steps: 8,
     move: 2, range: 75, quality: monstrous, size: huge, count: 1, glyph: giant,
     ac: 16, hp: 230, attacks: [
       {name: Greatsword, to_hit: 14, damage: 6d6+9 slashing, times: 2},
       {name: Rock, to_hit: 14, damage: 4d12+9 bludgeoning, range: 240}]}
  - {name: Adult Dragon, kind: dragon, cr: 15, benchmark: true, mo: 20, ro: 0, pd: 18, mgo: 18, mgd: 16, steps: 9,
     move: 1.5, fly: 3.5, quality: monstrous, size: huge, count: 1, spells: [fire-breath], glyph: dragon,
     tags: [darkvision, frightful-presence], ac: 19, hp: 256, attacks: [
       {name: Bite, to_hit: 14, damage: 2d10+8 piercing + 2d6 fire},
       {name: Claw, to_hit: 14, damage: 2d6+8 slashing, times: 2},
       {name: Tail, to_hit: 14, damage: 2d8+8 bludgeoning}]}
  - {name: Titan, kind: giant, cr: 22, benchmark: true, mo: 20, ro: 0, pd: 20, mgo: 18, mgd: 18, steps: 9,
     move: 2, quality: monstrous, size: gargantuan, count: 1, glyph: giant,
     ac: 21, hp: 420, attacks: [{name: Maul, to_hit: 16, damage: 6d8+10 bludgeoning, times: 3}]}
