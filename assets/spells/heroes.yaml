# SRD 5.1 spells for the classes' lists, with warboard's own figures. The credit is in ../units/srd.yaml.
spells:
  - {name: Cure Wounds, effect: heal, shape: units, range: 2, steps: 2}
  - {name: Healing Word, effect: heal, shape: units, range: 50, steps: 1}
  - {name: Mass Cure Wounds, effect: heal, shape: units, targets: 4, range: 50, steps: 2}
  - {name: Spirit Guardians, shape: units, targets: 2, range: 5, damage: radiant}
  - {name: Magic Missile, shape: units, targets: 2, range: 50}
  - {name: Scorching Ray, shape: units, targets: 3, range: 50, damage: fire}
  - {name: Web, effect: slow, shape: units, targets: 3, range: 50, offense: -2}
