# The twelve classes. A number before a colon is the class level from which its value holds.
# `shifts` move the printed level table's ratings. The exploits are in exploits.yaml.
barbarian:
  hit_die: 12
  glyph: axe
  shifts: {mo: 2, pd: -1, mgd: -2, steps: 1}
  weapon: harassing
  range: 25
  ac: {1: 14, 8: 15, 16: 17}
  attack: {name: Greataxe, dice: 1d12, damage: slashing, times: {1: 1, 5: 2}}
  speed: {1: 30, 5: 40}
  tags: {1: [charge], 6: [fearless]}
bard:
  hit_die: 8
  glyph: bard
  shifts: {mo: -2, pd: -1, mgo: 1, mgd: 1}
  smite: psychic
  ac: {1: 14, 8: 15}
  attack: {name: Rapier, dice: 1d8, damage: piercing}
  tags: {1: [leader]}
  uses: {1: 2, 5: 3, 9: 4, 15: 5}
  spells: {1: [healing-word, heroism, bane], 3: [shatter], 5: [fear, bestow-curse], 9: [mass-cure-wounds]}
cleric:
  hit_die: 8
  glyph: cleric
  shifts: {mo: -2, mgo: 2, mgd: 1}
  smite: radiant
  ac: {1: 18}
  attack: {name: Mace, dice: 1d6, damage: bludgeoning}
  tags: {1: [medic]}
  uses: {1: 2, 5: 3, 9: 4, 15: 5}
  spells:
    {1: [cure-wounds, healing-word, bless, bane], 5: [spirit-guardians, bestow-curse], 9: [flame-strike, mass-cure-wounds],
     13: [fire-storm]}
druid:
  hit_die: 8
  glyph: druid
  shifts: {mo: -3, pd: -1, mgo: 2, mgd: 1}
  smite: fire
  ac: {1: 15}
  attack: {name: Produce Flame, dice: 1d8, damage: fire, cantrip: true}
  uses: {1: 2, 9: 3, 15: 4}
  spells:
    {1: [cure-wounds, fog-cloud, thunderwave], 5: [call-lightning], 7: [wall-of-fire], 9: [ice-storm, wall-of-stone],
     11: [wall-of-thorns], 15: [sunburst]}
fighter:
  hit_die: 10
  glyph: swords
  shifts: {mo: 1, mgd: -1}
  weapon: ranged
  range: 200
  ac: {1: 18, 5: 19, 9: 20}
  attack: {name: Longsword, dice: 1d8, damage: slashing, times: {1: 1, 5: 2, 11: 3, 20: 4}}
  tags: {1: [brace], 7: [leader]}
monk:
  hit_die: 8
  glyph: monk
  shifts: {mo: 1, pd: 1, mgd: 1}
  weapon: harassing
  range: 25
  ac: {1: 15, 4: 16, 8: 17}
  attack: {name: Staff and fists, dice: 1d8, damage: bludgeoning, times: {1: 2, 5: 3}}
  speed: {1: 30, 2: 40, 6: 45, 10: 50, 14: 55, 18: 60}
  tags: {7: [evasion]}
paladin:
  hit_die: 10
  glyph: shield
  shifts: {mo: 1, pd: 1, mgo: -2, mgd: 1}
  smite: radiant
  ac: {1: 18, 5: 20}
  attack: {name: Longsword, dice: 1d8, damage: slashing, times: {1: 1, 5: 2}}
  tags: {6: [leader], 10: [fearless]}
  uses: {2: 1, 9: 2, 17: 3}
  spells: {2: [bless, heroism]}
ranger:
  hit_die: 10
  glyph: bow
  shifts: {mo: 1, mgd: -1}
  weapon: archer
  range: 200
  ac: {1: 15, 4: 16, 8: 17}
  attack: {name: Longbow, dice: 1d8, damage: piercing, times: {1: 1, 5: 2}}
  tags: {15: [evasion]}
  uses: {2: 1, 9: 2, 17: 3}
  spells: {2: [fog-cloud, cure-wounds]}
rogue:
  hit_die: 8
  glyph: rogue
  shifts: {ro: 1, pd: -1}
  weapon: ranged
  range: 100
  ac: {1: 14, 4: 16, 8: 17}
  attack: {name: Rapier, dice: 1d8, damage: piercing, sneak: true}
  speed: {1: 30, 2: 40}
  tags: {1: [pack-tactics], 7: [evasion]}
sorcerer:
  hit_die: 6
  glyph: wizard
  shifts: {mo: -3, pd: -2, mgo: 3}
  smite: fire
  ac: {1: 13, 4: 15}
  attack: {name: Fire Bolt, dice: 1d10, damage: fire, cantrip: true}
  uses: {1: 2, 7: 3, 15: 4}
  spells:
    {1: [burning-hands, fog-cloud], 3: [scorching-ray], 5: [fireball, lightning-bolt, haste, slow], 7: [wall-of-fire],
     9: [cone-of-cold], 11: [chain-lightning], 17: [meteor-swarm]}
warlock:
  hit_die: 8
  glyph: wizard
  shifts: {mo: -2, pd: -1, mgo: 3}
  ac: {1: 13, 4: 14}
  attack: {name: Eldritch Blast, dice: 1d10, damage: force, times: {1: 1, 5: 2, 11: 3, 17: 4}}
  uses: {1: 1, 11: 2, 17: 3}
  spells: {1: [burning-hands], 3: [darkness, shatter], 5: [fear, fireball], 11: [circle-of-death]}
wizard:
  hit_die: 6
  glyph: wizard
  shifts: {mo: -3, pd: -2, mgo: 2, mgd: 1}
  smite: fire
  ac: {1: 12, 4: 15}
  attack: {name: Fire Bolt, dice: 1d10, damage: fire, cantrip: true}
  uses: {1: 2, 7: 3, 15: 4}
  spells:
    {1: [magic-missile, fog-cloud], 3: [scorching-ray, web], 5: [fireball, lightning-bolt, haste, slow],
     7: [wall-of-fire], 9: [ice-storm, cone-of-cold, wall-of-force], 11: [chain-lightning], 17: [meteor-swarm]}
