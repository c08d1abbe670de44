chain_support = files('checker.c', 'positions.c', '../logic/fixtures.c')
foreach name : ['agreement', 'reasoning', 'search', 'shortcuts', 'wording']
  engine_tests += {name: [files(f'test-@name@.c'), chain_support]}
endforeach
