executable('search-driver', 'search-driver.c', dependencies: engine_dep)
