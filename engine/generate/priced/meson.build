engine_sources += files('priced.c', 'pricing.c', 'rivals.c', 'rounding.c')
