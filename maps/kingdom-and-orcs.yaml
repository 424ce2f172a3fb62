format: 1
kind: campaign
name: The Kingdom and the Orcs
notes: >-
  A faction war on a hex map, fought a fortnight at a time. The orcs have come down from the Ashen Peaks with
  the thaw, and the Kingdom holds the line of the Greywater. Its dwarven allies watch the northern pass.
date: 1 March 1042
map:
  size: [17, 10]
  terrain:
    farmland: 0303-0305 0404-0407 0505-0507 0606 0607 0708 0203 0608
    forest: >-
      0101 0102 0201 0202 0301 0401 0503 0602 0603 0703
      1007 1008 1107-1109 1207-1209 1308 1309 0609 0610 0710
    hills: 0501 0601 0702 0802 0903 1002 1103 1203 1204 1304 1305 1403 1405 1406 1507 1607 1708 0704 1301 1302
    mountains: 0701 0801 0901 0902 1001 1101 1102 1201 1401 1402 1501-1503 1601-1604 1701-1707 1606
    marsh: 0809 0810 0909 0910 1009 1010 1110
    desert: 1409 1410 1508-1510 1608-1610 1709 1710
    water: 0106-0110 0207-0210 0309 0310 0410 0510
  places:
    - {hex: 0305, name: Aldermoor, settlement: city, fort: castle}
    - {hex: 0308, name: Saltquay, settlement: town}
    - {hex: 0506, name: Millbrook, settlement: village}
    - {hex: 0402, name: Hartwood, settlement: village}
    - {hex: 0805, name: Greywater Keep, fort: keep}
    - {hex: 0807, name: Stonebridge, settlement: town, fort: stockade}
    - {hex: 0904, name: Wren's Ford, settlement: village}
    - {hex: 0801, name: Karn Dum, settlement: town, fort: castle}
    - {hex: 1006, name: Burnt Oak, settlement: village}
    - {hex: 1103, name: Crow Pass, fort: stakes}
    - {hex: 1305, name: Skull Camp, fort: stockade}
    - {hex: 1208, name: Gloomfen, settlement: village}
    - {hex: 1505, name: Gor Mazad, settlement: town, fort: keep}
  ways:
    - {kind: river, hexes: 0902 0903 0904 0905 0906 0807 0808 0709 0609 0510}
    - {kind: river, hexes: 0602 0503 0403 0404 0305 0205 0106}
    - {kind: road, hexes: 0305 0405 0506 0605 0706 0805 0906 1006 1106 1205 1305 1404 1505}
    - {kind: road, hexes: 0305 0306 0307 0308}
    - {kind: road, hexes: 0506 0606 0707 0807 0908 1007 1108 1208}
    - {kind: road, hexes: 0605 0705 0804 0904 1003 1103}
    - {kind: road, hexes: 0305 0304 0303 0402}
factions:
  - name: The Kingdom
    id: kingdom
    colour: blue
    home: 0305
    players: true
    holds: 0101-0105 0201-0206 0301-0308 0401-0409 0501-0509 0602-0610 0703-0710 0803-0809 0904-0908
    armies:
      - name: King's Host
        hex: 0606
        men: 1200
        troops: spearmen
        hd: level 1
        ac: 5
        commander: Marshal Aldric
        grade: good
        roster: 500 spears, 200 pikes, 300 longbows, 198 heavy horse, a battle mage, a war priest
      - name: Greywater Guard
        hex: 0805
        men: 350
        troops: crossbowmen
        hd: level 1
        ac: 5
        commander: Dame Ysolde
        grade: excellent
        roster: 150 halberds, 200 crossbows
      - {name: Ford Levy, hex: 0904, men: 500, troops: peasants, glyph: peasant, hd: level 0, ac: 8,
         commander: Squire Dunstan, grade: poor}
      - name: March Riders
        hex: 0907
        men: 400
        troops: horsemen
        glyph: horse
        hd: level 3
        ac: 4
        commander: Sir Corwin
        grade: good
        roster: 280 light horse, 120 heavy horse
        target: {hex: 1006, reason: to cut the orcs' road to the river}
      - {name: Town Watch, hex: 0807, men: 250, troops: swordsmen, hd: level 0, ac: 7, commander: Reeve Maud}
  - name: The Orcs
    id: orcs
    colour: red
    home: 1505
    holds: 1003-1009 1103-1110 1202-1210 1301-1310 1401-1408 1501-1507 1601-1607 1701-1707
    armies:
      - name: Black Horde
        hex: 1005
        men: 1600
        troops: orcs
        hd: 1
        ac: 6
        commander: Gorbag the Red
        grade: good
        roster: 1400 orcs, 180 bows, 19 ogres, a shaman
        target: {hex: 0905, reason: to reach the walls of Greywater Keep}
      - name: Red Fangs
        hex: 1003
        men: 900
        troops: orcs
        hd: 1
        ac: 6
        commander: Ushnak
        target: {hex: 0904, reason: to seize the crossing and its granaries}
      - {name: Mud Goblins, hex: 1006, men: 700, troops: goblins, hd: 1-1, ac: 6, commander: Snik, grade: useless,
         roster: 700 goblins}
      - {name: Bonebreakers, hex: 1305, men: 60, troops: ogres, hd: 4+1, ac: 5, commander: Old Grinder,
         grade: poor, roster: [58 ogres, 2 hill giants]}
      - {name: Night Pack, hex: 1108, men: 300, troops: wolf riders, glyph: wolf, hd: 2, ac: 6, commander: Varga,
         grade: good, roster: 300 wolf riders, hidden: true}
  - name: The Dwarves
    id: dwarves
    colour: green
    home: 0801
    allies: kingdom
    holds: 0601 0701 0702 0801 0802 0901-0903 1001 1002
    armies:
      - {name: Iron Company, hex: 0802, men: 450, troops: dwarves, glyph: axe, hd: 1+1, ac: 4,
         commander: Thane Borin, grade: good, roster: 450 dwarf axes}
