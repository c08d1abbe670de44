foreach name : ['hodoku', 'soundness']
  engine_tests += {name: files(f'test-@name@.c', 'fixtures.c')}
endforeach
