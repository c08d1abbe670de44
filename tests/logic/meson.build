foreach name : ['hodoku', 'path', 'rating', 'soundness', 'text']
  engine_tests += {name: files(f'test-@name@.c', 'fixtures.c')}
endforeach
