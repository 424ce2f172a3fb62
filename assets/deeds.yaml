# The deeds that are offered ready-made: warboard's own. Each measure of success adds `then` and `radius` again.
deeds:
  - {name: Rally, skill: Persuasion, dc: 12, radius: 50,
     does: "Friends within 50 yd a measure return to the fight, with +2 morale.",
     then: [{rally: friends}, {effect: {quality: 2, turns: 1, on: friends}}],
     on_failure: {effect: {name: Disheartened, quality: -1, turns: 1, on: friends}}}
  - {name: Set a fire, skill: Survival, dc: 10, target: ground, range: 25, radius: 15,
     does: "What will burn there catches fire, and more of it with each measure.",
     then: {ignite: {}}}
  - {name: Fight a fire, skill: Athletics, dc: 12, target: ground, range: 25, radius: 15,
     does: "The fire there goes out, and more of it with each measure.",
     then: {douse: {}},
     on_failure: {strike: {offense: 4, damage: fire, on: self}}}
  - {name: Sabotage, skill: Thieves’ tools, dc: 15, target: enemy, only: [engine, gate, wall],
     does: "An engine, a gate or a wall loses 2 Steps a measure.",
     then: {harm: 2},
     on_failure: [{reveal: self}, {effect: {name: Caught in the act, defense: -2, turns: 1, on: self}}]}
  - {name: Sneak, skill: Stealth, dc: 15,
     does: "The hero goes unseen, and each measure past the first is +3 to stay so.",
     then: {sneak: self}}
  - {name: Rescue, skill: Medicine, dc: 12, target: friend, range: 25,
     does: "A friend, even one who is down, regains a Step a measure.",
     then: {heal: 1},
     on_failure: {effect: {name: Exposed, defense: -2, turns: 1, on: self}}}
  - {name: Throw down ladders, skill: Athletics, dc: 13, target: enemy, range: 25, only: [ladders, wall],
     does: "The ladders fall. The climbers lose a Step a measure, and are thrown back from the wall.",
     then: [{topple: target}, {push: target}],
     on_failure: {effect: {name: Exposed, defense: -2, turns: 1, on: self}}}
  - {name: Parley, skill: Persuasion, dc: 15, target: enemy, range: 50,
     does: "The enemy holds off for a turn a measure; with three, it changes sides.",
     then: {effect: {grants: stunned, turns: 1}},
     at_best: {join: target},
     on_failure: {effect: {name: Angered, offense: 2, turns: 1}}}
  # For a deed in the player's own words.
  - {name: Wound an enemy, skill: Athletics, dc: 15, target: enemy, range: 25,
     does: "The enemy loses a Step a measure.",
     then: {harm: 1},
     on_failure: {effect: {name: Exposed, defense: -2, turns: 1, on: self}}}
  - {name: Hinder an enemy, skill: Deception, dc: 13, target: enemy, range: 50,
     does: "The enemy has −2 Offense and Defense for a turn a measure.",
     then: {effect: {offense: -2, defense: -2, turns: 1}}}
  - {name: Cow an enemy, skill: Intimidation, dc: 15, target: enemy, range: 50,
     does: "The enemy checks morale.",
     then: {morale: target}}
  - {name: Aid a friend, skill: Insight, dc: 13, target: friend, range: 50,
     does: "The friend has +2 Offense and Defense for a turn a measure.",
     then: {effect: {offense: 2, defense: 2, turns: 1}}}
  - {name: Only the telling, dc: 15,
     does: "It is told as the hero’s, and changes nothing on the board."}
