# The forces of the rules' Building Battles. Offsets are yards; the front rank is the one farthest along x.
armies:
  - name: Infantry against a hill giant
    notes: Fifty disciplined pikes with a leader, a mage and a cleric. Bring one such force for each giant.
    units:
      - {type: Pikes, units: 5, offset: [25, 0]}
      - {type: Battle Mage, offset: [0, 25]}
      - {type: Captain, offset: [0, 50]}
      - {type: War Priest, offset: [0, 75]}
  - name: Cavalry against a fire giant
    notes: Six units of heavy horse and a leader, to charge from two sides. As one unit, seven riders never win.
    units:
      - {type: Heavy Horse, units: 6, offset: [25, 0]}
      - {type: Captain, tags: [hero, leader, mounted, charge], offset: [0, 50]}
  - name: Dragon assault
    notes: Two heavy ballistae, a mid-tier wizard and a hundred veterans, to repel one adult dragon.
    units:
      - {type: Pikes, units: 6, offset: [50, 0]}
      - {type: Crossbows, units: 4, offset: [25, 25]}
      - {type: Heavy Ballista, offset: [0, 0]}
      - {type: War Wizard, offset: [0, 50]}
      - {type: Heavy Ballista, offset: [0, 125]}
  - name: Fort garrison
    notes: Infantry to stand behind 50–75% cover, where it lasts two or three times as long under fire.
    units:
      - {type: Spears, units: 4, offset: [50, 0]}
      - {type: Crossbows, units: 4, offset: [25, 0]}
      - {type: Captain, offset: [0, 25]}
      - {type: War Priest, offset: [0, 50]}
