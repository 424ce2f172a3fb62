# More SRD 5.1 spells that matter to a battle: figures only. The credit is in ../units/srd.yaml.
spells:
  - {name: Burning Hands, shape: cone, size: 15, damage: fire}
  - {name: Call Lightning, shape: circle, size: 5, range: 40, damage: lightning}
  - {name: Chain Lightning, shape: units, targets: 4, range: 50, damage: lightning}
  - {name: Circle of Death, shape: circle, size: 60, range: 50, damage: necrotic}
  - {name: Cloudkill, shape: circle, size: 20, range: 40, damage: poison}
  - {name: Fire Storm, shape: cube, size: 30, range: 50, damage: fire}
  - {name: Freezing Sphere, shape: circle, size: 60, range: 100, damage: cold}
  - {name: Insect Plague, shape: circle, size: 20, range: 100, damage: physical}
  - {name: Meteor Swarm, shape: circle, size: 40, range: 1760, damage: fire, uses: 1}
  - {name: Sunbeam, shape: line, size: 60, width: 5, damage: radiant}
  - {name: Sunburst, shape: circle, size: 60, range: 50, damage: radiant}
  - {name: Blade Barrier, effect: hazard, shape: wall, size: 100, range: 30, damage: physical}
  - {name: Wall of Thorns, effect: hazard, shape: wall, size: 60, range: 40, damage: physical}
  - {name: Wall of Ice, effect: barrier, shape: wall, size: 100, range: 40}
  - {name: Wall of Stone, effect: barrier, shape: wall, size: 100, range: 40}
  - {name: Sleet Storm, effect: obscure, shape: circle, size: 40, range: 50}
  - {name: Stinking Cloud, effect: obscure, shape: circle, size: 20, range: 30}
