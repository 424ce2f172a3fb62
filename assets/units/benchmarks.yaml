# The nine benchmarks of the d20 War-Mode System (Greywolf Comics & Media), with their ratings as printed.
units:
  - {name: Goblin, kind: humanoid, cr: 1/4, benchmark: true, mo: 3, ro: 0, pd: 3, mgo: 0, mgd: 3, steps: 3,
     quality: militia, size: small, glyph: goblin}
  - {name: Orc, kind: humanoid, cr: 1, benchmark: true, mo: 6, ro: 0, pd: 4, mgo: 0, mgd: 3, steps: 3,
     quality: trained, glyph: orc}
  - {name: Veteran Pikeman, kind: troop, level: 3, benchmark: true, mo: 8, ro: 0, pd: 7, mgo: 0, mgd: 8, steps: 3,
     quality: veteran, glyph: pike}
  - {name: Ogre, kind: giant, cr: 2, benchmark: true, mo: 10, ro: 0, pd: 8, mgo: 0, mgd: 4, steps: 3,
     move: 1.5, quality: veteran, size: large, count: 1, glyph: ogre}
  - {name: Hill Giant, kind: giant, cr: 5, benchmark: true, mo: 16, ro: 14, pd: 14, mgo: 0, mgd: 6, steps: 6,
     move: 1.5, range: 75, quality: monstrous, size: huge, count: 1, glyph: giant}
  - {name: Cloud Giant, kind: giant, cr: 9, benchmark: true, mo: 18, ro: 16, pd: 16, mgo: 8, mgd: 12, steps: 7,
     move: 1.5, range: 75, quality: monstrous, size: huge, count: 1, glyph: giant}
  - {name: Storm Giant, kind: giant, cr: 13, benchmark: true, mo: 20, ro: 18, pd: 18, mgo: 14, mgd: 14, steps: 8,
     move: 2, range: 75, quality: monstrous, size: huge, count: 1, glyph: giant}
  - {name: Adult Dragon, kind: dragon, cr: 15, benchmark: true, mo: 20, ro: 0, pd: 18, mgo: 18, mgd: 16, steps: 9,
     move: 1.5, fly: 3.5, quality: monstrous, size: huge, count: 1, spells: [fire-breath], glyph: dragon}
  - {name: Titan, kind: giant, cr: 22, benchmark: true, mo: 20, ro: 0, pd: 20, mgo: 18, mgd: 18, steps: 9,
     move: 2, quality: monstrous, size: gargantuan, count: 1, glyph: giant}
