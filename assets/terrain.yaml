# The terrain table. A scenario may change a row or add its own under `kinds`.
kinds:
  open: {cost: 1}
  road: {cost: 1, bridges: over-water}
  bridge: {cost: 1, bridges: always}
  hill: {cost: 1, high: true}
  tower: {cost: 1, cover: heavy, high: true}
  brush: {cost: 1, cover: light}
  rough: {cost: 2}
  marsh: {cost: 2}
  ford: {cost: 2, bridges: always}
  woods: {cost: 2, cover: light}
  town: {cost: 2, cover: moderate}
  water: {cost: 2, needs: swim}
  cliff: {cost: 2, needs: climb, blocks_sight: true}
  light-cover: {cost: null, cover: light}
  moderate-cover: {cost: null, cover: moderate}
  heavy-cover: {cost: null, cover: heavy}
  full-cover: {cost: 1, cover: full, needs: impassable, blocks_sight: true}
