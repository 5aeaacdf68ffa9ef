packages:
  - packages/cli
  - packages/*/*
  - examples/web
  - docs

engineStrict: true
shellEmulator: true
confirmModulesPurge: false
saveExact: true

# Packages name each other by plain ranges, which an install from git can follow.
linkWorkspacePackages: true
overrides:
  '@nsi/arena': workspace:*
  '@nsi/bataille': workspace:*
  '@nsi/binary-clock': workspace:*
  '@nsi/build': workspace:*
  '@nsi/card-row': workspace:*
  '@nsi/cards': workspace:*
  '@nsi/cli': workspace:*
  '@nsi/connect4': workspace:*
  '@nsi/core': workspace:*
  '@nsi/desk': workspace:*
  '@nsi/element': workspace:*
  '@nsi/exercises': workspace:*
  '@nsi/games': workspace:*
  '@nsi/grader': workspace:*
  '@nsi/grid': workspace:*
  '@nsi/hanoi': workspace:*
  '@nsi/life': workspace:*
  '@nsi/mastermind': workspace:*
  '@nsi/maze': workspace:*
  '@nsi/morpion': workspace:*
  '@nsi/nim': workspace:*
  '@nsi/pages': workspace:*
  '@nsi/pendu': workspace:*
  '@nsi/platformer': workspace:*
  '@nsi/pong': workspace:*
  '@nsi/rng': workspace:*
  '@nsi/rpc': workspace:*
  '@nsi/sandbox': workspace:*
  '@nsi/snake': workspace:*
  '@nsi/street': workspace:*
  '@nsi/tetris': workspace:*
  '@nsi/turtle': workspace:*
