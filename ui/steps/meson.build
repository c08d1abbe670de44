ui_sources += files('proof-list.c', 'solving-path.c', 'step-text.c', 'step-view.c', 'technique-choice.c')
ui_sources += gnome.compile_resources('steps-resources', 'steps.gresource.xml', c_name: 'pm_steps')
