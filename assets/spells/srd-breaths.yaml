# Written by `python -m warboard.importers.srd`: figures only.
# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast
# LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed
# under the Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode.
spells:
- {name: Acid Breath (15 × 5 ft line), shape: line, size: 15, damage: acid, breath: true}
- {name: Acid Breath (20 × 5 ft line), shape: line, damage: acid, breath: true}
- {name: Acid Breath (30 × 5 ft line), shape: line, size: 30, damage: acid, breath: true}
- {name: Acid Breath (40 × 5 ft line), shape: line, size: 40, damage: acid, breath: true}
- {name: Acid Breath (90 × 10 ft line), shape: line, size: 90, width: 10, damage: acid, breath: true}
- {name: Acid Spray (30 × 5 ft line), shape: line, size: 30, damage: acid, breath: true}
- {name: Cold Breath (15-ft cone), shape: cone, size: 15, damage: cold, breath: true}
- {name: Cold Breath (30-ft cone), shape: cone, size: 30, damage: cold, breath: true}
- {name: Cold Breath (90-ft cone), shape: cone, size: 90, damage: cold, breath: true}
- {name: Fire Breath (15-ft cone), shape: cone, size: 15, damage: fire, breath: true}
- {name: Fire Breath (20 × 5 ft line), shape: line, damage: fire, breath: true}
- {name: Fire Breath (30-ft cone), shape: cone, size: 30, damage: fire, breath: true}
- {name: Fire Breath (40 × 5 ft line), shape: line, size: 40, damage: fire, breath: true}
- {name: Fire Breath (60 × 5 ft line), shape: line, size: 60, damage: fire, breath: true}
- {name: Fire Breath (90 × 10 ft line), shape: line, size: 90, width: 10, damage: fire, breath: true}
- {name: Fire Breath (90-ft cone), shape: cone, size: 90, damage: fire, breath: true}
- {name: Frightful Presence (120-ft cone), effect: fear, shape: cone, size: 120, uses: 1}
- {name: 'Frost Breath (cold, 15-ft cone)', shape: cone, size: 15, damage: cold, breath: true}
- {name: Horrifying Visage (60-ft cone), effect: fear, shape: cone, size: 60, uses: 1}
- {name: Lightning Breath (120 × 10 ft line), shape: line, size: 120, width: 10, damage: lightning, breath: true}
- {name: Lightning Breath (20 × 5 ft line), shape: line, damage: lightning, breath: true}
- {name: Lightning Breath (30 × 5 ft line), shape: line, size: 30, damage: lightning, breath: true}
- {name: Lightning Breath (40 × 5 ft line), shape: line, size: 40, damage: lightning, breath: true}
- {name: Lightning Breath (60 × 5 ft line), shape: line, size: 60, damage: lightning, breath: true}
- {name: 'Lightning Strike (10-ft circle, 167 yd)', size: 10, range: 167, damage: lightning, breath: true}
- {name: 'Petrifying Breath (force, 30-ft cone)', shape: cone, size: 30, breath: true}
- {name: Poison Breath (15-ft cone), shape: cone, size: 15, damage: poison, breath: true}
- {name: Poison Breath (30-ft cone), shape: cone, size: 30, damage: poison, breath: true}
- {name: Poison Breath (90-ft cone), shape: cone, size: 90, damage: poison, breath: true}
- {name: 'Steam Breath (fire, 15-ft cone)', shape: cone, size: 15, damage: fire, breath: true}
- {name: 'Steam Breath (fire, 60-ft cone)', shape: cone, size: 60, damage: fire, breath: true}
